//! Guards, intrinsics, hardware loops and the roles of arguments.

use crate::module_for;
use mdl_core::Description;
use mdl_ir::{interpret, text};
use std::sync::LazyLock;

static MACHINE: LazyLock<Description> = LazyLock::new(|| {
    let extra = "regfile start: 1 x i32; regfile count: 1 x i32;
        op repeat(t: label, n: r) on alu { start0 = t; count0 = n }
        op again marker 8 { if gtu(count0, 1) { count0 = count0 - 1; goto start0 } }
        op twice(d: r, a: imm9) on alu { d = a * 2 }\n";
    let text = include_str!("../../../../machines/vex4.mdl").to_owned() + extra;
    mdl_core::read::from_text("test.mdl", &text, &[]).unwrap_or_else(|errors| panic!("{errors}")).description
});

fn run(text: &str, args: &[u64]) -> Result<Vec<u64>, String> {
    let outcome = interpret::run(&module_for(text, Some(&MACHINE)), Some(&MACHINE), "main", args, 1000);
    outcome.map(|outcome| outcome.results).map_err(|error| error.to_string())
}

#[test]
fn a_guarded_access_happens_only_under_its_guard() {
    let text = "data @cell { i64 5 }
    function @main(c) -> i32, i64 {
        p = select.32 c, @cell, 0
        first = guarded load.32 c, p, 7
        guarded store.32 c, p, 9 [volatile]
        unused = guarded load8u.32 c, p
        second = guarded load.64 c, p, -1
        return first, second
    }";
    assert_eq!(run(text, &[0]), Ok(vec![7, u64::MAX]));
    assert_eq!(run(text, &[1]), Ok(vec![5, 9]));
    assert!(run(text, &[2]).unwrap_err().contains("a guard is 0x2, not 0 or 1"));
}

#[test]
fn an_intrinsic_takes_any_operands() {
    let text = "function @main(a) -> i32, i32 {
        x = intrinsic twice#0 a
        y = intrinsic twice#0 4096
        return x, y
    }";
    assert_eq!(run(text, &[3]), Ok(vec![6, 8192]));
}

#[test]
fn a_hardware_loop_runs_its_count_and_once_for_zero() {
    for (start, end) in
        [("loop_start#1 n", "loop_end#1 token, left"), ("form repeat#0 0, n", "form again#0 left, token")]
    {
        let text = format!(
            "function @main(n) -> i32, i32 {{
                token, counter = {start}
                jump body(0, counter)
            body(trips, left):
                more = add.32 trips, 1
                next = {end} -> body(more, next), done(next)
            done(last):
                return more, last
            }}"
        );
        for count in 0..4 {
            assert_eq!(run(&text, &[count]), Ok(vec![count.max(1), count.min(1)]));
        }
    }
}

#[test]
fn a_struct_passed_by_value_is_the_callee_s_own() {
    let text = "data @pair align 4 { i32 1, 2 }
    function @change(to result_address, p by_value size 8 align 4, ...) -> i32 {
        store.32 p, 50
        list = variadic_address
        at = add.32 list, 8
        second = load.32 at
        end = add.32 list, 12
        last = load.32 end
        sum = add.32 second, last
        return sum
    }
    function @main() -> i32, i32 {
        sum = call @change(0 result_address, @pair by_value size 8 align 4, ..., 3, @pair by_value size 8 align 4, 40)
        first = load.32 @pair
        return sum, first
    }";
    assert_eq!(run(text, &[]), Ok(vec![42, 1]));
}

#[test]
fn errors() {
    let cases = [
        ("guard.32 a, a", "`guard.32` is only for patterns"),
        ("x = load8u.64 a", "`load8u` has no 64-bit form"),
        ("x = guarded load8u.64 a, a", "`load8u` has no 64-bit form"),
        ("x = low.32 a", "`low` has no 32-bit form"),
        ("step.32 a, a", "`step.32` is only for patterns"),
        ("x = guarded add.32 a, a, a", "only a load or store is guarded, not `add.32`"),
        ("x = guarded load.32 a", "expected 2 arguments, found 1"),
        ("guarded store.32 a, a, a, a", "expected 3 arguments, found 4"),
        ("x = guarded load.64 a, a, a", "`a` has 32 bits, but needs 64"),
        ("x = intrinsic again#0 a, a -> b, b\nb:", "`again` jumps, so it cannot be called by name"),
        ("x = form again#0 a, a -> b\nb:", "expected 2 edges, found 1"),
        ("x = loop_end#0 a, a", "a terminator must be the last instruction of its block"),
        ("x, y = loop_start a", "a hardware loop has a number, as in `loop_start#0`"),
        ("x result_address = copy.32 a", "a role is only for what a call passes"),
        ("x result_address = call @f(a)", "a result has no role"),
        ("call @f(a by_value size 8 align 3)", "the alignment 3 is not a power of two"),
    ];
    for (body, cause) in cases {
        let error = text::parse("t", &format!("mdl-ir 1\nfunction @f(a) {{\n{body}\nreturn\n}}"), Some(&MACHINE));
        assert_eq!(error.unwrap_err().to_string(), format!("t:3: {cause}"));
    }
}
