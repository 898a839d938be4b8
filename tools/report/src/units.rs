//! Gives each reservation an instance of a unit, and chooses the units that head the grid's columns.

use crate::code::{Code, Row};
use index_vec::IndexVec;
use mdl_core::{Description, Form, Reservation, UnitId};
use mdl_ir::schedule::Operation;

/// A unit that an operation holds during one row.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub operation: &'a Operation,
    /// The operation's position in the row's bundle, or `None` if it issued earlier.
    pub position: Option<usize>,
    reservation: &'a Reservation,
}

pub struct Grant<'a> {
    pub claim: Claim<'a>,
    pub unit: UnitId,
    pub column: Option<usize>,
}

pub struct Columns {
    /// Each instance of each unit, and its column if it has one.
    instances: Vec<(UnitId, Option<usize>)>,
}

impl Columns {
    /// A description does not say which units compute, and which are issue slots or ports. So units are dropped for
    /// as long as every operation keeps one: first those that all operations hold, then the last declared.
    pub fn of(machine: &Description) -> Columns {
        let at_issue = |form: &'_ Form| form.reservations.iter().filter(|held| held.cycle == 0).cloned().collect();
        let forms: Vec<Vec<Reservation>> =
            machine.forms.iter().filter(|it| it.marker.is_none()).map(at_issue).collect();
        let mut order: Vec<UnitId> = machine.units.indices().rev().collect();
        order.sort_by_key(|&unit| !forms.iter().all(|form| form.iter().any(|held| held.units == [unit])));
        let mut shown: Vec<UnitId> = machine.units.indices().collect();
        for dropped in order {
            let remains = |held: &Reservation| held.units.iter().all(|unit| *unit != dropped && shown.contains(unit));
            if forms.iter().all(|form| form.iter().any(remains)) {
                shown.retain(|&unit| unit != dropped);
            }
        }
        let mut columns = 0..;
        let units = machine.units.iter_enumerated().flat_map(|(id, unit)| std::iter::repeat_n(id, unit.count.into()));
        Columns { instances: units.map(|id| (id, shown.contains(&id).then(|| columns.next()).flatten())).collect() }
    }

    /// The last is for markers, which may hold no unit.
    pub fn names(&self, machine: &Description) -> Vec<String> {
        let units = self.instances.chunk_by(|a, b| a.0 == b.0).filter(|instances| instances[0].1.is_some());
        let names = units.flat_map(|instances| {
            let unit = &machine.units[instances[0].0];
            (0..unit.count).map(|n| if unit.count == 1 { unit.name.clone() } else { format!("{} {n}", unit.name) })
        });
        names.chain(["marker".to_owned()]).collect()
    }

    pub fn for_markers(&self) -> usize {
        self.instances.iter().filter(|(_, column)| column.is_some()).count()
    }

    pub fn assign<'a>(&self, code: &Code<'a>) -> IndexVec<Row, Vec<Grant<'a>>> {
        let mut claims: IndexVec<Row, Vec<Claim>> = code.nodes.iter().map(|_| Vec::new()).collect();
        for row in code.nodes.indices() {
            for (position, operation) in code.bundle(row).iter().enumerate() {
                for reservation in &code.form(operation).reservations {
                    let claim =
                        Claim { operation, position: (reservation.cycle == 0).then_some(position), reservation };
                    claims.get_mut(row + usize::from(reservation.cycle)).into_iter().for_each(|row| row.push(claim));
                }
            }
        }
        let matched = claims.iter().map(|claims| {
            let mut holders = vec![None; self.instances.len()];
            claims
                .iter()
                .for_each(|&claim| _ = self.grant(claim, &mut holders, &mut vec![false; self.instances.len()]));
            let instances = holders.iter().zip(&self.instances);
            instances.filter_map(|(&claim, &(unit, column))| Some(Grant { claim: claim?, unit, column })).collect()
        });
        matched.collect()
    }

    /// Takes a free instance, or else frees one along an augmenting path.
    fn grant<'a>(&self, claim: Claim<'a>, holders: &mut [Option<Claim<'a>>], tried: &mut [bool]) -> bool {
        let mut suitable = (0..holders.len()).filter(|&at| claim.reservation.units.contains(&self.instances[at].0));
        let free = suitable.clone().find(|&at| holders[at].is_none());
        let found = free.or_else(|| {
            suitable.find(|&at| {
                !std::mem::replace(&mut tried[at], true)
                    && holders[at].is_some_and(|holder| self.grant(holder, holders, tried))
            })
        });
        found.inspect(|&at| holders[at] = Some(claim)).is_some()
    }
}
