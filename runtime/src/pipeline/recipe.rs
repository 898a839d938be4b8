//! What each engine and each level mean: which passes may copy code, and how the result is scheduled.

use crate::{Backend, Engine, Level, Objective, Options};
use mdl_allocate::Prologue;
use mdl_code::Aim;
use mdl_engines::{Method, Motion, Overlap, Strategy, Tracing};
use mdl_opt::{Nests, Regions, Tuning, Unrolling};
use std::fmt;

/// One way to compile a function.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Recipe {
    /// What the statistics call it.
    pub engine: Engine,
    pub tuning: Tuning,
    pub nests: Nests,
    pub strategy: Strategy,
    pub refinement: Refinement,
    /// How many of the [`RETREATS`] have been made.
    pub retreats: usize,
}

/// The engine that works on the bundled code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Refinement {
    None,
    Isomorphism,
    #[cfg(feature = "cp")]
    Constraints {
        /// Those that the solver has left for this function.
        steps: u64,
        /// It spends some of them on loops, before allocation.
        solves_kernels: bool,
    },
}

/// A way to compile a function whose labels do not reach.
struct Retreat {
    engine: Engine,
    /// The bytes that one instruction is taken to need, in telling which jumps must go through a register.
    bytes_each: u32,
}

/// In the order in which they are tried. These engines add no blocks and read no hot-spots, and `seq` leaves each branch
/// alone in its bundles. The last sends every jump through a register.
const RETREATS: [Retreat; 4] = [
    Retreat { engine: Engine::List, bytes_each: 32 },
    Retreat { engine: Engine::List, bytes_each: 256 },
    Retreat { engine: Engine::Seq, bytes_each: 256 },
    Retreat { engine: Engine::Seq, bytes_each: u32::MAX },
];

/// A way to vary a recipe.
#[derive(Clone, Copy)]
pub(super) enum Variation {
    Unrolling(Unrolling),
    KeepNests,
    KeepIfs,
    KeepIndices,
    CountInSoftware,
    Percolate,
    /// Choose for speed, which sometimes also comes out smaller.
    Hurry,
    Instead(Recipe),
}

impl fmt::Display for Variation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Variation::Unrolling(unrolling) => write!(out, "the unrolling {unrolling:?}"),
            Variation::KeepNests => out.write_str("its nests as written"),
            Variation::KeepIfs => out.write_str("no if-conversion"),
            Variation::KeepIndices => out.write_str("no pointers that step"),
            Variation::CountInSoftware => out.write_str("no hardware loops"),
            Variation::Percolate => out.write_str("percolation"),
            Variation::Hurry => out.write_str("choices for speed"),
            Variation::Instead(recipe) => write!(out, "the whole recipe of `{}`", recipe.engine),
        }
    }
}

impl Recipe {
    pub fn with(mut self, variation: Variation) -> Recipe {
        match variation {
            Variation::Unrolling(unrolling) => self.tuning.unrolling = unrolling,
            Variation::KeepNests => self.nests = Nests::None,
            Variation::KeepIfs => self.tuning.converts_ifs = false,
            Variation::KeepIndices => self.tuning.steps_pointers = false,
            Variation::CountInSoftware => self.tuning.counts_in_hardware = false,
            Variation::Percolate => self = self.with_motion(Engine::Ms, Motion::Percolation),
            Variation::Hurry => self.tuning.aim = Aim::Speed,
            Variation::Instead(other) => self = other,
        }
        self
    }

    /// The same recipe, in which a global engine leaves so many eighths of the registers to the allocator.
    pub fn sparing(mut self, eighths: i32) -> Recipe {
        if let Strategy::Global(method) = &mut self.strategy {
            method.spare_eighths = eighths;
        }
        self
    }

    pub fn crowded_in_turn(mut self, is_in_turn: bool) -> Recipe {
        if let Strategy::Global(method) = &mut self.strategy {
            method.crowded_in_turn = is_in_turn;
        }
        self
    }

    pub fn prologue(self) -> Prologue {
        if self.tuning.shrink_wraps { Prologue::ShrinkWrapped } else { Prologue::AtEntry }
    }

    /// The next recipe to try if labels do not reach.
    pub fn retreat(mut self, backend: &Backend) -> Option<Recipe> {
        let catalog = &backend.abilities().catalog;
        // It may be only a loop's set-up that is too far from its start.
        if self.tuning.counts_in_hardware && !catalog.loops.is_empty() {
            return Some(self.with(Variation::CountInSoftware));
        }
        let retreat = RETREATS.get(self.retreats)?;
        self.retreats += 1;
        self.tuning.longest_label_jump = Some((backend.reach(catalog.jump?) / retreat.bytes_each) as usize);
        self.tuning.regions = Regions::AsWritten;
        if self.engine != Engine::Seq {
            self.engine = retreat.engine;
            self.strategy = if retreat.engine == Engine::Seq { Strategy::Sequential } else { Strategy::List };
            self.refinement = Refinement::None;
        }
        Some(self)
    }

    pub fn is_last_retreat(&self) -> bool {
        self.retreats == RETREATS.len()
    }

    fn with_motion(mut self, engine: Engine, motion: Motion) -> Recipe {
        if let Strategy::Global(method) = &mut self.strategy {
            method.motion = motion;
            self.engine = engine;
        }
        self
    }
}

impl Options {
    /// Whether the engine may use all that mdlc has, and is no paper's baseline.
    pub(super) fn is_unrestricted(&self) -> bool {
        is_unrestricted(self.engine)
    }

    /// Whether compiling runs the solver, which [`Options::progress`] can watch and stop.
    pub fn solves(&self) -> bool {
        let searches = self.engine == Engine::Auto && matches!(self.level, Level::Thorough | Level::Size);
        cfg!(feature = "cp") && (self.engine == Engine::Cp || searches)
    }

    pub(super) fn goal(&self) -> Objective {
        if self.level == Level::Size { Objective::Size } else { self.objective }
    }

    /// A run that counts edges needs each function whole, since a profile is kept by function.
    pub(crate) fn optimises_calls(&self) -> bool {
        self.heeds_callees() && !self.counts_edges
    }

    /// Whether a caller may keep values in the registers that its callees happen to leave alone.
    pub(crate) fn heeds_callees(&self) -> bool {
        self.is_unrestricted() && self.level != Level::Quick
    }

    pub(crate) fn aim(&self) -> Aim {
        if self.level == Level::Size { Aim::Size } else { Aim::Speed }
    }

    /// Whether the level lets passes copy code to gain speed.
    fn copies_code(&self) -> bool {
        matches!(self.level, Level::Normal | Level::Thorough)
    }

    pub(super) fn first_recipe(&self) -> Recipe {
        let recipe = self.recipe(self.engine);
        let stays_in_blocks = self.is_unrestricted() && !self.copies_code();
        if stays_in_blocks { recipe.with_motion(Engine::List, Motion::None) } else { recipe }
    }

    /// The rounds of a search, each of which offers variations of the best recipe so far.
    pub(super) fn rounds(&self) -> Vec<Vec<Variation>> {
        use Variation::*;
        let instead = |engine: Engine| Instead(self.recipe(engine));
        match self.level {
            Level::Thorough if self.is_unrestricted() => vec![
                [mdl_opt::Unrolling::ToFill, mdl_opt::Unrolling::ByTwo, mdl_opt::Unrolling::Whole]
                    .map(Unrolling)
                    .into(),
                vec![KeepIfs, Percolate],
                vec![KeepIndices, CountInSoftware],
                [Engine::Ms, Engine::Ts2, Engine::List].map(instead).into(),
            ],
            Level::Size if self.is_unrestricted() => vec![
                vec![KeepIndices, Hurry, instead(Engine::List)],
                vec![KeepIfs, Percolate],
                vec![CountInSoftware, KeepIndices, Hurry],
            ],
            _ => Vec::new(),
        }
    }

    fn recipe(&self, engine: Engine) -> Recipe {
        let does_all = is_unrestricted(engine) && self.copies_code();
        let is_modulo = self.pipeline.unwrap_or(does_all);
        let strategy = self.strategy(engine, is_modulo);
        let is_traced = matches!(strategy, Strategy::Global(Method { motion: Motion::Trace(_), .. }));
        let regions = match (is_traced && self.copies_code(), is_modulo) {
            (true, true) => Regions::EnlargedAroundLoops,
            (true, false) => Regions::Enlarged,
            (false, _) => Regions::AsWritten,
        };
        let unrolling = if !self.copies_code() {
            Unrolling::None
        } else if does_all && is_modulo {
            Unrolling::ForPipelining
        } else {
            Unrolling::ToFill
        };
        let aim = self.aim();
        // At `-O1` each call keeps its caller's frame, which `setjmp` relies on.
        let makes_tail_calls = self.level != Level::Quick;
        let calls_through_registers = self.calls_through_registers;
        Recipe {
            engine: if is_unrestricted(engine) { Engine::Ts2 } else { engine },
            tuning: Tuning {
                aim,
                unrolling,
                regions,
                // The search for size counts only code, so this must not follow the aim that it varies.
                fills_tables: aim == Aim::Speed,
                makes_tail_calls,
                vectorises: self.vectorise.unwrap_or(does_all),
                may_reassociate: self.fast_math,
                shrink_wraps: does_all,
                calls_through_registers,
                ..Tuning::default()
            },
            nests: self.nests.unwrap_or(if does_all { Nests::Oracle } else { Nests::None }),
            strategy,
            refinement: if engine == Engine::Iso { Refinement::Isomorphism } else { Refinement::None },
            retreats: 0,
        }
    }

    /// How each engine schedules before allocation.
    fn strategy(&self, engine: Engine, is_modulo: bool) -> Strategy {
        let motion = match engine {
            Engine::Seq => return Strategy::Sequential,
            Engine::Iso => return Strategy::List,
            Engine::List if !is_modulo => return Strategy::List,
            Engine::List => Motion::None,
            Engine::Trace => Motion::Trace(Tracing::Classic),
            Engine::TraceYield => Motion::Trace(Tracing::WithYield),
            Engine::Ts2 | Engine::Auto | Engine::Cp => Motion::Trace(Tracing::Nonlinear),
            Engine::Grip | Engine::Ms => Motion::Percolation,
        };
        let overlap = if is_modulo {
            Overlap::Modulo
        } else if motion == Motion::Percolation && self.copies_code() {
            Overlap::Shifting
        } else {
            Overlap::None
        };
        Strategy::Global(Method {
            motion,
            overlap,
            mutates: engine == Engine::Ms || is_unrestricted(engine),
            may_reassociate: self.fast_math,
            wants_remarks: self.remarks,
            spare_eighths: 0,
            crowded_in_turn: false,
        })
    }
}

fn is_unrestricted(engine: Engine) -> bool {
    matches!(engine, Engine::Auto | Engine::Cp)
}
