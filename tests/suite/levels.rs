//! What each `-O` level promises.

use mdl_runtime::{Backend, Level, Options, Program};
use mdl_tests::{MAX_CYCLES, Sample, odd_machines, samples, shipped_machines};
use rayon::prelude::*;

/// The cycles and the bytes of code.
fn measure(sample: &Sample, backend: &Backend, level: Level) -> (u64, u64) {
    let (mut options, mut output) = (Options::default(), Vec::new());
    (options.level, options.budget) = (level, Some(100));
    let context = format!("{} on {} at {level:?}", sample.name, backend.name());
    let executable = backend.link(&sample.program(backend), &options).unwrap_or_else(|it| panic!("{context}: {it}"));
    let run =
        executable.run(MAX_CYCLES, &mut output, &mut std::io::sink()).unwrap_or_else(|it| panic!("{context}: {it}"));
    assert_eq!(String::from_utf8_lossy(&output), sample.expected, "{context}");
    (run.cycles, executable.statistics().code_bytes)
}

#[test]
fn each_level_is_right_on_each_machine() {
    let (samples, machines) = (samples(), [shipped_machines(), odd_machines()].concat());
    let levels = [Level::Quick, Level::Thorough, Level::Size];
    machines.par_iter().enumerate().for_each(|(turn, backend)| {
        measure(&samples[turn % samples.len()], backend, levels[turn % levels.len()]);
    });
}

#[test]
fn levels_trade_size_for_cycles() {
    let sample = samples().into_iter().find(|sample| sample.name == "control_flow").unwrap();
    let backend = mdl_machines::find("hexagon").unwrap().backend();
    let [quick, normal, thorough, small] =
        [Level::Quick, Level::Normal, Level::Thorough, Level::Size].map(|level| measure(&sample, backend, level));
    assert!(normal.0 < quick.0 && thorough.0 < quick.0, "cycles of {quick:?}, {normal:?} and {thorough:?}");
    assert!(small.1 < quick.1 && quick.1 < normal.1, "bytes of {small:?}, {quick:?} and {normal:?}");
}

#[test]
fn a_table_of_jumps_is_filled_out_only_for_speed_in_a_large_memory() {
    let cases: String = (0..6).map(|case| format!(" i8 {case}, label %case{case}\n")).collect();
    let bodies: String = (0..6)
        .map(|case| format!("case{case}:\n store volatile i8 {}, ptr @code\n br label %loop\n", case + 1))
        .collect();
    let source = format!(
        "@code = global i8 0\ndefine i32 @main() {{\n br label %loop\nloop:\n %code = load volatile i8, ptr @code
         switch i8 %code, label %done [\n{cases} ]\n{bodies}done:\n ret i32 0\n}}"
    );
    let has_full_table = |backend: &Backend, level| {
        let mut options = Options::default();
        options.level = level;
        let program = Program::from_llvm("switch.ll", &source, backend).unwrap();
        backend.compile(&program, &options).unwrap().assembly().lines().count() > 256
    };
    let vex4 = mdl_machines::find("vex4").unwrap().backend();
    assert!(has_full_table(vex4, Level::Normal));
    assert!(!has_full_table(vex4, Level::Size));
    assert!(!has_full_table(
        &Backend::load(mdl_tests::in_repository("examples/cores/rvex.mdl"), &[]).unwrap(),
        Level::Normal
    ));
}
