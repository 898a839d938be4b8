//! The unified register array: the registers and spill slots that a function's frame leaves to the solver, and the
//! instructions that copy between them.

use crate::constraints::problem::{Instruction, Place, Places, Port, only};
use crate::context::Context;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, RunStep};
use mdl_core::plan::BankId;
use mdl_core::{FormId, MAX_REGISTERS, Register};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Function, Location, Object};
use mdl_select::{Glue, GlueField, Request};
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

/// With more slots than this, a block can use only those that the heuristic used in it.
const MAX_SHARED_SLOTS: usize = 16;

pub(crate) struct Storage<'a> {
    pub context: Context<'a>,
    pub function: &'a Function,
    /// Allocatable, and either temporary or saved by the prologue.
    pub usable: Places,
    pub(in crate::constraints) files: Vec<Places>,
    pub saved: Places,
    /// The places that a call leaves alone.
    pub survivors: Places,
    pub slots: Vec<u32>,
    /// The slots that any block can use.
    pub shared_slots: Places,
    /// For each bank, its moves, stores and loads. Each reads the value and the stack pointer, where it needs them.
    pub(in crate::constraints) copies: IndexVec<BankId, Vec<Instruction>>,
}

/// A step of the heuristic's that copies a value.
pub(super) struct Copy {
    pub from: Place,
    pub to: Place,
    pub bank: BankId,
}

impl<'a> Storage<'a> {
    pub fn of(function: &'a Function, code: &RegisterCode, context: Context<'a>) -> Self {
        let (machine, catalog) = (context.selector.machine, &context.selector.abilities.catalog);
        let abi = &machine.abi;
        let steps = || code.runs.iter().flat_map(|run| &run.steps);
        let named = steps().flat_map(|step| &step.operation.fields);
        let named: Places =
            named.filter_map(|field| if let Field::Register(name) = field { Some(*name) } else { None }).collect();
        let base = function.frame.map_or(abi.stack_pointer, |frame| frame.base);
        let allocatable = catalog.banks.iter().fold(Places::default(), |all, bank| all | bank.allocatable);
        let usable = allocatable - (abi.preserved - named) - only(base);
        let mut storage = Storage {
            context,
            function,
            usable,
            files: machine.files.iter().map(|file| file.registers & usable).collect(),
            saved: abi.preserved & allocatable & named,
            survivors: abi.preserved | abi.reserved | only(abi.stack_pointer),
            slots: Vec::new(),
            shared_slots: Places::default(),
            copies: index_vec![Vec::new(); catalog.banks.len()],
        };
        let mut glue = Glue::new(context.selector);
        for bank in catalog.banks.indices().filter(|&bank| !catalog.is_loop_state(bank)) {
            let moves = storage.instructions_for(Request::Copy { from: bank, to: bank }, None, &mut glue);
            storage.copies[bank].extend(moves);
        }
        if base == abi.stack_pointer {
            storage.add_slots(steps(), &mut glue);
        }
        storage
    }

    /// A slot becomes a place if one operation reaches it. Accesses to any other stay as they are.
    fn add_slots<'s>(&mut self, steps: impl Iterator<Item = &'s RunStep>, glue: &mut Glue) {
        let machine = self.context.selector.machine;
        let mut banks: BTreeMap<u32, Vec<Option<BankId>>> = BTreeMap::new();
        for (step, offset) in steps.filter_map(|step| Some((step, spill_offset(step)?))) {
            let (known, bank) = (banks.entry(offset).or_default(), self.spilled(step).map(|(_, bank)| bank));
            known.extend(Some(bank).filter(|bank| !known.contains(bank)));
        }
        for (offset, banks) in banks {
            if machine.registers.len() + self.slots.len() == MAX_REGISTERS {
                break;
            }
            let place = Place::new(machine.registers.len() + self.slots.len());
            let (base, at) = (machine.abi.stack_pointer, offset as i32);
            let accesses = banks.iter().map(|&bank| {
                let bank = bank?;
                let both = [Request::Store { bank, base, offset: at }, Request::Load { bank, base, offset: at }]
                    .map(|request| self.instructions_for(request, Some((offset, place)), glue));
                both.iter().all(|found| !found.is_empty()).then(|| (bank, both.concat()))
            });
            let Some(accesses) = accesses.collect::<Option<Vec<_>>>() else { continue };
            self.slots.push(offset);
            self.survivors.insert(place);
            self.shared_slots.insert(place);
            for (bank, instructions) in accesses {
                instructions.into_iter().for_each(|new| add_access(&mut self.copies[bank], new, place));
            }
        }
        if self.slots.len() > MAX_SHARED_SLOTS {
            self.shared_slots = Places::default();
        }
    }

    /// Nothing, unless a single operation does it.
    fn instructions_for(&self, request: Request, slot: Option<(u32, Place)>, glue: &mut Glue) -> Vec<Instruction> {
        let machine = self.context.selector.machine;
        let sequence = glue.sequence(request);
        let Some([single]) = sequence.as_deref() else { return Vec::new() };
        let form = &machine.forms[single.form];
        let mut fields: SmallVec<[Field; 4]> = smallvec![Field::Word(0); form.operands.len()];
        let (mut sources, mut base, mut offset) = (0u8, None, None);
        for (&input, &operand) in single.inputs.iter().zip(&form.inputs) {
            match input {
                GlueField::Source | GlueField::Result(_) => sources |= 1 << operand,
                GlueField::Register(register) => {
                    fields[operand as usize] = Field::Register(register);
                    base = base.or((register == machine.abi.stack_pointer).then_some(operand));
                }
                GlueField::Word(word) => {
                    fields[operand as usize] = Field::Word(word);
                    offset = offset.or(slot.filter(|slot| slot.0 == word).map(|slot| (operand, slot.1)));
                }
            }
        }
        let is_plain = form.effects.len() == 1 && form.pairs.is_empty() && form.guard().is_none();
        if !is_plain || slot.is_some() && (base.is_none() || offset.is_none()) {
            return Vec::new();
        }
        let origin = if slot.is_some() { Origin::Spill } else { Origin::Glue };
        let instruction = |id: FormId| {
            let in_memory = |delay| {
                let (operand, place) = offset?;
                Some(Port { operand, repeats: 0, allowed: only(place), delay, is_exposed: true })
            };
            let source = match sources {
                0 => in_memory(0)?,
                _ => Port {
                    repeats: sources & (sources - 1),
                    ..self.port(id, sources.trailing_zeros() as u8, false, None)
                },
            };
            let written = match form.outputs.first() {
                Some(&operand) => self.port(id, operand, true, None),
                None => in_memory(self.context.model.timing.forms[id].store?)?,
            };
            let base = base.map(|operand| self.port(id, operand, false, Some(machine.abi.stack_pointer)));
            let operation = Operation { form: id, fields: fields.clone(), origin, location: Location::default() };
            Some(Instruction { operation, reads: smallvec![Some(source), base], writes: smallvec![written] })
        };
        self.alternatives(single.form).filter_map(instruction).filter(|found| self.is_possible(found)).collect()
    }

    /// The same operation in each cluster, and with each choice of forwarded operands.
    pub fn alternatives(&self, form: FormId) -> impl Iterator<Item = FormId> + use<> {
        let catalog = &self.context.selector.abilities.catalog;
        let mut forms = vec![form];
        for sibling in catalog.siblings(form) {
            for other in [sibling].into_iter().chain(catalog.forwarding(sibling).iter().map(|variant| variant.1)) {
                forms.extend(Some(other).filter(|other| !forms.contains(other)));
            }
        }
        forms.into_iter()
    }

    /// Whether each port has a place, and each other register fits its operand.
    pub(in crate::constraints) fn is_possible(&self, instruction: &Instruction) -> bool {
        let machine = self.context.selector.machine;
        let (form, ports) =
            (&machine.forms[instruction.form()], || instruction.reads.iter().flatten().chain(&instruction.writes));
        let fits = |(operand, field): (u8, &Field)| {
            let is_forwarded = form.operands[operand as usize].forwarded.is_some();
            match (ports().find(|port| port.operand == operand), field, form.class_of(operand)) {
                (Some(port), ..) => !port.allowed.is_empty() && (port.repeats == 0 || !is_forwarded),
                (None, Field::Register(register), Some(class)) => {
                    !is_forwarded && machine.classes[class].registers.contains(*register)
                }
                _ => !is_forwarded,
            }
        };
        (0..).zip(&instruction.operation.fields).all(fits)
    }

    /// `fixed` is the one register that it may name.
    pub(in crate::constraints) fn port(
        &self,
        form: FormId,
        operand: u8,
        is_write: bool,
        fixed: Option<Register>,
    ) -> Port {
        let (machine, timing) = (self.context.selector.machine, &self.context.model.timing.forms[form]);
        let class = machine.forms[form].class_of(operand).map(|class| machine.classes[class].registers);
        Port {
            operand,
            repeats: 0,
            allowed: class.unwrap_or_default() & fixed.map_or(self.usable, only),
            delay: if is_write { timing.write[operand as usize] } else { timing.read[operand as usize] },
            is_exposed: !timing.is_interlocked[operand as usize],
        }
    }

    pub fn bank(&self, form: FormId, operand: u8) -> Option<BankId> {
        self.context.selector.abilities.catalog.bank_of[self.context.selector.machine.forms[form].class_of(operand)?]
    }

    pub fn is_slot(&self, place: Place) -> bool {
        place.index() >= self.context.selector.machine.registers.len()
    }

    /// Where a value could be that the heuristic has in `place` at an edge.
    pub fn places_like(&self, place: Place) -> Places {
        let files = self.files.iter().filter(|file| file.contains(place));
        match (self.is_slot(place), self.shared_slots.is_empty()) {
            (true, true) => only(place),
            (true, false) => self.usable | self.shared_slots,
            (false, _) => files.fold(only(place), |_, &file| file | self.shared_slots),
        }
    }

    /// The register that a spill or a reload moves.
    fn spilled(&self, step: &RunStep) -> Option<(Register, BankId)> {
        let machine = self.context.selector.machine;
        let registers = (0..).zip(&step.operation.fields).filter_map(|(operand, field)| match *field {
            Field::Register(register) if register != machine.abi.stack_pointer => Some((operand, register)),
            _ => None,
        });
        let [(operand, register)] = registers.collect::<SmallVec<[_; 2]>>()[..] else { return None };
        let is_direct = step.operation.fields.contains(&Field::Register(machine.abi.stack_pointer));
        self.bank(step.operation.form, operand).filter(|_| is_direct).map(|bank| (register, bank))
    }

    pub(super) fn copy(&self, step: &RunStep) -> Option<Copy> {
        let (machine, operation) = (self.context.selector.machine, &step.operation);
        let form = &machine.forms[operation.form];
        if let Some(offset) = spill_offset(step) {
            let slot = Place::new(machine.registers.len() + self.slots.binary_search(&offset).ok()?);
            let (register, bank) = self.spilled(step)?;
            let [from, to] = if form.outputs.is_empty() { [register, slot] } else { [slot, register] };
            return Some(Copy { from, to, bank });
        }
        let bank = self.bank(operation.form, *form.outputs.first()?).filter(|_| operation.origin == Origin::Glue)?;
        let known = self.copies[bank]
            .iter()
            .find(|known| known.form() == operation.form && known.operation.origin == Origin::Glue)?;
        let ports = [known.reads[0]?, known.writes[0]];
        let [Field::Register(from), Field::Register(to)] = ports.map(|port| operation.fields[port.operand as usize])
        else {
            return None;
        };
        let is_same =
            (0..).zip(operation.fields.iter().zip(&known.operation.fields)).all(|(operand, (found, wanted))| {
                ports.iter().any(|port| port.operand == operand)
                    || *found == if ports[0].repeats >> operand & 1 != 0 { Field::Register(from) } else { *wanted }
            });
        (is_same && self.usable.contains(from) && self.usable.contains(to)).then_some(Copy { from, to, bank })
    }
}

fn spill_offset(step: &RunStep) -> Option<u32> {
    let Memory::Access(access) = step.memory else { return None };
    if let (Object::Spill(offset), Origin::Spill) = (access.object, step.operation.origin) {
        Some(offset)
    } else {
        None
    }
}

/// Slots that one form reaches share an instruction.
fn add_access(known: &mut Vec<Instruction>, new: Instruction, slot: Place) {
    let is_store = new.writes[0].allowed.contains(slot);
    match known.iter_mut().find(|other| other.form() == new.form()) {
        Some(other) if is_store => other.writes[0].allowed.insert(slot),
        Some(other) => other.reads[0].iter_mut().for_each(|port| port.allowed.insert(slot)),
        None => known.push(new),
    }
}
