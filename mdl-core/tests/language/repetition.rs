//! `for` over operations.

use crate::support::{assert_refused, load, show_effects, show_syntax};

#[test]
fn copies_are_as_if_written_out() {
    let repeated = load(
        r#"for (NAME, LOAD, N) in (ldh, load16, 1), (ldw, load32, 2) {
            op NAME.N(d: r, i: r) latency N syntax "{NAME} {d}, {i} << {N} {{N}}" { d = LOAD(i << N) }
        }"#,
    );
    let written = load(
        r#"op ldh.1(d: r, i: r) latency 1 syntax "ldh {d}, {i} << 1 {{N}}" { d = load16(i << 1) }
        op ldw.2(d: r, i: r) latency 2 syntax "ldw {d}, {i} << 2 {{N}}" { d = load32(i << 2) }"#,
    );
    assert_eq!(repeated, written);
}

#[test]
fn inner_values_may_be_outer_variables() {
    let machine = load(r#"for A in 1, 2 { for B in A, 3 { ops (d: r) syntax "{A}{B} {d}" { f { d = A * B } } } }"#);
    let shown: Vec<_> = machine.forms.iter().map(|form| show_syntax(form) + ": " + &show_effects(form)).collect();
    assert_eq!(shown, ["11 {d}: d = 0x1", "13 {d}: d = 0x3", "22 {d}: d = 0x4", "23 {d}: d = 0x6"]);
}

#[test]
fn repeated_text_is_bounded() {
    let values = vec!["1"; 400].join(", ");
    assert_refused(
        &format!("for A in {values} {{ for B in {values} {{ op nothing; }} }}"),
        "repeats more than 512 KiB",
    );
}
