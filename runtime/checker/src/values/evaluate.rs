//! What an expression is known to equal. This is how untrusted operations are followed.

use super::things::{Held, Thing, Things};
use mdl_core::{Expr, MAX_OPERANDS, Op, Opcode, Width, eval};

/// What the leaves of a form's expressions hold.
#[derive(Default)]
pub struct Inputs {
    pub operands: [Held; MAX_OPERANDS],
    /// What its load reads, at its address and in the word after that.
    pub loaded: [Held; 2],
    /// What [`Expr::Next`] is.
    pub next: Held,
}

pub fn evaluate(things: &mut Things, inputs: &Inputs, expression: &Expr, width: Width) -> Held {
    match expression {
        Expr::Operand(operand) => things.copied(&inputs.operands[*operand as usize], width),
        Expr::Const(bits) => Held::from_elem(things.id(Thing::Const(*bits, width)), 1),
        Expr::Next => inputs.next.clone(),
        Expr::Apply(opcode, _) if opcode.op == Op::Load => things.copied(&inputs.loaded[0], opcode.width),
        Expr::Apply(opcode, parts) if matches!(opcode.op, Op::Low | Op::High) && is_two_words(&parts[0]) => {
            word_of(things, inputs, &parts[0], usize::from(opcode.op == Op::High))
        }
        Expr::Apply(opcode, parts) if opcode.op == Op::Select => {
            evaluate_choice(things, inputs, &parts[0], [&parts[1], &parts[2]], opcode.width)
        }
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

/// `condition ? yes : no`, which is also what a guarded write leaves. With the arms 1 and 0 it copies a flag.
pub fn evaluate_choice(things: &mut Things, inputs: &Inputs, condition: &Expr, arms: [&Expr; 2], width: Width) -> Held {
    let [yes, no] = arms;
    if let Expr::Apply(opcode, parts) = condition
        && *opcode == Op::Eq.w32()
        && parts[1] == Expr::Const(0)
    {
        return evaluate_choice(things, inputs, &parts[0], [no, yes], width);
    }
    let held = [(condition, Width::W32), (yes, width), (no, width)];
    let held = held.map(|(part, width)| evaluate(things, inputs, part, width));
    let mut result = apply(things, Op::Select.at(width), &held);
    result.sort_unstable();
    result.dedup();
    result
}

/// Whether each word of a 64-bit expression is followed on its own, as when a pair is copied, spilled or reloaded.
pub fn is_two_words(expression: &Expr) -> bool {
    matches!(expression, Expr::Apply(opcode, _) if matches!(opcode.op, Op::Pair | Op::Load))
}

/// The low word, 0, or the high word, 1, of an expression that [`is_two_words`].
pub fn word_of(things: &mut Things, inputs: &Inputs, expression: &Expr, word: usize) -> Held {
    match expression {
        Expr::Apply(opcode, halves) if opcode.op == Op::Pair => evaluate(things, inputs, &halves[word], Width::W32),
        _ => things.copied(&inputs.loaded[word], Width::W32),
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
    if let [Some(a), Some(b), Some(c)] = constants
        && let Some(bits) = eval::fold(opcode, [a, b, c])
    {
        result.push(things.id(Thing::Const(bits, opcode.result_width())));
    }
    for (side, other) in [(0, 1), (1, 0)].into_iter().filter(|_| arity == 2) {
        let Some(constant) = constants[other] else { continue };
        if is_neutral(opcode, constant, other)
            || opcode.width == Width::W32
                && kept_bits(opcode.op, constant, other).is_some_and(|bits| things.fits(&inputs[side], bits))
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
            if constants[1..] == [Some(1), Some(0)] && things.fits(first, 1) {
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

/// The same, when the other input has no more than this many bits.
fn kept_bits(op: Op, constant: u64, at: usize) -> Option<u8> {
    let keeps_boolean = match op {
        Op::And => return Some(constant.trailing_ones() as u8).filter(|&bits| bits > 0),
        Op::Ne => constant == 0,
        Op::Eq => constant == 1,
        Op::LtU | Op::LtS => constant == 0 && at == 0,
        Op::LeU | Op::LeS => constant == 1 && at == 0,
        _ => false,
    };
    keeps_boolean.then_some(1)
}
