//! The contents of a machine's memories.
//!
//! Handlers reach one *window* directly, with a single bounds check. It is the writable part of the stack's region, which
//! on most machines is all that there is. Any other access falls back on a search of the remaining spans.

use mdl_core::Description;
use mdl_core::MemoryMap;
use mdl_core::memory::{Content, Space};
use mdl_ir::host_memory::{self, Shortage};
use mdl_ir::image::Image;
use std::ops::Range;

/// The window's base is a multiple of this, so that an offset from it is aligned as its address is.
const WINDOW_ALIGNMENT: u64 = 8;

/// Why a store cannot change some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protection {
    None,
    ReadOnly,
    Code,
}

struct Span {
    base: u32,
    bytes: Vec<u8>,
    is_read_only: bool,
}

/// All memory outside the window.
pub(crate) struct Spans {
    spans: Vec<Span>,
    /// The code that shares its addresses with data.
    code: Vec<Range<u32>>,
}

impl Spans {
    /// Adds writable memory at addresses that nothing else has.
    pub fn add(&mut self, base: u32, bytes: Vec<u8>) {
        self.spans.push(Span { base, bytes, is_read_only: false });
    }
}

/// Where a run's annex lies, and how large it can be. It takes no room from the program, and moves none of its data.
pub fn annex_address(memory: &MemoryMap) -> (u32, u32) {
    if !memory.is_hosted() || !memory.devices.is_empty() {
        return memory.unused_addresses();
    }
    let end = memory.home(Content::Data).end() as u32;
    (end, (1_u32 << 31) - end)
}

pub(crate) fn window_base(machine: &Description, image: &Image) -> u32 {
    let region = machine.memory.home(Content::Stack);
    let code =
        image.code_spans.iter().filter(|span| region.space == Space::Shared && u64::from(span.start) < region.end());
    let start = code.map(|span| span.end).fold(region.base, u32::max);
    u64::from(start).next_multiple_of(WINDOW_ALIGNMENT) as u32
}

/// Returns the window too. Everything is zero.
pub(crate) fn allocate(machine: &Description, image: &Image, annex_bytes: usize) -> Result<(Vec<u8>, Spans), Shortage> {
    let memory = &machine.memory;
    let base = window_base(machine, image);
    let mut window_bytes = 0;
    let mut spans = Vec::new();
    for (id, region) in memory.regions.iter_enumerated().filter(|(_, region)| region.space != Space::Code) {
        let mut size = region.size;
        if id == memory.home_id(Content::Stack) && region.contains(base) {
            size = base - region.base;
            window_bytes = (region.size - size) as usize;
        }
        spans.push(Span {
            base: region.base,
            bytes: host_memory::zeroed(size as usize)?,
            is_read_only: region.read_only,
        });
    }
    let (annex, _) = annex_address(memory);
    if u64::from(annex) == u64::from(base) + window_bytes as u64 {
        window_bytes += annex_bytes;
    } else {
        spans.push(Span { base: annex, bytes: host_memory::zeroed(annex_bytes)?, is_read_only: false });
    }
    let is_shared = |span: &&Range<u32>| {
        memory.region_at(Space::Code, span.start).is_some_and(|region| memory.regions[region].space == Space::Shared)
    };
    Ok((
        host_memory::zeroed(window_bytes)?,
        Spans { spans, code: image.code_spans.iter().filter(is_shared).cloned().collect() },
    ))
}

/// Memory as a whole.
pub(crate) struct Memory<'a> {
    pub window: &'a mut [u8],
    pub base: u32,
    pub spans: &'a mut Spans,
}

impl Memory<'_> {
    /// The bytes from `address` to the end of the window or span that has it.
    fn from(&mut self, address: u32) -> Option<(&mut [u8], bool)> {
        let in_window = self.window.get_mut(address.wrapping_sub(self.base) as usize..).map(|rest| (rest, false));
        let others = self.spans.spans.iter_mut();
        let in_spans = others.filter_map(|span| {
            Some((span.bytes.get_mut(address.wrapping_sub(span.base) as usize..)?, span.is_read_only))
        });
        in_window.into_iter().chain(in_spans).find(|(rest, _)| !rest.is_empty())
    }

    /// Shows each stretch of `size` bytes at `address`, with its offset among them. They may lie in several regions.
    fn visit(&mut self, address: u32, size: usize, mut each: impl FnMut(usize, &mut [u8], bool)) -> Option<()> {
        let mut done = 0;
        while done < size {
            let (rest, is_read_only) = self.from(address.checked_add(u32::try_from(done).ok()?)?)?;
            let length = rest.len().min(size - done);
            each(done, &mut rest[..length], is_read_only);
            done += length;
        }
        Some(())
    }

    /// `None` if some of the bytes are no memory.
    pub fn protection(&mut self, address: u32, size: usize) -> Option<Protection> {
        let mut protection = Protection::None;
        self.visit(address, size, |_, _, is_read_only| {
            if is_read_only {
                protection = Protection::ReadOnly;
            }
        })?;
        let last = address + size.saturating_sub(1) as u32;
        let is_code = self.spans.code.iter().any(|code| code.start <= last && address < code.end);
        Some(if is_code && protection == Protection::None { Protection::Code } else { protection })
    }

    pub fn read(&mut self, address: u32, into: &mut [u8]) -> Option<()> {
        self.visit(address, into.len(), |offset, bytes, _| into[offset..][..bytes.len()].copy_from_slice(bytes))
    }

    /// It heeds no protection, since it also loads the image.
    pub fn write(&mut self, address: u32, from: &[u8]) -> Option<()> {
        self.visit(address, from.len(), |offset, bytes, _| bytes.copy_from_slice(&from[offset..][..bytes.len()]))
    }
}
