//! What fetches and accesses cost: the waits of regions, the misses of caches, and conflicts between banks.

use mdl_core::MemoryMap;
use mdl_core::memory::{Cache, Region, RegionId, Space};
use smallvec::SmallVec;

/// The cycles that memory adds to one bundle, or to a whole run, and the misses among their causes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoryStalls {
    /// Before the bundle issues.
    pub fetch: u64,
    /// These two come after it.
    pub data: u64,
    pub banks: u64,
    pub instruction_misses: u64,
    pub data_misses: u64,
}

impl MemoryStalls {
    pub fn cycles(&self) -> u64 {
        self.fetch + self.data + self.banks
    }
}

impl std::ops::AddAssign for MemoryStalls {
    fn add_assign(&mut self, other: MemoryStalls) {
        self.fetch += other.fetch;
        self.data += other.data;
        self.banks += other.banks;
        self.instruction_misses += other.instruction_misses;
        self.data_misses += other.data_misses;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Access {
    /// Of its operation in the bundle.
    pub position: u16,
    pub is_store: bool,
    pub address: u32,
    pub bytes: u32,
}

/// Which lines a cache holds.
struct Tags {
    cache: Cache,
    /// The ways of each set, the most recently used first. Each is one more than a line's number, or 0 if it is empty.
    ways: Vec<u64>,
}

impl Tags {
    fn new(cache: Cache) -> Tags {
        Tags { cache, ways: vec![0; (cache.sets * cache.ways) as usize] }
    }

    /// Uses each line of the `size` addresses at `address`, and returns how many were missing.
    fn touch(&mut self, address: u32, size: u32, allocates: bool) -> u64 {
        let Cache { sets, ways, line, .. } = self.cache;
        let mut misses = 0;
        for number in address / line..=address.saturating_add(size - 1) / line {
            let set = &mut self.ways[(number % sets * ways) as usize..][..ways as usize];
            let tag = u64::from(number) + 1;
            match set.iter().position(|&held| held == tag) {
                Some(way) => set[..=way].rotate_right(1),
                None if allocates => {
                    misses += 1;
                    set.rotate_right(1);
                    set[0] = tag;
                }
                None => {}
            }
        }
        misses
    }

    fn penalty(&self, region: &Region) -> u64 {
        u64::from(self.cache.miss) + u64::from(region.wait)
    }
}

pub(crate) struct MemoryTiming<'a> {
    memory: &'a MemoryMap,
    instructions: Option<Tags>,
    data: Option<Tags>,
}

impl<'a> MemoryTiming<'a> {
    pub fn new(memory: &'a MemoryMap) -> Self {
        MemoryTiming {
            memory,
            instructions: memory.instruction_cache.map(Tags::new),
            data: memory.data_cache.map(Tags::new),
        }
    }

    /// Of a bundle that has `size` addresses.
    pub fn fetch(&mut self, address: u32, size: u32) -> MemoryStalls {
        let mut stalls = MemoryStalls::default();
        let Some(region) = self.memory.region_at(Space::Code, address).map(|id| &self.memory.regions[id]) else {
            return stalls;
        };
        match self.instructions.as_mut().filter(|_| !region.uncached) {
            Some(tags) => {
                stalls.instruction_misses = tags.touch(address, size, true);
                stalls.fetch = stalls.instruction_misses * tags.penalty(region);
            }
            None => stalls.fetch = region.wait.into(),
        }
        stalls
    }

    /// Of one bundle's accesses, in their order. Those that reach no region, such as a device's, cost nothing.
    pub fn access(&mut self, accesses: &[Access]) -> MemoryStalls {
        let mut stalls = MemoryStalls::default();
        let mut banked_lines = SmallVec::<[(RegionId, u32, u32); 8]>::new();
        for &Access { is_store, address, bytes, .. } in accesses {
            let Some(id) = self.memory.region_at(Space::Data, address) else { continue };
            let region = &self.memory.regions[id];
            match self.data.as_mut().filter(|_| !region.uncached) {
                Some(tags) if is_store && tags.cache.write_through => {
                    tags.touch(address, bytes, false);
                    stalls.data += u64::from(region.wait);
                }
                Some(tags) => {
                    let misses = tags.touch(address, bytes, true);
                    stalls.data_misses += misses;
                    stalls.data += misses * tags.penalty(region);
                }
                None => stalls.data += u64::from(region.wait),
            }
            if let Some(banks) = region.banks {
                let offset = address - region.base;
                let lines = offset / region.line_bytes()..=offset.saturating_add(bytes - 1) / region.line_bytes();
                banked_lines.extend(lines.map(|line| (id, line % u32::from(banks), line)));
            }
        }
        banked_lines.sort_unstable();
        banked_lines.dedup();
        let busiest = banked_lines.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(<[_]>::len).max();
        stalls.banks = busiest.map_or(0, |lines| lines as u64 - 1);
        stalls
    }
}
