//! Structure, control flow, fields and resources.

use crate::{Case, Rule::*, verdict};

pub const DIAMOND: Case = Case(
    "v0 v1: bnez v0 0 -> 2 v0, 1
     : v2 = addi v1 1; jump -> 2 v2
     v3: return v3",
    "0: bnez r3 L2 #0; -> 2 1
     1: addi r3 r4 1 #0 -> 2
     2: jr r2 #0",
);

#[test]
fn a_message_names_the_place() {
    let fault = verdict(DIAMOND.0, &DIAMOND.1.replace("r3 r4", "r3 r3")).unwrap_err();
    let expected =
        "value violation in segment 1, bundle 0, operation 0 (`addi`): `a` should hold v1, but holds nothing live";
    assert_eq!(fault.to_string(), expected);
}

#[test]
fn each_instruction_has_one_operation_in_its_block() {
    DIAMOND.rejects("1 #0 ->", "1 ->", Structure, "has no operation");
    DIAMOND.rejects("1 #0 ->", "1 #0, addi r5 r4 1 #0 ->", Structure, "twice");
    DIAMOND.rejects("#0; ->", "#0; addi r5 r4 1 #1.0 ->", Structure, "belongs in block 1");
    DIAMOND.rejects("#0; ->", "#0; addi r5 r4 1 ~1.0 ->", Structure, "computed again");
    DIAMOND.rejects("addi r3 r4 1", "add r3 r4 r4", Structure, "another form");
    DIAMOND.rejects("-> 2 1", "-> 1 2", Structure, "block's start");
    DIAMOND.rejects("-> 2 1", "-> 2", Structure, "2 edges");
}

#[test]
fn control_goes_where_the_successors_say() {
    DIAMOND.rejects("L2", "L1", Control, "jumps to segment 1, not 2");
    DIAMOND.rejects("#0; ->", "#0 ->", Control, "delay slots");
    DIAMOND.rejects("#0; ->", "#0; j L1 ->", Control, "second jump");
    DIAMOND.rejects("1 #0 ->", "1 #0, br b0 L2 ->", Control, "chooses among");
    let apart = Case(
        "v0: jump -> 1
         : return v0",
        "0: j L2 -> 2
         1: jr r2 #0
         edge: ; ; ; hop L1 -> 1",
    );
    let near = Case(apart.0, "0: j L2 -> 2\n 1: jr r2 #0\n edge: hop L1 -> 1");
    near.rejects("j L2", "mov r5 r5", Control, "does not fall into segment 2");
    near.rejects("j L2", "", Control, "does not fall into segment 2");
    near.rejects("edge: hop", "edge: ; ; ; hop", Operand, "out of reach");
    apart.accepts("hop", "j");
}

#[test]
fn empty_segments() {
    let endless = Case(": jump -> 1\n : jump -> 1", "0: -> 1\n 1: j L0 -> 1");
    endless.rejects("j L0", "", Control, "no bundles");
    let undefined =
        Case("v0: bnez v0 0 -> 2, 1\n : unreachable\n : return v0", "0: bnez r3 L1 #0; -> 1 2\n 2: jr r2 #0\n 1:");
    undefined.rejects("2: jr r2 #0", "2:", Structure, "has no operation");
}

#[test]
fn jump_tables() {
    let switch = Case(
        "table 2 1\n v0: jr v0 -> 1, 2\n : return\n : return",
        "table 2 1\n 0: jr r3 #0 -> 1 3\n 1: jr r2 #0\n 2: jr r2 #0\n edge: -> 2",
    );
    switch.rejects("table 2 1", "table 1 2", Control, "table 0");
    switch.rejects("edge:", "edge: j L2", Control, "skips the code on an edge");
}

pub const SUM: Case = Case("v0: v1 = addi v0 1; return v1", "0: addi r3 r3 1 #0; jr r2 #1");

#[test]
fn fields() {
    SUM.rejects("r3 1", "r3 2", Operand, "not Const(1)");
    SUM.rejects("r3 1", "r3", Operand, "2 fields");
    SUM.rejects("r3 1", "b0 1", Operand, "does not fit `a`");
    SUM.rejects("; jr", "; addi r5 r5 2048; jr", Operand, "does not fit `x`");
    SUM.rejects("; jr", "; addi r5 r5 @g; jr", Operand, "does not fit `x`");
    SUM.accepts("; jr", "; li r5 @g; jr");
    SUM.rejects("; jr", "; li r15 0; jr", Operand, "reserved");
}

#[test]
fn resources() {
    SUM.rejects("#0", "#0, mov r5 r3, mov r6 r3", Resource, "no `alu` is free");
    // Taking the first alternative each time would fail here.
    SUM.accepts("0: ", "0: either r5 r3, mov r6 r3, ");
    SUM.rejects("0: ", "0: either r5 r3, either r6 r3, mov r7 r3, ", Resource, "no `alu` is free");
    SUM.rejects("#0", "#0, lonely r5 r3", Resource, "alone");
    SUM.rejects("#0", "#0, divide r5 r3 r3, lw r6 r1 0", Resource, "may not share");
    SUM.accepts("#0", "#0, divide r5 r3 r3; ; divide r6 r3 r3");
    SUM.rejects("#0", "#0, divide r5 r3 r3; divide r6 r3 r3", Resource, "no `mul` is free");
    SUM.rejects("#1", "#1, divide r5 r3 r3", Resource, "past the end");
}
