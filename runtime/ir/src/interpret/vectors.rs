//! Values that are wider than 64 bits. The lowest piece of one lies where any value does, and the others in a map.

use super::Interpreter;
use super::memory::Step;
use crate::{Inst, Operand, Value};
use mdl_core::pieces::MAX_PIECES;
use mdl_core::{Op, Opcode};
use smallvec::SmallVec;

/// The lowest comes first.
pub(super) type Pieces = SmallVec<[u64; MAX_PIECES]>;

impl Interpreter<'_> {
    pub(super) fn pieces(&self, operand: &Operand) -> Step<Pieces> {
        let vector = operand.value().filter(|&value| self.current.routine.function.values[value].width().is_vector());
        match vector {
            Some(value) => Ok(self.vectors[&(self.current.first_value + value.index())].clone()),
            None => Ok(smallvec::smallvec![self.read(operand)?]),
        }
    }

    pub(super) fn set_pieces(&mut self, value: Value, pieces: Pieces) {
        self.set(value, pieces[0]);
        if pieces.len() > 1 {
            self.vectors.insert(self.current.first_value + value.index(), pieces);
        }
    }

    #[cold]
    pub(super) fn vector_primitive(&mut self, opcode: Opcode, args: &[Operand], inst: &Inst) -> Step<()> {
        let inputs: Vec<Pieces> = args.iter().map(|arg| self.pieces(arg)).collect::<Step<_>>()?;
        let count = opcode.width.pieces();
        let order = self.memory.order;
        let address_of = |piece: usize| {
            (inputs[0][0] as u32).wrapping_add(order.offset_of(opcode.width.bytes(), 8, 8 * piece as u32))
        };
        if let Some(access) = inst.access.as_deref() {
            self.memory.read(inputs[0][0] as u32, opcode.width.bytes(), access.align)?;
        }
        let result = match opcode.op {
            Op::Store => return (0..count).try_for_each(|piece| self.store(address_of(piece), 8, 1, inputs[1][piece])),
            Op::Load => (0..count).map(|piece| self.load(address_of(piece), 8, 1)).collect::<Step<_>>()?,
            Op::Low => inputs[0][..count / 2].into(),
            Op::High => inputs[0][count / 2..].into(),
            Op::Select => inputs[if inputs[0][0] != 0 { 1 } else { 2 }].clone(),
            _ => inputs.iter().flatten().copied().collect(),
        };
        self.set_pieces(inst.results[0], result);
        Ok(())
    }
}
