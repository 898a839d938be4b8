//! What a program under `run` can see: its arguments, its input, and only the folders that it is granted.

use crate::{Folder, Outcome};
use std::fs::File;

const NOT_FOUND: i32 = 2;
const DENIED: i32 = 13;

/// Does twice what its first argument says, and returns `errno`: `print FILE`, `append FILE` from standard input,
/// `delete FILE` or `move FILE NAME`.
const TOOL: &str = r#"@r = constant [2 x i8] c"r\00"
@a = constant [2 x i8] c"a\00"
@stdin = external global ptr
@stdout = external global ptr
@errno = external global i32
declare ptr @fopen(ptr, ptr)
declare i32 @fgetc(ptr)
declare i32 @fputc(i32, ptr)
declare i32 @remove(ptr)
declare i32 @rename(ptr, ptr)
define internal void @act(ptr %argv) noinline {
  %verb = load ptr, ptr %argv
  %letter = load i8, ptr %verb
  %second = getelementptr ptr, ptr %argv, i32 1
  %path = load ptr, ptr %second
  switch i8 %letter, label %open [ i8 100, label %delete
                                   i8 109, label %move ]
delete:
  %removed = call i32 @remove(ptr %path)
  ret void
move:
  %third = getelementptr ptr, ptr %argv, i32 2
  %name = load ptr, ptr %third
  %renamed = call i32 @rename(ptr %path, ptr %name)
  ret void
open:
  %prints = icmp eq i8 %letter, 112
  %mode = select i1 %prints, ptr @r, ptr @a
  %file = call ptr @fopen(ptr %path, ptr %mode)
  %input = load ptr, ptr @stdin
  %output = load ptr, ptr @stdout
  %from = select i1 %prints, ptr %file, ptr %input
  %to = select i1 %prints, ptr %output, ptr %file
  %failed = icmp eq ptr %file, null
  br i1 %failed, label %done, label %read
read:
  %c = call i32 @fgetc(ptr %from)
  %is_end = icmp eq i32 %c, -1
  br i1 %is_end, label %done, label %write
write:
  %written = call i32 @fputc(i32 %c, ptr %to)
  br label %read
done:
  ret void
}
define i32 @main(i32 %argc, ptr %argv) {
  %rest = getelementptr ptr, ptr %argv, i32 1
  call void @act(ptr %rest)
  call void @act(ptr %rest)
  %error = load i32, ptr @errno
  ret i32 %error
}
"#;

impl Folder {
    /// Has the tool as an image, a folder to grant, and files outside that.
    fn with_tool() -> Folder {
        let folder = Folder::new().with("tool.ll", TOOL).with("open/in", "seen ").with("secret", "hidden");
        folder.mdlc("compile tool.ll -m vex4 -O1 --emit hex -o tool").success();
        folder.with("opener/in", "hidden")
    }

    fn tool(&self, rest: &str) -> Outcome {
        self.mdlc(&format!("run tool.map -m vex4 {rest}"))
    }
}

#[track_caller]
fn assert_refused(outcome: Outcome, path: &str) {
    let hint = format!("hint: the program was refused `{path}`, which is in no folder that `--dir` grants\n");
    assert_eq!((outcome.status, &*outcome.out, outcome.err), (DENIED, "", hint));
}

#[test]
fn a_granted_folder_is_reached_by_any_of_its_names() {
    let folder = Folder::with_tool().with("open/deep/other", "");
    let whole = folder.0.path().canonicalize().unwrap();
    for path in ["open/in", "./open//in", "open/deep/../in", &format!("{}/open/in", whole.display())] {
        assert_eq!(folder.tool(&format!("--dir open -- print {path}")).success(), "seen seen ", "{path}");
    }
    assert_eq!(folder.tool("--dir open/deep --dir . -- print open/deep/../in").success(), "seen seen ");
    let mut from_inside = folder.command();
    from_inside
        .current_dir(whole.join("opener"))
        .args("run ../tool.map -m vex4 --dir ../open -- print ../open/in".split(' '));
    assert_eq!(Outcome::of(&mut from_inside).success(), "seen seen ");
    let absent = folder.tool("--dir open -- print open/absent");
    assert_eq!((absent.status, &*absent.err), (NOT_FOUND, ""));
    assert_eq!(folder.tool("--dir open --dir opener -- move open/in opener/moved").status, NOT_FOUND);
    assert_eq!(folder.read("opener/moved"), "seen ");
}

#[test]
fn nothing_else_is_reached_and_each_refusal_has_one_hint() {
    let folder = Folder::with_tool();
    assert_refused(folder.tool("-- print open/in"), "open/in");
    for path in ["secret", "absent", "opener/in", "open/../secret", "open/../absent", "open/.."] {
        for verb in ["print", "append", "delete"] {
            assert_refused(folder.tool(&format!("--dir open -- {verb} {path}")), path);
        }
        assert_refused(folder.tool(&format!("--dir open -- move open/in {path}")), path);
        assert_refused(folder.tool(&format!("--dir open -- move {path} open/taken")), path);
    }
    assert_eq!(folder.read("secret"), "hidden");
    assert!(!folder.0.path().join("absent").exists());
}

#[cfg(unix)]
#[test]
fn no_link_leads_out() {
    let folder = Folder::with_tool();
    let whole = folder.0.path();
    let absolute = whole.join("secret");
    let links = [
        ("near", "in"),
        ("far", "../secret"),
        ("whole", absolute.to_str().unwrap()),
        ("up", ".."),
        ("new", "../absent"),
    ];
    for (name, target) in links {
        std::os::unix::fs::symlink(target, whole.join("open").join(name)).unwrap();
    }
    assert_eq!(folder.tool("--dir open -- print open/near").success(), "seen seen ");
    for path in ["open/far", "open/whole", "open/up/secret", "open/new"] {
        for verb in ["print", "append"] {
            assert_refused(folder.tool(&format!("--dir open -- {verb} {path}")), path);
        }
    }
    assert_refused(folder.tool("--dir open -- delete open/up/secret"), "open/up/secret");
    assert_refused(folder.tool("--dir open -- move open/in open/up/moved"), "open/up/moved");
    assert_eq!(folder.read("secret"), "hidden");
    assert!(!whole.join("absent").exists());
}

#[test]
fn a_profile_and_a_report_read_and_write_once() {
    let folder = Folder::with_tool().with("input", &"x".repeat(77));
    for (command, log) in [("run --profile-out p", "open/a"), ("report", "open/b")] {
        let arguments = format!("{command} tool.ll -m vex4 -O1 --dir open -- append {log}");
        let input = File::open(folder.0.path().join("input")).unwrap();
        Outcome::of(folder.command().args(arguments.split(' ')).stdin(input)).success();
        assert_eq!(folder.read(log), folder.read("input"));
    }
    assert!(folder.read("p").contains("branch 2 77\n"), "{}", folder.read("p"));
}

#[test]
fn output_and_errors_stay_in_order() {
    let source = r#"@text = constant [3 x i8] c"abc"
        declare void @__mdlc_write(i32, ptr, i32)
        define i32 @main() {
          call void @__mdlc_write(i32 1, ptr @text, i32 1)
          call void @__mdlc_write(i32 2, ptr @text, i32 2)
          call void @__mdlc_write(i32 1, ptr @text, i32 3)
          ret i32 0
        }"#;
    let folder = Folder::new().with("both.ll", source);
    let log = File::create(folder.0.path().join("log")).unwrap();
    let mut command = folder.command();
    Outcome::of(command.args(["run", "both.ll", "-m", "vex4"]).stdout(log.try_clone().unwrap()).stderr(log)).success();
    assert_eq!(folder.read("log"), "aababc");
}

#[test]
fn a_program_that_returns_its_time_can_be_compared() {
    let timed = "declare i32 @clock()\ndefine i32 @main() {\n %now = call i32 @clock()\n ret i32 %now\n}";
    let folder = Folder::new().with("timed.ll", timed);
    assert!((1..100).contains(&folder.mdlc("run timed.ll -m vex4").status));
    assert!(folder.mdlc("compare timed.ll -m vex4 --budget 1").success().contains("speed-up"));
}

#[test]
fn sizes_and_folders_are_checked() {
    let deep =
        "define i32 @main() {\n %frame = alloca [10000000 x i8]\n store volatile i8 1, ptr %frame\n ret i32 0\n}";
    let folder = Folder::new().with("deep.ll", deep);
    folder.mdlc("run deep.ll -m vex4").assert_fails(125, &["stack overflow"]);
    folder.mdlc("run deep.ll -m vex4 --stack 16M").success();
    folder.mdlc("run hello.ll -m vex4 --memory 16k").assert_says_hello();
    folder.mdlc("run hello.ll -m vex4 --memory 2G").assert_fails(125, &["cannot set the memory of `vex4`"]);
    folder.mdlc("run hello.ll -m vex4 --memory lots").assert_fails(125, &["K, M or G"]);
    folder.mdlc("run hello.ll -m vex4 --dir hello.ll").assert_fails(125, &["not a folder"]);
    folder.mdlc("compile hello.ll -m vex4 --emit hex -o hello").success();
    folder.mdlc("run hello.map -m vex4 --stack 16M").assert_fails(125, &["addresses are fixed"]);
    folder.mdlc("run hello.map -m vex4 --memory 1G").assert_fails(125, &["no heap"]);
}
