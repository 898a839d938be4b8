//! From bundles to bytes.
//!
//! Each operation is one or more words, laid out as its form's `encode` says. On a machine with bundles of variable length
//! they follow in the bundle's order, and a stop bit marks the last. With a fixed width, `slots` decides where each lies,
//! and nops fill the rest. A marker, such as the end of a hardware loop, has no word: it is a bit of the last one.

use crate::slots::arrange;
use mdl_core::encoding::{Encoding, Place, Source, places};
use mdl_core::{Description, FormId, OperandKind};
use mdl_ir::Error;
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation, bundle_bytes};

/// The image's code, from its first address.
pub(crate) fn encode(machine: &Description, encoding: &Encoding, image: &Image) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for &(address, ref bundle) in &image.code {
        BundleEncoder { machine, encoding, address, all: bundle }.encode(&mut bytes).map_err(|cause| {
            let location = bundle.first().map(|operation| operation.location).filter(|location| location.line != 0);
            let place = location.and_then(|at| Some(format!("{}:{}", image.sources.get(at.source)?, at.line)));
            Error { place, cause: format!("the bundle at {address:#x} cannot be encoded: {cause}") }
        })?;
    }
    Ok(bytes)
}

struct BundleEncoder<'a> {
    machine: &'a Description,
    encoding: &'a Encoding,
    address: u32,
    /// With the markers.
    all: &'a [Operation],
}

impl BundleEncoder<'_> {
    fn encode(&self, bytes: &mut Vec<u8>) -> Result<(), String> {
        let machine = self.machine;
        let encoding = self.encoding;
        let operations: Vec<_> =
            self.all.iter().filter(|operation| machine.forms[operation.form].marker.is_none()).collect();
        let words = if encoding.slots.is_empty() {
            let used: u32 = operations.iter().map(|operation| u32::from(machine.forms[operation.form].bytes)).sum();
            let nops = (bundle_bytes(self.all, machine) - used) / u32::from(encoding.word_bytes);
            operations.into_iter().map(Some).chain((0..nops).map(|_| None)).collect()
        } else {
            arrange(machine, encoding, &operations, |operation| {
                self.bytes_of(Some(operation), false).unwrap_or_default()
            })
            .ok_or("its operations do not fit the slots in an order that keeps their meaning")?
        };
        if words.len() > 1 && encoding.slots.is_empty() && encoding.nop.slices_of(Source::Stop).next().is_none() {
            return Err("it has several operations".to_owned());
        }
        for (at, &word) in words.iter().enumerate() {
            bytes.extend(self.bytes_of(word, at + 1 == words.len())?);
        }
        Ok(())
    }

    /// `None` stands for a nop.
    fn bytes_of(&self, operation: Option<&Operation>, is_last: bool) -> Result<Vec<u8>, String> {
        let (layout, size) = match operation {
            Some(operation) => (&self.encoding.layouts[operation.form], self.machine.forms[operation.form].bytes),
            None => (&self.encoding.nop, self.encoding.word_bytes),
        };
        let mut numbers = Vec::new();
        if let Some(operation) = operation {
            for (at, &field) in (0..).zip(&operation.fields) {
                numbers.push(self.number(operation.form, at, field)?);
            }
        }
        let bits = layout.encode(|source| match source {
            Source::Operand(at) => numbers[usize::from(at)],
            Source::Stop => is_last.into(),
            Source::Marker(marker) => (is_last && self.all.iter().any(|other| other.form == marker)).into(),
        });
        if let Some(operation) = operation
            && let Some(lost) = self.lost_operand(operation, &numbers, &bits)
        {
            return Err(format!(
                "the field for `{lost}` of `{}` cannot hold its value",
                self.machine.forms[operation.form].name
            ));
        }
        Ok(bits.bytes().take(size.into()).collect())
    }

    /// An immediate or label that would not decode as it is, such as a target between two bundles.
    fn lost_operand(&self, operation: &Operation, numbers: &[i64], bits: &mdl_core::encoding::Bits) -> Option<&str> {
        let layout = &self.encoding.layouts[operation.form];
        (0..).zip(&self.machine.forms[operation.form].operands).find_map(|(at, operand)| match operand.kind {
            OperandKind::Immediate(range) | OperandKind::Label(range) => {
                (layout.number(Source::Operand(at), range, bits) != Some(numbers[usize::from(at)]))
                    .then_some(&*operand.name)
            }
            OperandKind::Register(_) => None,
        })
    }

    /// The number that stands for an operand in its field.
    fn number(&self, id: FormId, at: u8, field: Field) -> Result<i64, String> {
        let form = &self.machine.forms[id];
        let operand = &form.operands[usize::from(at)];
        let find = |class, wanted| {
            places(self.machine, id, at, class).find(|&(place, _)| place == wanted).map(|(_, number)| number)
        };
        let number = match (operand.kind, field) {
            (OperandKind::Register(class), Field::Register(register)) => find(class, Place::Register(register)),
            (OperandKind::Register(class), Field::HotSpot(spot, instance)) => find(class, Place::Latch(spot, instance)),
            (OperandKind::Immediate(range), Field::Word(word)) => range.number(word),
            (OperandKind::Label(_), Field::Word(word)) => Some((word.wrapping_sub(self.address) as i32).into()),
            _ => None,
        };
        number.ok_or_else(|| format!("`{}` of `{}` does not fit its type", operand.name, form.name))
    }
}
