//! The program's dealings with the host: loading it, calling into it, and serving its calls.

use crate::builtins::overlaps;
use crate::cpu::Core;
use crate::fault::{FaultKind, Problem, count};
use crate::slots::Slot;
use crate::timing::{InFlight, Read};
use mdl_core::{Description, MemoryMap, Register};
use mdl_ir::image::{Image, Service};
use std::io::{self, Write};

pub(crate) fn load_data(core: &mut Core, image: &Image, memory: &MemoryMap) -> Result<(), Problem> {
    for (address, data) in image.data.iter().filter(|(_, data)| !data.is_empty()) {
        let bytes = core.bytes(*address, data.len());
        bytes.ok_or_else(|| outside("the image places", *address, data.len() as u32, memory))?.copy_from_slice(data);
    }
    Ok(())
}

/// Sets up a call that returns to [`Service::Finish`].
pub(crate) fn prepare_call(core: &mut Core, arguments: &[u32], machine: &Description) -> Result<(), Problem> {
    let (abi, memory) = (&machine.abi, &machine.memory);
    let stack_pointer = Image::first_stack_pointer(memory);
    core.set(abi.stack_pointer, stack_pointer.into());
    core.set(abi.link, Service::Finish.address().into());
    for (&register, &argument) in abi.arguments.iter().zip(arguments) {
        core.set(register, argument.into());
    }
    let stacked: Vec<u8> = arguments.iter().skip(abi.arguments.len()).flat_map(|word| word.to_le_bytes()).collect();
    let bytes = core.bytes(stack_pointer, stacked.len()).filter(|bytes| bytes.len() <= Image::STACK_HEADROOM as usize);
    let no_room = || Problem::new(FaultKind::BadImage, "the stack has no room for the first call's arguments");
    bytes.ok_or_else(no_room)?.copy_from_slice(&stacked);
    Ok(())
}

pub(crate) fn outside(action: &str, address: u32, bytes: u32, memory: &MemoryMap) -> Problem {
    let (start, end) = (memory.base, memory.base + memory.bytes);
    let rule = format!("{action} {} at {address:#x}, outside memory ({start:#x}..{end:#x})", count(bytes, "byte"));
    Problem::new(FaultKind::BadAddress, rule)
}

pub(crate) fn unfinished_store(action: &str, address: u32, bytes: u32) -> Problem {
    let bytes = count(bytes, "byte");
    Problem::hazard(format!("{action} {bytes} at {address:#x}, where an earlier store has not yet landed"))
}

/// What follows a service.
pub(crate) enum Sequel {
    ReturnTo(u32),
    Exit(u32),
    /// The first call has returned.
    Finish,
}

pub(crate) struct Host<'a> {
    stdout: &'a mut dyn Write,
    stderr: &'a mut dyn Write,
    /// The bytes that may still be written.
    room: u64,
}

impl<'a> Host<'a> {
    /// A write takes no cycles, so its bytes are bounded too, or a few cycles could keep the host busy for hours.
    pub(crate) fn new([stdout, stderr]: [&'a mut dyn Write; 2], memory: &MemoryMap, cycle_limit: u64) -> Host<'a> {
        Host { stdout, stderr, room: cycle_limit.saturating_add(memory.bytes.into()) }
    }

    pub(crate) fn serve(&mut self, service: Service, call: &mut Call) -> Result<Sequel, Problem> {
        match service {
            Service::Write => {
                let (descriptor, address, size) = (call.argument(0)?, call.argument(1)?, call.argument(2)?);
                let link = call.register(call.machine.abi.link)?;
                let stream: &mut dyn Write = match descriptor {
                    1 => self.stdout,
                    2 => self.stderr,
                    _ => {
                        let rule = format!("the program writes to descriptor {descriptor}, but has only 1 and 2");
                        return Err(Problem::new(FaultKind::Output(io::ErrorKind::InvalidInput), rule));
                    }
                };
                if size > 0 {
                    let bytes = call.memory(address, size)?;
                    self.room = self.room.checked_sub(size.into()).ok_or_else(too_much_output)?;
                    stream.write_all(bytes).map_err(output_failed)?;
                }
                // No cycles would pass, so the limit would never end it.
                if link == Service::Write.address() {
                    return Err(Problem::new(FaultKind::BadJump, "the write service returns to itself"));
                }
                Ok(Sequel::ReturnTo(link))
            }
            Service::Exit => Ok(Sequel::Exit(call.argument(0)?)),
            Service::Abort => Err(Problem::new(FaultKind::Abort, "the program called `abort`")),
            Service::Trap => Err(Problem::new(FaultKind::Trap, "the program reached a trap")),
            Service::Finish => Ok(Sequel::Finish),
        }
    }

    pub(crate) fn flush(&mut self) -> Result<(), Problem> {
        self.stdout.flush().and(self.stderr.flush()).map_err(output_failed)
    }
}

fn too_much_output() -> Problem {
    let rule = "the program's output passes the size of memory and one byte for each cycle of the limit";
    Problem::new(FaultKind::CycleLimit, rule)
}

fn output_failed(error: io::Error) -> Problem {
    Problem::new(FaultKind::Output(error.kind()), format!("cannot write the program's output: {error}"))
}

/// The machine as a service finds it. A service reads as an operation would, in the bundle after the call.
pub(crate) struct Call<'a> {
    pub(crate) machine: &'a Description,
    pub(crate) core: &'a mut Core,
    pub(crate) in_flight: &'a InFlight,
}

impl Call<'_> {
    pub(crate) fn result(&self) -> Result<u32, Problem> {
        self.machine.abi.results.first().map_or(Ok(0), |&register| self.register(register))
    }

    fn register(&self, register: Register) -> Result<u32, Problem> {
        let waiting = self.in_flight.read(Read { register, consumer: None, cycle: 0 }, self.machine)?;
        Ok(self.core.get(waiting.unwrap_or(Slot::of(register))) as u32)
    }

    fn argument(&mut self, number: usize) -> Result<u32, Problem> {
        let abi = &self.machine.abi;
        let Some(stacked) = number.checked_sub(abi.arguments.len()) else {
            return self.register(abi.arguments[number]);
        };
        let address = self.register(abi.stack_pointer)?.wrapping_add(4 * stacked as u32);
        Ok(self.memory(address, 4)?.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)))
    }

    fn memory(&mut self, address: u32, size: u32) -> Result<&[u8], Problem> {
        let mut stores = self.in_flight.stores.iter();
        if stores.any(|store| overlaps(self.core.get(store.access), address.into(), size.into())) {
            return Err(unfinished_store("the host reads", address, size));
        }
        let bytes = self.core.bytes(address, size as usize);
        Ok(bytes.ok_or_else(|| outside("the host reads", address, size, &self.machine.memory))?)
    }
}
