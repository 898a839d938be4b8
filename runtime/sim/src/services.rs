//! The program's dealings with the host: loading it, calling into it, and serving its calls.

use crate::builtins::overlaps;
use crate::cpu::Core;
use crate::devices::Host;
use crate::fault::{FaultKind, Problem, count};
use crate::memory::Protection;
use crate::requests;
use crate::slots::Slot;
use crate::timing::{InFlight, Read};
use mdl_core::memory::Content;
use mdl_core::{Description, MemoryMap, Register};
use mdl_ir::image::{Image, Service};

pub(crate) fn load_data(core: &mut Core, image: &Image, memory: &MemoryMap) -> Result<(), Problem> {
    for (address, data) in &image.data {
        core.memory()
            .write(*address, data)
            .ok_or_else(|| outside("the image places", *address, data.len() as u32, memory))?;
    }
    Ok(())
}

/// Sets up a call that returns to [`Service::Finish`].
pub(crate) fn prepare_call(
    core: &mut Core,
    arguments: &[u32],
    image: &Image,
    machine: &Description,
) -> Result<(), Problem> {
    let (abi, memory) = (&machine.abi, &machine.memory);
    let stack_pointer = image.stack_extent(memory).end.wrapping_sub(Image::STACK_HEADROOM);
    core.set(abi.stack_pointer, stack_pointer.into());
    core.set(abi.link, Service::Finish.address().into());
    for (&register, &argument) in abi.arguments.iter().zip(arguments) {
        core.set(register, argument.into());
    }
    let on_stack = arguments.iter().skip(abi.arguments.len());
    let stacked: Vec<u8> = on_stack.flat_map(|&word| machine.layout.byte_order.bytes(word.into(), 4)).collect();
    let offset = abi.first_stacked_argument();
    let written = if stacked.is_empty() {
        Some(())
    } else if offset as usize + stacked.len() <= Image::STACK_HEADROOM as usize {
        core.memory().write(stack_pointer + offset, &stacked)
    } else {
        None
    };
    written.ok_or_else(|| Problem::new(FaultKind::BadImage, "the stack has no room for the first call's arguments"))
}

pub(crate) fn outside(action: &str, address: u32, bytes: u32, memory: &MemoryMap) -> Problem {
    let extents: Vec<String> = if memory.is_hosted() {
        vec![format!("{:#x}..{:#x}", memory.home(Content::Data).base, memory.home(Content::Data).end())]
    } else {
        memory
            .data_regions()
            .map(|region| format!("`{}` is {:#x}..{:#x}", region.name, region.base, region.end()))
            .collect()
    };
    let access = format!("{action} {} at {address:#x}", count(bytes, "byte"));
    let rule = match memory.devices.iter().find(|device| device.contains(address, 1)) {
        Some(device) => format!("{access}, which the device `{}` does not take", device.name),
        None => format!("{access}, outside memory ({})", extents.join(", ")),
    };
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

pub(crate) fn serve(service: Service, call: &mut Call) -> Result<Sequel, Problem> {
    match service {
        Service::Write => {
            let descriptor = call.argument(0)?;
            let address = call.argument(1)?;
            let size = call.argument(2)?;
            let link = call.register(call.machine.abi.link)?;
            call.core.periphery.host.write(descriptor, &[])?;
            let bytes = call.memory(address, size)?;
            call.core.periphery.host.write(descriptor, &bytes)?;
            return_to(link, service, "write", call.machine)
        }
        Service::Request => {
            let block = call.argument(0)?;
            let link = call.register(call.machine.abi.link)?;
            requests::serve(call, block)?;
            return_to(link, service, "request", call.machine)
        }
        Service::Exit => Ok(Sequel::Exit(call.argument(0)?)),
        Service::Abort => Err(Problem::new(FaultKind::Abort, "the program called `abort`")),
        Service::Trap => Err(Problem::new(FaultKind::Trap, "the program reached a trap")),
        Service::Finish => Ok(Sequel::Finish),
    }
}

fn return_to(link: u32, service: Service, name: &str, machine: &Description) -> Result<Sequel, Problem> {
    // No cycles would pass, so the limit would never end it.
    if link == service.address() && machine.memory.is_hosted() {
        return Err(Problem::new(FaultKind::BadJump, format!("the {name} service returns to itself")));
    }
    Ok(Sequel::ReturnTo(link))
}

/// The machine as a service finds it. A service reads as an operation would, in the bundle after the call.
pub(crate) struct Call<'a, 'm, 'w> {
    pub(crate) machine: &'a Description,
    pub(crate) cycle: u64,
    pub(crate) core: &'a mut Core<'m, 'w>,
    pub(crate) in_flight: &'a InFlight,
}

impl<'w> Call<'_, '_, 'w> {
    pub(crate) fn host(&mut self) -> &mut Host<'w> {
        &mut self.core.periphery.host
    }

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
        let address = self.register(abi.stack_pointer)?.wrapping_add(abi.first_stacked_argument() + 4 * stacked as u32);
        Ok(self.machine.layout.byte_order.read(&self.memory(address, 4)?) as u32)
    }

    /// Checks that the host can reach these bytes now, and says whether it may change them.
    fn reach(&mut self, action: &str, address: u32, size: u32) -> Result<Protection, Problem> {
        let mut stores = self.in_flight.stores.iter();
        if stores.any(|store| overlaps(self.core.get(store.access), address.into(), size.into())) {
            return Err(unfinished_store(action, address, size));
        }
        self.core
            .memory()
            .protection(address, size as usize)
            .ok_or_else(|| outside(action, address, size, &self.machine.memory))
    }

    pub(crate) fn memory(&mut self, address: u32, size: u32) -> Result<Vec<u8>, Problem> {
        // A wild size must not be allocated.
        self.reach("the host reads", address, size)?;
        let mut bytes = vec![0; size as usize];
        self.core.memory().read(address, &mut bytes).expect("the bytes have just been found");
        Ok(bytes)
    }

    pub(crate) fn store(&mut self, address: u32, bytes: &[u8]) -> Result<(), Problem> {
        let size = bytes.len() as u32;
        if size > 0 && self.reach("the host writes", address, size)? != Protection::None {
            let rule = format!("the host writes {} at {address:#x}, which is read-only or code", count(size, "byte"));
            return Err(Problem::new(FaultKind::BadAddress, rule));
        }
        self.core.memory().write(address, bytes).expect("the bytes have just been found");
        Ok(())
    }
}
