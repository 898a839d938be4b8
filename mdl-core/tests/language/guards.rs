//! Guards, forwarding within a bundle, and markers.

use crate::support::{load, show_effects, show_syntax};
use mdl_core::{Form, HotSpotId};

const GUARDS: &str = r#"
    guard t(g: p) = g syntax "if ({g}) {}";
    guard f(g: p | r) = !g on slot size 8 syntax "{} unless {g}";
    guard nz(g: r) = g syntax "[{g}] {}";
"#;

fn forms(additions: &str) -> Vec<Form> {
    load(&format!("{GUARDS}{additions}")).forms.raw
}

#[test]
fn guarded_forms_follow_the_plain_ones() {
    let forms = forms("op mv(d: r, a: r | imm8) guards nz, f { d = a }");
    let guards: Vec<_> = forms.iter().map(Form::guard).collect();
    assert_eq!(guards, [&[None; 2][..], &[Some((2, true)); 2], &[Some((2, false)); 4]].concat());
    assert_eq!(show_effects(&forms[2]), "if (ne g 0x0) d = a");
    assert_eq!(show_effects(&forms[4]), "if (eq g 0x0) d = a");
    assert_eq!([2, 4].map(|at| show_syntax(&forms[at])), ["[{g}] mv {d}, {a}", "mv {d}, {a} unless {g}"]);
    assert_eq!([0, 2, 4].map(|at| (forms[at].bytes, forms[at].reservations.len())), [(4, 1), (4, 1), (8, 2)]);
    assert_eq!(forms[2].inputs, [0, 1, 2]);
    assert_ne!(forms[4].class_of(2), forms[5].class_of(2), "the guard's operand varies fastest");
}

#[test]
fn members_override_their_family() {
    let forms = forms("ops (d: r) only guards t { a { d = 1 } b guards none { d = 2 } c guards nz { d = 3 } }");
    let shown: Vec<_> = forms.iter().map(show_syntax).collect();
    assert_eq!(shown, ["if ({g}) a {d}", "b {d}", "c {d}", "[{g}] c {d}"]);
}

#[test]
fn a_guard_covers_every_effect_and_precedes_implicit_operands() {
    let forms = forms("op call(c: p, to: label) only guards t { r2 = next; if c goto to }");
    assert_eq!(show_effects(&forms[0]), "if g r2 = next; if (and g c) goto to");
    assert_eq!(forms[0].operands[2].name, "g");
}

#[test]
fn a_guard_and_its_operation_have_their_own_names() {
    let forms = forms("param g = 7; op a(d: r) only guards t { d = g } op b(g: r) only guards t { g = 1 }");
    assert_eq!(show_effects(&forms[0]), "if g d = 0x7");
    assert_eq!((forms[1].guard(), &forms[1].outputs[..]), (Some((1, true)), &[0][..]));
}

#[test]
fn a_forwarded_form_is_like_a_plain_one() {
    let machine = load(&format!(
        r#"{GUARDS} unit forward: 4; class fresh = p from forward.new;
        hotspot slot.out at 1 -> all; hotspot forward.new at 0 -> all;
        guard t_new(g: fresh) = g syntax "if ({{g}}.new) {{}}";
        op jump(to: label) only guards t, t_new {{ goto to }}"#
    ));
    let forwarded = |form: &Form| form.operands.iter().map(|operand| operand.forwarded).collect::<Vec<_>>();
    assert_eq!(forwarded(&machine.forms[0]), [None, None]);
    assert_eq!(forwarded(&machine.forms[1]), [None, Some(HotSpotId::new(1))]);
    assert_eq!(machine.hot_spots[1].distance, 0);
    assert!(machine.forms[1].is_like(&machine.forms[0], &machine));
}

#[test]
fn a_hardware_loop_has_a_label_in_a_register_and_a_marker() {
    let forms = forms(
        r#"regfile start: 1 x i32; regfile count: 1 x i32;
        op loop(first: label9, n: r) syntax "loop {first}; count {n}" { start0 = first; count0 = n }
        op end marker 8 { if gtu(count0, 1) { count0 = count0 - 1; goto start0 } }"#,
    );
    assert_eq!(show_effects(&forms[0]), "start0 = first; count0 = n");
    assert_eq!((forms[0].marker, show_syntax(&forms[0]).as_str()), (None, "loop {first}; count {n}"));
    assert_eq!((forms[1].marker, forms[1].bytes, forms[1].reservations.len()), (Some(8), 0, 0));
}
