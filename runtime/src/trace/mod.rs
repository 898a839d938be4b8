//! Commit traces: what each bundle of a run did, as text that a testbench can write too.

mod compare;
mod read;
mod write;

pub use compare::{TraceComparison, TraceTiming, compare_traces};

const HEADER: &str = "mdl-trace";
const VERSION: &str = "1";
