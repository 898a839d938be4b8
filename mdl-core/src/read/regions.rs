//! The memories of real hardware: where they lie, and what a linker puts in each.

use super::reader::{Checked, Reader, Reported, check_all};
use crate::description::SHORT_ADDRESS;
use crate::memory::{Content, Region, RegionId, Space};
use crate::{Description, Expr, MemoryMap, Range, Relocation};
use index_vec::IndexVec;
use mdl_parser::ast::{self, Entry, EntryKind, ItemKind, Name, Setting};

const MAX_REGIONS: usize = 64;
const MAX_WIDTH: u16 = 2040;
pub(super) const MAX_WAIT: u16 = 10_000;
/// Unless the description gives its size, the stack has this share of its region, but no more than a hosted one.
const STACK_SHARE: u32 = 4;
const LEAST_STACK_BYTES: u32 = 32;

type Declarations<'a> = IndexVec<RegionId, &'a ast::Region>;

/// The setting with this keyword.
pub(super) fn setting<'s>(settings: &'s [Setting], keyword: &str) -> Option<&'s Setting> {
    settings.iter().find(|setting| setting.keyword.value == keyword)
}

pub(super) fn number_after<'s>(settings: &'s [Setting], keyword: &str) -> Option<&'s ast::Expr> {
    setting(settings, keyword)?.number.as_ref()
}

impl<'a> Reader<'a> {
    /// `entries` are those of the `memory` block.
    pub(super) fn map_of_regions(&self, entries: &[&Entry]) -> Checked<MemoryMap> {
        let all = self
            .items()
            .iter()
            .filter_map(|item| if let ItemKind::Region(own) = &item.value { Some(own) } else { None });
        if let Some(excess) = all.clone().nth(MAX_REGIONS) {
            return Err(self.error(excess.name.span, format!("a machine has at most {MAX_REGIONS} regions")));
        }
        let declared: Declarations = all.collect();
        self.check_distinct(declared.iter().map(|region| &region.name))?;
        let regions = check_all(declared.iter().map(|region| self.region(region, &declared)))?;
        let mut map = MemoryMap { regions: regions.into(), ..MemoryMap::default() };
        self.check_region_overlaps(&map, &declared)?;
        self.place_contents(&mut map, &declared)?;
        check_all(declared.indices().map(|id| self.check_source(id, &map, &declared)))?;
        self.place_stack_and_reset(&mut map, entries, &declared)?;
        Ok(map)
    }

    /// The number after a keyword that a block must have.
    pub(super) fn required<'s>(&self, block: &Name, settings: &'s [Setting], keyword: &str) -> Checked<&'s ast::Expr> {
        number_after(settings, keyword)
            .ok_or_else(|| self.error(block.span, format!("`{}` needs a `{keyword}`", block.value)))
    }

    fn region(&self, written: &ast::Region, declared: &Declarations) -> Checked<Region> {
        let ast::Region { name, settings, .. } = written;
        self.check_distinct(settings.iter().map(|setting| &setting.keyword))?;
        let base = self.number(self.required(name, settings, "base")?, "the base", 0..=u32::MAX)?;
        let size = self.number(self.required(name, settings, "size")?, "the size", 1..=(!base).saturating_add(1))?;
        let name_after = |keyword| setting(settings, keyword).and_then(|setting| setting.name.as_ref());
        let space = match name_after("space") {
            None => Space::Shared,
            Some(space) if space.value == "code" => Space::Code,
            Some(space) if space.value == "data" => Space::Data,
            Some(space) => return Err(self.unknown("address space", space, ["code", "data"])),
        };
        let mut region = Region::plain(&name.value, base, size, space);
        region.read_only = setting(settings, "read_only").is_some();
        region.uncached = setting(settings, "uncached").is_some();
        if let Some(bits) = number_after(settings, "width") {
            let width = self.number(bits, "a region's width", 1..=MAX_WIDTH)?;
            if space != Space::Code && width % 8 != 0 {
                return Err(self.error(bits.span, "a region that loads can reach is a whole number of bytes wide"));
            }
            region.width = Some(width);
        }
        if let Some(cycles) = number_after(settings, "wait") {
            region.wait = self.number(cycles, "a wait", 0..=MAX_WAIT)?;
        }
        if let Some(banks) = number_after(settings, "banks") {
            region.banks = Some(self.number(banks, "the number of banks", 1..=64)?);
        }
        if let Some(source) = name_after("from") {
            let known = declared.iter().map(|region| region.name.value.as_str());
            let found = declared.position(|region| region.name.value == source.value);
            region.source = Some(found.ok_or_else(|| self.unknown("region", source, known))?);
        }
        Ok(region)
    }

    fn check_region_overlaps(&self, map: &MemoryMap, declared: &Declarations) -> Checked<()> {
        let check = |(id, region): (RegionId, &Region)| {
            let meets = |other: &&Region| {
                other.space.meets(region.space) && (other.contains(region.base) || region.contains(other.base))
            };
            let Some(other) = map.regions.raw[..id.index()].iter().find(meets) else { return Ok(()) };
            let message =
                format!("`{}` overlaps `{}`, which is {:#x}..{:#x}", region.name, other.name, other.base, other.end());
            let help = "if code has addresses of its own, give one region `space code;` and the other `space data;`";
            Err(self.error_with_help(declared[id].name.span, message, help))
        };
        check_all(map.regions.iter_enumerated().map(check)).map(drop)
    }

    fn place_contents(&self, map: &mut MemoryMap, declared: &Declarations) -> Checked<()> {
        self.check_distinct(declared.iter().flat_map(|region| &region.contents))?;
        self.check_distinct(declared.iter().flat_map(|region| &region.sections))?;
        let mut homes = [None; Content::ALL.len()];
        for (id, region) in declared.iter_enumerated() {
            for name in &region.contents {
                let content = Content::ALL.into_iter().find(|content| content.name() == name.value);
                let content = content.ok_or_else(|| self.unknown("content", name, Content::ALL.map(Content::name)))?;
                self.check_suits(&map.regions[id], content, name)?;
                homes[content as usize] = Some(id);
            }
            map.sections.extend(region.sections.iter().map(|section| (section.value.clone(), id)));
        }
        for content in Content::ALL {
            let fallback = match content {
                Content::Code | Content::Data => None,
                Content::Constants | Content::Zeros => homes[Content::Data as usize],
                Content::Stack | Content::Heap => homes[Content::Zeros as usize].or(homes[Content::Data as usize]),
            };
            let Some(home) = homes[content as usize].or(fallback) else {
                let lacking = if content == Content::Code { content } else { Content::Data };
                return Err(self.lack_of_home(lacking, &declared[0].name));
            };
            map.homes[content as usize] = home;
        }
        Ok(())
    }

    fn lack_of_home(&self, content: Content, first_region: &Name) -> Reported {
        if self.failed_names.contains("region") {
            return Reported;
        }
        let name = content.name();
        self.error_with_help(
            first_region.span,
            format!("no region holds {name}"),
            format!("add `holds {name};` to one"),
        )
    }

    fn check_suits(&self, region: &Region, content: Content, name: &Name) -> Checked<()> {
        let obstacle = match content {
            Content::Code if region.space == Space::Data => "is only in the space of data",
            Content::Code if region.source.is_some() => "is filled by start-up code",
            Content::Code => return Ok(()),
            _ if region.space == Space::Code => "is only in the space of code",
            Content::Constants => return Ok(()),
            _ if region.read_only => "is read-only",
            _ => return Ok(()),
        };
        Err(self.error(name.span, format!("`{}` {obstacle}, so it cannot hold the {}", region.name, name.value)))
    }

    fn check_source(&self, id: RegionId, map: &MemoryMap, declared: &Declarations) -> Checked<()> {
        let region = &map.regions[id];
        let Some(source) = region.source.map(|source| &map.regions[source]) else { return Ok(()) };
        let problem = if region.read_only || region.space == Space::Code {
            format!("stores cannot reach `{}`", region.name)
        } else if source.space == Space::Code {
            format!("loads cannot reach `{}`", source.name)
        } else if source.source.is_some() {
            format!("`{}` has no image of its own", source.name)
        } else {
            return Ok(());
        };
        let from = setting(&declared[id].settings, "from").expect("it has a source");
        Err(self.error(from.keyword.span, format!("start-up code cannot make this copy, as {problem}")))
    }

    fn place_stack_and_reset(&self, map: &mut MemoryMap, entries: &[&Entry], declared: &Declarations) -> Checked<()> {
        let room = map.home(Content::Stack).size;
        if room < LEAST_STACK_BYTES {
            let message = format!("the stack needs a region of at least {LEAST_STACK_BYTES} bytes");
            return Err(self.error(declared[map.home_id(Content::Stack)].name.span, message));
        }
        let has_region_to_itself = map.homes.iter().filter(|&&home| home == map.home_id(Content::Stack)).count() == 1;
        let share = if has_region_to_itself { room } else { room / STACK_SHARE };
        map.stack_bytes = share.clamp(LEAST_STACK_BYTES, MemoryMap::default().stack_bytes);
        map.reset = Some(map.home(Content::Code).base);
        check_all(entries.iter().map(|entry| {
            match &entry.value {
                EntryKind::StackSize(bytes) => {
                    map.stack_bytes = self.number(bytes, "the stack's size", LEAST_STACK_BYTES..=room)?;
                }
                EntryKind::Reset(address) => map.reset = Some(self.reset(address, map)?),
                EntryKind::Base(_) | EntryKind::Size(_) => {
                    return Err(
                        self.error(entry.span, "this machine has regions, and each gives its own base and size")
                    );
                }
                _ => {}
            }
            Ok(())
        }))
        .map(drop)
    }

    fn reset(&self, written: &ast::Expr, map: &MemoryMap) -> Checked<u32> {
        let address = self.number(written, "the reset address", 0..=u32::MAX)?;
        match map.region_at(Space::Code, address) {
            Some(region) if map.regions[region].source.is_none() => Ok(address),
            _ => {
                Err(self
                    .error(written.span, format!("the reset address {address:#x} is in no region that can hold code")))
            }
        }
    }
}

/// Adds a [short address](Relocation::is_short_address) for each region whose addresses need fewer than 32 bits.
pub(super) fn add_short_addresses(machine: &mut Description) {
    if machine.memory.is_hosted() {
        return;
    }
    for region in &machine.memory.regions {
        let has = |range: &Range| {
            let first = range.number(region.base);
            first.is_some_and(|first| first + i64::from(region.size) - 1 <= range.greatest())
        };
        let mut ranges = (1..32).flat_map(|bits| [Range::new(bits, 0, false), Range::new(bits, 0, true)]);
        let Some(range) = ranges.find(has) else { continue };
        let name = format!("{SHORT_ADDRESS}{}{}", if range.signed { "s" } else { "u" }, range.bits);
        if machine.relocations.iter().all(|known| known.name != name) {
            machine.relocations.push(Relocation { name, value: Expr::Operand(0), range, syntax: Default::default() });
        }
    }
}
