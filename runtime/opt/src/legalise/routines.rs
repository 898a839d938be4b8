//! Calls a support routine for each primitive that the machine cannot compute, such as `__divsi3` for a division.
//!
//! The routines have libgcc's names and conventions. The calls are ordinary ones, so the calling convention must be
//! applied afterwards.

use crate::Target;
use crate::builder::rewrite;
use mdl_core::{Op, Opcode};
use mdl_ir::{Function, Operand, Type, narrate};

/// Each routine that the compiler may call on its own, with the primitive that it stands for, if any.
pub const ROUTINES: &[(&str, Option<Opcode>)] = &[
    ("memcpy", None),
    ("memmove", None),
    ("memset", None),
    ("__mulsi3", Some(Op::Mul.w32())),
    ("__divsi3", Some(Op::DivS.w32())),
    ("__udivsi3", Some(Op::DivU.w32())),
    ("__modsi3", Some(Op::RemS.w32())),
    ("__umodsi3", Some(Op::RemU.w32())),
    ("__divdi3", Some(Op::DivS.w64())),
    ("__udivdi3", Some(Op::DivU.w64())),
    ("__moddi3", Some(Op::RemS.w64())),
    ("__umoddi3", Some(Op::RemU.w64())),
    ("__addsf3", Some(Op::FAdd.w32())),
    ("__subsf3", Some(Op::FSub.w32())),
    ("__mulsf3", Some(Op::FMul.w32())),
    ("__divsf3", Some(Op::FDiv.w32())),
    ("__mdlc_sqrtsf2", Some(Op::FSqrt.w32())),
    ("__eqsf2", Some(Op::FEq.w32())),
    ("__ltsf2", Some(Op::FLt.w32())),
    ("__lesf2", Some(Op::FLe.w32())),
    ("__floatsisf", Some(Op::SignedToFloat.w32())),
    ("__floatunsisf", Some(Op::UnsignedToFloat.w32())),
    ("__fixsfsi", Some(Op::FloatToSigned.w32())),
    ("__fixunssfsi", Some(Op::FloatToUnsigned.w32())),
    ("__adddf3", Some(Op::FAdd.w64())),
    ("__subdf3", Some(Op::FSub.w64())),
    ("__muldf3", Some(Op::FMul.w64())),
    ("__divdf3", Some(Op::FDiv.w64())),
    ("__mdlc_sqrtdf2", Some(Op::FSqrt.w64())),
    ("__eqdf2", Some(Op::FEq.w64())),
    ("__ltdf2", Some(Op::FLt.w64())),
    ("__ledf2", Some(Op::FLe.w64())),
    ("__floatsidf", Some(Op::SignedToFloat.w64())),
    ("__floatunsidf", Some(Op::UnsignedToFloat.w64())),
    ("__fixdfsi", Some(Op::FloatToSigned.w64())),
    ("__fixunsdfsi", Some(Op::FloatToUnsigned.w64())),
    ("fmaf", Some(Op::FMulAdd.w32())),
    ("fma", Some(Op::FMulAdd.w64())),
    ("__extendsfdf2", Some(Op::FExtend.w64())),
    ("__truncdfsf2", Some(Op::FNarrow.w64())),
];

fn routine_for(opcode: Opcode, target: &Target) -> Option<&'static str> {
    if target.supports(opcode) {
        return None;
    }
    ROUTINES.iter().find(|(_, computes)| *computes == Some(opcode)).map(|&(name, _)| name)
}

pub(crate) fn needs_call(opcode: Opcode, target: &Target) -> bool {
    routine_for(opcode, target).is_some()
}

pub(crate) fn call_for_missing(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let Some(opcode) = inst.opcode() else { return false };
        let Some(name) = routine_for(opcode, target) else { return false };
        narrate!(Legalise, "`{}` at line {} becomes a call of `{name}`", opcode.op.name(), inst.location.line);
        let input_type = |index: usize| Type::new(opcode.input_width(index), opcode.op.takes_float());
        let args: Vec<(Operand, Type)> =
            inst.args.iter().enumerate().map(|(index, &arg)| (arg, input_type(index))).collect();
        let returned =
            builder.call(target.routine(name), &args, Some(Type::of(opcode))).expect("the call has a result");
        // A comparing routine returns a number that stands to zero as its first argument does to its second.
        let result = match opcode.op {
            Op::FEq => builder.with_word(Op::Eq, returned, 0),
            Op::FLt => builder.with_word(Op::LtS, returned, 0),
            Op::FLe => builder.with_word(Op::LeS, returned, 0),
            _ => returned,
        };
        builder.define(inst.results[0], result);
        true
    })
}
