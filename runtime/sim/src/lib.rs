//! The cycle-accurate simulator core. It models the pipeline from the description alone, and shares no logic
//! with the schedulers.
//!
//! Code is translated when first reached, into blocks of sequential [`MicroOp`]s. All timing is settled then, so
//! that running a block only computes values, which is the job of the [`Handler`]s.

mod block;
mod builtins;
mod bundle;
mod cache;
mod cpu;
mod exit;
mod fault;
mod handlers;
mod hazards;
mod jumps;
mod lower;
mod micro_op;
mod observe;
mod primitives;
mod probe;
mod run;
mod services;
mod slots;
mod timing;
mod translate;
mod units;

pub use builtins::note_access;
pub use cpu::{Cpu, Stop};
pub use fault::{Fault, FaultKind};
pub use handlers::{Handler, Handlers, Rest, Stopped};
pub use hazards::{Hazard, hazards};
pub use micro_op::{MicroOp, Outputs, Slots};
pub use observe::{Interlock, Issue, Stored, Written, observe};

use mdl_core::Description;
use mdl_ir::image::Image;
use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What `main` returned, or the status given to `exit`.
    pub result: u32,
    /// With stalls.
    pub cycles: u64,
    pub operations: u64,
}

/// Runs `image` to its end, for at most `cycle_limit` cycles. Any `handlers` must be those of `machine`.
pub fn simulate(
    handlers: Option<&Handlers>,
    machine: &Description,
    image: &Image,
    cycle_limit: u64,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> Result<Outcome, Fault> {
    simulate_with_annex(handlers, machine, image, cycle_limit, [stdout, stderr], &mut [])
}

/// As [`simulate`], but memory goes on past its end for the length of `annex`, which receives the last contents.
pub fn simulate_with_annex(
    handlers: Option<&Handlers>,
    machine: &Description,
    image: &Image,
    cycle_limit: u64,
    output: [&mut dyn Write; 2],
    annex: &mut [u8],
) -> Result<Outcome, Fault> {
    let setup = run::Setup { handlers, machine, image, cycle_limit, observer: None };
    run::run(setup, output, annex)
}
