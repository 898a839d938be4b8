//! Normal forms, and the ranges kept with them, agree with the evaluator.

use super::polynomial::AtomId;
use super::*;
use crate::cases::EVERYWHERE;
use crate::random::{claim, evaluations, expressions, real_claim};
use index_vec::IndexVec;
use mdl_core::{Width, eval};

fn value_of(polynomial: &Polynomial, atoms: &IndexVec<AtomId, BigInt>) -> BigInt {
    let term = |(monomial, coefficient): (&Vec<AtomId>, &BigInt)| {
        monomial.iter().map(|&atom| &atoms[atom]).product::<BigInt>() * coefficient
    };
    polynomial.terms().map(term).sum()
}

fn word(value: &BigInt, width: Width) -> u64 {
    value.mod_floor(&power_of_two(width.bits())).try_into().unwrap()
}

fn atom_values(integers: &Integers, variables: &[BigInt]) -> IndexVec<AtomId, BigInt> {
    let mut values = IndexVec::new();
    for facts in &integers.atoms {
        let value = match &facts.atom {
            Atom::Variable(index) => variables[usize::from(*index)].clone(),
            Atom::Floor(dividend, divisor) => value_of(dividend, &values).div_floor(divisor),
            Atom::Opaque(opcode, inputs) => {
                let input =
                    |index| inputs.get(index).map_or(0, |it| word(&value_of(it, &values), opcode.input_width(index)));
                eval::apply_to(*opcode, [0, 1, 2].map(input)).into()
            }
        };
        assert!(Interval::point(value.clone()).is_within(&facts.range), "{:?} is {value}", facts.atom);
        values.push(value);
    }
    values
}

/// The integers that stand for `values` in `ranges`, if they lie there.
fn representatives(claim: &Claim, values: &[u64], ranges: &[Interval]) -> Option<Vec<BigInt>> {
    let representative = |(index, range): (usize, &Interval)| {
        let readings = [BigInt::from(values[index]), claim.variables[index].width.signed(values[index]).into()];
        readings.into_iter().find(|reading| Interval::point(reading.clone()).is_within(range))
    };
    ranges.iter().enumerate().map(representative).collect()
}

#[test]
fn normal_forms_agree_with_the_evaluator() {
    for (index, expression) in expressions(24).into_iter().enumerate() {
        let claim = claim(expression.clone(), expression.clone());
        let whole = ranges(&claim, &EVERYWHERE);
        for ranges in [by_sign(&claim, whole.clone()).swap_remove(index % 8), whole] {
            let mut integers = Integers::new(Steps::new(usize::MAX));
            let forms = normal_forms(&mut integers, &claim, &claim.sides, &ranges).unwrap();
            let forms: Vec<_> = forms.iter().map(|(id, form)| (*id, form, integers.range_of(form).unwrap())).collect();
            for (values, results) in evaluations(&claim, 60) {
                let Some(variables) = representatives(&claim, &values, &ranges) else { continue };
                let atoms = atom_values(&integers, &variables);
                for (id, form, range) in &forms {
                    let value = value_of(&form.polynomial, &atoms);
                    assert_eq!(word(&value, claim.width(*id)), results[*id], "{expression:?} at {values:x?}");
                    assert!(Interval::point(value).is_within(range), "{expression:?} at {values:x?}");
                }
            }
        }
    }
}

/// Trials are left out, so that only the proof methods stand between a false claim and `proved`.
#[test]
fn no_claim_is_proved_that_a_sample_refutes() {
    let (all, mut refuted) = (expressions(6), 0);
    for pair in all.chunks(7).flat_map(|same_primitive| same_primitive.windows(2)) {
        let claim = claim(pair[0].clone(), pair[1].clone());
        if claim.trial(10_000).is_err() {
            let finding = compare(&claim, claim.sides, &EVERYWHERE, &mut Steps::new(MAX_STEPS));
            assert!(!matches!(finding, Finding::Equal), "{pair:?}");
            refuted += 1;
        }
    }
    assert!(refuted > 400, "{refuted}");
}

#[test]
fn no_claim_over_the_reals_is_proved_that_a_sample_refutes() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut proved = 0;
    for _ in 0..20_000 {
        let claim = real_claim(&mut random);
        if reals::proves(&claim) || signs::proves(&claim) {
            assert!(claim.trial(30_000).is_ok(), "{claim:?}");
            proved += 1;
        }
    }
    assert!(proved > 500, "{proved}");
}
