//! Gives each form its layout, and checks that bits and forms determine each other.

mod block;
mod framing;
mod layouts;
mod offsets;
mod overlap;
mod widths;

use super::forms::Origin;
use super::reader::{Checked, Reader, Reported, check_all};
use crate::encoding::{Layout, MAX_BYTES};
use crate::{Description, Form, FormId, UnitId};
use index_vec::IndexVec;
use layouts::{Scope, Subject};
use mdl_parser::Span;
use mdl_parser::ast::{self, ItemKind};
use std::collections::BTreeMap;

/// A layout, and the case that gave it.
struct Laid {
    layout: Layout,
    bytes: u8,
    span: Span,
}

/// A nop's layout, with its slot if it is for only one.
type Nop = (Option<UnitId>, Laid);

/// For each operation's name, the declarations that list it and its number in each.
type Listings<'a> = BTreeMap<&'a str, Vec<(&'a ast::Encode, i64)>>;

impl<'a> Reader<'a> {
    /// Sets the machine's encoding, if it declares one, and the sizes that follow from it.
    pub fn encode(&self, machine: &mut Description, origins: &IndexVec<FormId, Origin>) -> Checked<()> {
        let block = self.only_item(|item| if let ItemKind::Encoding(own) = &item.value { Some(own) } else { None });
        let Some((entries, span)) = block else {
            let stray = self.items().iter().find(|item| matches!(item.value, ItemKind::Encode(_) | ItemKind::Field(_)));
            return stray.map_or(Ok(()), |item| Err(self.error(item.span, "this needs an `encoding { ... }` block")));
        };
        let block = self.encoding_block(entries, span, machine)?;
        machine.memory.code_unit = block.code_unit;
        let mut encoding = block.encoding;
        let scope = Scope { reader: self, machine, encoding: &encoding, fields: self.fields()? };
        let listings = self.listings(machine)?;
        let nops = check_all(block.nops.iter().map(|&(unit, layout)| Ok((unit, scope.lay(layout, None)?))));
        let forms = origins.iter_enumerated().map(|(form, origin)| scope.lay_form(form, origin, &listings));
        let (forms, nops): (Vec<Option<Laid>>, Vec<Nop>) = (check_all(forms)?, nops?);
        if forms.iter().any(Option::is_none) {
            // A new operation can be tried out before it has bits.
            for (form, laid) in machine.forms.iter_mut().zip(forms) {
                match laid {
                    Some(laid) => self.apply_layout(form, &laid),
                    None if machine.unencoded.contains(&form.name) => {}
                    None => machine.unencoded.push(form.name.clone()),
                }
            }
            return if self.has_errors() { Err(Reported) } else { Ok(()) };
        }
        let forms: IndexVec<FormId, Laid> = forms.into_iter().flatten().collect();
        scope.check_framing(&forms, &nops, span)?;
        check_all(forms.iter_enumerated().map(|(form, laid)| scope.check_widths(form, laid)))?;
        scope.check_overlaps(&forms, &nops)?;

        machine.forms.iter_mut().zip(&forms).for_each(|(form, laid)| self.apply_layout(form, laid));
        let is_fixed = !encoding.slots.is_empty();
        machine.assembly.nop_bytes = if is_fixed { encoding.empty_bundle_bytes() as u8 } else { encoding.word_bytes };
        encoding.layouts = forms.into_iter().map(|laid| laid.layout).collect();
        for (unit, laid) in nops {
            match unit {
                Some(unit) => encoding.slot_nops.push((unit, laid.layout)),
                None => encoding.nop = laid.layout,
            }
        }
        machine.encoding = Some(encoding);
        self.check_code_fits_framing(machine, span);
        if self.has_errors() { Err(Reported) } else { Ok(()) }
    }

    /// Gives the form the size and the ranges that follow from its layout.
    fn apply_layout(&self, form: &mut Form, laid: &Laid) {
        form.bytes = laid.bytes;
        let _ = self.move_ranges(form, &laid.layout, laid.span);
    }

    fn fields(&self) -> Checked<BTreeMap<&'a str, &'a ast::Field>> {
        let declared = self.items().iter().filter_map(|item| match &item.value {
            ItemKind::Field(field) => Some(field),
            _ => None,
        });
        self.check_distinct(declared.clone().map(|field| &field.name))?;
        Ok(declared.map(|field| (&*field.name.value, field)).collect())
    }

    fn listings(&self, machine: &Description) -> Checked<Listings<'a>> {
        let known: BTreeMap<&str, bool> =
            machine.forms.iter().map(|form| (&*form.name, form.marker.is_some())).collect();
        let (mut listings, mut checked) = (Listings::new(), Ok(()));
        for item in self.items() {
            let ItemKind::Encode(encode) = &item.value else { continue };
            let mut number = -1;
            checked = checked.and(self.check_distinct(encode.operations.iter().map(|(name, _)| name)));
            for (name, given) in &encode.operations {
                let next = |given| self.number(given, "an operation's number", 0..=i64::MAX >> 1);
                number = given.as_ref().map_or(Ok(number + 1), next)?;
                match known.get(&*name.value) {
                    Some(false) => listings.entry(&name.value).or_default().push((encode, number)),
                    Some(true) => checked = Err(self.error(name.span, "a marker is a bit of the other layouts")),
                    None => checked = Err(self.unknown("operation", name, known.keys().copied())),
                }
            }
        }
        checked.map(|()| listings)
    }
}

impl Scope<'_, '_> {
    /// `None` if no `encode` lists its operation.
    fn lay_form(&self, form: FormId, origin: &Origin, listings: &Listings) -> Checked<Option<Laid>> {
        let own = &self.machine.forms[form];
        if own.marker.is_some() {
            return Ok(Some(Laid { layout: Layout::default(), bytes: 0, span: origin.span }));
        }
        let Some(listed) = listings.get(&*own.name) else { return Ok(None) };
        for &(encode, number) in listed {
            let subject = Subject { form, guard: origin.guard, number };
            if let Some(case) = self.select(&encode.cases, Some(subject), &[])? {
                return self.lay(&case.layout, Some(subject)).map(Some);
            }
        }
        Err(self.reader.error(origin.span, format!("no case of an `encode` selects `{}`", self.title(form))))
    }

    /// Such as `add(d: r, a: r, x: imm9)`.
    fn title(&self, form: FormId) -> String {
        use crate::OperandKind::{Immediate, Label, Register};
        let own = &self.machine.forms[form];
        let operands = own.operands.iter().map(|operand| match operand.kind {
            Register(class) => format!("{}: {}", operand.name, self.machine.classes[class].name),
            Label(range) => format!("{}: label{}", operand.name, range.bits),
            Immediate(range) => {
                let shift = if range.shift == 0 { String::new() } else { format!(" << {}", range.shift) };
                format!("{}: {}imm{}{shift}", operand.name, if range.signed { "" } else { "u" }, range.bits)
            }
        });
        format!("{}({})", own.name, operands.collect::<Vec<_>>().join(", "))
    }

    fn too_long(&self, span: Span) -> Reported {
        self.reader.error(span, format!("a layout has at most {MAX_BYTES} bytes"))
    }
}
