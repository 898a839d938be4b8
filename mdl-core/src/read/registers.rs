//! Register files, and the names of their registers.

use super::reader::{Checked, Reader, Reported, check_all};
use super::value::Element;
use crate::{FileId, Fill, MAX_REGISTERS, Register, RegisterFile, RegisterInfo, UnitId};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, EntryKind, ItemKind, Name, Place, RegisterRange};
use std::collections::HashMap;

const MAX_FILES: usize = 8;
/// The longest chain of aliases of aliases.
const MAX_ALIAS_CHAIN: usize = 8;

#[derive(Default)]
pub(super) struct Registers {
    pub files: IndexVec<FileId, File>,
    pub all: IndexVec<Register, RegisterInfo>,
    /// The link, if it lies in a file of other special registers.
    pub lone_link: Option<Register>,
    /// Numbered names, assembly names and aliases, each with the place that declares it.
    by_name: HashMap<String, (Register, Span)>,
}

pub(super) struct File {
    pub described: RegisterFile,
    pub element: Element,
    pub first: Register,
    pub read_port: Option<Vec<UnitId>>,
    pub write_port: Option<Vec<UnitId>>,
}

impl Registers {
    pub fn file_named(&self, name: &str) -> Option<FileId> {
        self.files.position(|file| file.described.name == name)
    }

    pub fn file_of(&self, register: Register) -> &File {
        &self.files[self.all[register].file]
    }

    pub fn contains(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }
}

impl<'a> Reader<'a> {
    pub fn declare_register_files(&mut self) {
        let mut declared = Vec::new();
        for item in self.items() {
            let ItemKind::RegisterFile(written) = &item.value else { continue };
            match self.declare_file(written) {
                Ok(file) => declared.push((file, self.distinct_entries(&written.entries))),
                Err(Reported) => self.mark_failed(written),
            }
        }
        for (file, entries) in &declared {
            self.name_registers(*file, entries);
        }
        for (file, entries) in &declared {
            let _ = check_all(entries.iter().map(|entry| self.apply_entry(*file, &entry.value)));
        }
    }

    fn mark_failed(&mut self, written: &'a ast::RegisterFile) {
        self.failed_names.insert(&written.name.value);
        for entry in &written.entries {
            match &entry.value {
                EntryKind::Names(names) => self.failed_names.extend(names.iter().map(|name| name.value.as_str())),
                EntryKind::Alias(name, _) => self.failed_names.extend([name.value.as_str()]),
                _ => {}
            }
        }
    }

    fn declare_file(&mut self, written: &ast::RegisterFile) -> Checked<FileId> {
        let name = &written.name;
        let count = self.number(&written.count, "a file's size", 1..=MAX_REGISTERS);
        let element = match &written.element {
            ast::RegisterType::Named(name) => self.element(name),
            ast::RegisterType::Vector(bits) => self.vector_element(bits),
        };
        let (count, element, first) = (count?, element?, self.registers.all.next_idx());
        if self.registers.file_named(&name.value).is_some() {
            // The clash is reported with those of classes.
            return Err(Reported);
        }
        if self.registers.files.len() == MAX_FILES {
            return Err(self.error(name.span, format!("a machine has at most {MAX_FILES} register files")));
        }
        if first.index() + count > MAX_REGISTERS {
            return Err(
                self.error(written.count.span, format!("a machine has at most {MAX_REGISTERS} registers in all"))
            );
        }
        let registers = (0..count).map(|number| first + number).collect();
        let described = RegisterFile { name: name.value.clone(), bits: element.bits, registers, fill: Fill::Zeros };
        let file = self.registers.files.push(File { described, element, first, read_port: None, write_port: None });
        for number in 0..count {
            let numbered = format!("{}{number}", name.value);
            let info =
                RegisterInfo { name: numbered.clone(), file, declared_in: file, number: number as u16, constant: None };
            let register = self.registers.all.push(info);
            self.bind_register(&numbered, name.span, register);
        }
        Ok(file)
    }

    fn bind_register(&mut self, name: &str, span: Span, register: Register) {
        let (bound, first) = *self.registers.by_name.entry(name.to_owned()).or_insert((register, span));
        if bound != register {
            self.repeated(span, name, first);
        }
    }

    /// Applies `names` and `alias`, on which the other entries may depend.
    fn name_registers(&mut self, file: FileId, entries: &[&'a ast::Entry]) {
        let registers = self.registers.files[file].described.registers;
        let mut aliases = Vec::new();
        for entry in entries {
            match &entry.value {
                EntryKind::Names(names) => {
                    if names.len() != registers.len() {
                        let (found, wanted) = (names.len(), registers.len());
                        self.error(
                            entry.span,
                            format!("expected {wanted} names, one for each register, found {found}"),
                        );
                        self.failed_names.extend(names.iter().map(|name| name.value.as_str()));
                    }
                    for (register, name) in registers.iter().zip(names) {
                        if name.value.is_empty() {
                            self.error(name.span, "a register's name cannot be empty");
                        }
                        self.registers.all[register].name.clone_from(&name.value);
                        self.bind_register(&name.value, name.span, register);
                    }
                }
                EntryKind::Alias(name, place) => aliases.push((name, place)),
                _ => {}
            }
        }
        for round in 1..=MAX_ALIAS_CHAIN {
            aliases.retain(|&(name, place)| {
                let waits =
                    round < MAX_ALIAS_CHAIN && place.index.is_none() && !self.registers.contains(&place.name.value);
                if !waits {
                    match self.register_of(file, place) {
                        Ok(register) => self.bind_register(&name.value, name.span, register),
                        Err(Reported) => self.failed_names.extend([name.value.as_str()]),
                    }
                }
                waits
            });
        }
    }

    fn apply_entry(&mut self, file: FileId, entry: &EntryKind) -> Checked<()> {
        let is_vector = self.registers.files[file].element.width().is_vector();
        match entry {
            EntryKind::Zero(place) | EntryKind::Constant(place, _) if is_vector => {
                return Err(self.error(place.span, "a vector register cannot be constant"));
            }
            EntryKind::Fill(name) if is_vector => {
                return Err(self.error(name.span, "a vector register is always written whole"));
            }
            EntryKind::Prefix(prefix) => {
                for register in self.registers.files[file].described.registers.iter() {
                    self.registers.all[register].name.insert_str(0, &prefix.value);
                }
            }
            EntryKind::Zero(place) => self.make_constant(file, place, 0)?,
            EntryKind::Constant(place, value) => {
                let limit = 1_i128 << self.registers.files[file].element.bits;
                let value = self.number(value, "this register's value", -limit / 2..=limit - 1)?;
                self.make_constant(file, place, value.rem_euclid(limit) as u64)?;
            }
            EntryKind::ReadsOn(units) => self.registers.files[file].read_port = Some(self.unit_choice(units)?),
            EntryKind::WritesOn(units) => self.registers.files[file].write_port = Some(self.unit_choice(units)?),
            EntryKind::Fill(name) => self.registers.files[file].described.fill = self.fill(file, name)?,
            _ => {}
        }
        Ok(())
    }

    fn fill(&self, file: FileId, name: &Name) -> Checked<Fill> {
        const FILLS: [(&str, Fill); 3] =
            [("zeros", Fill::Zeros), ("ones", Fill::Ones), ("unspecified", Fill::Unspecified)];
        if self.registers.files[file].element.bits <= 32 {
            return Err(self.error(name.span, "only a register of more than 32 bits has a rest to fill"));
        }
        match FILLS.iter().find(|(known, _)| *known == name.value) {
            Some(&(_, fill)) => Ok(fill),
            None => Err(self.unknown("fill", name, FILLS.map(|(known, _)| known))),
        }
    }

    fn make_constant(&mut self, file: FileId, place: &Place, value: u64) -> Checked<()> {
        let register = self.register_of(file, place)?;
        match self.registers.all[register].constant.replace(value) {
            Some(_) => Err(self.error(place.span, format!("`{}` is already constant", self.text(place.span)))),
            None => Ok(()),
        }
    }

    fn register_of(&self, file: FileId, place: &Place) -> Checked<Register> {
        let register = self.register(place)?;
        if self.registers.all[register].file != file {
            let file = &self.registers.files[file].described.name;
            return Err(self.error(place.span, format!("`{}` is not in the file `{file}`", self.text(place.span))));
        }
        Ok(register)
    }

    pub fn register(&self, place: &Place) -> Checked<Register> {
        let (name, registers) = (&place.name, &self.registers);
        let Some(index) = &place.index else {
            let found = registers.by_name.get(&name.value).map(|&(register, _)| register);
            return found.ok_or_else(|| self.unknown_register("register", name, []));
        };
        let file_names = registers.files.iter().map(|file| file.described.name.as_str());
        let file = registers.file_named(&name.value).ok_or_else(|| self.unknown("register file", name, file_names))?;
        let File { first, described, .. } = &registers.files[file];
        Ok(*first + self.number(index, "this register's number", 0..=described.registers.len() - 1)?)
    }

    /// Reports `name`, which could have been a register or one of `others`.
    pub fn unknown_register<'n>(
        &'n self,
        kind: &str,
        name: &Name,
        others: impl IntoIterator<Item = &'n str>,
    ) -> Reported {
        let stem = name.value.trim_end_matches(|character: char| character.is_ascii_digit());
        match self.registers.file_named(stem).filter(|_| !self.failed_names.contains(name.value.as_str())) {
            Some(file) => {
                let last = self.registers.files[file].described.registers.len() - 1;
                let help = format!("the file `{stem}` holds `{stem}0` to `{stem}{last}`");
                self.error_with_help(name.span, format!("unknown {kind} `{}`", name.value), help)
            }
            None => self.unknown(kind, name, others.into_iter().chain(self.registers.names())),
        }
    }

    /// The registers of a list in order, each with the range that names it. None comes twice.
    pub fn register_list(&self, ranges: &[RegisterRange]) -> Checked<Vec<(Register, Span)>> {
        let mut list = Vec::new();
        let mut seen = crate::RegisterSet::default();
        check_all(ranges.iter().map(|range| {
            for register in self.register_range(range)?.map(Register::new) {
                if seen.contains(register) {
                    let name = &self.registers.all[register].name;
                    return Err(self.error(range.span, format!("`{name}` is in this list twice")));
                }
                seen.insert(register);
                list.push((register, range.span));
            }
            Ok(())
        }))?;
        Ok(list)
    }

    fn register_range(&self, range: &RegisterRange) -> Checked<std::ops::Range<usize>> {
        if let (None, None, Some(file)) =
            (&range.first.index, &range.last, self.registers.file_named(&range.first.name.value))
        {
            let File { first, described, .. } = &self.registers.files[file];
            return Ok(first.index()..first.index() + described.registers.len());
        }
        let first = self.register(&range.first);
        let (last, first) = (range.last.as_ref().map_or(first, |last| self.register(last))?, first?);
        if self.registers.all[first].file != self.registers.all[last].file {
            return Err(self.error(range.span, "a range of registers must stay in one file"));
        }
        if first > last {
            let (first, last) = (&self.registers.all[first].name, &self.registers.all[last].name);
            return Err(self.error(range.span, format!("this range runs backwards, from `{first}` to `{last}`")));
        }
        Ok(first.index()..last.index() + 1)
    }

    /// The file that holds all of a list, which is not empty.
    pub fn common_file(&self, list: &[(Register, Span)]) -> Checked<FileId> {
        let file = self.registers.all[list[0].0].file;
        match list.iter().find(|&&(register, _)| self.registers.all[register].file != file) {
            Some(&(_, span)) => Err(self.error(span, "the registers of this list must be in one file")),
            None => Ok(file),
        }
    }

    /// `integers` is the arguments' file, if that is known.
    pub fn check_integer_file(&self, file: FileId, integers: Option<FileId>, span: Span) -> Checked<()> {
        match integers.filter(|&integers| integers != file) {
            Some(integers) => {
                let name = &self.registers.files[integers].described.name;
                Err(self.error(span, format!("this must be in the integer file, `{name}`")))
            }
            None => Ok(()),
        }
    }

    /// `iN`, `f32` or `f64`.
    pub fn element(&self, name: &Name) -> Checked<Element> {
        Element::parse(&name.value).ok_or_else(|| {
            let help = "the types are `i1` to `i64`, `f32` and `f64`";
            self.error_with_help(name.span, format!("unknown type `{}`", name.value), help)
        })
    }
}
