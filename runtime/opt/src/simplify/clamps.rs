//! Recognises a clamp to a byte or a half word that is written with a sign mask, as codecs do.
//!
//! `x > mask ? (x < 0 ? 0 : -1) : x`, with an unsigned test, has the low bits of `min(max(x, 0), mask)`. Where only
//! those bits are read and the machine has a minimum and a maximum, it is replaced by them.

use crate::Target;
use crate::builder::rewrite;
use crate::definitions::ValueDefinitions;
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::Operand::Const;
use mdl_ir::{Function, Operand, Value, narrate};

const MINUS_ONE: Operand = Operand::word(-1);

pub(super) fn recognise(function: &mut Function, demanded: &IndexVec<Value, u32>, target: &Target) -> bool {
    if !target.has_form(Op::MinS) || !target.has_form(Op::MaxS) {
        return false;
    }
    let definitions = ValueDefinitions::of(function);
    rewrite(function, |builder, inst| {
        if inst.opcode() != Some(Op::Select.w32()) {
            return false;
        }
        let Some((value, mask)) = clamped(&inst.args, demanded[inst.results[0]], &definitions) else { return false };
        narrate!(Narrow, "the choice at line {} is a clamp to 0..={mask}", inst.location.line);
        let raised = builder.with_word(Op::MaxS, value, 0);
        let clamped = builder.op(Op::MinS, raised, Const(mask));
        builder.define(inst.results[0], clamped);
        true
    })
}

/// If the arguments of a choice make it a clamp in the bits that are demanded, the clamped value and the mask.
fn clamped(choice: &[Operand], demanded: u32, definitions: &ValueDefinitions) -> Option<(Operand, u64)> {
    let of = |operand: Operand| definitions.binary(operand);
    let (value, mask, [outside, inside]) = match of(choice[0])? {
        (Op::LtU, Const(mask), value) => (value, mask, [choice[1], choice[2]]),
        (Op::LtU, value, Const(size)) => (value, size.checked_sub(1)?, [choice[2], choice[1]]),
        _ => return None,
    };
    // clang may have masked either side to the bits that are stored.
    let unmasked = |operand: Operand| match of(operand) {
        Some((Op::And, inner, Const(kept))) if u64::from(demanded) & !kept == 0 => inner,
        _ => operand,
    };
    let is_sign_mask = match of(unmasked(outside))? {
        (Op::Sub, Const(0), flag) => of(flag)? == (Op::LtS, MINUS_ONE, value),
        (Op::ShrS, inverted, Const(31)) => of(inverted)? == (Op::Xor, value, MINUS_ONE),
        _ => false,
    };
    let is_low_mask = (mask + 1).is_power_of_two() && mask < 1 << 31 && u64::from(demanded) & !mask == 0;
    (is_sign_mask && is_low_mask && unmasked(inside) == value).then_some((value, mask))
}
