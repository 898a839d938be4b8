//! `__builtin_expect`, from C to the order of the assembly.

use mdl_runtime::{Options, Preprocessor, Program};
use mdl_tests::shipped_machines;

const SOURCE: &str = "void first(void), second(void), third(void), after(void);
void f(int x, long long wide) { BODY; after(); }";

#[test]
fn the_expected_side_comes_first() {
    let bodies = [
        "if (__builtin_expect(x == 3, 1)) first(); else second()",
        "if (__builtin_expect(x != 3, 0)) second(); else first()",
        "if (__builtin_expect_with_probability(x < 0, 1, 0.8)) first(); else second()",
        "switch (__builtin_expect(x, 9)) { case 1: second(); break; case 5: third(); break; case 9: first(); }",
        "switch (wide) { case 1: third(); break; default: if (__builtin_expect(!x, 1)) first(); else second(); }",
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("expect.c");
    for body in bodies {
        std::fs::write(&path, SOURCE.replace("BODY", body)).unwrap();
        for backend in shipped_machines() {
            let program = Program::read(&[&path], &Preprocessor::default(), backend).unwrap();
            let object = backend.compile(&program, &Options::default()).unwrap();
            let [first, second] = ["first", "second"].map(|name| object.assembly().rfind(name).unwrap());
            assert!(first < second, "`{body}` on {}:\n{}", backend.name(), object.assembly());
        }
    }
}
