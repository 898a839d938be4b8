//! Scheduling and register allocation by constraint programming, after Unison (Castañeda Lozano, Carlsson, Hjort
//! Blindell and Schulte).
//!
//! The heuristic's code fixes the blocks, the operations in each and the frame, and is the first upper bound. The
//! solver decides cycles, instructions, registers, copies and mutations.

mod formula;
mod gaps;
mod lift;
mod minizinc;
mod model;
mod modulo;
mod mutations;
mod presolve;
mod problem;
mod resources;
mod search;
mod write;

use crate::bundle::BundledRuns;
use crate::context::Context;
use crate::global::{self, Scheduling};
use crate::method::Method;
use crate::progress::{Objective, Progress};
use lift::Storage;
use mdl_code::Failure;
use mdl_code::Selected;
use mdl_code::registers::RegisterCode;
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::Rewriting;
use modulo::Pipeliner;
use mutations::Mutator;
use problem::{Problem, WEIGHT_OF_ENTRY};
use search::Search;
use std::collections::BTreeMap;

/// In steps, for each function of up to so many instructions. A larger one gets more in proportion.
const DEFAULT_BUDGET: u64 = 20_000;
const SELECTIVE_BUDGET: u64 = 5_000;
const INSTRUCTIONS_OF_BUDGET: u64 = 500;
/// Exact modulo scheduling may take one part in this many of the budget.
const SHARE_OF_LOOPS: u64 = 5;

#[derive(Clone, Copy)]
pub struct Solving<'a> {
    /// The steps that are left for this function.
    pub steps: u64,
    pub objective: Objective,
    pub progress: &'a Progress,
    /// Mutations may regroup floating-point arithmetic.
    pub may_reassociate: bool,
    pub wants_model: bool,
    /// Only blocks that may give much are searched, and no bound is worked for.
    pub is_selective: bool,
}

pub struct Solved {
    pub schedule: Schedule,
    /// The solver's own mutations, if it made any.
    pub rewriting: Option<Rewriting>,
    /// In cycles or in bytes.
    pub cost: f64,
    pub lower_bound: f64,
    pub is_optimal: bool,
    /// How many basic blocks keep the heuristic's bundles, at least in part.
    pub borrowed_blocks: usize,
    /// Every run keeps the heuristic's bundles.
    pub is_borrowed: bool,
    /// The function's model in MiniZinc, if that was asked for.
    pub model: Option<String>,
}

/// A heuristic schedule whose loops the solver has also worked on.
pub struct ExactKernels {
    pub scheduling: Scheduling,
    pub steps_spent: u64,
    /// Some kernel is the solver's.
    pub has_improved: bool,
}

/// The steps for one function, given the user's `--budget`.
pub fn steps_for(source: &Selected, budget: Option<u64>, is_selective: bool) -> u64 {
    let instructions: u64 = source.function.blocks.iter().map(|block| block.insts.len() as u64).sum();
    let budget = budget.unwrap_or(if is_selective { SELECTIVE_BUDGET } else { DEFAULT_BUDGET });
    budget.saturating_mul(instructions.max(INSTRUCTIONS_OF_BUDGET)) / INSTRUCTIONS_OF_BUDGET
}

/// Schedules by `method`, and spends a share of the steps on looking for shorter kernels.
pub fn schedule(
    source: &Selected,
    method: Method,
    solving: Solving,
    context: Context,
) -> Result<ExactKernels, Failure> {
    let allowance = if solving.objective == Objective::Cycles { solving.steps / SHARE_OF_LOOPS } else { 0 };
    let mut pipeliner = Pipeliner::new(allowance, solving.progress);
    let scheduling = global::schedule(source, method, Some(&mut pipeliner), context)?;
    Ok(ExactKernels { scheduling, steps_spent: pipeliner.steps, has_improved: pipeliner.has_improved })
}

/// What the solver takes bundled code to cost, in weighted cycles.
pub fn weighted_cycles(selected: &Selected, code: &RegisterCode, bundled: &BundledRuns) -> u64 {
    let weights = lift::weights(selected, code);
    weights.iter().zip(bundled).map(|(weight, run)| weight * u64::from(run.length)).sum()
}

/// `bundled` is the heuristic's schedule of `code`, which carries out `selected`.
pub fn solve(
    selected: &Selected,
    code: &RegisterCode,
    bundled: &BundledRuns,
    solving: Solving,
    context: Context,
) -> Solved {
    let storage = Storage::of(&selected.function, code, context);
    let mut search = Search::new(lift::lift(selected, code, bundled, &storage), solving, solving.steps, context);
    let mut mutator = Mutator::new(selected, &storage, solving.may_reassociate);
    search.run(&mut mutator);
    let cost = search.cost();
    let lower_bound = search.lower_bound();
    let model = solving.wants_model.then(|| minizinc::model(&search.problem, solving.objective, cost, context));
    let mut problem = search.problem;
    let rewriting = mutator.finish(&mut problem);
    let unit = if solving.objective == Objective::Cycles { WEIGHT_OF_ENTRY as f64 } else { 1.0 };
    Solved {
        rewriting,
        cost: cost as f64 / unit,
        lower_bound: lower_bound as f64 / unit,
        is_optimal: cost == lower_bound,
        borrowed_blocks: borrowed_blocks(&problem, code),
        is_borrowed: problem.blocks.iter().all(|block| !block.best.is_own),
        schedule: code.lay_out(problem.blocks.into_iter().map(|block| block.best.bundles)),
        model,
    }
}

/// Calls cut a block of the function into several of the problem's.
fn borrowed_blocks(problem: &Problem, code: &RegisterCode) -> usize {
    let mut is_borrowed = BTreeMap::new();
    for label in problem.labels() {
        if let Some(block) = code.runs[label].source {
            *is_borrowed.entry(block).or_default() |= !problem.blocks[label].best.is_own;
        }
    }
    is_borrowed.into_values().filter(|&is_borrowed| is_borrowed).count()
}
