//! List scheduling of straight code.
//!
//! Each task has a height: the longest path of latencies from its issue to the region's end. The scheduler goes through
//! the cycles in order. In each, it takes the tasks whose operands are ready, the highest first, and issues every one
//! that still finds its units free. The jump is placed last, so that its delay slots are the region's last cycles.
//!
//! On a machine with two units, loads of 3 cycles and additions of 1:
//!
//! ```text
//! task            height      cycle 0:  a = load p    c = x + y
//! a = load p      4           cycle 1:  d = c + 1
//! b = a + 1       1           cycle 2:
//! c = x + y       2           cycle 3:  b = a + 1
//! d = c + 1       1
//! ```
//!
//! It runs twice. Before allocation, [`order_blocks`] uses it to order each basic block under a limit on live values.
//! After allocation, the bundler uses it on real registers for every engine.
//!
//! The tasks must be in an order that is correct, and only the last may jump. Afterwards every task has a cycle in
//! which its dependences are met and its units are free.

mod order;
mod scheduler;

pub(crate) use order::order_blocks;
pub(crate) use scheduler::Workspace;

use index_vec::IndexSlice;
use mdl_code::MachineModel;
use mdl_code::dependences::{Dependence, Sequence, TaskId};
use mdl_code::machine::Hardware;
use mdl_ir::TagTree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One operation at a time, waiting out each latency.
    Sequential,
    Parallel {
        /// An operand may read a hot-spot in place of its register.
        hot_spots: bool,
    },
}

/// A cycle for each task.
pub(crate) type TaskCycles = IndexSlice<TaskId, [u32]>;

/// Straight code to schedule.
pub struct Region<'a> {
    pub(crate) sequence: Sequence<'a>,
    /// The first cycle that results in flight from earlier code allow each task. Empty if there are none.
    pub(crate) releases: &'a TaskCycles,
    /// Edges to keep, besides those that the tasks themselves give.
    pub(crate) preferences: &'a [Dependence],
    /// How many bundles the region needs, given the cycles of the tasks before its jump.
    pub(crate) least_length: &'a dyn Fn(&TaskCycles) -> u32,
}

/// The scheduler's loop, which is compiled for each machine.
pub trait ListScheduler: Sync {
    fn place(&self, region: &Region, workspace: &mut Workspace);
}

impl<H: Hardware> ListScheduler for H {
    fn place(&self, region: &Region, workspace: &mut Workspace) {
        workspace.place(region, self);
    }
}

/// What it takes to describe regions and have them scheduled.
#[derive(Clone, Copy)]
pub(crate) struct Lister<'a> {
    pub model: MachineModel<'a>,
    pub tags: &'a TagTree,
    pub scheduler: &'a dyn ListScheduler,
}
