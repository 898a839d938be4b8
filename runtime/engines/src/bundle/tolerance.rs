//! What the runs around the one being bundled expect of it, and allow it.
//!
//! Suppose that a run ends one cycle after an exposed load of 3 cycles. A successor that is not bundled yet can be told
//! to expect the write, and so tolerates it. One that is bundled tolerates it for as many bundles as it leaves that
//! register alone. Whatever is not tolerated, the run must wait for itself.

use super::{BundledRun, BundledRuns, Tasks};
use crate::list::TaskCycles;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::dependences::Task;
use mdl_code::registers::RegisterCode;
use mdl_code::registers::in_flight::{Flight, Flights};
use mdl_core::Register;
use mdl_ir::schedule::{Bundle, Field, Label};

pub(super) struct Neighbours<'a> {
    code: &'a RegisterCode,
    model: MachineModel<'a>,
    /// What each run was, or will be, scheduled to expect.
    arriving: IndexVec<Label, Flights>,
    bundled: IndexVec<Label, Option<BundledRun>>,
}

/// The run that is being bundled, with the cycles that are being tried for it.
#[derive(Clone, Copy)]
struct Tentative<'t> {
    label: Label,
    tasks: &'t Tasks<'t>,
    cycles: &'t TaskCycles,
}

impl<'a> Neighbours<'a> {
    pub fn new(code: &'a RegisterCode, model: MachineModel<'a>) -> Self {
        let count = code.runs.len();
        Neighbours { code, model, arriving: index_vec![Flights::default(); count], bundled: index_vec![None; count] }
    }

    pub fn arriving(&self, label: Label) -> &Flights {
        &self.arriving[label]
    }

    /// `leaving` counts from the run's end.
    pub fn record(&mut self, label: Label, bundled: BundledRun, leaving: Vec<Flight>) {
        self.bundled[label] = Some(bundled);
        for write in leaving {
            self.hand_on(label, write);
        }
    }

    /// An alias has no bundles.
    pub fn finish(self) -> BundledRuns {
        self.bundled.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// The writes of a run's tasks, and those that arrive in it, all counted from its start.
    pub fn writes(&self, label: Label, tasks: &Tasks, cycles: &TaskCycles) -> impl Iterator<Item = Flight> {
        let issued = tasks.iter().zip(cycles).flat_map(|(task, &cycle)| {
            let timing = self.model.timing_of(task.form);
            task.writes.iter().map(move |write| Flight::of_write(timing, write.operand, write.register(), cycle))
        });
        issued.chain(self.arriving[label].iter())
    }

    /// How many bundles a run needs if its tasks, apart from the jump, have these cycles.
    pub fn least_length(&self, label: Label, tasks: &Tasks, cycles: &TaskCycles) -> u32 {
        let busy_until = |(task, cycle): (&Task, &u32)| cycle + u32::from(self.model.timing_of(task.form).busy);
        let issued = tasks.iter().zip(cycles).map(busy_until).max().unwrap_or(0);
        let tentative = Tentative { label, tasks, cycles };
        let mut length = issued;
        for write in self.writes(label, tasks, cycles).filter(|write| write.is_exposed && write.lands > issued) {
            let tolerated = self.tolerance_after(label, write.register, write.lands - issued, tentative);
            length = length.max(write.lands.saturating_sub(tolerated));
        }
        length
    }

    fn successors(&self, label: Label) -> impl Iterator<Item = Label> + use<'a> {
        let code = self.code;
        code.runs[label].successors.iter().map(|&next| code.resolve(next))
    }

    /// For how many bundles, up to `wanted`, all runs after `label` can leave a write of `register` in flight.
    fn tolerance_after(&self, label: Label, register: Register, wanted: u32, tentative: Tentative) -> u32 {
        if self.code.runs[label].leaves_function() {
            return 0;
        }
        self.successors(label).map(|next| self.tolerance(next, register, wanted, tentative)).min().unwrap_or(wanted)
    }

    fn tolerance(&self, label: Label, register: Register, wanted: u32, tentative: Tentative) -> u32 {
        let untouched = match &self.bundled[label] {
            Some(run) => self.bundles_without(register, label, &run.bundles, wanted, tentative),
            None if label != tentative.label => wanted,
            // Empty bundles that only wait for interlocks will be dropped, so this run's cycles promise nothing.
            None if self.model.timing.has_interlocks => 0,
            None => tentative.first_touch(register).unwrap_or(0),
        };
        untouched.max(self.arriving[label].exposed(register))
    }

    /// A write may pass through a whole kernel, which can be shorter than a latency.
    fn bundles_without(
        &self,
        register: Register,
        label: Label,
        bundles: &[Bundle],
        wanted: u32,
        tentative: Tentative,
    ) -> u32 {
        let is_untouched =
            |bundle: &&Bundle| bundle.iter().all(|operation| !operation.fields.contains(&Field::Register(register)));
        let passed = bundles.iter().take(wanted as usize).take_while(is_untouched).count() as u32;
        if self.code.runs[label].is_kernel && passed as usize == bundles.len() && passed < wanted {
            passed + self.tolerance_after(label, register, wanted - passed, tentative)
        } else {
            passed
        }
    }

    /// Tells the runs after `label` of a write that lands this long after its end.
    fn hand_on(&mut self, label: Label, write: Flight) {
        if self.code.runs[label].leaves_function() {
            return;
        }
        for next in self.successors(label) {
            match &self.bundled[next] {
                None => _ = self.arriving[next].add(write),
                Some(run) if self.code.runs[next].is_kernel => {
                    if let Some(later) = write.after(run.bundles.len() as u32) {
                        self.hand_on(next, later);
                    }
                }
                Some(_) => {}
            }
        }
    }
}

impl Tentative<'_> {
    fn first_touch(self, register: Register) -> Option<u32> {
        let touches = |task: &Task| task.reads.iter().chain(&task.writes).any(|touch| touch.register() == register);
        self.tasks.iter().zip(self.cycles).filter(|(task, _)| touches(task)).map(|(_, &cycle)| cycle).min()
    }
}
