//! Drops the loads of constants that turn out to be needless once registers are known.
//!
//! Splitting computes a constant again for each of its pieces, and an engine may copy one into several blocks. Two
//! kinds of these loads can go: one whose register holds that constant already, and one whose register is overwritten
//! before anything reads it. Each kind is found in a single pass over the runs.

use crate::tuning::MAX_KNOWN_CONSTANTS;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::{self, Handover};
use mdl_code::registers::liveness::LiveEffect;
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_ir::{Function, Target, narrate};

pub(super) fn tidy(code: &mut RegisterCode, function: &Function, machine: &Description) {
    let repeated = drop_repeated(code, machine);
    let unread = drop_unread(code, function, machine);
    if repeated + unread > 0 {
        narrate!(Allocate, "it drops {repeated} constants that are loaded already, and {unread} that nothing reads");
    }
}

/// The register of a step that does nothing but load a constant.
fn constant_register(step: &RunStep, machine: &Description) -> Option<Register> {
    let operation = &step.operation;
    let form = &machine.forms[operation.form];
    let [output] = form.outputs[..] else { return None };
    let is_literal = |&input: &u8| match operation.fields[usize::from(input)] {
        // That is another address before each call.
        Field::Address(address) => address.target != Target::Return,
        field => matches!(field, Field::Word(_)),
    };
    let is_constant =
        form.inputs.iter().all(is_literal) && step.memory == Memory::None && form.effects.len() == 1 && !form.loads();
    if is_constant { effects::register_in(operation, output) } else { None }
}

/// A register, and the operation whose constant it still holds.
#[derive(Clone)]
struct LoadedConstant {
    register: Register,
    load: Operation,
}

/// How many edges lead to each run.
pub(super) fn ways_in(code: &RegisterCode) -> IndexVec<Label, u32> {
    let mut ways_in = index_vec![0; code.runs.len()];
    for &next in code.runs.iter().flat_map(|run| &run.successors) {
        ways_in[next] += 1;
    }
    ways_in
}

/// Follows each path for as long as no other joins it. Returns how many steps it dropped.
fn drop_repeated(code: &mut RegisterCode, machine: &Description) -> usize {
    let ways_in = ways_in(code);
    let mut loaded_on_entry: IndexVec<Label, Vec<LoadedConstant>> = index_vec![Vec::new(); code.runs.len()];
    let mut dropped = 0;
    for &label in &code.layout {
        let run = &mut code.runs[label];
        let mut loaded = std::mem::take(&mut loaded_on_entry[label]);
        let old_length = run.steps.len();
        run.steps.retain(|step| note_unless_repeated(step, &mut loaded, machine));
        dropped += old_length - run.steps.len();
        if run.exit != RunExit::Call {
            for &next in run.successors.iter().filter(|&&next| ways_in[next] == 1) {
                loaded_on_entry[next].clone_from(&loaded);
            }
        }
    }
    dropped
}

/// Returns false if the step repeats one of `loaded`. Otherwise it brings that list up to date.
fn note_unless_repeated(step: &RunStep, loaded: &mut Vec<LoadedConstant>, machine: &Description) -> bool {
    let operation = &step.operation;
    let register = constant_register(step, machine);
    let is_same = |known: &LoadedConstant| known.load.form == operation.form && known.load.fields == operation.fields;
    if register.is_some() && loaded.iter().any(is_same) {
        return false;
    }
    if !loaded.is_empty() {
        let written = effects::written(operation, machine);
        loaded.retain(|known| !written.contains(known.register));
    }
    if let Some(register) = register
        && loaded.len() < MAX_KNOWN_CONSTANTS
    {
        loaded.push(LoadedConstant { register, load: operation.clone() });
    }
    true
}

/// Goes back through the layout once, and returns how many steps it dropped. Liveness is not iterated round loops:
/// every register counts as live in a run that has not been seen yet, and after a return.
fn drop_unread(code: &mut RegisterCode, function: &Function, machine: &Description) -> usize {
    let all: RegisterSet = machine.registers.indices().collect();
    let mut live_in: IndexVec<Label, RegisterSet> = index_vec![all; code.runs.len()];
    let mut dropped = 0;
    for &label in code.layout.iter().rev() {
        let run = &mut code.runs[label];
        let mut live = if run.exit == RunExit::Return { all } else { RegisterSet::default() };
        for &next in &run.successors {
            live = live | live_in[next];
        }
        let old_length = run.steps.len();
        live_in[label] = drop_unread_in_run(run, live, function, machine);
        dropped += old_length - run.steps.len();
    }
    dropped
}

/// Given what is live after the run, returns what is live before it.
fn drop_unread_in_run(run: &mut Run, mut live: RegisterSet, function: &Function, machine: &Description) -> RegisterSet {
    // A call ends its run, so only the last operation can be one.
    if let Some(last) = run.steps.last()
        && let Some(call @ Handover::Call { .. }) = Handover::of(&last.operation, function, machine)
    {
        live = call.live_before(live, machine);
    }
    for index in (0..run.steps.len()).rev() {
        let step = &run.steps[index];
        if constant_register(step, machine).is_some_and(|register| !live.contains(register)) {
            run.steps.remove(index);
            continue;
        }
        let read = effects::read(&step.operation, machine);
        let killed = effects::written(&step.operation, machine);
        live = LiveEffect { read, killed }.live_before(live);
    }
    live
}
