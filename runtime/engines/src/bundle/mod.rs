//! Bundles allocated code: each straight run is list-scheduled on real registers.
//!
//! This is where spills, moves and the frame's code, which no engine saw, find their cycles. If the engine planned
//! cycles before allocation, they are followed unless plain list scheduling now does better.
//!
//! Runs of inner loops go first. A result may still be in flight when its run ends. The runs after it that are not yet
//! bundled are told to expect it, and for those that are, [`tolerance`] says how long it may be late. Afterwards no
//! path reads a register before an exposed write has landed, and nothing exposed is in flight at a call or a return.

mod assemble;
pub(crate) mod early_saves;
mod pairing;
mod tolerance;

pub(crate) use assemble::drop_waits;
pub use pairing::PairJoiner;

use crate::context::Context;
use crate::list::{Lister, Region, Style, TaskCycles, Workspace};
use crate::tuning::SETUP_QUARTERS_OF_REACH;
use early_saves::EarlySaves;
use index_vec::{IndexSlice, IndexVec, index_vec};
use mdl_code::dependences::{Reading, Sequence, Task, TaskId};
use mdl_code::registers::in_flight::{Flight, Flights};
use mdl_code::registers::{RegisterCode, Run};
use mdl_ir::narrate;
use mdl_ir::schedule::{Bundle, Label};
use tolerance::Neighbours;

#[derive(Clone, Default)]
pub struct BundledRun {
    /// Without the empty ones in which the hardware would wait by itself.
    pub bundles: Vec<Bundle>,
    /// In cycles, with those waits.
    pub length: u32,
    /// The cycle of each of the run's steps.
    pub cycles: Vec<u32>,
}

pub type BundledRuns = IndexVec<Label, BundledRun>;

type Tasks<'a> = IndexSlice<TaskId, [Task<'a>]>;

/// With `saves_early`, the first saves may share the bundle that makes the frame.
pub fn bundle(code: &RegisterCode, style: Style, saves_early: bool, context: Context) -> BundledRuns {
    let mut bundler = Bundler { lister: context.lister(), style, neighbours: Neighbours::new(code, context.model) };
    let mut workspace = Workspace::default();
    // The code around an inner loop then waits for its own results, and does not hold the loop up.
    let mut labels = code.layout.clone();
    labels.sort_by_key(|&label| std::cmp::Reverse(code.runs[label].depth));
    for label in labels.into_iter().filter(|&label| !code.runs[label].is_alias) {
        let run = &code.runs[label];
        let mut best = bundler.bundle_run(label, run, &mut workspace);
        if saves_early && let Some(early) = EarlySaves::of(run, code.frame_bytes, context.model) {
            let other = bundler.bundle_run(label, &early.run, &mut workspace);
            if other.bundled.length < best.bundled.length && early.are_safe(&other.bundled.cycles) {
                narrate!(Bundle, "run {}: saves share the bundle that makes the frame", label.index());
                best = other;
                early.restore_order(&mut best.bundled.cycles);
            }
        }
        bundler.neighbours.record(label, best.bundled, best.leaving);
    }
    bundler.neighbours.finish()
}

struct BundlingTrial {
    bundled: BundledRun,
    /// The writes that are in flight at its end.
    leaving: Vec<Flight>,
}

struct Bundler<'a> {
    lister: Lister<'a>,
    style: Style,
    neighbours: Neighbours<'a>,
}

impl Bundler<'_> {
    fn bundle_run(&self, label: Label, run: &Run, workspace: &mut Workspace) -> BundlingTrial {
        let model = self.lister.model;
        let tasks: IndexVec<TaskId, Task> =
            run.steps.iter().map(|step| Task::on_registers(&step.operation, step.memory.as_ref(), model)).collect();
        let mut releases = self.releases(&tasks, self.neighbours.arriving(label));
        self.place(label, &tasks, &releases, workspace);
        if let Some(planned) = self.follow_timetable(label, run, &tasks, &releases, workspace) {
            releases = planned;
        }
        self.keep_setups_in_reach(label, &tasks, &mut releases, workspace);

        let length = workspace.length;
        let leaving: Vec<Flight> =
            self.neighbours.writes(label, &tasks, &workspace.cycles).filter_map(|write| write.after(length)).collect();
        let (mut bundles, latched) = assemble::bundles(run, workspace, model.description);
        if self.style != Style::Sequential {
            let arriving = self.neighbours.arriving(label).all_exposed().map(|write| 0..write.lands);
            drop_waits(&mut bundles, arriving.chain(latched), model.timing);
        }
        BundlingTrial { bundled: BundledRun { bundles, length, cycles: workspace.cycles.raw.clone() }, leaving }
    }

    /// The first cycle that the writes in flight allow each task.
    fn releases(&self, tasks: &Tasks, arriving: &Flights) -> IndexVec<TaskId, u32> {
        if arriving.is_empty() {
            return index_vec![0; tasks.len()];
        }
        let release = |task: &Task| {
            let timing = self.lister.model.timing_of(task.form);
            let reads = task.reads.iter().map(|read| arriving.first_read(read.register(), timing, read.operand));
            let writes = task.writes.iter().map(|write| arriving.first_write(write.register(), timing, write.operand));
            reads.chain(writes).max().unwrap_or(0)
        };
        tasks.iter().map(release).collect()
    }

    fn place(&self, label: Label, tasks: &Tasks, releases: &TaskCycles, workspace: &mut Workspace) {
        let Lister { model, tags, scheduler } = self.lister;
        let sequence = Sequence {
            tasks,
            reading: Reading::Registers,
            holders: model.description.registers.len(),
            uses_hot_spots: self.style == Style::Parallel { hot_spots: true },
            tags,
            model,
        };
        let least_length = |cycles: &TaskCycles| self.neighbours.least_length(label, tasks, cycles);
        let region = Region { sequence, releases, preferences: &[], least_length: &least_length };
        match self.style {
            Style::Sequential => workspace.place_in_turn(&region),
            Style::Parallel { .. } => scheduler.place(&region, workspace),
        }
    }

    /// The workspace holds a free list schedule. Replaces it by one in which no step is ahead of its planned cycle,
    /// unless that is longer. Returns the releases that do so.
    fn follow_timetable(
        &self,
        label: Label,
        run: &Run,
        tasks: &Tasks,
        releases: &TaskCycles,
        workspace: &mut Workspace,
    ) -> Option<IndexVec<TaskId, u32>> {
        let first_planned = run.steps.iter().filter_map(|step| step.planned).min()?;
        if run.steps.len() <= 2 && !run.is_kernel {
            return None;
        }
        // Cycles count from the block's start, which may lie before a call.
        let start = if run.is_kernel { 0 } else { first_planned };
        let mut planned_releases = releases.to_vec();
        let mut planned_length = 0;
        for (release, step) in planned_releases.iter_mut().zip(&run.steps) {
            let Some(planned) = step.planned else { continue };
            let bundles = self.lister.model.timing_of(step.operation.form).jump.max(1);
            *release = (*release).max(planned - start);
            planned_length = planned_length.max(planned - start + u32::from(bundles));
        }

        // A free schedule's length does not show the waits in a kernel's next pass, which only the plan has counted.
        let free_length = workspace.length;
        let to_match = if run.is_kernel { free_length.max(planned_length) } else { free_length };
        if planned_length <= to_match {
            self.place(label, tasks, &planned_releases, workspace);
            if workspace.length <= to_match {
                return Some(planned_releases);
            }
            self.place(label, tasks, releases, workspace);
        }
        narrate!(Bundle, "run {}: the planned cycles are dropped for a list schedule of {free_length}", label.index());
        None
    }

    /// A hardware loop's set-up names the loop's start, which follows this run. If too many bytes would lie between the
    /// two, the set-up goes to the last bundle.
    fn keep_setups_in_reach(&self, label: Label, tasks: &Tasks, releases: &mut TaskCycles, workspace: &mut Workspace) {
        let model = self.lister.model;
        for (id, task) in tasks.iter_enumerated() {
            let Some(reach) = model.timing_of(task.form).label_reach else { continue };
            let cycle = workspace.cycles[id];
            let later = workspace.forms.iter().zip(&workspace.cycles).filter(|(_, other)| **other >= cycle);
            let operation_bytes: u32 = later.map(|(&form, _)| u32::from(model.form(form).bytes)).sum();
            let most_nop_bytes = (workspace.length - cycle) * u32::from(model.description.assembly.nop_bytes);
            if operation_bytes + most_nop_bytes > reach / 4 * SETUP_QUARTERS_OF_REACH {
                narrate!(Bundle, "run {}: a loop's set-up goes last, so that its label reaches", label.index());
                releases[id] = workspace.length - 1;
                self.place(label, tasks, releases, workspace);
            }
        }
    }
}
