//! What an instruction computes and does, as terms.

use super::change::{Change, is_label};
use super::terms::{Node, TermId, Terms};
use mdl_core::{Action, Effect, Expr, Form, MAX_OPERANDS, Op, Width};
use mdl_ir::{Inst, Kind, Operand, Value};
use smallvec::{SmallVec, smallvec};

/// What is known of a value without opening its definition.
pub struct Leaf {
    /// The one name of all that equal it.
    pub name: Value,
    pub is_boolean: bool,
}

/// Something that an instruction does besides giving results. Numbers are bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    LoadGuard,
    LoadAddress(u32),
    StoreGuard,
    StoreAddress(u32),
    Stored,
    JumpGuard,
    JumpTarget,
}

impl Aspect {
    pub fn name(self) -> &'static str {
        match self {
            Aspect::LoadGuard | Aspect::StoreGuard => "guard",
            Aspect::LoadAddress(_) | Aspect::StoreAddress(_) => "address",
            Aspect::Stored => "stored value",
            Aspect::JumpGuard => "test",
            Aspect::JumpTarget => "target",
        }
    }
}

#[derive(Default)]
pub struct Meaning {
    pub results: SmallVec<[TermId; 2]>,
    /// Sorted by aspect.
    pub aspects: SmallVec<[(Aspect, TermId); 4]>,
}

/// Turns instructions, whose shapes have been checked, into terms.
pub struct Reader<'a> {
    change: Change<'a>,
    leaf: &'a dyn Fn(Value) -> Leaf,
    pub terms: Terms<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(change: Change<'a>, leaf: &'a dyn Fn(Value) -> Leaf) -> Reader<'a> {
        Reader { change, leaf, terms: Terms::new(change.machine) }
    }

    pub fn value(&mut self, value: Value) -> TermId {
        let leaf = (self.leaf)(value);
        let term = self.terms.add(Node::Value(leaf.name));
        if leaf.is_boolean {
            self.terms.set_boolean(term);
        }
        term
    }

    pub fn operand(&mut self, operand: Operand, width: Width) -> TermId {
        let node = match operand {
            Operand::Value(value) => return self.value(value),
            Operand::Const(bits) => Node::Number(bits, width),
            Operand::Address(address) => Node::Address(address),
            Operand::Register(register) => match self.change.machine.registers[register].constant {
                Some(bits) => Node::Number(bits & width.mask(), width),
                None => Node::Register(register),
            },
        };
        self.terms.add(node)
    }

    /// `operands` are those of the form, or the variables of the rule, that `expression` belongs to.
    pub fn expression(&mut self, expression: &Expr, width: Width, operands: &[TermId]) -> TermId {
        match expression {
            Expr::Operand(operand) => operands[*operand as usize],
            Expr::Const(bits) => self.terms.add(Node::Number(*bits, width)),
            Expr::Next => self.terms.add(Node::Next),
            Expr::Apply(opcode, inputs) => {
                let read = |(at, input)| self.expression(input, opcode.input_width(at), operands);
                let inputs: SmallVec<[TermId; 3]> = inputs.iter().enumerate().map(read).collect();
                self.terms.apply(*opcode, &inputs)
            }
            Expr::Relocate(part, input) => {
                let input = self.expression(input, Width::W32, operands);
                self.terms.add(Node::Relocate(*part, input))
            }
        }
    }

    /// `inst` is a form or an entry address.
    pub fn inst(&mut self, inst: &Inst) -> Meaning {
        match (self.change.form(inst), &inst.kind) {
            (Some(form), _) => self.form(form, inst),
            (None, &Kind::EntryAddress(offset)) => {
                let inputs = [self.terms.add(Node::StackAtEntry), self.terms.word(offset as u32)];
                Meaning { results: smallvec![self.terms.apply(Op::Add.w32(), &inputs)], ..Meaning::default() }
            }
            _ => Meaning::default(),
        }
    }

    fn form(&mut self, form: &Form, inst: &Inst) -> Meaning {
        let machine = self.change.machine;
        let width = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
        let mut operands = [self.terms.add(Node::Label); MAX_OPERANDS];
        for (&input, &arg) in form.inputs.iter().zip(&inst.args).filter(|&(&input, _)| !is_label(form, input)) {
            operands[input as usize] = self.operand(arg, width(input));
        }
        let mut meaning = Meaning::default();
        for (&output, &result) in form.outputs.iter().zip(&inst.results) {
            let Some(Effect { guard, action: Action::Write { value, .. }, .. }) = form.write_of(output) else {
                meaning.results.push(self.terms.add(Node::Unspecified((self.leaf)(result).name)));
                continue;
            };
            let mut term = self.expression(value, width(output), &operands);
            if let Some(guard) = guard {
                let old = form.inputs.iter().position(|&input| input == output).map(|at| inst.args[at]);
                let kept = match old {
                    Some(Operand::Const(_)) | None => self.terms.add(Node::Unspecified((self.leaf)(result).name)),
                    Some(_) => operands[output as usize],
                };
                let inputs = [self.expression(guard, Width::W32, &operands), term, kept];
                term = self.terms.apply(Op::Select.at(width(output)), &inputs);
            }
            meaning.results.push(term);
        }
        for effect in &form.effects {
            self.add_aspects(effect, &operands, &mut meaning);
        }
        meaning.aspects.sort_unstable();
        meaning.aspects.dedup();
        meaning
    }

    fn add_aspects(&mut self, effect: &Effect, operands: &[TermId], meaning: &mut Meaning) {
        let always = Expr::Const(1);
        let guard = effect.guard.as_ref().unwrap_or(&always);
        let mut add = |aspect, expression: &Expr, width| {
            meaning.aspects.push((aspect, self.expression(expression, width, operands)));
        };
        for expression in effect.expressions() {
            expression.visit(&mut |part| {
                if let Expr::Apply(opcode, inputs) = part
                    && let Some(bytes) = opcode.access_bytes()
                {
                    add(Aspect::LoadGuard, if std::ptr::eq(expression, guard) { &always } else { guard }, Width::W32);
                    add(Aspect::LoadAddress(bytes), &inputs[0], Width::W32);
                }
            });
        }
        match &effect.action {
            Action::Write { .. } => {}
            Action::Store { opcode, address, value } => {
                add(Aspect::StoreGuard, guard, Width::W32);
                add(Aspect::StoreAddress(opcode.access_bytes().unwrap_or(0)), address, Width::W32);
                add(Aspect::Stored, value, opcode.input_width(1));
            }
            Action::Jump { target } => {
                add(Aspect::JumpGuard, guard, Width::W32);
                add(Aspect::JumpTarget, target, Width::W32);
            }
        }
    }

    /// The argument of `inst` that `term` is known to equal.
    pub fn argument_equal_to(&mut self, inst: &Inst, term: TermId) -> Option<Value> {
        inst.uses().find(|&value| {
            let argument = self.value(value);
            self.terms.are_equal(argument, term)
        })
    }

    /// For each result of a pure instruction, the argument that it is a plain copy of.
    pub fn copied(mut self, inst: &Inst) -> SmallVec<[Option<Value>; 2]> {
        let results = self.inst(inst).results;
        self.terms.settle();
        results.iter().map(|&result| self.argument_equal_to(inst, result)).collect()
    }
}
