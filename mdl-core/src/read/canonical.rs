//! Builds expressions in the canonical form of optimised IR, against which selection matches them structurally.

use crate::{Expr, Op, Opcode, Width, eval};

/// `opcode` over inputs that are already canonical.
pub(super) fn apply(opcode: Opcode, mut inputs: Vec<Expr>) -> Expr {
    let is_constant = |input: &Expr| matches!(input, Expr::Const(_));
    if let Some(result) = constant_inputs(opcode, &inputs).and_then(|values| eval::fold(opcode, values)) {
        return Expr::Const(result);
    }
    if opcode.op.is_commutative() && is_constant(&inputs[0]) && !is_constant(&inputs[1]) {
        inputs.swap(0, 1);
    }
    match (opcode.op, &inputs[..]) {
        (Op::Select, [Expr::Const(0), _, chosen] | [Expr::Const(_), chosen, _]) => chosen.clone(),
        (Op::Sub, [left, Expr::Const(right)]) => {
            let negated = Expr::Const(right.wrapping_neg() & opcode.width.mask());
            Expr::Apply(Op::Add.at(opcode.width), vec![left.clone(), negated])
        }
        (Op::Sext8, [Expr::Apply(load, address)]) if load.op == Op::Load8U => {
            Expr::Apply(Op::Load8S.w32(), address.clone())
        }
        (Op::Sext16, [Expr::Apply(load, address)]) if load.op == Op::Load16U => {
            Expr::Apply(Op::Load16S.w32(), address.clone())
        }
        (Op::Low, [Expr::Apply(Opcode { op: Op::Pair | Op::Sext | Op::Zext, .. }, words)]) => words[0].clone(),
        (Op::High, [Expr::Apply(Opcode { op: Op::Pair, .. }, words)]) => words[1].clone(),
        (Op::Low, [input]) if let Some((_, factors)) = wide_product(input) => apply(Op::Mul.w32(), factors),
        (Op::Low, [input]) if let Some((op, terms)) = saturated(input) => apply(op.w32(), terms),
        (Op::High, [input]) if let Some((upper, factors)) = wide_product(input) => apply(upper.w32(), factors),
        _ => Expr::Apply(opcode, inputs),
    }
}

/// The values of the inputs, if the primitive is pure and they are all constants.
pub(super) fn constant_inputs(opcode: Opcode, inputs: &[Expr]) -> Option<[u64; 3]> {
    let mut values = [0; 3];
    for (value, input) in values.iter_mut().zip(inputs) {
        let Expr::Const(bits) = input else { return None };
        *value = *bits;
    }
    (opcode.op.is_pure() && !opcode.width.is_vector()).then_some(values)
}

/// If `product` multiplies two words that are extended alike, the primitive for its upper half, and the words.
fn wide_product(product: &Expr) -> Option<(Op, Vec<Expr>)> {
    let Expr::Apply(Opcode { op: Op::Mul, .. }, factors) = product else { return None };
    let [Expr::Apply(first, left), Expr::Apply(second, right)] = &factors[..] else { return None };
    let op = match (first.op, second.op) {
        (Op::Sext, Op::Sext) => Op::MulHighS,
        (Op::Zext, Op::Zext) => Op::MulHighU,
        _ => return None,
    };
    Some((op, vec![left[0].clone(), right[0].clone()]))
}

/// If `clamp` limits the 64-bit sum or difference of two words to a word's range, that primitive, and the words.
fn saturated(clamp: &Expr) -> Option<(Op, Vec<Expr>)> {
    fn bounded(expr: &Expr, op: Op, bound: i64) -> Option<&Expr> {
        let Expr::Apply(opcode, inputs) = expr else { return None };
        (opcode.op == op && inputs[1] == Expr::Const(bound as u64)).then(|| &inputs[0])
    }
    let (least, most) = (i32::MIN.into(), i32::MAX.into());
    let signed = bounded(clamp, Op::MinS, most).and_then(|inner| bounded(inner, Op::MaxS, least));
    let signed = signed.or_else(|| bounded(bounded(clamp, Op::MaxS, least)?, Op::MinS, most));
    let unsigned = || [Op::MinU, Op::MinS].into_iter().find_map(|op| bounded(clamp, op, u32::MAX.into()));
    let Expr::Apply(exact, terms) = signed.or_else(unsigned)? else { return None };
    let [Expr::Apply(first, left), Expr::Apply(second, right)] = &terms[..] else { return None };
    let op = match (exact.op, first.op, second.op, signed.is_some()) {
        (Op::Add, Op::Sext, Op::Sext, true) => Op::AddSatS,
        (Op::Sub, Op::Sext, Op::Sext, true) => Op::SubSatS,
        (Op::Add, Op::Zext, Op::Zext, false) => Op::AddSatU,
        _ => return None,
    };
    Some((op, vec![left[0].clone(), right[0].clone()]))
}

pub(super) fn with_constant(opcode: Opcode, left: Expr, right: u64) -> Expr {
    apply(opcode, vec![left, Expr::Const(right)])
}

pub(super) fn negate(width: Width, value: Expr) -> Expr {
    apply(Op::Sub.at(width), vec![Expr::Const(0), value])
}

/// Drops the mask that a shift of a `width` value applies to its amount anyway.
pub(super) fn unmasked(amount: Expr, width: Width) -> Expr {
    match amount {
        Expr::Apply(Opcode { op: Op::And, .. }, mut inputs) if inputs[1] == Expr::Const((width.bits() - 1).into()) => {
            inputs.swap_remove(0)
        }
        other => other,
    }
}
