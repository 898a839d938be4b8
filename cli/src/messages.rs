//! Warnings and remarks. They go to standard error, and a failure to write them does not fail the command.

use mdl_runtime::Statistics;
use std::io::{self, Write};

pub fn print_warnings(warnings: &[String]) {
    for warning in warnings {
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

/// The remarks of a compile, after a warning if its profile was stale.
pub fn print_remarks(statistics: &Statistics) {
    if !statistics.stale_functions.is_empty() {
        _ = writeln!(
            io::stderr(),
            "warning: the profile is stale, and is ignored, for `{}`; `mdlc run --profile-out` writes a new one",
            statistics.stale_functions.join("`, `")
        );
    }
    for remark in &statistics.remarks {
        _ = writeln!(io::stderr(), "remark: {remark}");
    }
}
