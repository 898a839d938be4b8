//! Adds the call stack to a fault, from the state in which the last block has left the machine.

use super::{End, Run};
use crate::fault::Fault;
use crate::slots::Slot;
use crate::stack::{OpenCall, Point, Unwinder, Wreck};
use crate::timing::InFlight;
use mdl_core::Register;

impl Run<'_, '_> {
    pub(super) fn with_stack(&mut self, fault: Fault) -> Fault {
        let mut unwinder = Unwinder::new(self.machine, self.image);
        let calls = self.last_end.map(|end| self.unwind(end, &mut unwinder)).unwrap_or_default();
        fault.with_stack(&calls, &mut unwinder, self.image)
    }

    /// The fault's own place will not do, since a block runs to its end even if the limit comes within it.
    fn unwind(&mut self, end: End, unwinder: &mut Unwinder) -> Vec<OpenCall> {
        let settled = InFlight::default();
        let (point, stack_point, stack_pointer, in_flight) = match end {
            Err(failure) => {
                let (_, site) = self.cache.site(failure.position);
                let bundle = site.place.bundle as usize;
                let stack_point = if site.has_moved_stack { Point::After(bundle) } else { Point::Before(bundle) };
                (Point::Before(bundle), stack_point, site.stack_pointer, &settled)
            }
            Ok((exit, target)) => {
                let exit = &self.cache.exits[exit];
                let next = self.cache.notes[exit.block].next_bundle as usize;
                let after_last = Point::After(next.saturating_sub(1));
                match self.cache.states.get(exit.taken_state) {
                    Some(state) => {
                        let point = target.map_or(after_last, |_| Point::Taken(exit.site.place));
                        (point, point, newest(self.machine.abi.stack_pointer, state), state)
                    }
                    None => {
                        let point = exit.site.place.operation.map_or(after_last, |_| Point::Before(next));
                        (point, point, exit.site.stack_pointer, &settled)
                    }
                }
            }
        };
        let registers =
            self.machine.registers.indices().map(|register| self.core.get(newest(register, in_flight)) as u32);
        let registers = registers.collect();
        let stack_pointer = self.core.get(stack_pointer) as u32;
        let order = self.machine.layout.byte_order;
        let mut memory = self.core.memory();
        let word_at = &mut |address| {
            let mut bytes = [0; 4];
            memory.read(address, &mut bytes).map(|()| order.read(&bytes) as u32)
        };
        unwinder.callers(Wreck { point, stack_pointer, stack_point, registers, word_at })
    }
}

/// Where the last value that was written to `register` is, between two blocks.
pub(super) fn newest(register: Register, in_flight: &InFlight) -> Slot {
    in_flight.newest_write(register).and_then(|write| write.value).unwrap_or(Slot::of(register))
}
