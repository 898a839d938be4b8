//! Lets a prologue's first saves share the bundle that moves the stack pointer, by addressing them from its old value.
//!
//! ```text
//! { sp = sp - 16 }                           { sp = sp - 16;  store r16, -8(sp) }
//! { store r16, 8(sp) }            =>
//! ```
//!
//! They must not issue any earlier than the move, since an interrupt may overwrite what lies below the stack pointer.

use mdl_code::MachineModel;
use mdl_code::dependences::Memory;
use mdl_code::machine::admits;
use mdl_code::registers::{Run, RunStep};
use mdl_code::table::ReservationTable;
use mdl_ir::schedule::{Field, Origin};
use mdl_ir::{Access, Object};
use std::ops::RangeInclusive;

pub(super) struct EarlySaves {
    /// With some saves before the move.
    pub run: Run,
    /// Those saves and the move.
    together: RangeInclusive<usize>,
}

impl EarlySaves {
    /// `None` unless the run makes the frame in one quick step, and a save fits beside that.
    pub fn of(run: &Run, frame_bytes: u32, model: MachineModel) -> Option<EarlySaves> {
        let first = frame_making_step(run, frame_bytes, model)?;
        let mut table = ReservationTable::default();
        table.reserve(run.steps[first].operation.form, 0, model);
        let saves = run.steps[first + 1..].iter().map_while(|step| {
            let early = EarlyOffset::of(step, frame_bytes, model)?;
            let mut save = step.clone();
            save.operation.fields[early.operand] = early.offset;
            Some(save)
        });
        let saves: Vec<RunStep> = saves.take_while(|save| table.try_reserve(save.operation.form, 0, model)).collect();
        if saves.is_empty() {
            return None;
        }
        let together = first..=first + saves.len();
        let mut changed = run.clone();
        changed.steps.splice(together.clone(), saves.into_iter().chain([run.steps[first].clone()]));
        Some(EarlySaves { run: changed, together })
    }

    /// Whether these cycles of the run's steps keep the saves with the move.
    pub fn are_safe(&self, cycles: &[u32]) -> bool {
        cycles[self.together.clone()].windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Puts the cycles of the changed run's steps in the order of the original's.
    pub fn restore_order(&self, cycles: &mut [u32]) {
        cycles[self.together.clone()].rotate_right(1);
    }
}

/// The step that makes the whole frame, if it takes one cycle.
pub(crate) fn frame_making_step(run: &Run, frame_bytes: u32, model: MachineModel) -> Option<usize> {
    let first = run.steps.iter().position(|step| step.memory == Memory::MovesFrame)?;
    let moving = &run.steps[first].operation;
    let makes_frame = moving.fields.contains(&Field::Word(frame_bytes.wrapping_neg()));
    (makes_frame && model.timing_of(moving.form).done == 1).then_some(first)
}

/// The offset of a save from the stack pointer as that was on entry.
#[derive(Clone, Copy)]
pub(crate) struct EarlyOffset {
    pub operand: usize,
    pub offset: Field,
}

impl EarlyOffset {
    /// `None` unless the step is a save whose form can say so, and which reads its registers as it issues.
    pub fn of(step: &RunStep, frame_bytes: u32, model: MachineModel) -> Option<EarlyOffset> {
        let machine = model.description;
        let form = model.form(step.operation.form);
        let Memory::Access(Access { object: Object::Spill(offset), .. }) = step.memory else { return None };
        let fields = &step.operation.fields;
        let is_save = step.operation.origin == Origin::Glue && form.store().is_some() && form.outputs.is_empty();
        let reads_at_once = model.timing_of(step.operation.form).read.iter().all(|&delay| delay == 0);
        if !is_save || !reads_at_once || !fields.contains(&Field::Register(machine.abi.stack_pointer)) {
            return None;
        }
        let mut words = (0..fields.len()).filter(|&operand| matches!(fields[operand], Field::Word(_)));
        let operand = words.next().filter(|&only| words.next().is_none() && fields[only] == Field::Word(offset))?;
        let offset = Field::Word(offset.wrapping_sub(frame_bytes));
        admits(form.operands[operand].kind, offset, machine).then_some(EarlyOffset { operand, offset })
    }
}
