//! Bad usage, bad input and faults: each has its status, its place and its cause.

use crate::{Folder, Outcome, TINY, UNDEFINED};

#[test]
fn bad_usage_is_2_and_under_run_125() {
    let folder = Folder::new();
    folder.mdlc("frobnicate").assert_fails(2, &["frobnicate"]);
    for (arguments, cause) in [
        ("hello.ll", "--machine"),
        ("-m vex4", "<FILE>"),
        ("hello.ll -m vex4 -e fastest", "no engine is called `fastest`"),
        ("hello.ll -m vex4 --set WIDTH", "NAME=VALUE"),
        ("hello.ll -m vex4 --set WIDTH=wide", "`wide` is not an integer"),
    ] {
        folder.mdlc(&format!("compile {arguments}")).assert_fails(2, &[cause]);
        folder.mdlc(&format!("run {arguments}")).assert_fails(125, &[cause]);
    }
}

#[test]
fn bad_input_is_1_and_under_run_125() {
    let folder = Folder::new()
        .with("broken.ll", "define i32 @main() {\n  ret ret\n}\n")
        .with("broken.mir", "mdl-ir 1\n\nfunction {\n")
        .with("foreign.ll", "target triple = \"x86_64-pc-linux-gnu\"\n")
        .with("notes.txt", "");
    let cases: [(&str, &[&str]); 8] = [
        ("absent.ll -m vex4", &["absent.ll"]),
        ("broken.ll -m vex4", &["broken.ll:2"]),
        ("broken.mir -m vex4", &["broken.mir:3"]),
        ("foreign.ll -m vex4", &["x86_64", "clang --target=riscv32"]),
        ("notes.txt -m vex4", &["notes.txt", ".c, .cpp, .ll, .mir or .s"]),
        ("hello.ll -m vex5", &["`vex5`", "vex4"]),
        ("hello.ll -m absent.mdl", &["absent.mdl"]),
        ("hello.ll -m vex4 --set WIDHT=2", &["`WIDHT`", "`WIDTH`"]),
    ];
    for (arguments, parts) in cases {
        for (command, status) in [("compile", 1), ("compare", 1), ("run", 125)] {
            folder.mdlc(&format!("{command} {arguments}")).assert_fails(status, parts);
        }
    }
}

#[test]
fn check_reports_all_errors_of_a_description() {
    let text = format!("{TINY}op one(d: r) on aul {{ d = 1 }}\nop two(d: r) on alu {{ d = e }}\n");
    Folder::new().with("bad.mdl", &text).mdlc("check bad.mdl").assert_fails(1, &["bad.mdl:7", "`alu`", "bad.mdl:8"]);
}

#[test]
fn check_reports_what_a_machine_cannot_do() {
    let folder = Folder::new().with("bare.mdl", &TINY.replace("include <integer>;", ""));
    folder.mdlc("check bare.mdl").assert_fails(1, &["`bare` cannot do addition", "a 32-bit load", "a spill"]);
}

#[test]
fn only_a_whole_program_needs_every_symbol() {
    let folder = Folder::new().with("calls.ll", UNDEFINED).with("empty.ll", "@data = global i32 0");
    folder.mdlc("run calls.ll -m vex4").assert_fails(125, &["calls.ll:3", "`absent` is not defined"]);
    folder.mdlc("run empty.ll -m vex4").assert_fails(125, &["no `main`"]);
    assert!(folder.mdlc("compile calls.ll -m vex4").success().contains("absent"));
}

#[test]
fn faults_stop_a_run_and_leave_no_statistics() {
    let cases: [(&str, &[&str]); 3] = [
        ("br label %again\nagain:\n  br label %again", &["cycle limit", "`main`"]),
        ("%big = alloca [4096 x i8]\n  %r = call i32 @main(ptr %big)\n  ret i32 %r", &["stack overflow", "`main`"]),
        ("%r = load volatile i32, ptr null\n  ret i32 %r", &["bad address", "`main`", "fault.ll:2"]),
    ];
    for (body, parts) in cases {
        let folder = Folder::new().with("fault.ll", &format!("define i32 @main() {{\n  {body}\n}}\n"));
        let before = folder.names();
        for machine in mdl_machines::all() {
            let arguments = format!("run fault.ll -m {} --max-cycles 1000000 --stats run.json", machine.name());
            folder.mdlc(&arguments).assert_fails(125, parts);
        }
        assert_eq!(folder.names(), before);
    }
}

#[test]
fn output_before_a_fault_is_kept() {
    let text = crate::HELLO.replace("ret i32 298", "store volatile i32 0, ptr null\n  ret i32 0");
    let outcome = Folder::new().with("late.ll", &text).mdlc("run late.ll -m vex4");
    assert_eq!((outcome.status, outcome.out.as_str()), (125, "hello\n"));
}

#[test]
fn a_missing_clang_is_explained() {
    let folder = Folder::new().with("a.c", "int main(void) { return 0; }");
    folder.mdlc("run a.c -m vex4").assert_fails(125, &["a.c", "found no clang", "MDLC_CLANG"]);
    let named = Outcome::of(folder.command().args(["compile", "a.c", "-m", "vex4"]).env("MDLC_CLANG", "no-such-clang"));
    named.assert_fails(1, &["no-such-clang", "MDLC_CLANG"]);
}
