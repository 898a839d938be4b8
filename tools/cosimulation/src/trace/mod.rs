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

/// Each version can say all that the one before it can. The simulator writes the lowest that serves its machine.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Version {
    /// Every bit is given.
    Plain = 1,
    /// A value may have `?` for a digit that the description leaves unspecified.
    Partial = 2,
    /// Each load from a device has a line.
    Devices = 3,
}

impl Version {
    fn named(text: &str) -> Option<Version> {
        match text {
            "1" => Some(Version::Plain),
            "2" => Some(Version::Partial),
            "3" => Some(Version::Devices),
            _ => None,
        }
    }
}
