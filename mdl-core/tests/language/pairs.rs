//! Register pairs, and the canonical form of halves.

use crate::support::{load, show_effects, show_syntax};
use mdl_core::{Description, Register};

fn with_pairs(additions: &str) -> Description {
    load(&format!("pairs d of r \"r{{high}}:{{low}}\"; {additions}"))
}

#[test]
fn each_even_register_starts_one() {
    let machine = load(r#"pairs late of r11..r14 "r{high}:{low}"; pairs some of r2, r12 "r{high}:{low}";"#);
    let pairs: Vec<_> = machine.pairs.iter().map(|pair| (&pair.name[..], pair.halves.map(Register::index))).collect();
    assert_eq!(pairs, [("r3:2", [2, 3]), ("r13:12", [12, 13]), ("r15:14", [14, 15])]);
}

#[test]
fn a_pair_is_two_operands() {
    let machine = with_pairs("op f(x: d latency 3, n: r, y: d) read y at 1 { x = y << n }");
    let form = &machine.forms[0];
    assert_eq!(form.pairs, [[0, 1], [3, 4]]);
    assert_eq!((&form.inputs[..], &form.outputs[..]), (&[2, 3, 4][..], &[0, 1][..]));
    assert_eq!(show_syntax(form), "f {pair x_low}, {n}, {pair y_low}");
    assert_eq!(form.operands.iter().map(|operand| operand.read_cycle).collect::<Vec<_>>(), [0, 0, 0, 1, 1]);
    assert!(form.effects.iter().all(|effect| effect.latency == 3));
    for half in [0, 1] {
        let registers = machine.classes[form.class_of(half).unwrap()].registers;
        assert!(registers.iter().map(Register::index).eq((half.into()..16).step_by(2)));
    }
}

#[test]
fn halves_are_canonical() {
    for (operation, effects) in [
        ("(x: d, y: d) { x = y }", "x_low = y_low; x_high = y_high"),
        ("(x: d, a: r, b: r) { x = pair(a, b) }", "x_low = a; x_high = b"),
        ("(x: d, a: r) { x = sext(a) }", "x_low = a; x_high = (high.64 (sext.64 a))"),
        ("(x: d, a: r) { x = zext(a) }", "x_low = a; x_high = (high.64 (zext.64 a))"),
        ("(x: d, a: r, b: r) { x = sext(a) * sext(b) }", "x_low = (mul a b); x_high = (mulhs a b)"),
        ("(x: d, a: r, b: r) { x = zext(a) * zext(b) }", "x_low = (mul a b); x_high = (mulhu a b)"),
        ("(x: d) { x = 0x100000002 }", "x_low = 0x2; x_high = 0x1"),
        ("(x: d, a: r) { x = load64(a) }", "x_low = (low.64 (load.64 a)); x_high = (high.64 (load.64 a))"),
        ("(a: r, x: d) { store64(a, x) }", "store.64 a (pair.64 x_low x_high)"),
        ("(x: d, c: p, y: d) { if c x = y }", "if c x_low = y_low; if c x_high = y_high"),
        ("(c: p, x: d as f64) { c = x < 0.0 }", "c = (flt.64 (pair.64 x_low x_high) 0x0)"),
        ("(x: d) { x = pair(r0, r1) }", "x_low = r0; x_high = r1"),
    ] {
        assert_eq!(show_effects(&with_pairs(&format!("op f{operation}")).forms[0]), effects);
    }
}
