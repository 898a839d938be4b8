//! Runs hand-built images on a machine that has one of each timing feature.

mod assemble;
mod chains;
mod devices;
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
mod regions;
mod stalls;
mod timing;

use assemble::assemble;
use mdl_core::Description;
use mdl_ir::image::Image;
use mdl_sim::{Fault, Outcome, simulate};
use std::sync::LazyLock;

const HOSTED_MEMORY: &str = "memory { base 0x1000; size 0x10000; stack 0x1000; }";
/// Code lies where it does on the hosted machine, so the same notation serves.
const CODE_AND_EXIT: &str =
    "region code { base 0x8000_0100; size 0x1000; space code; holds code; } device exit at 0x100;";
/// Ends a run on a machine with regions, with `r3` as the result.
const EXIT: &str = "stw r0 0x100 r3";

static MACHINE: LazyLock<Description> = LazyLock::new(|| edited(&[]));

/// The machine, with each first text replaced by the second. It must keep its forms, since images name them.
fn edited(edits: &[(&str, &str)]) -> Description {
    let edit = |text: String, &(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let text = edits.iter().fold(include_str!("machine.mdl").to_owned(), edit);
    mdl_core::read::from_text("machine.mdl", &text, &[]).unwrap_or_else(|error| panic!("{error}")).description
}

/// The hosted machine, with these declarations too.
fn hosted_with(declarations: &str) -> Description {
    edited(&[(HOSTED_MEMORY, &format!("{HOSTED_MEMORY} {declarations}"))])
}

/// The machine with a region of code, an exit device, and these declarations.
fn booting_with(declarations: &str) -> Description {
    edited(&[(HOSTED_MEMORY, &format!("{CODE_AND_EXIT} {declarations}"))])
}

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

#[track_caller]
fn outcome(machine: &Description, program: &str) -> Outcome {
    run_on(machine, &assemble(program), 10_000).unwrap_or_else(|fault| panic!("{fault}"))
}
