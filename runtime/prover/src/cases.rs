//! Decides a claim on bit vectors: by algebra, else by SAT, and in cases where neither manages the whole.

use crate::algebra::{self, Finding};
use crate::bits::{Answer, Blasted, Floats};
use crate::budget::Steps;
use crate::rounds;
use mdl_core::claim::{Claim, Counterexample, Method, Term, TermId};
use std::collections::BTreeMap;

/// For one claim: terms of polynomials and gates of circuits, and the SAT solver's conflicts.
const MAX_STEPS: usize = 10_000_000;
const MAX_CONFLICTS: usize = 600_000;
/// What a search may take before cases are tried.
const QUICK_CONFLICTS: usize = 3_000;
/// A guard with no more solutions than this is taken one solution at a time.
const MAX_SOLUTIONS: usize = 2_500;
/// So is a variable of which only so many low bits matter, such as the amount of a shift.
const MAX_NARROW_BITS: u32 = 6;

/// The value of each variable that is fixed, by its number.
pub type Case = BTreeMap<usize, u64>;
pub const EVERYWHERE: Case = BTreeMap::new();

pub enum Failure {
    Refuted(Counterexample),
    Undecided,
}

/// How long the SAT solver may search.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Full,
}

pub fn prove(claim: &Claim, effort: Effort, floats: Floats) -> Result<Method, Failure> {
    let mut prover = Prover::new(claim, effort, floats);
    // A later goal may be false where an earlier one is only hard.
    let mut is_undecided = false;
    for goal in claim.goals() {
        match prover.prove(goal, &EVERYWHERE) {
            Err(Failure::Undecided) => is_undecided = true,
            decided => decided?,
        }
    }
    if is_undecided { Err(Failure::Undecided) } else { Ok(prover.method) }
}

/// Whether it is certain that no constants meet the guard.
pub fn guard_is_impossible(claim: &Claim) -> bool {
    let Prover { mut steps, mut conflicts, .. } = Prover::new(claim, Effort::Full, Floats::Exact);
    let blasted = Blasted::new(claim, &[], &EVERYWHERE, Floats::Exact, &mut steps);
    blasted.is_some_and(|blasted| blasted.guard_solutions(&[]).next(&mut conflicts) == Answer::Impossible)
}

struct Prover<'a> {
    claim: &'a Claim,
    /// The variables that the guard reads.
    guarded: Vec<usize>,
    steps: Steps,
    conflicts: Steps,
    floats: Floats,
    method: Method,
}

impl Prover<'_> {
    fn new(claim: &Claim, effort: Effort, floats: Floats) -> Prover<'_> {
        let variable = |id| if let Term::Variable(index) = claim.terms[id] { Some(usize::from(index)) } else { None };
        let guarded = claim.cone(&[claim.guard]).into_iter().filter_map(variable).collect();
        let conflicts = match effort {
            Effort::Quick => Steps::new(QUICK_CONFLICTS),
            Effort::Full => Steps::new(MAX_CONFLICTS),
        };
        Prover { claim, guarded, steps: Steps::new(MAX_STEPS), conflicts, floats, method: Method::Algebra }
    }

    fn prove(&mut self, goal: [TermId; 2], case: &Case) -> Result<(), Failure> {
        let Finding::AffineIn(affine) = algebra::compare(self.claim, goal, case, &mut self.steps) else {
            return Ok(());
        };
        if let Some(&variable) = affine.iter().find(|variable| !self.guarded.contains(variable)) {
            return self.prove_each(goal, case, &[variable], &[vec![0], vec![1]]);
        }
        self.method = Method::Sat;
        let mut blasted =
            Blasted::new(self.claim, &goal, case, self.floats, &mut self.steps).ok_or(Failure::Undecided)?;
        let mut search = blasted.counterexamples(goal);
        let mut answer = self.conflicts.lend(QUICK_CONFLICTS, |conflicts| search.next(conflicts));
        if answer == Answer::Unknown {
            let open: Vec<usize> = self.guarded.iter().copied().filter(|&index| !case.contains_key(&index)).collect();
            if let Some(solutions) = self.few_solutions(&blasted, &open) {
                return self.prove_each(goal, case, &open, &solutions);
            }
            match self.prove_by_narrow_variable(goal, case, &blasted) {
                Err(Failure::Undecided) => answer = search.next(&mut self.conflicts),
                decided => return decided,
            }
        }
        match answer {
            Answer::Impossible => Ok(()),
            Answer::Found(values) => {
                Err(self.claim.counterexample(&values).map_or(Failure::Undecided, Failure::Refuted))
            }
            Answer::Unknown => Err(Failure::Undecided),
        }
    }

    fn prove_each(
        &mut self,
        goal: [TermId; 2],
        case: &Case,
        variables: &[usize],
        choices: &[Vec<u64>],
    ) -> Result<(), Failure> {
        choices.iter().try_for_each(|values| {
            let mut narrower = case.clone();
            narrower.extend(variables.iter().copied().zip(values.iter().copied()));
            self.prove(goal, &narrower)
        })
    }

    /// Takes each value of a variable of which few bits matter. Half of the conflicts are kept for other methods.
    fn prove_by_narrow_variable(&mut self, goal: [TermId; 2], case: &Case, blasted: &Blasted) -> Result<(), Failure> {
        // A result that is left free hides which bits it is computed from.
        if self.floats == Floats::Free && self.claim.applies(rounds) {
            return Err(Failure::Undecided);
        }
        let masks = blasted.bits_read(goal);
        let is_narrow = |mask: &u64| (1..1 << MAX_NARROW_BITS).contains(mask);
        let variable = masks.iter().position(is_narrow).ok_or(Failure::Undecided)?;
        let choices: Vec<Vec<u64>> = (0..=masks[variable]).map(|value| vec![value]).collect();

        let kept = self.conflicts.left() / 2;
        self.conflicts.spend(kept).ok_or(Failure::Undecided)?;
        let outcome = self.prove_each(goal, case, &[variable], &choices);
        self.conflicts = Steps::new(self.conflicts.left() + kept);
        outcome
    }

    /// All the values of `variables` that meet the guard, unless there are many.
    fn few_solutions(&mut self, blasted: &Blasted, variables: &[usize]) -> Option<Vec<Vec<u64>>> {
        let (mut search, mut solutions) = (blasted.guard_solutions(variables), Vec::new());
        while !variables.is_empty() && solutions.len() <= MAX_SOLUTIONS && self.conflicts.left() > 0 {
            match search.next(&mut self.conflicts) {
                Answer::Found(values) => solutions.push(values),
                Answer::Impossible => return Some(solutions),
                Answer::Unknown => break,
            }
        }
        None
    }
}
