//! Machines at the edges of what a description may say.

mod far_jumps;
mod register_classes;

use crate::cases::{Case, assert_match_interpreter};
use crate::plain_machine;
use mdl_runtime::{Backend, Engine};

const MULTIPLY: &str = "op mul(d: r, a: r, x: r) on mul latency 6 { d = a * x }";

fn load(text: &str) -> Backend {
    Backend::load_text("extreme.mdl", text, &[]).unwrap()
}

/// The plain machine with another declaration of its conditional branches.
fn with_branches(declaration: &str) -> String {
    let (text, plain) = (plain_machine(), "(c: r, target: label) on branch");
    assert!(text.contains(plain));
    text.replace(plain, declaration)
}

fn hardware_loop(label: &str) -> String {
    format!(
        "regfile start: 1 x i32; regfile count: 1 x i32;
        op repeat(first: {label}, n: r) on branch {{ start0 = first; count0 = n }}
        op again marker 8 syntax \":again\" {{ if gtu(count0, 1) {{ count0 = count0 - 1; goto start0 }} }}"
    )
}

/// Runs a counted loop whose products read values that stay live.
fn assert_every_engine_works(text: &str) {
    let body = "n = low.64 a
        first = low.64 b
        jump loop(0, first, 1)
    loop(i, sum, power):
        offset = shl.32 i, 2
        place = add.32 offset, @words
        w = load.32 place
        square = mul.32 w, w
        cube = mul.32 w, square
        higher = mul.32 first, power
        mixed = xor.32 cube, w
        total = add.32 sum, mixed
        next = add.32 i, 1
        more = ltu.32 next, n
        branch more -> loop(next, total, higher), done
    done:
        both = xor.32 total, higher
        result = zext.64 both
        return result";
    let case = Case { body: body.to_owned(), inputs: [1, 2, 3, 9, 40].map(|trips| [trips, 7]).to_vec() };
    let backend = load(text);
    assert_eq!(backend.coverage().gaps, [""; 0]);
    let methods: Vec<_> = Engine::ALL.iter().map(|&engine| mdl_tests::options(engine)).collect();
    assert_match_interpreter(&[case], &[&backend], &methods);
}

#[track_caller]
fn assert_gap(text: &str, gap: &str) {
    let gaps = load(text).coverage().gaps;
    assert!(gaps.iter().any(|found| found == gap), "{gaps:?}");
}

#[test]
fn a_result_that_must_take_the_register_of_an_input() {
    // That is also the first register to be kept for moves.
    assert_every_engine_works(&(plain_machine() + "op mul(d: r15, a: r15, x: r) on mul { d = a * x }"));
}

#[test]
fn a_far_branch_beside_the_set_up_of_a_hardware_loop() {
    assert_every_engine_works(
        &(with_branches("(c: r, target: label6) on branch") + MULTIPLY + &hardware_loop("label16")),
    );
}

#[test]
fn a_hardware_loop_that_reaches_any_address() {
    assert_every_engine_works(&(plain_machine() + MULTIPLY + &hardware_loop("label")));
}

#[test]
fn a_branch_that_cannot_skip_its_full_delay_slots() {
    assert_every_engine_works(&(with_branches("(c: r, target: label6) on branch latency 4") + MULTIPLY));
}

#[test]
fn forms_that_no_engine_could_use_are_gaps() {
    assert_gap(
        &with_branches("(c: r, target: label4) on branch"),
        "a far branch by `bnez`, whose label must reach 8 bytes ahead",
    );
    assert_gap(
        &with_branches("(c: r, target: label) on branch[0..1]"),
        "a jump by `bnez`, which must free its units by the end of its delay slots",
    );
    assert_gap(
        &(plain_machine() + "op mul(d: r, a: r6, x: r6) on mul { d = a * x }"),
        "`mul`, which reads more values than its operands have free registers",
    );
}
