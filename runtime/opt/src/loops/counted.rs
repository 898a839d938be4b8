//! Recognises loops whose number of iterations is known on entry.

use crate::builder::Builder;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Kind, Operand, Value};

/// A 32-bit primitive of two inputs.
type Binary = (Op, Operand, Operand);

/// Each value's block, and how it is computed.
pub(super) struct Definitions(IndexVec<Value, (Block, Option<Binary>)>);

impl Definitions {
    pub fn of(function: &Function) -> Definitions {
        let mut definitions = index_vec![(Function::ENTRY, None); function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            block.definitions().for_each(|value| definitions[value].0 = id);
            for inst in &block.insts {
                if let (Some(opcode), &[a, b], &[result]) = (inst.opcode(), &inst.args[..], &inst.results[..]) {
                    definitions[result].1 = (opcode.width == Width::W32).then_some((opcode.op, a, b));
                }
            }
        }
        Definitions(definitions)
    }

    pub fn binary(&self, operand: Operand) -> Option<Binary> {
        self.0.get(operand.value()?)?.1
    }

    /// A value made since the definitions were found counts as varying.
    pub fn varies(&self, operand: Operand, flow: &Flow, id: LoopId) -> bool {
        operand.value().is_some_and(|value| self.0.get(value).is_none_or(|&(block, _)| flow.loop_contains(id, block)))
    }
}

/// A loop whose latch tests a value that is `lead` past a counter, which moves by `step`, against `limit`.
pub(super) struct Counted {
    pub preheader: Block,
    pub latch: Block,
    pub back_edge: usize,
    pub start: Operand,
    pub lead: i32,
    pub step: i32,
    pub limit: Operand,
    /// The strict order in which the tested value must come before the limit, unless the test is for equality.
    pub order: Option<Op>,
    /// The loop also goes on when the tested value equals the limit.
    pub is_inclusive: bool,
    /// The number of iterations, if it is a constant.
    pub trips: Option<u64>,
}

impl Counted {
    pub fn recognise(function: &Function, flow: &Flow, definitions: &Definitions, id: LoopId) -> Option<Counted> {
        let (header, preheader) = (flow.loops[id].header, flow.preheader(function, id)?);
        let mut back_edges = flow.predecessors[header].iter().filter(|(from, _)| *from != preheader);
        let &(latch, back_edge) = back_edges.next().filter(|_| back_edges.next().is_none())?;
        let (data, back_edge) = (&function.blocks[latch], back_edge as usize);
        if data.terminator().kind != Kind::Branch || flow.loop_contains(id, data.edges[1 - back_edge].to) {
            return None;
        }
        let counter_and_lead = |operand: Operand| {
            let (base, lead) = match definitions.binary(operand) {
                Some((Op::Add, base, Operand::Const(lead))) => (base, lead as i32),
                _ => (operand, 0),
            };
            Some((function.blocks[header].params.iter().position(|&param| base == param.into())?, lead))
        };
        let (op, a, b) = definitions.binary(data.terminator().args[0])?;
        let (side, (counter, lead), limit) =
            counter_and_lead(a).map(|found| (0, found, b)).or_else(|| Some((1, counter_and_lead(b)?, a)))?;
        let (same, step) = counter_and_lead(data.edges[back_edge].args[counter])?;
        if same != counter || definitions.varies(limit, flow, id) || !step.unsigned_abs().is_power_of_two() {
            return None;
        }
        // Leaving on `a < b` is going on while `b <= a`.
        let counter_is_lesser = (side == 0) == (back_edge == 0);
        let order = match op {
            Op::Ne | Op::Eq if (op == Op::Ne) == (back_edge == 0) => None,
            Op::LtS | Op::LeS if counter_is_lesser == (step > 0) => Some(Op::LtS),
            Op::LtU | Op::LeU if counter_is_lesser == (step > 0) => Some(Op::LtU),
            _ => return None,
        };
        let is_inclusive = order.is_some() && matches!(op, Op::LeS | Op::LeU) == (back_edge == 0);
        let start = function.blocks[preheader].edges[0].args[counter];
        let trips = start.constant().zip(limit.constant()).filter(|_| order.is_none()).and_then(|(start, limit)| {
            let distance =
                (limit as i32).wrapping_sub(start as i32).wrapping_sub(lead).wrapping_mul(step.signum()) as u32;
            distance.is_multiple_of(step.unsigned_abs()).then(|| u64::from(distance / step.unsigned_abs()) + 1)
        });
        Some(Counted { preheader, latch, back_edge, start, lead, step, limit, order, is_inclusive, trips })
    }

    /// A number of iterations that the loop is sure to reach, modulo 2^32. It is exact if the step is 1 or -1
    /// and the bound is not inclusive.
    pub fn least_trips(&self, builder: &mut Builder) -> Operand {
        let first = builder.with_word(Op::Add, self.start, self.lead);
        let (low, high) = if self.step > 0 { (first, self.limit) } else { (self.limit, first) };
        let mut distance = builder.op(Op::Sub, high, low);
        if let Some(order) = self.order {
            let goes_on = builder.op(order, low, high);
            distance = builder.select(goes_on, distance, Operand::Const(0));
        }
        let passed = builder.with_word(Op::ShrU, distance, self.step.unsigned_abs().ilog2() as i32);
        builder.with_word(Op::Add, passed, 1)
    }
}
