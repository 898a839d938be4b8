//! A machine's units and bundle rules, in the form that a constraint model needs.
//!
//! A reservation table answers whether a form fits, once the others are placed. A model must state beforehand what all
//! placements have to obey. So each of the shared layer's groups of units becomes a cumulative resource: in every
//! cycle, the demands on it stay within its capacity. With a group for each set that forms choose among, such as `alu |
//! mul`, the solver never has to choose a unit.

use super::problem::{InstructionOption, LinearBlock};
use mdl_code::MachineModel;
use mdl_core::FormId;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, PartialEq)]
pub(super) struct CumulativeResource {
    pub capacity: u32,
    /// How much a form holds, so many cycles after its issue.
    demands: BTreeMap<(FormId, u32), u16>,
}

impl CumulativeResource {
    pub fn demand(&self, form: FormId, offset: u32) -> u16 {
        self.demands.get(&(form, offset)).copied().unwrap_or(0)
    }

    /// The cycles after an issue in which some form may hold it.
    pub fn offsets(&self) -> RangeInclusive<u32> {
        0..=self.demands.keys().map(|&(_, offset)| offset).max().expect("some form demands the resource")
    }

    /// Whether `other` has room whenever this has.
    fn implies(&self, other: &CumulativeResource) -> bool {
        self.capacity <= other.capacity
            && other.demands.iter().all(|(&(form, offset), &amount)| self.demand(form, offset) >= amount)
    }
}

pub(super) fn resources_of_block(block: &LinearBlock, model: MachineModel) -> Vec<CumulativeResource> {
    let instructions = block.present().flat_map(|(_, operation)| &operation.instructions);
    resources_of(instructions.map(InstructionOption::form).collect(), model)
}

/// The resources that these forms compete for, without each that another implies.
pub(super) fn resources_of(mut forms: Vec<FormId>, model: MachineModel) -> Vec<CumulativeResource> {
    forms.sort_unstable();
    forms.dedup();
    let mut kept: Vec<CumulativeResource> = Vec::new();
    for units in &model.groups().members {
        let mut resource = CumulativeResource { capacity: units.instances, demands: BTreeMap::new() };
        for &form in &forms {
            for held in model.form(form).reservations.iter().filter(|held| units.serves(held)) {
                *resource.demands.entry((form, held.cycle.into())).or_default() += 1;
            }
        }
        if !resource.demands.is_empty() && !kept.iter().any(|other| other.implies(&resource)) {
            kept.retain(|other| !resource.implies(other));
            kept.push(resource);
        }
    }
    kept
}

/// Whether a bundle rule keeps the two apart.
pub(super) fn clash(first: FormId, second: FormId, model: MachineModel) -> bool {
    let rules = &model.description.exclusions;
    let excludes = |one, other| rules.iter().any(|rule| rule.first.contains(one) && rule.second.contains(other));
    model.form(first).alone || model.form(second).alone || excludes(first, second) || excludes(second, first)
}

/// Of any two forms that [`clash`], this holds for at least one.
pub(super) fn has_bundle_rule(form: FormId, model: MachineModel) -> bool {
    model.form(form).alone || model.description.exclusions.iter().any(|rule| rule.first.contains(form))
}
