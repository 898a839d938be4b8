//! The scheduling engines.
//!
//! [`schedule`] orders a function's operations on SSA values, with an eye on register pressure. The allocator then
//! numbers the registers, and [`bundle`] packs the result. Two engines work on that bundled code instead.
//!
//! | Folder | Method | Works on |
//! | --- | --- | --- |
//! | `list` | List scheduling of straight code | Values, and again on registers |
//! | `percolation` | Global Resource-constrained Percolation | Values |
//! | `mutation` | Mutation Scheduling | Values |
//! | `trace` | Trace scheduling and Trace Scheduling-2 | Values |
//! | `modulo` | Pipelining of loops, by shifting or by modulo scheduling | Values |
//! | `isomorphism` | Scheduling and allocation by subgraph isomorphism | Bundled code |
//! | `constraints` | Scheduling and allocation by constraint programming | Bundled code |
//! | `superblock` | Packing across conditional jumps | Checked code |
//!
//! The four methods that move operations between blocks edit one `graph`, and `global` runs them in turn. Dependences,
//! reservation tables, liveness, pressure and bounds all come from [`mdl_code`].
//!
//! Imports run one way. Each module uses only those before it in this list: `tuning`, `method`, `remarks`, `progress`,
//! `list`, `context`, `bundle`, `superblock`, `graph`, `mutation`, `percolation`, `trace`, `modulo`, `global`,
//! `isomorphism`, `constraints`.

mod bundle;
#[cfg(feature = "cp")]
pub mod constraints;
mod context;
mod global;
mod graph;
pub mod isomorphism;
mod list;
mod method;
mod modulo;
mod mutation;
mod percolation;
mod progress;
mod remarks;
mod superblock;
mod trace;
mod tuning;

pub use bundle::{BundledRun, BundledRuns, PairJoiner, bundle};
pub use context::Context;
pub use global::{Findings, Scheduling};
pub use list::{ListScheduler, Style};
pub use method::{Method, Motion, Overlap, Tracing};
pub use progress::{Objective, Progress};
pub use remarks::{Kernel, Remark, Topic};
pub use superblock::pack;

use mdl_code::values::Scheduled;
use mdl_code::{Failure, Selected};
use std::sync::Arc;

/// How to order a function before its registers are allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// As written, and then one operation at a time, waiting out each latency.
    Sequential,
    /// List scheduling of each basic block.
    List,
    /// Operations move between blocks, and loops are pipelined.
    Global(Method),
}

impl Strategy {
    /// How the code is to be bundled once it has registers.
    pub fn style(self) -> Style {
        match self {
            Strategy::Sequential => Style::Sequential,
            Strategy::List => Style::Parallel { hot_spots: false },
            Strategy::Global(method) => Style::Parallel { hot_spots: method.mutates },
        }
    }
}

pub fn schedule(selected: Arc<Selected>, strategy: Strategy, context: Context) -> Result<Scheduling, Failure> {
    match strategy {
        Strategy::Sequential => Ok(Scheduling::unchanged(Scheduled::as_written(selected, None))),
        Strategy::List => Ok(Scheduling::unchanged(list::order_blocks(selected, context.lister()))),
        Strategy::Global(method) => global::schedule(&selected, method, None, context),
    }
}
