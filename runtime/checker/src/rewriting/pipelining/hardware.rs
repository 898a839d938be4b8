//! Recognises a hardware loop from the semantics of its forms, and follows what is computed from its count.

use super::count::OfCount;
use super::state::{Label, State};
use crate::rewriting::change::{Change, Role, is_label};
use crate::rewriting::ssa::Definitions;
use crate::violation::{Checked, reject, require};
use mdl_core::{Action, Effect, Expr, Form, Op, Width};
use mdl_ir::schedule::InstRef;
use mdl_ir::{BlockData, Edge, Inst, Operand};

/// The most instructions in a row that may build a constant.
const CONSTANT_DEPTH: u32 = 6;

pub struct Hardware {
    pub set_up: InstRef,
    pub count: Operand,
    /// The counter's position among the body's parameters.
    pub counter: usize,
    /// The positions of the token and the counter among the arguments of the form that ends the loop.
    pub end_args: [usize; 2],
}

impl Hardware {
    /// `None` unless the counter comes straight from one set-up, and only the end changes it.
    pub fn of(change: Change, definitions: &Definitions, body: &BlockData, entering: &[&Edge]) -> Option<Hardware> {
        let end = body.terminator();
        let end_args = end_arguments(change.form(end)?)?;
        let [token, counted] = end_args.map(|at| end.args[at]);
        let counter = body.params.iter().position(|&param| counted == param.into())?;
        let defined = definitions[token.value()?]?;
        let set_up = InstRef { block: defined.block, index: defined.index.checked_sub(1)? as u32 };
        let inst = change.source_inst(set_up)?;
        let SetUp { token: start, counter: first, count } = SetUp::of(change, inst)?;
        let is_direct = token == inst.results[start].into()
            && entering.iter().all(|edge| edge.args[counter] == inst.results[first].into())
            && body.edges[0].args.get(counter) == Some(&end.results[0].into());
        is_direct.then_some(Hardware { set_up, count, counter, end_args })
    }
}

/// A form that, while its counter is above 1, counts down and jumps to its token.
fn end_arguments(form: &Form) -> Option<[usize; 2]> {
    let (&[counter], Action::Jump { target: Expr::Operand(token) }) = (&form.outputs[..], &form.jump()?.action) else {
        return None;
    };
    let goes_on = Expr::Apply(Op::LtU.w32(), vec![Expr::Const(1), Expr::Operand(counter)]);
    let value = Expr::Apply(Op::Add.w32(), vec![Expr::Operand(counter), Expr::Const(u32::MAX.into())]);
    let fits = form.effects.len() == 2
        && form.effects.iter().all(|effect| effect.guard.as_ref() == Some(&goes_on))
        && form.write_of(counter)?.action == Action::Write { operand: counter, value };
    fits.then_some([position(form, *token)?, position(form, counter)?])
}

fn position(form: &Form, operand: u8) -> Option<usize> {
    form.inputs.iter().position(|&input| input == operand)
}

/// An instruction that only writes a label and a count.
pub struct SetUp {
    /// This and the next are positions among its results.
    pub token: usize,
    pub counter: usize,
    pub count: Operand,
}

impl SetUp {
    pub fn of(change: Change, inst: &Inst) -> Option<SetUp> {
        let form = change.form(inst).filter(|form| form.effects.len() == 2 && form.outputs.len() == 2)?;
        let written = |at: usize| match form.write_of(form.outputs[at])? {
            Effect { guard: None, action: Action::Write { value: Expr::Operand(input), .. }, .. } => Some(*input),
            _ => None,
        };
        let inputs = [written(0)?, written(1)?];
        let token = inputs.iter().position(|&input| is_label(form, input))?;
        let count = Some(inputs[1 - token]).filter(|&input| !is_label(form, input))?;
        Some(SetUp { token, counter: 1 - token, count: inst.args[position(form, count)?] })
    }
}

/// Evaluates operands and instructions as functions of the count.
#[derive(Clone, Copy)]
pub struct Counting<'a> {
    pub change: Change<'a>,
    pub definitions: &'a Definitions,
    pub count: Option<Operand>,
}

impl Counting<'_> {
    pub fn of_label(self, label: &Label) -> Option<OfCount> {
        match label {
            Label::OfCount(function) => Some(function.clone()),
            &Label::Outside(operand) => {
                self.constant(operand, CONSTANT_DEPTH).or((Some(operand) == self.count).then_some(OfCount::Plus(0)))
            }
            _ => None,
        }
    }

    /// The number that an operand of the source always is.
    fn constant(self, operand: Operand, depth: u32) -> Option<OfCount> {
        match operand {
            Operand::Const(bits) => Some(OfCount::constant(bits)),
            Operand::Register(register) => self.change.machine.registers[register].constant.map(OfCount::constant),
            Operand::Address(_) => None,
            Operand::Value(value) => {
                let (defined, depth) = (self.definitions[value]?, depth.checked_sub(1)?);
                let inst = &self.change.source.blocks[defined.block].insts[defined.index.checked_sub(1)?];
                let result = inst.results.iter().position(|&result| result == value)?;
                self.result(inst, result, &|arg| self.constant(arg, depth))
                    .filter(|_| self.change.role(inst) == Role::Pure)
            }
        }
    }

    pub fn expression(
        self,
        inst: &Inst,
        expression: &Expr,
        of: &dyn Fn(Operand) -> Option<OfCount>,
    ) -> Option<OfCount> {
        let form = self.change.form(inst)?;
        OfCount::evaluate(expression, &|operand| {
            of(inst.args[position(form, operand).filter(|_| !is_label(form, operand))?])
        })
    }

    pub fn result(self, inst: &Inst, result: usize, of: &dyn Fn(Operand) -> Option<OfCount>) -> Option<OfCount> {
        let form = self.change.form(inst)?;
        let output = form.outputs[result];
        let Effect { guard, action: Action::Write { value, .. }, .. } = form.write_of(output)? else { return None };
        let value = self.expression(inst, value, of)?;
        let Some(guard) = guard else { return Some(value) };
        // A constant as the old value means any.
        let kept = of(Some(inst.args[position(form, output)?]).filter(|arg| arg.constant().is_none())?)?;
        OfCount::apply(Op::Select.at(Width::W64), &[self.expression(inst, guard, of)?, value, kept])
    }
}

/// The iteration at which the source's counter is what a new set-up is given.
pub fn first_iteration(state: &State, count: Option<OfCount>) -> Checked<u32> {
    let (Some(counts), Some(count)) = (&state.counts, count) else {
        reject!(Value, "its count does not follow from the source's")
    };
    if counts.start() == counts.end() {
        let (total, rest) = (state.admitted, (count.at(*counts.start()) as u32).max(1));
        require!(rest <= total, Value, "its count is {rest}, but the source's is only {total}");
        return Ok(total - rest);
    }
    let OfCount::Plus(offset) = count else { reject!(Value, "its count is not the source's less a constant") };
    Ok(offset.wrapping_neg())
}
