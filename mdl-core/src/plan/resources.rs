//! Resource checks as one addition and two masks.
//!
//! Each unit, and each set of units that operations can choose among, has a counter in one wide word. A choice
//! counts against every set that includes it, so by Hall's theorem the operations of a bundle can be given
//! units exactly when no counter is over its set's size. Each counter is biased to carry into a guard bit then.

use crate::{Description, Form, FormId, Reservation};
use index_vec::IndexVec;

/// What one cycle holds so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    counts: u128,
    marks: u32,
}

impl Row {
    /// `counts` includes the bias.
    #[inline(always)]
    pub fn admits(&self, counts: u128, guards: u128, forbidden: u32) -> bool {
        (self.counts + counts) & guards == 0 && self.marks & forbidden == 0
    }

    #[inline(always)]
    pub fn take(&mut self, counts: u128, marks: u32) {
        self.counts += counts;
        self.marks |= marks;
    }
}

/// What a form asks of the row `cycle` after its issue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub cycle: u8,
    pub counts: u128,
    /// The groups of bundle rules that it is in, and those that it may not meet.
    pub marks: u32,
    pub forbidden: u32,
}

#[derive(Clone, Debug)]
pub struct Resources {
    pub bias: u128,
    pub guards: u128,
    pub needs: IndexVec<FormId, Vec<Need>>,
}

const ANY_OPERATION: u32 = 1;
const LONE_OPERATION: u32 = 2;

impl Resources {
    pub(super) fn derive(machine: &Description) -> Result<Resources, String> {
        let too_many = || {
            let name = &machine.name;
            format!(
                "the units of `{name}`, with the sets of them that operations choose among, need more than 128 bits of counters"
            )
        };
        let (mut bias, mut guards, mut shift) = (0, 0, 0);
        let mut counters = Vec::new();
        for set in counted_sets(machine).ok_or_else(too_many)? {
            let members = machine.units.iter_enumerated().filter(|(unit, _)| set >> unit.index() & 1 != 0);
            let capacity: u128 = members.map(|(_, unit)| u128::from(unit.count)).sum();
            let bits = capacity.ilog2() + 1;
            if shift + bits >= u128::BITS {
                return Err(too_many());
            }
            bias |= ((1 << bits) - 1 - capacity) << shift;
            guards |= 1 << (shift + bits);
            counters.push((set, shift));
            shift += bits + 1;
        }
        let needs = machine.forms.iter_enumerated().map(|(id, form)| needs(machine, id, form, &counters)).collect();
        Ok(Resources { bias, guards, needs })
    }
}

/// A bit for each unit that it may take.
pub fn unit_set(reservation: &Reservation) -> u64 {
    reservation.units.iter().fold(0, |set, unit| set | 1 << unit.index())
}

/// The sets that forms choose among, and the unions of those that overlap.
pub fn counted_sets(machine: &Description) -> Option<Vec<u64>> {
    let mut sets: Vec<u64> = machine.forms.iter().flat_map(|form| &form.reservations).map(unit_set).collect();
    sets.sort_unstable();
    sets.dedup();
    let mut next = 0;
    while let Some(&set) = sets.get(next) {
        if sets.len() > 64 {
            return None;
        }
        for earlier in 0..next {
            if sets[earlier] & set != 0 && !sets.contains(&(sets[earlier] | set)) {
                sets.push(sets[earlier] | set);
            }
        }
        next += 1;
    }
    Some(sets)
}

fn needs(machine: &Description, id: FormId, form: &Form, counters: &[(u64, u32)]) -> Vec<Need> {
    let mut issue = match form.alone {
        true => Need { cycle: 0, counts: 0, marks: ANY_OPERATION | LONE_OPERATION, forbidden: ANY_OPERATION },
        false => Need { cycle: 0, counts: 0, marks: ANY_OPERATION, forbidden: LONE_OPERATION },
    };
    for (index, exclusion) in machine.exclusions.iter().enumerate() {
        let (first, second) = (4 << (2 * index), 8 << (2 * index));
        for (forms, own, other) in [(&exclusion.first, first, second), (&exclusion.second, second, first)] {
            if forms.contains(id) {
                issue.marks |= own;
                issue.forbidden |= other;
            }
        }
    }
    let mut needs = vec![issue];
    for reservation in &form.reservations {
        let including = counters.iter().filter(|(set, _)| unit_set(reservation) & !set == 0);
        let counts = including.map(|(_, shift)| 1 << shift).sum();
        match needs.iter_mut().find(|need| need.cycle == reservation.cycle) {
            Some(need) => need.counts += counts,
            None => needs.push(Need { cycle: reservation.cycle, counts, marks: 0, forbidden: 0 }),
        }
    }
    needs
}
