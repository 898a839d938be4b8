//! Iterative modulo scheduling: an instruction that finds no time takes one from others, which then try again.
//!
//! It is tried when placing each instruction once has failed. The branch keeps its time, and is never displaced. The
//! search gives up when a budget in proportion to the loop's size runs out, or an instruction has no time even by force.

use super::fold::{Folder, KernelTimes};
use crate::tuning::PLACEMENTS_FOR_EACH;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_code::table::ReservationTable;

pub(super) fn place_with_eviction(folder: &Folder) -> Option<KernelTimes> {
    let count = folder.wanted.len();
    let unplaced = index_vec![None; count];
    let mut kernel =
        PartialKernel { folder, times: unplaced.clone(), last_times: unplaced, table: folder.empty_kernel() };
    let branch = folder.model.body.branch;
    kernel.put(branch, folder.windows.earliest[branch]);

    let mut by_priority: Vec<TaskId> = folder.wanted.indices().collect();
    by_priority.sort_by_key(|&task| (folder.windows.latest[task].min(folder.wanted[task]), task));
    for _ in 0..PLACEMENTS_FOR_EACH * count {
        let Some(&task) = by_priority.iter().find(|&&task| kernel.times[task].is_none()) else {
            return Some(KernelTimes { times: kernel.times.into_iter().flatten().collect(), table: kernel.table });
        };
        let time = kernel.find_time(task)?;
        kernel.put(task, time);
    }
    None
}

struct PartialKernel<'f> {
    folder: &'f Folder<'f>,
    times: IndexVec<TaskId, Option<i32>>,
    /// The time that each instruction had last, even if it has lost that since.
    last_times: IndexVec<TaskId, Option<i32>>,
    table: ReservationTable,
}

impl PartialKernel<'_> {
    fn put(&mut self, task: TaskId, time: i32) {
        self.table.reserve(self.folder.model.body.forms[task], time, self.folder.machine);
        self.times[task] = Some(time);
        self.last_times[task] = Some(time);
    }

    /// A free time near the wanted one, or else one that is made free.
    fn find_time(&mut self, task: TaskId) -> Option<i32> {
        let folder = self.folder;
        let interval = folder.interval;
        let latest = folder.windows.latest[task];
        let after_sources =
            folder.edges.entering(task).filter_map(|edge| Some(self.times[edge.from]? + edge.delay(interval)));
        let first = after_sources.fold(folder.windows.earliest[task], i32::max);
        let before_targets =
            folder.edges.leaving(task).filter_map(|edge| Some(self.times[edge.to]? - edge.delay(interval)));
        let deadline = before_targets.fold(latest, i32::min);
        let start = folder.wanted[task].min(deadline).max(first).min(latest);

        let form = folder.model.body.forms[task];
        let is_free =
            |&time: &i32| self.table.fits(form, time, folder.machine) && self.in_conflict(task, time).next().is_none();
        let later = start..=deadline.min(start + interval);
        let sooner = first.max(start - interval)..start;
        later.chain(sooner.rev()).find(is_free).or_else(|| self.force_time(task, start))
    }

    fn force_time(&mut self, task: TaskId, start: i32) -> Option<i32> {
        let windows = &self.folder.windows;
        // Moving on from the last time keeps two instructions from displacing each other for ever.
        let first = match self.last_times[task] {
            Some(last) if last >= start && last < windows.latest[task] => last + 1,
            _ => start,
        };
        let later = (first..=windows.latest[task]).take(self.folder.interval as usize);
        let sooner = windows.earliest[task]..first;
        later.chain(sooner.rev()).find(|&time| self.make_room(task, time))
    }

    /// The placed neighbours whose edges would not hold if `task` had this time.
    fn in_conflict(&self, task: TaskId, time: i32) -> impl Iterator<Item = TaskId> {
        let folder = self.folder;
        let entering = folder.edges.entering(task);
        let sources =
            entering.filter(move |edge| self.times[edge.from].is_some_and(|from| !folder.holds(edge, from, time)));
        let leaving = folder.edges.leaving(task);
        let targets = leaving.filter(move |edge| self.times[edge.to].is_some_and(|to| !folder.holds(edge, time, to)));
        sources.map(|edge| edge.from).chain(targets.map(|edge| edge.to))
    }

    /// Displaces whatever keeps `task` from this time. Returns `false`, and changes nothing, if the branch does.
    fn make_room(&mut self, task: TaskId, time: i32) -> bool {
        let Folder { model, machine, .. } = *self.folder;
        let body = &model.body;
        let mut table = self.folder.empty_kernel();
        table.reserve(body.forms[body.branch], self.times[body.branch].expect("the branch stays placed"), machine);
        let conflicts: Vec<TaskId> = self.in_conflict(task, time).collect();
        if conflicts.contains(&body.branch) || !table.fits(body.forms[task], time, machine) {
            return false;
        }
        for other in conflicts {
            self.times[other] = None;
        }

        // The others keep their times for as long as they fit beside it. Those on recurrences have the least freedom, so
        // they are asked first.
        let mut with_task = table.clone();
        with_task.reserve(body.forms[task], time, machine);
        let mut others: Vec<TaskId> = self.times.indices().filter(|&other| other != body.branch).collect();
        others.sort_by_key(|&other| !model.recurs[other]);
        for other in others {
            let Some(time) = self.times[other] else { continue };
            if with_task.try_reserve(body.forms[other], time, machine) {
                table.reserve(body.forms[other], time, machine);
            } else {
                self.times[other] = None;
            }
        }
        self.table = table;
        true
    }
}
