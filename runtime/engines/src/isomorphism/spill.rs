//! Adds the spill vertices that an order of a run's operations needs: step 4.2 of the paper's Algorithm 1.
//!
//! It walks the order and counts the operands that are in registers. When a file is full, the operand that is needed
//! last is stored, as in Belady's rule, and it is loaded into a new operand vertex before its next read. If no operand
//! can leave, the file stays too full, and it is the matcher that finds out.

use super::graph::BlockGraph;
use super::lift::{LiftedRun, OperandId, OperandVertex};
use super::slots::{FreedSlot, FreedSlots, widths};
use super::target::MatchTarget;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_core::{FileId, Width};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The run in `order`, with enough spill vertices that `spare` registers of each file stay free, as far as the slots
/// allow.
pub(super) fn insert_vertices(
    graph: &BlockGraph,
    order: &[TaskId],
    slots: &FreedSlots,
    spare: usize,
    target: MatchTarget,
) -> LiftedRun {
    let mut inserter = SpillInserter::new(graph, order, slots, spare, target);
    for (position, &id) in order.iter().enumerate() {
        inserter.add(id, position);
    }
    inserter.spilled
}

struct SpillInserter<'a> {
    slots: &'a [FreedSlot],
    graph: &'a BlockGraph,
    target: MatchTarget<'a>,
    /// The positions at which the slots can be reached.
    framed: RangeInclusive<usize>,
    capacity: IndexVec<FileId, usize>,
    widths: IndexVec<OperandId, Option<Width>>,
    /// The positions of each operand's touches to come, the next one last.
    touches: IndexVec<OperandId, Vec<usize>>,
    /// Each operand of the graph that is in a register, with the vertex that stands for it now: itself or its reload.
    held: BTreeMap<OperandId, OperandId>,
    /// The operand in each slot.
    occupants: Vec<Option<OperandId>>,
    /// The result so far.
    spilled: LiftedRun,
}

impl<'a> SpillInserter<'a> {
    fn new(
        graph: &'a BlockGraph,
        order: &[TaskId],
        slots: &'a FreedSlots,
        spare: usize,
        target: MatchTarget<'a>,
    ) -> Self {
        let run = &graph.run;
        let mut touches = index_vec![Vec::new(); run.operands.len()];
        for (position, &id) in order.iter().enumerate().rev() {
            for (_, operand) in run.operations[id].touches() {
                touches[operand].push(position);
            }
        }
        let file_sizes = target.machine().files.iter().map(|file| (file.registers & run.usable).len());
        let live_in = run.operands.indices().filter(|&operand| run.operands[operand].is_live_in);
        SpillInserter {
            slots: &slots.all,
            graph,
            target,
            framed: framed_positions(run, order, slots, target),
            capacity: file_sizes.map(|size| size.saturating_sub(spare)).collect(),
            widths: widths(run, target),
            touches,
            held: live_in.map(|operand| (operand, operand)).collect(),
            occupants: vec![None; slots.all.len()],
            spilled: LiftedRun { operations: IndexVec::new(), operands: run.operands.clone(), usable: run.usable },
        }
    }

    /// Adds an operation, after the stores and loads that it needs.
    fn add(&mut self, id: TaskId, position: usize) {
        let original = &self.graph.run.operations[id];
        let mut operation = original.clone();
        for (field, operand) in original.named(&self.target.form(original).inputs) {
            if !self.held.contains_key(&operand) {
                self.reload(operand, position);
            }
            operation.operands[usize::from(field)] = Some(self.held[&operand]);
        }

        let touched = || original.touches().map(|(_, operand)| operand);
        let results: Vec<OperandId> = touched().filter(|operand| !self.held.contains_key(operand)).collect();
        // A result can take the register of an operand that ends here.
        for operand in touched() {
            self.pass_touch(operand, position);
        }
        for &result in &results {
            self.make_room(result, position, &results);
            self.held.insert(result, result);
        }
        // A result that nothing reads gives its register back at once.
        for &result in &results {
            self.pass_touch(result, position);
        }
        for occupant in &mut self.occupants {
            occupant.take_if(|operand| self.touches[*operand].is_empty());
        }
        self.spilled.operations.push(operation);
    }

    fn reload(&mut self, operand: OperandId, position: usize) {
        self.make_room(operand, position, &[]);
        let slot = self.slot_holding(operand).expect("an operand that has left its register is in a slot");
        let reloaded = self.spilled.operands.push(OperandVertex::default());
        self.spilled.operations.push(self.slots[slot].load.with(reloaded));
        self.held.insert(operand, reloaded);
    }

    /// Frees the operand's register if this was its last touch.
    fn pass_touch(&mut self, operand: OperandId, position: usize) {
        self.touches[operand].retain(|&touch| touch > position);
        if self.touches[operand].is_empty() && !self.spilled.operands[operand].is_live_out {
            self.held.remove(&operand);
        }
    }

    /// Frees a register for `operand` if its file is full, and another can leave. Those in `unwritten` have no value
    /// yet.
    fn make_room(&mut self, operand: OperandId, position: usize, unwritten: &[OperandId]) {
        let Some(file) = self.graph.file_of(operand, self.target) else { return };
        let rivals = || self.held.keys().copied().filter(|&rival| self.graph.file_of(rival, self.target) == Some(file));
        if !self.framed.contains(&position) || rivals().count() < self.capacity[file] {
            return;
        }
        let may_leave = rivals().filter(|rival| self.may_leave(*rival, position) && !unwritten.contains(rival));
        let with_slots = may_leave.filter_map(|rival| Some((rival, self.slot_for(rival)?)));
        let Some((victim, slot)) = with_slots.max_by_key(|&(rival, _)| self.touches[rival].last()) else { return };

        let vertex = self.held.remove(&victim).expect("the victim is in a register");
        // An operand that has been reloaded is still in its slot.
        if self.occupants[slot].is_none() {
            self.occupants[slot] = Some(victim);
            self.spilled.operations.push(self.slots[slot].store.with(vertex));
        }
    }

    /// Whether it is free, is not needed at `position`, and can be reloaded for all of its reads.
    fn may_leave(&self, operand: OperandId, position: usize) -> bool {
        let touches = &self.touches[operand];
        self.spilled.operands[operand].fixed.is_none()
            && touches.last().is_some_and(|&next| next > position)
            && touches.first().is_some_and(|last| self.framed.contains(last))
    }

    fn slot_holding(&self, operand: OperandId) -> Option<usize> {
        self.occupants.iter().position(|&occupant| occupant == Some(operand))
    }

    /// The slot that already holds an operand, or else a free one that can.
    fn slot_for(&self, operand: OperandId) -> Option<usize> {
        let width = self.widths[operand]?;
        let domain = self.graph.domains[operand];
        let can_take = |&slot: &usize| {
            let FreedSlot { store, load } = &self.slots[slot];
            self.occupants[slot].is_none()
                && store.suits(domain, width, self.target)
                && load.suits(domain, width, self.target)
        };
        self.slot_holding(operand).or_else(|| (0..self.slots.len()).find(can_take))
    }
}

/// The positions after the prologue has set the frame up, and before anything moves it again.
fn framed_positions(
    run: &LiftedRun,
    order: &[TaskId],
    slots: &FreedSlots,
    target: MatchTarget,
) -> RangeInclusive<usize> {
    let frame_registers = [Some(target.frame_base), Some(target.machine().abi.stack_pointer)];
    let mut start = 0;
    let mut end = order.len();
    for (position, &id) in order.iter().enumerate() {
        let operation = &run.operations[id];
        let mut results = operation.named(&target.form(operation).outputs);
        if !results.any(|(_, result)| frame_registers.contains(&run.operands[result].fixed)) {
            continue;
        }
        if id.index() < slots.before_body {
            start = position + 1;
        } else {
            end = end.min(position);
        }
    }
    start..=end
}
