//! The programs of `tests/linking`: symbols, sections, start-up and frames, straight from C.

use crate::platform::Platform;
use mdl_runtime::{Backend, Engine, Error, Options, Preprocessor, Program};
use mdl_tests::{files_in, read, run};
use rayon::prelude::*;

const PROGRAMS: [&str; 7] = ["aliases", "commons", "frames", "placement", "sections", "start_up", "tail_calls"];

fn sources(program: &str) -> Vec<std::path::PathBuf> {
    files_in(&format!("tests/linking/{program}"), "c")
}

fn expected(program: &str) -> String {
    read(format!("tests/linking/{program}/expected"))
}

fn backend(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn from_c(source: &str, backend: &Backend) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.c");
    std::fs::write(&path, source).unwrap();
    Program::read(&[path], &Preprocessor::default(), backend)
}

/// `c_input` runs this with each clang.
pub fn assert_programs_simulate() {
    ["vex4", "dsp8", "hexagon", "mips32"].map(backend).par_iter().for_each(|backend| {
        for name in PROGRAMS {
            let program = Program::read(&sources(name), &Preprocessor::default(), backend).unwrap();
            assert_eq!(program.warnings(), [""; 0], "{name}");
            let (_, output) = run(name, &program, backend, Engine::Auto);
            assert_eq!(String::from_utf8_lossy(&output), expected(name), "{name} on {}", backend.name());
        }
    });
}

/// Each file is compiled by itself, so the other linker must find all that it needs in the assembly.
pub fn assert_programs_link(platform: &Platform) {
    // The platform's start-up code runs no constructors.
    for name in PROGRAMS.into_iter().filter(|&name| name != "start_up") {
        let compile = |source: &std::path::PathBuf| platform.by_mdlc(&platform.read(source, None), Engine::Auto);
        let objects: Vec<_> = sources(name).iter().map(compile).collect();
        let objects: Vec<_> = objects.iter().map(|object| object.as_path()).collect();
        assert_eq!(platform.run(&objects, "run"), expected(name), "{name}");
    }
}

#[test]
fn locals_of_different_blocks_share_the_frame() {
    let stage = "{ char buffer[128]; sum += use(buffer); }".repeat(12);
    let source = format!("int use(char *);\nint stages(void) {{ int sum = 0; {stage} return sum; }}");
    let backend = backend("rv32");
    let object = backend.compile(&from_c(&source, backend).unwrap(), &Options::default()).unwrap();
    assert_eq!(object.statistics().functions[0].frame_bytes, 144);
}

#[test]
fn what_is_used_retained_or_hidden_says_so_in_assembly() {
    let source = "__attribute__((used)) static const char version[] = \"1.2\";
        __attribute__((used, retain)) static int hook(int x) { return x + 1; }
        __attribute__((visibility(\"hidden\"))) int inside = 3;
        __attribute__((constructor(101))) static void early(void) { *(volatile int *)&inside = 4; }";
    let backend = backend("rv32");
    let object = backend.compile(&from_c(source, backend).unwrap(), &Options::default()).unwrap();
    let lines: Vec<&str> = object.assembly().lines().map(str::trim).collect();
    let wanted = [
        "version:",
        "hook:",
        ".section .text.retained,\"axR\",@progbits",
        ".hidden inside",
        ".section .init_array.00101,\"aw\",@init_array",
    ];
    assert!(wanted.iter().all(|line| lines.contains(line)), "{}", object.assembly());
}

#[test]
fn arguments_that_clang_s_ir_leaves_in_doubt_are_refused() {
    let variadic = "struct P { int x, y; }; void show(int, ...);\nvoid f(struct P p) { show(0, 7, p); }";
    let tail = "struct B { int a[5]; }; int g(struct B);\nint f(struct B b) { __attribute__((musttail)) return g(b); }";
    let complex = "#include <stdarg.h>\n_Complex float f(va_list list) { return va_arg(list, _Complex float); }";
    let cases = [
        ("hexagon", variadic, "a variadic struct"),
        ("hexagon", complex, "complex number"),
        ("vex4", tail, "`musttail`"),
    ];
    for (machine, source, cause) in cases {
        let backend = backend(machine);
        let compiled = from_c(source, backend).and_then(|program| backend.compile(&program, &Options::default()));
        let error = compiled.err().expect(cause).to_string();
        assert!(error.contains("case.c:2") && error.contains(cause), "{error}");
    }
}
