//! The entries of the `encoding` block, and how they must suit the machine's memories.

use crate::encoding::{Encoding, Layout, MAX_BYTES};
use crate::memory::{Content, Space};
use crate::read::labels::widest_bundle;
use crate::read::reader::{Checked, Reader};
use crate::{Description, UnitId};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, Entry, EntryKind, Name};

pub(super) struct EncodingBlock<'a> {
    /// Without its layouts.
    pub encoding: Encoding,
    /// The usual nop comes first, and has no unit.
    pub nops: Vec<(Option<UnitId>, &'a ast::Layout)>,
    pub code_unit: u32,
}

impl<'a> Reader<'a> {
    pub(super) fn encoding_block(
        &self,
        entries: &'a [Entry],
        span: Span,
        machine: &Description,
    ) -> Checked<EncodingBlock<'a>> {
        let entries = self.distinct_entries(entries);
        let mut encoding = Encoding {
            word_bits: 32,
            word_bytes: 4,
            byte_order: machine.layout.byte_order,
            slots: Vec::new(),
            order: Vec::new(),
            bundle_alignment: 1,
            boundary: None,
            longest_nop: 1,
            layouts: IndexVec::new(),
            nop: Layout::default(),
            slot_nops: Vec::new(),
        };
        let mut nops = Vec::new();
        for entry in &entries {
            match &entry.value {
                EntryKind::WordSize(bits) => {
                    encoding.word_bits = self.number(bits, "a word's size", 8..=8 * u16::from(MAX_BYTES))?;
                    encoding.word_bytes = encoding.word_bits.div_ceil(8) as u8;
                }
                EntryKind::Endian(order) => encoding.byte_order = self.byte_order(order)?,
                EntryKind::NopLayout(layout) => nops.push((None, layout)),
                EntryKind::Slots(units) => encoding.slots = self.slots(units, machine)?,
                EntryKind::Order(units) => encoding.order = self.check_distinct(units).and(self.unit_choice(units))?,
                EntryKind::Align(bytes) => encoding.bundle_alignment = self.number(bytes, "an alignment", 1..=128)?,
                EntryKind::Within(bytes) => {
                    encoding.boundary = Some(self.power_of_two(bytes, "a boundary", 2..=256)?)
                }
                EntryKind::Count(most) => encoding.longest_nop = self.number(most, "a nop's count", 1..=u8::MAX)?,
                _ => {}
            }
        }
        if nops.is_empty() {
            return Err(self.error_with_help(span, "an encoding needs a `nop`", "such as `nop 0:32;`"));
        }
        if encoding.empty_bundle_bytes() > u8::MAX.into() {
            return Err(self.error(span, format!("a bundle of fixed width has at most {} bytes", u8::MAX)));
        }
        let mut code_unit = 1;
        for entry in &entries {
            self.check_entry_suits(entry, &encoding)?;
            match &entry.value {
                EntryKind::Counting(what) => code_unit = self.code_unit(what, &encoding, machine)?,
                EntryKind::SlotNop { unit, layout } => {
                    for slot in self.unit(unit)? {
                        if !encoding.slots.contains(&slot) || nops.iter().any(|&(other, _)| other == Some(slot)) {
                            return Err(self.error(unit.span, "this must be one of the `slots`, and have no other nop"));
                        }
                        nops.push((Some(slot), layout));
                    }
                }
                _ => {}
            }
        }
        if !encoding.word_bits.is_multiple_of(8) && code_unit == 1 {
            let message =
                format!("a word of {} bits is not whole bytes, so the pc cannot count those", encoding.word_bits);
            return Err(self.error_with_help(span, message, "add `pc words;` or `pc bundles;`"));
        }
        Ok(EncodingBlock { encoding, nops, code_unit })
    }

    fn check_entry_suits(&self, entry: &Entry, encoding: &Encoding) -> Checked<()> {
        let word = u32::from(encoding.word_bytes);
        let alignment = u32::from(encoding.bundle_alignment);
        let problem = match entry.value {
            EntryKind::Order(_) | EntryKind::Align(_) | EntryKind::Within(_) if !encoding.slots.is_empty() => {
                "is for bundles of varying width, and these have `slots`"
            }
            EntryKind::Align(_) if alignment % word != 0 => "must be a whole number of words",
            EntryKind::Within(_)
                if encoding.boundary.is_some_and(|bytes| bytes % word != 0 || bytes % alignment != 0) =>
            {
                "must be a multiple of a word's bytes, and of `align`"
            }
            _ => return Ok(()),
        };
        Err(self.error(entry.span, format!("`{}` {problem}", self.text(entry.span))))
    }

    fn code_unit(&self, what: &Name, encoding: &Encoding, machine: &Description) -> Checked<u32> {
        let unit = match what.value.as_str() {
            "bytes" => return Ok(1),
            "words" => encoding.word_bytes.into(),
            "bundles" if !encoding.slots.is_empty() => encoding.empty_bundle_bytes(),
            "bundles" => return Err(self.error(what.span, "a pc can count bundles only if they have a fixed width")),
            _ => return Err(self.unknown("unit of the pc", what, ["bytes", "words", "bundles"])),
        };
        let memory = &machine.memory;
        if memory.is_hosted() || memory.regions.iter().any(|region| region.space == Space::Shared) {
            let message =
                format!("a pc that counts {} needs regions, each with `space code;` or `space data;`", what.value);
            return Err(self.error(what.span, message));
        }
        Ok(unit)
    }

    /// Reports what would keep a bundle from being placed, or a region of code from being written as lines.
    pub(super) fn check_code_fits_framing(&self, machine: &Description, block: Span) {
        let encoding = machine.encoding.as_ref().expect("the machine has been given its encoding");
        let memory = &machine.memory;
        if let Some(boundary) = encoding.boundary
            && widest_bundle(machine) > boundary
        {
            let message = format!("a bundle may have more than the {boundary} bytes that it must lie within");
            self.error_with_help(block, message, "let every word reserve one of a unit, as `issue slot;` does");
        }
        let step = (u32::from(encoding.word_bytes) / memory.code_unit).max(1);
        if let Some(reset) = memory.reset
            && let Some(region) = memory.region_at(Space::Code, reset)
            && !(reset - memory.regions[region].base).is_multiple_of(step)
        {
            self.error(block, format!("the reset address {reset:#x} lies within a word of this encoding"));
        }
        let home = memory.home(Content::Code);
        let odd_width = |bits: u16| {
            !bits.is_multiple_of(encoding.word_bits)
                && (!encoding.word_bits.is_multiple_of(8) || !bits.is_multiple_of(8))
        };
        let of_code = memory.regions.iter().filter(|region| region.space == Space::Code);
        if let Some(region) = of_code.chain([home]).find(|region| region.width.is_some_and(odd_width)) {
            self.error(
                block,
                format!("the width of `{}` must be a whole number of this encoding's words", region.name),
            );
        }
    }
}
