//! Loads, stores and the stack.

use super::builder::{Builder, Parts};
use super::function::Lowering;
use crate::fault::Result;
use crate::llvm::syntax::{LocalId, Typed};
use crate::llvm::types::{Scalar, TypeId};
use mdl_core::{Op, Width};
use mdl_ir::{Access, Kind, Operand, Slot, SlotData, Type};

/// A place in memory, as an offset from the address that `access` describes.
#[derive(Clone, Copy)]
struct Place {
    base: Operand,
    offset: u32,
    access: Access,
}

impl Place {
    fn after(self, bytes: u32) -> Place {
        Place { offset: self.offset + bytes, ..self }
    }

    fn resolve(self, code: &mut Builder) -> (Operand, Access) {
        let align = 1 << (self.access.align | self.offset).trailing_zeros();
        (code.offset(self.base, self.offset), Access { align, ..self.access })
    }
}

/// How many bytes of memory each part of a scalar has.
fn part_bytes(scalar: Scalar) -> impl Iterator<Item = u32> {
    let bytes = scalar.bits().div_ceil(8);
    (0..bytes).step_by(8).map(move |start| (bytes - start).min(8))
}

impl Builder {
    /// Zero-extends `bytes` bytes to `ty`.
    fn load_bytes(&mut self, place: Place, bytes: u32, ty: Type) -> Operand {
        let op = match (bytes, ty.width()) {
            (8, _) | (4, Width::W32) => Op::Load,
            (_, Width::W64) => {
                let low = self.load_bytes(place, bytes.min(4), Type::I32);
                if bytes <= 4 {
                    return self.op(Op::Zext.w64(), &[low]);
                }
                let high = self.load_bytes(place.after(4), bytes - 4, Type::I32);
                return self.op(Op::Pair.w64(), &[low, high]);
            }
            (1, _) => Op::Load8U,
            (2, _) => Op::Load16U,
            _ => {
                let (low, high) = (self.load_bytes(place, 2, ty), self.load_bytes(place.after(2), 1, ty));
                let high = self.word(Op::Shl, &[high, Operand::Const(16)]);
                return self.word(Op::Or, &[low, high]);
            }
        };
        let (address, access) = place.resolve(self);
        self.load(op.at(ty.width()), address, ty, access)
    }

    fn store_bytes(&mut self, place: Place, bytes: u32, width: Width, value: Operand) {
        let op = match (bytes, width) {
            (8, _) | (4, Width::W32) => Op::Store,
            (_, Width::W64) => {
                let low = self.op(Op::Low.w64(), &[value]);
                self.store_bytes(place, bytes.min(4), Width::W32, low);
                if bytes > 4 {
                    let high = self.op(Op::High.w64(), &[value]);
                    self.store_bytes(place.after(4), bytes - 4, Width::W32, high);
                }
                return;
            }
            (1, _) => Op::Store8,
            (2, _) => Op::Store16,
            _ => {
                self.store_bytes(place, 2, width, value);
                let high = self.word(Op::ShrU, &[value, Operand::Const(16)]);
                return self.store_bytes(place.after(2), 1, width, high);
            }
        };
        let (address, access) = place.resolve(self);
        self.store(op.at(width), address, value, access);
    }

    /// A new fixed-size local, and its address.
    pub fn add_slot(&mut self, bytes: u32, align: u32) -> (Slot, Operand) {
        let slot = self.function.slots.push(SlotData { bytes, align });
        (slot, self.define(Kind::SlotAddress(slot), &[], Type::I32))
    }
}

impl Lowering<'_, '_> {
    pub fn load(&mut self, ty: TypeId, base: Operand, access: Access) -> Result<Parts> {
        let mut parts = Parts::new();
        for (offset, scalar) in self.types().members(ty)? {
            let load = |(bytes, offset)| self.code.load_bytes(Place { base, offset, access }, bytes, scalar.parts().0);
            let limbs: Parts = part_bytes(scalar).zip((offset..).step_by(8)).map(load).collect();
            parts.extend(match scalar {
                Scalar::Integer(bits) if bits % 8 != 0 => self.code.masked(bits, limbs).limbs,
                _ => limbs,
            });
        }
        Ok(parts)
    }

    pub fn store(&mut self, ty: TypeId, parts: &[Operand], base: Operand, access: Access) -> Result<()> {
        let mut parts = parts.iter();
        for (offset, scalar) in self.types().members(ty)? {
            for ((bytes, offset), &part) in part_bytes(scalar).zip((offset..).step_by(8)).zip(&mut parts) {
                self.code.store_bytes(Place { base, offset, access }, bytes, scalar.parts().0.width(), part);
            }
        }
        Ok(())
    }

    pub fn alloca(
        &mut self,
        result: Option<LocalId>,
        ty: TypeId,
        count: Option<&Typed>,
        align: Option<u32>,
    ) -> Result<Operand> {
        if let Some(slot) = result.and_then(|local| self.aliasing.slot_of(local)) {
            return Ok(self.code.define(Kind::SlotAddress(slot), &[], Type::I32));
        }
        let ty = self.types().sized(ty)?;
        let (size, align) = (Operand::Const(ty.size.into()), align.unwrap_or(ty.align));
        let count = count.map_or(Ok(Operand::Const(1)), |count| self.word(count, false))?;
        let bytes = self.code.word(Op::Mul, &[count, size]);
        Ok(self.code.define(Kind::Alloca(align), &[bytes], Type::I32))
    }

    /// The `va_arg` instruction. A `va_list` is the address of the next argument.
    pub fn next_variadic(&mut self, list: &Typed, ty: TypeId) -> Result<Parts> {
        self.types().scalar(ty)?;
        let (size, align) = (self.types()[ty].size.max(4), self.types()[ty].align.max(4));
        let (list_access, list) = (self.word_access(list), self.pointer(list)?);
        let mut address = self.code.load(Op::Load.w32(), list, Type::I32, list_access);
        if align > 4 {
            let raised = self.code.offset(address, align - 1);
            address = self.code.word(Op::And, &[raised, Operand::word(-(align as i32))]);
        }
        let next = self.code.offset(address, size);
        self.code.store(Op::Store.w32(), list, next, list_access);
        self.load(ty, address, Access { align, ..Access::default() })
    }
}
