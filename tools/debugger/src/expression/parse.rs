//! Reads an expression by precedence climbing, and looks up its symbols.

use super::{Expression, Operator, Scalar, ScalarKind, Value};
use crate::Refusal;
use crate::program::ProgramMap;

/// It bounds the depth of recursion, here and in evaluation.
const MAX_TOKENS: usize = 200;

/// From the loosest to the tightest.
const LEVELS: &[&[(&str, Operator)]] = &[
    &[("||", Operator::Or)],
    &[("&&", Operator::And)],
    &[("|", Operator::BitOr)],
    &[("^", Operator::BitXor)],
    &[("&", Operator::BitAnd)],
    &[("==", Operator::Equal), ("!=", Operator::Unequal)],
    &[("<", Operator::Less), ("<=", Operator::AtMost), (">", Operator::Greater), (">=", Operator::AtLeast)],
    &[("<<", Operator::Left), (">>", Operator::Right)],
    &[("@", Operator::Repeat)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

pub(crate) fn parse(text: &str, program: &ProgramMap) -> Result<Expression, Refusal> {
    let tokens = tokens(text);
    if tokens.len() > MAX_TOKENS {
        return Err("the expression is too long".into());
    }
    let mut parser = Parser { rest: &tokens, program };
    let expression = parser.binary(0)?;
    match parser.rest {
        [] => Ok(expression),
        [extra, ..] => Err(format!("expected an operator, but found `{extra}`").into()),
    }
}

/// A `static` local is called `function.name`.
fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.$".contains(letter)
}

fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let operators = LEVELS.iter().copied().flatten().filter(|(sign, _)| rest.starts_with(sign));
        let length = match operators.map(|(sign, _)| sign.len()).max() {
            Some(length) => length,
            None if is_in_word(first) => rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn combine(operator: Operator, left: Expression, right: Expression) -> Expression {
    Expression::Binary(operator, Box::new([left, right]))
}

fn number(value: i64) -> Expression {
    Expression::Fixed(Value::of_integer(value))
}

struct Parser<'a> {
    rest: &'a [&'a str],
    program: &'a ProgramMap,
}

impl Parser<'_> {
    fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.rest.first() == Some(&wanted);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn expect(&mut self, wanted: &str) -> Result<(), Refusal> {
        if self.take(wanted) { Ok(()) } else { Err(format!("expected `{wanted}`").into()) }
    }

    /// Takes the operators of `loosest` and of all tighter levels.
    fn binary(&mut self, loosest: usize) -> Result<Expression, Refusal> {
        let mut left = self.unary()?;
        loop {
            let mut levels = LEVELS.iter().enumerate().skip(loosest);
            let next =
                levels.find_map(|(level, signs)| Some((level, signs.iter().find(|(sign, _)| self.take(sign))?.1)));
            let Some((level, operator)) = next else { return Ok(left) };
            left = combine(operator, left, self.binary(level + 1)?);
        }
    }

    fn unary(&mut self) -> Result<Expression, Refusal> {
        let Some(&token) = self.rest.split_off_first() else { return Err("expected an expression".into()) };
        let mut operand = match token {
            "-" => return Ok(combine(Operator::Subtract, number(0), self.unary()?)),
            "~" => return Ok(combine(Operator::BitXor, number(-1), self.unary()?)),
            "!" => return Ok(combine(Operator::Equal, number(0), self.unary()?)),
            "*" => return Ok(Expression::Dereference(Box::new(self.unary()?))),
            "&" => return Ok(Expression::AddressOf(Box::new(self.unary()?))),
            "(" => {
                if let Some(scalar) = self.scalar() {
                    let cast = if self.take("*") { Expression::PointerCast } else { Expression::Cast };
                    self.expect(")")?;
                    return Ok(cast(scalar, Box::new(self.unary()?)));
                }
                let inner = self.binary(0)?;
                self.expect(")")?;
                inner
            }
            _ => self.word(token)?,
        };
        while self.take("[") {
            // A global that holds a pointer looks like an `int`, to which the index would be added in bytes.
            if !matches!(
                operand,
                Expression::PointerCast(..)
                    | Expression::Cast(..)
                    | Expression::Fixed(Value::Object(super::Object { count: Some(_), .. }))
            ) {
                return Err("the type of the elements is not known; give it, as in `((short *) p)[3]`".into());
            }
            operand = Expression::Dereference(Box::new(combine(Operator::Add, operand, self.binary(0)?)));
            self.expect("]")?;
        }
        Ok(operand)
    }

    fn word(&self, word: &str) -> Result<Expression, Refusal> {
        if let Some(name) = word.strip_prefix('$') {
            return Ok(Expression::Register(name.to_owned()));
        }
        if !word.starts_with(is_in_word) {
            return Err(format!("expected an expression, but found `{word}`").into());
        }
        if !word.starts_with(|first: char| first.is_ascii_digit()) {
            return Expression::of_symbol(word, self.program);
        }
        let (digits, radix) = match word.get(..2) {
            Some("0x" | "0X") => (&word[2..], 16),
            Some("0b") => (&word[2..], 2),
            _ => (word, if word.starts_with('0') { 8 } else { 10 }),
        };
        Ok(number(u64::from_str_radix(digits, radix).map_err(|_| format!("`{word}` is not an integer"))? as i64))
    }

    /// Takes the name of a type, if one comes next.
    fn scalar(&mut self) -> Option<Scalar> {
        let is_unsigned = self.take("unsigned");
        let has_sign = is_unsigned || self.take("signed");
        let sign = if is_unsigned { ScalarKind::Unsigned } else { ScalarKind::Signed };
        let (kind, bytes, words) = match self.rest {
            ["long", "long", ..] => (sign, 8, 2),
            ["int" | "long", ..] => (sign, 4, 1),
            ["short", ..] => (sign, 2, 1),
            ["char", ..] => (sign, 1, 1),
            _ if has_sign => (sign, 4, 0),
            ["float", ..] => (ScalarKind::Float, 4, 1),
            ["double", ..] => (ScalarKind::Float, 8, 1),
            [name, ..] => {
                let (kind, signed) = name.strip_prefix('u').map_or((sign, *name), |rest| (ScalarKind::Unsigned, rest));
                (kind, 1 << ["int8_t", "int16_t", "int32_t", "int64_t"].iter().position(|&known| known == signed)?, 1)
            }
            [] => return None,
        };
        self.rest = &self.rest[words..];
        Some(Scalar { kind, bytes })
    }
}
