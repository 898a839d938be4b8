//! The pipeline for one function.

use crate::exact::{self, Verdict};
use crate::recipe::Recipe;
use crate::{Backend, Engine, Error, ErrorKind, Level, Objective, Options, Remark, long_jump};
use mdl_checker::Violation;
use mdl_engines::{Failure, Rewriting, Scheduled, Topic};
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, Location, Module, SymbolId};
use mdl_opt::{Nests, Restructuring, Target, Tuning};
use mdl_select::{Keeping, Selected};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// A changed recipe must be estimated this much better, since frequencies are guesses.
const TRUSTED_MARGIN: f32 = 1.005;

/// Sees a function after each named pass.
pub(crate) type Observer<'a> = &'a (dyn Fn(&str, SymbolId, &Function) + Sync);

pub(crate) struct Pipeline<'a> {
    backend: &'a Backend,
    module: &'a Module,
    target: Target<'a>,
    options: &'a Options,
    observe: Observer<'a>,
    keeping: Keeping,
    /// Its errors are for `mdlc check`, which words them itself.
    is_probing: bool,
}

pub(crate) struct Compiled {
    pub schedule: Schedule,
    pub tally: Tally,
    pub remarks: Vec<Remark>,
    pub drawing: Option<String>,
}

/// The statistics of a function that its schedule does not show.
pub(crate) struct Tally {
    pub engine: Engine,
    pub spills: usize,
    pub blocks: usize,
    pub own_blocks: usize,
    pub verdict: Option<Verdict>,
    #[cfg_attr(not(feature = "report"), expect(dead_code))]
    pub background: Option<Background>,
}

/// What a report needs to explain a schedule.
#[cfg_attr(not(feature = "report"), expect(dead_code))]
pub(crate) struct Background {
    /// The one that the operations' origins name.
    pub function: Function,
    /// The schedule before superblocks were packed, which loses their successors.
    pub unpacked: Schedule,
    pub remarks: Vec<mdl_engines::Remark>,
}

/// A recipe's result.
struct Attempt<'r> {
    recipe: Recipe<'r>,
    selected: Selected,
    scheduled: Scheduled,
    nest_remarks: Vec<(Location, String)>,
}

impl<'a> Pipeline<'a> {
    pub fn new(backend: &'a Backend, module: &'a Module, options: &'a Options, observe: Observer<'a>) -> Self {
        let target = Target::new(&backend.machine, backend.abilities(), module);
        Pipeline { backend, module, target, options, observe, keeping: Keeping::Nothing, is_probing: false }
    }

    /// Compiles a function only to learn what the machine lacks for it.
    pub fn probe(self, id: SymbolId, function: Function) -> Result<(), String> {
        Pipeline { is_probing: true, ..self }.compile(id, function).map(drop).map_err(|error| error.to_string())
    }

    pub fn compile(&self, id: SymbolId, mut function: Function) -> Result<Compiled, Error> {
        let name = &self.module.symbols[id].name;
        let keeping = long_jump::prepare(&mut function, name, self.module);
        if keeping == Keeping::Nothing {
            return self.compile_checked(id, function);
        }
        // The other engines spill and share registers in ways of their own.
        let engine = if keeping == Keeping::AllRegisters || self.options.engine == Engine::Seq {
            Engine::Seq
        } else {
            Engine::List
        };
        let options = Options { engine, level: Level::Quick, pipeline: None, nests: None, ..self.options.clone() };
        let mut compiled = Pipeline { options: &options, keeping, target: self.target.clone(), ..*self }
            .compile_checked(id, function)?;
        if engine != self.options.engine {
            compiled.tally.own_blocks = 0;
        }
        Ok(compiled)
    }

    fn compile_checked(&self, id: SymbolId, function: Function) -> Result<Compiled, Error> {
        let (backend, location, name) = (self.backend, function.location, &self.module.symbols[id].name);
        let context = backend.context(&self.module.tags);
        let Attempt { recipe, selected, mut scheduled, nest_remarks } = self.best_attempt(id, function)?;
        let mut verdict = None;
        match self
            .options
            .solves()
            .then(|| exact::solve(&selected, name, recipe.strategy, self.options, context))
            .flatten()
        {
            Some(Ok(solved)) if self.options.engine == Engine::Cp || self.cost(&solved.0) < self.cost(&scheduled) => {
                (scheduled, verdict) = (solved.0, Some(solved.1));
            }
            Some(Err(failure)) if failure != Failure::OutOfReach => return Err(self.lacks(id, location, &failure)),
            _ => {}
        }
        if self.options.is_unrestricted() {
            mdl_engines::join_halves(&mut scheduled.schedule, context);
        }
        let last = scheduled.rewritings.last().map_or(&selected.function, |last| &last.result);
        (self.observe)("motion", id, last);
        let rejected = |violation: Violation| {
            let cause = format!("the checker rejected the schedule of `{name}`, which is a bug in mdlc: {violation}");
            Error::new(ErrorKind::Internal, self.module.error(location, cause))
        };
        self.check(&selected.function, &scheduled).map_err(rejected)?;
        let packs = self.options.is_unrestricted() && !self.options.is_unpacked;
        let packed = packs.then(|| mdl_engines::pack(&scheduled.schedule, last, context)).flatten();
        if let Some(packed) = &packed {
            mdl_checker::check_packing(&backend.machine, &self.module.tags, last, &scheduled.schedule, packed)
                .map_err(rejected)?;
        }
        let spills = scheduled.schedule.operations().filter(|operation| operation.is_spill(last)).count();
        let filled = scheduled.schedule.segments.iter().filter(|own| own.bundles.iter().any(|own| !own.is_empty()));
        let blocks = filled.filter_map(|segment| segment.source).collect::<BTreeSet<_>>().len();
        let is_cp = self.options.engine == Engine::Cp;
        let borrowed = match verdict {
            None if is_cp || recipe.retreats > 0 && recipe.engine != self.options.engine => blocks,
            Some(_) if !is_cp => 0,
            _ => scheduled.borrowed_blocks,
        };
        let own_blocks = blocks.saturating_sub(borrowed);
        let engine = match &verdict {
            Some(verdict) if !verdict.is_borrowed => Engine::Cp,
            _ if recipe.engine == Engine::Iso && own_blocks == 0 && blocks > 0 => Engine::List,
            _ => recipe.engine,
        };
        let background = self.options.keeps_background.then(|| {
            let of_nests = nest_remarks.iter().cloned();
            let of_nests = of_nests.map(|(location, text)| mdl_engines::Remark { location, topic: Topic::Other, text });
            let remarks = of_nests.chain(scheduled.remarks.iter().cloned()).collect();
            Background { function: last.clone(), unpacked: scheduled.schedule.clone(), remarks }
        });
        let tally = Tally { engine, spills, blocks, own_blocks, verdict: verdict.filter(|_| is_cp), background };
        let of_nest = |(location, text)| Remark { function: name.clone(), place: self.module.place(location), text };
        let remarks = nest_remarks.into_iter().map(of_nest).chain(self.remarks(name, &scheduled.remarks)).collect();
        Ok(Compiled { remarks, tally, schedule: packed.unwrap_or(scheduled.schedule), drawing: scheduled.drawing })
    }

    /// A changed recipe that fails is only one choice less.
    fn best_attempt(&self, id: SymbolId, function: Function) -> Result<Attempt<'a>, Error> {
        let name = &self.module.symbols[id].name;
        let (first, rounds) = (self.options.first_recipe(name), self.options.rounds(name));
        if rounds.is_empty() {
            return self.attempt(id, function, first, self.observe);
        }
        let mut best = self.attempt(id, function.clone(), first, self.observe)?;
        let margin = if self.options.goal() == Objective::Size { 1.0 } else { TRUSTED_MARGIN };
        for round in rounds {
            let recipes = round.into_par_iter().map(|change| best.recipe.with(change)).filter(|&it| it != best.recipe);
            let attempts = recipes.filter_map(|recipe| self.attempt(id, function.clone(), recipe, &|_, _, _| {}).ok());
            let least = attempts
                .collect::<Vec<_>>()
                .into_iter()
                .min_by(|a, b| self.cost(&a.scheduled).total_cmp(&self.cost(&b.scheduled)));
            best =
                least.filter(|least| self.cost(&least.scheduled) * margin < self.cost(&best.scheduled)).unwrap_or(best);
        }
        Ok(best)
    }

    fn cost(&self, scheduled: &Scheduled) -> f32 {
        match self.options.goal() {
            Objective::Size => scheduled.schedule.offsets(&self.backend.machine).1 as f32,
            _ => scheduled.estimate.cycles,
        }
    }

    fn attempt(
        &self,
        id: SymbolId,
        function: Function,
        recipe: Recipe<'a>,
        observe: Observer,
    ) -> Result<Attempt<'a>, Error> {
        let (backend, location, mut target) = (self.backend, function.location, self.target.clone());
        target.tuning = recipe.tuning;
        let has_loop_counters = recipe.tuning.counts_in_hardware && !backend.abilities().catalog.loops.is_empty();
        // If a label does not reach, the function is compiled again in another way.
        let original = function.clone();
        let mut function = function;
        let measure = |variant: Function| {
            let plain = Recipe { nests: Nests::None, ..recipe };
            Some(self.attempt(id, variant, plain, &|_, _, _| {}).ok()?.scheduled.estimate.cycles.into())
        };
        let remarks = self.options.remarks.then(Vec::new);
        let mut nests = Restructuring { strategy: recipe.nests, measure: Some(&measure), remarks };
        mdl_opt::prepare(&mut function, &target, &mut nests, &mut |pass, function| observe(pass, id, function))
            .map_err(Error::program)?;
        let selected = mdl_select::select(function, backend.selector(), recipe.tuning.aim);
        let mut selected = selected
            .map_err(|missing| self.lacks(id, missing.location, &format_args!("nothing for {}", missing.what)))?;
        selected.keeping = self.keeping;
        observe("select", id, &selected.function);
        match mdl_engines::schedule(&selected, recipe.strategy, backend.context(&self.module.tags)) {
            Ok(scheduled) => {
                Ok(Attempt { recipe, selected, scheduled, nest_remarks: nests.remarks.unwrap_or_default() })
            }
            // A loop's set-up may be too far from its start.
            Err(Failure::OutOfReach) if has_loop_counters => {
                let tuning = Tuning { counts_in_hardware: false, ..recipe.tuning };
                self.attempt(id, original, Recipe { tuning, ..recipe }, observe)
            }
            Err(Failure::OutOfReach) => {
                let reach = backend.abilities().catalog.jump.map(|jump| backend.reach(jump));
                match reach.and_then(|reach| recipe.retreat(reach)) {
                    Some(plainer) => self.attempt(id, original, plainer, observe),
                    None => Err(self.lacks(id, location, &Failure::OutOfReach)),
                }
            }
            Err(failure) => Err(self.lacks(id, location, &failure)),
        }
    }

    fn lacks(&self, id: SymbolId, location: Location, what: &dyn std::fmt::Display) -> Error {
        if self.is_probing {
            return Error::program(format!("it has {what}"));
        }
        let (name, machine) = (&self.module.symbols[id].name, self.backend.name());
        let left_out = self.backend.left_out_rules().map(|clause| format!(", and {clause}")).unwrap_or_default();
        let cause =
            format!("cannot compile `{name}`: `{machine}` has {what}{left_out}; `mdlc check` lists all that it lacks");
        Error::program(self.module.error(location, cause))
    }

    /// Unrolling repeats a line's decisions, so equal ones are counted and not listed.
    fn remarks(&self, function: &str, made: &[mdl_engines::Remark]) -> Vec<Remark> {
        let lines = made.chunk_by(|a, b| a.location == b.location);
        let counted = lines.flat_map(|line| {
            let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
            line.iter().for_each(|remark| *counts.entry(&remark.text).or_default() += 1);
            counts.into_iter().map(|(text, count)| Remark {
                function: function.to_owned(),
                place: self.module.place(line[0].location),
                text: if count == 1 { text.to_owned() } else { format!("{text} ({count} times)") },
            })
        });
        counted.collect()
    }

    fn check<'f>(&self, mut function: &'f Function, scheduled: &'f Scheduled) -> Result<(), Violation> {
        let (machine, tags) = (&self.backend.machine, &self.module.tags);
        for Rewriting { result, witness } in &scheduled.rewritings {
            mdl_checker::check_rewriting(machine, tags, function, result, witness, self.options.fast_math)?;
            function = result;
        }
        mdl_checker::check(machine, tags, function, &scheduled.schedule)
    }
}
