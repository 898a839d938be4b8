//! What an operation on real registers reads and writes, and what the calling convention reads after it.
//!
//! A form lists its inputs and outputs as operand numbers, and an operation has a field for each operand. The
//! functions here join the two. A guarded write also counts as a read, since the old value may survive it.

use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Function, Inst, Kind, Param, Signature};

/// The register that an operand names, if it names one.
#[inline]
pub fn register_in(operation: &Operation, operand: u8) -> Option<Register> {
    match operation.fields[usize::from(operand)] {
        Field::Register(register) => Some(register),
        _ => None,
    }
}

/// Those of `operands` that name a register, each with it.
pub fn named<'a>(
    operation: &Operation,
    operands: impl IntoIterator<Item = &'a u8>,
) -> impl Iterator<Item = (u8, Register)> {
    operands.into_iter().filter_map(|&operand| Some((operand, register_in(operation, operand)?)))
}

/// Like [`named`], but without constant registers, on which nothing depends.
pub fn variables<'a>(
    operation: &Operation,
    operands: impl IntoIterator<Item = &'a u8>,
    machine: &Description,
) -> impl Iterator<Item = (u8, Register)> {
    named(operation, operands).filter(|&(_, register)| machine.registers[register].constant.is_none())
}

/// The registers that these operands name.
pub fn registers<'a>(operation: &Operation, operands: impl IntoIterator<Item = &'a u8>) -> RegisterSet {
    named(operation, operands).map(|(_, register)| register).collect()
}

pub fn read(operation: &Operation, machine: &Description) -> RegisterSet {
    registers(operation, &machine.forms[operation.form].inputs)
}

/// The registers that it needs from before its bundle. A forwarded operand reads a result of the bundle itself.
pub fn read_before_bundle(operation: &Operation, machine: &Description) -> RegisterSet {
    let form = &machine.forms[operation.form];
    registers(operation, form.inputs.iter().filter(|&&input| form.operands[usize::from(input)].forwarded.is_none()))
}

pub fn written(operation: &Operation, machine: &Description) -> RegisterSet {
    registers(operation, &machine.forms[operation.form].outputs)
}

/// The instruction of `function` that the operation carries out.
pub fn instruction<'f>(operation: &Operation, function: &'f Function) -> Option<&'f Inst> {
    let Origin::Inst(at) = operation.origin else { return None };
    Some(&function.blocks[at.block].insts[at.index as usize])
}

pub fn is_call(operation: &Operation, function: &Function) -> bool {
    instruction(operation, function).is_some_and(|inst| matches!(inst.kind, Kind::Call(_)))
}

/// The registers in which these arguments or results are passed.
pub fn passed(params: &[Param]) -> RegisterSet {
    params.iter().filter_map(|param| param.register).collect()
}

/// Control passes to another function, which reads these registers. The preserved ones are not among them.
#[derive(Clone, Copy)]
pub enum Handover {
    Call {
        read: RegisterSet,
        /// Those that keep their values until the callee returns.
        survivors: RegisterSet,
    },
    /// A return or a tail call.
    Leave(RegisterSet),
}

impl Handover {
    pub fn of(operation: &Operation, function: &Function, machine: &Description) -> Option<Handover> {
        let inst = instruction(operation, function)?;
        match &inst.kind {
            Kind::Call(signature) => {
                let mut read = read_by_callee(inst, signature, machine);
                if !written(operation, machine).contains(machine.abi.link) {
                    read.insert(machine.abi.link);
                }
                Some(Handover::Call { read, survivors: signature.survivors(&machine.abi) })
            }
            Kind::TailCall(signature) => {
                // The callee returns through the link.
                let mut read = read_by_callee(inst, signature, machine);
                read.insert(machine.abi.link);
                Some(Handover::Leave(read))
            }
            Kind::Return => Some(Handover::Leave(passed(&function.signature.results))),
            _ => None,
        }
    }

    pub fn read(self) -> RegisterSet {
        let (Handover::Call { read, .. } | Handover::Leave(read)) = self;
        read
    }

    /// The registers that the other function gives back as it got them.
    pub fn survivors(self, machine: &Description) -> RegisterSet {
        match self {
            Handover::Call { survivors, .. } => survivors,
            Handover::Leave(_) => machine.abi.preserved,
        }
    }

    /// The registers that are live as control passes, given those that are live when it comes back.
    pub fn live_before(self, after: RegisterSet, machine: &Description) -> RegisterSet {
        match self {
            Handover::Call { read, survivors } => read | (after & survivors),
            Handover::Leave(read) => read | machine.abi.preserved,
        }
    }
}

/// A callee reads its arguments, and its own address where the ABI promises that.
fn read_by_callee(call: &Inst, signature: &Signature, machine: &Description) -> RegisterSet {
    let mut read = passed(&signature.params);
    let is_through_register = call.args[0].value().is_some();
    if is_through_register && let Some(address) = machine.abi.callee {
        read.insert(address);
    }
    read
}
