//! The C that firmware uses, and C++. The programs are in `tests/language`.

use crate::output_of;
use mdl_runtime::{Backend, Engine, Options, Preprocessor, Program};
use mdl_tests::{in_repository, run, shipped_machines};
use rayon::prelude::*;
use std::path::PathBuf;
use std::process::Command;

fn source(name: &str) -> PathBuf {
    in_repository("tests/language").join(name)
}

fn backend(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn read(name: &str, define: &str, backend: &Backend) -> Program {
    let mut preprocessor = Preprocessor::default();
    preprocessor.defines.push(define.to_owned());
    Program::read(&[source(name)], &preprocessor, backend).unwrap()
}

fn read_text(text: &str, backend: &Backend) -> Program {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.c");
    std::fs::write(&file, text).unwrap();
    Program::read(&[file], &Preprocessor::default(), backend).unwrap()
}

/// The output of a program that must end with status 0.
fn printed(name: &str, program: &Program, backend: &Backend, engine: Engine) -> String {
    let (run, output) = run(name, program, backend, engine);
    assert_eq!(run.result, 0, "{name} fails at that line, on {} with {engine}", backend.name());
    String::from_utf8(output).unwrap()
}

#[test]
fn barriers_atomics_and_frames() {
    shipped_machines().par_iter().for_each(|backend| {
        printed("firmware.c", &read("firmware.c", "UNUSED", backend), backend, Engine::Auto);
    });
}

#[test]
fn inline_assembly() {
    for name in ["vex4", "rv32", "hexagon"] {
        let program = read("assembly.c", name, backend(name));
        for engine in [Engine::List, Engine::Auto] {
            printed("assembly.c", &program, backend(name), engine);
        }
    }
}

#[test]
fn what_inline_assembly_cannot_do_is_refused_at_its_line() {
    let cases = [
        (r#"asm("goto elsewhere")"#, "`goto elsewhere` jumps"),
        (r#"asm("1: add %0, %0, 1" : "+r"(x))"#, "the label `1:`"),
        (r#"asm(".word 0")"#, "the directive `.word`"),
        (r#"asm("csrci mstatus, 8")"#, "is no operation of `vex4`"),
        (r#"asm("add %0, r9, 1" : "=r"(x))"#, "reads `r9`, which the statement has not written"),
        (r#"asm("add r9, %0, 1" : : "r"(x))"#, "only writes a register"),
        (r#"asm("add r1, r1, 8")"#, "writes the stack pointer"),
        (r#"asm("add %0, %0, 1" : : "r"(x))"#, "writes `%0`, which is an input"),
        (r#"asm("add %0, %1, 1" : "=r"(x) : "r"(x * 5LL))"#, "needs 32 bits in `%1`"),
        (r#"asm("add %0, %0, main" : "+r"(x))"#, "names a symbol"),
        (r#"asm("ldw %0, %1" : "=r"(x) : "m"(x))"#, "the memory operand `%1`"),
        (r#"asm("stw 0[%1], %0; ldw %0, 0[%1];;" : "+r"(x) : "r"(&x))"#, "follows a store"),
        (r#"register int y asm("a0") = x; asm("add %0, %1, 1" : "=r"(x) : "r"(y))"#, "in the register"),
        (r#"asm goto("" : : : : end); x++; end:"#, "`asm goto`"),
    ];
    cases.par_iter().for_each(|(statement, cause)| {
        let program = read_text(&format!("int main(int x, char **v) {{\n{statement};\nreturn x;\n}}"), backend("vex4"));
        let error = backend("vex4").link(&program, &Options::default()).map(drop).expect_err(cause).to_string();
        assert!(error.contains("main.c:2: ") && error.contains(cause), "{error}");
    });
}

#[test]
fn long_double_agrees_with_the_host() {
    let folder = tempfile::tempdir().unwrap();
    let reference = folder.path().join("reference");
    output_of(Command::new("gcc").arg("-DROUNDS=300").arg(source("long_double.c")).args(["-lm", "-o"]).arg(&reference));
    let program = read("long_double.c", "ROUNDS=300", backend("vex4"));
    let output = printed("long_double.c", &program, backend("vex4"), Engine::List);
    assert_eq!(output, output_of(&mut Command::new(reference)));
}

#[test]
fn long_double_is_printed_exactly() {
    let main = r#"#include <float.h>
        #include <stdio.h>
        int main(void) {
            printf("%.36Lf %d %La %Lg|", 0.1L, 7, -0.1L, LDBL_MAX);
            printf("%3$.2Lf %2$.3Le %1$Lf", -__builtin_infl(), LDBL_TRUE_MIN, 0.0L);
            return 0;
        }"#;
    assert_eq!(
        printed("main.c", &read_text(main, backend("rv32")), backend("rv32"), Engine::List),
        "0.100000000000000000000000000000000005 7 -0x1.999999999999999999999999999ap-4 1.18973e+4932|0.00 6.475e-4966 -inf"
    );
}

#[test]
fn cxx_objects_live_and_die_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["objects.cpp", "counter.cpp"].map(|name| {
        let ir = folder.path().join(name).with_extension("ll");
        let mut clang = Command::new("clang++-19");
        clang.args(["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d", "-O2", "-fno-math-errno"]);
        clang.args(["-fno-exceptions", "-fno-rtti", "-Werror", "-S", "-emit-llvm", "-nostdlibinc", "-isystem"]);
        output_of(clang.arg(in_repository("frontend/c/include")).arg(source(name)).arg("-o").arg(&ir));
        ir
    });
    let program = Program::read(&files, &Preprocessor::default(), backend("vex4")).unwrap();
    assert_eq!(program.warnings(), [""; 0]);
    let expected = std::fs::read_to_string(source("objects.out")).unwrap();
    assert_eq!(printed("objects.cpp", &program, backend("vex4"), Engine::List), expected);
}
