//! Each operation on its own: its fields fit its form.

use crate::subject::Subject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Form, HotSpot, OperandKind, Range};
use mdl_ir::Target;
use mdl_ir::schedule::{Field, Operation};

pub fn check(subject: Subject) -> Checked {
    let mut labels = subject.schedule.segments.indices();
    labels.try_for_each(|label| subject.check_segment(label, |_, operation| check_operation(subject, operation)))
}

fn check_operation(subject: Subject, operation: &Operation) -> Checked {
    let Some(form) = subject.machine.forms.get(operation.form) else { reject!(Operand, "its form does not exist") };
    let (fields, operands) = (operation.fields.len(), form.operands.len());
    require!(fields == operands, Operand, "it has {fields} fields for {operands} operands");
    for (operand, &field) in (0..).zip(&operation.fields) {
        let name = &form.operands[operand as usize].name;
        require!(fits(subject, operation, form, operand), Operand, "{field:?} does not fit `{name}`");
    }
    for halves in &form.pairs {
        let fields = halves.map(|half| operation.fields[half as usize]);
        let is_pair = subject.machine.pairs.iter().any(|pair| pair.halves.map(Field::Register) == fields);
        let [low, high] = halves.map(|half| &form.operands[half as usize].name);
        require!(is_pair, Operand, "`{low}` and `{high}` do not hold a pair");
    }
    for &output in &form.outputs {
        if let Some(register) = subject.variable_register(operation, output) {
            let is_reserved = (subject.machine.abi.reserved | subject.machine.control).contains(register);
            // The program may ask for it by name.
            let is_asked = form.is_control(output) && subject.witness(operation).is_some();
            require!(is_asked || !is_reserved, Operand, "it writes the reserved register {}", subject.name(register));
        }
    }
    Ok(())
}

fn fits(subject: Subject, operation: &Operation, form: &Form, operand: u8) -> bool {
    let Subject { machine, schedule, .. } = subject;
    let exists = |target| match target {
        Target::Table(table) => table < schedule.tables.len(),
        Target::Symbol(_) => true,
    };
    match (form.operands[operand as usize].kind, operation.fields[operand as usize]) {
        (OperandKind::Register(class), Field::Register(register)) => {
            register < machine.registers.len() && machine.classes[class].registers.contains(register)
        }
        (OperandKind::Register(_), Field::HotSpot(id, _)) => {
            let may_name = |spot: &HotSpot| spot.distance != 0 && spot.consumers.contains(operation.form);
            machine.hot_spots.get(id).is_some_and(may_name)
                && form.operands[operand as usize].forwarded.is_none()
                && form.inputs.contains(&operand)
                && !form.outputs.contains(&operand)
        }
        (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
        (OperandKind::Immediate(range), Field::Address(address)) => {
            let needed = address.part.map_or(Some(Range::ANY), |part| Some(machine.relocations.get(part)?.range));
            exists(address.target) && needed.is_some_and(|needed| range.takes_address(needed))
        }
        (OperandKind::Label(_), Field::Label(label)) => label < schedule.segments.len(),
        // The distance to another function is known only at link time.
        (OperandKind::Label(_), Field::Address(address)) => exists(address.target) && address.part.is_none(),
        _ => false,
    }
}
