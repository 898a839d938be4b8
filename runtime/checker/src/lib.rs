//! Verifies the work of the engines on every compile, and shares no logic with them.
//!
//! The checker is a translation validator. It does not prove an engine right. It takes one input and the output that
//! an engine made of it, and either shows that they do the same or names the first place where it cannot. That place
//! is a [`Violation`], and always means a bug in the engine.
//!
//! There is one entry point for each kind of output:
//!
//! | Function | Compares | With |
//! | --- | --- | --- |
//! | [`check_rewriting`] | a selected function | the function after code motion or software pipelining |
//! | [`check`] | a selected function | its schedule: bundles of operations on real registers |
//! | [`check_packing`] | a checked schedule | the schedule after its superblocks were packed |
//!
//! # What is trusted
//!
//! The checker trusts the machine's description, and the function that the engine was given with its alias facts.
//! It trusts nothing that the engine made. An engine supplies a *witness*, such as "this operation carries out that
//! instruction", but a witness only says what to compare with what. A false or malformed one gives a violation, and
//! never a panic. To that end the passes run in a fixed order, and each indexes freely only by what the passes before
//! it have validated.
//!
//! # Words
//!
//! An *instruction* belongs to a function in SSA form, and works on *values* such as `v3`. An *operation* belongs to
//! a schedule, and works on registers such as `r3`. Both have a *form*, which is one way to issue one of the machine's
//! operations. A schedule is cut into *segments*: straight runs of bundles with at most one jump or call.
//!
//! In the examples of this crate each line of a schedule is one bundle, and `||` separates its operations. All the
//! operations of a bundle read their operands before any of them writes.

mod control;
mod fields;
mod forms;
mod forwarding;
mod guards;
mod layout;
mod order;
mod origins;
mod resources;
mod rewriting;
mod subject;
mod superblock;
mod timing;
mod tuning;
mod values;
mod violation;

pub use rewriting::check_rewriting;
pub use superblock::check_packing;
pub use violation::{Rule, Violation};

use mdl_core::Description;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, TagTree};
use subject::CheckSubject;

/// Checks that `schedule` is legal on `machine` and does what `function` does, and gives the first fault.
pub fn check(machine: &Description, tags: &TagTree, function: &Function, schedule: &Schedule) -> Result<(), Violation> {
    let subject = CheckSubject { machine, tags, function, schedule };

    // The schedule is well formed, and has the function's blocks, instructions and control flow.
    fields::check(subject)?;
    let layout = layout::recover(subject)?;
    let issue_times = origins::check(subject, &layout)?;
    control::check(subject, &layout)?;

    // The machine can issue each bundle.
    resources::check(subject)?;
    forwarding::check(subject)?;

    // The code computes what the function does. `values` ignores latencies, so it relies on `timing`.
    order::check(subject, &issue_times)?;
    timing::check(subject)?;
    values::check(subject, &layout)
}
