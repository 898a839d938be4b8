//! The room in one region, as the linker hands it out.

use mdl_core::memory::Region;
use std::ops::Range;

/// How many of a region's largest occupants a message names.
const OCCUPANTS_SHOWN: usize = 5;

pub(super) struct RegionSpace<'a> {
    region: &'a Region,
    /// The first free address. It may pass the region's end, which is checked once everything has a place.
    pub next: u64,
    pub has_code: bool,
    /// What has been placed, with its name for messages.
    occupants: Vec<(String, Range<u64>)>,
    /// The same for the sections that have an address of their own.
    fixed: Vec<(String, Range<u64>)>,
}

impl<'a> RegionSpace<'a> {
    pub fn new(region: &'a Region) -> Self {
        RegionSpace { region, next: region.base.into(), has_code: false, occupants: Vec::new(), fixed: Vec::new() }
    }

    pub fn align(&mut self, align: u32) -> u32 {
        self.next = self.next.next_multiple_of(align.max(1).into());
        self.next as u32
    }

    /// Leaves out address 0, which C takes for no object's.
    pub fn avoid_null(&mut self) {
        self.next = self.next.max(1);
    }

    pub fn take(&mut self, what: String, size: u64, align: u32) -> u32 {
        let start = self.align(align);
        self.occupants.push((what, self.next..self.next + size));
        self.next += size;
        start
    }

    pub fn fix(&mut self, what: String, extent: Range<u64>) {
        self.fixed.push((what, extent));
    }

    /// The address after all that the region holds.
    pub fn end_of_all(&self) -> u64 {
        self.fixed.iter().map(|(_, extent)| extent.end).fold(self.next, u64::max)
    }

    /// `unit` is the plural of what the region's addresses count.
    pub fn check(&self, unit: &str) -> Result<(), String> {
        for (rank, (what, extent)) in self.fixed.iter().enumerate() {
            let mut others = self.occupants.iter().chain(&self.fixed[..rank]);
            if let Some((other, _)) =
                others.find(|(_, other)| other.start.max(extent.start) < other.end.min(extent.end))
            {
                return Err(format!("{what} overlaps {other}, in the region `{}`", self.region.name));
            }
        }
        // The end of what is placed must be an address too.
        if self.end_of_all() <= self.region.end().min(u32::MAX.into()) {
            return Ok(());
        }
        let mut sizes: Vec<(u64, &str)> = self
            .occupants
            .iter()
            .chain(&self.fixed)
            .map(|(what, extent)| (extent.end - extent.start, &**what))
            .collect();
        sizes.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
        let rest = sizes.split_off(sizes.len().min(OCCUPANTS_SHOWN));
        let mut shares: Vec<String> = sizes.iter().map(|(size, what)| format!("{size} for {what}")).collect();
        if !rest.is_empty() {
            shares.push(format!("{} for {} more", rest.iter().map(|(size, _)| size).sum::<u64>(), rest.len()));
        }
        let Region { name, size, base, .. } = self.region;
        let needed = self.end_of_all() - u64::from(*base);
        Err(format!("the region `{name}` has {size} {unit}, but the program needs {needed}: {}", shares.join(", ")))
    }
}
