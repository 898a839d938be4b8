//! How many bits each value needs, which says whether it survives a trip through a narrow register.

use crate::subject::Subject;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Expr, Op, OperandKind};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};

pub type Bits = IndexVec<Value, u8>;

pub const ALL: u8 = 64;

/// Starts by assuming that all need one bit, so that a flag carried round a loop counts.
pub fn find(subject: Subject, blocks: &[Block]) -> Bits {
    let function = subject.function;
    let mut bits: Bits = index_vec![1; function.values.len()];
    for &param in &function.blocks[Function::ENTRY].params {
        bits[param] = ALL;
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        let mut raise = |known: &mut u8, needed: u8| {
            has_changed |= needed > *known;
            *known = needed.max(*known);
        };
        for data in blocks.iter().map(|&block| &function.blocks[block]) {
            for inst in &data.insts {
                for (number, &result) in inst.results.iter().enumerate() {
                    let needed = of_result(subject, &bits, inst, number);
                    raise(&mut bits[result], needed);
                }
            }
            for edge in &data.edges {
                for (&arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
                    let needed = of_operand(subject, &bits, arg);
                    raise(&mut bits[param], needed);
                }
            }
        }
    }
    bits
}

pub fn of_constant(constant: u64) -> u8 {
    ALL - constant.leading_zeros() as u8
}

fn of_operand(subject: Subject, bits: &Bits, operand: Operand) -> u8 {
    match operand {
        Operand::Value(value) => bits[value],
        Operand::Register(register) => subject.machine.registers[register].constant.map_or(ALL, of_constant),
        Operand::Const(constant) => of_constant(constant),
        Operand::Address(_) => ALL,
    }
}

fn of_result(subject: Subject, bits: &Bits, inst: &Inst, result: usize) -> u8 {
    let Kind::Form(form) = inst.kind else { return ALL };
    let machine = subject.machine;
    let form = &machine.forms[form];
    let room = |operand| form.class_of(operand).map_or(ALL, |id| machine.files[machine.classes[id].file].bits);
    let input = |operand: u8| {
        let is_placeholder = matches!(form.operands[operand as usize].kind, OperandKind::Label(_));
        let number = form.inputs.iter().position(|&input| input == operand).filter(|_| !is_placeholder);
        number.map_or(ALL, |number| of_operand(subject, bits, inst.args[number])).min(room(operand))
    };
    let output = form.outputs[result];
    let written = form.write_of(output).map_or(ALL, |effect| match (&effect.action, &effect.guard) {
        (Action::Write { value, .. }, None) => of_expression(value, &input),
        (Action::Write { value, .. }, Some(_)) => of_expression(value, &input).max(input(output)),
        _ => ALL,
    });
    written.min(room(output))
}

fn of_expression(expression: &Expr, input: &impl Fn(u8) -> u8) -> u8 {
    let (opcode, parts) = match expression {
        Expr::Operand(operand) => return input(*operand),
        Expr::Const(constant) => return of_constant(*constant),
        Expr::Next | Expr::Relocate(..) => return ALL,
        Expr::Apply(opcode, parts) => (opcode, parts),
    };
    let each = parts.iter().map(|part| of_expression(part, input));
    let needed = match (opcode.op, parts.get(1)) {
        (Op::And | Op::MinU, _) => each.min(),
        (Op::Copy | Op::Or | Op::Xor | Op::MaxU | Op::MinS | Op::MaxS, _) => each.max(),
        (Op::Mul, _) => each.max().filter(|&most| most <= 1),
        (Op::Select, _) => each.skip(1).max(),
        (Op::ShrU, Some(&Expr::Const(shift @ ..32))) => Some(opcode.width.bits() as u8 - shift as u8),
        (Op::Load8U, _) => Some(8),
        (Op::Load16U, _) => Some(16),
        (op, _) => op.is_comparison().then_some(1),
    };
    needed.unwrap_or(ALL)
}
