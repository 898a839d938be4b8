//! Verifies schedules, and rewritings of selected functions, sharing no logic with the engines.
//!
//! The checker trusts the description and the function that the engine was given, alias facts included. It
//! trusts nothing in the schedule: a witness only says what to compare an operation with.

mod control;
mod fields;
mod forwarding;
mod guards;
mod layout;
mod order;
mod resources;
mod rewriting;
mod subject;
mod superblock;
mod timing;
mod values;
mod violation;
mod witness;

pub use rewriting::check_rewriting;
pub use superblock::check_packing;
pub use violation::{Rule, Violation};

use mdl_core::Description;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, TagTree};
use subject::Subject;

/// Checks that `schedule` is legal on `machine` and does what `function` does, and gives the first fault.
pub fn check(machine: &Description, tags: &TagTree, function: &Function, schedule: &Schedule) -> Result<(), Violation> {
    let subject = Subject { machine, tags, function, schedule };
    // Each pass indexes freely by what the passes before it have validated.
    fields::check(subject)?;
    let layout = layout::recover(subject)?;
    let times = witness::check(subject, &layout)?;
    control::check(subject, &layout)?;
    resources::check(subject)?;
    forwarding::check(subject)?;
    order::check(subject, &times)?;
    timing::check(subject)?;
    values::check(subject, &layout)
}
