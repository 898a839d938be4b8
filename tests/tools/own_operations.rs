//! The example of a designer's own operations, from its C.

use mdl_runtime::{Backend, Engine, Options, Preprocessor, Program};
use mdl_tests::{in_repository, run};

#[test]
fn own_operations_are_selected_from_plain_c_and_called_by_name() {
    let backend = Backend::load(in_repository("examples/own-operations/media.mdl"), &[]).unwrap();
    let (folder, mut preprocessor) = (tempfile::tempdir().unwrap(), Preprocessor::default());
    std::fs::write(folder.path().join("media.h"), backend.header()).unwrap();
    preprocessor.include_dirs.push(folder.path().to_owned());
    let program = Program::read(&[in_repository("examples/own-operations/media.c")], &preprocessor, &backend).unwrap();
    assert_eq!(run("media.c", &program, &backend, Engine::Auto).1, b"2147483647 -2 362 ff083080\n");

    let object = backend.compile(&program, &Options::default()).unwrap();
    for (function, operation) in [("mix", "sadd"), ("distance", "sad"), ("blend", "average4")] {
        let (_, rest) = object.assembly().split_once(&format!("\n{function}:\n")).unwrap();
        let (body, _) = rest.split_once(".size").unwrap();
        assert!(body.contains(&format!("\t{operation} ")), "{function}:\n{body}");
    }
}

/// Pairs, flags, immediates and memory, on a machine that has them all.
#[test]
fn every_kind_of_operand_passes_through_the_header() {
    let backend = mdl_machines::find("hexagon").unwrap().backend();
    let folder = tempfile::tempdir().unwrap();
    let read = |body: &str| {
        let source = folder.path().join("named.c");
        let start = "#include \"named.h\"\nvolatile int two = 2;\nint cell = 40;\nint main(void) {";
        std::fs::write(folder.path().join("named.h"), backend.header()).unwrap();
        std::fs::write(&source, format!("{start}\n{body}\n}}")).unwrap();
        Program::read(&[source], &Preprocessor::default(), backend).unwrap()
    };
    let program = read(
        "cell += two;
        long long sum = __mdl_addp(0xffffffffLL, two);
        return __mdl_mux(__mdl_cmp(two, 2), __mdl_addasl(sum >> 32, two, 3), 0) + (signed char)__mdl_ld_sum((int)&cell, 0);",
    );
    assert_eq!(run("named.c", &program, backend, Engine::Auto).0.result, 1 + (2 << 3) + 42);
    let error =
        backend.compile(&read("return __mdl_addasl(1, 2, two);"), &Options::default()).err().unwrap().to_string();
    assert!(error.contains("named.c:") && error.contains("must be a constant"), "{error}");
}
