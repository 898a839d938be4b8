//! Exact modulo scheduling: cycles for a loop's operations at a given interval, if there are any.

use super::formula::{Answer, Formula, Int, Lit, TRUE};
use super::resources::{clash, has_bundle_rule, resources_of};
use crate::context::Context;
use crate::modulo::{KernelProblem, KernelSolver};
use crate::progress::Progress;
use index_vec::IndexVec;
use mdl_code::dependences::{Dependence, TaskId};
use std::ops::RangeInclusive;

/// The most steps for one interval, as a part of those for all of a function's loops.
const SHARE_OF_INTERVAL: u64 = 3;
/// Roughly the variables and clauses for an operation in a cycle, in steps' worth.
const ISSUES_OF_STEP: u64 = 8;

pub(crate) struct Pipeliner {
    allowance: u64,
    progress: Progress,
    pub steps: u64,
    pub has_improved: bool,
}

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

    fn times(&mut self, body: &KernelProblem, context: Context) -> Option<IndexVec<TaskId, i32>> {
        let allowance = self.allowance.saturating_sub(self.steps).min(self.allowance / SHARE_OF_INTERVAL);
        let issues: u64 = body.windows.iter().map(|window| window.clone().count() as u64).sum();
        if issues / ISSUES_OF_STEP >= allowance || body.windows.iter().any(RangeInclusive::is_empty) {
            return None;
        }
        let mut formula = Formula::new(&self.progress);
        let times: Vec<Int> = body.windows.iter().map(|window| formula.int(window.clone(), 0)).collect();
        body.dependences.iter().for_each(|edge| keep(edge, &times, body.interval, &mut formula));
        share_kernel(body, &times, &mut formula, context);
        let answer = formula.solve(&[], allowance);
        self.steps += formula.steps();
        self.progress.count(formula.steps(), 0);
        let Answer::Found(assignment) = answer else { return None };
        Some(times.iter().map(|time| assignment.value(time)).collect())
    }
}

fn keep(edge: &Dependence, times: &[Int], interval: i32, formula: &mut Formula) {
    let from = &times[edge.from.index()];
    let to = &times[edge.to.index()];
    let least = edge.latency - edge.distance * interval;
    if edge.shortcut.is_none() {
        return formula.precede(TRUE, from, least, to);
    }
    let early = edge.delay(interval);
    let hot = edge.soonest();
    let is_hot = formula.lit();
    formula.precede(!is_hot, from, least, to);
    formula.precede(TRUE, from, early, to);
    formula.precede(is_hot, to, -early, from);
    for time in from.range().filter(|time| time % interval + hot >= interval) {
        formula.clause([!is_hot, !from.at_least(time), from.at_least(time + 1)]);
    }
}

/// No operation holds a unit past the kernel's end.
fn share_kernel(body: &KernelProblem, times: &[Int], formula: &mut Formula, context: Context) {
    let (mut rows, interval): (Vec<Vec<Lit>>, _) = (Vec::new(), body.interval as usize);
    for (time, &form) in times.iter().zip(body.forms) {
        let own: Vec<Lit> = (0..interval).map(|_| formula.lit()).collect();
        for now in time.range() {
            formula.clause([!time.at_least(now), time.at_least(now + 1), own[now as usize % interval]]);
        }
        formula.clause(own.iter().copied());
        let last = (interval + 1).saturating_sub(context.model.timing.forms[form].busy.into());
        own.iter().skip(last).for_each(|&late| formula.clause([!late]));
        rows.push(own);
    }
    for resource in resources_of(body.forms.raw.to_vec(), context) {
        for row in 0..interval {
            let held = resource.offsets().filter(|&offset| offset as usize <= row).flat_map(|offset| {
                let resource = &resource;
                body.forms
                    .iter()
                    .zip(&rows)
                    .map(move |(&form, own)| (resource.demand(form, offset).into(), own[row - offset as usize]))
            });
            formula.at_most(held.collect(), resource.capacity.into());
        }
    }
    for (first, &form) in body.forms.iter().enumerate().filter(|(_, form)| has_bundle_rule(**form, context)) {
        for second in (0..rows.len()).filter(|&second| second != first && clash(form, body.forms[second], context)) {
            rows[first].iter().zip(&rows[second]).for_each(|(&a, &b)| formula.clause([!a, !b]));
        }
    }
}
