//! Looks for a time for each instruction at one given interval, by placing each instruction once.
//!
//! An instruction whose time lies past the kernel's end is thereby shifted round the back edge, in one step and as often
//! as it takes. Each instruction has a *window*: the times that those placed so far leave for it. The one with the least
//! room goes next, as near as it can to a *wanted* time, which is chosen to keep live ranges short. Each placement
//! narrows the others' windows. If one finds no time, all start again, and that one goes early.
//!
//! The branch is fixed first, so that its delay slots end a pass.

use super::model::{Discipline, LoopModel, Times};
use crate::tuning::{MAX_FOLD_RESTARTS, MAX_STAGES, NEIGHBOUR_SLACK};
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::dependences::{Dependence, DependenceGraph, DependenceKind, TaskId};
use mdl_code::table::ReservationTable;
use std::collections::VecDeque;

/// A time for each instruction, and the kernel that they fill.
pub(super) struct KernelTimes {
    pub times: Times,
    pub table: ReservationTable,
}

/// A window is empty if its earliest time is after its latest.
#[derive(Clone)]
pub(super) struct Windows {
    pub earliest: Times,
    pub latest: Times,
}

pub(super) struct Folder<'m> {
    pub model: &'m LoopModel,
    pub machine: MachineModel<'m>,
    pub interval: i32,
    /// The edges of the discipline between different instructions.
    pub edges: DependenceGraph,
    /// Those that are left once the branch is fixed.
    pub windows: Windows,
    pub wanted: Times,
}

impl<'m> Folder<'m> {
    /// `earliest` are the model's earliest times at this interval and discipline.
    pub fn new(
        model: &'m LoopModel,
        earliest: Times,
        interval: i32,
        discipline: Discipline,
        machine: MachineModel<'m>,
    ) -> Self {
        let branch = model.body.branch;
        let branch_latency = model.body.branch_latency(machine);
        // The start of the pass that the branch ends. What the branch waits for has one more pass to spread into.
        let origin = (earliest[branch] + branch_latency + interval - 1) / interval * interval;
        let latest = index_vec![origin + MAX_STAGES * interval; earliest.len()];
        let edges = model.dependences.filtered(|edge| discipline.keeps(edge) && edge.from != edge.to);
        let mut windows = Windows { earliest, latest };
        windows.fix(branch, origin + interval - branch_latency, &edges, interval);
        let mut folder = Folder { model, machine, interval, edges, windows, wanted: Times::new() };
        folder.wanted = folder.wanted_times(origin, discipline);
        folder
    }

    pub fn empty_kernel(&self) -> ReservationTable {
        ReservationTable::modulo(self.interval as u32, self.machine)
    }

    /// Spreads the source's order evenly over one interval, and then has each value made just before it is needed. Both
    /// keep few values live.
    fn wanted_times(&self, origin: i32, discipline: Discipline) -> Times {
        let model = self.model;
        let count = model.body.insts.len() as i32;
        let spread = |task: TaskId| {
            let even = if model.feeds_branch[task] { 0 } else { origin + task.index() as i32 * self.interval / count };
            even.min(self.windows.latest[task]).max(self.windows.earliest[task])
        };
        let mut times: Times = self.edges.tasks().map(spread).collect();
        model.dependences.settle(&mut times, self.interval, |edge| discipline.keeps(edge));
        for task in self.edges.tasks().rev().filter(|&task| !model.body.insts[task].results.is_empty()) {
            let is_data =
                |edge: &&Dependence| matches!(edge.kind, DependenceKind::Flow { .. } | DependenceKind::Memory);
            let dependants = self.edges.leaving(task).filter(is_data);
            if dependants.clone().any(|edge| edge.distance == 0) {
                let needed_at = dependants.map(|edge| times[edge.to] - edge.delay(self.interval)).min();
                times[task] = times[task].max(needed_at.expect("it has a dependant"));
            }
        }
        times
    }

    /// Whether an edge holds between these two times. A hot-spot cannot be read across the kernel's end.
    pub fn holds(&self, edge: &Dependence, from: i32, to: i32) -> bool {
        let gap = to + edge.distance * self.interval - from;
        gap >= edge.latency || gap == edge.soonest() && from.rem_euclid(self.interval) + gap < self.interval
    }

    pub fn place_each_once(&self) -> Option<KernelTimes> {
        let mut urgent = vec![self.model.body.branch];
        for _ in 0..=MAX_FOLD_RESTARTS {
            match self.place_all(&urgent) {
                Ok(kernel) => return Some(kernel),
                Err(failed) if urgent.contains(&failed) => return None,
                Err(failed) => urgent.push(failed),
            }
        }
        None
    }

    /// The `urgent` instructions go first. Fails with the one that found no time.
    fn place_all(&self, urgent: &[TaskId]) -> Result<KernelTimes, TaskId> {
        let mut windows = self.windows.clone();
        let mut table = self.empty_kernel();
        let mut times: IndexVec<TaskId, i32> = index_vec![0; self.wanted.len()];
        let mut waiting: Vec<TaskId> = self.edges.tasks().filter(|task| !urgent.contains(task)).collect();
        let mut urgent = urgent.iter().copied();
        while let Some(task) = urgent.next().or_else(|| self.take_tightest(&mut waiting, &windows)) {
            let time = self.time_for(task, &windows, &table).ok_or(task)?;
            table.reserve(self.model.body.forms[task], time, self.machine);
            times[task] = time;
            windows.fix(task, time, &self.edges, self.interval);
        }
        Ok(KernelTimes { times, table })
    }

    /// Windows of half an interval or more all count as roomy, and those instructions go in the order of their times.
    fn take_tightest(&self, waiting: &mut Vec<TaskId>, windows: &Windows) -> Option<TaskId> {
        let rank = |task: TaskId| {
            let room = windows.latest[task] - windows.earliest[task];
            (room.min(self.interval / 2), self.wanted[task], task)
        };
        let position = (0..waiting.len()).min_by_key(|&position| rank(waiting[position]))?;
        Some(waiting.swap_remove(position))
    }

    /// Looks from the wanted time on, and then before it. One interval in each direction tries every row.
    fn time_for(&self, task: TaskId, windows: &Windows, table: &ReservationTable) -> Option<i32> {
        let first = windows.earliest[task];
        let last = windows.latest[task];
        let start = self.wanted[task].min(last).max(first);
        let later = start..=last.min(start + self.interval + 1);
        let sooner = first.max(start - self.interval - 1)..start.min(last + 1);
        let form = self.model.body.forms[task];
        later
            .chain(sooner.rev())
            .find(|&time| table.fits(form, time, self.machine) && self.suits_neighbours(task, time, windows))
    }

    /// A window does not show that a hot-spot works at one distance only. So each neighbour must have a time near the
    /// far end of its window at which the edge really holds.
    fn suits_neighbours(&self, task: TaskId, time: i32, windows: &Windows) -> bool {
        let suits_source = |edge: &Dependence| {
            let first = windows.earliest[edge.from];
            (first..=windows.latest[edge.from].min(first + NEIGHBOUR_SLACK)).any(|from| self.holds(edge, from, time))
        };
        let suits_target = |edge: &Dependence| {
            let last = windows.latest[edge.to];
            (windows.earliest[edge.to].max(last - NEIGHBOUR_SLACK)..=last).rev().any(|to| self.holds(edge, time, to))
        };
        self.edges.entering(task).all(suits_source) && self.edges.leaving(task).all(suits_target)
    }
}

impl Windows {
    /// Gives an instruction its time, and narrows the windows of all that come after it or before it. A window shrinks
    /// only until it is empty, so this ends even if the time is impossible.
    fn fix(&mut self, task: TaskId, time: i32, edges: &DependenceGraph, interval: i32) {
        self.earliest[task] = time;
        self.latest[task] = time;
        let mut pending = VecDeque::from([task]);
        while let Some(from) = pending.pop_front() {
            for edge in edges.leaving(from) {
                let least = (self.earliest[from] + edge.delay(interval)).min(self.latest[edge.to] + 1);
                if least > self.earliest[edge.to] {
                    self.earliest[edge.to] = least;
                    pending.push_back(edge.to);
                }
            }
        }
        pending.push_back(task);
        while let Some(to) = pending.pop_front() {
            for edge in edges.entering(to) {
                let most = (self.latest[to] - edge.delay(interval)).max(self.earliest[edge.from] - 1);
                if most < self.latest[edge.from] {
                    self.latest[edge.from] = most;
                    pending.push_back(edge.from);
                }
            }
        }
    }
}
