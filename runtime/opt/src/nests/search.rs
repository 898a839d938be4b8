//! The three ways to choose among the transformations, from section 5 of the paper: a fixed order, exhaustive search,
//! and steps that an oracle guides.
//!
//! Each returns a finished variant of the nest, or `None` if the source should stay.

use super::body::OracleMachine;
use super::editor::Editor;
use super::expr::ExprId;
use super::moves::{Finish, NestMove, Transformation, moves, shape};
use super::oracle::{self, NestEstimate};
use super::tree::{self, Nest};
use crate::tuning::nest_search::*;
use mdl_ir::narrate;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Why a search of one nest ended.
#[derive(Clone, Copy, Debug)]
enum SearchStop {
    /// It tried all that its strategy would, in sequences of up to [`MAX_MOVES`].
    Completed,
    /// It reached [`MAX_FIXED_TRIALS`] or [`MAX_TRIALS`], with moves still to try.
    TrialLimit,
    /// It reached [`MAX_VARIANTS`].
    VariantLimit,
}

/// Distributes, interchanges to bring a parallel loop inside, fuses, and jams: each wherever it is legal.
pub(super) fn fixed(editor: &mut Editor, source: &Nest) -> Option<Nest> {
    use Transformation::*;
    let mut nest = source.clone();
    for phase in [Distribution, Interchange, Fusion, Jam(FIXED_JAM)] {
        let stop = run_phase(editor, &mut nest, phase);
        narrate!(Nests, "the fixed order's phase {phase:?} stopped: {stop:?}");
    }
    editor.finish(&nest, Finish::FULL).filter(|finished| shape(finished) != shape(source))
}

/// Tries one transformation on each loop, the inner ones first.
fn run_phase(editor: &mut Editor, nest: &mut Nest, phase: Transformation) -> SearchStop {
    let mut tried = Vec::new();
    loop {
        let is_untried = |next: &NestMove| next.transformation == phase && !tried.contains(&next.index);
        let Some(next) = moves(nest).into_iter().rfind(is_untried) else { return SearchStop::Completed };
        if tried.len() == MAX_FIXED_TRIALS {
            return SearchStop::TrialLimit;
        }
        tried.push(next.index);
        let Ok(moved) = editor.apply(nest, next) else { continue };
        let is_wanted = match phase {
            Transformation::Interchange => serial_innermost(editor, &moved) < serial_innermost(editor, nest),
            Transformation::Jam(_) => holds_only_innermost_loops(nest, next.index),
            Transformation::Distribution | Transformation::Fusion => true,
        };
        if is_wanted {
            *nest = moved;
        }
    }
}

fn holds_only_innermost_loops(nest: &Nest, index: ExprId) -> bool {
    let outer = tree::loops(&nest.body).into_iter().find(|outer| outer.index == index).expect("a move names a loop");
    tree::loops(&outer.body).iter().all(|inner| inner.is_innermost())
}

/// How many innermost loops are not parallel.
fn serial_innermost(editor: &mut Editor, nest: &Nest) -> usize {
    let innermost = tree::loops(&nest.body).into_iter().filter(|nest_loop| nest_loop.is_innermost());
    innermost.filter(|nest_loop| !editor.is_parallel(nest_loop)).count()
}

/// Measures every variant, the shortest sequences of moves first. To `measure`, `None` stands for the source.
pub(super) fn exhaustive(
    editor: &mut Editor,
    source: &Nest,
    measure: &mut dyn FnMut(&mut Editor, Option<&Nest>) -> Option<f64>,
) -> Option<Nest> {
    let mut best = None;
    let mut least_cycles = measure(editor, None)?;
    let mut queued = FxHashSet::default();
    let mut measured = FxHashSet::from_iter([shape(source)]);
    let mut queue = VecDeque::from([(source.clone(), 0)]);
    let mut stop = SearchStop::Completed;
    while let Some((nest, moves_made)) = queue.pop_front() {
        if measured.len() >= MAX_VARIANTS {
            stop = SearchStop::VariantLimit;
            break;
        }
        for finish in Finish::ALL {
            if let Some(variant) = editor.finish(&nest, finish)
                && measured.insert(shape(&variant))
                && let Some(cycles) = measure(editor, Some(&variant))
                && cycles < least_cycles
            {
                best = Some(variant);
                least_cycles = cycles;
            }
        }
        if moves_made == MAX_MOVES {
            continue;
        }
        for next in moves(&nest) {
            let Ok(moved) = editor.apply(&nest, next) else { continue };
            if queued.len() >= MAX_VARIANTS {
                stop = SearchStop::VariantLimit;
            } else if queued.insert(shape(&moved)) {
                queue.push_back((moved, moves_made + 1));
            }
        }
    }
    narrate!(Nests, "of {} variants the best takes {least_cycles:.0} cycles; stopped: {stop:?}", measured.len());
    best
}

struct Guide<'a, 'b> {
    editor: &'a mut Editor<'b>,
    machine: &'a OracleMachine<'a>,
    /// How often the nest runs in a call.
    frequency: f64,
    source: NestEstimate,
    trials: usize,
    stop: SearchStop,
    /// The orders of loops that have been rated.
    seen: FxHashSet<Vec<(u32, usize)>>,
}

/// A nest that can take more moves, and its best finish.
struct RatedNest {
    open: Nest,
    finished: Nest,
    cost: f64,
}

/// A loop that could be jammed, and by how much it is so far.
#[derive(Clone, Copy)]
struct JamChoice {
    index: ExprId,
    factor: u32,
}

/// Takes the move that the oracle rates best, for as long as there is a gain.
pub(super) fn guided(editor: &mut Editor, source: &Nest, machine: &OracleMachine, frequency: f64) -> Option<Nest> {
    // The source's own code runs without any test.
    let estimate = oracle::estimate(editor, &Nest { assumptions: Vec::new(), ..source.clone() }, machine);
    let seen = FxHashSet::from_iter([order_of_loops(source)]);
    let mut guide =
        Guide { editor, machine, frequency, source: estimate, trials: 0, stop: SearchStop::Completed, seen };
    let unchanged = guide.cost(estimate, false);
    let start = guide.rate(source.clone())?;
    // One move is kept for jamming.
    let best = guide.improve(start, MAX_MOVES - 1);
    narrate!(
        Nests,
        "the oracle rates the source at {unchanged:.0} and the best variant at {:.0}; stopped after {} moves: {:?}",
        best.cost,
        guide.trials,
        guide.stop
    );
    (best.cost < unchanged * (1.0 - LEAST_GAIN)).then_some(best.finished)
}

impl Guide<'_, '_> {
    /// The cycles of a call that the nest takes, with a charge for the code that it adds.
    fn cost(&self, estimate: NestEstimate, keeps_source: bool) -> f64 {
        let growth = estimate.operations - if keeps_source { 0.0 } else { self.source.operations };
        self.frequency * estimate.cycles + CYCLES_FOR_AN_OPERATION * growth
    }

    /// Finishes the nest in each way that could differ, and keeps the cheapest.
    fn rate(&mut self, open: Nest) -> Option<RatedNest> {
        let carried_scalars =
            |nest: &Nest| tree::loops(&nest.body).iter().map(|nest_loop| nest_loop.carried.len()).sum::<usize>();
        let mut best: Option<(Nest, f64)> = None;
        let mut full_finish_assumes = true;
        let mut full_finish_carries = true;
        for finish in Finish::ALL {
            // A finish that holds back from what the full one did not do would give the same.
            if !finish.may_assume && !full_finish_assumes || !finish.carries && !full_finish_carries {
                continue;
            }
            let Some(finished) = self.editor.finish(&open, finish) else { continue };
            if finish == Finish::FULL {
                full_finish_assumes = finished.assumptions.len() > open.assumptions.len();
                full_finish_carries = carried_scalars(&finished) > carried_scalars(&open);
            }
            let estimate = oracle::estimate(self.editor, &finished, self.machine);
            let cost = self.cost(estimate, !finished.assumptions.is_empty());
            if best.as_ref().is_none_or(|&(_, least)| cost < least) {
                best = Some((finished, cost));
            }
        }
        best.map(|(finished, cost)| RatedNest { open, finished, cost })
    }

    fn apply(&mut self, nest: &Nest, next: NestMove) -> Option<Nest> {
        if self.trials == MAX_TRIALS {
            self.stop = SearchStop::TrialLimit;
            return None;
        }
        self.trials += 1;
        self.editor.apply(nest, next).ok()
    }

    /// Jamming ends the reordering of loops, so each order is rated by its best jam. The most promising orders are
    /// followed up even if they gain nothing by themselves.
    fn improve(&mut self, current: RatedNest, moves_left: usize) -> RatedNest {
        let orders = if moves_left > 0 { self.promising_orders(&current) } else { Vec::new() };
        let mut best = self.best_jam(current);
        for order in orders {
            let improved = self.improve(order, moves_left - 1);
            if improved.beats(&best) {
                best = improved;
            }
        }
        best
    }

    /// The cheapest of the new orders of loops that one move gives.
    fn promising_orders(&mut self, current: &RatedNest) -> Vec<RatedNest> {
        let mut orders = Vec::new();
        for next in moves(&current.open) {
            if !matches!(next.transformation, Transformation::Jam(_))
                && let Some(moved) = self.apply(&current.open, next)
                && self.seen.insert(order_of_loops(&moved))
                && let Some(rated) = self.rate(moved)
                && (next.transformation != Transformation::Distribution || rated.beats(current))
            {
                orders.push(rated);
            }
        }
        orders.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        orders.truncate(MAX_FOLLOWED);
        orders
    }

    /// Doubles the factor of one loop at a time, for as long as that gains.
    fn best_jam(&mut self, start: RatedNest) -> RatedNest {
        let unjammed = start.open.clone();
        let jammable = moves(&unjammed)
            .into_iter()
            .rev()
            .filter(|next| next.transformation == Transformation::Jam(JAM_FACTORS[0]));
        let mut choices: Vec<JamChoice> = jammable.map(|next| JamChoice { index: next.index, factor: 1 }).collect();
        let mut best = start;
        loop {
            let mut best_step: Option<(Vec<JamChoice>, RatedNest)> = None;
            for position in 0..choices.len() {
                let mut doubled = choices.clone();
                doubled[position].factor *= 2;
                if let Some(jammed) = self.jam_all(&unjammed, &doubled)
                    && jammed.beats(&best)
                    && best_step.as_ref().is_none_or(|(_, rival)| jammed.cost < rival.cost)
                {
                    best_step = Some((doubled, jammed));
                }
            }
            let Some((doubled, better)) = best_step else { return best };
            choices = doubled;
            best = better;
        }
    }

    fn jam_all(&mut self, unjammed: &Nest, choices: &[JamChoice]) -> Option<RatedNest> {
        let mut nest = unjammed.clone();
        for &JamChoice { index, factor } in choices.iter().filter(|choice| choice.factor > 1) {
            if !JAM_FACTORS.contains(&factor) {
                return None;
            }
            nest = self.apply(&nest, NestMove { transformation: Transformation::Jam(factor), index })?;
        }
        self.rate(nest)
    }
}

impl RatedNest {
    fn beats(&self, other: &RatedNest) -> bool {
        self.cost < other.cost * (1.0 - LEAST_STEP)
    }
}

/// The source's number of each loop, and how many loops are inside it.
fn order_of_loops(nest: &Nest) -> Vec<(u32, usize)> {
    tree::loops(&nest.body).iter().map(|nest_loop| (nest_loop.source, tree::loops(&nest_loop.body).len())).collect()
}
