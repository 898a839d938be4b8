//! Forms that stand in for each other, and operands that read a result of their own bundle.

use crate::{Case, Rule::*};

pub const CHAIN: Case = Case(
    "v0: v1 = addi v0 1; v2 = add v1 v0; return v2",
    "0: addi r3 r3 1 #0, add.new r4 r3 r3 #1; mov r3 r4, jr r2 #2",
);

#[test]
fn an_operation_is_judged_by_the_form_that_it_uses() {
    let case = Case("v0: v1 = add v0 v0; return v1", "0: add.far r8 r3 r3 #0; ; mov r3 r8, jr r2 #1");
    case.rejects("; ;", ";", Timing, "too early");
    case.rejects("r8", "r7", Operand, "does not fit `d`");
    case.rejects("add.far", "mul", Structure, "another form");
}

#[test]
fn a_forwarded_operand_is_new_and_an_ordinary_one_old() {
    CHAIN.rejects("add.new r4 r3 r3", "add r4 r3 r3", Value, "`a` should hold v1");
    CHAIN.rejects("add.new r4 r3 r3 #1", "mov r5 r3, add.new r4 r5 r3 #1", Value, "`a` should hold v1");
    CHAIN.accepts("mov r3 r4, jr", "mov r5 r4, add.new r3 r5 r0, jr");
}

#[test]
fn the_producer_is_earlier_in_the_bundle_and_on_the_unit() {
    CHAIN.rejects("#0,", "#0;", Timing, "nothing before it in its bundle forwards r3");
    CHAIN.rejects("addi r3 r3 1 #0, add.new r4 r3 r3 #1", "add.new r4 r3 r3 #1, addi r3 r3 1 #0", Timing, "forwards");
    CHAIN.rejects("mov r3 r4, jr", "lw r5 r1 0, add.new r3 r5 r0, jr", Timing, "forwards r5 from `alu`");
    CHAIN.rejects("add.new r4 r3", "add r4 now0", Operand, "does not fit");
}

#[test]
fn a_forwarded_operand_does_not_wait_for_older_writes() {
    CHAIN.accepts("mov r3 r4, jr", "mul r5 r4 r4; late r5 r4, add.new r3 r5 r0; li r6 0; ; mov r3 r4, jr");
}
