//! Holds a machine's hardware to its description, in two ways.
//!
//! - A *commit trace* lists what each bundle of a run did. [`run_traced`] writes the simulator's, a testbench prints the
//!   hardware's, and [`compare_traces`] finds their first difference.
//! - A *self-test* is an assembly program that checks one operation or latency, and returns 0 if it is as described.
//!   [`self_tests`] generates them all. They need no testbench, and also make good programs to trace.
//!
//! Users reach both through `mdl-runtime`.

mod selftest;
mod trace;
mod tuning;

pub use selftest::{SelfTest, SelfTests, self_tests};
pub use trace::{TraceComparison, TraceTiming, compare_traces, run_traced};
