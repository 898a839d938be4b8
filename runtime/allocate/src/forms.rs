//! Questions about a machine's forms that several parts of this crate must answer alike.
//!
//! An operand is *tied* if the form both reads and writes it, as `d` in `d += a * b`. In SSA form the old value and the
//! result are two values, so the old one is moved to the result's register just before the operation.

use mdl_core::plan::{BankId, Transfer};
use mdl_core::{Form, Register};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Inst, Location, Operand, Value};
use mdl_select::Selector;
use smallvec::{SmallVec, smallvec};

/// The fields of an operation.
pub(crate) type OperationFields = SmallVec<[Field; 4]>;

/// A zero for each operand, to be filled in.
pub(crate) fn blank_fields(form: &Form) -> OperationFields {
    smallvec![Field::Word(0); form.operands.len()]
}

/// The values that an instruction reads, each with its operand.
pub(crate) fn value_inputs(inst: &Inst, form: &Form) -> impl Iterator<Item = (Value, u8)> {
    inst.args.iter().zip(&form.inputs).filter_map(|(arg, &operand)| Some((arg.value()?, operand)))
}

fn argument_of(inst: &Inst, form: &Form, operand: u8) -> Option<Operand> {
    let position = form.inputs.iter().position(|&input| input == operand)?;
    Some(inst.args[position])
}

/// The old value of an output, if that is tied.
pub(crate) fn tied_value(inst: &Inst, form: &Form, output: u8) -> Option<Value> {
    argument_of(inst, form, output)?.value()
}

/// The result in whose register an input can be read, because the same value is moved there for a tied operand. In
/// `y = x + x * b` with `y` tied to the first `x`, the second `x` then needs no register of its own.
pub(crate) fn result_holding(inst: &Inst, form: &Form, input: u8) -> Option<Value> {
    for (&output, &result) in form.outputs.iter().zip(&inst.results) {
        let Some(old) = argument_of(inst, form, output) else { continue };
        let reader = &form.operands[usize::from(input)];
        let is_alike = reader.kind == form.operands[usize::from(output)].kind && reader.read_cycle == 0;
        if is_alike && form.pairs.is_empty() && argument_of(inst, form, input) == Some(old) {
            return Some(result);
        }
    }
    None
}

pub(crate) fn is_half_of_pair(form: &Form, operand: u8) -> bool {
    form.pairs.as_flattened().contains(&operand)
}

/// The bank in which all the bits of a register can be saved, if the machine can load and store one.
pub(crate) fn saving_bank(selector: Selector, register: Register) -> Option<BankId> {
    let file = selector.machine.registers[register].file;
    let width = selector.machine.files[file].width();
    selector.abilities.catalog.bank(file, width).filter(|&bank| selector.abilities.is_usable(bank))
}

/// An unconditional jump or call to `target`.
pub(crate) fn transfer_to(transfer: Transfer, target: Field, origin: Origin, location: Location) -> Operation {
    let mut fields = smallvec![target];
    if let Some((operand, link)) = transfer.link.filter(|_| !transfer.goes_through_link()) {
        // The form has two operands, in either order.
        fields.insert(usize::from(operand), Field::Register(link));
    }
    Operation { form: transfer.form, fields, origin, location }
}
