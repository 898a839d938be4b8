//! Faults that other back ends have shipped, each of which the checker must see.

use crate::control::SUM;
use crate::forwarding::CHAIN;
use crate::loops::FILL;
use crate::values::CALL;
use crate::{Case, Rule::*};

#[test]
fn a_load_that_defines_an_argument_is_in_flight_when_the_callee_reads_it() {
    CALL.rejects("mov r12 r3; call", "mov r12 r3, call", Timing, "in flight when control leaves");
}

#[test]
fn a_load_in_a_delay_slot_is_used_at_once_by_the_target() {
    let case = Case(
        "v0: v1 = lw v0 0; bnez v0 0 -> 2, 1\n : return v0\n : v2 = addi v1 1; return v2",
        "0: bnez r3 L2 #1; lw r4 r3 0 #0 -> 2 1
         1: ; jr r2 #0
         edge: mov r5 r3 -> 3
         2: ; addi r3 r4 1 #0; jr r2 #1",
    );
    case.rejects("2: ; addi", "2: addi", Timing, "segment 3, bundle 0");
    case.rejects("1: ; jr", "1: jr", Timing, "leaves the function");
}

#[test]
fn a_register_needs_a_gap_between_a_read_and_the_next_write() {
    SUM.accepts("#0", "#0; late r6 r5; ; li r5 0");
    SUM.rejects("#0", "#0; late r6 r5; li r5 0; ", Timing, "overtakes the late read of r5");
}

#[test]
fn an_implicit_write_of_the_link_register_is_not_declared() {
    CALL.rejects("call @f r2 #1", "call @f r2 #1, li r2 0", Timing, "writes r2 twice");
    CALL.rejects("call @f r2 #1;", "; j @f #1", Value, "return address");
}

#[test]
fn a_same_cycle_bypass_reads_a_producer_whose_guard_may_be_false() {
    CHAIN.rejects("mov r3 r4, jr", "cmov r4 b0 r4, add.new r3 r4 r0, jr", Timing, "has a guard, which may be false");
}

/// The checker trusts the count that the function computes, and sees that the loop is given that one.
#[test]
fn a_hardware_loop_gets_the_wrong_count() {
    FILL.rejects("repeat L1 r4", "addi r5 r4 -1; repeat L1 r5", Value, "should hold v1");
    FILL.rejects("sa lc #0", "sa lc #0; tolc lc r0", Value, "should hold v5");
}

#[test]
fn a_store_in_a_hardware_loop_s_last_bundle_is_lost() {
    FILL.rejects("sw.inc r3 r4 #0,", "addi r3 r3 4,", Structure, "instruction 0 of block 1 has no operation");
    FILL.rejects("sw.inc r3 r4 #0, again lc sa #1", "again lc sa #1; sw.inc r3 r4 #0", Control, "delay slots");
}

#[test]
fn a_spill_slot_s_offset_does_not_fit_the_instruction() {
    CALL.rejects("r1 12", "r1 2048", Operand, "does not fit `offset`");
}

#[test]
fn an_input_and_an_output_are_pinned_to_one_register_while_the_input_stays_live() {
    let case = Case(
        "v0 v1: v2 = cmpne v0 v1; v3 = cmov v0 v2 v1; v4 = add v3 v0; return v4",
        "0: cmpne b0 r3 r4 #0; mov r5 r3; cmov r5 b0 r4 #1; add r3 r5 r3 #2; jr r2 #3",
    );
    case.rejects("cmov r5 b0 r4 #1; add r3 r5", "cmov r3 b0 r4 #1; add r3 r3", Value, "should hold v0");
}
