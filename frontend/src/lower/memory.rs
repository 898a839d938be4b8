//! Loads, stores and the stack.

use super::builder::{Builder, Parts};
use super::function::Lowering;
use crate::fault::Result;
use crate::llvm::syntax::{LocalId, Typed};
use crate::llvm::types::{Scalar, TypeId};
use mdl_core::{ByteOrder, Op, Width};
use mdl_ir::{Access, Kind, Operand, Slot, SlotData, Type};

/// A place in memory, as an offset from the address that `access` describes.
#[derive(Clone, Copy)]
struct Place {
    base: Operand,
    offset: u32,
    access: Access,
}

impl Place {
    /// The places of the `low` least significant bytes of a number that lies here, and of the rest of its `bytes`.
    fn split(self, bytes: u32, low: u32, order: ByteOrder) -> [Place; 2] {
        let offsets = [order.offset_of(bytes, low, 0), order.offset_of(bytes, bytes - low, low)];
        offsets.map(|within| Place { offset: self.offset + within, ..self })
    }

    fn resolve(self, code: &mut Builder) -> (Operand, Access) {
        let align = 1 << (self.access.align | self.offset).trailing_zeros();
        (code.offset(self.base, self.offset), Access { align, ..self.access })
    }
}

/// How many bytes of memory each part of a scalar has, and their offset. The scalar lies at `start`.
fn parts_in_memory(scalar: Scalar, start: u32, order: ByteOrder) -> impl Iterator<Item = (u32, u32)> {
    let whole = scalar.bits().div_ceil(8);
    (0..whole).step_by(8).map(move |below| {
        let bytes = (whole - below).min(8);
        (bytes, start + order.offset_of(whole, bytes, below))
    })
}

impl Builder {
    /// Zero-extends `bytes` bytes to `ty`.
    fn load_bytes(&mut self, place: Place, bytes: u32, ty: Type) -> Operand {
        let op = match (bytes, ty.width()) {
            (8, _) | (4, Width::W32) => Op::Load,
            (_, Width::W64) => {
                let places = place.split(bytes, bytes.min(4), self.byte_order);
                let low = self.load_bytes(places[0], bytes.min(4), Type::I32);
                if bytes <= 4 {
                    return self.op(Op::Zext.w64(), &[low]);
                }
                let high = self.load_bytes(places[1], bytes - 4, Type::I32);
                return self.op(Op::Pair.w64(), &[low, high]);
            }
            (1, _) => Op::Load8U,
            (2, _) => Op::Load16U,
            _ => {
                let low_bytes = self.low_bytes_of_three();
                let places = place.split(3, low_bytes, self.byte_order);
                let low = self.load_bytes(places[0], low_bytes, ty);
                let high = self.load_bytes(places[1], 3 - low_bytes, ty);
                let high = self.word(Op::Shl, &[high, Operand::Const((8 * low_bytes).into())]);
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
                let places = place.split(bytes, bytes.min(4), self.byte_order);
                self.store_bytes(places[0], bytes.min(4), Width::W32, low);
                if bytes > 4 {
                    let high = self.op(Op::High.w64(), &[value]);
                    self.store_bytes(places[1], bytes - 4, Width::W32, high);
                }
                return;
            }
            (1, _) => Op::Store8,
            (2, _) => Op::Store16,
            _ => {
                let low_bytes = self.low_bytes_of_three();
                let places = place.split(3, low_bytes, self.byte_order);
                self.store_bytes(places[0], low_bytes, width, value);
                let high = self.word(Op::ShrU, &[value, Operand::Const((8 * low_bytes).into())]);
                return self.store_bytes(places[1], 3 - low_bytes, width, high);
            }
        };
        let (address, access) = place.resolve(self);
        self.store(op.at(width), address, value, access);
    }

    /// Three bytes are moved as the first two in memory, which are the better aligned, and the last.
    fn low_bytes_of_three(&self) -> u32 {
        match self.byte_order {
            ByteOrder::Little => 2,
            ByteOrder::Big => 1,
        }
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
            let in_memory = parts_in_memory(scalar, offset, self.code.byte_order);
            let load = |(bytes, offset)| self.code.load_bytes(Place { base, offset, access }, bytes, scalar.parts().0);
            let limbs: Parts = in_memory.map(load).collect();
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
            for ((bytes, offset), &part) in parts_in_memory(scalar, offset, self.code.byte_order).zip(&mut parts) {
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
        let bytes = self.types().scalar(ty)?.bits().div_ceil(8);
        let (size, align) = (self.types()[ty].size.max(4), self.types()[ty].align.max(4));
        let (list_access, list) = (self.word_access(list), self.pointer(list)?);
        let mut address = self.code.load(Op::Load.w32(), list, Type::I32, list_access);
        if align > 4 {
            let raised = self.code.offset(address, align - 1);
            address = self.code.word(Op::And, &[raised, Operand::word(-(align as i32))]);
        }
        let next = self.code.offset(address, size);
        self.code.store(Op::Store.w32(), list, next, list_access);
        // A narrow argument is the low end of its words.
        let offset = self.code.byte_order.offset_of(size, bytes, 0);
        let place = Place { base: address, offset, access: Access { align, ..Access::default() } };
        let (address, access) = place.resolve(&mut self.code);
        self.load(ty, address, access)
    }
}
