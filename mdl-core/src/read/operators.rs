//! The types and primitives of operators.

use super::canonical::{apply, negate, unmasked, with_constant};
use super::expressions::{Setting, Typer};
use super::reader::Checked;
use super::value::{Sort, Value};
use crate::{Expr, Op, Width};
use mdl_parser::Span;
use mdl_parser::ast::{self, Binary, Unary};

/// 1 where `value` is not zero, else 0.
pub(super) fn is_true(value: &Value) -> Expr {
    let (width, expression) = value.natural();
    match value.sort {
        Sort::Boolean => expression.clone(),
        Sort::Integer | Sort::Float => with_constant(Op::Ne.at(width), expression.clone(), 0),
    }
}

pub(super) fn is_false(value: &Value) -> Expr {
    let (width, expression) = value.natural();
    with_constant(Op::Eq.at(width), expression.clone(), 0)
}

/// Applies `build` at each width of `value`.
pub(super) fn map(value: &Value, build: impl Fn(Width, Expr) -> Expr) -> Value {
    let sort = if value.is_float() { Sort::Float } else { Sort::Integer };
    let mut result = Value::of_widths(sort, |width| Some(build(width, value.at(width)?.clone())));
    result.literal = value.literal;
    result
}

/// Two values of one type.
pub(super) struct Matched([Value; 2]);

impl Matched {
    pub fn is_float(&self) -> bool {
        self.0[0].is_float()
    }

    fn are_boolean(&self) -> bool {
        self.0.iter().all(|side| side.sort == Sort::Boolean)
    }

    fn at(&self, width: Width) -> Option<Vec<Expr>> {
        self.0.iter().map(|side| side.at(width).cloned()).collect()
    }

    fn combine(&self, sort: Sort, build: impl Fn(Width, Vec<Expr>) -> Expr) -> Value {
        let mut result = Value::of_widths(sort, |width| Some(build(width, self.at(width)?)));
        result.literal = self.0.iter().all(|side| side.literal);
        result
    }

    pub fn arithmetic(&self, op: Op) -> Value {
        let sort = match op {
            Op::And | Op::Or | Op::Xor if self.are_boolean() => Sort::Boolean,
            _ if self.is_float() => Sort::Float,
            _ => Sort::Integer,
        };
        self.combine(sort, |width, sides| apply(op.at(width), sides))
    }

    pub fn compare(&self, op: Op) -> Value {
        Value::boolean(self.arithmetic(op).natural().1.clone())
    }

    pub fn swapped(mut self) -> Matched {
        self.0.swap(0, 1);
        self
    }
}

impl<'a> Typer<'_, 'a> {
    pub fn unary(&mut self, operator: Unary, inner: &'a ast::Expr) -> Checked<Value> {
        let value = if operator == Unary::Negate { self.value(inner)? } else { self.integer(inner)? };
        Ok(match operator {
            Unary::Negate if value.is_float() => map(&value, |width, value| apply(Op::FNeg.at(width), vec![value])),
            Unary::Negate => map(&value, negate),
            Unary::Complement => map(&value, |width, value| with_constant(Op::Xor.at(width), value, width.mask())),
            Unary::Not => Value::boolean(is_false(&value)),
        })
    }

    pub fn binary(&mut self, operator: Binary, sides: &'a [ast::Expr; 2], span: Span) -> Checked<Value> {
        let (integer, float) = match operator {
            Binary::ShiftLeft => return self.shift(Op::Shl, sides, false),
            Binary::ShiftRight => return self.shift(Op::ShrS, sides, false),
            Binary::ShiftRightLogical => return self.shift(Op::ShrU, sides, false),
            Binary::LogicalAnd => return self.logical(Op::And, sides),
            Binary::LogicalOr => return self.logical(Op::Or, sides),
            Binary::Multiply => (Op::Mul, Some(Op::FMul)),
            Binary::Divide => (Op::DivS, Some(Op::FDiv)),
            Binary::Remainder => (Op::RemS, None),
            Binary::Add => (Op::Add, Some(Op::FAdd)),
            Binary::Subtract => (Op::Sub, Some(Op::FSub)),
            Binary::Less | Binary::Greater => (Op::LtS, Some(Op::FLt)),
            Binary::LessOrEqual | Binary::GreaterOrEqual => (Op::LeS, Some(Op::FLe)),
            Binary::Equal => (Op::Eq, Some(Op::FEq)),
            Binary::NotEqual => (Op::Ne, Some(Op::FEq)),
            Binary::And => (Op::And, None),
            Binary::Xor => (Op::Xor, None),
            Binary::Or => (Op::Or, None),
        };
        let sides = self.matched(sides, float.is_some(), span)?;
        let op = float.filter(|_| sides.is_float()).unwrap_or(integer);
        Ok(match operator {
            Binary::Greater | Binary::GreaterOrEqual => sides.swapped().compare(op),
            Binary::NotEqual if sides.is_float() => {
                Value::boolean(with_constant(Op::Xor.w32(), is_true(&sides.compare(op)), 1))
            }
            _ if op.is_comparison() => sides.compare(op),
            _ => sides.arithmetic(op),
        })
    }

    /// Types two expressions that must agree.
    pub fn matched(&mut self, sides: &'a [ast::Expr], floats_allowed: bool, span: Span) -> Checked<Matched> {
        let mut side = |expression| if floats_allowed { self.value(expression) } else { self.integer(expression) };
        let (left, right) = (side(&sides[0]), side(&sides[1]));
        self.of_one_type([left?, right?], sides, span)
    }

    fn of_one_type(&self, [left, right]: [Value; 2], sides: &[ast::Expr], span: Span) -> Checked<Matched> {
        let share_width = left.readings().any(|(width, _)| right.at(width).is_some());
        if share_width && left.is_float() == right.is_float() {
            return Ok(Matched([left, right]));
        }
        let message = format!("cannot combine an {} with an {}", left.type_name(), right.type_name());
        if left.is_float() != right.is_float() {
            let help = "a float literal has a point, as in `2.0`; `to_f32` converts a value and `f32` reinterprets it";
            return Err(self.reader.error_with_help(span, message, help));
        }
        for (value, written) in [&left, &right].into_iter().zip(sides).filter(|(value, _)| value.literal) {
            self.fit(value, Width::W32, written.span)?;
        }
        let help = if left.is_float() { "`to_f64` widens an f32" } else { "`sext` and `zext` widen an i32" };
        Err(self.reader.error_with_help(span, message, help))
    }

    /// A shift or rotation; if `reversed`, by the negated amount.
    pub fn shift(&mut self, op: Op, sides: &'a [ast::Expr], reversed: bool) -> Checked<Value> {
        let (value, amount) = (self.integer(&sides[0]), self.word(&sides[1]));
        let (value, amount) = (value?, amount?);
        Ok(map(&value, |width, value| {
            // A rule keeps its mask, which it may be there to remove.
            let amount =
                if self.setting == Setting::Operation { unmasked(amount.clone(), width) } else { amount.clone() };
            apply(op.at(width), vec![value, if reversed { negate(Width::W32, amount) } else { amount }])
        }))
    }

    fn logical(&mut self, op: Op, sides: &'a [ast::Expr; 2]) -> Checked<Value> {
        let (left, right) = (self.integer(&sides[0]), self.integer(&sides[1]));
        Ok(Value::boolean(apply(op.w32(), vec![is_true(&left?), is_true(&right?)])))
    }

    pub fn choice(&mut self, parts: &'a [ast::Expr; 3], span: Span) -> Checked<Value> {
        let condition = self.integer(&parts[0]);
        let [yes, no] = [&parts[1], &parts[2]].map(|arm| self.value_or_vector(arm));
        let arms = self.of_one_type([yes?, no?], &parts[1..], span)?;
        let condition = is_true(&condition?);
        let sort = match (arms.are_boolean(), arms.is_float()) {
            (true, _) => Sort::Boolean,
            (_, true) => Sort::Float,
            _ => Sort::Integer,
        };
        Ok(arms.combine(sort, |width, mut inputs| {
            inputs.insert(0, condition.clone());
            apply(Op::Select.at(width), inputs)
        }))
    }
}
