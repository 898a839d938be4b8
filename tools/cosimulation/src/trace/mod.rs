//! Commit traces: what each bundle of a run did, as text that a testbench can write too.
//!
//! ```text
//! mdl-trace 1
//! 0 issue 00010000
//! 0 write r3 0000002a
//! 1 issue 00010008
//! 1 store 0007fff0 4 0000002a
//! 2 end 0000002a
//! ```
//!
//! Each line starts with the cycle in which its bundle *issued*, however much later the write landed. So hardware may
//! print its lines in the order of its pipeline, and `read` gathers them by cycle again.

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
