//! How to compile.

use crate::{Nests, Objective, Profile, Progress};
use mdl_ir::text::LateStage;
use std::fmt;
use std::str::FromStr;

/// A method of scheduling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// One operation at a time, waiting out each latency.
    Seq,
    /// List scheduling of each block.
    List,
    /// Trace scheduling, with compensation at splits and joins.
    Trace,
    /// Trace scheduling with dominator motion and speculative yield.
    TraceYield,
    /// Trace Scheduling-2, which takes operations from both sides of a branch.
    Ts2,
    /// Resource-constrained percolation across blocks, with loop pipelining.
    Grip,
    /// Mutation Scheduling: percolation that also changes how values are computed.
    Ms,
    /// Scheduling and allocation of each block by subgraph isomorphism.
    Iso,
    /// Scheduling and allocation by constraint programming, from the result of [`Engine::Auto`]. It needs the cargo
    /// feature `cp`.
    Cp,
    /// The best that mdlc has.
    #[default]
    Auto,
}

impl Engine {
    /// The engines of this build.
    pub const ALL: &[Engine] = &[
        Engine::Seq,
        Engine::List,
        Engine::Trace,
        Engine::TraceYield,
        Engine::Ts2,
        Engine::Grip,
        Engine::Ms,
        Engine::Iso,
        #[cfg(feature = "cp")]
        Engine::Cp,
        Engine::Auto,
    ];

    /// Its name on the command line, which `Display` writes and `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Seq => "seq",
            Engine::List => "list",
            Engine::Trace => "trace",
            Engine::TraceYield => "trace-yield",
            Engine::Ts2 => "ts2",
            Engine::Grip => "grip",
            Engine::Ms => "ms",
            Engine::Iso => "iso",
            Engine::Cp => "cp",
            Engine::Auto => "auto",
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Engine {
    type Err = String;

    fn from_str(name: &str) -> Result<Engine, String> {
        Engine::ALL.iter().copied().find(|engine| engine.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Engine::ALL.iter().map(|engine| engine.name()).collect();
            format!("no engine is called `{name}`; the engines are {}", names.join(", "))
        })
    }
}

/// What to optimise for, and how hard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// `-O1`: [`Engine::Auto`] schedules each block by itself.
    Quick,
    /// `-O2`: it also restructures nests, pipelines loops, and moves and mutates operations.
    #[default]
    Normal,
    /// `-O3`: it tries several engines on each function, and gives the best result to the solver.
    Thorough,
    /// `-Os`: no engine copies code to gain speed, and [`Engine::Auto`] searches for the fewest bytes.
    Size,
}

/// How to compile. The default is that of `mdlc`.
///
/// ```
/// use mdl_runtime::{Engine, Level, Options};
///
/// let mut options = Options::with_engine("trace-yield".parse()?);
/// options.level = Level::Size;
/// assert_eq!(options.engine, Engine::TraceYield);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How to schedule.
    pub engine: Engine,
    /// What to optimise for, and how hard.
    pub level: Level,
    /// Switches modulo scheduling of inner loops. Unless this is set, only `auto` and `cp` do it. `seq` and `iso`
    /// never do.
    pub pipeline: Option<bool>,
    /// How loop nests are restructured. Unless this is set, `auto` and `cp` ask the oracle at `-O2` and `-O3`, and
    /// nests otherwise stay as they are.
    pub nests: Option<Nests>,
    /// Switches the vectoriser. Unless this is set, `auto` and `cp` use it at `-O2` and `-O3`.
    pub vectorise: Option<bool>,
    /// Lets mutations and the vectoriser reassociate floats, which can change their results.
    pub fast_math: bool,
    /// Collects the engines' decisions in [`Statistics::remarks`](crate::Statistics::remarks).
    pub remarks: bool,
    /// Puts source lines in [`Object::assembly`](crate::Object::assembly), as comments.
    pub source_lines: bool,
    /// The most steps that an engine which searches may take. `None` is the engine's default.
    pub budget: Option<u64>,
    /// What [`Engine::Cp`] minimises.
    pub objective: Objective,
    /// Watches [`Engine::Cp`], and can stop its search.
    pub progress: Progress,
    /// The function that [`Backend::minizinc`](crate::Backend::minizinc) wants.
    #[cfg_attr(not(feature = "cp"), expect(dead_code))]
    pub(crate) modelled: Option<String>,
    /// Gives the probabilities of the branches that it saw run. The others are estimated.
    pub profile: Profile,
    /// The function that [`Backend::draw`](crate::Backend::draw) wants.
    pub(crate) drawn: Option<String>,
    /// The stage that [`Backend::print`](crate::Backend::print) wants.
    pub(crate) kept_stage: Option<LateStage>,
    /// The code is for an image, so the description says where its symbols will lie.
    pub(crate) is_linked: bool,
    pub(crate) counts_edges: bool,
    pub(crate) keeps_background: bool,
    /// The program is longer than the label of a call reaches.
    pub(crate) calls_through_registers: bool,
    /// Leaves each schedule in the form that the main checker reads, for tests.
    pub(crate) is_unpacked: bool,
}

impl Options {
    /// The defaults, but for the engine.
    pub fn with_engine(engine: Engine) -> Options {
        Options { engine, ..Options::default() }
    }
}

/// A point in the compiler at which the IR can be printed.
///
/// A compile can resume from each text. With the same machine and options, it gives the same assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// As read and linked. This text can be compiled again, for any machine.
    Imported,
    /// Optimised, with the calling convention applied and only what the machine can do.
    Legal,
    /// With the machine's operations, before scheduling and allocation.
    Selected,
    /// With the order and the cycles that the engine chose, before allocation.
    Scheduled,
    /// With operations on real registers, before those are bundled.
    Allocated,
}

impl Stage {
    /// `None` for the stage that is the same on every machine.
    pub(crate) fn as_late(self) -> Option<LateStage> {
        match self {
            Stage::Imported => None,
            Stage::Legal => Some(LateStage::Legal),
            Stage::Selected => Some(LateStage::Selected),
            Stage::Scheduled => Some(LateStage::Scheduled),
            Stage::Allocated => Some(LateStage::Allocated),
        }
    }
}
