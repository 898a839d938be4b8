//! What crosses the edges of the heuristic's code: live places, and writes in flight.

use super::Storage;
use crate::bundle::BundledRun;
use crate::constraints::problem::{Place, Places, only};
use index_vec::{IndexVec, index_vec};
use mdl_code::registers::effects::{Handover, instruction, variables};
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_core::Register;
use mdl_ir::schedule::Label;
use mdl_ir::{Function, Kind, Operand};
use std::collections::BTreeMap;

/// For each register, the cycles until its interlocked write lands, and until its exposed one does.
pub(super) type Flights = BTreeMap<Register, [u32; 2]>;

pub(super) struct Edges {
    pub live_in: IndexVec<Label, Places>,
    pub live_out: IndexVec<Label, Places>,
    /// The places that the calling convention fixes.
    pub fixed_in: IndexVec<Label, Places>,
    pub fixed_out: IndexVec<Label, Places>,
    pub arriving: IndexVec<Label, Flights>,
    pub leaving: IndexVec<Label, Flights>,
}

impl Storage<'_> {
    /// Leaves out a register whose old contents a guarded write keeps, if those do not matter.
    pub(super) fn reads(&self, step: &RunStep) -> impl Iterator<Item = (u8, Register)> {
        let (inst, machine) = (instruction(&step.operation, self.function), self.context.selector.machine);
        let args = inst.filter(|inst| matches!(inst.kind, Kind::Form(_))).map(|inst| &inst.args);
        let inputs = machine.forms[step.operation.form].inputs.iter().enumerate();
        let matters = move |&(index, _): &(usize, _)| args.is_none_or(|args| !matches!(args[index], Operand::Const(_)));
        variables(&step.operation, inputs.filter(matters).map(|(_, operand)| operand), machine)
    }

    pub(super) fn writes(&self, step: &RunStep) -> impl Iterator<Item = (u8, Register)> {
        let machine = self.context.selector.machine;
        variables(&step.operation, &machine.forms[step.operation.form].outputs, machine)
    }

    /// The places that a step reads, and those that it writes.
    pub(super) fn touches(&self, step: &RunStep) -> [Places; 2] {
        match self.copy(step) {
            Some(copy) => [only(copy.from), only(copy.to)],
            None => [self.reads(step).map(|read| read.1).collect(), self.writes(step).map(|write| write.1).collect()],
        }
    }
}

/// What the callee or the caller reads.
fn handed_over(function: &Function, run: &Run, storage: &Storage) -> Places {
    let machine = storage.context.selector.machine;
    match run.steps.last().and_then(|step| Handover::of(&step.operation, function, machine)) {
        Some(Handover::Call(read)) => read | only(machine.abi.link),
        Some(Handover::Leave(read)) => read | storage.saved,
        None => Places::default(),
    }
}

impl Edges {
    pub fn of(
        function: &Function,
        code: &RegisterCode,
        bundled: &IndexVec<Label, BundledRun>,
        storage: &Storage,
    ) -> Edges {
        let (none, count) = (index_vec![Places::default(); code.runs.len()], code.runs.len());
        let stack_pointer = only(storage.context.selector.machine.abi.stack_pointer);
        let mut edges = Edges {
            live_in: none.clone(),
            live_out: none.clone(),
            fixed_in: none,
            fixed_out: code.runs.iter().map(|run| handed_over(function, run, storage) | stack_pointer).collect(),
            arriving: index_vec![Flights::new(); count],
            leaving: index_vec![Flights::new(); count],
        };
        edges.find_live(code, storage);
        edges.fixed_in[code.layout[0]] = edges.live_in[code.layout[0]];
        for &next in code.runs.iter().filter(|run| run.exit == RunExit::Call).flat_map(|run| &run.successors) {
            edges.fixed_in[next] = edges.live_in[next] - storage.survivors;
        }
        edges.find_flights(code, bundled, storage);
        edges
    }

    fn find_live(&mut self, code: &RegisterCode, storage: &Storage) {
        let summarise = |run: &Run| {
            run.steps
                .iter()
                .map(|step| storage.touches(step))
                .fold([Places::default(); 2], |[read, written], new| [read | (new[0] - written), written | new[1]])
        };
        let summaries: IndexVec<Label, [Places; 2]> = code.runs.iter().map(summarise).collect();
        let stack_pointer = only(storage.context.selector.machine.abi.stack_pointer);
        let mut is_changing = true;
        while std::mem::take(&mut is_changing) {
            for &label in code.layout.iter().rev() {
                let (run, [read, written]) = (&code.runs[label], summaries[label]);
                let wanted = run.successors.iter().fold(Places::default(), |all, &next| all | self.live_in[next]);
                let kept = if run.exit == RunExit::Call { wanted & storage.survivors } else { wanted };
                self.live_out[label] = kept | self.fixed_out[label];
                // Copies may need the stack pointer, even where the heuristic's code only sets it.
                let live = read | stack_pointer | (self.live_out[label] - written);
                is_changing |= std::mem::replace(&mut self.live_in[label], live) != live;
            }
        }
    }

    fn find_flights(&mut self, code: &RegisterCode, bundled: &IndexVec<Label, BundledRun>, storage: &Storage) {
        let mut pending: Vec<Label> = code.runs.indices().rev().collect();
        while let Some(label) = pending.pop() {
            let (run, length) = (&code.runs[label], bundled[label].length);
            if matches!(run.exit, RunExit::Call | RunExit::Return) {
                continue;
            }
            let mut landing = self.arriving[label].clone();
            for (step, &cycle) in run.steps.iter().zip(&bundled[label].cycles) {
                for (operand, register) in storage.writes(step) {
                    let port = storage.port(step.operation.form, operand, true, None);
                    let mut lands = [0; 2];
                    lands[usize::from(port.is_exposed)] = cycle + u32::from(port.delay);
                    landing.insert(register, lands);
                }
            }
            let leaving =
                landing.into_iter().map(|(register, lands)| (register, lands.map(|at| at.saturating_sub(length))));
            self.leaving[label] = leaving.filter(|(_, lands)| *lands != [0; 2]).collect();
            for &next in &run.successors {
                for (&register, new) in &self.leaving[label] {
                    let known = self.arriving[next].entry(register).or_default();
                    let latest = [known[0].max(new[0]), known[1].max(new[1])];
                    pending.extend((std::mem::replace(known, latest) != latest).then_some(next));
                }
            }
        }
    }

    pub fn arrival(&self, label: Label, place: Place) -> [u32; 2] {
        self.arriving[label].get(&place).copied().unwrap_or_default()
    }
}

/// The registers with a write in flight that the hardware does not wait for.
pub(super) fn exposed(flights: &Flights) -> Places {
    flights.iter().filter(|(_, lands)| lands[1] > 0).map(|(&register, _)| register).collect()
}
