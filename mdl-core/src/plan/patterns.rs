//! Selection patterns: the expressions that each form can compute.

use super::{BankId, Catalog};
use crate::{Action, Description, Effect, Expr, Form, FormId, Op, OperandKind, Register, Width};
use index_vec::IndexVec;

crate::index!(pub PatternId: u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Value(BankId),
    /// A store or a conditional branch.
    Effect,
}

/// What fills one input of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The matched value, in a register of this bank.
    Value(BankId),
    /// The matched constant.
    Immediate,
    /// A zero that turns the form into a simpler one, as `x + 0` is a copy. Also the stand-in for a label.
    ZeroImmediate,
    ZeroRegister(Register),
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub form: FormId,
    pub root: Root,
    /// Which of the form's outputs has the value. The others are dead.
    pub output: usize,
    /// Always an `Apply`; a lone operand stands under a `Copy`.
    pub expr: Expr,
    /// One for each of the form's inputs.
    pub sources: Vec<Source>,
    /// About 16 for a plain operation.
    pub cost: u32,
    /// It has one result at most and takes any register of its banks, so it can be used after allocation.
    pub is_general: bool,
}

impl Pattern {
    pub fn copies_within_bank(&self) -> bool {
        let Root::Value(bank) = self.root else { return false };
        matches!(&self.expr, Expr::Apply(opcode, _) if opcode.op == Op::Copy)
            && self.sources.contains(&Source::Value(bank))
    }
}

pub(super) fn derive(machine: &Description, catalog: &Catalog) -> IndexVec<PatternId, Pattern> {
    let mut patterns = IndexVec::new();
    for (id, form) in machine.forms.iter_enumerated() {
        let deriver = Deriver { machine, catalog, id, form };
        for effect in &form.effects {
            let Some((root, output, expr)) = deriver.expression(effect) else { continue };
            let zeroed = deriver.with_zero(&expr).into_iter().map(|(expr, zero)| (expr, Some(zero)));
            let variants = [(expr.clone(), None)].into_iter().chain(zeroed);
            patterns.extend(variants.filter_map(|(expr, zero)| deriver.pattern(root, output, expr, zero)));
        }
    }
    patterns
}

struct Deriver<'a> {
    machine: &'a Description,
    catalog: &'a Catalog,
    id: FormId,
    form: &'a Form,
}

impl Deriver<'_> {
    /// What `effect` computes, if the form's other effects can be ignored.
    fn expression(&self, effect: &Effect) -> Option<(Root, usize, Expr)> {
        let form = self.form;
        let alone = form.effects.len() == 1;
        let (root, output, expr) = match (&effect.guard, &effect.action) {
            (guard, Action::Write { operand, value }) if form.jump().is_none() && form.store().is_none() => {
                let bank = self.catalog.bank_of[form.class_of(*operand)?]?;
                let width = self.catalog.banks[bank].width;
                let guarded = |guard: &Expr| {
                    Expr::Apply(Op::Select.at(width), vec![guard.clone(), value.clone(), Expr::Operand(*operand)])
                };
                let output = form.outputs.iter().position(|output| output == operand)?;
                (Root::Value(bank), output, guard.as_ref().map_or_else(|| value.clone(), guarded))
            }
            (None, Action::Store { opcode, address, value }) if alone => {
                (Root::Effect, 0, Expr::Apply(*opcode, vec![address.clone(), value.clone()]))
            }
            (Some(guard), Action::Jump { target: Expr::Operand(target) })
                if alone && form.class_of(*target).is_none() =>
            {
                (Root::Effect, 0, Expr::Apply(Op::BranchIf.w32(), vec![guard.clone()]))
            }
            _ => return None,
        };
        // A load has its place among the other accesses, so it cannot be part of a larger pattern.
        let loads_at_root = matches!(&expr, Expr::Apply(opcode, _) if opcode.op.is_load());
        (form.loads() == loads_at_root).then_some((root, output, expr))
    }

    /// The simpler expressions that result from a zero on one side of the sum at the root or in the address.
    fn with_zero(&self, expr: &Expr) -> Vec<(Expr, (u8, Source))> {
        let Expr::Apply(opcode, inputs) = expr else { return Vec::new() };
        if opcode.access_bytes().is_some() {
            let with_address = |address: Expr| [address].into_iter().chain(inputs[1..].iter().cloned()).collect();
            let simpler = self.with_zero(&inputs[0]).into_iter();
            return simpler.map(|(address, zero)| (Expr::Apply(*opcode, with_address(address)), zero)).collect();
        }
        if !matches!(opcode.op, Op::Add | Op::Or) {
            return Vec::new();
        }
        let zero_for = |side: usize| {
            let Expr::Operand(operand) = inputs[side] else { return None };
            let zero = match self.form.operands[operand as usize].kind {
                OperandKind::Register(_) if self.form.outputs.contains(&operand) => return None,
                OperandKind::Register(class) => {
                    let is_zero = |&register: &Register| self.machine.registers[register].constant == Some(0);
                    Source::ZeroRegister(self.machine.classes[class].registers.iter().find(is_zero)?)
                }
                OperandKind::Immediate(_) | OperandKind::Label(_) => Source::ZeroImmediate,
            };
            let rest = &inputs[1 - side];
            matches!(rest, Expr::Operand(_) | Expr::Const(_)).then(|| (rest.clone(), (operand, zero)))
        };
        [1, 0].into_iter().filter_map(zero_for).collect()
    }

    fn pattern(&self, root: Root, output: usize, expr: Expr, zero: Option<(u8, Source)>) -> Option<Pattern> {
        let (form, catalog) = (self.form, self.catalog);
        let source = |&operand: &u8| {
            let matched = expr.any(|part| *part == Expr::Operand(operand));
            match (zero, form.operands[operand as usize].kind) {
                (Some((zeroed, source)), _) if zeroed == operand => (!matched).then_some(source),
                (_, OperandKind::Label(_)) => Some(Source::ZeroImmediate),
                (_, OperandKind::Immediate(_)) => matched.then_some(Source::Immediate),
                (_, OperandKind::Register(class)) => catalog.bank_of[class].filter(|_| matched).map(Source::Value),
            }
        };
        let sources: Vec<Source> = form.inputs.iter().map(source).collect::<Option<_>>()?;
        let mut is_general = form.outputs.len() <= 1;
        for class in (0..form.operands.len() as u8).filter_map(|operand| form.class_of(operand)) {
            let allocatable = catalog.banks[catalog.bank_of[class]?].allocatable;
            let registers = self.machine.classes[class].registers;
            if (allocatable & registers).is_empty() {
                return None;
            }
            is_general &= (allocatable - registers).is_empty();
        }
        let width = if let Root::Value(bank) = root { catalog.banks[bank].width } else { Width::W32 };
        let expr = if matches!(expr, Expr::Apply(..)) { expr } else { Expr::Apply(Op::Copy.at(width), vec![expr]) };
        let cost = self.cost(&expr, is_general);
        Some(Pattern { form: self.id, root, output, expr, sources, cost, is_general })
    }

    fn cost(&self, expr: &Expr, is_general: bool) -> u32 {
        let form = self.form;
        let latency = form.effects.iter().map(|effect| u32::from(effect.latency)).max().unwrap_or(1);
        let ties = form.outputs.iter().filter(|output| form.inputs.contains(output)).count() as u32;
        let awkward = 2 * ties + 2 * u32::from(!is_general) + u32::from(form.dismissible) + 8 * u32::from(form.alone);
        // Of two forms that cost the same, the one that covers more shortens the chain of dependences.
        let mut covered = 0;
        expr.visit(&mut |part| covered += u32::from(matches!(part, Expr::Apply(..))));
        7 + 2 * (u32::from(form.bytes) + latency - 1 + u32::from(form.stall)) + form.reservations.len() as u32 + awkward
            - covered.min(4)
    }
}
