//! From bundles to bytes.
//!
//! Each operation is one or more words, laid out as its form's `encode` says. On a machine with bundles of variable length
//! they follow in the bundle's order, and a stop bit marks the last. With a fixed width, `slots` decides where each lies,
//! and nops fill the rest. A marker, such as the end of a hardware loop, has no word: it is a bit of the last one.

use crate::slots::{Word, arrange, in_order, word_count};
use mdl_core::encoding::{Bits, Encoding, Place, Source, places};
use mdl_core::label::Whereabouts;
use mdl_core::memory::Region;
use mdl_core::{Description, FormId, OperandKind};
use mdl_ir::Error;
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation};
use std::ops::Range;

/// The address and the bytes of each stretch of the image's code that lies in `region`.
pub(crate) fn encode(
    machine: &Description,
    encoding: &Encoding,
    image: &Image,
    region: &Region,
) -> Result<Vec<(u32, Vec<u8>)>, Error> {
    let mut runs: Vec<(u32, Vec<u8>)> = Vec::new();
    let mut position = 0;
    let mut end = None;
    for group in image.code.chunk_by(|first, second| first.0 == second.0) {
        let (address, ref bundle) = group[0];
        let extent = address..image.end_of(position, machine);
        position += group.len();
        if !region.contains(address) {
            continue;
        }
        if end.replace(extent.end) != Some(address) {
            runs.push((address, Vec::new()));
        }
        let (_, bytes) = runs.last_mut().expect("the first bundle starts a run");
        BundleEncoder { machine, encoding, extent, all: bundle, count: group.len() }.encode(bytes).map_err(
            |cause| {
                let location = bundle.first().map(|operation| operation.location).filter(|location| location.line != 0);
                let place = location.and_then(|at| Some(format!("{}:{}", image.sources.get(at.source)?, at.line)));
                Error { place, cause: format!("the bundle at {address:#x} cannot be encoded: {cause}") }
            },
        )?;
    }
    Ok(runs)
}

struct BundleEncoder<'a> {
    machine: &'a Description,
    encoding: &'a Encoding,
    extent: Range<u32>,
    /// With the markers.
    all: &'a [Operation],
    /// How many empty bundles it stands for, if it is one.
    count: usize,
}

impl<'a> BundleEncoder<'a> {
    fn encode(&self, bytes: &mut Vec<u8>) -> Result<(), String> {
        let words = self.words()?;
        let word_bytes = usize::from(self.encoding.word_bytes);
        let last_start = words.iter().rposition(|word| word.is_none_or(|(_, rank)| rank == 0));
        for (position, word) in words.iter().enumerate() {
            let (bits, rank) = match *word {
                Some((operation, rank)) => {
                    let is_its_first =
                        |word: &Word| word.is_some_and(|word| std::ptr::eq(word.0, operation) && word.1 == 0);
                    let first = words.iter().position(is_its_first).expect("an operation has a first word");
                    (self.bits_of(operation, first, Some(first) == last_start)?, rank)
                }
                None => (self.nop(position, Some(position) == last_start), 0),
            };
            let start = bytes.len();
            bytes.extend(bits.bytes().skip(rank * word_bytes).take(word_bytes));
            self.encoding.byte_order.arrange(&mut bytes[start..]);
        }
        Ok(())
    }

    fn words(&self) -> Result<Vec<Word<'a>>, String> {
        const DISORDERED: &str = "its operations do not fit the slots in an order that keeps their meaning";
        let BundleEncoder { machine, encoding, .. } = *self;
        let operations: Vec<_> =
            self.all.iter().filter(|operation| machine.forms[operation.form].marker.is_none()).collect();
        if !encoding.slots.is_empty() {
            let bytes_of =
                |operation: &Operation| self.bits_of(operation, 0, false).unwrap_or_default().bytes().collect();
            return Ok(arrange(machine, encoding, &operations, bytes_of).ok_or(DISORDERED)?);
        }
        if operations.len() > 1 && encoding.nop.slices_of(Source::Stop).next().is_none() {
            return Err("it has several operations".to_owned());
        }
        let mut words = Vec::new();
        for operation in in_order(machine, encoding, &operations).ok_or(DISORDERED)? {
            words.extend((0..word_count(&machine.forms[operation.form], encoding)).map(|rank| Some((operation, rank))));
        }
        let size =
            self.extent.end.wrapping_sub(self.extent.start) * machine.memory.code_unit / u32::from(encoding.word_bytes);
        let must_end = |word: &Word| word.is_some_and(|(operation, _)| encoding.layouts[operation.form].is_last);
        let padded_at = words.iter().position(must_end).unwrap_or(words.len());
        words.splice(padded_at..padded_at, std::iter::repeat_n(None, size as usize - words.len()));
        Ok(words)
    }

    fn is_marked(&self, marker: FormId) -> bool {
        self.all.iter().any(|other| other.form == marker)
    }

    fn nop(&self, position: usize, is_last: bool) -> Bits {
        self.encoding.nop_at(position).encode(|source| match source {
            Source::Count if position == 0 => self.count as i64,
            Source::Count => 1,
            Source::Stop => is_last.into(),
            Source::Marker(marker) => (is_last && self.is_marked(marker)).into(),
            Source::Operand(_) => unreachable!("a nop has no operands"),
        })
    }

    /// `position` is that of its first word in the bundle.
    fn bits_of(&self, operation: &Operation, position: usize, is_last: bool) -> Result<Bits, String> {
        let offset = position as u32 * u32::from(self.encoding.word_bytes) / self.machine.memory.code_unit;
        let at = Whereabouts { bundle: self.extent.start, operation: self.extent.start + offset, end: self.extent.end };
        let mut numbers = Vec::new();
        for (operand, &field) in (0..).zip(&operation.fields) {
            numbers.push(self.number(operation.form, operand, field, at)?);
        }
        let bits = self.encoding.layouts[operation.form].encode(|source| match source {
            Source::Operand(operand) => numbers[usize::from(operand)],
            Source::Stop => is_last.into(),
            Source::Marker(marker) => (is_last && self.is_marked(marker)).into(),
            Source::Count => unreachable!("only a nop has a count"),
        });
        match self.lost_operand(operation, &numbers, &bits) {
            Some(lost) => Err(format!(
                "the field for `{lost}` of `{}` cannot hold its value",
                self.machine.forms[operation.form].name
            )),
            None => Ok(bits),
        }
    }

    /// An immediate or label that would not decode as it is, such as a target between two bundles.
    fn lost_operand(&self, operation: &Operation, numbers: &[i64], bits: &Bits) -> Option<&str> {
        let layout = &self.encoding.layouts[operation.form];
        (0..).zip(&self.machine.forms[operation.form].operands).find_map(|(at, operand)| {
            let decoded = layout.number(Source::Operand(at), operand.field_range()?, bits);
            (decoded != Some(numbers[usize::from(at)])).then_some(&*operand.name)
        })
    }

    /// The number that stands for an operand in its field.
    fn number(&self, id: FormId, at: u8, field: Field, whereabouts: Whereabouts) -> Result<i64, String> {
        let form = &self.machine.forms[id];
        let operand = &form.operands[usize::from(at)];
        let find = |class, wanted| {
            places(self.machine, id, at, class).find(|&(place, _)| place == wanted).map(|(_, number)| number)
        };
        let number = match (operand.kind, field) {
            (OperandKind::Register(class), Field::Register(register)) => find(class, Place::Register(register)),
            (OperandKind::Register(class), Field::HotSpot(spot, instance)) => find(class, Place::Latch(spot, instance)),
            (OperandKind::Immediate(range), Field::Word(word)) => range.number(word),
            (OperandKind::Label(_), Field::Word(word)) => operand.label.map(|label| {
                let distance = word.wrapping_sub(label.base(whereabouts));
                label.range.number(distance).unwrap_or((distance as i32).into())
            }),
            _ => None,
        };
        number.ok_or_else(|| format!("`{}` of `{}` does not fit its type", operand.name, form.name))
    }
}
