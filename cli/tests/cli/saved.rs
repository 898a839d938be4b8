//! Every format that mdlc reads gives the same result however an editor saved it, and wherever it lies.

use crate::{Folder, Outcome};
use std::fs;

const PLACE: &str = "mes données";

/// A file, what starts a comment in it, and a command that reads it. `@` is the folder of the files.
type Case = (&'static str, Option<&'static str>, &'static str);

const CASES: &[Case] = &[
    ("keel.mdl", Some("//"), "run @/sum.s -m @/keel.mdl"),
    ("operations.mdl", Some("//"), "run @/sum.s -m @/keel.mdl"),
    ("sum.ll", Some(";"), "run @/sum.ll -m @/keel.mdl"),
    ("sum.mir", Some("//"), "run @/sum.mir -m @/keel.mdl"),
    ("sum.s", Some("#"), "run @/sum.s -m @/keel.mdl"),
    ("text.map", None, "run @/text.map -m @/keel.mdl"),
    ("text.code.hex", Some("//"), "run @/text.map -m @/keel.mdl"),
    ("text.data.hex", Some("//"), "run @/text.map -m @/keel.mdl"),
    ("sum.profile", Some("#"), "merge @/sum.profile"),
    ("sum.trace", Some("#"), "diff @/sum.trace @/sum.trace"),
    ("1.shard", None, "merge @/1.shard @/2.shard"),
];

fn variants(text: &str, comment: Option<&str>) -> Vec<(&'static str, String)> {
    let mut variants = vec![
        ("CRLF", text.replace('\n', "\r\n")),
        ("a byte-order mark", format!("\u{feff}{text}")),
        ("no final newline", text.trim_end().to_owned()),
        ("all three", format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))),
    ];
    // A sweep's lines have checksums, so editing one loses it.
    if !text.starts_with("mdl-sweep") {
        variants.push(("tabs", text.replace(' ', "\t")));
    }
    variants.extend(comment.map(|start| ("accents", format!("{start} déjà vu\n{text}{start} 完 🙂"))));
    variants
}

fn check(&(file, comment, command): &Case) {
    let (clean, moved) = (Folder::stored(), Folder::new());
    fs::rename(Folder::stored().0.path(), moved.0.path().join(PLACE)).unwrap();
    let run = |folder: &Folder, place: &str| {
        let mut mdlc = folder.command();
        mdlc.env("PATH", std::env::var_os("PATH").unwrap());
        let Outcome { status, out, err } = Outcome::of(mdlc.args(command.split(' ').map(|it| it.replace('@', place))));
        assert_eq!(err, "", "{file}");
        (status, out)
    };
    let expected = run(&clean, ".");
    assert_eq!(expected.0, if command.starts_with("run") { 42 } else { 0 }, "{file}");
    for (name, text) in variants(&clean.read(file), comment) {
        fs::write(moved.0.path().join(PLACE).join(file), text).unwrap();
        assert_eq!(run(&moved, PLACE), expected, "{file} with {name}");
    }
}

#[test]
fn each_format() {
    CASES.iter().for_each(check);
}

#[test]
#[ignore = "needs clang"]
fn c() {
    check(&("sum.c", Some("//"), "run @/sum.c -m @/keel.mdl"));
}

/// A journal fits only the build that wrote it, so none is stored.
#[test]
fn a_journal() {
    let (mut folder, sweep) = (Folder::stored(), "explore sum.ll -m keel.mdl --vary ALUS=1,2");
    folder.mdlc(&format!("{sweep} -o clean.csv")).success();
    folder.mdlc(&format!("{sweep} --shard 1/1 -o whole")).success();
    let unfinished: String = folder.read("whole").split_inclusive('\n').take(3).collect();
    for (name, text) in variants(&unfinished, None) {
        folder = folder.with("é.csv.journal", &text);
        let outcome = folder.mdlc(&format!("{sweep} -o é.csv"));
        assert_eq!(outcome.err, "resuming: é.csv.journal has 1 of 2 points\n", "{name}");
        assert_eq!(folder.read("é.csv"), folder.read("clean.csv"), "{name}");
    }
}
