//! Latencies, bypasses and hot-spots.

use crate::control::SUM;
use crate::{Case, Rule::*};

pub const PRODUCT: Case =
    Case("v0: v1 = mul v0 v0; v2 = add v1 v0; return v2", "0: mul r4 r3 r3 #0; ; ; add r3 r4 r3 #1; jr r2 #2");

#[test]
fn reads_wait_for_writes() {
    PRODUCT.rejects("; ; ;", "; ;", Timing, "too early for the write of r4");
    SUM.accepts("#0", "#0, locked r5 r3 r3; mov r6 r5");
    SUM.accepts("#0", "#0, cmpne b0 r3 r0; mfb r5 b0");
    SUM.rejects("#0", "#0, cmpne b0 r3 r0; cmov r5 b0 r3", Timing, "too early");
}

#[test]
fn writes_land_in_order() {
    SUM.accepts("#0", "#0, mul r5 r3 r3; ; ; li r5 0");
    SUM.rejects("#0", "#0, mul r5 r3 r3; ; li r5 0", Timing, "does not land after");
    SUM.rejects("#0", "#0, locked r3 r3 r3", Timing, "writes r3 twice");
    SUM.rejects("#1", "#1, mul r5 r3 r3", Timing, "leaves the function");
}

#[test]
fn late_reads() {
    SUM.accepts("#0", "#0, mul r5 r3 r3; late r6 r5; ; ; li r5 0");
    SUM.rejects("#0", "#0; late r6 r5; li r5 0; ", Timing, "overtakes the late read of r5");
    SUM.rejects("#0", "#0; li r5 0, late r6 r5; ; ", Timing, "overtakes the late read of r5");
}

#[test]
fn results_fly_round_loops() {
    let case = Case("v0: jump -> 1 v0\n v1: v2 = mul v1 v1; jump -> 1 v2", "0: -> 1\n 1: mul r3 r3 r3 #0; ; j L1 -> 1");
    case.rejects("; ; j", "; j", Timing, "too early");
}

#[test]
fn hot_spots() {
    PRODUCT.accepts("; ; ; add r3 r4", "; add r3 out0");
    PRODUCT.rejects("; ; ; add r3 r4", "; ; add r3 out0", Timing, "no result is in `mul0.out`");
    PRODUCT.rejects("; ; ; add r3 r4", "; add r3 out1", Timing, "no result is in `mul1.out`");
    PRODUCT.rejects("; ; ; add r3 r4 r3", "; add r3 out0 out0", Value, "should hold v0");
    PRODUCT.rejects("; ; ;", "; mov r5 out0; ;", Operand, "does not fit");
}

#[test]
fn a_hot_spot_needs_an_unguarded_producer() {
    let case = Case(
        "v0 v1: v2 = cmpne v0 v1; v3 = cmov v0 v2 v1; sw v3 v1 0; return",
        "0: cmpne b0 r3 r4 #0; ; cmov r3 b0 r4 #1; mov r5 r3; sw new0 r4 0 #2; jr r2 #3",
    );
    case.rejects("; mov r5 r3; sw", "; sw", Timing, "has a guard");
}

#[test]
fn stores_take_time() {
    let case = Case(
        "v0: slow v0 v0 0 /a; v1 = lw v0 4 /b; v2 = lw v0 0 /a; return v2",
        "0: slow r3 r3 0 #0; lw r4 r3 4 #1; ; lw r3 r3 0 #2; ; jr r2 #3",
    );
    case.rejects("#1; ;", "#1;", Timing, "too early for the store");
    case.rejects("#0; lw", "#0 -> 1\n 0: lw", Timing, "too early for the store");
}
