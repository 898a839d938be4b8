//! The `cp` engine's part of the pipeline, and its model for other solvers.

use crate::unit::{Goal, Unit};
use crate::{Backend, Engine, Error, Options, Program, Statistics};
use mdl_engines::{Context, Failure, Scheduled, Strategy};
use mdl_select::Selected;
use std::time::Instant;

/// What `cp` has to say of a function, besides its schedule.
pub(crate) struct Verdict {
    pub cost: f64,
    pub lower_bound: f64,
    pub is_optimal: bool,
    pub is_borrowed: bool,
    pub model: Option<String>,
}

/// Improves on the heuristic's `strategy`, if that is one that the solver can start from.
#[cfg(feature = "cp")]
pub(crate) fn solve(
    selected: &Selected,
    name: &str,
    strategy: Strategy,
    options: &Options,
    context: Context,
) -> Option<Result<(Scheduled, Verdict), Failure>> {
    let Strategy::Global(method) = strategy else { return None };
    let (budget, objective, progress) = (options.budget, options.goal(), &options.progress);
    let (wants_model, is_selective) = (options.modelled.as_deref() == Some(name), options.engine != Engine::Cp);
    let solving = mdl_engines::Solving { method, budget, objective, progress, wants_model, is_selective };
    Some(mdl_engines::solve(selected, solving, context).map(|solved| {
        let mdl_engines::Solved { scheduled, cost, lower_bound, is_optimal, is_borrowed, model } = solved;
        (scheduled, Verdict { cost, lower_bound, is_optimal, is_borrowed, model })
    }))
}

#[cfg(not(feature = "cp"))]
pub(crate) fn solve(
    _: &Selected,
    _: &str,
    _: Strategy,
    _: &Options,
    _: Context,
) -> Option<Result<(Scheduled, Verdict), Failure>> {
    None
}

impl Backend {
    /// Compiles with [`Engine::Cp`], whichever the options name, and writes one function's model in MiniZinc.
    /// Without a name, the program must define just one function.
    pub fn minizinc(
        &self,
        program: &Program,
        options: &Options,
        function: Option<&str>,
    ) -> Result<(String, Statistics), Error> {
        let (name, start) = (program.one_function(function)?, Instant::now());
        let options = Options { engine: Engine::Cp, modelled: Some(name.to_owned()), ..options.clone() };
        let mut unit = Unit::build(self, program, &options, Goal::Object, &|_, _, _| {})?;
        let model = unit.tallies.values_mut().find_map(|tally| tally.verdict.as_mut()?.model.take());
        let model = model.ok_or_else(|| Error::not_compiled(name))?;
        Ok((model, self.statistics(&unit, program, &options, start)))
    }
}
