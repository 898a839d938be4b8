//! Proves that a counted loop's number of iterations can be computed exactly in 32 bits.
//!
//! That can fail in two ways. The counter may step over its limit and wrap, so that the formula is wrong. Or the loop
//! may run 2^32 times, which reads as 0, and a hardware loop runs once for that. Any one of three arguments rules
//! both out.

use super::counted::CountedLoop;
use super::strides::LoopStrides;
use crate::definitions::ValueDefinitions;
use crate::tuning::loops::MAX_GUARDS;
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind, Operand};

/// A start or limit below the first of these, plus a step and a lead below the second, cannot overflow.
const SMALL_BOUND: u64 = 1 << 30;
const SMALL_STEP: i32 = 1 << 16;

pub(crate) struct CountProver<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
    pub definitions: &'a ValueDefinitions,
    pub known: &'a KnownBits,
}

impl CountProver<'_> {
    /// Whether [`CountedLoop::exact_trips`] is right.
    pub fn has_exact_count(&self, counted: &CountedLoop) -> bool {
        match counted.trips {
            Some(trips) => trips < 1 << 32,
            None => self.sweeps_memory(counted) || self.has_small_limit(counted) || self.starts_short_of_limit(counted),
        }
    }

    /// A loop of one block that never ended, or ran 2^32 times, would take a moving address out of any object.
    fn sweeps_memory(&self, counted: &CountedLoop) -> bool {
        let block = &self.function.blocks[counted.latch];
        let Some(strides) = LoopStrides::of(counted.latch, block) else { return false };
        // A call could end the program before the address leaves its object.
        if block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_))) {
            return false;
        }
        let always_accesses = |inst: &&Inst| inst.opcode().is_some() && inst.addressing().is_some();
        block
            .insts
            .iter()
            .filter(always_accesses)
            .any(|inst| strides.get(inst.args[0]).is_some_and(|stride| stride != 0))
    }

    /// The counter rises from a small number to a limit that is far from wrapping.
    fn has_small_limit(&self, counted: &CountedLoop) -> bool {
        let is_small = |operand: Operand| self.known.get(operand, Width::W32).possible < SMALL_BOUND;
        let has_small_steps = (1..SMALL_STEP).contains(&counted.step) && (0..SMALL_STEP).contains(&counted.lead);
        let tests_every_number = counted.start == Operand::Const(0) && counted.lead == 0 && counted.step == 1;
        let stops_at_limit = counted.order.is_some() || tests_every_number;
        has_small_steps && stops_at_limit && is_small(counted.start) && is_small(counted.limit)
    }

    /// The counter moves by one, and a branch before the loop has shown that it does not start at the limit.
    fn starts_short_of_limit(&self, counted: &CountedLoop) -> bool {
        if counted.step.unsigned_abs() != 1 || counted.is_inclusive || counted.lead != counted.step {
            return false;
        }
        let dominators = std::iter::successors(Some(counted.preheader), |&block| self.flow.dominator[block]);
        dominators.take(MAX_GUARDS).any(|block| self.is_entered_only_if_unequal(block, counted.start, counted.limit))
    }

    /// Whether the one branch that leads to `block` would go the other way if `start` equalled `limit`.
    fn is_entered_only_if_unequal(&self, block: Block, start: Operand, limit: Operand) -> bool {
        let [(from, edge)] = self.flow.predecessors[block][..] else { return false };
        let branch = self.function.blocks[from].terminator();
        if branch.kind != Kind::Branch {
            return false;
        }
        let Some((op, a, b)) = self.definitions.binary(branch.args[0]) else { return false };
        if !op.is_comparison() {
            return false;
        }
        // One stands for both. A constant is the better choice, as it can decide a comparison with another.
        let common = if limit.constant().is_some() { limit } else { start };
        let as_if_equal = |operand: Operand| if operand == start || operand == limit { common } else { operand };
        let would_hold = match (as_if_equal(a), as_if_equal(b)) {
            (Operand::Const(a), Operand::Const(b)) => mdl_core::eval::apply_to(op.w32(), [a, b, 0]) != 0,
            (a, b) if a == b && !op.takes_float() => matches!(op, Op::Eq | Op::LeS | Op::LeU),
            _ => return false,
        };
        let does_hold = edge == 0;
        would_hold != does_hold
    }
}
