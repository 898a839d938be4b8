//! Hardware loops, whose end is a marker that jumps through a register.

use crate::faults::hazard;
use crate::{MACHINE, assemble, gives, run_on};

#[test]
fn a_loop_runs_its_count_and_once_for_zero() {
    for count in 0..5 {
        let trips = count.max(1);
        gives(&format!("repeat @1 {count}; add r3 r3 1 | again; ret"), trips, u64::from(trips) + 2);
    }
}

#[test]
fn a_marker_takes_no_slot_and_is_no_operation() {
    let image = assemble("repeat @1 3; mov r4 1 | mov r5 1 | mov r6 1 | mov r7 1 | again; ret");
    assert_eq!(run_on(&MACHINE, &image, 100).unwrap().operations, 2 + 3 * 4);
    gives("repeat @1 3; again; ret", 0, 5);
    let rule = "it is the second jump in its bundle, and one of them is a marker or has delay slots";
    hazard("again | goto @0", 0, "goto", rule);
}

#[test]
fn a_store_in_the_last_bundle_is_not_lost() {
    gives("repeat @1 3 | mov r4 r1; add r5 r5 1; stw.inc r4 r5 | again; ldb r3 r1 8; ret", 3, 9);
}

#[test]
fn results_fly_round_the_loop() {
    gives("repeat @1 6; add.e r3 r3 1 | again; ; ; ret", 2, 10);
}
