//! Makes each label reach: by a longer form where its bundle has room, and else through a jump.

use crate::lower::transfer;
use index_vec::{IndexVec, index_vec};
use mdl_code::machine::forwarded_operands;
use mdl_code::registers::effects::registers;
use mdl_code::registers::{labels_mut, out_of_reach, reorder};
use mdl_code::table::ReservationTable;
use mdl_code::{Failure, MachineModel};
use mdl_core::{FormId, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation, Origin, Schedule, Segment};

pub fn relax(mut schedule: Schedule, model: MachineModel) -> Result<Schedule, Failure> {
    let mut is_relaxed: IndexVec<Label, bool> = index_vec![false; schedule.segments.len()];
    loop {
        let far = out_of_reach(&schedule, model.description);
        if far.is_empty() {
            return Ok(schedule);
        }
        let mend = |&label: &Label| {
            let segment = &mut schedule.segments[label];
            lengthen(segment, model).or_else(|| is_relaxed[label].then(|| set_apart(segment, model)).flatten())
        };
        if far.iter().filter_map(mend).count() > 0 {
            continue;
        }
        let mut layout = Vec::new();
        for label in schedule.segments.indices() {
            layout.push(label);
            if far.binary_search(&label).is_err() {
                continue;
            }
            let jump = model.catalog.jump.filter(|_| !is_relaxed[label]);
            let (&[taken, other], Some(jump)) = (&schedule.segments[label].successors[..], jump) else {
                return Err(Failure::OutOfReach);
            };
            let [to_other, to_taken] = [other, taken].map(|target| {
                let mut bundles = vec![Vec::new(); model.timing.forms[jump.form].jump.into()];
                bundles[0].push(transfer(jump, Field::Label(target), Origin::Glue, Default::default()));
                schedule.segments.push(Segment { bundles, source: None, successors: vec![target] })
            });
            layout.extend([to_other, to_taken]);
            schedule.segments[label].successors = vec![to_taken, to_other];
            // A hardware loop's set-up in the same segment keeps its label.
            let operations = schedule.segments[label].bundles.iter_mut().flatten();
            let branch = operations.filter(|operation| model.timing.forms[operation.form].jump > 0);
            branch.flat_map(labels_mut).for_each(|target| *target = to_taken);
            is_relaxed[label] = true;
        }
        is_relaxed = layout.iter().map(|&label| is_relaxed.get(label) == Some(&true)).collect();
        schedule = reorder(schedule, &layout);
    }
}

/// Gives the operation whose label has the least reach its next longer form.
fn lengthen(segment: &mut Segment, model: MachineModel) -> Option<()> {
    let machine = model.description;
    let reach = |form: FormId| {
        machine.forms[form].operands.iter().find_map(|operand| match operand.kind {
            OperandKind::Label(range) => Some(range.bits + range.shift),
            _ => None,
        })
    };
    let places =
        segment.bundles.iter().enumerate().flat_map(|(at, bundle)| (0..bundle.len()).map(move |slot| (at, slot)));
    let (own, (at, slot)) =
        places.filter_map(|(at, slot)| Some((reach(segment.bundles[at][slot].form)?, (at, slot)))).min()?;
    let (bundle, old) = (&segment.bundles[at], &machine.forms[segment.bundles[at][slot].form]);
    let mut table = ReservationTable::default();
    for (_, other) in bundle.iter().enumerate().filter(|&(other, _)| other != slot) {
        table.reserve(other.form, 0, model);
    }
    let fits = |new: &Operation| {
        let form = &machine.forms[new.form];
        reach(new.form) > Some(own)
            && form.effects == old.effects
            && model.timing.longest_busy == 1
            && table.fits(new.form, 0, model)
    };
    let longer = model.variants(&bundle[slot], forwarded_operands(old), None).find(fits)?;
    segment.bundles[at][slot] = longer;
    Some(())
}

/// Moves a branch to the segment's end, with empty delay slots, so that it has the fewest bytes to skip. `None` if it
/// is there already, or if what it tests would be gone by then.
fn set_apart(segment: &mut Segment, model: MachineModel) -> Option<()> {
    let forms = &model.description.forms;
    let (at, slot) = segment.bundles.iter().enumerate().find_map(|(at, bundle)| {
        Some((at, bundle.iter().position(|operation| model.timing.forms[operation.form].jump > 0)?))
    })?;
    let (branch, company) = (&segment.bundles[at][slot], || segment.bundles[at..].iter().flatten());
    let tested = registers(branch, &forms[branch.form].inputs);
    let is_overwritten = company().any(|it| !(registers(it, &forms[it.form].outputs) & tested).is_empty());
    let reads_latch = branch.fields.iter().any(|field| matches!(field, Field::HotSpot(..)));
    if company().count() == 1 || is_overwritten || reads_latch {
        return None;
    }
    let (end, branch) = (segment.bundles.len(), segment.bundles[at].remove(slot));
    segment.bundles.resize(2 * end - at, Vec::new());
    segment.bundles[end].push(branch);
    Some(())
}
