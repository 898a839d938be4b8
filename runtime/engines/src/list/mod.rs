//! List scheduling of straight code. This is the one part of the engines that is compiled for each machine.

pub(crate) mod dependences;
pub(crate) mod pipeline;
pub(crate) mod pressure;

use crate::Context;
use dependences::{Dependences, Shortcut};
use mdl_core::plan::Row;
use mdl_core::{FormId, HotSpotId};
use mdl_ir::Access;
use petgraph::Direction;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use pipeline::Pipeline;
use pressure::Pressure;
use smallvec::SmallVec;

/// The most operations that are scheduled together, which bounds the work on a long block.
pub(crate) const MAX_REGION: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Sequential,
    Parallel { hot_spots: bool },
}

pub(crate) enum Memory<'a> {
    None,
    Access(&'a Access),
    /// The prologue's or the epilogue's move of the stack pointer.
    MovesFrame,
    /// Keeps its order with every access.
    Barrier,
}

pub(crate) struct Task<'a> {
    pub form: FormId,
    /// Locations, each with the operand that names it.
    pub reads: SmallVec<[(u32, u8); 3]>,
    pub writes: SmallVec<[(u32, u8); 1]>,
    pub memory: Memory<'a>,
    /// The first cycle that results in flight from before the region allow.
    pub release: u32,
}

/// Tasks in an order that is correct. Only the last may jump.
pub struct Region<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) style: Style,
    pub(crate) tasks: &'a [Task<'a>],
    /// One more than the highest location.
    pub(crate) locations: usize,
    pub(crate) reuses_locations: bool,
    /// Pairs of tasks to keep in order, though nothing forces it.
    pub(crate) preferences: &'a [(u32, u32)],
    /// How many bundles the region needs, given the cycles of the tasks before its jump.
    pub(crate) least_length: &'a dyn Fn(&[u32]) -> u32,
}

#[derive(Clone, Copy)]
pub(crate) struct HotRead {
    pub consumer: u32,
    pub operand: u8,
    pub producer: u32,
    pub hot_spot: HotSpotId,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The longest path from here to the end.
    height: u32,
    waiting_for: u32,
    /// It can issue no sooner than `soonest`, and at any cycle from `safe` on.
    soonest: u32,
    safe: u32,
}

/// The result of the last region, and buffers to reuse for the next.
#[derive(Default)]
pub struct Workspace {
    pub(crate) cycles: Vec<u32>,
    /// Each task's form, or the variant that forwards its operands.
    pub(crate) forms: Vec<FormId>,
    pub(crate) hot_reads: Vec<HotRead>,
    pub(crate) length: u32,
    pub(crate) pressure: Option<Pressure>,
    dependences: Dependences,
    progress: Vec<Progress>,
    /// Tasks whose predecessors are all placed, the most urgent first.
    ready: Vec<u32>,
    rows: Vec<Row>,
}

pub trait ListScheduler: Pipeline {
    fn place(&self, region: &Region, workspace: &mut Workspace);
}

impl<P: Pipeline> ListScheduler for P {
    fn place(&self, region: &Region, workspace: &mut Workspace) {
        if region.style == Style::Sequential {
            return workspace.place_in_turn(region);
        }
        let jump = region.tasks.last().map_or(0, |last| u32::from(region.context.timing.forms[last.form].jump));
        let plain = region.tasks.len() - usize::from(jump > 0);
        workspace.dependences.build(region, self);
        let needed = workspace.place_jump_last(region, plain, jump, self);
        // On a narrow machine the other operations leave no room for the jump ahead of its delay slots.
        if jump > 1 && workspace.length > needed.max(jump) && region.reuses_locations {
            let lengths = needed.max(jump)..workspace.length;
            if !lengths.take(MAX_RETRIES).any(|length| workspace.place_jump_at(region, length - jump, length, self)) {
                workspace.place_jump_last(region, plain, jump, self);
            }
        }
    }
}

const UNPLACED: u32 = u32::MAX;
/// How many lengths of a region are tried with its jump in place from the start.
const MAX_RETRIES: usize = 3;

impl Workspace {
    /// Returns the length that the region would need without its jump.
    fn place_jump_last(&mut self, region: &Region, plain: usize, jump: u32, pipeline: &impl Pipeline) -> u32 {
        self.start(region, plain, 0);
        self.place_plain(region, plain, pipeline);
        let needed = (region.least_length)(&self.cycles[..plain]);
        self.length = needed;
        if jump > 0 {
            let earliest = needed.saturating_sub(jump).max(self.progress[plain].soonest);
            for cycle in earliest.. {
                self.rows_from(cycle, region);
                if let Some(form) = self.issuable(region, plain as u32, cycle, pipeline) {
                    self.record(plain as u32, cycle, form);
                    self.length = cycle + jump;
                    break;
                }
            }
        }
        needed
    }

    /// Whether all fits in `length` with the jump at `cycle`.
    fn place_jump_at(&mut self, region: &Region, cycle: u32, length: u32, pipeline: &impl Pipeline) -> bool {
        let plain = region.tasks.len() - 1;
        let form = region.tasks[plain].form;
        self.start(region, plain, length);
        pipeline.reserve(form, self.rows_from(cycle, region));
        self.place_plain(region, plain, pipeline);
        (self.cycles[plain], self.length) = (cycle, length);
        self.progress[plain].safe <= cycle && (region.least_length)(&self.cycles[..plain]) <= length
    }

    fn place_in_turn(&mut self, region: &Region) {
        self.cycles.clear();
        self.reset_forms(region);
        self.length = 0;
        for task in region.tasks {
            self.cycles.push(self.length);
            self.length += u32::from(region.context.timing.forms[task.form].done);
        }
    }

    fn reset_forms(&mut self, region: &Region) {
        self.hot_reads.clear();
        self.forms.clear();
        self.forms.extend(region.tasks.iter().map(|task| task.form));
    }

    /// `boost` adds to the urgency of all that the jump waits for.
    fn start(&mut self, region: &Region, plain: usize, boost: u32) {
        self.reset_forms(region);
        let count = region.tasks.len();
        self.cycles.clear();
        self.cycles.resize(count, UNPLACED);
        self.rows.clear();
        self.progress.clear();
        self.progress.extend(region.tasks.iter().map(|task| Progress {
            height: region.context.timing.forms[task.form].done.into(),
            waiting_for: 0,
            soonest: task.release,
            safe: task.release,
        }));
        self.progress[plain..].iter_mut().for_each(|jump| jump.height += boost);
        for index in (0..count).rev() {
            for edge in self.dependences.graph.edges(NodeIndex::new(index)) {
                let later = &mut self.progress[edge.target().index()];
                later.waiting_for += 1;
                let height = later.height + edge.weight().soonest();
                self.progress[index].height = self.progress[index].height.max(height);
            }
        }
        self.ready.clear();
        self.ready.extend((0..plain as u32).filter(|&task| self.progress[task as usize].waiting_for == 0));
        self.ready.sort_unstable_by_key(|&task| urgency(&self.progress, task));
    }

    fn rows_from(&mut self, cycle: u32, region: &Region) -> &mut [Row] {
        let needed = cycle as usize + region.context.timing.longest_busy;
        if self.rows.len() < needed {
            self.rows.resize(needed, Row::default());
        }
        &mut self.rows[cycle as usize..]
    }

    fn place_plain(&mut self, region: &Region, plain: usize, pipeline: &impl Pipeline) {
        let (mut cycle, mut oldest) = (0, 0);
        while !self.ready.is_empty() {
            self.rows_from(cycle, region);
            let mut position = 0;
            while let Some(&index) = self.ready.get(position) {
                let task = &region.tasks[index as usize];
                // The oldest task may always issue, so pressure can hold the schedule back but never stop it.
                let has_room =
                    || index == oldest || self.pressure.as_ref().is_none_or(|pressure| pressure.allows(task));
                let Some(form) = self.issuable(region, index, cycle, pipeline).filter(|_| has_room()) else {
                    position += 1;
                    continue;
                };
                pipeline.reserve(form, &mut self.rows[cycle as usize..]);
                self.ready.remove(position);
                self.record(index, cycle, form);
                position = position.min(self.release_successors(index, cycle, plain));
                while self.cycles.get(oldest as usize).is_some_and(|&cycle| cycle != UNPLACED) {
                    oldest += 1;
                }
                if let Some(pressure) = &mut self.pressure {
                    if pressure.live.iter().zip(&pressure.limit).any(|(live, limit)| live >= limit) {
                        position = 0;
                    }
                    pressure.issue(task);
                }
            }
            cycle += 1;
        }
    }

    /// The form in which the task can issue in this cycle.
    #[inline]
    fn issuable(&self, region: &Region, task: u32, cycle: u32, pipeline: &impl Pipeline) -> Option<FormId> {
        let (progress, rows) = (&self.progress[task as usize], &self.rows[cycle as usize..]);
        let form = region.tasks[task as usize].form;
        let forwarded = match cycle {
            _ if cycle >= progress.safe => 0,
            _ if cycle >= progress.soonest => self.shortcuts_at(region, task, cycle)?,
            _ => return None,
        };
        if forwarded == 0 {
            return pipeline.fits(form, rows).then_some(form);
        }
        let variants = region.context.selector.abilities.catalog.forwarding(form).iter();
        variants
            .copied()
            .find(|&(operands, variant)| operands == forwarded && pipeline.fits(variant, rows))
            .map(|(_, variant)| variant)
    }

    /// If each dependence is met or has a shortcut to this cycle, the operands to forward, as bits.
    fn shortcuts_at(&self, region: &Region, task: u32, cycle: u32) -> Option<u8> {
        self.dependences.graph.edges_directed(task.into(), Direction::Incoming).try_fold(0, |forwarded, edge| {
            let (producer, timing) = (edge.source().index(), &region.context.timing.forms);
            let distance = cycle - self.cycles[producer];
            // A form that forwards may feed fewer hot-spots than the plain one that it replaced.
            let still_feeds = || timing[self.forms[producer]].feeds == timing[region.tasks[producer].form].feeds;
            match edge.weight().shortcut {
                _ if distance >= edge.weight().latency.into() => Some(forwarded),
                _ if distance != edge.weight().soonest() => None,
                Some(Shortcut::Forward(_) | Shortcut::HotSpot { .. }) if !still_feeds() => None,
                Some(Shortcut::Forward(operand)) => Some(forwarded | 1 << operand),
                _ => Some(forwarded),
            }
        })
    }

    fn record(&mut self, task: u32, cycle: u32, form: FormId) {
        (self.cycles[task as usize], self.forms[task as usize]) = (cycle, form);
        if cycle >= self.progress[task as usize].safe {
            return;
        }
        for edge in self.dependences.graph.edges_directed(task.into(), Direction::Incoming) {
            let producer = edge.source().index();
            if let Some(Shortcut::HotSpot { spot, operand, .. }) = edge.weight().shortcut
                && cycle < self.cycles[producer] + u32::from(edge.weight().latency)
            {
                self.hot_reads.push(HotRead { consumer: task, operand, producer: producer as u32, hot_spot: spot });
            }
        }
    }

    /// Returns the first position in the ready list that changed.
    fn release_successors(&mut self, task: u32, cycle: u32, plain: usize) -> usize {
        let mut first_change = usize::MAX;
        for edge in self.dependences.graph.edges(task.into()) {
            let index = edge.target().index();
            let later = &mut self.progress[index];
            later.soonest = later.soonest.max(cycle + edge.weight().soonest());
            later.safe = later.safe.max(cycle + u32::from(edge.weight().latency));
            later.waiting_for -= 1;
            if later.waiting_for == 0 && index < plain {
                let own = urgency(&self.progress, index as u32);
                let position = self.ready.partition_point(|&other| urgency(&self.progress, other) < own);
                self.ready.insert(position, index as u32);
                first_change = first_change.min(position);
            }
        }
        first_change
    }
}

/// Lower is more urgent.
fn urgency(progress: &[Progress], task: u32) -> (std::cmp::Reverse<u32>, u32) {
    (std::cmp::Reverse(progress[task as usize].height), task)
}
