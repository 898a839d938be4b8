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
pub(crate) mod modulo;
mod mutations;
mod presolve;
mod problem;
mod resources;
mod search;
mod write;

use crate::bundle::{self, Bundled};
use crate::global::{self, Method, Trail};
use crate::list::{Style, Workspace};
use crate::lower::Code;
use crate::{Context, Failure, Objective, Progress, Scheduled, relax};
use index_vec::IndexVec;
use lift::Storage;
use mdl_ir::schedule::Label;
use mdl_select::Selected;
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
    /// The heuristic to start from.
    pub method: Method,
    pub budget: Option<u64>,
    pub objective: Objective,
    pub progress: &'a Progress,
    pub wants_model: bool,
    /// Only blocks that may give much are searched, and no bound is worked for.
    pub is_selective: bool,
}

pub struct Solved {
    pub scheduled: Scheduled,
    /// In cycles or in bytes.
    pub cost: f64,
    pub lower_bound: f64,
    pub is_optimal: bool,
    /// All of the code is the heuristic's.
    pub is_borrowed: bool,
    /// The function's model in MiniZinc, if that was asked for.
    pub model: Option<String>,
}

/// The heuristic's result, before its runs are laid out.
struct Start {
    selected: Selected,
    trail: Trail,
    code: Code,
    bundled: IndexVec<Label, Bundled>,
}

impl Start {
    fn of(source: &Selected, method: Method, mut trail: Trail, context: Context) -> Result<Start, Failure> {
        let (selected, plan) = global::rewrite(source, method, context, &mut trail)?;
        let (style, mut workspace) = (Style::Parallel { hot_spots: method.mutates }, Workspace::default());
        let code = crate::allocate_and_lower(&selected, Some(&plan), style, context, &mut workspace)?;
        let bundled = bundle::bundle_runs(&mut code.clone(), style, context, &mut workspace);
        Ok(Start { selected, trail, code, bundled })
    }

    fn cycles(&self) -> u64 {
        let weights = lift::weights(&self.selected, &self.code);
        weights.iter().zip(&self.bundled).map(|(weight, run)| weight * u64::from(run.length)).sum()
    }

    /// A shorter kernel can lose what it gains to spills and a longer prologue, so the two results are compared.
    fn best(source: &Selected, solving: Solving, budget: &mut u64, context: Context) -> Result<Start, Failure> {
        let allowance = if solving.objective == Objective::Cycles { *budget / SHARE_OF_LOOPS } else { 0 };
        let mut trail = Trail::default();
        trail.pipeliner = Some(Pipeliner::new(allowance, solving.progress));
        let plain = || Start::of(source, solving.method, Trail::default(), context);
        let Ok(exact) = Start::of(source, solving.method, trail, context) else { return plain() };
        let Some(pipeliner) = &exact.trail.pipeliner else { return Ok(exact) };
        *budget = budget.saturating_sub(pipeliner.steps);
        if !pipeliner.has_improved {
            return Ok(exact);
        }
        Ok(plain().ok().filter(|plain| plain.cycles() <= exact.cycles()).unwrap_or(exact))
    }
}

pub fn solve(source: &Selected, solving: Solving, context: Context) -> Result<Solved, Failure> {
    let size =
        source.function.blocks.iter().map(|block| block.insts.len() as u64).sum::<u64>().max(INSTRUCTIONS_OF_BUDGET);
    let mut budget = solving
        .budget
        .unwrap_or(if solving.is_selective { SELECTIVE_BUDGET } else { DEFAULT_BUDGET })
        .saturating_mul(size)
        / INSTRUCTIONS_OF_BUDGET;
    let solving = Solving { method: global::schedule(source, solving.method, context)?.1, ..solving };
    let Start { selected, mut trail, code, bundled } = Start::best(source, solving, &mut budget, context)?;
    let storage = Storage::of(&selected.function, &code, context);
    let mut search = Search::new(lift::lift(&selected, &code, &bundled, &storage), solving, budget, context);
    let mut mutator = Mutator::new(&selected, &storage, solving.method.may_reassociate);
    search.run(&mut mutator);
    let (cost, lower_bound) = (search.cost(), search.lower_bound());
    let model = solving.wants_model.then(|| minizinc::model(&search.problem, solving.objective, cost, context));
    let mut problem = search.problem;
    trail.rewritings.extend(mutator.finish(&mut problem));
    let borrowed_blocks = borrowed_blocks(&problem, &code);
    let has_own_kernel = trail.pipeliner.as_ref().is_some_and(|pipeliner| pipeliner.has_improved);
    let is_borrowed = !has_own_kernel && problem.blocks.iter().all(|block| !block.best.is_own);
    let bundles = problem.blocks.into_iter().map(|block| block.best.bundles);
    let schedule = relax::relax(bundle::lay_out(code, bundles), context)?;
    let unit = if solving.objective == Objective::Cycles { WEIGHT_OF_ENTRY as f64 } else { 1.0 };
    Ok(Solved {
        scheduled: Scheduled { borrowed_blocks, ..trail.finish(&selected, schedule, solving.method, context) },
        cost: cost as f64 / unit,
        lower_bound: lower_bound as f64 / unit,
        is_optimal: cost == lower_bound,
        is_borrowed,
        model,
    })
}

/// Calls cut a block of the function into several of the problem's.
fn borrowed_blocks(problem: &Problem, code: &Code) -> usize {
    let mut is_borrowed = BTreeMap::new();
    for label in problem.labels() {
        if let Some(block) = code.runs[label].source {
            *is_borrowed.entry(block).or_default() |= !problem.blocks[label].best.is_own;
        }
    }
    is_borrowed.into_values().filter(|&is_borrowed| is_borrowed).count()
}
