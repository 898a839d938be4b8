//! The `mdlc` command as a user meets it. Nothing here needs clang.

mod assembly;
mod cc;
mod commands;
mod completions;
mod debug;
mod editor;
mod explore;
mod failures;
mod files;
mod fingerprints;
mod narration;
mod new;
mod profiles;
mod promises;
mod report;
mod saved;
mod shards;
mod stress;
mod traces;
mod verify;
mod verilog;
mod world;

use std::process::Command;
use tempfile::TempDir;

/// Prints a line and returns 298, of which an exit status keeps 42.
const HELLO: &str = r#"@text = constant [6 x i8] c"hello\00"
declare i32 @puts(ptr)
define i32 @main() {
  %written = call i32 @puts(ptr @text)
  ret i32 298
}
"#;

/// Calls an undefined function on line 3.
const UNDEFINED: &str = "declare i32 @absent()\ndefine i32 @main() {\n  %r = call i32 @absent()\n  ret i32 %r\n}\n";

const TINY: &str = "mdl 1;
param ALUS = 2;
regfile r: 32 x i32 { alias ra = r1; }
unit alu: ALUS; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
include <integer>;
abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }
";

/// A working folder that starts with `hello.ll` and `tiny.mdl`.
struct Folder(TempDir);

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap()).with("hello.ll", HELLO).with("tiny.mdl", TINY)
    }

    fn with(self, name: &str, text: &str) -> Folder {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn names(&self) -> Vec<std::ffi::OsString> {
        let mut names: Vec<_> = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    }

    /// The command with an empty `PATH`, so that it finds no clang.
    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mdlc"));
        command.current_dir(self.0.path()).env("PATH", "").env_remove("MDLC_CLANG");
        command
    }

    /// Spaces separate the arguments.
    fn mdlc(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command().args(arguments.split_whitespace()))
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().expect("no signal ends mdlc"), out, err }
    }

    /// The standard output of a command that had nothing to complain of.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    fn assert_says_hello(self) {
        assert_eq!((self.status, self.out.as_str(), self.err.as_str()), (42, "hello\n", ""));
    }

    #[track_caller]
    fn assert_fails(self, status: i32, parts: &[&str]) {
        let is_explained = self.err.starts_with("error: ") && parts.iter().all(|part| self.err.contains(part));
        assert!(self.status == status && is_explained, "expected status {status} and {parts:?}, got {self:#?}");
        assert_eq!(self.out, "");
    }
}
