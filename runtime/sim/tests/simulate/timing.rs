//! Values and cycle counts of legal code.

use crate::{MACHINE, assemble, gives, run_on};

#[test]
fn a_bundle_reads_before_it_writes() {
    gives("mov r3 1 | mov r4 2; mov r3 r4 | mov r4 r3; mix r3 r4; ret", 63, 4);
    gives("mov r3 1 | mov r4 2; swap r3 r4; mix r3 r4; ret", 63, 4);
    // With the values from an earlier block, one of them must wait in a temporary.
    gives("mov r3 1 | mov r4 2 | goto @1; mov r3 r4 | mov r4 r3 | goto @2; mix r3 r4; ret", 63, 4);
}

#[test]
fn loads_precede_the_stores_of_their_bundle() {
    gives("mov r4 7; stw r1 0 r4 | ldb r3 r1 0; ldb r5 r1 0; mix r3 r5; ret", 7, 5);
}

#[test]
fn a_constant_register_ignores_writes() {
    gives("add.u r0 r0 5 | mov r0 6; add r3 r0 1; ret", 1, 3);
}

#[test]
fn an_exact_write_leaves_the_old_value_readable() {
    gives("mov r4 1; add.e r4 r0 2; mix r3 r4; mix r3 r4; mix r3 r4; ret", 31 * 31 + 31 + 2, 6);
    gives("mov r4 1; add.e r4 r0 2 | goto @2; mix r3 r4 | goto @3; mix r3 r4 | br r0 @0; mix r3 r4; ret", 994, 6);
}

#[test]
fn a_pipelined_loop_has_three_writes_of_one_register_in_flight() {
    // Iterations see 0, 0, 0, then 105, 104 and 103.
    gives("mov r5 5; add.e r4 r5 100 | add r3 r3 r4 | add r5 r5 -1 | br r5 @1; ret", 312, 8);
}

#[test]
fn an_undefined_write_is_seen_at_its_latency() {
    gives("add.u r4 r0 9; ; ; mov r3 r4; ret", 9, 5);
}

#[test]
fn an_interlock_stalls_the_whole_bundle() {
    gives("add.i r4 r0 9; mov r3 r4 | mov r5 1; ret", 9, 6);
    gives("add.i r4 r0 9 | goto @1; goto @2; mov r3 r4; ret", 9, 6);
}

#[test]
fn an_interlock_orders_two_writes() {
    gives("add.i r3 r0 9; mov r3 1; ret", 1, 6);
}

#[test]
fn a_stall_freezes_exact_writes_but_not_interlocked_ones() {
    gives("add.e r4 r0 9 | slower; mov r3 r4; ret", 0, 8);
    gives("add.i r4 r0 9 | slow; mov r3 r4; ret", 9, 6);
    gives("add.e r4 r0 9 | add.i r5 r0 1; add r3 r4 r5; ret", 1, 6);
}

#[test]
fn the_largest_stall_of_a_bundle_counts() {
    gives("slow | slower; ret", 0, 7);
}

#[test]
fn a_taken_jump_stalls_and_ages_interlocked_writes() {
    gives("br.t r0 @1; ret", 0, 2);
    gives("br.t r1 @1; ret", 0, 4);
    gives("add.i r4 r0 9 | br.t r0 @1; mov r3 r4; ret", 9, 6);
    gives("add.i r4 r0 9 | br.t r1 @1; mov r3 r4; ret", 9, 6);
}

#[test]
fn a_bypass_serves_only_its_consumers() {
    gives("add.e r4 r0 9; ; near r3 r4 | mov r5 r4; mix r3 r5; ret", 9 * 31, 5);
    gives("add.e r4 r0 9; goto @2; near r3 r4; ret", 9, 4);
    gives("add.u r4 r0 9; ; near r3 r4; ret", 9, 4);
    gives("add.i r4 r0 9; near r3 r4; ; ret", 9, 5);
}

#[test]
fn a_late_read_may_issue_early() {
    gives("add.u r4 r0 9; late r3 r4; ; ret", 9, 4);
    gives("add.i r4 r0 9; late r3 r4; ; ret", 9, 5);
    gives("mov r4 9; late r3 r4; ; mov r4 1 | ret", 9, 4);
}

#[test]
fn hot_spots_follow_bundle_order() {
    gives("sum r4 r0 5 | mov r6 0 | sum r0 r0 7; ; mov r3 alu0.out | mov r5 alu1.out; mix r3 r5; ret", 162, 5);
    gives("sum r4 r0 5 | sum r0 r0 7 | goto @1; goto @2; add r3 alu0.out alu1.out; ret", 12, 4);
    gives("sum r4 r0 5 | slow; ; mov r3 alu0.out; ret", 5, 6);
}

#[test]
fn units_are_matched_over_alternatives() {
    gives("either | lefty; tardy; early; ; early | ret", 0, 5);
}

#[test]
fn a_false_guard_keeps_the_register() {
    gives("mov r3 4; movif r3 r0 5; ldwif r3 r0 r0; incif r3 r1; ret", 5, 5);
    gives("add.e r3 r0 4; sumif r3 r0 r0; ; ret", 4, 4);
}

#[test]
fn delay_slots_run_and_calls_return_after_them() {
    gives("br.d r1 @4; add r3 r3 1; add r3 r3 2; add r3 r3 4; ret", 3, 4);
    gives("br.d r0 @4; add r3 r3 1; add r3 r3 2; add r3 r3 4; ret", 7, 5);
    gives("mov r9 r2 | call.d @4; add r3 r3 1; add r3 r3 2; goto r9; add r3 r3 4 | ret", 7, 5);
}

#[test]
fn a_function_returns_to_each_caller_in_each_state() {
    let callers = "mov r9 r2 | call @5; add.e r4 r0 1 | call @5; call @5; add.i r4 r0 2 | call @5; goto r9";
    gives(&format!("{callers}; mix r3 r4 | ret"), 31 + 2, 12);
}

#[test]
fn a_slow_store_delays_only_its_own_bytes() {
    gives("mov r4 7; stb.slow r1 0 r4; ldb r5 r1 1; goto @4; ldb r3 r1 0; ret", 7, 6);
    gives("stwif r0 r1 r1; ldb r3 r1 1; ret", 0, 3);
}

#[test]
fn a_dismissible_load_gives_zero() {
    gives("mov r3 1; ldw.d r3 r0 0; ret", 0, 3);
    gives("mov r3 1 | stw r1 0 r1; ldw.d r3 r1 1; ret", 0, 3);
}

#[test]
fn a_narrow_class_sees_and_leaves_only_the_low_word() {
    gives("stw r1 0 r1 | stw r1 4 r1; fld f0 r1; fmov f1 f0; fsd r1 f1; ldb r3 r1 5; ret", 0, 6);
    gives("stw r1 0 r1 | stw r1 4 r2; fld f0 r1; flow r3 f0; ret", 0x1fc0, 4);
}

#[test]
fn long_straight_code_is_cut_with_results_in_flight() {
    // Three chains of 700 additions each.
    gives(&format!("{} ; ret", "add.e r3 r3 1;".repeat(2100)), 700, 2102);
}

#[test]
fn operations_are_counted_without_added_copies() {
    let image = assemble("mov r5 2; mov r3 r4 | mov r4 r3 | add r5 r5 -1 | br r5 @1; ret");
    assert_eq!(run_on(&MACHINE, &image, 100).unwrap().operations, 14);
}

#[test]
fn the_cache_starts_again_when_full() {
    // Each entry into the run of additions makes a long block of its own, and together they pass the limit.
    let (entries, step) = (2000, 16);
    let body = "add r3 r3 1 | add r6 r6 1 | add r7 r7 1 | add r8 r8 1;".repeat(entries);
    let turn = format!("add r4 r4 {step} | add r5 r5 -1 | br r5 @1; ret");
    let image = assemble(&format!("mov r4 @2 | mov r5 {}; goto r4; {body} {turn}", entries - 1));
    assert_eq!(run_on(&MACHINE, &image, u64::MAX).unwrap().result, 2000 * 2001 / 2);
}
