//! Straight code with labels, and the claims that it checks.

use mdl_core::{Description, FormId};
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin, Schedule, Segment};
use mdl_ir::{Location, Module};

pub(super) fn operation(form: FormId, fields: impl IntoIterator<Item = Field>) -> Operation {
    Operation { form, fields: fields.into_iter().collect(), origin: Origin::Glue, location: Location::default() }
}

#[derive(Clone, Default)]
pub(super) struct TestCode {
    pub bundles: Vec<Bundle>,
    /// The position of the bundle that each label names.
    labels: index_vec::IndexVec<Label, usize>,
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
        self.labels.extend(later.labels.iter().map(|position| position + self.bundles.len()));
        self.bundles.append(&mut later.bundles);
        self.notes.append(&mut later.notes);
        self.checks += later.checks;
    }

    /// Hands the code to `emit` as the function `main`.
    pub fn as_main<T>(&self, machine: &Description, emit: impl FnOnce(&mdl_object::Program) -> T) -> T {
        // A schedule's labels name segments, so the code is cut at each label.
        let mut cuts = [&[0, self.bundles.len()], &self.labels.raw[..]].concat();
        cuts.sort_unstable();
        cuts.dedup();
        let segment =
            |ends: &[usize]| Segment { bundles: self.bundles[ends[0]..ends[1]].to_vec(), ..Segment::default() };
        let mut schedule = Schedule { segments: cuts.windows(2).map(segment).collect(), ..Schedule::default() };
        let operations = schedule.segments.iter_mut().flat_map(|segment| &mut segment.bundles).flatten();
        for field in operations.flat_map(|operation| &mut operation.fields) {
            if let Field::Label(label) = field {
                *label = Label::new(cuts.partition_point(|&cut| cut < self.labels[*label]));
            }
        }
        let mut module = Module::new(machine.layout);
        let functions = [(module.declare("main"), schedule)];
        emit(&mdl_object::Program { machine, module: &module, functions: &functions, uncompiled: &[] })
    }
}
