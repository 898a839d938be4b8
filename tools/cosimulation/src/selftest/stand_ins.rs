//! Lets the harness use pointer registers, and a link in a file of its own.
//!
//! Those belong to the integer file, but few operations take them. Where no form takes an operand's register, a
//! *stand-in* of the right class takes its place, with a move before or after.

use super::code::operation;
use super::harness::Harness;
use mdl_core::plan::Catalog;
use mdl_core::{Description, FormId, Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation};
use mdl_select::fields_as_copy;

/// The registers of the integer file that the description declares in another.
pub(super) fn joined_registers(machine: &Description) -> RegisterSet {
    let integers = machine.files[machine.integer_file()].registers;
    let is_joined = |&register: &Register| machine.registers[register].declared_in != machine.integer_file();
    integers.iter().filter(is_joined).collect()
}

impl Harness<'_, '_> {
    /// The operation with the moves that it needs round it. No stand-in is one of the `busy` registers.
    pub fn with_stand_ins(&mut self, id: FormId, mut fields: Vec<Field>, busy: RegisterSet) -> Option<Vec<Operation>> {
        let machine = self.machine;
        let form = &machine.forms[id];
        let register_of = |field: &Field| if let Field::Register(register) = *field { Some(register) } else { None };
        let named: RegisterSet = fields.iter().filter_map(register_of).collect();
        let mut free = self.catalog.banks[Catalog::INTEGERS].allocatable - busy - named;
        let mut before = Vec::new();
        let mut after = Vec::new();
        for (operand, field) in (0..).zip(&mut fields) {
            let Some((register, class)) = register_of(field).zip(form.class_of(operand)) else { continue };
            let accepted = machine.classes[class].registers;
            if accepted.contains(register) {
                continue;
            }
            let stand_in = self.values.choose((accepted & free).iter())?;
            free.remove(stand_in);
            *field = Field::Register(stand_in);
            if form.inputs.contains(&operand) {
                before.push(self.plain_move(register, stand_in)?);
            }
            if form.outputs.contains(&operand) {
                after.push(self.plain_move(stand_in, register)?);
            }
        }
        Some([before, vec![self.admitting(id, &fields)?], after].concat())
    }

    /// One operation that copies between these two registers.
    pub fn plain_move(&self, source: Register, result: Register) -> Option<Operation> {
        self.machine.forms.iter_enumerated().find_map(|(id, form)| {
            let fields = fields_as_copy(form, source, result, self.machine)?;
            self.admits(id, &fields).then(|| operation(id, fields))
        })
    }
}
