//! Sends each conditional branch that does not reach its target through a jump that does.

use crate::lower::transfer;
use crate::{Context, Failure};
use index_vec::{IndexVec, index_vec};
use mdl_core::OperandKind;
use mdl_ir::Table;
use mdl_ir::schedule::{Field, Label, Origin, Schedule, Segment, bundle_bytes};

pub(crate) fn relax(mut schedule: Schedule, context: Context) -> Result<Schedule, Failure> {
    let mut is_relaxed: IndexVec<Label, bool> = index_vec![false; schedule.segments.len()];
    loop {
        let far = out_of_reach(&schedule, context);
        if far.is_empty() {
            return Ok(schedule);
        }
        let mut layout = Vec::new();
        for label in schedule.segments.indices() {
            layout.push(label);
            if far.binary_search(&label).is_err() {
                continue;
            }
            let jump = context.selector.abilities.catalog.jump.filter(|_| !is_relaxed[label]);
            let (&[taken, other], Some(jump)) = (&schedule.segments[label].successors[..], jump) else {
                if std::env::var("DBG").is_ok() { eprintln!("{label:?} {:?}", schedule.segments[label].bundles.iter().flatten().map(|o| (&context.selector.machine.forms[o.form].name, o.fields.iter().filter(|f| matches!(f, Field::Label(_))).collect::<Vec<_>>())).collect::<Vec<_>>()); eprintln!("{:?}", schedule.segments[label].successors); }
                return Err(Failure::OutOfReach);
            };
            let [to_other, to_taken] = [other, taken].map(|target| {
                let mut bundles = vec![Vec::new(); context.timing.forms[jump.form].jump.into()];
                bundles[0].push(transfer(jump, Field::Label(target), Origin::Glue, Default::default()));
                schedule.segments.push(Segment { bundles, source: None, successors: vec![target] })
            });
            layout.extend([to_other, to_taken]);
            schedule.segments[label].successors = vec![to_taken, to_other];
            labels(&mut schedule.segments[label]).for_each(|target| *target = to_taken);
            is_relaxed[label] = true;
        }
        is_relaxed = layout.iter().map(|&label| is_relaxed.get(label) == Some(&true)).collect();
        schedule = reorder(schedule, &layout);
    }
}

fn labels(segment: &mut Segment) -> impl Iterator<Item = &mut Label> {
    let fields = segment.bundles.iter_mut().flatten().flat_map(|operation| &mut operation.fields);
    fields.filter_map(|field| if let Field::Label(label) = field { Some(label) } else { None })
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
        labels(segment).for_each(rename);
    }
    for table in &mut schedule.tables {
        if let Table::Blocks(labels) = table {
            labels.iter_mut().for_each(rename);
        }
    }
    schedule
}
