//! The pipeline for one function.

use crate::{Backend, Engine, Error, ErrorKind};
use mdl_engines::Strategy;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, Module, SymbolId};
use mdl_opt::Target;
use mdl_select::Selected;

/// Sees a function after each named pass.
pub(crate) type Observer<'a> = &'a (dyn Fn(&str, SymbolId, &Function) + Sync);

pub(crate) struct Pipeline<'a> {
    pub backend: &'a Backend,
    pub module: &'a Module,
    pub target: Target<'a>,
    pub engine: Engine,
    pub observe: Observer<'a>,
}

impl Pipeline<'_> {
    pub fn compile(&self, id: SymbolId, mut function: Function) -> Result<Schedule, Error> {
        let (backend, location) = (self.backend, function.location);
        let name = &self.module.symbols[id].name;
        let lacks = |location, what: &dyn std::fmt::Display| {
            let cause = format!(
                "cannot compile `{name}`: `{}` has {what}; `mdlc check` lists all that it lacks",
                backend.name()
            );
            Error::program(self.module.error(location, cause))
        };
        mdl_opt::prepare(&mut function, &self.target, &mut |pass, function| (self.observe)(pass, id, function))
            .map_err(Error::program)?;
        let selected = mdl_select::select(function, backend.selector());
        let selected =
            selected.map_err(|missing| lacks(missing.location, &format_args!("nothing for {}", missing.what)))?;
        (self.observe)("select", id, &selected.function);
        let schedule = self.schedule(&selected).map_err(|failure| lacks(location, &failure))?;
        mdl_checker::check(&backend.machine, &self.module.tags, &selected.function, &schedule).map_err(
            |violation| {
                let cause =
                    format!("the checker rejected the schedule of `{name}`, which is a bug in mdlc: {violation}");
                Error::new(ErrorKind::Internal, self.module.error(location, cause))
            },
        )?;
        Ok(schedule)
    }

    fn schedule(&self, selected: &Selected) -> Result<Schedule, mdl_engines::Failure> {
        let strategy = match self.engine {
            Engine::Seq => Strategy::Sequential,
            Engine::List => Strategy::List,
            Engine::Auto => Strategy::ListWithHotSpots,
        };
        mdl_engines::schedule(selected, strategy, self.backend.context(&self.module.tags))
    }
}

/// The engine that makes the schedules when `engine` is asked for.
pub(crate) fn chosen(engine: Engine) -> Engine {
    if engine == Engine::Auto { Engine::List } else { engine }
}
