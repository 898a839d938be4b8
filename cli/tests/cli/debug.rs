//! `mdlc debug`, and source lines in assembly.

use crate::{Folder, Outcome};
use std::fs::File;

/// Its lines stand for those of a source file.
const COUNT: &str = "@total = global i32 0
@table = global [3 x i16] [i16 1, i16 -2, i16 3], align 2
@gain = global float 1.5
define void @add(i32 %x) noinline {
  %old = load volatile i32, ptr @total
  %new = add i32 %old, %x
  store volatile i32 %new, ptr @total
  ret void
}
define i32 @main() { ; /* \"\\
  call void @add(i32 1)
  call void @add(i32 2)
  %short = load volatile i16, ptr @table
  %float = load volatile float, ptr @gain
  %total = load volatile i32, ptr @total
  ret i32 %total
}
";

/// Overwrites its own return address.
const SMASH: &str = "declare ptr @memset(ptr, i32, i32)
@size = global i32 40
define void @smash() noinline {
  %room = alloca i32
  %size = load volatile i32, ptr @size
  %same = call ptr @memset(ptr %room, i32 65, i32 %size)
  ret void
}
define i32 @main() {
  call void @smash()
  ret i32 0
}
";

fn folder() -> Folder {
    Folder::new().with("count.ll", COUNT).with("smash.ll", SMASH)
}

/// Semicolons separate the commands.
fn debug(arguments: &str, commands: &str) -> Outcome {
    folder().with("script", &commands.replace("; ", "\n")).mdlc(&format!("debug {arguments} --batch -x script"))
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("expected `{part}` next, in\n{text}")).1;
    }
}

#[test]
fn breakpoints_and_watchpoints_on_any_machine() {
    for machine in ["vex4", "dsp8", "hexagon", "tiny.mdl"] {
        let commands =
            "b add; r; bt; finish; d 1; watch total; c; i b; c; b count.ll:7 if total == 1; dis 2; r; p total; bt -1";
        let out = debug(&format!("count.ll -m {machine}"), commands).success();
        let parts = [
            "Breakpoint 1, add at count.ll:",
            "in main at count.ll:11\n",
            "Watchpoint 2: total\nOld value = 1\nNew value = 3\nWritten by",
            "in add at count.ll:7\n",
            "Watchpoint 2: total, hit 1 time\n",
            "exited with status 3",
            "Breakpoint 3, add at count.ll:7\n",
            "total = 1\n",
            "in main at count.ll:12\n",
        ];
        assert_in_order(&out, &parts);
    }
}

#[test]
fn next_stays_in_its_function_and_step_enters_calls() {
    let out = debug("count.ll -m vex4 -e seq", "b 11; run; next; p total; step; step; step").success();
    assert_in_order(&out, &["11    ", "12    ", "total = 1", "add at count.ll:"]);
    assert_eq!(out.matches("add at").count(), 1, "{out}");
}

#[test]
fn a_result_is_in_flight_until_it_lands() {
    let out =
        debug("count.ll -m dsp8 -e seq", "b count.ll:5 if total; run; si; si 2; info registers; si 9; i r $result pc")
            .success();
    assert_in_order(&out, &["Cycle ", "=> 0x", "<- 1 (0x1) from `", "cycle ", "Cycle "]);
    assert_eq!(out.matches("<-").count(), 1, "{out}");
}

#[test]
fn data_and_code_are_shown() {
    let commands = "p table; p/x table[1]; p (float) gain; p *(unsigned short *) (table + 1)@2; p 2 + 3 * -4; x/3dh table; \
        x/i main; list add; disassemble /s add";
    let parts = [
        "table = (short[3]) {1, -2, 3}\n",
        "table[1] = 0xfffe\n",
        "gain = 1.5\n",
        "(unsigned short[2]) {65534, 3}\n",
        "= -10\n",
        "<table>:  1  -2  3\n",
        "<main>:",
        "4     define void @add",
        "<add>:",
        "7       store volatile",
        "count.ll:7\n",
    ];
    assert_in_order(&debug("count.ll -m vex4", commands).success(), &parts);
}

#[test]
fn the_stack_is_whole_after_it_has_been_overwritten() {
    let out = debug("smash.ll -m vex4", "run; backtrace").success();
    assert_in_order(
        &out,
        &["Fault: bad jump", "0x41414141", "#0 ", "in smash at smash.ll:7\n#1 ", "in main at smash.ll:10\n"],
    );
}

#[test]
fn each_run_has_the_arguments_and_the_folders() {
    let opens = "@mode = constant [2 x i8] c\"r\\00\"
        declare ptr @fopen(ptr, ptr)
        declare i32 @fgetc(ptr)
        define i32 @main(i32 %count, ptr %arguments) {
          %second = getelementptr ptr, ptr %arguments, i32 1
          %path = load ptr, ptr %second
          %file = call ptr @fopen(ptr %path, ptr @mode)
          %letter = call i32 @fgetc(ptr %file)
          ret i32 %letter
        }";
    let folder = folder().with("opens.ll", opens).with("data/letter", "A");
    let out = folder.mdlc("debug opens.ll -m vex4 -O1 --batch --ex run --ex run --dir data -- data/letter").success();
    assert_eq!(out.matches("exited with status 65 ").count(), 2, "{out}");
}

#[test]
#[ignore = "needs clang"]
fn a_call_that_can_only_fault_is_kept() {
    let source =
        "__attribute__((noinline)) void oops(void) { int *p = 0; *p = 1; }\nint main(void) { oops(); return 0; }";
    let folder = Folder::new().with("null.c", source);
    let mut command = folder.command();
    command.env("PATH", std::env::var_os("PATH").unwrap()).args(["run", "null.c", "-m", "vex4"]);
    Outcome::of(&mut command)
        .assert_fails(125, &["trap", "`unreachable`", "in oops at null.c:1\n", "in main at null.c:2"]);
}

#[test]
fn an_image_has_symbols_but_no_lines() {
    let folder = folder().with("script", "break add\nrun\nbacktrace\nnext");
    folder.mdlc("compile count.ll -m vex4 --emit hex -o count").success();
    let outcome = folder.mdlc("debug count.map -m vex4 -x script");
    assert_in_order(&outcome.out, &["Breakpoint 1, add at 0x", "in add\n", "in main\n"]);
    assert_eq!(
        (outcome.status, &*outcome.err),
        (1, "error: script:4: the program has no source lines; `stepi` steps by bundles\n")
    );
    assert!(folder.mdlc("disasm count.map -m vex4 --source").err.contains("has no line tables"));
}

#[test]
fn bad_commands_are_refused_one_by_one() {
    let nested = format!("p {}", "(".repeat(5000));
    let commands = [
        "c",
        "bt",
        "st",
        "frob",
        "info",
        "b absent",
        "b 999",
        "b other.c:1",
        "b *3",
        "b add if",
        "watch 1",
        "watch *0",
        "watch table@99999999",
        "p",
        "p 1/0",
        "p total[1]",
        "p $absent",
        "p 1 2",
        "p é",
        "p 0x",
        "p/9 1",
        "x/q 0",
        "x/4 -1",
        "x/99999999999 0",
        "delete 7",
        "ignore 1",
        "list 4294967295",
        "disassemble 1",
        "run 1",
        "help me",
        &nested,
    ];
    let folder = folder().with("typed", &(commands.join("\n") + "\nrun\nquit\nrun\n"));
    let typed = File::open(folder.0.path().join("typed")).unwrap();
    let outcome = Outcome::of(folder.command().args(["debug", "count.ll", "-m", "vex4"]).stdin(typed));
    assert_eq!((outcome.status, outcome.err.matches("error: ").count()), (1, commands.len()), "{}", outcome.err);
    assert!(outcome.out.ends_with("cycles.\n(mdlc) quit\n"), "{}", outcome.out);
}

#[test]
fn source_lines_are_only_comments() {
    let folder = folder();
    let plain = folder.mdlc("compile count.ll -m rv32").success();
    let quoted = folder.mdlc("compile count.ll -m rv32 --source").success();
    assert_in_order(
        &quoted,
        &["# count.ll:7  store volatile i32 %new, ptr @total\n", "# count.ll:10  define i32 @main() { ; / * \"\n"],
    );
    let code: Vec<&str> = quoted.lines().filter(|line| !line.starts_with("\t# count.ll:")).collect();
    assert_eq!(code, plain.lines().collect::<Vec<_>>());
    assert_eq!(folder.with("count.s", &quoted).mdlc("run count.s -m rv32").status, 3);
}

#[test]
fn assembly_unwinds_and_cannot_run_off_its_end() {
    let folder = folder()
        .with("calls.ll", "declare void @open_ended()\ndefine i32 @main() {\n call void @open_ended()\n ret i32 0\n}");
    let outcome = folder
        .with("open.s", ".globl open_ended\nopen_ended:\n addi a0, zero, 1\nlabel:\n addi a0, zero, 2\n")
        .mdlc("run calls.ll open.s -m rv32");
    outcome.assert_fails(125, &["runs off the end", "in label at open.s:5\n", "in main at calls.ll:3\n"]);
}
