//! No output takes the place of a file that the command reads or of another output, and `-` is standard output.
#![cfg(unix)]

use crate::{Folder, HELLO, Outcome, TINY};
use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The command fails as its last argument is an input, and leaves that and the folder as they were.
    #[track_caller]
    fn assert_spares(&self, command: &str, search_path: &str) {
        let victim = self.path(command.rsplit(' ').next().unwrap());
        let before = (self.names(), std::fs::read(&victim).unwrap());
        let status = if command.starts_with("run") { 125 } else { 1 };
        Outcome::of(self.command().env("PATH", search_path).args(command.split(' ')))
            .assert_fails(status, &["one of the inputs"]);
        assert_eq!((self.names(), std::fs::read(&victim).unwrap()), before, "{command}");
    }

    /// The names and contents in the archive that the command prints.
    fn archive(&self, arguments: &str) -> Vec<(String, String)> {
        let output = self.command().args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let mut archive = tar::Archive::new(&output.stdout[..]);
        let entries = archive.entries().unwrap().map(Result::unwrap);
        entries
            .map(|entry| (entry.path().unwrap().display().to_string(), std::io::read_to_string(entry).unwrap()))
            .collect()
    }
}

#[test]
fn no_command_writes_over_an_include_of_its_description() {
    let folder = Folder::new().with("programs.txt", TINY).with("top.mdl", "mdl 1;\ninclude \"programs.txt\";\n");
    for command in [
        "header top.mdl -o",
        "verify top.mdl -o",
        "compile hello.ll -m top.mdl -o",
        "compile hello.ll -m top.mdl --stats",
        "run hello.ll -m top.mdl --stats",
        "run hello.ll -m top.mdl --trace",
        "run hello.ll -m top.mdl --profile-out",
        "report hello.ll -m top.mdl -o",
        "explore hello.ll -m top.mdl --vary ALUS=1 -o",
        "explore hello.ll -m top.mdl --vary ALUS=1 -o new.csv --plot",
    ] {
        folder.assert_spares(&format!("{command} programs.txt"), "");
    }
    let before = folder.names();
    folder.mdlc("selftest top.mdl -o .").assert_fails(1, &["programs.txt", "one of the inputs"]);
    assert_eq!((folder.names(), folder.read("programs.txt")), (before, TINY.to_owned()));
}

#[test]
fn an_input_is_known_under_any_name() {
    let folder = Folder::new().with("below/empty", "");
    symlink("hello.ll", folder.path("soft")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    std::fs::hard_link(folder.path("hello.ll"), folder.path("hard")).unwrap();
    for name in ["soft", "hard", "here/hello.ll", "below/../hello.ll", folder.path("hello.ll").to_str().unwrap()] {
        folder.assert_spares(&format!("compile hello.ll -m vex4 -o {name}"), "");
    }
}

#[test]
fn profiles_and_each_file_of_an_image_are_inputs() {
    let folder = Folder::new();
    folder.mdlc("compile hello.ll -m vex4 --emit hex -o image").success();
    folder.mdlc("run hello.ll -m vex4 --profile-out p").assert_says_hello();
    for command in [
        "run image.map -m vex4 --stats image.data.hex",
        "run image.code.hex -m vex4 --trace image.map",
        "disasm image.map -m vex4 -o image.code.hex",
        "run hello.ll -m vex4 --profile p --profile-out p",
        "merge p p -o p",
    ] {
        folder.assert_spares(command, "");
    }
    std::fs::rename(folder.path("p"), folder.path("other.map")).unwrap();
    folder.assert_spares("compile hello.ll -m vex4 --profile other.map --emit hex -o other.map", "");
}

#[test]
#[ignore = "needs clang"]
fn a_header_is_an_input() {
    let folder = Folder::new()
        .with("main.c", "#include <outer.h>\nint main(void) { return N; }\n")
        .with("my #1/outer.h", "#pragma clang system_header\n#include \"$inner.h\"\n")
        .with("my #1/$inner.h", "#define N 1\n");
    symlink("my #1", folder.path("include")).unwrap();
    for command in ["compile -o", "run --stats", "report -o", "explore --vary WIDTH=2 -o"] {
        let (name, option) = command.split_once(' ').unwrap();
        let search_path = std::env::var("PATH").unwrap();
        folder.assert_spares(&format!("{name} main.c -m vex4 -Iinclude {option} include/$inner.h"), &search_path);
    }
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let folder = Folder::new().with("old", "old");
    symlink("new", folder.path("to_new")).unwrap();
    symlink("old", folder.path("to_old")).unwrap();
    let before = folder.names();
    for command in [
        "run hello.ll -m vex4 --stats new --trace new",
        "run hello.ll -m vex4 --stats ./new --profile-out to_new",
        "run hello.ll -m vex4 --trace old --profile-out to_old",
        "run hello.ll -m vex4 --trace - --stats -",
        "run hello.ll -m vex4 --trace /dev/stdout --stats -",
        "compile hello.ll -m vex4 -o new --stats new",
        "compile hello.ll -m vex4 --emit hex -o new --stats new.data.hex",
        "report hello.ll -m vex4 -o new --stats new",
        "explore hello.ll -m vex4 --vary WIDTH=2 -o new --plot to_new",
        "explore hello.ll -m vex4 --vary WIDTH=2 -o new --plot new.journal",
    ] {
        let status = if command.starts_with("run") { 125 } else { 1 };
        folder.mdlc(command).assert_fails(status, &["goes to the same place"]);
        assert_eq!((folder.names(), folder.read("old")), (before.clone(), "old".to_owned()), "{command}");
    }
    folder.mdlc("run hello.ll -m vex4 --stats /dev/null --trace /dev/null").assert_says_hello();

    let mut redirected = folder.command();
    redirected.args("compile hello.ll -m vex4 --stats old".split(' '));
    redirected.stdout(std::fs::File::create(folder.path("old")).unwrap());
    Outcome::of(&mut redirected).assert_fails(1, &["standard output goes to the same file"]);
}

#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    let folder = Folder::new().with("private.s", "").with("script.s", "").with("image.map", "");
    symlink("script.s", folder.path("link.s")).unwrap();
    symlink("later.s", folder.path("dangling.s")).unwrap();
    for (options, name, mode) in [
        ("-o private.s", "private.s", 0o600),
        ("-o link.s", "script.s", 0o777),
        ("--emit hex -o image", "image.map", 0o440),
    ] {
        std::fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
        folder.mdlc(&format!("compile hello.ll -m vex4 {options}")).success();
        assert_eq!(folder.path(name).metadata().unwrap().permissions().mode() & 0o7777, mode, "{name}");
        assert!(folder.read(name).contains("main"), "{name}");
    }
    folder.mdlc("compile hello.ll -m vex4 -o dangling.s").success();
    assert!(folder.path("link.s").is_symlink() && folder.read("later.s").contains("main:"));
}

#[test]
fn a_dash_is_standard_output_for_every_output() {
    let folder = Folder::new();
    let before = folder.names();
    for (command, part) in [
        ("compile hello.ll -m vex4 -o /dev/null --stats -", "\"code_bytes\""),
        ("compile hello.ll -m vex4 --stats -", "main:"),
        ("run hello.ll -m vex4 --stats -", "hello\n{"),
        ("run hello.ll -m vex4 --profile-out -", "hello\nmdl-profile"),
        ("report hello.ll -m vex4 -o /dev/null --stats -", "\"cycles\""),
        ("header vex4 -o -", "__mdl_"),
        ("verify tiny.mdl --emit smt -o -", "check-sat"),
        ("explore hello.ll -m vex4 --vary WIDTH=2 -o -", "WIDTH,"),
        ("explore hello.ll -m vex4 --vary WIDTH=2 -o /dev/null --plot -", "<svg"),
        ("explore hello.ll -m vex4 --vary WIDTH=2 --shard 1/1 -o -", "mdl-sweep"),
    ] {
        let outcome = folder.mdlc(command);
        assert!(matches!(outcome.status, 0 | 42) && outcome.out.contains(part), "{command}: {outcome:?}");
        assert_eq!(folder.names(), before, "{command}");
    }
    let traced = folder.mdlc("run hello.ll -m vex4 --trace -");
    folder.mdlc("run hello.ll -m vex4 --trace t").assert_says_hello();
    assert_eq!((traced.out, traced.err), (folder.read("t"), "hello\n".to_owned()));
}

#[test]
fn several_files_on_standard_output_are_an_archive() {
    let folder = Folder::new();
    for (command, place, folder_name) in
        [("compile hello.ll -m vex4 --emit hex -o", "image", "."), ("selftest tiny.mdl -o", "checks", "checks")]
    {
        let archived = folder.archive(&format!("{command} -"));
        folder.mdlc(&format!("{command} {place}")).success();
        assert!(archived.len() >= 3, "{command}");
        for (name, contents) in archived {
            assert_eq!(contents, folder.read(&format!("{folder_name}/{name}")), "{name}");
        }
    }
    assert_eq!(folder.archive("stress tiny.mdl -n 1 -o -"), []);
    assert!(!folder.path("-").exists() && folder.read("hello.ll") == HELLO);
}
