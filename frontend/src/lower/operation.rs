//! The instructions that compute a value, which are also the constant expressions.

use super::builder::Parts;
use super::function::{Lowered, Lowering};
use super::integer::Int;
use crate::fault::{Result, malformed};
use crate::llvm::syntax::{Binary, Cast, LocalId, Notes, Operation, Typed};
use crate::llvm::types::{Shape, TypeId};
use mdl_core::Op;
use mdl_ir::{Operand, Type};
use smallvec::smallvec;
use std::ops::Range;

impl Lowering<'_, '_> {
    pub fn operation(&mut self, operation: &Operation, result: Option<LocalId>, notes: &Notes) -> Result<Lowered> {
        Ok(match operation {
            Operation::Binary(op, a, b) => self.binary(*op, a, b)?,
            Operation::Cast(cast, value, to) => (*to, self.cast(*cast, value, *to)?),
            Operation::Negate(value) => {
                let (number, width) = self.float(value)?;
                (value.ty, smallvec![self.code.op(Op::FNeg.at(width), &[number])])
            }
            // Poison is always some fixed, valid number here.
            Operation::Freeze(value) => (value.ty, self.parts(value)?),
            Operation::Select(operands) => {
                let [condition, yes, no] = &**operands;
                self.types().expect(yes.ty, no.ty)?;
                let condition = self.scalar_of(TypeId::BOOLEAN, condition)?;
                let choices = self.part_types(yes.ty)?.into_iter().zip(self.parts(yes)?).zip(self.parts(no)?);
                (yes.ty, choices.map(|((ty, yes), no)| self.code.choose(ty, condition, yes, no)).collect())
            }
            Operation::Extract { aggregate, path } => {
                let (ty, range) = self.parts_at(aggregate.ty, path)?;
                (ty, self.parts(aggregate)?[range].into())
            }
            Operation::Insert { aggregate, element, path } => {
                let (ty, range) = self.parts_at(aggregate.ty, path)?;
                self.types().expect(ty, element.ty)?;
                let mut parts = self.parts(aggregate)?;
                parts[range].copy_from_slice(&self.parts(element)?);
                (aggregate.ty, parts)
            }
            Operation::Address { element, base, indices } => {
                (TypeId::POINTER, smallvec![self.element_address(*element, base, indices)?])
            }
            Operation::Load { ty, pointer, flags } => {
                let access = self.access(pointer, *ty, *flags, notes, true)?;
                let address = self.pointer(pointer)?;
                (*ty, self.load(*ty, address, access)?)
            }
            Operation::Store { value, pointer, flags } => {
                let access = self.access(pointer, value.ty, *flags, notes, false)?;
                let (parts, address) = (self.parts(value)?, self.pointer(pointer)?);
                self.store(value.ty, &parts, address, access)?;
                (TypeId::VOID, Parts::new())
            }
            Operation::Alloca { ty, count, align } => {
                (TypeId::POINTER, smallvec![self.alloca(result, *ty, count.as_ref(), *align)?])
            }
            Operation::NextVariadic { list, ty } => (*ty, self.next_variadic(list, *ty)?),
            Operation::Call(call) => self.call(call)?,
        })
    }

    fn binary(&mut self, op: Binary, a: &Typed, b: &Typed) -> Result<Lowered> {
        self.types().expect(a.ty, b.ty)?;
        Ok(match op {
            Binary::Integer(op) => {
                let (x, y) = (self.integer(a)?, self.integer(b)?);
                (a.ty, self.code.arithmetic(op, &x, &y).limbs)
            }
            Binary::Compare { op, swapped } => {
                let (x, y) = (self.integer_or_pointer(a)?, self.integer_or_pointer(b)?);
                let (x, y) = if swapped { (y, x) } else { (x, y) };
                (TypeId::BOOLEAN, smallvec![self.code.compare(op, &x, &y)])
            }
            Binary::Float(op) => {
                let ((x, width), (y, _)) = (self.float(a)?, self.float(b)?);
                (a.ty, smallvec![self.code.op(op.at(width), &[x, y])])
            }
            Binary::FloatRemainder => {
                let ((x, width), (y, _)) = (self.float(a)?, self.float(b)?);
                let ty = Type::new(width, true);
                (a.ty, smallvec![self.call_math("fmod", width, &[(x, ty), (y, ty)], ty)])
            }
            Binary::CompareFloats(outcomes) => {
                let ((x, width), (y, _)) = (self.float(a)?, self.float(b)?);
                (TypeId::BOOLEAN, smallvec![self.code.compare_floats(outcomes, width, x, y)])
            }
        })
    }

    fn cast(&mut self, cast: Cast, value: &Typed, to: TypeId) -> Result<Parts> {
        use Shape::{Float, Integer, Pointer};
        let limbs = self.parts(value)?;
        let (types, code) = (&self.unit.reader.types, &mut self.code);
        Ok(match (cast, &types[value.ty].shape, &types[to].shape) {
            (Cast::Truncate, &Integer(bits), &Integer(to)) if to < bits => {
                code.resize(&Int { bits, limbs }, to, false).limbs
            }
            (Cast::ZeroExtend | Cast::SignExtend, &Integer(bits), &Integer(to)) if to > bits => {
                code.resize(&Int { bits, limbs }, to, cast == Cast::SignExtend).limbs
            }
            (Cast::PointerToInteger, Pointer, &Integer(to)) => code.widen_word(limbs[0], to).limbs,
            (Cast::IntegerToPointer, &Integer(bits), Pointer) => smallvec![code.low_word(&Int { bits, limbs })],
            (Cast::Bits, ..) if value.ty == to => limbs,
            (Cast::Bits, &Integer(bits), &Float(width)) if bits == width.bits() => {
                smallvec![code.reinterpret(limbs[0], width, true)]
            }
            (Cast::Bits, &Float(width), &Integer(bits)) if bits == width.bits() => {
                smallvec![code.reinterpret(limbs[0], width, false)]
            }
            (Cast::FloatToFloat, &Float(from), &Float(to)) => smallvec![code.convert_float(limbs[0], from, to)],
            (Cast::IntegerToFloat { signed }, &Integer(bits), &Float(width)) => {
                smallvec![self.integer_to_float(&Int { bits, limbs }, signed, width)]
            }
            (Cast::FloatToInteger { signed }, &Float(width), &Integer(bits)) => {
                self.float_to_integer(limbs[0], width, signed, bits).limbs
            }
            _ => {
                // This refuses an unsupported type by name.
                types.members(to)?;
                let (from, to) = (types.describe(value.ty), types.describe(to));
                return malformed(format!("this cast cannot turn {from} into {to}"));
            }
        })
    }

    /// The type of the element at `path`, and which of the aggregate's parts it has.
    fn parts_at(&self, aggregate: TypeId, path: &[u32]) -> Result<(TypeId, Range<usize>)> {
        let (mut ty, mut offset) = (aggregate, 0);
        for &index in path {
            let (element, within) = self.types().element(ty, index.into())?;
            (ty, offset) = (element, offset + within);
        }
        let members = self.types().members(aggregate)?;
        let start = members.iter().filter(|&&(at, _)| at < offset).map(|(_, scalar)| scalar.parts().1).sum();
        Ok((ty, start..start + self.part_types(ty)?.len()))
    }

    /// The constant part is added last, where an addressing mode can take it.
    fn element_address(&mut self, mut ty: TypeId, base: &Typed, indices: &[Typed]) -> Result<Operand> {
        let (mut address, mut constant) = (self.pointer(base)?, 0u32);
        for (position, index) in indices.iter().enumerate() {
            let index = self.word(index, true)?;
            match (&self.types()[ty].shape, index) {
                _ if position == 0 => {}
                (&Shape::Array { element, .. }, _) => ty = element,
                (_, Operand::Const(field)) => {
                    let (element, offset) = self.types().element(ty, field)?;
                    (ty, constant) = (element, constant.wrapping_add(offset));
                    continue;
                }
                _ => return self.types().mismatch("an array for a variable index", ty),
            }
            let size = Operand::Const(self.types().sized(ty)?.size.into());
            match self.code.word(Op::Mul, &[index, size]) {
                Operand::Const(bytes) => constant = constant.wrapping_add(bytes as u32),
                bytes => address = self.code.word(Op::Add, &[address, bytes]),
            }
        }
        Ok(self.code.offset(address, constant))
    }
}
