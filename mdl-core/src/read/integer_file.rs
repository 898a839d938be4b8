//! Joins the registers that hold integers and pointers into one file.
//!
//! A description may keep the stack pointer in a file of pointers, and the link in a file of special registers. The
//! compiler sees one *integer file* all the same, in which each declared file is a class. So a pointer gets to a
//! pointer register, and the link to the stack, by the copies that any operand of a narrow class may need.
//!
//! A file of pointers joins whole. Of the link's file only the link does, since its neighbours have other uses.

use super::operands::{Alternative, Kind};
use super::reader::Reader;
use crate::{Description, RegisterClass, RegisterSet};
use mdl_parser::ast::{EntryKind, ItemKind};

impl Reader<'_> {
    /// Notes the link, if its file holds neither the stack pointer nor the arguments. Errors are left to `abi`.
    pub fn find_link(&mut self) {
        let entries = self.items().iter().flat_map(|item| match &item.value {
            ItemKind::Abi(entries) => &entries[..],
            _ => &[],
        });
        let mut link = None;
        let mut files = Vec::new();
        for entry in entries {
            let register = match &entry.value {
                EntryKind::Link(place) => {
                    link = self.register(place).ok();
                    continue;
                }
                EntryKind::StackPointer { register, .. } => self.register(register),
                EntryKind::Arguments(list) => self.register_list(list).map(|list| list[0].0),
                _ => continue,
            };
            files.extend(register.map(|register| self.registers.all[register].file));
        }
        self.registers.lone_link = link.filter(|&link| !files.contains(&self.registers.all[link].file));
    }

    /// Makes two alternatives of one that has both such a link and its neighbours, as these will lie in two files.
    pub(super) fn set_link_apart(&self, alternative: Alternative) -> Vec<Alternative> {
        let (Some(link), Kind::Registers(class, element)) = (self.registers.lone_link, &alternative.kind) else {
            return vec![alternative];
        };
        if !class.registers.contains(link) || class.registers.len() == 1 {
            return vec![alternative];
        }
        let mut neighbours = class.clone();
        neighbours.registers.remove(link);
        let name = self.registers.all[link].name.clone();
        let alone = RegisterClass { name, registers: [link].into_iter().collect(), ..class.clone() };
        let with = |class| Alternative { kind: Kind::Registers(class, *element), ..alternative.clone() };
        vec![with(neighbours), with(alone)]
    }
}

pub(super) fn join(machine: &mut Description) {
    let integers = machine.registers[machine.abi.arguments[0]].file;
    let pointers = machine.registers[machine.abi.stack_pointer].file;
    let mut joining = machine.files[pointers].registers;
    joining.insert(machine.abi.link);
    joining = joining - machine.files[integers].registers;
    if joining.is_empty() {
        return;
    }
    join_clusters(machine, joining, machine.files[integers].registers, pointers != integers);
    for file in &mut machine.files {
        file.registers = file.registers - joining;
    }
    machine.files[integers].registers = machine.files[integers].registers | joining;
    for register in joining.iter() {
        machine.registers[register].file = integers;
    }
    for class in &mut machine.classes {
        if (class.registers - joining).is_empty() {
            class.file = integers;
        } else {
            class.registers = class.registers - joining;
        }
    }
}

/// Pointer registers are a cluster, so that the compiler chooses between an operation on them and one on the others.
fn join_clusters(machine: &mut Description, joining: RegisterSet, others: RegisterSet, has_pointers: bool) {
    if has_pointers {
        if machine.clusters.is_empty() {
            machine.clusters.push(others);
        }
        machine.clusters.push(joining);
    } else if let Some(first) = machine.clusters.first_mut() {
        *first = *first | joining;
    }
}
