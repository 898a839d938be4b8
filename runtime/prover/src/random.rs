//! Seeded random claims, on which each part of the prover is held against the evaluator.

use fastrand::Rng;
use index_vec::IndexVec;
use mdl_core::claim::{Claim, Samples, TermId, as_written};
use mdl_core::read::{self, RuleCheck};
use mdl_core::{Description, Expr, Op, Opcode, Rule, Variable, VariableKind, Width};
use std::sync::LazyLock;

/// Three words, three double words and a Boolean.
const WIDTHS: [Width; 7] = [Width::W32, Width::W32, Width::W32, Width::W64, Width::W64, Width::W64, Width::W32];

pub fn primitives() -> Vec<Opcode> {
    let opcodes = Op::ALL.iter().flat_map(|op| [op.w32(), op.w64()]);
    opcodes.filter(|opcode| opcode.op.may_be_in_rules() && opcode.exists()).collect()
}

fn variable(index: usize, width: Width) -> Expr {
    Expr::Operand(index as u8 + if width == Width::W32 { 0 } else { 3 })
}

fn expression(random: &mut Rng, width: Width, depth: u32) -> Expr {
    let power = 1_u64 << random.u32(..width.bits());
    match random.u8(..if depth == 0 { 6 } else { 16 }) {
        0 if width == Width::W32 => Expr::Operand(6),
        0..4 => variable(random.usize(..2), width),
        4 | 5 => {
            let constants = [random.u64(..40), width.bits() as u64 - 1, power, power - 1, !(power - 1), random.u64(..)];
            Expr::Const(random.choice(constants).unwrap() & width.mask())
        }
        choice => {
            // What algebra looks into comes more often.
            let common = [Op::Add, Op::Sub, Op::Mul, Op::And, Op::Or, Op::Shl, Op::ShrU, Op::ShrS, Op::DivS, Op::DivU];
            let mut opcodes = if choice < 12 { common.map(|op| op.at(width)).into() } else { primitives() };
            opcodes.retain(|opcode| opcode.result_width() == width);
            let opcode = random.choice(opcodes).unwrap();
            applied(opcode, |_, width| expression(random, width, depth - 1))
        }
    }
}

fn applied(opcode: Opcode, mut input: impl FnMut(usize, Width) -> Expr) -> Expr {
    Expr::Apply(opcode, (0..opcode.op.arity()).map(|index| input(index, opcode.input_width(index))).collect())
}

pub fn claim(left: Expr, right: Expr) -> Claim {
    let variable = |(index, width)| {
        let kind = if index == 6 { VariableKind::Boolean } else { VariableKind::Value };
        Variable { name: format!("v{index}"), kind, width }
    };
    let mut rule: Rule = template();
    (rule.variables, rule.left, rule.right) = (WIDTHS.into_iter().enumerate().map(variable).collect(), left, right);
    Claim::of(&[rule], &IndexVec::new())
}

fn described(rules: &str) -> Description {
    let text = format!("mdl 1; regfile r: 8 x i32; abi {{ stack r0; link r1; arguments r2; results r2, r3; }} {rules}");
    read::from_source("any.mdl".as_ref(), Some(&text), &[], RuleCheck::None).unwrap().description
}

/// The claim of the first rule in a part of a description.
pub fn claim_of(rules: &str) -> Claim {
    let machine = described(rules);
    Claim::of(as_written(&machine.rules).next().unwrap(), &machine.relocations)
}

fn template() -> Rule {
    static RULE: LazyLock<Rule> = LazyLock::new(|| described("rule any: x + 1 => x + 1;").rules[0].clone());
    RULE.clone()
}

/// For each primitive, the primitive over variables, and then `nested` times over random expressions.
pub fn expressions(nested: usize) -> Vec<Expr> {
    let (mut random, mut all) = (Rng::with_seed(1), Vec::new());
    for opcode in primitives() {
        all.push(applied(opcode, variable));
        all.extend(
            (0..nested).map(|round| applied(opcode, |_, width| expression(&mut random, width, round as u32 % 4))),
        );
    }
    all
}

/// An expression over two doubles that compares, chooses and may not exist. Small ones are often equal.
fn real_expression(random: &mut Rng, depth: u32) -> Expr {
    let number = |value: f64| Expr::Const(value.to_bits());
    let op = match random.u8(..if depth == 0 { 3 } else { 12 }) {
        0 | 1 => return variable(random.usize(..2), Width::W64),
        2 => return number(random.choice([0.0, 1.0, -1.0, 2.0]).unwrap()),
        3..6 => {
            let comparison = random.choice([Op::FEq, Op::FLt, Op::FLe]).unwrap().w64();
            let test = applied(comparison, |_, _| real_expression(random, depth - 1));
            let arms = [(); 2].map(|()| real_expression(random, depth - 1));
            return Expr::Apply(Op::Select.w64(), [&[test], &arms[..]].concat());
        }
        _ => random.choice([Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FSqrt, Op::FNeg, Op::FAbs]).unwrap(),
    };
    applied(op.w64(), |_, _| real_expression(random, depth - 1))
}

pub fn real_claim(random: &mut Rng) -> Claim {
    // Adding zero makes the left side an operation on floats.
    let left = Expr::Apply(Op::FAdd.w64(), vec![real_expression(random, 2), Expr::Const(0)]);
    let mut claim = claim(left, real_expression(random, 2));
    claim.over_reals = true;
    claim.both_ways = random.bool();
    claim
}

/// Values for the variables, each with the value of every term.
pub fn evaluations(claim: &Claim, count: usize) -> impl Iterator<Item = (Vec<u64>, IndexVec<TermId, u64>)> {
    // The first samples are combinations that vary only the first variables.
    let skipped = Samples::of(claim).skip(256);
    skipped.take(count).map(|values| {
        let mut results = IndexVec::new();
        assert!(claim.evaluate(&values, &mut results));
        (values, results)
    })
}
