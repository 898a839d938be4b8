//! How named sections are arranged in a program, and the symbols that mark their ends.
//!
//! Most sections stand for themselves. The arrays of start-up functions gather several: `.init_array.101` and
//! `.init_array.200` go before `.init_array`, in the order of their numbers.

use crate::{Module, SymbolId};
use std::ops::Range;

pub const PREINIT_ARRAY: &str = ".preinit_array";
pub const INIT_ARRAY: &str = ".init_array";
pub const FINI_ARRAY: &str = ".fini_array";
const ARRAYS: [&str; 3] = [PREINIT_ARRAY, INIT_ARRAY, FINI_ARRAY];

/// A section of data starts at a multiple of this at least, which is enough for any access.
pub const SECTION_ALIGNMENT: u32 = 8;

/// Whether `name` is `family`, or `family` with a suffix such as `.101`.
pub fn is_in_family(name: &str, family: &str) -> bool {
    name.strip_prefix(family).is_some_and(|suffix| suffix.is_empty() || suffix.starts_with('.'))
}

/// The array of start-up functions that a section is a part of.
pub fn array_of(name: &str) -> Option<&'static str> {
    ARRAYS.into_iter().find(|array| is_in_family(name, array))
}

/// Lower ones come first in their array, and those without a number last.
fn priority(name: &str) -> u64 {
    name.rsplit_once('.').and_then(|(_, number)| number.parse().ok()).unwrap_or(u64::MAX)
}

/// A section as it lies in the program.
pub struct OutputSection<'a> {
    pub name: &'a str,
    pub members: Vec<SymbolId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Start,
    Stop,
}

/// The output section, and the end of it, that a linker's symbol such as `__start_commands` stands for.
pub(super) fn bound_named(symbol: &str) -> Option<(&str, End)> {
    let is_identifier = |name: &&str| {
        name.starts_with(|first: char| !first.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    let name = symbol.strip_prefix("__")?;
    for (prefix, suffix, end) in [("start_", "_start", End::Start), ("stop_", "_end", End::Stop)] {
        if let Some(section) = name.strip_prefix(prefix).filter(is_identifier) {
            return Some((section, end));
        }
        if let Some(array) = ARRAYS.into_iter().find(|array| name.strip_suffix(suffix) == Some(&array[1..])) {
            return Some((array, end));
        }
    }
    None
}

/// The address of a symbol that is a bound. `extent` gives the addresses of an output section, if there is one.
pub fn bound_address(symbol: &str, extent: impl Fn(&str) -> Option<Range<u32>>) -> Option<u32> {
    let (section, end) = bound_named(symbol)?;
    // Both ends of an array without entries are at one address, and any will do.
    let extent = extent(section).or(array_of(section).map(|_| 0..0))?;
    Some(if end == End::Start { extent.start } else { extent.end })
}

impl Module {
    /// In the order in which they first appeared.
    pub fn output_sections(&self) -> Vec<OutputSection<'_>> {
        let mut outputs: Vec<OutputSection> = Vec::new();
        let mut arrays_done = Vec::new();
        for section in self.sections() {
            match array_of(&section.name) {
                None => outputs.push(OutputSection { name: &section.name, members: section.members.clone() }),
                Some(array) if !arrays_done.contains(&array) => {
                    arrays_done.push(array);
                    outputs.push(OutputSection { name: array, members: self.array_members(array) });
                }
                Some(_) => {}
            }
        }
        outputs
    }

    pub(crate) fn array_members(&self, array: &str) -> Vec<SymbolId> {
        let mut parts: Vec<_> = self.sections().iter().filter(|section| is_in_family(&section.name, array)).collect();
        parts.sort_by_key(|section| priority(&section.name));
        parts.into_iter().flat_map(|section| &section.members).copied().collect()
    }

    /// If the linker defines this symbol as a section's bound, the section's members. An array always has bounds.
    pub fn bounded_by(&self, symbol: &str) -> Option<Vec<SymbolId>> {
        let (name, _) = bound_named(symbol)?;
        match array_of(name) {
            Some(array) => Some(self.array_members(array)),
            None => self.section(name).map(|section| section.members.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_bounds() {
        assert_eq!(bound_named("__start_cmds"), Some(("cmds", End::Start)));
        assert_eq!(bound_named("__stop__x1"), Some(("_x1", End::Stop)));
        assert_eq!(bound_named("__init_array_start"), Some((INIT_ARRAY, End::Start)));
        assert_eq!(bound_named("__fini_array_end"), Some((FINI_ARRAY, End::Stop)));
        for other in ["__start_", "__start_.data", "__start_1st", "_start_x", "__other_array_end"] {
            assert_eq!(bound_named(other), None, "{other}");
        }
    }
}
