//! Selects conditional branches.
//!
//! A selected branch jumps along its block's first edge, and otherwise takes the second. Either edge can be made the
//! first, by negating the condition. Both ways are covered, and the cheaper wins, counting an extra jump for the way in
//! which the second edge cannot fall through:
//!
//! ```text
//! b1:  branch lt(v0, v1) -> b2, b5      blt v0, v1 -> b2, b5      needs a jump to b5 as well
//! b2:                                   bge v0, v1 -> b5, b2      falls into b2, and wins
//! ```
//!
//! The blocks are in their final order, so this also guesses whether a form with a short label will reach.

use super::plan::{FunctionPlanner, InstPlan};
use crate::tuning::{EXTRA_JUMP, OPERATIONS_PER_TWO_INSTRUCTIONS};
use crate::{Aim, Match, Node, SetId};
use index_vec::IndexVec;
use mdl_core::plan::{Catalog, Pattern, Root, Source};
use mdl_core::{Description, Form, Op, OperandKind, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Block, BlockData, Function, Inst, Kind};

/// An estimate of each block's distance in bytes from the function's start, and then of the function's end.
pub(super) fn estimate_offsets(function: &Function, machine: &Description) -> IndexVec<Block, u32> {
    let operation_bytes = u32::from(machine.assembly.nop_bytes);
    let mut offsets = IndexVec::with_capacity(function.blocks.len() + 1);
    let mut offset = 0;
    for block in &function.blocks {
        offsets.push(offset);
        offset += block.insts.len() as u32 * operation_bytes * OPERATIONS_PER_TWO_INSTRUCTIONS / 2;
    }
    offsets.push(offset);
    offsets
}

/// Whether a value that the block's branch compares is made after its last store or call, so that it is likely to be
/// the block's last work.
fn compares_fresh_value(block: &BlockData) -> bool {
    let Some(tested) = block.terminator().args[0].value() else { return false };
    let Some(comparison) = block.insts.iter().rfind(|inst| inst.results.first() == Some(&tested)) else { return false };
    let before_branch = block.insts.iter().rev().skip(1);
    let mut last_work =
        before_branch.take_while(|inst| !inst.results.is_empty() && !matches!(inst.kind, Kind::Call(_)));
    last_work.any(|inst| comparison.args.contains(&inst.results[0].into()))
}

fn labels_reach(form: &Form, displacement: u32) -> bool {
    form.operands.iter().all(|operand| match operand.kind {
        OperandKind::Label(reach) => reach.contains(displacement),
        _ => true,
    })
}

/// What is known of a block's branch before its forms are matched.
#[derive(Clone, Copy)]
struct BranchSite {
    block: Block,
    /// Whether the edge that should not be taken is now the first.
    prefers_swap: bool,
    compares_fresh_value: bool,
}

/// One way to emit a branch.
struct BranchOption {
    cost: u32,
    matched: Match,
    swaps_edges: bool,
}

impl FunctionPlanner<'_> {
    pub(super) fn plan_branch(&mut self, block: Block, inst: &Inst) -> Option<InstPlan> {
        let site = self.branch_site(block);
        let tested = self.set_of_operand(inst.args[0], Width::W32);
        let best = self.best_branch(site, tested).or_else(|| {
            // A test of a constant folds away, and with it the comparison that the machine's branches have.
            let opaque = self.cover.disguise(tested, Bits::unknown(Width::W32));
            self.best_branch(site, opaque)
        })?;
        self.need_inputs_of(&best.matched);
        Some(InstPlan::Branch { matched: best.matched, swaps_edges: best.swaps_edges })
    }

    fn branch_site(&self, block: Block) -> BranchSite {
        let data = &self.source.blocks[block];
        let prefers_swap = match data.edges.iter().position(|edge| edge.to == block + 1) {
            Some(falling_edge) => falling_edge == 0,
            // Both edges need a jump, so the likelier should get the branch's own.
            None => {
                let probabilities = self.flow.probabilities(self.source, block);
                probabilities[1] > probabilities[0]
            }
        };
        BranchSite { block, prefers_swap, compares_fresh_value: compares_fresh_value(data) }
    }

    fn best_branch(&mut self, site: BranchSite, tested: SetId) -> Option<BranchOption> {
        self.cheaper_way(site, tested, tested).or_else(|| {
            // A machine that jumps only on a false flag has no branch for a word until that is compared.
            let flag = self.is_not_zero(tested);
            self.cheaper_way(site, tested, flag)
        })
    }

    /// The cheaper of the two ways to branch on `truth`, which is zero just where the branch's argument `tested` is.
    fn cheaper_way(&mut self, site: BranchSite, tested: SetId, truth: SetId) -> Option<BranchOption> {
        let preferred = self.branch_option(site, tested, truth, site.prefers_swap);
        let other = self.branch_option(site, tested, truth, !site.prefers_swap);
        [preferred, other].into_iter().flatten().min_by_key(|option| option.cost)
    }

    fn branch_option(
        &mut self,
        site: BranchSite,
        tested: SetId,
        truth: SetId,
        swaps_edges: bool,
    ) -> Option<BranchOption> {
        let condition = if swaps_edges { self.is_zero(truth) } else { self.is_not_zero(truth) };
        let node = Node::new(Op::BranchIf.w32(), &[condition]);
        let edges = &self.source.blocks[site.block].edges;
        let target = if swaps_edges { edges[1].to } else { edges[0].to };
        let displacement = self.block_offsets[target].wrapping_sub(self.block_offsets[site.block + 1]);

        let machine = self.selector.machine;
        let catalog = self.catalog();
        // A comparison of its own can move up, and costs no cycle if its flag is forwarded.
        let prefers_flags = self.cover.aim == Aim::Speed && self.selector.abilities.forwards_flags();
        let is_apt = |pattern: &Pattern| {
            let compares_integers = pattern.sources.contains(&Source::Value(Catalog::INTEGERS));
            // A form that can take an integer from its own bundle pays for that in reach and in bundle rules.
            let can_forward = !catalog.forwarding(pattern.form).is_empty();
            let may_compare_integers = if can_forward { site.compares_fresh_value } else { !prefers_flags };
            pattern.root == Root::Effect
                && (may_compare_integers || !compares_integers)
                && labels_reach(&machine.forms[pattern.form], displacement)
        };
        let best = match self.cover.best_where(node, &[tested], is_apt) {
            Some(apt) => apt,
            None => self.cover.best_at(node, &[tested], Root::Effect)?,
        };
        let cost = if swaps_edges == site.prefers_swap { best.cost } else { best.cost + EXTRA_JUMP };
        Some(BranchOption { cost, matched: best.matched, swaps_edges })
    }
}
