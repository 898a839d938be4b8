//! The forms that selection may choose, but that no engine could allocate or place.

use crate::registers::outnumber_registers;
use mdl_core::plan::{Pattern, Source};
use mdl_core::{Description, FormId, OperandKind, RegisterSet};
use mdl_ir::Location;
use mdl_ir::schedule::{Operation, Origin, bundle_bytes};
use mdl_select::Selector;
use std::collections::BTreeSet;

/// Each as something that the machine cannot do.
pub fn gaps(selector: Selector) -> BTreeSet<String> {
    let (machine, catalog) = (selector.machine, &selector.abilities.catalog);
    let mut gaps = BTreeSet::new();
    for pattern in catalog.patterns.iter().filter(|pattern| outnumber_registers(&inputs(pattern, selector))) {
        let name = &machine.forms[pattern.form].name;
        gaps.insert(format!("`{name}`, which reads more values than its operands have free registers"));
    }
    let transfers = [catalog.jump, catalog.call, catalog.call_register, catalog.ret, catalog.jump_register];
    let chosen = catalog.patterns.iter().map(|pattern| pattern.form);
    let chosen = chosen.chain(transfers.iter().flatten().map(|transfer| transfer.form));
    for id in chosen.chain(catalog.loops.iter().map(|hardware| hardware.end)) {
        let (form, name) = (&machine.forms[id], &machine.forms[id].name);
        let Some(jump) = form.jump() else { continue };
        if form.reservations.iter().any(|held| held.cycle >= jump.latency) {
            gaps.insert(format!("a jump by `{name}`, which must free its units by the end of its delay slots"));
        }
        // A branch that is out of reach skips one jump and lands on another.
        let Some(skipped) = catalog.jump.filter(|_| jump.guard.is_some()) else { continue };
        let distance = bytes_alone(id, machine) + bytes_alone(skipped.form, machine);
        if form.operands.iter().any(|it| matches!(it.kind, OperandKind::Label(range) if !range.contains(distance))) {
            gaps.insert(format!("a far branch by `{name}`, whose label must reach {distance} bytes ahead"));
        }
    }
    gaps
}

/// The registers that an allocator can give to each value that the pattern reads, beside a variable-length array.
fn inputs(pattern: &Pattern, selector: Selector) -> Vec<RegisterSet> {
    let (machine, catalog) = (selector.machine, &selector.abilities.catalog);
    let frame_pointer: RegisterSet = selector.abilities.frame_pointer(machine).into_iter().collect();
    let registers = |(&operand, source): (&u8, &Source)| match *source {
        Source::Value(bank) | Source::Old(bank) => {
            Some(catalog.banks[bank].allocatable & catalog.accepted(machine, pattern.form, operand))
        }
        _ => None,
    };
    let sets = machine.forms[pattern.form].inputs.iter().zip(&pattern.sources).filter_map(registers);
    sets.filter(|set| !set.is_empty()).map(|set| set - frame_pointer).collect()
}

/// Those of a jump in a bundle of its own, with empty delay slots.
fn bytes_alone(form: FormId, machine: &Description) -> u32 {
    let slots = machine.forms[form].jump().map_or(0, |jump| u32::from(jump.latency) - 1);
    let operation = Operation { form, fields: Default::default(), origin: Origin::Glue, location: Location::default() };
    bundle_bytes(&[operation], machine) + slots * bundle_bytes(&[], machine)
}
