//! Packed operations from C: by the vectoriser, by meaning, through GNU vector types and through the header.

use mdl_runtime::{Backend, Options, Preprocessor, Program};
use mdl_tests::{files_in, in_repository, run_with};
use rayon::prelude::*;
use std::path::Path;

fn shipped(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

/// The source may include the machine's header as `machine.h`.
fn read(source: &Path, backend: &Backend) -> Program {
    let (folder, mut preprocessor) = (tempfile::tempdir().unwrap(), Preprocessor::default());
    std::fs::write(folder.path().join("machine.h"), backend.header()).unwrap();
    preprocessor.include_dirs.push(folder.path().to_owned());
    Program::read(&[source.to_owned()], &preprocessor, backend).unwrap()
}

/// Runs a program of `tests/vectors`, which returns the line of the first check that fails. Gives its assembly.
fn assert_passes(file: &str, backend: &Backend, options: &Options) -> String {
    let program = read(&in_repository("tests/vectors").join(file), backend);
    assert_eq!(run_with(file, &program, backend, options).0.result, 0, "{file} on {}", backend.name());
    backend.compile(&program, options).unwrap().assembly().to_owned()
}

#[track_caller]
fn assert_uses(assembly: &str, uses: &[(&str, &str)]) {
    for (function, operation) in uses {
        let (_, rest) = assembly.split_once(&format!("\n{function}:\n")).unwrap();
        let (body, _) = rest.split_once(".size").unwrap();
        assert!(body.contains(operation), "no `{operation}` in {function}:\n{body}");
    }
}

#[test]
fn the_kernels_give_their_scalar_results_in_far_fewer_cycles() {
    let mut scalar = Options::default();
    scalar.vectorise = Some(false);
    for backend in ["hexagon", "simd4"].map(shipped) {
        let share = |source: &std::path::PathBuf| {
            let (program, what) = (read(source, backend), source.display().to_string());
            let [with, without] =
                [&Options::default(), &scalar].map(|options| run_with(&what, &program, backend, options).0);
            assert_eq!(with.result, without.result, "{what} on {}", backend.name());
            with.cycles as f64 / without.cycles as f64
        };
        let shares: Vec<f64> = files_in("tests/bench/corpus/vectors", "c").par_iter().map(share).collect();
        let mean = shares.iter().product::<f64>().powf(1.0 / shares.len() as f64);
        assert!(mean < 0.4, "{}: {shares:.2?}", backend.name());
    }
}

#[test]
fn gnu_vectors_pass_as_arguments_and_use_the_lanes() {
    let options = Options::default();
    for name in ["vex4", "mips32be", "rv32"] {
        assert_passes("gnu.c", shipped(name), &options);
    }
    assert_uses(
        &assert_passes("gnu.c", shipped("hexagon"), &options),
        &[("add_halves", "vaddh"), ("add_arrays", "vaddh")],
    );
    assert_uses(&assert_passes("gnu.c", shipped("simd4"), &options), &[("add_arrays", "vadd.h")]);
}

#[test]
fn the_header_takes_and_gives_vectors() {
    assert_uses(
        &assert_passes("header.c", shipped("simd4"), &Options::default()),
        &[("dot", "vdot.h"), ("dot", "vsum.w")],
    );
}

#[test]
fn floats_are_regrouped_only_with_fast_math() {
    let (backend, mut options) = (shipped("simd4"), Options::default());
    let exact = assert_passes("floats.c", backend, &options);
    assert_uses(&exact, &[("scale", "vmul.f"), ("fused", "vfma.f")]);
    assert!(!exact.contains("vadd.f"));
    options.fast_math = true;
    assert_uses(&assert_passes("floats.c", backend, &options), &[("total", "vadd.f")]);
}

#[test]
fn signal_processing_idioms_are_found_by_their_meaning() {
    let backend = Backend::load(in_repository("tests/vectors/signal.mdl"), &[]).unwrap();
    let uses = [
        ("codec_add", "sadd"),
        ("codec_product", "smpy"),
        ("low_first", "sat16"),
        ("high_first", "sat16"),
        ("butterfly", "addsub"),
        ("long_dot", "mac"),
        ("ring_sum", "ldc"),
        ("mix", "sadd2"),
    ];
    assert_uses(&assert_passes("signal.c", &backend, &Options::default()), &uses);
    assert_eq!(backend.coverage().unreachable, ["skip"]);
}
