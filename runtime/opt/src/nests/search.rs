//! The paper's three ways to choose among the transformations: a fixed order, exhaustive search, and an oracle.

use super::body::Machine;
use super::editor::Editor;
use super::expr::Expr;
use super::moves::{Finish, JAM_FACTORS, Move, Transformation, moves, shape};
use super::oracle::{self, Estimate};
use super::tree::{self, Nest};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// The most moves in a row, the most that the fixed order tries, and the most variants that are compiled for one nest.
const MAX_MOVES: usize = 4;
const MAX_FIXED_TRIALS: usize = 32;
const MAX_VARIANTS: usize = 256;
/// The most moves that the oracle tries on one nest, and the most reorderings of one variant that it follows up.
const MAX_TRIALS: usize = 128;
const MAX_FOLLOWED: usize = 2;
const FIXED_JAM: u32 = 2;
/// The share of its estimated cycles that a nest must save to be rewritten, and that each further move must.
const LEAST_GAIN: f64 = 0.05;
const LEAST_STEP: f64 = 0.005;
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
            queue.extend(
                moved
                    .filter(|moved| seen.len() < MAX_VARIANTS && seen.insert(shape(moved)))
                    .map(|moved| (moved, depth + 1)),
            );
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
    seen: FxHashSet<Vec<(u32, usize)>>,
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
    let seen = [order_of_loops(source)].into_iter().collect();
    let mut guide = Guide { editor, machine, heat, source: estimate, trials: 0, seen };
    let unchanged = guide.cost(estimate, false);
    let start = guide.candidate(source.clone())?;
    let best = guide.improve(start, MAX_MOVES - 1);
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
                (has_assumed, has_carried) =
                    (finished.assumptions.len() > open.assumptions.len(), carried(&finished) > carried(&open));
            }
            let estimate = oracle::estimate(self.editor, &finished, self.machine);
            let cost = self.cost(estimate, !finished.assumptions.is_empty());
            if best.as_ref().is_none_or(|&(_, least)| cost < least) {
                best = Some((finished, cost));
            }
        }
        best.map(|(finished, cost)| Candidate { open, finished, cost })
    }

    fn apply(&mut self, nest: &Nest, next: Move) -> Option<Nest> {
        self.trials += 1;
        (self.trials <= MAX_TRIALS).then(|| self.editor.apply(nest, next).ok())?
    }

    /// Jamming ends the reordering of loops, so each order is rated by its best jam. The most promising orders are
    /// followed up even if they gain nothing by themselves.
    fn improve(&mut self, current: Candidate, moves_left: usize) -> Candidate {
        let mut orders = Vec::new();
        for next in moves(&current.open).into_iter().filter(|_| moves_left > 0) {
            if !matches!(next.0, Transformation::Jam(_))
                && let Some(moved) = self.apply(&current.open, next)
                && self.seen.insert(order_of_loops(&moved))
            {
                let needs_gain = next.0 == Transformation::Distribution;
                orders.extend(self.candidate(moved).filter(|own| !needs_gain || own.beats(&current)));
            }
        }
        orders.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        orders.truncate(MAX_FOLLOWED);
        let mut best = self.best_jam(current);
        for order in orders {
            let other = self.improve(order, moves_left - 1);
            best = if other.beats(&best) { other } else { best };
        }
        best
    }

    /// Doubles the factor of one loop at a time, for as long as that gains.
    fn best_jam(&mut self, start: Candidate) -> Candidate {
        let source = start.open.clone();
        let jammable = moves(&source).into_iter().rev().filter(|own| own.0 == Transformation::Jam(JAM_FACTORS[0]));
        let (mut best, mut factors): (_, Vec<(Expr, u32)>) = (start, jammable.map(|own| (own.1, 1)).collect());
        loop {
            let mut step: Option<(usize, Candidate)> = None;
            for doubled in 0..factors.len() {
                let mut wanted = factors.clone();
                wanted[doubled].1 *= 2;
                wanted.retain(|&(_, factor)| factor > 1);
                let jam = |nest: Nest, &(index, factor): &(Expr, u32)| {
                    JAM_FACTORS
                        .contains(&factor)
                        .then(|| self.apply(&nest, Move(Transformation::Jam(factor), index)))?
                };
                let jammed = wanted.iter().try_fold(source.clone(), jam).and_then(|nest| self.candidate(nest));
                let is_better =
                    |own: &Candidate| own.beats(&best) && step.as_ref().is_none_or(|step| own.cost < step.1.cost);
                step = jammed.filter(is_better).map(|own| (doubled, own)).or(step);
            }
            let Some((doubled, better)) = step else { return best };
            (factors[doubled].1, best) = (2 * factors[doubled].1, better);
        }
    }
}

impl Candidate {
    fn beats(&self, other: &Candidate) -> bool {
        self.cost < other.cost * (1.0 - LEAST_STEP)
    }
}

/// The source's number of each loop, and how many loops are inside it.
fn order_of_loops(nest: &Nest) -> Vec<(u32, usize)> {
    tree::loops(&nest.body).iter().map(|found| (found.source, tree::loops(&found.body).len())).collect()
}
