//! The dependences in a part of a superblock, read from its bundles.

use super::Entry;
use crate::Context;
use crate::operands::{instruction, registers};
use mdl_core::{Effect, Expr, Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Function, Kind};
use rustc_hash::FxHashMap;

/// How an operation follows an earlier one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bond {
    NotBefore,
    After,
    /// It reads the result in this operand, which may be forwarded.
    Reads(u8),
    /// It must not happen if that jump is taken.
    Unless,
}

pub(super) struct Node<'a> {
    pub operation: &'a Operation,
    pub old_cycle: usize,
    pub follows: Vec<(usize, Bond)>,
    pub is_jump: bool,
    writes: RegisterSet,
    role: Role,
    loads: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Pure,
    SafeLoad,
    Load,
    /// A store, a volatile access, a call or a move of the stack.
    Ordered,
}

pub(super) struct Window<'a> {
    pub nodes: Vec<Node<'a>>,
    pub length: usize,
}

impl<'a> Window<'a> {
    /// `None` if it has no exit to pack round.
    pub fn of(entries: &'a [Entry], function: &Function, context: Context) -> Option<Window<'a>> {
        entries.iter().find_map(|entry| entry.1)?;
        let machine = context.selector.machine;
        let operations =
            entries.iter().enumerate().flat_map(|(cycle, entry)| entry.0.iter().map(move |it| (cycle, it)));
        let nodes = operations.map(|(old_cycle, operation)| {
            let (form, inst) = (&machine.forms[operation.form], instruction(operation, function));
            let (writes, access) = (registers(operation, &form.outputs), inst.and_then(|inst| inst.access.as_deref()));
            let role = match access {
                _ if form.store().is_some() || writes.contains(machine.abi.stack_pointer) => Role::Ordered,
                _ if inst.is_some_and(|inst| matches!(inst.kind, Kind::Call(_))) => Role::Ordered,
                Some(access) if access.volatile => Role::Ordered,
                Some(access) if access.cannot_fault => Role::SafeLoad,
                _ if form.loads() => Role::Load,
                _ => Role::Pure,
            };
            let (is_jump, loads) = (form.jump().is_some(), form.loads());
            Node { operation, old_cycle, follows: Vec::new(), is_jump, writes, role, loads }
        });
        let mut window = Window { nodes: nodes.collect(), length: entries.len() };
        window.add_registers(context);
        window.add_memory();
        window.add_exits(entries);
        Some(window)
    }

    fn add_registers(&mut self, context: Context) {
        let mut writers: FxHashMap<Register, Vec<usize>> = FxHashMap::default();
        for (index, node) in self.nodes.iter().enumerate() {
            node.writes.iter().for_each(|register| writers.entry(register).or_default().push(index));
        }
        for index in 0..self.nodes.len() {
            let Node { operation, old_cycle, writes, .. } = self.nodes[index];
            let form = &context.selector.machine.forms[operation.form];
            for &input in &form.inputs {
                let Field::Register(register) = operation.fields[input as usize] else { continue };
                let Some(writers) = writers.get(&register) else { continue };
                let seen_until = old_cycle + usize::from(form.operands[input as usize].forwarded.is_some());
                let seen = writers.partition_point(|&other| self.nodes[other].old_cycle < seen_until && other < index);
                self.nodes[index].follows.extend(writers[..seen].last().map(|&writer| (writer, Bond::Reads(input))));
                // Of two writes under opposite guards, the second does not read the first.
                let mut expressions = form.effects.iter().flat_map(Effect::expressions);
                let is_only_kept = !expressions.any(|it| it.any(|part| *part == Expr::Operand(input)));
                let is_twin =
                    |&other: &usize| other == index || is_only_kept && self.nodes[other].old_cycle == old_cycle;
                if let Some(&next) = writers[seen..].iter().find(|&other| !is_twin(other)) {
                    self.nodes[next].follows.push((index, Bond::NotBefore));
                }
            }
            for register in writes.iter() {
                if let Some(&earlier) = writers[&register].iter().rfind(|&&other| other < index) {
                    let bond = if self.nodes[earlier].old_cycle == old_cycle { Bond::NotBefore } else { Bond::After };
                    self.nodes[index].follows.push((earlier, bond));
                }
            }
        }
    }

    /// What is known of aliases is not consulted again: accesses only keep the order that they have.
    fn add_memory(&mut self) {
        let accesses: Vec<usize> =
            (0..self.nodes.len()).filter(|&index| self.nodes[index].role != Role::Pure).collect();
        for &first in &accesses {
            for &second in accesses.iter().filter(|&&second| second != first) {
                let [earlier, later] = [first, second].map(|index| &self.nodes[index]);
                let bond = match [earlier.role, later.role].map(|role| role == Role::Ordered) {
                    [true, _] if earlier.old_cycle < later.old_cycle => Bond::After,
                    [true, true] if first < second => Bond::NotBefore,
                    // Whatever its slot, a load does not see the stores of its own bundle, even if it is volatile.
                    [_, true] if earlier.loads && earlier.old_cycle <= later.old_cycle => Bond::NotBefore,
                    _ => continue,
                };
                self.nodes[second].follows.push((first, bond));
            }
        }
    }

    fn add_exits(&mut self, entries: &[Entry]) {
        for exit in 0..self.nodes.len() {
            let Node { old_cycle, is_jump: true, .. } = self.nodes[exit] else { continue };
            for other in (0..self.nodes.len()).filter(|&other| other != exit) {
                let node = &self.nodes[other];
                // Everything is needed at the superblock's last jump.
                let is_seen = entries[old_cycle].1.is_none_or(|live| !(live & node.writes).is_empty());
                let is_bound = is_seen || node.role == Role::Ordered;
                if node.old_cycle <= old_cycle {
                    let is_needed = is_bound || node.is_jump;
                    self.nodes[exit].follows.extend(is_needed.then_some((other, Bond::NotBefore)));
                } else if is_bound || node.role == Role::Load {
                    self.nodes[other].follows.push((exit, Bond::Unless));
                }
            }
        }
    }
}
