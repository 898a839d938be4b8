//! Literals, and C's precedence of operators.

use super::{Built, Node};
use crate::ast::{Binary, Expr, ExprKind, Place, Spanned, Unary};
use crate::grammar::Rule;
use crate::{Diagnostic, Span};
use std::iter::Peekable;

/// Bounds the height of the tree, which later stages walk by recursion.
const MAX_HEIGHT: usize = 100;

pub(super) fn expression(mut node: Node) -> Built<Expr> {
    climb(&mut node.take(|_| true).peekable(), 0)
}

pub(super) fn place(mut node: Node) -> Built<Place> {
    let index = node.optional(Rule::index).map(|mut index| index.expression()).transpose()?;
    Ok(Place { name: node.name(), index: index.map(Box::new), span: node.span })
}

/// Takes a term and the operators after it that bind at least as tightly as `weakest`.
fn climb<'a>(parts: &mut Peekable<impl Iterator<Item = Node<'a>>>, weakest: u8) -> Built<Expr> {
    let mut left = term(parts)?;
    while let Some(mut operator) = parts.next_if(|next| binary(next).map_or(0, |(_, strength)| strength) >= weakest) {
        let start = left.span;
        left = match binary(&operator) {
            Some((binary, strength)) => {
                let right = climb(parts, strength + 1)?;
                tree(start.to(right.span), ExprKind::Binary(binary, Box::new([left, right])))?
            }
            None => {
                let (then, otherwise) = (operator.expression()?, climb(parts, 0)?);
                tree(start.to(otherwise.span), ExprKind::Choice(Box::new([left, then, otherwise])))?
            }
        };
    }
    Ok(left)
}

/// The operator and how tightly it binds, or `None` for `?:`.
fn binary(operator: &Node) -> Option<(Binary, u8)> {
    Some(match operator.text {
        "*" => (Binary::Multiply, 10),
        "/" => (Binary::Divide, 10),
        "%" => (Binary::Remainder, 10),
        "+" => (Binary::Add, 9),
        "-" => (Binary::Subtract, 9),
        "<<" => (Binary::ShiftLeft, 8),
        ">>" => (Binary::ShiftRight, 8),
        ">>>" => (Binary::ShiftRightLogical, 8),
        "<" => (Binary::Less, 7),
        "<=" => (Binary::LessOrEqual, 7),
        ">" => (Binary::Greater, 7),
        ">=" => (Binary::GreaterOrEqual, 7),
        "==" => (Binary::Equal, 6),
        "!=" => (Binary::NotEqual, 6),
        "&" => (Binary::And, 5),
        "^" => (Binary::Xor, 4),
        "|" => (Binary::Or, 3),
        "&&" => (Binary::LogicalAnd, 2),
        "||" => (Binary::LogicalOr, 1),
        _ => return None,
    })
}

fn term<'a>(parts: &mut Peekable<impl Iterator<Item = Node<'a>>>) -> Built<Expr> {
    let prefixes: Vec<Node> = std::iter::from_fn(|| parts.next_if(|part| part.rule == Rule::unary)).collect();
    let primary = primary(parts.next().expect("a term follows each operator"))?;
    prefixes.iter().rev().try_fold(primary, |inner, prefix| {
        let unary = match prefix.text {
            "-" => Unary::Negate,
            "~" => Unary::Complement,
            _ => Unary::Not,
        };
        tree(prefix.span.to(inner.span), ExprKind::Unary(unary, Box::new(inner)))
    })
}

pub(super) fn primary(mut node: Node) -> Built<Expr> {
    let span = node.span;
    let kind = match node.rule {
        Rule::number => number(node.text, span)?,
        Rule::reference if let Some(digits) = node.bindings.integer(node.text) => number(digits, span)?,
        Rule::parenthesised => ExprKind::Parenthesised(Box::new(node.expression()?)),
        _ => match node.optional(Rule::arguments) {
            Some(mut arguments) => ExprKind::Call(node.name(), arguments.each(Rule::expression, expression)?),
            None => ExprKind::Place(place(node)?),
        },
    };
    tree(span, kind)
}

pub(super) fn number(text: &str, span: Span) -> Built<ExprKind> {
    let digits = text.replace('_', "");
    if digits.contains('.') && digits.parse::<f64>().is_ok() {
        return Ok(ExprKind::Float(digits));
    }
    let parsed = match digits.split_at_checked(2) {
        Some(("0x" | "0X", rest)) => u64::from_str_radix(rest, 16),
        Some(("0b" | "0B", rest)) => u64::from_str_radix(rest, 2),
        _ => digits.parse(),
    };
    parsed.map(ExprKind::Integer).map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => Diagnostic::new(span, "this number does not fit in 64 bits"),
        _ => Diagnostic::new(span, format!("`{text}` is not a number")),
    })
}

fn tree(span: Span, value: ExprKind) -> Built<Expr> {
    fn height(kind: &ExprKind) -> usize {
        1 + kind.children().iter().map(|child| height(&child.value)).max().unwrap_or(0)
    }
    if height(&value) > MAX_HEIGHT {
        return Err(Diagnostic::new(span, format!("this expression is more than {MAX_HEIGHT} operators deep")));
    }
    Ok(Spanned { value, span })
}
