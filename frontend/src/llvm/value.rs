//! Reads operands: names, literals, aggregates and constant expressions.

use super::syntax::{GlobalId, Typed, Value};
use super::types::{MAX_INTEGER_BITS, Shape, TypeId};
use super::{Pair, Pairs, Reader, Rule, excerpt, name_of, next, unescape};
use crate::fault::{self, Fault, Result, malformed, refuse};
use mdl_core::Width;
use num_bigint::{BigInt, BigUint};

/// No object can be aligned more strictly and lie below 2 GiB.
const MAX_ALIGNMENT: u32 = 1 << 28;

impl<'a> Reader<'a> {
    pub(super) fn ty(&mut self, pairs: &mut Pairs<'a>) -> Result<TypeId> {
        self.types.read(next(pairs).as_str())
    }

    pub(super) fn typed(&mut self, pairs: &mut Pairs<'a>) -> Result<Typed> {
        let ty = self.ty(pairs)?;
        Ok(Typed { ty, value: self.value(ty, next(pairs))? })
    }

    pub(super) fn typed_list(&mut self, mut pairs: Pairs<'a>) -> Result<Vec<Typed>> {
        let mut list = Vec::with_capacity(pairs.len() / 2);
        while !pairs.is_empty() {
            list.push(self.typed(&mut pairs)?);
        }
        Ok(list)
    }

    pub(super) fn value(&mut self, ty: TypeId, pair: Pair<'a>) -> Result<Value> {
        let text = pair.as_str();
        let value = match (pair.as_rule(), &self.types[ty].shape) {
            (_, Shape::Void | Shape::Function { .. }) => None,
            (Rule::local, _) if self.scope.function.is_some() => Some(Value::Local(self.local(name_of(&pair)))),
            (Rule::keyword, shape) => match text {
                "true" | "false" => (ty == TypeId::BOOLEAN).then_some(Value::Bits((text == "true").into())),
                "null" if !matches!(shape, Shape::Pointer | Shape::Unsupported { .. }) => None,
                _ => Some(Value::Zero),
            },
            (_, Shape::Unsupported { name, .. }) => return refuse(name),
            (Rule::number, Shape::Integer(bits)) => integer(text, *bits),
            (Rule::number, Shape::Float(width)) => float(text, *width).map(Value::Bits),
            (Rule::number, Shape::Quad) => {
                quad(text).map(|bits| Value::Limbs([bits as u64, (bits >> 64) as u64].into()))
            }
            (Rule::global, Shape::Pointer) => Some(Value::Global(self.global(&pair)?)),
            (Rule::string, &Shape::Array { length, element }) => {
                let bytes = unescape(&text[2..text.len() - 1]);
                let fits = bytes.len() == length as usize && self.types[element].shape == Shape::Integer(8);
                fits.then(|| Value::Bytes(bytes.into()))
            }
            (Rule::aggregate, Shape::Array { length, .. } | Shape::Vector { length, .. }) => {
                self.aggregate(ty, *length as usize, pair)?
            }
            (Rule::aggregate, Shape::Struct { fields, .. }) => self.aggregate(ty, fields.len(), pair)?,
            (Rule::splat, &Shape::Vector { element, .. }) => {
                let lane = self.typed(&mut pair.into_inner())?;
                self.types.expect(element, lane.ty)?;
                Some(Value::Splat(Box::new(lane)))
            }
            (Rule::block_address, Shape::Pointer) => {
                let mut names = pair.into_inner();
                let function = self.global(&next(&mut names))?;
                Some(Value::Bits(self.block_number(function, name_of(&next(&mut names))).into()))
            }
            (Rule::constant_address | Rule::constant_cast | Rule::constant_binary | Rule::constant_select, _) => {
                Some(Value::Expression(Box::new(self.operation(pair)?)))
            }
            (Rule::constant_other, _) => return refuse(fault::VECTOR),
            _ => None,
        };
        value.ok_or_else(|| Fault::Malformed(format!("`{}` is not a valid {}", excerpt(text), self.types.describe(ty))))
    }

    fn aggregate(&mut self, ty: TypeId, length: usize, pair: Pair<'a>) -> Result<Option<Value>> {
        let elements = self.typed_list(pair.into_inner())?;
        for (element, index) in elements.iter().zip(0..) {
            self.types.expect(self.types.element(ty, index)?.0, element.ty)?;
        }
        Ok((elements.len() == length).then(|| Value::Aggregate(elements.into())))
    }

    fn global(&self, pair: &Pair<'a>) -> Result<GlobalId> {
        match self.globals.get(&name_of(pair)) {
            Some(&id) => Ok(id),
            None => malformed(format!("`{}` is not declared", excerpt(pair.as_str()))),
        }
    }
}

pub(super) fn alignment(text: &str) -> Result<u32> {
    match text.parse::<u64>() {
        // LLVM states 2^32 for what it knows to be null.
        Ok(bytes) if bytes.is_power_of_two() => Ok(bytes.min(MAX_ALIGNMENT.into()) as u32),
        _ => malformed(format!("the alignment `{}` is not a power of two", excerpt(text))),
    }
}

/// A literal may be written as signed or as unsigned.
fn integer(text: &str, bits: u32) -> Option<Value> {
    if bits <= 64 {
        let number: i128 = text.parse().ok()?;
        let fits = (-1 << (bits - 1)..1 << bits).contains(&number);
        return fits.then_some(Value::Bits(number as u64 & u64::MAX >> (64 - bits)));
    }
    let number: BigInt = Some(text).filter(|text| text.len() <= MAX_INTEGER_BITS as usize)?.parse().ok()?;
    let limit = BigInt::from(1) << bits;
    if number >= limit || number < -(&limit >> 1u32) {
        return None;
    }
    let (_, mut limbs) = (number & (limit - 1u32)).to_u64_digits();
    limbs.resize(bits.div_ceil(64) as usize, 0);
    Some(Value::Limbs(limbs.into()))
}

fn quad(text: &str) -> Option<u128> {
    const INFINITY: u128 = 0x7fff << 112;
    if let Some(digits) = text.strip_prefix("0xL") {
        // The low half is written first.
        return u128::from_str_radix(digits, 16).ok().map(|halves| halves.rotate_left(64));
    }
    if let Some(digits) = text.strip_prefix("f0x") {
        return u128::from_str_radix(digits, 16).ok();
    }
    let magnitude = match text.trim_start_matches(['+', '-']) {
        "inf" => INFINITY,
        "qnan" => INFINITY | 1 << 111,
        decimal => nearest_quad(decimal).filter(|&bits| bits < INFINITY)?,
    };
    Some(u128::from(text.starts_with('-')) << 127 | magnitude)
}

/// Reads such as `1.250000e+02`.
fn nearest_quad(decimal: &str) -> Option<u128> {
    /// The weight of the lowest bit of a subnormal number.
    const LEAST_POWER: i64 = -16494;
    let (digits, exponent) = decimal.split_once('e').unwrap_or((decimal, "0"));
    let (whole, fraction) = digits.split_once('.').filter(|_| digits.len() <= 64)?;
    let tens = exponent.parse::<i16>().ok().filter(|tens| (-5000..5000).contains(tens))? - fraction.len() as i16;
    let power_of_ten = |power: i16| BigUint::from(10u8).pow(power.max(0) as u32);
    let numerator = format!("{whole}{fraction}").parse::<BigUint>().ok()? * power_of_ten(tens);
    let denominator = power_of_ten(-tens);
    let fraction_over = |power: i64| (&numerator << (-power).max(0), &denominator << power.max(0));

    // The weight of the last bit, such that the quotient has 113 bits.
    let estimate = numerator.bits() as i64 - denominator.bits() as i64 - 113;
    let (above, below) = fraction_over(estimate);
    let power = (estimate + i64::from((above / below).bits() > 113)).max(LEAST_POWER);
    let (above, below) = fraction_over(power);
    let significand = u128::try_from(&above / &below).ok()?;
    let twice_rest = (above % &below) << 1u8;
    let rounds_up = twice_rest > below || twice_rest == below && significand & 1 == 1;
    // The hidden bit and the rounding both carry into the exponent.
    let exponent = if significand == 0 { 0 } else { (power - LEAST_POWER) as u128 };
    Some((exponent << 112) + significand + u128::from(rounds_up))
}

fn float(text: &str, width: Width) -> Option<u64> {
    let hex = |digits: &str| u64::from_str_radix(digits, 16).ok();
    if let Some(digits) = text.strip_prefix("f0x") {
        return hex(digits).filter(|&bits| bits <= width.mask());
    }
    if let Some(digits) = text.strip_prefix("0x") {
        // These are the bits of a double, even for a float. A cast would not keep a NaN's.
        let bits = hex(digits)?;
        return Some(match (width, f64::from_bits(bits)) {
            (Width::W64, _) => bits,
            (_, number) if number.is_nan() => bits >> 63 << 31 | 0x7f80_0000 | (bits >> 29 & 0x7f_ffff),
            (_, number) => (number as f32).to_bits().into(),
        });
    }
    let (infinity, quiet) = if width == Width::W32 { (0xff << 23, 1 << 22) } else { (0x7ff << 52, 1 << 51) };
    let nan = u64::from(text.starts_with('-')) << (width.bits() - 1) | infinity;
    match text[1..].trim_end_matches(')').split_once("(0x") {
        Some(("nan", payload)) => Some(nan | quiet | hex(payload)? & (quiet - 1)),
        Some(("snan", payload)) => Some(nan | hex(payload)? & (quiet - 1)),
        _ if &text[1..] == "qnan" => Some(nan | quiet),
        _ if width == Width::W32 => text.parse::<f32>().ok().map(|number| number.to_bits().into()),
        _ => text.parse::<f64>().ok().map(f64::to_bits),
    }
}
