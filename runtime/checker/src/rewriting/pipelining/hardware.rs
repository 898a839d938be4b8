//! Recognises a hardware loop from the semantics of its forms, and follows what is computed from its count.
//!
//! In the source, a *set-up* turns a count into a token and a counter, and the loop's *end* takes both:
//!
//! ```text
//!     v2, v3 = repeat v1                     the token v2 stands for the loop's start
//!     jump b1(v3)
//! b1(v5):
//!     v8 = again v5, v2 -> b1(v8), b2        goes round while the counter is above 1
//! ```
//!
//! Only the kernel can have such an end. So the result sets the loop up again after the prologue, with the count less
//! the iterations that the prologue has tested. The checker works out from the new count which iteration's counter
//! that is. If the engine took off 2 where the prologue has tested one iteration, the kernel's end is given the counter
//! of iteration 2, and is rejected: "its count is not what remains when the source's is 2".

use super::count::CountFunction;
use super::state::{PathState, ValueTag};
use crate::forms::{argument_position, copied_operand, is_label};
use crate::rewriting::functions::FunctionPair;
use crate::rewriting::ssa::{DefinitionPoints, ProgramPoint};
use crate::tuning::MAX_CONSTANT_DEPTH;
use crate::violation::{Checked, reject};
use mdl_core::{Action, Effect, Expr, Form, Op, Width};
use mdl_ir::{BlockData, Edge, Inst, Operand, Value};

/// How the hardware counts a loop of the source.
pub struct CountedByHardware {
    /// The place of the set-up in the source.
    pub set_up: ProgramPoint,
    pub count: Operand,
    /// The counter's position among the body's parameters.
    pub counter_position: usize,
    pub end_arguments: EndArguments,
}

impl CountedByHardware {
    /// `None` unless the body's counter comes straight from one set-up, and only the end changes it.
    pub fn of(
        pair: FunctionPair,
        source_definitions: &DefinitionPoints,
        body: &BlockData,
        entering: &[&Edge],
    ) -> Option<CountedByHardware> {
        let end = body.terminator();
        let end_arguments = EndArguments::of(pair.form(end)?)?;
        let token = end.args[end_arguments.token].value()?;
        let counter = end.args[end_arguments.counter].value()?;
        let counter_position = body.params.iter().position(|&param| param == counter)?;

        let token_definition = source_definitions[token]?;
        let set_up_point = ProgramPoint { block: token_definition.block, index: token_definition.previous_inst()? };
        let set_up = LoopSetUp::of(pair, &pair.source.blocks[set_up_point.block].insts[set_up_point.index])?;

        let enters_from_set_up =
            token == set_up.token && entering.iter().all(|edge| edge.args[counter_position] == set_up.counter.into());
        if !enters_from_set_up || body.edges[0].args[counter_position] != end.results[0].into() {
            return None;
        }
        Some(CountedByHardware { set_up: set_up_point, count: set_up.count, counter_position, end_arguments })
    }
}

/// The positions of the token and the counter among the arguments of the instruction that ends a hardware loop.
#[derive(Clone, Copy)]
pub struct EndArguments {
    pub token: usize,
    pub counter: usize,
}

impl EndArguments {
    /// `None` unless the form does just this: `if counter > 1 { counter = counter - 1; goto token }`.
    fn of(form: &Form) -> Option<EndArguments> {
        let [counter] = form.outputs[..] else { return None };
        let Action::Jump { target: Expr::Operand(token) } = form.jump()?.action else { return None };
        let is_above_one = Expr::Apply(Op::LtU.w32(), vec![Expr::Const(1), Expr::Operand(counter)]);
        let less_one = Expr::Apply(Op::Add.w32(), vec![Expr::Operand(counter), Expr::Const(u32::MAX.into())]);
        let counts_down = form.effects.len() == 2
            && form.effects.iter().all(|effect| effect.guard.as_ref() == Some(&is_above_one))
            && form.write_of(counter)?.action == Action::Write { operand: counter, value: less_one };
        if !counts_down {
            return None;
        }
        Some(EndArguments { token: argument_position(form, token)?, counter: argument_position(form, counter)? })
    }
}

/// An instruction that sets up a hardware loop: it gives a token and a counter for a count.
pub struct LoopSetUp {
    pub token: Value,
    pub counter: Value,
    pub count: Operand,
}

impl LoopSetUp {
    /// `None` unless `inst` only copies a label to one register, and something else to another.
    pub fn of(pair: FunctionPair, inst: &Inst) -> Option<LoopSetUp> {
        let form = pair.form(inst)?;
        let [first_output, second_output] = form.outputs[..] else { return None };
        let [first_result, second_result] = inst.results[..] else { return None };
        if form.effects.len() != 2 {
            return None;
        }
        let first_source = copied_operand(form, first_output)?;
        let second_source = copied_operand(form, second_output)?;
        let argument = |operand| Some(inst.args[argument_position(form, operand)?]);
        match (is_label(form, first_source), is_label(form, second_source)) {
            (true, false) => {
                Some(LoopSetUp { token: first_result, counter: second_result, count: argument(second_source)? })
            }
            (false, true) => {
                Some(LoopSetUp { token: second_result, counter: first_result, count: argument(first_source)? })
            }
            _ => None,
        }
    }
}

/// Gives the function of the count that an instruction's argument is, if it is one.
type OfArgument<'a> = &'a dyn Fn(Operand) -> Option<CountFunction>;

/// Evaluates operands and instructions as functions of the count.
#[derive(Clone, Copy)]
pub struct CountEvaluator<'a> {
    pub pair: FunctionPair<'a>,
    pub source_definitions: &'a DefinitionPoints,
    /// The count that the source's set-up is given. A loop that software counts has none, and then only constants
    /// are known.
    pub count: Option<Operand>,
}

impl CountEvaluator<'_> {
    pub fn of_tag(self, tag: &ValueTag) -> Option<CountFunction> {
        match *tag {
            ValueTag::OfCount(ref function) => Some(function.clone()),
            ValueTag::Invariant(operand) => match self.of_constant(operand, MAX_CONSTANT_DEPTH) {
                None if Some(operand) == self.count => Some(CountFunction::Plus(0)),
                constant => constant,
            },
            _ => None,
        }
    }

    /// The number that an operand of the source always is, looking through at most `depth` instructions.
    fn of_constant(self, operand: Operand, depth: u32) -> Option<CountFunction> {
        match operand {
            Operand::Const(bits) => Some(CountFunction::constant(bits)),
            Operand::Register(register) => self.pair.machine.registers[register].constant.map(CountFunction::constant),
            Operand::Address(_) => None,
            Operand::Value(value) => {
                let definition = self.source_definitions[value]?;
                let inst = &self.pair.source.blocks[definition.block].insts[definition.previous_inst()?];
                if depth == 0 || !self.pair.is_pure(inst) {
                    return None;
                }
                let position = inst.results.iter().position(|&result| result == value);
                let position = position.expect("a value is a result of the instruction that defines it");
                self.of_result(inst, position, &|arg| self.of_constant(arg, depth - 1))
            }
        }
    }

    /// Evaluates an expression of the form of `inst`.
    pub fn of_expression(self, inst: &Inst, expression: &Expr, of_argument: OfArgument) -> Option<CountFunction> {
        let form = self.pair.form(inst)?;
        CountFunction::evaluate(expression, &|operand| {
            // The constant that an instruction has for a label is only a placeholder.
            if is_label(form, operand) {
                return None;
            }
            of_argument(inst.args[argument_position(form, operand)?])
        })
    }

    /// Evaluates the result of `inst` at `position`.
    pub fn of_result(self, inst: &Inst, position: usize, of_argument: OfArgument) -> Option<CountFunction> {
        let form = self.pair.form(inst)?;
        let output = form.outputs[position];
        let Effect { guard, action: Action::Write { value, .. }, .. } = form.write_of(output)? else { return None };
        let written = self.of_expression(inst, value, of_argument)?;
        let Some(guard) = guard else { return Some(written) };

        let old_value = inst.args[argument_position(form, output)?];
        // A constant as the old value of a guarded write means that any value will do.
        if old_value.constant().is_some() {
            return None;
        }
        let kept = of_argument(old_value)?;
        let condition = self.of_expression(inst, guard, of_argument)?;
        CountFunction::apply(Op::Select.at(Width::W64), &[condition, written, kept])
    }
}

/// The iteration in which the source's counter is `new_count`, which a set-up in the parts is given.
///
/// `None` if there is no such iteration. That is no fault yet, since a set-up may stand ahead of the test that leaves
/// the loop. But its counter then means nothing, so a loop's end that reads it is rejected.
pub fn iteration_at_set_up(state: &PathState, new_count: Option<CountFunction>) -> Checked<Option<u32>> {
    let (Some(counts), Some(new_count)) = (&state.possible_counts, new_count) else {
        reject!(Value, "its count does not follow from the source's")
    };
    if counts.start() == counts.end() {
        let total = state.admitted;
        // A count of 0 runs once.
        let remaining = (new_count.at(*counts.start()) as u32).max(1);
        return Ok(total.checked_sub(remaining));
    }
    let CountFunction::Plus(offset) = new_count else {
        reject!(Value, "its count is not the source's less a constant")
    };
    Ok(Some(offset.wrapping_neg()))
}
