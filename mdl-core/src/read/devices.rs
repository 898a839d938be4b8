//! Devices and caches.

use super::reader::{Checked, Reader, check_all};
use super::regions::{MAX_WAIT, number_after, setting};
use crate::MemoryMap;
use crate::memory::{Cache, Device, DeviceKind, Ready};
use mdl_parser::ast::{self, ItemKind};

const MAX_DEVICES: usize = 64;
const MAX_CACHE_LINES: u32 = 1 << 20;
const MAX_WAYS: u32 = 256;

const STANDARD_DEVICES: [(&str, DeviceKind); 4] = [
    ("output", DeviceKind::Output),
    ("input", DeviceKind::Input),
    ("exit", DeviceKind::Exit),
    ("cycles", DeviceKind::Cycles),
];

/// Addresses to which a device answers.
#[derive(Clone, Copy)]
struct Port {
    start: u64,
    end: u64,
    takes_loads: bool,
    takes_stores: bool,
    is_status: bool,
}

fn ports(device: &Device) -> impl Iterator<Item = Port> {
    let at = |address: u32| (u64::from(address), u64::from(address) + u64::from(device.bytes));
    let (start, end) = at(device.address);
    let own = Port {
        start,
        end,
        takes_loads: device.kind.takes_loads(),
        takes_stores: device.kind.takes_stores(),
        is_status: false,
    };
    let status = device.ready.map(|ready| at(ready.address));
    let status =
        status.map(|(start, end)| Port { start, end, takes_loads: true, takes_stores: false, is_status: true });
    [own].into_iter().chain(status)
}

impl Port {
    /// Input and output may share their data register, and their status register too.
    fn clashes_with(self, other: Port) -> bool {
        let shares_status = self.is_status && other.is_status && (self.start, self.end) == (other.start, other.end);
        let shares_direction = self.takes_loads && other.takes_loads || self.takes_stores && other.takes_stores;
        self.start < other.end && other.start < self.end && shares_direction && !shares_status
    }
}

impl Reader<'_> {
    pub(super) fn add_devices(&self, map: &mut MemoryMap) -> Checked<()> {
        let declared = self
            .items()
            .iter()
            .filter_map(|item| if let ItemKind::Device(own) = &item.value { Some(own) } else { None });
        if let Some(excess) = declared.clone().nth(MAX_DEVICES) {
            return Err(self.error(excess.name.span, format!("a machine has at most {MAX_DEVICES} devices")));
        }
        self.check_distinct(declared.clone().map(|device| &device.name))?;
        let add = |written: &ast::Device| {
            let device = self.device(written)?;
            if let Some(other) = occupant(map, &device) {
                return Err(self.error(written.name.span, format!("the device `{}` overlaps {other}", device.name)));
            }
            map.devices.push(device);
            Ok(())
        };
        check_all(declared.map(add)).map(drop)
    }

    fn device(&self, written: &ast::Device) -> Checked<Device> {
        let standard = STANDARD_DEVICES.iter().find(|(name, _)| *name == written.name.value);
        let kind = standard.map_or(DeviceKind::Own, |&(_, kind)| kind);
        let bytes = match &written.size {
            None => 4,
            Some(size) if kind == DeviceKind::Own => self.number(size, "a device's size", 1..=1 << 31)?,
            Some(size) => self.power_of_two(size, "this device's size", 1..=4)?,
        };
        let address = |written: &ast::Expr| {
            let address = self.number(written, "a device's address", 0..=bytes.wrapping_neg())?;
            if kind != DeviceKind::Own && address % bytes != 0 {
                return Err(
                    self.error(written.span, format!("this address must be a multiple of {bytes}, the device's size"))
                );
            }
            Ok(address)
        };
        let ready = match &written.ready {
            None => None,
            Some((status, _)) if !matches!(kind, DeviceKind::Output | DeviceKind::Input) => {
                return Err(self.error(status.span, "only `output` and `input` can have `ready`"));
            }
            Some((status, mask)) => {
                let mask = self.number(mask, "the mask", 1..=u32::MAX >> (32 - 8 * bytes))?;
                Some(Ready { address: address(status)?, mask })
            }
        };
        Ok(Device { name: written.name.value.clone(), kind, address: address(&written.address)?, bytes, ready })
    }

    pub(super) fn add_caches(&self, map: &mut MemoryMap) -> Checked<()> {
        let declared = self
            .items()
            .iter()
            .filter_map(|item| if let ItemKind::Cache(own) = &item.value { Some(own) } else { None });
        self.check_distinct(declared.clone().map(|cache| &cache.name))?;
        let add = |written: &ast::Cache| {
            match written.name.value.as_str() {
                "instructions" => map.instruction_cache = Some(self.cache(written)?),
                "data" => map.data_cache = Some(self.cache(written)?),
                _ => return Err(self.unknown("cache", &written.name, ["instructions", "data"])),
            }
            Ok(())
        };
        check_all(declared.map(add)).map(drop)
    }

    fn cache(&self, ast::Cache { name, settings }: &ast::Cache) -> Checked<Cache> {
        self.check_distinct(settings.iter().map(|setting| &setting.keyword))?;
        let line = self.power_of_two(self.required(name, settings, "line")?, "a line's size", 1..=1 << 12)?;
        let ways = number_after(settings, "ways")
            .map_or(Ok(1), |ways| self.number(ways, "the number of ways", 1..=MAX_WAYS))?;
        let size = self.required(name, settings, "size")?;
        let bytes = self.number(size, "a cache's size", 1..=line.saturating_mul(MAX_CACHE_LINES))?;
        if bytes % (line * ways) != 0 {
            return Err(self.error(
                size.span,
                format!("a cache's size must be a multiple of `line` times `ways`, {}", line * ways),
            ));
        }
        let miss = self.number(self.required(name, settings, "miss")?, "a miss", 0..=MAX_WAIT)?;
        let write_through = setting(settings, "write_through");
        if let Some(setting) = write_through.filter(|_| name.value != "data") {
            return Err(self.error(setting.keyword.span, "only a cache of data is written"));
        }
        Ok(Cache { sets: bytes / (line * ways), ways, line, miss, write_through: write_through.is_some() })
    }
}

/// What already has one of the device's addresses.
fn occupant(map: &MemoryMap, device: &Device) -> Option<String> {
    let own: Vec<Port> = ports(device).collect();
    if matches!(own[..], [data, status] if data.clashes_with(status)) {
        return Some("its own status".to_owned());
    }
    let region = map
        .data_regions()
        .find(|region| own.iter().any(|port| port.start < region.end() && u64::from(region.base) < port.end));
    let other = map.devices.iter().find(|other| ports(other).any(|port| own.iter().any(|own| own.clashes_with(port))));
    let region =
        region.map(|region| format!("the region `{}`, which is {:#x}..{:#x}", region.name, region.base, region.end()));
    region.or(other.map(|other| format!("the device `{}`", other.name)))
}
