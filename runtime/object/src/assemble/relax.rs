//! Lays out a section of code, and gives each operation the smallest form whose label reaches.
//!
//! This is branch relaxation. Every operation starts in its smallest form. Each round lays the section out and lengthens
//! those that do not reach, which moves other labels. Forms only grow, so the rounds end.

use super::Assembler;
use super::labels::Value;
use super::sections::{CodeItem, SectionId, Statement};
use super::syntax::{Reading, Written};
use crate::padding::{CodeCursor, MAX_PADDING_BYTES};
use crate::tuning::MAX_RELAXING_ROUNDS;
use mdl_core::encoding::Place;
use mdl_core::label::Anchor;
use mdl_core::{FormOperand, OperandKind};
use mdl_ir::schedule::{Bundle, Field, Operation, Origin, PlacedCode, bundle_bytes};
use mdl_ir::{Address, Linkage, Location, Target};

/// A section's code, whose addresses name labels.
#[derive(Default)]
pub(super) struct LaidOut {
    pub code: PlacedCode,
    /// The distance from the section's start to each item, and to the end.
    pub offsets: Vec<u32>,
    /// For each item, the position of its first bundle.
    firsts: Vec<usize>,
    /// How many bytes are nops that align.
    padding: u32,
}

impl Assembler<'_> {
    /// The bits of its label's range, if it has a label.
    pub(super) fn reach(&self, reading: &Reading) -> Option<u8> {
        let ranges = self.machine.forms[reading.form].operands.iter().filter_map(|operand| match operand.kind {
            OperandKind::Label(range) => Some(range.bits + range.shift),
            _ => None,
        });
        ranges.min()
    }

    /// An error comes with its line.
    pub(super) fn relax(&mut self, section: SectionId, items: &mut [CodeItem]) -> Result<LaidOut, (u32, String)> {
        let mut round = 0;
        loop {
            let code = self.lay_out(items)?;
            if !self.lengthen(section, items, &code, round >= MAX_RELAXING_ROUNDS) {
                self.padding += code.padding;
                return Ok(code);
            }
            round += 1;
        }
    }

    fn lay_out(&mut self, items: &[CodeItem]) -> Result<LaidOut, (u32, String)> {
        let mut laid = LaidOut::default();
        let mut cursor = CodeCursor::new(self.machine, 0);
        for item in items {
            laid.firsts.push(laid.code.bundles.len());
            match *item {
                CodeItem::Bundle(ref statements) => {
                    let bundle: Bundle = statements.iter().map(|statement| self.operation(statement)).collect();
                    laid.code.bundles.push((cursor.place(&bundle), bundle));
                }
                CodeItem::CountedNop(count) => {
                    laid.code.bundles.extend(std::iter::repeat_n((cursor.place(&[]), Bundle::new()), count.into()));
                }
                CodeItem::Alignment { bytes, line } => {
                    let nops = cursor.align(bytes).map_err(|cause| (line, cause))?;
                    laid.padding += nops.len() as u32 * bundle_bytes(&[], self.machine);
                    if self.padding + laid.padding > MAX_PADDING_BYTES {
                        return Err((
                            line,
                            format!("the code has more than {} MiB of padding", MAX_PADDING_BYTES >> 20),
                        ));
                    }
                    laid.code.bundles.extend(nops.into_iter().map(|address| (address, Bundle::new())));
                }
            }
        }
        laid.code.size = cursor.end as u32;
        let offset_of = |&first: &usize| laid.code.bundles.get(first).map_or(laid.code.size, |&(offset, _)| offset);
        laid.offsets = laid.firsts.iter().map(offset_of).chain([laid.code.size]).collect();
        Ok(laid)
    }

    fn operation(&mut self, statement: &Statement) -> Operation {
        self.line = statement.line;
        let Reading { form, operands } = &statement.readings[0];
        let field = |operand: &Written| match *operand {
            Written::Place(Place::Register(register)) => Field::Register(register),
            Written::Place(Place::Latch(spot, instance)) => Field::HotSpot(spot, instance),
            Written::Word(word) => Field::Word(word),
            Written::Numbered(_) => unreachable!("only a template has numbered operands"),
            Written::Address { ref symbol, offset, part } => {
                Field::Address(Address { target: Target::Symbol(self.label(symbol)), offset, part })
            }
        };
        let location = Location { line: statement.line, ..Location::default() };
        Operation { form: *form, fields: operands.iter().map(field).collect(), origin: Origin::Glue, location }
    }

    /// Drops each form whose label may not reach, if another reaches further. Returns whether it dropped any.
    fn lengthen(&self, section: SectionId, items: &mut [CodeItem], code: &LaidOut, is_hurried: bool) -> bool {
        let mut has_changed = false;
        for (position, item) in items.iter_mut().enumerate() {
            let CodeItem::Bundle(statements) = item else { continue };
            let is_near = |target: u32, operand: &FormOperand, sure: mdl_core::Range| {
                let distance = target.wrapping_sub(code.offsets[position]);
                match operand.label {
                    Some(label) if label.anchor == Anchor::Bundle && label.align == 1 => label.range.contains(distance),
                    // Any other base is known only once the section has its address.
                    _ => sure.contains(distance.wrapping_mul(self.machine.memory.code_unit)),
                }
            };
            let reaches = |(&field, operand): (&Field, &FormOperand)| match operand.kind {
                OperandKind::Label(sure) => self
                    .offset_in(section, field, code)
                    .is_some_and(|target| !is_hurried && is_near(target, operand, sure)),
                _ => true,
            };
            for (statement, operation) in statements.iter_mut().zip(&code.code.bundles[code.firsts[position]].1) {
                let reach = self.reach(&statement.readings[0]);
                if !operation.fields.iter().zip(&self.machine.forms[operation.form].operands).all(reaches)
                    && statement.readings.iter().any(|other| self.reach(other) > reach)
                {
                    statement.readings.retain(|other| self.reach(other) > reach);
                    has_changed = true;
                }
            }
        }
        has_changed
    }

    /// Where a field points, if that is sure to be in this section.
    fn offset_in(&self, wanted: SectionId, field: Field, code: &LaidOut) -> Option<u32> {
        let Field::Address(Address { target: Target::Symbol(id), offset: addend, .. }) = field else { return None };
        let label = &self.labels[id];
        match label.value? {
            Value::Place { section, position, offset } if section == wanted && label.linkage() != Linkage::Weak => {
                Some(code.offsets[position as usize].wrapping_add_signed(offset).wrapping_add_signed(addend))
            }
            _ => None,
        }
    }
}
