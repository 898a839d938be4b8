//! The cycle-accurate simulator core. It models the pipeline from the description alone, and shares no logic
//! with the schedulers.
//!
//! Code is translated when first reached, into blocks of sequential [`MicroOp`]s. All timing is settled then, so
//! that running a block only computes values, which is the job of the [`Handler`]s.

mod block;
mod builtins;
mod bundle;
mod cache;
mod caches;
mod clock;
mod cpu;
mod dead_ends;
mod devices;
mod exit;
mod fault;
mod handlers;
mod hazards;
mod jumps;
mod lower;
mod memory;
mod micro_op;
mod observe;
mod primitives;
mod probe;
mod requests;
mod run;
mod services;
mod slots;
mod stack;
mod timing;
mod translate;
mod units;
mod vectors;
mod world;

pub use builtins::note_access;
pub use caches::MemoryStalls;
pub use cpu::{Cpu, Stop, swapped};
pub use fault::{Fault, FaultKind};
pub use handlers::{Handler, Handlers, Rest, Stopped};
pub use hazards::{Hazard, hazards};
pub use memory::annex_address;
pub use micro_op::{MicroOp, Outputs, Slots};
pub use observe::{Interlock, Issue, Loaded, Stored, Written, observe};
pub use requests::{Answers, Folder, Record};
pub use run::{Arrival, Stepper};
pub use vectors::execute_in_pieces;
pub use world::{Device, World};

use mdl_core::Description;
use mdl_ir::image::Image;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What `main` returned, or the status given to `exit`.
    pub result: u32,
    /// With stalls.
    pub cycles: u64,
    pub operations: u64,
    /// `None` on a machine whose memory never stalls.
    pub memory: Option<MemoryStalls>,
}

/// Runs `image` to its end, for at most `cycle_limit` cycles. Any `handlers` must be those of `machine`.
pub fn simulate(
    handlers: Option<&Handlers>,
    machine: &Description,
    image: &Image,
    cycle_limit: u64,
    world: World,
) -> Result<Outcome, Fault> {
    run::run(run::Setup { handlers, machine, image, cycle_limit, observer: None }, world)
}
