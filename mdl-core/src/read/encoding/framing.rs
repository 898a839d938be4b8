//! Checks that the bits tell where each bundle ends, and that every bundle has room for its operations.

use super::Laid;
use super::layouts::Scope;
use crate::encoding::Source;
use crate::read::reader::{Checked, Reader, check_all};
use crate::{Description, FormId, UnitId};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::Name;

impl Reader<'_> {
    /// The unit of each word of a bundle.
    pub(super) fn slots(&self, names: &[Name], machine: &Description) -> Checked<Vec<UnitId>> {
        let units = self.check_distinct(names).and(self.unit_choice(names))?;
        Ok(units.into_iter().flat_map(|unit| std::iter::repeat_n(unit, machine.units[unit].count.into())).collect())
    }
}

impl Scope<'_, '_> {
    pub fn check_framing(
        &self,
        slots: &[UnitId],
        forms: &IndexVec<FormId, Laid>,
        nop: &Laid,
        block: Span,
    ) -> Checked<()> {
        let operations = || forms.iter_enumerated().filter(|(_, laid)| laid.bytes > 0);
        let all = || operations().map(|(_, laid)| laid).chain([nop]);
        let has = |laid: &Laid, source| laid.layout.slices_of(source).next().is_some();
        let require = |source, message: &str| {
            all().find(|laid| !has(laid, source)).map_or(Ok(()), |laid| Err(self.reader.error(laid.span, message)))
        };
        let stopping = all().find(|laid| has(laid, Source::Stop));
        for (id, marker) in self.machine.forms.iter_enumerated().filter(|(_, form)| form.marker.is_some()) {
            require(Source::Marker(id), &format!("this layout has no bit for the marker `{}`", marker.name))?;
            let room = if slots.is_empty() && stopping.is_some() {
                usize::MAX
            } else {
                usize::from(nop.bytes) * slots.len().max(1)
            };
            if marker.marker.is_some_and(|padded| usize::from(padded) > room) {
                return Err(self.reader.error(forms[id].span, "this marker needs more bytes than a bundle has"));
            }
        }
        match (slots, stopping) {
            ([], Some(_)) => require(Source::Stop, "this layout has no `stop`, but others have"),
            ([], None) if self.issues_one_at_a_time() => Ok(()),
            ([], None) => Err(self.reader.error_with_help(
                block,
                "nothing in this encoding tells where a bundle ends",
                "give it `slots UNIT;`, or put `stop` in every layout",
            )),
            (_, Some(laid)) => Err(self.reader.error(laid.span, "bundles of fixed width have no `stop`")),
            (_, None) => check_all(operations().map(|(form, laid)| self.check_slots(form, laid, slots))).map(drop),
        }
    }

    fn issues_one_at_a_time(&self) -> bool {
        let sharing = || self.machine.forms.iter().filter(|form| form.marker.is_none() && !form.alone);
        let mut single = self.machine.units.iter_enumerated().filter(|(_, unit)| unit.count == 1);
        sharing().next().is_none() || single.any(|(unit, _)| sharing().all(|form| form.issues_on(unit)))
    }

    fn check_slots(&self, form: FormId, laid: &Laid, slots: &[UnitId]) -> Checked<()> {
        let held: Vec<&[UnitId]> = self.machine.forms[form].slots_among(slots).collect();
        let words = usize::from(laid.bytes) * 8 / usize::from(self.word_bits);
        let problem = if held.len() != words {
            format!("has {words} words, but reserves {} of the slots", held.len())
        } else if held.iter().copied().flatten().any(|unit| !slots.contains(unit)) {
            "may take a unit that is not a slot in place of one that is".to_owned()
        } else if words > 1 && held.iter().any(|units| **units != held[0][..1]) {
            "has several words, which must all be slots of one unit".to_owned()
        } else {
            return Ok(());
        };
        Err(self.reader.error(laid.span, format!("`{}` {problem}", self.title(form))))
    }
}
