//! The memory map, the style of assembly, and the properties of a machine that are not supported.

use super::reader::{Checked, Reader, check_all};
use crate::encoding::MAX_BYTES;
use crate::{AssemblyStyle, MemoryMap};
use mdl_parser::ast::{Entry, EntryKind, Expr, ItemKind};

const PAGE: u32 = 4096;
/// Code lies from here up.
const DATA_LIMIT: u32 = 1 << 31;

impl Reader<'_> {
    pub fn memory(&self) -> Checked<MemoryMap> {
        let mut map =
            MemoryMap { base: 0x10000, bytes: 64 << 20, stack_bytes: 8 << 20, unaligned: false, ordered: false };
        let block =
            self.only_item(|item| if let ItemKind::Memory(entries) = &item.value { Some(entries) } else { None });
        let Some((entries, span)) = block else { return Ok(map) };
        check_all(self.distinct_entries(entries).into_iter().map(|entry| {
            match &entry.value {
                EntryKind::Base(address) => map.base = self.pages(address, "the base")?,
                EntryKind::Size(bytes) => map.bytes = self.pages(bytes, "the memory's size")?,
                EntryKind::StackSize(bytes) => map.stack_bytes = self.pages(bytes, "the stack's size")?,
                EntryKind::Unaligned => map.unaligned = true,
                EntryKind::Ordered => map.ordered = true,
                _ => {}
            }
            Ok(())
        }))?;
        if map.bytes > DATA_LIMIT - map.base {
            return Err(self.error(span, format!("memory must end at or below {DATA_LIMIT:#x}, where code starts")));
        }
        if map.stack_bytes >= map.bytes {
            let message =
                format!("the stack, of {} bytes, must be smaller than the memory, of {}", map.stack_bytes, map.bytes);
            return Err(self.error(span, message));
        }
        Ok(map)
    }

    fn pages(&self, written: &Expr, what: &str) -> Checked<u32> {
        let bytes = self.number(written, what, PAGE..=DATA_LIMIT)?;
        if bytes % PAGE != 0 {
            return Err(self.error(written.span, format!("{what} must be a multiple of {PAGE}")));
        }
        Ok(bytes)
    }

    pub fn assembly(&self) -> AssemblyStyle {
        let mut style = AssemblyStyle {
            comment: "#".to_owned(),
            header: Vec::new(),
            routines: Vec::new(),
            bundle_start: String::new(),
            bundle_end: ";;".to_owned(),
            nop: "nop".to_owned(),
            nop_bytes: 4,
        };
        let block =
            self.only_item(|item| if let ItemKind::Assembly(entries) = &item.value { Some(entries) } else { None });
        let mut routine_names = Vec::new();
        for entry in self.distinct_entries(block.map_or(&[], |(entries, _)| entries)) {
            match &entry.value {
                EntryKind::Comment(marker) if marker.value.trim().is_empty() => {
                    self.error(marker.span, "a comment's marker cannot be empty");
                }
                EntryKind::Comment(marker) => style.comment.clone_from(&marker.value),
                EntryKind::Header(line) => style.header.push(line.value.clone()),
                EntryKind::Routine { symbol, text } => {
                    if !text.value.contains(&format!("{}:", symbol.value)) {
                        self.error(text.span, format!("this text lacks the label `{}:`", symbol.value));
                    }
                    routine_names.push(symbol);
                    style.routines.push((symbol.value.clone(), text.value.clone()));
                }
                EntryKind::Bundle(start, end) => {
                    (style.bundle_start, style.bundle_end) = (start.value.clone(), end.value.clone())
                }
                EntryKind::Nop { text, size } => {
                    style.nop.clone_from(&text.value);
                    let size = size.as_ref().and_then(|size| self.number(size, "a size", 1..=MAX_BYTES).ok());
                    style.nop_bytes = size.unwrap_or(style.nop_bytes);
                }
                _ => {}
            }
        }
        let _ = self.check_distinct(routine_names);
        style
    }

    /// Checks `endian` and `pointer`, wherever they stand.
    pub fn check_platform(&self) {
        let entries = self.items().iter().flat_map(|item| match &item.value {
            ItemKind::Abi(entries) | ItemKind::Memory(entries) => &entries[..],
            ItemKind::Platform(entry) => std::slice::from_ref(entry),
            _ => &[],
        });
        let _ = check_all(entries.map(|entry| self.check_supported(entry)));
    }

    fn check_supported(&self, entry: &Entry) -> Checked<()> {
        match &entry.value {
            EntryKind::Endian(order) => match order.value.as_str() {
                "little" => Ok(()),
                "big" => Err(self.error(order.span, "big-endian machines are not supported")),
                _ => Err(self.unknown("byte order", order, ["little", "big"])),
            },
            EntryKind::Pointer(bits) => match self.constant(bits)? {
                32 => Ok(()),
                other => Err(self.error(bits.span, format!("{other}-bit pointers are not supported"))),
            },
            _ => Ok(()),
        }
    }
}
