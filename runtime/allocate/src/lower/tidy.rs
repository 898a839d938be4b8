//! Drops the copies and constants that turn out to be needless once registers are known.

use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::{Handover, registers};
use mdl_code::registers::{RegisterCode, RunExit, RunStep};
use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::Function;
use mdl_ir::schedule::{Field, Label, Operation};

/// The most constants that are remembered along a path.
const MAX_KNOWN: usize = 12;

pub(super) fn tidy(code: &mut RegisterCode, function: &Function, machine: &Description) {
    drop_repeated_constants(code, machine);
    drop_overwritten(code, function, machine);
}

/// The register of a step that only loads a constant. Its instruction needs no operation of its own.
fn constant(step: &RunStep, machine: &Description) -> Option<Register> {
    let (operation, form) = (&step.operation, &machine.forms[step.operation.form]);
    let is_plain = step.memory == Memory::None && form.effects.len() == 1 && form.outputs.len() == 1 && !form.loads();
    let is_literal = |&input: &u8| matches!(operation.fields[input as usize], Field::Word(_) | Field::Address(_));
    registers(operation, &form.outputs).iter().next().filter(|_| is_plain && form.inputs.iter().all(is_literal))
}

/// Follows each path for as long as no other joins it.
fn drop_repeated_constants(code: &mut RegisterCode, machine: &Description) {
    let mut entries: IndexVec<Label, u32> = index_vec![0; code.runs.len()];
    code.runs.iter().flat_map(|run| &run.successors).for_each(|&next| entries[next] += 1);
    let mut arriving: IndexVec<Label, Vec<(Register, Operation)>> = index_vec![Vec::new(); code.runs.len()];
    for &label in &code.layout {
        let (run, mut known) = (&mut code.runs[label], std::mem::take(&mut arriving[label]));
        run.steps.retain(|step| {
            let (operation, loaded) = (&step.operation, constant(step, machine));
            let is_same =
                |(_, other): &(Register, Operation)| (other.form, &other.fields) == (operation.form, &operation.fields);
            if loaded.is_some() && known.iter().any(is_same) {
                return false;
            }
            let written = registers(operation, &machine.forms[operation.form].outputs);
            known.retain(|(register, _)| !written.contains(*register));
            known.extend(loaded.filter(|_| known.len() < MAX_KNOWN).map(|register| (register, operation.clone())));
            true
        });
        for &next in run.successors.iter().filter(|&&next| entries[next] == 1 && run.exit != RunExit::Call) {
            arriving[next].clone_from(&known);
        }
    }
}

/// A constant whose register is written again before anything reads it.
fn drop_overwritten(code: &mut RegisterCode, function: &Function, machine: &Description) {
    let all: RegisterSet = machine.registers.indices().collect();
    let mut live: IndexVec<Label, RegisterSet> = index_vec![all; code.runs.len()];
    // One pass suffices, since what it has not seen yet counts as reading everything.
    for &label in code.layout.iter().rev() {
        let run = &mut code.runs[label];
        let onward = run.successors.iter().fold(RegisterSet::default(), |after, &next| after | live[next]);
        let mut after = if run.exit == RunExit::Return { all } else { onward };
        let mut is_needed = vec![true; run.steps.len()];
        for (step, is_needed) in run.steps.iter().zip(&mut is_needed).rev() {
            let (operation, form) = (&step.operation, &machine.forms[step.operation.form]);
            if let Some(call @ Handover::Call(_)) = Handover::of(operation, function, machine) {
                after = call.live_before(after, machine);
            }
            *is_needed = constant(step, machine).is_none_or(|register| after.contains(register));
            after = (after - registers(operation, &form.outputs)) | registers(operation, &form.inputs);
        }
        let mut is_needed = is_needed.into_iter();
        run.steps.retain(|_| is_needed.next() == Some(true));
        live[label] = after;
    }
}
