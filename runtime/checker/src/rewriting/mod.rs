//! Verifies one step by which a global scheduler rewrites a selected function.
//!
//! The check of a schedule lets no operation leave its block. An engine that moves code between blocks therefore
//! first rewrites the function itself, still in SSA form and before registers are allocated. It hands over the
//! *source*, the *result*, and a witness that says how one became the other. There are two kinds of step:
//!
//! - [`motion`] verifies code motion and mutation. The control flow stays, and instructions move, are duplicated, or
//!   are replaced by others that compute the same.
//! - [`pipelining`] verifies software pipelining. A loop of one block becomes a prologue, a kernel and epilogues.
//!
//! Both start from [`ssa`], which verifies that the result is well formed. For example, that alone rejects an
//! instruction that was hoisted above the definition of its argument.
//!
//! The source and the result share one numbering of values, to which the result only adds. In this folder, *old*
//! means "of the source" and *new* means "of the result".

mod congruence;
mod functions;
mod meaning;
mod motion;
mod pipelining;
mod shape;
mod ssa;
mod tables;

use crate::Violation;
use functions::FunctionPair;
use mdl_core::Description;
use mdl_ir::witness::Witness;
use mdl_ir::{Function, TagTree};

/// Checks that `result` is well formed and does what `source` does, and gives the first fault.
///
/// It trusts `machine` with its rules and `source` with its alias facts, and nothing in `result` or `witness`.
/// With `may_reassociate`, it also allows the rules that take float arithmetic as associative.
pub fn check_rewriting(
    machine: &Description,
    tags: &TagTree,
    source: &Function,
    result: &Function,
    witness: &Witness,
    may_reassociate: bool,
) -> Result<(), Violation> {
    let pair = FunctionPair { machine, tags, source, result };
    let ssa = ssa::check(pair)?;
    match witness {
        Witness::Motion(motion) => motion::check(pair, &ssa, motion, may_reassociate),
        Witness::Pipelining(pipelining) => pipelining::check(pair, &ssa, pipelining),
    }
}
