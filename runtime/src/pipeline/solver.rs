//! The constraint engine's part of the pipeline.
//!
//! It starts from the best heuristic recipe. The function is scheduled by that once more, while the solver looks for
//! shorter kernels. The bundled result then goes to the solver proper, with the steps that are left.

use super::Job;
use super::decisions::Decisions;
use super::draft::{Draft, Milestone};
use super::notes::Verdict;
use super::recipe::{Recipe, Refinement};
use super::search::Contestant;
use super::stages::{Attempt, Course, Setback};
use super::tuning::MAX_RECORDED_BUDGETS;
use crate::{Engine, Error};
use mdl_code::registers::RegisterCode;
use mdl_code::{Failure, Selected};
use mdl_engines::constraints::{self, ExactKernels, Solved, Solving};
use mdl_engines::{BundledRuns, Scheduling, Strategy};
use mdl_ir::narrate;
use mdl_ir::schedule::Schedule;

impl<'a> Job<'a> {
    pub(super) fn with_solver(self, heuristic: Contestant) -> Result<Contestant, Error> {
        if !self.follows_with_solver(&heuristic) {
            return Ok(heuristic);
        }
        let solved = self.best_start(&heuristic.attempt).and_then(|start| self.complete(start));
        self.choose(heuristic, solved)
    }

    /// For a function that was read once it had been scheduled, as `start`. Its kernels are settled by then.
    pub(super) fn resume_solver(
        self,
        heuristic: Contestant,
        start: &Draft,
        decisions: Option<&Decisions>,
    ) -> Result<Contestant, Error> {
        if !self.follows_with_solver(&heuristic) {
            return Ok(heuristic);
        }
        let Draft::Relaxed(selected, _) = &heuristic.attempt.draft else { unreachable!("it is a contestant") };
        let budget = constraints::steps_for(selected, self.options.budget, self.is_selective());
        let solve = |steps: u64| {
            let refinement = Refinement::Constraints { steps, solves_kernels: false };
            self.complete(Attempt::new(start.clone(), Recipe { refinement, ..heuristic.attempt.course.recipe }))
        };
        match decisions.map(|decisions| decisions.solver_steps) {
            Some(None) => Ok(heuristic),
            Some(Some(steps)) => {
                solve(steps.min(budget.saturating_mul(MAX_RECORDED_BUDGETS))).map_err(|setback| self.error(setback))
            }
            None => {
                let solved = solve(budget);
                self.choose(heuristic, solved)
            }
        }
    }

    fn follows_with_solver(self, heuristic: &Contestant) -> bool {
        self.options.solves() && matches!(heuristic.attempt.course.recipe.strategy, Strategy::Global(_))
    }

    /// `cp` always gives the solver's result, since its statistics speak of that. `auto` takes it only if it is cheaper.
    fn choose(self, heuristic: Contestant, solved: Result<Contestant, Setback>) -> Result<Contestant, Error> {
        match solved {
            Ok(solved) => {
                narrate!(Recipes, "with the solver, the cost is {} against {}", solved.cost, heuristic.cost);
                let is_kept = self.options.engine == Engine::Cp || solved.cost < heuristic.cost;
                Ok(if is_kept { solved } else { heuristic })
            }
            Err(Setback::Failed(Failure::OutOfReach)) => Ok(heuristic),
            Err(setback) => Err(self.error(setback)),
        }
    }

    /// The bundled code for the solver to start from. A shorter kernel can lose what it gains to spills and a longer
    /// prologue, so the code with the solver's kernels must beat the heuristic's own.
    fn best_start(self, heuristic: &Attempt) -> Result<Attempt, Setback> {
        let bundled = |steps: u64, solves_kernels: bool| {
            let recipe =
                Recipe { refinement: Refinement::Constraints { steps, solves_kernels }, ..heuristic.course.recipe };
            self.run(heuristic.reschedule(recipe), Milestone::Bundled, None)
        };
        let given = heuristic.course.given.as_ref().expect("the attempt has been scheduled");
        let steps = constraints::steps_for(given, self.options.budget, self.is_selective());
        let Ok(exact) = bundled(steps, true) else { return bundled(steps, false) };
        if !exact.course.notes.has_solved_kernel {
            return Ok(exact);
        }
        match bundled(steps_left(&exact.course), false) {
            Ok(plain) if weighted_cycles(&plain) <= weighted_cycles(&exact) => Ok(plain),
            _ => Ok(exact),
        }
    }

    /// Takes the steps that it spends out of the recipe.
    pub(super) fn schedule_with_exact_kernels(
        self,
        selected: &Selected,
        course: &mut Course,
    ) -> Result<Scheduling, Failure> {
        let Strategy::Global(method) = course.recipe.strategy else {
            unreachable!("the solver starts from a global engine")
        };
        let steps = steps_left(course);
        let ExactKernels { scheduling, steps_spent, has_improved } =
            constraints::schedule(selected, method, self.solving(steps), self.context())?;
        course.recipe.refinement =
            Refinement::Constraints { steps: steps.saturating_sub(steps_spent), solves_kernels: true };
        course.notes.has_solved_kernel = has_improved;
        Ok(scheduling)
    }

    pub(super) fn solve(
        self,
        selected: &Selected,
        code: &RegisterCode,
        bundled: &BundledRuns,
        steps: u64,
        course: &mut Course,
    ) -> Schedule {
        let Solved { schedule, rewriting, cost, lower_bound, is_optimal, borrowed_blocks, is_borrowed, model } =
            constraints::solve(selected, code, bundled, self.solving(steps), self.context());
        course.rewritings.extend(rewriting);
        let is_borrowed = is_borrowed && !course.notes.has_solved_kernel;
        course.notes.verdict = Some(Verdict { cost, lower_bound, is_optimal, is_borrowed, model });
        course.notes.borrowed_blocks = borrowed_blocks;
        schedule
    }

    /// For `auto`, the solver takes only the blocks that may give much.
    fn is_selective(self) -> bool {
        self.options.engine != Engine::Cp
    }

    fn solving(self, steps: u64) -> Solving<'a> {
        Solving {
            steps,
            objective: self.options.goal(),
            progress: &self.options.progress,
            may_reassociate: self.options.fast_math,
            wants_model: self.options.modelled.as_deref() == Some(self.name()),
            is_selective: self.is_selective(),
        }
    }
}

fn steps_left(course: &Course) -> u64 {
    let Refinement::Constraints { steps, .. } = course.recipe.refinement else {
        unreachable!("the recipe has the solver")
    };
    steps
}

fn weighted_cycles(attempt: &Attempt) -> u64 {
    let Draft::Bundled(selected, code, bundled) = &attempt.draft else { unreachable!("it has run that far") };
    constraints::weighted_cycles(selected, code, bundled)
}
