//! Compiles one function.
//!
//! [`stages`] is the pipeline itself: one function that takes a [`Draft`] from each stage to the next. A
//! [`Recipe`](recipe::Recipe) says how each stage is to work. [`search`] tries recipes, since some fail and some give
//! better code, and takes the winner to the end. Statistics and remarks are gathered beside all that, in [`notes`].
//!
//! [`text`] writes a draft to a file and reads it back, and [`resume`] takes such a draft on from there.

mod dead_ends;
mod decisions;
mod draft;
mod notes;
mod recipe;
mod resume;
mod search;
#[cfg(feature = "cp")]
mod solver;
mod stages;
mod text;
mod tuning;

pub(crate) use notes::{Compiled, KeptDraft, Tally};
pub(crate) use text::{StagedFile, StagedFunction, read_ir, write_staged};

use crate::callees::KnownCallees;
use crate::{Backend, Engine, Error, ErrorKind, Level, Options, long_jump};
use mdl_code::Keeping;
use mdl_engines::Context;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, Location, Module, SymbolId, narrate};
use mdl_opt::Target;
use std::fmt::Display;

/// Sees a function after each named pass.
pub(crate) type Observer<'a> = &'a (dyn Fn(&str, SymbolId, &Function) + Sync);

/// Compiles the functions of one module.
pub(crate) struct Compiler<'a> {
    backend: &'a Backend,
    module: &'a Module,
    target: Target<'a>,
    options: &'a Options,
    observe: Observer<'a>,
    /// Its errors are for `mdlc check`, which words them itself.
    is_probing: bool,
}

/// The work on one function.
#[derive(Clone, Copy)]
struct Job<'a> {
    compiler: &'a Compiler<'a>,
    id: SymbolId,
    location: Location,
    /// The user's, unless the function needs plainer ones.
    options: &'a Options,
    keeping: Keeping,
    callees: &'a KnownCallees,
    /// The function as its file has it, if the compile resumes from a late stage.
    staged: Option<&'a StagedFunction>,
    observe: Observer<'a>,
}

impl<'a> Compiler<'a> {
    pub fn new(backend: &'a Backend, module: &'a Module, options: &'a Options, observe: Observer<'a>) -> Self {
        let target = Target::new(&backend.machine, backend.abilities(), module).sharing(&backend.repertoire);
        let target = if options.is_linked { target.with_known_regions() } else { target };
        Compiler { backend, module, target, options, observe, is_probing: false }
    }

    /// Compiles a function only to learn what the machine lacks for it.
    pub fn probe(self, id: SymbolId, function: Function) -> Result<(), String> {
        Compiler { is_probing: true, ..self }
            .compile(id, function, &KnownCallees::default())
            .map(drop)
            .map_err(|error| error.to_string())
    }

    pub fn compile(&self, id: SymbolId, mut function: Function, callees: &KnownCallees) -> Result<Compiled, Error> {
        let keeping = long_jump::prepare(&mut function, &self.module.symbols[id].name, self.module);
        self.with_job(id, function.location, keeping, callees, |job| job.compile(function))
    }

    pub fn resume(&self, id: SymbolId, staged: &StagedFunction, callees: &KnownCallees) -> Result<Compiled, Error> {
        let location = staged.draft.function().location;
        self.with_job(id, location, staged.keeping, callees, |job| Job { staged: Some(staged), ..job }.resume(staged))
    }

    /// Does the work on one function, under the options that suit it.
    fn with_job(
        &self,
        id: SymbolId,
        location: Location,
        keeping: Keeping,
        callees: &KnownCallees,
        work: impl FnOnce(Job) -> Result<Compiled, Error>,
    ) -> Result<Compiled, Error> {
        let job = Job {
            compiler: self,
            id,
            location,
            options: self.options,
            keeping,
            callees,
            staged: None,
            observe: self.observe,
        };
        narrate!(Recipes, "function `{}`", job.name());
        if keeping == Keeping::Nothing {
            return work(job);
        }

        // `setjmp` needs values to stay where the allocator put them. The other engines spill and share registers in
        // ways of their own.
        let is_sequential = keeping == Keeping::AllRegisters || self.options.engine == Engine::Seq;
        let engine = if is_sequential { Engine::Seq } else { Engine::List };
        narrate!(Recipes, "`{engine}` schedules it, because of `setjmp`");
        let options = Options {
            engine,
            level: Level::Quick,
            pipeline: None,
            nests: None,
            vectorise: None,
            ..self.options.clone()
        };
        let mut compiled = work(Job { options: &options, ..job })?;
        if engine != self.options.engine {
            compiled.tally.own_blocks = 0;
        }
        Ok(compiled)
    }
}

impl<'a> Job<'a> {
    fn name(self) -> &'a str {
        &self.compiler.module.symbols[self.id].name
    }

    fn context(self) -> Context<'a> {
        self.compiler.backend.context(&self.compiler.module.tags)
    }

    /// The error for a machine that has `what`, such as too few registers.
    fn lacks(self, location: Location, what: impl Display) -> Error {
        let Compiler { backend, module, is_probing, .. } = self.compiler;
        if *is_probing {
            return Error::program(format!("it has {what}"));
        }
        let left_out = backend.left_out_rules().map(|clause| format!(", and {clause}")).unwrap_or_default();
        let cause = format!(
            "cannot compile `{}`: `{}` has {what}{left_out}; `mdlc check` lists all that it lacks",
            self.name(),
            backend.name(),
        );
        match self.staged {
            Some(staged) => staged.error(None, cause),
            None => Error::program(module.error(location, cause)),
        }
    }

    /// `schedule` is the one whose segments the violation counts, if it is about one before packing.
    fn rejected(self, violation: mdl_checker::Violation, schedule: Option<&Schedule>) -> Error {
        if let Some(staged) = self.staged {
            let line = schedule.and_then(|schedule| staged.line_of(&violation, schedule));
            return staged.error(line, format_args!("the checker rejects the code of `{}`: {violation}", self.name()));
        }
        let cause =
            format!("the checker rejected the schedule of `{}`, which is a bug in mdlc: {violation}", self.name());
        Error::new(ErrorKind::Internal, self.compiler.module.error(self.location, cause))
    }
}
