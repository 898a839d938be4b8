//! The subproblems of single blocks: to improve each, to improve it with mutations, and to bound its cost.
//!
//! A large block is searched only near its best solution, with each operation within a radius of its cycle there. That
//! is a large-neighbourhood search: if the block improves, it is searched again round the new solution.

use super::descent::{DescentAim, DescentOutcome, DescentStop, descend};
use super::{Decomposition, Subproblem};
use crate::constraints::formula::SolverAnswer;
use crate::constraints::model::{ConstraintModel, CostLimits, EdgeTreatment, ModelledBlock};
use crate::constraints::mutations::Mutator;
use crate::constraints::presolve::{Presolved, serial_length};
use crate::constraints::problem::LinearBlock;
use crate::progress::Objective;
use crate::tuning::cp::{
    GROWTH, MAX_MUTATED_BLOCKS, MAX_UNBOUNDED_OPERATIONS, MUTATION_GAIN_SHARE, RADIUS, RADIUS_AT_BOUND,
};
use mdl_ir::schedule::Label;
use std::cmp::Reverse;

/// A block with optional operations for the mutations of its values.
struct MutatedBlock {
    label: Label,
    block: LinearBlock,
}

impl Subproblem for MutatedBlock {
    fn labels(&self) -> &[Label] {
        self.label.labels()
    }
}

/// `None` for a block that is small enough to be searched freely.
pub(super) fn radius(block: &LinearBlock) -> Option<u32> {
    (block.size() > MAX_UNBOUNDED_OPERATIONS).then_some(RADIUS)
}

impl Decomposition<'_> {
    /// The blocks that may be above their optimum, the furthest first.
    pub(super) fn open_blocks(&self) -> Vec<Label> {
        let is_open = |&label: &Label| self.optimality_gap(label) > 0 && self.is_worth(self.optimality_gap(label));
        let mut labels: Vec<Label> = self.problem.labels().filter(is_open).collect();
        labels.sort_by_key(|&label| Reverse(self.optimality_gap(label)));
        labels
    }

    /// Unless the search is selective, a block that is at its bound is solved too, so that its code is the solver's
    /// own.
    pub(super) fn improve_blocks(&mut self, steps: u64) {
        let kept_steps = self.steps_left - steps;
        let mut labels: Vec<Label> =
            self.problem.labels().filter(|&label| self.is_worth(self.optimality_gap(label))).collect();
        labels.sort_by_key(|&label| (Reverse(self.optimality_gap(label)), self.problem.blocks[label].size()));
        while !labels.is_empty() {
            let mut again = Vec::new();
            let steps = self.steps_left.saturating_sub(kept_steps);
            self.spend("improving", &labels, steps, Self::improve_block, |search, &label, outcome| {
                let has_improved = search.adopt(outcome.improvement);
                if has_improved && radius(&search.problem.blocks[label]).is_some() && search.optimality_gap(label) > 0 {
                    again.push(label);
                }
            });
            labels = again;
        }
    }

    fn improve_block(&self, &label: &Label, allowance: u64) -> DescentOutcome {
        let block = &self.problem.blocks[label];
        let aim =
            if block.best.is_solved || self.solving.is_selective { DescentAim::Better } else { DescentAim::Equal };
        let horizon = match self.solving.objective {
            Objective::Cycles => block.best.length,
            Objective::Size => block.best.length + GROWTH,
        };
        let radius = match radius(block) {
            Some(_) if self.optimality_gap(label) == 0 => Some(RADIUS_AT_BOUND),
            radius => radius,
        };
        descend(self.setting(), vec![self.part(label, horizon, radius)], EdgeTreatment::Kept, aim, allowance)
    }

    pub(super) fn mutate_blocks(&mut self, mutator: &mut Mutator, steps: u64) {
        if steps == 0 {
            return;
        }
        let may_gain = |&label: &Label| {
            self.problem.blocks[label].size() > 1 && self.is_worth(self.cost_of(label) / MUTATION_GAIN_SHARE)
        };
        let mut labels: Vec<Label> = self.problem.labels().filter(may_gain).collect();
        labels.sort_by_key(|&label| Reverse(self.cost_of(label)));
        let mut mutated = Vec::new();
        for label in labels.into_iter().take(MAX_MUTATED_BLOCKS) {
            if let Some(block) = mutator.offer(label, &self.problem.blocks[label]) {
                mutated.push(MutatedBlock { label, block });
            }
        }
        self.spend("mutating", &mutated, steps, Self::choose_mutations, |search, mutated, outcome| {
            if search.adopt(outcome.improvement) {
                search.presolve_again(mutated.label);
            }
        });
    }

    fn choose_mutations(&self, mutated: &MutatedBlock, allowance: u64) -> DescentOutcome {
        let block = &mutated.block;
        let presolved = &Presolved::of(block, self.machine);
        let horizon = match self.solving.objective {
            Objective::Cycles => block.best.length.saturating_sub(1),
            Objective::Size => block.best.length + GROWTH,
        };
        if presolved.least_length > horizon {
            return DescentOutcome::unsearched(DescentStop::AtBound);
        }
        let part = ModelledBlock { label: mutated.label, block, presolved, horizon, radius: radius(block) };
        descend(self.setting(), vec![part], EdgeTreatment::Kept, DescentAim::Better, allowance)
    }

    /// The block has other operations now, so what was known of it no longer holds.
    fn presolve_again(&mut self, label: Label) {
        let block = &self.problem.blocks[label];
        self.presolved[label] = Presolved::of(block, self.machine);
        self.bounds[label] = self.presolved[label].lower_bound(block, self.solving.objective, self.machine);
    }

    pub(super) fn bound_blocks(&mut self, steps: u64) {
        self.spend("bounding", &self.open_blocks(), steps, Self::bound_block, |search, &label, outcome| {
            if let Some(bound) = outcome.bound {
                search.bounds[label] = search.bounds[label].max(bound);
            }
            if search.solving.objective == Objective::Cycles {
                search.presolved[label].least_length =
                    (search.bounds[label] / search.problem.blocks[label].weight) as u32;
            }
        });
    }

    fn bound_block(&self, &label: &Label, allowance: u64) -> DescentOutcome {
        match self.solving.objective {
            Objective::Cycles => self.refute_lengths(label, allowance),
            Objective::Size => {
                let part = self.part(label, serial_length(&self.problem.blocks[label], self.machine), None);
                descend(self.setting(), vec![part], EdgeTreatment::Relaxed, DescentAim::Bound, allowance)
            }
        }
    }

    /// Refutes one length after another from below, so that what is proved stands when the steps run out.
    fn refute_lengths(&self, label: Label, allowance: u64) -> DescentOutcome {
        let block = &self.problem.blocks[label];
        let mut length = self.presolved[label].least_length;
        let mut steps = 0;
        let stop = loop {
            if length >= block.best.length {
                break DescentStop::Optimal;
            }
            let steps_left = allowance.saturating_sub(steps);
            let parts = vec![self.part(label, length, None)];
            let Some(mut model) = ConstraintModel::new(self.setting(), parts, EdgeTreatment::Relaxed, steps_left)
            else {
                break DescentStop::TooLarge;
            };
            let answer = model.solve(CostLimits::default(), steps_left);
            steps += model.steps();
            match answer {
                SolverAnswer::Impossible => length += 1,
                SolverAnswer::Found(_) => break DescentStop::Optimal,
                SolverAnswer::Unknown => break DescentStop::OutOfSteps,
            }
        };
        DescentOutcome { improvement: None, bound: Some(block.weight * u64::from(length)), steps, stop }
    }
}
