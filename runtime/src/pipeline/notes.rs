//! What is gathered beside the pipeline, and the statistics and remarks that come of it. No stage's code depends on it.

use super::Job;
use super::decisions::Decisions;
use super::draft::{Draft, Milestone};
use super::stages::{Attempt, Course};
use crate::callees::spared_by;
use crate::{Engine, Remark};
use mdl_code::Keeping;
use mdl_core::RegisterSet;
use mdl_engines::isomorphism::Matched;
use mdl_engines::{Findings, Topic};
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, Location};
use std::collections::{BTreeMap, BTreeSet};

/// What the stages of one attempt have to tell.
#[derive(Default)]
pub(super) struct Notes {
    /// The draft at the stage that the options ask to keep.
    pub kept: Option<Draft>,
    pub on_nests: Vec<(Location, String)>,
    pub rewrote_nests: bool,
    pub findings: Option<Findings>,
    on_matches: Vec<mdl_engines::Remark>,
    drawing: Option<String>,
    /// How many blocks `iso` or `cp` left as they got them.
    pub borrowed_blocks: usize,
    #[cfg(feature = "cp")]
    pub has_solved_kernel: bool,
    pub verdict: Option<Verdict>,
}

/// What the solver has to say of a function.
pub(crate) struct Verdict {
    pub cost: f64,
    pub lower_bound: f64,
    pub is_optimal: bool,
    /// All of the code is the heuristic's.
    pub is_borrowed: bool,
    /// In MiniZinc, if that was asked for.
    pub model: Option<String>,
}

pub(crate) struct Compiled {
    pub schedule: Schedule,
    /// The registers that it leaves alone, though it need not.
    pub spared: RegisterSet,
    pub tally: Tally,
    pub remarks: Vec<Remark>,
    pub drawing: Option<String>,
    pub kept: Option<KeptDraft>,
}

/// A function at the stage that the options ask to keep, with what else its text needs.
pub(crate) struct KeptDraft {
    pub(super) draft: Draft,
    pub(super) keeping: Keeping,
    pub(super) decisions: Option<Decisions>,
}

/// The statistics of a function that its schedule does not show.
pub(crate) struct Tally {
    /// The one whose schedule was kept.
    pub engine: Engine,
    pub spills: usize,
    pub blocks: usize,
    pub own_blocks: usize,
    pub verdict: Option<Verdict>,
    #[cfg_attr(not(feature = "report"), expect(dead_code))]
    pub background: Option<Background>,
}

/// What a report needs to explain a schedule.
#[cfg_attr(not(feature = "report"), expect(dead_code))]
pub(crate) struct Background {
    /// The one that the operations' origins name.
    pub function: Function,
    /// The schedule before superblocks were packed, which loses their successors.
    pub unpacked: Schedule,
    pub remarks: Vec<mdl_engines::Remark>,
}

impl Notes {
    /// Those that still hold if the function is scheduled again.
    pub fn before_scheduling(&self) -> Notes {
        let kept = self.kept.as_ref().filter(|draft| draft.milestone() <= Milestone::Selected).cloned();
        Notes { kept, on_nests: self.on_nests.clone(), rewrote_nests: self.rewrote_nests, ..Notes::default() }
    }

    /// Keeps what `iso` has to tell, and gives its schedule.
    pub fn take_match(&mut self, matched: Matched) -> Schedule {
        self.on_matches = matched.remarks;
        self.borrowed_blocks = matched.borrowed_blocks;
        self.drawing = matched.drawing;
        matched.schedule
    }
}

impl Job<'_> {
    pub(super) fn sum_up(self, Attempt { draft, mut course }: Attempt) -> Compiled {
        let Draft::Packed(scheduled, schedule, packed) = draft else { unreachable!("the attempt is finished") };
        let of_engines = match course.notes.findings.take() {
            Some(findings) => findings.into_remarks(&scheduled, &course.rewritings, &schedule, self.context().model),
            None => std::mem::take(&mut course.notes.on_matches),
        };
        let on_nests = course.notes.on_nests.iter();
        let remarks = on_nests
            .map(|(location, text)| self.remark(*location, text.clone()))
            .chain(self.counted(&of_engines))
            .collect();

        let function = course.carried_out(&scheduled);
        // What `longjmp` writes on its way here is in no function's code.
        let spared = match self.keeping {
            Keeping::Nothing => {
                spared_by(packed.as_ref().unwrap_or(&schedule), function, &self.compiler.backend.machine)
            }
            _ => RegisterSet::default(),
        };
        let filled = schedule.segments.iter().filter(|segment| segment.bundles.iter().any(|bundle| !bundle.is_empty()));
        let blocks = filled.filter_map(|segment| segment.source).collect::<BTreeSet<_>>().len();
        let own_blocks = self.own_blocks(&course, blocks);
        let dead_ends = super::dead_ends::list(&schedule, function, &self.compiler.backend.machine);
        let tally = Tally {
            engine: credited_engine(&course, blocks, own_blocks),
            spills: schedule.operations().filter(|operation| operation.is_spill(function)).count(),
            blocks,
            own_blocks,
            background: self
                .options
                .keeps_background
                .then(|| background(function, &schedule, &course.notes, of_engines)),
            verdict: course.notes.verdict.filter(|_| self.options.engine == Engine::Cp),
        };
        let schedule = Schedule { dead_ends, ..packed.unwrap_or(schedule) };
        let kept = course.notes.kept.zip(self.options.kept_stage).map(|(draft, stage)| KeptDraft {
            draft,
            keeping: self.keeping,
            decisions: Decisions::to_record(course.recipe, self.options, stage),
        });
        Compiled { schedule, spared, tally, remarks, drawing: course.notes.drawing, kept }
    }

    /// How many of the function's blocks the engine that the user asked for scheduled itself.
    fn own_blocks(self, course: &Course, blocks: usize) -> usize {
        let asked_for = self.options.engine;
        let has_retreated = course.recipe.retreats > 0 && course.recipe.engine != asked_for;
        match course.notes.verdict {
            None if asked_for == Engine::Cp || has_retreated => 0,
            // To `auto`, the heuristic is as much its own as the solver.
            Some(_) if asked_for != Engine::Cp => blocks,
            _ => blocks.saturating_sub(course.notes.borrowed_blocks),
        }
    }

    fn remark(self, location: Location, text: String) -> Remark {
        Remark { function: self.name().to_owned(), place: self.compiler.module.place(location), text }
    }

    /// Unrolling repeats a line's decisions, so equal ones are counted and not listed.
    fn counted(self, remarks: &[mdl_engines::Remark]) -> Vec<Remark> {
        let mut counted = Vec::new();
        for line in remarks.chunk_by(|a, b| a.location == b.location) {
            let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
            for remark in line {
                *counts.entry(&remark.text).or_default() += 1;
            }
            for (text, count) in counts {
                let text = if count == 1 { text.to_owned() } else { format!("{text} ({count} times)") };
                counted.push(self.remark(line[0].location, text));
            }
        }
        counted
    }
}

fn credited_engine(course: &Course, blocks: usize, own_blocks: usize) -> Engine {
    if course.notes.verdict.as_ref().is_some_and(|verdict| !verdict.is_borrowed) {
        Engine::Cp
    } else if course.recipe.engine == Engine::Iso && blocks > 0 && own_blocks == 0 {
        Engine::List
    } else {
        course.recipe.engine
    }
}

fn background(
    function: &Function,
    schedule: &Schedule,
    notes: &Notes,
    of_engines: Vec<mdl_engines::Remark>,
) -> Background {
    let on_nests = notes.on_nests.iter().cloned();
    let on_nests = on_nests.map(|(location, text)| mdl_engines::Remark { location, topic: Topic::Other, text });
    Background { function: function.clone(), unpacked: schedule.clone(), remarks: on_nests.chain(of_engines).collect() }
}
