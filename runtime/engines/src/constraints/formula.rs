//! Clauses and linear constraints over Booleans, on huub, with a count of the work done.

use super::Progress;
use huub::constraints::int_linear::IntLinearLessEqBounds;
use huub::solver::{Decision, Solver, Status, TerminationSignal, Valuation, View};
use smallvec::SmallVec;
use std::cell::Cell;
use std::ops::{Not, RangeInclusive};
use std::rc::Rc;

/// A step is one conflict, or the writing or reading of this many variables and clauses.
pub(super) const ITEMS_OF_STEP: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Lit(u32);

pub(super) const TRUE: Lit = Lit(0);
pub(super) const FALSE: Lit = Lit(1);

impl Not for Lit {
    type Output = Lit;
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

/// An integer, as one literal for each value that it may reach.
#[derive(Clone, Default)]
pub(super) struct Int {
    pub low: i32,
    above: Vec<Lit>,
}

impl Int {
    pub fn high(&self) -> i32 {
        self.low + self.above.len() as i32
    }

    pub fn range(&self) -> RangeInclusive<i32> {
        self.low..=self.high()
    }

    pub fn at_least(&self, value: i32) -> Lit {
        usize::try_from(value - self.low - 1).map_or(TRUE, |index| self.above.get(index).copied().unwrap_or(FALSE))
    }

    /// What it has above its lowest value, as terms of a sum.
    pub fn excess(&self, factor: i64) -> impl Iterator<Item = (i64, Lit)> {
        self.above.iter().map(move |&lit| (factor, lit))
    }
}

/// A sum that each search can limit anew, by assumptions.
pub(super) struct Limit {
    most: i64,
    /// The binary digits of how far the sum stays below its most.
    margin: Vec<Lit>,
}

impl Limit {
    pub fn at_most(&self, limit: i64) -> Vec<Lit> {
        let margin = (self.most - limit).clamp(0, self.most + 1);
        self.margin.iter().enumerate().map(|(digit, &lit)| if margin >> digit & 1 != 0 { lit } else { !lit }).collect()
    }
}

pub(super) struct Assignment(Vec<bool>);

impl Assignment {
    pub fn holds(&self, lit: Lit) -> bool {
        self.0[lit.0 as usize / 2] == lit.0.is_multiple_of(2)
    }

    pub fn value(&self, int: &Int) -> i32 {
        int.low + int.above.iter().filter(|&&lit| self.holds(lit)).count() as i32
    }
}

pub(super) enum Answer<T> {
    Found(T),
    /// Proved.
    Impossible,
    Unknown,
}

pub(super) struct Formula {
    solver: Solver,
    views: Vec<View<bool>>,
    is_contradictory: bool,
    items: u64,
    conflicts: Rc<Cell<u64>>,
    progress: Progress,
}

impl Formula {
    pub fn new(progress: &Progress) -> Formula {
        let lowered = huub::model::Model::default().lower().restart(true).to_solver();
        let (mut solver, _): (Solver, _) = lowered.expect("an empty model is consistent");
        let conflicts = Rc::new(Cell::new(0));
        let counter = Rc::clone(&conflicts);
        solver.set_learn_callback(Some(move |_: &mut dyn Iterator<Item = Decision<bool>>| {
            counter.set(counter.get() + 1)
        }));
        let (views, progress) = (vec![true.into()], progress.clone());
        Formula { solver, views, is_contradictory: false, items: ITEMS_OF_STEP, conflicts, progress }
    }

    pub fn steps(&self) -> u64 {
        self.items / ITEMS_OF_STEP + self.conflicts.get()
    }

    /// The solver tries each new variable as true first, so the search starts from `guess`.
    pub fn guessed(&mut self, guess: bool) -> Lit {
        self.items += 1;
        self.views.push(self.solver.new_bool_decision().into());
        Lit(2 * (self.views.len() as u32 - 1) + u32::from(!guess))
    }

    pub fn lit(&mut self) -> Lit {
        self.guessed(false)
    }

    pub fn int(&mut self, range: RangeInclusive<i32>, guess: i32) -> Int {
        let above: Vec<Lit> = (*range.start()..*range.end()).map(|below| self.guessed(guess > below)).collect();
        above.windows(2).for_each(|pair| self.clause([pair[0], !pair[1]]));
        Int { low: *range.start(), above }
    }

    fn view(&self, lit: Lit) -> View<bool> {
        let view = self.views[lit.0 as usize / 2];
        if lit.0.is_multiple_of(2) { view } else { !view }
    }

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
        self.is_contradictory = self.is_contradictory || views.is_empty() || self.solver.add_clause(views).is_err();
    }

    /// A literal that holds exactly when all of these do.
    pub fn all(&mut self, lits: &[Lit]) -> Lit {
        match lits.iter().copied().filter(|&lit| lit != TRUE).collect::<SmallVec<[Lit; 4]>>()[..] {
            [] => TRUE,
            [single] => single,
            _ if lits.contains(&FALSE) => FALSE,
            ref several => {
                let all = self.lit();
                several.iter().for_each(|&lit| self.clause([!all, lit]));
                self.clause(several.iter().map(|&lit| !lit).chain([all]));
                all
            }
        }
    }

    /// Exactly one of the new literals holds if `active` does, and otherwise none.
    pub fn choice(&mut self, count: usize, active: Lit, guess: Option<usize>) -> Vec<Lit> {
        if count == 1 {
            return vec![active];
        }
        let lits: Vec<Lit> = (0..count).map(|index| self.guessed(guess == Some(index))).collect();
        lits.iter().for_each(|&lit| self.clause([!lit, active]));
        self.clause(lits.iter().copied().chain([!active]));
        self.at_most_one(&lits);
        lits
    }

    pub fn at_most_one(&mut self, lits: &[Lit]) {
        let mut earlier = FALSE;
        for (index, &lit) in lits.iter().enumerate() {
            self.clause([!earlier, !lit]);
            if index == 0 {
                earlier = lit;
            } else if index + 1 < lits.len() {
                let any = self.lit();
                self.clause([!earlier, any]);
                self.clause([!lit, any]);
                earlier = any;
            }
        }
    }

    /// If `condition` holds, `later` is at least `distance` above `earlier`.
    pub fn precede(&mut self, condition: Lit, earlier: &Int, distance: i32, later: &Int) {
        let last = earlier.high().min((later.high() - distance + 1).max(earlier.low));
        for value in earlier.low.max(later.low - distance + 1)..=last {
            self.clause([!condition, !earlier.at_least(value), later.at_least(value + distance)]);
        }
    }

    /// The factors are positive. This must come before the first search, since huub folds what is assigned into it.
    pub fn at_most(&mut self, mut terms: Vec<(i64, Lit)>, mut limit: i64) {
        limit -= terms.iter().filter(|term| term.1 == TRUE).map(|term| term.0).sum::<i64>();
        terms.retain(|term| term.1 != TRUE && term.1 != FALSE && term.0 > 0);
        terms.sort_unstable_by_key(|term| term.1);
        let merged = terms.chunk_by(|a, b| a.1 == b.1).map(|same| (same.iter().map(|term| term.0).sum(), same[0].1));
        let (large, terms): (Vec<(i64, Lit)>, Vec<_>) = merged.partition(|term| term.0 > limit);
        large.into_iter().for_each(|term| self.clause([!term.1]));
        if limit < 0 {
            self.clause([]);
        } else if terms.iter().map(|term| term.0).sum::<i64>() <= limit || self.is_contradictory {
        } else if terms.iter().all(|term| 2 * term.0 > limit) {
            self.at_most_one(&terms.iter().map(|term| term.1).collect::<Vec<_>>());
        } else {
            self.items += terms.len() as u64;
            let views: Vec<_> = terms.iter().map(|&(factor, lit)| self.view(lit) * factor).collect();
            IntLinearLessEqBounds::post(&mut self.solver, views, limit);
        }
    }

    pub fn limit(&mut self, mut terms: Vec<(i64, Lit)>) -> Limit {
        let most: i64 = terms.iter().filter(|term| term.1 != FALSE).map(|term| term.0).sum();
        let margin: Vec<Lit> = (0..=(most + 1).ilog2()).map(|_| self.lit()).collect();
        terms.extend(margin.iter().enumerate().map(|(digit, &lit)| (1 << digit, lit)));
        self.at_most(terms, most);
        Limit { most, margin }
    }

    /// Gives up once the formula's steps reach `allowance`.
    pub fn solve(&mut self, assumptions: &[Lit], allowance: u64) -> Answer<Assignment> {
        if self.is_contradictory || assumptions.contains(&FALSE) {
            return Answer::Impossible;
        }
        if self.steps() >= allowance || self.progress.is_stopped() {
            return Answer::Unknown;
        }
        let (conflicts, progress) = (Rc::clone(&self.conflicts), self.progress.clone());
        let most = allowance - self.items / ITEMS_OF_STEP;
        self.items += self.views.len() as u64;
        self.solver.set_terminate_callback(Some(move || match conflicts.get() >= most || progress.is_stopped() {
            true => TerminationSignal::Terminate,
            false => TerminationSignal::Continue,
        }));
        let assumptions: Vec<_> = assumptions.iter().map(|&lit| self.view(lit)).collect();
        let (views, mut values) = (&self.views, Vec::new());
        let read = |solution: huub::solver::Solution| values = views.iter().map(|view| view.val(solution)).collect();
        match self.solver.solve().assuming(assumptions).on_solution(read).satisfy() {
            Status::Satisfied | Status::Complete => Answer::Found(Assignment(values)),
            Status::Unsatisfiable => Answer::Impossible,
            Status::Unknown => Answer::Unknown,
        }
    }
}
