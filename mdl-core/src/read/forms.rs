//! Expands operations into forms: one for each choice of their operands.

use super::effects::{Timing, readiness};
use super::operands::{Alternative, Kind};
use super::reader::{Checked, Reader, Reported, check_all};
use super::syntax::default_syntax;
use crate::{Action, ClassId, Effect, Expr, Form, FormId, FormOperand, MAX_LATENCY, MAX_OPERANDS, OperandKind};
use crate::{Readiness, RegisterClass, RegisterSet, Reservation, Width};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, AttributeKind, ItemKind, Name};
use std::collections::HashMap;

const MAX_FORMS: usize = 4096;
pub(super) const MAX_BYTES: u8 = 64;

/// What an operation inherits from the machine and its family, and what it says itself.
#[derive(Clone)]
struct Attributes<'a> {
    reservations: Vec<Reservation>,
    timing: Timing,
    /// Each late read: the operand's position, the cycle, and its place.
    reads: Vec<(u8, u8, Span)>,
    stall: u8,
    taken_stall: Option<(u8, Span)>,
    bytes: u8,
    alone: bool,
    dismissible: Option<Span>,
    syntax: Option<&'a Name>,
    /// One of these was wrong, so that a form's lack of units means nothing.
    failed: bool,
}

#[derive(Default)]
struct Expansion {
    forms: IndexVec<FormId, Form>,
    classes: IndexVec<ClassId, RegisterClass>,
    class_ids: HashMap<(RegisterSet, Width), ClassId>,
    overflowed: bool,
}

impl Expansion {
    /// Classes with the same registers and width are one, under the first name.
    fn operand_kind(&mut self, kind: &Kind) -> OperandKind {
        match kind {
            Kind::Registers(class, _) => {
                let id = self.class_ids.entry((class.registers, class.width));
                OperandKind::Register(*id.or_insert_with(|| self.classes.push(class.clone())))
            }
            Kind::Immediate(range) => OperandKind::Immediate(*range),
            Kind::Label(range) => OperandKind::Label(*range),
        }
    }
}

impl<'a> Reader<'a> {
    /// The classes begin with one for each file, in order.
    pub fn expand_forms(&self) -> (IndexVec<FormId, Form>, IndexVec<ClassId, RegisterClass>) {
        let mut expansion = Expansion::default();
        for file in self.registers.files.indices() {
            expansion.operand_kind(&self.whole_file(file));
        }
        let defaults = self.default_attributes();
        for item in self.items() {
            if let ItemKind::Family(family) = &item.value {
                let _ = self.expand_family(family, &defaults, &mut expansion);
            }
        }
        (expansion.forms, expansion.classes)
    }

    fn default_attributes(&self) -> Attributes<'a> {
        let issue = self.only_item(|item| if let ItemKind::Issue(units) = &item.value { Some(units) } else { None });
        let timing = self.only_item(|item| if let ItemKind::Timing(kind) = &item.value { Some(kind) } else { None });
        let reservations = issue.map_or(Ok(Vec::new()), |(units, _)| self.reservations(units));
        Attributes {
            failed: reservations.is_err() || self.failed_names.contains("issue") || self.has_unknown_item(),
            reservations: reservations.unwrap_or_default(),
            timing: Timing { latency: 1, readiness: timing.map_or(Readiness::Undefined, |(kind, _)| readiness(kind)) },
            reads: Vec::new(),
            stall: 0,
            taken_stall: None,
            bytes: 4,
            alone: false,
            dismissible: None,
            syntax: None,
        }
    }

    fn inherit(&self, outer: &Attributes<'a>, written: &'a [ast::Attribute], family: &ast::Family) -> Attributes<'a> {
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
            AttributeKind::Alone => into.alone = true,
            AttributeKind::Dismissible => into.dismissible = Some(written.span),
            AttributeKind::Syntax(template) => into.syntax = Some(template),
        }
        Ok(())
    }

    pub fn check_operand_count(&self, count: usize, span: Span) -> Checked<()> {
        if count > MAX_OPERANDS {
            let message = format!("an operation has at most {MAX_OPERANDS} operands, with the registers that it names");
            return Err(self.error(span, message));
        }
        Ok(())
    }

    fn expand_family(&self, family: &'a ast::Family, defaults: &Attributes<'a>, into: &mut Expansion) -> Checked<()> {
        if let Some(excess) = family.operands.get(MAX_OPERANDS) {
            self.check_operand_count(family.operands.len(), excess.name.span)?;
        }
        let shared = self.inherit(defaults, &family.attributes, family);
        let choices = check_all(family.operands.iter().map(|operand| self.alternatives(&operand.alternatives, None)));
        let choices = self.check_distinct(family.operands.iter().map(|operand| &operand.name)).and(choices);
        let expand = |member: &'a ast::Operation| {
            self.spend(member.name.span, shared.reservations.len())?;
            let attributes = self.inherit(&shared, &member.attributes, family);
            self.expand_operation(
                member,
                &family.operands,
                choices.as_ref().map_err(|&error| error)?,
                &attributes,
                into,
            )
        };
        check_all(family.members.iter().map(expand)).map(drop)
    }

    fn expand_operation(
        &self,
        operation: &'a ast::Operation,
        operands: &'a [ast::Operand],
        choices: &[Vec<Alternative>],
        attributes: &Attributes,
        into: &mut Expansion,
    ) -> Checked<()> {
        let count = choices.iter().fold(1_usize, |count, choice| count.saturating_mul(choice.len()));
        if count > MAX_FORMS - into.forms.len() {
            if !std::mem::replace(&mut into.overflowed, true) {
                self.error(operation.name.span, format!("with this, the machine has more than {MAX_FORMS} forms"));
            }
            return Err(Reported);
        }
        for number in 0..count {
            // The first operand varies slowest.
            let mut stride = count;
            let chosen: Vec<_> = std::iter::zip(operands, choices)
                .map(|(operand, choice)| {
                    stride /= choice.len();
                    (&operand.name, &choice[number / stride % choice.len()])
                })
                .collect();
            let form = self.form(operation, &chosen, attributes, into)?;
            into.forms.push(form);
        }
        Ok(())
    }

    fn form(
        &self,
        operation: &'a ast::Operation,
        chosen: &[(&'a Name, &Alternative)],
        attributes: &Attributes,
        expansion: &mut Expansion,
    ) -> Checked<Form> {
        let name = &operation.name;
        let operand = |(name, kind): (&String, OperandKind)| FormOperand { forwarded: None, name: name.clone(), kind, read_cycle: 0 };
        let mut operands: Vec<FormOperand> =
            chosen.iter().map(|(name, choice)| operand((&name.value, expansion.operand_kind(&choice.kind)))).collect();
        let syntax = match attributes.syntax {
            Some(template) => self.syntax(template, &name.value, &operands),
            None => Ok(default_syntax(&name.value, operands.len())),
        };
        let (effects, implicit) = self.effects(&operation.body, chosen, attributes.timing)?;
        for register in implicit {
            let kind = expansion.operand_kind(&self.single_register(register));
            operands.push(operand((&self.registers.all[register].name, kind)));
        }
        let (inputs, outputs) = inputs_and_outputs(&effects);
        let bytes =
            chosen.iter().map(|(_, choice)| u32::from(choice.extra_bytes)).sum::<u32>() + u32::from(attributes.bytes);
        let added = chosen.iter().flat_map(|(_, choice)| &choice.reservations);
        let mut form = Form { marker: None, pairs: Vec::new(),
            name: name.value.clone(),
            operands,
            inputs,
            outputs,
            effects,
            reservations: attributes.reservations.iter().chain(added).cloned().collect(),
            alone: attributes.alone,
            dismissible: attributes.dismissible.is_some(),
            stall: attributes.stall,
            taken_stall: attributes.taken_stall.map_or(0, |(cycles, _)| cycles),
            bytes: bytes.min(u8::MAX.into()) as u8,
            syntax: syntax?,
        };
        self.check_operands_used(&form, name, chosen)?;
        if attributes.failed {
            return Err(Reported);
        }
        self.check_attributes(&form, name, attributes)?;
        for &(operand, cycle, _) in &attributes.reads {
            if form.class_of(operand).is_some() {
                form.operands[usize::from(operand)].read_cycle = cycle;
            }
        }
        self.reserve_ports(&mut form, &expansion.classes);
        self.check_issues(name, &form.reservations)?;
        Ok(form)
    }

    fn check_operands_used(&self, form: &Form, name: &Name, declared: &[(&Name, &Alternative)]) -> Checked<()> {
        let unused =
            (0..).zip(&form.operands).filter(|(at, _)| !form.inputs.contains(at) && !form.outputs.contains(at));
        let report = |(at, operand): (u8, &FormOperand)| {
            let span = declared.get(usize::from(at)).map_or(name.span, |(name, _)| name.span);
            Err::<(), _>(self.error(span, format!("`{}` never uses its operand `{}`", name.value, operand.name)))
        };
        check_all(unused.map(report)).map(drop)
    }

    fn check_attributes(&self, form: &Form, name: &Name, attributes: &Attributes) -> Checked<()> {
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
        for &(operand, cycle, span) in attributes.reads.iter().filter(|read| read.1 > 0) {
            if !form.inputs.contains(&operand) {
                refuse(span, "does not read this operand");
            } else if form.jump().is_some() || form.store().is_some() {
                refuse(span, "jumps or stores, so it must read its operands at cycle 0");
            } else if let Some(early) = form.effects.iter().find(|write| write.latency <= cycle) {
                refuse(span, &format!("has a write of latency {}, so it must read before that cycle", early.latency));
            }
        }
        checked
    }

    fn reserve_ports(&self, form: &mut Form, classes: &IndexVec<ClassId, RegisterClass>) {
        let file = |operand| Some(&self.registers.files[classes[form.class_of(operand)?].file]);
        let reads = form.inputs.iter().filter_map(|&operand| {
            let cycle = form.operands[usize::from(operand)].read_cycle;
            Some(Reservation { units: file(operand)?.read_port.clone()?, cycle })
        });
        let writes = form.outputs.iter().filter_map(|&operand| {
            Some(Reservation { units: file(operand)?.write_port.clone()?, cycle: form.write_of(operand)?.latency - 1 })
        });
        let ports: Vec<Reservation> = reads.chain(writes).collect();
        form.reservations.extend(ports);
    }
}

fn inputs_and_outputs(effects: &[Effect]) -> (Vec<u8>, Vec<u8>) {
    let (mut read, mut written) = ([false; MAX_OPERANDS], [false; MAX_OPERANDS]);
    for effect in effects {
        for tree in effect.expressions() {
            tree.visit(&mut |part| {
                if let Expr::Operand(operand) = part {
                    read[usize::from(*operand)] = true;
                }
            });
        }
        if let Action::Write { operand, .. } = effect.action {
            written[usize::from(operand)] = true;
            // Where the guard fails, the old value is the result.
            read[usize::from(operand)] |= effect.guard.is_some();
        }
    }
    let positions = |flags: [bool; MAX_OPERANDS]| (0..).zip(flags).filter_map(|(at, set)| set.then_some(at)).collect();
    (positions(read), positions(written))
}
