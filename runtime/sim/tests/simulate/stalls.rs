//! The cycles that depend on values: those of waits, banks, caches and latencies that vary.

use crate::{CODE_AND_EXIT, EXIT, HOSTED_MEMORY, assemble, booting_with, edited, hosted_with, outcome, run_on};
use mdl_core::Description;
use mdl_sim::{FaultKind, MemoryStalls};

const RAM: &str = "region ram { base 0x1000; size 0x1000; holds data; }";

fn with_ram(entries: &str, others: &str) -> Description {
    booting_with(&format!("{} {others}", RAM.replace("holds", &format!("{entries} holds"))))
}

/// Each bundle of `program` takes one cycle of its own, so all the rest must be memory's.
#[track_caller]
fn stalls(machine: &Description, program: &str) -> MemoryStalls {
    let program = format!("{program}; {EXIT}");
    let outcome = outcome(machine, &program);
    let stalls = outcome.memory.unwrap();
    assert_eq!(outcome.cycles, program.split(';').count() as u64 + stalls.cycles());
    stalls
}

#[track_caller]
fn data(machine: &Description, program: &str) -> (u64, u64) {
    let stalls = stalls(machine, program);
    (stalls.data, stalls.data_misses)
}

#[test]
fn each_access_waits_for_its_region_but_not_for_a_device() {
    let machine = with_ram("wait 3;", "region near { base 0x4000; size 64; wait 1; } device own at 0x200;");
    assert_eq!(data(&machine, "stw r0 0x1000 r0; ldb r4 r0 0x1001 | ldb r5 r0 0x4000"), (3 + 3 + 1, 0));
    assert_eq!(data(&machine, "stw r0 0x200 r0; ldb r4 r0 0x200"), (0, 0));
    assert_eq!(data(&machine, "mov r5 0x1000; ldwif r4 r0 r5"), (0, 0), "its guard is false");
    assert_eq!(data(&machine, "mov r5 0x1000; ldd r6 r7 r5"), (3, 0), "its two writes share one load");
}

#[test]
fn each_fetch_waits_for_its_region() {
    let slow_code = CODE_AND_EXIT.replace("holds", "wait 2; holds");
    let machine = edited(&[(HOSTED_MEMORY, &format!("{slow_code} {RAM}"))]);
    assert_eq!(stalls(&machine, "mov r4 1; ; goto @3"), MemoryStalls { fetch: 4 * 2, ..MemoryStalls::default() });
}

#[test]
fn a_stall_of_memory_freezes_every_kind_of_result() {
    let machine = with_ram("wait 9;", "");
    let exact = outcome(&machine, &format!("add.e r4 r0 7 | stw r0 0x1000 r0; mov r3 r4; {EXIT}"));
    assert_eq!((exact.result, exact.cycles), (0, 3 + 9));
    let interlocked = outcome(&machine, &format!("add.i r4 r0 7 | stw r0 0x1000 r0; mov r3 r4; {EXIT}"));
    assert_eq!((interlocked.result, interlocked.cycles), (7, 3 + 9 + 3));
}

#[test]
fn accesses_conflict_in_different_lines_of_one_bank() {
    let machine = with_ram("banks 2; width 64;", "");
    let conflicts = |offsets: &[u32]| {
        let loads = (4..).zip(offsets).map(|(register, offset)| format!("ldb r{register} r0 {}", 0x1000 + offset));
        stalls(&machine, &loads.collect::<Vec<_>>().join(" | ")).banks
    };
    assert_eq!(conflicts(&[0, 7]), 0);
    assert_eq!(conflicts(&[0, 8]), 0);
    assert_eq!(conflicts(&[0, 16]), 1);
    assert_eq!(conflicts(&[0, 16, 8, 24]), 1);
    assert_eq!(conflicts(&[0, 16, 32, 8]), 2);
}

#[test]
fn a_cache_replaces_the_line_that_was_used_least_recently() {
    let machine = with_ram("wait 1;", "cache data { size 64; line 16; ways 2; miss 10; }");
    let misses = |offsets: &[u32]| {
        let loads: Vec<String> = offsets.iter().map(|offset| format!("ldb r4 r0 {}", 0x1000 + offset)).collect();
        let (cycles, misses) = data(&machine, &loads.join(";"));
        assert_eq!(cycles, 11 * misses);
        misses
    };
    assert_eq!(misses(&[0, 15, 16, 0]), 2);
    assert_eq!(misses(&[0, 32, 0, 64, 0]), 3);
    assert_eq!(misses(&[0, 32, 0, 64, 32]), 4);
}

#[test]
fn a_store_brings_in_a_line_unless_the_cache_writes_through() {
    let cache = |policy: &str| format!("cache data {{ size 64; line 16; miss 10; {policy} }}");
    let program = "stw r0 0x1000 r0; ldb r4 r0 0x1000; stw r0 0x1004 r0";
    assert_eq!(data(&with_ram("wait 2;", &cache("")), program), (12, 1));
    assert_eq!(data(&with_ram("wait 2;", &cache("write_through;")), program), (2 + 12 + 2, 1));
    assert_eq!(data(&with_ram("wait 2; uncached;", &cache("")), program), (2 + 2 + 2, 0));
}

#[test]
fn a_loop_that_fits_the_instruction_cache_misses_only_once() {
    let program = "mov r4 10; add r4 r4 -1; ; br r4 @1; ret";
    let run = |size: u32| {
        let outcome =
            outcome(&hosted_with(&format!("cache instructions {{ size {size}; line 16; miss 5; }}")), program);
        let misses = outcome.memory.unwrap().instruction_misses;
        assert_eq!(outcome.cycles, 32 + 5 * misses);
        misses
    };
    assert_eq!(run(64), 5);
    // The loop's first and last bundles share a set.
    assert_eq!(run(32), 5 + 2 * 9);
}

#[test]
fn a_latency_is_what_takes_gives_within_its_bounds() {
    let machine = edited(&[("latency 4 interlocked {", "latency 4 interlocked takes x {")]);
    for (operand, latency) in [(-5, 1), (0, 1), (1, 1), (2, 2), (4, 4), (300, 4)] {
        let outcome = outcome(&machine, &format!("mov r5 {operand}; add.i r4 r0 r5; mov r3 r4; ret"));
        assert_eq!((outcome.result, outcome.cycles, outcome.memory), (operand as u32, 3 + latency, None));
    }
    // The host waits for it too.
    assert_eq!(outcome(&machine, "add.i r3 r0 3 | ret").cycles, 3);
}

#[test]
fn every_bundle_has_the_machine_s_stall_or_a_longer_one() {
    assert_eq!(outcome(&hosted_with("stall 3;"), "; slow; slower; ret").cycles, 4 + 4 + 6 + 4);
}

#[test]
fn stalls_count_towards_the_limit() {
    let machine = with_ram("wait 100;", "");
    let image = assemble(&format!("ldb r4 r0 0x1000; ldb r4 r0 0x1000; {EXIT}"));
    assert_eq!(run_on(&machine, &image, 203).unwrap().cycles, 203);
    assert_eq!(crate::run_unobserved(&machine, &image, 202).unwrap_err().kind(), FaultKind::CycleLimit);
}
