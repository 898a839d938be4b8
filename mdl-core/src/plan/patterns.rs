//! Selection patterns: the expressions that each form can compute.

use super::immediates::{self, Solved};
use super::{BankId, Catalog};
use crate::{Action, Description, Effect, Expr, Form, FormId, Op, OperandKind, Register, RegisterSet, Width};
use index_vec::IndexVec;

crate::index!(pub PatternId: u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Value(BankId),
    /// A load into a pair, whose high word is the next output.
    Pair,
    /// A store or a conditional branch.
    Effect,
}

/// What fills one input of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The matched value, in a register of this bank.
    Value(BankId),
    /// The matched register, which is one that no allocator manages, such as the stack pointer.
    Fixed,
    /// What a guarded load leaves in its register when it does not happen. The pattern does not match it.
    Old(BankId),
    /// The matched constant.
    Immediate,
    /// A number that the pattern itself fixes. It may be a zero that turns the form into a simpler one, as `x + 0` is a
    /// copy, or the `n` for which `1 << n` is the pattern's constant. A label's stand-in is 0.
    Number(u32),
    ZeroRegister(Register),
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub form: FormId,
    pub root: Root,
    /// Which of the form's outputs has the value.
    pub output: usize,
    /// For an access that steps its address, the output that has the new address.
    pub stepped: Option<usize>,
    /// Always an `Apply`; a lone operand stands under a `Copy`.
    pub expr: Expr,
    /// One for each of the form's inputs.
    pub sources: Vec<Source>,
    /// About 16 for a plain operation.
    pub cost: u32,
    /// It has one result at most and takes any register of its banks, so it can be used after allocation.
    pub is_general: bool,
    /// An operand that must be known to be below 32. See [`Description::masked_amount`].
    pub masked_amount: Option<u8>,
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
    let most_nodes = most_nodes(machine);
    let could_be_spelt = |shape: &Shape| nodes_in(&shape.expr) <= most_nodes && !has_lanes_of_vectors(&shape.expr);
    for (id, form) in machine.forms.iter_enumerated() {
        // The scheduler brings in forwarding, and cluster assignment the other clusters' forms.
        if form.operands.iter().any(|operand| operand.forwarded.is_some()) || catalog.siblings(id).next() != Some(id) {
            continue;
        }
        let deriver = Deriver { machine, catalog, id, form };
        for shape in deriver.shapes().into_iter().filter(could_be_spelt) {
            // With two addresses, `d = d + 0` is no copy: it leaves the value where it is.
            let moves_nothing = |expr: &Expr| matches!(expr, Expr::Operand(own) if form.outputs.contains(own));
            let zeroed = deriver.with_zero(&shape.expr).into_iter().filter(|(expr, _)| !moves_nothing(expr));
            let zeroed = zeroed.map(|(expr, zero)| (expr, Some(zero)));
            let solved = immediates::each_value(form, &shape.expr).into_iter();
            let solved = solved.map(|Solved { expr, operand, value }| (expr, Some((operand, Source::Number(value)))));
            let variants = [(shape.expr.clone(), None)].into_iter().chain(zeroed).chain(solved);
            patterns.extend(variants.filter_map(|(expr, preset)| deriver.pattern(Shape { expr, ..shape }, preset)));
        }
    }
    patterns
}

/// A longer expression than this is found by its meaning, since only a rule could give a program its shape.
fn most_nodes(machine: &Description) -> usize {
    const MOST_IN_A_PROGRAM: usize = 64;
    machine.rules.iter().map(|rule| nodes_in(&rule.right)).fold(MOST_IN_A_PROGRAM, usize::max)
}

fn nodes_in(expr: &Expr) -> usize {
    let mut nodes = 0;
    expr.visit(&mut |_| nodes += 1);
    nodes
}

fn has_lanes_of_vectors(expr: &Expr) -> bool {
    let is_part = |op: Op| matches!(op, Op::Low | Op::High | Op::Pair);
    expr.any(|part| matches!(part, Expr::Apply(opcode, _) if opcode.width.is_vector() && is_part(opcode.op)))
}

/// An expression that a form computes, before its inputs are accounted for.
struct Shape {
    root: Root,
    output: usize,
    stepped: Option<usize>,
    expr: Expr,
}

struct Deriver<'a> {
    machine: &'a Description,
    catalog: &'a Catalog,
    id: FormId,
    form: &'a Form,
}

fn apply(op: Op, inputs: Vec<Expr>) -> Expr {
    Expr::Apply(op.w32(), inputs)
}

fn is_load(expr: &Expr) -> bool {
    matches!(expr, Expr::Apply(opcode, _) if opcode.op.is_load())
}

impl Deriver<'_> {
    fn shapes(&self) -> Vec<Shape> {
        let form = self.form;
        match &form.effects[..] {
            [Effect { guard: Some(guard), action: Action::Jump { target: Expr::Operand(target) }, .. }]
                if form.class_of(*target).is_none() =>
            {
                vec![Shape {
                    root: Root::Effect,
                    output: 0,
                    stepped: None,
                    expr: apply(Op::BranchIf, vec![guard.clone()]),
                }]
            }
            _ if form.jump().is_some() || form.is_barrier() => Vec::new(),
            // An access has its place among the others, so it cannot be part of a larger pattern.
            effects if form.loads() || form.store().is_some() => {
                let is_dependable = effects.iter().all(Effect::is_dependable);
                effects.iter().filter(|_| is_dependable).filter_map(|effect| self.access(effect)).collect()
            }
            effects => {
                let is_masked_shift = self.machine.masked_amount(form).is_some();
                let usable = effects.iter().filter(|effect| effect.is_dependable() || is_masked_shift);
                usable.filter_map(|effect| self.value(effect)).collect()
            }
        }
    }

    fn output(&self, operand: u8) -> Option<(BankId, usize)> {
        let bank = self.catalog.bank_of[self.form.class_of(operand)?]?;
        Some((bank, self.form.outputs.iter().position(|&output| output == operand)?))
    }

    fn without_mask<'e>(&self, operand: u8, value: &'e Expr) -> &'e Expr {
        self.machine.moved_whole(self.form, operand, value).unwrap_or(value)
    }

    fn value(&self, effect: &Effect) -> Option<Shape> {
        let Action::Write { operand, value } = &effect.action else { return None };
        let (bank, output) = self.output(*operand)?;
        let value = self.without_mask(*operand, value);
        let select = Op::Select.at(self.catalog.banks[bank].width);
        let guarded = |guard: &Expr| Expr::Apply(select, vec![guard.clone(), value.clone(), Expr::Operand(*operand)]);
        Some(Shape {
            root: Root::Value(bank),
            output,
            stepped: None,
            expr: effect.guard.as_ref().map_or_else(|| value.clone(), guarded),
        })
    }

    fn access(&self, effect: &Effect) -> Option<Shape> {
        let (root, output, access) = match &effect.action {
            Action::Store { opcode, address, value } => {
                (Root::Effect, 0, Expr::Apply(*opcode, vec![address.clone(), value.clone()]))
            }
            Action::Write { operand, value: Expr::Apply(opcode, whole) }
                if opcode.op == Op::Low && is_load(&whole[0]) =>
            {
                self.form.pairs.iter().find(|pair| pair[0] == *operand)?;
                (Root::Pair, self.output(*operand)?.1, whole[0].clone())
            }
            Action::Write { operand, value } if is_load(self.without_mask(*operand, value)) => {
                let (bank, output) = self.output(*operand)?;
                (Root::Value(bank), output, self.without_mask(*operand, value).clone())
            }
            _ => return None,
        };
        let Expr::Apply(_, inputs) = &access else { return None };
        let step = self.form.effects.iter().find_map(|other| match (&other.action, &inputs[0]) {
            (Action::Write { operand, value: Expr::Apply(opcode, terms) }, Expr::Operand(base))
                if operand == base && opcode.op == Op::Add && terms[0] == inputs[0] && other.guard.is_none() =>
            {
                Some((self.output(*base)?.1, terms[1].clone()))
            }
            _ => None,
        });
        let own_effects = if root == Root::Pair { 2 } else { 1 };
        let (stepped, expr) = match (&effect.guard, step) {
            (None, Some((stepped, step))) => (Some(stepped), apply(Op::Step, vec![access, step])),
            _ if self.form.effects.len() != own_effects => return None,
            (None, None) => (None, access),
            (Some(guard), _) => (None, apply(Op::Guard, vec![guard.clone(), access])),
        };
        Some(Shape { root, output, stepped, expr })
    }

    /// The simpler expressions that result from a zero on one side of the sum at the root or in the address.
    fn with_zero(&self, expr: &Expr) -> Vec<(Expr, (u8, Source))> {
        let Expr::Apply(opcode, inputs) = expr else { return Vec::new() };
        let inside = |position: usize| {
            let replaced = |(part, zero): (Expr, (u8, Source))| {
                let mut inputs = inputs.clone();
                inputs[position] = part;
                (Expr::Apply(*opcode, inputs), zero)
            };
            self.with_zero(&inputs[position]).into_iter().map(replaced).collect()
        };
        let zero_for = |side: usize| {
            let Expr::Operand(operand) = inputs[side] else { return None };
            let zero = match self.form.operands[operand as usize].kind {
                OperandKind::Register(_) if self.form.outputs.contains(&operand) => return None,
                OperandKind::Register(class) => {
                    let is_zero = |&register: &Register| self.machine.registers[register].constant == Some(0);
                    Source::ZeroRegister(self.machine.classes[class].registers.iter().find(is_zero)?)
                }
                OperandKind::Immediate(range) if !range.contains(0) => return None,
                OperandKind::Immediate(_) | OperandKind::Label(_) => Source::Number(0),
            };
            let rest = &inputs[1 - side];
            matches!(rest, Expr::Operand(_) | Expr::Const(_)).then(|| (rest.clone(), (operand, zero)))
        };
        match opcode.op {
            Op::Add | Op::Or => [1, 0].into_iter().filter_map(zero_for).collect(),
            Op::Guard => inside(1),
            _ if opcode.access_bytes().is_some() => inside(0),
            _ => Vec::new(),
        }
    }

    /// The operand's bank, and the registers of it that an allocator can name there.
    fn choice(&self, operand: u8) -> Option<(BankId, RegisterSet)> {
        let bank = self.catalog.bank_of[self.form.class_of(operand)?]?;
        Some((bank, self.catalog.banks[bank].allocatable & self.catalog.accepted(self.machine, self.id, operand)))
    }

    /// `preset` is an input that the expression no longer has, and what fills it.
    fn pattern(&self, Shape { root, output, stepped, expr }: Shape, preset: Option<(u8, Source)>) -> Option<Pattern> {
        let (form, catalog) = (self.form, self.catalog);
        let is_guarded_access = matches!(&expr, Expr::Apply(opcode, _) if opcode.op == Op::Guard);
        let source = |&operand: &u8| {
            let matched = expr.any(|part| *part == Expr::Operand(operand));
            match (preset, form.operands[operand as usize].kind) {
                (Some((filled, source)), _) if filled == operand => (!matched).then_some(source),
                (_, OperandKind::Label(_)) => (root == Root::Effect).then_some(Source::Number(0)),
                (_, OperandKind::Immediate(_)) => matched.then_some(Source::Immediate),
                (_, OperandKind::Register(_)) => match self.choice(operand)? {
                    (_, registers) if matched && registers.is_empty() => Some(Source::Fixed),
                    (bank, _) if matched => Some(Source::Value(bank)),
                    (bank, _) => (is_guarded_access && form.outputs.contains(&operand)).then_some(Source::Old(bank)),
                },
            }
        };
        let sources: Vec<Source> = form.inputs.iter().map(source).collect::<Option<_>>()?;
        let mut is_general = form.outputs.len() <= 1;
        for operand in (0..form.operands.len() as u8).filter(|&operand| form.class_of(operand).is_some()) {
            match self.choice(operand)? {
                (_, registers) if registers.is_empty() && form.outputs.contains(&operand) => return None,
                (bank, registers) => is_general &= registers.is_empty() || registers == catalog.banks[bank].allocatable,
            }
        }
        let width = if let Root::Value(bank) = root { catalog.banks[bank].width } else { Width::W32 };
        let expr = if matches!(expr, Expr::Apply(..)) { expr } else { Expr::Apply(Op::Copy.at(width), vec![expr]) };
        let cost = self.cost(&expr, is_general);
        let mut masked_amount = self.machine.masked_amount(form);
        // A match binds no set to an amount that the pattern itself fixes.
        if let Some(position) = form.inputs.iter().position(|&input| Some(input) == masked_amount) {
            match sources[position] {
                Source::Number(32..) => return None,
                Source::Number(_) | Source::ZeroRegister(_) => masked_amount = None,
                _ => {}
            }
        }
        Some(Pattern { form: self.id, root, output, stepped, expr, sources, cost, is_general, masked_amount })
    }

    fn cost(&self, expr: &Expr, is_general: bool) -> u32 {
        let form = self.form;
        let latency = form.effects.iter().map(|effect| u32::from(effect.latency)).max().unwrap_or(1);
        let ties = form.outputs.iter().filter(|output| form.inputs.contains(output)).count() as u32;
        let awkward = 2 * ties + 2 * u32::from(!is_general) + u32::from(form.dismissible) + 8 * u32::from(form.alone);
        // Of two accesses that cost the same, the one that adds up its own address starts sooner.
        let mut sums = 0;
        expr.visit(&mut |part| {
            sums += u32::from(matches!(part, Expr::Apply(opcode, _) if matches!(opcode.op, Op::Add | Op::Shl)))
        });
        let head_start = if form.loads() || form.store().is_some() { sums.min(2) } else { 0 };
        6 + 2 * (u32::from(form.bytes) + latency - 1 + u32::from(form.stall)) + form.reservations.len() as u32 + awkward
            - head_start
    }
}
