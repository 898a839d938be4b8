//! C straight through clang. The tests in `main.rs` run these once with each clang.

use mdl_runtime::{Backend, Engine, Error, ErrorKind, Options, Preprocessor, Program};
use mdl_tests::{assert_runs_right, in_repository, run, samples, shipped_machines};
use rayon::prelude::*;

/// Writes the files to a new folder, which is also searched for headers as `include`, and reads the C ones.
fn read(files: &[(&str, &str)], defines: &[&str], backend: &Backend) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("include")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let mut preprocessor = Preprocessor::default();
    preprocessor.include_dirs = vec![folder.path().join("include")];
    preprocessor.defines = defines.iter().map(|define| define.to_string()).collect();
    let sources = files.iter().filter(|(name, _)| name.ends_with(".c")).map(|(name, _)| folder.path().join(name));
    Program::read(&sources.collect::<Vec<_>>(), &preprocessor, backend)
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn the_samples() {
    let samples = samples();
    shipped_machines().par_iter().for_each(|backend| {
        for sample in &samples {
            let program = Program::read(&[&sample.source], &Preprocessor::default(), backend).unwrap();
            assert_runs_right(sample, &program, backend, Engine::List);
        }
    });
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn formats_with_positions_wide_text_and_long_double() {
    let main = r#"#include <float.h>
        #include <stdio.h>
        int main(void) {
            printf("%'d %lc %ls %y|", 1234567, 'w', L"wide");
            printf("%4$s %3$.*1$f %2$lld %1$d|", 1, 1LL << 40, 0.75, "last");
            long double scanned;
            int count = sscanf("2.5", "%Lf", &scanned);
        #if LDBL_MANT_DIG == DBL_MANT_DIG
            printf("%.1Lf %d", scanned, count);
        #endif
            return 0;
        }"#;
    for name in ["vex4", "hexagon", "mips32"] {
        let backend = mdl_machines::find(name).unwrap().backend();
        let executable = backend.link(&read(&[("main.c", main)], &[], backend).unwrap(), &Options::default()).unwrap();
        let mut out = Vec::new();
        let mut err = Vec::new();
        let ending = executable.run(1 << 30, &mut out, &mut err);
        let out = String::from_utf8(out).unwrap();
        let rest = out.strip_prefix("1234567 w wide %y|last 0.8 1099511627776 1|");
        if name == "vex4" {
            assert_eq!((rest, ending.unwrap_err().kind()), (Some(""), ErrorKind::Fault), "{out}");
            assert!(String::from_utf8(err).unwrap().contains("128-bit `long double`"));
        } else {
            assert_eq!((rest, ending.unwrap().result), (Some("2.5 1"), 0), "{out}");
        }
    }
}

/// An older clang calls routines for the atomics that a newer one writes out.
#[test]
#[ignore = "c_through_clang_* run it"]
fn the_c_of_firmware() {
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let program = Program::read(&[in_repository("tests/language/firmware.c")], &Preprocessor::default(), backend);
    assert_eq!(run("firmware.c", &program.unwrap(), backend, Engine::List).0.result, 0);
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn several_files_with_headers_and_macros() {
    let main = "#include <stdio.h>
        #include <shared.h>
        static volatile int own = 1;
        int main(void) { total = SCALE; printf(\"%d\\n\", hook(own)); return FLAG; }";
    let other = "#include \"shared.h\"
        static volatile int own = 200;
        int total;
        static int add(int x) { return x + own + total; }
        int (*hook)(int) = add;";
    let header = "extern int total, (*hook)(int);";
    let files = [("main.c", main), ("autre fiché.c", other), ("include/shared.h", header)];
    for backend in shipped_machines() {
        let program = read(&files, &["SCALE=30", "FLAG"], backend).unwrap();
        let (run, output) = run("two files", &program, backend, Engine::Auto);
        assert_eq!((run.result, &output[..]), (1, &b"231\n"[..]), "on {}", backend.name());
    }
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn symbols_sections_and_frames() {
    crate::linking::assert_programs_simulate();
}

/// clang 23 makes a vector of `kept`.
#[test]
#[ignore = "c_through_clang_* run it"]
fn structs_and_vectors_are_copied() {
    let source = "typedef struct { int a, b, c, d; } Four;
        Four x = {1, 2, 3, 4}, y = {5, 6, 7, 8};
        volatile Four device;
        volatile __attribute__((vector_size(16))) int lanes = {10, 20, 30, 40};
        __attribute__((noinline)) void swap(Four *p, Four *q) { Four kept = *p; *p = *q; *q = kept; }
        int main(void) { swap(&x, &y); device = y; lanes = lanes + lanes; return x.a + device.d + lanes[2]; }";
    for backend in shipped_machines() {
        let program = read(&[("copies.c", source)], &[], backend).unwrap();
        assert_eq!(run("copies", &program, backend, Engine::List).0.result, 69, "on {}", backend.name());
    }
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn refusals_name_the_cause_and_the_line() {
    let cases = [
        ("int main(void) {\n\n  __asm__ volatile(\"wfi\");\n}", "inline assembly"),
        ("int main(void) {\n\n  return !__builtin_frame_address(1);\n}", "address of a caller"),
        ("int absent(void);\nint main(void) {\n  return absent() + 1;\n}", "`absent` is not defined"),
        ("int main(void) {\n\n  return undeclared;\n}", "undeclared identifier"),
    ];
    let backend = mdl_machines::find("vex4").unwrap().backend();
    for (source, cause) in cases {
        let program = read(&[("bad.c", source)], &[], backend);
        let error = program.and_then(|program| backend.link(&program, &Options::default()).map(drop)).expect_err(cause);
        let text = error.to_string();
        assert!(error.kind() == ErrorKind::Program && text.contains("bad.c:3") && text.contains(cause), "{text}");
    }
}

#[test]
#[ignore = "c_through_clang_* run it"]
fn the_example_crate_s_ir_matches_its_c() {
    let backend = mdl_machines::find("rv32").unwrap().backend();
    let [from_c, from_ir] = ["filter.c", "filter.ll"].map(|name| {
        let path = in_repository("examples/custom-machine").join(name);
        run(name, &Program::read(&[path], &Preprocessor::default(), backend).unwrap(), backend, Engine::Auto).1
    });
    assert_eq!(from_c, from_ir);
}
