//! C's expressions over globals, registers and memory.
//!
//! Programs carry no types. So a global is taken for a signed integer, or for an array of them, as its size and its
//! alignment suggest. A cast says otherwise, as it does in GDB for such a symbol: `(float) gain` reads `gain` as a float.

mod parse;

pub(crate) use parse::parse;

use crate::Refusal;
use crate::program::ProgramMap;
use mdl_runtime::Simulation;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScalarKind {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scalar {
    pub kind: ScalarKind,
    /// 1, 2, 4 or 8.
    pub bytes: u32,
}

impl Scalar {
    pub const INT: Scalar = Scalar::signed(4);
    pub const LONG_LONG: Scalar = Scalar::signed(8);

    pub const fn signed(bytes: u32) -> Scalar {
        Scalar { kind: ScalarKind::Signed, bytes }
    }

    pub fn name(self) -> String {
        let integer = ["char", "short", "int", "long long"][self.bytes.ilog2() as usize];
        match self.kind {
            ScalarKind::Signed => integer.to_owned(),
            ScalarKind::Unsigned => format!("unsigned {integer}"),
            ScalarKind::Float => if self.bytes == 4 { "float" } else { "double" }.to_owned(),
        }
    }

    pub fn truncate(self, bits: u64) -> u64 {
        bits & u64::MAX >> (64 - 8 * self.bytes)
    }

    pub fn integer(self, bits: u64) -> i64 {
        let spare = 64 - 8 * self.bytes;
        if self.kind == ScalarKind::Unsigned { self.truncate(bits) as i64 } else { (bits << spare) as i64 >> spare }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Left,
    Right,
    /// `first@count`: an array that starts with `first`.
    Repeat,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

pub(crate) enum Expression {
    /// A number, a variable, or the address of a function.
    Fixed(Value),
    Register(String),
    AddressOf(Box<Expression>),
    Dereference(Box<Expression>),
    Cast(Scalar, Box<Expression>),
    PointerCast(Scalar, Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy)]
pub(crate) enum Value {
    Number(Scalar, u64),
    Pointer(Scalar, u32),
    Code(u32),
    /// Something in memory, which has not been read yet.
    Object(Object),
}

#[derive(Clone, Copy)]
pub(crate) struct Object {
    pub address: u32,
    pub element: Scalar,
    /// `None` unless it is an array.
    pub count: Option<u32>,
}

impl Object {
    fn of_variable(address: u32, layout: Option<(u32, u32)>) -> Object {
        let (size, align) = layout.unwrap_or((4, 4));
        let bytes = 1 << (size | align | 8).trailing_zeros();
        // Some targets align every large array to 8 bytes.
        let bytes = if bytes == 8 && size != 8 { 4 } else { bytes };
        Object { address, element: Scalar::signed(bytes), count: (size != bytes).then_some(size / bytes) }
    }

    pub fn bytes(self) -> u64 {
        u64::from(self.element.bytes) * u64::from(self.count.unwrap_or(1))
    }

    /// The first `most` elements.
    pub fn read(self, most: u32, simulation: &mut Simulation) -> Result<Vec<u64>, Refusal> {
        let at = |index: u32| self.address.wrapping_add(index.wrapping_mul(self.element.bytes));
        (0..self.count.unwrap_or(1).min(most)).map(|index| read(at(index), self.element.bytes, simulation)).collect()
    }
}

pub(crate) fn read(address: u32, bytes: u32, simulation: &mut Simulation) -> Result<u64, Refusal> {
    simulation.read_number(address, bytes).ok_or_else(|| format!("there is no memory at {address:#x}").into())
}

impl Value {
    /// An array stands for the address of its start, as in C.
    pub fn loaded(self, simulation: &mut Simulation) -> Result<Value, Refusal> {
        Ok(match self {
            Value::Object(Object { address, element, count: Some(_) }) => Value::Pointer(element, address),
            Value::Object(Object { address, element, .. }) => {
                Value::Number(element, read(address, element.bytes, simulation)?)
            }
            other => other,
        })
    }

    pub fn integer(self, simulation: &mut Simulation) -> Result<i64, Refusal> {
        match self.loaded(simulation)? {
            Value::Number(scalar, _) if scalar.kind == ScalarKind::Float => {
                Err("floats can be shown, but not computed with".into())
            }
            Value::Number(scalar, bits) => Ok(scalar.integer(bits)),
            Value::Pointer(_, address) | Value::Code(address) => Ok(address.into()),
            Value::Object(_) => unreachable!("it has been loaded"),
        }
    }

    fn of_integer(number: i64) -> Value {
        let scalar = if i32::try_from(number).is_ok() { Scalar::INT } else { Scalar::LONG_LONG };
        Value::Number(scalar, number as u64)
    }
}

impl Expression {
    fn of_symbol(name: &str, program: &ProgramMap) -> Result<Expression, Refusal> {
        let variable =
            program.variable(name).map(|symbol| Value::Object(Object::of_variable(symbol.address, symbol.layout)));
        let value = variable.or_else(|| program.function(name).map(|symbol| Value::Code(symbol.address)));
        let absent = || format!("the program has no global `{name}`; locals are only in registers and on the stack");
        Ok(Expression::Fixed(value.ok_or_else(absent)?))
    }

    pub fn integer(&self, simulation: &mut Simulation) -> Result<i64, Refusal> {
        self.evaluate(simulation)?.integer(simulation)
    }

    pub fn evaluate(&self, simulation: &mut Simulation) -> Result<Value, Refusal> {
        Ok(match self {
            Expression::Fixed(value) => *value,
            Expression::Register(name) => register(name, simulation)?,
            Expression::AddressOf(inner) => match inner.evaluate(simulation)? {
                Value::Object(object) => Value::Pointer(object.element, object.address),
                code @ Value::Code(_) => code,
                _ => return Err("only what is in memory has an address".into()),
            },
            Expression::Dereference(inner) => match inner.evaluate(simulation)?.loaded(simulation)? {
                Value::Pointer(element, address) => Value::Object(Object { address, element, count: None }),
                other => Value::Object(Object {
                    address: other.integer(simulation)? as u32,
                    element: Scalar::INT,
                    count: None,
                }),
            },
            Expression::PointerCast(element, inner) => Value::Pointer(*element, inner.integer(simulation)? as u32),
            Expression::Cast(scalar, inner) => match (&**inner, inner.evaluate(simulation)?) {
                (Expression::Fixed(_), Value::Object(object)) => {
                    let count = object.count.map(|_| (object.bytes() / u64::from(scalar.bytes)) as u32);
                    Value::Object(Object { element: *scalar, count: count.filter(|&count| count > 1), ..object })
                }
                (_, value) => Value::Number(*scalar, scalar.truncate(value.integer(simulation)? as u64)),
            },
            Expression::Binary(operator, sides) => binary(*operator, sides, simulation)?,
        })
    }
}

fn register(name: &str, simulation: &mut Simulation) -> Result<Value, Refusal> {
    match (simulation.register(name), name) {
        (Some(register), _) => {
            Ok(Value::Number(Scalar::signed(if register.bits > 32 { 8 } else { 4 }), register.newest()))
        }
        (None, "pc") => Ok(Value::Code(simulation.address())),
        (None, "cycle") => Ok(Value::Number(Scalar::LONG_LONG, simulation.cycle())),
        (None, _) => Err(format!("the machine has no register `{name}`").into()),
    }
}

fn binary(operator: Operator, [left, right]: &[Expression; 2], simulation: &mut Simulation) -> Result<Value, Refusal> {
    let first = left.evaluate(simulation)?;
    if operator == Operator::Repeat {
        let Value::Object(object) = first else { return Err("only what is in memory can start an array".into()) };
        let count = u32::try_from(right.integer(simulation)?).ok().filter(|&count| count > 0);
        return Ok(Value::Object(Object {
            count: Some(count.ok_or("the count after `@` must be positive")?),
            ..object
        }));
    }
    let first = first.loaded(simulation)?;
    let a = first.integer(simulation)?;
    if (operator == Operator::Or && a != 0) || (operator == Operator::And && a == 0) {
        return Ok(Value::of_integer((a != 0).into()));
    }
    let second = right.evaluate(simulation)?.loaded(simulation)?;
    let b = second.integer(simulation)?;
    let moved = |address: u32, steps: i64, bytes: u32| address.wrapping_add((steps as u32).wrapping_mul(bytes));
    match (operator, first, second) {
        (Operator::Subtract, Value::Pointer(element, _), Value::Pointer(..)) => {
            return Ok(Value::of_integer((a - b) / i64::from(element.bytes)));
        }
        (Operator::Add, Value::Pointer(element, address), _) => {
            return Ok(Value::Pointer(element, moved(address, b, element.bytes)));
        }
        (Operator::Add, _, Value::Pointer(element, address)) => {
            return Ok(Value::Pointer(element, moved(address, a, element.bytes)));
        }
        (Operator::Subtract, Value::Pointer(element, address), _) => {
            return Ok(Value::Pointer(element, moved(address, b.wrapping_neg(), element.bytes)));
        }
        (Operator::Add, Value::Code(address), _) => return Ok(Value::Code(moved(address, b, 1))),
        (Operator::Divide | Operator::Remainder, ..) if b == 0 => return Err("division by zero".into()),
        _ => {}
    }
    // A register or a global may hold an address or a mask, which is written without a sign.
    let is_word = |number: i64| (i64::from(i32::MIN)..=u32::MAX.into()).contains(&number);
    let is_narrow = |value: Value| matches!(value, Value::Number(Scalar::INT, _));
    let is_equal =
        a == b || (is_narrow(first) || is_narrow(second)) && is_word(a) && is_word(b) && a as u32 == b as u32;
    Ok(Value::of_integer(match operator {
        Operator::Or | Operator::And => (b != 0).into(),
        Operator::BitOr => a | b,
        Operator::BitXor => a ^ b,
        Operator::BitAnd => a & b,
        Operator::Equal => is_equal.into(),
        Operator::Unequal => (!is_equal).into(),
        Operator::Less => (a < b).into(),
        Operator::AtMost => (a <= b).into(),
        Operator::Greater => (a > b).into(),
        Operator::AtLeast => (a >= b).into(),
        Operator::Left => a.wrapping_shl(b as u32),
        Operator::Right => a.wrapping_shr(b as u32),
        Operator::Add => a.wrapping_add(b),
        Operator::Subtract => a.wrapping_sub(b),
        Operator::Multiply => a.wrapping_mul(b),
        Operator::Divide => a.wrapping_div(b),
        Operator::Remainder => a.wrapping_rem(b),
        Operator::Repeat => unreachable!("it has been dealt with"),
    }))
}
