//! `encode`, `field` and their layouts.

use super::expressions::primary;
use super::{Built, Node};
use crate::ast::{Case, Encode, Field, Layout, Piece, PieceKind, Selector, Spanned};
use crate::grammar::Rule;

pub(super) fn encode(mut node: Node) -> Built<Encode> {
    let opcode = |mut opcode: Node| Ok((opcode.child(Rule::dotted_name).word(), opcode.optional_expression()?));
    Ok(Encode { operations: node.each(Rule::opcode, opcode)?, cases: node.each(Rule::case, case)? })
}

pub(super) fn field(mut node: Node) -> Built<Field> {
    Ok(Field { name: node.name(), arguments: node.names(), cases: node.each(Rule::case, case)? })
}

fn case(mut node: Node) -> Built<Case> {
    Ok(Case { selectors: node.each(Rule::selector, selector)?, layout: layout(node.child(Rule::layout))? })
}

fn selector(mut node: Node) -> Built<Selector> {
    Ok(if node.has(Rule::colon) {
        Selector::Operand { name: node.name(), types: node.names() }
    } else if node.has(Rule::kw_on) {
        Selector::Unit(node.name())
    } else {
        Selector::Guard(node.name())
    })
}

pub(super) fn layout(mut node: Node) -> Built<Layout> {
    let pieces = node.take(|rule| matches!(rule, Rule::piece | Rule::kw_then)).map(piece).collect::<Built<_>>()?;
    Ok(Spanned { value: pieces, span: node.span })
}

fn piece(mut node: Node) -> Built<Piece> {
    let amount = |node: &mut Node| {
        let is_amount = |rule| matches!(rule, Rule::number | Rule::bare_name | Rule::parenthesised);
        primary(node.take(is_amount).next().expect("the grammar requires an amount"))
    };
    let value = if node.rule == Rule::kw_then {
        PieceKind::NextWord
    } else if node.has(Rule::name) {
        PieceKind::Named { name: node.name(), arguments: node.names(), negated: node.has(Rule::negation) }
    } else if node.has(Rule::expression) {
        PieceKind::Slice { value: amount(&mut node)?, high: node.expression()?, low: node.optional_expression()? }
    } else {
        PieceKind::Lowest { value: amount(&mut node)?, bits: amount(&mut node)? }
    };
    Ok(Spanned { value, span: node.span })
}
