//! The list scheduler's loop. The methods that take a [`Hardware`] are compiled for each machine.
//!
//! It fills one cycle after another with ready tasks, the highest first, and places the jump last. If that wastes delay
//! slots, it tries shorter lengths with the jump placed first. The parent module has an example, and what must hold.

use super::Region;
use crate::tuning::MAX_JUMP_RETRIES;
use index_vec::IndexVec;
use mdl_code::dependences::{Dependence, DependenceBuilder, DependenceKind, Reading, Shortcut, TaskId};
use mdl_code::machine::Hardware;
use mdl_code::pressure::PressureCounter;
use mdl_code::table::ReservationTable;
use mdl_core::{FormId, HotSpotId};
use std::cmp::Reverse;

const UNPLACED: u32 = u32::MAX;

/// An operand that issues too soon for its register, and must name a hot-spot instead.
#[derive(Clone, Copy)]
pub(crate) struct HotRead {
    pub producer: TaskId,
    pub consumer: TaskId,
    pub operand: u8,
    pub hot_spot: HotSpotId,
}

/// What the tasks placed so far mean for one that is not.
#[derive(Clone, Copy)]
struct Waiting {
    /// Its incoming edges whose sources are not placed.
    edges_left: u32,
    /// It can issue no sooner than this, and then only through shortcuts.
    soonest: u32,
    /// It can issue in any cycle from this one on.
    safe: u32,
}

/// The result for the last region, and buffers to use again for the next.
#[derive(Default)]
pub struct Workspace {
    pub(crate) cycles: IndexVec<TaskId, u32>,
    /// Each task's form, or the variant that forwards its operands.
    pub(crate) forms: IndexVec<TaskId, FormId>,
    pub(crate) hot_reads: Vec<HotRead>,
    /// In bundles.
    pub(crate) length: u32,
    /// If it is set, a task waits while its result would overfill a pool, unless it is the oldest.
    pub(crate) pressure: Option<PressureCounter>,
    dependences: DependenceBuilder,
    table: ReservationTable,
    heights: IndexVec<TaskId, u32>,
    waiting: IndexVec<TaskId, Waiting>,
    /// The tasks whose predecessors are all placed, the most urgent first. The jump is never among them.
    ready: Vec<TaskId>,
}

/// The last task of a region, if it jumps.
#[derive(Clone, Copy)]
struct Jump {
    task: TaskId,
    latency: u32,
}

impl Jump {
    fn of(region: &Region) -> Option<Jump> {
        let (task, last) = region.sequence.tasks.iter_enumerated().next_back()?;
        let latency = region.sequence.model.timing_of(last.form).jump.into();
        (latency > 0).then_some(Jump { task, latency })
    }
}

impl Workspace {
    pub(super) fn place(&mut self, region: &Region, hardware: &impl Hardware) {
        self.dependences.build_on(&region.sequence, hardware);
        for &preference in region.preferences {
            self.dependences.graph.add(preference);
        }
        let jump = Jump::of(region);
        let needed = self.place_jump_last(region, jump, hardware);

        // On a narrow machine the other operations may have left no room for the jump ahead of its delay slots. Then
        // it gets its place first. Before allocation only the order matters, so this is not worth the time.
        let is_allocated = matches!(region.sequence.reading, Reading::Registers);
        let Some(jump) = jump.filter(|jump| jump.latency > 1 && is_allocated) else { return };
        let shorter = needed.max(jump.latency)..self.length;
        if shorter.is_empty() {
            return;
        }
        for length in shorter.take(MAX_JUMP_RETRIES) {
            if self.place_jump_first(region, jump, length, hardware) {
                return;
            }
        }
        self.place_jump_last(region, Some(jump), hardware);
    }

    /// One task after another, each when the one before it is done.
    pub(crate) fn place_in_turn(&mut self, region: &Region) {
        self.clear_result(region);
        self.length = 0;
        for (id, task) in region.sequence.tasks.iter_enumerated() {
            self.cycles[id] = self.length;
            self.length += u32::from(region.sequence.model.timing_of(task.form).done);
        }
    }

    /// Returns the length that the region would need without its jump.
    fn place_jump_last(&mut self, region: &Region, jump: Option<Jump>, hardware: &impl Hardware) -> u32 {
        self.start(region, jump, 0);
        self.place_ready(region, jump, hardware);
        let needed = self.length_without(jump, region);
        self.length = needed;
        if let Some(jump) = jump {
            let mut cycle = needed.saturating_sub(jump.latency).max(self.waiting[jump.task].soonest);
            let form = loop {
                match self.issuable(region, jump.task, cycle, hardware) {
                    Some(form) => break form,
                    None => cycle += 1,
                }
            };
            self.record(jump.task, cycle, form);
            self.length = cycle + jump.latency;
        }
        needed
    }

    /// Returns whether all fits in `length` bundles.
    fn place_jump_first(&mut self, region: &Region, jump: Jump, length: u32, hardware: &impl Hardware) -> bool {
        let cycle = length - jump.latency;
        self.start(region, Some(jump), length);
        self.table.reserve_on(region.sequence.tasks[jump.task].form, cycle.into(), hardware);
        self.place_ready(region, Some(jump), hardware);
        self.cycles[jump.task] = cycle;
        self.length = length;
        self.waiting[jump.task].safe <= cycle && self.length_without(Some(jump), region) <= length
    }

    fn length_without(&self, jump: Option<Jump>, region: &Region) -> u32 {
        let end = jump.map_or(self.cycles.next_idx(), |jump| jump.task);
        (region.least_length)(&self.cycles[..end])
    }

    fn clear_result(&mut self, region: &Region) {
        self.hot_reads.clear();
        self.forms.clear();
        self.forms.extend(region.sequence.tasks.iter().map(|task| task.form));
        self.cycles.clear();
        self.cycles.resize(self.forms.len(), UNPLACED);
    }

    /// `jump_urgency` adds to the height of the jump, and so of all that it waits for.
    fn start(&mut self, region: &Region, jump: Option<Jump>, jump_urgency: u32) {
        self.clear_result(region);
        self.table.clear();
        let graph = &self.dependences.graph;

        self.heights.clear();
        self.heights.extend(self.forms.iter().map(|&form| u32::from(region.sequence.model.timing_of(form).done)));
        if let Some(jump) = jump {
            self.heights[jump.task] += jump_urgency;
        }
        graph.raise_heights(&mut self.heights, |edge| edge.soonest() as u32);

        self.waiting.clear();
        self.waiting.resize(self.forms.len(), Waiting { edges_left: 0, soonest: 0, safe: 0 });
        for (waiting, &release) in self.waiting.iter_mut().zip(region.releases) {
            waiting.soonest = release;
            waiting.safe = release;
        }
        for edge in graph.edges() {
            self.waiting[edge.to].edges_left += 1;
        }

        self.ready.clear();
        self.ready.extend(graph.tasks().filter(|&task| self.waiting[task].edges_left == 0 && !is_jump(task, jump)));
        self.ready.sort_unstable_by_key(|&task| urgency(&self.heights, task));
    }

    /// Places every task but the jump.
    fn place_ready(&mut self, region: &Region, jump: Option<Jump>, hardware: &impl Hardware) {
        let mut cycle = 0;
        // The first task that is not placed. It may always issue, so pressure can hold the schedule back but not stop it.
        let mut oldest = TaskId::new(0);
        while !self.ready.is_empty() {
            let mut position = 0;
            while let Some(&task) = self.ready.get(position) {
                match self.issuable(region, task, cycle, hardware) {
                    Some(form) if task == oldest || self.has_registers(region, task) => {
                        self.table.reserve_on(form, cycle.into(), hardware);
                        position = self.issue(region, jump, position, cycle, form);
                        while self.cycles.get(oldest).is_some_and(|&cycle| cycle != UNPLACED) {
                            oldest += 1;
                        }
                    }
                    _ => position += 1,
                }
            }
            cycle += 1;
        }
    }

    fn has_registers(&self, region: &Region, task: TaskId) -> bool {
        self.pressure.as_ref().is_none_or(|pressure| pressure.allows(&region.sequence.tasks[task]))
    }

    /// The form in which the task can issue in this cycle.
    #[inline]
    fn issuable(&self, region: &Region, task: TaskId, cycle: u32, hardware: &impl Hardware) -> Option<FormId> {
        let waiting = self.waiting[task];
        let form = region.sequence.tasks[task].form;
        if cycle >= waiting.safe {
            return self.table.fits_on(form, cycle.into(), hardware).then_some(form);
        }
        if cycle < waiting.soonest {
            return None;
        }
        let forwarded = self.shortcuts_at(region, task, cycle)?;
        self.table.fitting_variant(form, forwarded, region.sequence.model.catalog.forwarding(form), cycle, hardware)
    }

    /// If each dependence is met or has a shortcut to this cycle, a bit for each operand to forward.
    fn shortcuts_at(&self, region: &Region, task: TaskId, cycle: u32) -> Option<u8> {
        let mut forwarded = 0;
        for edge in self.unmet(task, cycle) {
            if (cycle - self.cycles[edge.from]) as i32 != edge.soonest() {
                return None;
            }
            match (edge.shortcut, edge.kind) {
                (Some(Shortcut::Exclusive), _) => {}
                _ if !self.still_feeds(region, edge.from) => return None,
                (Some(Shortcut::Forward), DependenceKind::Flow { operand }) => forwarded |= 1 << operand,
                _ => {}
            }
        }
        Some(forwarded)
    }

    /// The edges into a task whose latencies are not over in this cycle.
    fn unmet(&self, task: TaskId, cycle: u32) -> impl Iterator<Item = &Dependence> {
        self.dependences.graph.entering(task).filter(move |edge| cycle < self.cycles[edge.from] + edge.latency as u32)
    }

    /// A form that forwards may feed fewer hot-spots than the plain one that it replaced.
    fn still_feeds(&self, region: &Region, producer: TaskId) -> bool {
        let model = region.sequence.model;
        model.timing_of(self.forms[producer]).feeds == model.timing_of(region.sequence.tasks[producer].form).feeds
    }

    /// Takes the task at `position` out of the ready list. Returns the first position that is worth a new look.
    fn issue(&mut self, region: &Region, jump: Option<Jump>, position: usize, cycle: u32, form: FormId) -> usize {
        let task = self.ready.remove(position);
        self.record(task, cycle, form);
        let mut resume_at = position.min(self.release_successors(task, cycle, jump));
        if let Some(pressure) = &mut self.pressure {
            // The task may free a register for one that was passed over.
            if pressure.is_any_full() {
                resume_at = 0;
            }
            pressure.issue(&region.sequence.tasks[task]);
        }
        resume_at
    }

    fn record(&mut self, task: TaskId, cycle: u32, form: FormId) {
        self.cycles[task] = cycle;
        self.forms[task] = form;
        if cycle >= self.waiting[task].safe {
            return;
        }
        let mut hot_reads = std::mem::take(&mut self.hot_reads);
        for edge in self.unmet(task, cycle) {
            if let (Some(Shortcut::HotSpot { spot, .. }), DependenceKind::Flow { operand }) = (edge.shortcut, edge.kind)
            {
                hot_reads.push(HotRead { producer: edge.from, consumer: task, operand, hot_spot: spot });
            }
        }
        self.hot_reads = hot_reads;
    }

    /// Returns the first position in the ready list that changed.
    fn release_successors(&mut self, task: TaskId, cycle: u32, jump: Option<Jump>) -> usize {
        let mut first_change = usize::MAX;
        for edge in self.dependences.graph.leaving(task) {
            let later = &mut self.waiting[edge.to];
            later.soonest = later.soonest.max(cycle + edge.soonest() as u32);
            later.safe = later.safe.max(cycle + edge.latency as u32);
            later.edges_left -= 1;
            if later.edges_left == 0 && !is_jump(edge.to, jump) {
                let rank = urgency(&self.heights, edge.to);
                let position = self.ready.partition_point(|&other| urgency(&self.heights, other) < rank);
                self.ready.insert(position, edge.to);
                first_change = first_change.min(position);
            }
        }
        first_change
    }
}

fn is_jump(task: TaskId, jump: Option<Jump>) -> bool {
    jump.is_some_and(|jump| jump.task == task)
}

/// Lower is more urgent. Of equally high tasks, the earlier goes first.
fn urgency(heights: &IndexVec<TaskId, u32>, task: TaskId) -> (Reverse<u32>, TaskId) {
    (Reverse(heights[task]), task)
}
