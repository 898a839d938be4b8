//! What the host can do to a command: stop it with a signal, or deny it memory.
#![cfg(target_os = "linux")]

use crate::{Folder, Outcome, TINY};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

const SIGNALS: [(&str, i32); 3] = [("INT", 2), ("TERM", 15), ("HUP", 1)];

/// Prints lines for ever.
const ENDLESS: &str = r#"@text = constant [6 x i8] c"hello\00"
declare i32 @puts(ptr)
define i32 @main() {
  br label %again
again:
  %written = call i32 @puts(ptr @text)
  br label %again
}
"#;

/// Runs mdlc through `env`, whose options say which signals it starts by ignoring.
fn start(folder: &Folder, env_options: &[&str], arguments: &str) -> Child {
    let mut command = Command::new("env");
    command.arg("--default-signal").args(env_options).arg(env!("CARGO_BIN_EXE_mdlc")).args(arguments.split(' '));
    command.current_dir(folder.0.path()).env("TMPDIR", folder.0.path()).stdout(Stdio::piped()).spawn().unwrap()
}

fn send(signal: &str, child: &Child) {
    let script = format!("kill -s {signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

fn wait_for_a_line(child: &mut Child) {
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(!line.is_empty(), "the program has ended");
}

#[test]
fn a_signal_leaves_no_draft_and_still_ends_the_process() {
    let folder = Folder::new().with("endless.ll", ENDLESS).with("old.json", "old");
    let before = folder.names();
    for (name, number) in SIGNALS {
        let mut child = start(&folder, &[], "run endless.ll -m vex4 --trace trace --stats old.json");
        wait_for_a_line(&mut child);
        assert_eq!(folder.names().len(), before.len() + 1, "the trace has a draft");
        send(name, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!((folder.names(), folder.read("old.json")), (before.clone(), "old".to_owned()), "{name}");
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let folder = Folder::new().with("endless.ll", ENDLESS);
    let mut child = start(&folder, &["--ignore-signal=HUP,INT"], "run endless.ll -m vex4");
    wait_for_a_line(&mut child);
    ["HUP", "INT", "TERM"].iter().for_each(|signal| send(signal, &child));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_signal_while_clang_runs_leaves_no_headers() {
    for (name, number) in SIGNALS {
        // This clang signals mdlc if it finds the headers, and then lingers until mdlc is gone.
        let clang = format!(
            "#!/bin/sh\n[ \"$1\" = --version ] && exec echo clang version 19\n\
             ls mdlc-include-*/stdio.h && kill -s {name} $PPID && while echo; do :; done"
        );
        let folder = Folder::new().with("main.c", "").with("clang", &clang);
        std::fs::set_permissions(folder.0.path().join("clang"), PermissionsExt::from_mode(0o755)).unwrap();
        let before = folder.names();
        let mut child = start(&folder, &["MDLC_CLANG=./clang"], "compile main.c -m vex4 -o main.s");
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(folder.names(), before, "{name}");
    }
}

/// With under 2 GB of address space.
fn with_little_memory(folder: &Folder, arguments: &str) -> Outcome {
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -v 1900000 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_mdlc")]);
    Outcome::of(command.args(arguments.split(' ')).env("RAYON_NUM_THREADS", "2").current_dir(folder.0.path()))
}

#[test]
fn memory_that_the_host_cannot_give_is_an_error() {
    let huge = format!("{TINY}param MEGABYTES = 2040;\nmemory {{ size MEGABYTES << 20; }}\n");
    let small = huge.replace("2040", "16");
    let far = "@far = global { [2000000000 x i8], ptr } { [2000000000 x i8] zeroinitializer, ptr @main }
        define i32 @main() {\n %byte = load volatile i32, ptr @far\n ret i32 %byte\n}";
    let folder = Folder::new().with("huge.mdl", &huge).with("small.mdl", &small).with("far.ll", far);
    let before = folder.names();
    for command in [
        "run hello.ll -m huge.mdl --stats new",
        "run hello.ll -m huge.mdl --trace new",
        "run far.ll -m huge.mdl",
        "report hello.ll -m huge.mdl",
        "compare hello.ll -m huge.mdl",
        "stress huge.mdl -n 1 -j 1",
        "explore hello.ll -m huge.mdl --vary ALUS=1 -j 1 -o new",
    ] {
        let status = if command.starts_with("run") { 125 } else { 1 };
        with_little_memory(&folder, command).assert_fails(status, &["the host cannot give", "MiB of memory"]);
        assert_eq!(folder.names(), before, "{command}");
    }
    // The point is not recorded as impossible or wrong, so a larger host can resume the sweep.
    let sweep = with_little_memory(&folder, "explore hello.ll -m small.mdl --vary MEGABYTES=2040 -j 1 -o new");
    assert!(sweep.status == 1 && sweep.err.contains("the host cannot give"), "{sweep:?}");
    assert_eq!(folder.read("new.journal").lines().count(), 2);
}
