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
