//! Values through copies, joins, calls and spills.

use crate::control::{DIAMOND, SUM};
use crate::{Case, Rule::*};

pub const SWAP: Case = Case(
    "v0 v1 v2: jump -> 1 v0 v1
     v3 v4: v5 = add v3 v2; bnez v5 0 -> 1 v4 v3, 2
     : return v3",
    "0: -> 1
     1: add r6 r3 r5 #0; bnez r6 L3 #1; -> 3 2
     2: jr r2 #0
     edge: mov r3 r4, mov r4 r3; j L1 -> 1",
);

#[test]
fn parameters_are_renamed_on_every_edge() {
    DIAMOND.rejects("addi r3", "addi r5", Value, "should hold v3");
    SWAP.rejects("mov r3 r4, mov r4 r3", "mov r3 r4; mov r4 r3", Value, "should hold v3");
    // The registers still hold the parameters of the iteration before.
    SWAP.rejects("mov r3 r4, mov r4 r3", "", Value, "should hold v3");
    SWAP.rejects("; j L1", "; li r5 0, j L1", Value, "should hold v2");
}

#[test]
fn a_copy_from_the_last_iteration_is_stale() {
    let case = Case(
        "v0: jump -> 1 v0\n v1: v2 = addi v1 1; sw v2 v1 0; jump -> 1 v2",
        "0: -> 1\n 1: addi r4 r3 1 #0; sw r4 r3 0 #1; mov r3 r4, mov r5 r4, j L1 -> 1",
    );
    case.rejects("sw r4", "sw r5", Value, "should hold v2");
}

#[test]
fn glue_is_followed_by_its_semantics() {
    SUM.accepts("r3 r3 1 #0", "r4 r3 1 #0; add r5 r0 r4; addi r3 r5 0");
    SUM.rejects("r3 r3 1 #0", "r4 r3 1 #0; addi r3 r4 1", Value, "should hold v1");
    SUM.rejects("r3 r3 1 #0", "r4 r3 1 #0; cmov r3 b0 r4", Value, "should hold v1");
    SUM.rejects("r3 r3 1 #0", "r0 r3 1 #0; mov r3 r0", Value, "should hold v1");
    SUM.rejects("#0", "#0; cmpne b0 r3 r0; mfb r3 b0", Value, "should hold v1");
}

#[test]
fn flags_pass_through_words() {
    let case = Case(
        "v0: v1 = cmpne v0 r0; v2 = mfb v1; return v2",
        "0: cmpne b0 r3 r0 #0; slct r4 b0 1 0; cmpne b1 r4 r0; mfb r3 b1 #1; jr r2 #2",
    );
    case.accepts("slct r4 b0 1 0", "mfb r4 b0");
    case.rejects("b0 1 0", "b0 0 1", Value, "should hold v1");
    case.rejects("cmpne b0 r3 r0", "cmpne b0 r3 r5", Operand, "`x`");
}

#[test]
fn constants_may_be_computed_anywhere() {
    let case = Case(
        ": v0 = li 4097; v1 = entry 8; jump -> 1\n : return v0 v1",
        "0: -> 1\n 1: li r3 4097 ~0.0, addi r4 r1 8; jr r2 #0",
    );
    case.accepts("li r3 4097 ~0.0", "lui r3 4096; addi r3 r3 1");
    case.rejects("li r3 4097 ~0.0", "lui r3 4096; addi r3 r3 2", Value, "should hold 0x1001");
    case.rejects("r1 8", "r1 4", Value, "stack pointer +8");
}

pub const CALL: Case = Case(
    "frame 8 8 r1
     v0: v1 = lw v0 0; v2 = call @f v1; v3 = add v2 v0; return v3",
    "0: addi r1 r1 -32; sw r2 r1 8, sw r12 r1 12; lw r3 r3 0 #0, mov r12 r3; call @f r2 #1; -> 1
     0: add r3 r3 r12 #2, lw r2 r1 8, lw r12 r1 12; ; ; addi r1 r1 32, jr r2 #3",
);

#[test]
fn calls() {
    CALL.rejects("call @f", "call @g", Value, "its target");
    CALL.rejects("#1; ->", "#1; li r2 0 ->", Value, "return address");
    CALL.rejects("lw r3 r3", "lw r4 r3", Value, "r3 should hold v1");
    CALL.rejects("r12", "r11", Value, "should hold v0");
    CALL.rejects(", lw r2 r1 8", "", Value, "entry value of r2");
}

#[test]
fn a_callee_finds_its_address_where_the_abi_says() {
    let case = Case(
        "frame 8 8 r1
         v0: v1 = call v0; return v1",
        "0: addi r1 r1 -32; sw r2 r1 8, mov r9 r3; callr r9 r2 #0; -> 1
         0: lw r2 r1 8; ; ; addi r1 r1 32, jr r2 #1",
    );
    case.rejects("r9", "r8", Value, "r9 should hold v0");
    case.rejects("#0; ->", "#0; li r9 0 ->", Value, "r9 should hold v0");
}

#[test]
fn spills() {
    CALL.rejects(", sw r12 r1 12", "", Frame, "entry value of r12");
    CALL.rejects("sw r12", "sb r12", Frame, "entry value of r12");
    CALL.rejects("; call", "; sb r0 r1 15, call", Frame, "entry value of r12");
    CALL.rejects("r1 12", "r1 8", Timing, "another store to its slot");
    CALL.accepts("; call", "; fsd f1 r1 16; fld f1 r1 16, call");
    CALL.rejects("; call", "; fsw f1 r1 16; fld f1 r1 16, call", Frame, "entry value of f1");
    CALL.rejects("; call", "; fsd f1 r1 16; sw r0 r1 20; fld f1 r1 16, call", Frame, "entry value of f1");
    CALL.rejects("; call", "; slow r0 r1 16; fld f0 r1 16; call", Timing, "store to its slot");
}
