//! Scheduling and register allocation by constraint programming, after Unison: Castañeda Lozano, Carlsson, Hjort
//! Blindell and Schulte, "Combinatorial Register Allocation and Instruction Scheduling". The table below follows the
//! parts of Schulte's talk of that name.
//!
//! One model has a variable for each operation's cycle and instruction, and for each temporary's register. Moves,
//! spills and reloads are *optional copies*, which the solver may leave inactive. Take this block on a machine with two
//! adders, where `a` enters in r1, and the block must leave `a + 1` in r1 and `a` in r2:
//!
//! ```text
//! the heuristic's code       the model                                a solution
//!
//! r2 = r1                    entry:  t0                               cycle 0:  r1 = r1 + 1    r2 = r1
//! r1 = r2 + 1                o0:     t1 = {move, store, ..} t0
//!                            o1:     t2 = add {t0, t1}, 1
//!                            exits:  t2 in r1, {t0, t1} in r2
//! ```
//!
//! `t0` and `t1` hold the same value, so they are *alternative temporaries*, and each use picks one. The second exit
//! needs the value in r2, so it picks `t1`, which makes the copy active. The addition picks `t0`, and then need not
//! wait for the copy. `t0` ends in the cycle in which `t2` starts, so their *rectangles* do not overlap and both can
//! have r1.
//!
//! | Unison | Here |
//! | --- | --- |
//! | Linear SSA, congruences, alternative temporaries | `problem`, which `lift` makes from the heuristic's code |
//! | The unified register array, and copy operations | `lift::storage`, `lift::transfers` and `lift::copies` |
//! | Model: variables | `model::variables` |
//! | Model: dependencies, with operator forwarding and latencies across blocks | `model::scheduling` and `gaps` |
//! | Model: processor resources | `model::bundling` and `resources` |
//! | Model: sanity constraints, and register packing | `model::allocation` and `model::packing` |
//! | Solving: implied constraints | `presolve` |
//! | Solving: decomposition, and relaxation for the optimality gap | `search` |
//! | The global model in MiniZinc | `minizinc` |
//!
//! Two parts go beyond Unison: `mutations` lets the solver choose among other operations for a value, and `modulo`
//! looks for shorter kernels before allocation. `formula` wraps the solver, and `write` turns its solutions into
//! bundles.
//!
//! The heuristic's code fixes the blocks, the operations in each and the frame, and is the first upper bound. So there
//! is always a result, and it never costs more than that code, however soon the steps run out.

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
use crate::tuning::cp::{DEFAULT_BUDGET, INSTRUCTIONS_OF_BUDGET, SELECTIVE_BUDGET, SHARE_OF_LOOPS, WEIGHT_OF_ENTRY};
use lift::Storage;
use mdl_code::registers::RegisterCode;
use mdl_code::{Failure, Selected};
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::Rewriting;
use modulo::Pipeliner;
use mutations::Mutator;
use problem::FunctionProblem;
use search::Decomposition;
use std::collections::BTreeSet;

/// What a caller asks of the solver.
#[derive(Clone, Copy)]
pub struct Solving<'a> {
    /// The steps that are left for this function.
    pub steps: u64,
    pub objective: Objective,
    pub progress: &'a Progress,
    /// Mutations may regroup floating-point arithmetic.
    pub may_reassociate: bool,
    pub wants_model: bool,
    /// Only blocks that may give much are searched, and no steps go into proving bounds.
    pub is_selective: bool,
}

pub struct Solved {
    pub schedule: Schedule,
    /// The solver's own mutations, if it made any.
    pub rewriting: Option<Rewriting>,
    /// In cycles or in bytes.
    pub cost: f64,
    /// No solution of the model costs less.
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
    let allowance = match solving.objective {
        Objective::Cycles => solving.steps / SHARE_OF_LOOPS,
        Objective::Size => 0,
    };
    let mut pipeliner = Pipeliner::new(allowance, solving.progress);
    let scheduling = global::schedule(source, method, Some(&mut pipeliner), context)?;
    Ok(ExactKernels { scheduling, steps_spent: pipeliner.steps, has_improved: pipeliner.has_improved })
}

/// What the solver takes bundled code to cost, in weighted cycles.
pub fn weighted_cycles(selected: &Selected, code: &RegisterCode, bundled: &BundledRuns) -> u64 {
    let weights = lift::weights(selected, code);
    weights.iter().zip(bundled).map(|(weight, run)| weight * u64::from(run.length)).sum()
}

/// Improves `bundled`, the heuristic's schedule of `code`, which carries out `selected`.
pub fn solve(
    selected: &Selected,
    code: &RegisterCode,
    bundled: &BundledRuns,
    solving: Solving,
    context: Context,
) -> Solved {
    let storage = Storage::of(&selected.function, code, context);
    let mut mutator = Mutator::new(selected, &storage, solving.may_reassociate);
    let mut search = Decomposition::new(lift::lift(selected, code, bundled, &storage), solving, context);
    search.run(&mut mutator);

    let cost = search.cost();
    let lower_bound = search.lower_bound();
    let mut problem = search.problem;
    let model = solving.wants_model.then(|| minizinc::model(&problem, solving.objective, cost, context.model));
    let rewriting = mutator.finish(&mut problem);
    let unit = match solving.objective {
        Objective::Cycles => WEIGHT_OF_ENTRY as f64,
        Objective::Size => 1.0,
    };
    Solved {
        rewriting,
        cost: cost as f64 / unit,
        lower_bound: lower_bound as f64 / unit,
        is_optimal: cost == lower_bound,
        borrowed_blocks: borrowed_blocks(&problem, code),
        is_borrowed: problem.blocks.iter().all(|block| !block.best.is_solved),
        schedule: code.lay_out(problem.blocks.into_iter().map(|block| block.best.bundles)),
        model,
    }
}

/// Calls cut a basic block into several blocks of the problem. It is borrowed if any of those is.
fn borrowed_blocks(problem: &FunctionProblem, code: &RegisterCode) -> usize {
    let unsolved = problem.labels().filter(|&label| !problem.blocks[label].best.is_solved);
    let sources: BTreeSet<_> = unsolved.filter_map(|label| code.runs[label].source).collect();
    sources.len()
}
