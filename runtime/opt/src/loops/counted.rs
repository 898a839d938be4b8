//! Recognises counted loops: those whose number of iterations is known on entry.
//!
//! Such a loop has one latch, which leaves by comparing a counter with a limit that the loop does not change:
//!
//! ```text
//! preheader: jump header(start)
//! header(i): ...
//! latch:     branch (i + lead) < limit -> header(i + step), exit
//! ```
//!
//! The step's magnitude must be a power of two, so that a shift gives the trips. The loop may have other exits.

use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use mdl_core::Op;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Kind, Operand};

pub(crate) struct CountedLoop {
    pub preheader: Block,
    pub latch: Block,
    /// Which of the latch's two edges returns to the header.
    pub back_edge: usize,
    /// The position of the counter among the header's parameters.
    pub counter: usize,
    pub start: Operand,
    /// How far the tested value is past the counter.
    pub lead: i32,
    pub step: i32,
    pub limit: Operand,
    /// `LtS` or `LtU`: the order in which the tested value must come before the limit. `None` if the loop runs until
    /// the two are equal.
    pub order: Option<Op>,
    /// The loop also goes on when the tested value equals the limit.
    pub is_inclusive: bool,
    /// The number of iterations, if it is a constant.
    pub trips: Option<u64>,
}

/// A parameter of the header plus a constant.
struct OffsetParam {
    position: usize,
    offset: i32,
}

impl CountedLoop {
    pub fn recognise(
        function: &Function,
        flow: &Flow,
        definitions: &ValueDefinitions,
        id: LoopId,
    ) -> Option<CountedLoop> {
        let preheader = flow.preheader(function, id)?;
        let (latch, back_edge) = super::only_back_edge(flow, id)?;
        let data = &function.blocks[latch];
        if data.terminator().kind != Kind::Branch || flow.loop_contains(id, data.edges[1 - back_edge].to) {
            return None;
        }
        let params = &function.blocks[flow.loops[id].header].params;
        let as_offset_param = |operand: Operand| {
            let (base, offset) = match definitions.binary(operand) {
                Some((Op::Add, base, Operand::Const(offset))) => (base, offset as i32),
                _ => (operand, 0),
            };
            Some(OffsetParam { position: params.iter().position(|&param| base == param.into())?, offset })
        };

        let (comparison, left, right) = definitions.binary(data.terminator().args[0])?;
        let counter_is_left = as_offset_param(left).is_some();
        let [tested, limit] = if counter_is_left { [left, right] } else { [right, left] };
        let tested = as_offset_param(tested)?;
        let next = as_offset_param(data.edges[back_edge].args[tested.position])?;
        let step = next.offset;
        if next.position != tested.position
            || definitions.varies(limit, flow, id)
            || !step.unsigned_abs().is_power_of_two()
        {
            return None;
        }

        // Leaving on `a < b` is going on while `b <= a`.
        let goes_on_if_true = back_edge == 0;
        let counter_is_lesser = counter_is_left == goes_on_if_true;
        let moves_towards_limit = counter_is_lesser == (step > 0);
        let order = match comparison {
            Op::Ne if goes_on_if_true => None,
            Op::Eq if !goes_on_if_true => None,
            Op::LtS | Op::LeS if moves_towards_limit => Some(Op::LtS),
            Op::LtU | Op::LeU if moves_towards_limit => Some(Op::LtU),
            _ => return None,
        };
        let is_inclusive = order.is_some() && matches!(comparison, Op::LeS | Op::LeU) == goes_on_if_true;
        let start = function.blocks[preheader].edges[0].args[tested.position];
        let lead = tested.offset;
        let counter = tested.position;
        let mut counted = CountedLoop {
            preheader,
            latch,
            back_edge,
            counter,
            start,
            lead,
            step,
            limit,
            order,
            is_inclusive,
            trips: None,
        };
        if order.is_none() {
            counted.trips = counted.trips_until_equal();
        }
        Some(counted)
    }

    /// The trips of a loop between constants, if its counter meets the limit and does not step over it.
    fn trips_until_equal(&self) -> Option<u64> {
        let first = (self.start.constant()? as i32).wrapping_add(self.lead);
        let limit = self.limit.constant()? as i32;
        let distance = limit.wrapping_sub(first).wrapping_mul(self.step.signum()) as u32;
        let stride = self.step.unsigned_abs();
        distance.is_multiple_of(stride).then(|| u64::from(distance / stride) + 1)
    }

    pub fn exit_edge(&self) -> usize {
        1 - self.back_edge
    }

    /// The constant on which the latch's branch goes on, or leaves.
    pub fn constant_test(&self, goes_on: bool) -> Operand {
        let takes_first_edge = goes_on == (self.back_edge == 0);
        Operand::Const(takes_first_edge.into())
    }

    /// Computes a number of iterations that the loop is sure to reach, modulo 2^32. It is exact if the step is 1 or -1
    /// and the bound is not inclusive.
    pub fn least_trips(&self, builder: &mut IrBuilder) -> Operand {
        let first = builder.with_word(Op::Add, self.start, self.lead);
        let [low, high] = self.ascending(first);
        let mut distance = builder.op(Op::Sub, high, low);
        if let Some(order) = self.order {
            let goes_on = builder.op(order, low, high);
            distance = builder.select(goes_on, distance, Operand::Const(0));
        }
        self.trips_over(builder, distance)
    }

    /// Computes the number of iterations. It is right only where [`super::exact::CountProver`] says so.
    pub fn exact_trips(&self, builder: &mut IrBuilder) -> Operand {
        if let Some(trips) = self.trips {
            return Operand::Const(trips);
        }
        let Some(order) = self.order else {
            let [low, high] = self.ascending(self.start);
            let span = builder.op(Op::Sub, high, low);
            let distance = builder.with_word(Op::Sub, span, self.lead.wrapping_mul(self.step.signum()));
            return self.trips_over(builder, distance);
        };
        let stride = self.step.unsigned_abs();
        let first = builder.with_word(Op::Add, self.start, self.lead);
        let [low, high] = self.ascending(first);
        // The distance is rounded up to whole steps, and is 0 if the first test already fails.
        let distance = if self.is_inclusive {
            let span = builder.op(Op::Sub, high, low);
            let is_over = builder.op(order, high, low);
            let rounded = builder.with_word(Op::Add, span, stride as i32);
            builder.select(is_over, Operand::Const(0), rounded)
        } else {
            let end = builder.op(if order == Op::LtS { Op::MaxS } else { Op::MaxU }, high, low);
            let span = builder.op(Op::Sub, end, low);
            builder.with_word(Op::Add, span, stride.wrapping_sub(1) as i32)
        };
        self.trips_over(builder, distance)
    }

    /// A value of the counter and the limit, with the lower first.
    fn ascending(&self, counter: Operand) -> [Operand; 2] {
        if self.step > 0 { [counter, self.limit] } else { [self.limit, counter] }
    }

    /// One iteration for each whole step in `distance`, and the first, which runs before any test.
    fn trips_over(&self, builder: &mut IrBuilder, distance: Operand) -> Operand {
        let steps = builder.with_word(Op::ShrU, distance, self.step.unsigned_abs().ilog2() as i32);
        builder.with_word(Op::Add, steps, 1)
    }
}
