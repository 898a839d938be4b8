//! What holds between operations: bypasses, hot-spots and exclusions.

use super::reader::{Checked, Reader, Reported, check_all};
use crate::{Bypass, Exclusion, Form, FormId, FormSet, HotSpot, HotSpotId, JumpExclusions, MAX_LATENCY, UnitId};
use index_vec::IndexVec;
use mdl_parser::ast::{Item, ItemKind, Name};
use std::collections::HashSet;

const MAX_BYPASSES: usize = 32;
pub(super) const MAX_HOT_SPOTS: usize = 32;
const MAX_EXCLUSIONS: usize = 15;

#[derive(Default)]
pub(super) struct Interactions {
    pub bypasses: Vec<Bypass>,
    pub hot_spots: IndexVec<HotSpotId, HotSpot>,
    pub exclusions: Vec<Exclusion>,
    pub jump_exclusions: JumpExclusions,
}

/// Resolves sets of forms.
struct Sets<'r, 'a> {
    reader: &'r Reader<'a>,
    forms: &'r IndexVec<FormId, Form>,
    /// For each form, a bit for each unit that it may reserve.
    units: IndexVec<FormId, u64>,
    /// Those with errors, and so without forms, too.
    operations: HashSet<&'a str>,
}

fn mask<'u>(units: impl IntoIterator<Item = &'u UnitId>) -> u64 {
    units.into_iter().fold(0, |mask, unit| mask | 1 << unit.index())
}

impl Reader<'_> {
    pub fn interactions(&self, forms: &IndexVec<FormId, Form>) -> Interactions {
        let members = self.items().iter().flat_map(|item| match &item.value {
            ItemKind::Family(family) => &family.members[..],
            _ => &[],
        });
        let operations = members.map(|member| member.name.value.as_str()).collect();
        let units = forms.iter().map(|form| mask(form.reservations.iter().flat_map(|held| &held.units))).collect();
        let sets = Sets { reader: self, forms, units, operations };
        let mut interactions = Interactions::default();
        let _ = check_all(self.items().iter().map(|item| sets.declare(item, &mut interactions)));
        interactions
    }
}

impl Sets<'_, '_> {
    fn declare(&self, item: &Item, into: &mut Interactions) -> Checked<()> {
        let reader = self.reader;
        let check_room = |count: usize, limit: usize, what: &str| {
            if count < limit {
                Ok(())
            } else {
                Err(reader.error(item.span, format!("a machine has at most {limit} {what}")))
            }
        };
        match &item.value {
            ItemKind::Bypass { producers, consumers, latency } => {
                check_room(into.bypasses.len(), MAX_BYPASSES, "bypasses")?;
                let (producers, consumers, latency) =
                    (self.set(producers), self.set(consumers), reader.latency(latency));
                into.bypasses.push(Bypass { producers: producers?, consumers: consumers?, latency: latency? });
            }
            ItemKind::HotSpot { unit: unit_name, name, distance, consumers } => {
                check_room(into.hot_spots.len(), MAX_HOT_SPOTS, "hot-spots")?;
                let distance = reader.number(distance, "a hot-spot's distance", 0..=MAX_LATENCY);
                let consumers = self.set(consumers);
                let [unit] = reader.unit(unit_name)?[..] else {
                    return Err(
                        reader.error(unit_name.span, "a hot-spot belongs to one unit, not to a choice of units")
                    );
                };
                if into.hot_spots.iter().any(|earlier| earlier.unit == unit && earlier.name == name.value) {
                    let unit = &reader.units.all[unit].name;
                    return Err(reader.error(name.span, format!("`{unit}.{}` is declared twice", name.value)));
                }
                into.hot_spots.push(HotSpot {
                    name: name.value.clone(),
                    unit,
                    distance: distance?,
                    consumers: consumers?,
                });
            }
            ItemKind::Exclusion { first, second } => {
                check_room(into.exclusions.len(), MAX_EXCLUSIONS, "exclusions")?;
                let (first, second) = (self.set(first), self.set(second));
                into.exclusions.push(Exclusion { first: first?, second: second? });
            }
            ItemKind::ExclusionAfter { forms, jumps } => {
                check_room(into.jump_exclusions.after.len(), MAX_EXCLUSIONS, "exclusions after jumps")?;
                let (first, second) = (self.set(forms), self.set(jumps));
                let mut second = second?;
                second.0.retain(|&form| self.forms[form].jump().is_some());
                if second.0.is_empty() && !reader.has_errors() {
                    return Err(reader.error(jumps[0].span, "none of these operations jumps"));
                }
                into.jump_exclusions.after.push(Exclusion { first: first?, second });
            }
            ItemKind::ExclusionAtTarget(forms) => {
                let excluded = &mut into.jump_exclusions.at_target.0;
                excluded.extend(self.set(forms)?.0);
                excluded.sort_unstable();
                excluded.dedup();
            }
            _ => {}
        }
        Ok(())
    }

    fn set(&self, names: &[Name]) -> Checked<FormSet> {
        let (mut units, mut operations) = (0, HashSet::new());
        check_all(names.iter().map(|name| {
            if self.reader.units.contains(&name.value) {
                units |= mask(&self.reader.unit(name)?);
            } else if name.value == "all" || self.operations.contains(name.value.as_str()) {
                operations.insert(name.value.as_str());
            } else {
                return Err(self.unknown(name));
            }
            Ok(())
        }))?;
        self.reader.spend(names[0].span, self.forms.len())?;
        let all = operations.contains("all");
        let is_member = |&form: &FormId| {
            all || self.units[form] & units != 0 || operations.contains(self.forms[form].name.as_str())
        };
        Ok(FormSet(self.forms.indices().filter(is_member).collect()))
    }

    fn unknown(&self, name: &Name) -> Reported {
        if name.value.split('.').all(|word| self.reader.failed_names.contains(word)) {
            return Reported;
        }
        let known = self.reader.units.names().chain(self.operations.iter().copied()).chain(["all"]);
        self.reader.unknown("unit or operation", name, known)
    }
}
