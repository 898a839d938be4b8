//! Scheduling and register allocation.
//!
//! An engine orders each block with an eye on register pressure, allocates registers along that order, writes
//! the frame and the moves, and then bundles the result on real registers.

mod allocate;
mod bundle;
mod list;
mod liveness;
mod lower;
mod order;
mod relax;
mod timing;

pub use list::ListScheduler;
#[cfg(feature = "interpret")]
pub use list::pipeline::Interpreted;
pub use list::pipeline::Pipeline;
pub use lower::indirect_call_register;
pub use timing::Timing;

use list::{Style, Workspace};
use mdl_ir::TagTree;
use mdl_ir::schedule::Schedule;
use mdl_select::{Glue, Selected, Selector};

/// How many registers of each file are at most set aside for spill code.
const MAX_SCRATCH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// One operation at a time, waiting out each latency.
    Sequential,
    List,
    /// List scheduling that also reads hot-spots.
    ListWithHotSpots,
}

/// All that an engine knows of a machine and a module.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub selector: Selector<'a>,
    pub timing: &'a Timing,
    pub scheduler: &'a dyn ListScheduler,
    pub tags: &'a TagTree,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Spill code or a move found no free register.
    NoScratch,
    TooFewRegisters,
    /// The machine has no operation for this.
    Lacks(&'static str),
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Failure::NoScratch => out.write_str("too few temporary registers for spill code"),
            Failure::TooFewRegisters => out.write_str("too few registers for the operands of one operation"),
            Failure::Lacks(what) => write!(out, "no {what}"),
        }
    }
}

pub fn schedule(selected: &Selected, strategy: Strategy, context: Context) -> Result<Schedule, Failure> {
    let style = match strategy {
        Strategy::Sequential => Style::Sequential,
        Strategy::List => Style::Parallel { hot_spots: false },
        Strategy::ListWithHotSpots => Style::Parallel { hot_spots: true },
    };
    let mut workspace = Workspace::default();
    let liveness = liveness::Liveness::of(selected);
    let order = order::order_blocks(selected, &liveness, style, context, &mut workspace);
    let mut glue = Glue::new(context.selector);
    let mut attempts = (0..=MAX_SCRATCH).map(|scratch| {
        let allocation = allocate::allocate(selected, &liveness, &order, scratch, context.selector)?;
        lower::lower(selected, &order, &allocation, &mut glue, context.selector)
    });
    let code =
        attempts.find(|attempt| !matches!(attempt, Err(Failure::NoScratch))).unwrap_or(Err(Failure::NoScratch))?;
    relax::relax(bundle::bundle(code, style, context, &mut workspace), context)
}
