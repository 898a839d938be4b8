//! Each limit is reached without harm, and refused when passed.

use crate::support::{assert_refused, load};

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| item(number) + "\n").collect()
}

/// `count` items load, and one more is refused.
#[track_caller]
fn check_count(count: usize, item: impl Fn(usize) -> String, message: &str) {
    load(&numbered(count, &item));
    assert_refused(&numbered(count + 1, &item), message);
}

#[test]
fn counts() {
    // The base has one unit, and three files with 24 registers.
    check_count(63, |n| format!("unit u{n}: 64;"), "at most 64 units");
    check_count(5, |n| format!("regfile f{n}_: 1 x i8;"), "at most 8 register files");
    check_count(4, |n| format!("regfile f{n}_: 122 x i8;"), "at most 512 registers");
    check_count(15, |_| "exclude all with all;".into(), "at most 15 exclusions");
    check_count(32, |_| "bypass all -> all after 100;".into(), "at most 32 bypasses");
    check_count(32, |n| format!("hotspot slot.h{n} at 1 -> all;"), "at most 32 hot-spots");
    check_count(32, |n| format!(r#"reloc h{n}(a): imm8 = a syntax "{{a}}";"#), "at most 32 relocations");
    check_count(4096, |n| format!("rule r{n}: x + 0 => x;"), "at most 4096 rules");
    check_count(1024, |n| format!("op o{n}(d: r | p, a: r | imm8) {{ d = a }}"), "more than 4096 forms");
}

#[test]
fn nesting() {
    let body = |body: String| format!("op deep(d: r, a: r) {{ {body} }}");
    load(&body(format!("d = {}a{}", "abs(".repeat(31), ")".repeat(31))));
    load(&body(format!("{}d = a", "if a ".repeat(31))));
    load(&body(format!("d = a{}", " + a".repeat(99))));
    let many = 50_000;
    for nested in ["d = (", "d = a ? ", "if a ", "if a { ", "if a d = a; else ", "d = r["] {
        assert_refused(&body(nested.repeat(many)), "nested more than 32 deep");
    }
    assert_refused(&body(format!("d = a{}", " + a".repeat(many))), "more than 100 operators deep");
    assert_refused(&body(format!("d = {}a", "~".repeat(many))), "more than 100 operators deep");
    assert_refused(&format!("unit {}: 1;", "u".repeat(257)), "at most 256 bytes");
}

#[test]
fn chains_of_definitions() {
    let chain = |link: fn(usize, usize) -> String, end: &str| numbered(5000, |n| link(n, n + 1)) + end;
    let message = "nest more than 128 deep";
    assert_refused(&chain(|n, next| format!("param P{n} = P{next};"), "param P5000 = 1;"), message);
    assert_refused(&chain(|n, next| format!("class c{n} = c{next};"), "class c5000 = r;"), message);
    assert_refused(&chain(|n, next| format!("unit u{n} = u{next};"), "unit u5000: 1;"), message);
    assert_refused(&chain(|n, next| format!("fn g{n}(x) = g{next}(x);"), "op o(d: r) { d = g0(d) }"), message);
}

#[test]
fn exponential_growth() {
    let lets = "let a = a + a;".repeat(60);
    assert_refused(&format!("op o(d: r, a: r) {{ {lets} d = a }}"), "this expression is too large");
    let functions = numbered(40, |n| format!("fn g{n}(x) = g{0}(g{0}(x));", n + 1));
    assert_refused(&format!("{functions} fn g40(x) = x; op o(d: r) {{ d = g0(d) }}"), "more than 4000000 steps");
    let classes = numbered(60, |n| format!("class c{} = c{n} | c{n};", n + 1));
    assert_refused(&format!("class c0 = r; {classes}"), "at most 64 alternatives");
    let operands = numbered(7, |n| format!("a{n}: c6,"));
    let classes = numbered(6, |n| format!("class c{} = c{n} | c{n};", n + 1));
    assert_refused(&format!("class c0 = r; {classes} op o({operands});"), "more than 4096 forms");
    assert_refused("op o on slot[0..100], slot[0..100], slot[0..100];", "at most 256 reservations");
}

#[test]
fn floods_of_errors_are_cut_short() {
    assert_refused(&"unit;\n".repeat(100_000), "stopped after 100 errors");
    assert_refused(&numbered(20_000, |n| format!("param P{n} = Q{n};")), "stopped after 100 errors");
    assert_refused(&"unit; ".repeat(100_000), "stopped after 100 errors");
    assert_refused(&" ".repeat(1 << 20), "limit of 1 MiB");
}
