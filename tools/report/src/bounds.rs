//! The fewest cycles that a loop's units and jumps allow, for the operations that it executed.
//!
//! Each row counts as often as it issued. So a path that one iteration in ten takes adds a tenth of its operations, and
//! the bounds of a loop with branches are averages, as its measured interval is.

use crate::code::RowId;
use crate::counts::CountedCode;
use crate::data::Role;
use mdl_code::bounds::Load;

/// The demand on a unit, or on a group of units that operations choose among.
pub struct UnitDemand<'a> {
    pub units: Vec<&'a str>,
    pub instances: u64,
    pub reservations: u64,
    /// The reservations of spills and reloads.
    pub by_spills: u64,
}

impl UnitDemand<'_> {
    /// Such as `alu | mul`.
    pub fn name(&self) -> String {
        self.units.join(" | ")
    }

    /// For how many cycles of the whole run the group is busy.
    pub fn cycles(&self) -> f64 {
        self.reservations as f64 / self.instances.max(1) as f64
    }
}

/// The heaviest comes first, and of equal ones that on the fewest instances.
pub fn demands<'a>(counted: CountedCode<'a>, rows: &[RowId]) -> Vec<UnitDemand<'a>> {
    let code = counted.code;
    let groups = code.model.groups();
    let mut load = Load::of(groups, []);
    let mut load_of_spills = load.clone();
    for &row in rows {
        let issues = counted.at(row).issues;
        for operation in code.bundle(row) {
            load.add(operation.form, issues);
            if code.role(operation) == Role::Spill {
                load_of_spills.add(operation.form, issues);
            }
        }
    }
    let demands = groups.members.iter_enumerated().map(|(group, members)| UnitDemand {
        units: members.units(code.machine()).map(|unit| unit.name.as_str()).collect(),
        instances: members.instances.into(),
        reservations: load.reservations(group),
        by_spills: load_of_spills.reservations(group),
    });
    let mut demands: Vec<UnitDemand> = demands.collect();
    demands.sort_by(|a, b| b.cycles().total_cmp(&a.cycles()).then(a.instances.cmp(&b.instances)));
    demands
}

/// The cycles of the jumps, with their delay slots and stalls. No jump issues in the delay slots of another, so these
/// add up.
pub fn jump_cycles(counted: CountedCode, rows: &[RowId]) -> u64 {
    let code = counted.code;
    let longest_latency = |row: RowId| {
        let jumps = code.bundle(row).iter().filter_map(|operation| code.form(operation).jump());
        jumps.map(|jump| usize::from(jump.latency)).max().unwrap_or(0)
    };
    counted.executed(rows, longest_latency) + counted.cycles(rows).taken
}
