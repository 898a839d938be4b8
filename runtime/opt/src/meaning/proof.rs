//! Proves that two terms have the same low bits, with the prover of rules.
//!
//! The claim stops at the terms from which both are computed. Each of those becomes a variable that may be anything in
//! its range. So does a product that both have, which spares the solver a multiplier.

use super::terms::{Interval, Term, TermId, Terms, low_mask};
use crate::tuning::meaning::{MAX_CLAIM_NODES, MAX_PROVED_CONE};
use mdl_core::claim::Claim;
use mdl_core::{Expr, Op, Rule, Variable, VariableKind, Width};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Mutex;

/// The two sides of a claim, and the width of each variable.
type Equation = ([Expr; 2], Vec<Width>);

/// The verdicts so far. The lanes of one vector all make the same claim.
#[derive(Default)]
pub(crate) struct Proofs(Mutex<FxHashMap<Equation, bool>>);

impl Proofs {
    /// Whether the low `bits` of the two `sides` are equal for all values of `inputs` and of any other leaves. A claim
    /// that the prover cannot settle quickly counts as false.
    pub fn agree(&self, terms: &Terms, sides: [TermId; 2], bits: u32, inputs: &[TermId]) -> bool {
        let sides = sides.map(|side| terms.stripped(side, bits));
        if sides[0] == sides[1] {
            return true;
        }
        let cuts = cuts_for(terms, sides, inputs);
        let holds_with = |cuts| equation(terms, sides, bits, cuts).is_some_and(|equation| self.verdict(equation));
        holds_with(cuts.clone()) || lowest_cuts(terms, sides, &cuts).is_some_and(holds_with)
    }

    fn verdict(&self, equation: Equation) -> bool {
        let verdicts = || self.0.lock().expect("no thread panics with the lock");
        if let Some(&known) = verdicts().get(&equation) {
            return known;
        }
        let holds = prove(equation.clone());
        verdicts().insert(equation, holds);
        holds
    }
}

/// The terms that become variables.
type Cuts = FxHashSet<TermId>;

fn cuts_for(terms: &Terms, sides: [TermId; 2], inputs: &[TermId]) -> Cuts {
    let cone = |roots: &[TermId]| terms.cone(roots, MAX_PROVED_CONE, |_| true);
    let mut cuts: Cuts = cone(inputs).into_iter().collect();
    // An input may be one that the first side does not compute, such as the mask of its comparison.
    let computed = cone(&sides[..1]);
    cuts.retain(|id| computed.contains(id) && !only_moves_bits(terms, *id));
    cuts
}

/// If the claim reads both a value and another that is made from it, the cuts without the second. `None` if it does not.
fn lowest_cuts(terms: &Terms, sides: [TermId; 2], cuts: &Cuts) -> Option<Cuts> {
    let mut variables = terms.cone(&sides, MAX_PROVED_CONE, |id| !cuts.contains(&id));
    variables.retain(|&id| cuts.contains(&id) && terms.as_constant(id).is_none());
    let is_derived =
        |id: &TermId| terms.cone(&[*id], MAX_PROVED_CONE, |_| true)[1..].iter().any(|part| variables.contains(part));
    variables.iter().any(is_derived).then(|| cuts.iter().copied().filter(|id| !is_derived(id)).collect())
}

fn equation(terms: &Terms, sides: [TermId; 2], bits: u32, mut cuts: Cuts) -> Option<Equation> {
    let [left, right] = sides.map(|side| terms.cone(&[side], MAX_PROVED_CONE, |id| !cuts.contains(&id)));
    let is_product = |id: &TermId| matches!(terms.as_apply(*id), Some((Op::Mul | Op::DivS | Op::DivU, _)));
    cuts.extend(left.into_iter().filter(|id| is_product(id) && right.contains(id)));

    let mut writer = ClaimWriter { terms, cuts, variables: Vec::new(), nodes: 0 };
    let mut masked = |side: TermId| {
        Some(Expr::Apply(Op::And.at(terms[side].width), vec![writer.expression(side)?, Expr::Const(low_mask(bits))]))
    };
    let sides = [masked(sides[0])?, masked(sides[1])?];
    Some((sides, writer.variables.iter().map(|&variable| terms[variable].width).collect()))
}

/// The two sides may have extended or masked one value in different ways, so a claim looks through these.
fn only_moves_bits(terms: &Terms, id: TermId) -> bool {
    match terms.as_apply(id) {
        Some((Op::Sext8 | Op::Sext16 | Op::Sext | Op::Zext | Op::Low | Op::High | Op::Pair, _)) => true,
        Some((Op::And, &[_, mask])) => terms.as_constant(mask).is_some(),
        _ => false,
    }
}

struct ClaimWriter<'a> {
    terms: &'a Terms,
    cuts: Cuts,
    variables: Vec<TermId>,
    nodes: usize,
}

impl ClaimWriter<'_> {
    /// `None` if the claim grows too large.
    fn expression(&mut self, id: TermId) -> Option<Expr> {
        self.nodes += 1;
        let terms = self.terms;
        match &terms[id].term {
            _ if self.nodes > MAX_CLAIM_NODES => None,
            Term::Const(bits, _) => Some(Expr::Const(*bits)),
            Term::Apply(opcode, inputs) if !self.cuts.contains(&id) && opcode.op.may_be_in_rules() => {
                Some(Expr::Apply(*opcode, inputs.iter().map(|&input| self.expression(input)).collect::<Option<_>>()?))
            }
            _ => {
                let number = self.variables.iter().position(|&known| known == id).unwrap_or(self.variables.len());
                if number == self.variables.len() {
                    self.variables.push(id);
                }
                Some(confined(Expr::Operand(number.try_into().ok()?), terms[id].range, terms[id].width))
            }
        }
    }
}

/// An expression of a free variable that takes just the values in `range`.
fn confined(variable: Expr, range: Interval, width: Width) -> Expr {
    let with = |op: Op, value: Expr, number: i128| {
        Expr::Apply(op.at(width), vec![value, Expr::Const(number as u64 & width.mask())])
    };
    if range == Interval::any(width) {
        variable
    } else if range.least == 0 && (range.most + 1).count_ones() == 1 {
        with(Op::And, variable, range.most)
    } else {
        with(Op::MinS, with(Op::MaxS, variable, range.least), range.most)
    }
}

fn prove(([left, right], widths): Equation) -> bool {
    let variable = |(number, width)| Variable { name: format!("x{number}"), kind: VariableKind::Value, width };
    let rule = Rule {
        name: String::new(),
        place: String::new(),
        variables: widths.into_iter().enumerate().map(variable).collect(),
        left,
        right,
        guard: None,
        lowering: false,
        mutating: false,
        reassociates: false,
        assumed: false,
        from_prelude: false,
    };
    mdl_prover::proves_quickly(&Claim::of(&[rule], &index_vec::IndexVec::new()))
}
