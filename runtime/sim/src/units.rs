//! Whether the units suffice for all reservations, each of which may have alternatives.

use crate::fault::{Blame, Problem, count};
use mdl_core::{Description, FormId, UnitId};
use mdl_ir::schedule::Operation;
use smallvec::SmallVec;

/// A reservation of an operation that has issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Held {
    /// How many bundles from now.
    distance: u8,
    form: FormId,
    reservation: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Reservations(Vec<Held>);

impl Reservations {
    /// Adds the reservations of `bundle`.
    pub(crate) fn reserve(&mut self, bundle: &[Operation], machine: &Description) -> Result<(), Blame> {
        let earlier = self.0.len();
        let mut owners = SmallVec::<[usize; 32]>::new();
        let mut distances = 0u128;
        for (position, operation) in bundle.iter().enumerate() {
            for (index, wanted) in machine.forms[operation.form].reservations.iter().enumerate() {
                self.0.push(Held { distance: wanted.cycle, form: operation.form, reservation: index as u16 });
                owners.push(position);
                distances |= 1 << wanted.cycle;
            }
        }
        while distances != 0 {
            let distance = distances.trailing_zeros() as u8;
            distances &= distances - 1;
            let mut matching = Matching { machine, used: [0; 256], granted: SmallVec::new() };
            for (index, held) in self.0.iter().enumerate().filter(|(_, held)| held.distance == distance) {
                let units = &machine.forms[held.form].reservations[usize::from(held.reservation)].units;
                if !matching.grant(units) {
                    // Earlier bundles' reservations come first, and are known to fit.
                    return Err((owners[index - earlier], shortage(units, distance, machine)));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn next_bundle(&mut self) {
        self.0.retain(|held| held.distance > 0);
        self.0.iter_mut().for_each(|held| held.distance -= 1);
        // The order means nothing, and one order lets equal states share their blocks.
        self.0.sort_unstable();
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

fn shortage(units: &[UnitId], distance: u8, machine: &Description) -> Problem {
    let units = units.iter().map(|&unit| &machine.units[unit]);
    let names: Vec<_> = units.map(|unit| format!("`{}` (the machine has {})", unit.name, unit.count)).collect();
    let when = if distance == 0 { "in this bundle".into() } else { format!("{} later", count(distance, "bundle")) };
    Problem::hazard(format!("no {} is free {when}", names.join(" or ")))
}

/// A bipartite matching of one cycle's reservations to units, grown by augmenting paths.
struct Matching<'a> {
    machine: &'a Description,
    used: [u8; 256],
    /// The unit that each reservation has now, and all that it could have.
    granted: SmallVec<[(UnitId, &'a [UnitId]); 32]>,
}

impl<'a> Matching<'a> {
    fn grant(&mut self, units: &'a [UnitId]) -> bool {
        let unit = self.take_free(units).or_else(|| self.displace(units, &mut [false; 256]));
        unit.inspect(|&unit| self.granted.push((unit, units))).is_some()
    }

    fn take_free(&mut self, units: &[UnitId]) -> Option<UnitId> {
        let unit = *units.iter().find(|&&unit| self.used[unit.index()] < self.machine.units[unit].count)?;
        self.used[unit.index()] += 1;
        Some(unit)
    }

    /// Frees an instance of one of `units` by moving its holder to another unit.
    fn displace(&mut self, units: &[UnitId], visited: &mut [bool; 256]) -> Option<UnitId> {
        for &unit in units {
            if std::mem::replace(&mut visited[unit.index()], true) {
                continue;
            }
            for holder in 0..self.granted.len() {
                let (held, alternatives) = self.granted[holder];
                if held == unit
                    && let Some(other) = self.take_free(alternatives).or_else(|| self.displace(alternatives, visited))
                {
                    self.granted[holder].0 = other;
                    return Some(unit);
                }
            }
        }
        None
    }
}
