//! Calls of `llvm.*` functions.

use super::block::{BlockWrite, Contents};
use super::builder::{Parts, ZERO};
use super::fixed_point::FixedPoint;
use super::float::float_constant;
use super::function::Lowering;
use super::integer::Int;
use crate::fault::{Result, malformed, refuse};
use crate::llvm::syntax::{Call, Typed, Value};
use crate::llvm::types::TypeId;
use crate::llvm::vocabulary::{self, Category, Treatment};
use mdl_core::{Op, Width};
use mdl_ir::{Access, Kind, Object, Operand, Type};
use smallvec::{SmallVec, smallvec};

/// Removes the types that end an overloaded name, as in `memcpy.p0.p0.i32`.
fn stem(mut name: &str) -> &str {
    // With typed pointers, the name of a struct may be a part of it, as in `ptr.annotation.p0s_struct.tag.s`.
    name = name.split_once(".p0").map_or(name, |(start, _)| start);
    let is_type = |word: &str| {
        let rest = word.strip_prefix(['i', 'f', 'p', 'v']);
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    while let Some((rest, _)) = name.rsplit_once('.').filter(|(_, last)| is_type(last)) {
        name = rest;
    }
    name
}

impl Lowering<'_, '_> {
    /// `name` is what follows `llvm.`.
    pub fn intrinsic(&mut self, name: &str, call: &Call, result: TypeId) -> Result<Parts> {
        let args: SmallVec<[&Typed; 4]> = call.args.iter().map(|(arg, _)| arg).collect();
        match vocabulary::look_up(Category::Intrinsic, stem(name)) {
            Some(Treatment::Implemented) => {}
            Some(Treatment::Harmless(_)) => return self.types().expect(TypeId::VOID, result).map(|()| Parts::new()),
            Some(Treatment::Refused(template)) => return refuse(vocabulary::feature(template, stem(name))),
            None => return refuse(format_args!("the intrinsic `llvm.{name}`")),
        }
        if result == TypeId::VOID && self.effect(stem(name), call, &args)? {
            return Ok(Parts::new());
        }
        // This refuses an unsupported type by name, whichever intrinsic takes it.
        self.types().members(result)?;
        args.iter().try_for_each(|arg| self.types().members(arg.ty).map(drop))?;
        let Some((_, lane)) = self.types().lanes(result) else { return self.scalar_intrinsic(name, &args, result) };
        let (ty, parts) =
            self.each_lane(&args, |lowering, args| Ok((lane, lowering.scalar_intrinsic(name, args, lane)?)))?;
        self.types().expect(result, ty)?;
        Ok(parts)
    }

    pub fn scalar_intrinsic(&mut self, name: &str, args: &[&Typed], result: TypeId) -> Result<Parts> {
        for family in [Self::integer_intrinsic, Self::float_intrinsic, Self::quad_intrinsic, Self::other_intrinsic] {
            if let Some(parts) = family(self, stem(name), args, result)? {
                return Ok(parts);
            }
        }
        refuse(format_args!("the intrinsic `llvm.{name}` on these types"))
    }

    /// Lowers an intrinsic without a result, and says whether it knew it.
    fn effect(&mut self, stem: &str, call: &Call, args: &[&Typed]) -> Result<bool> {
        let align = |index: usize| call.args[index].1.align.unwrap_or(1);
        match (stem, args) {
            // These were read before any instruction was lowered.
            ("lifetime.start" | "lifetime.end" | "experimental.noalias.scope.decl", _) => {}
            ("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline", [to, source, bytes, volatile]) => {
                let to = self.pointer(to)?;
                let (contents, align) = if stem.starts_with("memset") {
                    (Contents::Byte(self.word(source, false)?), align(0))
                } else {
                    let from = self.pointer(source)?;
                    (Contents::Copied { from, may_overlap: stem == "memmove" }, align(0).min(align(1)))
                };
                let write = BlockWrite { to, contents, bytes: self.word(bytes, false)?, align };
                let volatile = self.scalar_of(TypeId::BOOLEAN, volatile)? != ZERO;
                // The inline ones promise to call nothing, so that `memcpy` itself can be written with them.
                if volatile || stem.ends_with(".inline") {
                    self.code.write_block_in_place(write, volatile);
                } else {
                    self.code.write_block(write);
                }
            }
            ("va_start", [_]) if !self.is_variadic() => {
                return malformed("va_start in a function that is not variadic");
            }
            ("va_start", [list]) => {
                let (access, list) = (self.word_access(list), self.pointer(list)?);
                let first = self.code.define(Kind::VariadicAddress, &[], Type::I32);
                self.code.store(Op::Store.w32(), list, first, access);
            }
            ("va_copy", [to, from]) => {
                let (to_address, from_address) = (self.pointer(to)?, self.pointer(from)?);
                let next = self.code.load(Op::Load.w32(), from_address, Type::I32, self.word_access(from));
                self.code.store(Op::Store.w32(), to_address, next, self.word_access(to));
            }
            ("stackrestore", [saved]) => {
                let saved = self.pointer(saved)?;
                self.code.emit(Kind::StackRestore, &[saved], &[]);
            }
            ("trap" | "debugtrap" | "ubsantrap", _) => self.call_trap(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn integers<const N: usize>(&mut self, ty: TypeId, args: [&Typed; N]) -> Result<[Int; N]> {
        let mut ints = [(); N].map(|()| Int::constant(1, 0));
        for (int, arg) in ints.iter_mut().zip(args) {
            self.types().expect(ty, arg.ty)?;
            *int = self.integer(arg)?;
        }
        Ok(ints)
    }

    fn integer_intrinsic(&mut self, stem: &str, args: &[&Typed], result: TypeId) -> Result<Option<Parts>> {
        let signed = stem.starts_with('s');
        let (name, variant) = stem.split_once('.').unwrap_or((stem, ""));
        let op = match name {
            "sadd" | "uadd" => Op::Add,
            "ssub" | "usub" => Op::Sub,
            "smul" | "umul" => Op::Mul,
            "sdiv" | "udiv" => Op::DivS,
            "sshl" | "ushl" => Op::Shl,
            "smin" => Op::MinS,
            "smax" => Op::MaxS,
            "umin" => Op::MinU,
            "umax" => Op::MaxU,
            "abs" => Op::Abs,
            "ctlz" => Op::Clz,
            "cttz" => Op::Ctz,
            "ctpop" => Op::Popcount,
            "bswap" | "bitreverse" => Op::Bswap,
            "fshl" | "fshr" => Op::Rotl,
            "scmp" => Op::LtS,
            "ucmp" => Op::LtU,
            _ => return Ok(None),
        };
        let int = match (op, variant, args) {
            (Op::MinS | Op::MaxS | Op::MinU | Op::MaxU, "", &[a, b]) => {
                let [a, b] = self.integers(result, [a, b])?;
                self.code.arithmetic(op, &a, &b)
            }
            (Op::Abs, "", &[a, _]) => {
                let [a] = self.integers(result, [a])?;
                self.code.absolute(&a)
            }
            (Op::Clz | Op::Ctz, "", &[a, _]) | (Op::Popcount, "", &[a]) => {
                let [a] = self.integers(result, [a])?;
                let count = self.code.count_bits(op, &a);
                self.code.widen_word(count, a.bits)
            }
            (Op::Bswap, "", &[a]) => {
                let [a] = self.integers(result, [a])?;
                self.code.reverse(&a, name == "bitreverse")
            }
            (Op::Rotl, "", &[high, low, amount]) => {
                let [high, low, amount] = self.integers(result, [high, low, amount])?;
                self.code.funnel_shift(name == "fshl", &high, &low, &amount)
            }
            (Op::LtS | Op::LtU, "", &[a, b]) => {
                let ([a, b], bits) = (self.integers(a.ty, [a, b])?, self.integer_bits(result)?);
                self.code.three_way(op, &a, &b, bits)
            }
            (Op::Add | Op::Sub | Op::Shl, "sat", &[a, b]) => {
                let [a, b] = self.integers(result, [a, b])?;
                self.code.saturating(op, signed, &a, &b)
            }
            (Op::Mul | Op::DivS, "fix" | "fix.sat", &[a, b, &Typed { value: Value::Bits(scale), .. }]) => {
                let [a, b] = self.integers(result, [a, b])?;
                if scale > a.bits.into() {
                    return malformed("a fixed-point number has more fractional bits than bits");
                }
                let format = FixedPoint { signed, scale: scale as u32, saturates: variant == "fix.sat" };
                if op == Op::Mul {
                    self.code.fixed_product(format, &a, &b)
                } else {
                    self.code.fixed_quotient(format, &a, &b)
                }
            }
            (Op::Add | Op::Sub | Op::Mul, "with.overflow", &[a, b]) => {
                self.expect_pair(result, a.ty, TypeId::BOOLEAN)?;
                let [a, b] = self.integers(a.ty, [a, b])?;
                let (Int { mut limbs, .. }, overflowed) = self.code.overflowing(op, signed, &a, &b);
                limbs.push(overflowed);
                return Ok(Some(limbs));
            }
            _ => return Ok(None),
        };
        Ok(Some(int.limbs))
    }

    fn expect_pair(&self, pair: TypeId, first: TypeId, second: TypeId) -> Result<()> {
        let types = self.types();
        types.expect(first, types.element(pair, 0)?.0)?;
        types.expect(second, types.element(pair, 1)?.0)?;
        if types.element(pair, 2).is_ok() { types.mismatch("a struct of 2 fields", pair) } else { Ok(()) }
    }

    fn float_intrinsic(&mut self, stem: &str, args: &[&Typed], result: TypeId) -> Result<Option<Parts>> {
        let Some((first, others)) = args.split_first() else { return Ok(None) };
        let Ok(width) = self.float_width(first.ty) else { return Ok(None) };
        let (x, ty) = (self.scalar_of(first.ty, first)?, Type::new(width, true));
        let (expected, part) = match (stem, others) {
            ("is.fpclass", [Typed { value: Value::Bits(classes), .. }]) => {
                (TypeId::BOOLEAN, self.code.is_in_classes(width, x, *classes))
            }
            ("fptosi.sat" | "fptoui.sat", []) => {
                let bits = self.integer_bits(result)?;
                return Ok(Some(self.float_to_saturated(x, width, stem == "fptosi.sat", bits).limbs));
            }
            ("lround" | "llround" | "lrint" | "llrint", []) => {
                let bits = self.integer_bits(result)?;
                let (prefix, whole) = if bits <= 32 { ("l", Type::I32) } else { ("ll", Type::I64) };
                let rounded =
                    self.call_math(&format!("{prefix}{}", stem.trim_start_matches('l')), width, &[(x, ty)], whole);
                return Ok(Some(self.code.resize(&Int::narrow(whole.width().bits(), rounded), bits, true).limbs));
            }
            ("frexp" | "modf", []) => {
                let (second, second_part) = if stem == "frexp" { (TypeId::WORD, Type::I32) } else { (first.ty, ty) };
                self.expect_pair(result, first.ty, second)?;
                let (slot, address) = self.code.add_slot(8, 8);
                let fraction = self.call_math(stem, width, &[(x, ty), (address, Type::I32)], ty);
                let access = Access::to(Object::Local(slot), 8);
                return Ok(Some(smallvec![
                    fraction,
                    self.code.load(Op::Load.at(second_part.width()), address, second_part, access)
                ]));
            }
            ("sincos", []) => {
                self.expect_pair(result, first.ty, first.ty)?;
                return Ok(Some(["sin", "cos"].map(|name| self.call_math(name, width, &[(x, ty)], ty)).into()));
            }
            ("ldexp", [power]) => {
                let power = self.word(power, true)?;
                (first.ty, self.call_math(stem, width, &[(x, ty), (power, Type::I32)], ty))
            }
            ("powi", [power]) => {
                let power = self.integer(power)?;
                // A float would round a large odd power to an even one.
                let args =
                    [self.code.convert_float(x, width, Width::W64), self.integer_to_float(&power, true, Width::W64)];
                let raised = self.call_math("pow", Width::W64, &args.map(|arg| (arg, Type::F64)), Type::F64);
                (first.ty, self.code.convert_float(raised, Width::W64, width))
            }
            _ if others.iter().any(|arg| arg.ty != first.ty) => return Ok(None),
            _ => {
                let numbers = args.iter().map(|arg| self.scalar_of(first.ty, arg)).collect::<Result<Parts>>()?;
                let Some(part) = self.float_function(stem, width, &numbers) else { return Ok(None) };
                (first.ty, part)
            }
        };
        self.types().expect(expected, result)?;
        Ok(Some(smallvec![part]))
    }

    /// An intrinsic whose arguments and result all have one float type.
    fn float_function(&mut self, stem: &str, width: Width, args: &[Operand]) -> Option<Operand> {
        let ty = Type::new(width, true);
        let name = match (stem, args) {
            ("fabs", [_]) => return Some(self.code.op(Op::FAbs.at(width), args)),
            ("sqrt", [_]) => return Some(self.code.op(Op::FSqrt.at(width), args)),
            ("fma", [_, _, _]) => return Some(self.code.op(Op::FMulAdd.at(width), args)),
            ("canonicalize", &[x]) => return Some(self.code.op(Op::FMul.at(width), &[x, float_constant(width, 1.0)])),
            ("arithmetic.fence", &[x]) => return Some(x),
            ("copysign", &[magnitude, sign]) => return Some(self.code.copy_sign(width, magnitude, sign)),
            ("minimum" | "maximum", &[a, b]) => return Some(self.code.float_extreme(stem == "minimum", width, a, b)),
            ("fmuladd", &[a, b, addend]) => {
                let product = self.code.op(Op::FMul.at(width), &[a, b]);
                return Some(self.code.op(Op::FAdd.at(width), &[product, addend]));
            }
            ("exp10", &[x]) => return self.float_function("pow", width, &[float_constant(width, 10.0), x]),
            ("minnum" | "minimumnum", [_, _]) => "fmin",
            ("maxnum" | "maximumnum", [_, _]) => "fmax",
            ("floor" | "ceil" | "trunc" | "round" | "roundeven" | "rint" | "nearbyint", [_])
            | ("sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "sinh" | "cosh" | "tanh", [_])
            | ("exp" | "exp2" | "log" | "log2" | "log10", [_])
            | ("pow" | "atan2", [_, _]) => stem,
            _ => return None,
        };
        Some(self.call_math(name, width, &args.iter().map(|&arg| (arg, ty)).collect::<Vec<_>>(), ty))
    }

    fn other_intrinsic(&mut self, stem: &str, args: &[&Typed], result: TypeId) -> Result<Option<Parts>> {
        let pointer = |address| (TypeId::POINTER, smallvec![address]);
        let (ty, parts) = match (stem, args) {
            ("expect" | "expect.with.probability" | "annotation" | "ptr.annotation" | "ssa.copy", [value, ..])
            | ("launder.invariant.group" | "strip.invariant.group" | "threadlocal.address", [value]) => {
                (value.ty, self.parts(value)?)
            }
            ("is.constant", [_]) => (TypeId::BOOLEAN, smallvec![ZERO]),
            // Rounding is always to nearest.
            ("get.rounding" | "flt.rounds", []) => (TypeId::WORD, smallvec![Operand::Const(1)]),
            ("objectsize", [_, wants_minimum, ..]) => {
                let unknown = if matches!(wants_minimum.value, Value::Bits(1)) { 0 } else { -1 };
                (result, Int::constant(self.integer_bits(result)?, unknown).limbs)
            }
            // clang finds this in loops that compute a CRC, and no option stops it.
            ("hexagon.M4.pmpyw", &[a, b]) if self.integer_bits(result)? == 64 => {
                let [a, b] = [self.scalar_of(TypeId::WORD, a)?, self.scalar_of(TypeId::WORD, b)?];
                (result, smallvec![self.code.carryless_product(a, b)])
            }
            ("invariant.start", _) => pointer(ZERO),
            ("stacksave", []) => pointer(self.code.define(Kind::StackSave, &[], Type::I32)),
            ("returnaddress", [Typed { value: Value::Bits(0), .. }]) => {
                pointer(self.code.define(Kind::ReturnAddress, &[], Type::I32))
            }
            ("frameaddress", [Typed { value: Value::Bits(0), .. }]) => {
                pointer(self.code.define(Kind::FrameAddress, &[], Type::I32))
            }
            ("returnaddress" | "frameaddress", [_]) => return refuse("the return or frame address of a caller"),
            ("readcyclecounter", []) if self.integer_bits(result)? == 64 => {
                (result, smallvec![self.call_routine("__mdlc_cycles", &[], Type::I64)])
            }
            ("ptrmask", [address, mask]) => {
                let args = [self.pointer(address)?, self.word(mask, false)?];
                pointer(self.code.word(Op::And, &args))
            }
            ("load.relative", [table, offset]) => {
                let args = [self.pointer(table)?, self.word(offset, true)?];
                let entry = self.code.word(Op::Add, &args);
                let distance = self.code.load(Op::Load.w32(), entry, Type::I32, self.word_access(table));
                pointer(self.code.word(Op::Add, &[args[0], distance]))
            }
            _ => return Ok(None),
        };
        self.types().expect(ty, result)?;
        Ok(Some(parts))
    }
}
