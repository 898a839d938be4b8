//! The primitives that C leaves undefined for some inputs: division, and the conversion of a float to an integer.
//!
//! [`crate::eval`] gives them a result everywhere, but no compiled program depends on it there. So an operation whose
//! result is unspecified only for such inputs can still be selected, as `b == 0 ? unspecified : a / b` is for `a / b`.

use crate::{Expr, MAX_OPERANDS, Op, Opcode, Width};

/// A condition with more constants is not analysed, since each pair of them is tried.
const MAX_CONSTANTS: usize = 8;

impl Op {
    pub const fn is_partial(self) -> bool {
        matches!(self, Op::DivS | Op::DivU | Op::RemS | Op::RemU | Op::FloatToSigned | Op::FloatToUnsigned)
    }
}

/// 1 where C does not define the partial primitive, whose inputs are the operands 0 and 1.
pub(crate) fn undefined_inputs(opcode: Opcode) -> Expr {
    let width = opcode.width;
    let compare = |op: Op, left, right| Expr::Apply(op.at(width), vec![left, right]);
    let join = |op: Op, left, right| Expr::Apply(op.w32(), vec![left, right]);
    let is = |operand: u8, bits: u64| compare(Op::Eq, Expr::Operand(operand), Expr::Const(bits));
    let outside = |below: Op, least: f64, limit: f64| {
        let above_least = compare(below, float(least, width), Expr::Operand(0));
        let under_limit = compare(Op::FLt, Expr::Operand(0), float(limit, width));
        join(Op::Eq, join(Op::And, above_least, under_limit), Expr::Const(0))
    };
    match (opcode.op, width) {
        (Op::DivU | Op::RemU, _) => is(1, 0),
        (Op::DivS | Op::RemS, _) => {
            let overflows = join(Op::And, is(0, 1 << (width.bits() - 1)), is(1, width.mask()));
            join(Op::Or, is(1, 0), overflows)
        }
        // No `f32` lies between -2³¹ - 1 and -2³¹.
        (Op::FloatToSigned, Width::W32) => outside(Op::FLe, -2_147_483_648.0, 2_147_483_648.0),
        (Op::FloatToSigned, Width::W64) => outside(Op::FLt, -2_147_483_649.0, 2_147_483_648.0),
        (Op::FloatToUnsigned, _) => outside(Op::FLt, -1.0, 4_294_967_296.0),
        _ => unreachable!("`{opcode}` is defined for all inputs"),
    }
}

fn float(value: f64, width: Width) -> Expr {
    Expr::Const(match width {
        Width::W32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    })
}

/// Whether `value` is a partial primitive of operands, and `condition` holds only where C leaves that undefined.
///
/// The answer is exact if the condition only compares those operands with constants, and `false` otherwise. Such a
/// condition can change only next to one of its constants, or where the sign or the kind of a float changes, so it is
/// enough to try the inputs at those points.
pub fn holds_only_where_undefined(condition: &Expr, value: &Expr) -> bool {
    let [condition, value] = &[condition, value].map(with_whole_pairs);
    let Expr::Apply(opcode, inputs) = value else { return false };
    let are_operands = inputs.iter().all(|input| matches!(input, Expr::Operand(_)));
    if !opcode.op.is_partial() || !are_operands || !compares_with_constants(condition, inputs) {
        return false;
    }
    let undefined = undefined_inputs(*opcode);
    if constants_of(condition).len() > MAX_CONSTANTS {
        return false;
    }
    let points = turning_points([constants_of(condition), constants_of(&undefined)].concat(), opcode.width);
    let holds =
        |expression: &Expr, operand: &dyn Fn(u8) -> u64| expression.evaluate(&|at| Some(operand(at))) == Some(1);
    let is_harmless = |values: [u64; 2]| {
        let of_form = |at: u8| if inputs[0] == Expr::Operand(at) { values[0] } else { values[1] };
        let of_primitive = |at: u8| if inputs[usize::from(at)] == inputs[0] { values[0] } else { values[1] };
        !holds(condition, &of_form) || holds(&undefined, &of_primitive)
    };
    let seconds = if inputs.len() == 1 { &[0][..] } else { &points };
    points.iter().all(|&first| seconds.iter().all(|&second| is_harmless([first, second])))
}

/// Makes each pair of operands one operand, with a number that no form has.
fn with_whole_pairs(expression: &Expr) -> Expr {
    match expression {
        Expr::Apply(Opcode { op: Op::Pair, .. }, halves)
            if let [Expr::Operand(low), Expr::Operand(high)] = halves[..] =>
        {
            Expr::Operand((1 + low) * MAX_OPERANDS as u8 + high)
        }
        Expr::Apply(opcode, parts) => Expr::Apply(*opcode, parts.iter().map(with_whole_pairs).collect()),
        other => other.clone(),
    }
}

/// Whether `condition` reads only `inputs`, each in a comparison with a constant or with itself.
fn compares_with_constants(condition: &Expr, inputs: &[Expr]) -> bool {
    let is_input = |side: &Expr| match side {
        Expr::Apply(Opcode { op: Op::FAbs, .. }, inner) => inputs.contains(&inner[0]),
        _ => inputs.contains(side),
    };
    match condition {
        Expr::Const(_) => true,
        Expr::Apply(opcode, sides) if opcode.op.is_comparison() && sides.iter().any(is_input) => {
            sides[0] == sides[1] || sides.iter().any(|side| matches!(side, Expr::Const(_)))
        }
        Expr::Apply(opcode, parts) => {
            opcode.op.is_pure() && parts.iter().all(|part| compares_with_constants(part, inputs))
        }
        Expr::Operand(_) | Expr::Next | Expr::Pc | Expr::Relocate(..) => false,
    }
}

fn constants_of(expression: &Expr) -> Vec<u64> {
    let mut constants = Vec::new();
    expression.visit(&mut |part| match part {
        Expr::Const(bits) if !constants.contains(bits) => constants.push(*bits),
        _ => {}
    });
    constants
}

/// The constants, zero and infinity, each with both signs and with its two neighbours.
fn turning_points(mut constants: Vec<u64>, width: Width) -> Vec<u64> {
    let sign = 1 << (width.bits() - 1);
    constants.push(0);
    constants.extend(constants_of(&float(f64::INFINITY, width)));
    let signed = constants.into_iter().flat_map(|bits| [bits, bits ^ sign]);
    let neighbours = signed.flat_map(|bits| [-1, 0, 1].map(|step| bits.wrapping_add_signed(step) & width.mask()));
    let mut points: Vec<u64> = neighbours.collect();
    points.sort_unstable();
    points.dedup();
    points
}
