//! Writes the prologue, and an epilogue for each return and tail call.
//!
//! The prologue moves the stack pointer down, saves registers, and copies the stack pointer to the frame's base if that
//! is another register. An epilogue undoes those steps in the opposite order. Each may borrow any temporary register
//! that holds no value.

use super::glue::GlueJob;
use super::spare::Spare;
use super::writer::RunWriter;
use crate::registers::{PlaceMove, ValuePlace};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::passed;
use mdl_core::{Register, RegisterSet};
use mdl_ir::Param;
use mdl_ir::schedule::Origin;

impl RunWriter<'_, '_> {
    /// The registers `in_use` hold values.
    pub(super) fn prologue(&mut self, in_use: RegisterSet) -> Result<(), Failure> {
        let frame = self.frame;
        let stack_pointer = self.machine.abi.stack_pointer;
        let spare = self.spare_beside(in_use);
        self.move_stack_pointer(-(frame.bytes as i32), spare)?;
        for pair in &frame.saved_pairs {
            self.access_pair(&pair.store, pair.offset);
        }
        for saved in &frame.saved_singly {
            let from = ValuePlace::Register(saved.register);
            let save = PlaceMove { from, to: ValuePlace::Slot(saved.offset), bank: saved.bank };
            self.single_move(save, stack_pointer, spare, Origin::Glue)?;
        }
        self.copy_pointer(stack_pointer, frame.base, spare)
    }

    /// `handed_on` is the function's results, or what a tail call passes.
    pub(super) fn epilogue(&mut self, handed_on: &[Param]) -> Result<(), Failure> {
        if !self.has_frame {
            return Ok(());
        }
        let frame = self.frame;
        let stack_pointer = self.machine.abi.stack_pointer;
        let spare = self.spare_beside(passed(handed_on));
        self.copy_pointer(frame.base, stack_pointer, spare)?;
        for pair in &frame.saved_pairs {
            self.access_pair(&pair.load, pair.offset);
        }
        for saved in &frame.saved_singly {
            let to = ValuePlace::Register(saved.register);
            let restore = PlaceMove { from: ValuePlace::Slot(saved.offset), to, bank: saved.bank };
            self.single_move(restore, stack_pointer, spare, Origin::Glue)?;
        }
        self.move_stack_pointer(frame.bytes as i32, spare)
    }

    /// Computes the address that lies `offset` bytes from where the stack pointer was on entry.
    pub(super) fn entry_address(&mut self, offset: i32, dest: Register, spare: Spare) -> Result<(), Failure> {
        let from_base = offset.wrapping_add(self.frame.bytes as i32);
        self.write_glue(GlueJob::address(self.frame.base, from_base, dest), spare)
    }

    fn spare_beside(&self, in_use: RegisterSet) -> Spare {
        Spare::outside_body(self.machine.abi.preserved | in_use)
    }

    fn copy_pointer(&mut self, source: Register, dest: Register, spare: Spare) -> Result<(), Failure> {
        if source == dest {
            return Ok(());
        }
        self.write_glue(GlueJob { memory: Memory::Barrier, ..GlueJob::integer_copy(source, dest) }, spare)
    }

    fn move_stack_pointer(&mut self, offset: i32, spare: Spare) -> Result<(), Failure> {
        if offset == 0 {
            return Ok(());
        }
        let stack_pointer = self.machine.abi.stack_pointer;
        let addition = GlueJob::address(stack_pointer, offset, stack_pointer);
        self.write_glue(GlueJob { memory: Memory::MovesFrame, ..addition }, spare)
    }
}
