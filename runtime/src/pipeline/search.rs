//! Runs the pipeline with one recipe after another, and finishes the best attempt.
//!
//! There are five reasons to try again, from the innermost out:
//!
//! 1. The allocator spilled in an inner loop, so the engine gets fewer registers, or keeps the source's order.
//! 2. A label does not reach, so the function is compiled in a plainer way.
//! 3. The oracle has rewritten a loop nest, which must prove faster than the source's.
//! 4. At `-O3` and `-Os`, each round changes one thing in the recipe, and keeps the change if it gains.
//! 5. The solver works on the winner.
//!
//! Attempts are compared once their labels reach. Only the last winner is checked and packed.

use super::Job;
use super::draft::{Draft, Milestone};
use super::notes::Compiled;
use super::recipe::{Recipe, Variation};
use super::stages::{Attempt, Setback};
use super::tuning::{MAX_SPARE_EIGHTHS, NEST_MARGIN, TOLERATED_SPILLS, TRUSTED_MARGIN};
use crate::{Error, Nests, Objective};
use mdl_code::Failure;
use mdl_code::bounds::Estimate;
use mdl_engines::Strategy;
use mdl_ir::{Function, narrate};
use rayon::prelude::*;

/// An attempt whose labels reach.
pub(super) struct Contestant {
    pub attempt: Attempt,
    estimate: Estimate,
    /// What the options ask to minimise: estimated cycles, or bytes.
    pub cost: f32,
}

impl Job<'_> {
    pub(super) fn compile(self, function: Function) -> Result<Compiled, Error> {
        let best = self.best_of_rounds(function)?;
        #[cfg(feature = "cp")]
        let best = self.with_solver(best)?;
        self.finish(best)
    }

    pub(super) fn finish(self, best: Contestant) -> Result<Compiled, Error> {
        let finished = self.run(best.attempt, Milestone::Packed, None).map_err(|setback| self.error(setback))?;
        Ok(self.sum_up(finished))
    }

    pub(super) fn error(self, setback: Setback) -> Error {
        match setback {
            Setback::Refused(error) => error,
            Setback::Failed(failure) => self.lacks(self.location, failure),
        }
    }

    fn unobserved(self) -> Self {
        Job { observe: &|_, _, _| {}, ..self }
    }

    /// A changed recipe that fails is only one choice less.
    fn best_of_rounds(self, function: Function) -> Result<Contestant, Error> {
        let start = Draft::Imported(function);
        let mut best = self.confirming_nests(&start, self.options.first_recipe())?;
        let margin = if self.options.goal() == Objective::Size { 1.0 } else { TRUSTED_MARGIN };
        for round in self.options.rounds() {
            let current = best.attempt.course.recipe.sparing(0).crowded_in_turn(false);
            let changes = round.into_par_iter().filter(|&change| current.with(change) != current);
            let tried = changes.filter_map(|change| {
                Some((change, self.unobserved().retreating(start.clone(), current.with(change)).ok()?))
            });
            let tried: Vec<_> = tried.collect();
            for (change, contestant) in &tried {
                narrate!(Recipes, "with {change}, the cost is {} against {}", contestant.cost, best.cost);
            }
            if let Some((_, cheapest)) = tried.into_iter().min_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost))
                && cheapest.cost * margin < best.cost
            {
                best = cheapest;
            }
        }
        Ok(best)
    }

    /// The oracle neither schedules nor allocates, so a function in which it has rewritten a nest is also compiled as
    /// written. That wins unless it is clearly slower, since it is smaller and has no test that could fail.
    fn confirming_nests(self, start: &Draft, recipe: Recipe) -> Result<Contestant, Error> {
        let rewritten = self.retreating(start.clone(), recipe)?;
        if !rewritten.attempt.course.notes.rewrote_nests || self.options.nests.is_some() {
            return Ok(rewritten);
        }
        let Ok(mut as_written) = self.unobserved().retreating(start.clone(), recipe.with(Variation::KeepNests)) else {
            return Ok(rewritten);
        };
        narrate!(Recipes, "with {}, the cost is {} against {}", Variation::KeepNests, as_written.cost, rewritten.cost);
        if rewritten.cost * NEST_MARGIN < as_written.cost {
            return Ok(rewritten);
        }
        if self.options.remarks {
            let remark = "its nests stay as written, since the code for the rewritten ones came out no faster";
            as_written.attempt.course.notes.on_nests.push((self.location, remark.to_owned()));
        }
        Ok(as_written)
    }

    /// Compiles with the recipe, or with plainer ones until every label reaches.
    pub(super) fn retreating(self, start: Draft, mut recipe: Recipe) -> Result<Contestant, Error> {
        loop {
            let measure = |variant: Function| {
                let as_written = Recipe { nests: Nests::None, ..recipe };
                Some(self.unobserved().retreating(Draft::Imported(variant), as_written).ok()?.estimate.cycles.into())
            };
            let attempt = Attempt::new(start.clone(), recipe);
            let selected = self.run(attempt, Milestone::Selected, Some(&measure));
            let setback = match selected.and_then(|attempt| self.sparing_registers(attempt)) {
                Ok(contestant) => return Ok(contestant),
                Err(setback) => setback,
            };
            match (&setback, recipe.retreat(self.compiler.backend)) {
                (Setback::Failed(Failure::OutOfReach), Some(plainer)) => recipe = plainer,
                _ => return Err(self.error(setback)),
            }
            narrate!(Recipes, "a label is out of reach, so it is compiled again in a plainer way");
        }
    }

    /// An engine counts live values, but cannot foresee all that the allocator needs.
    fn sparing_registers(self, attempt: Attempt) -> Result<Contestant, Setback> {
        let recipe = attempt.course.recipe;
        let mut best = self.complete(attempt)?;
        if !matches!(recipe.strategy, Strategy::Global(_)) {
            return Ok(best);
        }
        for eighths in 1..=MAX_SPARE_EIGHTHS {
            if best.estimate.spills_in_loops < best.estimate.cycles * TOLERATED_SPILLS {
                break;
            }
            narrate!(Recipes, "inner loops spill, so it is scheduled again without {eighths}/8 of the registers");
            match self.complete(best.attempt.reschedule(recipe.sparing(eighths))) {
                Ok(other) if other.estimate.cycles < best.estimate.cycles => best = other,
                _ => break,
            }
        }
        if best.estimate.all_spills_in_loops >= best.estimate.cycles * TOLERATED_SPILLS {
            narrate!(Recipes, "inner loops still spill, so it is scheduled again with its crowded blocks in order");
            if let Ok(other) = self.complete(best.attempt.reschedule(recipe.crowded_in_turn(true)))
                && other.estimate.cycles < best.estimate.cycles
            {
                best = other;
            }
        }
        Ok(best)
    }

    /// Takes a selected attempt to where it can be compared.
    pub(super) fn complete(self, attempt: Attempt) -> Result<Contestant, Setback> {
        let attempt = self.run(attempt, Milestone::Relaxed, None)?;
        let Draft::Relaxed(selected, schedule) = &attempt.draft else { unreachable!("it has run that far") };
        let model = self.context().model;
        let estimate = Estimate::of(selected, attempt.course.carried_out(selected), schedule, model);
        let cost = match self.options.goal() {
            Objective::Size => schedule.offsets(model.description).1 as f32,
            _ => estimate.cycles,
        };
        Ok(Contestant { attempt, estimate, cost })
    }
}
