//! Takes a function that was read at a late stage through the rest of the pipeline.
//!
//! With the options that wrote the file, the result is the code that they would have given without it. The parts of the
//! search that start from a selected function run again, and come to the same end. What the others decided is in the
//! file's [`Decisions`](super::decisions::Decisions).
//!
//! The checker compares the result with the file's own function. If it objects, the file is at fault.

use super::Job;
use super::draft::{Draft, Milestone};
use super::notes::Compiled;
use super::recipe::{Recipe, Refinement};
use super::search::Contestant;
use super::stages::{Attempt, Setback};
use super::text::StagedFunction;
use crate::Error;
use crate::callees::signature_of;
use mdl_checker::Violation;
use mdl_code::Aim;
use mdl_code::text::{CodeVerifier, verify_selection};
use mdl_ir::schedule::Schedule;
use mdl_ir::{Inst, SymbolId, narrate};
use std::fmt::Display;
use std::sync::Arc;

impl Job<'_> {
    pub(super) fn resume(self, staged: &StagedFunction) -> Result<Compiled, Error> {
        let decisions = staged.decisions.as_ref().filter(|decisions| decisions.hold_for(self.options));
        if staged.decisions.is_some() && decisions.is_none() {
            narrate!(Recipes, "the file's recipe is for other options, so it is not followed");
        }
        let recipe = decisions.map_or_else(|| self.options.first_recipe(), |decisions| decisions.recipe(self.options));
        let mut read = with_aim(staged.draft.clone(), recipe.tuning.aim);
        self.callees.note_again(read.function_mut());
        let start = self.select_if_legal(read.clone(), recipe, staged)?;

        let mut best = if start.milestone() == Milestone::Selected {
            let best = self.retreating(start.clone(), recipe)?;
            #[cfg(feature = "cp")]
            let best = self.with_solver(best)?;
            best
        } else {
            let heuristic = self.after_scheduling(&start, recipe).map_err(|setback| self.error(setback))?;
            #[cfg(feature = "cp")]
            let heuristic = self.resume_solver(heuristic, &start, decisions)?;
            heuristic
        };
        // The pipeline keeps only the drafts that it makes itself.
        for draft in [read, start] {
            if self.is_kept(&draft) {
                best.attempt.course.notes.kept = Some(draft);
            }
        }
        self.finish(best)
    }

    fn select_if_legal(self, draft: Draft, recipe: Recipe, staged: &StagedFunction) -> Result<Draft, Error> {
        if draft.milestone() != Milestone::Legal {
            return Ok(draft);
        }
        let attempt = self.run(Attempt::new(draft, recipe), Milestone::Selected, None);
        let draft = attempt.map_err(|setback| self.error(setback))?.draft;
        let Draft::Selected(selected) = &draft else { unreachable!("it has run that far") };
        let backend = self.compiler.backend;
        let verifier = CodeVerifier { model: backend.model(), is_usable: &|bank| backend.abilities().is_usable(bank) };
        verify_selection(selected, verifier)
            .map_err(|cause| staged.error(None, format_args!("cannot select `{}`: {cause}", self.name())))?;
        Ok(draft)
    }

    fn after_scheduling(self, start: &Draft, recipe: Recipe) -> Result<Contestant, Setback> {
        if recipe.refinement != Refinement::None || self.options.solves() {
            // The engines that work on bundled code take it to be right, so the checker must see it first.
            let unrefined = Attempt::new(start.clone(), Recipe { refinement: Refinement::None, ..recipe });
            if let Err(refusal @ Setback::Refused(_)) = self.run(unrefined, Milestone::Checked, None) {
                return Err(refusal);
            }
        }
        self.complete(Attempt::new(start.clone(), recipe))
    }
}

/// The aim comes from the recipe, which is not known while the file is read.
fn with_aim(mut draft: Draft, aim: Aim) -> Draft {
    let selected = match &mut draft {
        Draft::Selected(selected) | Draft::Allocated(selected, _) => selected,
        Draft::Scheduled(scheduled) => &mut scheduled.selected,
        _ => return draft,
    };
    if selected.aim != aim {
        Arc::make_mut(selected).aim = aim;
    }
    draft
}

impl StagedFunction {
    /// The callees whose code it relied on when the file was written.
    pub fn known_callees(&self) -> Vec<SymbolId> {
        let was_noted = |inst: &&Inst| signature_of(inst).is_some_and(|signature| signature.spared.is_some());
        self.draft.function().insts().filter(was_noted).filter_map(Inst::callee).collect()
    }

    /// Without a line, it is that of the function's header.
    pub(super) fn error(&self, line: Option<usize>, cause: impl Display) -> Error {
        let line = line.unwrap_or_else(|| self.lines.of_function());
        Error::program(format!("{}:{line}: {cause}", self.file_name))
    }

    /// The line of what the checker rejected in `schedule`. Before scheduling, an engine may yet move all instructions.
    pub(super) fn line_of(&self, violation: &Violation, schedule: &Schedule) -> Option<usize> {
        let segment = schedule.segments.get(violation.segment?)?;
        let operation = violation
            .position
            .and_then(|(bundle, operation)| segment.bundles.get(bundle as usize)?.get(operation as usize));
        match &self.draft {
            Draft::Scheduled(_) => self.lines.of_instruction(segment.source, operation),
            Draft::Allocated(_, code) => self.lines.of_step(code, segment.source, operation),
            _ => None,
        }
    }
}
