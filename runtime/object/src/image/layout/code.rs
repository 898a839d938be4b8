//! Places functions and code from assembly.

use super::{Layout, PlacedFunction, PlacedSection};
use crate::Program;
use crate::padding::{CodeCursor, MAX_PADDING_BYTES, with_counted_nops};
use index_vec::IndexVec;
use mdl_core::memory::{Content, RegionId, Space};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Schedule, bundle_bytes};
use mdl_ir::{Definition, Error, SymbolId};

impl<'a> Layout<'a> {
    pub(super) fn place_all_code(
        &mut self,
        loose: impl Iterator<Item = SymbolId>,
        sections: &[PlacedSection<'a>],
    ) -> Result<(), Error> {
        let memory = &self.program.machine.memory;
        if let Some(reset) = memory.reset {
            self.place_reset_code(reset)?;
        }
        for id in loose {
            self.append_code(id, memory.home_id(Content::Code))?;
        }
        for (section, placement) in sections.iter().filter(|(_, placement)| placement.content == Content::Code) {
            for &id in &section.members {
                self.append_code(id, placement.region)?;
            }
            let start = self.addresses[section.members[0]].expect("it has just been placed");
            self.sections.insert(section.name, start..self.spaces[placement.region].next as u32);
        }
        if !self.program.machine.jump_exclusions.after.is_empty() {
            self.end_with_nops();
        }
        Ok(())
    }

    /// Whatever follows the last jump of a region is fetched too, and must do no harm.
    fn end_with_nops(&mut self) {
        for space in &mut self.spaces {
            let last = self.code.iter().rfind(|range| u64::from(range.end) == space.next && !range.is_empty());
            let ends_empty = |end: u32| {
                let mut ends_here = self.addresses.iter_enumerated().filter_map(|(id, &start)| {
                    let Definition::Code(code) = &self.program.module.symbols[id].definition else { return None };
                    code.bundles.last().filter(|_| start.is_some_and(|start| start.wrapping_add(code.size) == end))
                });
                ends_here.any(|(_, bundle)| bundle.is_empty())
            };
            if let Some(end) = last.map(|range| range.end).filter(|&end| space.has_code && !ends_empty(end)) {
                let mut cursor = CodeCursor::new(self.program.machine, end);
                self.nops.push(cursor.place(&[]));
                self.code.push(end..cursor.end as u32);
                space.take("a nop at the end".to_owned(), cursor.end - space.next, 1);
            }
        }
    }

    fn place_reset_code(&mut self, reset: u32) -> Result<(), Error> {
        let Program { machine, module, .. } = *self.program;
        let named =
            module.find(Image::RESET).expect("a program that starts by itself has been given its start-up code");
        let (holder, offset) = match module.symbols[named].definition {
            Definition::Alias { target, offset } => (target, offset),
            _ => (named, 0),
        };
        let fail =
            |cause: &str| Err(module.error(module.symbols[named].location, format!("`{}` {cause}", Image::RESET)));
        if !module.symbols[holder].is_code() {
            return fail("must be code");
        }
        let region = machine.memory.region_at(Space::Code, reset).expect("the description has been checked");
        let Some(start) =
            reset.checked_sub(offset as u32).filter(|&start| start >= machine.memory.regions[region].base)
        else {
            return fail("must be first in its section, since nothing fits before the reset address");
        };
        self.spaces[region].next = start.into();
        let end = self.place_code(holder, CodeCursor::new(machine, start))?;
        if self.addresses[holder] != Some(start) {
            return fail(&format!("cannot lie at the reset address, {reset:#x}, as that is not aligned enough"));
        }
        self.note_code(holder, region, end);
        Ok(())
    }

    fn append_code(&mut self, id: SymbolId, region: RegionId) -> Result<(), Error> {
        if self.addresses[id].is_some() {
            return Ok(());
        }
        let mut cursor = CodeCursor::new(self.program.machine, 0);
        cursor.end = self.spaces[region].next;
        if cursor.end == 0 {
            // A function there would equal the null pointer.
            self.nops.push(cursor.place(&[]));
            self.code.push(0..cursor.end as u32);
        }
        let end = self.place_code(id, cursor)?;
        self.note_code(id, region, end);
        Ok(())
    }

    fn note_code(&mut self, id: SymbolId, region: RegionId, end: u64) {
        let name = self.name_of(id);
        let space = &mut self.spaces[region];
        space.has_code = true;
        space.take(name, end - space.next, 1);
    }

    /// Places a function or code from assembly after `cursor`, and returns its end.
    pub(super) fn place_code(&mut self, id: SymbolId, mut cursor: CodeCursor) -> Result<u64, Error> {
        let Program { machine, module, .. } = *self.program;
        let symbol = &module.symbols[id];
        let before = cursor.end as u32;
        let fail = |cause: &str| module.error(symbol.location, format!("`{}` cannot be aligned: {cause}", symbol.name));
        self.nops.extend(cursor.align(symbol.code_align).map_err(|cause| fail(&cause))?);
        if self.nops.len() as u64 * u64::from(bundle_bytes(&[], machine)) > MAX_PADDING_BYTES.into() {
            return Err(fail(&format!("the code would have more than {} MiB of padding", MAX_PADDING_BYTES >> 20)));
        }
        let mut start = cursor.end as u32;
        if let Definition::Code(code) = &symbol.definition {
            cursor.end += u64::from(code.size);
            self.assembled.push(start..cursor.end as u32);
        } else {
            let function = place_function(id, self.schedules[&id], &mut cursor, self.program);
            start = function.bundles.first().copied().unwrap_or(start);
            self.functions.push(function);
        }
        self.addresses[id] = Some(start);
        self.code.push(before..cursor.end as u32);
        Ok(cursor.end)
    }
}

/// Its tables have no place yet.
fn place_function<'a>(
    id: SymbolId,
    schedule: &'a Schedule,
    cursor: &mut CodeCursor,
    program: &Program,
) -> PlacedFunction<'a> {
    let mut function =
        PlacedFunction { id, schedule, bundles: Vec::new(), segments: IndexVec::new(), tables: IndexVec::new() };
    for segment in &schedule.segments {
        let first = function.bundles.len();
        for group in with_counted_nops(&segment.bundles, program.machine) {
            function.bundles.extend(std::iter::repeat_n(cursor.place(&group[0]), group.len()));
        }
        function.segments.push(function.bundles.get(first).copied().unwrap_or(cursor.end as u32));
    }
    function
}
