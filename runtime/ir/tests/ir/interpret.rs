use crate::module;
use mdl_ir::interpret::{Outcome, run};

fn outcome(text: &str, args: &[u64]) -> Outcome {
    run(&module(text), None, "main", args, 10_000_000).unwrap()
}

fn results(text: &str, args: &[u64]) -> Vec<u64> {
    outcome(text, args).results
}

#[test]
fn primitives_and_widths() {
    let text = "function @main(a) -> i32, i64, f64, f32 {
        sum = add.32 a, -1
        wide = sext.64 sum
        half = fmul.64 3.0, 0.5
        single = fadd.32 1.0, 2.5e-1
        return sum, wide, half, single
    }";
    assert_eq!(results(text, &[1 << 32]), [0xffff_ffff, u64::MAX, 1.5f64.to_bits(), 1.25f32.to_bits().into()]);
}

#[test]
fn edges_pass_their_arguments_at_once() {
    let text = "function @main(count) -> i32, i32 {
        jump loop(1, 2, count)
    loop(a, b, n):
        left = sub.32 n, 1
        branch n -> loop(b, a, left), done
    done:
        return a, b
    }";
    assert_eq!([results(text, &[3]), results(text, &[4])], [[2, 1], [1, 2]]);
}

#[test]
fn switches_and_tables() {
    let text = "function @main(x) -> i64 {
        table targets = [first, second]
        table big = 0x123456789
        switch x -> done(0), -1: indirect(&targets), 5: indirect(&targets+4)
    indirect(entry):
        target = load.32 entry
        jump_to target -> second, first
    first:
        jump done(1)
    second:
        constant = load.64 &big
        jump done(constant)
    done(result: i64):
        return result
    }";
    assert_eq!([0, 0xffff_ffff, 5].map(|x| results(text, &[x])[0]), [0, 1, 0x1_2345_6789]);
}

#[test]
fn loads_stores_copies_and_fills() {
    let text = "data @bytes { i8 1, 2, 3, -4 }
    data @pointer { address 0: @bytes+3 }
    function @main() -> i64, i32, i32 {
        slot buffer size 8
        p = slot_address buffer
        fill_memory p, 0x1ee, 8
        copy_memory p, @bytes, 4 align 4
        q = add.32 p, 1
        copy_memory q, p, 4 overlap
        store16.32 q, 0x77665 [align 1]
        all = load.64 p
        last = load.32 @pointer
        signed = load8s.32 last
        unsigned = load16u.32 @bytes+2
        return all, signed, unsigned
    }";
    assert_eq!(results(text, &[]), [0xeeee_eefc_0376_6501, 0xffff_fffc, 0xfc03]);
}

#[test]
fn the_stack_grows_and_is_restored() {
    let text = "function @main() -> i32, i32, i32 {
        before = stack_save
        p = alloca 20 align 64
        misalignment = and.32 p, 63
        room = sub.32 before, p
        stack_restore before
        again = alloca 20 align 64
        same = eq.32 p, again
        return misalignment, room, same
    }";
    assert_eq!(results(text, &[]), [0, 64, 1]);
}

#[test]
fn deep_recursion_through_a_pointer_keeps_each_call_s_slots() {
    let text = "data @pointer { address 0: @main }
    function @main(n) -> i32 {
        slot saved size 4
        p = slot_address saved
        store.32 p, n
        branch n -> more, done(0)
    more:
        less = sub.32 n, 1
        callee = load.32 @pointer
        rest = call callee(less)
        own = load.32 p
        sum = add.32 rest, own
        jump done(sum)
    done(result):
        return result
    }";
    assert_eq!(results(text, &[80_000]), [3_200_040_000]);
}

#[test]
fn variadic_arguments_are_aligned() {
    let text = "function @pick(fixed, ...) -> i32, f64 {
        list = variadic_address
        word = load.32 list
        second = add.32 list, 8
        double = load.64 second
        return word, double
    }
    function @main() -> i32, f64 {
        word, double: f64 = call @pick(1, ..., 2, 3.5)
        return word, double
    }";
    assert_eq!(results(text, &[]), [2, 3.5f64.to_bits()]);
}

#[test]
fn a_call_may_skip_a_register() {
    let text = "function @callee(a in $10, b in $11, c in $12) -> i32 {\nreturn c\n}
    function @main() -> i32 {\nr = call @callee(1 in $10, 7 in $12)\nreturn r\n}";
    assert_eq!(results(text, &[]), [7]);
}

#[test]
fn services() {
    let text = r#"data @text { bytes "hi!" }
    weak declare @absent
    function @__mdlc_run_atexit() {
        call @__mdlc_write(1, @text+2, 1)
        return
    }
    function @main(status) -> i32, i32 {
        call @__mdlc_write(1, @text, 2)
        call @__mdlc_write(2, @text, 3)
        store.64 @__mdlc_heap_start, 1 [align 16]
        store8.32 @__mdlc_heap_end-1, 1
        branch status -> leave, done
    leave:
        call @__mdlc_exit(status)
        call @missing()
        unreachable
    done:
        return 9, @absent
    }"#;
    assert_eq!(outcome(text, &[0]), Outcome { results: vec![9, 0], output: b"hi!".into(), exit_status: None });
    assert_eq!(outcome(text, &[3]), Outcome { results: vec![], output: b"hi".into(), exit_status: Some(3) });
}

#[test]
fn faults_have_a_place_and_a_cause() {
    let cases = [
        ("x = load.32 0", "4-byte load at 0x0, which is outside memory"),
        ("store16.32 @__mdlc_heap_end-1, 0", "2-byte store at 0x400ffff, which is outside memory"),
        ("fill_memory @text, 0, -1", "4294967295-byte store at 0x810000, which is outside memory"),
        ("x = load.32 @text+2", "load at 0x810002, which is not aligned to 4"),
        ("store8.32 @text, 0", "store at 0x810000, which is read-only"),
        ("copy_memory 0x10001, 0x10000, 2", "a copy of 2 bytes from 0x10000 to 0x10001 overlaps"),
        ("x = load.32 @missing+8", "`missing` is not defined"),
        ("call @missing()", "`missing` is not defined"),
        ("call 0()", "call to 0x0, which is not a function"),
        ("call @main()", "the stack overflows"),
        ("x = alloca -1", "the stack overflows"),
        ("x = copy.32 $5", "an operand's register is not a constant, the stack pointer or the frame's base"),
        ("call @__mdlc_write(3, @text, 1)", "write to descriptor 3; only 1 and 2 exist"),
        (
            "call @__mdlc_write(1, @text, 1)\ncall @__mdlc_write(1, 0x10000, 0x4000000)",
            "the program writes more than 64 MiB",
        ),
        ("call @__mdlc_abort()", "the program aborted"),
        ("call @__mdlc_write(2, @text, 5)\ncall @__mdlc_abort()", "the program aborted after writing \"oops\""),
        ("call @__mdlc_trap()", "the program trapped"),
        ("unreachable", "control reached `unreachable`"),
        ("jump_to 4 -> end", "jump to 0x4, where none of the block's edges leads"),
        ("jump again\nagain:\njump again", "the limit of 2000000 steps is reached"),
    ];
    for (body, cause) in cases {
        let ends = body.starts_with("jump") || body == "unreachable";
        let text = format!(
            "data @text read_only {{ bytes \"oops\\n\" }}
            function @main() {{\n{body} at \"a.c\":5\n{}\nend:\nreturn\n}}",
            if ends { "" } else { "jump end" }
        );
        let error = run(&module(&text), None, "main", &[], 2_000_000).unwrap_err();
        assert_eq!(error.to_string(), format!("a.c:5: in `main`: {cause}"));
    }
}

#[test]
fn a_program_that_cannot_start() {
    let error = |text| run(&module(text), None, "main", &[], 1).unwrap_err().to_string();
    assert_eq!(error("data @main"), "there is no function `main`");
    assert_eq!(error("data @big size 0xffffffff"), "the program does not fit in memory");
}
