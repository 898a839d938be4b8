//! Scheduling and register allocation.
//!
//! An engine orders operations with an eye on register pressure, within blocks or across them. It allocates
//! registers along that order, writes the frame and the moves, and then bundles the result on real registers.

mod allocate;
mod bundle;
#[cfg(feature = "cp")]
mod cp;
mod estimate;
mod gaps;
mod global;
mod iso;
mod list;
mod liveness;
mod load;
mod lower;
mod operands;
mod order;
mod pairing;
mod pools;
mod progress;
mod relax;
mod superblock;
mod timing;
mod variants;

#[cfg(feature = "cp")]
pub use cp::{Solved, Solving, solve};
pub use estimate::Estimate;
pub use gaps::gaps;
pub use global::{Kernel, Method, Motion, Overlap, Remark, Topic, Tracing};
pub use iso::Matching;
pub use list::ListScheduler;
#[cfg(feature = "interpret")]
pub use list::pipeline::Interpreted;
pub use list::pipeline::Pipeline;
pub use lower::context_bytes;
pub use pairing::join_halves;
pub use progress::{Objective, Progress};
pub use superblock::pack;
pub use timing::Timing;

use list::{Style, Workspace};
use mdl_core::{FormId, RegisterSet};
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::Witness;
use mdl_ir::{Function, TagTree};
use mdl_select::{Glue, Selected, Selector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy<'a> {
    /// One operation at a time, waiting out each latency.
    Sequential,
    List,
    /// Operations move between blocks, and loops are pipelined.
    Global(Method),
    /// Each block is matched with the machine's base graph.
    Isomorphism(Matching<'a>),
}

/// A step from one function to the next, for the checker.
pub struct Rewriting {
    pub result: Function,
    pub witness: Witness,
}

pub struct Scheduled {
    /// It carries out the last rewriting's result, or the selected function if there is none.
    pub schedule: Schedule,
    pub estimate: Estimate,
    pub rewritings: Vec<Rewriting>,
    pub remarks: Vec<Remark>,
    /// How many blocks keep the schedule of the engine that this one starts from.
    pub borrowed_blocks: usize,
    /// For Graphviz, if it was asked for.
    pub drawing: Option<String>,
}

impl Scheduled {
    fn of(selected: &Selected, schedule: Schedule, context: Context) -> Scheduled {
        let estimate = Estimate::of(selected, &schedule, context);
        Scheduled { schedule, estimate, rewritings: Vec::new(), remarks: Vec::new(), borrowed_blocks: 0, drawing: None }
    }
}

/// All that an engine knows of a machine and a module.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub selector: Selector<'a>,
    pub timing: &'a Timing,
    pub scheduler: &'a dyn ListScheduler,
    pub tags: &'a TagTree,
}

impl Context<'_> {
    /// The cycles from a form that writes an operand to one that can read it in an operand.
    fn latency(self, (producer, written): (FormId, u8), (consumer, read): (FormId, u8)) -> u32 {
        let lands = self.timing.forms[producer].write[written as usize].min(self.scheduler.bypass(producer, consumer));
        lands.saturating_sub(self.timing.forms[consumer].read[read as usize]).max(1).into()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Spill code or a move found none of these registers free.
    NoScratch(RegisterSet),
    TooFewRegisters,
    /// No form of a jump or of a loop's set-up reaches its label.
    OutOfReach,
    /// The machine has no operation for this.
    Lacks(&'static str),
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Failure::NoScratch(_) => out.write_str("too few temporary registers for spill code"),
            Failure::TooFewRegisters => out.write_str("too few registers for the operands of one operation"),
            Failure::OutOfReach => out.write_str("no jump that reaches across this function"),
            Failure::Lacks(what) => write!(out, "no {what}"),
        }
    }
}

pub fn schedule(selected: &Selected, strategy: Strategy, context: Context) -> Result<Scheduled, Failure> {
    let style = match strategy {
        Strategy::Sequential => Style::Sequential,
        Strategy::List => Style::Parallel { hot_spots: false },
        Strategy::Isomorphism(matching) => return iso::schedule(selected, matching, context),
        Strategy::Global(method) => return Ok(global::schedule(selected, method, context)?.0),
    };
    Ok(Scheduled::of(selected, complete(selected, None, style, context)?, context))
}

/// Orders each block, unless it has planned cycles, and then allocates and bundles.
fn complete(
    selected: &Selected,
    plan: Option<&global::Plan>,
    style: Style,
    context: Context,
) -> Result<Schedule, Failure> {
    let mut workspace = Workspace::default();
    let code = allocate_and_lower(selected, plan, style, context, &mut workspace)?;
    relax::relax(bundle::bundle(code, style, context, &mut workspace), context)
}

fn allocate_and_lower(
    selected: &Selected,
    plan: Option<&global::Plan>,
    style: Style,
    context: Context,
    workspace: &mut Workspace,
) -> Result<lower::Code, Failure> {
    let liveness = liveness::Liveness::of(selected);
    let order = match plan {
        Some(_) => order::unchanged(&selected.function),
        None => order::order_blocks(selected, &liveness, style, context, workspace),
    };
    let mut glue = Glue::new(context.selector);
    let frame = selected.function.frame.expect("the calling convention has been applied");
    let mut restraint = allocate::Restraint::least(frame.base, context.selector);
    loop {
        let allocation = allocate::allocate(selected, &liveness, &order, restraint, context.selector);
        let code = allocation
            .and_then(|allocation| lower::lower(selected, &order, plan, &allocation, &mut glue, context.selector));
        match code {
            Ok(code) => return Ok(code),
            Err(failure) => restraint.tighten(failure, context.selector)?,
        }
    }
}
