//! A part of a superblock that is packed at once, with its dependences.
//!
//! Those through registers come from the shared builder, which reads the old bundles. This adds two kinds. Accesses
//! keep the order that they have, since the check of packing does not consult aliases. And each jump is tied to what its
//! exit can see: what is before it stays before, and what is after it stays after or takes the opposite guard.

use crate::context::Context;
use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_code::dependences::{
    Dependence, DependenceBuilder, DependenceGraph, DependenceKind, Memory, Reading, Sequence, Task, TaskId,
};
use mdl_code::registers::effects::{instruction, is_call, written};
use mdl_core::RegisterSet;
use mdl_ir::Function;
use mdl_ir::schedule::{Bundle, Operation};

pub(super) struct OldBundle<'a> {
    pub operations: &'a Bundle,
    /// If its jump leaves the superblock by a side exit, the registers that are live there.
    pub live_at_exit: Option<RegisterSet>,
}

/// How freely an operation can move.
#[derive(Clone, Copy, PartialEq)]
enum Mobility {
    Pure,
    /// A load that cannot fault.
    SafeLoad,
    Load,
    /// A store, a volatile access, a call or a move of the stack.
    Ordered,
}

pub(super) struct Member<'a> {
    pub operation: &'a Operation,
    pub old_cycle: u32,
    pub is_jump: bool,
    writes: RegisterSet,
    loads: bool,
    /// It is a store that may follow another such in one bundle.
    stores_in_order: bool,
    mobility: Mobility,
}

pub(super) struct Window<'a> {
    pub members: IndexVec<TaskId, Member<'a>>,
    pub graph: DependenceGraph,
    pub old_length: u32,
}

impl<'a> Member<'a> {
    fn of(operation: &'a Operation, old_cycle: u32, function: &Function, model: MachineModel) -> Member<'a> {
        let form = model.form(operation.form);
        let writes = written(operation, model.description);
        let access = instruction(operation, function).and_then(|inst| inst.access.as_deref());
        let is_ordered = form.store().is_some()
            || writes.contains(model.description.abi.stack_pointer)
            || is_call(operation, function)
            || access.is_some_and(|access| access.volatile);
        let loads = form.loads();
        let mobility = if is_ordered {
            Mobility::Ordered
        } else if access.is_some_and(|access| access.cannot_fault) {
            Mobility::SafeLoad
        } else if loads {
            Mobility::Load
        } else {
            Mobility::Pure
        };
        let stores_in_order = model.description.stores_in_order(form) && access.is_none_or(|access| !access.volatile);
        Member { operation, old_cycle, is_jump: form.jump().is_some(), writes, loads, stores_in_order, mobility }
    }
}

impl<'a> Window<'a> {
    pub fn of(bundles: &[OldBundle<'a>], function: &Function, context: Context) -> Window<'a> {
        let mut members = IndexVec::new();
        for (cycle, bundle) in (0..).zip(bundles) {
            members.extend(
                bundle.operations.iter().map(|operation| Member::of(operation, cycle, function, context.model)),
            );
        }
        let mut window =
            Window { graph: through_registers(&members, context), members, old_length: bundles.len() as u32 };
        window.order_accesses();
        window.order_exits(bundles);
        window
    }

    /// Whether each store that shared a bundle with a move of the stack pointer still does, or comes later. It may be a
    /// save into the room that the move makes.
    pub fn keeps_saves_safe(&self, cycle_of: impl Fn(TaskId) -> u32, model: MachineModel) -> bool {
        let members = || self.members.iter_enumerated();
        let mut moves = members().filter(|(_, member)| member.writes.contains(model.description.abi.stack_pointer));
        moves.all(|(moving, mover)| {
            let mut beside = members().filter(|(_, member)| member.old_cycle == mover.old_cycle);
            beside.all(|(id, member)| member.mobility != Mobility::Ordered || cycle_of(id) >= cycle_of(moving))
        })
    }

    fn order_accesses(&mut self) {
        let accesses: Vec<TaskId> =
            self.graph.tasks().filter(|&id| self.members[id].mobility != Mobility::Pure).collect();
        for &from in &accesses {
            for &to in accesses.iter().filter(|&&to| to != from) {
                if let Some(latency) = self.access_latency(from, to) {
                    self.graph.add(Dependence::new(from, to, DependenceKind::Memory, latency));
                }
            }
        }
    }

    fn access_latency(&self, from: TaskId, to: TaskId) -> Option<i32> {
        let earlier = &self.members[from];
        let later = &self.members[to];
        match [earlier, later].map(|member| member.mobility == Mobility::Ordered) {
            [true, _] if earlier.old_cycle < later.old_cycle => {
                Some(if earlier.stores_in_order && later.stores_in_order { 0 } else { 1 })
            }
            [true, true] if from < to => Some(0),
            // Whatever its slot, a load does not see the stores of its own bundle, even if it is volatile.
            [_, true] if earlier.loads && earlier.old_cycle <= later.old_cycle => Some(0),
            _ => None,
        }
    }

    /// An edge from a jump has a latency of 1, unless the operation takes the opposite guard.
    fn order_exits(&mut self, bundles: &[OldBundle]) {
        for (exit, jump) in self.members.iter_enumerated().filter(|(_, member)| member.is_jump) {
            let live = bundles[jump.old_cycle as usize].live_at_exit;
            for (id, member) in self.members.iter_enumerated().filter(|&(id, _)| id != exit) {
                // Everything is needed at the superblock's last jump.
                let is_result_live = live.is_none_or(|live| !(live & member.writes).is_empty());
                let is_seen = is_result_live || member.mobility == Mobility::Ordered;
                if member.old_cycle <= jump.old_cycle {
                    if is_seen || member.is_jump {
                        self.graph.add(Dependence::new(id, exit, DependenceKind::Control, 0));
                    }
                } else if is_seen || member.mobility == Mobility::Load {
                    self.graph.add(Dependence::new(exit, id, DependenceKind::Control, 1));
                }
            }
        }
    }
}

fn through_registers(members: &IndexVec<TaskId, Member>, context: Context) -> DependenceGraph {
    let model = context.model;
    let tasks: IndexVec<TaskId, Task> =
        members.iter().map(|member| Task::on_registers(member.operation, Memory::None, model)).collect();
    let cycles: IndexVec<TaskId, u32> = members.iter().map(|member| member.old_cycle).collect();
    let mut builder = DependenceBuilder::default();
    builder.build(&Sequence {
        tasks: &tasks,
        reading: Reading::Bundles(&cycles),
        holders: model.description.registers.len(),
        uses_hot_spots: false,
        tags: context.tags,
        model,
    });
    builder.graph
}
