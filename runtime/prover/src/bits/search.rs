//! A circuit as clauses, and the SAT solver's search for inputs that set some of its bits.
//!
//! The solver is `batsat`, and not the CaDiCaL that the `cp` engine uses. Every user of `machine!` builds the prover.
//! CaDiCaL would add about a minute of C++ to that, and is no faster on the circuits of most rules.

use super::arithmetic::Word;
use super::circuit::{Bit, Circuit, Gate, GateId};
use crate::budget::Steps;
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use index_vec::IndexVec;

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

/// Stops the solver when it has had too many conflicts, from each of which it learns one clause.
#[derive(Default)]
struct ConflictLimit {
    count: usize,
    limit: usize,
}

impl Callbacks for ConflictLimit {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.count += usize::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.count > self.limit
    }
}

pub struct Search {
    solver: Solver<ConflictLimit>,
    literals: IndexVec<GateId, Option<Lit>>,
    watched: Vec<Word>,
    conflict_cost: usize,
}

impl Search {
    pub fn new(circuit: &Circuit, wanted: &[Bit], watched: Vec<Word>) -> Search {
        let needed = circuit.cone(wanted.iter().chain(watched.iter().flatten()));
        let mut solver = Solver::new(SolverOpts::default(), ConflictLimit::default());
        let literals: IndexVec<_, _> =
            needed.iter().map(|needed| needed.then(|| Lit::new(solver.new_var_default(), true))).collect();
        let gates = literals.iter().flatten().count();
        let conflict_cost = 1 + gates / GATES_PER_CONFLICT + (gates / LARGE_CIRCUIT).pow(2);
        let mut search = Search { solver, literals, watched, conflict_cost };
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
        let mut literals: Vec<Lit> = bits.iter().map(|&bit| self.literal(bit)).collect();
        // After a contradiction the solver finds no solution, as it should.
        self.solver.add_clause_reuse(&mut literals);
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
        *self.solver.cb_mut() = ConflictLimit { count: 0, limit: conflicts.left() / self.conflict_cost };
        let result = self.solver.solve_limited(&[]);
        let answer = if result == lbool::TRUE {
            let is_set = |bit: Lit| self.solver.value_lit(bit) == lbool::TRUE;
            let value = |word: &Vec<Lit>| word.iter().rfold(0, |high, &bit| high << 1 | u64::from(is_set(bit)));
            Answer::Found(watched.iter().map(value).collect())
        } else if result == lbool::FALSE {
            Answer::Impossible
        } else {
            Answer::Unknown
        };
        // Even an answer without a conflict has assigned every gate.
        conflicts.spend(self.solver.cb().count.max(1) * self.conflict_cost);
        if let Answer::Found(values) = &answer {
            let bits = self.watched.iter().zip(values).flat_map(|(word, value)| {
                word.iter().enumerate().map(move |(place, &bit)| if value >> place & 1 != 0 { !bit } else { bit })
            });
            self.clause(&bits.collect::<Vec<_>>());
        }
        answer
    }
}
