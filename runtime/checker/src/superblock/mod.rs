//! Verifies that a checked schedule still does the same once its superblocks are packed.
//!
//! A superblock is a chain of segments that is entered only at the top, and may be left by a conditional jump at the
//! end of each. Packing joins the chain into one segment and schedules it again on real registers, so operations move
//! across the jumps, may gain guards, and may change forms. No witness says what became of each.
//!
//! # Method
//!
//! The chain and its packed form are both executed on symbols, as if no jump were taken ([`run`]). That gives, at
//! each exit, a term for each register and one for memory. The exits are then compared in order, each under the
//! assumption that its jump is taken and the earlier ones are not ([`exits`]). They must agree on memory and on every
//! register that is [live] there, and the packed code may make no load that can fault unless the chain does too.
//!
//! # Example
//!
//! ```text
//! before                      after
//! if b0: j segment 5          if b0: j segment 5  ||  r4 = addi r3, 1
//! r4 = addi r3, 1
//! ```
//!
//! At the first exit r4 was its initial value, and is now `r3 + 1`. If r4 is live in segment 5, that is rejected with
//! "r4 differs at an exit". With the guard `!b0` on the addition, r4 is `b0 ? r4 : r3 + 1`, which the assumption
//! resolves to the initial value, and the packing is accepted.

mod exits;
mod live;
mod run;
mod terms;

use crate::subject::CheckSubject;
use crate::violation::{Checked, require, require_in_segment};
use crate::{Violation, fields, forwarding, resources};
use index_vec::{IndexVec, index_vec};
use live::LiveRegisters;
use mdl_core::{Description, Form, OperandKind};
use mdl_ir::schedule::{Field, Label, Schedule, bundle_bytes};
use mdl_ir::{Function, Table, TagTree};

/// Checks that `after` is legal on `machine` and does what `before` does, and gives the first fault.
///
/// `before` has passed [`crate::check`]. In `after`, a segment may have taken in those that followed it, which are
/// then empty.
pub fn check_packing(
    machine: &Description,
    tags: &TagTree,
    function: &Function,
    before: &Schedule,
    after: &Schedule,
) -> Result<(), Violation> {
    let old = CheckSubject { machine, tags, function, schedule: before };
    let new = CheckSubject { machine, tags, function, schedule: after };
    let is_same_shape = before.segments.len() == after.segments.len() && before.tables == after.tables;
    require!(is_same_shape, Structure, "packing changed the segments or the tables");
    require!(has_no_latencies(machine), Timing, "packing needs every effect to end with its bundle");

    fields::check(new)?;
    resources::check(new)?;
    forwarding::check(new)?;
    check_reach(new)?;

    let live = LiveRegisters::of(old);
    for chain in find_chains(before, after)? {
        let head = chain[0];
        let is_unchanged = chain.len() == 1 && before.segments[head] == after.segments[head];
        if !is_unchanged {
            exits::check_chain(old, new, &chain, &live).map_err(|fault| fault.in_segment(head))?;
        }
    }
    Ok(())
}

/// Whether nothing is ever in flight between bundles. The symbolic execution knows nothing of time.
fn has_no_latencies(machine: &Description) -> bool {
    let ends_with_bundle = |form: &Form| {
        form.effects.iter().all(|effect| effect.latency == 1)
            && form.operands.iter().all(|operand| operand.read_cycle == 0)
    };
    machine.hot_spots.iter().all(|hot_spot| hot_spot.distance == 0) && machine.forms.iter().all(ends_with_bundle)
}

/// Groups the segments that had bundles by the one that now has their code, which comes first in its chain.
fn find_chains(before: &Schedule, after: &Schedule) -> Checked<Vec<Vec<Label>>> {
    let is_jump_target = find_jump_targets(before);
    let mut chains: Vec<Vec<Label>> = Vec::new();
    for (label, old_segment) in before.segments.iter_enumerated() {
        let new_segment = &after.segments[label];
        let had_code = !old_segment.bundles.is_empty();
        let has_code = !new_segment.bundles.is_empty();
        if had_code && has_code {
            chains.push(vec![label]);
        } else if had_code
            && !is_jump_target[label]
            && let Some(chain) = chains.last_mut()
        {
            chain.push(label);
        } else {
            require_in_segment!(label, old_segment == new_segment, Structure, "it can be entered, but was packed away");
        }
    }
    Ok(chains)
}

/// For each segment, whether control can reach it other than by falling through.
fn find_jump_targets(schedule: &Schedule) -> IndexVec<Label, bool> {
    let mut is_target = index_vec![false; schedule.segments.len()];
    for field in schedule.operations().flat_map(|operation| &operation.fields) {
        if let Field::Label(label) = *field {
            is_target[schedule.resolve(label)] = true;
        }
    }
    for table in &schedule.tables {
        let Table::Blocks(labels) = table else { continue };
        for &label in labels {
            is_target[schedule.resolve(label)] = true;
        }
    }
    is_target
}

/// Packing changes the sizes of segments, so each label's distance is checked again.
fn check_reach(subject: CheckSubject) -> Checked {
    let schedule = subject.schedule;
    let (segment_offsets, _) = schedule.offsets(subject.machine);
    for (label, segment) in schedule.segments.iter_enumerated() {
        let mut bundle_offset = segment_offsets[label];
        for (number, bundle) in segment.bundles.iter().enumerate() {
            subject.check_bundle(label, number, |_, operation| {
                for (operand, &field) in subject.form(operation).operands.iter().zip(&operation.fields) {
                    let OperandKind::Label(reach) = operand.kind else { continue };
                    let Field::Label(target) = field else { continue };
                    let distance = segment_offsets[schedule.resolve(target)].wrapping_sub(bundle_offset);
                    require!(reach.contains(distance), Operand, "its target is out of reach");
                }
                Ok(())
            })?;
            bundle_offset += bundle_bytes(bundle, subject.machine);
        }
    }
    Ok(())
}
