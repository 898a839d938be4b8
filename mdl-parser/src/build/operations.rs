//! Operations: their operands, attributes and statements.

use super::expressions::{expression, place};
use super::{Built, Node, within_limit};
use crate::ast::*;
use crate::grammar::Rule;

pub(super) fn family(mut node: Node) -> Built<Family> {
    let operands = node.each(Rule::operand, operand)?;
    if node.rule == Rule::operation {
        return Ok(Family { operands, attributes: Vec::new(), members: vec![operation(node)?] });
    }
    Ok(Family { operands, attributes: attributes(&mut node)?, members: node.each(Rule::member, operation)? })
}

pub(super) fn guard(mut node: Node) -> Built<Guard> {
    let reservations = node.each(Rule::on, |mut on| on.each(Rule::reservation, reservation))?;
    Ok(Guard {
        name: node.name(),
        operand: operand(node.child(Rule::operand))?,
        condition: node.expression()?,
        reservations: reservations.into_iter().flatten().collect(),
        bytes: node.optional(Rule::size).map(|mut size| size.expression()).transpose()?,
        syntax: node.string()?,
    })
}

fn operand(mut node: Node) -> Built<Operand> {
    Ok(Operand { name: node.name(), alternatives: node.each(Rule::alternative, alternative)? })
}

pub(super) fn alternative(mut node: Node) -> Built<Alternative> {
    let members = node.each(Rule::register_range, register_range)?;
    Ok(Alternative {
        span: members[0].span.to(members[members.len() - 1].span),
        members,
        view: node.names().pop(),
        boxed: node.has(Rule::kw_boxed),
        forwarding: node.optional(Rule::forwarding).map(|mut from| Forwarding { unit: from.name(), name: from.name() }),
        reservations: node.each(Rule::plain_reservation, reservation)?,
        latency: node.optional(Rule::plain_expression).map(expression).transpose()?,
    })
}

pub(super) fn register_range(mut node: Node) -> Built<RegisterRange> {
    let first = place(node.child(Rule::place))?;
    Ok(RegisterRange { first, last: node.optional(Rule::place).map(place).transpose()?, span: node.span })
}

pub(super) fn reservation(mut node: Node) -> Built<Reservation> {
    let (first, last) = (node.optional_expression()?, node.optional_expression()?);
    Ok(Reservation { units: node.names(), first, last, span: node.span })
}

fn operation(mut node: Node) -> Built<Operation> {
    let name = within_limit(node.child(Rule::dotted_name).word())?;
    Ok(Operation { name, attributes: attributes(&mut node)?, body: body(&mut node)? })
}

fn attributes(node: &mut Node) -> Built<Vec<Attribute>> {
    node.take(|rule| !matches!(rule, Rule::member | Rule::block))
        .filter_map(|node| attribute(node).transpose())
        .collect()
}

/// `None` for a child that is not an attribute.
fn attribute(mut node: Node) -> Built<Option<Attribute>> {
    let value = match node.rule {
        Rule::on => AttributeKind::On(node.each(Rule::reservation, reservation)?),
        Rule::latency => AttributeKind::Latency(delay(&mut node)?),
        Rule::read => AttributeKind::Read { operand: node.name(), cycle: node.expression()? },
        Rule::stall => AttributeKind::Stall(node.expression()?),
        Rule::taken_stall => AttributeKind::TakenStall(node.expression()?),
        Rule::size => AttributeKind::Size(node.expression()?),
        Rule::alone => AttributeKind::Alone,
        Rule::dismissible => AttributeKind::Dismissible,
        Rule::syntax => AttributeKind::Syntax(node.string()?),
        Rule::guards | Rule::only_guards => {
            AttributeKind::Guards { only: node.rule == Rule::only_guards, names: node.names() }
        }
        Rule::takes => AttributeKind::Takes(node.expression()?),
        Rule::marker => AttributeKind::Marker(node.expression()?),
        _ => return Ok(None),
    };
    let words = if matches!(node.rule, Rule::taken_stall | Rule::read | Rule::only_guards) { 2 } else { 1 };
    Ok(Some(Spanned { value, span: node.keywords(words) }))
}

fn delay(node: &mut Node) -> Built<Delay> {
    Ok(Delay { cycles: node.expression()?, readiness: node.readiness() })
}

/// The next block or lone statement, if there is one.
fn body(node: &mut Node) -> Built<Vec<Statement>> {
    match node.take(|rule| matches!(rule, Rule::block | Rule::statement)).next() {
        Some(mut block) if block.rule == Rule::block => block.each(Rule::statement, statement),
        Some(lone) => Ok(vec![statement(lone)?]),
        None => Ok(Vec::new()),
    }
}

fn statement(mut outer: Node) -> Built<Statement> {
    let mut node = outer.take(|_| true).next().expect("a statement is not empty");
    let after = node.optional(Rule::after).map(|mut after| delay(&mut after)).transpose()?;
    let value = match node.rule {
        Rule::binding => StatementKind::Let { name: node.name(), value: node.expression()? },
        Rule::write => {
            StatementKind::Write { place: place(node.child(Rule::place))?, value: node.expression()?, after }
        }
        Rule::jump => StatementKind::Goto { target: node.expression()?, after },
        Rule::store => {
            let arguments = node.child(Rule::arguments).each(Rule::expression, expression)?;
            StatementKind::Store { name: node.name(), arguments, after }
        }
        _ => StatementKind::If { condition: node.expression()?, then: body(&mut node)?, otherwise: body(&mut node)? },
    };
    Ok(Spanned { value, span: node.span })
}
