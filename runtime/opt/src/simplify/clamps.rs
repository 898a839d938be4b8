//! Recognises a clamp to a byte or a half word that is written with a sign mask, as codecs do.

use crate::Target;
use crate::builder::rewrite;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::Operand::Const;
use mdl_ir::{Function, Operand, Value};

type Definitions = IndexVec<Value, Option<(Op, Operand, Operand)>>;

const MINUS_ONE: Operand = Operand::word(-1);

/// `x > mask ? (x < 0 ? 0 : -1) : x`, with an unsigned test, has the low bits of `min(max(x, 0), mask)`.
pub(super) fn recognise(function: &mut Function, demanded: &IndexVec<Value, u32>, target: &Target) -> bool {
    if !target.has_form(Op::MinS) || !target.has_form(Op::MaxS) {
        return false;
    }
    let mut definitions: Definitions = index_vec![None; function.values.len()];
    for inst in function.blocks.iter().flat_map(|block| &block.insts) {
        if let (Some(opcode), &[a, b], &[result]) = (inst.opcode(), &inst.args[..], &inst.results[..]) {
            definitions[result] = (opcode.width == Width::W32).then_some((opcode.op, a, b));
        }
    }
    rewrite(function, |builder, inst| {
        let is_choice = inst.opcode() == Some(Op::Select.w32());
        let found = is_choice.then(|| clamped(&inst.args, demanded[inst.results[0]], &definitions)).flatten();
        let Some((value, mask)) = found else { return false };
        let raised = builder.with_word(Op::MaxS, value, 0);
        let clamped = builder.op(Op::MinS, raised, Const(mask));
        builder.define(inst.results[0], clamped);
        true
    })
}

fn clamped(choice: &[Operand], demanded: u32, definitions: &Definitions) -> Option<(Operand, u64)> {
    let of = |operand: Operand| definitions[operand.value()?];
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
