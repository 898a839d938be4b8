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
            Operation::Binary(op, a, b) => self.each_lane(&[a, b], |this, args| this.binary(*op, args[0], args[1]))?,
            Operation::Cast(Cast::Bits, value, to) => (*to, self.cast_bits(value, *to)?),
            Operation::Cast(cast, value, to) => {
                let lane = self.types().lanes(*to).map_or(*to, |(_, lane)| lane);
                let (ty, parts) =
                    self.each_lane(&[value], |this, args| Ok((lane, this.cast(*cast, args[0], lane)?)))?;
                self.types().expect(*to, ty)?;
                (ty, parts)
            }
            Operation::Negate(value) => self.each_lane(&[value], |this, args| {
                if this.is_quad(args[0].ty) {
                    return Ok((args[0].ty, this.negate_quad(args[0])?));
                }
                let (number, width) = this.float(args[0])?;
                Ok((args[0].ty, smallvec![this.code.op(Op::FNeg.at(width), &[number])]))
            })?,
            // Poison is always some fixed, valid number here.
            Operation::Freeze(value) => (value.ty, self.parts(value)?),
            Operation::Select(operands) => self.each_lane(&operands.each_ref(), |this, args| {
                let (condition, ty) = (this.scalar_of(TypeId::BOOLEAN, args[0])?, args[1].ty);
                this.types().expect(ty, args[2].ty)?;
                let (yes, no) = (this.parts(args[1])?, this.parts(args[2])?);
                Ok((ty, this.choose_parts(ty, condition, &yes, &no)?))
            })?,
            Operation::ExtractLane { vector, index } => self.extract_lane(vector, index)?,
            Operation::InsertLane(operands) => self.insert_lane(operands)?,
            Operation::Shuffle(operands) => self.shuffle(operands)?,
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
                (*ty, self.in_order(*flags, |this| this.load(*ty, address, access))?)
            }
            Operation::Store { value, pointer, flags } => {
                let access = self.access(pointer, value.ty, *flags, notes, false)?;
                let (parts, address) = (self.parts(value)?, self.pointer(pointer)?);
                self.in_order(*flags, |this| this.store(value.ty, &parts, address, access))?;
                (TypeId::VOID, Parts::new())
            }
            Operation::Update { update, pointer, value, flags } => {
                let access = self.access(pointer, value.ty, *flags, notes, false)?;
                (value.ty, self.in_order(*flags, |this| this.update(*update, pointer, value, access))?)
            }
            Operation::CompareExchange(operands, flags) => {
                let access = self.access(&operands[0], operands[1].ty, *flags, notes, false)?;
                self.in_order(*flags, |this| this.compare_exchange(operands, access))?
            }
            Operation::Fence => {
                self.code.barrier();
                (TypeId::VOID, Parts::new())
            }
            Operation::Alloca { ty, count, align } => {
                (TypeId::POINTER, smallvec![self.alloca(result, *ty, count.as_ref(), *align)?])
            }
            Operation::NextVariadic { list, ty } => (*ty, self.next_variadic(list, *ty)?),
            Operation::Call(call) => self.call(call)?,
        })
    }

    pub fn binary(&mut self, op: Binary, a: &Typed, b: &Typed) -> Result<Lowered> {
        self.types().expect(a.ty, b.ty)?;
        if self.is_quad(a.ty) {
            return self.quad_binary(op, a, b);
        }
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
        if self.is_quad(value.ty) || self.is_quad(to) {
            return self.quad_cast(cast, value, to);
        }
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
            (Cast::FloatToFloat, &Float(from), &Float(to)) => smallvec![code.convert_float(limbs[0], from, to)],
            (Cast::IntegerToFloat { signed }, &Integer(bits), &Float(width)) => {
                smallvec![self.integer_to_float(&Int { bits, limbs }, signed, width)]
            }
            (Cast::FloatToInteger { signed }, &Float(width), &Integer(bits)) => {
                self.float_to_integer(limbs[0], width, signed, bits).limbs
            }
            _ => return self.bad_cast(value.ty, to),
        })
    }

    pub fn bad_cast<T>(&self, from: TypeId, to: TypeId) -> Result<T> {
        // This refuses an unsupported type by name.
        self.types().members(to)?;
        let [from, to] = [from, to].map(|ty| self.types().describe(ty));
        malformed(format!("this cast cannot turn {from} into {to}"))
    }

    pub fn choose_parts(&mut self, ty: TypeId, condition: Operand, yes: &[Operand], no: &[Operand]) -> Result<Parts> {
        let choices = self.part_types(ty)?.into_iter().zip(yes).zip(no);
        Ok(choices.map(|((ty, &yes), &no)| self.code.choose(ty, condition, yes, no)).collect())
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
                (&Shape::Array { element, .. } | &Shape::Vector { element, .. }, _) => ty = element,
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
