//! Packed operations, in words, in pairs or in a vector file, and an accumulator that is wider than a word.

use super::{Machine, replace_words};

/// Each gives one lane from the lanes `A` and `X`, which have `BITS` bits and are extended with or without their signs.
const LANE_BY_LANE: [(&str, &str); 17] = [
    ("add", "A + X"),
    ("sub", "A - X"),
    ("mul", "A * X"),
    ("min", "min(A, X)"),
    ("max", "max(A, X)"),
    ("and", "A & X"),
    ("or", "A | X"),
    ("xor", "A ^ X"),
    ("eq", "A == X ? -1 : 0"),
    ("gt", "A > X ? -1 : 0"),
    ("mac", "D + A * X"),
    ("adds", "SATURATE(A + X, BITS)"),
    ("subs", "SATURATE(A - X, BITS)"),
    ("avg", "A + X + 1 >> 1"),
    ("abd", "abs(A - X)"),
    ("mulh", "A * X >> BITS"),
    ("mulq", "SATURATE(A * X >> BITS - 1, BITS)"),
];
/// The first so many of those make sense for lanes of 32 bits.
const FOR_WORDS: usize = 11;

/// The registers that have lanes.
#[derive(Clone, Copy)]
struct LaneHome {
    class: &'static str,
    /// That of the operands which are only read.
    sources: &'static str,
    bits: u32,
    /// How many operations in a hundred the machine has.
    wealth: u32,
}

impl Machine<'_, '_> {
    pub(super) fn lanes(&mut self) {
        let has_pairs = u32::from(self.registers.has_pairs);
        let wealth = self.choices.one_of(&[70, 100, 35]);
        let (class, bits) = match self.choices.weighted(&[(12, "none"), (3, "OWN"), (12 * has_pairs, "wide"), (5, "v")])
        {
            "none" => return,
            "OWN" => ("OWN", 32),
            "wide" => ("wide", 64),
            _ => ("v", self.vector_file()),
        };
        let home = LaneHome { class, sources: class, bits, wealth };
        for (lane, sign) in [(8, ""), (8, "u"), (16, ""), (16, "u"), (32, "")] {
            if lane < bits {
                self.packed_arithmetic(home, lane, sign);
                self.packed_moves(home, lane, sign);
            }
        }
    }

    /// Declares the file `v` with its moves, and returns its width.
    fn vector_file(&mut self) -> u32 {
        let most = if self.map.is_unaligned() { 512 } else { 8 * self.registers.stack_alignment };
        let bits = self.choices.one_of(&[128, 64, 128, 256, 512]).min(most);
        let count = self.choices.one_of(&[16, 4, 6, 32]);
        self.line(&format!("regfile v: {count} x vector {bits};"));
        let alu = self.pipeline.alu.attributes.clone();
        let loading = self.pipeline.memory.attributes.clone();
        let (offset, address) = self.choices.one_of(&[(", offset: imm10", "base + offset"), ("", "base")]);
        self.op(&format!("ldv(d: v, base: BASE{offset}) {loading} {{ d = load_vector({address}, {bits}) }}"));
        self.op(&format!("stv(value: v, base: BASE{offset}) on mem {{ store_vector({address}, value) }}"));
        self.op(&format!("vmov(d: v, a: v) {alu} {{ d = a }}"));
        self.maybe_op(70, &format!("vsplat(d: v, a: r) {alu} {{ d = lanes32(k, {}, a) }}", bits / 32));
        self.maybe_op(50, &format!("vfirst(d: r, a: v) {alu} {{ d = lane32(a, 0) }}"));
        bits
    }

    /// Declares an operation on `a` and `x` whose result has lanes of `bits` bits, each given by `value` of `k`.
    fn packed(&mut self, home: LaneHome, name: &str, bits: u32, value: &str) {
        let LaneHome { class, sources, wealth, .. } = home;
        let stage = if value.contains('*') { &self.pipeline.multiplier } else { &self.pipeline.alu };
        let second = match () {
            () if value.contains("(x,") || value.contains(": x") => format!(", x: {sources}"),
            () if value.ends_with(" n") => ", n: uimm4".to_owned(),
            () => String::new(),
        };
        let body = format!("d = lanes{bits}(k, {}, {value})", home.bits / bits);
        let declaration = format!("v{name}(d: {class}, a: {sources}{second}) {} {{ {body} }}", stage.attributes);
        self.maybe_op(wealth, &declaration);
    }

    fn packed_arithmetic(&mut self, home: LaneHome, bits: u32, sign: &str) {
        let lane = |register: &str, number: &str| format!("lane{bits}{sign}({register}, {number})");
        let [a, x, d] = ["a", "x", "d"].map(|register| lane(register, "k"));
        let [saturate, width] = [format!("saturate{sign}"), bits.to_string()];
        let words = [("A", &*a), ("X", &x), ("D", &d), ("SATURATE", &saturate), ("BITS", &width)];
        for (name, formula) in &LANE_BY_LANE[..if bits == 32 { FOR_WORDS } else { LANE_BY_LANE.len() }] {
            self.packed(home, &format!("{name}{bits}{sign}"), bits, &replace_words(formula, &words));
        }
        self.packed(home, &format!("shl{bits}{sign}"), bits, &format!("{a} << n"));
        self.packed(home, &format!("shr{bits}{sign}"), bits, &format!("{a} >> n"));
        if bits < 32 {
            let count = 32 / bits;
            let [a, x] = ["a", "x"].map(|register| lane(register, &format!("{count} * k + j")));
            let so_far = self.choices.one_of(&["lane32(d, k) + ", ""]);
            for (name, addend) in [("dot", format!("{a} * {x}")), ("sad", format!("abs({a} - {x})")), ("total", a)] {
                self.packed(home, &format!("{name}{bits}{sign}"), 32, &format!("{so_far}sum(j, {count}, {addend})"));
            }
        }
    }

    /// Widening, narrowing and shuffling.
    fn packed_moves(&mut self, home: LaneHome, bits: u32, sign: &str) {
        let lane = format!("lane{bits}{sign}");
        let count = home.bits / bits;
        let half = count / 2;
        let either = format!("k < {half} ? a : x");
        let mut moves = vec![
            ("even", bits, format!("{lane}({either}, 2 * k % {count})")),
            ("odd", bits, format!("{lane}({either}, 2 * k % {count} + 1)")),
            ("ziplo", bits, format!("{lane}(k % 2 ? a : x, k / 2)")),
            ("ziphi", bits, format!("{lane}(k % 2 ? a : x, {half} + k / 2)")),
            ("rev", bits, format!("{lane}(a, {} - k)", count - 1)),
        ];
        if bits < 32 {
            moves.extend([
                ("lo", 2 * bits, format!("{lane}(a, k)")),
                ("hi", 2 * bits, format!("{lane}(a, {half} + k)")),
                ("mullo", 2 * bits, format!("{lane}(a, k) * {lane}(x, k)")),
                ("pack", bits, format!("saturate{sign}(lane{}({either}, k % {half}), {bits})", 2 * bits)),
            ]);
        }
        for (name, result_bits, value) in moves {
            // An operation must read all of a pair.
            let home = match name {
                _ if home.class != "wide" || name == "rev" => home,
                "ziplo" | "lo" | "mullo" => LaneHome { sources: "r", ..home },
                _ if bits == 32 || name.ends_with("hi") => continue,
                _ => home,
            };
            self.packed(home, &format!("{name}{bits}{sign}"), result_bits, &value);
        }
    }

    pub(super) fn wide_accumulator(&mut self) {
        if !self.choices.percent(8) {
            return;
        }
        let bits = self.choices.one_of(&[64, 40]);
        let count = self.choices.one_of(&[4, 2]);
        self.line(&format!("regfile sums: {count} x i{bits};"));
        let [alu, loading, multiplying] = [&self.pipeline.alu, &self.pipeline.memory, &self.pipeline.multiplier]
            .map(|stage| stage.attributes.clone());
        self.op(&format!("ldsum(d: sums, base: BASE) {loading} {{ d = load64(base) }}"));
        self.op("stsum(value: sums, base: BASE) on mem { store64(base, value) }");
        self.op(&format!("movsum(d: sums, a: sums) {alu} {{ d = a }}"));
        self.op(&format!("macsum(d: sums, a: r, x: r) {multiplying} {{ d = d + sext(a) * sext(x) }}"));
        self.maybe_op(60, &format!("clearsum(d: sums) {alu} {{ d = 0 }}"));
        self.maybe_op(60, &format!("lowsum(d: r, a: sums) {alu} {{ d = low(a) }}"));
        self.maybe_op(60, &format!("highsum(d: r, a: sums) {alu} {{ d = high(a) }}"));
    }
}
