//! The assembly for the real processors is real: LLVM assembles and links it, and QEMU runs it.

use crate::platform::Platform;
use crate::self_tests::assert_self_tests_pass;
use mdl_runtime::{Engine, Program};
use mdl_tests::{in_repository, samples};
use rayon::prelude::*;

/// Each sample takes `auto` and two more engines in turn.
fn assert_samples_run(platform: &Platform) {
    samples().par_iter().enumerate().for_each(|(turn, sample)| {
        let others = Engine::ALL.iter().filter(|&&engine| engine != Engine::Auto);
        for &engine in others.cycle().skip(2 * turn).take(2).chain([&Engine::Auto]) {
            let object = platform.by_mdlc(&sample.program(platform.backend), engine);
            assert_eq!(platform.run(&[&object], "run"), sample.expected, "{} with {engine}", sample.name);
        }
    });
}

/// The program's status is the number of the first case that fails.
fn assert_calls_both_ways(platform: &Platform) {
    let sources = ["caller", "callee"].map(|name| in_repository(format!("tests/abi/{name}.c")));
    let theirs = sources.each_ref().map(|source| platform.by_clang(source));
    let ours = sources.each_ref().map(|source| platform.by_mdlc(&platform.read(source, None), Engine::Auto));
    for objects in [[&ours[0], &theirs[1]], [&theirs[0], &ours[1]], [&ours[0], &ours[1]]] {
        assert_eq!(platform.run(&objects.map(|object| object.as_path()), "run"), "");
    }
}

/// None of these programs calls a support routine, so both sides run the same code apart from the start-up.
fn assert_cycles_are_packets(platform: &Platform) {
    let excess = |name: &str, program: &Program| {
        let report = platform.run(&[&platform.by_mdlc(program, Engine::Auto)], "count");
        let [result, packets] = [0, 8].map(|at| u32::from_str_radix(&report[at..at + 8], 16).unwrap());
        let (run, _) = mdl_tests::run(name, program, platform.backend, Engine::Auto);
        assert_eq!(run.result, result, "{name}");
        i64::from(packets) - run.cycles as i64
    };
    let empty =
        Program::from_ir("empty.mir", "mdl-ir 1\nfunction @main() -> i32 {\nreturn 0\n}", platform.backend).unwrap();
    let start_up = excess("the empty program", &empty);
    for name in ["biquad", "fft", "fir", "motion", "viterbi"] {
        let source = in_repository(format!("tests/bench/corpus/programs/{name}.c"));
        assert_eq!(excess(name, &platform.read(&source, Some("tests/bench/corpus/include"))), start_up, "{name}");
    }
}

#[test]
fn rv32_runs_and_keeps_its_abi() {
    let platform = Platform::new("rv32");
    assert_self_tests_pass(&platform);
    assert_samples_run(&platform);
    assert_calls_both_ways(&platform);
    crate::linking::assert_programs_link(&platform);
}

#[test]
fn mips32_runs_and_keeps_its_abi() {
    let platform = Platform::new("mips32");
    assert_self_tests_pass(&platform);
    assert_samples_run(&platform);
    assert_calls_both_ways(&platform);
    crate::linking::assert_programs_link(&platform);
}

#[test]
fn mips32be_runs_and_keeps_its_abi() {
    let platform = Platform::new("mips32be");
    assert_self_tests_pass(&platform);
    assert_samples_run(&platform);
    assert_calls_both_ways(&platform);
}

#[test]
fn hexagon_runs_keeps_its_abi_and_takes_a_packet_for_each_cycle() {
    let platform = Platform::new("hexagon");
    assert_self_tests_pass(&platform);
    assert_cycles_are_packets(&platform);
    crate::packets::assert_addresses_survive_pairing(&platform);
    assert_calls_both_ways(&platform);
    crate::linking::assert_programs_link(&platform);
    assert_samples_run(&platform);
}
