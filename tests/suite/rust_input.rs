//! rustc's IR for a `no_std` crate.

use mdl_runtime::{Engine, Preprocessor, Program};
use mdl_tests::{in_repository, run};

#[test]
fn a_crate_runs_with_the_c_library() {
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let program =
        Program::read(&[in_repository("tests/language/filter.ll")], &Preprocessor::default(), backend).unwrap();
    assert_eq!(program.warnings(), [""; 0]);
    assert_eq!(run("filter.rs", &program, backend, Engine::List).0.result, 218220);
}

#[test]
fn a_struct_of_floats_that_the_two_languages_pass_differently_is_refused() {
    let backend = mdl_machines::find("rv32").unwrap().backend();
    let rust = "define float @first([2 x i32] %pair) {\n ret float 1.0\n}
        define float @half(float %x) {\n ret float %x\n}
        !llvm.ident = !{!0}
        !0 = !{!\"rustc version 1.95.0\"}";
    let folder = tempfile::tempdir().unwrap();
    let files = ["rust.ll", "c.ll"].map(|name| folder.path().join(name));
    std::fs::write(&files[0], rust).unwrap();
    let link_with_call = |declaration: &str, call: &str| {
        let c = format!("declare {declaration}\ndefine i32 @main() {{\n %x = call {call}\n ret i32 0\n}}");
        std::fs::write(&files[1], c).unwrap();
        Program::read(&files, &Preprocessor::default(), backend).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(link_with_call("float @half(float)", "float @half(float 1.0)"), Ok(()));
    let error = link_with_call("float @first(float, float)", "float @first(float 1.0, float 2.0)").unwrap_err();
    assert!(error.contains("Rust and C pass the floats of `first` in different ways"), "{error}");
}
