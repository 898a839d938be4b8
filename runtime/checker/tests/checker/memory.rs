//! The order of accesses, and the frame.

use crate::values::CALL;
use crate::{Case, Rule::*};

#[test]
fn accesses_that_may_alias_keep_their_order() {
    let case = Case(
        "v0: v1 = lw v0 0 /a; sw v0 v0 0 /a; sw v0 v0 4 /b; v2 = lw v0 4 /b; return",
        "0: sw r3 r3 4 #2; lw r4 r3 0 #0, sw r3 r3 0 #1; lw r5 r3 4 #3; ; jr r2 #4",
    );
    case.rejects("lw r4 r3 0 #0, sw r3 r3 0 #1", "sw r3 r3 0 #1; lw r4 r3 0 #0", Order, "follow instruction 0");
    case.rejects(
        "#2; lw r4 r3 0 #0, sw r3 r3 0 #1; lw r5 r3 4 #3",
        "#2, lw r5 r3 4 #3; lw r4 r3 0 #0, sw r3 r3 0 #1",
        Order,
        "follow instruction 2",
    );
    let volatile = Case(
        "v0: v1 = lw v0 0 /volatile; v2 = lw v0 4 /volatile; return",
        "0: lw r4 r3 0 #0; lw r5 r3 4 #1; ; jr r2 #2",
    );
    volatile.rejects("#0;", "#0,", Order, "follow instruction 0");
}

#[test]
fn nothing_crosses_a_barrier() {
    let case = Case(
        "v0: sw v0 v0 0 /a; fence /volatile; v1 = lw v0 4 /b; return",
        "0: sw r3 r3 0 #0; fence #1; lw r4 r3 4 #2; ; jr r2 #3",
    );
    case.rejects("sw r3 r3 0 #0; fence #1", "fence #1; sw r3 r3 0 #0", Order, "follow instruction 0");
    case.rejects("fence #1;", "fence #1,", Order, "follow instruction 1");
    case.rejects("fence #1", "sleep #1", Structure, "another form");
    case.rejects("fence #1", "", Structure, "has no operation");
}

#[test]
fn a_read_of_a_control_register_sees_the_write() {
    let case = Case(
        "v0: wcsr v0 csr1 /volatile; v1 = rcsr csr1 /volatile; return v1",
        "0: wcsr csr1 r3 #0; ; rcsr r3 csr1 #1; jr r2 #2",
    );
    case.rejects("#0; ;", "#0;", Timing, "csr1");
    case.rejects("wcsr csr1", "wcsr csr0", Operand, "`which` is");
    case.rejects("jr r2", "wcsr csr0 r3; ; jr r2", Operand, "writes the reserved register csr0");
}

#[test]
fn nothing_crosses_a_call() {
    let case = Case(
        "v0: sw v0 v0 0 /a; call @f; sw r0 r0 0 /b; unreachable",
        "0: call @f r2 #1; sw r3 r3 0 #0 -> 1\n 0: sw r0 r0 0 #2",
    );
    case.rejects(" -> 1\n 0: sw r0 r0 0 #2", ", sw r0 r0 0 #2 -> 1\n 0:", Order, "before an earlier call");
    case.rejects("sw r3 r3 0 #0 -> 1\n 0:", "-> 1\n 0: sw r3 r3 0 #0;", Order, "before an earlier access");
}

#[test]
fn spills_stay_in_their_area() {
    CALL.rejects("r1 12", "r1 4", Frame, "below the spill area");
    CALL.rejects("r1 12", "r1 24", Frame, "above the spill area");
    CALL.rejects("r1 12", "r1 14", Frame, "not aligned");
    CALL.rejects("sw r12 r1", "sw r12 r3", Frame, "not a known place");
}

#[test]
fn a_save_may_share_the_bundle_that_makes_its_room_but_not_precede_it() {
    CALL.accepts("-32; sw r2 r1 8,", "-32, sw r2 r1 -24;");
    CALL.rejects("addi r1 r1 -32; sw r2 r1 8,", "sw r2 r1 -24; addi r1 r1 -32;", Frame, "below the stack pointer");
}

#[test]
fn the_frame_exists_while_it_is_used() {
    let case = Case(
        "frame 8 8 r1\n v0: sw v0 r1 0; sw v0 v0 0; return",
        "0: addi r1 r1 -16; sw r3 r1 0 #0; sw r3 r3 0 #1, addi r1 r1 16; jr r2 #2",
    );
    case.accepts("addi r1 r1 -16", "lui r5 4096; addi r5 r5 -2048; addi r5 r5 -2048; addi r5 r5 -16; add r1 r1 r5");
    case.rejects("-16;", "-16,", Frame, "no room");
    case.rejects("16", "8", Frame, "no room");
    case.rejects("16", "20", Frame, "not aligned");
    case.rejects("sw r3 r3 0 #1, addi r1 r1 16", "addi r1 r1 16; sw r3 r3 0 #1", Frame, "other code at -16");
    case.rejects("r1 16", "r1 8", Frame, "r1 should hold the entry stack pointer +0");
}

pub const MOVING: Case = Case(
    "frame 8 0 r14
     v0: v1 = save; v2 = add v1 v0; restore v2; sw v0 v2 0; sw v0 r14 0; return",
    "0: addi r1 r1 -16; sw r14 r1 8, mov r14 r1, mov r4 r1 #0; add r5 r4 r3 #1; mov r1 r5 #2 -> 1
     0: sw r3 r5 0 #3; sw r3 r14 0 #4; lw r14 r14 8, addi r5 r14 16; ; mov r1 r5, jr r2 #5",
);

#[test]
fn a_moving_stack() {
    MOVING.rejects("mov r4 r1", "mov r4 r3", Frame, "not known");
    MOVING.rejects("mov r1 r5 #2", "mov r1 r4 #2", Value, "should hold v2");
    MOVING.rejects("mov r1 r5 #2", "mov r6 r5 #2", Frame, "does not write the stack pointer");
    MOVING.rejects("#2 -> 1\n     0: sw r3 r5 0 #3;", "#2, sw r3 r5 0 #3 -> 1\n 0:", Order, "stack move");
    MOVING.rejects("0: sw r3 r5", "0: mov r1 r14; sw r3 r5", Frame, "needs the frame");
    MOVING.rejects("addi r5 r14", "addi r5 r1", Frame, "r1 should hold");
}
