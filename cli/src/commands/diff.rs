//! `mdlc diff`, which compares two commit traces.

use crate::files::print;
use crate::status::{Failure, SUCCESS};
use mdl_runtime::{TraceTiming, compare_traces};
use std::path::PathBuf;

const DIFFERENT: u8 = 1;

#[derive(clap::Args)]
pub struct Diff {
    /// A trace, from `run --trace` or from a testbench
    first: PathBuf,
    /// The trace to compare it with
    second: PathBuf,
    /// Compare only the order of bundles, for hardware with stalls that the description does not model
    #[arg(long)]
    ignore_cycles: bool,
}

pub fn diff(Diff { first, second, ignore_cycles }: &Diff) -> Result<u8, Failure> {
    let timing = if *ignore_cycles { TraceTiming::Ignored } else { TraceTiming::Compared };
    let comparison = compare_traces(first, second, timing)?;
    let bundles = format!("{} bundle{}", comparison.bundles, if comparison.bundles == 1 { "" } else { "s" });
    match comparison.difference {
        Some(difference) => print(&format!("After {bundles}, {difference}\n")).map(|()| DIFFERENT),
        None => print(&format!("The traces agree in {bundles}.\n")).map(|()| SUCCESS),
    }
}
