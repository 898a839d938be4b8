//! Checks that a layout has bits enough for every value of each operand.

use super::Laid;
use super::layouts::Scope;
use crate::encoding::{Layout, Pattern, Place, Source, ones, places};
use crate::read::reader::{Checked, check_all};
use crate::{ClassId, FormId, OperandKind, Range};
use std::collections::HashMap;

/// The bits that hold this value of an operand.
pub(super) fn pattern_of(layout: &Layout, operand: u8, value: i64) -> Pattern {
    let mut pattern = Pattern::default();
    layout.slices_of(Source::Operand(operand)).for_each(|slice| pattern.insert(slice.at, slice.count, slice.of(value)));
    pattern
}

impl Scope<'_, '_> {
    pub fn check_widths(&self, form: FormId, laid: &Laid) -> Checked<()> {
        let own = &self.machine.forms[form];
        let check = |(at, operand): (u8, &crate::FormOperand)| {
            let lack = match operand.kind {
                // It follows from the low half.
                _ if own.pairs.iter().any(|pair| pair[1] == at) => None,
                OperandKind::Register(class) => self.confused_places(form, at, class, laid)?,
                OperandKind::Immediate(range) => missing_bits(&laid.layout, at, range, range.shift),
                OperandKind::Label(range) => missing_bits(&laid.layout, at, range, self.zero_bits(operand)),
            };
            lack.map_or(Ok(()), |lack| {
                let message = format!("the field for `{}` of `{}` is too narrow", operand.name, self.title(form));
                Err(self.reader.error_with_help(laid.span, message, lack))
            })
        };
        check_all((0..).zip(&own.operands).map(check)).map(drop)
    }

    fn confused_places(&self, form: FormId, at: u8, class: ClassId, laid: &Laid) -> Checked<Option<String>> {
        let name = |place: Place| match place {
            Place::Register(register) => self.machine.registers[register].name.clone(),
            Place::Latch(spot, instance) => self.machine.latch_name(spot, instance),
        };
        let slices: Vec<_> = laid.layout.slices_of(Source::Operand(at)).collect();
        let is_whole =
            |greatest: i64| slices.iter().any(|slice| slice.low == 0 && greatest as u64 <= ones(slice.count));
        if places(self.machine, form, at, class).last().is_none_or(|(_, greatest)| is_whole(greatest)) {
            return Ok(None);
        }
        let mut seen = HashMap::new();
        for (place, number) in places(self.machine, form, at, class) {
            self.reader.spend(laid.span, 1)?;
            if let Some(other) = seen.insert(slices.iter().map(|slice| slice.of(number)).collect::<Vec<_>>(), place) {
                return Ok(Some(format!("{} and {} would have the same bits", name(other), name(place))));
            }
        }
        Ok(None)
    }
}

fn missing_bits(layout: &Layout, at: u8, range: Range, lowest: u8) -> Option<String> {
    let given = layout.slices_of(Source::Operand(at)).fold(0, |given, slice| given | ones(slice.count) << slice.low);
    let top = range.bits + range.shift;
    let missing = ones(top) & !ones(lowest) & !given;
    (missing != 0).then(|| {
        format!("its bits {}:{lowest} can vary, and the layout leaves out bit {}", top - 1, missing.trailing_zeros())
    })
}
