//! Which of a machine's operations no C program can reach.

use crate::Backend;
use mdl_core::FormId;
use mdl_core::plan::Pattern;
use mdl_ir::Module;
use std::collections::BTreeSet;

/// The names of those that have no form with a use, in alphabetical order.
pub(super) fn unreachable_operations(backend: &Backend) -> Vec<String> {
    let machine = &backend.machine;
    let name_of = |form: FormId| machine.forms[form].name.as_str();
    let reached: BTreeSet<&str> = forms_with_uses(backend).into_iter().map(name_of).collect();
    let all: BTreeSet<&str> = machine.forms.indices().map(name_of).collect();
    all.difference(&reached).map(|&name| name.to_owned()).collect()
}

fn forms_with_uses(backend: &Backend) -> Vec<FormId> {
    let machine = &backend.machine;
    let abilities = backend.abilities();
    let catalog = &abilities.catalog;
    let has_usable_files = |pattern: &&Pattern| {
        let form = &machine.forms[pattern.form];
        let mut classes = (0..form.operands.len() as u8).filter_map(|operand| form.class_of(operand));
        classes.all(|class| catalog.bank_of[class].is_none_or(|bank| abilities.is_usable(bank)))
    };
    let mut forms: Vec<FormId> = catalog.patterns.iter().filter(has_usable_files).map(|pattern| pattern.form).collect();

    let transfers = [catalog.jump, catalog.jump_register, catalog.call, catalog.call_register, catalog.ret];
    forms.extend(transfers.into_iter().flatten().map(|transfer| transfer.form));
    for hardware in &catalog.loops {
        forms.extend(hardware.starts.iter().map(|&(start, _)| start).chain([hardware.end]));
    }
    let module = Module::new(machine.layout);
    forms.extend(
        mdl_opt::Target::new(machine, abilities, &module).sharing(&backend.repertoire).forms_found_by_meaning(),
    );
    forms.extend(mdl_opt::intrinsics(machine, abilities).iter().map(|intrinsic| intrinsic.form));

    let siblings: Vec<FormId> = forms.iter().flat_map(|&form| catalog.siblings(form)).collect();
    let forwarding = siblings.iter().flat_map(|&form| catalog.forwarding(form)).map(|&(_, twin)| twin);
    forms.extend(siblings.iter().copied().chain(forwarding));
    forms
}
