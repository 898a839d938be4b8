//! What a block's required operations imply before any search: their earliest and latest cycles, and a lower bound.
//!
//! The precedences here hold whichever instructions and temporaries the solver picks, so each has the least latency of
//! all those choices. They narrow the cycles that the model needs variables for. A block that is already as short as
//! its longest path, or as its busiest resource allows, is optimal without a search.
//!
//! A *head* is the fewest cycles before an operation can issue, and a *tail* the fewest from then to the block's end.
//! Optional operations get them too, for the case that they are active. The *energy* of a window of cycles is the units
//! times cycles that must be spent in it. The block's bytes get a lower bound too, and its length an upper one.

use super::gaps::least_gap;
use super::problem::{BlockOperation, BlockOperationId, InstructionOption, LinearBlock, UseSite};
use super::resources::{CumulativeResource, resources_of_block};
use crate::progress::Objective;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use std::cmp::Reverse;

pub(super) struct Presolved {
    /// The fewest cycles before each operation's issue.
    pub heads: IndexVec<BlockOperationId, u32>,
    /// The fewest cycles from its issue to the block's end.
    pub tails: IndexVec<BlockOperationId, u32>,
    /// The precedences between required operations.
    pub implied: Vec<ImpliedPrecedence>,
    pub resources: Vec<CumulativeResource>,
    /// No solution is shorter. The search raises it as it refutes lengths.
    pub least_length: u32,
}

#[derive(Clone, Copy)]
pub(super) struct ImpliedPrecedence {
    pub from: BlockOperationId,
    pub to: BlockOperationId,
    pub latency: u32,
}

/// One cycle in which a required operation holds some of a resource.
struct ResourceUse {
    /// The fewest cycles before that one.
    head: u32,
    /// The fewest from its start to the block's end.
    tail: u32,
    amount: u32,
}

impl Presolved {
    pub fn of(block: &LinearBlock, model: MachineModel) -> Presolved {
        let mut precedences = precedences(block, model);
        let mut heads: IndexVec<BlockOperationId, u32> = index_vec![0; block.operations.len()];
        for &ImpliedPrecedence { from, to, latency } in &precedences {
            heads[to] = heads[to].max(heads[from] + latency);
        }
        // An operation that may be inactive holds nothing up.
        precedences.retain(|precedence| block.is_required(precedence.from) && block.is_required(precedence.to));
        let mut tails: IndexVec<BlockOperationId, u32> =
            block.operations.iter().map(|operation| tail_by_itself(operation, block, model)).collect();
        for &ImpliedPrecedence { from, to, latency } in precedences.iter().rev() {
            tails[from] = tails[from].max(tails[to] + latency);
        }

        let longest_path = required(block).map(|id| heads[id] + tails[id]).max().unwrap_or(0);
        let resources = resources_of_block(block, model);
        let mut presolved = Presolved { heads, tails, implied: precedences, resources, least_length: 0 };
        let energy_bounds = presolved.resources.iter().map(|resource| presolved.energy_bound(block, resource));
        presolved.least_length = energy_bounds.fold(longest_path, u32::max);
        presolved
    }

    /// The uses of a resource that have at least some head and some tail must all fit between the two. Returns the
    /// longest that this makes the block, over all heads and tails.
    fn energy_bound(&self, block: &LinearBlock, resource: &CumulativeResource) -> u32 {
        let mut uses = Vec::new();
        for id in required(block) {
            for offset in resource.offsets() {
                let amount = least(&block.operations[id], |instruction| resource.demand(instruction.form(), offset));
                if amount > 0 {
                    let tail = self.tails[id].saturating_sub(offset).max(1);
                    uses.push(ResourceUse { head: self.heads[id] + offset, tail, amount });
                }
            }
        }
        uses.sort_unstable_by_key(|used| Reverse(used.tail));
        let mut heads: Vec<u32> = uses.iter().map(|used| used.head).collect();
        heads.sort_unstable();
        heads.dedup();

        let mut bound = 0;
        for head in heads {
            let mut energy = 0;
            for used in uses.iter().filter(|used| used.head >= head) {
                energy += used.amount;
                let last_cycle = head + energy.div_ceil(resource.capacity) - 1;
                bound = bound.max(last_cycle + used.tail);
            }
        }
        bound
    }

    /// No solution costs less.
    pub fn lower_bound(&self, block: &LinearBlock, objective: Objective, model: MachineModel) -> u64 {
        let least_length = u64::from(self.least_length);
        if objective == Objective::Cycles {
            return block.weight * least_length;
        }
        let least_bytes = |id| least(&block.operations[id], |instruction| model.form(instruction.form()).bytes);
        let bytes: u64 = required(block).map(|id| u64::from(least_bytes(id))).sum();
        match model.description.fixed_bundle_bytes().map(u64::from) {
            None => bytes,
            // A cycle in which the hardware waits by itself takes no bundle.
            Some(width) if model.timing.has_interlocks => bytes.next_multiple_of(width),
            Some(width) => width * least_length,
        }
    }
}

fn required(block: &LinearBlock) -> impl Iterator<Item = BlockOperationId> {
    block.operations.indices().filter(|&id| block.is_required(id))
}

/// The least of a measure over an operation's instructions. A copy that has none takes nothing.
fn least<T: Into<u32>>(operation: &BlockOperation, measure: impl Fn(&InstructionOption) -> T) -> u32 {
    operation.instructions.iter().map(|instruction| measure(instruction).into()).min().unwrap_or(0)
}

/// What each operation must follow if it is active, in a topological order of the followers. That is the order of ranks
/// and not of numbers, since the pieces of mutations are added last. Copies have no rank, and come after all others.
fn precedences(block: &LinearBlock, model: MachineModel) -> Vec<ImpliedPrecedence> {
    let mut precedences = Vec::new();
    for (to, operation) in block.present() {
        // Only some instructions of a copy read its second use, the stack pointer.
        let uses = if operation.is_copy { &operation.uses[..1] } else { &operation.uses[..] };
        for (read, used) in uses.iter().enumerate() {
            let Some(original) = block.original(used.value) else { continue };
            let Some(from) = block.definer(original) else { continue };
            let latency =
                if operation.is_copy { 0 } else { least_gap(block, original, UseSite { reader: to, read }, model) };
            precedences.push(ImpliedPrecedence { from, to, latency });
        }
    }
    for order in block.access_orders.iter().filter(|order| block.is_required(order.from)) {
        let latency = if order.is_exclusive { 0 } else { order.latency.into() };
        precedences.push(ImpliedPrecedence { from: order.from, to: order.to, latency });
    }
    precedences.sort_by_key(|precedence| {
        let follower = &block.operations[precedence.to];
        (follower.is_copy, follower.rank, precedence.to)
    });
    precedences
}

/// An operation's units and delay slots lie within its block. Before a call or a return, so do its exposed writes.
fn tail_by_itself(operation: &BlockOperation, block: &LinearBlock, model: MachineModel) -> u32 {
    least(operation, |instruction| {
        let timing = model.timing_of(instruction.form());
        let held = if block.leaves_function { timing.exposed } else { timing.busy };
        held.max(timing.jump)
    })
}

/// A length in which all of a block's operations can issue one by one, so no best solution is longer.
pub(super) fn serial_length(block: &LinearBlock, model: MachineModel) -> u32 {
    let done = |instruction: &InstructionOption| u32::from(model.timing_of(instruction.form()).done);
    block.present().filter_map(|(_, operation)| operation.instructions.iter().map(done).max()).sum()
}
