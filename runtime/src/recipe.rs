//! What each engine and level does: which passes may copy code, and how the result is scheduled.

use crate::{Engine, Level, Objective, Options};
use mdl_engines::{Matching, Method, Motion, Overlap, Strategy, Tracing};
use mdl_opt::{Nests, Regions, Tuning, Unrolling};
use mdl_select::Aim;

/// One way to compile a function.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Recipe<'a> {
    /// What the statistics call it.
    pub engine: Engine,
    pub tuning: Tuning,
    pub nests: Nests,
    pub strategy: Strategy<'a>,
    /// How many of the [`RETREATS`] have been tried.
    pub retreats: usize,
}

/// The ways to compile a function whose labels do not reach, in order: an engine, and the bytes that one instruction
/// is taken to need in telling which jumps must go through a register. These engines add no blocks and read no
/// hot-spots, and the second leaves each branch alone in its bundles.
const RETREATS: [(Engine, u32); 4] =
    [(Engine::List, 32), (Engine::List, 256), (Engine::Seq, 256), (Engine::Seq, u32::MAX)];

/// A way to vary a recipe.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Unrolling(Unrolling),
    KeepIfs,
    KeepIndices,
    CountInSoftware,
    Percolate,
    /// Choose for speed, which sometimes also comes out smaller.
    Hurry,
    Instead(Recipe<'a>),
}

impl<'a> Recipe<'a> {
    pub fn with(mut self, change: Change<'a>) -> Self {
        match change {
            Change::Unrolling(unrolling) => self.tuning.unrolling = unrolling,
            Change::KeepIfs => self.tuning.converts_ifs = false,
            Change::KeepIndices => self.tuning.steps_pointers = false,
            Change::CountInSoftware => self.tuning.counts_in_hardware = false,
            Change::Percolate => self = self.with_motion(Engine::Ms, Motion::Percolation),
            Change::Hurry => self.tuning.aim = Aim::Speed,
            Change::Instead(other) => self = other,
        }
        self
    }

    /// The next recipe to try if labels do not reach. The machine's longest jump spans `reach` bytes.
    pub fn retreat(mut self, reach: u32) -> Option<Self> {
        let &(engine, bytes_each) = RETREATS.get(self.retreats)?;
        self.retreats += 1;
        self.tuning.longest_label_jump = Some((reach / bytes_each) as usize);
        self.tuning.regions = Regions::AsWritten;
        if self.engine != Engine::Seq {
            self.engine = engine;
            self.strategy = if engine == Engine::Seq { Strategy::Sequential } else { Strategy::List };
        }
        Some(self)
    }

    fn with_motion(mut self, engine: Engine, motion: Motion) -> Self {
        if let Strategy::Global(method) = &mut self.strategy {
            (method.motion, self.engine) = (motion, engine);
        }
        self
    }
}

impl Options {
    /// Whether the engine may use all that mdlc has, and is no paper's baseline.
    pub(crate) fn is_unrestricted(&self) -> bool {
        matches!(self.engine, Engine::Auto | Engine::Cp)
    }

    /// Whether compiling runs the solver, which [`Options::progress`] can watch and stop.
    pub fn solves(&self) -> bool {
        let searches = self.engine == Engine::Auto && matches!(self.level, Level::Thorough | Level::Size);
        cfg!(feature = "cp") && (self.engine == Engine::Cp || searches)
    }

    pub(crate) fn goal(&self) -> Objective {
        if self.level == Level::Size { Objective::Size } else { self.objective }
    }

    pub(crate) fn first_recipe<'a>(&self, name: &'a str) -> Recipe<'a> {
        let own = self.recipe(self.engine, name);
        let is_local = self.is_unrestricted() && matches!(self.level, Level::Quick | Level::Size);
        if is_local { own.with_motion(Engine::List, Motion::None) } else { own }
    }

    /// The rounds of a search, each of which offers changes to the best recipe so far.
    pub(crate) fn rounds<'a>(&self, name: &'a str) -> Vec<Vec<Change<'a>>> {
        let instead = |engine: Engine| Change::Instead(self.recipe(engine, name));
        match self.level {
            Level::Thorough if self.is_unrestricted() => vec![
                [Unrolling::ToFill, Unrolling::ByTwo, Unrolling::Whole].map(Change::Unrolling).into(),
                vec![Change::KeepIfs, Change::Percolate],
                vec![Change::KeepIndices, Change::CountInSoftware],
                [Engine::Ms, Engine::Ts2, Engine::List].map(instead).into(),
            ],
            Level::Size if self.is_unrestricted() => vec![
                vec![Change::KeepIndices, Change::Hurry, instead(Engine::List)],
                vec![Change::KeepIfs, Change::Percolate],
                vec![Change::CountInSoftware, Change::KeepIndices, Change::Hurry],
            ],
            _ => Vec::new(),
        }
    }

    fn recipe<'a>(&self, engine: Engine, name: &'a str) -> Recipe<'a> {
        let copies_code = matches!(self.level, Level::Normal | Level::Thorough);
        let is_unrestricted = matches!(engine, Engine::Auto | Engine::Cp);
        let is_modulo = self.pipeline.unwrap_or(is_unrestricted && copies_code);
        let strategy = self.strategy(engine, is_modulo, copies_code, name);
        let regions = match strategy {
            Strategy::Global(Method { motion: Motion::Trace(_), .. }) if copies_code && is_modulo => {
                Regions::EnlargedAroundLoops
            }
            Strategy::Global(Method { motion: Motion::Trace(_), .. }) if copies_code => Regions::Enlarged,
            _ => Regions::AsWritten,
        };
        let unrolling = match copies_code {
            true if is_unrestricted && is_modulo => Unrolling::ForPipelining,
            true => Unrolling::ToFill,
            false => Unrolling::None,
        };
        let aim = if self.level == Level::Size { Aim::Size } else { Aim::Speed };
        let nests = self.nests.unwrap_or(if is_unrestricted && copies_code { Nests::Oracle } else { Nests::None });
        let engine = if is_unrestricted { Engine::Ts2 } else { engine };
        let calls_through_registers = self.calls_through_registers;
        let tuning = Tuning { aim, unrolling, regions, calls_through_registers, ..Tuning::default() };
        Recipe { engine, tuning, nests, strategy, retreats: 0 }
    }

    fn strategy<'a>(&self, engine: Engine, is_modulo: bool, copies_code: bool, name: &'a str) -> Strategy<'a> {
        let motion = match engine {
            Engine::Seq => return Strategy::Sequential,
            Engine::Iso => {
                let drawn_as = Some(name).filter(|&name| Some(name) == self.drawn.as_deref());
                return Strategy::Isomorphism(Matching { budget: self.budget, wants_remarks: self.remarks, drawn_as });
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
            Motion::Percolation if copies_code => Overlap::Shifting,
            _ => Overlap::None,
        };
        Strategy::Global(Method {
            motion,
            overlap,
            mutates: matches!(engine, Engine::Ms | Engine::Auto | Engine::Cp),
            may_reassociate: self.fast_math,
            wants_remarks: self.remarks,
            spare_eighths: 0,
        })
    }
}
