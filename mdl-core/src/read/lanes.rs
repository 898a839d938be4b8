//! The built-in functions for signal processing. Those for lanes stand for masks and shifts, so nothing after the reader
//! knows of them.
//!
//! A description's own function of the same name comes first.

use super::canonical::{apply, with_constant};
use super::expressions::{Binding, Setting, Typer};
use super::reader::{Checked, check_all};
use super::value::{Sort, Value};
use crate::Width::{self, W32, W64};
use crate::{Expr, Op};
use mdl_parser::ast::{self, ExprKind, Name};

/// The most values that `sum` adds.
const MAX_ADDENDS: i128 = 64;

#[derive(Clone, Copy)]
enum LaneFunction {
    /// `lane16(a, k)`
    Read { bits: u32, is_signed: bool },
    /// `lanes16(k, count, value)`
    Join { bits: u32 },
    /// `sum(k, count, value)`
    Sum,
    /// `saturate(value, bits)`
    Saturate { is_signed: bool },
    /// `load_vector(address, bits)`
    Load,
    /// `fma(a, b, c)`
    MultiplyAdd,
}

const FUNCTIONS: &[(&str, LaneFunction)] = &[
    ("lane8", LaneFunction::Read { bits: 8, is_signed: true }),
    ("lane8u", LaneFunction::Read { bits: 8, is_signed: false }),
    ("lane16", LaneFunction::Read { bits: 16, is_signed: true }),
    ("lane16u", LaneFunction::Read { bits: 16, is_signed: false }),
    ("lane32", LaneFunction::Read { bits: 32, is_signed: true }),
    ("lanes8", LaneFunction::Join { bits: 8 }),
    ("lanes16", LaneFunction::Join { bits: 16 }),
    ("lanes32", LaneFunction::Join { bits: 32 }),
    ("load_vector", LaneFunction::Load),
    ("fma", LaneFunction::MultiplyAdd),
    ("sum", LaneFunction::Sum),
    ("saturate", LaneFunction::Saturate { is_signed: true }),
    ("saturateu", LaneFunction::Saturate { is_signed: false }),
];

pub(super) fn names<'n>() -> impl Iterator<Item = &'n str> {
    FUNCTIONS.iter().map(|&(name, _)| name)
}

fn find(name: &Name) -> Option<LaneFunction> {
    FUNCTIONS.iter().find(|(known, _)| *known == name.value).map(|&(_, function)| function)
}

/// The name that a call of one of these functions gives to the lane's number, if it has one.
pub(super) fn counter_of<'a>(name: &Name, arguments: &'a [ast::Expr]) -> Option<&'a Name> {
    match (find(name)?, &arguments.first()?.value) {
        (LaneFunction::Join { .. } | LaneFunction::Sum, ExprKind::Place(place)) if place.index.is_none() => {
            Some(&place.name)
        }
        _ => None,
    }
}

fn shifted(op: Op, word: Expr, by: u32) -> Expr {
    if by == 0 { word } else { with_constant(op.w32(), word, by.into()) }
}

impl<'a> Typer<'_, 'a> {
    /// `None` if there is no such function.
    pub fn lane_function(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Option<Checked<Value>> {
        let function = find(name)?;
        let arity = if matches!(function, LaneFunction::Join { .. } | LaneFunction::Sum | LaneFunction::MultiplyAdd) {
            3
        } else {
            2
        };
        Some(self.check_arity(name, arguments, arity).and_then(|()| match function {
            LaneFunction::Read { bits, is_signed } => self.read_lane(arguments, bits, is_signed),
            LaneFunction::Join { bits } => self.join_lanes(name, arguments, bits),
            LaneFunction::Load => self.load_vector(name, arguments),
            LaneFunction::MultiplyAdd => self.multiply_add(name, arguments),
            LaneFunction::Sum => self.sum(name, arguments),
            LaneFunction::Saturate { is_signed } => self.saturate(arguments, is_signed),
        }))
    }

    /// A number from `least` to `most`. It may depend on the number of a lane, and on a function's arguments.
    pub fn small_number(&mut self, written: &'a ast::Expr, what: &str, least: i128, most: i128) -> Checked<u32> {
        match self.word(written)? {
            Expr::Const(number) if (least..=most).contains(&number.into()) => Ok(number as u32),
            _ => Err(self.reader.error(written.span, format!("{what} must be a constant from {least} to {most}"))),
        }
    }

    fn read_lane(&mut self, arguments: &'a [ast::Expr], bits: u32, is_signed: bool) -> Checked<Value> {
        let vector = self.value_or_vector(&arguments[0])?;
        let (width, whole) = vector.natural();
        let low = bits * self.small_number(&arguments[1], "the lane's number", 0, (width.bits() / bits - 1).into())?;
        let halving = Width::ALL.into_iter().rev().filter(|&level| level <= width && level > W32);
        let word = halving.fold(whole.clone(), |part, level| {
            apply(if low & level.half().bits() == 0 { Op::Low } else { Op::High }.at(level), vec![part])
        });
        let low = low % 32;
        let lane = match (low + bits == 32, is_signed) {
            (true, true) => shifted(Op::ShrS, word, low),
            (true, false) => shifted(Op::ShrU, word, low),
            (false, true) => {
                apply(if bits == 8 { Op::Sext8 } else { Op::Sext16 }.w32(), vec![shifted(Op::ShrU, word, low)])
            }
            (false, false) => with_constant(Op::And.w32(), shifted(Op::ShrU, word, low), (1 << bits) - 1),
        };
        Ok(Value::new(Sort::Integer, W32, lane))
    }

    /// The last argument, for each number of a lane below `count`.
    fn each_lane(&mut self, name: &Name, arguments: &'a [ast::Expr], count: u32) -> Checked<Vec<Value>> {
        let Some(counter) = counter_of(name, arguments) else {
            return Err(self.reader.error(arguments[0].span, "expected a name for the number of the lane"));
        };
        // One error is enough for all lanes.
        let lane = |number: u32| {
            self.scope.push((&counter.value, Binding::Local(Ok(Value::integer_literal(number.into())))));
            let value = self.value(&arguments[2]);
            self.scope.pop();
            value
        };
        (0..count).map(lane).collect()
    }

    fn join_lanes(&mut self, name: &Name, arguments: &'a [ast::Expr], bits: u32) -> Checked<Value> {
        let in_word = 32 / bits;
        let count = self.small_number(&arguments[1], "the number of lanes", 1, 64)?;
        let Some(width) = Width::of_bits(count * bits) else {
            let message = format!("lanes must fill 32, 64, 128, 256 or 512 bits, and these have {}", count * bits);
            return Err(self.reader.error(arguments[1].span, message));
        };
        if width.is_vector() && self.setting != Setting::Operation {
            return Err(self.reader.error(name.span, "a rule's values have at most 64 bits"));
        }
        let lanes = self.each_lane(name, arguments, count)?;
        let lanes = lanes.iter().map(|lane| self.fit(lane, W32, arguments[2].span)).collect::<Checked<Vec<Expr>>>()?;
        let in_place = |(number, lane): (u32, &Expr)| {
            let is_top = number + 1 == in_word;
            let masked =
                if is_top { lane.clone() } else { with_constant(Op::And.w32(), lane.clone(), (1 << bits) - 1) };
            shifted(Op::Shl, masked, number * bits)
        };
        let join =
            |lanes: &[Expr]| (0..).zip(lanes).map(in_place).reduce(|low, high| apply(Op::Or.w32(), vec![low, high]));
        let mut parts: Vec<Expr> = lanes.chunks(in_word as usize).filter_map(join).collect();
        for level in Width::ALL.into_iter().filter(|&level| level > W32 && level <= width) {
            parts = parts.chunks(2).map(|halves| apply(Op::Pair.at(level), halves.to_vec())).collect();
        }
        Ok(Value::new(Sort::Integer, width, parts.remove(0)))
    }

    fn multiply_add(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        if self.setting != Setting::Operation {
            return Err(self.reader.error(name.span, "only an operation can have `fma`"));
        }
        let inputs = check_all(arguments.iter().map(|argument| self.float(argument)))?;
        let width = inputs.iter().map(|input| input.natural().0).max().expect("it has three");
        let inputs =
            check_all(inputs.iter().zip(arguments).map(|(input, written)| self.fit(input, width, written.span)))?;
        Ok(Value::new(Sort::Float, width, apply(Op::FMulAdd.at(width), inputs)))
    }

    fn sum(&mut self, name: &Name, arguments: &'a [ast::Expr]) -> Checked<Value> {
        let count = self.small_number(&arguments[1], "the number of lanes", 1, MAX_ADDENDS)?;
        let lanes = self.each_lane(name, arguments, count)?;
        let width = lanes.iter().map(|lane| lane.natural().0).max().expect("there is a lane");
        let (op, sort) = if lanes[0].is_float() { (Op::FAdd, Sort::Float) } else { (Op::Add, Sort::Integer) };
        let addends = check_all(lanes.iter().map(|lane| self.fit(lane, width, arguments[2].span)))?;
        let total = addends.into_iter().reduce(|total, next| apply(op.at(width), vec![total, next]));
        Ok(Value::new(sort, width, total.expect("there is a lane")))
    }

    /// The result is a word.
    fn saturate(&mut self, arguments: &'a [ast::Expr], is_signed: bool) -> Checked<Value> {
        let value = self.integer(&arguments[0])?;
        let (width, value) = value.natural();
        let bits = self.small_number(&arguments[1], "the number of bits", 1, (width.bits() - 1).min(32).into())?;
        let (least, most) =
            if is_signed { (-1_i64 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) };
        let raised = with_constant(Op::MaxS.at(width), value.clone(), least as u64 & width.mask());
        let clamped = with_constant(Op::MinS.at(width), raised, most);
        Ok(Value::new(Sort::Integer, W32, if width == W64 { apply(Op::Low.w64(), vec![clamped]) } else { clamped }))
    }
}
