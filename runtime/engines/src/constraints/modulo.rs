//! Exact modulo scheduling: times for a loop's operations at a given initiation interval, if there are any.
//!
//! The heuristic pipeliner asks for each interval below the one that it reached. The model is small, since it runs
//! before allocation and knows nothing of registers. Each operation has a time within its iteration, and the
//! dependences hold between those. Time `t` falls in row `t mod interval` of the kernel, and each row obeys the
//! resources and bundle rules.

use super::formula::{Formula, Lit, OrderInt, SolverAnswer, TRUE};
use super::resources::{clash, has_bundle_rule, resources_of};
use crate::context::Context;
use crate::modulo::{KernelProblem, KernelSolver};
use crate::progress::Progress;
use crate::tuning::cp::{KERNEL_ISSUES_OF_STEP, SHARE_OF_INTERVAL};
use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_code::dependences::{Dependence, TaskId};
use mdl_ir::narrate;
use std::ops::RangeInclusive;

/// Solves the kernels of one function, within one allowance of steps for all.
pub(crate) struct Pipeliner {
    allowance: u64,
    progress: Progress,
    /// Those spent so far.
    pub steps: u64,
    pub has_improved: bool,
}

/// For each operation, whether it issues in each row of the kernel.
type KernelRows = IndexVec<TaskId, Vec<Lit>>;

impl Pipeliner {
    pub fn new(allowance: u64, progress: &Progress) -> Pipeliner {
        Pipeliner { allowance, progress: progress.clone(), steps: 0, has_improved: false }
    }
}

impl KernelSolver for Pipeliner {
    fn note_improvement(&mut self) {
        self.has_improved = true;
    }

    fn is_spent(&self) -> bool {
        self.steps >= self.allowance || self.progress.is_stopped()
    }

    fn times(&mut self, kernel: &KernelProblem, context: Context) -> Option<IndexVec<TaskId, i32>> {
        let interval = kernel.interval;
        if kernel.windows.iter().any(RangeInclusive::is_empty) {
            narrate!(Constraints, "a kernel of {interval} cycles leaves some operation no time");
            return None;
        }
        let allowance = self.allowance.saturating_sub(self.steps).min(self.allowance / SHARE_OF_INTERVAL);
        let issues: u64 = kernel.windows.iter().map(|window| window.clone().count() as u64).sum();
        if issues / KERNEL_ISSUES_OF_STEP >= allowance {
            narrate!(Constraints, "a kernel of {interval} cycles is too large to model in {allowance} steps");
            return None;
        }

        let mut formula = Formula::new(&self.progress);
        let times: IndexVec<TaskId, OrderInt> =
            kernel.windows.iter().map(|window| formula.int(window.clone(), 0)).collect();
        for edge in &kernel.dependences {
            keep_dependence(edge, &times, interval, &mut formula);
        }
        let rows = fold_into_rows(kernel, &times, &mut formula, context.model);
        share_resources(kernel, &rows, &mut formula, context.model);
        keep_bundle_rules(kernel, &rows, &mut formula, context.model);

        let answer = formula.solve(&[], allowance);
        let steps = formula.steps();
        self.steps += steps;
        self.progress.count_steps(steps);
        match answer {
            SolverAnswer::Found(assignment) => {
                narrate!(Constraints, "a kernel of {interval} cycles is found in {steps} steps");
                return Some(times.iter().map(|time| assignment.value(time)).collect());
            }
            SolverAnswer::Impossible => {
                narrate!(Constraints, "a kernel of {interval} cycles is refuted in {steps} steps")
            }
            SolverAnswer::Unknown => {
                narrate!(Constraints, "a kernel of {interval} cycles is undecided after {steps} steps")
            }
        }
        None
    }
}

fn keep_dependence(edge: &Dependence, times: &IndexVec<TaskId, OrderInt>, interval: i32, formula: &mut Formula) {
    let from = &times[edge.from];
    let to = &times[edge.to];
    let safe = edge.latency - edge.distance * interval;
    if edge.shortcut.is_none() {
        return formula.precede(TRUE, from, safe, to);
    }
    // Either the whole latency passes, or the reader takes the result from a hot-spot at exactly its distance.
    let early = edge.delay(interval);
    let is_hot = formula.lit();
    formula.precede(!is_hot, from, safe, to);
    formula.precede(TRUE, from, early, to);
    formula.precede(is_hot, to, -early, from);
    // A hot-spot does not last across the kernel's jump.
    for time in from.range().filter(|time| time % interval + edge.soonest() >= interval) {
        formula.clause([!is_hot, !from.at_least(time), from.at_least(time + 1)]);
    }
}

/// No operation holds a unit past the kernel's end, since the loop's exit could follow.
fn fold_into_rows(
    kernel: &KernelProblem,
    times: &IndexVec<TaskId, OrderInt>,
    formula: &mut Formula,
    model: MachineModel,
) -> KernelRows {
    let interval = kernel.interval as usize;
    let mut rows = KernelRows::new();
    for (time, &form) in times.iter().zip(kernel.forms) {
        let is_in_row: Vec<Lit> = (0..interval).map(|_| formula.lit()).collect();
        for now in time.range() {
            formula.clause([!time.at_least(now), time.at_least(now + 1), is_in_row[now as usize % interval]]);
        }
        formula.clause(is_in_row.iter().copied());
        let early_rows = (interval + 1).saturating_sub(model.timing_of(form).busy.into());
        for &is_too_late in is_in_row.iter().skip(early_rows) {
            formula.clause([!is_too_late]);
        }
        rows.push(is_in_row);
    }
    rows
}

fn share_resources(kernel: &KernelProblem, rows: &KernelRows, formula: &mut Formula, model: MachineModel) {
    for resource in resources_of(kernel.forms.raw.to_vec(), model) {
        for row in 0..kernel.interval as u32 {
            let mut held = Vec::new();
            for offset in resource.offsets().filter(|&offset| offset <= row) {
                for (&form, is_in_row) in kernel.forms.iter().zip(rows) {
                    held.push(is_in_row[(row - offset) as usize].times(resource.demand(form, offset).into()));
                }
            }
            formula.at_most(held, resource.capacity.into());
        }
    }
}

fn keep_bundle_rules(kernel: &KernelProblem, rows: &KernelRows, formula: &mut Formula, model: MachineModel) {
    let forms = kernel.forms;
    for ruled in rows.indices().filter(|&task| has_bundle_rule(forms[task], model)) {
        for other in rows.indices().filter(|&other| other != ruled && clash(forms[ruled], forms[other], model)) {
            for (&has_ruled, &has_other) in rows[ruled].iter().zip(&rows[other]) {
                formula.clause([!has_ruled, !has_other]);
            }
        }
    }
}
