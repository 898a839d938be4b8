//! Bundles each run on real registers. Results may stay in flight into the runs that follow.

use crate::list::{Region, Style, Task, Workspace};
use crate::lower::{Code, Exit, Step};
use crate::operands::variables;
use crate::{Context, Timing};
use index_vec::{IndexVec, index_vec};
use mdl_core::Register;
use mdl_ir::schedule::{Bundle, Field, Label, Schedule, Segment};
use std::ops::Range;

/// A write that lands this many cycles after a run's start.
#[derive(Clone, Copy)]
struct InFlight {
    register: Register,
    lands: u32,
    /// The hardware does not wait for it.
    is_exposed: bool,
}

/// A run's bundles, with its length and each step's cycle before any empty bundle was dropped.
#[derive(Clone, Default)]
pub(crate) struct Bundled {
    pub bundles: Vec<Bundle>,
    pub length: u32,
    pub cycles: Vec<u32>,
}

struct Bundler<'a> {
    context: Context<'a>,
    style: Style,
    /// What each run was, or will be, scheduled to expect.
    arriving: IndexVec<Label, Vec<InFlight>>,
    bundles: IndexVec<Label, Option<Vec<Bundle>>>,
    /// `None` at a call or a return, where nothing exposed may be in flight.
    successors: IndexVec<Label, Option<Vec<Label>>>,
    is_kernel: IndexVec<Label, bool>,
}

pub(crate) fn bundle(mut code: Code, style: Style, context: Context, workspace: &mut Workspace) -> Schedule {
    let bundled = bundle_runs(&mut code, style, context, workspace);
    lay_out(code, bundled.into_iter().map(|run| run.bundles))
}

/// Takes the steps out of `code`.
pub(crate) fn bundle_runs(
    code: &mut Code,
    style: Style,
    context: Context,
    workspace: &mut Workspace,
) -> IndexVec<Label, Bundled> {
    let count = code.runs.len();
    let mut bundled = index_vec![Bundled::default(); count];
    let successors = code.runs.iter().map(|run| {
        (!matches!(run.exit, Exit::Call | Exit::Return))
            .then(|| run.successors.iter().map(|&next| code.resolve(next)).collect())
    });
    let mut bundler = Bundler {
        context,
        style,
        arriving: index_vec![Vec::new(); count],
        bundles: index_vec![None; count],
        successors: successors.collect(),
        is_kernel: code.runs.iter().map(|run| run.is_kernel).collect(),
    };
    // Inner loops go first, so that the code around them waits for its own results and does not hold them up.
    let mut labels = code.layout.clone();
    labels.sort_by_key(|&label| std::cmp::Reverse(code.runs[label].depth));
    for label in labels {
        if !code.runs[label].is_alias {
            bundler.bundle_run(label, std::mem::take(&mut code.runs[label].steps), workspace);
            (bundled[label].length, bundled[label].cycles) = (workspace.length, workspace.cycles.clone());
        }
    }
    bundled.iter_mut().zip(bundler.bundles).for_each(|(run, bundles)| run.bundles = bundles.unwrap_or_default());
    bundled
}

/// `bundles` has those of each run.
pub(crate) fn lay_out(code: Code, bundles: impl Iterator<Item = Vec<Bundle>>) -> Schedule {
    let segments = code.runs.into_iter().zip(bundles).map(|(run, bundles)| Segment {
        bundles,
        source: run.source,
        successors: run.successors,
    });
    crate::relax::reorder(
        Schedule { segments: segments.collect(), tables: code.tables, frame_bytes: code.frame_bytes },
        &code.layout,
    )
}

impl Bundler<'_> {
    fn task<'s>(&self, step: &'s Step, arriving: &[InFlight]) -> Task<'s> {
        let (machine, operation) = (self.context.selector.machine, &step.operation);
        let (form, timing) = (&machine.forms[operation.form], &self.context.timing.forms[operation.form]);
        let location = |(operand, register): (u8, Register)| (u32::from(register.raw()), operand);
        let reads = variables(operation, &form.inputs, machine).map(location).collect();
        let writes = variables(operation, &form.outputs, machine).map(location).collect();
        let memory = step.ordering.memory();
        let mut task = Task { form: operation.form, reads, writes, memory, release: 0 };
        for write in arriving {
            let touches = |&&(location, _): &&(u32, u8)| location == u32::from(write.register.raw());
            let read_after = task.reads.iter().filter(touches).map(|&(_, operand)| timing.read[operand as usize]);
            let lands_after = task
                .writes
                .iter()
                .filter(touches)
                .map(|&(_, operand)| timing.write[operand as usize].min(timing.soonest_bypass) - 1);
            if let Some(slack) = read_after.chain(lands_after).min() {
                task.release = task.release.max(write.lands.saturating_sub(slack.into()));
            }
        }
        task
    }

    /// The writes of a run's tasks, and those that arrive in it.
    fn writes<'s>(&'s self, label: Label, tasks: &'s [Task], cycles: &'s [u32]) -> impl Iterator<Item = InFlight> {
        let own = tasks.iter().zip(cycles).flat_map(|(task, &cycle)| {
            let timing = &self.context.timing.forms[task.form];
            task.writes.iter().map(move |&(location, operand)| InFlight {
                register: Register::new(location as usize),
                lands: cycle + u32::from(timing.write[operand as usize]),
                is_exposed: !timing.is_interlocked[operand as usize],
            })
        });
        own.chain(self.arriving[label].iter().copied())
    }

    /// For how many bundles, up to `wanted`, the runs after `label` can leave a write of `register` in flight.
    fn tolerance_after(&self, label: Label, register: Register, wanted: u32, own: (Label, &[Task], &[u32])) -> u32 {
        let each = |all: &Vec<Label>| all.iter().map(|&next| self.tolerance(next, register, wanted, own)).min();
        self.successors[label].as_ref().map_or(0, |all| each(all).unwrap_or(wanted))
    }

    fn tolerance(&self, next: Label, register: Register, wanted: u32, own: (Label, &[Task], &[u32])) -> u32 {
        let expected = self.arriving[next].iter().filter(|write| write.register == register && write.is_exposed);
        let untouched = match (&self.bundles[next], own) {
            (Some(bundles), _) => {
                let touches = |bundle: &&Bundle| {
                    bundle.iter().any(|operation| operation.fields.contains(&Field::Register(register)))
                };
                let passed = bundles.iter().take(wanted as usize).take_while(|bundle| !touches(bundle)).count() as u32;
                let passes_through = self.is_kernel[next] && passed as usize == bundles.len() && passed < wanted;
                passed + if passes_through { self.tolerance_after(next, register, wanted - passed, own) } else { 0 }
            }
            // Empty bundles that only wait for interlocks will be dropped, so this run's cycles promise nothing.
            (None, (label, ..)) if label == next && self.context.timing.has_interlocks => 0,
            (None, (label, tasks, cycles)) if label == next => {
                let touches = |task: &Task| {
                    task.reads.iter().chain(&task.writes).any(|&(location, _)| location == u32::from(register.raw()))
                };
                tasks.iter().zip(cycles).filter(|(task, _)| touches(task)).map(|(_, &cycle)| cycle).min().unwrap_or(0)
            }
            (None, _) => wanted,
        };
        expected.map(|write| write.lands).fold(untouched, u32::max)
    }

    fn place(&self, label: Label, tasks: &[Task], workspace: &mut Workspace) {
        let least_length = |cycles: &[u32]| {
            let busy = tasks
                .iter()
                .zip(cycles)
                .map(|(task, cycle)| cycle + u32::from(self.context.timing.forms[task.form].busy));
            let issued = busy.max().unwrap_or(0);
            let late = self.writes(label, tasks, cycles).filter(|write| write.is_exposed && write.lands > issued);
            let needs = late.map(|write| {
                write.lands.saturating_sub(self.tolerance_after(
                    label,
                    write.register,
                    write.lands - issued,
                    (label, tasks, cycles),
                ))
            });
            needs.fold(issued, u32::max)
        };
        let locations = self.context.selector.machine.registers.len();
        let region = Region {
            context: self.context,
            style: self.style,
            tasks,
            locations,
            reuses_locations: true,
            preferences: &[],
            least_length: &least_length,
        };
        self.context.scheduler.place(&region, workspace);
    }

    /// Follows the cycles that were planned before allocation, unless list scheduling now does better.
    fn place_best(&self, label: Label, steps: &[Step], tasks: &mut [Task], workspace: &mut Workspace) {
        self.place(label, tasks, workspace);
        let is_kernel = self.is_kernel[label];
        let Some(first) = steps.iter().filter_map(|step| step.planned).min().filter(|_| steps.len() > 2 || is_kernel)
        else {
            return;
        };
        let (free_length, releases): (u32, Vec<u32>) =
            (workspace.length, tasks.iter().map(|task| task.release).collect());
        let mut planned_length = 0;
        for (task, cycle) in tasks.iter_mut().zip(steps).filter_map(|(task, step)| Some((task, step.planned?))) {
            let cycle = if is_kernel { cycle } else { cycle - first };
            task.release = task.release.max(cycle);
            planned_length = planned_length.max(cycle + u32::from(self.context.timing.forms[task.form].jump.max(1)));
        }
        // A length does not show the waits in a kernel's next pass, which only the plan has counted.
        let to_match = if is_kernel { free_length.max(planned_length) } else { free_length };
        if planned_length <= to_match {
            self.place(label, tasks, workspace);
        }
        if planned_length > to_match || workspace.length > to_match {
            tasks.iter_mut().zip(releases).for_each(|(task, release)| task.release = release);
            if planned_length <= to_match {
                self.place(label, tasks, workspace);
            }
        }
    }

    /// Tells the runs after `label` of a write that lands this long after its end.
    fn hand_on(&mut self, label: Label, write: InFlight) {
        for next in self.successors[label].clone().unwrap_or_default() {
            let is_same =
                |known: &&mut InFlight| (known.register, known.is_exposed) == (write.register, write.is_exposed);
            match (
                self.bundles[next].as_ref().map(|bundles| bundles.len() as u32),
                self.arriving[next].iter_mut().find(is_same),
            ) {
                (Some(length), _) if self.is_kernel[next] && write.lands > length => {
                    self.hand_on(next, InFlight { lands: write.lands - length, ..write })
                }
                (Some(_), _) => {}
                (None, Some(known)) => known.lands = known.lands.max(write.lands),
                (None, None) => self.arriving[next].push(write),
            }
        }
    }

    fn bundle_run(&mut self, label: Label, steps: Vec<Step>, workspace: &mut Workspace) {
        let mut tasks: Vec<Task> = steps.iter().map(|step| self.task(step, &self.arriving[label])).collect();
        self.place_best(label, &steps, &mut tasks, workspace);
        // A hardware loop's start must be near its set-up, and follows this run.
        for (index, reach) in steps
            .iter()
            .enumerate()
            .filter_map(|(index, step)| Some((index, self.context.timing.forms[step.operation.form].label_reach?)))
        {
            let machine = self.context.selector.machine;
            let after =
                workspace.cycles.iter().zip(&workspace.forms).filter(|(cycle, _)| **cycle >= workspace.cycles[index]);
            let waits = (workspace.length - workspace.cycles[index]) * u32::from(machine.assembly.nop_bytes);
            if after.map(|(_, &form)| u32::from(machine.forms[form].bytes)).sum::<u32>() + waits > reach / 4 * 3 {
                tasks[index].release = workspace.length - 1;
                self.place(label, &tasks, workspace);
            }
        }

        let length = workspace.length;
        let leaving = self.writes(label, &tasks, &workspace.cycles).filter(|write| write.lands > length);
        let leaving: Vec<InFlight> = leaving.map(|write| InFlight { lands: write.lands - length, ..write }).collect();
        drop(tasks);
        self.bundles[label] = Some(self.assemble(label, steps, workspace));
        leaving.into_iter().for_each(|write| self.hand_on(label, write));
    }

    /// Keeps each bundle's operations in their order, which puts readers before writers.
    fn assemble(&self, label: Label, mut steps: Vec<Step>, workspace: &Workspace) -> Vec<Bundle> {
        let (machine, cycles) = (self.context.selector.machine, &workspace.cycles);
        let mut latches = Vec::new();
        for read in &workspace.hot_reads {
            let (producer, unit) = (read.producer as usize, machine.hot_spots[read.hot_spot].unit);
            let is_ahead = |&other: &usize| {
                cycles[other] == cycles[producer] && machine.forms[steps[other].operation.form].issues_on(unit)
            };
            let instance = (0..producer).filter(is_ahead).count() as u8;
            steps[read.consumer as usize].operation.fields[read.operand as usize] =
                Field::HotSpot(read.hot_spot, instance);
            latches.push(cycles[producer]..cycles[read.consumer as usize]);
        }
        let mut bundles = vec![Bundle::new(); workspace.length as usize];
        for ((mut step, &cycle), &form) in steps.into_iter().zip(cycles).zip(&workspace.forms) {
            step.operation.form = form;

            bundles[cycle as usize].push(step.operation);
        }
        if self.style != Style::Sequential {
            let exposed = self.arriving[label].iter().filter(|write| write.is_exposed);
            drop_waits(&mut bundles, exposed.map(|write| 0..write.lands).chain(latches), self.context.timing);
        }
        bundles
    }
}

/// Where the hardware waits by itself, an empty bundle stays only if something exposed counts it: an operation of
/// these bundles, or one of `counted`, which are the cycles of arriving writes and of values in hot-spots.
pub(crate) fn drop_waits(bundles: &mut Vec<Bundle>, counted: impl Iterator<Item = Range<u32>>, timing: &Timing) {
    if !timing.has_interlocks {
        return;
    }
    let mut counted_until = vec![0; bundles.len()];
    for cycles in counted {
        if let Some(until) = counted_until.get_mut(cycles.start as usize) {
            *until = cycles.end.max(*until);
        }
    }
    let (mut cycle, mut until) = (0, 0);
    bundles.retain(|bundle| {
        let ends = bundle.iter().map(|operation| cycle + u32::from(timing.forms[operation.form].exposed));
        until = ends.fold(until.max(counted_until[cycle as usize]), u32::max);
        cycle += 1;
        !bundle.is_empty() || cycle <= until
    });
}
