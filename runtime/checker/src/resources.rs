//! Units are not overfilled, and bundles hold only operations that may issue together.

use crate::subject::{Site, Subject};
use crate::violation::{Checked, require};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, UnitId};
use mdl_ir::schedule::Operation;

pub fn check(subject: Subject) -> Checked {
    let machine = subject.machine;
    let mut matching = Matching::new(machine);
    // What earlier bundles reserve in later ones: the bundle, the alternatives, and the holder.
    let mut pending: Vec<(usize, &[UnitId], Site)> = Vec::new();
    for (label, segment) in subject.schedule.segments.iter_enumerated() {
        for (now, bundle) in segment.bundles.iter().enumerate() {
            matching.clear();
            for (_, units, site) in pending.extract_if(.., |held| held.0 == now) {
                matching.reserve(units).map_err(|fault| subject.locate(site, fault))?;
            }
            subject.check_bundle(label, now, |site, operation| {
                check_company(subject, bundle, site.slot)?;
                for held in &subject.form(operation).reservations {
                    let due = now + usize::from(held.cycle);
                    require!(due < segment.bundles.len(), Resource, "it holds a unit past the end of its segment");
                    if due == now {
                        matching.reserve(&held.units)?;
                    } else {
                        pending.push((due, &held.units, site));
                    }
                }
                Ok(())
            })?;
        }
    }
    Ok(())
}

fn check_company(subject: Subject, bundle: &[Operation], slot: usize) -> Checked {
    require!(bundle.len() == 1 || !subject.form(&bundle[slot]).alone, Resource, "it must be alone in its bundle");
    for exclusion in subject.machine.exclusions.iter().filter(|rule| rule.first.contains(bundle[slot].form)) {
        for (other_slot, other) in bundle.iter().enumerate() {
            let clashes = other_slot != slot && exclusion.second.contains(other.form);
            require!(!clashes, Resource, "it may not share a bundle with `{}`", subject.form(other).name);
        }
    }
    Ok(())
}

/// A matching of one cycle's reservations to units, grown by augmenting paths.
struct Matching<'a> {
    machine: &'a Description,
    /// Each reservation's alternatives, and the one that it has now.
    granted: Vec<(&'a [UnitId], UnitId)>,
    free: IndexVec<UnitId, u8>,
    visited: IndexVec<UnitId, bool>,
}

impl<'a> Matching<'a> {
    fn new(machine: &'a Description) -> Self {
        let free = machine.units.iter().map(|unit| unit.count).collect();
        Matching { machine, granted: Vec::new(), free, visited: index_vec![false; machine.units.len()] }
    }

    fn clear(&mut self) {
        for (_, unit) in self.granted.drain(..) {
            self.free[unit] += 1;
        }
    }

    fn reserve(&mut self, units: &'a [UnitId]) -> Checked {
        let unit = self.take_free(units).or_else(|| {
            self.visited.raw.fill(false);
            self.take_by_moving(units)
        });
        let names = || units.iter().map(|&unit| &self.machine.units[unit].name[..]).collect::<Vec<_>>().join("` or `");
        require!(unit.is_some(), Resource, "no `{}` is free for it", names());
        self.granted.extend(unit.map(|unit| (units, unit)));
        Ok(())
    }

    fn take_free(&mut self, units: &[UnitId]) -> Option<UnitId> {
        let unit = *units.iter().find(|&&unit| self.free[unit] > 0)?;
        self.free[unit] -= 1;
        Some(unit)
    }

    /// Gets an instance of one of `units` by moving its holder to another of that holder's alternatives.
    fn take_by_moving(&mut self, units: &[UnitId]) -> Option<UnitId> {
        for &unit in units {
            if std::mem::replace(&mut self.visited[unit], true) {
                continue;
            }
            for holder in 0..self.granted.len() {
                let (alternatives, held) = self.granted[holder];
                if held == unit
                    && let Some(other) = self.take_free(alternatives).or_else(|| self.take_by_moving(alternatives))
                {
                    self.granted[holder].1 = other;
                    return Some(unit);
                }
            }
        }
        None
    }
}
