//! Loads and stores, which may reach the machine's devices. The interpreter has no input, and no cycles to count.

use super::Interpreter;
use super::memory::{Step, Stop, fault};
use mdl_core::memory::{Device, DeviceKind};

impl<'a> Interpreter<'a> {
    fn devices(&self) -> impl Iterator<Item = &'a Device> + use<'a> {
        self.machine.into_iter().flat_map(|machine| &machine.memory.devices)
    }

    #[inline]
    pub(super) fn load(&self, address: u32, bytes: u32, align: u32) -> Step<u64> {
        for device in self.devices() {
            match device.kind {
                _ if device.ready.is_some_and(|ready| ready.address == address) => {
                    let sharing =
                        self.devices().filter_map(|other| other.ready).filter(|ready| ready.address == address);
                    return Ok(sharing.fold(0, |status, ready| status | u64::from(ready.mask)));
                }
                _ if !device.contains(address, bytes) => {}
                DeviceKind::Input => return Ok(u64::MAX >> (64 - 8 * bytes)),
                DeviceKind::Cycles => {
                    return fault("it reads the cycle counter, which has no value without a schedule");
                }
                DeviceKind::Own => return Ok(0),
                DeviceKind::Output | DeviceKind::Exit => {}
            }
        }
        self.memory.load(address, bytes, align)
    }

    #[inline]
    pub(super) fn store(&mut self, address: u32, bytes: u32, align: u32, value: u64) -> Step<()> {
        let device = self.devices().find(|device| device.kind.takes_stores() && device.contains(address, bytes));
        match device.map(|device| device.kind) {
            None => return self.memory.store(address, bytes, align, value),
            Some(DeviceKind::Exit) => return Err(Box::new(Stop::Exit((value & u64::MAX >> (64 - 8 * bytes)) as u32))),
            Some(DeviceKind::Output) => self.outcome.output.push(value as u8),
            Some(_) => {}
        }
        Ok(())
    }
}
