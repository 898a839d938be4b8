//! Verifies that an untrusted instruction has the arguments and the results that its kind takes.
//!
//! This is a type check. It compares their numbers and widths with the form or the signature, and makes sure that
//! each value, register, table and relocation exists. It is applied to each instruction of the result and of the
//! witness before anything else reads it, and is what keeps a malformed one from causing a panic.
//!
//! For example, if `v10` has the type `i64`:
//!
//! ```text
//! v10 = addi v3, 8      v10 has 64 bits, but needs 32
//! ```
//!
//! The ranges of immediates are left alone, because a form here stands for all that are like it. The check of the
//! schedule sees the form that is finally used.

use super::functions::FunctionPair;
use crate::forms::operand_width;
use crate::violation::{Checked, reject, require};
use mdl_core::{Form, Width};
use mdl_ir::{Address, Inst, Kind, Operand, Param, Target, Value};
use std::iter::{empty, once};

pub fn check_inst(pair: FunctionPair, inst: &Inst) -> Checked {
    let one_word = || once(Width::W32);
    match &inst.kind {
        Kind::Form(_) => {
            let Some(form) = pair.form(inst) else { reject!(Structure, "the machine has no such form") };
            check_form(pair, form, inst)
        }
        Kind::Call(signature) | Kind::TailCall(signature) => {
            let callee_and_args = one_word().chain(widths_of(&signature.params));
            check_widths(pair, inst, callee_and_args, widths_of(&signature.results))
        }
        Kind::Return => check_widths(pair, inst, widths_of(&pair.source.signature.results), empty()),
        Kind::Jump | Kind::Unreachable => check_widths(pair, inst, empty(), empty()),
        Kind::EntryAddress(_) | Kind::StackSave | Kind::ReturnAddress => check_widths(pair, inst, empty(), one_word()),
        Kind::StackRestore => check_widths(pair, inst, one_word(), empty()),
        _ => reject!(Structure, "it was never selected"),
    }
}

fn widths_of(params: &[Param]) -> impl Iterator<Item = Width> + Clone {
    params.iter().map(|param| param.ty.width())
}

fn check_form(pair: FunctionPair, form: &Form, inst: &Inst) -> Checked {
    let width = |operand| operand_width(pair.machine, form, operand);
    check_widths(pair, inst, form.arguments().map(width), form.results().map(width))?;
    for (&input, arg) in form.inputs.iter().zip(&inst.args) {
        let is_register = form.class_of(input).is_some();
        let is_constant = matches!(arg, Operand::Const(_) | Operand::Address(_));
        require!(is_register || is_constant, Operand, "`{}` must be a constant", form.operands[input as usize].name);
    }
    // Without its access, a load or a store would pass for pure.
    if inst.access.is_none() {
        require!(!form.acts_as_store() && !form.loads(), Structure, "a load or store needs an access");
    }
    Ok(())
}

fn check_widths(
    pair: FunctionPair,
    inst: &Inst,
    arg_widths: impl Iterator<Item = Width> + Clone,
    result_widths: impl Iterator<Item = Width> + Clone,
) -> Checked {
    let takes = arg_widths.clone().count();
    require!(inst.args.len() == takes, Structure, "it has {} arguments, but takes {takes}", inst.args.len());
    let gives = result_widths.clone().count();
    require!(inst.results.len() == gives, Structure, "it has {} results, but gives {gives}", inst.results.len());

    for (&arg, width) in inst.args.iter().zip(arg_widths) {
        check_operand(pair, arg, width)?;
    }
    for (&result, width) in inst.results.iter().zip(result_widths) {
        check_operand(pair, result.into(), width)?;
    }
    Ok(())
}

/// The width of an untrusted value, which must exist.
pub fn width_of(pair: FunctionPair, value: Value) -> Checked<Width> {
    let Some(ty) = pair.result.values.get(value) else { reject!(Structure, "there is no v{}", value.index()) };
    Ok(ty.width())
}

/// Checks that an untrusted operand exists, and can be read at `width`.
pub fn check_operand(pair: FunctionPair, operand: Operand, width: Width) -> Checked {
    let needed = width.bits();
    match operand {
        Operand::Value(value) => {
            let actual = width_of(pair, value)?.bits();
            require!(actual == needed, Structure, "v{} has {actual} bits, but needs {needed}", value.index());
        }
        Operand::Const(bits) => {
            require!(bits <= width.mask(), Structure, "{bits:#x} does not fit in {needed} bits");
        }
        Operand::Register(register) => {
            require!(register.index() < pair.machine.registers.len(), Structure, "it names no register of the machine");
        }
        Operand::Address(address) => {
            let exists = address_exists(pair, address);
            require!(exists, Structure, "an address names a table or a relocation that does not exist");
            require!(width == Width::W32, Structure, "an address has 32 bits, but needs {needed}");
        }
    }
    Ok(())
}

fn address_exists(pair: FunctionPair, address: Address) -> bool {
    let target_exists = match address.target {
        Target::Table(table) => table.index() < pair.source.tables.len(),
        Target::Symbol(_) => true,
        Target::Return => false,
    };
    target_exists && address.part.is_none_or(|part| part.index() < pair.machine.relocations.len())
}
