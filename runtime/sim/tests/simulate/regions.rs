//! What regions refuse, and the bundles that a jump must not meet.

use crate::{EXIT, assemble, booting_with, hosted_with, outcome, run_on};
use mdl_core::Description;
use mdl_ir::image::Image;
use mdl_sim::{FaultKind, hazards};

const REGIONS: &str = "region rom { base 0x1000; size 0x1000; read_only; holds constants; }
    region ram { base 0x2000; size 0x100; holds data; }
    region other { base 0x9000; size 0x100; }";

fn image(program: &str) -> Image {
    Image { data: vec![(0x1004, vec![1, 2, 3, 4])], stack: 0x2000..0x2040, ..assemble(&format!("{program}; {EXIT}")) }
}

#[track_caller]
fn assert_faults(machine: &Description, image: &Image, kind: FaultKind, words: &str) {
    let fault = run_on(machine, image, 1000).unwrap_err();
    assert!(fault.kind() == kind && fault.to_string().contains(words), "{fault}");
}

#[test]
fn each_region_holds_its_own_bytes_in_the_machine_s_order() {
    let program = "ldw r4 r0 0x1004; ; stw r0 0x90fc r4; ldhu r3 r0 0x90fe";
    assert_eq!(run_on(&booting_with(REGIONS), &image(program), 1000).unwrap().result, 0x0403);
    let big = booting_with(&format!("{REGIONS} endian big;"));
    assert_eq!(run_on(&big, &image(program), 1000).unwrap().result, 0x0304);
}

#[test]
fn a_store_to_a_read_only_region_and_any_access_between_regions_are_faults() {
    let machine = booting_with(REGIONS);
    assert_faults(&machine, &image("stb r0 0x1fff 1"), FaultKind::BadAddress, "at 0x1fff, which is read-only");
    assert_faults(&machine, &image("ldb r4 r0 0x2100"), FaultKind::BadAddress, "at 0x2100");
    assert_faults(&machine, &image("ldb r4 r0 0x80000100"), FaultKind::BadAddress, "at 0x80000100");
    assert_faults(&machine, &image("ldh r4 r0 0x9001"), FaultKind::Misaligned, "at 0x9001");
}

#[test]
fn a_push_below_the_stack_is_an_overflow() {
    let program = "mov r1 0x2040; add r1 r1 -16; stw r1 0 r0; goto @1";
    let words = "at 0x1ff0, having used up the stack's 64 bytes";
    assert_faults(&booting_with(REGIONS), &image(program), FaultKind::StackOverflow, words);

    let at_zero = booting_with("region ram { base 0; size 0x100; holds data; }");
    let image = Image { stack: 0..0x40, ..assemble(&program.replace("0x2040", "0x40")) };
    assert_faults(&at_zero, &image, FaultKind::StackOverflow, "at 0xfffffff0");
}

fn found(machine: &Description, program: &str) -> Vec<String> {
    hazards(machine, &assemble(program), &[]).into_iter().map(|hazard| hazard.operation).collect()
}

#[test]
fn an_excluded_operation_after_a_jump_s_delay_slots_is_a_hazard() {
    let machine = hosted_with("exclude mix after br.d;");
    let program = "mov r4 1; br.d r4 @5; ; ; mix r3 r4; ret";
    assert_faults(&machine, &assemble(program), FaultKind::Hazard, "it may not be in the bundle after `br.d`");
    assert_eq!(found(&machine, program), ["mix"]);
    for legal in ["mov r4 1; br.d r4 @5; ; mix r3 r4; ; ret", "mov r4 1; mix r3 r4 | br r4 @3; mix r3 r4; ret"] {
        assert_eq!((outcome(&machine, legal).result, found(&machine, legal).len()), (1, 0));
    }
}

#[test]
fn an_excluded_operation_at_any_target_is_a_hazard() {
    let machine = hosted_with("exclude mix at target;");
    let words = "it may not be in a bundle that a jump goes to";
    // The bundle is legal when control falls into it.
    let looping = "mov r4 2; mix r3 r4 | add r4 r4 -1; br r4 @1; ret";
    // The callee's return is legal the first time.
    let returning = "mov r9 r2 | call @4; call @4; mix r3 r3; goto r9; ret";
    for program in [looping, returning] {
        assert_faults(&machine, &assemble(program), FaultKind::Hazard, words);
        assert_eq!(found(&machine, program), ["mix"]);
    }
    assert_eq!(outcome(&machine, &looping.replace("mov r4 2", "mov r4 1")).result, 1);
}
