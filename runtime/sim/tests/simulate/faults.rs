//! The message of each fault.

use crate::{MACHINE, assemble, fails, gives, run_on};
use mdl_ir::Location;
use mdl_sim::FaultKind;

/// The operation is the culprit, in a bundle that issues in the cycle of its own number.
#[track_caller]
pub fn hazard(program: &str, bundle: usize, operation: &str, rule: &str) {
    let address = crate::assemble::address(bundle);
    fails(program, &format!("hazard at cycle {bundle}, in `main` at {address:#x}, operation `{operation}`: {rule}"));
}

#[test]
fn a_fault_names_the_function_and_the_source_line() {
    let mut image = assemble("slow | add.u r4 r0 1; mov r5 1 | mov r3 r4; ret");
    image.functions.push((image.code[1].0, "helper".into()));
    image.code[1].1[1].location = Location::new(image.sources.push("a.c".into()), 12);
    let fault = run_on(&MACHINE, &image, 100).unwrap_err();
    assert_eq!((fault.kind(), fault.cycle()), (FaultKind::Hazard, 3));
    assert_eq!(
        fault.to_string(),
        "hazard at cycle 3, in `helper` at 0x80000110, operation `mov` (a.c:12): \
         r4 is read 1 bundle after `add.u` issued, but is undefined until 3 after"
    );
}

#[test]
fn a_hazard_that_never_runs_is_no_fault() {
    gives("br r1 @3; add.u r4 r0 1; mov r3 r4; ret", 0, 2);
}

#[test]
fn an_argument_is_in_flight_when_the_callee_reads_it() {
    let rule = "r3 is read 1 bundle after `ldw` issued, but is undefined until 2 after";
    hazard("ldw r3 r1 0 | call @1; mov r4 r3", 1, "mov", rule);
    hazard("ldw r3 r1 0 | call @exit", 0, "call", rule);
    hazard("ldw r3 r1 0 | ret", 0, "goto", rule);
}

#[test]
fn a_load_in_a_delay_slot_is_used_at_the_target() {
    let rule = "r4 is read 1 bundle after `ldw` issued, but is undefined until 2 after";
    hazard("br.d r1 @3; ; ldw r4 r1 0; mov r3 r4", 3, "mov", rule);
}

#[test]
fn a_write_overtakes_a_late_read() {
    let rule = "its write of r4 lands before `late` has read the old value";
    hazard("late r3 r4 | mov r4 1", 0, "mov", rule);
    hazard("late r3 r4 | goto @1; mov r4 1", 1, "mov", rule);
}

#[test]
fn writes_land_together_or_out_of_order() {
    hazard("mov r3 1 | add r3 r0 2", 0, "add", "its write of r3 lands together with that of `mov`");
    hazard("add.i r3 r0 1 | add.i r3 r0 2", 0, "add.i", "its write of r3 lands together with that of `add.i`");
    hazard("add.e r3 r0 1; goto @2; mov r3 2", 2, "mov", "its write of r3 lands together with that of `add.e`");
    hazard("add.u r3 r0 1; mov r3 2", 1, "mov", "its write of r3 lands before that of `add.u`");
}

#[test]
fn a_call_writes_the_link_register() {
    hazard("mov r2 1 | call @0", 0, "call", "its write of r2 lands together with that of `mov`");
}

#[test]
fn guarded_writes_need_a_settled_old_value() {
    hazard("add.e r3 r0 1; ; incif r3 r0", 2, "incif", "it updates r3 under a guard while a write of it is in flight");
    hazard("mov r3 1 | sumif r3 r0 r0", 0, "sumif", "its write of r3 is guarded, and issues with that of `mov`");
}

#[test]
fn hot_spots_hold_for_one_bundle() {
    let rule = "it reads the hot-spot `alu0.out`, but no result issued there 2 bundles earlier";
    hazard("sum r4 r0 1; mov r3 alu0.out", 1, "mov", rule);
    hazard("sum r4 r0 1; ; ; mov r3 alu0.out", 3, "mov", rule);
    let rule = "it reads the hot-spot `alu0.out`, which does not reach this operation";
    hazard("sum r4 r0 1; ; near r3 alu0.out", 2, "near", rule);
}

#[test]
fn a_guarded_producer_s_hot_spot_needs_a_guarded_consumer() {
    let rule = "it reads the hot-spot `alu0.out`, whose producer has a guard that may be false";
    hazard("sumif r4 r1 r0; ; stw r1 0 alu0.out", 2, "stw", rule);
    gives("sumif r4 r1 r0; ; movif r3 r1 alu0.out; ret", 1, 4);
}

#[test]
fn units_run_out() {
    let rule = "no `left` (the machine has 1) or `right` (the machine has 1) is free in this bundle";
    hazard("lefty | either | either", 0, "either", rule);
    hazard("tardy; goto @2; early", 2, "early", "no `port` (the machine has 1) is free in this bundle");
    hazard("tardy | tardy", 0, "tardy", "no `port` (the machine has 1) is free 2 bundles later");
}

#[test]
fn bundle_rules() {
    hazard("mov r3 1 | solo", 0, "solo", "it must be alone in its bundle");
    hazard("early | lefty", 0, "lefty", "it may not share a bundle with `early`");
    let rule = "it is the second jump in its bundle, and one of them is a marker or has delay slots";
    hazard("br.d r0 @0 | ret", 0, "goto", rule);
    hazard("br.d r0 @0; ; ret", 2, "goto", "it is a jump in a delay slot of `br.d`");
}

#[test]
fn an_access_meets_a_store_in_flight() {
    let rule = "it accesses 4 bytes at 0x1fc0, where an earlier store has not yet landed";
    hazard("stb.slow r1 3 r0; goto @2; ldw r3 r1 0; ret", 2, "ldw", rule);
    hazard("stb.slow r1 3 r0; stw r1 0 r0; ret", 1, "stw", rule);
}

#[test]
fn bad_addresses() {
    let start = "at cycle 0, in `main` at 0x80000100, operation";
    let outside = "outside memory (0x1000..0x11000)";
    fails("ldb r3 r0 0xfff", &format!("bad address {start} `ldb`: it loads 1 byte at 0xfff, {outside}"));
    fails("stw r0 0x11000 r0", &format!("bad address {start} `stw`: it stores 4 bytes at 0x11000, {outside}"));
    let rule = "it loads 4 bytes at 0x1fc2, which is not a multiple of 4";
    fails("ldw r3 r1 2", &format!("misaligned access {start} `ldw`: {rule}"));
    gives("ldw r3 r0 0x10ffc; ret", 0, 2);
}

#[test]
fn a_machine_may_allow_unaligned_accesses() {
    let mut machine = MACHINE.clone();
    machine.memory.unaligned = true;
    assert_eq!(run_on(&machine, &assemble("stw r1 1 r1; ldw r3 r1 2; ret"), 9).unwrap().result, 0x1f);
    assert_eq!(run_on(&machine, &assemble("ldw r3 r0 0x10ffd"), 9).unwrap_err().kind(), FaultKind::BadAddress);
}

#[test]
fn the_stack_overflows() {
    let start = "in `main` at 0x80000110, operation `stw`: it stores 4 bytes at";
    let end = "having used up the stack's 4096 bytes";
    fails("add r1 r1 -2048; stw r1 0 r2 | call @0", &format!("stack overflow at cycle 3, {start} 0xfc0, {end}"));
    let wrapped = "add r1 r1 -8192; stw r1 0 r2; add r1 r1 8192; ret";
    fails(wrapped, &format!("stack overflow at cycle 1, {start} 0xffffffc0, {end}"));
}

#[test]
fn control_leaves_the_code() {
    let start = "bad jump at cycle 0, in `main` at 0x80000100, operation `goto`: no bundle starts at";
    fails("goto r0", &format!("{start} 0x0"));
    fails("goto 0x80000104; ret", &format!("{start} 0x80000104"));
    let end = "bad jump at cycle 2, in `main` at 0x80000110: control runs off the end of the code";
    for program in ["; mov r3 1", "; br r0 @0", "br.d r1 @0;"] {
        fails(program, end);
    }
}

#[test]
fn abort_and_trap_name_their_caller() {
    let place = "at cycle 1, in `main` at 0x80000110, operation `call`";
    fails("; call @abort", &format!("abort {place}: the program called `abort`"));
    fails("; call @trap", &format!("trap {place}: the program reached a trap"));
}

#[test]
fn the_cycle_limit_is_exact() {
    let place = "in `main` at 0x80000100, operation `add`";
    let rule = "the program is still running after 10000 cycles";
    fails("add r3 r3 1; ; goto @0", &format!("cycle limit at cycle 10000, {place}: {rule}"));
    let kind = |program, limit| run_on(&MACHINE, &assemble(program), limit).err().map(|fault| fault.kind());
    assert_eq!(kind("; ; ret", 3), None);
    assert_eq!(kind("; ; ret", 2), Some(FaultKind::CycleLimit));
    assert_eq!(kind("; ; ldb r3 r0 0", 2), Some(FaultKind::CycleLimit));
    assert_eq!(kind("add.i r3 r0 1 | ret", 3), Some(FaultKind::CycleLimit));
}

#[test]
fn bad_images() {
    let message = |image| run_on(&MACHINE, &image, 9).unwrap_err().to_string();
    assert_eq!(message(Default::default()), "bad jump at cycle 0: no bundle starts at 0x0");
    let mut image = assemble("mov r3 1");
    image.code[0].1[0].fields.pop();
    let rule = "the operands do not match the form";
    assert_eq!(
        message(image.clone()),
        format!("bad image at cycle 0, in `main` at 0x80000100, operation `mov`: {rule}")
    );
    image.data.push((0x10fff, vec![1, 2]));
    let rule = "the image places 2 bytes at 0x10fff, outside memory (0x1000..0x11000)";
    assert_eq!(message(image), format!("bad address at cycle 0: {rule}"));
}
