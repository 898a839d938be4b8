//! Finds the dependences of a sequence of operations.
//!
//! The builder does not care whether operands are SSA values or registers: it calls both [`Holder`]s. It goes through
//! the tasks once, and remembers for each holder the last task that wrote it and those that have read it since. A read
//! then follows that writer, and a write follows the writer and the readers. Accesses are compared in pairs.
//!
//! This is an inner loop, and is compiled for each machine.

use super::memory::{Memory, access_latency, memory_latency};
use super::{Dependence, DependenceGraph, DependenceKind, TaskId};
use crate::MachineModel;
use crate::machine::Hardware;
use crate::registers::effects::variables;
use index_vec::{IndexSlice, IndexVec};
use mdl_core::plan::Catalog;
use mdl_core::plan::{OperandRef, Shortcut};
use mdl_core::{FormId, Register};
use mdl_ir::Kind;
use mdl_ir::schedule::Operation;
use mdl_ir::{Access, Inst, TagTree, Value};
use smallvec::SmallVec;

mdl_core::index!(
    /// Something that holds a result: a value, a register, or whatever else the caller has numbered.
    pub Holder: u32
);

impl From<Value> for Holder {
    fn from(value: Value) -> Holder {
        Holder::from_raw(value.raw())
    }
}

impl From<Register> for Holder {
    fn from(register: Register) -> Holder {
        Holder::new(register.index())
    }
}

/// An operand of a task, and what it names.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub holder: Holder,
    pub operand: u8,
    /// In a loop, a read may be of what the holder was given so many iterations ago.
    pub distance: u16,
}

impl Touch {
    /// The register that it names, in a task on registers.
    #[inline]
    pub fn register(self) -> Register {
        Register::new(self.holder.index())
    }

    #[inline]
    pub fn new(operand: u8, holder: impl Into<Holder>) -> Touch {
        Touch { holder: holder.into(), operand, distance: 0 }
    }
}

/// An operation, as far as scheduling needs to know it.
pub struct Task<'a> {
    pub form: FormId,
    pub reads: SmallVec<[Touch; 3]>,
    pub writes: SmallVec<[Touch; 1]>,
    pub memory: Memory<&'a Access>,
}

impl<'a> Task<'a> {
    /// An instruction of a selected function, or `None` for one that nothing may pass, such as a call.
    pub fn of(inst: &'a Inst, model: MachineModel) -> Option<Task<'a>> {
        // What is written out later as a copy or an addition is timed as a copy.
        let copy = || Some(model.catalog.patterns[model.catalog.banks[Catalog::INTEGERS].copy?].form);
        let (form, memory) = match inst.kind {
            Kind::Form(form) => (form, inst.access.as_deref().map_or(Memory::None, Memory::Access)),
            Kind::EntryAddress(_) => (copy()?, Memory::None),
            Kind::StackSave | Kind::StackRestore | Kind::ReturnAddress => (copy()?, Memory::Barrier),
            _ => return None,
        };
        Some(Task::on_values(form, inst, memory, model))
    }

    /// An instruction on SSA values, which is timed as `form`.
    #[inline]
    pub fn on_values(form: FormId, inst: &Inst, memory: Memory<&'a Access>, model: MachineModel) -> Task<'a> {
        let described = model.form(form);
        let mut task = Task { form, reads: SmallVec::new(), writes: SmallVec::new(), memory };
        for (arg, &operand) in inst.args.iter().zip(&described.inputs) {
            if let Some(value) = arg.value() {
                task.reads.push(Touch::new(operand, value));
            }
        }
        for (&result, &operand) in inst.results.iter().zip(&described.outputs) {
            task.writes.push(Touch::new(operand, result));
        }
        task
    }

    /// An operation on real registers.
    #[inline]
    pub fn on_registers(operation: &Operation, memory: Memory<&'a Access>, model: MachineModel) -> Task<'a> {
        let described = model.form(operation.form);
        let mut task = Task { form: operation.form, reads: SmallVec::new(), writes: SmallVec::new(), memory };
        for (operand, register) in variables(operation, &described.inputs, model.description) {
            task.reads.push(Touch::new(operand, register));
        }
        for (operand, register) in variables(operation, &described.outputs, model.description) {
            task.writes.push(Touch::new(operand, register));
        }
        task
    }
}

/// How a sequence of tasks is meant.
#[derive(Clone, Copy)]
pub enum Reading<'a> {
    /// One after another, on SSA values. Each holder is written once, so only flow and memory order the tasks.
    Values,
    /// One after another, on registers.
    Registers,
    /// On registers, and already in bundles: each task has this cycle. A bundle reads before it writes, apart from its
    /// forwarded operands. So a reader may be after the writer that must follow it, and an edge may lead backwards.
    Bundles(&'a IndexSlice<TaskId, [u32]>),
    /// One iteration of a loop on SSA values. Accesses are compared over fewer than this many iterations.
    Loop { max_overlap: i32 },
}

pub struct Sequence<'a> {
    pub tasks: &'a IndexSlice<TaskId, [Task<'a>]>,
    pub reading: Reading<'a>,
    /// One more than the highest holder.
    pub holders: usize,
    /// Flow dependences get the shortcuts that hot-spots offer.
    pub uses_hot_spots: bool,
    pub tags: &'a TagTree,
    pub model: MachineModel<'a>,
}

/// An operand of a task.
#[derive(Clone, Copy)]
struct Toucher {
    task: TaskId,
    operand: OperandRef,
}

/// What has happened to a holder so far.
#[derive(Clone, Default)]
struct History {
    writer: Option<Toucher>,
    /// Since that write.
    readers: SmallVec<[Toucher; 2]>,
    /// The writer may share a bundle with the one before it, so a third cannot join them.
    is_paired: bool,
}

/// What decides whether a task acts. Two tasks with the same holder and writer test the same value.
#[derive(Clone, Copy, PartialEq)]
struct Predicate {
    holder: Holder,
    writer: Option<TaskId>,
    sense: bool,
}

/// Holds the last graph, and buffers to use again for the next.
#[derive(Default)]
pub struct DependenceBuilder {
    pub graph: DependenceGraph,
    /// Each is empty between builds.
    histories: IndexVec<Holder, History>,
    /// The tasks so far that have to do with memory.
    accesses: Vec<TaskId>,
    predicates: IndexVec<TaskId, Option<Predicate>>,
}

impl DependenceBuilder {
    /// Replaces [`DependenceBuilder::graph`] by that of the sequence.
    pub fn build(&mut self, sequence: &Sequence) {
        sequence.model.hardware.build_dependences(self, sequence);
    }

    /// [`DependenceBuilder::build`], for a loop that is itself compiled for each machine.
    pub fn build_on(&mut self, sequence: &Sequence, hardware: &impl Hardware) {
        self.start(sequence);
        match sequence.reading {
            Reading::Values | Reading::Registers => self.add_straight(sequence, hardware),
            // Few machines need this, so all share one copy of it.
            Reading::Bundles(cycles) => self.add_bundles(sequence, cycles),
            Reading::Loop { max_overlap } => self.add_loop(sequence, max_overlap, hardware),
        }
        self.forget_histories(sequence);
    }

    fn start(&mut self, sequence: &Sequence) {
        self.graph.reset(sequence.tasks.len());
        self.accesses.clear();
        self.predicates.clear();
        self.predicates.resize(sequence.tasks.len(), None);
        if self.histories.len() < sequence.holders {
            self.histories.resize(sequence.holders, History::default());
        }
    }

    fn forget_histories(&mut self, sequence: &Sequence) {
        for touch in sequence.tasks.iter().flat_map(|task| task.reads.iter().chain(&task.writes)) {
            let history = &mut self.histories[touch.holder];
            history.writer = None;
            history.readers.clear();
            history.is_paired = false;
        }
    }

    fn add_straight(&mut self, sequence: &Sequence, hardware: &impl Hardware) {
        for (id, task) in sequence.tasks.iter_enumerated() {
            self.predicates[id] = self.predicate(task, hardware);
            let mut is_paired = false;
            for &read in &task.reads {
                is_paired |= self.add_read(sequence, id, read, hardware);
            }
            for &write in &task.writes {
                self.add_write(sequence, id, write, is_paired, hardware);
            }
            if task.memory != Memory::None {
                self.add_memory(sequence, id, hardware);
            }
        }
    }

    /// Memory is left to the caller, since which accesses may pass each other was settled when the bundles were made.
    fn add_bundles(&mut self, sequence: &Sequence, cycles: &IndexSlice<TaskId, [u32]>) {
        let hardware = sequence.model.hardware;
        let ids: Vec<TaskId> = sequence.tasks.indices().collect();
        let is_forwarded = |id: TaskId, read: Touch| {
            sequence.model.form(sequence.tasks[id].form).operands[usize::from(read.operand)].forwarded.is_some()
        };
        for bundle in ids.chunk_by(|&first, &second| cycles[first] == cycles[second]) {
            for &id in bundle {
                for &read in sequence.tasks[id].reads.iter().filter(|&&read| !is_forwarded(id, read)) {
                    self.add_read(sequence, id, read, hardware);
                }
            }
            for &id in bundle {
                for &read in sequence.tasks[id].reads.iter().filter(|&&read| is_forwarded(id, read)) {
                    self.add_read(sequence, id, read, hardware);
                }
                for &write in &sequence.tasks[id].writes {
                    self.add_write(sequence, id, write, false, hardware);
                }
            }
        }
    }

    fn predicate(&self, task: &Task, hardware: &impl Hardware) -> Option<Predicate> {
        let (operand, sense) = hardware.guard(task.form)?;
        let holder = task.reads.iter().find(|read| read.operand == operand)?.holder;
        Some(Predicate { holder, writer: self.histories[holder].writer.map(|writer| writer.task), sense })
    }

    fn have_opposite_guards(&self, first: TaskId, second: TaskId) -> bool {
        let opposite = self.predicates[first].map(|predicate| Predicate { sense: !predicate.sense, ..predicate });
        opposite.is_some() && opposite == self.predicates[second]
    }

    /// Whether the operand is the second of two writes under opposite guards, which may share a bundle. It then need not
    /// wait for the first, though it keeps that one's result.
    fn completes_pair(&self, task: &Task, id: TaskId, touch: Touch, hardware: &(impl Hardware + ?Sized)) -> bool {
        let history = &self.histories[touch.holder];
        let (Some(first), [only]) = (history.writer, &task.writes[..]) else { return false };
        let landing = |write: OperandRef| (hardware.write(write), hardware.soonest_bypass(write.form));
        self.have_opposite_guards(first.task, id)
            && !history.is_paired
            && only.operand == touch.operand
            && landing(first.operand) == landing(OperandRef::new(task.form, touch.operand))
    }

    /// Returns whether the read [completes a pair](Self::completes_pair).
    fn add_read(&mut self, sequence: &Sequence, id: TaskId, read: Touch, hardware: &(impl Hardware + ?Sized)) -> bool {
        let task = &sequence.tasks[id];
        let reader = Toucher { task: id, operand: OperandRef::new(task.form, read.operand) };
        let is_paired = self.completes_pair(task, id, read, hardware);
        if let Some(writer) = self.histories[read.holder].writer {
            let mut flow = flow(writer, reader, sequence.uses_hot_spots, hardware);
            if is_paired {
                flow.shortcut = Some(Shortcut::Exclusive);
            }
            self.graph.add(flow);
        }
        if !matches!(sequence.reading, Reading::Values) {
            self.histories[read.holder].readers.push(reader);
        }
        is_paired
    }

    fn add_write(
        &mut self,
        sequence: &Sequence,
        id: TaskId,
        write: Touch,
        is_paired: bool,
        hardware: &(impl Hardware + ?Sized),
    ) {
        let task = &sequence.tasks[id];
        let writer = Toucher { task: id, operand: OperandRef::new(task.form, write.operand) };
        let completes_pair = self.completes_pair(task, id, write, hardware);
        let new = History { writer: Some(writer), readers: SmallVec::new(), is_paired };
        let old = std::mem::replace(&mut self.histories[write.holder], new);
        for reader in old.readers.iter().filter(|reader| reader.task != id) {
            // Of two writes in one bundle under opposite guards, neither really reads the register.
            let is_twin = share_bundle(sequence, reader.task, id) && only_keeps(reader.operand, sequence.model);
            if !is_twin {
                let latency = (1 - hardware.gap(writer.operand, reader.operand)).max(0);
                self.graph.add(Dependence::new(reader.task, id, DependenceKind::Anti, latency));
            }
        }
        if let Some(earlier) = old.writer.filter(|earlier| earlier.task != id) {
            // The later write must land last, even for a reader that has a bypass from it.
            let lands = hardware.write(writer.operand).min(hardware.soonest_bypass(task.form));
            let latency = i32::from(hardware.write(earlier.operand).saturating_sub(lands)) + 1;
            let may_share = completes_pair || share_bundle(sequence, earlier.task, id);
            let shortcut = may_share.then_some(Shortcut::Exclusive);
            self.graph
                .add(Dependence { shortcut, ..Dependence::new(earlier.task, id, DependenceKind::Output, latency) });
        }
    }

    fn add_memory(&mut self, sequence: &Sequence, id: TaskId, hardware: &impl Hardware) {
        let later = &sequence.tasks[id];
        for position in (0..self.accesses.len()).rev() {
            let from = self.accesses[position];
            let earlier = &sequence.tasks[from];
            let latency =
                memory_latency((earlier.form, earlier.memory), (later.form, later.memory), sequence.tags, hardware);
            if let Some(latency) = latency {
                let shortcut = self.have_opposite_guards(from, id).then_some(Shortcut::Exclusive);
                self.graph
                    .add(Dependence { shortcut, ..Dependence::new(from, id, DependenceKind::Memory, latency.into()) });
            }
        }
        self.accesses.push(id);
    }

    /// A read may be of a later task's result from an earlier iteration, so all writers are noted first.
    fn add_loop(&mut self, sequence: &Sequence, max_overlap: i32, hardware: &impl Hardware) {
        self.note_writers_and_accesses(sequence);
        for (id, task) in sequence.tasks.iter_enumerated() {
            for read in &task.reads {
                let Some(writer) = self.histories[read.holder].writer else { continue };
                let reader = Toucher { task: id, operand: OperandRef::new(task.form, read.operand) };
                let mut flow = flow(writer, reader, sequence.uses_hot_spots, hardware);
                flow.distance = read.distance.into();
                // Forwarding changes the reader's form, which a modulo scheduler does not do.
                if flow.shortcut == Some(Shortcut::Forward) || flow.soonest() == flow.latency {
                    flow.shortcut = None;
                }
                self.graph.add(flow);
            }
            if task.memory != Memory::None {
                for &from in &self.accesses {
                    if let Some(dependence) = nearest_conflict(sequence, from, id, max_overlap, hardware) {
                        self.graph.add(dependence);
                    }
                }
            }
        }
    }

    fn note_writers_and_accesses(&mut self, sequence: &Sequence) {
        for (id, task) in sequence.tasks.iter_enumerated() {
            for write in &task.writes {
                let writer = Toucher { task: id, operand: OperandRef::new(task.form, write.operand) };
                self.histories[write.holder].writer = Some(writer);
            }
            if task.memory != Memory::None {
                self.accesses.push(id);
            }
        }
    }
}

#[inline]
fn flow(writer: Toucher, reader: Toucher, uses_hot_spots: bool, hardware: &(impl Hardware + ?Sized)) -> Dependence {
    let kind = DependenceKind::Flow { operand: reader.operand.operand };
    let latency = hardware.latency(writer.operand, reader.operand) as i32;
    let shortcut = if uses_hot_spots { hardware.shortcut(writer.operand, reader.operand) } else { None };
    Dependence { shortcut, ..Dependence::new(writer.task, reader.task, kind, latency) }
}

#[inline]
fn share_bundle(sequence: &Sequence, first: TaskId, second: TaskId) -> bool {
    matches!(sequence.reading, Reading::Bundles(cycles) if cycles[first] == cycles[second])
}

fn only_keeps(read: OperandRef, model: MachineModel) -> bool {
    model.timing_of(read.form).only_kept >> read.operand & 1 != 0
}

/// The dependence of one access of a loop on another over the fewest iterations. It implies those over more.
fn nearest_conflict(
    sequence: &Sequence,
    from: TaskId,
    to: TaskId,
    max_overlap: i32,
    hardware: &impl Hardware,
) -> Option<Dependence> {
    let [first, second] = [from, to].map(|id| &sequence.tasks[id]);
    let (Memory::Access(earlier), Memory::Access(later)) = (first.memory, second.memory) else {
        unreachable!("a loop that is pipelined does not move the stack");
    };
    let are_loads = hardware.store(first.form).is_none() && hardware.store(second.form).is_none();
    if are_loads && !(earlier.volatile && later.volatile) {
        return None;
    }
    let least_distance = if from < to { 0 } else { 1 };
    (least_distance..max_overlap).find_map(|distance| {
        let shifted = if distance == 0 { *later } else { later.in_iteration(0, distance) };
        let latency = access_latency((first.form, earlier), (second.form, &shifted), sequence.tags, hardware)?;
        Some(Dependence { distance, ..Dependence::new(from, to, DependenceKind::Memory, latency.into()) })
    })
}
