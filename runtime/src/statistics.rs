//! What a compile and a run measured. The fields serialise under their own names.

use crate::Error;
use mdl_sim::{Fault, Outcome};
use serde::Serialize;
use std::fmt;
use std::time::Instant;

/// What a compile measured. It serialises as `mdlc --stats` writes it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// The machine's name.
    pub machine: String,
    /// The engine that was asked for, or `image` for an image that was opened.
    pub engine: &'static str,
    /// `generated` or `loaded`.
    pub backend: &'static str,
    /// The size of all the code.
    pub code_bytes: u64,
    /// Reading the IR and compiling it, without clang's time.
    pub compile_seconds: f64,
    /// Each function that was compiled, with those of the C library.
    pub functions: Vec<FunctionStatistics>,
    /// Empty unless the options ask for them. They are not serialised.
    #[serde(skip)]
    pub remarks: Vec<Remark>,
    /// Those whose counts were ignored, as the profile has another flow graph for them. They are not serialised.
    #[serde(skip)]
    pub stale_functions: Vec<String>,
}

/// A decision of an engine, such as a mutation that it chose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The name of the function that it concerns.
    pub function: String,
    /// `file:line`, if the program has line tables.
    pub place: Option<String>,
    /// What was decided, for people to read.
    pub text: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(out, "{place}: "))?;
        write!(out, "in `{}`: {}", self.function, self.text)
    }
}

/// What one function's schedule holds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FunctionStatistics {
    /// The function's symbol.
    pub name: String,
    /// The engine whose schedule was kept.
    pub engine: &'static str,
    /// Operations in its code.
    pub ops: usize,
    /// Bundles in its code.
    pub bundles: usize,
    /// Stores to spill slots, and loads from them.
    pub spills: usize,
    /// The stack that a call of it takes, without variable-length arrays and the frames of its own callees.
    pub frame_bytes: u32,
    /// The blocks that have operations.
    pub blocks: usize,
    /// Those that the engine which was asked for scheduled itself.
    pub own_blocks: usize,
    /// From `cp`: the estimated cycles of one call, or the bytes of code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// From `cp`: no solution of its model costs less.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<f64>,
    /// From `cp`: the cost equals the lower bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
}

/// What a simulation measured.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// What `main` returned, or the status given to `exit`.
    pub result: u32,
    /// With stalls.
    pub cycles: u64,
    /// Operations executed.
    pub ops: u64,
    /// Time in the simulator, with loading and translation.
    pub sim_seconds: f64,
    /// `None` on a machine without caches, wait states or banks. Its fields serialise beside the others.
    #[serde(flatten)]
    pub memory: Option<MemoryStatistics>,
}

/// What memory added to a run's cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MemoryStatistics {
    /// Cycles spent waiting for instructions.
    pub fetch_stalls: u64,
    /// Cycles spent waiting for loads and stores.
    pub data_stalls: u64,
    /// Cycles spent because accesses of one bundle met in a bank.
    pub bank_stalls: u64,
    /// Lines that the instruction cache did not have.
    pub instruction_misses: u64,
    /// Lines that the data cache did not have.
    pub data_misses: u64,
}

impl Run {
    /// Of a simulation that began at `start` and has just ended.
    pub(crate) fn of(ending: Result<Outcome, Fault>, start: Instant) -> Result<Run, Error> {
        let Outcome { result, cycles, operations, memory } = ending.map_err(Error::fault)?;
        let memory = memory.map(|stalls| MemoryStatistics {
            fetch_stalls: stalls.fetch,
            data_stalls: stalls.data,
            bank_stalls: stalls.banks,
            instruction_misses: stalls.instruction_misses,
            data_misses: stalls.data_misses,
        });
        Ok(Run { result, cycles, ops: operations, sim_seconds: start.elapsed().as_secs_f64(), memory })
    }
}
