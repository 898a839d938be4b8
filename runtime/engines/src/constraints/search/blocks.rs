//! The subproblem of each block.

use super::Search;
use super::descent::{Aim, Outcome};
use crate::constraints::formula::Answer;
use crate::constraints::model::{Edges, Model, Part};
use crate::constraints::mutations::Mutator;
use crate::constraints::presolve::{Presolved, serial_length};
use crate::constraints::problem::Block;
use crate::progress::Objective;
use mdl_ir::schedule::Label;
use std::cmp::Reverse;

/// A block with more operations is searched near its best solution, with each of them within the radius.
const MAX_UNBOUNDED: usize = 40;
const RADIUS: u32 = 3;
/// How many of the costliest blocks are offered mutations.
const MAX_MUTATED: usize = 32;
/// By how many cycles a block may grow in a search that trades it against others, or for size.
pub(super) const GROWTH: u32 = 2;

impl Search<'_> {
    fn growth(&self) -> u32 {
        if self.solving.objective == Objective::Size { GROWTH } else { 0 }
    }

    pub(super) fn radius(block: &Block) -> Option<u32> {
        (block.size() > MAX_UNBOUNDED).then_some(RADIUS)
    }

    /// The blocks that may be above their optimum, the furthest first.
    pub(super) fn open_blocks(&self) -> Vec<Label> {
        let mut labels: Vec<Label> =
            self.problem.labels().filter(|&label| self.gap(label) > 0 && self.is_worth(self.gap(label))).collect();
        labels.sort_by_key(|&label| Reverse(self.gap(label)));
        labels
    }

    /// A large block that improves is searched again, round its new solution.
    pub(super) fn improve_blocks(&mut self, steps: u64) {
        let (mut labels, end): (Vec<Label>, _) =
            (self.problem.labels().filter(|&label| self.is_worth(self.gap(label))).collect(), self.steps_left - steps);
        labels.sort_by_key(|&label| (Reverse(self.gap(label)), self.problem.blocks[label].size()));
        while !labels.is_empty() {
            let solve = |search: &Self, &label: &Label, allowance| {
                let block = &search.problem.blocks[label];
                let (aim, horizon) = (
                    if block.best.is_own || search.solving.is_selective { Aim::Better } else { Aim::Equal },
                    block.best.length + search.growth(),
                );
                let radius = Search::radius(block).map(|radius| if search.gap(label) == 0 { 1 } else { radius });
                search.setting().descend(
                    vec![Part { radius, ..search.part(label, horizon) }],
                    Edges::Kept,
                    aim,
                    allowance,
                )
            };
            let steps = self.steps_left.saturating_sub(end);
            self.spend(&std::mem::take(&mut labels), steps, solve, |search, &label, outcome| {
                let is_better = search.adopt(outcome.improvement);
                let may_go_on = Search::radius(&search.problem.blocks[label]).is_some() && search.gap(label) > 0;
                labels.extend((is_better && may_go_on).then_some(label));
            });
        }
    }

    pub(super) fn mutate_blocks(&mut self, mutator: &mut Mutator, steps: u64) {
        let mut labels: Vec<Label> = self
            .problem
            .labels()
            .filter(|&label| {
                steps > 0 && self.problem.blocks[label].size() > 1 && self.is_worth(self.cost_of(label) / 4)
            })
            .collect();
        labels.sort_by_key(|&label| Reverse(self.cost_of(label)));
        let offers = labels
            .into_iter()
            .take(MAX_MUTATED)
            .filter_map(|label| Some((label, mutator.offer(label, &self.problem.blocks[label])?)));
        let offers: Vec<(Label, Block)> = offers.collect();
        let solve = |search: &Self, (label, block): &(Label, Block), allowance| {
            let presolved = &Presolved::of(block, search.context);
            let horizon = if search.growth() > 0 {
                block.best.length + search.growth()
            } else {
                block.best.length.saturating_sub(1)
            };
            if presolved.least_length > horizon {
                return Outcome::default();
            }
            let part = Part { label: *label, block, presolved, horizon, radius: Search::radius(block) };
            search.setting().descend(vec![part], Edges::Kept, Aim::Better, allowance)
        };
        self.spend(&offers, steps, solve, |search, &(label, _), outcome| {
            if search.adopt(outcome.improvement) {
                let block = &search.problem.blocks[label];
                search.presolved[label] = Presolved::of(block, search.context);
                search.bounds[label] =
                    search.presolved[label].lower_bound(block, search.solving.objective, search.context);
            }
        });
    }

    pub(super) fn bound_blocks(&mut self, steps: u64) {
        let solve = |search: &Self, &label: &Label, allowance| match search.solving.objective {
            Objective::Cycles => search.ascend(label, allowance),
            Objective::Size => {
                let part = search.part(label, serial_length(&search.problem.blocks[label], search.context));
                search.setting().descend(vec![part], Edges::Relaxed, Aim::Bound, allowance)
            }
        };
        self.spend(&self.open_blocks(), steps, solve, |search, &label, outcome| {
            search.bounds[label] = search.bounds[label].max(outcome.bound.unwrap_or(0));
            if search.solving.objective == Objective::Cycles {
                search.presolved[label].least_length =
                    (search.bounds[label] / search.problem.blocks[label].weight) as u32;
            }
        });
    }

    /// Refutes one length after another, so that what is proved stands when the steps run out.
    fn ascend(&self, label: Label, allowance: u64) -> Outcome {
        let (block, mut steps) = (&self.problem.blocks[label], 0);
        let mut length = self.presolved[label].least_length;
        while length < block.best.length {
            let left = allowance.saturating_sub(steps);
            let Some(mut model) = Model::new(self.setting(), vec![self.part(label, length)], Edges::Relaxed, left)
            else {
                break;
            };
            let answer = model.solve(None, None, left);
            steps += model.steps();
            let Answer::Impossible = answer else { break };
            length += 1;
        }
        Outcome { improvement: None, bound: Some(block.weight * u64::from(length)), steps }
    }
}
