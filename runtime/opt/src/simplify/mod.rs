//! Constant folding, value numbering and removal of dead code. It runs after every pass that leaves work for it, so
//! those can write naive code.
//!
//! A round is [`numbering`] with the identities of [`fold`], then [`dead`], then [`graph`]. Afterwards no block is
//! unreachable, the blocks are in reverse post-order, and a block with one predecessor has no parameter.

pub(crate) mod dead;
pub(crate) mod demanded;
mod fold;
mod graph;
mod numbering;

pub(crate) use graph::tidy;

use crate::tuning::simplify::MAX_ROUNDS;
use crate::{Target, scopes};
use mdl_ir::{Function, narrate};

pub(crate) fn simplify(function: &mut Function, target: &Target) -> bool {
    graph::tidy(function);
    for round in 1..=MAX_ROUNDS {
        let folded_branch = scopes::keep_true(function, |function| numbering::number_values(function, target));
        dead::remove(function);
        graph::tidy(function);
        // Only a change of the flow graph gives the next round anything new.
        if !folded_branch {
            narrate!(Simplify, "settled in round {round}, with {} blocks", function.blocks.len());
            return true;
        }
    }
    narrate!(Simplify, "stopped at the limit of {MAX_ROUNDS} rounds, with branches still folding");
    true
}
