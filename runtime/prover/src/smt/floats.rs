//! Float primitives in SMT-LIB, as IEEE arithmetic or as real arithmetic.
//!
//! SMT-LIB has one NaN. That loses nothing, since our arithmetic ignores the payloads of its inputs and gives the
//! canonical NaN; what keeps a payload is written on bits.

use super::words::{self, flag, literal};
use crate::algebra::reals::ratio;
use mdl_core::{Op, Opcode, Width, eval};
use num_bigint::Sign;

/// What a float is taken to be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Theory {
    Ieee,
    /// Whatever has no meaning for real numbers, such as their bits, is an unknown function.
    Reals,
}

fn format_of(width: Width) -> &'static str {
    if width == Width::W32 { "8 24" } else { "11 53" }
}

fn to_fp(width: Width) -> String {
    format!("(_ to_fp {})", format_of(width))
}

/// A script in the making.
#[derive(Default)]
pub struct Commands(pub Vec<String>);

impl Commands {
    fn unknown_function(&mut self, name: &str, from: &str, to: &str, input: &str) -> String {
        let declaration = format!("(declare-fun {name} ({from}) {to})");
        if !self.0.contains(&declaration) {
            self.0.push(declaration);
        }
        format!("({name} {input})")
    }
}

impl Theory {
    pub fn sort(self, width: Width) -> String {
        if self == Theory::Ieee { format!("(_ FloatingPoint {})", format_of(width)) } else { "Real".to_owned() }
    }

    pub fn constant(self, bits: u64, width: Width, commands: &mut Commands) -> String {
        match ratio(bits, width).filter(|_| self == Theory::Reals) {
            Some([above, below]) if above.sign() == Sign::Minus => format!("(- (/ {}.0 {below}.0))", -above),
            Some([above, below]) => format!("(/ {above}.0 {below}.0)"),
            None => self.number_of(&literal(bits, width), width, commands),
        }
    }

    pub fn number_of(self, bits: &str, width: Width, commands: &mut Commands) -> String {
        match self {
            Theory::Ieee => format!("({} {bits})", to_fp(width)),
            Theory::Reals => {
                commands.unknown_function(&format!("real{}", width.bits()), &words::sort(width), "Real", bits)
            }
        }
    }

    /// Defines `name` as the bits of a result of arithmetic. SMT-LIB has only the inverse function.
    pub fn define_bits(self, name: &str, number: &str, width: Width, commands: &mut Commands) {
        let sort = words::sort(width);
        let condition = match self {
            Theory::Ieee => {
                let nan = literal(eval::apply_to(Op::FDiv.at(width), [0; 3]), width);
                format!("(ite (fp.isNaN {number}) (= {name} {nan}) (= ({} {name}) {number}))", to_fp(width))
            }
            Theory::Reals => {
                let bits = commands.unknown_function(&format!("bits{}", width.bits()), "Real", &sort, number);
                format!("(= {name} {bits})")
            }
        };
        commands.0.extend([format!("(declare-const {name} {sort})"), format!("(assert {condition})")]);
    }

    /// A primitive that takes or gives floats. Each input is a number if it takes floats, and bits otherwise.
    pub fn apply(self, opcode: Opcode, inputs: &[String], commands: &mut Commands) -> String {
        let (a, b) = (&inputs[0], &inputs[inputs.len() - 1]);
        if self == Theory::Ieee { ieee(opcode, a, b) } else { real(opcode, a, b, commands) }
    }
}

fn ieee(opcode: Opcode, a: &str, b: &str) -> String {
    let width = opcode.width;
    // `fp.to_sbv` and `fp.to_ubv` leave the result open outside their range, where we saturate.
    let truncated = |convert: &str, [least, beyond]: [f64; 2], [low, high]: [&str; 2]| {
        let bits = |value: f64| if width == Width::W32 { (value as f32).to_bits().into() } else { value.to_bits() };
        let [least, beyond] =
            [least, beyond].map(|value| format!("({} {})", to_fp(width), literal(bits(value), width)));
        format!("(ite (fp.lt {a} {beyond}) (ite (fp.leq {a} {least}) {low} ((_ {convert} 32) RTZ {a})) {high})")
    };
    match opcode.op {
        Op::FAdd => format!("(fp.add RNE {a} {b})"),
        Op::FSub => format!("(fp.sub RNE {a} {b})"),
        Op::FMul => format!("(fp.mul RNE {a} {b})"),
        Op::FDiv => format!("(fp.div RNE {a} {b})"),
        Op::FSqrt => format!("(fp.sqrt RNE {a})"),
        Op::FNeg => format!("(fp.neg {a})"),
        Op::FAbs => format!("(fp.abs {a})"),
        Op::FEq => flag(&format!("(fp.eq {a} {b})")),
        Op::FLt => flag(&format!("(fp.lt {a} {b})")),
        Op::FLe => flag(&format!("(fp.leq {a} {b})")),
        Op::SignedToFloat | Op::FExtend | Op::FNarrow => format!("({} RNE {a})", to_fp(opcode.result_width())),
        Op::UnsignedToFloat => format!("((_ to_fp_unsigned {}) RNE {a})", format_of(width)),
        Op::FloatToSigned => truncated("fp.to_sbv", [-2147483648.0, 2147483648.0], ["#x80000000", "#x7fffffff"]),
        Op::FloatToUnsigned => truncated("fp.to_ubv", [0.0, 4294967296.0], ["#x00000000", "#xffffffff"]),
        _ => unreachable!("`{opcode}` is not a float primitive"),
    }
}

fn real(opcode: Opcode, a: &str, b: &str, commands: &mut Commands) -> String {
    let word = words::sort(Width::W32);
    match opcode.op {
        Op::FAdd => format!("(+ {a} {b})"),
        Op::FSub => format!("(- {a} {b})"),
        Op::FMul => format!("(* {a} {b})"),
        Op::FDiv => format!("(/ {a} {b})"),
        Op::FSqrt => {
            let root = format!("root{}", commands.0.len());
            commands.0.push(format!("(declare-const {root} Real)"));
            commands.0.push(format!("(assert (=> (>= {a} 0.0) (and (>= {root} 0.0) (= (* {root} {root}) {a}))))"));
            root
        }
        Op::FNeg => format!("(- {a})"),
        Op::FAbs => format!("(ite (< {a} 0.0) (- {a}) {a})"),
        Op::FEq => flag(&format!("(= {a} {b})")),
        Op::FLt => flag(&format!("(< {a} {b})")),
        Op::FLe => flag(&format!("(<= {a} {b})")),
        Op::FExtend | Op::FNarrow => a.to_owned(),
        op if op.gives_float() => commands.unknown_function(op.name(), &word, "Real", a),
        op => commands.unknown_function(op.name(), "Real", &word, a),
    }
}
