//! An untrusted instruction has the arguments and results that its kind takes.

use super::change::Change;
use crate::violation::{Checked, reject, require};
use mdl_core::{Form, Width};
use mdl_ir::{Inst, Kind, Operand, Param, Target, Value};
use std::iter::{empty, once};

/// Leaves the ranges of immediates alone, because a form stands for all that are like it.
pub fn check_inst(change: Change, inst: &Inst) -> Checked {
    let width = |param: &Param| param.ty.width();
    let word = || once(Width::W32);
    match &inst.kind {
        Kind::Form(_) => {
            let Some(form) = change.form(inst) else { reject!(Structure, "the machine has no such form") };
            check_form(change, form, inst)
        }
        Kind::Call(signature) | Kind::TailCall(signature) => {
            let args = word().chain(signature.params.iter().map(width));
            check_widths(change, inst, args, signature.results.iter().map(width))
        }
        Kind::Return => check_widths(change, inst, change.source.signature.results.iter().map(width), empty()),
        Kind::Jump | Kind::Unreachable => check_widths(change, inst, empty(), empty()),
        Kind::EntryAddress(_) | Kind::StackSave => check_widths(change, inst, empty(), word()),
        Kind::StackRestore => check_widths(change, inst, word(), empty()),
        _ => reject!(Structure, "it was never selected"),
    }
}

fn check_form(change: Change, form: &Form, inst: &Inst) -> Checked {
    let width = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| change.machine.classes[class].width);
    check_widths(change, inst, form.arguments().map(width), form.results().map(width))?;
    for (&input, arg) in form.inputs.iter().zip(&inst.args) {
        let fits = form.class_of(input).is_some() || matches!(arg, Operand::Const(_) | Operand::Address(_));
        require!(fits, Operand, "`{}` must be a constant", form.operands[input as usize].name);
    }
    let lacks_access = inst.access.is_none() && (form.acts_as_store() || form.loads());
    require!(!lacks_access, Structure, "a load or store needs an access");
    Ok(())
}

fn check_widths(
    change: Change,
    inst: &Inst,
    args: impl Iterator<Item = Width> + Clone,
    results: impl Iterator<Item = Width> + Clone,
) -> Checked {
    let (takes, gives) = (args.clone().count(), results.clone().count());
    require!(inst.args.len() == takes, Structure, "it has {} arguments, but takes {takes}", inst.args.len());
    require!(inst.results.len() == gives, Structure, "it has {} results, but gives {gives}", inst.results.len());
    inst.args.iter().zip(args).try_for_each(|(&arg, width)| check_operand(change, arg, width))?;
    inst.results.iter().zip(results).try_for_each(|(&value, width)| check_operand(change, value.into(), width))
}

pub fn width_of(change: Change, value: Value) -> Checked<Width> {
    let Some(ty) = change.result.values.get(value) else { reject!(Structure, "there is no v{}", value.index()) };
    Ok(ty.width())
}

pub fn check_operand(change: Change, operand: Operand, width: Width) -> Checked {
    let (machine, needed) = (change.machine, width.bits());
    match operand {
        Operand::Value(value) => {
            let found = width_of(change, value)?.bits();
            require!(found == needed, Structure, "v{} has {found} bits, but needs {needed}", value.index());
        }
        Operand::Const(bits) => {
            require!(bits <= width.mask(), Structure, "{bits:#x} does not fit in {needed} bits");
        }
        Operand::Register(register) => {
            require!(register.index() < machine.registers.len(), Structure, "it names no register of the machine");
        }
        Operand::Address(address) => {
            let exists = address.part.is_none_or(|part| part.index() < machine.relocations.len())
                && !matches!(address.target, Target::Table(table) if table.index() >= change.source.tables.len());
            require!(exists, Structure, "an address names a table or a relocation that does not exist");
            require!(width == Width::W32, Structure, "an address has 32 bits, but needs {needed}");
        }
    }
    Ok(())
}
