//! Verifies that each operation, taken alone, is one that the machine has.
//!
//! Its form must exist, and each field must fit its operand: a register is in the operand's class, an immediate is in
//! its range, and a label or a table exists. The two halves of a pair must be a pair of the machine, and no operation
//! may write a reserved register. One walk over the operations compares each with the description.
//!
//! For example, if `addi` takes a signed immediate of 12 bits, this is rejected:
//!
//! ```text
//! r5 = addi r5, 2048      Word(2048) does not fit `x`
//! ```
//!
//! This pass runs first and assumes nothing. After it, other passes may index by any form, register, hot-spot or
//! label that an operation names.

use crate::forms::is_forwarded;
use crate::subject::CheckSubject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Form, HotSpotId, OperandKind, Range};
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Address, Target};

pub fn check(subject: CheckSubject) -> Checked {
    for label in subject.schedule.segments.indices() {
        subject.check_segment(label, |_, operation| check_operation(subject, operation))?;
    }
    Ok(())
}

fn check_operation(subject: CheckSubject, operation: &Operation) -> Checked {
    let Some(form) = subject.machine.forms.get(operation.form) else { reject!(Operand, "its form does not exist") };
    let field_count = operation.fields.len();
    let operand_count = form.operands.len();
    require!(field_count == operand_count, Operand, "it has {field_count} fields for {operand_count} operands");
    for (operand, &field) in (0..).zip(&operation.fields) {
        let name = &form.operands[operand as usize].name;
        require!(field_fits(subject, operation, form, operand), Operand, "{field:?} does not fit `{name}`");
    }
    check_pairs(subject, operation, form)?;
    check_reserved_writes(subject, operation, form)
}

fn check_pairs(subject: CheckSubject, operation: &Operation, form: &Form) -> Checked {
    for halves in &form.pairs {
        let fields = halves.map(|half| operation.fields[half as usize]);
        let is_pair = subject.machine.pairs.iter().any(|pair| pair.halves.map(Field::Register) == fields);
        let [low, high] = halves.map(|half| &form.operands[half as usize].name);
        require!(is_pair, Operand, "`{low}` and `{high}` do not hold a pair");
    }
    Ok(())
}

fn check_reserved_writes(subject: CheckSubject, operation: &Operation, form: &Form) -> Checked {
    let machine = subject.machine;
    for &output in &form.outputs {
        let Some(register) = subject.variable_register(operation, output) else { continue };
        // The program may write a control register by calling an operation by name. The engine's own code may not.
        let is_asked_for = form.is_control(output) && subject.witness(operation).is_some();
        let is_reserved = (machine.abi.reserved | machine.control).contains(register);
        require!(
            is_asked_for || !is_reserved,
            Operand,
            "it writes the reserved register {}",
            subject.register_name(register)
        );
    }
    Ok(())
}

fn field_fits(subject: CheckSubject, operation: &Operation, form: &Form, operand: u8) -> bool {
    let CheckSubject { machine, schedule, .. } = subject;
    match (form.operands[operand as usize].kind, operation.fields[operand as usize]) {
        (OperandKind::Register(class), Field::Register(register)) => {
            register < machine.registers.len() && machine.classes[class].registers.contains(register)
        }
        (OperandKind::Register(_), Field::HotSpot(hot_spot, _)) => {
            may_read_latch(subject, operation, operand, hot_spot)
        }
        (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
        (OperandKind::Immediate(range), Field::Address(address)) => address_fits(subject, address, range),
        // `control` checks that the label is within reach.
        (OperandKind::Label(_), Field::Label(label)) => label < schedule.segments.len(),
        // The distance to another function is known only at link time.
        (OperandKind::Label(_), Field::Address(address)) => {
            target_exists(subject, address.target) && address.part.is_none()
        }
        _ => false,
    }
}

/// Whether the operand may name a latch of `hot_spot` in place of a register.
fn may_read_latch(subject: CheckSubject, operation: &Operation, operand: u8, hot_spot: HotSpotId) -> bool {
    let Some(hot_spot) = subject.machine.hot_spots.get(hot_spot) else { return false };
    let form = subject.form(operation);
    let is_only_read = form.inputs.contains(&operand) && !form.outputs.contains(&operand);
    // A hot-spot at distance 0 has no latch. It is read by forwarded operands, which name registers.
    hot_spot.distance != 0
        && hot_spot.consumers.contains(operation.form)
        && !is_forwarded(form, operand)
        && is_only_read
}

/// Whether an immediate of this range can hold the address, wherever the linker puts its target.
fn address_fits(subject: CheckSubject, address: Address, range: Range) -> bool {
    let needed = match address.part {
        None => Range::ANY,
        Some(part) => {
            let Some(relocation) = subject.machine.relocations.get(part) else { return false };
            relocation.range
        }
    };
    target_exists(subject, address.target) && range.takes_address(needed)
}

fn target_exists(subject: CheckSubject, target: Target) -> bool {
    match target {
        Target::Table(table) => table < subject.schedule.tables.len(),
        Target::Symbol(_) => true,
        Target::Return => true,
    }
}
