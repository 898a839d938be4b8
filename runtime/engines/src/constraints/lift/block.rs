//! One run of the heuristic's code, as a block of operations on temporaries.
//!
//! It walks the run and remembers which temporary each place holds. A step that computes something defines a new value.
//! A move, a spill, a reload or a second computation of a constant only gives an old value one more temporary:
//!
//! ```text
//! r1 = r2 + r3                  t2 = add t0, t1              required
//! store r1 to slot 8      =>    t3 = copy t2                 optional
//! r4 = load slot 8              t4 = copy {t2, t3}           optional
//! r5 = r4 * r4                  t5 = mul {t2, t3, t4}, ..    required
//! ```

use super::Storage;
use super::copies::Copier;
use super::crossings::{Crossings, exposed_places};
use super::guards::{access_orders, mark_exclusive_writes};
use crate::bundle::BundledRun;
use crate::constraints::problem::{
    BestCode, BlockEntry, BlockExit, BlockOperation, Congruence, CongruenceId, FlightTolerance, InstructionOption,
    LinearBlock, Presence, RANKS_OF_STEP, TempId, TempPlace, TempPlaces, TempSource, only,
};
use index_vec::IndexVec;
use mdl_code::dependences::Memory;
use mdl_code::registers::{FrameState, Run, RunStep};
use mdl_core::{FormId, MAX_LATENCY};
use mdl_ir::Kind;
use mdl_ir::schedule::{InstRef, Label, Operation, Origin};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

struct BlockLifter<'s, 'a> {
    label: Label,
    run: &'s Run,
    bundled: &'s BundledRun,
    crossings: &'s Crossings,
    storage: &'s Storage<'a>,
    congruences: &'s mut IndexVec<CongruenceId, Congruence>,
    block: LinearBlock,
    held: FxHashMap<TempPlace, TempId>,
    copier: Copier,
    /// The constants that have been computed here, each with its first temporary.
    constants: Vec<(InstRef, TempId)>,
}

/// Each entry and exit gets a new congruence. The block's weight is left to the caller.
pub(super) fn lift(
    label: Label,
    run: &Run,
    bundled: &BundledRun,
    frame: FrameState,
    crossings: &Crossings,
    storage: &Storage,
    congruences: &mut IndexVec<CongruenceId, Congruence>,
) -> LinearBlock {
    let best = BestCode { bundles: bundled.bundles.clone(), length: bundled.length, ..BestCode::default() };
    let mut lifter = BlockLifter {
        label,
        run,
        bundled,
        crossings,
        storage,
        congruences,
        block: LinearBlock { leaves_function: run.leaves_function(), best, ..LinearBlock::default() },
        held: FxHashMap::default(),
        copier: Copier::default(),
        constants: Vec::new(),
    };
    lifter.add_entries();
    let frame = lifter.add_steps(frame == FrameState::Made);
    lifter.add_exits();

    let BlockLifter { mut block, copier, .. } = lifter;
    copier.complete(&mut block, frame, storage);
    mark_exclusive_writes(&mut block, storage.model());
    block.access_orders = access_orders(&block, storage.context);
    block
}

impl BlockLifter<'_, '_> {
    /// Where a value may cross an edge, if the heuristic has it in `place`. That place itself is always allowed too.
    fn other_places(&self, place: TempPlace, fixed: TempPlaces) -> TempPlaces {
        if fixed.contains(place) { TempPlaces::default() } else { self.storage.places_like(place) }
    }

    fn add_congruence(&mut self, place: TempPlace, others: TempPlaces) -> CongruenceId {
        self.congruences.push(Congruence { allowed: others | only(place), place, blocks: Vec::new() })
    }

    fn add_entries(&mut self) {
        let live_in = self.crossings.live_in[self.label];
        let arriving = &self.crossings.flights.arriving[self.label];
        for place in (live_in | exposed_places(arriving)).iter() {
            let exposed = arriving.exposed(place);
            let others = self.other_places(place, self.crossings.fixed_in[self.label]);
            let entry = BlockEntry {
                congruence: self.add_congruence(place, others),
                readable: self.wait_for_interlock(place, arriving.interlocked(place)).max(exposed),
                exposed,
                is_dead: !live_in.contains(place),
            };
            let temp = self.block.add_value(TempSource::Entry(entry), place);
            self.held.insert(place, temp);
        }
    }

    /// How long a reader must wait for an interlocked write that arrives in flight. Where the heuristic reads sooner
    /// and lets the hardware stall, so may the solver.
    fn wait_for_interlock(&self, place: TempPlace, lands: u32) -> u32 {
        if lands == 0 {
            return 0;
        }
        let steps = self.run.steps.iter().zip(&self.bundled.cycles);
        let readers = steps.filter(|(step, _)| self.storage.effect(step).read.contains(place));
        readers.map(|(_, &cycle)| cycle).fold(lands, u32::min)
    }

    /// Returns the stack pointer from which slots are addressed. In the run with the prologue, that is the new one.
    fn add_steps(&mut self, mut awaits_prologue: bool) -> TempId {
        let stack_pointer = self.storage.machine().abi.stack_pointer;
        let mut frame = self.held[&stack_pointer];
        for ((number, step), &cycle) in (1..).zip(&self.run.steps).zip(&self.bundled.cycles) {
            self.add_step(step, number * RANKS_OF_STEP, cycle);
            // The new pointer may first be computed in another register.
            let sets_pointer = self.storage.writes(step).any(|(_, register)| register == stack_pointer);
            if awaits_prologue && step.memory == Memory::MovesFrame && sets_pointer {
                awaits_prologue = false;
                frame = self.held[&stack_pointer];
            }
        }
        frame
    }

    fn add_exits(&mut self) {
        let live_out = self.crossings.live_out[self.label];
        for place in (live_out | exposed_places(&self.crossings.flights.leaving[self.label])).iter() {
            let mut others = self.other_places(place, self.crossings.fixed_out[self.label]);
            if self.run.leaves_function() {
                others = others & self.storage.survivors(self.run);
            }
            let exit = BlockExit {
                used: self.block.use_of(self.held[&place]),
                congruence: self.add_congruence(place, others),
                tolerance: self.tolerance(place),
                is_dead: !live_out.contains(place),
            };
            self.block.exits.push(exit);
        }
    }

    /// A write may be as late as all successors expect. Another function expects nothing, but interlocks protect it.
    fn tolerance(&self, place: TempPlace) -> FlightTolerance {
        if self.run.leaves_function() {
            return FlightTolerance { interlocked: MAX_LATENCY.into(), exposed: 0 };
        }
        let expected = || self.run.successors.iter().map(|&next| &self.crossings.flights.arriving[next]);
        FlightTolerance {
            interlocked: expected().map(|flights| flights.interlocked(place)).min().unwrap_or(0),
            exposed: expected().map(|flights| flights.exposed(place)).min().unwrap_or(0),
        }
    }

    fn add_step(&mut self, step: &RunStep, rank: u32, cycle: u32) {
        if let Some(copy) = self.storage.as_copy(step) {
            let temp = self.add_copy(self.held[&copy.from], copy.to, cycle);
            self.copier.note_bank(self.block.temps[temp].value, copy.bank);
            return;
        }
        let constant = self.constant(step);
        if let Some(&(_, original)) = self.constants.iter().find(|(known, _)| Some(*known) == constant) {
            let (_, register) = self.storage.writes(step).next().expect("a constant is written to a register");
            self.add_copy(original, register, cycle);
            return;
        }
        let operation = self.required_operation(step, rank, cycle);
        self.note_banks(&operation, step);
        if let Some(at) = constant {
            self.constants.push((at, operation.defs[0]));
            self.copier.note_constant(self.block.temps[operation.defs[0]].value, at);
        }
        self.block.operations.push(operation);
    }

    fn add_copy(&mut self, source: TempId, to: TempPlace, cycle: u32) -> TempId {
        let temp = Copier::add(&mut self.block, source, to, Some(cycle));
        self.held.insert(to, temp);
        temp
    }

    /// The function's instruction, if the step computes a constant that a copy could compute again anywhere.
    fn constant(&self, step: &RunStep) -> Option<InstRef> {
        let (Origin::Inst(at) | Origin::Recomputed(at)) = step.operation.origin else { return None };
        let storage = self.storage;
        let inst = &storage.function.blocks[at.block].insts[at.index as usize];
        let form = storage.model().form(step.operation.form);
        let is_plain = matches!(inst.kind, Kind::Form(_)) && form.effects.len() == 1 && form.guard().is_none();
        let is_free = storage.writes(step).any(|(_, register)| storage.usable.contains(register));
        let stands_alone =
            inst.access.is_none() && inst.uses().next().is_none() && storage.reads(step).next().is_none();
        let has_label = storage.model().timing_of(step.operation.form).label_reach.is_some();
        (is_plain && is_free && stands_alone && !has_label).then_some(at)
    }

    /// Also gives each of the step's results a new value.
    fn required_operation(&mut self, step: &RunStep, rank: u32, cycle: u32) -> BlockOperation {
        let storage = self.storage;
        let instructions = storage.alternatives(step.operation.form).map(|form| self.instruction(step, form));
        let mut operation = BlockOperation {
            instructions: instructions.filter(|instruction| storage.is_possible(instruction)).collect(),
            uses: storage.reads(step).map(|(_, register)| self.block.use_of(self.held[&register])).collect(),
            defs: SmallVec::new(),
            presence: Presence::Required,
            is_copy: false,
            memory: step.memory,
            rank,
            guide: Some(cycle),
        };
        for (def, (_, register)) in storage.writes(step).enumerate() {
            let temp = self.block.add_value(self.block.next_source(def), register);
            operation.defs.push(temp);
            self.held.insert(register, temp);
        }
        operation
    }

    /// The step, as carried out by one of its alternative forms.
    fn instruction(&self, step: &RunStep, form: FormId) -> InstructionOption {
        let storage = self.storage;
        let allowed = |register: TempPlace| {
            // The prologue and the epilogue save each register under its own name.
            let is_saved_here = is_frame_access(step) && storage.saved.contains(register);
            if is_saved_here || !storage.usable.contains(register) { only(register) } else { storage.usable }
        };
        let reads = storage.reads(step).map(|(operand, register)| storage.read_port(form, operand, allowed(register)));
        let writes =
            storage.writes(step).map(|(operand, register)| storage.write_port(form, operand, allowed(register)));
        InstructionOption {
            operation: Operation { form, ..step.operation.clone() },
            reads: reads.map(Some).collect(),
            writes: writes.collect(),
        }
    }

    /// A value can be copied only if some operand shows which bank it belongs to.
    fn note_banks(&mut self, operation: &BlockOperation, step: &RunStep) {
        if is_frame_access(step) {
            return;
        }
        let storage = self.storage;
        let operands = storage.reads(step).chain(storage.writes(step));
        for (value, (operand, register)) in self.block.values_touched(operation).zip(operands) {
            if storage.usable.contains(register)
                && let Some(bank) = storage.bank(step.operation.form, operand)
            {
                self.copier.note_bank(value, bank);
            }
        }
    }
}

/// Whether the step is one of the prologue's or the epilogue's that touch the frame.
fn is_frame_access(step: &RunStep) -> bool {
    step.operation.origin == Origin::Glue && step.memory != Memory::None
}
