//! Rules for machines whose shifts do not take their amount modulo 32.
//!
//! The IR's shifts do. Hardware may give 0 for a large amount, or look at its low 6 or 8 bits. Whatever it does there,
//! a form that shifts rightly by 0 to 31 serves, once the amount is masked. So from
//! `d = ltu(x, 32) ? a << x : 0` follows this rule, which is then proved like any other:
//!
//! ```text
//! lower sll: a << n => ltu(n & 31, 32) ? a << (n & 31) : 0;
//! ```
//!
//! The result may even be `unspecified` for large amounts. Then the form is selected only where its amount is known to
//! be small, as it is after that mask.

use super::forms::Expansion;
use crate::masked_shifts::{is_specified_when_small, with_masked_amount};
use crate::{Action, Effect, Expr, Form, Op, Rule, Variable, VariableKind, Width, eval};

const SHIFTS: [Op; 3] = [Op::Shl, Op::ShrU, Op::ShrS];
const SAMPLES: [u64; 2] = [0x9e37_79b9, 0x61c8_8647];

/// At most one for each kind of shift that no form does as the IR does.
pub(super) fn masking_rules(expansion: &Expansion) -> Vec<Rule> {
    let mut candidates: Vec<(&Form, &Expr)> =
        expansion.forms.iter().filter_map(|form| Some((form, function_of_two_words(form, expansion)?))).collect();
    candidates.sort_by_key(|(form, _)| form.effects[0].unspecified.is_some());
    let mut rules = Vec::new();
    for shift in SHIFTS {
        let is_plain = |value: &Expr| {
            matches!(value, Expr::Apply(opcode, inputs)
                if opcode.op == shift && inputs.iter().all(|input| matches!(input, Expr::Operand(_))))
        };
        if !candidates.iter().any(|(_, value)| is_plain(value)) {
            rules.extend(candidates.iter().find_map(|&(form, value)| rule_for(shift, form, value)));
        }
    }
    rules
}

/// What the form writes, if that is all that it does, and it reads just two registers of 32 bits.
fn function_of_two_words<'f>(form: &'f Form, expansion: &Expansion) -> Option<&'f Expr> {
    let [Effect { guard: None, action: Action::Write { value, .. }, .. }] = &form.effects[..] else { return None };
    let is_word =
        |&operand: &u8| form.class_of(operand).is_some_and(|class| expansion.classes[class].width == Width::W32);
    (form.inputs.len() == 2 && form.inputs.iter().chain(&form.outputs).all(is_word)).then_some(value)
}

fn rule_for(shift: Op, form: &Form, value: &Expr) -> Option<Rule> {
    let shifts_by = |&amount: &u8| {
        let agrees = |bits: u64, by: u64| {
            let actual = value.evaluate(&|operand| Some(if operand == amount { by } else { bits }));
            actual == Some(eval::apply_to(shift.w32(), [bits, by, 0]))
        };
        is_specified_when_small(&form.effects[0], amount)
            && SAMPLES.iter().all(|&bits| (0..32).all(|by| agrees(bits, by)))
    };
    let amount = form.inputs.iter().copied().find(shifts_by)?;
    let variable = |name: &str| Variable { name: name.to_owned(), kind: VariableKind::Value, width: Width::W32 };
    Some(Rule {
        name: format!("{}_by_masked_amount", shift.name()),
        place: format!("derived from `{}`", form.name),
        variables: vec![variable("a"), variable("n")],
        left: Expr::Apply(shift.w32(), vec![Expr::Operand(0), Expr::Operand(1)]),
        right: with_masked_amount(value, amount),
        guard: None,
        lowering: true,
        mutating: false,
        reassociates: false,
        assumed: false,
        from_prelude: true,
    })
}
