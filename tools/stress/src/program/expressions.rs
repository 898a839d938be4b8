//! Values.

use super::Type;
use super::body::{Body, Variable};
use crate::choices::Part;

const SMALL: [i64; 12] = [1, 0, -1, 2, 3, 4, 7, 8, 15, 31, -16, 10];
const EDGES: [i64; 14] =
    [127, 128, 255, 256, -128, -129, 2047, 2048, 32767, 32768, 65535, -32768, 0x7fff_ffff, -0x8000_0000];
const DIVISORS: [i32; 9] = [3, 2, 7, 10, 16, -4, -5, 641, i32::MIN];
const FLOATS: [f64; 8] = [1.0, 0.0, -0.0, 0.5, -3.0, 10.0, 0.125, 16_777_216.0];
const INTEGER_TESTS: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const FLOAT_TESTS: [&str; 10] = ["olt", "ole", "ogt", "oge", "oeq", "one", "une", "ult", "uge", "uno"];
const BINARY_BUILTINS: [&str; 8] = ["smin", "smax", "umin", "umax", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat"];

#[derive(Clone, Copy)]
enum Shape {
    Variable,
    Constant,
    Load,
    Arithmetic,
    Select,
    Conversion,
    Shift,
    Test,
    Narrowing,
    Product,
    Division,
    Builtin,
}

impl Type {
    fn is_float(self) -> bool {
        matches!(self, Type::Single | Type::Double)
    }

    fn bits(self) -> u32 {
        if matches!(self, Type::Word | Type::Single) { 32 } else { 64 }
    }
}

impl Body<'_, '_> {
    pub fn any_type(&mut self) -> Type {
        let features = self.module.features;
        let [wide, single, double] = [features.wide, features.single, features.double].map(u32::from);
        self.choices.weighted(&[(3, Type::Word), (wide, Type::Wide), (single, Type::Single), (double, Type::Double)])
    }

    pub fn expression(&mut self, ty: Type, depth: u32) -> String {
        let start = self.choices.begin_part();
        let features = self.module.features;
        let inner = u32::from(depth > 0);
        let integer = u32::from(depth > 0 && !ty.is_float());
        let shape = self.choices.weighted(&[
            (10, Shape::Variable),
            (3, Shape::Constant),
            (9 * inner, Shape::Load),
            (18 * inner, Shape::Arithmetic),
            (3 * inner, Shape::Select),
            (4 * inner, Shape::Conversion),
            (5 * integer, Shape::Shift),
            (2 * integer, Shape::Test),
            (2 * integer, Shape::Narrowing),
            (3 * integer, Shape::Product),
            (3 * integer * u32::from(features.division), Shape::Division),
            (4 * inner * u32::from(features.builtins), Shape::Builtin),
        ]);
        let value = self.shaped(shape, ty, depth.saturating_sub(1));
        self.choices.end_part(Part::Expression, start);
        value
    }

    fn operands<const N: usize>(&mut self, ty: Type, depth: u32) -> [String; N] {
        [(); N].map(|()| self.expression(ty, depth))
    }

    fn shaped(&mut self, shape: Shape, ty: Type, depth: u32) -> String {
        let instruction = match shape {
            Shape::Variable => return self.variable(ty),
            Shape::Constant => return self.constant(ty),
            Shape::Load => return self.load(ty, depth),
            Shape::Builtin => return self.builtin(ty, depth),
            Shape::Conversion => {
                let from = self.any_type();
                let value = self.expression(from, depth);
                return self.convert(&value, from, ty);
            }
            Shape::Arithmetic => {
                let operation = match ty.is_float() {
                    true => self.choices.one_of(&["fadd", "fadd", "fsub", "fmul", "fmul", "fdiv"]),
                    false => self.choices.one_of(&["add", "add", "add", "sub", "xor", "xor", "and", "or", "mul"]),
                };
                let [left, right] = self.operands(ty, depth);
                format!("{operation} {ty} {left}, {right}")
            }
            Shape::Select => {
                let test = self.condition(depth);
                let [yes, no] = self.operands(ty, depth);
                format!("select i1 {test}, {ty} {yes}, {ty} {no}")
            }
            Shape::Shift => {
                let operation = self.choices.one_of(&["shl", "lshr", "ashr"]);
                let value = self.expression(ty, depth);
                let amount = match self.choices.percent(30) {
                    true => self.masked(ty, ty.bits() - 1, depth),
                    false => {
                        self.choices.one_of(&[1, 2, 3, 8, 15, 16, 24, 31, ty.bits() - 1, ty.bits() / 2]).to_string()
                    }
                };
                format!("{operation} {ty} {value}, {amount}")
            }
            Shape::Test => format!("{} i1 {} to {ty}", self.choices.one_of(&["zext", "sext"]), self.condition(depth)),
            Shape::Narrowing => return self.narrowed(ty, depth),
            Shape::Product => {
                let [left, right] = [(); 2].map(|()| self.narrowed(ty, depth));
                let product = self.value(format!("mul {ty} {left}, {right}"));
                let sum = self.variable(ty);
                format!("add {ty} {sum}, {product}")
            }
            Shape::Division => {
                let operation = self.choices.one_of(&["udiv", "sdiv", "urem", "srem"]);
                let value = self.expression(ty, depth);
                let divisor = if self.choices.percent(50) {
                    let small = self.masked(ty, 0xffff, depth);
                    self.value(format!("or {ty} {small}, 1"))
                } else {
                    self.choices.one_of(&DIVISORS).to_string()
                };
                format!("{operation} {ty} {value}, {divisor}")
            }
        };
        self.value(instruction)
    }

    pub fn masked(&mut self, ty: Type, mask: u32, depth: u32) -> String {
        let value = self.expression(ty, depth);
        self.value(format!("and {ty} {value}, {mask}"))
    }

    fn narrowed(&mut self, ty: Type, depth: u32) -> String {
        let bits = self.choices.one_of(&[ty.bits() / 2, 16, 8, 5]);
        let extension = self.choices.one_of(&["sext", "zext"]);
        let value = self.expression(ty, depth);
        let narrow = self.value(format!("trunc {ty} {value} to i{bits}"));
        self.value(format!("{extension} i{bits} {narrow} to {ty}"))
    }

    fn variable(&mut self, ty: Type) -> String {
        let skipped = self.choices.within(0..=59) as usize;
        let mut fitting = self.variables.iter().filter(|variable| variable.ty == ty).cycle();
        match fitting.nth(skipped) {
            Some(variable) => variable.value.clone(),
            None if ty.is_float() => format!("{skipped}.0"),
            None => (skipped as i32 * 0x0123_4567 - 0x2000_0000).to_string(),
        }
    }

    fn constant(&mut self, ty: Type) -> String {
        if ty.is_float() {
            return format!("{:#018X}", self.choices.one_of(&FLOATS).to_bits());
        }
        match self.choices.weighted(&[(4, Some(&SMALL[..])), (3, Some(&EDGES[..])), (2, None)]) {
            Some(list) => self.choices.one_of(list),
            None if ty == Type::Wide => i64::from(self.choices.word()) << 32 ^ i64::from(self.choices.word()),
            None => self.choices.word().into(),
        }
        .to_string()
    }

    fn builtin(&mut self, ty: Type, depth: u32) -> String {
        let name = ty.to_string();
        let suffix = format!("{}{}", if ty.is_float() { 'f' } else { 'i' }, ty.bits());
        let (builtin, inputs, has_flag) = match self.choices.within(0..=4) {
            0 if ty.is_float() => ("sqrt", 1, false),
            _ if ty.is_float() => ("fabs", 1, false),
            0 | 1 => (self.choices.one_of(&BINARY_BUILTINS), 2, false),
            2 => (self.choices.one_of(&["abs", "ctlz", "cttz"]), 1, true),
            3 => (self.choices.one_of(&["ctpop", "bswap"]), 1, false),
            _ => (self.choices.one_of(&["fshl", "fshr"]), 3, false),
        };
        let values: Vec<String> = (0..inputs).map(|_| self.expression(ty, depth)).collect();
        let arguments = values.iter().map(|value| (&*name, &**value)).chain(has_flag.then_some(("i1", "false")));
        self.call_external(&name, &format!("llvm.{builtin}.{suffix}"), &arguments.collect::<Vec<_>>())
    }

    pub fn condition(&mut self, depth: u32) -> String {
        let ty = self.any_type();
        let instruction = match self.choices.weighted(&[(6, "compare"), (3, "bit"), (depth.min(1), "both")]) {
            "bit" => format!("icmp ne i32 {}, 0", {
                let bit = self.choices.one_of(&[1, 2, 4, 0x100, 3]);
                self.masked(Type::Word, bit, depth)
            }),
            "both" => {
                let [left, right] = [(); 2].map(|()| self.condition(depth - 1));
                format!("{} i1 {left}, {right}", self.choices.one_of(&["and", "or", "xor"]))
            }
            _ => {
                let (kind, tests) = if ty.is_float() { ("fcmp", FLOAT_TESTS) } else { ("icmp", INTEGER_TESTS) };
                let [left, right] = self.operands(ty, depth);
                format!("{kind} {} {ty} {left}, {right}", self.choices.one_of(&tests))
            }
        };
        self.value(instruction)
    }

    pub fn convert(&mut self, value: &str, from: Type, to: Type) -> String {
        let is_signed = !self.choices.percent(40);
        let operation = match (from.is_float(), to.is_float()) {
            _ if from == to => return value.to_owned(),
            (true, false) => {
                let magnitude = format!("llvm.fabs.f{}", from.bits());
                let magnitude = self.call_external(&from.to_string(), &magnitude, &[(&from.to_string(), value)]);
                let fits = self.value(format!("fcmp olt {from} {magnitude}, 16777216.0"));
                let (operation, value) = if is_signed { ("fptosi", value) } else { ("fptoui", &*magnitude) };
                let safe = self.value(format!("select i1 {fits}, {from} {value}, {from} 5.0"));
                return self.value(format!("{operation} {from} {safe} to {to}"));
            }
            (false, true) => ["uitofp", "sitofp"][usize::from(is_signed)],
            (true, true) => ["fptrunc", "fpext"][usize::from(to == Type::Double)],
            (false, false) if to == Type::Word => "trunc",
            (false, false) => ["zext", "sext"][usize::from(is_signed)],
        };
        self.value(format!("{operation} {from} {value} to {to}"))
    }

    /// The bits of a NaN are not defined, so none may reach the checksum.
    pub fn without_nan(&mut self, value: &str, ty: Type) -> String {
        if !ty.is_float() {
            return value.to_owned();
        }
        let is_nan = self.value(format!("fcmp uno {ty} {value}, 0.0"));
        self.value(format!("select i1 {is_nan}, {ty} 7.0, {ty} {value}"))
    }

    /// A call needs a value whole, where arithmetic would take it apart.
    fn maybe_through_a_call(&mut self, Variable { ty, value }: Variable) -> String {
        if ty == Type::Word || !self.choices.percent(40) {
            return value;
        }
        self.module.needs.insert(format!("define {ty} @same_{ty}({ty} %x) noinline {{\n  ret {ty} %x\n}}"));
        self.value(format!("call {ty} @same_{ty}({ty} {value})"))
    }

    pub fn checksum_of_variables(&mut self) -> String {
        let mut sum = "0".to_owned();
        for (position, variable) in self.variables.clone().into_iter().enumerate() {
            let ty = variable.ty;
            let value = self.maybe_through_a_call(variable);
            let mut bits = self.without_nan(&value, ty);
            if ty.is_float() {
                bits = self.value(format!("bitcast {ty} {bits} to i{}", ty.bits()));
            }
            if ty.bits() == 64 {
                let high = self.value(format!("lshr i64 {bits}, 32"));
                let folded = self.value(format!("sub i64 {bits}, {high}"));
                bits = self.value(format!("trunc i64 {folded} to i32"));
            }
            sum = self.value(format!("{} i32 {sum}, {bits}", ["add", "xor"][position % 2]));
            if position % 2 == 1 {
                let twice = self.value(format!("shl i32 {sum}, 1"));
                sum = self.value(format!("add i32 {sum}, {twice}"));
            }
        }
        sum
    }
}
