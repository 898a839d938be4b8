//! Models of several blocks, in which the solver also places the values that cross their edges.
//!
//! A loop may end with a move that only puts a value where the next block wants it. No model of either block alone can
//! remove that move. One with all the blocks of the value's congruence can, by choosing another register for it. It can
//! also let a rare block grow so that a frequent one shrinks.

use super::blocks::radius;
use super::descent::{DescentAim, DescentOutcome, DescentStop, descend};
use super::{Decomposition, JointBound};
use crate::constraints::model::EdgeTreatment;
use crate::constraints::presolve::serial_length;
use crate::progress::Objective;
use crate::tuning::cp::{
    GROWTH, MAX_WHOLE_OPERATIONS, NEIGHBOURHOOD_SIZES, SHARE_OF_NEIGHBOURHOODS, SHARE_OF_NEIGHBOURHOODS_BEFORE_WHOLE,
    SHARE_OF_WHOLE,
};
use mdl_ir::schedule::Label;
use std::collections::BTreeSet;

impl Decomposition<'_> {
    pub(super) fn search_neighbourhoods(&mut self) {
        let all: Vec<Label> = self.problem.labels().collect();
        let size = self.size(&all);
        let can_search_whole = size <= MAX_WHOLE_OPERATIONS;
        let share = if can_search_whole { SHARE_OF_NEIGHBOURHOODS_BEFORE_WHOLE } else { SHARE_OF_NEIGHBOURHOODS };
        // A neighbourhood of more than half of the function is hardly easier than the whole.
        for most in NEIGHBOURHOOD_SIZES.into_iter().filter(|&most| 2 * most < size) {
            self.improve_together(&self.neighbourhoods(most), self.steps_left / share);
            if !self.solving.is_selective {
                self.bound_together(&self.neighbourhoods(most), self.steps_left / (share - 1));
            }
        }
        if can_search_whole && self.is_open() {
            let whole = [all];
            // Without writes in flight, the relaxed model of the whole function is exact, and improves it too.
            if self.has_flights() {
                self.improve_together(&whole, self.steps_left / SHARE_OF_WHOLE);
            }
            self.bound_together(&whole, self.steps_left);
        }
    }

    /// In operations.
    fn size(&self, labels: &[Label]) -> usize {
        labels.iter().map(|&label| self.problem.blocks[label].size()).sum()
    }

    /// Whether any write takes more than a cycle, and so could cross an edge in flight.
    fn has_flights(&self) -> bool {
        let operations = self.problem.blocks.iter().flat_map(|block| &block.operations);
        let instructions = operations.flat_map(|operation| &operation.instructions);
        instructions.flat_map(|instruction| &instruction.writes).any(|port| port.delay > 1)
    }

    /// Disjoint sets of blocks, of about `most` operations. Each grows from a block that may be above its optimum.
    fn neighbourhoods(&self, most: usize) -> Vec<Vec<Label>> {
        let mut neighbourhoods = Vec::new();
        if self.steps_left == 0 || !self.is_open() {
            return neighbourhoods;
        }
        let mut taken = BTreeSet::new();
        for seed in self.open_blocks() {
            if !taken.insert(seed) {
                continue;
            }
            let mut labels = vec![seed];
            // Even a large seed has room for some neighbours.
            let room = most.max(self.size(&labels) + most / 2);
            while let Some(added) = self.smallest_addition(&labels, &taken, most)
                && self.size(&labels) + self.size(&added) <= room
            {
                taken.extend(&added);
                labels.extend(added);
            }
            if labels.len() > 1 {
                neighbourhoods.push(labels);
            }
        }
        neighbourhoods
    }

    /// The fewest operations, as blocks that are not taken, that would bring one more congruence wholly inside
    /// `labels`.
    fn smallest_addition(&self, labels: &[Label], taken: &BTreeSet<Label>, most: usize) -> Option<Vec<Label>> {
        let congruences = labels.iter().flat_map(|&label| self.problem.blocks[label].congruences());
        let additions = congruences.filter_map(|id| {
            let blocks = &self.problem.congruences[id].blocks;
            if blocks.len() > most {
                return None;
            }
            let outside: Vec<Label> = blocks.iter().copied().filter(|label| !labels.contains(label)).collect();
            let can_add = !outside.is_empty() && outside.iter().all(|label| !taken.contains(label));
            can_add.then_some(outside)
        });
        additions.min_by_key(|added| self.size(added))
    }

    /// The greatest length of a block in any solution of `labels` that is cheaper than the best. The block can lose at
    /// most what all of them could gain.
    fn horizon(&self, label: Label, labels: &[Label]) -> u32 {
        let block = &self.problem.blocks[label];
        let serial = serial_length(block, self.machine).max(block.best.length);
        match self.solving.objective {
            Objective::Cycles => {
                let gaps: u64 = labels.iter().map(|&other| self.optimality_gap(other)).sum();
                let most_cost = self.bounds[label] + gaps.saturating_sub(1);
                (most_cost / block.weight).min(serial.into()) as u32
            }
            Objective::Size => serial,
        }
    }

    fn improve_together(&mut self, neighbourhoods: &[Vec<Label>], steps: u64) {
        let solve = |search: &Self, labels: &Vec<Label>, allowance| {
            let part = |&label: &Label| {
                let block = &search.problem.blocks[label];
                search.part(label, search.horizon(label, labels).min(block.best.length + GROWTH), radius(block))
            };
            descend(
                search.setting(),
                labels.iter().map(part).collect(),
                EdgeTreatment::Kept,
                DescentAim::Better,
                allowance,
            )
        };
        self.spend("improving", neighbourhoods, steps, solve, |search, _, outcome| {
            search.adopt(outcome.improvement);
        });
    }

    fn bound_together(&mut self, neighbourhoods: &[Vec<Label>], steps: u64) {
        let all_blocks = self.problem.labels().count();
        let has_flights = self.has_flights();
        let solve = |search: &Self, labels: &Vec<Label>, allowance| {
            if labels.iter().all(|&label| search.optimality_gap(label) == 0) {
                return DescentOutcome::unsearched(DescentStop::AtBound);
            }
            let parts = labels.iter().map(|&label| search.part(label, search.horizon(label, labels), None)).collect();
            let is_exact = labels.len() == all_blocks && !has_flights;
            let aim = if is_exact { DescentAim::Better } else { DescentAim::Bound };
            descend(search.setting(), parts, EdgeTreatment::Relaxed, aim, allowance)
        };
        self.spend("bounding", neighbourhoods, steps, solve, |search, labels, outcome| {
            search.adopt(outcome.improvement);
            if let Some(cost) = outcome.bound {
                search.add_joint_bound(JointBound { labels: labels.clone(), cost });
            }
        });
    }

    /// It replaces those that it overlaps, if that raises the function's bound.
    fn add_joint_bound(&mut self, new: JointBound) {
        let bound_before = self.lower_bound();
        let old = self.joint_bounds.clone();
        self.joint_bounds.retain(|joint| joint.labels.iter().all(|label| !new.labels.contains(label)));
        self.joint_bounds.push(new);
        if self.lower_bound() <= bound_before {
            self.joint_bounds = old;
        }
    }
}
