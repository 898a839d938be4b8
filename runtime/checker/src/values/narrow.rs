//! Bounds how many low bits of each value can be other than zero.
//!
//! That says whether a value survives a trip through a narrow register. An engine may keep a flag in an integer
//! register, and bring it back with `b0 = cmpne r4, r0`. This is a copy for the result of a comparison, which has one
//! significant bit. For the result of an addition it is not, and a later read of `b0` for that value is rejected.
//!
//! The analysis is an optimistic fixed point over the function's instructions. It starts with one bit for each value,
//! and raises the bounds until they hold, so a flag that is carried round a loop still has one bit.

use crate::forms::{argument_position, is_label};
use crate::subject::CheckSubject;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Effect, Expr, Form, Op};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};

/// For each value, a number of low bits above which it is zero.
pub type SignificantBits = IndexVec<Value, u8>;

/// The bound of a value of which nothing is known.
pub const ALL_BITS: u8 = 64;

struct BitsAnalysis<'a> {
    subject: CheckSubject<'a>,
    bits: SignificantBits,
    has_changed: bool,
}

/// `blocks` are the function's reachable ones.
pub fn analyse(subject: CheckSubject, blocks: &[Block]) -> SignificantBits {
    let function = subject.function;
    let mut analysis = BitsAnalysis { subject, bits: index_vec![1; function.values.len()], has_changed: true };
    for &param in &function.blocks[Function::ENTRY].params {
        analysis.bits[param] = ALL_BITS;
    }
    while analysis.has_changed {
        analysis.has_changed = false;
        for &block in blocks {
            analysis.visit_block(block);
        }
    }
    analysis.bits
}

pub fn of_constant(constant: u64) -> u8 {
    ALL_BITS - constant.leading_zeros() as u8
}

impl BitsAnalysis<'_> {
    fn visit_block(&mut self, block: Block) {
        let blocks = &self.subject.function.blocks;
        for inst in &blocks[block].insts {
            for (position, &result) in inst.results.iter().enumerate() {
                self.raise(result, self.of_result(inst, position));
            }
        }
        for edge in &blocks[block].edges {
            for (&arg, &param) in edge.args.iter().zip(&blocks[edge.to].params) {
                self.raise(param, self.of_argument(arg));
            }
        }
    }

    fn raise(&mut self, value: Value, needed: u8) {
        if needed > self.bits[value] {
            self.bits[value] = needed;
            self.has_changed = true;
        }
    }

    fn of_argument(&self, arg: Operand) -> u8 {
        match arg {
            Operand::Value(value) => self.bits[value],
            Operand::Register(register) => {
                self.subject.machine.registers[register].constant.map_or(ALL_BITS, of_constant)
            }
            Operand::Const(constant) => of_constant(constant),
            Operand::Address(_) => ALL_BITS,
        }
    }

    /// The bound of the result of `inst` at this position.
    fn of_result(&self, inst: &Inst, position: usize) -> u8 {
        let Kind::Form(form) = inst.kind else { return ALL_BITS };
        let form = &self.subject.machine.forms[form];
        let output = form.outputs[position];
        let of_input = |operand| self.of_input(inst, form, operand);
        let written = match form.write_of(output) {
            Some(Effect { guard: None, action: Action::Write { value, .. }, .. }) => of_expression(value, &of_input),
            // A guarded write may leave the old value.
            Some(Effect { guard: Some(_), action: Action::Write { value, .. }, .. }) => {
                of_expression(value, &of_input).max(of_input(output))
            }
            _ => ALL_BITS,
        };
        written.min(self.room_in(form, output))
    }

    /// The bound of what `inst` reads through one of its form's operands.
    fn of_input(&self, inst: &Inst, form: &Form, operand: u8) -> u8 {
        let passed = match argument_position(form, operand) {
            // The constant that an instruction has for a label is only a placeholder.
            Some(position) if !is_label(form, operand) => self.of_argument(inst.args[position]),
            _ => ALL_BITS,
        };
        passed.min(self.room_in(form, operand))
    }

    /// How many bits the operand's registers have.
    fn room_in(&self, form: &Form, operand: u8) -> u8 {
        let machine = self.subject.machine;
        match form.class_of(operand) {
            Some(class) => machine.files[machine.classes[class].file].bits.min(ALL_BITS.into()) as u8,
            None => ALL_BITS,
        }
    }
}

fn of_expression(expression: &Expr, of_input: &impl Fn(u8) -> u8) -> u8 {
    let (opcode, parts) = match expression {
        Expr::Operand(operand) => return of_input(*operand),
        Expr::Const(constant) => return of_constant(*constant),
        Expr::Next | Expr::Pc | Expr::Relocate(..) => return ALL_BITS,
        Expr::Apply(opcode, parts) => (opcode, parts),
    };
    let of_part = |position: usize| of_expression(&parts[position], of_input);
    match opcode.op {
        Op::Copy => of_part(0),
        Op::And | Op::MinU => of_part(0).min(of_part(1)),
        Op::Or | Op::Xor | Op::MaxU | Op::MinS | Op::MaxS => of_part(0).max(of_part(1)),
        Op::Select => of_part(1).max(of_part(2)),
        // The product of two flags is a flag.
        Op::Mul => match of_part(0).max(of_part(1)) {
            bits @ ..=1 => bits,
            _ => ALL_BITS,
        },
        Op::ShrU => match parts[1] {
            Expr::Const(shift @ ..32) => opcode.width.bits() as u8 - shift as u8,
            _ => ALL_BITS,
        },
        Op::Load8U => 8,
        Op::Load16U => 16,
        op if op.is_comparison() => 1,
        _ => ALL_BITS,
    }
}
