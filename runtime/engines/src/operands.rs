//! The registers that an operation names, and the instruction that it carries out.

use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Function, Inst, Kind, Param, Signature};

/// Those of `operands` that name a register, each with it.
pub(crate) fn named<'a>(
    operation: &Operation,
    operands: impl IntoIterator<Item = &'a u8>,
) -> impl Iterator<Item = (u8, Register)> {
    operands.into_iter().filter_map(|&operand| match operation.fields[operand as usize] {
        Field::Register(register) => Some((operand, register)),
        _ => None,
    })
}

/// The same without constant registers, on which nothing depends.
pub(crate) fn variables<'a>(
    operation: &Operation,
    operands: impl IntoIterator<Item = &'a u8>,
    machine: &Description,
) -> impl Iterator<Item = (u8, Register)> {
    named(operation, operands).filter(|&(_, register)| machine.registers[register].constant.is_none())
}

pub(crate) fn registers<'a>(operation: &Operation, operands: impl IntoIterator<Item = &'a u8>) -> RegisterSet {
    named(operation, operands).map(|(_, register)| register).collect()
}

/// The registers in which these arguments or results are passed.
pub(crate) fn passed(params: &[Param]) -> RegisterSet {
    params.iter().filter_map(|param| param.register).collect()
}

/// The registers that a call's callee reads: its arguments, and its own address where the ABI promises that.
pub(crate) fn read_by_callee(call: &Inst, signature: &Signature, machine: &Description) -> RegisterSet {
    let is_through_register = call.args[0].value().is_some();
    let address = machine.abi.callee.filter(|_| is_through_register);
    passed(&signature.params) | address.into_iter().collect()
}

/// If the instruction leaves the function, the registers that are read next, apart from the preserved ones. After a
/// tail call the link is among them, since the callee returns through it.
pub(crate) fn handed_on(inst: &Inst, function: &Function, machine: &Description) -> Option<RegisterSet> {
    match &inst.kind {
        Kind::TailCall(signature) => {
            Some(read_by_callee(inst, signature, machine) | [machine.abi.link].into_iter().collect())
        }
        _ => function.handed_on(inst).map(passed),
    }
}

pub(crate) fn instruction<'f>(operation: &Operation, function: &'f Function) -> Option<&'f Inst> {
    let Origin::Inst(at) = operation.origin else { return None };
    Some(&function.blocks[at.block].insts[at.index as usize])
}
