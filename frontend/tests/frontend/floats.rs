//! Float comparisons, classes and conversions, against Rust's own.

use crate::{program, run};
use std::cmp::Ordering;
use std::num::FpCategory;

const NUMBERS: [f64; 14] =
    [0.0, -0.0, 0.5, 1.0, -1.5, 300.7, -4e9, 1e19, -3e30, 1e300, 5e-324, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

fn halves(number: u128) -> Vec<u64> {
    vec![number as u64, (number >> 64) as u64]
}

#[test]
fn predicates() {
    let relations = [("eq", "="), ("ne", "<>"), ("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">=")];
    let ordered = relations.map(|(name, holds)| (format!("o{name}"), holds.to_owned()));
    let unordered = relations.map(|(name, holds)| (format!("u{name}"), format!("{holds}?")));
    let others = [("ord", "<=>"), ("uno", "?"), ("true", "<=>?"), ("false", "")].map(|(a, b)| (a.into(), b.into()));
    for (name, holds) in ordered.into_iter().chain(unordered).chain(others) {
        let module =
            program(&format!("define i1 @f(double %a, double %b) {{\n%r = fcmp {name} double %a, %b\nret i1 %r\n}}"));
        for (a, b) in [(1.0, 2.0), (2.0, 1.0), (0.0, -0.0), (f64::NAN, 1.0), (1.0, f64::NAN)] {
            let outcome = match f64::partial_cmp(&a, &b) {
                Some(Ordering::Less) => '<',
                Some(Ordering::Equal) => '=',
                Some(Ordering::Greater) => '>',
                None => '?',
            };
            assert_eq!(
                run(&module, "f", &[a.to_bits(), b.to_bits()]),
                [holds.contains(outcome).into()],
                "{a} {name} {b}"
            );
        }
    }
}

#[test]
fn classes() {
    for mask in (0..1024u64).step_by(13).chain([3, 504, 516]) {
        let module = program(&format!(
            "declare i1 @llvm.is.fpclass.f64(double, i32)
             define i1 @f(double %a) {{\n%r = call i1 @llvm.is.fpclass.f64(double %a, i32 {mask})\nret i1 %r\n}}"
        ));
        for number in NUMBERS {
            let [positive, negative] = match number.classify() {
                FpCategory::Nan => [1, 1],
                FpCategory::Infinite => [9, 2],
                FpCategory::Normal => [8, 3],
                FpCategory::Subnormal => [7, 4],
                FpCategory::Zero => [6, 5],
            };
            let bit = if number.is_sign_negative() { negative } else { positive };
            assert_eq!(run(&module, "f", &[number.to_bits()]), [mask >> bit & 1], "{number} in {mask:#b}");
        }
    }
}

#[test]
fn saturating_conversions() {
    let convert = |name: &str, ty: &str, expected: fn(f64) -> Vec<u64>| {
        let callee = format!("{ty} @llvm.{name}.sat.{ty}.f64");
        let module = program(&format!(
            "declare {callee}(double)\ndefine {ty} @f(double %a) {{\n%r = call {callee}(double %a)\nret {ty} %r\n}}"
        ));
        for number in NUMBERS {
            assert_eq!(run(&module, "f", &[number.to_bits()]), expected(number), "{name} {number} to {ty}");
        }
    };
    convert("fptosi", "i8", |x| vec![(x as i8 as u8).into()]);
    convert("fptoui", "i32", |x| vec![(x as u32).into()]);
    convert("fptosi", "i64", |x| vec![x as i64 as u64]);
    convert("fptoui", "i64", |x| vec![x as u64]);
    convert("fptosi", "i128", |x| halves(x as i128 as u128));
    convert("fptoui", "i128", |x| halves(x as u128));
}

#[test]
fn wide_integers_round_once() {
    let module = program(
        "define double @signed(i128 %a) {\n%r = sitofp i128 %a to double\nret double %r\n}
         define float @unsigned(i128 %a) {\n%r = uitofp i128 %a to float\nret float %r\n}",
    );
    let mut rng = fastrand::Rng::with_seed(1);
    let ties = [0, u128::MAX, 1 << 127, (1 << 120) + (1 << 67), (1 << 120) + (1 << 67) + 1, (1 << 120) + (1 << 96) + 1];
    for number in ties.into_iter().chain((0..40).map(|_| rng.u128(..) >> rng.u32(..128))) {
        assert_eq!(run(&module, "signed", &halves(number)), [(number as i128 as f64).to_bits()], "{number:#x}");
        assert_eq!(run(&module, "unsigned", &halves(number)), [(number as f32).to_bits().into()], "{number:#x}");
    }
}

#[test]
fn a_large_odd_power_keeps_the_sign() {
    let module = program(
        "declare float @llvm.powi.f32.i32(float, i32)
         define float @f(i32 %n) {\n%r = call float @llvm.powi.f32.i32(float -1.0, i32 %n)\nret float %r\n}",
    );
    assert_eq!(run(&module, "f", &[(1 << 24) + 1]), [(-1f32).to_bits().into()]);
}
