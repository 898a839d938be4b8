//! Propagates the allocator's copies, once registers are known.
//!
//! ```text
//! r16 = r0                  r16 = r0
//! r5 = r16 + 1      =>      r5 = r0 + 1          It need not wait for the copy.
//! r0 = r16                                       r0 still holds it.
//! call f                    call f
//! ```
//!
//! That is the usual start of a function which keeps an argument across its first call. What is known of registers is
//! followed along each path for as long as no other joins it.

use crate::tuning::MAX_KNOWN_COPIES;
use index_vec::{IndexVec, index_vec};
use mdl_code::registers::{RegisterCode, RunExit, RunStep, effects};
use mdl_core::Register;
use mdl_core::plan::BankId;
use mdl_ir::schedule::{Field, Label, Operation, Origin};
use mdl_ir::{Operand, narrate};
use mdl_select::{Selector, copy_arguments};

/// Two registers that hold the same value.
#[derive(Clone, Copy)]
struct KnownCopy {
    bank: BankId,
    from: Register,
    to: Register,
}

pub(super) fn propagate(code: &mut RegisterCode, selector: Selector) {
    let ways_in = super::tidy::ways_in(code);
    let mut known_on_entry: IndexVec<Label, Vec<KnownCopy>> = index_vec![Vec::new(); code.runs.len()];
    let mut dropped = 0;
    for &label in &code.layout {
        let run = &mut code.runs[label];
        let mut known = std::mem::take(&mut known_on_entry[label]);
        // The copies of earlier runs are done by now, so nothing is gained by reading round them.
        let mut recent = Vec::new();
        let old_length = run.steps.len();
        run.steps.retain_mut(|step| follow(step, &mut known, &mut recent, selector));
        dropped += old_length - run.steps.len();
        if run.exit != RunExit::Call {
            for &next in run.successors.iter().filter(|&&next| ways_in[next] == 1) {
                known_on_entry[next].clone_from(&known);
            }
        }
    }
    if dropped > 0 {
        narrate!(Allocate, "it drops {dropped} copies to registers that hold their values already");
    }
}

/// Returns false if the step is a needless copy. Otherwise it brings both lists up to date.
fn follow(step: &mut RunStep, known: &mut Vec<KnownCopy>, recent: &mut Vec<KnownCopy>, selector: Selector) -> bool {
    let copy = as_copy(&step.operation, selector);
    let is_same =
        |a: KnownCopy, b: KnownCopy| a.bank == b.bank && [(b.from, b.to), (b.to, b.from)].contains(&(a.from, a.to));
    if copy.is_some_and(|copy| known.iter().any(|&old| is_same(old, copy))) {
        return false;
    }
    if matches!(step.operation.origin, Origin::Inst(_)) {
        read_originals(&mut step.operation, recent, selector);
    }
    let written = effects::written(&step.operation, selector.machine);
    for list in [known, recent] {
        list.retain(|old| !written.contains(old.from) && !written.contains(old.to));
        list.extend(copy.filter(|_| list.len() < MAX_KNOWN_COPIES));
    }
    true
}

/// `None` unless the allocator added it to copy between two registers that it hands out.
fn as_copy(operation: &Operation, selector: Selector) -> Option<KnownCopy> {
    let catalog = &selector.abilities.catalog;
    let form = &selector.machine.forms[operation.form];
    let (Origin::Glue, &[output]) = (operation.origin, &form.outputs[..]) else { return None };
    let to = effects::register_in(operation, output)?;
    let id = catalog.bank_of[form.class_of(output)?]?;
    let bank = &catalog.banks[id];
    let pattern = &catalog.patterns[bank.copy?];
    let from = effects::read(operation, selector.machine).iter().find(|&read| bank.allocatable.contains(read))?;
    let as_field = |argument: &Operand| match *argument {
        Operand::Register(register) => Some(Field::Register(register)),
        Operand::Const(word) => Some(Field::Word(word as u32)),
        _ => None,
    };
    let fields = form.inputs.iter().map(|&input| Some(operation.fields[usize::from(input)]));
    let is_copy = operation.form == pattern.form
        && fields.eq(copy_arguments(pattern, Operand::Register(from)).iter().map(as_field));
    (is_copy && from != to && bank.allocatable.contains(to)).then_some(KnownCopy { bank: id, from, to })
}

/// Makes each free input that reads a copy read its original.
fn read_originals(operation: &mut Operation, copies: &[KnownCopy], selector: Selector) {
    let machine = selector.machine;
    let form = &machine.forms[operation.form];
    // The convention fixes the register through which a call or a return goes.
    if form.jump().is_some_and(|jump| jump.guard.is_none()) {
        return;
    }
    for &input in &form.inputs {
        let is_free = !form.outputs.contains(&input) && !form.pairs.as_flattened().contains(&input);
        let Some(class) = form.class_of(input).filter(|_| is_free) else { continue };
        let field = &mut operation.fields[usize::from(input)];
        if let Some(copy) = copies.iter().find(|copy| *field == Field::Register(copy.to))
            && selector.abilities.catalog.bank_of[class] == Some(copy.bank)
            && machine.classes[class].registers.contains(copy.from)
        {
            *field = Field::Register(copy.from);
        }
    }
}
