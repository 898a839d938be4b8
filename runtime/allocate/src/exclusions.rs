//! Keeps operations out of the bundles that a machine forbids them: the one after a jump, and a jump's target.
//!
//! Such a bundle always starts a segment, so an empty bundle at the start of that segment mends it.

use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, FormId};
use mdl_ir::schedule::{Bundle, Label, Schedule, Segment};
use mdl_ir::{Table, narrate};

/// Adds the empty bundles that are missing.
pub(crate) fn pad(schedule: &mut Schedule, machine: &Description) {
    let exclusions = &machine.jump_exclusions;
    if exclusions.is_empty() {
        return;
    }
    let is_target = targets(schedule, machine);
    let mut is_first = true;
    let mut jump_before = None;
    for (label, segment) in schedule.segments.iter_mut_enumerated() {
        let Some(first) = segment.bundles.first() else { continue };
        let is_forbidden = |form: FormId| {
            // Any jump may end the function that lies before this one.
            let follows_other_function = is_first && exclusions.after.iter().any(|rule| rule.first.contains(form));
            follows_other_function
                || jump_before.is_some_and(|jump| exclusions.forbids_after(jump, form))
                || (is_first || is_target[label]) && exclusions.at_target.contains(form)
        };
        if first.iter().any(|operation| is_forbidden(operation.form)) {
            narrate!(Relax, "segment {}: it starts with an empty bundle, because of a jump", label.index());
            segment.bundles.insert(0, Bundle::new());
        }
        is_first = false;
        jump_before = jump_of(segment, machine);
    }
}

fn jump_of(segment: &Segment, machine: &Description) -> Option<FormId> {
    let mut forms = segment.bundles.iter().flatten().map(|operation| operation.form);
    forms.find(|&form| machine.forms[form].jump().is_some())
}

/// The segments that a jump goes to. The first successor of a call is one, since its callee jumps back there.
fn targets(schedule: &Schedule, machine: &Description) -> IndexVec<Label, bool> {
    let mut is_target = index_vec![false; schedule.segments.len()];
    let jumping = schedule.segments.iter().filter(|segment| jump_of(segment, machine).is_some());
    let of_tables = schedule.tables.iter().flat_map(|table| match table {
        Table::Blocks(labels) => &labels[..],
        Table::Constant(_) => &[],
    });
    for &label in jumping.filter_map(|segment| segment.successors.first()).chain(of_tables) {
        is_target[schedule.resolve(label)] = true;
    }
    is_target
}
