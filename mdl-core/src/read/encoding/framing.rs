//! Checks that the bits tell where each bundle ends, and that every bundle has room for its operations.

use super::layouts::Scope;
use super::{Laid, Nop};
use crate::encoding::{Source, ones};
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
    pub fn check_framing(&self, forms: &IndexVec<FormId, Laid>, nops: &[Nop], block: Span) -> Checked<()> {
        let slots = &self.encoding.slots[..];
        let nop = &nops[0].1;
        check_all(nops.iter().map(|(unit, laid)| self.check_nop(*unit, laid, nops)))?;
        let operations = || forms.iter_enumerated().filter(|(_, laid)| laid.bytes > 0);
        let all = || operations().map(|(_, laid)| laid).chain(nops.iter().map(|(_, laid)| laid));
        let has = |laid: &Laid, source| laid.layout.slices_of(source).next().is_some();
        let require = |source, message: &str| {
            let lacks = |laid: &&Laid| !(has(laid, source) || source == Source::Stop && laid.layout.is_last);
            all().find(lacks).map_or(Ok(()), |laid| Err(self.reader.error(laid.span, message)))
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
        if let Some(laid) = all().find(|laid| laid.layout.is_last && (stopping.is_none() || has(laid, Source::Stop))) {
            return Err(self
                .reader
                .error(laid.span, "`last` stands in place of `stop`, where other layouts have that"));
        }
        self.check_last_operations(forms)?;
        let pads = self.encoding.boundary.is_some() || self.encoding.bundle_alignment > self.encoding.word_bytes;
        if pads && stopping.is_none() {
            return Err(self
                .reader
                .error(block, "`align` and `within` add nops to a bundle, so it needs a `stop` bit"));
        }
        match (slots, stopping) {
            ([], Some(_)) => require(Source::Stop, "this layout has no `stop` or `last`, but others have"),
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

    /// The first word of a bundle counts the empty bundles that it stands for.
    fn check_nop(&self, unit: Option<UnitId>, laid: &Laid, nops: &[Nop]) -> Checked<()> {
        let first_slot = self.encoding.slots.first().copied();
        let is_first = unit == first_slot || unit.is_none() && nops.iter().all(|&(other, _)| other != first_slot);
        let counts = laid.layout.slices_of(Source::Count).fold(0, |bits, slice| bits | ones(slice.count) << slice.low);
        let problem = if laid.bytes != self.encoding.word_bytes {
            "the nop must be one word"
        } else if laid.layout.is_last {
            "the nop needs `stop`, since it fills up bundles"
        } else if is_first
            && (counts + 1).trailing_zeros() < u32::from(self.encoding.longest_nop).next_power_of_two().ilog2()
        {
            "the nop needs a piece such as `(count - 1):4`, with bits enough for every count"
        } else {
            return Ok(());
        };
        Err(self.reader.error(laid.span, problem))
    }

    /// Only one operation can end a bundle.
    fn check_last_operations(&self, forms: &IndexVec<FormId, Laid>) -> Checked<()> {
        let last =
            || forms.iter_enumerated().filter(|&(form, laid)| laid.layout.is_last && !self.machine.forms[form].alone);
        let Some((_, laid)) = last().next_back() else { return Ok(()) };
        let keeps_apart = |(unit, info): (UnitId, &crate::Unit)| {
            last().all(|(form, _)| {
                let held =
                    self.machine.forms[form].reservations.iter().filter(|held| held.cycle == 0 && held.units == [unit]);
                2 * held.count() > usize::from(info.count)
            })
        };
        if self.machine.units.iter_enumerated().any(keeps_apart) {
            return Ok(());
        }
        let help = "make them `alone`, or let them all reserve a unit of which there is one";
        Err(self.reader.error_with_help(laid.span, "two operations that are `last` could share a bundle", help))
    }

    fn issues_one_at_a_time(&self) -> bool {
        let sharing = || self.machine.forms.iter().filter(|form| form.marker.is_none() && !form.alone);
        let mut single = self.machine.units.iter_enumerated().filter(|(_, unit)| unit.count == 1);
        sharing().next().is_none() || single.any(|(unit, _)| sharing().all(|form| form.issues_on(unit)))
    }

    fn check_slots(&self, form: FormId, laid: &Laid, slots: &[UnitId]) -> Checked<()> {
        let held: Vec<&[UnitId]> = self.machine.forms[form].slots_among(slots).collect();
        let words = usize::from(laid.bytes / self.encoding.word_bytes);
        let problem = if held.len() != words {
            format!("has {words} words, but reserves {} of the slots", held.len())
        } else if held.iter().copied().flatten().any(|unit| !slots.contains(unit)) {
            "may take a unit that is not a slot in place of one that is".to_owned()
        } else if words > 1 && held.iter().any(|units| units.len() > 1) {
            "has several words, so none of them can have a choice of slots".to_owned()
        } else {
            return Ok(());
        };
        Err(self.reader.error(laid.span, format!("`{}` {problem}", self.title(form))))
    }
}
