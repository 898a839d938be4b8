//! A rule must hold for the machine's own NaNs, and whatever its unspecified results are.

use crate::support::{assert_refused, load};
use mdl_core::claim::{Claim, Leeway, as_written};

const OWN_NAN: &str = "nan f32 = 0xffffffff;";
const PROPAGATING: &str = "nan f32 = 0x7fbfffff, f64 = 0x7ff7ffffffffffff propagating;";
const PARTIAL: &str = "class single = r as f32;
    op div(d: r, a: r, b: r) { d = b == 0 ? unspecified : a / b }
    op rem(d: r, a: r, b: r) { d = b == 0 ? unspecified : a % b }
    op divu(d: r, a: r, b: r) { d = b == 0 ? unspecified : divu(a, b) }
    op remu(d: r, a: r, b: r) { d = b == 0 ? unspecified : remu(a, b) }
    op trunc(d: r, a: single) { d = a != a ? unspecified : to_i32(a) }";

#[test]
fn a_rule_sees_the_machines_nan() {
    let gives = |bits: &str| format!("rule r(x: f32): x != x ? i32(x + 1.0) : 0 => x != x ? {bits} : 0;");
    load(&gives("0x7fc00000"));
    load(&format!("{OWN_NAN} {}", gives("0xffffffff")));
    assert_refused(&format!("{OWN_NAN} {}", gives("0x7fc00000")), "is false");
    assert_refused(&format!("{PROPAGATING} {}", gives("0x7fbfffff")), "is false");
}

#[test]
fn any_nan_will_do_for_one_that_may_be_passed_on() {
    let identity = "rule r(x: f32): x * 1.0 => x;";
    load(&format!("{PROPAGATING} {identity}"));
    assert_refused(&format!("{OWN_NAN} {identity}"), "is false");
    assert_refused(&format!("{PROPAGATING} rule r(x: f32): -(-x) => x * 1.0;"), "is false");
}

#[test]
fn a_rule_cannot_count_on_an_unspecified_result() {
    for rule in [
        "rule r: y == 0 ? -1 : divu(x, y) => divu(x, y);",
        "rule r(x: f32): x != x ? 0x7fffffff : to_i32(x) => to_i32(x);",
    ] {
        load(rule);
        assert_refused(&format!("{PARTIAL} {rule}"), "unspecified result 1 = ");
    }
    // Where its left side is undefined, it claims nothing.
    load(&format!("{PARTIAL} rule r: divu(x, x) => 1;"));
    assert_refused("rule r: divu(x, x) => 1;", "is false");
}

#[test]
fn the_prelude_holds_with_any_leeway() {
    for nans in [OWN_NAN, PROPAGATING] {
        let machine = load(&format!("{nans} {PARTIAL}"));
        let leeway = Leeway::of(machine.nans, &machine.forms.raw);
        let mut changed = Vec::new();
        for rule in as_written(&machine.rules) {
            let plain = Claim::of(rule, &machine.relocations);
            let claim = plain.clone().with(&leeway);
            if claim != plain {
                assert_eq!(claim.variables, plain.variables, "{}", rule[0].name);
                assert!(claim.trial(20_000).is_ok(), "{}", rule[0].name);
                changed.push(&*rule[0].name);
            }
        }
        // These only gain a guard, so their proofs still hold.
        assert_eq!(changed, ["remainder_signed", "remainder_unsigned"]);
    }
}
