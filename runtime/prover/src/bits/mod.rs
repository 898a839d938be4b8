//! Bit-blasting: a claim's terms as one circuit, about which a SAT solver is asked.

mod arithmetic;
mod circuit;
mod floats;
mod primitives;
mod search;
#[cfg(test)]
mod tests;

pub use search::{Answer, Search};

use crate::budget::Steps;
use crate::cases::Case;
use crate::rounds;
use arithmetic::{Word, constant, extended};
use circuit::{Bit, Circuit};
use mdl_core::claim::{Claim, Term, TermId};
use mdl_core::{Opcode, VariableKind, eval};
use rustc_hash::FxHashMap;

const MAX_GATES: usize = 500_000;

/// What becomes of float arithmetic and conversions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floats {
    /// Their results are new inputs, which keeps the circuit small. What is impossible then is impossible, but what
    /// is found must be checked with the evaluator.
    Free,
    Exact,
}

pub struct Blasted {
    circuit: Circuit,
    variables: Vec<Word>,
    words: FxHashMap<TermId, Word>,
    guard: Bit,
}

impl Blasted {
    /// The guard and `roots`, or `None` if they take too many gates.
    pub fn new(claim: &Claim, roots: &[TermId], case: &Case, floats: Floats, steps: &mut Steps) -> Option<Blasted> {
        let mut circuit = Circuit::new();
        let variables = claim.variables.iter().enumerate().map(|(index, variable)| {
            let bits = variable.width.bits() as usize;
            match (case.get(&index), variable.kind) {
                (Some(value), _) => constant(*value, bits),
                (None, VariableKind::Boolean) => extended(&[circuit.input()], bits, Bit::ZERO),
                (None, _) => (0..bits).map(|_| circuit.input()).collect(),
            }
        });
        let (variables, mut words) = (variables.collect::<Vec<Word>>(), FxHashMap::default());
        for id in claim.cone(&[roots, &[claim.guard]].concat()) {
            let before = circuit.gates.len();
            let word = match &claim.terms[id] {
                Term::Variable(index) => variables[usize::from(*index)].clone(),
                Term::Const(bits, width) => constant(*bits, width.bits() as usize),
                Term::Apply(opcode, inputs) => {
                    apply(&mut circuit, *opcode, &inputs.iter().map(|input| &words[input]).collect::<Vec<_>>(), floats)
                }
            };
            steps.spend(1 + circuit.gates.len() - before).filter(|()| circuit.gates.len() <= MAX_GATES)?;
            words.insert(id, word);
        }
        let guard = circuit.any(&words[&claim.guard]);
        Some(Blasted { circuit, variables, words, guard })
    }

    /// Searches for values of all the variables that meet the guard and tell two roots apart.
    pub fn counterexamples(&mut self, [left, right]: [TermId; 2]) -> Search {
        let differ = self.circuit.differ(&self.words[&left], &self.words[&right]);
        Search::new(&self.circuit, &[self.guard, differ], self.variables.clone())
    }

    /// Searches for values of all the variables that meet the guard and give a root another value than `usual`.
    pub fn other_values(&mut self, root: TermId, usual: u64) -> Search {
        let word = &self.words[&root];
        let differ = self.circuit.differ(word, &constant(usual, word.len()));
        Search::new(&self.circuit, &[self.guard, differ], self.variables.clone())
    }

    /// For each variable, a mask of its open bits on which the guard or a term of `goal` depends.
    pub fn bits_read(&self, goal: [TermId; 2]) -> Vec<u64> {
        let needed = self.circuit.cone(goal.iter().flat_map(|term| &self.words[term]).chain([&self.guard]));
        let is_read = |bit: &Bit| bit.as_constant().is_none() && needed[bit.gate];
        let mask = |word: &Word| word.iter().rfold(0, |high, bit| high << 1 | u64::from(is_read(bit)));
        self.variables.iter().map(mask).collect()
    }

    /// Searches for values of `variables` that meet the guard.
    pub fn guard_solutions(&self, variables: &[usize]) -> Search {
        Search::new(
            &self.circuit,
            &[self.guard],
            variables.iter().map(|&index| self.variables[index].clone()).collect(),
        )
    }
}

fn apply(circuit: &mut Circuit, opcode: Opcode, inputs: &[&Word], floats: Floats) -> Word {
    let number = |word: &&Word| word.iter().try_rfold(0, |high, bit| Some(high << 1 | u64::from(bit.as_constant()?)));
    let bits = opcode.result_width().bits() as usize;
    if let [Some(a), Some(b), Some(c)] = [0, 1, 2].map(|index| inputs.get(index).map_or(Some(0), number)) {
        return constant(eval::apply_to(opcode, [a, b, c]), bits);
    }
    if floats == Floats::Free && rounds(opcode.op) {
        return (0..bits).map(|_| circuit.input()).collect();
    }
    circuit.apply(opcode, inputs)
}
