//! How many cycles a set of operations needs for its units alone.
//!
//! An operation that may issue on either `alu` or `mul` loads neither by itself, but does load the group of both. So
//! there is a group for each unit, and for each set of units that operations choose among. A reservation counts against
//! every group that includes all of its choices, and the busiest group gives the bound.

use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{counted_sets, unit_set};
use mdl_core::{Description, FormId, Reservation, Unit};
use smallvec::SmallVec;

mdl_core::index!(pub UnitGroup: u8);

/// The units of a group.
#[derive(Clone, Copy)]
pub struct UnitSet {
    /// A bit for each.
    bits: u64,
    /// How many instances they have together.
    pub instances: u32,
}

impl UnitSet {
    fn new(bits: u64, machine: &Description) -> UnitSet {
        let mut set = UnitSet { bits, instances: 0 };
        set.instances = set.units(machine).map(|unit| u32::from(unit.count)).sum();
        set
    }

    pub fn units(self, machine: &Description) -> impl Iterator<Item = &Unit> {
        let members = machine.units.iter_enumerated().filter(move |(id, _)| self.bits >> id.index() & 1 != 0);
        members.map(|(_, unit)| unit)
    }

    /// Whether the reservation takes one of these units, whichever it chooses.
    pub fn serves(self, reservation: &Reservation) -> bool {
        unit_set(reservation) & !self.bits == 0
    }

    /// Whether the reservation chooses among exactly these units.
    pub fn is_choice_of(self, reservation: &Reservation) -> bool {
        unit_set(reservation) == self.bits
    }

    /// Such as `alu | mul`.
    pub fn name(self, machine: &Description) -> String {
        self.units(machine).map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(" | ")
    }
}

pub struct UnitGroups {
    pub members: IndexVec<UnitGroup, UnitSet>,
    /// The groups that each form loads, once for each of its reservations that they serve.
    demands: IndexVec<FormId, SmallVec<[UnitGroup; 8]>>,
}

impl UnitGroups {
    pub fn derive(machine: &Description) -> UnitGroups {
        let sets = counted_sets(machine).expect("a machine with too many sets of units has no plan");
        let members: IndexVec<UnitGroup, UnitSet> = sets.into_iter().map(|bits| UnitSet::new(bits, machine)).collect();
        let mut demands = IndexVec::new();
        for form in &machine.forms {
            let mut loaded = SmallVec::new();
            for reservation in &form.reservations {
                loaded.extend(members.indices().filter(|&group| members[group].serves(reservation)));
            }
            demands.push(loaded);
        }
        UnitGroups { members, demands }
    }
}

/// The reservations of some operations, in each group.
#[derive(Clone)]
pub struct Load<'a> {
    groups: &'a UnitGroups,
    reserved: IndexVec<UnitGroup, u64>,
}

impl<'a> Load<'a> {
    pub fn of(groups: &'a UnitGroups, forms: impl IntoIterator<Item = FormId>) -> Self {
        let mut load = Load { groups, reserved: index_vec![0; groups.members.len()] };
        for form in forms {
            load.add(form, 1);
        }
        load
    }

    /// Adds an operation that runs so many `times`.
    #[inline]
    pub fn add(&mut self, form: FormId, times: u64) {
        for &group in &self.groups.demands[form] {
            self.reserved[group] += times;
        }
    }

    pub fn remove(&mut self, form: FormId) {
        for &group in &self.groups.demands[form] {
            self.reserved[group] -= 1;
        }
    }

    pub fn reservations(&self, group: UnitGroup) -> u64 {
        self.reserved[group]
    }

    /// For how many cycles a group is busy.
    pub fn cycles_of(&self, group: UnitGroup) -> f32 {
        self.reserved[group] as f32 / self.groups.members[group].instances as f32
    }

    /// Of equally busy groups, the first. `None` on a machine whose forms reserve nothing.
    pub fn busiest(&self) -> Option<UnitGroup> {
        self.reserved.indices().rev().max_by(|&a, &b| self.cycles_of(a).total_cmp(&self.cycles_of(b)))
    }

    pub fn is_on_busiest(&self, form: FormId) -> bool {
        self.busiest().is_some_and(|group| self.groups.demands[form].contains(&group))
    }

    /// For how many cycles the busiest group is busy.
    pub fn cycles(&self) -> f32 {
        self.busiest().map_or(0.0, |group| self.cycles_of(group))
    }

    /// No schedule of these operations, and no initiation interval, is shorter.
    pub fn bound(&self) -> u32 {
        self.cycles().ceil() as u32
    }
}
