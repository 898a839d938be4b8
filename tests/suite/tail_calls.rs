//! A tail call takes no stack, and hands on every kind of argument, on every machine and with every engine.

use mdl_runtime::internal::interpret;
use mdl_runtime::{Engine, Program};
use mdl_tests::every_machine;
use rayon::prelude::*;

/// Each step turns twelve arguments and two structs round, so the stack arguments overwrite each other. `even` has a
/// frame and a call, and `odd` has neither. `main` returns 0 unless the stack has moved.
const RELAY: &str = "mdl-ir 2
data @next { address 0: @even }
data @first_top size 4
data @small { i32 1, 2, 3 }
data @large size 200 { i32 4, 5 }

function @note_top(top) -> i32 {
    known = load.32 @first_top
    branch known -> compare, keep
keep:
    store.32 @first_top, top
    return 0
compare:
    drift = xor.32 known, top
    return drift
}

function @even(n, a, b, c, d, e, f, g, h, w: i64, x: f32, i, STRUCTS) -> i32 {
    slot local size 40
    top = slot_address local
    drift = call @note_top(top)
    a2 = add.32 a, drift
    branch n -> again, done
again:
    m = add.32 n, -1
    r = call @odd(m, b, c, d, e, f, g, h, i, w, x, a2, SWAPPED) tail
    return r
done:
    first = load.32 s
    last = load.32 t
    low = low.64 w
    bits = copy.32 x
    s1 = shl.32 a2, 4
    s2 = xor.32 s1, i
    s3 = shl.32 s2, 4
    s4 = xor.32 s3, first
    s5 = shl.32 s4, 4
    s6 = xor.32 s5, last
    s7 = add.32 s6, low
    s8 = add.32 s7, bits
    return s8
}

function @odd(n, a, b, c, d, e, f, g, h, w: i64, x: f32, i, STRUCTS) -> i32 {
    callee = load.32 @next [volatile]
    w2 = add.64 w, 1
    r = call callee(n, b, c, d, e, f, g, h, i, w2, x, a, KEPT) tail
    return r
}

function @main() -> i32 {
    r = call @even(21, 1, 2, 3, 4, 5, 6, 7, 8, 0x100 as i64, 0x10000 as f32, 9, FIRST)
    return r
}";

/// 42 turns of nine values move them by six, and 21 swaps change the structs' places.
const EXPECTED: u32 = 0x7641 + 0x100 + 21 + 0x1_0000;

fn relay(struct_bytes: u32) -> String {
    let role = if struct_bytes == 0 { String::new() } else { format!("by_value size {struct_bytes} align 4") };
    let pair = |first: &str, second: &str| format!("{first} {role}, {second} {role}");
    let text = RELAY.replace("STRUCTS", &pair("s", "t")).replace("SWAPPED", &pair("t", "s"));
    text.replace("KEPT", &pair("s", "t")).replace("FIRST", &pair("@small", "@large"))
}

#[test]
fn every_argument_arrives_and_the_stack_stays() {
    every_machine().par_iter().for_each(|backend| {
        // Each size of struct takes every third engine.
        for (turn, struct_bytes) in [0, 12, 100].into_iter().enumerate() {
            let program = Program::from_ir("relay.mir", &relay(struct_bytes), backend).unwrap();
            for &engine in Engine::ALL.iter().skip(turn).step_by(3) {
                let (run, _) = mdl_tests::run("the relay", &program, backend, engine);
                assert_eq!(run.result, EXPECTED, "{struct_bytes} bytes on {} with {engine}", backend.name());
            }
        }
    });
}

#[test]
fn the_interpreter_agrees() {
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let program = Program::from_ir("relay.mir", &relay(0), backend).unwrap();
    assert_eq!(interpret(backend, &program, 10_000).unwrap().0, EXPECTED);
}
