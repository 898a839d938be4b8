use crate::{function, module};
use mdl_ir::{Linkage, Module, interpret};

fn giving(prefix: &str, name: &str, result: u32) -> String {
    format!("{prefix} function @{name}() -> i32 at \"{result}.c\":1 {{\nreturn {result}\n}}\n")
}

fn calling(name: &str, callee: &str) -> String {
    format!("function @{name}() -> i32 {{\nr = call @{callee}()\nreturn r\n}}\n")
}

fn result(module: &Module, entry: &str) -> u64 {
    interpret::run(module, None, entry, &[], 100).unwrap().results[0]
}

#[test]
fn each_file_calls_the_definition_that_it_should() {
    // The two linkages, and what each file's call reaches after `link` and after `link_library`.
    let cases = [
        ("local", "local", [1, 2], [1, 2]),
        ("local", "", [1, 2], [1, 2]),
        ("", "local", [1, 2], [1, 2]),
        ("weak", "", [2, 2], [1, 1]),
        ("", "weak", [1, 1], [1, 1]),
        ("weak", "weak", [1, 1], [1, 1]),
    ];
    for (first, second, as_file, as_library) in cases {
        let mut linked = module(&(giving(first, "f", 1) + &calling("a", "f")));
        let other = module(&(calling("b", "f") + &giving(second, "f", 2)));
        let (mut with_library, id) = (linked.clone(), linked.find("a"));
        linked.link(other.clone()).unwrap();
        with_library.link_library(other);
        assert_eq!(["a", "b"].map(|entry| result(&linked, entry)), as_file, "{first} {second}");
        assert_eq!(["a", "b"].map(|entry| result(&with_library, entry)), as_library, "{first} {second}");
        assert_eq!(linked.find("a"), id);
    }
}

#[test]
fn two_external_definitions_clash_unless_one_is_a_library_s() {
    let (mut first, second) = (module(&giving("", "f", 1)), module(&(giving("", "g", 3) + &giving("", "f", 2))));
    let before = first.clone();
    assert_eq!(first.link(second.clone()).unwrap_err().to_string(), "2.c:1: `f` is already defined in 1.c:1");
    assert_eq!(first, before);
    first.link_library(second);
    assert_eq!([result(&first, "f"), result(&first, "g")], [1, 3]);
    let data = |path| module(&format!("source \"{path}\"\ndata @d"));
    assert_eq!(data("a.c").link(data("b.c")).unwrap_err().to_string(), "b.c: `d` is already defined in a.c");
}

#[test]
fn a_local_captures_no_reference() {
    let mut linked = module(&(giving("local", "f", 1) + &giving("local", "f.1", 4)));
    let local = linked.find("f").unwrap();
    linked.link_library(module(&calling("b", "f")));
    linked.link_library(module(&giving("", "f", 2)));
    assert_eq!((result(&linked, "b"), linked.symbols[local].name.as_str()), (2, "f.2"));
    assert_ne!(linked.declare_external("f.2"), local);
    assert_eq!(linked.find("f.2.1"), Some(local));
}

#[test]
fn a_reference_is_weak_only_if_all_are() {
    let mut linked = module("weak declare @a\nweak declare @b\ndeclare @c");
    linked.link(module("weak declare @a\ndeclare @b\nweak declare @c\nweak declare @d")).unwrap();
    let linkages: Vec<_> = linked.symbols.iter().map(|symbol| symbol.linkage).collect();
    assert_eq!(linkages, [Linkage::Weak, Linkage::External, Linkage::External, Linkage::Weak]);
}

#[test]
fn every_id_is_renamed() {
    let first = "source \"a.c\"\ntag other \"other\"\ndata @unrelated\n";
    let second = r#"tag char "char"
    tag int "int" parent char
    data @d { address 0: @f }
    function @f() at "b.c":1 {
        store.32 @d, 0 [global @d, tag int] at "b.c":2
        jump next(@f) at "b.c":3
    next(p):
        return
    }"#;
    let mut linked = module(first);
    linked.link(module(second)).unwrap();
    assert_eq!(linked, module(&format!("{first}{second}")));

    let references = |name| {
        let found = linked.symbols[linked.find(name).unwrap()].definition.references().into_iter();
        found.map(|(id, location)| (linked.symbols[id].name.as_str(), location.line)).collect::<Vec<_>>()
    };
    assert_eq!((references("f"), references("d")), (vec![("d", 2), ("f", 3)], vec![("f", 0)]));
    assert_eq!(linked.place(function(&linked, "f").location).unwrap(), "b.c:1");
}
