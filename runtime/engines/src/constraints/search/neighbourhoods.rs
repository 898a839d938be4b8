//! Models of several blocks, in which the solver also places the values that cross their edges.

use super::Search;
use super::blocks::GROWTH;
use super::descent::{Aim, Outcome};
use crate::constraints::model::{Edges, Part};
use crate::constraints::presolve::serial_length;
use crate::progress::Objective;
use mdl_ir::schedule::Label;
use std::collections::BTreeSet;

/// The operations of a neighbourhood in each round.
const SIZES: [usize; 2] = [40, 120];
/// The most operations of a function that is searched as a whole.
const MAX_WHOLE: usize = 400;

impl Search<'_> {
    fn size(&self, labels: &[Label]) -> usize {
        labels.iter().map(|&label| self.problem.blocks[label].size()).sum()
    }

    fn is_open(&self) -> bool {
        self.lower_bound() < self.cost()
    }

    pub(super) fn search_neighbourhoods(&mut self) {
        let all: Vec<Label> = self.problem.labels().collect();
        let size = self.size(&all);
        for most in SIZES.into_iter().filter(|&most| 2 * most < size) {
            let share = if size <= MAX_WHOLE { 4 } else { 3 };
            let neighbourhoods = self.neighbourhoods(most);
            self.improve(&neighbourhoods, self.steps_left / share);
            if !self.solving.is_selective {
                self.bound(self.neighbourhoods(most), self.steps_left / (share - 1));
            }
        }
        if size <= MAX_WHOLE && self.is_open() {
            // Where every write takes one cycle nothing is ever in flight, so the relaxation of all is exact.
            if self.has_flights() {
                self.improve(std::slice::from_ref(&all), self.steps_left / 2);
            }
            self.bound(vec![all], self.steps_left);
        }
    }

    fn has_flights(&self) -> bool {
        let instructions = self.problem.blocks.iter().flat_map(|block| &block.ops).flat_map(|op| &op.instructions);
        instructions.flat_map(|instruction| &instruction.writes).any(|port| port.delay > 1)
    }

    /// Disjoint sets of blocks. Each grows from an open block, by the congruences that add least to it.
    fn neighbourhoods(&self, most: usize) -> Vec<Vec<Label>> {
        let (mut taken, mut found) = (BTreeSet::new(), Vec::new());
        for seed in self.open_blocks().into_iter().filter(|_| self.steps_left > 0 && self.is_open()) {
            if !taken.insert(seed) {
                continue;
            }
            let mut labels = vec![seed];
            let room = most.max(self.size(&labels) + most / 2);
            loop {
                let congruences = labels.iter().flat_map(|&label| self.problem.blocks[label].congruences());
                let additions =
                    congruences.map(|id| &self.problem.congruences[id].blocks).filter(|blocks| blocks.len() <= most);
                let additions = additions
                    .map(|blocks| blocks.iter().copied().filter(|label| !labels.contains(label)).collect::<Vec<_>>());
                let free =
                    additions.filter(|added| !added.is_empty() && added.iter().all(|label| !taken.contains(label)));
                let least = free.min_by_key(|added| self.size(added));
                let Some(added) = least.filter(|added| self.size(added) + self.size(&labels) <= room) else { break };
                taken.extend(&added);
                labels.extend(added);
            }
            found.extend((labels.len() > 1).then_some(labels));
        }
        found
    }

    /// No solution that is cheaper than the best has a longer block.
    fn horizon(&self, label: Label, labels: &[Label]) -> u32 {
        let (block, gaps) = (&self.problem.blocks[label], labels.iter().map(|&other| self.gap(other)).sum::<u64>());
        let serial = serial_length(block, self.context).max(block.best.length);
        match self.solving.objective {
            Objective::Cycles => {
                ((self.bounds[label] + gaps.saturating_sub(1)) / block.weight).min(serial.into()) as u32
            }
            Objective::Size => serial,
        }
    }

    fn improve(&mut self, neighbourhoods: &[Vec<Label>], steps: u64) {
        let solve = |search: &Self, labels: &Vec<Label>, allowance| {
            let part = |&label: &Label| {
                let block = &search.problem.blocks[label];
                let horizon = search.horizon(label, labels).min(block.best.length + GROWTH);
                Part { radius: Search::radius(block), ..search.part(label, horizon) }
            };
            search.setting().descend(labels.iter().map(part).collect(), Edges::Kept, Aim::Better, allowance)
        };
        self.spend(neighbourhoods, steps, solve, |search, _, outcome| _ = search.adopt(outcome.improvement));
    }

    fn bound(&mut self, neighbourhoods: Vec<Vec<Label>>, steps: u64) {
        let (count, has_flights) = (self.problem.labels().count(), self.has_flights());
        let solve = |search: &Self, labels: &Vec<Label>, allowance| {
            if labels.iter().all(|&label| search.gap(label) == 0) {
                return Outcome::default();
            }
            let parts = labels.iter().map(|&label| search.part(label, search.horizon(label, labels))).collect();
            let aim = if labels.len() == count && !has_flights { Aim::Better } else { Aim::Bound };
            search.setting().descend(parts, Edges::Relaxed, aim, allowance)
        };
        self.spend(&neighbourhoods, steps, solve, |search, labels, outcome| {
            search.adopt(outcome.improvement);
            outcome.bound.into_iter().for_each(|bound| search.add_group(labels, bound));
        });
    }

    /// It replaces the groups that it overlaps, if that raises the function's bound.
    fn add_group(&mut self, labels: &[Label], bound: u64) {
        let (before, old) = (self.lower_bound(), self.groups.clone());
        self.groups.retain(|(others, _)| others.iter().all(|other| !labels.contains(other)));
        self.groups.push((labels.to_vec(), bound));
        if self.lower_bound() <= before {
            self.groups = old;
        }
    }
}
