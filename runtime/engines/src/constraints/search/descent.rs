//! Branch and bound on one model.
//!
//! It asks for a solution that is cheaper than the best, again and again, until the solver proves that there is none or
//! the steps run out. The solver does not care how many copies are active, so where the objective is cycles, a few more
//! steps go into asking for fewer bytes at the same speed.

use crate::constraints::formula::SolverAnswer;
use crate::constraints::model::{
    BlockSolution, ConstraintModel, CostLimits, EdgeTreatment, ModelSetting, ModelSolution, ModelledBlock,
};
use crate::constraints::problem::{CongruenceId, LinearBlock, TempPlace};
use crate::constraints::write::adopt;
use crate::progress::Objective;
use crate::tuning::cp::{SHARE_OF_TRIMMING, TRIMMING_STEPS};
use mdl_ir::schedule::{Label, bundle_bytes};
use std::fmt;

/// New code for some blocks.
pub(super) struct Improvement {
    pub blocks: Vec<(Label, LinearBlock)>,
    pub congruences: Vec<(CongruenceId, TempPlace)>,
    pub cost: u64,
}

/// Why the search of a model ended.
#[derive(Clone, Copy)]
pub(super) enum DescentStop {
    /// The model's optimum is proved.
    Optimal,
    /// The steps ran out, or the search was interrupted.
    OutOfSteps,
    /// Writing the model alone would have taken all of its steps.
    TooLarge,
    /// The bounds show, without a model, that nothing is to be gained.
    AtBound,
}

pub(super) struct DescentOutcome {
    pub improvement: Option<Improvement>,
    /// No solution of the model costs less.
    pub bound: Option<u64>,
    pub steps: u64,
    pub stop: DescentStop,
}

impl DescentOutcome {
    pub fn unsearched(stop: DescentStop) -> DescentOutcome {
        DescentOutcome { improvement: None, bound: None, steps: 0, stop }
    }
}

impl fmt::Display for DescentOutcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stop {
            DescentStop::Optimal => write!(out, "solved in {} steps", self.steps)?,
            DescentStop::OutOfSteps => write!(out, "stopped after {} steps", self.steps)?,
            DescentStop::TooLarge => write!(out, "too large for its steps")?,
            DescentStop::AtBound => write!(out, "nothing to gain")?,
        }
        if let Some(improvement) = &self.improvement {
            write!(out, ", with new code that costs {}", improvement.cost)?;
        }
        if let Some(bound) = self.bound {
            write!(out, ", and nothing in the model costs less than {bound}")?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DescentAim {
    /// Code of the solver's own that is no worse than the best, and then better code.
    Equal,
    Better,
    /// Only the least cost. The model's solutions cannot be used.
    Bound,
}

/// What a solution costs, as the model counts it.
#[derive(Clone, Copy, Default)]
struct SolutionCost {
    /// Weighted.
    cycles: u64,
    bytes: u64,
}

struct Descent<'p> {
    setting: ModelSetting<'p>,
    model: ConstraintModel<'p>,
    aim: DescentAim,
    allowance: u64,
    /// What the blocks cost before the search.
    start: u64,
    /// The last solution that was cheaper than that.
    cheapest: Option<SolutionCost>,
    improvement: Option<Improvement>,
}

/// What a block's best code costs.
pub(super) fn block_cost(block: &LinearBlock, setting: ModelSetting) -> u64 {
    match setting.objective {
        Objective::Cycles => block.weight * u64::from(block.best.length),
        Objective::Size => {
            block.best.bundles.iter().map(|bundle| u64::from(bundle_bytes(bundle, setting.machine.description))).sum()
        }
    }
}

pub(super) fn descend(
    setting: ModelSetting,
    parts: Vec<ModelledBlock>,
    edges: EdgeTreatment,
    aim: DescentAim,
    allowance: u64,
) -> DescentOutcome {
    let start = parts.iter().map(|part| block_cost(part.block, setting)).sum();
    let Some(model) = ConstraintModel::new(setting, parts, edges, allowance) else {
        return DescentOutcome::unsearched(DescentStop::TooLarge);
    };
    let mut descent = Descent { setting, model, aim, allowance, start, cheapest: None, improvement: None };
    if aim == DescentAim::Equal {
        descent.equal_start();
    }
    let bound = descent.lower_cost();
    if setting.objective == Objective::Cycles && aim != DescentAim::Bound {
        descent.trim_bytes();
    }
    let stop = if bound.is_some() { DescentStop::Optimal } else { DescentStop::OutOfSteps };
    DescentOutcome { improvement: descent.improvement, bound, steps: descent.model.steps(), stop }
}

impl Descent<'_> {
    /// Looks for a solution that is neither slower nor larger than the best.
    fn equal_start(&mut self) {
        let limits = match self.setting.objective {
            Objective::Cycles => {
                let operations = self.model.parts().iter().flat_map(|part| part.block.best.bundles.iter().flatten());
                let bytes =
                    operations.map(|operation| u64::from(self.setting.machine.form(operation.form).bytes)).sum();
                CostLimits { cycles: Some(self.start), bytes: Some(bytes) }
            }
            Objective::Size => CostLimits { cycles: None, bytes: Some(self.start) },
        };
        if let SolverAnswer::Found(solution) = self.model.solve(limits, self.allowance) {
            self.keep(solution, self.start);
        }
    }

    /// Returns the model's least cost, or that of the start if that is less, if it is proved.
    fn lower_cost(&mut self) -> Option<u64> {
        let mut best = self.start;
        while best > 0 {
            let limits = match self.setting.objective {
                Objective::Cycles => CostLimits { cycles: Some(best - 1), bytes: None },
                Objective::Size => CostLimits { cycles: None, bytes: Some(best - 1) },
            };
            let solution = match self.model.solve(limits, self.allowance) {
                SolverAnswer::Found(solution) => solution,
                SolverAnswer::Impossible => break,
                SolverAnswer::Unknown => return None,
            };
            let cost = self.measure(&solution);
            self.keep(solution, self.start - 1);
            self.cheapest = Some(cost);
            best = match self.setting.objective {
                Objective::Cycles => cost.cycles,
                Objective::Size => cost.bytes,
            };
        }
        Some(best)
    }

    /// Removes needless copies from a faster solution.
    fn trim_bytes(&mut self) {
        let Some(SolutionCost { cycles, mut bytes }) = self.cheapest else { return };
        let spent = self.model.steps();
        let allowance = self.allowance.min(spent + spent / SHARE_OF_TRIMMING + TRIMMING_STEPS);
        while bytes > 0 {
            let limits = CostLimits { cycles: Some(cycles), bytes: Some(bytes - 1) };
            let SolverAnswer::Found(solution) = self.model.solve(limits, allowance) else { break };
            bytes = self.measure(&solution).bytes;
            self.keep(solution, cycles);
        }
    }

    /// Makes a solution the improvement, if it can be written as bundles that cost `most` at most. Those may cost more
    /// than the model thinks, since it does not know which empty bundles must stay.
    fn keep(&mut self, solution: ModelSolution, most: u64) {
        if self.aim == DescentAim::Bound {
            return;
        }
        let mut blocks = Vec::new();
        for (part, solved) in self.model.parts().iter().zip(&solution.blocks) {
            let Some(block) = adopt(part.block, solved, &self.setting.problem.slots, self.setting.machine) else {
                return;
            };
            blocks.push((part.label, block));
        }
        let cost = blocks.iter().map(|(_, block)| block_cost(block, self.setting)).sum();
        if cost <= most {
            self.improvement = Some(Improvement { blocks, congruences: solution.congruences, cost });
        }
    }

    fn measure(&self, solution: &ModelSolution) -> SolutionCost {
        let mut cost = SolutionCost::default();
        for (part, solved) in self.model.parts().iter().zip(&solution.blocks) {
            cost.cycles += part.block.weight * u64::from(solved.length);
            cost.bytes += self.bytes(part.block, solved);
        }
        cost
    }

    /// This must agree with the terms that `model::bundling` gives the solver.
    fn bytes(&self, block: &LinearBlock, solution: &BlockSolution) -> u64 {
        let machine = self.setting.machine;
        let mut is_empty = vec![true; solution.length as usize];
        let mut operation_bytes = 0;
        for (operation, solved) in block.operations.iter().zip(&solution.operations) {
            let Some(solved) = solved else { continue };
            operation_bytes += u64::from(machine.form(operation.instructions[solved.instruction].form()).bytes);
            is_empty[solved.cycle as usize] = false;
        }
        let empty_cycles = is_empty.into_iter().filter(|&is_empty| is_empty).count() as u64;
        let nops = if machine.timing.has_interlocks { 0 } else { empty_cycles };
        match (self.setting.objective, machine.description.fixed_bundle_bytes()) {
            (Objective::Cycles, _) => operation_bytes,
            (Objective::Size, None) => operation_bytes + nops * u64::from(machine.description.assembly.nop_bytes),
            (Objective::Size, Some(width)) => (u64::from(solution.length) - empty_cycles + nops) * u64::from(width),
        }
    }
}
