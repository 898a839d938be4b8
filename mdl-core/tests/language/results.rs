//! Unspecified results, a machine's NaNs, the rest of a wide register, and control registers.

use crate::support::{assert_refused, load, show_effects};
use mdl_core::Description;
use mdl_core::plan::Catalog;

fn is_selectable(declaration: &str) -> bool {
    let floats = "class single = r as f32; class double = w as f64; op widen(d: double, a: single) { d = to_f64(a) }";
    let machine = load(&format!("{floats} {declaration}"));
    Catalog::derive(&machine).patterns.iter().any(|pattern| machine.forms[pattern.form].name == "o")
}

#[test]
fn an_operation_is_selected_only_if_c_never_needs_its_unspecified_results() {
    let integer = |value: &str| is_selectable(&format!("op o(d: r, a: r, b: r) {{ d = {value} }}"));
    assert!(integer("b == 0 ? unspecified : a / b"));
    assert!(integer("b != 0 ? remu(a, b) : unspecified"));
    assert!(integer("b == 0 || a == 0x80000000 && b == -1 ? unspecified : a % b"));
    assert!(integer("b == 0 ? unspecified : (b == -1 && a < -0x7fffffff ? unspecified : a / b)"));
    assert!(is_selectable("op o(d: r, a: r, b: r) { if b == 0 d = unspecified else d = a / b }"));
    assert!(is_selectable("op o(d: r, a: r, b: r) { d = a / b; if b == 0 d = unspecified }"));

    assert!(!integer("a == 0 ? unspecified : a / b"));
    assert!(!integer("b <= 0 ? unspecified : a / b"));
    assert!(!integer("a == 0x80000000 && b == -1 ? unspecified : divu(a, b)"));
    assert!(!integer("b == 0 || a == 123456 && b == 77 ? unspecified : a / b"));
    assert!(!integer("a * 3 == b + 1000 ? unspecified : a / b"));
    // The compiler masks the amount of a shift, unless another operation needs no mask.
    assert!(integer("ltu(b, 32) ? a << b : unspecified"));
    assert!(!integer("ltu(b, 31) ? a << b : unspecified"));
    assert!(!integer("a == 5 ? unspecified : a << b"));
    let plain = "op shl(d: r, a: r, b: r) { d = a << b }";
    assert!(!is_selectable(&format!("{plain} op o(d: r, a: r, b: r) {{ d = ltu(b, 32) ? a << b : unspecified }}")));

    let converts = |class: &str, value: &str| is_selectable(&format!("op o(d: r, a: {class}) {{ d = {value} }}"));
    assert!(converts("single", "a != a ? unspecified : to_i32(a)"));
    assert!(converts("single", "a < -2147483648.0 ? unspecified : to_i32(a)"));
    assert!(converts("single", "a > -1.0 && a < 4294967296.0 ? to_u32(a) : unspecified"));
    assert!(converts("double", "abs(a) >= 2147483649.0 ? unspecified : to_i32(a)"));
    assert!(!converts("single", "a <= -2147483648.0 ? unspecified : to_i32(a)"));
    assert!(!converts("single", "a < 0.0 ? unspecified : to_u32(a)"));
    assert!(!converts("double", "a < -2147483648.0 ? unspecified : to_i32(a)"));
}

#[test]
fn an_unspecified_by_product_leaves_the_main_result_selectable() {
    let machine = load("op mul(d: r, a: r, b: r) { d = a * b; r9 = unspecified; p0 = unspecified }");
    assert_eq!(show_effects(&machine.forms[0]), "d = (mul a b); r9 = 0xdeadbeef; p0 = 0x1");
    let outputs: Vec<usize> = Catalog::derive(&machine).patterns.iter().map(|pattern| pattern.output).collect();
    assert_eq!(outputs, [0]);
}

#[test]
fn unspecified_is_only_a_result_and_no_reserved_word() {
    assert_refused("op o(d: r, a: r) { d = a + unspecified }", "`unspecified` can only be what a register is given");
    assert_refused("rule o: x + 1 => unspecified;", "`unspecified` can only be what a register is given");
    assert_refused("op o(d: r, a: r) { d = load32(a) == 0 ? unspecified : a }", "cannot depend on a load");
    let machine = load("op o(d: r, unspecified: r) { d = unspecified }");
    assert_eq!(machine.forms[0].effects[0].unspecified, None);
}

#[test]
fn constants_in_a_description_fold_to_its_own_nan() {
    let folded = |nan: &str| show_effects(&load(&format!("{nan} op o(d: r) {{ d = -(0.0 / 0.0) }}")).forms[0]);
    assert_eq!(folded(""), "d = 0xffc00000");
    assert_eq!(folded("nan f32 = 0xffffffff;"), "d = 0x7fffffff");
    assert_eq!(folded("nan f64 = 0x7ff7ffffffffffff propagating;"), "d = 0xffc00000");
}

#[test]
fn wrong_nans_fills_and_boxes_are_refused() {
    assert_refused("nan f32 = 0x7f800000;", "0x7f800000 is not a NaN of `f32`");
    assert_refused("nan f64 = 0x7fc00000;", "is not a NaN of `f64`");
    assert_refused("nan f16 = 0x7e00;", "unknown float type `f16`");
    assert_refused("nan f32 = 0x7fc00000, f32 = 0x7fc00001;", "`f32` is declared twice");
    assert_refused("regfile f: 4 x f32 { fill ones; }", "only a register of more than 32 bits");
    assert_refused("regfile f: 4 x f64 { fill one; }", "did you mean `ones`?");
    assert_refused("regfile f: 4 x f64; class s = f as f32 boxed;", "only an `f32` in a file with `fill ones;`");
    assert_refused("regfile f: 4 x f64 { fill ones; zero f0; } class s = f as f32 boxed;", "constant register");
}

fn is_control(machine: &Description, file: &str) -> bool {
    let file = machine.files.iter().find(|known| known.name == file).unwrap();
    (file.registers - machine.control).is_empty()
}

#[test]
fn a_file_is_of_control_registers_if_c_has_no_use_for_it() {
    let moves = "regfile c: 2 x i32; op put(a: r) { c0 = a } op get(d: r) { d = c0 }";
    let with = |more: &str| is_control(&load(&format!("{moves} {more}")), "c");
    assert!(with(""));
    assert!(with("op set(a: r) { c0 = c0 | a & 0xff } op tick { c1 = c1 + 1 }"));
    assert!(with("op swap(d: r, which: c, a: r) { d = which; which = a }"));
    assert!(!with("op mac(a: r, b: r) { c0 = c0 + a * b }"));
    assert!(!with("op jump { goto c0 }"));
    assert!(!with("op fetch(d: r, base: c) { d = load32(base) }"));
    assert!(!with("op add(d: r, a: r, b: r) { d = a + b; c1 = 0 }"));

    assert!(is_control(&load("regfile c: 1 x i32; op out(a: r, b: r) { c0 = a + b }"), "c"));
    assert!(is_control(&load("regfile c: 1 x i32; op late(d: r, a: r) { d = c0 - a }"), "c"));
    assert!(is_control(
        &load("regfile c: 1 x i40; op mac(a: r) { c0 = c0 + sext(a) } op get(d: r) { d = low(c0) }"),
        "c"
    ));
}
