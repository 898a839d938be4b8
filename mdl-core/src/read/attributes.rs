//! The attributes of operations: how they are inherited, and what they require of a form.

use super::effects::{Timing, readiness};
use super::guards::Guard;
use super::operands::Chosen;
use super::reader::{Checked, Reader, check_all};
use crate::encoding::MAX_BYTES;
use crate::{Form, MAX_LATENCY, MAX_OPERANDS, Readiness, Reservation};
use mdl_parser::Span;
use mdl_parser::ast::{self, AttributeKind, ItemKind, Name};
use std::collections::HashMap;
use std::rc::Rc;

/// What an operation inherits from the machine and its family, and what it says itself.
#[derive(Clone)]
pub(super) struct Attributes<'a> {
    /// Those of `issue`, then its own.
    pub reservations: Vec<Reservation>,
    /// How many of the reservations are those of `issue`.
    pub issued: usize,
    pub timing: Timing,
    /// Each late read: the operand's position as declared, the cycle, and its place.
    pub reads: Vec<(u8, u8, Span)>,
    pub stall: u8,
    pub taken_stall: Option<(u8, Span)>,
    pub bytes: u8,
    pub alone: bool,
    pub dismissible: Option<Span>,
    pub syntax: Option<&'a Name>,
    pub marker: Option<u8>,
    pub takes: Option<&'a ast::Expr>,
    pub guards: Vec<Rc<Guard<'a>>>,
    /// It has forms without a guard.
    pub plain: bool,
    /// One of these was wrong, so that a form's lack of units means nothing.
    pub failed: bool,
}

impl<'a> Reader<'a> {
    pub fn default_attributes(&self) -> Attributes<'a> {
        let issue = self.only_item(|item| if let ItemKind::Issue(units) = &item.value { Some(units) } else { None });
        let timing = self.only_item(|item| if let ItemKind::Timing(kind) = &item.value { Some(kind) } else { None });
        let reservations = issue.map_or(Ok(Vec::new()), |(units, _)| self.reservations(units));
        Attributes {
            failed: reservations.is_err() || self.failed_names.contains("issue") || self.has_unknown_item(),
            issued: reservations.as_ref().map_or(0, Vec::len),
            reservations: reservations.unwrap_or_default(),
            timing: Timing { latency: 1, readiness: timing.map_or(Readiness::Undefined, |(kind, _)| readiness(kind)) },
            reads: Vec::new(),
            stall: 0,
            taken_stall: None,
            bytes: 4,
            alone: false,
            dismissible: None,
            syntax: None,
            marker: None,
            takes: None,
            guards: Vec::new(),
            plain: true,
        }
    }

    /// The stall of every bundle.
    pub fn bundle_stall(&self) -> u8 {
        let stall = self.only_item(|item| if let ItemKind::Stall(cycles) = &item.value { Some(cycles) } else { None });
        stall.and_then(|(cycles, _)| self.number(cycles, "a stall", 0..=MAX_LATENCY).ok()).unwrap_or(0)
    }

    pub fn inherit(
        &self,
        outer: &Attributes<'a>,
        written: &'a [ast::Attribute],
        family: &ast::Family,
    ) -> Attributes<'a> {
        let mut attributes = outer.clone();
        let mut seen = HashMap::new();
        let applied = check_all(written.iter().map(|attribute| {
            let operand = if let AttributeKind::Read { operand, .. } = &attribute.value { &operand.value } else { "" };
            let first = *seen.entry((std::mem::discriminant(&attribute.value), operand)).or_insert(attribute.span);
            if first != attribute.span && !matches!(attribute.value, AttributeKind::On(_)) {
                return Err(self.repeated(attribute.span, self.text(attribute.span), first));
            }
            self.apply_attribute(attribute, family, &mut attributes)
        }));
        attributes.failed |= applied.is_err();
        attributes
    }

    fn apply_attribute(
        &self,
        written: &'a ast::Attribute,
        family: &ast::Family,
        into: &mut Attributes<'a>,
    ) -> Checked<()> {
        let stall = |cycles| self.number(cycles, "a stall", 0..=MAX_LATENCY);
        match &written.value {
            AttributeKind::On(units) => {
                self.check_reservation_count(into.reservations.len(), written.span)?;
                into.reservations.extend(self.reservations(units)?);
            }
            AttributeKind::Latency(delay) => {
                into.timing.latency = self.latency(&delay.cycles)?;
                into.timing.readiness = delay.readiness.as_ref().map_or(into.timing.readiness, readiness);
            }
            AttributeKind::Read { operand, cycle } => {
                let names = || family.operands.iter().take(MAX_OPERANDS).map(|operand| operand.name.value.as_str());
                let position = names().position(|name| name == operand.value);
                let position = position.ok_or_else(|| self.unknown("operand", operand, names()))? as u8;
                into.reads.retain(|read| read.0 != position);
                into.reads.push((position, self.number(cycle, "a read's cycle", 0..=MAX_LATENCY - 1)?, written.span));
            }
            AttributeKind::Stall(cycles) => into.stall = stall(cycles)?,
            AttributeKind::TakenStall(cycles) => into.taken_stall = Some((stall(cycles)?, written.span)),
            AttributeKind::Size(bytes) => into.bytes = self.number(bytes, "a size", 1..=MAX_BYTES)?,
            AttributeKind::Takes(latency) => into.takes = Some(latency),
            AttributeKind::Alone => into.alone = true,
            AttributeKind::Dismissible => into.dismissible = Some(written.span),
            AttributeKind::Syntax(template) => into.syntax = Some(template),
            AttributeKind::Marker(bytes) => {
                into.marker = Some(self.number(bytes, "a marked bundle's least size", 0..=MAX_BYTES)?)
            }
            AttributeKind::Guards { only: false, names } if matches!(&names[..], [name] if name.value == "none") => {
                (into.guards, into.plain) = (Vec::new(), true);
            }
            AttributeKind::Guards { only, names } => (into.guards, into.plain) = (self.guards_named(names)?, !only),
        }
        Ok(())
    }

    pub fn check_attributes(
        &self,
        form: &Form,
        name: &Name,
        chosen: &[Chosen],
        attributes: &Attributes,
    ) -> Checked<()> {
        let mut checked = Ok(());
        let mut refuse = |span, problem: &str| checked = Err(self.error(span, format!("`{}` {problem}", name.value)));
        if form.bytes > MAX_BYTES {
            refuse(name.span, &format!("has a form of more than {MAX_BYTES} bytes"));
        }
        if let Some(span) = attributes.dismissible.filter(|_| !form.loads()) {
            refuse(span, "has no load to dismiss");
        }
        if let Some((1.., span)) = attributes.taken_stall.filter(|_| form.jump().is_none()) {
            refuse(span, "has no jump to take");
        }
        if let Some(written) = attributes.takes
            && !form.effects.iter().any(|effect| effect.readiness == Readiness::Interlocked)
        {
            refuse(written.span, "has no interlocked result, so its latency cannot vary");
        }
        for &(operand, cycle, span) in attributes.reads.iter().filter(|read| read.1 > 0) {
            let operand = &chosen[usize::from(operand)];
            if operand.choice.forwarded.is_some() {
                refuse(span, "has this operand forwarded, so it must read it at cycle 0");
            } else if !operand.positions().any(|at| form.inputs.contains(&at)) {
                refuse(span, "does not read this operand");
            } else if form.jump().is_some() || form.store().is_some() {
                refuse(span, "jumps or stores, so it must read its operands at cycle 0");
            } else if let Some(early) = form.effects.iter().find(|write| write.latency <= cycle) {
                refuse(span, &format!("has a write of latency {}, so it must read before that cycle", early.latency));
            }
        }
        checked
    }
}
