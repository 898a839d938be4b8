//! Sweeps over a description's parameters, and checks the results at every point.
//!
//! Each varied parameter is an *axis*, and each combination of the axes' values is a *point*. With `WIDTH=1..4` and
//! `REGISTERS=16,32` the *grid* has 8 points. A sweep goes in three steps:
//!
//! 1. [`Prepared::new`] reads each program once, and has the IR interpreter find its right result and output.
//! 2. [`Prepared::run`] loads the description again at each point, compiles and simulates each program, and compares
//!    what it does with the interpreter. Each finished point goes into a *journal* on disk, from which an interrupted
//!    sweep resumes. A cluster gives each node a [`Shard`] of the points, and [`merge()`] joins their journals.
//! 3. [`Results`] finds the Pareto front of cycles against cost and writes the CSV, and [`plot()`] draws it.
//!
//! The results do not depend on the number of threads, on interruptions or on shards.
//!
//! This crate has no compiler of its own. It drives one through [`Toolchain`], which `mdl_runtime::explore` implements.

mod error;
mod grid;
mod identity;
mod journal;
mod machine;
mod measure;
mod merge;
mod plot;
mod point;
mod results;
mod scale;
mod sweep;
mod threads;
mod toolchain;
mod tuning;
mod workload;

pub use error::SweepError;
pub use grid::{Axis, Shard};
pub use journal::is_journal;
pub use merge::merge;
pub use plot::plot;
pub use results::Results;
pub use sweep::{Prepared, Standing};
pub use toolchain::{Brief, CompileFailure, Execution, Toolchain};
