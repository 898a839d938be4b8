//! Hardware loops: a label in a register, and a terminator that has a result.

use crate::{Case, Rule::*, verdict};

pub const FILL: Case = Case(
    "v0 v1: v2 v3 = repeat 0 v1; jump -> 1 v0 v3
     v4 v5: v6 = sw.inc v4 v1; v7 = again v5 v2 -> 1 v6 v7, 2
     : return v6",
    "0: repeat L1 r4 sa lc #0 -> 1
     1: sw.inc r3 r4 #0, again lc sa #1 -> 1 2
     2: jr r2 #0",
);

#[test]
fn the_register_holds_the_loop_s_start() {
    FILL.rejects("L1", "L2", Control, "its target should hold the address of segment 1");
    FILL.rejects("L1", "L0", Control, "its target");
    FILL.rejects("1: sw", "1: tosa sa r4; sw", Value, "should hold v2");
    FILL.rejects("sa lc #0", &format!("sa lc #0{}", ";".repeat(8)), Operand, "out of reach");
}

#[test]
fn code_on_the_back_edge_is_the_loop_s_start() {
    let case = Case(
        FILL.0,
        "0: repeat L1 r4 sa lc #0, j L2 -> 2
         edge: mov r5 r3 -> 2
         1: sw.inc r3 r4 #0, again lc sa #1 -> 1 3
         2: jr r2 #0",
    );
    case.rejects("L1", "L2", Control, "the address of segment 1");
}

#[test]
fn the_exit_falls_through() {
    let case = Case(
        FILL.0,
        "0: repeat L2 r4 sa lc #0, j L2 -> 2
         2: jr r2 #0
         1: sw.inc r3 r4 #0, again lc sa #1 -> 2 3
         edge: j L1 -> 1",
    );
    case.rejects("edge: j L1", "edge:", Control, "does not fall into segment 1");
}

#[test]
fn the_counter_goes_round() {
    FILL.rejects("1: sw", "1: tolc lc r3; sw", Value, "should hold v5");
    FILL.rejects("#0, again", "#0, tolc lc r4, again", Timing, "writes lc twice");
    FILL.rejects("sa #1", "sa", Structure, "has no operation");
}

#[test]
fn loop_registers_may_wait_in_the_integer_file() {
    FILL.accepts("1: sw", "1: fromsa r5 sa, fromlc r6 lc; tosa sa r0, tolc lc r0; tosa sa r5, tolc lc r6; sw");
}

#[test]
fn a_marker_takes_no_unit_but_is_the_bundle_s_jump() {
    FILL.accepts("#0, again", "#0; again");
    FILL.rejects("sa #1", "sa #1, j L2", Control, "second jump");
    FILL.rejects("sa #1", "sa #1;", Control, "delay slots");
}

#[test]
fn results_fly_round_the_loop() {
    let schedule = FILL.1.replace("2: jr", "2: ; jr");
    let with = |extra: &str| verdict(FILL.0, &schedule.replace("#0, again", &format!("#0, {extra}, again")));
    assert_eq!(with("mul r5 r4 r4"), Ok(()));
    assert!(with("mul r5 r5 r4").is_err_and(|fault| fault.to_string().contains("too early")));
}
