//! What a block's required operations imply before any search: their earliest and latest cycles, and a lower bound.

use super::Objective;
use super::problem::{Block, Op, OpId, Presence};
use super::resources::{Resource, resources};
use crate::context::Context;
use index_vec::{IndexVec, index_vec};

pub(super) struct Presolved {
    /// The fewest cycles before each operation's, and from its cycle to the block's end.
    pub heads: IndexVec<OpId, u32>,
    pub tails: IndexVec<OpId, u32>,
    /// Implied precedences between required operations, with their latencies.
    pub implied: Vec<(OpId, OpId, u32)>,
    pub resources: Vec<Resource>,
    pub least_length: u32,
}

fn least<T: Into<u32>>(op: &Op, measure: impl Fn(&super::problem::Instruction) -> T) -> u32 {
    op.instructions.iter().map(|instruction| measure(instruction).into()).min().unwrap_or(0)
}

impl Presolved {
    pub fn of(block: &Block, context: Context) -> Presolved {
        let is_required = |op: OpId| block.ops[op].presence == Presence::Required;
        let mut edges = Vec::new();
        for (id, op) in block.present() {
            for (read, used) in op.uses.iter().enumerate().filter(|&(read, _)| !op.is_copy || read == 0) {
                let Some(original) = block.original(used.value) else { continue };
                let latency = if op.is_copy { 0 } else { block.least_gap(original, (id, read), context) };
                edges.extend(block.definer(original).map(|from| (from, id, latency)));
            }
        }
        let ordered = block.precedences.iter().filter(|order| is_required(order.from));
        edges.extend(
            ordered.map(|order| (order.from, order.to, if order.is_exclusive { 0 } else { order.latency.into() })),
        );
        edges.sort_by_key(|&(_, to, _)| (block.ops[to].is_copy, block.ops[to].rank, to));
        let own_tail = |op: &Op| {
            least(op, |instruction| {
                let timing = &context.model.timing.forms[instruction.form()];
                if block.leaves_function { timing.exposed } else { timing.busy }.max(timing.jump)
            })
        };
        let mut found = Presolved {
            heads: index_vec![0; block.ops.len()],
            tails: block.ops.iter().map(own_tail).collect(),
            implied: Vec::new(),
            resources: resources(block, context),
            least_length: 0,
        };
        for &(from, to, latency) in &edges {
            found.heads[to] = found.heads[to].max(found.heads[from] + latency);
        }
        found.implied = edges.into_iter().filter(|&(from, to, _)| is_required(from) && is_required(to)).collect();
        for &(from, to, latency) in found.implied.iter().rev() {
            found.tails[from] = found.tails[from].max(found.tails[to] + latency);
        }
        let required = || block.ops.indices().filter(|&op| is_required(op));
        let path = required().map(|op| found.heads[op] + found.tails[op]).max().unwrap_or(0);
        let energies = found.resources.iter().map(|resource| found.energy_bound(block, resource));
        found.least_length = energies.fold(path, u32::max);
        found
    }

    /// The operations with at least some head and some tail must all fit between the two.
    fn energy_bound(&self, block: &Block, resource: &Resource) -> u32 {
        let mut jobs: Vec<[u32; 3]> = Vec::new();
        for (id, op) in block.ops.iter_enumerated().filter(|(_, op)| op.presence == Presence::Required) {
            for offset in resource.offsets() {
                let amount = least(op, |instruction| resource.demand(instruction.form(), offset));
                let job = || [self.heads[id] + offset, self.tails[id].saturating_sub(offset).max(1), amount];
                jobs.extend((amount > 0).then(job));
            }
        }
        jobs.sort_unstable_by_key(|job| std::cmp::Reverse(job[1]));
        let mut heads: Vec<u32> = jobs.iter().map(|job| job[0]).collect();
        heads.sort_unstable();
        heads.dedup();
        let after = |head: u32| {
            let sums = jobs.iter().filter(|job| job[0] >= head).scan(0, |sum, &[_, tail, amount]| {
                *sum += amount;
                Some(head + sum.div_ceil(resource.capacity) - 1 + tail)
            });
            sums.max()
        };
        heads.into_iter().filter_map(after).max().unwrap_or(0)
    }

    pub fn lower_bound(&self, block: &Block, objective: Objective, context: Context) -> u64 {
        let required = block.ops.iter().filter(|op| op.presence == Presence::Required);
        let bytes = |op| least(op, |instruction| context.selector.machine.forms[instruction.form()].bytes);
        let bytes: u64 = required.map(|op| u64::from(bytes(op))).sum();
        match (objective, context.selector.machine.fixed_bundle_bytes().map(u64::from)) {
            (Objective::Cycles, _) => block.weight * u64::from(self.least_length),
            (Objective::Size, None) => bytes,
            (Objective::Size, Some(width)) if context.model.timing.has_interlocks => bytes.next_multiple_of(width),
            (Objective::Size, Some(width)) => width * u64::from(self.least_length),
        }
    }
}

/// A length in which all of a block's operations can issue one by one, so no best solution is longer.
pub(super) fn serial_length(block: &Block, context: Context) -> u32 {
    let longest = |op: &Op| op.instructions.iter().map(|found| context.model.timing.forms[found.form()].done).max();
    block.present().map(|(_, op)| u32::from(longest(op).unwrap_or(0))).sum()
}
