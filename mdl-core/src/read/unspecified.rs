//! The right side of a write, which may be `unspecified`: always, or in an arm of `?:`.

use super::canonical::apply;
use crate::partial::holds_only_where_undefined;
use crate::{Expr, Op, Width};

/// What the simulator gives for an unspecified result, so that a program which relies on one goes visibly wrong.
const NOISE: u64 = 0xdead_beef_dead_beef;

/// What a write gives.
#[derive(Clone)]
pub(super) struct Written {
    /// `None` if it is never specified.
    value: Option<Expr>,
    /// 1 where the result is unspecified.
    condition: Expr,
    /// The value is 0 or 1.
    is_boolean: bool,
}

impl Written {
    pub const UNSPECIFIED: Written = Written { value: None, condition: Expr::Const(1), is_boolean: true };

    pub fn specified(value: Expr, is_boolean: bool) -> Written {
        Written { value: Some(value), condition: Expr::Const(0), is_boolean }
    }

    /// `then` where `test` holds, and `otherwise` where not.
    pub fn choice(test: &Expr, then: &Written, otherwise: &Written, width: Width) -> Written {
        let select =
            |width, yes: &Expr, no: &Expr| apply(Op::Select.at(width), vec![test.clone(), yes.clone(), no.clone()]);
        let value = match (&then.value, &otherwise.value) {
            (Some(yes), Some(no)) => Some(select(width, yes, no)),
            (yes, no) => yes.clone().or(no.clone()),
        };
        let condition = match (&then.condition, &otherwise.condition) {
            (yes, no) if yes == no => yes.clone(),
            (Expr::Const(1), Expr::Const(0)) => test.clone(),
            (yes, no) => select(Width::W32, yes, no),
        };
        Written { value, condition, is_boolean: then.is_boolean && otherwise.is_boolean }
    }

    /// The value that the simulator gives, and the condition for [`crate::Effect::unspecified`].
    ///
    /// Unless C never depends on the unspecified results, the noise becomes part of the value. No reader of semantics
    /// can then take the operation for the plain computation.
    pub fn finish(self, width: Width) -> (Expr, Option<Expr>) {
        let noise = Expr::Const(if self.gives_boolean() { 1 } else { NOISE & width.mask() });
        match (self.value, self.condition) {
            (Some(value), Expr::Const(0)) => (value, None),
            (Some(value), condition) if holds_only_where_undefined(&condition, &value) => (value, Some(condition)),
            (Some(value), condition) => {
                (apply(Op::Select.at(width), vec![condition.clone(), noise, value]), Some(condition))
            }
            (None, condition) => (noise, Some(condition)),
        }
    }

    /// Whether [`Written::finish`] gives 0 or 1.
    pub fn gives_boolean(&self) -> bool {
        self.is_boolean && self.value.is_some()
    }
}
