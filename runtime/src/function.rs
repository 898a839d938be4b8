//! The pipeline for one function.

use crate::exact::{self, Verdict};
use crate::{Backend, Engine, Error, ErrorKind, Level, Options, Remark};
use mdl_checker::Violation;
use mdl_engines::{Matching, Method, Motion, Overlap, Rewriting, Scheduled, Strategy, Tracing};
use mdl_ir::schedule::{Operation, Origin, Schedule};
use mdl_ir::{Function, Module, Object, SymbolId};
use mdl_opt::{Nests, Regions, Restructuring, Target};
use std::collections::{BTreeMap, BTreeSet};

/// Sees a function after each named pass.
pub(crate) type Observer<'a> = &'a (dyn Fn(&str, SymbolId, &Function) + Sync);

pub(crate) struct Pipeline<'a> {
    backend: &'a Backend,
    module: &'a Module,
    target: Target<'a>,
    options: &'a Options,
    observe: Observer<'a>,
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
}

impl<'a> Pipeline<'a> {
    pub fn new(backend: &'a Backend, module: &'a Module, options: &'a Options, observe: Observer<'a>) -> Self {
        let target = Target::new(&backend.machine, &backend.abilities, module);
        let mut pipeline = Pipeline { backend, module, target, options, observe };
        let is_pipelined = matches!(options.engine, Engine::Auto | Engine::Cp) && options.pipeline != Some(false);
        if is_pipelined && mdl_opt::knob("OLDU", 0.0) == 0.0 { pipeline.target.tuning.unrolling = mdl_opt::Unrolling::ForPipelining; }
        if let Strategy::Global(Method { motion: Motion::Trace(_), overlap, .. }) = pipeline.strategy(None) {
            pipeline.target.tuning.regions =
                if overlap == Overlap::None { Regions::Enlarged } else { Regions::EnlargedAroundLoops };
        }
        pipeline
    }

    pub fn compile(&self, id: SymbolId, mut function: Function) -> Result<Compiled, Error> {
        let (backend, location) = (self.backend, function.location);
        let name = &self.module.symbols[id].name;
        let lacks = |location, what: &dyn std::fmt::Display| {
            let cause = format!(
                "cannot compile `{name}`: `{}` has {what}; `mdlc check` lists all that it lacks",
                backend.name()
            );
            Error::program(self.module.error(location, cause))
        };
        let mut nests = Restructuring {
            strategy: self.nests(),
            measure: Some(&|variant| self.expected_cycles(variant)),
            remarks: self.options.remarks.then(Vec::new),
        };
        let observe = &mut |pass: &str, function: &Function| (self.observe)(pass, id, function);
        mdl_opt::prepare(&mut function, &self.target, &mut nests, observe).map_err(Error::program)?;
        let selected = mdl_select::select(function, backend.selector(), self.target.tuning.aim);
        let selected =
            selected.map_err(|missing| lacks(missing.location, &format_args!("nothing for {}", missing.what)))?;
        (self.observe)("select", id, &selected.function);
        let scheduled = exact::schedule(
            &selected,
            name,
            self.strategy(Some(name)),
            self.options,
            backend.context(&self.module.tags),
        );
        let (scheduled, verdict) = scheduled.map_err(|failure| lacks(location, &failure))?;
        let last = scheduled.rewritings.last().map_or(&selected.function, |last| &last.result);
        (self.observe)("motion", id, last);
        self.check(&selected.function, &scheduled).map_err(|violation| {
            let cause = format!("the checker rejected the schedule of `{name}`, which is a bug in mdlc: {violation}");
            Error::new(ErrorKind::Internal, self.module.error(location, cause))
        })?;
        let spills = scheduled.schedule.operations().filter(|operation| is_spill(operation, last)).count();
        let filled = scheduled.schedule.segments.iter().filter(|own| own.bundles.iter().any(|own| !own.is_empty()));
        let blocks = filled.filter_map(|segment| segment.source).collect::<BTreeSet<_>>().len();
        let own_blocks = blocks.saturating_sub(scheduled.borrowed_blocks);
        let engine = match &verdict {
            Some(verdict) => chosen(if verdict.is_borrowed { Engine::Auto } else { Engine::Cp }),
            None if own_blocks == 0 && blocks > 0 => Engine::List,
            None => chosen(self.options.engine),
        };
        let tally = Tally { engine, spills, blocks, own_blocks, verdict };
        let of_nests = nests.remarks.into_iter().flatten().map(|(location, text)| Remark {
            function: name.clone(),
            place: self.module.place(location),
            text,
        });
        let remarks = of_nests.chain(self.remarks(name, &scheduled.remarks)).collect();
        Ok(Compiled { remarks, tally, schedule: scheduled.schedule, drawing: scheduled.drawing })
    }

    fn nests(&self) -> Nests {
        let Options { engine, level, nests, .. } = *self.options;
        let wants_speed = matches!(engine, Engine::Auto | Engine::Cp) && matches!(level, Level::Normal | Level::Thorough);
        nests.unwrap_or(if wants_speed { Nests::Oracle } else { Nests::None })
    }

    /// What one call would take, if the function's nests stayed as they are.
    fn expected_cycles(&self, mut function: Function) -> Option<f64> {
        mdl_opt::prepare(&mut function, &self.target, &mut Restructuring::default(), &mut |_, _| {}).ok()?;
        let selected = mdl_select::select(function, self.backend.selector(), self.target.tuning.aim).ok()?;
        let scheduled = mdl_engines::schedule(&selected, self.strategy(None), self.backend.context(&self.module.tags));
        Some(scheduled.ok()?.expected_cycles.into())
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

    fn strategy<'n>(&self, name: Option<&'n str>) -> Strategy<'n> {
        let Options { engine, pipeline, fast_math, remarks, budget, .. } = *self.options;
        let is_modulo = pipeline.unwrap_or(matches!(engine, Engine::Auto | Engine::Cp));
        let motion = match engine {
            Engine::Seq => return Strategy::Sequential,
            Engine::Iso => {
                let drawn_as = name.filter(|_| name == self.options.drawn.as_deref());
                return Strategy::Isomorphism(Matching { budget, wants_remarks: remarks, drawn_as });
            }
            Engine::List if !is_modulo => return Strategy::List,
            Engine::List => Motion::None,
            Engine::Trace => Motion::Trace(Tracing::Classic),
            Engine::TraceYield => Motion::Trace(Tracing::WithYield),
            Engine::Ts2 | Engine::Auto | Engine::Cp => Motion::Trace(Tracing::Nonlinear),
            Engine::Grip | Engine::Ms => Motion::Percolation,
        };
        let overlap = match motion {
            _ if is_modulo => Overlap::Modulo,
            Motion::Percolation => Overlap::Shifting,
            Motion::None | Motion::Trace(_) => Overlap::None,
        };
        let mutates = matches!(engine, Engine::Ms | Engine::Auto | Engine::Cp);
        Strategy::Global(Method {
            motion,
            overlap,
            mutates,
            may_reassociate: fast_math,
            wants_remarks: remarks,
            spare_eighths: 0,
        })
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

/// An engine may spill as well as the allocator.
fn is_spill(operation: &Operation, function: &Function) -> bool {
    let Origin::Inst(at) = operation.origin else { return operation.origin == Origin::Spill };
    let access = &function.blocks[at.block].insts[at.index as usize].access;
    access.as_ref().is_some_and(|access| matches!(access.object, Object::Spill(_)))
}

/// The engine that makes the schedules when `engine` is asked for.
fn chosen(engine: Engine) -> Engine {
    if engine == Engine::Auto { Engine::Ts2 } else { engine }
}
