//! How many cycles a set of operations needs for its resources alone.

use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{counted_sets, unit_set};
use mdl_core::{Description, FormId};
use smallvec::SmallVec;

mdl_core::index!(
    /// A unit, or a set of them that operations choose among.
    pub(crate) Group: u8
);

pub(crate) struct Groups {
    /// A bit for each unit, and how many instances they have.
    members: IndexVec<Group, (u64, u32)>,
    /// A group for each reservation of a form that it must serve.
    demands: IndexVec<FormId, SmallVec<[Group; 8]>>,
}

impl Groups {
    /// A bit for each unit of a group, and how many instances they have.
    #[cfg(feature = "cp")]
    pub fn members(&self) -> impl Iterator<Item = (u64, u32)> {
        self.members.iter().copied()
    }

    pub fn derive(machine: &Description) -> Groups {
        let capacity = |set: u64| {
            let units = machine.units.iter_enumerated().filter(|(unit, _)| set >> unit.index() & 1 != 0);
            (set, units.map(|(_, unit)| u32::from(unit.count)).sum())
        };
        let members: IndexVec<Group, _> = counted_sets(machine).unwrap_or_default().into_iter().map(capacity).collect();
        let serving = |wanted: u64| members.iter_enumerated().filter(move |(_, set)| wanted & !set.0 == 0);
        let demands = machine.forms.iter().map(|form| {
            form.reservations.iter().flat_map(|held| serving(unit_set(held))).map(|(group, _)| group).collect()
        });
        Groups { demands: demands.collect(), members }
    }

    pub fn name(&self, group: Group, machine: &Description) -> String {
        let units = machine.units.iter_enumerated().filter(|(unit, _)| self.members[group].0 >> unit.index() & 1 != 0);
        units.map(|(_, unit)| unit.name.as_str()).collect::<Vec<_>>().join(" | ")
    }
}

#[derive(Clone)]
pub(crate) struct Load<'a> {
    groups: &'a Groups,
    reserved: IndexVec<Group, u32>,
}

impl<'a> Load<'a> {
    pub fn of(groups: &'a Groups, forms: impl IntoIterator<Item = FormId>) -> Self {
        let mut load = Load { groups, reserved: index_vec![0; groups.members.len()] };
        forms.into_iter().for_each(|form| load.add(form));
        load
    }

    pub fn add(&mut self, form: FormId) {
        self.groups.demands[form].iter().for_each(|&group| self.reserved[group] += 1);
    }

    pub fn remove(&mut self, form: FormId) {
        self.groups.demands[form].iter().for_each(|&group| self.reserved[group] -= 1);
    }

    /// The busiest group, and the cycles that it is busy for.
    pub fn busiest(&self) -> Option<(Group, f32)> {
        let cycles = |(group, &count): (Group, &u32)| (group, count as f32 / self.groups.members[group].1 as f32);
        self.reserved.iter_enumerated().map(cycles).rev().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn is_on_busiest(&self, form: FormId) -> bool {
        self.busiest().is_some_and(|(group, _)| self.groups.demands[form].contains(&group))
    }

    pub fn cycles(&self) -> f32 {
        self.busiest().map_or(0.0, |(_, cycles)| cycles)
    }

    pub fn bound(&self) -> u32 {
        self.cycles().ceil() as u32
    }
}
