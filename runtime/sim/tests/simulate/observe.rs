//! What an observer is told.

use crate::assemble::address;
use crate::{MACHINE, assemble};
use mdl_core::{Description, Register};
use mdl_ir::image::Image;
use mdl_sim::{Fault, Interlock, Issue, Outcome, observe};

/// Checks that an observed run ends as the `plain` one did, and that its bundles account for every cycle.
pub fn agrees(machine: &Description, image: &Image, cycle_limit: u64, plain: &Result<Outcome, Fault>) {
    let (mut cycles, mut next) = (0, 0);
    let observed =
        observe(machine, image, cycle_limit, mdl_sim::World::new(&mut Vec::new(), &mut Vec::new()), &mut |issue| {
            assert!(issue.cycle >= next && issue.cycle < cycle_limit);
            (cycles, next) = (cycles + issue.cycles(), issue.cycle + 1);
        });
    let ending = |end: &Result<Outcome, Fault>| end.clone().map_err(|fault| (fault.kind(), fault.cycle()));
    assert_eq!(ending(&observed), ending(plain));
    if let Ok(outcome) = plain {
        assert_eq!(cycles, outcome.cycles);
    }
}

fn describe(issue: &Issue) -> String {
    assert_eq!(issue.address, address(issue.bundle));
    let name = |register: Register| &MACHINE.registers[register].name;
    let wait = |cause: &str, wait: Interlock| format!("{cause} {} for {}", wait.cycles, name(wait.register));
    let mut parts = vec![format!("{}: @{}", issue.cycle, issue.bundle)];
    parts.extend(issue.interlock.map(|interlock| wait("waits", interlock)));
    parts.extend(issue.writes.iter().map(|written| format!("{}={:x}", name(written.register), written.value)));
    parts.extend(issue.stores.iter().map(|store| format!("[{:x};{}]={:x}", store.address, store.bytes, store.value)));
    parts.extend(issue.target.map(|_| format!("jumps+{}", issue.taken_stall)));
    parts.extend((issue.fixed_stall > 0).then(|| format!("stalls {}", issue.fixed_stall)));
    parts.extend(issue.drain.map(|drain| wait("drains", drain)));
    parts.join(" ")
}

fn seen(program: &str, cycle_limit: u64) -> Vec<String> {
    let mut lines = Vec::new();
    let each = &mut |issue: &Issue| lines.push(describe(issue));
    let _ =
        observe(&MACHINE, &assemble(program), cycle_limit, mdl_sim::World::new(&mut Vec::new(), &mut Vec::new()), each);
    lines
}

#[test]
fn stalls_are_charged_by_cause() {
    let lines = seen("add.i r4 r0 1; mov r5 r4 | slow; br.t r0 @5; br.t r5 @5; ; add.i r3 r0 7 | ret", 100);
    let expected = [
        "0: @0 r4=1",
        "4: @1 waits 3 for r4 r5=1 stalls 2",
        "7: @2",
        "8: @3 jumps+2",
        "11: @5 r3=7 jumps+0 drains 3 for r3",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn only_what_takes_effect_is_reported() {
    let program = "mov r4 0x1ff | mov r0 1; stb r1 1 r4 | stwif r0 r1 r4 | movif r5 r0 1; ldb r6 r1 1 | incif r5 r4;
        add.e r4 r0 2; mov r3 r4; br.t r4 @6 | br r4 @7; ret; ret";
    let expected = [
        "0: @0 r4=1ff",
        "1: @1 [1fc1;1]=ff",
        "2: @2 r6=ffffffff r5=1",
        "3: @3 r4=2",
        "4: @4 r3=1ff",
        "5: @5 jumps+2",
        "8: @6 jumps+0",
    ];
    assert_eq!(seen(program, 100), expected);
}

#[test]
fn bundles_are_reported_up_to_a_fault() {
    assert_eq!(seen("mov r4 1; mov r5 2 | ldw r3 r0 0; ret", 100), ["0: @0 r4=1"]);
    assert_eq!(seen("add.u r4 r0 1; mov r5 r4; ret", 100), ["0: @0 r4=1"]);
    assert_eq!(seen("; goto @0", 3), ["0: @0", "1: @1 jumps+0", "2: @0"]);
}
