//! Takes vectors apart into their lanes. clang makes vectors of some plain structs, whatever its options say.

use super::builder::Parts;
use super::function::{Lowered, Lowering};
use super::integer::Int;
use crate::fault::{self, Result, malformed, refuse};
use crate::llvm::syntax::{Typed, Value};
use crate::llvm::types::{MAX_INTEGER_BITS, Scalar, Shape, TypeId};
use mdl_core::Op;
use mdl_ir::Operand;
use smallvec::smallvec;

impl Lowering<'_, '_> {
    /// The type of a vector's lanes, and the parts of each.
    fn lanes(&mut self, vector: &Typed) -> Result<(TypeId, Vec<Parts>)> {
        let Some((length, lane)) = self.types().lanes(vector.ty) else {
            return self.types().mismatch("a vector", vector.ty);
        };
        let parts = self.parts(vector)?;
        Ok((lane, parts.chunks(parts.len() / length as usize).map(Parts::from).collect()))
    }

    /// Does a scalar operation for each lane if its first operand is a vector, and else once. An operand that is no
    /// vector serves every lane.
    pub fn each_lane(
        &mut self,
        operands: &[&Typed],
        operation: impl Fn(&mut Self, &[&Typed]) -> Result<Lowered>,
    ) -> Result<Lowered> {
        let Some((length, _)) = operands.first().and_then(|first| self.types().lanes(first.ty)) else {
            return operation(self, operands);
        };
        let mut columns: Vec<Option<Vec<Typed>>> = Vec::new();
        for operand in operands {
            columns.push(match self.types().lanes(operand.ty) {
                Some((own, _)) if own != length => return malformed("the vectors differ in length"),
                Some(_) => {
                    let (ty, lanes) = self.lanes(operand)?;
                    Some(lanes.iter().map(|parts| Typed { ty, value: Value::Lane(parts[..].into()) }).collect())
                }
                None => None,
            });
        }
        let (mut element, mut parts) = (TypeId::VOID, Parts::new());
        for index in 0..length as usize {
            let args =
                columns.iter().zip(operands).map(|(lanes, &whole)| lanes.as_ref().map_or(whole, |own| &own[index]));
            let (ty, own) = operation(self, &args.collect::<Vec<_>>())?;
            element = ty;
            parts.extend(own);
        }
        Ok((self.vector_of(length, element)?, parts))
    }

    pub fn vector_of(&mut self, length: u32, element: TypeId) -> Result<TypeId> {
        self.types().scalar(element)?;
        self.unit.reader.types.intern(Shape::Vector { length, element })
    }

    pub fn extract_lane(&mut self, vector: &Typed, index: &Typed) -> Result<Lowered> {
        let ((ty, lanes), index) = (self.lanes(vector)?, self.word(index, false)?);
        let mut chosen = lanes[0].clone();
        for (lane, number) in lanes.iter().zip(0..).skip(1) {
            let is_it = self.code.word(Op::Eq, &[index, Operand::Const(number)]);
            chosen = self.choose_parts(ty, is_it, lane, &chosen)?;
        }
        Ok((ty, chosen))
    }

    pub fn insert_lane(&mut self, [vector, value, index]: &[Typed; 3]) -> Result<Lowered> {
        let ((ty, lanes), index) = (self.lanes(vector)?, self.word(index, false)?);
        self.types().expect(ty, value.ty)?;
        let (value, mut parts) = (self.parts(value)?, Parts::new());
        for (lane, number) in lanes.iter().zip(0..) {
            let is_it = self.code.word(Op::Eq, &[index, Operand::Const(number)]);
            parts.extend(self.choose_parts(ty, is_it, &value, lane)?);
        }
        Ok((vector.ty, parts))
    }

    pub fn shuffle(&mut self, [first, second, indices]: &[Typed; 3]) -> Result<Lowered> {
        self.types().expect(first.ty, second.ty)?;
        let (ty, mut lanes) = self.lanes(first)?;
        lanes.extend(self.lanes(second)?.1);
        let ((index_type, indices), mut parts) = (self.lanes(indices)?, Parts::new());
        self.types().expect(TypeId::WORD, index_type)?;
        for index in &indices {
            match index[0].constant().and_then(|index| lanes.get(index as usize)) {
                Some(lane) => parts.extend_from_slice(lane),
                None => return malformed("the indices of a shuffle must be numbers of lanes"),
            }
        }
        Ok((self.vector_of(indices.len() as u32, ty)?, parts))
    }

    /// `bitcast`, to which a scalar is a vector of one lane. The first lane has the bits that come first in memory: the
    /// lowest, or on a big-endian machine the highest.
    pub fn cast_bits(&mut self, value: &Typed, to: TypeId) -> Result<Parts> {
        let parts = self.parts(value)?;
        if value.ty == to {
            return Ok(parts);
        }
        let layout = |ty| {
            let (length, lane) = self.types().lanes(ty).unwrap_or((1, ty));
            self.types().scalar(lane).map(|scalar| (length * scalar.bits(), scalar))
        };
        let ((bits, old), (new_bits, new)) = (layout(value.ty)?, layout(to)?);
        if bits != new_bits {
            return self.bad_cast(value.ty, to);
        }
        // As few lanes as possible are joined at a time.
        let group_bits = (1..=new.bits()).map(|lanes| lanes * old.bits()).find(|bits| bits % new.bits() == 0);
        let Some(group_bits @ ..=MAX_INTEGER_BITS) = group_bits else { return refuse(fault::VECTOR) };
        let order = self.code.byte_order;
        let (code, lane_parts, mut result) = (&mut self.code, old.parts().1, Parts::new());
        for group in parts.chunks((group_bits / old.bits()) as usize * lane_parts) {
            let mut joined = Int::constant(group_bits, 0);
            for (lane, start) in group.chunks(lane_parts).zip((0..).step_by(old.bits() as usize)) {
                let limbs = match old {
                    Scalar::Float(width) => smallvec![code.reinterpret(lane[0], width, false)],
                    Scalar::Integer(_) => lane.into(),
                };
                let lane = Int { bits: old.bits(), limbs };
                if old.bits() == group_bits {
                    joined = lane;
                } else {
                    let widened = code.resize(&lane, group_bits, false);
                    let placed = code.shift_by(Op::Shl, &widened, order.offset_of(group_bits, old.bits(), start));
                    joined = code.arithmetic(Op::Or, &joined, &placed);
                }
            }
            for start in (0..group_bits).step_by(new.bits() as usize) {
                let lowered = code.shift_by(Op::ShrU, &joined, order.offset_of(group_bits, new.bits(), start));
                let lane = code.resize(&lowered, new.bits(), false);
                match new {
                    Scalar::Float(width) => result.push(code.reinterpret(lane.top(), width, true)),
                    Scalar::Integer(_) => result.extend(lane.limbs),
                }
            }
        }
        Ok(result)
    }
}
