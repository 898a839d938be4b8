//! The cumulative resources that some forms compete for: the units, and the sets of them that forms choose among.

use super::problem::Block;
use crate::context::Context;
use mdl_core::FormId;
use std::collections::BTreeMap;

#[derive(Clone, PartialEq)]
pub(super) struct Resource {
    pub capacity: u32,
    /// How much a form holds, some cycles after its issue.
    pub demands: BTreeMap<(FormId, u32), u16>,
}

impl Resource {
    pub fn demand(&self, form: FormId, offset: u32) -> u16 {
        self.demands.get(&(form, offset)).copied().unwrap_or(0)
    }

    pub fn offsets(&self) -> std::ops::RangeInclusive<u32> {
        0..=self.demands.keys().map(|key| key.1).max().unwrap_or(0)
    }

    /// Whether `other` has room whenever this has.
    fn implies(&self, other: &Resource) -> bool {
        self.capacity <= other.capacity
            && other.demands.iter().all(|(&(form, offset), &amount)| self.demand(form, offset) >= amount)
    }
}

pub(super) fn resources(block: &Block, context: Context) -> Vec<Resource> {
    resources_of(block.present().flat_map(|(_, op)| &op.instructions).map(|found| found.form()).collect(), context)
}

/// Leaves out each that another implies.
pub(super) fn resources_of(mut forms: Vec<FormId>, context: Context) -> Vec<Resource> {
    forms.sort_unstable();
    forms.dedup();
    let mut kept: Vec<Resource> = Vec::new();
    for units in &context.model.groups().members {
        let mut resource = Resource { capacity: units.instances, demands: BTreeMap::new() };
        for &form in &forms {
            let reservations = context.selector.machine.forms[form].reservations.iter();
            for held in reservations.filter(|held| units.serves(held)) {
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
pub(super) fn clash(first: FormId, second: FormId, context: Context) -> bool {
    let machine = context.selector.machine;
    let excludes = |a, b| machine.exclusions.iter().any(|rule| rule.first.contains(a) && rule.second.contains(b));
    machine.forms[first].alone || machine.forms[second].alone || excludes(first, second) || excludes(second, first)
}

pub(super) fn has_bundle_rule(form: FormId, context: Context) -> bool {
    let machine = context.selector.machine;
    machine.forms[form].alone || machine.exclusions.iter().any(|rule| rule.first.contains(form))
}
