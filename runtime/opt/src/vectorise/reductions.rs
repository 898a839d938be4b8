//! Recognises a value that a loop only folds other values into, such as a sum or a maximum.
//!
//! The vector loop folds those values among themselves, in any order. Afterwards one step of the scalar loop takes in
//! the outcome. Masks and extensions may stand round that step, if the prover agrees that they do not matter.

use super::Obstacle;
use super::shape::{Analyses, LoopShape};
use crate::builder::IrBuilder;
use crate::meaning::terms::{Interval, Leaf, TermId, Terms};
use mdl_core::{Op, Opcode};
use mdl_ir::{Inst, Operand, Value};

/// One instruction on the way from the parameter to its next value.
#[derive(Clone, Copy)]
enum Step {
    /// It takes in a folded value.
    Fold(Opcode),
    /// A mask or an extension.
    Adjust(Opcode, Option<u64>),
}

pub(super) struct Reduction {
    /// Among the loop's parameters.
    pub position: usize,
    /// How two of the folded values combine.
    pub opcode: Opcode,
    /// What one iteration folds in.
    pub folded: Vec<Operand>,
    /// With a single [`Step::Fold`].
    steps: Vec<Step>,
}

const NEEDS_RESULT: Obstacle = "each iteration needs a result of the one before it";

impl Reduction {
    /// `None` if the parameter's next value does not depend on it.
    pub fn of(shape: &LoopShape, position: usize, analyses: Analyses) -> Result<Option<Self>, Obstacle> {
        let body = &shape.body;
        let param = body.params[position];
        let next = shape.nexts()[position];
        let mut dependent = vec![param];
        let mut chain: Vec<&Inst> = Vec::new();
        for inst in &body.insts {
            if inst.uses().any(|value| dependent.contains(&value)) {
                dependent.extend(&inst.results);
                chain.push(inst);
            }
        }
        if !next.value().is_some_and(|next| dependent.contains(&next)) {
            return Ok(None);
        }
        let handed_on = shape.nexts().iter().filter(|arg| arg.value().is_some_and(|value| dependent.contains(&value)));
        if dependent.len() != chain.len() + 1 || dependent.last().copied() != next.value() || handed_on.count() > 1 {
            return Err(NEEDS_RESULT);
        }
        let reduction = Reduction::of_chain(position, &chain, &dependent)?;
        if reduction.opcode.op.takes_float() && !analyses.target.tuning.may_reassociate {
            return Err("its floats would be rounded in another order, which only `--fast-math` allows");
        }
        if reduction.regroups(param, analyses) { Ok(Some(reduction)) } else { Err(NEEDS_RESULT) }
    }

    /// `values` are the parameter, and the result of each instruction.
    fn of_chain(position: usize, chain: &[&Inst], values: &[Value]) -> Result<Reduction, Obstacle> {
        let mut steps = Vec::new();
        let mut folded = Vec::new();
        for (inst, &before) in chain.iter().zip(values) {
            let opcode = inst.opcode().ok_or(NEEDS_RESULT)?;
            let is_foreign = |arg: Operand| !arg.value().is_some_and(|value| values.contains(&value));
            let other = match inst.args[..] {
                [only] if only == before.into() => None,
                [first, second] if first == before.into() && is_foreign(second) => Some(second),
                [first, second] if second == before.into() && is_foreign(first) && opcode.op.is_commutative() => {
                    Some(first)
                }
                _ => return Err(NEEDS_RESULT),
            };
            match (opcode.op, other, steps.last()) {
                (Op::Sext8 | Op::Sext16, None, _) => steps.push(Step::Adjust(opcode, None)),
                (Op::And, Some(Operand::Const(mask)), _) => steps.push(Step::Adjust(opcode, Some(mask))),
                (_, Some(other), Some(&Step::Fold(last))) if last == opcode => folded.push(other),
                (op, Some(other), _) if folded.is_empty() && combining(op).is_some() => {
                    steps.push(Step::Fold(opcode));
                    folded.push(other);
                }
                _ => return Err(NEEDS_RESULT),
            }
        }
        let fold = steps.iter().find_map(|step| if let Step::Fold(opcode) = step { Some(*opcode) } else { None });
        let fold = fold.ok_or(NEEDS_RESULT)?;
        Ok(Reduction { position, opcode: combining(fold.op).expect("it was checked").at(fold.width), folded, steps })
    }

    /// Whether two steps give what one does that takes in both values combined.
    fn regroups(&self, param: Value, analyses: Analyses) -> bool {
        if self.steps.len() == 1 {
            return true;
        }
        let width = self.opcode.width;
        let range_of = |operand: Operand| Interval::of_bits(analyses.known.get(operand, width), width);
        let folded = self.folded.iter().map(|&operand| range_of(operand)).reduce(Interval::hull).expect("there is one");
        // Only a minimum or a maximum is sure to stay in the range of its values.
        let stays_in_range = matches!(self.opcode.op, Op::MinS | Op::MaxS | Op::MinU | Op::MaxU);
        let range = if stays_in_range { folded } else { Interval::any(width) };
        let mut terms = Terms::default();
        let start = terms.leaf(Leaf::Param(0), width, range_of(param.into()), false);
        let [first, second] = [1, 2].map(|number| terms.leaf(Leaf::Param(number), width, range, false));
        let once = self.term_for_step(&mut terms, start, first);
        let twice = self.term_for_step(&mut terms, once, second);
        let both = terms.apply(self.opcode, &[first, second]);
        let at_once = self.term_for_step(&mut terms, start, both);
        analyses.target.repertoire().proofs.agree(&terms, [twice, at_once], width.bits(), &[])
    }

    fn term_for_step(&self, terms: &mut Terms, start: TermId, folded: TermId) -> TermId {
        self.steps.iter().fold(start, |value, &step| match step {
            Step::Fold(opcode) => terms.apply(opcode, &[value, folded]),
            Step::Adjust(opcode, None) => terms.apply(opcode, &[value]),
            Step::Adjust(opcode, Some(mask)) => terms.with_constant(opcode.op, value, mask as i64),
        })
    }

    /// Writes the step that takes `folded` into `start`.
    pub fn write_step(&self, builder: &mut IrBuilder, start: Operand, folded: Operand) -> Operand {
        self.steps.iter().fold(start, |value, &step| match step {
            Step::Fold(opcode) => builder.apply(opcode, &[value, folded]),
            Step::Adjust(opcode, None) => builder.apply(opcode, &[value]),
            Step::Adjust(opcode, Some(mask)) => builder.apply(opcode, &[value, Operand::Const(mask)]),
        })
    }
}

/// How two values combine that `op` takes in one after the other.
fn combining(op: Op) -> Option<Op> {
    match op {
        Op::Add | Op::Sub => Some(Op::Add),
        Op::FAdd | Op::FSub => Some(Op::FAdd),
        Op::FMul | Op::And | Op::Or | Op::Xor | Op::MinS | Op::MaxS | Op::MinU | Op::MaxU => Some(op),
        _ => None,
    }
}
