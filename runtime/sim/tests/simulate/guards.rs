//! Guarded operations, and two of them that write one register.

use crate::faults::hazard;
use crate::gives;

/// Runs `program` with r4 false and then true, 7 in r3 and 40 at the stack pointer.
#[track_caller]
fn both_ways(program: &str, results: [u32; 2]) {
    for (guard, result) in results.into_iter().enumerate() {
        let program = format!("mov r4 {guard} | mov r3 7 | mov r5 40; stw r1 0 r5; {program}; ret");
        gives(&program, result, program.split(';').count() as u64);
    }
}

#[test]
fn opposite_guards_share_a_bundle_and_a_register() {
    both_ways("movif r3 r4 1 | movunless r3 r4 2", [2, 1]);
    both_ways("movunless r3 r4 2 | movif r3 r4 1", [2, 1]);
    both_ways("movif r3 r4 1 | incunless r3 r4", [8, 1]);
    both_ways("movif r4 r4 5 | movunless r4 r4 6; mov r3 r4", [6, 5]);
    both_ways("sum r6 r4 0 | movif.new r3 r6 1 | movunless.new r3 r6 2", [2, 1]);
    both_ways("ldwif.e r3 r4 r1 | ldwunless.e r3 r4 r1; ; ; ; ", [40, 40]);
}

#[test]
fn each_of_two_opposite_writes_lands_at_its_own_time() {
    for bundle in ["ldwif.e r3 r4 r1 | movunless r3 r4 2", "movunless r3 r4 2 | ldwif.e r3 r4 r1"] {
        both_ways(&format!("{bundle}; ; "), [2, 7]);
        both_ways(&format!("{bundle}; ; ; "), [2, 40]);
    }
}

#[test]
fn opposite_guards_land_together() {
    both_ways("ldwif.e r3 r4 r1; ; ; ; movunless r3 r4 2", [2, 40]);
    both_ways("ldwif.e r3 r4 r1; goto @4; ; goto @6; movunless r3 r4 2", [2, 40]);
}

#[test]
fn guards_that_may_both_hold_clash() {
    let rule = "its write of r3 lands together with that of `movif`";
    hazard("movif r3 r4 1 | movif r3 r4 2", 0, "movif", rule);
    hazard("movif r3 r4 1 | movunless r3 r5 2", 0, "movunless", rule);
    hazard("sum r4 r0 1 | movif r3 r4 1 | movunless.new r3 r4 2", 0, "movunless.new", rule);
    hazard("movif r3 r4 1 | movunless r3 r4 2 | movif r3 r4 3", 0, "movif", rule);
    let rule = "its write of r3 lands together with that of `ldwif.e`";
    hazard("ldwif.e r3 r4 r1; mov r4 1; ; ; movunless r3 r4 2", 4, "movunless", rule);
    hazard("ldwif.e r3 r4 r1 | mov r4 1; ; ; ; movunless r3 r4 2", 4, "movunless", rule);
    hazard("add.e r4 r0 1; ldwif.e r3 r4 r1; ; ; ; movunless r3 r4 2", 5, "movunless", rule);
}

#[test]
fn a_guarded_write_may_issue_before_the_value_that_it_keeps_is_ready() {
    both_ways("add.e r3 r0 9; ldwif.e r3 r4 r1; ; ; ; ", [9, 40]);
    both_ways("add.u r3 r0 9; ldwif.e r3 r4 r1; ; ; ; ", [9, 40]);
}

#[test]
fn an_access_whose_guard_is_false_cannot_fault() {
    gives("ldwif.e r3 r0 r0 | stwif r0 r0 r0 | stwunless r1 r0 r0; ; ; ; ; ret", 0, 6);
}

#[test]
fn a_guarded_jump_tests_its_guard_before_its_delay_slots() {
    gives("mov r4 1; br.d r4 @5; mov r4 0; add r3 r3 1; add r3 r3 2; ret", 1, 5);
}
