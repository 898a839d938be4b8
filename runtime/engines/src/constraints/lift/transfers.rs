//! The instructions that copy a value from one place to another: moves, stores to slots and loads from them.
//!
//! They come from the selector, which knows how each machine does these things. The model can hold only a copy that is
//! a single operation. Any other move or spill of the heuristic's is not recognised as a copy, and stays a required
//! operation.

use super::Storage;
use crate::constraints::problem::{InstructionOption, Port, TempPlace, only};
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, RunStep};
use mdl_core::plan::BankId;
use mdl_core::{FormId, MAX_REGISTERS, Register};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Location, Object};
use mdl_select::{Glue, GlueField, Request};
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

/// A step of the heuristic's that copies a value.
pub(super) struct CopyStep {
    pub from: TempPlace,
    pub to: TempPlace,
    pub bank: BankId,
}

/// Fills in the slots and the transfers of a [`Storage`].
pub(super) struct TransferFinder<'s, 'a> {
    storage: &'s mut Storage<'a>,
    glue: Glue<'a>,
}

#[derive(Clone, Copy)]
struct NumberedSlot {
    offset: u32,
    place: TempPlace,
}

/// The one operation that does a transfer, and what its operands are for.
struct TransferPattern {
    form: FormId,
    fields: SmallVec<[Field; 4]>,
    /// A bit for each operand that names the source register. A load has none.
    sources: u8,
    /// The operand that names the stack pointer.
    base: Option<u8>,
    /// The operand that has the slot's offset, and the slot.
    slot: Option<(u8, TempPlace)>,
}

impl<'s, 'a> TransferFinder<'s, 'a> {
    pub fn new(storage: &'s mut Storage<'a>) -> Self {
        TransferFinder { glue: Glue::new(storage.context.selector), storage }
    }

    pub fn add_moves(&mut self) {
        let catalog = self.storage.model().catalog;
        for bank in catalog.banks.indices().filter(|&bank| !catalog.is_loop_state(bank)) {
            let moves = self.instructions_for(Request::Copy { from: bank, to: bank }, None);
            self.storage.transfers[bank].extend(moves);
        }
    }

    /// A slot becomes a place if one operation reaches it, for each bank that the heuristic spills there.
    pub fn add_slots(&mut self, code: &RegisterCode) {
        for (offset, banks) in spilled_banks(code, self.storage) {
            let number = self.storage.slots.len();
            if self.storage.machine().registers.len() + number == MAX_REGISTERS {
                break;
            }
            let slot = NumberedSlot { offset, place: self.storage.slot_place(number) };
            let accesses = banks.into_iter().map(|bank| Some((bank?, self.accesses(bank?, slot)?)));
            let Some(accesses) = accesses.collect::<Option<Vec<_>>>() else { continue };
            self.storage.slots.push(offset);
            for (bank, instructions) in accesses {
                for instruction in instructions {
                    add_access(&mut self.storage.transfers[bank], instruction, slot.place);
                }
            }
        }
    }

    /// The stores to a slot and the loads from it. `None` unless there are both.
    fn accesses(&mut self, bank: BankId, slot: NumberedSlot) -> Option<Vec<InstructionOption>> {
        let base = self.storage.machine().abi.stack_pointer;
        let offset = slot.offset as i32;
        let stores = self.instructions_for(Request::Store { bank, base, offset }, Some(slot));
        let loads = self.instructions_for(Request::Load { bank, base, offset }, Some(slot));
        if stores.is_empty() || loads.is_empty() {
            return None;
        }
        Some([stores, loads].concat())
    }

    fn instructions_for(&mut self, request: Request, slot: Option<NumberedSlot>) -> Vec<InstructionOption> {
        let Some(pattern) = self.pattern(request, slot) else { return Vec::new() };
        let storage = &*self.storage;
        let instructions = storage.alternatives(pattern.form).filter_map(|form| pattern.instruction(form, storage));
        instructions.filter(|instruction| storage.is_possible(instruction)).collect()
    }

    /// `None` unless a single operation does it, with no other effect.
    fn pattern(&mut self, request: Request, slot: Option<NumberedSlot>) -> Option<TransferPattern> {
        let machine = self.storage.machine();
        let sequence = self.glue.sequence(request);
        let Some([single]) = sequence.as_deref() else { return None };
        let form = &machine.forms[single.form];
        let fields = smallvec![Field::Word(0); form.operands.len()];
        let mut pattern = TransferPattern { form: single.form, fields, sources: 0, base: None, slot: None };
        for (&input, &operand) in single.inputs.iter().zip(&form.inputs) {
            match input {
                GlueField::Source | GlueField::Result(_) => pattern.sources |= 1 << operand,
                GlueField::Register(register) => {
                    pattern.fields[usize::from(operand)] = Field::Register(register);
                    if register == machine.abi.stack_pointer {
                        pattern.base.get_or_insert(operand);
                    }
                }
                GlueField::Address(_) => unreachable!("a transfer names no address"),
                GlueField::Word(word) => {
                    pattern.fields[usize::from(operand)] = Field::Word(word);
                    if let Some(slot) = slot
                        && slot.offset == word
                    {
                        pattern.slot.get_or_insert((operand, slot.place));
                    }
                }
            }
        }
        let is_plain = form.effects.len() == 1 && form.pairs.is_empty() && form.guard().is_none();
        let has_address = slot.is_none() || (pattern.base.is_some() && pattern.slot.is_some());
        (is_plain && has_address).then_some(pattern)
    }
}

impl TransferPattern {
    /// The transfer, as carried out by one of the alternatives of its form.
    fn instruction(&self, form: FormId, storage: &Storage) -> Option<InstructionOption> {
        let model = storage.model();
        let source = if self.sources == 0 {
            self.slot_port(0)?
        } else {
            let first = self.sources.trailing_zeros() as u8;
            Port { repeats: self.sources & !(1 << first), ..storage.read_port(form, first, storage.usable) }
        };
        let destination = match model.form(form).outputs.first() {
            Some(&operand) => storage.write_port(form, operand, storage.usable),
            None => self.slot_port(model.timing_of(form).store?)?,
        };
        let base = self.base.map(|operand| storage.read_port(form, operand, only(storage.machine().abi.stack_pointer)));
        let origin = if self.slot.is_some() { Origin::Spill } else { Origin::Glue };
        Some(InstructionOption {
            operation: Operation { form, fields: self.fields.clone(), origin, location: Location::default() },
            reads: smallvec![Some(source), base],
            writes: smallvec![destination],
        })
    }

    /// No hardware makes a load wait for a store, so a write to a slot is exposed.
    fn slot_port(&self, delay: u8) -> Option<Port> {
        let (operand, place) = self.slot?;
        Some(Port { operand, repeats: 0, allowed: only(place), delay, is_exposed: true })
    }
}

/// The slots that one form reaches share an instruction.
fn add_access(known: &mut Vec<InstructionOption>, new: InstructionOption, slot: TempPlace) {
    let Some(same_form) = known.iter_mut().find(|other| other.form() == new.form()) else {
        return known.push(new);
    };
    let is_store = new.writes[0].allowed.contains(slot);
    let port =
        if is_store { &mut same_form.writes[0] } else { same_form.reads[0].as_mut().expect("a load reads its slot") };
    port.allowed.insert(slot);
}

/// For the offset of each slot, the banks that are spilled to it. `None` stands for an access that is not a plain one.
fn spilled_banks(code: &RegisterCode, storage: &Storage) -> BTreeMap<u32, Vec<Option<BankId>>> {
    let mut banks_by_offset: BTreeMap<u32, Vec<Option<BankId>>> = BTreeMap::new();
    for step in code.runs.iter().flat_map(|run| &run.steps).filter(|step| spill_offset(step).is_some()) {
        let bank = spilled_register(step, storage).map(|(_, bank)| bank);
        for offset in step.spill_slots(storage.machine()) {
            let banks = banks_by_offset.entry(offset).or_default();
            if !banks.contains(&bank) {
                banks.push(bank);
            }
        }
    }
    banks_by_offset
}

fn spill_offset(step: &RunStep) -> Option<u32> {
    let Memory::Access(access) = step.memory else { return None };
    match access.object {
        Object::Spill(offset) if step.operation.origin == Origin::Spill => Some(offset),
        _ => None,
    }
}

/// The register that a spill or a reload moves, if it names just that one and the stack pointer.
fn spilled_register(step: &RunStep, storage: &Storage) -> Option<(Register, BankId)> {
    let stack_pointer = storage.machine().abi.stack_pointer;
    let fields = &step.operation.fields;
    let mut others = (0..).zip(fields).filter_map(|(operand, field)| match *field {
        Field::Register(register) if register != stack_pointer => Some((operand, register)),
        _ => None,
    });
    let (operand, register) = others.next()?;
    if others.next().is_some() || !fields.contains(&Field::Register(stack_pointer)) {
        return None;
    }
    Some((register, storage.bank(step.operation.form, operand)?))
}

pub(super) fn as_copy(step: &RunStep, storage: &Storage) -> Option<CopyStep> {
    let Some(offset) = spill_offset(step) else { return as_move(&step.operation, storage) };
    let slot = storage.slot_place(storage.slots.binary_search(&offset).ok()?);
    let (register, bank) = spilled_register(step, storage)?;
    let is_store = storage.model().form(step.operation.form).outputs.is_empty();
    Some(if is_store {
        CopyStep { from: register, to: slot, bank }
    } else {
        CopyStep { from: slot, to: register, bank }
    })
}

/// A move is often a special case of its form, such as an addition of 0. So all of its other fields must match too.
fn as_move(operation: &Operation, storage: &Storage) -> Option<CopyStep> {
    if operation.origin != Origin::Glue {
        return None;
    }
    let bank = storage.bank(operation.form, *storage.model().form(operation.form).outputs.first()?)?;
    let is_same_move =
        |known: &&InstructionOption| known.form() == operation.form && known.operation.origin == Origin::Glue;
    let known = storage.transfers[bank].iter().find(is_same_move)?;
    let source = known.reads[0]?;
    let destination = known.writes[0];
    let Field::Register(from) = operation.fields[usize::from(source.operand)] else { return None };
    let Field::Register(to) = operation.fields[usize::from(destination.operand)] else { return None };

    let matches_known =
        (0..).zip(operation.fields.iter().zip(&known.operation.fields)).all(|(operand, (&field, &fixed))| {
            let expected = if source.fills(operand) { Field::Register(from) } else { fixed };
            destination.fills(operand) || field == expected
        });
    (matches_known && storage.usable.contains(from) && storage.usable.contains(to)).then_some(CopyStep {
        from,
        to,
        bank,
    })
}
