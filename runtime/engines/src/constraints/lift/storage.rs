//! Unison's unified register array: the registers and spill slots that a function's frame leaves to the solver.
//!
//! Memory is one more register file, whose places are numbered after the machine's registers. The frame is settled, so
//! the solver gets only the slots that the heuristic made, and only those preserved registers that the prologue already
//! saves.

use super::transfers::{CopyStep, TransferFinder, as_copy};
use crate::constraints::problem::{InstructionOption, Port, TempPlace, TempPlaces, only};
use crate::context::Context;
use crate::tuning::cp::MAX_SHARED_SLOTS;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::registers::effects::{Handover, instruction, variables};
use mdl_code::registers::liveness::LiveEffect;
use mdl_code::registers::{RegisterCode, Run, RunStep};
use mdl_core::plan::BankId;
use mdl_core::{Description, FormId, Register};
use mdl_ir::schedule::Field;
use mdl_ir::{Function, Kind, Operand};

#[derive(Clone)]
pub(in crate::constraints) struct Storage<'a> {
    pub context: Context<'a>,
    pub function: &'a Function,
    /// The registers that are allocatable, and either temporary or saved by the prologue.
    pub usable: TempPlaces,
    /// The usable registers of each file.
    pub files: Vec<TempPlaces>,
    /// The preserved registers that the prologue saves.
    pub saved: TempPlaces,
    /// The places that any call leaves alone.
    survivors: TempPlaces,
    /// The offset of each slot that is a place, in ascending order.
    pub slots: Vec<u32>,
    /// The slots that any block can use.
    pub shared_slots: TempPlaces,
    /// For each bank, its moves, stores and loads. Each has two reads: the value, and the stack pointer if it needs
    /// that.
    pub transfers: IndexVec<BankId, Vec<InstructionOption>>,
}

impl<'a> Storage<'a> {
    pub fn of(function: &'a Function, code: &RegisterCode, context: Context<'a>) -> Self {
        let machine = context.model.description;
        let catalog = context.model.catalog;
        let abi = &machine.abi;
        let named = named_registers(code);
        let frame_base = function.frame.map_or(abi.stack_pointer, |frame| frame.base);
        let allocatable = catalog.banks.iter().fold(TempPlaces::default(), |all, bank| all | bank.allocatable);
        let usable = allocatable - (abi.preserved - named) - only(frame_base);
        let mut storage = Storage {
            context,
            function,
            usable,
            files: machine.files.iter().map(|file| file.registers & usable).collect(),
            saved: abi.preserved & allocatable & named,
            survivors: abi.preserved | abi.reserved | only(abi.stack_pointer),
            slots: Vec::new(),
            shared_slots: TempPlaces::default(),
            transfers: index_vec![Vec::new(); catalog.banks.len()],
        };

        let mut finder = TransferFinder::new(&mut storage);
        finder.add_moves();
        // A copy addresses its slot from the stack pointer.
        if frame_base == abi.stack_pointer {
            finder.add_slots(code);
        }
        let slots: TempPlaces = (0..storage.slots.len()).map(|slot| storage.slot_place(slot)).collect();
        storage.survivors = storage.survivors | slots;
        if slots.len() <= MAX_SHARED_SLOTS {
            storage.shared_slots = slots;
        }
        storage
    }

    /// For the code before the prologue.
    pub fn without_slots(&self) -> Self {
        Storage { shared_slots: TempPlaces::default(), ..self.clone() }
    }

    /// The places that the call or return at the end of this run leaves alone.
    pub fn survivors(&self, run: &Run) -> TempPlaces {
        let handover = run.steps.last().and_then(|step| Handover::of(&step.operation, self.function, self.machine()));
        handover.map_or(self.survivors, |handover| self.survivors | handover.survivors(self.machine()))
    }

    pub fn model(&self) -> MachineModel<'a> {
        self.context.model
    }

    pub fn machine(&self) -> &'a Description {
        self.context.model.description
    }

    /// The place of the slot with this position in [`Storage::slots`].
    pub fn slot_place(&self, slot: usize) -> TempPlace {
        TempPlace::new(self.machine().registers.len() + slot)
    }

    /// Where a value could be at an edge, if the heuristic has it in `place` there.
    pub fn places_like(&self, place: TempPlace) -> TempPlaces {
        let is_slot = place.index() >= self.machine().registers.len();
        if is_slot && !self.shared_slots.is_empty() {
            return self.usable | self.shared_slots;
        }
        match self.files.iter().find(|file| file.contains(place)) {
            Some(&file) => file | self.shared_slots,
            None => only(place),
        }
    }

    /// The same operation in each cluster, and with each choice of forwarded operands. The form itself comes first.
    pub fn alternatives(&self, form: FormId) -> impl Iterator<Item = FormId> + use<> {
        let catalog = self.model().catalog;
        let mut forms = vec![form];
        for sibling in catalog.siblings(form) {
            let forwarding = catalog.forwarding(sibling).iter().map(|&(_, variant)| variant);
            for alternative in std::iter::once(sibling).chain(forwarding) {
                if !forms.contains(&alternative) {
                    forms.push(alternative);
                }
            }
        }
        forms.into_iter()
    }

    /// Whether each port has a place, and each other register fits its operand. Only a port that fills one operand can
    /// be forwarded.
    pub fn is_possible(&self, instruction: &InstructionOption) -> bool {
        let form = self.model().form(instruction.form());
        let fits = |(operand, field): (u8, &Field)| {
            let is_forwarded = form.operands[usize::from(operand)].forwarded.is_some();
            let mut ports = instruction.reads.iter().flatten().chain(&instruction.writes);
            if let Some(port) = ports.find(|port| port.operand == operand) {
                return !port.allowed.is_empty() && (port.repeats == 0 || !is_forwarded);
            }
            let is_in_class = match (field, form.class_of(operand)) {
                (&Field::Register(register), Some(class)) => self.machine().classes[class].registers.contains(register),
                _ => true,
            };
            is_in_class && !is_forwarded
        };
        (0..).zip(&instruction.operation.fields).all(fits)
    }

    /// The port of an input, which may name those of `places` that are in its class.
    pub fn read_port(&self, form: FormId, operand: u8, places: TempPlaces) -> Port {
        let delay = self.model().timing_of(form).read[usize::from(operand)];
        Port { delay, ..self.write_port(form, operand, places) }
    }

    /// The same for an output.
    pub fn write_port(&self, form: FormId, operand: u8, places: TempPlaces) -> Port {
        let timing = self.model().timing_of(form);
        let class = self.model().form(form).class_of(operand);
        Port {
            operand,
            repeats: 0,
            allowed: class.map_or(TempPlaces::default(), |class| self.machine().classes[class].registers & places),
            delay: timing.write[usize::from(operand)],
            is_exposed: !timing.is_interlocked[usize::from(operand)],
        }
    }

    pub fn bank(&self, form: FormId, operand: u8) -> Option<BankId> {
        self.model().catalog.bank_of[self.model().form(form).class_of(operand)?]
    }

    /// The operands that a step reads, with their registers. Where the old contents that a guarded write keeps do not
    /// matter, the function has a constant for them, and they are left out.
    pub(super) fn reads(&self, step: &RunStep) -> impl Iterator<Item = (u8, Register)> {
        let inst = instruction(&step.operation, self.function).filter(|inst| matches!(inst.kind, Kind::Form(_)));
        let matters = move |index: usize| inst.is_none_or(|inst| !matches!(inst.args[index], Operand::Const(_)));
        let inputs = self.model().form(step.operation.form).inputs.iter().enumerate();
        let operands = inputs.filter(move |&(index, _)| matters(index)).map(|(_, operand)| operand);
        variables(&step.operation, operands, self.machine())
    }

    pub(super) fn writes(&self, step: &RunStep) -> impl Iterator<Item = (u8, Register)> {
        variables(&step.operation, &self.model().form(step.operation.form).outputs, self.machine())
    }

    /// What a step copies, if it is a move, a spill or a reload that the solver could make as well.
    pub(super) fn as_copy(&self, step: &RunStep) -> Option<CopyStep> {
        as_copy(step, self)
    }

    /// The places that a step reads and writes.
    pub(super) fn effect(&self, step: &RunStep) -> LiveEffect {
        match self.as_copy(step) {
            Some(copy) => LiveEffect { read: only(copy.from), killed: only(copy.to) },
            None => LiveEffect {
                read: self.reads(step).map(|(_, register)| register).collect(),
                killed: self.writes(step).map(|(_, register)| register).collect(),
            },
        }
    }
}

fn named_registers(code: &RegisterCode) -> TempPlaces {
    let mut named = TempPlaces::default();
    for field in code.runs.iter().flat_map(|run| &run.steps).flat_map(|step| &step.operation.fields) {
        if let Field::Register(register) = *field {
            named.insert(register);
        }
    }
    named
}
