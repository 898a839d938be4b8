//! The 128-bit `long double` of RISC-V. A value is two limbs, with the sign and the exponent in the second, and the
//! routines in `c/support/tf_*.c` compute with it.

use super::builder::{ONE, Parts, ZERO};
use super::function::{Lowered, Lowering};
use super::integer::Int;
use crate::fault::{Result, refuse};
use crate::llvm::syntax::{Binary, Cast, Typed, Value};
use crate::llvm::types::{Shape, TypeId};
use mdl_core::{Op, Width};
use mdl_ir::{Access, Object, Operand, Type};
use smallvec::smallvec;

const SIGN: u64 = 1 << 63;
/// Those of the second limb.
const FRACTION_BITS: u64 = 48;
const INFINITE_EXPONENT: u64 = 0x7fff;

impl Lowering<'_, '_> {
    pub fn is_quad(&self, ty: TypeId) -> bool {
        self.types()[ty].shape == Shape::Quad
    }

    /// The address of a copy, which is how a function takes one.
    pub fn quad_argument(&mut self, value: &Typed) -> Result<(Operand, Type)> {
        let parts = self.parts(value)?;
        let (slot, address) = self.code.add_slot(16, 16);
        self.store(value.ty, &parts, address, Access::to(Object::Local(slot), 16))?;
        Ok((address, Type::I32))
    }

    fn call_on_quads(&mut self, name: &str, args: &[&Typed], result: TypeId) -> Result<Parts> {
        let mut passed = Vec::new();
        for arg in args {
            if self.is_quad(arg.ty) {
                passed.push(self.quad_argument(arg)?);
            } else {
                passed.extend(self.parts(arg)?.into_iter().zip(self.part_types(arg.ty)?));
            }
        }
        let results = self.part_types(result)?;
        Ok(self.call_routine_for_parts(name, &passed, &results))
    }

    fn with_high_limb(&mut self, value: &Typed, op: Op, operand: Operand) -> Result<Parts> {
        let limbs = self.parts(value)?;
        Ok(smallvec![limbs[0], self.code.op(op.w64(), &[limbs[1], operand])])
    }

    pub fn negate_quad(&mut self, value: &Typed) -> Result<Parts> {
        self.with_high_limb(value, Op::Xor, Operand::Const(SIGN))
    }

    pub fn quad_binary(&mut self, op: Binary, a: &Typed, b: &Typed) -> Result<Lowered> {
        let name = match op {
            Binary::Float(Op::FAdd) => "__addtf3",
            Binary::Float(Op::FSub) => "__subtf3",
            Binary::Float(Op::FMul) => "__multf3",
            Binary::Float(_) => "__divtf3",
            Binary::FloatRemainder => "fmodl",
            Binary::CompareFloats(wanted) => {
                // The routine sets one of four bits, in this order from the highest.
                let outcomes = [wanted.unordered, wanted.less, wanted.greater, wanted.equal];
                let mask = outcomes.into_iter().fold(0, |mask, is_wanted| mask << 1 | u64::from(is_wanted));
                let outcome = self.call_on_quads("__mdlc_comparetf2", &[a, b], TypeId::WORD)?[0];
                let matched = self.code.word(Op::And, &[outcome, Operand::Const(mask)]);
                return Ok((TypeId::BOOLEAN, smallvec![self.code.word(Op::Ne, &[matched, ZERO])]));
            }
            Binary::Integer(_) | Binary::Compare { .. } => return self.types().mismatch("an integer", a.ty),
        };
        Ok((a.ty, self.call_on_quads(name, &[a, b], a.ty)?))
    }

    pub fn quad_cast(&mut self, cast: Cast, value: &Typed, to: TypeId) -> Result<Parts> {
        use Shape::{Float, Integer, Quad};
        let limbs = self.parts(value)?;
        let (name, argument) = match (cast, &self.types()[value.ty].shape, &self.types()[to].shape) {
            (Cast::FloatToFloat, Quad, Float(Width::W32)) => return self.call_on_quads("__trunctfsf2", &[value], to),
            (Cast::FloatToFloat, Quad, Float(Width::W64)) => return self.call_on_quads("__trunctfdf2", &[value], to),
            (Cast::FloatToInteger { signed }, Quad, &Integer(bits @ ..=64)) => {
                let argument = self.quad_argument(value)?;
                let whole =
                    self.call_routine(if signed { "__fixtfdi" } else { "__fixunstfdi" }, &[argument], Type::I64);
                return Ok(self.code.resize(&Int::narrow(64, whole), bits, false).limbs);
            }
            (Cast::FloatToFloat, &Float(width), Quad) => {
                ("__extenddftf2", (self.code.convert_float(limbs[0], width, Width::W64), Type::F64))
            }
            (Cast::IntegerToFloat { signed }, &Integer(bits @ ..=64), Quad) => {
                let whole = self.code.resize(&Int { bits, limbs }, 64, signed).top();
                (if signed { "__floatditf" } else { "__floatunditf" }, (whole, Type::I64))
            }
            (Cast::FloatToInteger { .. }, Quad, Integer(_)) | (Cast::IntegerToFloat { .. }, Integer(_), Quad) => {
                return refuse("a conversion between `long double` and an integer of more than 64 bits");
            }
            _ => return self.bad_cast(value.ty, to),
        };
        Ok(self.call_routine_for_parts(name, &[argument], &[Type::I64; 2]))
    }

    pub fn quad_intrinsic(&mut self, stem: &str, args: &[&Typed], result: TypeId) -> Result<Option<Parts>> {
        let Some(&first) = args.first().filter(|first| self.is_quad(first.ty)) else { return Ok(None) };
        if let ("is.fpclass", [_, Typed { value: Value::Bits(classes), .. }], TypeId::BOOLEAN) = (stem, args, result) {
            let double = self.double_of_same_class(first)?;
            return Ok(Some(smallvec![self.code.is_in_classes(Width::W64, double, *classes)]));
        }
        if let ("ldexp", [_, Typed { ty: TypeId::WORD, .. }], true) = (stem, args, result == first.ty) {
            return self.call_on_quads("ldexpl", args, result).map(Some);
        }
        if result != first.ty || args.iter().any(|arg| arg.ty != first.ty) {
            return Ok(None);
        }
        Ok(Some(match (stem, args) {
            ("fabs", [_]) => self.with_high_limb(first, Op::And, Operand::Const(!SIGN))?,
            ("copysign", [_, sign]) => {
                let high_limbs = [self.parts(first)?[1], self.parts(sign)?[1]];
                let difference = self.code.op(Op::Xor.w64(), &high_limbs);
                let flip = self.code.op(Op::And.w64(), &[difference, Operand::Const(SIGN)]);
                self.with_high_limb(first, Op::Xor, flip)?
            }
            ("fmuladd", &[a, b, addend]) => {
                let product = self.call_on_quads("__multf3", &[a, b], result)?;
                let product = Typed { ty: result, value: Value::Lane(product[..].into()) };
                self.call_on_quads("__addtf3", &[&product, addend], result)?
            }
            ("sqrt", [_]) => self.call_on_quads("__mdlc_sqrttf2", args, result)?,
            ("minnum" | "minimumnum", [_, _]) => self.call_on_quads("fminl", args, result)?,
            ("maxnum" | "maximumnum", [_, _]) => self.call_on_quads("fmaxl", args, result)?,
            ("floor" | "ceil" | "trunc" | "round" | "roundeven" | "rint" | "nearbyint", [_])
            | ("sin" | "cos" | "tan" | "exp" | "exp2" | "log" | "log2" | "log10", [_])
            | ("pow", [_, _])
            | ("fma", [_, _, _]) => self.call_on_quads(&format!("{stem}l"), args, result)?,
            _ => return Ok(None),
        }))
    }

    /// It has the same sign, and is zero, subnormal, normal, infinite or a NaN of either kind just if `value` is.
    fn double_of_same_class(&mut self, value: &Typed) -> Result<Operand> {
        let limbs = self.parts(value)?;
        let code = &mut self.code;
        let mut with = |op: Op, a: Operand, b: u64| code.op(op.w64(), &[a, Operand::Const(b)]);
        let exponent = with(Op::And, limbs[1], INFINITE_EXPONENT << FRACTION_BITS);
        let is_small = with(Op::Eq, exponent, 0);
        let is_special = with(Op::Eq, exponent, INFINITE_EXPONENT << FRACTION_BITS);
        let fraction = with(Op::And, limbs[1], (1 << FRACTION_BITS) - 1);
        let fraction = with(Op::Shl, fraction, 52 - FRACTION_BITS);
        let sign = with(Op::And, limbs[1], SIGN);
        let has_low_bits = with(Op::Ne, limbs[0], 0);
        let sticky = code.choose(Type::I64, has_low_bits, ONE, ZERO);
        let exponent = code.choose(Type::I64, is_special, Operand::Const(0x7ff << 52), Operand::Const(1 << 52));
        let exponent = code.choose(Type::I64, is_small, ZERO, exponent);
        let bits =
            [exponent, fraction, sticky].into_iter().fold(sign, |bits, more| code.op(Op::Or.w64(), &[bits, more]));
        Ok(code.reinterpret(bits, Width::W64, true))
    }
}
