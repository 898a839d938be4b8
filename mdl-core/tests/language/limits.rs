//! Each limit is reached without harm, and refused when passed.

use crate::support::{BASE, assert_refused, load};
use mdl_core::read;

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
    check_count(1024, |n| format!("rule r{n}: x + 0 => x;"), "at most 1024 rules");
    check_count(1024, |n| format!("op o{n}(d: r | p, a: r | imm8) {{ d = a }}"), "more than 4096 forms");
}

#[test]
fn nesting() {
    let body = |body: String| format!("op deep(d: r, a: r) {{ {body} }}");
    load(&body(format!("d = {}a{}", "abs(".repeat(31), ")".repeat(31))));
    load(&body(format!("{}d = a", "if a ".repeat(31))));
    load(&body(format!("d = a{}", " + a".repeat(99))));
    let many = 20_000;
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
    assert_refused(&"unit;\n".repeat(50_000), "stopped after 100 errors");
    assert_refused(&numbered(10_000, |n| format!("param P{n} = Q{n};")), "stopped after 100 errors");
    assert_refused(&"unit; ".repeat(50_000), "stopped after 100 errors");
    assert_refused(&" ".repeat(512 << 10), "limit of 512 KiB");
}

#[test]
fn parameters_fit_64_bits() {
    load("param LEAST = -0x8000000000000000; param MOST = 0x7fffffffffffffff;");
    assert_refused("param P = 0x7fffffffffffffff + 1;", "a parameter must be from");
    assert_refused("param P = 0xffffffffffffffff << 63;", "does not fit in 64 bits");
    let squares = numbered(100, |n| format!("param P{} = P{n} * P{n};", n + 1));
    assert_refused(&format!("param P0 = 3; {squares}"), "does not fit in 64 bits");
}

#[test]
fn dots_and_variables_make_no_longer_names() {
    let long = "a".repeat(127);
    load(&format!(r#"for A in {long} {{ op A.A syntax "{{A}}{{A}}"; }}"#));
    assert_refused(&format!("for A in {long} {{ op A.A.A; }}"), "at most 256 bytes");
    assert_refused(&format!(r#"for A in {long} {{ op o syntax "{{A}}{{A}}{{A}}"; }}"#), "at most 256 bytes");
    assert_refused(&format!("op o{};", ".o".repeat(128)), "at most 256 bytes");
}

#[test]
fn relocations_do_not_multiply() {
    let same = r#"fn twice(x) = x & x; reloc same(a): imm32 = twice(twice(twice(twice(a)))) syntax "{a}";"#;
    load(&format!("{same} lower k: c => twice(same(c));"));
    assert_refused(&format!("{same} lower k: c => same(same(c) + 0);"), "cannot be applied to another's result");
    let wide = format!("{}same(c){}", "twice(".repeat(6), ")".repeat(6));
    assert_refused(&format!("{same} lower k: c => {wide};"), "this expression is too large");
}

#[test]
fn products_of_declarations() {
    let steps = "more than 4000000 steps";
    let fields = numbered(40, |n| format!("field f{n} {{ f{0}, f{0} }}", n + 1));
    assert_refused(&format!("encoding {{ nop f0; }} {fields} field f40 {{ 0:0 }}"), steps);

    let eight = "class c = r | r | r | r | r | r | r | r;";
    let guarded = "for A in a, b, c { ops (d: c, a: c, x: c) guards when { A { d = a + x } } }";
    assert_refused(&format!(r#"{eight} guard when(g: p | p) = g syntax "{{}}"; {guarded}"#), "more than 4096 forms");

    let alike = numbered(3, |n| format!("op o{n}(d: c, a: c, x: c) {{ d = a + x }}"));
    load(&format!("{eight} {alike}"));
    assert_refused(&format!("cluster r0..r7; cluster r8..r15; {eight} {alike}"), steps);

    let pairs = numbered(200, |n| format!(r#"pairs q{n} of r "q{{low}}";"#));
    let large = BASE.replace("16 x", "400 x") + &pairs;
    assert!(read::from_text("test.mdl", &large, &[]).map(drop).unwrap_err().to_string().contains(steps));

    let guards = numbered(1000, |n| format!(r#"guard g{n}(g: p) = g syntax "{{}}";"#));
    let listed = (0..1000).map(|n| format!("g{n}")).collect::<Vec<_>>().join(", ");
    assert_refused(&format!("{guards} ops (d: r) guards {listed} {{ {} }}", "o { d = 1 }".repeat(5000)), steps);
}

fn errors_of(additions: &str) -> Vec<String> {
    let errors = read::from_text("test.mdl", &format!("{BASE}{additions}"), &[]).map(drop).unwrap_err();
    errors.iter().map(str::to_owned).collect()
}

#[test]
fn a_unit_that_is_too_small_is_one_error() {
    let operations = numbered(50, |n| format!("op a{n} on port, port; op b{n} on port, other, port;"));
    let errors = errors_of(&format!("unit port: 1; unit other: 1; {operations} op c on other, other;"));
    let [port, other] = &errors[..] else { panic!("{errors:#?}") };
    assert!(port.contains("more of `port`") && other.contains("more of `other`"), "{errors:#?}");
}

#[test]
fn a_long_line_has_its_place_but_is_not_quoted() {
    let errors = errors_of(&format!("{}unit u: 0;", " ".repeat(2000)));
    assert!(errors[0].contains("--> test.mdl:8:2009") && !errors[0].contains("unit u"), "{errors:#?}");
}

#[test]
fn very_many_long_names_give_no_suggestion() {
    let long = "P".repeat(200);
    let suggests = |count: usize| {
        let parameters = numbered(count, |n| format!("param {long}{n} = 1;"));
        errors_of(&format!("{parameters} unit u: {long};"))[0].contains("did you mean")
    };
    assert_eq!([suggests(10), suggests(1000)], [true, false]);
}
