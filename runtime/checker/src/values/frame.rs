//! The shape of the frame, as the code reveals it. Offsets are from the stack pointer at entry.

use crate::subject::{Site, Subject};
use crate::violation::{Checked, reject, require};
use crate::{Rule, Violation};
use mdl_core::Description;
use mdl_ir::Frame;

pub struct FrameShape<'a> {
    machine: &'a Description,
    pub known: Frame,
    /// The body's stack pointer, once something has relied on it.
    body: Option<i32>,
    lowest_spill: Option<(i32, Site)>,
}

impl<'a> FrameShape<'a> {
    pub fn new(subject: Subject<'a>) -> Checked<Self> {
        let Some(known) = subject.function.frame else { reject!(Structure, "the function has no frame") };
        Ok(FrameShape { machine: subject.machine, known, body: None, lowest_spill: None })
    }

    /// Whether any access of the program can reach this function's part of the stack.
    pub fn has_objects(&self) -> bool {
        self.known.near != 0 || self.known.far != 0 || self.known.base != self.machine.abi.stack_pointer
    }

    /// Requires `offset` to be that of the body's stack pointer.
    pub fn require_body(&mut self, offset: Option<i32>) -> Checked<i32> {
        let Some(offset) = offset else { reject!(Frame, "it needs the frame, but the pointer to that is not known") };
        if let Some(body) = self.body {
            require!(offset == body, Frame, "it finds the frame at {offset:+}, and other code at {body:+}");
            return Ok(body);
        }
        let needed = i64::from(self.known.near) + i64::from(self.known.far);
        require!(
            -i64::from(offset) >= needed,
            Frame,
            "it finds the frame at {offset:+}, with no room for {needed} bytes"
        );
        let alignment = self.machine.abi.stack_alignment;
        require!(
            (offset as u32).is_multiple_of(alignment),
            Frame,
            "the frame at {offset:+} is not aligned to {alignment}"
        );
        Ok(*self.body.insert(offset))
    }

    /// Checks an untrusted access. `floor` is at or above the stack pointer.
    pub fn check_spill(&mut self, site: Site, offset: Option<i32>, bytes: i32, floor: Option<i32>) -> Checked<i32> {
        let Some(offset) = offset else { reject!(Frame, "its address is not a known place on the stack") };
        require!(
            floor.is_some_and(|floor| offset >= floor),
            Frame,
            "its slot at {offset:+} is below the stack pointer"
        );
        let is_inside = i64::from(offset) + i64::from(bytes) <= -i64::from(self.known.far);
        require!(is_inside, Frame, "its slot at {offset:+} is above the spill area");
        require!(self.machine.memory.unaligned || offset % bytes == 0, Frame, "its slot at {offset:+} is not aligned");
        if self.lowest_spill.is_none_or(|(lowest, _)| offset < lowest) {
            self.lowest_spill = Some((offset, site));
        }
        Ok(offset)
    }

    /// The spill area's lower end may be learnt only after a spill. If it never is, nothing uses what lies below.
    pub fn finish(&self, subject: Subject) -> Checked {
        match self.body.zip(self.lowest_spill) {
            Some((body, (offset, site))) if i64::from(offset) < i64::from(body) + i64::from(self.known.near) => {
                let cause = format!("its slot at {offset:+} is below the spill area");
                Err(subject.locate(site, Violation::new(Rule::Frame, cause)))
            }
            _ => Ok(()),
        }
    }
}
