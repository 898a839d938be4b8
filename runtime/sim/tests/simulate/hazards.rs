//! The search for hazards that needs no run.

use crate::assemble::address;
use crate::{MACHINE, assemble};
use mdl_sim::hazards;

fn found(program: &str, roots: &[u32]) -> Vec<(String, Option<u8>)> {
    hazards(&MACHINE, &assemble(program), roots).into_iter().map(|hazard| (hazard.operation, hazard.missing)).collect()
}

#[test]
fn a_result_stays_in_flight_wherever_straight_code_is_cut() {
    for length in 0..40 {
        let program = "add r3 r3 1;".repeat(length) + "add.u r4 r3 1; mov r5 r4; ret";
        assert_eq!(found(&program, &[]), [("mov".to_owned(), Some(2))], "after {length}");
    }
}

#[test]
fn a_hardware_loop_goes_back_to_its_own_start() {
    let program = "repeat @1 2; again; repeat @3 2; mov r5 r4; add.u r4 r3 1 | again; ; ; ret";
    assert_eq!(found(program, &[]), [("mov".to_owned(), Some(2))]);
}

#[test]
fn code_is_still_searched_once_the_repeats_are_spent() {
    // The later roots are searched first, and each of them runs through all that follows it.
    const ROOTS: usize = 2000;
    let program = format!("goto @1; add.u r4 r3 1; mov r5 r4; ret; {} ret", "add r3 r3 1;".repeat(ROOTS));
    let roots: Vec<u32> = [0].into_iter().chain(4..4 + ROOTS).map(address).collect();
    assert_eq!(found(&program, &roots), [("mov".to_owned(), None)]);
}
