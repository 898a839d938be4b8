//! Guarded writes and accesses.

use crate::{Case, Rule::*};

pub const CHOICE: Case = Case(
    "v0 v1: v2 = cmpne v0 v1; v3 = cmov 0 v2 v0; v4 = unless v3 v2 v1; return v4",
    "0: cmpne b0 r3 r4 #0, cmpne b1 r3 r4; ; cmov r5 b0 r3 #1, unless r5 b0 r4 #2; mov r3 r5, jr r2 #3",
);

#[test]
fn opposite_guards_share_a_bundle_and_a_register() {
    CHOICE.accepts("#1,", "#1;");
    CHOICE.rejects("unless r5 b0", "unless r5 b1", Timing, "writes r5 twice");
    CHOICE.rejects("unless r5", "unless r6", Value, "should hold v3");
    CHOICE.rejects("#2;", "#2, lwif r5 b0 r1;", Timing, "writes r5 twice");
    CHOICE.rejects("cmov r5 b0 r3 #1, unless r5 b0 r4 #2", "unless r5 b0 r4 #2, cmov r5 b0 r3 #1", Value, "hold v3");
}

#[test]
fn both_guards_are_forwarded_or_neither() {
    let case =
        Case(CHOICE.0, "0: cmpne b0 r3 r4 #0, cmov.new r5 b0 r3 #1, unless.new r5 b0 r4 #2; mov r3 r5, jr r2 #3");
    case.rejects("unless.new", "unless", Timing, "writes r5 twice");
}

#[test]
fn the_later_write_keeps_the_earlier_s_result_and_not_the_old_value() {
    let case = Case(
        "v0 v1: v2 = cmpne v0 v1; v3 = cmov v0 v2 v1; v4 = unless v0 v2 v1; return v4",
        "0: cmpne b0 r3 r4 #0, mov r5 r3; ; cmov r5 b0 r4 #1, unless r3 b0 r4 #2; jr r2 #3",
    );
    case.rejects("cmov r5", "cmov r3", Value, "`d` should hold v0");
}

#[test]
fn any_old_value_will_do_unless_the_form_computes_with_it() {
    let function = "v0 v1: v2 = cmpne v0 v1; v3 = addif 0 v2; return v3";
    let fault = crate::verdict(function, "0: cmpne b0 r3 r4 #0; ; addif r3 b0 #1; jr r2 #2").unwrap_err();
    assert_eq!(fault.rule, Operand);
}

const LOAD: Case = Case(
    "v0 v1: v2 = cmpne v0 v1; v3 = lwif 0 v2 v0; v4 = unless v3 v2 v1; return v4",
    "0: cmpne b0 r3 r4 #0; ; lwif r5 b0 r3 #1; ; unless r5 b0 r4 #2; mov r3 r5, jr r2 #3",
);

#[test]
fn opposite_guards_land_together() {
    LOAD.accepts("#1; ;", "#1; -> 1\n 0:");
    LOAD.accepts("#1; ; unless r5 b0 r4 #2;", "#1, unless r5 b0 r4 #2; ; ;");
    LOAD.rejects("#1; ; unless r5 b0 r4 #2;", "#1, unless r5 b0 r4 #2; ;", Timing, "too early");
    LOAD.rejects("#1; ;", "#1;", Timing, "does not land after");
    LOAD.rejects("#1; ;", "#1, cmpne b0 r3 r4; ;", Timing, "does not land after");
    LOAD.rejects("#1; ;", "#1, cmpne b0 r3 r4 -> 1\n 0: ;", Timing, "does not land after");
}

#[test]
fn a_guarded_write_need_only_land_after_the_value_that_it_keeps() {
    LOAD.accepts("#0; ;", "#0; mul r5 r3 r3;");
    let case = Case(
        "v0 v1: v2 = cmpne v0 v1; v3 = mul v0 v0; v4 = lwif v3 v2 v0; return v4",
        "0: cmpne b0 r3 r4 #0; mul r5 r3 r3 #1; lwif r5 b0 r3 #2; ; ; mov r3 r5, jr r2 #3",
    );
    case.rejects("; mul r5 r3 r3 #1;", "; ; mul r5 r3 r3 #1,", Timing, "writes r5 twice");
}

#[test]
fn accesses_under_opposite_guards_need_no_order_in_a_bundle() {
    let case = Case(
        "v0 v1: v2 = cmpne v0 v1; swif v2 v0 v1; swunless v2 v1 v1; return",
        "0: cmpne b0 r3 r4 #0; ; swif b0 r3 r4 #1, swunless b0 r4 r4 #2; jr r2 #3",
    );
    case.rejects("swunless b0", "swunless b1", Order, "must follow instruction 1");
    case.rejects("swif b0 r3 r4 #1, swunless b0 r4 r4 #2", "swunless b0 r4 r4 #2; swif b0 r3 r4 #1", Order, "follow");
}
