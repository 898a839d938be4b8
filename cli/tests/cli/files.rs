//! Output files appear whole or not at all, and inputs may come from any editor.

mod host;
mod outputs;

use crate::{Folder, HELLO, Outcome, TINY};

#[test]
fn an_output_file_replaces_standard_output() {
    let folder = Folder::new().with("hello.s", &"old\n".repeat(1000));
    let assembly = folder.mdlc("compile hello.ll -m vex4").success();
    assert!(assembly.contains("main:"), "{assembly}");
    assert_eq!(folder.mdlc("compile hello.ll -m vex4 -o hello.s").success(), "");
    assert_eq!(folder.read("hello.s"), assembly);
    assert_eq!(folder.mdlc("compile hello.ll -m vex4 -o -").success(), assembly);
    assert_eq!(folder.names(), ["hello.ll", "hello.s", "tiny.mdl"]);
}

#[test]
fn a_failure_makes_no_file_and_changes_none() {
    let folder = Folder::new().with("broken.ll", "define").with("old.s", "old").with("old.json", "old");
    let before = folder.names();
    for (arguments, status, cause) in [
        ("compile broken.ll -m vex4 -o new.s --stats new.json", 1, "broken.ll"),
        ("compile broken.ll -m vex4 -o old.s --stats old.json", 1, "broken.ll"),
        ("compile hello.ll -m vex4 -o old.s --stats absent/new.json", 1, "cannot write absent/new.json"),
        ("compile hello.ll -m vex4 -o absent/new.s --stats old.json", 1, "cannot write absent/new.s"),
        ("compile hello.ll -m vex4 -o .", 1, "it is a folder"),
        ("run broken.ll -m vex4 --stats new.json", 125, "broken.ll"),
        ("run hello.ll -m vex4 --max-cycles 1 --stats old.json", 125, "cycle limit"),
        ("run hello.ll -m vex4 --stats absent/new.json", 125, "cannot write absent/new.json"),
    ] {
        folder.mdlc(arguments).assert_fails(status, &[cause]);
        assert_eq!(folder.names(), before, "{arguments}");
        assert_eq!([folder.read("old.s"), folder.read("old.json")], ["old"; 2], "{arguments}");
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    for arguments in ["-o ./hello.ll", "-o tiny.mdl", "--stats hello.ll"] {
        folder.mdlc(&format!("compile hello.ll -m tiny.mdl {arguments}")).assert_fails(1, &["one of the inputs"]);
    }
    assert_eq!([folder.read("hello.ll"), folder.read("tiny.mdl")], [HELLO, TINY]);
}

#[test]
fn a_source_file_is_never_overwritten() {
    for name in ["included.mdl", "main.c"] {
        let folder = Folder::new().with(name, "kept");
        folder.mdlc(&format!("compile -o {name} hello.ll -m tiny.mdl")).assert_fails(1, &["it is a source file"]);
        assert_eq!(folder.read(name), "kept");
    }
}

#[test]
fn windows_text_in_accented_paths() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let ir = Folder::new().mdlc("compile hello.ll -m tiny.mdl --emit ir").success();
    let folder = Folder::new()
        .with("mes données/été.ll", &windows(HELLO))
        .with("mes données/été.mir", &windows(&ir))
        .with("mes données/cœur.mdl", &windows(TINY))
        .with("mes données/máquina.mdl", &windows("mdl 1;\n// Ça marche.\ninclude \"cœur.mdl\";\n"));
    for input in ["mes données/été.ll", "mes données/été.mir"] {
        let arguments = ["run", input, "-m", "mes données/máquina.mdl", "--stats", "résumé.json"];
        Outcome::of(folder.command().args(arguments)).assert_says_hello();
        assert_eq!(folder.json("résumé.json")["machine"], "máquina");
    }
}
