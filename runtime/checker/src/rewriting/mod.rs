//! Verifies one step by which a global scheduler rewrites a selected function.

mod change;
mod meaning;
mod motion;
mod pipelining;
mod shape;
mod ssa;
mod tables;
mod terms;

use crate::Violation;
use change::Change;
use mdl_core::Description;
use mdl_ir::witness::Witness;
use mdl_ir::{Function, TagTree};

/// Checks that `result` is well formed and does what `source` does, and gives the first fault.
///
/// It trusts `machine` with its rules and `source` with its alias facts, and nothing in `result` or `witness`.
pub fn check_rewriting(
    machine: &Description,
    tags: &TagTree,
    source: &Function,
    result: &Function,
    witness: &Witness,
    may_reassociate: bool,
) -> Result<(), Violation> {
    let change = Change { machine, tags, source, result };
    let ssa = ssa::check(change)?;
    match witness {
        Witness::Motion(motion) => motion::check(change, &ssa, motion, may_reassociate),
        Witness::Pipelining(pipelining) => pipelining::check(change, &ssa, pipelining),
    }
}
