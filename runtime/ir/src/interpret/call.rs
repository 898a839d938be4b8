//! Calls, returns and the host's services.

use super::layout::Routine;
use super::memory::{Step, Stop, fault};
use super::{Activation, Interpreter};
use crate::image::Service;
use crate::{Inst, Param, Role, Signature, Value};

/// A function may take none of the program's stack, so these bound the host's memory.
const MAX_DEPTH: usize = 1 << 20;
const MAX_VALUES: usize = 1 << 25;
/// The most bytes that are kept for each descriptor.
const MAX_WRITTEN: usize = 1 << 26;

impl<'a> Interpreter<'a> {
    pub(super) fn call(&mut self, signature: &Signature, inst: &Inst) -> Step<()> {
        let address = self.word(inst, 0)?;
        self.pass(&inst.args[1..])?;
        if Some(address) == self.context_routine {
            return self.switch_context();
        }
        let Some(callee) = self.layout.routines.get(&address) else { return self.call_host(address) };
        let mut stack_pointer = self.current.stack_pointer;
        if callee.function.frame.is_none() {
            let fixed = callee.function.signature.fixed;
            stack_pointer = self.copy_structs(&signature.params, fixed.unwrap_or(usize::MAX))?;
            if let Some(fixed) = fixed {
                stack_pointer = self.push_variadic(&signature.params, fixed, stack_pointer)?;
            }
        }
        self.match_registers(&signature.params, &callee.function.signature.params);
        self.callers.push(self.current);
        self.enter(callee, stack_pointer)
    }

    /// Has the callee take the place of the current function. False if that ends the outermost one.
    pub(super) fn tail_call(&mut self, signature: &Signature, inst: &Inst) -> Step<bool> {
        let address = self.word(inst, 0)?;
        self.pass(&inst.args[1..])?;
        let Some(callee) = self.layout.routines.get(&address) else {
            self.call_host(address)?;
            return Ok(self.return_to_caller());
        };
        let mut stack_pointer = self.current.entry_pointer;
        // The originals may lie in the frame that is given up, so their copies go below it.
        if signature.params.iter().any(|param| matches!(param.role, Role::ByValue { .. })) {
            stack_pointer = self.copy_structs(&signature.params, usize::MAX)?;
        }
        self.match_registers(&signature.params, &callee.function.signature.params);
        self.values.truncate(self.current.first_value);
        self.enter(callee, stack_pointer)?;
        Ok(true)
    }

    /// See [`crate::image::Image::CONTEXT`].
    fn switch_context(&mut self) -> Step<()> {
        let [buffer, value] = [0, 1].map(|at| self.passed.get(at).map_or(0, |&bits| bits as u32));
        self.memory.read(buffer, 4, 4)?;
        if value == 0 {
            if self.contexts.len() > MAX_DEPTH {
                return fault("the program has too many `jmp_buf`s");
            }
            self.contexts.insert(buffer, (self.callers.len(), self.current));
        } else {
            let is_live = |(depth, saved): &(usize, Activation)| {
                let own = if *depth == self.callers.len() { Some(&self.current) } else { self.callers.get(*depth) };
                own.is_some_and(|own| std::ptr::eq(own.routine, saved.routine) && own.first_value == saved.first_value)
            };
            let Some((depth, saved)) = self.contexts.get(&buffer).copied().filter(is_live) else {
                return fault("`longjmp` to a function that has returned, or without `setjmp`");
            };
            self.callers.truncate(depth);
            self.values.truncate(saved.first_value + saved.routine.function.values.len());
            self.current = saved;
        }
        self.passed = vec![value.into()];
        self.receive(self.current.inst().map_or(&[], |call| &call.results));
        Ok(())
    }

    /// Gives the callee its own copy of each fixed argument that is passed by value, and gives the stack pointer.
    fn copy_structs(&mut self, params: &[Param], fixed: usize) -> Step<u32> {
        let mut pointer = self.current.stack_pointer;
        for (position, param) in params.iter().enumerate().take(fixed) {
            if let Role::ByValue { bytes, align } = param.role {
                pointer = self.below(pointer, bytes.into(), align.max(self.stack_alignment))?;
                self.memory.copy(pointer, self.passed[position] as u32, bytes, 1, false)?;
                self.passed[position] = pointer.into();
            }
        }
        Ok(pointer)
    }

    /// Stores the arguments after the fixed ones under `pointer`, and gives the address of the first.
    fn push_variadic(&mut self, params: &[Param], fixed: usize, pointer: u32) -> Step<u32> {
        let mut end = 0u64;
        let offsets = params.iter().skip(fixed).map(|param| {
            let (bytes, align) = match param.role {
                Role::ByValue { bytes, align } => (bytes, align.clamp(4, 8)),
                _ => (param.ty.width().bytes(), param.ty.width().bytes()),
            };
            let offset = end.next_multiple_of(align.into());
            end = offset + u64::from(bytes);
            (offset as u32, bytes, param.role)
        });
        let offsets: Vec<_> = offsets.collect();
        let start = self.below(pointer, end, self.stack_alignment)?;
        for ((offset, bytes, role), &value) in offsets.into_iter().zip(self.passed.iter().skip(fixed)) {
            match role {
                Role::ByValue { .. } => self.memory.copy(start + offset, value as u32, bytes, 1, false)?,
                _ => self.memory.store(start + offset, bytes, bytes, value)?,
            }
        }
        Ok(start)
    }

    /// Arguments go by position, but a variadic call may skip a register that the callee lists, to align a pair.
    fn match_registers(&mut self, sent: &[Param], received: &[Param]) {
        let disagree = sent.iter().zip(received).any(|(a, b)| a.register != b.register);
        if disagree && sent.iter().chain(received).all(|param| param.register.is_some()) {
            let position = |param: &Param| sent.iter().position(|other| other.register == param.register);
            self.passed = received.iter().map(|param| position(param).map_or(0, |at| self.passed[at])).collect();
        }
    }

    /// Starts `routine` on the arguments in `passed`.
    pub(super) fn enter(&mut self, routine: &'a Routine<'a>, entry_pointer: u32) -> Step<()> {
        let function = routine.function;
        let (bytes, align) = match function.frame {
            Some(frame) => (u64::from(frame.far) + u64::from(frame.near), self.stack_alignment),
            None => (routine.slot_bytes, routine.slot_align.max(self.stack_alignment)),
        };
        let (body_pointer, first_value) = (self.below(entry_pointer, bytes, align)?, self.values.len());
        if self.callers.len() > MAX_DEPTH || first_value > MAX_VALUES {
            return fault("the stack overflows");
        }
        self.values.resize(first_value + function.values.len(), 0);
        self.current = Activation { entry_pointer, ..Activation::new(routine, first_value, body_pointer) };
        self.receive(&function.blocks[self.current.block].params);
        Ok(())
    }

    /// Hands over the results in `passed`. False if there is no caller.
    pub(super) fn return_to_caller(&mut self) -> bool {
        self.values.truncate(self.current.first_value);
        let Some(caller) = self.callers.pop() else { return false };
        self.current = caller;
        self.receive(caller.inst().map_or(&[], |call| &call.results));
        true
    }

    /// C lets a call disagree with its callee, so what is missing is 0 and what is too wide is cut.
    fn receive(&mut self, values: &[Value]) {
        for (position, &value) in values.iter().enumerate() {
            let mask = self.current.routine.function.values[value].width().mask();
            self.set(value, self.passed.get(position).map_or(0, |bits| bits & mask));
        }
    }

    fn call_host(&mut self, address: u32) -> Step<()> {
        let [first, second, third] = std::array::from_fn(|at| self.passed.get(at).map_or(0, |&bits| bits as u32));
        match Service::at(address) {
            Some(Service::Write) => {
                let stream = match first {
                    1 => &mut self.outcome.output,
                    2 => &mut self.diagnostics,
                    _ => return fault(format!("write to descriptor {first}; only 1 and 2 exist")),
                };
                let bytes = self.memory.read(second, third, 1)?;
                if stream.len() + bytes.len() > MAX_WRITTEN {
                    return fault(format!("the program writes more than {} MiB", MAX_WRITTEN >> 20));
                }
                if let Err(shortage) = crate::host_memory::make_room(stream, stream.len() + bytes.len()) {
                    return fault(format!("{shortage} for the program's output"));
                }
                stream.extend(bytes);
                Ok(())
            }
            Some(Service::Exit | Service::Finish) => Err(Box::new(Stop::Exit(first))),
            Some(Service::Abort) => match String::from_utf8_lossy(&self.diagnostics).lines().last() {
                Some(last_words) => fault(format!("the program aborted after writing {last_words:?}")),
                None => fault("the program aborted"),
            },
            // As on hardware, no request is answered.
            Some(Service::Request) => Ok(()),
            Some(Service::Trap) => fault("the program trapped"),
            None => match self.layout.undefined_at(address) {
                Some(name) => fault(format!("`{name}` is not defined")),
                None => fault(format!("call to {address:#x}, which is not a function")),
            },
        }
    }
}
