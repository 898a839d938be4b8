//! Circuits and their clauses compute what the evaluator does.

use super::circuit::{Gate, GateId};
use super::*;
use crate::cases::EVERYWHERE;
use crate::random::{claim, evaluations, expressions, primitives};
use index_vec::IndexVec;
use mdl_core::Width;

fn blast(claim: &Claim) -> Blasted {
    Blasted::new(claim, &claim.sides, &EVERYWHERE, Floats::Exact, &mut Steps::new(usize::MAX)).unwrap()
}

/// The bits of the variables, with the values that the evaluator gives them.
fn inputs(claim: &Claim, blasted: &Blasted, results: &IndexVec<TermId, u64>) -> Vec<Bit> {
    let words = blasted.words.iter().filter(|(id, _)| matches!(claim.terms[**id], Term::Variable(_)));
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

/// Floats whose sums, products and quotients often cancel, tie, overflow or become subnormal.
fn awkward_float(random: &mut fastrand::Rng, width: Width) -> u64 {
    let (fraction_bits, bias) = if width == Width::W32 { (23, 127) } else { (52, 1023) };
    // The last three are where a conversion saturates, overflows and underflows.
    let centres = [0, bias / 2, bias, bias + bias / 2, 2 * bias + 1, bias + 31, bias + 127, bias - 127];
    let spread = random.choice([0, 2, fraction_bits + 3]).unwrap();
    let exponent: i64 = random.choice(centres).unwrap() + random.i64(-spread..=spread);
    let [first, second] = [(); 2].map(|()| 1_u64 << random.i64(0..=fraction_bits));
    let noise = random.u64(..);
    let fractions = [0, first, first - 1, first | second, first.wrapping_sub(second), noise, noise & !(first - 1)];
    let fraction = random.choice(fractions).unwrap() & ((1 << fraction_bits) - 1);
    u64::from(random.bool()) << (width.bits() - 1)
        | (exponent.clamp(0, 2 * bias + 1) as u64) << fraction_bits
        | fraction
}

/// Constant inputs fold through the gates, so each result is read off without a simulation.
#[test]
fn float_circuits_round_as_the_evaluator_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for opcode in primitives().into_iter().filter(|opcode| rounds(opcode.op)) {
        for _ in 0..3000 {
            let mut values = [0; 3];
            let mut inputs = Vec::new();
            for (index, value) in values.iter_mut().enumerate().take(opcode.op.arity()) {
                *value = awkward_float(&mut random, opcode.input_width(index));
                if !opcode.op.takes_float() {
                    *value >>= random.u32(..12);
                }
                inputs.push(constant(*value, opcode.input_width(index).bits() as usize));
            }
            let result = Circuit::new().apply(opcode, &inputs.iter().collect::<Vec<_>>());
            let expected = constant(eval::apply_to(opcode, values), opcode.result_width().bits() as usize);
            assert!(result == expected, "{opcode} at {values:x?}");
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
