//! What crosses the edges of the heuristic's code: live places, and writes in flight.
//!
//! Both analyses are the shared layer's. Spill slots are places too, so they take part in liveness like registers. A
//! place that is live across an edge becomes an exit of one block and an entry of the next.

use super::Storage;
use crate::bundle::{BundledRun, BundledRuns};
use crate::constraints::problem::{TempPlaces, only};
use index_vec::{IndexVec, index_vec};
use mdl_code::registers::effects::Handover;
use mdl_code::registers::in_flight::{EdgeFlights, Flight, Flights};
use mdl_code::registers::liveness::{LiveEffect, Liveness};
use mdl_code::registers::{RegisterCode, Run, RunExit};
use mdl_ir::schedule::Label;

pub(super) struct Crossings {
    pub live_in: IndexVec<Label, TempPlaces>,
    /// For a run that ends in a call or a return, it is what is live as control passes.
    pub live_out: IndexVec<Label, TempPlaces>,
    /// The places that the calling convention fixes.
    pub fixed_in: IndexVec<Label, TempPlaces>,
    pub fixed_out: IndexVec<Label, TempPlaces>,
    pub flights: EdgeFlights,
}

impl Crossings {
    pub fn of(code: &RegisterCode, bundled: &BundledRuns, storage: &Storage) -> Crossings {
        let fixed_out: IndexVec<Label, TempPlaces> = code.runs.iter().map(|run| fixed_at_end(run, storage)).collect();
        let Liveness { live_in, live_out } = liveness(code, &fixed_out, storage);

        // The function's arguments are fixed, and so are the results of each call.
        let mut fixed_in = index_vec![TempPlaces::default(); code.runs.len()];
        let start = code.layout[0];
        fixed_in[start] = live_in[start];
        for run in code.runs.iter().filter(|run| run.exit == RunExit::Call) {
            let after_call = run.successors[0];
            fixed_in[after_call] = live_in[after_call] - storage.survivors(run);
        }

        let flights = EdgeFlights::propagate(
            code.runs.len(),
            |label| code.runs[label].successors.iter().copied(),
            |label, arriving| leaving(&code.runs[label], &bundled[label], arriving, storage),
        );
        Crossings { live_in, live_out, fixed_in, fixed_out, flights }
    }
}

/// The registers with a write in flight that the hardware does not wait for.
pub(super) fn exposed_places(flights: &Flights) -> TempPlaces {
    flights.all_exposed().map(|write| write.register).collect()
}

/// The stack pointer, and what the callee or the caller reads.
fn fixed_at_end(run: &Run, storage: &Storage) -> TempPlaces {
    let machine = storage.machine();
    let handover = run.steps.last().and_then(|step| Handover::of(&step.operation, storage.function, machine));
    let handed_over = match handover {
        Some(Handover::Call { read, .. }) => read | only(machine.abi.link),
        // The solver never touches the other preserved registers, so they need no temporaries.
        Some(Handover::Leave(read)) => read | storage.saved,
        None => TempPlaces::default(),
    };
    handed_over | only(machine.abi.stack_pointer)
}

fn liveness(code: &RegisterCode, fixed_out: &IndexVec<Label, TempPlaces>, storage: &Storage) -> Liveness<Label> {
    let effect_of = |run: &Run| {
        // A new copy may need the stack pointer, even where the heuristic's code only sets it.
        let start = LiveEffect { read: only(storage.machine().abi.stack_pointer), killed: TempPlaces::default() };
        run.steps.iter().map(|step| storage.effect(step)).fold(start, LiveEffect::then)
    };
    let effects: IndexVec<Label, LiveEffect> = code.runs.iter().map(effect_of).collect();
    let live_at_end = |label: Label, in_successors: TempPlaces| match code.runs[label].exit {
        RunExit::Call => (in_successors & storage.survivors(&code.runs[label])) | fixed_out[label],
        _ => in_successors | fixed_out[label],
    };
    let mut liveness = Liveness::solve(
        code.layout.iter().copied(),
        |label| &code.runs[label].successors[..],
        |label, &after| effects[label].live_before(live_at_end(label, after)),
    );
    for (label, live) in liveness.live_out.iter_mut_enumerated() {
        *live = live_at_end(label, *live);
    }
    liveness
}

/// The writes that are in flight at a run's end. Nothing is followed into another function.
fn leaving(run: &Run, bundled: &BundledRun, arriving: &Flights, storage: &Storage) -> Flights {
    if run.leaves_function() {
        return Flights::default();
    }
    let mut leaving = arriving.after(bundled.length);
    for (step, &cycle) in run.steps.iter().zip(&bundled.cycles) {
        let timing = storage.model().timing_of(step.operation.form);
        for (operand, register) in storage.writes(step) {
            leaving.forget(register);
            if let Some(write) = Flight::of_write(timing, operand, register, cycle).after(bundled.length) {
                leaving.add(write);
            }
        }
    }
    leaving
}
