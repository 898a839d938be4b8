//! Decision trees that find every pattern or rule that matches a node, sharing the tests they have in common.
//!
//! A tree works on numbered slots. The root's inputs fill the first ones, and each node that is opened on the
//! way fills the next.

use super::Catalog;
use crate::{Description, Expr, Op, Opcode, OperandKind, Range, Rule, VariableKind};
use std::collections::VecDeque;

/// How many orders of commutative inputs are tried for one expression.
const MAX_ORDERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Equals(u64),
    SameAs(usize),
    Fits(Range),
    IsConstant,
    IsBoolean,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub opcode: Opcode,
    /// The slot of the node's first input.
    pub first_slot: usize,
    pub then: Vec<Step>,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// For each node of the slot's set, in order, takes the case with its opcode.
    Open {
        slot: usize,
        cases: Vec<Case>,
    },
    Check {
        slot: usize,
        test: Test,
        then: Vec<Step>,
    },
    /// Reports a pattern or a rule, with the slot that each of its operands matched.
    Accept {
        id: u32,
        slots: Vec<Option<usize>>,
    },
}

pub(super) fn of_patterns(machine: &Description, catalog: &Catalog) -> Vec<Case> {
    let mut tree = Vec::new();
    for (id, pattern) in catalog.patterns.iter_enumerated().filter(|(_, pattern)| !pattern.copies_within_bank()) {
        let leaves = machine.forms[pattern.form].operands.iter().map(|operand| match operand.kind {
            OperandKind::Immediate(range) | OperandKind::Label(range) => {
                Leaf { test: Some(Test::Fits(range)), kind: 0 }
            }
            OperandKind::Register(class) => Leaf { test: None, kind: class.index() },
        });
        insert(&mut tree, id.raw(), &pattern.expr, &leaves.collect::<Vec<_>>());
    }
    tree
}

pub(super) fn of_rules(machine: &Description, is_wanted: fn(&Rule) -> bool) -> Vec<Case> {
    let mut tree = Vec::new();
    let rules = machine.rules.iter_enumerated().filter(|(_, rule)| is_wanted(rule));
    for (id, rule) in rules {
        let leaves = rule.variables.iter().enumerate().map(|(index, variable)| Leaf {
            test: match variable.kind {
                VariableKind::Value => None,
                VariableKind::Boolean => Some(Test::IsBoolean),
                VariableKind::Constant => Some(Test::IsConstant),
            },
            // The right side may treat its variables differently, but the prelude's are not worth a second try.
            kind: if rule.from_prelude && !rule.mutating { 0 } else { index },
        });
        let left = match &rule.left {
            Expr::Apply(..) => rule.left.clone(),
            constant => Expr::Apply(Op::Copy.w32(), vec![constant.clone()]),
        };
        insert(&mut tree, id.raw().into(), &left, &leaves.collect::<Vec<_>>());
    }
    tree
}

/// What an operand asks of its match. Swapping two equal leaves finds nothing new.
#[derive(Clone, Copy, PartialEq)]
struct Leaf {
    test: Option<Test>,
    kind: usize,
}

/// `expr` with its commutative inputs in each order that could match something else.
fn orders(expr: &Expr, leaves: &[Leaf]) -> Vec<Expr> {
    let Expr::Apply(opcode, inputs) = expr else { return vec![expr.clone()] };
    let mut lists = vec![Vec::new()];
    for input in inputs {
        let choices = orders(input, leaves);
        let extended =
            lists.iter().flat_map(|list| choices.iter().map(move |next| [list, std::slice::from_ref(next)].concat()));
        lists = extended.take(MAX_ORDERS).collect();
    }
    let swaps = opcode.op.is_commutative()
        && match (&inputs[0], &inputs[1]) {
            // Constants always stand on the right.
            (_, Expr::Const(_)) => false,
            (_, Expr::Operand(b)) if matches!(leaves[*b as usize].test, Some(Test::Fits(_) | Test::IsConstant)) => {
                false
            }
            (Expr::Operand(a), Expr::Operand(b)) => leaves[*a as usize] != leaves[*b as usize],
            _ => true,
        };
    let swapped: Vec<Vec<Expr>> =
        lists.iter().filter(|_| swaps).map(|list| vec![list[1].clone(), list[0].clone()]).collect();
    lists.into_iter().chain(swapped).take(MAX_ORDERS).map(|list| Expr::Apply(*opcode, list)).collect()
}

fn insert(tree: &mut Vec<Case>, id: u32, expr: &Expr, leaves: &[Leaf]) {
    for order in orders(expr, leaves) {
        let Expr::Apply(opcode, inputs) = &order else { continue };
        let mut steps = case(tree, *opcode, 0);
        let mut pending: VecDeque<(usize, &Expr)> = inputs.iter().enumerate().collect();
        let mut next_slot = inputs.len();
        let mut slots = vec![None; leaves.len()];
        while let Some((slot, part)) = pending.pop_front() {
            let test = match part {
                Expr::Apply(opcode, inputs) => {
                    steps = case(open(steps, slot), *opcode, next_slot);
                    pending.extend((next_slot..).zip(inputs));
                    next_slot += inputs.len();
                    None
                }
                Expr::Const(value) => Some(Test::Equals(*value)),
                Expr::Operand(index) => match *slots[*index as usize].get_or_insert(slot) {
                    first if first == slot => leaves[*index as usize].test,
                    first => Some(Test::SameAs(first)),
                },
                Expr::Next | Expr::Pc | Expr::Relocate(..) => return,
            };
            if let Some(test) = test {
                steps = check(steps, slot, test);
            }
        }
        steps.push(Step::Accept { id, slots });
    }
}

fn find_or_add<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, new: T) -> &mut T {
    let index = items.iter().position(is_wanted).unwrap_or_else(|| {
        items.push(new);
        items.len() - 1
    });
    &mut items[index]
}

fn case(cases: &mut Vec<Case>, opcode: Opcode, first_slot: usize) -> &mut Vec<Step> {
    &mut find_or_add(cases, |case| case.opcode == opcode, Case { opcode, first_slot, then: Vec::new() }).then
}

fn open(steps: &mut Vec<Step>, slot: usize) -> &mut Vec<Case> {
    let is_wanted = |step: &Step| matches!(step, Step::Open { slot: other, .. } if *other == slot);
    match find_or_add(steps, is_wanted, Step::Open { slot, cases: Vec::new() }) {
        Step::Open { cases, .. } => cases,
        _ => unreachable!("only an opening step is wanted"),
    }
}

fn check(steps: &mut Vec<Step>, slot: usize, test: Test) -> &mut Vec<Step> {
    let is_wanted = |step: &Step| matches!(step, Step::Check { slot: s, test: t, .. } if (*s, *t) == (slot, test));
    match find_or_add(steps, is_wanted, Step::Check { slot, test, then: Vec::new() }) {
        Step::Check { then, .. } => then,
        _ => unreachable!("only a checking step is wanted"),
    }
}
