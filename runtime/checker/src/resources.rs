//! Verifies that the machine has the units to issue each bundle, and that its operations may issue together.
//!
//! Each form has reservations. A reservation needs one instance of any of some units, in the cycle of issue or a
//! fixed number of cycles later. The schedule does not say which unit each one gets, so the pass searches for an
//! assignment in each cycle. That is a bipartite matching, which it grows by augmenting paths. The engines test
//! resources in another way, so the two are unlikely to share a mistake.
//!
//! For example, take a machine with two `alu`s and one `mul`, where `either` runs on both kinds:
//!
//! ```text
//! either || mov || mov                accepted: `either` first takes an `alu`, and is then moved to `mul`
//! either || either || mov || mov      no `alu` is free for it
//! ```
//!
//! No reservation may outlast its segment, so each segment can be checked alone.

use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, UnitId};
use mdl_ir::schedule::Operation;

/// What an operation reserves in a bundle after its own.
struct LaterReservation<'a> {
    bundle: usize,
    alternatives: &'a [UnitId],
    holder: OperationSite,
}

pub fn check(subject: CheckSubject) -> Checked {
    let mut matching = UnitMatching::new(subject.machine);
    let mut later: Vec<LaterReservation> = Vec::new();
    for (label, segment) in subject.schedule.segments.iter_enumerated() {
        for (now, bundle) in segment.bundles.iter().enumerate() {
            matching.clear();
            for reservation in later.extract_if(.., |reservation| reservation.bundle == now) {
                matching
                    .reserve(reservation.alternatives)
                    .map_err(|fault| subject.locate(reservation.holder, fault))?;
            }
            subject.check_bundle(label, now, |site, operation| {
                check_bundle_rules(subject, bundle, site.slot)?;
                for reservation in &subject.form(operation).reservations {
                    let due = now + usize::from(reservation.cycle);
                    require!(due < segment.bundles.len(), Resource, "it holds a unit past the end of its segment");
                    if due == now {
                        matching.reserve(&reservation.units)?;
                    } else {
                        later.push(LaterReservation { bundle: due, alternatives: &reservation.units, holder: site });
                    }
                }
                Ok(())
            })?;
        }
        debug_assert!(later.is_empty(), "each reservation falls due within its segment");
    }
    Ok(())
}

/// Checks that the operation in `slot` may issue with the rest of `bundle`.
fn check_bundle_rules(subject: CheckSubject, bundle: &[Operation], slot: usize) -> Checked {
    let operation = &bundle[slot];
    require!(bundle.len() == 1 || !subject.form(operation).alone, Resource, "it must be alone in its bundle");
    for exclusion in &subject.machine.exclusions {
        if !exclusion.first.contains(operation.form) {
            continue;
        }
        for (other_slot, other) in bundle.iter().enumerate() {
            let is_excluded = other_slot != slot && exclusion.second.contains(other.form);
            require!(!is_excluded, Resource, "it may not share a bundle with `{}`", subject.form(other).name);
        }
    }
    Ok(())
}

/// A reservation, and the one of its alternatives that it has for now.
#[derive(Clone, Copy)]
struct MatchedReservation<'a> {
    alternatives: &'a [UnitId],
    unit: UnitId,
}

/// A matching of one cycle's reservations to the instances of units.
struct UnitMatching<'a> {
    machine: &'a Description,
    matched: Vec<MatchedReservation<'a>>,
    free_instances: IndexVec<UnitId, u8>,
    /// The units that the current search for an augmenting path has tried.
    visited: IndexVec<UnitId, bool>,
}

impl<'a> UnitMatching<'a> {
    fn new(machine: &'a Description) -> Self {
        UnitMatching {
            machine,
            matched: Vec::new(),
            free_instances: machine.units.iter().map(|unit| unit.count).collect(),
            visited: index_vec![false; machine.units.len()],
        }
    }

    fn clear(&mut self) {
        for reservation in self.matched.drain(..) {
            self.free_instances[reservation.unit] += 1;
        }
    }

    /// Adds a reservation of any one of `alternatives`.
    fn reserve(&mut self, alternatives: &'a [UnitId]) -> Checked {
        let mut granted = self.take_free(alternatives);
        if granted.is_none() {
            self.visited.raw.fill(false);
            granted = self.take_by_moving(alternatives);
        }
        let Some(unit) = granted else {
            let names: Vec<&str> = alternatives.iter().map(|&unit| self.machine.units[unit].name.as_str()).collect();
            reject!(Resource, "no `{}` is free for it", names.join("` or `"))
        };
        self.matched.push(MatchedReservation { alternatives, unit });
        Ok(())
    }

    fn take_free(&mut self, alternatives: &[UnitId]) -> Option<UnitId> {
        let unit = *alternatives.iter().find(|&&unit| self.free_instances[unit] > 0)?;
        self.free_instances[unit] -= 1;
        Some(unit)
    }

    /// Gets an instance of one of `alternatives` by moving its holder to another unit, which may move others in turn.
    fn take_by_moving(&mut self, alternatives: &[UnitId]) -> Option<UnitId> {
        for &unit in alternatives {
            if self.visited[unit] {
                continue;
            }
            self.visited[unit] = true;
            for index in 0..self.matched.len() {
                let holder = self.matched[index];
                if holder.unit != unit {
                    continue;
                }
                let replacement =
                    self.take_free(holder.alternatives).or_else(|| self.take_by_moving(holder.alternatives));
                if let Some(replacement) = replacement {
                    self.matched[index].unit = replacement;
                    return Some(unit);
                }
            }
        }
        None
    }
}
