//! Expands operations into forms: one for each choice of their operands.

use super::attributes::Attributes;
use super::guards::Guard;
use super::operands::{Alternative, Chosen, Kind};
use super::reader::{Checked, Reader, Reported, check_all};
use super::syntax::default_syntax;
use crate::{Action, ClassId, Effect, Expr, Form, FormId, FormOperand, MAX_OPERANDS, OperandKind};
use crate::{RegisterClass, RegisterSet, Reservation, Width};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, ItemKind, Name};
use std::collections::HashMap;

const MAX_FORMS: usize = 4096;
/// What a form costs besides its expressions. This also bounds the forms with errors, which are not counted.
const STEPS_PER_FORM: usize = 100;

/// Where a form was declared.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    /// Of its name.
    pub span: Span,
    pub guard: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Expansion<'a> {
    pub forms: IndexVec<FormId, Form>,
    pub origins: IndexVec<FormId, Origin<'a>>,
    /// These begin with one for each file, in order.
    pub classes: IndexVec<ClassId, RegisterClass>,
    class_ids: HashMap<(RegisterSet, Width), ClassId>,
    overflowed: bool,
}

impl Expansion<'_> {
    /// Classes with the same registers and width are one, under the first name.
    fn registers(&mut self, class: &RegisterClass) -> OperandKind {
        let id = self.class_ids.entry((class.registers, class.width));
        OperandKind::Register(*id.or_insert_with(|| self.classes.push(class.clone())))
    }

    /// Adds the operand, or the two of a pair.
    fn add_operand(&mut self, name: &str, choice: &Alternative, into: &mut Vec<FormOperand>) {
        let &Alternative { forwarded, is_boxed, .. } = choice;
        let label = if let Kind::Label(field) = choice.kind { Some(field) } else { None };
        let mut add = |name, kind| {
            into.push(FormOperand { name, kind, read_cycle: 0, forwarded, is_boxed, is_control: false, label })
        };
        match &choice.kind {
            Kind::Registers(class, _) => add(name.to_owned(), self.registers(class)),
            Kind::Pairs(halves, _) => {
                add(format!("{name}_low"), self.registers(&halves[0]));
                add(format!("{name}_high"), self.registers(&halves[1]));
            }
            Kind::Immediate(range) => add(name.to_owned(), OperandKind::Immediate(*range)),
            Kind::Label(field) => add(name.to_owned(), OperandKind::Label(field.range)),
        }
    }
}

impl<'a> Reader<'a> {
    pub fn expand_forms(&self) -> Expansion<'a> {
        let mut expansion = Expansion::default();
        for file in self.registers.files.indices() {
            if let Kind::Registers(class, _) = self.whole_file(file) {
                expansion.registers(&class);
            }
        }
        let defaults = self.default_attributes();
        for item in self.items() {
            if let ItemKind::Family(family) = &item.value {
                let _ = self.expand_family(family, &defaults, &mut expansion);
            }
        }
        expansion
    }

    pub fn check_operand_count(&self, count: usize, span: Span) -> Checked<()> {
        if count > MAX_OPERANDS {
            let message = format!("an operation has at most {MAX_OPERANDS} operands, with the registers that it names");
            return Err(self.error(span, message));
        }
        Ok(())
    }

    fn expand_family(
        &self,
        family: &'a ast::Family,
        defaults: &Attributes<'a>,
        into: &mut Expansion<'a>,
    ) -> Checked<()> {
        if let Some(excess) = family.operands.get(MAX_OPERANDS) {
            self.check_operand_count(family.operands.len(), excess.name.span)?;
        }
        let shared = self.inherit(defaults, &family.attributes, family);
        let choices = check_all(family.operands.iter().map(|operand| self.alternatives(&operand.alternatives, None)));
        let choices = self.check_distinct(family.operands.iter().map(|operand| &operand.name)).and(choices);
        let expand = |member: &'a ast::Operation| {
            self.spend(member.name.span, 1 + shared.reservations.len() + shared.guards.len())?;
            let attributes = self.inherit(&shared, &member.attributes, family);
            let choices = choices.as_ref().map_err(|&error| error)?;
            let own = std::iter::zip(&family.operands, choices).map(|(operand, choices)| (&operand.name, &choices[..]));
            let guards = attributes.guards.iter().map(|guard| Some(&**guard));
            attributes.plain.then_some(None).into_iter().chain(guards).try_for_each(|guard| {
                let guarding = guard.map(|guard| (&guard.written.operand.name, &guard.choices[..]));
                let operands: Vec<_> = own.clone().chain(guarding).collect();
                self.expand_operation(member, &operands, &attributes, guard, into)
            })
        };
        check_all(family.members.iter().map(expand)).map(drop)
    }

    /// With a guard, the last operand is the guard's.
    fn expand_operation<'r>(
        &self,
        operation: &'a ast::Operation,
        operands: &[(&'a Name, &'r [Alternative])],
        attributes: &Attributes,
        guard: Option<&Guard<'a>>,
        into: &mut Expansion<'a>,
    ) -> Checked<()> {
        let count = operands.iter().fold(1_usize, |count, (_, choices)| count.saturating_mul(choices.len()));
        if count > MAX_FORMS - into.forms.len() {
            if !std::mem::replace(&mut into.overflowed, true) {
                self.error(operation.name.span, format!("with this, the machine has more than {MAX_FORMS} forms"));
            }
            return Err(Reported);
        }
        for number in 0..count {
            // The first operand varies slowest.
            let (mut stride, mut end) = (count, 0);
            let choose = |&(name, choices): &(&'a Name, &'r [Alternative])| {
                stride /= choices.len();
                let chosen = Chosen { name, choice: &choices[number / stride % choices.len()], at: end };
                end = chosen.positions().end;
                chosen
            };
            let chosen: Vec<Chosen> = operands.iter().map(choose).collect();
            if usize::from(end) > MAX_OPERANDS {
                let message = format!("`{}` has a form of more than {MAX_OPERANDS} operands", operation.name.value);
                return Err(self.error_with_help(
                    operation.name.span,
                    message,
                    "a pair counts as two, and a guard as one",
                ));
            }
            let form = self.form(operation, &chosen, attributes, guard, into)?;
            into.forms.push(form);
            into.origins
                .push(Origin { span: operation.name.span, guard: guard.map(|guard| &*guard.written.name.value) });
        }
        Ok(())
    }

    fn form(
        &self,
        operation: &'a ast::Operation,
        chosen: &[Chosen<'_, 'a>],
        attributes: &Attributes,
        guard: Option<&Guard<'a>>,
        expansion: &mut Expansion,
    ) -> Checked<Form> {
        let name = &operation.name;
        self.spend(name.span, STEPS_PER_FORM)?;
        let mut operands = Vec::new();
        chosen.iter().for_each(|operand| expansion.add_operand(&operand.name.value, operand.choice, &mut operands));
        let (own, guarding) = chosen.split_at(chosen.len() - usize::from(guard.is_some()));
        let mut syntax = match attributes.syntax {
            Some(template) => self.syntax(template, &name.value, own),
            None => Ok(default_syntax(&name.value, own)),
        };
        if let Some(guard) = guard {
            syntax = syntax.and_then(|inner| self.guarded_syntax(&guard.written.syntax, &inner, guarding[0]));
        }
        let condition = guard.map(|guard| &guard.written.condition);
        let (effects, implicit) = self.effects(&operation.body, chosen, condition, attributes.timing)?;
        for register in implicit {
            let choice = self.single_register(register).into();
            expansion.add_operand(&self.registers.all[register].name, &choice, &mut operands);
        }
        let (mut inputs, outputs) = inputs_and_outputs(&effects);
        if operation.body.is_empty() {
            // It hands its operands to something that the description does not model. No label can go there.
            let is_value = |&at: &u8| !matches!(operands[usize::from(at)].kind, OperandKind::Label(_));
            inputs = (0..operands.len() as u8).filter(is_value).collect();
        }
        let bytes = guard.and_then(|guard| guard.bytes).unwrap_or(attributes.bytes);
        let bytes = chosen.iter().fold(bytes, |bytes, operand| bytes.saturating_add(operand.choice.extra_bytes));
        let held = &attributes.reservations[attributes.marker.map_or(0, |_| attributes.issued)..];
        let added = chosen.iter().flat_map(|operand| &operand.choice.reservations);
        let mut form = Form {
            name: name.value.clone(),
            operands,
            inputs,
            outputs,
            pairs: own.iter().filter(|operand| operand.is_pair()).map(|pair| [pair.at, pair.at + 1]).collect(),
            effects,
            vector_pieces: Vec::new(),
            reservations: held
                .iter()
                .chain(guard.iter().flat_map(|guard| &guard.reservations))
                .chain(added)
                .cloned()
                .collect(),
            alone: attributes.alone,
            marker: attributes.marker,
            dismissible: attributes.dismissible.is_some(),
            stall: attributes.stall,
            taken_stall: attributes.taken_stall.map_or(0, |(cycles, _)| cycles),
            varying_latency: attributes.takes.map(|written| self.varying_latency(written, own)).transpose()?,
            bytes: attributes.marker.map_or(bytes, |_| 0),
            syntax: syntax?,
        };
        self.check_operands(&form, name, own)?;
        if attributes.failed {
            return Err(Reported);
        }
        self.check_attributes(&form, name, own, attributes)?;
        let is_not_read = |part: &Expr| match part {
            Expr::Operand(operand) => !form.inputs.contains(operand),
            other => matches!(other, Expr::Relocate(..)),
        };
        if let Some(written) = attributes.takes
            && form.varying_latency.as_ref().is_some_and(|latency| latency.any(is_not_read))
        {
            return Err(self.error(written.span, "a latency can depend only on operands that the operation reads"));
        }
        for &(operand, cycle, _) in &attributes.reads {
            for at in own[usize::from(operand)].positions() {
                if form.class_of(at).is_some() {
                    form.operands[usize::from(at)].read_cycle = cycle;
                }
            }
        }
        self.reserve_ports(&mut form, &expansion.classes);
        self.check_issues(name, &form)?;
        Ok(form)
    }

    /// Checks that each operand is used, and as it may be.
    fn check_operands(&self, form: &Form, name: &Name, declared: &[Chosen]) -> Checked<()> {
        let check = |(at, operand): (u8, &FormOperand)| {
            let is_used = |at: u8| form.inputs.contains(&at) || form.outputs.contains(&at);
            let chosen = declared.iter().find(|chosen| chosen.positions().contains(&at));
            let problem = match chosen {
                _ if operand.forwarded.is_some() && form.outputs.contains(&at) => "writes its forwarded operand",
                _ if is_used(at) => return Ok(()),
                Some(pair) if pair.positions().any(is_used) => "uses only half of its operand",
                _ => "never uses its operand",
            };
            let (span, operand) =
                chosen.map_or((name.span, &operand.name), |chosen| (chosen.name.span, &chosen.name.value));
            Err(self.error(span, format!("`{}` {problem} `{operand}`", name.value)))
        };
        check_all((0..).zip(&form.operands).map(check)).map(drop)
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
