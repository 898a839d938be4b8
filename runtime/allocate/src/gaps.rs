//! Finds the forms that selection may choose, but that no engine could allocate or place.
//!
//! Allocation and relaxation have a last resort for every function, provided that the machine meets three conditions.
//! They are checked here from the description alone, so that its author hears of a fault before a program meets it.
//!
//! - The values that a form reads can all be in registers at once.
//! - A jump frees its units by the end of its delay slots, since the code at its target does not know of them.
//! - A conditional branch can skip one jump, which is how a far branch is written.

use mdl_code::machine::outnumber_registers;
use mdl_core::plan::{Catalog, Pattern, Source};
use mdl_core::{Description, FormId, OperandKind, RegisterSet};
use mdl_ir::Location;
use mdl_ir::schedule::{Operation, Origin, bundle_bytes};
use mdl_select::Selector;
use std::collections::BTreeSet;

/// Each gap is worded as something that the machine cannot do.
pub fn gaps(selector: Selector) -> BTreeSet<String> {
    let machine = selector.machine;
    let catalog = &selector.abilities.catalog;
    let mut gaps = BTreeSet::new();
    for pattern in &catalog.patterns {
        if outnumber_registers(&input_choices(pattern, selector)) {
            let name = &machine.forms[pattern.form].name;
            gaps.insert(format!("`{name}`, which reads more values than its operands have free registers"));
        }
    }
    for id in chosen_forms(catalog) {
        let form = &machine.forms[id];
        let name = &form.name;
        let Some(jump) = form.jump() else { continue };
        if form.reservations.iter().any(|held| held.cycle >= jump.latency) {
            gaps.insert(format!("a jump by `{name}`, which must free its units by the end of its delay slots"));
        }
        if jump.guard.is_some()
            && let Some(skipped) = catalog.jump
        {
            let distance = bytes_alone(id, machine) + bytes_alone(skipped.form, machine);
            let falls_short = |kind| matches!(kind, OperandKind::Label(range) if !range.contains(distance));
            if form.operands.iter().any(|operand| falls_short(operand.kind)) {
                gaps.insert(format!("a far branch by `{name}`, whose label must reach {distance} bytes ahead"));
            }
        }
    }
    gaps
}

/// The forms that the compiler may use. Some come more than once.
fn chosen_forms(catalog: &Catalog) -> impl Iterator<Item = FormId> {
    let transfers = [catalog.jump, catalog.call, catalog.call_register, catalog.ret, catalog.jump_register];
    let transfers = transfers.into_iter().flatten().map(|transfer| transfer.form);
    let loop_ends = catalog.loops.iter().map(|hardware| hardware.end);
    catalog.patterns.iter().map(|pattern| pattern.form).chain(transfers).chain(loop_ends)
}

/// The registers that each value which the pattern reads can have. It takes the worst case, which is a function that
/// needs a frame pointer for a variable-length array.
fn input_choices(pattern: &Pattern, selector: Selector) -> Vec<RegisterSet> {
    let machine = selector.machine;
    let catalog = &selector.abilities.catalog;
    let frame_pointer: RegisterSet = selector.abilities.frame_pointer(machine).into_iter().collect();
    let mut choices = Vec::new();
    for (&operand, &source) in machine.forms[pattern.form].inputs.iter().zip(&pattern.sources) {
        let (Source::Value(bank) | Source::Old(bank)) = source else { continue };
        let registers = catalog.banks[bank].allocatable & catalog.accepted(machine, pattern.form, operand);
        // An operand that takes only fixed registers, such as the stack pointer, competes with no other.
        if !registers.is_empty() {
            choices.push(registers - frame_pointer);
        }
    }
    choices
}

/// The bytes of a jump in a bundle of its own, with empty delay slots.
fn bytes_alone(id: FormId, machine: &Description) -> u32 {
    let form = &machine.forms[id];
    let delay_slots = u32::from(form.jump().expect("the form jumps").latency) - 1;
    let operation =
        Operation { form: id, fields: Default::default(), origin: Origin::Glue, location: Location::default() };
    bundle_bytes(&[operation], machine) + delay_slots * bundle_bytes(&[], machine)
}
