//! The built-in functions.

use super::canonical::{apply, with_constant};
use super::expressions::{Setting, Typer};
use super::operators::map;
use super::reader::{Checked, check_all};
use super::value::{Sort, Value};
use crate::Width::{self, W32, W64};
use crate::{Expr, Op, Opcode};
use mdl_parser::ast::{self, Name};

#[derive(Clone, Copy)]
enum BuiltIn {
    /// Of two integers of one width.
    Arithmetic(Op),
    Compare(Op),
    CompareSwapped(Op),
    Rotate {
        right: bool,
    },
    /// A primitive whose inputs are integers of fixed widths.
    Fixed(Opcode),
    /// From an integer of either width to 32 bits.
    Count(Op),
    Mask(u64),
    Abs,
    Bswap,
    Sqrt,
    PowerOfTwo,
    Log2,
    Reinterpret(Sort, Width),
    ToFloat(Width),
    ToInteger(Op),
}

const BUILT_INS: &[(&str, BuiltIn)] = &[
    ("min", BuiltIn::Arithmetic(Op::MinS)),
    ("max", BuiltIn::Arithmetic(Op::MaxS)),
    ("minu", BuiltIn::Arithmetic(Op::MinU)),
    ("maxu", BuiltIn::Arithmetic(Op::MaxU)),
    ("divu", BuiltIn::Arithmetic(Op::DivU)),
    ("remu", BuiltIn::Arithmetic(Op::RemU)),
    ("mulhs", BuiltIn::Arithmetic(Op::MulHighS)),
    ("mulhu", BuiltIn::Arithmetic(Op::MulHighU)),
    ("ltu", BuiltIn::Compare(Op::LtU)),
    ("leu", BuiltIn::Compare(Op::LeU)),
    ("gtu", BuiltIn::CompareSwapped(Op::LtU)),
    ("geu", BuiltIn::CompareSwapped(Op::LeU)),
    ("rotl", BuiltIn::Rotate { right: false }),
    ("rotr", BuiltIn::Rotate { right: true }),
    ("clz", BuiltIn::Count(Op::Clz)),
    ("ctz", BuiltIn::Count(Op::Ctz)),
    ("popcount", BuiltIn::Count(Op::Popcount)),
    ("abs", BuiltIn::Abs),
    ("bswap", BuiltIn::Bswap),
    ("sqrt", BuiltIn::Sqrt),
    ("pow2", BuiltIn::PowerOfTwo),
    ("log2", BuiltIn::Log2),
    ("zext8", BuiltIn::Mask(0xff)),
    ("zext16", BuiltIn::Mask(0xffff)),
    ("sext8", BuiltIn::Fixed(Op::Sext8.w32())),
    ("sext16", BuiltIn::Fixed(Op::Sext16.w32())),
    ("sext", BuiltIn::Fixed(Op::Sext.w64())),
    ("zext", BuiltIn::Fixed(Op::Zext.w64())),
    ("low", BuiltIn::Fixed(Op::Low.w64())),
    ("high", BuiltIn::Fixed(Op::High.w64())),
    ("pair", BuiltIn::Fixed(Op::Pair.w64())),
    ("load8", BuiltIn::Fixed(Op::Load8U.w32())),
    ("load16", BuiltIn::Fixed(Op::Load16U.w32())),
    ("load32", BuiltIn::Fixed(Op::Load.w32())),
    ("load64", BuiltIn::Fixed(Op::Load.w64())),
    ("i32", BuiltIn::Reinterpret(Sort::Integer, W32)),
    ("i64", BuiltIn::Reinterpret(Sort::Integer, W64)),
    ("f32", BuiltIn::Reinterpret(Sort::Float, W32)),
    ("f64", BuiltIn::Reinterpret(Sort::Float, W64)),
    ("to_f32", BuiltIn::ToFloat(W32)),
    ("to_f64", BuiltIn::ToFloat(W64)),
    ("unsigned_to_f32", BuiltIn::Fixed(Op::UnsignedToFloat.w32())),
    ("unsigned_to_f64", BuiltIn::Fixed(Op::UnsignedToFloat.w64())),
    ("to_i32", BuiltIn::ToInteger(Op::FloatToSigned)),
    ("to_u32", BuiltIn::ToInteger(Op::FloatToUnsigned)),
];

pub(super) fn names<'n>() -> impl Iterator<Item = &'n str> {
    BUILT_INS.iter().map(|&(name, _)| name)
}

impl BuiltIn {
    fn arity(self) -> usize {
        match self {
            BuiltIn::Arithmetic(_) | BuiltIn::Compare(_) | BuiltIn::CompareSwapped(_) | BuiltIn::Rotate { .. } => 2,
            BuiltIn::Fixed(opcode) => opcode.op.arity(),
            _ => 1,
        }
    }
}

/// The result of a primitive, with its type.
fn result(opcode: Opcode, inputs: Vec<Expr>) -> Value {
    let sort = if opcode.op.gives_float() { Sort::Float } else { Sort::Integer };
    Value::new(sort, opcode.result_width(), apply(opcode, inputs))
}

/// `op` at the natural width of `value`.
fn at_own_width(op: Op, value: &Value) -> Value {
    let (width, input) = value.natural();
    result(op.at(width), vec![input.clone()])
}

fn each_width(op: Op, value: &Value) -> Value {
    map(value, |width, input| apply(op.at(width), vec![input]))
}

impl<'a> Typer<'_, 'a> {
    /// `None` if there is no such function.
    pub fn built_in(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Option<Checked<Value>> {
        let &(_, function) = BUILT_INS.iter().find(|(known, _)| *known == name.value)?;
        Some(
            self.check_arity(name, arguments, function.arity()).and_then(|()| self.evaluate(function, name, arguments)),
        )
    }

    fn evaluate(&mut self, function: BuiltIn, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        let first = &arguments[0];
        Ok(match function {
            BuiltIn::Arithmetic(op) => self.matched(arguments, false, name.span)?.arithmetic(op),
            BuiltIn::Compare(op) => self.matched(arguments, false, name.span)?.compare(op),
            BuiltIn::CompareSwapped(op) => self.matched(arguments, false, name.span)?.swapped().compare(op),
            BuiltIn::Rotate { right } => self.shift(Op::Rotl, arguments, right)?,
            BuiltIn::Fixed(opcode) => self.fixed(opcode, name, arguments)?,
            BuiltIn::Count(op) => at_own_width(op, &self.integer(first)?),
            BuiltIn::Mask(mask) => {
                map(&self.integer(first)?, |width, input| with_constant(Op::And.at(width), input, mask))
            }
            BuiltIn::Abs => {
                let value = self.value(first)?;
                each_width(if value.is_float() { Op::FAbs } else { Op::Abs }, &value)
            }
            BuiltIn::Bswap => each_width(Op::Bswap, &self.integer(first)?),
            BuiltIn::Sqrt => each_width(Op::FSqrt, &self.float(first)?),
            BuiltIn::PowerOfTwo => {
                let ones = at_own_width(Op::Popcount, &self.integer(first)?);
                Value::boolean(with_constant(Op::Eq.w32(), ones.natural().1.clone(), 1))
            }
            BuiltIn::Log2 => {
                let value = self.integer(first)?;
                let top = Expr::Const((value.natural().0.bits() - 1).into());
                result(Op::Sub.w32(), vec![top, at_own_width(Op::Clz, &value).natural().1.clone()])
            }
            BuiltIn::Reinterpret(sort, width) => {
                let value = self.value(first)?;
                Value::new(sort, width, self.fit(&value, width, first.span)?)
            }
            BuiltIn::ToFloat(width) => self.convert_to_float(width, first)?,
            BuiltIn::ToInteger(op) => at_own_width(op, &self.float(first)?),
        })
    }

    fn fixed(&mut self, opcode: Opcode, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        if opcode.op.is_load() && self.setting != Setting::Operation {
            return Err(self.reader.error(name.span, "only an operation can load"));
        }
        let inputs = arguments.iter().enumerate().map(|(index, argument)| {
            let value = self.integer(argument)?;
            self.fit(&value, opcode.input_width(index), argument.span)
        });
        Ok(result(opcode, check_all(inputs)?))
    }

    pub fn float(&mut self, expression: &'a ast::Expr) -> Checked<Value> {
        let value = self.value(expression)?;
        if !value.is_float() {
            let message = format!("expected a float, found an {}", value.type_name());
            let help = "`f32` and `f64` reinterpret bits as a float; `to_f32` and `to_f64` convert a number";
            return Err(self.reader.error_with_help(expression.span, message, help));
        }
        Ok(value)
    }

    fn convert_to_float(&mut self, width: Width, argument: &'a ast::Expr) -> Checked<Value> {
        let value = self.value(argument)?;
        let opcode = match (value.is_float(), width) {
            (false, _) => Op::SignedToFloat.at(width),
            (true, W32) => Op::FNarrow.w64(),
            (true, _) => Op::FExtend.w64(),
        };
        if value.is_float() && value.at(opcode.input_width(0)).is_none() {
            return Err(self.reader.error(argument.span, format!("this is already an {}", value.type_name())));
        }
        Ok(result(opcode, vec![self.fit(&value, opcode.input_width(0), argument.span)?]))
    }
}
