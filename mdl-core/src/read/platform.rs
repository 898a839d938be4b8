//! The `memory` and `assembly` blocks, and the layout of data.

use super::reader::{Checked, Reader, check_all};
use crate::encoding::MAX_BYTES;
use crate::memory::Content;
use crate::{AssemblyStyle, ByteOrder, DataLayout, MemoryMap};
use mdl_parser::Span;
use mdl_parser::ast::{Entry, EntryKind, Expr, ItemKind, Name};

const PAGE: u32 = 4096;
/// In a hosted map, code lies from here up.
const DATA_LIMIT: u32 = 1 << 31;

impl<'a> Reader<'a> {
    pub fn memory(&self) -> Checked<MemoryMap> {
        let block =
            self.only_item(|item| if let ItemKind::Memory(entries) = &item.value { Some(entries) } else { None });
        let entries = self.distinct_entries(block.map_or(&[], |(entries, _)| entries));
        let has_regions = self.items().iter().any(|item| matches!(item.value, ItemKind::Region(_)));
        let mut map = match block {
            _ if has_regions => self.map_of_regions(&entries)?,
            Some((_, span)) if !self.failed_names.contains("region") => self.hosted_map(&entries, span)?,
            _ => MemoryMap::default(),
        };
        map.unaligned = entries.iter().any(|entry| matches!(entry.value, EntryKind::Unaligned));
        map.ordered = entries.iter().any(|entry| matches!(entry.value, EntryKind::Ordered));
        let cached = self.add_caches(&mut map);
        self.add_devices(&mut map).and(cached).map(|()| map)
    }

    fn hosted_map(&self, entries: &[&Entry], block: Span) -> Checked<MemoryMap> {
        let usual = MemoryMap::default();
        let mut base = usual.home(Content::Data).base;
        let mut bytes = usual.home(Content::Data).size;
        let mut stack_bytes = usual.stack_bytes;
        check_all(entries.iter().map(|entry| {
            match &entry.value {
                EntryKind::Base(address) => base = self.pages(address, "the base")?,
                EntryKind::Size(size) => bytes = self.pages(size, "the memory's size")?,
                EntryKind::StackSize(size) => stack_bytes = self.pages(size, "the stack's size")?,
                EntryKind::Reset(_) => {
                    let help = "for example: `region ram { base 0; size 64 << 10; holds code, data; }`";
                    return Err(self.error_with_help(entry.span, "a reset address needs a `region` to lie in", help));
                }
                _ => {}
            }
            Ok(())
        }))?;
        if bytes > DATA_LIMIT - base {
            return Err(self.error(block, format!("memory must end at or below {DATA_LIMIT:#x}, where code starts")));
        }
        if stack_bytes >= bytes {
            let message = format!("the stack, of {stack_bytes} bytes, must be smaller than the memory, of {bytes}");
            return Err(self.error(block, message));
        }
        Ok(MemoryMap::hosted(base, bytes, stack_bytes))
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

    /// From `endian` and `pointer`, wherever they stand.
    pub fn data_layout(&self) -> DataLayout {
        let entries = self.items().iter().flat_map(|item| match &item.value {
            ItemKind::Abi(entries) | ItemKind::Memory(entries) => &entries[..],
            ItemKind::Platform(entry) => std::slice::from_ref(entry),
            _ => &[],
        });
        let mut stated: Option<(ByteOrder, Span)> = None;
        let _ = check_all(entries.map(|entry| match &entry.value {
            EntryKind::Endian(name) => {
                let order = self.byte_order(name)?;
                match *stated.get_or_insert((order, entry.span)) {
                    (first, place) if first != order => Err(self.repeated(entry.span, "endian", place)),
                    _ => Ok(()),
                }
            }
            EntryKind::Pointer(bits) => match self.constant(bits)? {
                32 => Ok(()),
                other => Err(self.error(bits.span, format!("{other}-bit pointers are not supported"))),
            },
            _ => Ok(()),
        }));
        DataLayout::of(stated.map_or(ByteOrder::Little, |(order, _)| order))
    }

    pub fn byte_order(&self, name: &Name) -> Checked<ByteOrder> {
        let orders = [ByteOrder::Little, ByteOrder::Big];
        let named = orders.into_iter().find(|order| order.name() == name.value);
        named.ok_or_else(|| self.unknown("byte order", name, orders.map(ByteOrder::name)))
    }
}
