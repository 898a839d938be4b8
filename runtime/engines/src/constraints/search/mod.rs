//! Cuts the search for a function into models that are small enough to solve, and shares the steps among them.
//!
//! Unison first places the congruences in a master problem, and then solves each block. Here the heuristic has placed
//! them already, so the search goes the other way: first each block alone (`blocks`), then neighbourhoods of blocks
//! with the congruences between them, and at last the whole function if it is small (`neighbourhoods`).
//!
//! A model with kept edges improves the code. One with relaxed edges bounds its blocks' cost, and the bounds of
//! disjoint sets of blocks add up. The function is optimal once that sum meets its cost. `descent` searches one model.

mod blocks;
mod descent;
mod neighbourhoods;

use super::Solving;
use super::model::{ModelSetting, ModelledBlock};
use super::mutations::Mutator;
use super::presolve::Presolved;
use super::problem::FunctionProblem;
use crate::context::Context;
use crate::tuning::cp::{
    LEAST_GAIN_SHARE, SELECTIVE_SHARE_OF_MUTATIONS, SHARE_OF_BLOCKS, SHARE_OF_BOUNDS, SHARE_OF_MUTATIONS, WAVE,
};
use descent::{DescentOutcome, Improvement, block_cost};
use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_ir::narrate;
use mdl_ir::schedule::Label;
use rayon::prelude::*;

pub(super) struct Decomposition<'a> {
    /// With the best solution so far.
    pub problem: FunctionProblem,
    solving: Solving<'a>,
    machine: MachineModel<'a>,
    presolved: IndexVec<Label, Presolved>,
    /// No solution of each block costs less.
    bounds: IndexVec<Label, u64>,
    /// No block is in two of these.
    joint_bounds: Vec<JointBound>,
    steps_left: u64,
    /// A block that cannot lower the cost by this much is left alone.
    least_gain: u64,
}

/// No solution costs less in these blocks together. That can be more than the sum of their own bounds, since each may
/// want a value that crosses between them in another register.
#[derive(Clone)]
struct JointBound {
    labels: Vec<Label>,
    cost: u64,
}

/// Something that one model is made for.
trait Subproblem: Sync {
    fn labels(&self) -> &[Label];
}

impl Subproblem for Label {
    fn labels(&self) -> &[Label] {
        std::slice::from_ref(self)
    }
}

impl Subproblem for Vec<Label> {
    fn labels(&self) -> &[Label] {
        self
    }
}

impl<'a> Decomposition<'a> {
    pub fn new(problem: FunctionProblem, solving: Solving<'a>, context: Context<'a>) -> Self {
        let machine = context.model;
        let presolved: IndexVec<Label, Presolved> =
            problem.blocks.iter().map(|block| Presolved::of(block, machine)).collect();
        let bound_of = |label: Label| presolved[label].lower_bound(&problem.blocks[label], solving.objective, machine);
        let mut search = Decomposition {
            bounds: problem.blocks.indices().map(bound_of).collect(),
            problem,
            solving,
            machine,
            presolved,
            joint_bounds: Vec::new(),
            steps_left: solving.steps,
            least_gain: 0,
        };
        if solving.is_selective {
            search.least_gain = search.cost() / LEAST_GAIN_SHARE + 1;
        }
        search
    }

    /// The bounds come after the mutations, since they hold for the operations that were chosen.
    pub fn run(&mut self, mutator: &mut Mutator) {
        narrate!(
            Constraints,
            "the heuristic costs {}, and presolving gives the bound {}",
            self.cost(),
            self.lower_bound()
        );
        self.improve_blocks(self.steps_left / SHARE_OF_BLOCKS);
        if self.solving.is_selective {
            self.mutate_blocks(mutator, self.steps_left / SELECTIVE_SHARE_OF_MUTATIONS);
        } else {
            self.mutate_blocks(mutator, self.steps_left / SHARE_OF_MUTATIONS);
            self.bound_blocks(self.steps_left / SHARE_OF_BOUNDS);
        }
        self.search_neighbourhoods();
        narrate!(
            Constraints,
            "the search ends at the cost {} and the bound {}, with {} steps left: {}",
            self.cost(),
            self.lower_bound(),
            self.steps_left,
            self.why_stopped()
        );
    }

    fn why_stopped(&self) -> &'static str {
        if !self.is_open() {
            "the code is optimal"
        } else if self.solving.progress.is_stopped() {
            "it was interrupted"
        } else if self.steps_left == 0 {
            "the steps ran out"
        } else {
            "each subproblem has had its share"
        }
    }

    pub fn cost(&self) -> u64 {
        self.problem.blocks.indices().map(|label| self.cost_of(label)).sum()
    }

    pub fn lower_bound(&self) -> u64 {
        let bound_of = |label: Label| self.bounds[label].min(self.cost_of(label));
        let mut bound: u64 = self.problem.blocks.indices().map(bound_of).sum();
        for joint in &self.joint_bounds {
            let separately: u64 = joint.labels.iter().copied().map(bound_of).sum();
            bound += joint.cost.saturating_sub(separately);
        }
        bound.min(self.cost())
    }

    /// Whether better code may exist.
    fn is_open(&self) -> bool {
        self.lower_bound() < self.cost()
    }

    fn cost_of(&self, label: Label) -> u64 {
        block_cost(&self.problem.blocks[label], self.setting())
    }

    /// The most that a block could still gain.
    fn optimality_gap(&self, label: Label) -> u64 {
        self.cost_of(label).saturating_sub(self.bounds[label])
    }

    fn is_worth(&self, gain: u64) -> bool {
        gain >= self.least_gain
    }

    fn setting(&self) -> ModelSetting<'_> {
        ModelSetting {
            problem: &self.problem,
            machine: self.machine,
            objective: self.solving.objective,
            progress: self.solving.progress,
        }
    }

    fn part(&self, label: Label, horizon: u32, radius: Option<u32>) -> ModelledBlock<'_> {
        ModelledBlock { label, block: &self.problem.blocks[label], presolved: &self.presolved[label], horizon, radius }
    }

    /// Solves independent subproblems in parallel waves, within `steps` for all. It hands each outcome to `apply` in
    /// the order of the subproblems, so the result does not depend on the threads. `purpose` is for the narration.
    fn spend<T: Subproblem>(
        &mut self,
        purpose: &str,
        subproblems: &[T],
        mut steps: u64,
        solve: impl Fn(&Self, &T, u64) -> DescentOutcome + Sync,
        mut apply: impl FnMut(&mut Self, &T, DescentOutcome),
    ) {
        for (number, wave) in subproblems.chunks(WAVE).enumerate() {
            let waiting = subproblems.len() - number * WAVE;
            // Half of the steps are kept for the later waves, if there are any.
            let shares = if waiting > WAVE { 2 * WAVE } else { wave.len() };
            let allowance = steps.min(self.steps_left) / shares as u64;
            if allowance == 0 || self.solving.progress.is_stopped() {
                narrate!(Constraints, "{purpose}: {waiting} subproblems get no steps");
                return;
            }
            let outcomes: Vec<DescentOutcome> =
                wave.par_iter().map(|subproblem| solve(self, subproblem, allowance)).collect();
            for (subproblem, outcome) in wave.iter().zip(outcomes) {
                narrate!(Constraints, "{purpose} {:?}: {outcome}", subproblem.labels());
                steps = steps.saturating_sub(outcome.steps);
                self.steps_left = self.steps_left.saturating_sub(outcome.steps);
                self.solving.progress.count_steps(outcome.steps);
                apply(self, subproblem, outcome);
            }
        }
    }

    /// Makes the new code a part of the best solution. Returns whether the cost fell.
    fn adopt(&mut self, improvement: Option<Improvement>) -> bool {
        let Some(Improvement { blocks, congruences, cost }) = improvement else { return false };
        let before: u64 = blocks.iter().map(|&(label, _)| self.cost_of(label)).sum();
        debug_assert!(cost <= before, "the cost never rises");
        for (label, block) in blocks {
            self.problem.blocks[label] = block;
        }
        for (id, place) in congruences {
            self.problem.congruences[id].place = place;
        }
        if cost < before {
            self.solving.progress.count_improvement();
        }
        cost < before
    }
}
