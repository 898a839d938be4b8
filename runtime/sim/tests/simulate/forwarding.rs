//! Operands that read a result of their own bundle.

use crate::faults::hazard;
use crate::{MACHINE, assemble, gives, run_on};
use mdl_sim::FaultKind;

#[test]
fn a_forwarded_operand_is_new_and_an_ordinary_one_old() {
    gives("mov r4 1; sum r4 r0 20 | add.new r3 r4 r4; ret", 21, 3);
    gives("sum r4 r0 5 | stw.new r1 r4; ldb r3 r1 0; ret", 5, 3);
    gives("sum r4 r0 1 | br.new r4 @2; mov r3 9; ret", 0, 2);
}

#[test]
fn a_forwarded_operand_ignores_older_writes() {
    gives("add.u r4 r0 1; sum r4 r0 2 | add.new r3 r4 r0; ret", 2, 3);
    gives("add.i r4 r0 1; ; sum r4 r0 2 | add.new r3 r4 r0; ret", 2, 4);
}

#[test]
fn the_producer_is_earlier_in_the_bundle_and_on_the_unit() {
    let rule = "it reads the new value of r4, but nothing before it in its bundle forwards that";
    hazard("add.new r3 r4 r0 | sum r4 r0 1", 0, "add.new", rule);
    hazard("mov r4 1 | add.new r3 r4 r0", 0, "add.new", rule);
    hazard("sum r5 r0 1 | add.new r3 r4 r0", 0, "add.new", rule);
    hazard("sum r4 r0 1; add.new r3 r4 r0", 1, "add.new", rule);
    let fault = run_on(&MACHINE, &assemble("sum r4 r0 1 | add r3 alu0.new 1"), 10).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::BadImage);
}

#[test]
fn a_same_cycle_bypass_reads_a_producer_whose_guard_may_be_false() {
    let rule = "it reads the new value of r4, whose producer has a guard that may be false";
    hazard("sumif r4 r1 r0 | stw.new r1 r4", 0, "stw.new", rule);
}
