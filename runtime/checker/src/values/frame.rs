//! Verifies that the frame is large enough and aligned, and that spill code stays within the spill area.
//!
//! All offsets are from the stack pointer at entry, and the stack grows downwards:
//!
//! ```text
//!            0   the stack pointer at entry
//!                the function's far objects
//!         -far
//!                the spill area, with the saved registers
//!  body + near
//!                the function's near objects and outgoing arguments
//!         body   the stack pointer between the prologue and the epilogue
//! ```
//!
//! The function gives `near` and `far`. The engine chooses `body`, and the checker does not take its word. It learns
//! the offset from the first operation that relies on the frame, and requires all others to agree.
//!
//! For example, with `near` and `far` both 8:
//!
//! ```text
//! sp = addi sp, -32
//! sw r12, [sp + 4]       its slot at -28 is below the spill area
//! call f
//! ```

use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, reject, require};
use crate::{Rule, Violation};
use mdl_core::{Description, Register};
use mdl_ir::Frame;

/// An access to the spill area.
#[derive(Clone, Copy)]
struct SpillSite {
    offset: i32,
    site: OperationSite,
}

/// The shape of the frame, as far as the code has revealed it.
pub struct FrameShape<'a> {
    machine: &'a Description,
    /// What the function needs, before any spills.
    declared: Frame,
    /// The offset of the body's stack pointer, once something has relied on it.
    body_offset: Option<i32>,
    lowest_spill: Option<SpillSite>,
}

impl<'a> FrameShape<'a> {
    pub fn new(subject: CheckSubject<'a>) -> Checked<Self> {
        let Some(declared) = subject.function.frame else { reject!(Structure, "the function has no frame") };
        Ok(FrameShape { machine: subject.machine, declared, body_offset: None, lowest_spill: None })
    }

    /// The register from which the function's instructions address the frame.
    pub fn base(&self) -> Register {
        self.declared.base
    }

    /// Whether any access of the program can reach this function's part of the stack.
    pub fn has_objects(&self) -> bool {
        let has_moving_stack = self.declared.base != self.machine.abi.stack_pointer;
        self.declared.near != 0 || self.declared.far != 0 || has_moving_stack
    }

    /// Requires `offset` to be known, and to be that of the body's stack pointer. Gives it back.
    pub fn require_body_offset(&mut self, offset: Option<i32>) -> Checked<i32> {
        let Some(offset) = offset else { reject!(Frame, "it needs the frame, but the pointer to that is not known") };
        if let Some(body) = self.body_offset {
            require!(offset == body, Frame, "it finds the frame at {offset:+}, and other code at {body:+}");
            return Ok(body);
        }
        let size = -i64::from(offset);
        let needed = i64::from(self.declared.near) + i64::from(self.declared.far);
        require!(size >= needed, Frame, "it finds the frame at {offset:+}, with no room for {needed} bytes");

        let alignment = self.machine.abi.stack_alignment;
        let is_aligned = (offset as u32).is_multiple_of(alignment);
        require!(is_aligned, Frame, "the frame at {offset:+} is not aligned to {alignment}");
        self.body_offset = Some(offset);
        Ok(offset)
    }

    /// Checks an access that the engine added.
    pub fn check_spill(&mut self, site: OperationSite, offset: i32, bytes: i32) -> Checked {
        let end = i64::from(offset) + i64::from(bytes);
        require!(end <= -i64::from(self.declared.far), Frame, "its slot at {offset:+} is above the spill area");

        let is_aligned = self.machine.memory.unaligned || offset % bytes == 0;
        require!(is_aligned, Frame, "its slot at {offset:+} is not aligned");
        if self.lowest_spill.is_none_or(|lowest| offset < lowest.offset) {
            self.lowest_spill = Some(SpillSite { offset, site });
        }
        Ok(())
    }

    /// Checks the spill area's lower end. That waits until all code has been seen, because a spill may come before
    /// anything reveals the body's offset. If nothing ever does, nothing uses the near objects.
    pub fn check_lowest_spill(&self, subject: CheckSubject) -> Checked {
        if let Some(body) = self.body_offset
            && let Some(SpillSite { offset, site }) = self.lowest_spill
            && i64::from(offset) < i64::from(body) + i64::from(self.declared.near)
        {
            let cause = format!("its slot at {offset:+} is below the spill area");
            return Err(subject.locate(site, Violation::new(Rule::Frame, cause)));
        }
        Ok(())
    }
}
