//! An operation of the machine as a function of whole registers, pairs and immediates.

use super::slices::{BitRow, Slicer};
use super::terms::{TermId, Terms};
use crate::legalise::intrinsics::{is_callable, sets_named_register};
use mdl_code::machine::outnumber_registers;
use mdl_core::plan::Catalog;
use mdl_core::{Action, Description, Expr, Form, FormId, Op, Opcode, OperandKind, Range, RegisterSet, Width};
use mdl_ir::Type;
use mdl_select::Abilities;
use smallvec::SmallVec;

/// A register, a pair or an immediate that an operation reads or writes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Port {
    pub width: Width,
    pub immediate: Option<Range>,
    /// It is a vector or an accumulator, and so one argument however wide it is.
    pub is_held: bool,
}

/// A load or a store whose address is all of one port.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PortAccess {
    pub opcode: Opcode,
    pub address: usize,
    /// The port that it stores, or the result that it loads.
    pub data: usize,
}

#[derive(Clone)]
pub(crate) struct Computation {
    pub form: FormId,
    /// In the order of the form's arguments.
    pub ports: Vec<Port>,
    pub results: Vec<Port>,
    pub access: Option<PortAccess>,
}

impl Computation {
    /// `None` unless all that it does follows from its ports, and these can hold a program's values.
    pub(super) fn of(id: FormId, machine: &Description, abilities: &Abilities) -> Option<Computation> {
        let form = &machine.forms[id];
        let is_plain = form.effects.iter().all(|effect| effect.guard.is_none() && effect.unspecified.is_none());
        if form.outputs.is_empty()
            || !is_plain
            || !is_callable(form)
            || form.is_barrier()
            || sets_named_register(machine, form)
        {
            return None;
        }
        let port = |&operand: &u8| {
            let width = if form.pairs.iter().any(|pair| pair[0] == operand) {
                Width::W64
            } else {
                machine.operand_width(form, operand)
            };
            match form.operands[usize::from(operand)].kind {
                OperandKind::Immediate(range) => Some(Port { width, immediate: Some(range), is_held: false }),
                OperandKind::Register(class) => {
                    let is_held = abilities.held_type(class).is_some();
                    let is_word = [Some(Catalog::INTEGERS), abilities.home(Type::F32)]
                        .contains(&abilities.catalog.bank_of[class]);
                    (is_held || is_word).then_some(Port { width, immediate: None, is_held })
                }
                OperandKind::Label(_) => None,
            }
        };
        let is_whole = |operand: &u8| form.pairs.iter().all(|pair| pair[1] != *operand);
        let reads_half = |&[low, high]: &[u8; 2]| form.inputs.contains(&low) != form.inputs.contains(&high);
        if form.pairs.iter().any(reads_half)
            || !form.pairs.is_empty() && !abilities.has_pairs()
            || lacks_registers(id, machine, abilities)
        {
            return None;
        }
        let arguments: Vec<u8> = form.arguments().filter(is_whole).collect();
        let results: Vec<u8> = form.results().filter(is_whole).collect();
        Some(Computation {
            form: id,
            ports: arguments.iter().map(port).collect::<Option<_>>()?,
            results: results.iter().map(port).collect::<Option<_>>()?,
            access: if form.access().is_some() { Some(PortAccess::of(form, &arguments, &results)?) } else { None },
        })
    }

    /// The bits of each result.
    pub(super) fn rows(&self, form: &Form, machine: &Description, slicer: &mut Slicer) -> Vec<BitRow> {
        let mut ports = self.ports.iter().enumerate().flat_map(|(number, port)| slicer.port(number, port.width));
        let mut operands = vec![BitRow::new(); form.operands.len()];
        for operand in form.arguments() {
            let bits = machine.operand_width(form, operand).bits();
            operands[usize::from(operand)] = ports.by_ref().take(bits as usize).collect();
        }
        drop(ports);
        let mut bits = form.results().flat_map(|result| match form.write_of(result).map(|effect| &effect.action) {
            Some(Action::Write { value, .. }) => slicer.row(value, machine.operand_width(form, result), &operands),
            _ => unreachable!("a result is written"),
        });
        self.results.iter().map(|result| bits.by_ref().take(result.width.bits() as usize).collect()).collect()
    }

    /// The terms for its results, given one for each port.
    pub fn apply(&self, terms: &mut Terms, ports: &[TermId]) -> SmallVec<[TermId; 2]> {
        let mut arguments = Vec::new();
        for (port, &term) in self.ports.iter().zip(ports) {
            if port.is_held { arguments.push(term) } else { arguments.extend(terms.words(term)) }
        }
        let parts_of =
            |result: &Port| if result.is_held { vec![result.width] } else { vec![Width::W32; result.width.words()] };
        let widths: Vec<Width> = self.results.iter().flat_map(parts_of).collect();
        let mut parts = terms.operation(self.form, &arguments, &widths).into_iter();
        self.results
            .iter()
            .map(|result| terms.of_words(&parts.by_ref().take(parts_of(result).len()).collect::<Vec<_>>()))
            .collect()
    }
}

/// Whether the operands that a form reads cannot all be in registers at once, as when the machine has few pairs.
fn lacks_registers(id: FormId, machine: &Description, abilities: &Abilities) -> bool {
    let form = &machine.forms[id];
    let catalog = &abilities.catalog;
    let frame_pointer: RegisterSet = abilities.frame_pointer(machine).into_iter().collect();
    let choices = |operand: u8| {
        let bank = catalog.bank_of[form.class_of(operand)?]?;
        Some((catalog.banks[bank].allocatable & catalog.accepted(machine, id, operand)) - frame_pointer)
    };
    outnumber_registers(&form.arguments().filter_map(choices).collect::<Vec<_>>())
}

impl PortAccess {
    /// `None` unless the access is of one integer register's worth at most, and does nothing to what it moves.
    fn of(form: &Form, arguments: &[u8], results: &[u8]) -> Option<PortAccess> {
        let port_of = |expression: &Expr| arguments.iter().position(|&operand| *expression == Expr::Operand(operand));
        let (opcode, address) =
            form.access().filter(|(opcode, _)| opcode.width == Width::W32 && !form.updates_memory())?;
        let data = form.effects.iter().find_map(|effect| match &effect.action {
            Action::Store { value, .. } => port_of(value),
            Action::Write { operand, value: Expr::Apply(own, _) } if *own == opcode && opcode.op != Op::Store => {
                results.iter().position(|result| result == operand)
            }
            _ => None,
        })?;
        Some(PortAccess { opcode, address: port_of(address)?, data })
    }
}
