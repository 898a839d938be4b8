//! Expressions and statements load as the canonical trees that selection expects.

use crate::support::{load, show_effects};

/// The effects of `body`, in an operation with just those of these operands that it mentions.
fn effects(body: &str) -> String {
    let operands = [("d", "r"), ("a", "r"), ("b", "r"), ("c", "p"), ("q", "p"), ("W", "w"), ("X", "w")];
    let floats = [("f", "r as f32"), ("g", "r as f32"), ("F", "w as f64"), ("t", "label")];
    let is_mentioned = |name: &str| body.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name);
    let mentioned = operands.iter().chain(&floats).filter(|(name, _)| is_mentioned(name));
    let operands: Vec<_> = mentioned.map(|(name, class)| format!("{name}: {class}")).collect();
    let text = format!("param K = 3; fn twice(a) = a + a; op test({}) {{ {body} }}", operands.join(", "));
    show_effects(&load(&text).forms[0])
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (body, expected) in cases {
        assert_eq!(effects(body), *expected, "{body}");
    }
}

#[test]
fn precedence_is_that_of_c() {
    check(&[
        ("d = a + b * a", "d = (add a (mul b a))"),
        ("d = a - b - a", "d = (sub (sub a b) a)"),
        ("d = a + b << a >> b >>> a", "d = (shru (shrs (shl (add a b) a) b) a)"),
        ("d = a | b ^ a & b == a", "d = (or a (xor b (and a (eq b a))))"),
        ("d = c || q && c", "d = (or c (and q c))"),
        ("d = c ? a : q ? b : 1", "d = (select c a (select q b 0x1))"),
        ("d = -a / b % a", "d = (rems (divs (sub 0x0 a) b) a)"),
    ]);
}

#[test]
fn trees_are_canonical() {
    check(&[
        ("d = (1 + 2) * K * a", "d = (mul a 0x9)"),
        ("d = a > b", "d = (lts b a)"),
        ("d = a >= 1", "d = (les 0x1 a)"),
        ("d = gtu(a, b) + geu(a, b)", "d = (add (ltu b a) (leu b a))"),
        ("d = f > g", "d = (flt g f)"),
        ("d = f != g", "d = (xor (feq f g) 0x1)"),
        ("d = a - 1", "d = (add a 0xffffffff)"),
        ("d = 1 - a", "d = (sub 0x1 a)"),
        ("W = ~X", "W = (xor.64 X 0xffffffffffffffff)"),
        ("d = zext8(a) + zext16(b)", "d = (add (and a 0xff) (and b 0xffff))"),
        ("d = sext8(load8(a))", "d = (load8s a)"),
        ("d = sext16(load16(a))", "d = (load16s a)"),
        ("d = sext16(load8(a))", "d = (sext16 (load8u a))"),
        ("d = high(sext(a) * sext(b))", "d = (mulhs a b)"),
        ("d = high(zext(a) * zext(b))", "d = (mulhu a b)"),
        ("d = high(sext(a) * zext(b))", "d = (high.64 (mul.64 (sext.64 a) (zext.64 b)))"),
        ("d = rotr(a, b & 31)", "d = (rotl a (sub 0x0 b))"),
        ("d = a << (31 & b)", "d = (shl a b)"),
        ("W = X >> (b & 63)", "W = (shrs.64 X b)"),
        ("W = X >> (b & 31)", "W = (shrs.64 X (and b 0x1f))"),
        ("d = c != 0", "d = (ne c 0x0)"),
        ("d = a + 0", "d = (add a 0x0)"),
        ("d = K == 3 ? a : 0", "d = a"),
    ]);
}

#[test]
fn literals_take_the_width_of_their_context() {
    check(&[
        ("d = -1", "d = 0xffffffff"),
        ("W = -1", "W = 0xffffffffffffffff"),
        ("W = X & ~0xff", "W = (and.64 X 0xffffffffffffff00)"),
        ("W = 1 << a", "W = (shl.64 0x1 a)"),
        ("W = c ? 0b1_0 : 1 << 40", "W = (select.64 c 0x2 0x10000000000)"),
        ("d = -2147483648", "d = 0x80000000"),
        ("f = g * -1.5", "f = (fmul g 0xbfc00000)"),
        ("F = 1.0e-1", "F = 0x3fb999999999999a"),
    ]);
}

#[test]
fn conditions_are_boolean() {
    check(&[
        ("d = a ? 1 : b", "d = (select (ne a 0x0) 0x1 b)"),
        ("d = !a", "d = (eq a 0x0)"),
        ("d = X && c", "d = (and (ne.64 X 0x0) c)"),
        ("c = c ^ q", "c = (xor c q)"),
        ("c = a < b", "c = (lts a b)"),
        ("c = a", "c = (and a 0x1)"),
        ("c = c + q", "c = (and (add c q) 0x1)"),
    ]);
}

#[test]
fn functions() {
    check(&[
        ("d = twice(b); f = twice(g)", "d = (add b b); f = (fadd g g)"),
        ("d = abs(a); f = abs(g)", "d = (abs a); f = (fabs g)"),
        ("d = clz(X) + low(bswap(X))", "d = (add (clz.64 X) (low.64 (bswap.64 X)))"),
        ("W = pair(a, b)", "W = (pair.64 a b)"),
        ("c = pow2(a); d = log2(a)", "c = (eq (popcount a) 0x1); d = (sub 0x1f (clz a))"),
        ("f = sqrt(f32(a)); d = i32(g) + 1", "f = (fsqrt a); d = (add g 0x1)"),
        ("f = to_f32(F); F = to_f64(g)", "f = (fnarrow.64 F); F = (fextend.64 g)"),
        ("f = to_f32(a); F = unsigned_to_f64(a)", "f = (stof a); F = (utof.64 a)"),
        ("d = to_i32(F); a = to_u32(f)", "d = (ftos.64 F); a = (ftou f)"),
    ]);
}

#[test]
fn statements() {
    check(&[
        ("let a = a + 1; let K = a * a; d = K;", "d = (mul (add a 0x1) (add a 0x1))"),
        ("store64(a, F)", "store.64 a F"),
        ("if a store8(a, b)", "if (ne a 0x0) store8.32 a b"),
        ("if !c goto t", "if (eq c 0x0) goto t"),
        ("if (c) { if q d = a }", "if (and c q) d = a"),
        ("if c d = a; else d = b", "d = (select c a b)"),
        ("if a { d = a } else { b = a }", "if (ne a 0x0) d = a; if (eq a 0x0) b = a"),
        ("if c d = a else if q d = b", "if (select c 0x1 q) d = (select c a b)"),
        ("if c d = a; if q d = b", "if (or c q) d = (select q b a)"),
        ("d = a; if q d = b", "d = (select q b a)"),
        ("if K > 5 goto a else d = a", "d = a"),
        ("r[K] = next; goto r9", "r3 = next; goto r9"),
    ]);
}

#[test]
fn no_word_is_reserved() {
    let machine = load(
        "unit on: 1; regfile x: 2 x i32;
        ops (goto: x, if: x, let: x) on on { size latency 2 { goto = if + let } op.1 { if = min(goto, let) } }",
    );
    let effects: Vec<_> = machine.forms.iter().map(show_effects).collect();
    assert_eq!(effects, ["goto = (add if let)", "if = (mins goto let)"]);
}

#[test]
fn writes_to_narrow_files_are_masked() {
    let machine = load("regfile h: 2 x i16; regfile k: 2 x i40; op both(d: h, e: k) { d = d + 1; e = -1 }");
    assert_eq!(show_effects(&machine.forms[0]), "d = (and (add d 0x1) 0xffff); e = 0xffffffffff");
}
