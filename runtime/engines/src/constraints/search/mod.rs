//! The decomposition: first each block alone, then neighbourhoods of blocks with their congruences, then all of them.
//!
//! A model with kept edges improves the code. One with relaxed edges bounds its blocks' cost, and the bounds of
//! disjoint sets of blocks add up.

mod blocks;
mod descent;
mod neighbourhoods;

use super::Solving;
use super::model::{Part, Setting};
use super::mutations::Mutator;
use super::presolve::Presolved;
use super::problem::Problem;
use crate::context::Context;
use descent::{Improvement, Outcome};
use index_vec::IndexVec;
use mdl_ir::schedule::Label;
use rayon::prelude::*;

/// How many subproblems are solved side by side. Each gets at most this part of the steps that are left. It is not
/// the number of cores, so that the result does not depend on that.
const WAVE: usize = 8;

/// A selective search wants one part in this many of the function's cost.
const LEAST_SHARE: u64 = 500;

pub(super) struct Search<'a> {
    pub problem: Problem,
    solving: Solving<'a>,
    context: Context<'a>,
    presolved: IndexVec<Label, Presolved>,
    bounds: IndexVec<Label, u64>,
    /// Disjoint sets of blocks, each with a bound that is at least the sum of its blocks' own.
    groups: Vec<(Vec<Label>, u64)>,
    steps_left: u64,
    /// A block that cannot lower the cost by this much is left alone.
    least_gain: u64,
}

impl<'a> Search<'a> {
    pub fn new(problem: Problem, solving: Solving<'a>, budget: u64, context: Context<'a>) -> Self {
        let presolved: IndexVec<Label, _> = problem.blocks.iter().map(|block| Presolved::of(block, context)).collect();
        let bounds = presolved
            .iter()
            .zip(&problem.blocks)
            .map(|(found, block)| found.lower_bound(block, solving.objective, context));
        let mut search = Search {
            bounds: bounds.collect(),
            problem,
            solving,
            context,
            presolved,
            groups: Vec::new(),
            steps_left: budget,
            least_gain: 0,
        };
        if solving.is_selective {
            search.least_gain = search.cost() / LEAST_SHARE + 1;
        }
        search
    }

    /// The bounds come after the mutations, since they hold for the operations that were chosen.
    pub fn run(&mut self, mutator: &mut Mutator) {
        self.improve_blocks(self.steps_left / 2);
        self.mutate_blocks(mutator, self.steps_left / if self.solving.is_selective { 2 } else { 4 });
        if !self.solving.is_selective {
            self.bound_blocks(self.steps_left / 3);
        }
        self.search_neighbourhoods();
    }

    fn setting(&self) -> Setting<'_> {
        Setting {
            problem: &self.problem,
            context: self.context,
            objective: self.solving.objective,
            progress: self.solving.progress,
        }
    }

    fn cost_of(&self, label: Label) -> u64 {
        self.setting().cost(&self.problem.blocks[label])
    }

    fn gap(&self, label: Label) -> u64 {
        self.cost_of(label).saturating_sub(self.bounds[label])
    }

    fn is_worth(&self, gain: u64) -> bool {
        gain >= self.least_gain
    }

    pub fn cost(&self) -> u64 {
        self.problem.blocks.indices().map(|label| self.cost_of(label)).sum()
    }

    pub fn lower_bound(&self) -> u64 {
        let own = |label: &Label| self.bounds[*label].min(self.cost_of(*label));
        let gain = |(labels, bound): &(Vec<Label>, u64)| bound.saturating_sub(labels.iter().map(own).sum());
        let blocks: u64 = self.problem.blocks.indices().map(|label| own(&label)).sum();
        self.cost().min(blocks + self.groups.iter().map(gain).sum::<u64>())
    }

    fn part(&self, label: Label, horizon: u32) -> Part<'_> {
        Part { label, block: &self.problem.blocks[label], presolved: &self.presolved[label], horizon, radius: None }
    }

    /// Solves independent subproblems in waves, within `steps` for all, and hands each outcome to `apply` in order.
    fn spend<T: Sync>(
        &mut self,
        tasks: &[T],
        mut steps: u64,
        solve: impl Fn(&Self, &T, u64) -> Outcome + Sync,
        mut apply: impl FnMut(&mut Self, &T, Outcome),
    ) {
        for (number, wave) in tasks.chunks(WAVE).enumerate() {
            // Later waves are left a share as well.
            let shares = if (number + 1) * WAVE < tasks.len() { 2 * WAVE } else { wave.len() };
            let allowance = steps.min(self.steps_left) / shares as u64;
            if allowance == 0 || self.solving.progress.is_stopped() {
                return;
            }
            let outcomes: Vec<Outcome> = wave.par_iter().map(|task| solve(self, task, allowance)).collect();
            for (task, outcome) in wave.iter().zip(outcomes) {
                steps = steps.saturating_sub(outcome.steps);
                self.steps_left = self.steps_left.saturating_sub(outcome.steps);
                self.solving.progress.count(outcome.steps, 0);
                apply(self, task, outcome);
            }
        }
    }

    /// Whether the cost fell.
    fn adopt(&mut self, improvement: Option<Improvement>) -> bool {
        let Some(Improvement { blocks, congruences }) = improvement else { return false };
        let before: u64 = blocks.iter().map(|(label, _)| self.cost_of(*label)).sum();
        let is_better = blocks.iter().map(|(_, block)| self.setting().cost(block)).sum::<u64>() < before;
        blocks.into_iter().for_each(|(label, block)| self.problem.blocks[label] = block);
        congruences.into_iter().for_each(|(id, place)| self.problem.congruences[id].place = place);
        self.solving.progress.count(0, is_better.into());
        is_better
    }
}
