//! A circuit as clauses, and the SAT solver's search for inputs that set some of its bits.

use super::arithmetic::Word;
use super::circuit::{Bit, Circuit, Gate, GateId};
use crate::budget::Steps;
use index_vec::IndexVec;
use pindakaas::solver::cadical::Cadical;
use pindakaas::solver::{LearnCallback, SolveResult, Solver};
use pindakaas::{ClauseDatabase, ClauseDatabaseTools, Lit, Valuation};
use std::cell::Cell;
use std::rc::Rc;

/// A conflict takes longer in a larger circuit, so it counts once more for each so many gates.
const GATES_PER_CONFLICT: usize = 4000;
/// Beyond this size its cost grows with the square, since such a circuit is seldom settled however long the search.
const LARGE_CIRCUIT: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Answer {
    /// The value of each watched word.
    Found(Vec<u64>),
    Impossible,
    Unknown,
}

pub struct Search {
    solver: Cadical,
    literals: IndexVec<GateId, Option<Lit>>,
    watched: Vec<Word>,
    conflicts: Rc<Cell<usize>>,
    conflict_cost: usize,
}

impl Search {
    pub fn new(circuit: &Circuit, wanted: &[Bit], watched: Vec<Word>) -> Search {
        let mut needed = index_vec::index_vec![false; circuit.gates.len()];
        wanted.iter().chain(watched.iter().flatten()).for_each(|bit| needed[bit.gate] = true);
        for (id, gate) in circuit.gates.iter_enumerated().rev() {
            if needed[id] {
                gate.inputs().iter().for_each(|input| needed[input.gate] = true);
            }
        }
        let (mut solver, conflicts) = (Cadical::default(), Rc::new(Cell::new(0)));
        let counter = Rc::clone(&conflicts);
        solver.set_learn_callback(Some(move |_: &mut dyn Iterator<Item = Lit>| counter.set(counter.get() + 1)));
        let literals: IndexVec<_, _> = needed.iter().map(|needed| needed.then(|| solver.new_lit())).collect();
        let gates = literals.iter().flatten().count();
        let conflict_cost = 1 + gates / GATES_PER_CONFLICT + (gates / LARGE_CIRCUIT).pow(2);
        let mut search = Search { solver, literals, watched, conflicts, conflict_cost };
        for (id, gate) in circuit.gates.iter_enumerated().filter(|(id, _)| needed[*id]) {
            search.define(Bit { gate: id, inverted: false }, *gate);
        }
        wanted.iter().for_each(|&bit| search.clause(&[bit]));
        search
    }

    fn literal(&self, bit: Bit) -> Lit {
        let literal = self.literals[bit.gate].expect("the inputs of a needed gate are needed");
        if bit.inverted { !literal } else { literal }
    }

    fn clause(&mut self, bits: &[Bit]) {
        let literals: Vec<Lit> = bits.iter().map(|&bit| self.literal(bit)).collect();
        // Only an empty clause is an error, and the solver then finds no solution, as it should.
        _ = self.solver.add_clause_from_slice(&literals);
    }

    fn define(&mut self, out: Bit, gate: Gate) {
        let clauses: &[&[Bit]] = match gate {
            Gate::Input => &[],
            Gate::Zero => &[&[!out]],
            Gate::And([a, b]) => &[&[!out, a], &[!out, b], &[out, !a, !b]],
            Gate::Xor([a, b]) => &[&[!out, a, b], &[!out, !a, !b], &[out, !a, b], &[out, a, !b]],
            Gate::Choose([test, yes, no]) => &[
                &[!out, !test, yes],
                &[!out, test, no],
                &[!out, yes, no],
                &[out, !test, !yes],
                &[out, test, !no],
                &[out, !yes, !no],
            ],
            Gate::Majority([a, b, c]) => {
                &[&[!out, a, b], &[!out, a, c], &[!out, b, c], &[out, !a, !b], &[out, !a, !c], &[out, !b, !c]]
            }
        };
        clauses.iter().for_each(|clause| self.clause(clause));
    }

    /// Finds values of the watched words that it has not found before.
    pub fn next(&mut self, conflicts: &mut Steps) -> Answer {
        let watched: Vec<Vec<Lit>> =
            self.watched.iter().map(|word| word.iter().map(|&bit| self.literal(bit)).collect()).collect();
        self.solver.set_limit("conflicts", (conflicts.left() / self.conflict_cost).try_into().unwrap_or(i32::MAX));
        let answer = match self.solver.solve() {
            SolveResult::Satisfied(model) => {
                let value =
                    |word: &Vec<Lit>| word.iter().rfold(0, |high, &bit| high << 1 | u64::from(model.value(bit)));
                Answer::Found(watched.iter().map(value).collect())
            }
            SolveResult::Unsatisfiable(_) => Answer::Impossible,
            SolveResult::Unknown => Answer::Unknown,
        };
        // Even an answer without a conflict has assigned every gate.
        conflicts.spend(self.conflicts.take().max(1) * self.conflict_cost);
        if let Answer::Found(values) = &answer {
            let bits = self.watched.iter().zip(values).flat_map(|(word, value)| {
                word.iter().enumerate().map(move |(place, &bit)| if value >> place & 1 != 0 { !bit } else { bit })
            });
            self.clause(&bits.collect::<Vec<_>>());
        }
        answer
    }
}
