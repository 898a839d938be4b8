//! The claims that `mdlc verify --emit smt` writes, held against z3.

use crate::output_of;
use fastrand::Rng;
use mdl_core::claim::{Claim, Samples};
use mdl_core::{Expr, Op, Opcode, Rule, Variable, VariableKind, Width};
use mdl_runtime::Rules;
use mdl_runtime::internal::description;
use mdl_tests::in_repository;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::process::Command;

/// z3's own count of steps, which is the same on each run.
const LIMIT: &str = "rlimit=10000000";

/// The shipped rules on which z3 reaches that limit. `docs/reference/rules.md` lists them too.
const TIME_OUTS: &[&str] = &[
    "times_one_more",
    "times_one_less",
    "multiply_by_halves",
    "multiply_by_quarters",
    "high_product_unsigned",
    "high_product_signed",
    "remainder_signed",
    "remainder_unsigned",
    "product_by_two_shifts",
    "shift_factor",
];

fn z3(script: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    output_of(Command::new("z3").args(["-smt2", LIMIT]).arg(file.path()))
}

/// Each rule's name, by its part of the script less the comment that gives its place.
fn claims(rules: &Rules) -> BTreeMap<String, String> {
    let claim = |part: &str| {
        let script = &part[part.find("(echo").unwrap()..];
        (script.to_owned(), script.split('"').nth(1).unwrap().to_owned())
    };
    rules.smt().split_inclusive("(reset)\n").map(claim).collect()
}

fn assert_answers(claims: &BTreeMap<String, String>, answer: &str) {
    let answers = claims.par_iter().map(|(script, name)| (z3(script), format!("{name}\n{answer}\n")));
    let wrong: Vec<String> = answers.filter(|(given, wanted)| given != wanted).map(|(given, _)| given).collect();
    assert!(wrong.is_empty(), "z3 did not answer `{answer}` for:\n{}", wrong.concat());
}

fn load(file: &str) -> Rules {
    Rules::load(in_repository("tests/rules").join(file), &[]).unwrap()
}

fn own_claims(file: &str) -> BTreeMap<String, String> {
    let (mut all, prelude) = (claims(&load(file)), claims(&load("base.mdl")));
    all.retain(|script, _| !prelude.contains_key(script));
    all
}

#[test]
fn z3_confirms_the_shipped_rules() {
    let mut all: BTreeMap<_, _> = mdl_machines::all().iter().flat_map(|it| claims(&it.backend().rules())).collect();
    let manual = mdl_tests::read("docs/reference/rules.md");
    for name in TIME_OUTS {
        assert!(all.values().any(|rule| rule == name), "no shipped rule is named `{name}`");
        assert!(manual.contains(&format!("`{name}`")), "the manual does not list `{name}`");
    }
    all.retain(|_, name| !TIME_OUTS.contains(&name.as_str()));
    assert!(all.len() > 80);
    assert_answers(&all, "unsat");
}

#[test]
fn z3_refutes_the_false_rules() {
    let all = own_claims("false.mdl");
    assert!(all.len() > 40);
    assert_answers(&all, "sat");
}

#[test]
fn z3_confirms_the_rules_over_real_numbers() {
    let mut all = own_claims("true.mdl");
    all.retain(|_, name| name.starts_with("real_"));
    assert!(all.len() > 5);
    assert_answers(&all, "unsat");
}

/// Whether the primitive gives the evaluator's result on each of some samples.
fn agrees_on_samples(opcode: Opcode, template: &Rule, random: &mut Rng) -> Expr {
    let inputs = 0..opcode.op.arity();
    let variable = |index| Variable { name: "x".into(), kind: VariableKind::Value, width: opcode.input_width(index) };
    let general = Expr::Apply(opcode, inputs.clone().map(|index| Expr::Operand(index as u8)).collect());
    let variables = inputs.map(variable).collect();
    let rule = Rule { variables, left: general.clone(), right: general, ..template.clone() };
    let samples = Samples::of(&Claim::of(&[rule], &Default::default())).take(400);
    // Some floats are negated first, since the script carries them as numbers and as bits.
    let mut input = |(index, bits): (usize, u64)| match opcode.op.takes_float() && random.u8(..8) == 0 {
        true => Expr::Apply(Op::FNeg.at(opcode.input_width(index)), vec![Expr::Const(bits)]),
        false => Expr::Const(bits),
    };
    let mut tests: Vec<Expr> = samples
        .map(|values| {
            let applied = Expr::Apply(opcode, values.into_iter().enumerate().map(&mut input).collect());
            let expected = Expr::Const(applied.evaluate(&|_| None).unwrap());
            Expr::Apply(Op::Eq.at(opcode.result_width()), vec![applied, expected])
        })
        .collect();
    while tests.len() > 1 {
        let both = |pair: &[Expr]| Expr::Apply(Op::And.w32(), vec![pair[0].clone(), pair[pair.len() - 1].clone()]);
        tests = tests.chunks(2).map(both).collect();
    }
    tests.remove(0)
}

#[test]
fn each_exported_primitive_agrees_with_the_evaluator() {
    let any = description(mdl_machines::all()[0].backend()).rules[0].clone();
    let template = Rule { variables: Vec::new(), guard: None, reassociates: false, ..any };
    let opcodes = Op::ALL.iter().flat_map(|op| [Width::W32, Width::W64].map(|width| op.at(width)));
    let opcodes: Vec<Opcode> = opcodes.filter(|opcode| opcode.op.may_be_in_rules() && opcode.exists()).collect();
    opcodes.par_iter().for_each(|&opcode| {
        let left = agrees_on_samples(opcode, &template, &mut Rng::with_seed(1));
        // The false claim shows that the script's own constraints can be met.
        for (right, answer) in [(1, "unsat\n"), (0, "sat\n")] {
            let rule = Rule { left: left.clone(), right: Expr::Const(right), ..template.clone() };
            assert_eq!(z3(&mdl_prover::script(&Claim::of(&[rule], &Default::default()))), answer, "{opcode}");
        }
    });
}
