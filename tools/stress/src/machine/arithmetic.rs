//! Constants and the operations on integers.

use super::Machine;
use super::encoding::CONSTANT_UNIT;

/// Operations that a machine can do without, on the ALU.
const EXTRAS: [(&str, &str); 10] = [
    ("min", "min(a, x)"),
    ("max", "max(a, x)"),
    ("minu", "minu(a, x)"),
    ("maxu", "maxu(a, x)"),
    ("andc", "a & ~x"),
    ("nor", "~(a | x)"),
    ("sh2add", "(a << 2) + x"),
    ("rsub", "x - a"),
    ("rotl", "rotl(a, x)"),
    ("adds", "low(min(max(sext(a) + sext(x), -0x80000000), 0x7fffffff))"),
];
/// What a shift does, where `SHIFTED` is the IR's result and `FULL` that of shifting every bit out.
const SHIFT_RESULTS: [(u32, &str); 4] = [
    (16, "SHIFTED"),
    (2, "ltu(x, 32) ? SHIFTED : FULL"),
    (1, "ltu(x & 255, 32) ? SHIFTED : FULL"),
    (1, "ltu(x, 32) ? SHIFTED : unspecified"),
];
const UNARY_EXTRAS: [&str; 8] = ["sext8", "sext16", "zext16", "abs", "clz", "ctz", "popcount", "bswap"];
/// The first is always there, since the others can be made of it.
const COMPARISONS: [(&str, &str); 8] = [
    ("ltu", "ltu(a, x)"),
    ("lt", "a < x"),
    ("eq", "a == x"),
    ("ne", "a != x"),
    ("le", "a <= x"),
    ("leu", "leu(a, x)"),
    ("gt", "a > x"),
    ("geu", "geu(a, x)"),
];

impl Machine<'_, '_> {
    /// Declares the type `constant`, and a way to build any word.
    pub(super) fn guards_and_constants(&mut self) {
        if self.choices.percent(35) {
            let few = format!("r{}..r{}", self.registers.count - 3, self.registers.count - 1);
            let class = if self.registers.flags > 0 { "p" } else { self.choices.one_of(&["r", &few]) };
            self.line(&format!("guard when(g: {class}) = g syntax \"[{{g}}] {{}}\";"));
            self.line(&format!("guard unless(g: {class}) = !g syntax \"[!{{g}}] {{}}\";"));
            self.guards = self.choices.one_of(&[" guards when, unless", " guards when, unless", " guards when"]);
        }
        if self.pipeline.forwards {
            self.line("hotspot alu.new at 0 -> mem;\nclass fresh = r from alu.new;");
        }
        let alu = self.pipeline.alu.attributes.clone();
        let guards = self.maybe_guarded(80);
        let sizes = if self.map.has_short_addresses { &[16, 16, 20, 12][..] } else { &[32, 32, 4, 5, 6, 8, 9, 12, 16] };
        let bits = self.choices.one_of(sizes);
        match self.choices.weighted(&[(3, "mov"), (3, "halves"), (2, "slot")]) {
            "halves" if bits < 32 => {
                let rest = 32 - bits;
                let half = 1 << (bits - 1);
                self.line(&format!(
                    "class constant = imm{bits};\nimm upper = unsigned {rest} << {bits};\n\
                     reloc hi(c): upper = c + {half} >> {bits} << {bits} syntax \"%hi({{c}})\";\n\
                     reloc lo(c): imm{bits} = c << {rest} >> {rest} syntax \"%lo({{c}})\";\n\
                     lower by_halves(c: const): c => hi(c) + lo(c);"
                ));
                self.op(&format!("lui(d: OWN, x: upper) {alu} {{ d = x }}"));
            }
            "slot" if bits < 32 && self.pipeline.width > 1 => {
                let unit = self.choices.one_of(&["slot", CONSTANT_UNIT, CONSTANT_UNIT]);
                if unit == CONSTANT_UNIT {
                    let count = self.choices.within(1..=2);
                    self.line(&format!("unit {unit}: {count};"));
                }
                self.line(&format!("imm long = signed 32 on {unit} size 4;\nclass constant = imm{bits} | long;"));
            }
            _ => {
                self.line(&format!("class constant = imm{bits};"));
                self.op(&format!("li(d: OWN, x: imm32) {alu} {{ d = x }}"));
            }
        }
        let operands = if self.registers.has_clusters { "d: OWN, x: ANY" } else { "d: r, x: r" };
        self.op(&format!("mov({operands} | constant) {alu}{guards} {{ d = x }}"));
    }

    /// `d = BODY`, of `a` and `x`. With two addresses, `a` is `d`. It may have to use the accumulator.
    fn binary(&mut self, name: &str, body: &str, second: &str, attributes: &str, has_two_addresses: bool) {
        let accumulator = self.classes.accumulator.filter(|accumulator| self.choices.percent(accumulator.share));
        let result = if accumulator.is_some() { "acc" } else { "OWN" };
        if accumulator.map_or(has_two_addresses, |accumulator| accumulator.is_tied) {
            self.op(&format!("{name}(d: {result}, x: {second}) {attributes} {{ let a = d; d = {body} }}"));
        } else {
            self.op(&format!("{name}(d: {result}, a: OWN, x: {second}) {attributes} {{ d = {body} }}"));
        }
    }

    fn second_operand(&mut self, constant: &str) -> String {
        if self.choices.percent(25) { "ANY".to_owned() } else { format!("ANY | {constant}") }
    }

    pub(super) fn arithmetic(&mut self) {
        let alu = self.pipeline.alu.clone();
        let shifter = self.pipeline.shifter.attributes.clone();
        let is_tied = self.choices.percent(12);
        let guards = self.maybe_guarded(50);
        let plain = format!("{}{}", alu.attributes, if is_tied { "" } else { guards });
        self.binary("add", "a + x", "ANY | constant", &plain, is_tied);
        let missing = self.choices.weighted(&[(12, ""), (1, "sub"), (1, "and"), (1, "or"), (1, "xor"), (1, "shr")]);
        for (name, body) in [("sub", "a - x"), ("and", "a & x"), ("or", "a | x"), ("xor", "a ^ x")] {
            let second = self.second_operand("constant");
            let late = alu.late_read(self.choices, "x", 10);
            if name != missing {
                self.binary(name, body, &second, &format!("{plain}{late}"), is_tied);
            }
        }
        let amount = self.second_operand("uimm5");
        let result = self.choices.weighted(&SHIFT_RESULTS);
        let shifting = self.pipeline.shifter.varying(self.choices);
        for (name, shifted, full) in [("shl", "a << x", "0"), ("shru", "a >>> x", "0"), ("shr", "a >> x", "a >> 31")] {
            if name != missing {
                let body = result.replace("SHIFTED", shifted).replace("FULL", full);
                self.binary(name, &body, &amount, &shifting, is_tied);
            }
        }
        let alu = alu.attributes;
        let wealth = self.choices.one_of(&[0, 20, 60]);
        for (name, body) in EXTRAS {
            if self.choices.percent(wealth) {
                self.binary(name, body, "ANY", &alu, is_tied);
            }
        }
        for name in UNARY_EXTRAS {
            self.maybe_op(wealth, &format!("{name}(d: OWN, a: ANY) {shifter} {{ d = {name}(a) }}"));
        }
        // The compiler must pass these over, however cheap they are.
        self.maybe_op(
            wealth,
            &format!("shl.small(d: OWN, a: OWN, x: OWN) {alu} {{ d = ltu(x, 8) ? a << x : unspecified }}"),
        );
        if self.choices.percent(wealth) {
            self.line("regfile mode: 1 x i32;");
            self.op(&format!("set_mode(a: OWN) {alu} {{ mode0 = a & 0xffff }}"));
            self.op(&format!("get_mode(d: OWN) {alu} {{ d = mode0 }}"));
        }
        let field = "left_by: uimm5, right_by: uimm5";
        self.maybe_op(wealth, &format!("extu(d: OWN, a: OWN, {field}) {shifter} {{ d = a << left_by >>> right_by }}"));
        if self.registers.has_pairs {
            self.maybe_op(70, &format!("addd(d: wide, a: wide, x: wide) {alu} {{ d = a + x }}"));
            self.maybe_op(50, &format!("xord(d: wide, a: wide, x: wide) {alu} {{ d = a ^ x }}"));
            self.maybe_op(50, &format!("shld(d: wide, a: wide, x: r) {shifter} {{ d = a << x }}"));
        }
    }

    pub(super) fn comparisons(&mut self) {
        let alu = self.pipeline.alu.clone();
        let condition = self.condition();
        let result = match self.registers.flags {
            0 => "OWN",
            _ => self.choices.one_of(&["p", "OWN | p", "p latency 2"]),
        };
        let second = self.second_operand("constant");
        let wealth = self.choices.one_of(&[100, 10, 50]);
        let late = alu.late_read(self.choices, "c", 30);
        let alu = alu.attributes;
        for (position, (name, body)) in COMPARISONS.into_iter().enumerate() {
            if !self.choices.percent(100 - wealth) || position == 0 {
                self.op(&format!("cmp{name}(d: {result}, a: OWN, x: {second}) {alu} {{ d = {body} }}"));
            }
        }
        if self.registers.flags > 0 {
            self.op(&format!("from_flag(d: OWN, c: p) {alu} {{ d = c }}"));
            self.maybe_op(40, &format!("both(d: p, a: p, x: p) {alu} {{ d = a & x }}"));
        }
        match self.choices.weighted(&[(3, "select"), (2, "move"), (2, "none")]) {
            "select" => {
                self.op(&format!("select(d: OWN, c: {condition}, a: OWN, x: OWN) {alu}{late} {{ d = c ? a : x }}"))
            }
            "move" => self.op(&format!("movnz(d: OWN, c: {condition}, x: OWN) {alu} {{ if c d = x }}")),
            _ => {}
        }
    }

    pub(super) fn multiplication(&mut self) {
        let stage = self.pipeline.multiplier.clone();
        let divider = self.pipeline.divider.varying(self.choices);
        let timing = format!("{}{}", stage.varying(self.choices), stage.late_read(self.choices, "x", 15));
        match self.choices.weighted(&[(6, "whole"), (2, "halves"), (1, "none")]) {
            "whole" => {
                self.binary("mpy", "a * x", "ANY", &timing, false);
                self.maybe_op(50, &format!("mulhu(d: OWN, a: OWN, x: ANY) {timing} {{ d = mulhu(a, x) }}"));
                self.maybe_op(40, &format!("mulh(d: OWN, a: OWN, x: ANY) {timing} {{ d = mulhs(a, x) }}"));
                let late = stage.late_read(self.choices, "d", 70);
                self.maybe_op(40, &format!("mac(d: OWN, a: OWN, x: ANY) {timing}{late} {{ d = d + a * x }}"));
            }
            "halves" => {
                self.binary("mpyu", "zext16(a) * zext16(x)", "ANY", &timing, false);
                self.maybe_op(60, &format!("mpy(d: OWN, a: OWN, x: ANY) {timing} {{ d = sext16(a) * sext16(x) }}"));
            }
            _ => {}
        }
        if self.registers.has_pairs {
            self.maybe_op(60, &format!("mulw(d: wide, a: r, x: r) {timing} {{ d = sext(a) * sext(x) }}"));
            self.maybe_op(60, &format!("mulwu(d: wide, a: r, x: r) {timing} {{ d = zext(a) * zext(x) }}"));
        }
        let wealth = self.choices.one_of(&[0, 0, 50, 100]);
        let by_zero = self.choices.one_of(&["", "x == 0 ? unspecified : "]);
        for (name, body) in [("divs", "a / x"), ("divu", "divu(a, x)"), ("rem", "a % x"), ("remu", "remu(a, x)")] {
            self.maybe_op(wealth, &format!("{name}(d: OWN, a: OWN, x: ANY) {divider} {{ d = {by_zero}{body} }}"));
        }
    }
}
