//! An image runs on the machine that it was made for, however that is written, and on no other.

use crate::{Folder, Outcome};

/// Runs an image of `sum.s` after an edit of its machine.
fn run_after(file: &str, from: &str, to: &str) -> Outcome {
    let folder = Folder::stored();
    folder.mdlc("asm sum.s -m keel.mdl --emit hex -o now").success();
    let text = folder.read(file);
    assert!(text.contains(from), "`{from}` is not in {file}");
    folder.with(file, &text.replace(from, to)).mdlc("run now.map -m keel.mdl")
}

#[test]
fn other_settings_are_refused_by_name() {
    let folder = Folder::stored();
    folder.mdlc("asm sum.s -m keel.mdl --set ALUS=3 --emit bin -o now").success();
    assert!(folder.read("now.map").contains("\nsetting ALUS 3\n"));
    let message = ["now.map", "made with ALUS = 3, and here it is 2", "--set ALUS=3"];
    folder.mdlc("run now.map -m keel.mdl").assert_fails(125, &message);
    folder.mdlc("run now.code.bin -m keel.mdl").assert_fails(125, &message);
    folder.mdlc("disasm now.map -m keel.mdl").assert_fails(1, &message);
    assert_eq!(folder.mdlc("run now.map -m keel.mdl --set ALUS=3").status, 42);
}

#[test]
fn a_change_to_what_the_image_uses_is_refused() {
    for (file, from, to, culprit) in [
        ("operations.mdl", "a + x", "a - x", "the operation `add`"),
        ("operations.mdl", "mem latency 2", "mem latency 1", "the operation `ldw`"),
        ("keel.mdl", "bnez = 32, beqz", "beqz = 32, bnez", "the operation `bnez`"),
        ("keel.mdl", "issue slot;", "issue slot; timing exact;", "the operation `add`"),
        ("keel.mdl", "issue slot;", "issue slot; bypass mem -> alu after 1;", "the operation `add`"),
        ("keel.mdl", "unit mem: 1;", "unit mem: 2;", "the operation `ldw`"),
        ("keel.mdl", "results r3, r4", "results r4, r3", "its ABI"),
        ("keel.mdl", "issue slot;", "issue slot; memory { size 32 << 20; }", "its memory"),
    ] {
        run_after(file, from, to).assert_fails(125, &["now.map", culprit, "differs"]);
    }
}

#[test]
fn any_other_change_is_not() {
    for (file, from, to) in [
        ("keel.mdl", "// A 2-issue", "// Still a 2-issue"),
        ("keel.mdl", "rule double: x << 1 => x + x;", "rule twice: x * 2 => x + x;"),
        ("keel.mdl", "cost 10 * ALUS;", "param AREA = 3; cost AREA; assembly { comment \";\"; }"),
        ("keel.mdl", "include ", "op idle on alu; encode idle = 50 { stop, op:6, _ } include "),
        ("operations.mdl", "a ^ x", "a ^ x ^ 1"),
    ] {
        let outcome = run_after(file, from, to);
        assert_eq!((outcome.status, &*outcome.err), (42, ""), "{to}");
    }
}

#[test]
fn a_damaged_fingerprint_is_an_error() {
    run_after("now.map", "\nplatform ", "\nplatform z").assert_fails(125, &["now.map:", "expected a hash"]);
    run_after("now.map", "\nplatform ", "\nsetting ").assert_fails(125, &["now.map:", "a name and a number"]);
    run_after("now.map", "mdl-map 2", "mdl-map 1").assert_fails(125, &["now.map:", "a map has no `setting` lines"]);
}
