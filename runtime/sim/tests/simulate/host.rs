//! Starting and ending a program, and the services.

use crate::assemble::address;
use crate::{MACHINE, assemble, fails, gives, run_on};
use mdl_core::Description;
use mdl_sim::{Fault, FaultKind, Outcome, simulate};
use std::io::{self, Write};

fn with_hello(
    machine: &Description,
    program: &str,
    out: &mut dyn Write,
    err: &mut dyn Write,
) -> Result<Outcome, Fault> {
    let mut image = assemble(program);
    image.data.push((0x2000, b"hello".to_vec()));
    simulate(None, machine, &image, 100, mdl_sim::World::new(out, err))
}

const TWO_WRITES: &str = "mov r9 r2 | mov r4 0x2000 | mov r5 5; mov r3 1 | call @write; \
                          mov r3 2 | mov r5 2 | call @write; goto r9";

#[test]
fn writes_take_no_cycles() {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    assert_eq!(with_hello(&MACHINE, TWO_WRITES, &mut out, &mut err).unwrap().cycles, 4);
    assert_eq!((&out[..], &err[..]), (&b"hello"[..], &b"he"[..]));
}

#[test]
fn arguments_beyond_the_registers_are_on_the_stack() {
    let mut machine = MACHINE.clone();
    machine.abi.arguments.truncate(1);
    let program = "mov r6 0x2001 | mov r7 3 | mov r9 r2; stw r1 0 r6 | stw r1 4 r7 | mov r3 1 | call @write; goto r9";
    let mut out = Vec::new();
    with_hello(&machine, program, &mut out, &mut io::sink()).unwrap();
    assert_eq!(out, b"ell");

    let mut image = assemble("ldb r4 r1 0; mix r3 r4; ret");
    image.arguments = vec![1, 2];
    assert_eq!(run_on(&machine, &image, 9).unwrap().result, 33);
}

#[test]
fn stacked_arguments_lie_above_a_home_area() {
    let mut machine = MACHINE.clone();
    machine.abi.arguments.truncate(1);
    machine.abi.convention.home_area = true;
    let program = "mov r6 0x2001 | mov r7 3 | mov r9 r2; stw r1 8 r6 | stw r1 12 r7 | mov r3 1 | call @write; goto r9";
    let mut out = Vec::new();
    with_hello(&machine, program, &mut out, &mut io::sink()).unwrap();
    assert_eq!(out, b"ell");

    let mut image = assemble("ldb r4 r1 8; mix r3 r4; ret");
    image.arguments = vec![1, 2];
    assert_eq!(run_on(&machine, &image, 9).unwrap().result, 33);
}

#[test]
fn a_closed_pipe_is_a_fault() {
    struct Closed;
    impl Write for Closed {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let fault = with_hello(&MACHINE, TWO_WRITES, &mut Closed, &mut io::sink()).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Output(io::ErrorKind::BrokenPipe));
    assert_eq!(
        fault.to_string(),
        "output failed at cycle 1, in `main` at 0x80000110, operation `call`: \
         cannot write the program's output: broken pipe"
    );
}

#[test]
fn bad_writes() {
    let place = "at cycle 0, in `main` at 0x80000100, operation `call`";
    let rule = "the host reads 4294967295 bytes at 0x1fc0, outside memory (0x1000..0x11000)";
    fails("mov r3 1 | mov r4 r1 | mov r5 -1 | call @write", &format!("bad address {place}: {rule}"));
    let rule = "the program writes to descriptor 0, but has only 1 and 2";
    fails("call @write", &format!("output failed {place}: {rule}"));
    fails(
        "mov r3 1 | mov r2 @write | goto @write",
        "bad jump at cycle 0, in `main` at 0x80000100, operation `goto`: the write service returns to itself",
    );
    fails(
        "mov r3 1 | mov r4 r1 | mov r5 2; stb.slow r1 1 r0 | call @write",
        "hazard at cycle 1, in `main` at 0x80000110, operation `call`: \
         the host reads 2 bytes at 0x1fc0, where an earlier store has not yet landed",
    );
}

#[test]
fn interlocked_results_drain_before_a_service() {
    gives("add.i r3 r0 7 | call @exit", 7, 4);
    gives("add.i r3 r0 7 | ret", 7, 4);
}

#[test]
fn the_exit_function_runs_after_main_and_keeps_its_result() {
    let mut image = assemble("mov r3 7 | ret; mov r3 8; ret; mov r3 9 | call @exit");
    for (at_exit, expected) in [(1, (7, 3)), (3, (9, 2))] {
        image.at_exit = Some(address(at_exit));
        let outcome = run_on(&MACHINE, &image, 9).unwrap();
        assert_eq!((outcome.result, outcome.cycles), expected);
    }
}

#[test]
fn the_cycle_limit_bounds_the_output() {
    let (image, mut out) = (assemble("mov r3 1 | mov r4 0x2000 | mov r5 0x8000; call @write; goto @1"), Vec::new());
    let fault = simulate(None, &MACHINE, &image, 10_000, mdl_sim::World::new(&mut out, &mut io::sink())).unwrap_err();
    assert_eq!((fault.kind(), out.len()), (FaultKind::CycleLimit, 0x1_0000));
}
