//! Clauses and linear constraints over Booleans, on the solver huub, with a count of the work done.
//!
//! The whole model is made of [`Lit`]s. The constants [`TRUE`] and [`FALSE`] are literals too, and are folded away
//! here, so that the model's code needs no special case for what is already decided.
//!
//! Budgets count *steps*: conflicts, and variables and clauses that are written or read. Both are the same in every
//! run, so the output is deterministic. It does depend on the order in which variables and clauses are made.

use crate::progress::Progress;
use crate::tuning::cp::ITEMS_OF_STEP;
use huub::constraints::int_linear::IntLinearLessEqBounds;
use huub::solver::{Decision, Solver, Status, TerminationSignal, Valuation, View};
use smallvec::SmallVec;
use std::cell::Cell;
use std::ops::{Not, RangeInclusive};
use std::rc::Rc;

/// A variable or its negation: twice the variable's number, plus 1 if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Lit(u32);

pub(super) const TRUE: Lit = Lit(0);
pub(super) const FALSE: Lit = Lit(1);

impl Lit {
    fn variable(self) -> usize {
        self.0 as usize / 2
    }

    fn is_positive(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn times(self, factor: i64) -> WeightedLit {
        WeightedLit { factor, lit: self }
    }
}

impl Not for Lit {
    type Output = Lit;
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

/// A term of a sum, which is `factor` if the literal holds and 0 otherwise. The factor is never negative.
#[derive(Clone, Copy)]
pub(super) struct WeightedLit {
    pub factor: i64,
    pub lit: Lit,
}

fn total<'a>(terms: impl IntoIterator<Item = &'a WeightedLit>) -> i64 {
    terms.into_iter().map(|term| term.factor).sum()
}

/// An integer in the order encoding. One from 2 to 4 has a literal for "at least 3", and one for "at least 4". The
/// default is the constant 0.
#[derive(Clone, Default)]
pub(super) struct OrderInt {
    pub low: i32,
    above: Vec<Lit>,
}

impl OrderInt {
    pub fn high(&self) -> i32 {
        self.low + self.above.len() as i32
    }

    pub fn range(&self) -> RangeInclusive<i32> {
        self.low..=self.high()
    }

    pub fn at_least(&self, value: i32) -> Lit {
        if value <= self.low {
            TRUE
        } else if value > self.high() {
            FALSE
        } else {
            self.above[(value - self.low - 1) as usize]
        }
    }

    /// How far it is above its lowest value, times `factor`.
    pub fn excess(&self, factor: i64) -> impl Iterator<Item = WeightedLit> {
        self.above.iter().map(move |lit| lit.times(factor))
    }

    /// How far it is below its highest value, times `factor`.
    pub fn shortfall(&self, factor: i64) -> impl Iterator<Item = WeightedLit> {
        self.above.iter().map(move |&lit| (!lit).times(factor))
    }
}

/// A sum that each search can limit anew, by assumptions. The formula says `sum + margin <= most`, and a search assumes
/// the binary digits of the margin.
pub(super) struct BoundedSum {
    most: i64,
    margin: Vec<Lit>,
}

impl BoundedSum {
    /// The assumptions that keep the sum within `limit`.
    pub fn at_most(&self, limit: i64) -> Vec<Lit> {
        let margin = (self.most - limit).clamp(0, self.most + 1);
        self.margin.iter().enumerate().map(|(digit, &lit)| if margin >> digit & 1 != 0 { lit } else { !lit }).collect()
    }
}

/// A value for each variable.
pub(super) struct Assignment(Vec<bool>);

impl Assignment {
    pub fn holds(&self, lit: Lit) -> bool {
        self.0[lit.variable()] == lit.is_positive()
    }

    pub fn value(&self, int: &OrderInt) -> i32 {
        int.low + int.above.iter().filter(|&&lit| self.holds(lit)).count() as i32
    }
}

pub(super) enum SolverAnswer<T> {
    Found(T),
    /// It is proved that there is no solution.
    Impossible,
    /// The steps ran out, or the search was interrupted.
    Unknown,
}

pub(super) struct Formula {
    solver: Solver,
    /// huub's name for each variable. The first is the constant.
    views: Vec<View<bool>>,
    is_contradictory: bool,
    /// The variables and clauses that have been written or read.
    items: u64,
    /// Shared with the solver's callbacks.
    conflicts: Rc<Cell<u64>>,
    progress: Progress,
}

impl Formula {
    pub fn new(progress: &Progress) -> Formula {
        let lowered = huub::model::Model::default().lower().restart(true).to_solver();
        let (mut solver, _): (Solver, _) = lowered.expect("an empty model is consistent");
        let conflicts = Rc::new(Cell::new(0));
        let counter = Rc::clone(&conflicts);
        // The solver learns one clause from each conflict.
        solver.set_learn_callback(Some(move |_: &mut dyn Iterator<Item = Decision<bool>>| {
            counter.set(counter.get() + 1)
        }));
        Formula {
            solver,
            views: vec![true.into()],
            is_contradictory: false,
            // Making a solver costs a step.
            items: ITEMS_OF_STEP,
            conflicts,
            progress: progress.clone(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.items / ITEMS_OF_STEP + self.conflicts.get()
    }

    /// A new literal that the search tries as `guess` first. The solver tries each variable as true first, so for a
    /// guess of false the literal is the variable's negation.
    pub fn guessed(&mut self, guess: bool) -> Lit {
        self.items += 1;
        let variable = Lit(2 * self.views.len() as u32);
        self.views.push(self.solver.new_bool_decision().into());
        if guess { variable } else { !variable }
    }

    pub fn lit(&mut self) -> Lit {
        self.guessed(false)
    }

    pub fn int(&mut self, range: RangeInclusive<i32>, guess: i32) -> OrderInt {
        let above: Vec<Lit> = (*range.start()..*range.end()).map(|below| self.guessed(guess > below)).collect();
        self.each_implies_previous(&above);
        OrderInt { low: *range.start(), above }
    }

    pub fn each_implies_previous(&mut self, lits: &[Lit]) {
        for pair in lits.windows(2) {
            self.clause([pair[0], !pair[1]]);
        }
    }

    fn view(&self, lit: Lit) -> View<bool> {
        let view = self.views[lit.variable()];
        if lit.is_positive() { view } else { !view }
    }

    /// At least one of the literals holds. `[!a, !b, c]` says that `a` and `b` imply `c`.
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let mut views: SmallVec<[View<bool>; 8]> = SmallVec::new();
        for lit in lits {
            match lit {
                TRUE => return,
                FALSE => {}
                _ => views.push(self.view(lit)),
            }
        }
        self.items += 1;
        if !self.is_contradictory {
            self.is_contradictory = views.is_empty() || self.solver.add_clause(views).is_err();
        }
    }

    /// Leaves the formula without a solution.
    pub fn contradict(&mut self) {
        self.clause([]);
    }

    /// A literal that holds exactly when all of these do.
    pub fn all(&mut self, lits: &[Lit]) -> Lit {
        if lits.contains(&FALSE) {
            return FALSE;
        }
        let open: SmallVec<[Lit; 4]> = lits.iter().copied().filter(|&lit| lit != TRUE).collect();
        match open[..] {
            [] => TRUE,
            [single] => single,
            _ => {
                let all = self.lit();
                for &lit in &open {
                    self.clause([!all, lit]);
                }
                self.clause(open.iter().map(|&lit| !lit).chain([all]));
                all
            }
        }
    }

    /// Literals for `count` options. Exactly one holds if `active` does, and otherwise none.
    pub fn choice(&mut self, count: usize, active: Lit, guess: Option<usize>) -> Vec<Lit> {
        if count == 1 {
            return vec![active];
        }
        let lits: Vec<Lit> = (0..count).map(|index| self.guessed(guess == Some(index))).collect();
        for &lit in &lits {
            self.clause([!lit, active]);
        }
        self.clause(lits.iter().copied().chain([!active]));
        self.at_most_one(&lits);
        lits
    }

    /// The sequential encoding, whose size is linear: each literal excludes one that says that some earlier one holds.
    pub fn at_most_one(&mut self, lits: &[Lit]) {
        let Some((&first, rest)) = lits.split_first() else { return };
        let mut any_earlier = first;
        for (index, &lit) in rest.iter().enumerate() {
            self.clause([!any_earlier, !lit]);
            if index + 1 < rest.len() {
                let any_so_far = self.lit();
                self.clause([!any_earlier, any_so_far]);
                self.clause([!lit, any_so_far]);
                any_earlier = any_so_far;
            }
        }
    }

    /// If `condition` holds, `later >= earlier + distance`.
    pub fn precede(&mut self, condition: Lit, earlier: &OrderInt, distance: i32, later: &OrderInt) {
        // Lower values of `earlier` ask nothing of `later`. Higher ones are ruled out along with the first that is too
        // high.
        let first = earlier.low.max(later.low - distance + 1);
        let too_high = earlier.low.max(later.high() - distance + 1);
        for value in first..=earlier.high().min(too_high) {
            self.clause([!condition, !earlier.at_least(value), later.at_least(value + distance)]);
        }
    }

    /// The terms add up to `limit` at most. This must come before the first search, since huub folds what is assigned
    /// into the constraint.
    pub fn at_most(&mut self, terms: Vec<WeightedLit>, limit: i64) {
        let limit = limit - total(terms.iter().filter(|term| term.lit == TRUE));
        let mut possible = Vec::new();
        for term in merged(terms) {
            if term.factor > limit {
                self.clause([!term.lit]);
            } else {
                possible.push(term);
            }
        }
        if limit < 0 {
            return self.contradict();
        }
        if total(&possible) <= limit || self.is_contradictory {
            return;
        }
        if possible.iter().all(|term| 2 * term.factor > limit) {
            let lits: Vec<Lit> = possible.iter().map(|term| term.lit).collect();
            self.at_most_one(&lits);
        } else {
            self.items += possible.len() as u64;
            let views: Vec<_> = possible.iter().map(|term| self.view(term.lit) * term.factor).collect();
            IntLinearLessEqBounds::post(&mut self.solver, views, limit);
        }
    }

    pub fn bounded_sum(&mut self, mut terms: Vec<WeightedLit>) -> BoundedSum {
        let most = total(terms.iter().filter(|term| term.lit != FALSE));
        // A margin of `most + 1` must be possible, for a limit that nothing can meet.
        let margin: Vec<Lit> = (0..=(most + 1).ilog2()).map(|_| self.lit()).collect();
        terms.extend(margin.iter().enumerate().map(|(digit, lit)| lit.times(1 << digit)));
        self.at_most(terms, most);
        BoundedSum { most, margin }
    }

    /// Gives up once the formula's steps, with those of its writing and of earlier searches, reach `allowance`.
    pub fn solve(&mut self, assumptions: &[Lit], allowance: u64) -> SolverAnswer<Assignment> {
        if self.is_contradictory || assumptions.contains(&FALSE) {
            return SolverAnswer::Impossible;
        }
        if self.steps() >= allowance || self.progress.is_stopped() {
            return SolverAnswer::Unknown;
        }
        self.stop_after(allowance - self.items / ITEMS_OF_STEP);
        // For reading the solution.
        self.items += self.views.len() as u64;

        let assumptions: Vec<_> = assumptions.iter().map(|&lit| self.view(lit)).collect();
        let views = &self.views;
        let mut values = Vec::new();
        let read = |solution: huub::solver::Solution| values = views.iter().map(|view| view.val(solution)).collect();
        match self.solver.solve().assuming(assumptions).on_solution(read).satisfy() {
            Status::Satisfied | Status::Complete => SolverAnswer::Found(Assignment(values)),
            Status::Unsatisfiable => SolverAnswer::Impossible,
            Status::Unknown => SolverAnswer::Unknown,
        }
    }

    fn stop_after(&mut self, most_conflicts: u64) {
        let conflicts = Rc::clone(&self.conflicts);
        let progress = self.progress.clone();
        self.solver.set_terminate_callback(Some(move || {
            if conflicts.get() >= most_conflicts || progress.is_stopped() {
                TerminationSignal::Terminate
            } else {
                TerminationSignal::Continue
            }
        }));
    }
}

/// One term for each literal that is not a constant, and has a factor.
fn merged(mut terms: Vec<WeightedLit>) -> Vec<WeightedLit> {
    debug_assert!(terms.iter().all(|term| term.factor >= 0));
    terms.retain(|term| term.lit != TRUE && term.lit != FALSE && term.factor > 0);
    terms.sort_unstable_by_key(|term| term.lit);
    terms.chunk_by(|first, second| first.lit == second.lit).map(|same| same[0].lit.times(total(same))).collect()
}
