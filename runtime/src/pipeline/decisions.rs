//! What the search decided for a function, as the `recipe` line of a file.
//!
//! A compile that resumes cannot try again what came before its stage, such as another unrolling or a retreat. So where
//! the winning recipe is not the options' first, the file has the parts of it that later stages read:
//!
//! ```text
//! recipe "-e auto -O3": engine "ms", strategy percolation, overlap modulo, mutates, aim speed
//! ```
//!
//! The line starts with the options that led to it, and counts only if they are given again. With any others, or
//! without the line, the function gets the options' first recipe.

use super::recipe::{Recipe, Refinement};
use crate::{Engine, Level, Options};
use mdl_code::Aim;
use mdl_engines::{Method, Motion, Overlap, Strategy, Tracing};
use mdl_ir::text::{LateStage, Parsed, Rule, SyntaxNode};

#[derive(Clone, PartialEq)]
pub(crate) struct Decisions {
    /// The options that led to them, as flags.
    flags: String,
    engine: Engine,
    /// One of the [`STRATEGIES`].
    strategy: Strategy,
    /// This and the next count only for a global strategy.
    overlap: Overlap,
    mutates: bool,
    aim: Aim,
    retreats: usize,
    /// Those that the solver has left, if it works on the bundled code.
    pub(super) solver_steps: Option<u64>,
}

const STRATEGIES: &[(&str, Strategy)] = &[
    ("sequential", Strategy::Sequential),
    ("list", Strategy::List),
    ("in_blocks", only_moving(Motion::None)),
    ("percolation", only_moving(Motion::Percolation)),
    ("trace", only_moving(Motion::Trace(Tracing::Classic))),
    ("trace_yield", only_moving(Motion::Trace(Tracing::WithYield))),
    ("nonlinear", only_moving(Motion::Trace(Tracing::Nonlinear))),
];
const OVERLAPS: [(&str, Overlap); 3] =
    [("none", Overlap::None), ("shifting", Overlap::Shifting), ("modulo", Overlap::Modulo)];
const AIMS: [(&str, Aim); 2] = [("speed", Aim::Speed), ("size", Aim::Size)];

/// A global strategy without the settings that have words of their own.
const fn only_moving(motion: Motion) -> Strategy {
    Strategy::Global(Method {
        motion,
        overlap: Overlap::None,
        mutates: false,
        may_reassociate: false,
        wants_remarks: false,
        spare_eighths: 0,
        crowded_in_turn: false,
    })
}

impl Decisions {
    /// What a file of this stage must say of a function that `recipe` compiled, if anything.
    pub(super) fn to_record(recipe: Recipe, options: &Options, stage: LateStage) -> Option<Decisions> {
        let mut decisions = Decisions::of(recipe, options);
        if stage < LateStage::Scheduled {
            // The solver starts from the selected function, so it will come to the same result again.
            decisions.solver_steps = None;
        } else if options.solves() {
            // Without steps, the line says that the solver's result was not kept.
            return Some(decisions);
        }
        (decisions != Decisions::of(options.first_recipe(), options)).then_some(decisions)
    }

    fn of(recipe: Recipe, options: &Options) -> Decisions {
        let (strategy, overlap, mutates) = match recipe.strategy {
            Strategy::Global(method) => (only_moving(method.motion), method.overlap, method.mutates),
            local => (local, Overlap::None, false),
        };
        let solver_steps = match recipe.refinement {
            #[cfg(feature = "cp")]
            Refinement::Constraints { steps, .. } => Some(steps),
            _ => None,
        };
        Decisions {
            flags: flags(options),
            engine: recipe.engine,
            strategy,
            overlap,
            mutates,
            aim: recipe.tuning.aim,
            retreats: recipe.retreats,
            solver_steps,
        }
    }

    pub(super) fn hold_for(&self, options: &Options) -> bool {
        self.flags == flags(options)
    }

    /// The recipe that they stand for, without the solver.
    pub(super) fn recipe(&self, options: &Options) -> Recipe {
        let mut recipe = options.first_recipe();
        recipe.engine = self.engine;
        recipe.strategy = self.strategy;
        if let Strategy::Global(method) = &mut recipe.strategy {
            method.overlap = self.overlap;
            method.mutates = self.mutates;
            method.may_reassociate = options.fast_math;
            method.wants_remarks = options.remarks;
        }
        recipe.refinement = if self.engine == Engine::Iso { Refinement::Isomorphism } else { Refinement::None };
        recipe.tuning.aim = self.aim;
        recipe.retreats = self.retreats;
        recipe
    }

    pub(super) fn line(&self) -> String {
        let mut settings = vec![format!("engine \"{}\"", self.engine)];
        settings.push(format!("strategy {}", word_for(self.strategy, STRATEGIES)));
        if self.overlap != Overlap::None {
            settings.push(format!("overlap {}", word_for(self.overlap, &OVERLAPS)));
        }
        if self.mutates {
            settings.push("mutates".to_owned());
        }
        settings.push(format!("aim {}", word_for(self.aim, &AIMS)));
        if self.retreats > 0 {
            settings.push(format!("retreats {}", self.retreats));
        }
        if let Some(steps) = self.solver_steps {
            settings.push(format!("steps {steps}"));
        }
        format!("recipe \"{}\": {}", self.flags, settings.join(", "))
    }

    /// A setting that is left out is that of plain list scheduling.
    pub(super) fn read(line: &SyntaxNode, stage: LateStage) -> Parsed<Decisions> {
        let mut decisions = Decisions {
            flags: line.first().word()?,
            engine: Engine::List,
            strategy: Strategy::List,
            overlap: Overlap::None,
            mutates: false,
            aim: Aim::Speed,
            retreats: 0,
            solver_steps: None,
        };
        for setting in line.all(Rule::setting) {
            match (setting.first().text(), setting.children().nth(1)) {
                ("engine", Some(name)) => decisions.engine = name.word()?.parse().or_else(|cause| name.fail(cause))?,
                ("strategy", Some(word)) => decisions.strategy = meaning_of(&word, STRATEGIES)?,
                ("overlap", Some(word)) => decisions.overlap = meaning_of(&word, &OVERLAPS)?,
                ("mutates", None) => decisions.mutates = true,
                ("aim", Some(word)) => decisions.aim = meaning_of(&word, &AIMS)?,
                ("retreats", Some(count)) => decisions.retreats = count.integer()?,
                ("steps", Some(count)) if stage >= LateStage::Scheduled => {
                    decisions.solver_steps = Some(count.integer()?);
                }
                _ => return setting.fail(format!("`{}` is not a setting of this recipe", setting.text().trim_end())),
            }
        }
        Ok(decisions)
    }
}

/// The options that a user would expect to overrule a file's recipe.
fn flags(options: &Options) -> String {
    let level = match options.level {
        Level::Quick => "-O1",
        Level::Normal => "-O2",
        Level::Thorough => "-O3",
        Level::Size => "-Os",
    };
    let mut flags = format!("-e {} {level}", options.engine);
    match options.pipeline {
        Some(true) => flags += " --pipeline",
        Some(false) => flags += " --no-pipeline",
        None => {}
    }
    if let Some(budget) = options.budget {
        flags += &format!(" --budget {budget}");
    }
    flags
}

fn word_for<T: PartialEq>(meaning: T, words: &[(&'static str, T)]) -> &'static str {
    let (word, _) = words.iter().find(|(_, listed)| *listed == meaning).expect("the table is complete");
    word
}

fn meaning_of<T: Copy>(word: &SyntaxNode, words: &[(&str, T)]) -> Parsed<T> {
    if let Some(&(_, meaning)) = words.iter().find(|(listed, _)| *listed == word.text()) {
        return Ok(meaning);
    }
    let known: Vec<&str> = words.iter().map(|&(listed, _)| listed).collect();
    word.fail(format!("expected one of {}, found `{}`", known.join(", "), word.text()))
}
