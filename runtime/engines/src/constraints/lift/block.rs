//! One run of the heuristic's code as a block of operations on temporaries.

use super::copies::Copier;
use super::edges::{Edges, exposed};
use super::{Storage, new_congruence};
use crate::bundle::BundledRun;
use crate::constraints::problem::{
    Block, Congruence, CongruenceId, Entry, Exit, Instruction, Op, OpId, Place, Places, Precedence, Presence, Source,
    TempId, ValueId,
};
use crate::context::Context;
use index_vec::IndexVec;
use mdl_code::dependences::Memory;
use mdl_code::dependences::memory_latency;
use mdl_code::registers::{Run, RunStep};
use mdl_core::FormId;
use mdl_ir::Kind;
use mdl_ir::schedule::{InstRef, Label, Operation, Origin};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Ranks leave room for the operations that a mutation puts in front.
pub(crate) const RANKS_OF_STEP: u32 = 16;

struct Lifter<'s, 'a> {
    storage: &'s Storage<'a>,
    block: Block,
    held: FxHashMap<Place, TempId>,
    copier: Copier,
    /// The constants that have been computed here.
    constants: Vec<(InstRef, ValueId)>,
}

pub(super) fn lift(
    label: Label,
    run: &Run,
    bundled: &BundledRun,
    edges: &Edges,
    storage: &Storage,
    congruences: &mut IndexVec<CongruenceId, Congruence>,
) -> Block {
    let leaves_function = matches!(run.exit, mdl_code::registers::RunExit::Call | mdl_code::registers::RunExit::Return);
    let block = Block { leaves_function, ..Block::default() };
    let mut lifter =
        Lifter { storage, block, held: FxHashMap::default(), copier: Copier::default(), constants: Vec::new() };
    let allowed =
        |place, fixed: Places| if fixed.contains(place) { Places::default() } else { storage.places_like(place) };
    for place in (edges.live_in[label] | exposed(&edges.arriving[label])).iter() {
        let [interlocked, exposed] = edges.arrival(label, place);
        // Where the heuristic lets the hardware stall, so may the solver.
        let readers = run
            .steps
            .iter()
            .zip(&bundled.cycles)
            .filter(|(step, _)| interlocked > 0 && storage.touches(step)[0].contains(place));
        let entry = Entry {
            congruence: new_congruence(congruences, place, allowed(place, edges.fixed_in[label])),
            arrival: readers.map(|(_, &cycle)| cycle).fold(interlocked, u32::min).max(exposed),
            exposed,
            is_dead: !edges.live_in[label].contains(place),
        };
        lifter.held.insert(place, lifter.block.add_temp(None, Source::Entry(entry), place));
    }
    let stack_pointer = storage.context.selector.machine.abi.stack_pointer;
    let (mut body, mut awaits_prologue) = (lifter.held[&stack_pointer], label == Label::new(0));
    for ((index, step), &cycle) in (1..).zip(&run.steps).zip(&bundled.cycles) {
        lifter.add(step, index * RANKS_OF_STEP, cycle);
        if step.memory == Memory::MovesFrame && std::mem::take(&mut awaits_prologue) {
            body = lifter.held[&stack_pointer];
        }
    }
    for place in (edges.live_out[label] | exposed(&edges.leaving[label])).iter() {
        let mut allowed = allowed(place, edges.fixed_out[label]);
        let arrivals = |kind: usize| run.successors.iter().map(move |&next| edges.arrival(next, place)[kind]).min();
        let mut tolerance = [0, 1].map(|kind| arrivals(kind).unwrap_or(0));
        if leaves_function {
            (allowed, tolerance) = (allowed & storage.survivors, [mdl_core::MAX_LATENCY.into(), 0]);
        }
        lifter.block.exits.push(Exit {
            used: lifter.block.use_of(lifter.held[&place]),
            congruence: new_congruence(congruences, place, allowed),
            tolerance,
            is_dead: !edges.live_out[label].contains(place),
        });
    }
    let Lifter { mut block, copier, .. } = lifter;
    copier.complete(&mut block, body, storage);
    mark_exclusive_writes(&mut block, storage.context);
    block.precedences = precedences(&block, storage.context);
    block
}

impl Lifter<'_, '_> {
    /// The instruction, if the step computes a constant that any other step could compute as well.
    fn constant(&self, step: &RunStep) -> Option<InstRef> {
        let (Origin::Inst(at) | Origin::Recomputed(at)) = step.operation.origin else { return None };
        let (inst, storage) = (&self.storage.function.blocks[at.block].insts[at.index as usize], self.storage);
        let form = &storage.context.selector.machine.forms[step.operation.form];
        let is_plain = matches!(inst.kind, Kind::Form(_)) && form.effects.len() == 1 && form.guard().is_none();
        let is_free = storage.writes(step).any(|write| storage.usable.contains(write.1));
        let stands_alone =
            inst.access.is_none() && inst.uses().next().is_none() && storage.reads(step).next().is_none();
        let has_label = storage.context.model.timing.forms[step.operation.form].label_reach.is_some();
        (is_plain && is_free && stands_alone && !has_label).then_some(at)
    }

    fn add(&mut self, step: &RunStep, rank: u32, cycle: u32) {
        let (storage, constant) = (self.storage, self.constant(step));
        if let Some(copy) = storage.copy(step) {
            let temp = self.copier.add(&mut self.block, self.held[&copy.from], copy.to, Some(cycle));
            self.copier.note_bank(self.block.temps[temp].value, Some(copy.bank));
            self.held.insert(copy.to, temp);
            return;
        }
        let writes: SmallVec<[_; 2]> = storage.writes(step).collect();
        if let Some(&(_, value)) = self.constants.iter().find(|known| Some(known.0) == constant) {
            let original = self.block.values[value][0];
            self.held.insert(writes[0].1, self.copier.add(&mut self.block, original, writes[0].1, Some(cycle)));
            return;
        }
        let reads: SmallVec<[_; 3]> = storage.reads(step).collect();
        // The prologue and the epilogue save each register under its own name.
        let is_frame = step.operation.origin == Origin::Glue && step.memory != Memory::None;
        let instruction = |form: FormId| {
            let port = |&(operand, register): &(u8, Place), is_write| {
                let is_fixed = !storage.usable.contains(register) || is_frame && storage.saved.contains(register);
                storage.port(form, operand, is_write, is_fixed.then_some(register))
            };
            Instruction {
                operation: Operation { form, ..step.operation.clone() },
                reads: reads.iter().map(|read| Some(port(read, false))).collect(),
                writes: writes.iter().map(|write| port(write, true)).collect(),
            }
        };
        let instructions = storage.alternatives(step.operation.form).map(instruction);
        let mut op = Op {
            instructions: instructions.filter(|found| storage.is_possible(found)).collect(),
            uses: reads.iter().map(|read| self.block.use_of(self.held[&read.1])).collect(),
            defs: SmallVec::new(),
            presence: Presence::Required,
            is_copy: false,
            memory: step.memory,
            rank,
            guide: Some(cycle),
        };
        for (index, &(_, register)) in writes.iter().enumerate() {
            op.defs.push(self.block.add_temp(None, Source::Op(self.block.ops.next_idx(), index), register));
            self.held.insert(register, op.defs[index]);
        }
        let values =
            op.uses.iter().map(|used| used.value).chain(op.defs.iter().map(|&def| self.block.temps[def].value));
        for (value, &(operand, register)) in values.zip(reads.iter().chain(&writes)) {
            if storage.usable.contains(register) && !is_frame {
                self.copier.note_bank(value, storage.bank(step.operation.form, operand));
            }
        }
        if let Some(at) = constant {
            let value = self.block.temps[op.defs[0]].value;
            self.constants.push((at, value));
            self.copier.note_recipe(value, at);
        }
        self.block.ops.push(op);
    }
}

/// The value that guards an operation, and the sense in which.
pub(super) fn guard(op: &Op, context: Context) -> Option<(ValueId, bool)> {
    let first = op.instructions.first()?;
    let (operand, sense) = context.model.timing.forms[first.form()].guard?;
    let read = first.reads.iter().position(|port| port.is_some_and(|port| port.operand == operand))?;
    Some((op.uses[read].value, sense))
}

/// The two must name the same register as their guard, which is so if its value has no copy.
fn are_exclusive(block: &Block, first: OpId, second: OpId, context: Context) -> bool {
    let guards = guard(&block.ops[first], context).zip(guard(&block.ops[second], context));
    guards.is_some_and(|((value, sense), other)| {
        other == (value, !sense) && !block.values[value].iter().any(|&temp| block.is_copied(temp))
    })
}

/// The operation whose guarded write this use keeps, under the opposite guard and at the same time.
pub(super) fn opposite(block: &Block, id: OpId, read: usize, context: Context) -> Option<OpId> {
    let op = &block.ops[id];
    let earlier = block.definer(op.uses[read].guide).filter(|&earlier| are_exclusive(block, earlier, id, context))?;
    let lands = |op: &Op| match &op.instructions[0].writes[..] {
        [write] => Some((write.delay, context.model.timing.forms[op.instructions[0].form()].soonest_bypass)),
        _ => None,
    };
    let uses = block.ops.iter().flat_map(|op| &op.uses).chain(block.exits.iter().map(|exit| &exit.used));
    let is_alone = uses.filter(|other| other.value == op.uses[read].value).count() == 1;
    let is_alike = lands(op).is_some() && lands(op) == lands(&block.ops[earlier]);
    (is_alone && is_alike && op.instructions[0].tied_to(read).is_some()).then_some(earlier)
}

fn mark_exclusive_writes(block: &mut Block, context: Context) {
    for id in block.ops.indices() {
        for read in 0..block.ops[id].uses.len() {
            block.ops[id].uses[read].is_exclusive = opposite(block, id, read, context).is_some();
        }
    }
}

fn precedences(block: &Block, context: Context) -> Vec<Precedence> {
    let ordered = block.present().filter(|(_, op)| op.memory != Memory::None && !op.instructions.is_empty());
    let (ordered, mut found): (Vec<_>, _) = (ordered.collect(), Vec::new());
    for &(to, later) in &ordered {
        for &(from, earlier) in ordered.iter().filter(|(_, earlier)| earlier.rank < later.rank) {
            let [first, second] = [earlier, later].map(|op| op.instructions[0].form());
            let latency = memory_latency(
                (first, earlier.memory.as_ref()),
                (second, later.memory.as_ref()),
                context.tags,
                context.model.hardware,
            );
            let precedence =
                |latency| Precedence { from, to, latency, is_exclusive: are_exclusive(block, from, to, context) };
            found.extend(latency.map(precedence));
        }
    }
    found
}
