//! Register pairs, and other operations with two results.

use crate::{MACHINE, assemble, gives, run_on};
use mdl_sim::FaultKind;

#[test]
fn a_pair_is_one_value() {
    gives("mov r4 -1 | mov r5 1; addp r4 r5 r4 r5 r4 r5; mov r3 r5; ret", 3, 4);
    gives("mov r4 1 | mov r5 2; std r1 r4 r5; ldd r6 r7 r1; mix r6 r7; mov r3 r6; ret", 33, 6);
    gives("mov r4 1 | mov r5 2 | mov r6 r1; std r1 r4 r5; ldd r6 r7 r6; mov r3 r7; ret", 2, 5);
}

#[test]
fn the_halves_must_be_a_pair() {
    for program in ["ldd r4 r7 r1", "std r1 r6 r5"] {
        assert_eq!(run_on(&MACHINE, &assemble(program), 10).unwrap_err().kind(), FaultKind::BadImage);
    }
}

#[test]
fn an_access_steps_its_address() {
    gives("mov r4 r1 | mov r5 r1 | mov r6 8; stw.inc r4 r0; stw.inc r4 r6; ldw.inc r3 r5; ldw.inc r3 r5; ret", 8, 6);
}
