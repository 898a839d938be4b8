//! Commit traces: what each bundle of a run did, as text that a testbench can write too.

mod bits;
mod compare;
mod read;
mod write;

pub use compare::{TraceComparison, TraceTiming, compare_traces};
pub use write::run_traced;

const HEADER: &str = "mdl-trace";
/// The version of a trace in which every bit is given.
const PLAIN_VERSION: &str = "1";
/// In this one a value may have `?` for a digit that the description leaves unspecified.
const VERSION: &str = "2";
