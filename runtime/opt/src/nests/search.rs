//! The paper's three ways to choose among the transformations: a fixed order, exhaustive search, and an oracle.

use super::body::Machine;
use super::editor::Editor;
use super::moves::{Finish, Move, Transformation, moves, shape};
use super::oracle::{self, Estimate};
use super::tree::{self, Nest};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// The most moves in a row, the most that the fixed order tries, and the most variants that are compiled for one nest.
const MAX_MOVES: usize = 4;
const MAX_FIXED_TRIALS: usize = 32;
const MAX_VARIANTS: usize = 256;
/// The most moves that the oracle tries on one nest.
const MAX_TRIALS: usize = 64;
const FIXED_JAM: u32 = 2;
/// The share of its estimated cycles that a nest must save to be rewritten, and that each further move must.
const LEAST_GAIN: f64 = 0.05;
const LEAST_STEP: f64 = 0.02;
/// The cycles that a call must save to pay for one more operation of code.
const CYCLES_FOR_AN_OPERATION: f64 = 0.5;

/// Distributes, interchanges to bring a parallel loop inside, fuses, and jams: each wherever it is legal.
pub(super) fn fixed(editor: &mut Editor, source: &Nest) -> Option<Nest> {
    use Transformation::*;
    let mut nest = source.clone();
    for phase in [Distribution, Interchange, Fusion, Jam(FIXED_JAM)] {
        let mut tried = Vec::new();
        while let Some(next) = moves(&nest).into_iter().rev().find(|own| own.0 == phase && !tried.contains(&own.1))
            && tried.len() < MAX_FIXED_TRIALS
        {
            tried.push(next.1);
            let is_around_innermost = tree::loops(&nest.body).iter().any(|found| {
                found.index == next.1 && tree::loops(&found.body).iter().all(|inner| inner.is_innermost())
            });
            let Ok(moved) = editor.apply(&nest, next) else { continue };
            if match phase {
                Interchange => serial_innermost(editor, &moved) < serial_innermost(editor, &nest),
                Jam(_) => is_around_innermost,
                Distribution | Fusion => true,
            } {
                nest = moved;
            }
        }
    }
    editor.finish(&nest, Finish::FULL).filter(|finished| shape(finished) != shape(source))
}

fn serial_innermost(editor: &mut Editor, nest: &Nest) -> usize {
    let innermost = tree::loops(&nest.body).into_iter().filter(|found| found.is_innermost());
    innermost.filter(|found| editor.edit(&mut Nest::default(), |editor, _| !editor.is_parallel(found))).count()
}

/// Measures every variant, the shortest sequences of moves first. `None` stands for the source.
pub(super) fn exhaustive(
    editor: &mut Editor,
    source: &Nest,
    measure: &mut dyn FnMut(&mut Editor, Option<&Nest>) -> Option<f64>,
) -> Option<Nest> {
    let (mut best, mut least) = (None, measure(editor, None)?);
    let (mut seen, mut measured) = (FxHashSet::default(), FxHashSet::default());
    measured.insert(shape(source));
    let mut queue = VecDeque::from([(source.clone(), 0)]);
    while let Some((nest, depth)) = queue.pop_front().filter(|_| measured.len() < MAX_VARIANTS) {
        for finish in Finish::ALL {
            if let Some(variant) = editor.finish(&nest, finish).filter(|variant| measured.insert(shape(variant)))
                && let Some(cycles) = measure(editor, Some(&variant)).filter(|&cycles| cycles < least)
            {
                (best, least) = (Some(variant), cycles);
            }
        }
        for next in moves(&nest).into_iter().filter(|_| depth < MAX_MOVES) {
            let moved = editor.apply(&nest, next).ok();
            queue.extend(moved.filter(|moved| seen.len() < MAX_VARIANTS && seen.insert(shape(moved))).map(|moved| (moved, depth + 1)));
        }
    }
    best
}

struct Guide<'a, 'b> {
    editor: &'a mut Editor<'b>,
    machine: &'a Machine<'a>,
    /// How often the nest runs in a call.
    heat: f64,
    source: Estimate,
    trials: usize,
    seen: FxHashSet<Vec<[u32; 3]>>,
}

/// A nest that can take more moves, and its best finish.
struct Candidate {
    open: Nest,
    finished: Nest,
    cost: f64,
}

/// Takes the move that the oracle rates best, for as long as there is a gain.
pub(super) fn guided(editor: &mut Editor, source: &Nest, machine: &Machine, heat: f64) -> Option<Nest> {
    let estimate = oracle::estimate(editor, source, machine);
    let mut guide = Guide { editor, machine, heat, source: estimate, trials: 0, seen: FxHashSet::default() };
    let unchanged = guide.cost(estimate, false);
    let start = guide.candidate(source.clone())?;
    let best = guide.improve(start, MAX_MOVES);
    (best.cost < unchanged * (1.0 - LEAST_GAIN)).then_some(best.finished)
}

impl Guide<'_, '_> {
    fn cost(&self, estimate: Estimate, keeps_source: bool) -> f64 {
        let growth = estimate.operations - if keeps_source { 0.0 } else { self.source.operations };
        self.heat * estimate.cycles + CYCLES_FOR_AN_OPERATION * growth
    }

    fn candidate(&mut self, open: Nest) -> Option<Candidate> {
        let mut best: Option<(Nest, f64)> = None;
        let (mut has_assumed, mut has_carried) = (true, true);
        for finish in Finish::ALL {
            // A finish that holds back from what the full one did not do would give the same.
            if !(finish.may_assume || has_assumed) || !(finish.carries || has_carried) {
                continue;
            }
            let Some(finished) = self.editor.finish(&open, finish) else { continue };
            if finish.may_assume && finish.carries {
                let carried = |nest: &Nest| tree::loops(&nest.body).iter().map(|own| own.carried.len()).sum::<usize>();
                (has_assumed, has_carried) = (finished.assumptions.len() > open.assumptions.len(), carried(&finished) > carried(&open));
            }
            let estimate = oracle::estimate(self.editor, &finished, self.machine);
            let cost = self.cost(estimate, !finished.assumptions.is_empty());
            if crate::knob("NDEBUG", 0.0) > 0.0 { eprintln!("est {:.0} src {:.0} cost {cost:.0} {:?}", estimate.cycles, self.source.cycles, finished.history.iter().map(|h| format!("{}:{}", h.0.line, h.1.replace("the loop is ", ""))).collect::<Vec<_>>()); }
            if best.as_ref().is_none_or(|&(_, least)| cost < least) {
                best = Some((finished, cost));
            }
        }
        best.map(|(finished, cost)| Candidate { open, finished, cost })
    }

    fn attempt(&mut self, nest: &Nest, next: Move) -> Option<Candidate> {
        self.trials += 1;
        let moved = (self.trials <= MAX_TRIALS).then(|| self.editor.apply(nest, next).ok())??;
        self.seen.insert(shape(&moved)).then(|| self.candidate(moved))?
    }

    /// Jamming ends the reordering of loops, so the best reordering is followed up as well as the best jam.
    fn improve(&mut self, current: Candidate, moves_left: usize) -> Candidate {
        self.seen.insert(shape(&current.open));
        let (mut jammed, mut reordered): (Option<Candidate>, Option<Candidate>) = (None, None);
        let mut last_jam = f64::INFINITY;
        for next in moves(&current.open).into_iter().filter(|_| moves_left > 0) {
            let best = match next.0 {
                Transformation::Jam(2) => {
                    last_jam = f64::INFINITY;
                    &mut jammed
                }
                Transformation::Jam(_) if last_jam >= current.cost => continue,
                Transformation::Jam(_) => &mut jammed,
                _ => &mut reordered,
            };
            let candidate = self.attempt(&current.open, next);
            let cost = candidate.as_ref().map_or(f64::INFINITY, |own| own.cost);
            last_jam = if cost < last_jam { cost } else { f64::INFINITY };
            if cost < best.as_ref().map_or(f64::INFINITY, |own| own.cost * (1.0 - LEAST_STEP)) {
                *best = candidate;
            }
        }
        let enough = current.cost * (1.0 - LEAST_STEP);
        let jammed = jammed.filter(|own| own.cost < enough).map(|own| self.improve(own, moves_left - 1));
        let reordered = reordered.map(|own| {
            // One that gains nothing by itself gets one chance to enable another.
            let moves_left = if own.cost < enough { moves_left - 1 } else { (moves_left - 1).min(2) };
            self.improve(own, moves_left)
        });
        [jammed, reordered].into_iter().flatten().fold(current, |best, own| if own.cost < best.cost * (1.0 - LEAST_STEP) { own } else { best })
    }
}
