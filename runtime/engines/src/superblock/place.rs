//! List scheduling of a window, which retires its exits in turn.
//!
//! It differs from the scheduler in `list` in two ways. The most urgent operation is the one that the earliest exit
//! needs. And an operation is rewritten to suit its bundle: it may gain a guard, and gain or lose forwarded operands.

use super::window::Window;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::dependences::{Dependence, DependenceKind, TaskId};
use mdl_code::machine::RegisterGuard;
use mdl_code::registers::effects::register_in;
use mdl_code::table::ReservationTable;
use mdl_ir::schedule::{Bundle, Operation};
use smallvec::SmallVec;
use std::cmp::Reverse;

#[derive(Clone)]
struct Packed {
    cycle: u32,
    /// As it is written in that bundle.
    operation: Operation,
}

type Packing = IndexVec<TaskId, Option<Packed>>;

/// Lower is more urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Urgency {
    /// The position of the first jump that needs the operation, or past all if none does.
    exit: usize,
    /// How many bundles before that jump it must be.
    height: Reverse<u32>,
}

/// What an operation needs in order to share a bundle with those that it depends on.
#[derive(Default)]
struct Sharing<'p> {
    /// A bit for each operand to forward.
    forwarded: u8,
    /// Those operands, each with the operation that gives its value.
    feeders: SmallVec<[(u8, &'p Operation); 2]>,
    guard: Option<RegisterGuard>,
}

impl Window<'_> {
    /// New bundles, if they reach some exit sooner and none later.
    pub fn place(&self, model: MachineModel) -> Option<Vec<Bundle>> {
        let mut waiting = self.by_urgency();
        let mut packing: Packing = index_vec![None; self.members.len()];
        let mut table = ReservationTable::default();
        let mut length = 0;
        while !waiting.is_empty() {
            if length == self.old_length {
                return None;
            }
            let cycle = length;
            loop {
                let mut candidates = waiting.iter().enumerate();
                let next = candidates.find_map(|(position, &task)| {
                    Some((position, self.issuable(task, cycle, &packing, &table, model)?))
                });
                let Some((position, operation)) = next else { break };
                table.reserve(operation.form, cycle, model);
                packing[waiting.remove(position)] = Some(Packed { cycle, operation });
            }
            length += 1;
        }
        let cycle_of = |task: TaskId| packing[task].as_ref().expect("nothing is left waiting").cycle;
        if self.keeps_saves_safe(cycle_of, model) { self.bundles_if_better(packing, length) } else { None }
    }

    fn bundles_if_better(&self, packing: Packing, length: u32) -> Option<Vec<Bundle>> {
        let mut bundles = vec![Bundle::new(); length as usize];
        let mut is_better = length < self.old_length;
        for (member, packed) in self.members.iter().zip(packing) {
            let Packed { cycle, operation } = packed.expect("nothing is left waiting");
            if member.is_jump && cycle > member.old_cycle {
                return None;
            }
            is_better |= member.is_jump && cycle < member.old_cycle;
            bundles[cycle as usize].push(operation);
        }
        is_better.then_some(bundles)
    }

    fn by_urgency(&self) -> Vec<TaskId> {
        let by_itself = |task: TaskId| {
            let exit = if self.members[task].is_jump { task.index() } else { usize::MAX };
            Urgency { exit, height: Reverse(0) }
        };
        let mut urgencies: IndexVec<TaskId, Urgency> = self.graph.tasks().map(by_itself).collect();
        // An edge within an old bundle can lead backwards, which the second round follows.
        for _ in 0..2 {
            for task in self.graph.tasks().rev() {
                let Urgency { exit, height: Reverse(height) } = urgencies[task];
                for edge in self.graph.entering(task) {
                    // A guard lets an operation share a jump's bundle.
                    let bundles = if edge.kind == DependenceKind::Control { 0 } else { edge.soonest() as u32 };
                    urgencies[edge.from] =
                        urgencies[edge.from].min(Urgency { exit, height: Reverse(height + bundles) });
                }
            }
        }
        let mut order: Vec<TaskId> = self.graph.tasks().collect();
        order.sort_by_key(|&task| urgencies[task]);
        order
    }

    /// The operation as it must be written to issue in `cycle`.
    fn issuable(
        &self,
        task: TaskId,
        cycle: u32,
        packing: &Packing,
        table: &ReservationTable,
        model: MachineModel,
    ) -> Option<Operation> {
        let mut sharing = Sharing::default();
        for edge in self.graph.entering(task) {
            let earlier = packing[edge.from].as_ref()?;
            if earlier.cycle == cycle {
                self.share_bundle(edge, &earlier.operation, &mut sharing, model)?;
            }
        }
        let mut variants = model.variants(self.members[task].operation, sharing.forwarded, sharing.guard);
        variants.find(|variant| {
            let is_fed = |&(operand, feeder): &(u8, &Operation)| {
                let spot = model.form(variant.form).operands[usize::from(operand)].forwarded;
                spot.is_some_and(|spot| model.timing_of(feeder.form).feeds.contains(&spot))
            };
            table.fits(variant.form, cycle, model) && sharing.feeders.iter().all(is_fed)
        })
    }

    /// Adds what it takes for an edge's target to be in the bundle of its source, `earlier`. `None` if nothing would do.
    fn share_bundle<'p>(
        &self,
        edge: &Dependence,
        earlier: &'p Operation,
        sharing: &mut Sharing<'p>,
        model: MachineModel,
    ) -> Option<()> {
        let member = &self.members[edge.to];
        let earlier_form = model.form(earlier.form);
        // A marker that jumps is its bundle's only jump.
        if member.is_jump && self.members[edge.from].is_jump && model.form(member.operation.form).marker.is_some() {
            return None;
        }
        if edge.soonest() == 0 {
            return Some(());
        }
        match edge.kind {
            DependenceKind::Flow { operand } => {
                // Only an operation's first result can be forwarded.
                let first_result = earlier.fields[usize::from(*earlier_form.outputs.first()?)];
                if first_result != member.operation.fields[usize::from(operand)] {
                    return None;
                }
                sharing.forwarded |= 1 << operand;
                sharing.feeders.push((operand, earlier));
            }
            DependenceKind::Control if sharing.guard.is_none() && !member.is_jump => {
                let (operand, sense) = earlier_form.guard()?;
                sharing.guard = Some(RegisterGuard { register: register_in(earlier, operand)?, sense: !sense });
                if earlier_form.operands[usize::from(operand)].forwarded.is_some() {
                    // The guard will be the operation's last operand.
                    sharing.forwarded |= 1u8.checked_shl(member.operation.fields.len() as u32)?;
                }
            }
            _ => return None,
        }
        Some(())
    }
}
