//! Makes each label reach: by a longer form where its bundle has room, and else through a jump.

use crate::lower::transfer;
use crate::operands::registers;
use crate::variants::{Variants, forwarded_operands};
use crate::{Context, Failure};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::Row;
use mdl_core::{FormId, OperandKind};
use mdl_ir::Table;
use mdl_ir::schedule::{Field, Label, Operation, Origin, Schedule, Segment, bundle_bytes};

pub(crate) fn relax(mut schedule: Schedule, context: Context) -> Result<Schedule, Failure> {
    let mut is_relaxed: IndexVec<Label, bool> = index_vec![false; schedule.segments.len()];
    loop {
        let far = out_of_reach(&schedule, context);
        if far.is_empty() {
            return Ok(schedule);
        }
        let mend = |&label: &Label| {
            let segment = &mut schedule.segments[label];
            lengthen(segment, context).or_else(|| is_relaxed[label].then(|| set_apart(segment, context)).flatten())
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
            let jump = context.selector.abilities.catalog.jump.filter(|_| !is_relaxed[label]);
            let (&[taken, other], Some(jump)) = (&schedule.segments[label].successors[..], jump) else {
                return Err(Failure::OutOfReach);
            };
            let [to_other, to_taken] = [other, taken].map(|target| {
                let mut bundles = vec![Vec::new(); context.timing.forms[jump.form].jump.into()];
                bundles[0].push(transfer(jump, Field::Label(target), Origin::Glue, Default::default()));
                schedule.segments.push(Segment { bundles, source: None, successors: vec![target] })
            });
            layout.extend([to_other, to_taken]);
            schedule.segments[label].successors = vec![to_taken, to_other];
            // A hardware loop's set-up in the same segment keeps its label.
            let operations = schedule.segments[label].bundles.iter_mut().flatten();
            let branch = operations.filter(|operation| context.timing.forms[operation.form].jump > 0);
            branch.flat_map(labels).for_each(|target| *target = to_taken);
            is_relaxed[label] = true;
        }
        is_relaxed = layout.iter().map(|&label| is_relaxed.get(label) == Some(&true)).collect();
        schedule = reorder(schedule, &layout);
    }
}

/// Gives the operation whose label has the least reach its next longer form.
fn lengthen(segment: &mut Segment, context: Context) -> Option<()> {
    let machine = context.selector.machine;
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
    let fits = |new: &Operation| {
        let (form, mut row) = (&machine.forms[new.form], [Default::default()]);
        let has_room = |row: &mut [Row]| {
            let others = bundle.iter().enumerate().filter(|&(other, _)| other != slot);
            others.for_each(|(_, other)| context.scheduler.reserve(other.form, row));
            context.scheduler.fits(new.form, row)
        };
        reach(new.form) > Some(own)
            && form.effects == old.effects
            && context.timing.longest_busy == 1
            && has_room(&mut row)
    };
    let longer = Variants::of_machine(context).of(&bundle[slot], forwarded_operands(old), None, machine).find(fits)?;
    segment.bundles[at][slot] = longer;
    Some(())
}

/// Moves a branch to the segment's end, with empty delay slots, so that it has the fewest bytes to skip. `None` if it
/// is there already, or if what it tests would be gone by then.
fn set_apart(segment: &mut Segment, context: Context) -> Option<()> {
    let forms = &context.selector.machine.forms;
    let (at, slot) = segment.bundles.iter().enumerate().find_map(|(at, bundle)| {
        Some((at, bundle.iter().position(|operation| context.timing.forms[operation.form].jump > 0)?))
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

fn labels(operation: &mut Operation) -> impl Iterator<Item = &mut Label> {
    operation.fields.iter_mut().filter_map(|field| if let Field::Label(label) = field { Some(label) } else { None })
}

/// The segments with a label that does not fit its field, ascending.
pub(crate) fn out_of_reach(schedule: &Schedule, context: Context) -> Vec<Label> {
    let machine = context.selector.machine;
    let (starts, _) = schedule.offsets(machine);
    let mut far = Vec::new();
    for (label, segment) in schedule.segments.iter_enumerated() {
        let mut address = starts[label];
        for bundle in &segment.bundles {
            let fields = bundle
                .iter()
                .flat_map(|operation| operation.fields.iter().zip(&machine.forms[operation.form].operands));
            for (field, operand) in fields {
                if let (Field::Label(target), OperandKind::Label(range)) = (field, operand.kind)
                    && !range.contains(starts[schedule.resolve(*target)].wrapping_sub(address))
                {
                    far.push(label);
                }
            }
            address += bundle_bytes(bundle, machine);
        }
    }
    far.dedup();
    far
}

/// Puts the segments in the order of `layout`, which names each once, and numbers them that way.
pub(crate) fn reorder(mut schedule: Schedule, layout: &[Label]) -> Schedule {
    let mut renamed = index_vec![Label::new(0); layout.len()];
    layout.iter().enumerate().for_each(|(position, &label)| renamed[label] = Label::new(position));
    let rename = |label: &mut Label| *label = renamed[*label];
    schedule.segments = layout.iter().map(|&label| std::mem::take(&mut schedule.segments[label])).collect();
    for segment in &mut schedule.segments {
        segment.successors.iter_mut().for_each(rename);
        segment.bundles.iter_mut().flatten().flat_map(labels).for_each(rename);
    }
    for table in &mut schedule.tables {
        if let Table::Blocks(labels) = table {
            labels.iter_mut().for_each(rename);
        }
    }
    schedule
}
