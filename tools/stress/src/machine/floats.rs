//! Floats, in the integer registers or in a file of their own.

use super::Machine;

const ARITHMETIC: [(&str, &str); 4] = [("add", "+"), ("sub", "-"), ("mul", "*"), ("div", "/")];
const COMPARISONS: [(&str, &str); 3] = [("lt", "<"), ("eq", "=="), ("le", "<=")];
const NANS: [&str; 3] = ["", "nan f32 = 0xffffffff;", "nan f32 = 0x7fbfffff, f64 = 0x7ff7ffffffffffff propagating;"];
const TRUNCATIONS: [&str; 2] = ["to_i32(a)", "a > -2147483904.0 && a < 2147483648.0 ? to_i32(a) : unspecified"];

impl Machine<'_, '_> {
    pub(super) fn floats(&mut self) {
        let nans = self.choices.one_of(&NANS);
        self.line(nans);
        let alu = self.pipeline.alu.attributes.clone();
        let Some(bits) = self.registers.float_bits else {
            if self.choices.percent(20) && !self.registers.has_clusters {
                self.float_operations("r as f32", 32);
            }
            if self.choices.percent(40) && self.registers.has_pairs {
                self.float_operations("wide as f64", 64);
            }
            return;
        };
        let single = if bits == 32 { "f" } else { "single" };
        self.op(&format!("fmov32(d: {single}, a: {single}) {alu} {{ d = a }}"));
        self.op(&format!("to_file(d: {single}, a: r) {alu} {{ d = a }}"));
        self.op(&format!("from_file(d: r, a: {single}) {alu} {{ d = a }}"));
        self.float_operations(single, 32);
        if bits == 64 {
            self.op(&format!("fmov64(d: f, a: f) {alu} {{ d = a }}"));
            self.float_operations("f", 64);
            self.maybe_op(70, &format!("widen(d: f, a: {single}) {alu} {{ d = to_f64(a) }}"));
            self.maybe_op(70, &format!("narrow(d: {single}, a: f) {alu} {{ d = to_f32(a) }}"));
        }
    }

    fn float_operations(&mut self, class: &str, bits: u32) {
        let unit = self.pipeline.multiplier.attributes.clone();
        let wealth = self.choices.one_of(&[100, 60]);
        let operands = format!("a: {class}, x: {class}");
        let flag = if self.registers.flags > 0 { "p" } else { "r" };
        for (name, sign) in ARITHMETIC {
            self.maybe_op(wealth, &format!("f{name}{bits}(d: {class}, {operands}) {unit} {{ d = a {sign} x }}"));
        }
        for (name, sign) in COMPARISONS {
            self.maybe_op(wealth, &format!("f{name}{bits}(d: {flag}, {operands}) {unit} {{ d = a {sign} x }}"));
        }
        self.maybe_op(wealth, &format!("fneg{bits}(d: {class}, a: {class}) {unit} {{ d = -a }}"));
        self.maybe_op(wealth, &format!("itof{bits}(d: {class}, a: r) {unit} {{ d = to_f{bits}(a) }}"));
        let truncation = self.choices.one_of(&TRUNCATIONS);
        self.maybe_op(wealth, &format!("ftoi{bits}(d: r, a: {class}) {unit} {{ d = {truncation} }}"));
    }
}
