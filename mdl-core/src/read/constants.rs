//! Parameters, and the constant integer expressions that may stand for any number.

use super::reader::{Checked, Lazy, Reader, check_all};
use crate::MAX_LATENCY;
use mdl_parser::Diagnostic;
use mdl_parser::ast::{Binary, Expr, ExprKind, ItemKind, Name, Unary};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(super) type Parameters<'a> = BTreeMap<&'a str, Parameter<'a>>;

pub(super) struct Parameter<'a> {
    name: &'a Name,
    default: &'a Expr,
    setting: Option<i64>,
    value: Lazy<i64>,
}

impl<'a> Reader<'a> {
    /// Returns each parameter with the value in force, in the order of first declaration.
    pub fn declare_parameters(&mut self, settings: &[(String, i64)]) -> Vec<(String, i64)> {
        let mut order = Vec::new();
        let mut by_file = BTreeMap::<_, Vec<&Name>>::new();
        let depth = |name: &Name| self.program.sources.include_depth(name.span.source);
        for item in self.items() {
            let ItemKind::Parameter { name, value } = &item.value else { continue };
            by_file.entry(name.span.source).or_default().push(name);
            match self.parameters.get(name.value.as_str()) {
                Some(earlier) if depth(earlier.name) <= depth(name) => continue,
                Some(_) => {}
                None => order.push(name),
            }
            self.parameters.insert(&name.value, Parameter { name, default: value, setting: None, value: Lazy::new() });
        }
        for names in by_file.into_values() {
            let _ = self.check_distinct(names);
        }
        for (name, value) in settings {
            match self.parameters.get_mut(name.as_str()) {
                Some(parameter) => parameter.setting = Some(*value),
                None => self.unknown_setting(name),
            }
        }
        order.iter().filter_map(|name| Some((name.value.clone(), self.parameter(name)?.ok()?))).collect()
    }

    pub fn cost(&self) -> Option<i64> {
        let (formula, _) =
            self.only_item(|item| if let ItemKind::Cost(cost) = &item.value { Some(cost) } else { None })?;
        self.number(formula, "a cost", 0..=i64::MAX).ok()
    }

    fn unknown_setting(&self, name: &str) {
        let names: Vec<&str> = self.parameters.keys().copied().collect();
        let help = if names.is_empty() {
            "it has none".to_owned()
        } else {
            format!("its parameters are {}", names.join(", "))
        };
        if !self.failed_names.contains(name) {
            let error = Diagnostic::unplaced(format!("the machine has no parameter `{name}` to set"));
            self.report(error.help(help).suggest(name, names));
        }
    }

    /// The value of `name`, if that is a parameter. The prelude sees none.
    pub fn parameter(&self, name: &Name) -> Option<Checked<i64>> {
        let parameter = self.parameters.get(name.value.as_str()).filter(|_| !self.in_prelude(name.span))?;
        Some(parameter.value.get(self, name, || {
            parameter.setting.map_or_else(|| self.number(parameter.default, "a parameter", i64::MIN..=i64::MAX), Ok)
        }))
    }

    /// Evaluates `what`, which must lie in `range`.
    pub fn number<T>(&self, expression: &Expr, what: &str, range: RangeInclusive<T>) -> Checked<T>
    where
        T: TryFrom<i128> + PartialOrd + std::fmt::Display,
    {
        let value = self.constant(expression)?;
        T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let message = format!("{what} must be from {} to {}, but is {value}", range.start(), range.end());
            self.error(expression.span, message)
        })
    }

    pub fn power_of_two(&self, expression: &Expr, what: &str, range: RangeInclusive<u32>) -> Checked<u32> {
        let value = self.number(expression, what, range)?;
        if !value.is_power_of_two() {
            return Err(self.error(expression.span, format!("{what} must be a power of two")));
        }
        Ok(value)
    }

    pub fn latency(&self, expression: &Expr) -> Checked<u8> {
        self.number(expression, "a latency", 1..=MAX_LATENCY)
    }

    /// The value, which fits 64 bits as a signed or an unsigned number.
    pub fn constant(&self, expression: &Expr) -> Checked<i128> {
        let value = self.nested(expression.span, || self.compute(expression))?;
        let fits = |value: &i128| (i64::MIN.into()..=u64::MAX.into()).contains(value);
        value.filter(fits).ok_or_else(|| self.error(expression.span, "this constant does not fit in 64 bits"))
    }

    /// `None` on overflow.
    fn compute(&self, expression: &Expr) -> Checked<Option<i128>> {
        let values = || check_all(expression.value.children().iter().map(|child| self.constant(child)));
        Ok(match &expression.value {
            ExprKind::Integer(value) => Some((*value).into()),
            ExprKind::Place(place) if place.index.is_none() => match self.parameter(&place.name) {
                Some(value) => Some(value?.into()),
                None => return Err(self.unknown("parameter", &place.name, self.parameters.keys().copied())),
            },
            ExprKind::Call(name, arguments) if name.value == "min" && arguments.len() > 1 => {
                values()?.into_iter().min()
            }
            ExprKind::Call(name, arguments) if name.value == "max" && arguments.len() > 1 => {
                values()?.into_iter().max()
            }
            ExprKind::Parenthesised(inner) => Some(self.constant(inner)?),
            ExprKind::Unary(Unary::Negate, inner) => Some(-self.constant(inner)?),
            ExprKind::Unary(Unary::Complement, inner) => Some(!self.constant(inner)?),
            ExprKind::Unary(Unary::Not, inner) => Some((self.constant(inner)? == 0).into()),
            ExprKind::Choice(parts) => Some(self.constant(&parts[if self.constant(&parts[0])? != 0 { 1 } else { 2 }])?),
            ExprKind::Binary(operator @ (Binary::LogicalAnd | Binary::LogicalOr), sides) => {
                let left = self.constant(&sides[0])? != 0;
                let decides = left == (*operator == Binary::LogicalOr);
                Some(if decides { left } else { self.constant(&sides[1])? != 0 }.into())
            }
            ExprKind::Binary(operator, sides) => match (operator, &values()?[..]) {
                (Binary::Divide | Binary::Remainder, [_, 0]) => {
                    return Err(self.error(sides[1].span, "division by zero"));
                }
                (Binary::ShiftLeft | Binary::ShiftRight | Binary::ShiftRightLogical, [_, ..0 | 64..]) => {
                    return Err(self.error(sides[1].span, "a shift amount must be from 0 to 63"));
                }
                (_, values) => binary(*operator, values[0], values[1]),
            },
            ExprKind::Float(_) | ExprKind::Place(_) | ExprKind::Call(..) => {
                let help = "a constant is made of integers, parameters, operators, `min(a, b)` and `max(a, b)`";
                return Err(self.error_with_help(expression.span, "expected a constant integer", help));
            }
        })
    }
}

fn binary(operator: Binary, left: i128, right: i128) -> Option<i128> {
    Some(match operator {
        Binary::Multiply => left.checked_mul(right)?,
        Binary::Divide => left / right,
        Binary::Remainder => left % right,
        Binary::Add => left + right,
        Binary::Subtract => left - right,
        Binary::ShiftLeft => left << right,
        Binary::ShiftRight => left >> right,
        Binary::ShiftRightLogical => (left as u64 >> right).into(),
        Binary::Less => (left < right).into(),
        Binary::LessOrEqual => (left <= right).into(),
        Binary::Greater => (left > right).into(),
        Binary::GreaterOrEqual => (left >= right).into(),
        Binary::Equal => (left == right).into(),
        Binary::NotEqual => (left != right).into(),
        Binary::And => left & right,
        Binary::Xor => left ^ right,
        Binary::Or => left | right,
        Binary::LogicalAnd => (left != 0 && right != 0).into(),
        Binary::LogicalOr => (left != 0 || right != 0).into(),
    })
}
