//! The fewest cycles that a loop's units and jumps allow, for the operations that it executed.

use crate::code::Row;
use crate::counts::Counted;
use crate::data::Role;
use mdl_core::plan::{counted_sets, unit_set};
use mdl_ir::schedule::Operation;

/// The demand on a unit, or on a set of them that operations choose among.
pub struct Demand<'a> {
    pub units: Vec<&'a str>,
    pub instances: u64,
    pub reservations: u64,
    /// Those of spills and reloads.
    pub by_spills: u64,
}

impl Demand<'_> {
    pub fn cycles(&self) -> f64 {
        self.reservations as f64 / self.instances.max(1) as f64
    }
}

/// The heaviest first, and of equal ones that on the fewest instances.
pub fn demands<'a>(counted: Counted<'a>, rows: &[Row]) -> Vec<Demand<'a>> {
    let code = counted.code;
    let of_set = |set: u64| {
        let units = code.machine.units.iter_enumerated().filter(|(unit, _)| set >> unit.index() & 1 != 0);
        let held = |operation: &Operation| {
            code.form(operation).reservations.iter().filter(|held| unit_set(held) & !set == 0).count()
        };
        let is_spill = |operation: &&Operation| code.role(operation) == Role::Spill;
        Demand {
            units: units.clone().map(|(_, unit)| unit.name.as_str()).collect(),
            instances: units.map(|(_, unit)| u64::from(unit.count)).sum(),
            reservations: counted.executed(rows, |row| code.bundle(row).iter().map(held).sum()),
            by_spills: counted.executed(rows, |row| code.bundle(row).iter().filter(is_spill).map(held).sum()),
        }
    };
    let mut demands: Vec<Demand> = counted_sets(code.machine).unwrap_or_default().into_iter().map(of_set).collect();
    demands.sort_by(|a, b| b.cycles().total_cmp(&a.cycles()).then(a.instances.cmp(&b.instances)));
    demands
}

/// No jump issues in the delay slots of another, so these cycles add up.
pub fn jump_cycles(counted: Counted, rows: &[Row]) -> u64 {
    let code = counted.code;
    let latency = |row: Row| {
        let jumps = code.bundle(row).iter().filter_map(|operation| code.form(operation).jump());
        jumps.map(|jump| usize::from(jump.latency)).max().unwrap_or(0)
    };
    counted.executed(rows, latency) + counted.cycles(rows).taken
}
