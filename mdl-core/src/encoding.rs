//! The bits of each form. `docs/reference/encodings.md` says how a description gives them.

use crate::{ByteOrder, ClassId, Description, FormId, HotSpotId, Range, Register, UnitId};
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

/// The longest operation.
pub const MAX_BYTES: u8 = 64;
/// A label's field may leave out at most this many low bits.
pub const MAX_ALIGNMENT_BITS: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoding {
    pub word_bits: u16,
    /// A word that is not whole bytes is filled up with zeros at the top.
    pub word_bytes: u8,
    /// Of the bytes of each word.
    pub byte_order: ByteOrder,
    /// The unit of each word of a bundle. Empty unless bundles have a fixed width.
    pub slots: Vec<UnitId>,
    /// In a bundle of varying width, the operations lie in the order of these units. It may be empty.
    pub order: Vec<UnitId>,
    /// Nops fill each bundle up to a multiple of this many bytes.
    pub bundle_alignment: u8,
    /// No bundle crosses a multiple of this many bytes. Nops in the bundle before see to that.
    pub boundary: Option<u32>,
    /// The most empty bundles for which one nop can stand.
    pub longest_nop: u8,
    /// A marker's is empty.
    pub layouts: IndexVec<FormId, Layout>,
    pub nop: Layout,
    /// The slots that have a nop of their own.
    pub slot_nops: Vec<(UnitId, Layout)>,
}

impl Encoding {
    pub fn empty_bundle_bytes(&self) -> u32 {
        (u32::from(self.word_bytes) * self.slots.len().max(1) as u32).next_multiple_of(self.bundle_alignment.into())
    }

    /// The nop for the word at this position of a bundle.
    pub fn nop_at(&self, position: usize) -> &Layout {
        let own = self.slot_nops.iter().find(|(unit, _)| self.slots.get(position) == Some(unit));
        own.map_or(&self.nop, |(_, layout)| layout)
    }
}

/// The bits of one operation, numbered from the lowest of its first byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bits([u64; MAX_BYTES as usize / 8]);

impl Bits {
    /// The first [`MAX_BYTES`], with zeros for any that are missing.
    pub fn from_bytes(bytes: &[u8]) -> Bits {
        let mut bits = Bits::default();
        (0..MAX_BYTES.into()).zip(bytes).for_each(|(at, &byte): (u16, _)| bits.insert(8 * at, 8, byte.into()));
        bits
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|limb| limb.to_le_bytes())
    }

    pub fn extract(&self, at: u16, count: u8) -> u64 {
        let limb = |ahead: usize| u128::from(self.0.get(usize::from(at / 64) + ahead).copied().unwrap_or(0));
        ((limb(1) << 64 | limb(0)) >> (at % 64)) as u64 & ones(count)
    }

    /// Sets those of the low `count` bits of `value` that are 1.
    pub fn insert(&mut self, at: u16, count: u8, value: u64) {
        let shifted = u128::from(value & ones(count)) << (at % 64);
        for (limb, part) in self.0[usize::from(at / 64)..].iter_mut().zip([shifted, shifted >> 64]) {
            *limb |= part as u64;
        }
    }
}

/// A mask of the low `count` bits.
pub const fn ones(count: u8) -> u64 {
    ((1_u128 << count) - 1) as u64
}

/// Some bits, with the values that they must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub known: Bits,
    pub values: Bits,
}

impl Pattern {
    pub fn insert(&mut self, at: u16, count: u8, value: u64) {
        self.known.insert(at, count, u64::MAX);
        self.values.insert(at, count, value);
    }

    pub fn insert_zeros(&mut self, at: u16, count: usize) {
        for offset in (0..count).step_by(64) {
            self.insert(at + offset as u16, (count - offset).min(64) as u8, 0);
        }
    }

    pub fn matches(&self, bits: &Bits) -> bool {
        (0..bits.0.len()).all(|limb| bits.0[limb] & self.known.0[limb] == self.values.0[limb])
    }

    /// Whether some bits match both.
    pub fn meets(&self, other: &Pattern) -> bool {
        let clash =
            |limb: usize| (self.values.0[limb] ^ other.values.0[limb]) & self.known.0[limb] & other.known.0[limb];
        (0..self.known.0.len()).all(|limb| clash(limb) == 0)
    }

    /// What both require, if they meet.
    pub fn both(mut self, other: &Pattern) -> Pattern {
        for limb in 0..self.known.0.len() {
            self.known.0[limb] |= other.known.0[limb];
            self.values.0[limb] |= other.values.0[limb];
        }
        self
    }

    /// What holds of all bits that match either.
    pub fn either(mut self, other: &Pattern) -> Pattern {
        for limb in 0..self.known.0.len() {
            self.known.0[limb] &= other.known.0[limb] & !(self.values.0[limb] ^ other.values.0[limb]);
            self.values.0[limb] &= self.known.0[limb];
        }
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub fixed: Pattern,
    /// All the other bits, in ascending order of `low`.
    pub slices: Vec<Slice>,
    /// It has no stop bit that could be clear, so it always ends its bundle.
    pub is_last: bool,
}

/// `count` bits of `source + addend`, from its bit `low`, which lie at the operation's bit `at`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    pub source: Source,
    pub addend: i64,
    pub low: u8,
    pub count: u8,
    pub at: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Operand(u8),
    /// 1 in the last operation of a bundle.
    Stop,
    /// 1 in the last operation of a bundle that has this marker.
    Marker(FormId),
    /// The number of empty bundles for which a nop stands.
    Count,
}

impl Slice {
    pub fn of(&self, value: i64) -> u64 {
        (value.wrapping_add(self.addend) >> self.low) as u64 & ones(self.count)
    }
}

impl Layout {
    pub fn slices_of(&self, source: Source) -> impl Iterator<Item = &Slice> {
        self.slices.iter().filter(move |slice| slice.source == source)
    }

    pub fn encode(&self, value_of: impl Fn(Source) -> i64) -> Bits {
        let mut bits = self.fixed.values;
        self.slices.iter().for_each(|slice| bits.insert(slice.at, slice.count, slice.of(value_of(slice.source))));
        bits
    }

    /// Whether `bits` hold this value of the source.
    pub fn holds(&self, source: Source, value: i64, bits: &Bits) -> bool {
        self.slices_of(source).all(|slice| bits.extract(slice.at, slice.count) == slice.of(value))
    }

    /// The value in `range` that `bits` hold for the source, if they hold one.
    pub fn number(&self, source: Source, range: Range, bits: &Bits) -> Option<i64> {
        let mut value = 0_u64;
        for slice in self.slices_of(source) {
            // The lower bits are known by now, and they decide the carry of the sum.
            let below = value.wrapping_add_signed(slice.addend) & ones(slice.low);
            let sum = bits.extract(slice.at, slice.count) << slice.low | below;
            value |= sum.wrapping_sub(slice.addend as u64) & ones(slice.count) << slice.low;
        }
        // The pieces give its low bits, and the range has only one number with those.
        let above_least = value.wrapping_sub(range.least() as u64) & ones(range.bits + range.shift);
        let value = range.least() + above_least as i64;
        (range.contains(value as u32) && self.holds(source, value, bits)).then_some(value)
    }
}

/// What a register operand may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Register(Register),
    Latch(HotSpotId, u8),
}

/// Each place that the operand, which is of `class`, may name, with its number.
pub fn places(machine: &Description, form: FormId, operand: u8, class: ClassId) -> impl Iterator<Item = (Place, i64)> {
    let class = &machine.classes[class];
    let file = machine.files[class.file].registers;
    let number = |register: Register| i64::from(machine.registers[register].number);
    let registers = class.registers.iter().map(move |own| (Place::Register(own), number(own)));
    let may_name = machine.forms[form].may_name_latch(operand);
    let latches = machine.latches().zip(file.len() as i64..);
    let named = latches.filter(move |((spot, _), _)| may_name && machine.hot_spots[*spot].consumers.contains(form));
    registers.chain(named.map(|((spot, instance), number)| (Place::Latch(spot, instance), number)))
}
