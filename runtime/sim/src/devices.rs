//! The devices of a description, and the streams behind them.

use crate::World;
use crate::fault::{FaultKind, Problem};
use crate::requests::{Answer, Files, Operation};
use mdl_core::MemoryMap;
use mdl_core::memory::DeviceKind;
use std::io::{self, Write};

/// When a device is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub cycle: u64,
    /// The position of the operation in its bundle.
    pub operation: Option<u16>,
}

/// A store to the exit device.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub status: u32,
    pub cycle: u64,
    /// Of its micro-op in the translated code.
    pub position: u32,
}

pub(crate) struct Host<'a> {
    pub world: World<'a>,
    pub files: Files,
    /// The bytes that may still be read or written.
    room: u64,
    /// An operation's effects may each ask for its one load, and so may its probe.
    last_load: Option<(Moment, u64)>,
    /// The rest of the block still runs, but it has no effect on the world.
    pub exit: Option<Exit>,
    /// Why the last access to a device failed.
    pub problem: Option<Problem>,
}

impl<'a> Host<'a> {
    /// A service writes in no time, so bytes are bounded too, or a few cycles could keep the host busy for hours.
    pub fn new(mut world: World<'a>, memory: &MemoryMap, cycle_limit: u64) -> Host<'a> {
        let room = cycle_limit.saturating_add(memory.largest_data_region().into());
        let files = Files::new(std::mem::take(&mut world.folders));
        Host { world, files, room, last_load: None, exit: None, problem: None }
    }

    pub fn write(&mut self, descriptor: u32, bytes: &[u8]) -> Result<(), Problem> {
        self.spend(bytes.len())?;
        let stream: &mut dyn Write = match descriptor {
            1 => self.world.stdout,
            2 => {
                // Both may go to one place, where they must stay in order.
                self.world.stdout.flush().map_err(output_failed)?;
                self.world.stderr
            }
            _ => {
                let rule = format!("the program writes to descriptor {descriptor}, but has only 1 and 2");
                return Err(Problem::new(FaultKind::Output(io::ErrorKind::InvalidInput), rule));
            }
        };
        stream.write_all(bytes).map_err(output_failed)
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.room = self.room.checked_sub(bytes as u64).ok_or_else(too_much_output)?;
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Problem> {
        self.world.stdout.flush().and(self.world.stderr.flush()).map_err(output_failed)
    }

    fn has_ended_before(&self, moment: Moment) -> bool {
        self.exit.is_some_and(|exit| exit.cycle < moment.cycle)
    }

    /// `None` if no device takes such a load.
    pub fn load(
        &mut self,
        memory: &MemoryMap,
        address: u32,
        bytes: u32,
        moment: Moment,
    ) -> Option<Result<u64, Problem>> {
        if let Some((_, value)) = self.last_load.filter(|&(last, _)| last == moment) {
            return Some(Ok(value));
        }
        let statuses = memory.devices.iter().filter(|device| bytes <= device.bytes).filter_map(|device| device.ready);
        // A simulated device is always ready.
        if let Some(status) =
            statuses.filter(|ready| ready.address == address).map(|ready| ready.mask).reduce(|all, mask| all | mask)
        {
            return Some(Ok(status.into()));
        }
        let position =
            memory.devices.iter().position(|device| device.kind.takes_loads() && device.contains(address, bytes))?;
        let device = &memory.devices[position];
        let has_ended = self.has_ended_before(moment);
        let value = match (self.world.devices.iter_mut().find(|(own, _)| *own == position), device.kind) {
            _ if has_ended => Ok(0),
            (Some((_, own)), _) => {
                own.load(address - device.address, bytes, moment.cycle).map_err(|cause| refusal(&device.name, &cause))
            }
            (None, DeviceKind::Input) => self.next_input(),
            (None, DeviceKind::Cycles) => Ok(moment.cycle),
            (None, _) => Ok(0),
        };
        let value = value.map(|value| value & u64::MAX >> (64 - 8 * bytes));
        self.last_load = value.as_ref().ok().map(|&value| (moment, value));
        Some(value)
    }

    fn next_input(&mut self) -> Result<u64, Problem> {
        let answer = match self.replay(Operation::Read, 1)? {
            Some(answer) => answer,
            None => Answer::of_bytes(self.read_input(1)?.map_err(|error| refusal("input", &error.to_string()))?),
        };
        self.remember(Operation::Read, &answer);
        Ok(answer.data.first().map_or(u64::MAX, |&byte| byte.into()))
    }

    /// `None` if no device takes such a store. `position` is that of its micro-op.
    pub fn store(
        &mut self,
        memory: &MemoryMap,
        stored: crate::Stored,
        moment: Moment,
        position: u32,
    ) -> Option<Result<(), Problem>> {
        let crate::Stored { address, value, .. } = stored;
        let bytes = u32::from(stored.bytes);
        let which =
            memory.devices.iter().position(|device| device.kind.takes_stores() && device.contains(address, bytes))?;
        let device = &memory.devices[which];
        let has_ended = self.has_ended_before(moment);
        Some(match (self.world.devices.iter_mut().find(|(own, _)| *own == which), device.kind) {
            _ if has_ended => Ok(()),
            (Some((_, own)), _) => own
                .store(address - device.address, bytes, value, moment.cycle)
                .map_err(|cause| refusal(&device.name, &cause)),
            (None, DeviceKind::Output) => self.write(1, &[value as u8]),
            (None, DeviceKind::Exit) => {
                self.exit = Some(Exit { status: value as u32, cycle: moment.cycle, position });
                Ok(())
            }
            (None, _) => Ok(()),
        })
    }
}

fn refusal(device: &str, cause: &str) -> Problem {
    Problem::new(FaultKind::Device, format!("`{device}` failed: {cause}"))
}

fn too_much_output() -> Problem {
    let rule = "the program's input and output pass the size of memory and one byte for each cycle of the limit";
    Problem::new(FaultKind::CycleLimit, rule)
}

fn output_failed(error: io::Error) -> Problem {
    Problem::new(FaultKind::Output(error.kind()), format!("cannot write the program's output: {error}"))
}
