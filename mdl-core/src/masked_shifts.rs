//! Shifts that compiled code uses only with a masked amount. The reader derives the rules that add the mask.

use crate::{Action, Description, Effect, Expr, Form, Op};

impl Description {
    /// If the form is a shift that is unspecified for some large amounts, and that compiled code uses all the same,
    /// the operand that has the amount. It must be below 32 there.
    pub fn masked_amount(&self, form: &Form) -> Option<u8> {
        let [effect @ Effect { guard: None, action: Action::Write { value, .. }, unspecified: Some(_), .. }] =
            &form.effects[..]
        else {
            return None;
        };
        let has_rule = |amount: u8| {
            let masked = with_masked_amount(value, amount);
            self.rules.iter().any(|rule| rule.from_prelude && rule.right == masked)
        };
        form.inputs.iter().copied().find(|&amount| is_specified_when_small(effect, amount) && has_rule(amount))
    }
}

/// Whether the result is specified for each amount from 0 to 31, whatever the other operands are.
pub(crate) fn is_specified_when_small(effect: &Effect, amount: u8) -> bool {
    let Some(condition) = &effect.unspecified else { return true };
    (0..32).all(|by| condition.evaluate(&|operand| (operand == amount).then_some(by)) == Some(0))
}

/// `value` over the rule's two variables.
pub(crate) fn with_masked_amount(value: &Expr, amount: u8) -> Expr {
    match value {
        Expr::Operand(operand) if *operand == amount => {
            Expr::Apply(Op::And.w32(), vec![Expr::Operand(1), Expr::Const(31)])
        }
        Expr::Operand(_) => Expr::Operand(0),
        Expr::Apply(opcode, inputs) => {
            Expr::Apply(*opcode, inputs.iter().map(|input| with_masked_amount(input, amount)).collect())
        }
        other => other.clone(),
    }
}
