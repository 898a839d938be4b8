//! Register pairs, narrow files, and accesses that step their address.

use crate::values::CALL;
use crate::{Case, Rule::*};

pub const DOUBLE: Case = Case(
    "v0 v1: v2 v3 = addp v0 v1 v0 v1; return v2 v3",
    "0: combine r6 r7 r3 r4; addp r8 r9 r6 r7 r6 r7 #0; mov r3 r8, mov r4 r9, jr r2 #1",
);

#[test]
fn the_halves_must_be_a_pair() {
    DOUBLE.rejects("r9", "r11", Operand, "do not hold a pair");
    DOUBLE.rejects("r7 r3 r4", "r7 r4 r3", Value, "should hold v0");
    DOUBLE.rejects("r3 r8, mov r4 r9", "r3 r9, mov r4 r8", Value, "should hold v2");
}

#[test]
fn a_pair_is_spilled_as_two_words() {
    CALL.accepts("; call", "; sdd r12 r13 r1 16; li r13 0; lw r13 r1 20; ; call");
    CALL.accepts("; call", "; sw r12 r1 16, sw r13 r1 20; li r13 0; ldd r12 r13 r1 16; call");
    CALL.rejects("; call", "; sdd r12 r13 r1 16; lw r13 r1 16; ; call", Frame, "entry value of r13");
    CALL.rejects("; call", "; sdd r12 r13 r1 16; sb r0 r1 23; ldd r12 r13 r1 16; call", Frame, "entry value of r13");
}

#[test]
fn only_a_narrow_value_survives_a_narrow_register() {
    let case = Case(
        "v0: v1 = toq v0; v2 = fromq v1; return v2 v0",
        "0: toq q0 r3 #0, mov r4 r3; fromq r5 q0; toq q1 r5; fromq r3 q1 #1; jr r2 #2",
    );
    case.rejects("#1;", "#1, toq q0 r4; fromq r4 q0;", Value, "should hold v0");
}

#[test]
fn an_access_steps_its_address() {
    let case =
        Case("v0: v1 v2 = lw.inc v0; v3 = sw.inc v2 v1; return v3", "0: lw.inc r4 r3 #0; sw.inc r3 r4 #1; jr r2 #2");
    case.rejects("lw.inc r4", "lw.inc r3", Timing, "writes r3 twice");
    case.rejects("sw.inc r3 r4", "sw.inc r4 r3", Value, "should hold v2");
}
