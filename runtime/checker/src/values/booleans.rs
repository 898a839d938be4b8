//! Which values are always 0 or 1, and so survive a trip through a one-bit register.

use crate::subject::Subject;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Expr, Op, Width};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};

type Booleans = IndexVec<Value, bool>;

/// Starts by assuming that all are, so that a flag carried round a loop counts.
pub fn find(subject: Subject, blocks: &[Block]) -> Booleans {
    let function = subject.function;
    let mut booleans: Booleans = index_vec![true; function.values.len()];
    for &param in &function.blocks[Function::ENTRY].params {
        booleans[param] = false;
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for data in blocks.iter().map(|&block| &function.blocks[block]) {
            for inst in &data.insts {
                for (number, &result) in inst.results.iter().enumerate() {
                    if booleans[result] && !gives_boolean(subject, &booleans, inst, number) {
                        (booleans[result], has_changed) = (false, true);
                    }
                }
            }
            for edge in &data.edges {
                for (&arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
                    if booleans[param] && !is_boolean_operand(subject, &booleans, arg) {
                        (booleans[param], has_changed) = (false, true);
                    }
                }
            }
        }
    }
    booleans
}

fn is_boolean_operand(subject: Subject, booleans: &Booleans, operand: Operand) -> bool {
    match operand {
        Operand::Value(value) => booleans[value],
        Operand::Register(register) => subject.machine.registers[register].constant.is_some_and(|bits| bits <= 1),
        Operand::Const(bits) => bits <= 1,
        Operand::Address(_) => false,
    }
}

fn gives_boolean(subject: Subject, booleans: &Booleans, inst: &Inst, result: usize) -> bool {
    let Kind::Form(form) = inst.kind else { return false };
    let machine = subject.machine;
    let form = &machine.forms[form];
    let is_one_bit =
        |operand| form.class_of(operand).is_some_and(|id| machine.files[machine.classes[id].file].bits == 1);
    let input = |operand| {
        let arg = form.inputs.iter().position(|&input| input == operand).map(|number| inst.args[number]);
        is_one_bit(operand) || arg.is_some_and(|arg| is_boolean_operand(subject, booleans, arg))
    };
    let output = form.outputs[result];
    is_one_bit(output)
        || form.write_of(output).is_some_and(|effect| {
            matches!(&effect.action, Action::Write { value, .. } if is_boolean(value, &input))
                && (effect.guard.is_none() || input(output))
        })
}

fn is_boolean(expression: &Expr, input: &impl Fn(u8) -> bool) -> bool {
    let (opcode, parts) = match expression {
        Expr::Operand(operand) => return input(*operand),
        Expr::Const(bits) => return *bits <= 1,
        Expr::Next | Expr::Relocate(..) => return false,
        Expr::Apply(opcode, parts) => (opcode, parts),
    };
    let part = |part| is_boolean(part, input);
    match opcode.op {
        Op::And | Op::MinU => parts.iter().any(part),
        Op::Copy | Op::Or | Op::Xor | Op::Mul | Op::MaxU | Op::MinS | Op::MaxS => parts.iter().all(part),
        Op::Select => parts[1..].iter().all(part),
        Op::ShrU => opcode.width == Width::W32 && parts[1] == Expr::Const(31),
        op => op.is_comparison(),
    }
}
