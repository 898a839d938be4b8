//! List scheduling of straight code. This is the one part of the engines that is compiled for each machine.

mod dependences;
pub(crate) mod pipeline;
pub(crate) mod pressure;

use crate::Context;
use dependences::Dependences;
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
    Load(&'a Access),
    Store(&'a Access),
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
    pub(crate) hot_reads: Vec<HotRead>,
    pub(crate) length: u32,
    pub(crate) pressure: Option<Pressure>,
    dependences: Dependences,
    progress: Vec<Progress>,
    /// Tasks whose predecessors are all placed, the most urgent first.
    ready: Vec<u32>,
    rows: Vec<Row>,
}

pub trait ListScheduler: Sync {
    fn place(&self, region: &Region, workspace: &mut Workspace);
}

impl<P: Pipeline> ListScheduler for P {
    fn place(&self, region: &Region, workspace: &mut Workspace) {
        let jump = region.tasks.last().map_or(0, |last| u32::from(region.context.timing.forms[last.form].jump));
        let plain = region.tasks.len() - usize::from(jump > 0);
        workspace.hot_reads.clear();
        if region.style == Style::Sequential {
            return workspace.place_in_turn(region);
        }
        workspace.dependences.build(region, self);
        workspace.start(region, plain);
        workspace.place_plain(region, plain, self);
        workspace.length = (region.least_length)(&workspace.cycles[..plain]);
        if jump > 0 {
            // The jump goes last, as early as lets its delay slots cover what remains.
            let mut cycle = workspace.length.saturating_sub(jump).max(workspace.progress[plain].soonest);
            while !(workspace.is_due(plain as u32, cycle)
                && self.fits(region.tasks[plain].form, workspace.rows_from(cycle, region)))
            {
                cycle += 1;
            }
            workspace.record(plain as u32, cycle);
            workspace.length = cycle + jump;
        }
    }
}

const UNPLACED: u32 = u32::MAX;

impl Workspace {
    fn place_in_turn(&mut self, region: &Region) {
        self.cycles.clear();
        self.length = 0;
        for task in region.tasks {
            self.cycles.push(self.length);
            self.length += u32::from(region.context.timing.forms[task.form].done);
        }
    }

    fn start(&mut self, region: &Region, plain: usize) {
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
                let can_issue = self.is_due(index, cycle)
                    && pipeline.fits(task.form, &self.rows[cycle as usize..])
                    && (index == oldest || self.pressure.as_ref().is_none_or(|pressure| pressure.allows(task)));
                if !can_issue {
                    position += 1;
                    continue;
                }
                pipeline.reserve(task.form, &mut self.rows[cycle as usize..]);
                self.ready.remove(position);
                self.record(index, cycle);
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

    #[inline]
    fn is_due(&self, task: u32, cycle: u32) -> bool {
        let progress = &self.progress[task as usize];
        cycle >= progress.safe || cycle >= progress.soonest && self.hot_spots_line_up(task, cycle)
    }

    fn hot_spots_line_up(&self, task: u32, cycle: u32) -> bool {
        self.dependences.graph.edges_directed(task.into(), Direction::Incoming).all(|edge| {
            let distance = cycle - self.cycles[edge.source().index()];
            distance >= edge.weight().latency.into() || distance == edge.weight().soonest()
        })
    }

    fn record(&mut self, task: u32, cycle: u32) {
        self.cycles[task as usize] = cycle;
        if cycle >= self.progress[task as usize].safe {
            return;
        }
        for edge in self.dependences.graph.edges_directed(task.into(), Direction::Incoming) {
            let producer = edge.source().index();
            if let Some((hot_spot, _, operand)) = edge.weight().hot_spot
                && cycle < self.cycles[producer] + u32::from(edge.weight().latency)
            {
                self.hot_reads.push(HotRead { consumer: task, operand, producer: producer as u32, hot_spot });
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
