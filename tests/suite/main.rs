//! The end-to-end tests that need only Rust.

mod aliases;
mod allocation;
mod arithmetic;
mod barriers;
mod binaries;
mod booting;
mod caches;
mod cases;
mod concepts;
mod control;
mod corruption;
mod coverage;
mod debugging;
mod exact;
mod exhaustive;
mod extremes;
mod idioms;
mod iso;
mod levels;
mod linking;
mod links;
mod machine_code;
mod motion;
mod mutation;
mod nests;
mod offsets;
mod passes;
mod patmos;
mod pipelining;
mod pitfalls;
mod probabilities;
mod profiles;
mod programs;
mod results;
mod rust_input;
mod self_tests;
mod stages;
mod superblocks;
mod tail_calls;
mod vectors;
mod world;

use mdl_runtime::Backend;
use mdl_tests::{Sample, samples};
use rayon::prelude::*;

/// Calls `test` with each sample on each machine, in parallel.
fn for_each_sample(machines: &[&Backend], test: impl Fn(&Sample, &Backend) + Sync) {
    let samples = samples();
    machines.par_iter().for_each(|backend| samples.par_iter().for_each(|sample| test(sample, backend)));
}

/// The text of a whole machine without a multiplier, for tests to edit.
fn plain_machine() -> String {
    let parts = ["base", "arithmetic", "compare", "memory", "control"];
    let bodies = parts.map(|part| mdl_tests::read(format!("tests/machines/parts/{part}.mdl")).replace("mdl 1;", ""));
    format!("mdl 1;\n{}", bodies.concat())
}
