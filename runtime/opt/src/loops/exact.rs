//! When a counted loop's number of iterations can be computed exactly, in 32 bits and without reading as 0.

use super::counted::{Counted, Definitions};
use crate::addresses::{stride_of, strides};
use crate::builder::Builder;
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Function, Kind, Operand};

/// How many dominators are searched for the test that shows a loop to be entered short of its limit.
const MAX_GUARDS: usize = 12;

pub(super) struct Facts<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
    pub definitions: &'a Definitions,
    pub known: &'a KnownBits,
}

impl Facts<'_> {
    /// Whether [`Counted::exact_trips`] is right. A counter could otherwise go all the way round, or step over its limit.
    pub fn has_exact_count(&self, counted: &Counted) -> bool {
        if let Some(trips) = counted.trips {
            return trips < 1 << 32;
        }
        let is_unit = counted.step.unsigned_abs() == 1 && !counted.is_inclusive;
        self.sweeps_memory(counted) || self.has_small_limit(counted) || is_unit && self.starts_short_of_limit(counted)
    }

    /// A loop of one block that never ended, or ran 2^32 times, would take a moving address out of any object.
    fn sweeps_memory(&self, counted: &Counted) -> bool {
        let block = &self.function.blocks[counted.latch];
        strides(counted.latch, block).is_some_and(|strides| {
            let mut accesses = block.insts.iter().filter(|inst| inst.opcode().is_some() && inst.addressing().is_some());
            let is_own = block.insts.iter().all(|inst| !matches!(inst.kind, Kind::Call(_)));
            is_own && accesses.any(|inst| stride_of(&strides, inst.args[0]).is_some_and(|stride| stride != 0))
        })
    }

    /// The counter rises from a small number to a limit that is far from wrapping.
    fn has_small_limit(&self, counted: &Counted) -> bool {
        let is_small = |operand: Operand| self.known.get(operand, Width::W32).possible < 1 << 30;
        let is_gentle = (1..1 << 16).contains(&counted.step) && (0..1 << 16).contains(&counted.lead);
        let is_met =
            counted.order.is_some() || (counted.start, counted.lead, counted.step) == (Operand::Const(0), 0, 1);
        is_gentle && is_met && is_small(counted.start) && is_small(counted.limit)
    }

    fn starts_short_of_limit(&self, counted: &Counted) -> bool {
        let (start, limit) = (counted.start, counted.limit);
        let dominators = std::iter::successors(Some(counted.preheader), |&block| self.flow.dominator[block]);
        counted.lead == counted.step
            && dominators.take(MAX_GUARDS).any(|block| {
                let [(from, edge)] = self.flow.predecessors[block][..] else { return false };
                let branch = self.function.blocks[from].terminator();
                let Some((op, a, b)) = branch.args.first().and_then(|&test| self.definitions.binary(test)) else {
                    return false;
                };
                // What the edge shows must fail if the two are equal, and so also with a constant one put for the other.
                let as_if_equal = |operand: Operand| match operand {
                    _ if operand != start && operand != limit => operand,
                    _ if limit.constant().is_some() => limit,
                    _ => start,
                };
                let outcome = match (as_if_equal(a), as_if_equal(b)) {
                    (Operand::Const(a), Operand::Const(b)) => mdl_core::eval::apply_to(op.w32(), [a, b, 0]) != 0,
                    (a, b) if a == b && !op.takes_float() => matches!(op, Op::Eq | Op::LeS | Op::LeU),
                    _ => return false,
                };
                branch.kind == Kind::Branch && op.is_comparison() && outcome != (edge == 0)
            })
    }
}

impl Counted {
    pub fn exact_trips(&self, builder: &mut Builder) -> Operand {
        let (size, rises) = (self.step.unsigned_abs(), self.step > 0);
        if let Some(trips) = self.trips {
            return Operand::Const(trips);
        }
        let Some(order) = self.order else {
            let (low, high) = if rises { (self.start, self.limit) } else { (self.limit, self.start) };
            let span = builder.op(Op::Sub, high, low);
            let lead = self.lead.wrapping_mul(self.step.signum());
            let distance = builder.with_word(Op::Sub, span, lead);
            let passed = builder.with_word(Op::ShrU, distance, size.ilog2() as i32);
            return builder.with_word(Op::Add, passed, 1);
        };
        let first = builder.with_word(Op::Add, self.start, self.lead);
        let (low, high) = if rises { (first, self.limit) } else { (self.limit, first) };
        let distance = if self.is_inclusive {
            let (span, is_over) = (builder.op(Op::Sub, high, low), builder.op(order, high, low));
            let rounded = builder.with_word(Op::Add, span, size as i32);
            builder.select(is_over, Operand::Const(0), rounded)
        } else {
            let end = builder.op(if order == Op::LtS { Op::MaxS } else { Op::MaxU }, high, low);
            let span = builder.op(Op::Sub, end, low);
            builder.with_word(Op::Add, span, size.wrapping_sub(1) as i32)
        };
        let passed = builder.with_word(Op::ShrU, distance, size.ilog2() as i32);
        builder.with_word(Op::Add, passed, 1)
    }
}
