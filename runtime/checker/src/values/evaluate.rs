//! What an expression is known to equal. This is how untrusted operations are followed.

use super::things::{Held, Thing, Things};
use mdl_core::{Expr, MAX_OPERANDS, Op, Opcode, Width, eval};

/// What the leaves of a form's expressions hold.
#[derive(Default)]
pub struct Inputs {
    pub operands: [Held; MAX_OPERANDS],
    /// What its load reads.
    pub loaded: Held,
    /// What [`Expr::Next`] is.
    pub next: Held,
}

pub fn evaluate(things: &mut Things, inputs: &Inputs, expression: &Expr, width: Width) -> Held {
    match expression {
        Expr::Operand(operand) => things.copied(&inputs.operands[*operand as usize], width),
        Expr::Const(bits) => Held::from_elem(things.id(Thing::Const(*bits, width)), 1),
        Expr::Next => inputs.next.clone(),
        Expr::Apply(opcode, _) if opcode.op == Op::Load => things.copied(&inputs.loaded, opcode.width),
        Expr::Apply(opcode, parts) if opcode.op.is_pure() => {
            let mut held: [Held; 3] = Default::default();
            for (number, part) in parts.iter().enumerate() {
                held[number] = evaluate(things, inputs, part, opcode.input_width(number));
            }
            let mut result = apply(things, *opcode, &held);
            result.sort_unstable();
            result.dedup();
            result
        }
        Expr::Apply(..) | Expr::Relocate(..) => Held::new(),
    }
}

/// Every rule that applies adds its part, so that knowing more of the inputs never gives less.
fn apply(things: &mut Things, opcode: Opcode, inputs: &[Held; 3]) -> Held {
    let arity = opcode.op.arity();
    let constants: [Option<u64>; 3] =
        std::array::from_fn(
            |at| if at < arity { things.constant(&inputs[at], opcode.input_width(at)) } else { Some(0) },
        );
    let [first, second, third] = inputs;
    let mut result = Held::new();
    if let [Some(a), Some(b), Some(c)] = constants {
        result.push(things.id(Thing::Const(eval::apply_to(opcode, [a, b, c]), opcode.result_width())));
    }
    for (side, other) in [(0, 1), (1, 0)].into_iter().filter(|_| arity == 2) {
        let Some(constant) = constants[other] else { continue };
        if is_neutral(opcode, constant, other)
            || opcode.width == Width::W32
                && keeps_boolean(opcode.op, constant, other)
                && things.is_boolean(&inputs[side])
        {
            result.extend_from_slice(&inputs[side]);
        } else if let Some(offset) = things.stack_offset(&inputs[side]) {
            let moved = match opcode.op {
                Op::Add => offset.wrapping_add(constant as i32),
                Op::Sub if other == 1 => offset.wrapping_sub(constant as i32),
                _ => continue,
            };
            result.push(things.id(Thing::Stack(moved)));
        }
    }
    let common = |a: &Held, b: &Held| a.iter().copied().filter(|id| b.contains(id)).collect::<Held>();
    match opcode.op {
        Op::Copy => result.extend_from_slice(first),
        Op::Low | Op::Zext | Op::Sext => result.extend(things.copied(first, Width::W32)),
        Op::And | Op::Or => result.extend(common(first, second)),
        Op::Select => {
            result.extend(common(second, third));
            if let Some(condition) = constants[0] {
                result.extend_from_slice(if condition != 0 { second } else { third });
            }
            if constants[1..] == [Some(1), Some(0)] && things.is_boolean(first) {
                result.extend_from_slice(first);
            }
        }
        _ => {}
    }
    result
}

/// Whether `constant`, as input number `at`, leaves the other input as it is.
fn is_neutral(opcode: Opcode, constant: u64, at: usize) -> bool {
    match opcode.op {
        Op::Add | Op::Or | Op::Xor => constant == 0,
        Op::Sub | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl => constant == 0 && at == 1,
        Op::Mul => constant == 1,
        Op::And => constant == opcode.width.mask(),
        _ => false,
    }
}

/// The same, when the other input is 0 or 1.
fn keeps_boolean(op: Op, constant: u64, at: usize) -> bool {
    match op {
        Op::Ne => constant == 0,
        Op::Eq => constant == 1,
        Op::And => constant & 1 == 1,
        Op::LtU | Op::LtS => constant == 0 && at == 0,
        Op::LeU | Op::LeS => constant == 1 && at == 0,
        _ => false,
    }
}
