//! Straight code with labels, and the claims that it checks.

use mdl_core::{Description, FormId};
use mdl_ir::Location;
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin, Schedule, Segment};

pub(super) fn operation(form: FormId, fields: impl IntoIterator<Item = Field>) -> Operation {
    Operation { form, fields: fields.into_iter().collect(), origin: Origin::Glue, location: Location::default() }
}

#[derive(Clone, Default)]
pub(super) struct TestCode {
    pub bundles: Vec<Bundle>,
    /// The position of the bundle that each label names.
    labels: index_vec::IndexVec<Label, usize>,
    /// The label that `Target::Return` stands for in the operations from each of these positions up to the next jump.
    addresses: Vec<(usize, Label)>,
    /// Lines for the comment at the top.
    pub notes: Vec<String>,
    pub checks: usize,
}

impl TestCode {
    /// A label that is yet to be placed.
    pub fn label(&mut self) -> Label {
        self.labels.push(0)
    }

    /// Makes the label name the next bundle.
    pub fn place(&mut self, label: Label) {
        self.labels[label] = self.bundles.len();
    }

    /// Whether a jump may go to the next bundle. The first can follow a label of the code before.
    pub fn is_at_label(&self) -> bool {
        self.bundles.is_empty() || self.labels.raw.contains(&self.bundles.len())
    }

    /// Makes `Target::Return` stand for the label, from here to the next jump. No label may come before that jump.
    pub fn take_address(&mut self, label: Label) {
        self.addresses.push((self.bundles.len(), label));
    }

    /// Adds empty bundles.
    pub fn idle(&mut self, bundles: usize) {
        self.bundles.resize(self.bundles.len() + bundles, Bundle::new());
    }

    pub fn append(&mut self, mut later: TestCode) {
        for field in later.bundles.iter_mut().flatten().flat_map(|operation| &mut operation.fields) {
            if let Field::Label(label) = field {
                *label += self.labels.len();
            }
        }
        let shifted = |&(position, label): &(usize, Label)| (position + self.bundles.len(), label + self.labels.len());
        self.addresses.extend(later.addresses.iter().map(shifted));
        self.labels.extend(later.labels.iter().map(|position| position + self.bundles.len()));
        self.bundles.append(&mut later.bundles);
        self.notes.append(&mut later.notes);
        self.checks += later.checks;
    }

    /// The code as a function.
    pub fn schedule(&self, machine: &Description) -> Schedule {
        // A schedule's labels name segments, so the code is cut at each label.
        let mut cuts = [&[0, self.bundles.len()], &self.labels.raw[..]].concat();
        // One counted nop must not stand for both a delay slot and the bundle that a call returns to.
        if machine.encoding.as_ref().is_some_and(|encoding| encoding.longest_nop > 1) {
            cuts.extend(self.ends_of_delay_slots(machine));
        }
        cuts.sort_unstable();
        cuts.dedup();
        let segment =
            |ends: &[usize]| Segment { bundles: self.bundles[ends[0]..ends[1]].to_vec(), ..Segment::default() };
        let mut schedule = Schedule { segments: cuts.windows(2).map(segment).collect(), ..Schedule::default() };
        let segment_at = |position: usize| Label::new(cuts.partition_point(|&cut| cut <= position) - 1);
        for &(position, label) in &self.addresses {
            schedule.segments[segment_at(position)].successors = vec![segment_at(self.labels[label])];
        }
        let operations = schedule.segments.iter_mut().flat_map(|segment| &mut segment.bundles).flatten();
        for field in operations.flat_map(|operation| &mut operation.fields) {
            if let Field::Label(label) = field {
                *label = segment_at(self.labels[*label]);
            }
        }
        schedule
    }

    fn ends_of_delay_slots(&self, machine: &Description) -> impl Iterator<Item = usize> {
        self.bundles.iter().enumerate().filter_map(|(position, bundle)| {
            let jump = bundle.iter().find_map(|operation| machine.forms[operation.form].jump())?;
            Some(position + usize::from(jump.latency))
        })
    }
}
