//! Lays out the grid: which units head its columns, and which instance each operation takes.
//!
//! A schedule only promises that the reservations of a bundle fit. It does not say which ALU an addition gets, or whether
//! an operation that may use `alu` or `mul` takes the one or the other. So each row's reservations are matched with the
//! instances again here, as a bipartite matching.

use crate::code::{FinalCode, RowId};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, Form, Reservation, UnitId};
use mdl_ir::schedule::Operation;

/// A unit that an operation holds during one row.
#[derive(Clone, Copy)]
pub struct UnitClaim<'a> {
    pub operation: &'a Operation,
    /// The operation's position in the row's bundle, or `None` if it issued earlier.
    pub position: Option<usize>,
    reservation: &'a Reservation,
}

/// A claim, with the instance that it was given.
pub struct Grant<'a> {
    pub claim: UnitClaim<'a>,
    pub unit: UnitId,
    pub column: Option<usize>,
}

#[derive(Clone, Copy)]
struct UnitInstance {
    unit: UnitId,
    /// `None` if the grid does not show its unit.
    column: Option<usize>,
}

pub struct Columns {
    instances: Vec<UnitInstance>,
    /// Of each column but the last, which is for markers.
    names: Vec<String>,
}

impl Columns {
    pub fn of(machine: &Description) -> Columns {
        let shown = shown_units(machine);
        let mut columns = Columns { instances: Vec::new(), names: Vec::new() };
        for (id, unit) in machine.units.iter_enumerated() {
            for number in 0..unit.count {
                let mut column = None;
                if shown.contains(&id) {
                    column = Some(columns.names.len());
                    columns.names.push(if unit.count == 1 {
                        unit.name.clone()
                    } else {
                        format!("{} {number}", unit.name)
                    });
                }
                columns.instances.push(UnitInstance { unit: id, column });
            }
        }
        columns
    }

    pub fn names(&self) -> Vec<String> {
        self.names.iter().cloned().chain(["marker".to_owned()]).collect()
    }

    /// A marker may hold no unit, so markers have a column of their own.
    pub fn for_markers(&self) -> usize {
        self.names.len()
    }

    /// The grants of each row, in the order of the instances.
    pub fn assign<'a>(&self, code: &FinalCode<'a>) -> IndexVec<RowId, Vec<Grant<'a>>> {
        claims(code).iter().map(|of_row| self.match_claims(of_row)).collect()
    }

    fn match_claims<'a>(&self, claims: &[UnitClaim<'a>]) -> Vec<Grant<'a>> {
        let mut holders = vec![None; self.instances.len()];
        for &claim in claims {
            // A reservation that outlasts a jump is drawn in the rows that follow in memory. It may not fit there, and is
            // then left out.
            self.grant(claim, &mut holders, &mut vec![false; self.instances.len()]);
        }
        let instances = holders.into_iter().zip(&self.instances);
        instances
            .filter_map(|(claim, &UnitInstance { unit, column })| Some(Grant { claim: claim?, unit, column }))
            .collect()
    }

    /// Takes a free instance, or else frees one along an augmenting path. Returns whether it could.
    fn grant<'a>(&self, claim: UnitClaim<'a>, holders: &mut [Option<UnitClaim<'a>>], is_tried: &mut [bool]) -> bool {
        let suitable =
            (0..holders.len()).filter(|&index| claim.reservation.units.contains(&self.instances[index].unit));
        if let Some(free) = suitable.clone().find(|&index| holders[index].is_none()) {
            holders[free] = Some(claim);
            return true;
        }
        for index in suitable {
            if is_tried[index] {
                continue;
            }
            is_tried[index] = true;
            let holder = holders[index].expect("no suitable instance is free");
            if self.grant(holder, holders, is_tried) {
                holders[index] = Some(claim);
                return true;
            }
        }
        false
    }
}

/// A description does not say which units compute, and which are only issue slots or ports. So units are dropped for as
/// long as every operation keeps one: first those that all operations hold, and then the last declared.
fn shown_units(machine: &Description) -> Vec<UnitId> {
    let operations: Vec<&Form> = machine.forms.iter().filter(|form| form.marker.is_none()).collect();
    let each_issues_with = |test: &dyn Fn(&Reservation) -> bool| {
        operations.iter().all(|form| form.reservations.iter().any(|held| held.cycle == 0 && test(held)))
    };
    let mut candidates: Vec<UnitId> = machine.units.indices().rev().collect();
    candidates.sort_by_key(|&unit| !each_issues_with(&|held| held.units == [unit]));

    let mut shown: Vec<UnitId> = machine.units.indices().collect();
    for candidate in candidates {
        if each_issues_with(&|held| held.units.iter().all(|unit| *unit != candidate && shown.contains(unit))) {
            shown.retain(|&unit| unit != candidate);
        }
    }
    shown
}

fn claims<'a>(code: &FinalCode<'a>) -> IndexVec<RowId, Vec<UnitClaim<'a>>> {
    let mut claims = index_vec![Vec::new(); code.rows.len()];
    for row in code.rows.indices() {
        for (position, operation) in code.bundle(row).iter().enumerate() {
            for reservation in &code.form(operation).reservations {
                let position = (reservation.cycle == 0).then_some(position);
                // A reservation may outlast the function.
                if let Some(of_row) = claims.get_mut(row + usize::from(reservation.cycle)) {
                    of_row.push(UnitClaim { operation, position, reservation });
                }
            }
        }
    }
    claims
}
