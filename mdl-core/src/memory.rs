//! A machine's memories, caches and devices. `docs/reference/memory.md` says how a description gives them.
//!
//! There are two kinds of map. One with declared regions is that of real hardware: it has a reset address, and its
//! images start by themselves. Without them, the map is *hosted*: code lies at [`HOSTED_CODE_BASE`], data in one more
//! region, and the simulator sets the first registers and carries out the program's calls for output.

use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

crate::index!(pub RegionId: u8);

/// Where code starts in a hosted map. All data lies below 2^31.
pub const HOSTED_CODE_BASE: u32 = 0x8000_0100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemoryMap {
    /// No two that share an address space overlap.
    pub regions: IndexVec<RegionId, Region>,
    /// The region of each [`Content`], in the order of [`Content::ALL`].
    pub homes: [RegionId; 6],
    /// Named sections that lie elsewhere than other contents of their kind.
    pub sections: Vec<(String, RegionId)>,
    pub stack_bytes: u32,
    /// Where the processor starts. `None` in a hosted map.
    pub reset: Option<u32>,
    /// The bytes of code at each address: 1, or more where the pc counts words or bundles.
    pub code_unit: u32,
    /// Loads and stores need no alignment.
    pub unaligned: bool,
    /// Of two stores in one bundle to the same bytes, the later wins.
    pub ordered: bool,
    pub devices: Vec<Device>,
    pub instruction_cache: Option<Cache>,
    pub data_cache: Option<Cache>,
}

/// What a linker places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Code,
    /// Data that is never written, and the compiler's tables.
    Constants,
    /// Variables with an initial value.
    Data,
    /// Variables that start as zero.
    Zeros,
    Stack,
    Heap,
}

impl Content {
    pub const ALL: [Content; 6] =
        [Content::Code, Content::Constants, Content::Data, Content::Zeros, Content::Stack, Content::Heap];

    pub const fn name(self) -> &'static str {
        match self {
            Content::Code => "code",
            Content::Constants => "constants",
            Content::Data => "data",
            Content::Zeros => "zeros",
            Content::Stack => "stack",
            Content::Heap => "heap",
        }
    }
}

/// Who can reach a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Space {
    /// Instructions are fetched from it, and loads and stores reach it.
    Shared,
    Code,
    Data,
}

impl Space {
    pub fn meets(self, other: Space) -> bool {
        self == other || self == Space::Shared || other == Space::Shared
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub name: String,
    pub base: u32,
    /// How many addresses it has. It ends at or below 2^32.
    pub size: u32,
    pub space: Space,
    /// The bits of one line of its image, if the description gives them.
    pub width: Option<u16>,
    pub read_only: bool,
    pub uncached: bool,
    /// The cycles that each access or fetch adds, unless a cache serves it.
    pub wait: u16,
    /// Consecutive lines lie in different banks, each of which serves one line in a cycle.
    pub banks: Option<u8>,
    /// The region that holds its initial contents, which start-up code copies.
    pub source: Option<RegionId>,
}

impl Region {
    pub fn plain(name: &str, base: u32, size: u32, space: Space) -> Region {
        let name = name.to_owned();
        Region {
            name,
            base,
            size,
            space,
            width: None,
            read_only: false,
            uncached: false,
            wait: 0,
            banks: None,
            source: None,
        }
    }

    pub fn end(&self) -> u64 {
        u64::from(self.base) + u64::from(self.size)
    }

    pub fn contains(&self, address: u32) -> bool {
        address.wrapping_sub(self.base) < self.size
    }

    /// The bytes of one line of data.
    pub fn line_bytes(&self) -> u32 {
        self.width.map_or(4, |bits| u32::from(bits).div_ceil(8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeviceKind {
    /// A store prints its low byte.
    Output,
    /// A load gives the next byte, or all ones at the end.
    Input,
    /// A store ends the run, with its value as the status.
    Exit,
    /// A load gives the number of its own cycle.
    Cycles,
    /// Only the user knows what it does.
    Own,
}

impl DeviceKind {
    pub fn takes_loads(self) -> bool {
        matches!(self, DeviceKind::Input | DeviceKind::Cycles | DeviceKind::Own)
    }

    pub fn takes_stores(self) -> bool {
        matches!(self, DeviceKind::Output | DeviceKind::Exit | DeviceKind::Own)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    pub name: String,
    pub kind: DeviceKind,
    pub address: u32,
    /// The library's accesses have this size.
    pub bytes: u32,
    pub ready: Option<Ready>,
}

impl Device {
    pub fn contains(&self, address: u32, bytes: u32) -> bool {
        u64::from(address.wrapping_sub(self.address)) + u64::from(bytes) <= self.bytes.into()
    }
}

/// A device may be used once a load from `address` has some bit of `mask` set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ready {
    pub address: u32,
    pub mask: u32,
}

/// A set-associative cache that replaces the line which was used least recently.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    pub sets: u32,
    pub ways: u32,
    /// How many addresses a line has.
    pub line: u32,
    /// The cycles that a miss costs, besides the wait of its region.
    pub miss: u16,
    /// A store goes on to memory, and brings in no line.
    pub write_through: bool,
}

impl MemoryMap {
    /// The stack is at the bottom of the data, so that it overflows into nothing.
    pub fn hosted(base: u32, bytes: u32, stack_bytes: u32) -> MemoryMap {
        let code = Region::plain("code", HOSTED_CODE_BASE, HOSTED_CODE_BASE.wrapping_neg(), Space::Code);
        MemoryMap {
            regions: index_vec::index_vec![code, Region::plain("data", base, bytes, Space::Data)],
            homes: Content::ALL.map(|content| RegionId::new(usize::from(content != Content::Code))),
            sections: Vec::new(),
            stack_bytes,
            reset: None,
            code_unit: 1,
            unaligned: false,
            ordered: false,
            devices: Vec::new(),
            instruction_cache: None,
            data_cache: None,
        }
    }

    pub fn is_hosted(&self) -> bool {
        self.reset.is_none()
    }

    pub fn home_id(&self, content: Content) -> RegionId {
        self.homes[content as usize]
    }

    pub fn home(&self, content: Content) -> &Region {
        &self.regions[self.home_id(content)]
    }

    /// The region that is named for this section or for its family, as `.fast` is for `.fast.filter`.
    pub fn region_of_section(&self, section: &str) -> Option<RegionId> {
        let is_within =
            |family: &str| section.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let matching = self.sections.iter().filter(|(family, _)| is_within(family));
        matching.max_by_key(|(family, _)| family.len()).map(|&(_, region)| region)
    }

    /// The region of `space`, which is that of code or of data, that has this address.
    pub fn region_at(&self, space: Space, address: u32) -> Option<RegionId> {
        self.regions.position(|region| region.space.meets(space) && region.contains(address))
    }

    /// Those that loads can reach.
    pub fn data_regions(&self) -> impl Iterator<Item = &Region> {
        self.regions.iter().filter(|region| region.space != Space::Code)
    }

    /// No object can be larger.
    pub fn largest_data_region(&self) -> u32 {
        self.data_regions().map(|region| region.size).max().expect("some region holds data")
    }

    /// One of the standard devices.
    pub fn device(&self, kind: DeviceKind) -> Option<&Device> {
        self.devices.iter().find(|device| device.kind == kind)
    }

    /// Whether the time of a fetch or of an access can depend on its address.
    pub fn can_stall(&self) -> bool {
        self.instruction_cache.is_some()
            || self.data_cache.is_some()
            || self.regions.iter().any(|region| region.wait > 0 || region.banks.is_some())
    }

    /// The start of the widest range that no region of data and no device has, with its size. It is a multiple of 8.
    pub fn unused_addresses(&self) -> (u32, u32) {
        const MARGIN: u64 = 1 << 12;
        let regions = self.data_regions().map(|region| (u64::from(region.base), region.end()));
        let devices = self.devices.iter().map(|device| (device.address, device.bytes));
        let statuses = self.devices.iter().filter_map(|device| Some((device.ready?.address, device.bytes)));
        let others = devices.chain(statuses).map(|(start, bytes)| (start.into(), u64::from(start) + u64::from(bytes)));
        let mut used: Vec<(u64, u64)> = regions.chain(others).chain([(0, 0), (1 << 32, 1 << 32)]).collect();
        used.sort_unstable();
        let gaps = used.windows(2).map(|pair| {
            let start = (pair[0].1 + MARGIN).next_multiple_of(MARGIN);
            (start as u32, pair[1].0.saturating_sub(start + MARGIN) as u32)
        });
        gaps.max_by_key(|&(_, size)| size).expect("the two ends are listed")
    }
}

impl Default for MemoryMap {
    fn default() -> MemoryMap {
        MemoryMap::hosted(0x1_0000, 64 << 20, 8 << 20)
    }
}
