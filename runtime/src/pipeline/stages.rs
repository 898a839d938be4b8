//! The pipeline: each stage in order, for one function and one recipe.

use super::Job;
use super::draft::{Draft, Milestone};
use super::notes::Notes;
use super::recipe::{Recipe, Refinement};
use crate::{Error, callees};
use mdl_code::registers::RegisterCode;
use mdl_code::values::Scheduled;
use mdl_code::{Failure, Selected};
use mdl_engines::isomorphism::{self, Matching};
use mdl_engines::{BundledRuns, Scheduling};
use mdl_ir::Function;
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::Rewriting;
use mdl_opt::{Measure, Restructuring, Target};
use std::sync::Arc;

/// One function under one recipe.
pub(super) struct Attempt {
    pub draft: Draft,
    pub course: Course,
}

/// All of an attempt but its draft.
pub(super) struct Course {
    pub recipe: Recipe,
    /// The function that the engine was given, which is what the checker trusts. `None` until there is one.
    pub given: Option<Arc<Selected>>,
    /// The engines' steps from that to the function that the schedule carries out.
    pub rewritings: Vec<Rewriting>,
    pub notes: Notes,
}

/// Why an attempt ended early.
pub(super) enum Setback {
    /// The program is at fault, or the machine has no operation for it. No other recipe would do better.
    Refused(Error),
    Failed(Failure),
}

impl Job<'_> {
    /// Takes a draft through its next stage.
    fn advance(self, draft: Draft, course: &mut Course, measure: Option<Measure>) -> Result<Draft, Setback> {
        let context = self.context();
        Ok(match draft {
            Draft::Imported(function) => Draft::Legal(self.optimise_and_legalise(function, course, measure)?),
            Draft::Legal(function) => Draft::Selected(self.select(function, &course.recipe)?),
            Draft::Selected(selected) => Draft::Scheduled(self.schedule(selected, course)?),
            Draft::Scheduled(scheduled) => {
                let code = mdl_allocate::allocate(&scheduled, course.recipe.prologue(), context.selector)?;
                Draft::Allocated(scheduled.selected, code)
            }
            Draft::Allocated(selected, code) => {
                let saves_early = self.options.is_unrestricted();
                let bundled = mdl_engines::bundle(&code, course.recipe.strategy.style(), saves_early, context);
                Draft::Bundled(selected, code, bundled)
            }
            Draft::Bundled(selected, code, bundled) => {
                let schedule = self.refine_and_lay_out(&selected, &code, bundled, course);
                Draft::LaidOut(selected, schedule)
            }
            Draft::LaidOut(selected, mut schedule) => {
                super::dead_ends::drain(&mut schedule, context.model.description);
                if self.options.is_linked {
                    super::dead_ends::pad(&mut schedule, self.compiler.module, context.model.description);
                }
                Draft::Relaxed(selected, mdl_allocate::relax(schedule, course.recipe.is_last_retreat(), context.model)?)
            }
            Draft::Relaxed(selected, mut schedule) => {
                self.join_pairs(&mut schedule);
                self.check(&selected, &schedule, course)?;
                Draft::Checked(selected, schedule)
            }
            Draft::Checked(selected, schedule) => {
                let packed = self.pack_and_check(course.carried_out(&selected), &schedule)?;
                Draft::Packed(selected, schedule, packed)
            }
            Draft::Packed(..) => unreachable!("packing is the last stage"),
        })
    }

    /// Advances an attempt as far as `goal`. `measure` lets the optimiser learn what a variant of the function would cost.
    pub(super) fn run(self, attempt: Attempt, goal: Milestone, measure: Option<Measure>) -> Result<Attempt, Setback> {
        let Attempt { mut draft, mut course } = attempt;
        while draft.milestone() < goal {
            draft = self.advance(draft, &mut course, measure)?;
            if self.is_kept(&draft) {
                course.notes.kept = Some(draft.clone());
            }
        }
        Ok(Attempt { draft, course })
    }

    /// Whether the options ask for the text of this draft's stage.
    pub(super) fn is_kept(self, draft: &Draft) -> bool {
        self.options.kept_stage.map(Milestone::from) == Some(draft.milestone())
    }

    fn optimise_and_legalise(
        self,
        mut function: Function,
        course: &mut Course,
        measure: Option<Measure>,
    ) -> Result<Function, Error> {
        let mut target: Target = self.compiler.target.clone();
        target.tuning = course.recipe.tuning;
        let mut nests = Restructuring {
            strategy: course.recipe.nests,
            measure,
            remarks: self.options.remarks.then(Vec::new),
            has_rewritten: false,
        };
        let mut observe = |pass: &str, function: &Function| (self.observe)(pass, self.id, function);
        mdl_opt::prepare(&mut function, &target, &mut nests, &mut observe).map_err(Error::program)?;
        if self.options.heeds_callees() {
            self.callees.note_all(&mut function);
        }
        course.notes.rewrote_nests = nests.has_rewritten;
        course.notes.on_nests = nests.remarks.unwrap_or_default();
        Ok(function)
    }

    fn select(self, function: Function, recipe: &Recipe) -> Result<Arc<Selected>, Error> {
        let mut selected = mdl_select::select(function, self.context().selector, recipe.tuning.aim)
            .map_err(|missing| self.lacks(missing.location, format_args!("nothing for {}", missing.what)))?;
        selected.keeping = self.keeping;
        callees::forget_unnamed(&mut selected.function);
        (self.observe)("select", self.id, &selected.function);
        Ok(Arc::new(selected))
    }

    fn schedule(self, selected: Arc<Selected>, course: &mut Course) -> Result<Scheduled, Failure> {
        course.given = Some(selected.clone());
        let Scheduling { scheduled, rewritings, findings } = match course.recipe.refinement {
            #[cfg(feature = "cp")]
            Refinement::Constraints { solves_kernels: true, .. } => {
                self.schedule_with_exact_kernels(&selected, course)?
            }
            _ => mdl_engines::schedule(selected, course.recipe.strategy, self.context())?,
        };
        course.rewritings = rewritings;
        course.notes.findings = findings;
        Ok(scheduled)
    }

    /// The two engines that work on bundled code may give each run other bundles.
    fn refine_and_lay_out(
        self,
        selected: &Selected,
        code: &RegisterCode,
        bundled: BundledRuns,
        course: &mut Course,
    ) -> Schedule {
        match course.recipe.refinement {
            Refinement::None => code.lay_out(bundled.into_iter().map(|run| run.bundles)),
            // It takes every run to have the frame. Only a file from the stage `allocated` can bring it one that has not.
            Refinement::Isomorphism if code.is_shrink_wrapped() => {
                code.lay_out(bundled.into_iter().map(|run| run.bundles))
            }
            Refinement::Isomorphism => {
                let matching = Matching {
                    base: self.compiler.backend.base_graph(),
                    budget: self.options.budget,
                    wants_remarks: self.options.remarks,
                    drawn_as: self.options.drawn.as_deref().filter(|&drawn| drawn == self.name()),
                };
                course.notes.take_match(isomorphism::rematch(selected, code, bundled, matching, self.context()))
            }
            #[cfg(feature = "cp")]
            Refinement::Constraints { steps, .. } => self.solve(selected, code, &bundled, steps, course),
        }
    }

    /// The papers' engines stay without this, as baselines.
    fn join_pairs(self, schedule: &mut Schedule) {
        if self.options.is_unrestricted() {
            self.compiler.backend.pair_joiner().join_halves(schedule, self.context().model);
        }
    }

    /// Verifies each rewriting, and then that the schedule carries out the last one's result.
    fn check(self, scheduled: &Selected, schedule: &Schedule, course: &Course) -> Result<(), Error> {
        let machine = &self.compiler.backend.machine;
        let tags = &self.compiler.module.tags;
        (self.observe)("motion", self.id, course.carried_out(scheduled));
        let mut function = &course.given.as_deref().unwrap_or(scheduled).function;
        for Rewriting { result, witness } in &course.rewritings {
            mdl_checker::check_rewriting(machine, tags, function, result, witness, self.options.fast_math)
                .map_err(|violation| self.rejected(violation, None))?;
            function = result;
        }
        mdl_checker::check(machine, tags, function, schedule)
            .map_err(|violation| self.rejected(violation, Some(schedule)))
    }

    fn pack_and_check(self, function: &Function, schedule: &Schedule) -> Result<Option<Schedule>, Error> {
        if !self.options.is_unrestricted() || self.options.is_unpacked {
            return Ok(None);
        }
        let context = self.context();
        let machine = context.model.description;
        // Packing moves operations across jumps, which would change what these two speak of.
        if !machine.jump_exclusions.is_empty() || context.model.catalog.calls_by_jumping(machine) {
            return Ok(None);
        }
        let Some(packed) = mdl_engines::pack(schedule, function, context) else { return Ok(None) };
        mdl_checker::check_packing(context.model.description, context.tags, function, schedule, &packed)
            .map_err(|violation| self.rejected(violation, None))?;
        Ok(Some(packed))
    }
}

impl Attempt {
    pub fn new(draft: Draft, recipe: Recipe) -> Attempt {
        Attempt { draft, course: Course { recipe, given: None, rewritings: Vec::new(), notes: Notes::default() } }
    }

    /// A new attempt on the function that this one's engine was given.
    pub fn reschedule(&self, recipe: Recipe) -> Attempt {
        let given = self.course.given.clone().expect("the attempt has been scheduled");
        let mut attempt = Attempt::new(Draft::Selected(given), recipe);
        attempt.course.notes = self.course.notes.before_scheduling();
        attempt
    }
}

impl Course {
    /// The function that the schedule carries out. The solver may have rewritten the `scheduled` one once more.
    pub fn carried_out<'f>(&'f self, scheduled: &'f Selected) -> &'f Function {
        self.rewritings.last().map_or(&scheduled.function, |last| &last.result)
    }
}

impl From<Error> for Setback {
    fn from(error: Error) -> Setback {
        Setback::Refused(error)
    }
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Setback {
        Setback::Failed(failure)
    }
}
