//! Circuits and their clauses compute what the evaluator does.

use super::circuit::{Gate, GateId};
use super::*;
use crate::cases::EVERYWHERE;
use crate::random::{claim, evaluations, expressions};
use crate::rounds;
use index_vec::IndexVec;

fn blast(claim: &Claim) -> Blasted {
    Blasted::new(claim, &claim.sides, &EVERYWHERE, &mut Steps::new(usize::MAX)).unwrap()
}

/// The bits that are free, with the values that the evaluator gives them.
fn inputs(claim: &Claim, blasted: &Blasted, results: &IndexVec<TermId, u64>) -> Vec<Bit> {
    let is_free = |id: TermId| match claim.terms[id] {
        Term::Apply(opcode, _) => rounds(opcode.op),
        ref leaf => matches!(leaf, Term::Variable(_)),
    };
    let words = blasted.words.iter().filter(|(id, _)| is_free(**id));
    let set = |(id, word): (&TermId, &Word)| -> Vec<Bit> {
        word.iter().enumerate().map(|(place, &bit)| if results[*id] >> place & 1 != 0 { bit } else { !bit }).collect()
    };
    words.flat_map(set).collect()
}

fn simulate(circuit: &Circuit, true_bits: &[Bit]) -> IndexVec<GateId, bool> {
    let mut outputs = index_vec::index_vec![false; circuit.gates.len()];
    true_bits.iter().for_each(|bit| outputs[bit.gate] = !bit.inverted);
    for (id, gate) in circuit.gates.iter_enumerated() {
        let value = |bit: Bit| outputs[bit.gate] != bit.inverted;
        outputs[id] = match *gate {
            Gate::Zero => false,
            Gate::Input => outputs[id],
            Gate::And([a, b]) => value(a) && value(b),
            Gate::Xor([a, b]) => value(a) != value(b),
            Gate::Choose([test, yes, no]) => value(if value(test) { yes } else { no }),
            Gate::Majority(bits) => bits.into_iter().filter(|&bit| value(bit)).count() >= 2,
        };
    }
    outputs
}

#[test]
fn circuits_agree_with_the_evaluator() {
    for (index, expression) in expressions(7).into_iter().enumerate() {
        let claim = claim(expression.clone(), expression.clone());
        let blasted = blast(&claim);
        for (values, results) in evaluations(&claim, if index % 8 == 0 { 1000 } else { 40 }) {
            let outputs = simulate(&blasted.circuit, &inputs(&claim, &blasted, &results));
            for (id, word) in &blasted.words {
                let value = word.iter().rfold(0, |high, bit| high << 1 | u64::from(outputs[bit.gate] != bit.inverted));
                assert_eq!(
                    (value, word.len()),
                    (results[*id], claim.width(*id).bits() as usize),
                    "{expression:?} at {values:x?}"
                );
            }
        }
    }
}

#[test]
fn clauses_have_the_evaluators_result_as_their_only_solution() {
    for expression in expressions(1) {
        let claim = claim(expression.clone(), expression.clone());
        let (blasted, root) = (blast(&claim), claim.sides[0]);
        for (values, results) in evaluations(&claim, 3) {
            let watched = vec![blasted.words[&root].clone()];
            let mut search = Search::new(&blasted.circuit, &inputs(&claim, &blasted, &results), watched);
            let answers = [(); 2].map(|()| search.next(&mut Steps::new(1000)));
            assert_eq!(
                answers,
                [Answer::Found(vec![results[root]]), Answer::Impossible],
                "{expression:?} at {values:x?}"
            );
        }
    }
}
