//! Runs hand-built images on a machine that has one of each timing feature.

mod assemble;
mod chains;
mod faults;
mod forwarding;
mod guards;
mod hazards;
mod host;
mod loops;
mod model;
mod observe;
mod pairs;
mod random;
mod timing;

use assemble::assemble;
use mdl_core::Description;
use mdl_ir::image::Image;
use mdl_sim::{Fault, Outcome, simulate};
use std::sync::LazyLock;

static MACHINE: LazyLock<Description> = LazyLock::new(|| {
    let loaded = mdl_core::read::from_text("machine.mdl", include_str!("machine.mdl"), &[]);
    loaded.unwrap_or_else(|error| panic!("{error}")).description
});

fn run_unobserved(machine: &Description, image: &Image, cycle_limit: u64) -> Result<Outcome, Fault> {
    simulate(None, machine, image, cycle_limit, mdl_sim::World::new(&mut Vec::new(), &mut Vec::new()))
}

/// Makes the run again under an observer.
fn run_on(machine: &Description, image: &Image, cycle_limit: u64) -> Result<Outcome, Fault> {
    let plain = run_unobserved(machine, image, cycle_limit);
    observe::agrees(machine, image, cycle_limit, &plain);
    plain
}

/// Checks the result and the cycles.
#[track_caller]
fn gives(program: &str, result: u32, cycles: u64) {
    let outcome = run_on(&MACHINE, &assemble(program), 10_000).unwrap_or_else(|fault| panic!("{fault}"));
    assert_eq!((outcome.result, outcome.cycles), (result, cycles));
}

#[track_caller]
fn fails(program: &str, message: &str) {
    assert_eq!(run_on(&MACHINE, &assemble(program), 10_000).unwrap_err().to_string(), message);
}
