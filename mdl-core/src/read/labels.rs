//! Declared kinds of label, and the distances in bytes that each label is sure to reach.

use super::forms::Origin;
use super::reader::{Checked, Reader, check_all};
use crate::label::{Anchor, LabelField};
use crate::memory::{Content, Region, Space};
use crate::{Description, FormId, OperandKind, Range, UnitId};
use index_vec::IndexVec;
use mdl_parser::ast;

const ANCHORS: [(&str, Anchor); 3] =
    [("bundle", Anchor::Bundle), ("operation", Anchor::Operation), ("end", Anchor::End)];
/// What a label must reach of a hosted machine's code, which has no stated size.
const HOSTED_CODE_BYTES: u32 = 16 << 20;

impl Reader<'_> {
    pub(super) fn label_field(&self, written: &ast::Label) -> Checked<LabelField> {
        let range = Range::new(self.number(&written.bits, "a label's width", 1..=32)?, 0, written.signed);
        let anchor = match &written.anchor {
            Some(name) => match ANCHORS.iter().find(|(known, _)| *known == name.value) {
                Some(&(_, anchor)) => anchor,
                None => return Err(self.unknown("base", name, ANCHORS.map(|(known, _)| known))),
            },
            None if written.absolute => Anchor::Zero,
            None => Anchor::Bundle,
        };
        let align =
            written.align.as_ref().map_or(Ok(1), |align| self.power_of_two(align, "an alignment", 1..=1 << 31))?;
        let field = LabelField { range, anchor, align };
        if !written.signed && !names_one_block(field) {
            let message =
                "an unsigned label must be `absolute`, or count from a base that is aligned to its whole range";
            return Err(self.error(written.name.span, message));
        }
        Ok(field)
    }

    /// Gives each label's field the range that its encoding has left it, and the label the reach that follows.
    pub fn settle_reach(&self, machine: &mut Description, origins: &IndexVec<FormId, Origin>) -> Checked<()> {
        let spacing = CodeSpacing::of(machine);
        let code = code_regions(machine);
        let settled = machine.forms.iter_mut().zip(origins).flat_map(|(form, origin)| {
            form.operands.iter_mut().map(|operand| {
                let (OperandKind::Label(reach), Some(field)) = (&mut operand.kind, &mut operand.label) else {
                    return Ok(());
                };
                field.range = *reach;
                let sure =
                    if names_one_block(*field) { whole_reach(*field, &code) } else { spacing.sure_reach(*field) };
                *reach =
                    sure.map_err(|cause| self.error(origin.span, format!("the label `{}` {cause}", operand.name)))?;
                Ok(())
            })
        });
        check_all(settled).map(drop)
    }
}

/// Whether it holds an address, or a place in an aligned block, and not a distance.
fn names_one_block(field: LabelField) -> bool {
    field.anchor == Anchor::Zero || !field.range.signed && u64::from(field.align) >= 1 << field.range.bits
}

/// Those in which a linker may put compiled code.
fn code_regions(machine: &Description) -> Vec<Region> {
    let memory = &machine.memory;
    let mut home = memory.home(Content::Code).clone();
    if memory.is_hosted() {
        home.size = HOSTED_CODE_BYTES;
    }
    let others = memory.regions.iter().filter(|region| memory.reset.is_some_and(|reset| region.contains(reset)));
    others.filter(|region| region.space.meets(Space::Code)).cloned().chain([home]).collect()
}

fn whole_reach(field: LabelField, code: &[Region]) -> Result<Range, String> {
    let base = if field.anchor == Anchor::Zero { 0 } else { code[0].base & field.align.wrapping_neg() };
    let reaches = |address: u32| field.range.contains(address.wrapping_sub(base));
    match code.iter().find(|region| !reaches(region.base) || !reaches((region.end() - 1) as u32)) {
        Some(region) => Err(format!(
            "cannot name every address of the region `{}`, {:#x}..{:#x}",
            region.name,
            region.base,
            region.end()
        )),
        None => Ok(Range::ANY),
    }
}

/// How the compiler's count of bytes differs from a field's count of addresses.
struct CodeSpacing {
    unit: i64,
    widest_bundle: i64,
    /// Padding at boundaries can double a distance, since each gap is smaller than the bundle after it.
    stretch: i64,
}

impl CodeSpacing {
    fn of(machine: &Description) -> CodeSpacing {
        let has_boundary = machine.encoding.as_ref().is_some_and(|encoding| encoding.boundary.is_some());
        CodeSpacing {
            unit: machine.memory.code_unit.into(),
            widest_bundle: widest_bundle(machine).into(),
            stretch: if has_boundary { 2 } else { 1 },
        }
    }

    fn sure_reach(&self, field: LabelField) -> Result<Range, String> {
        if field == LabelField::relative(field.range) && (self.unit, self.stretch) == (1, 1) || field.range.bits == 32 {
            return Ok(field.range);
        }
        // A base within the bundle brings targets behind it further away, and a rounded one those ahead.
        let behind = if field.anchor == Anchor::Bundle { 0 } else { self.widest_bundle };
        let least = (field.range.least() * self.unit + behind) / self.stretch;
        let greatest = ((field.range.greatest() + 2 - i64::from(field.align)) * self.unit - 1) / self.stretch;
        let candidates = (2..=32).rev().map(|bits| Range::new(bits, 0, true));
        let mut within = candidates.filter(|range| least <= range.least() && range.greatest() <= greatest);
        within.next().ok_or_else(|| "is too short to be sure of any distance from its base".to_owned())
    }
}

/// A bound on the bytes of one bundle.
pub(super) fn widest_bundle(machine: &Description) -> u32 {
    if let Some(bytes) = machine.fixed_bundle_bytes() {
        return bytes;
    }
    let operations = || machine.forms.iter().filter(|form| form.marker.is_none());
    // An operation of several words may pay for each with one of a unit that all reserve.
    let through = |unit: UnitId| {
        let bytes_each = operations().filter(|form| !form.alone).map(|form| {
            let held = form.reservations.iter().filter(|held| held.cycle == 0 && held.units == [unit]).count() as u32;
            (held > 0).then(|| u32::from(form.bytes).div_ceil(held))
        });
        Some(bytes_each.collect::<Option<Vec<u32>>>()?.into_iter().max()? * u32::from(machine.units[unit].count))
    };
    let longest = operations().map(|form| u32::from(form.bytes)).max().unwrap_or(0);
    let instances: u32 = machine.units.iter().map(|unit| u32::from(unit.count)).sum();
    let bytes = machine.units.indices().filter_map(through).fold(instances * longest, u32::min).max(longest);
    let padded = machine.forms.iter().filter_map(|form| form.marker).map(u32::from).fold(bytes, u32::max);
    padded.next_multiple_of(machine.encoding.as_ref().map_or(1, |encoding| encoding.bundle_alignment.into()))
}
