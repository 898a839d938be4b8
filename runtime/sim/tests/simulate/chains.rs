//! Blocks go straight on to each other, and return to the driver only now and then. No count or fault may show it.

use crate::{MACHINE, assemble, run_on};
use mdl_sim::{FaultKind, Outcome};

#[track_caller]
fn needs_exactly(program: &str, outcome: Outcome) {
    let run = |limit| run_on(&MACHINE, &assemble(program), limit).map_err(|fault| fault.kind());
    assert_eq!(run(u64::MAX), Ok(outcome));
    assert_eq!(run(outcome.cycles), Ok(outcome));
    assert_eq!(run(outcome.cycles - 1), Err(FaultKind::CycleLimit));
}

#[test]
fn a_long_loop_is_counted_exactly_with_its_stalls() {
    let program = "mov r4 99999; add r3 r3 2 | add r4 r4 -1 | slow | br.t r4 @1; ret";
    needs_exactly(program, Outcome { result: 200_000, cycles: 500_000, operations: 400_002, memory: None });
}

#[test]
fn a_loop_of_more_cycles_and_micro_ops_than_an_allowance_is_counted_exactly() {
    let program =
        format!("mov r4 2; {} add r4 r4 -1 | br r4 @1; ret", "add r3 r3 1 | mix r5 r3 | slower;".repeat(1500));
    needs_exactly(&program, Outcome { result: 4500, cycles: 2 + 3 * 9001, operations: 2 + 3 * 4502, memory: None });
}

#[test]
fn a_return_goes_to_each_of_its_callers() {
    let program = "mov r6 r2 | mov r4 999; call @6; call @6; add r3 r3 10 | call @6; add r4 r4 -1 | br r4 @1; goto r6;
        add r3 r3 1 | ret";
    needs_exactly(program, Outcome { result: 13_000, cycles: 7002, operations: 12_003, memory: None });
}

#[test]
fn a_fault_after_many_blocks_names_its_own_cycle_and_operation() {
    for (body, delay) in [("ldbu r3 r4 0; add r5 r4 r4", 0), ("add r5 r4 r4; ldbu r3 r4 0", 1)] {
        let program = format!("mov r4 0x10000; {body}; add r4 r4 1 | goto @1");
        let fault = run_on(&MACHINE, &assemble(&program), 100_000).unwrap_err().to_string();
        let (cycle, address) = (1 + 3 * 4096 + delay, 0x8000_0110_u32 + 16 * delay);
        let start = format!(
            "bad address at cycle {cycle}, in `main` at {address:#x}, operation `ldbu`: it loads 1 byte at 0x11000"
        );
        assert!(fault.starts_with(&start), "{fault}");
    }
}

#[test]
fn the_first_jump_that_is_taken_wins_and_the_others_still_write() {
    for (first, second, result, cycles) in [(1, 1, 10, 5), (0, 1, 20, 3), (0, 0, 30, 3)] {
        let program = format!(
            "mov r4 {first} | mov r5 {second} | mov r3 1;
            br.t r4 @3 | br r5 @4 | bdec r3 0 @3 | mov r4 7;
            add r3 r3 30 | ret; add r3 r3 10 | ret; add r3 r3 20 | ret"
        );
        needs_exactly(&program, Outcome { result, cycles, operations: 9, memory: None });
    }
}

#[test]
fn a_function_is_entered_and_left_in_many_states() {
    // Each call leaves another register in flight, and the second round finds the blocks that the first made.
    let calls: String = (6..16).map(|number| format!("add.e r{number} r{number} 1 | call @1;")).collect();
    let program = format!(
        "mov r4 r2 | mov r5 3 | goto @2; add r3 r3 1 | ret; {calls} add r5 r5 -1; br r5 @2; ; add r3 r3 r15; goto r4"
    );
    crate::gives(&program, 33, 1 + 3 * 22 + 3);
}
