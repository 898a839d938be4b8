//! Runs the examples that the manual shows, page by page, in a temporary folder that has some of `examples`.
//!
//! A block whose fence says `file=NAME` is written to that file, and one that says `append=NAME` is added to it.
//! In a `console` block, each line after `$ ` is run, and the lines below it are its output and then its errors.
//! There `...` stands for any text within a line or, alone, for any lines. Runs of spaces count as one.
//! Lines that start with the debugger's prompt are typed into it, and a block that starts with one continues a session.

use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const WILDCARD: &str = "...";
const EXAMPLES: [&str; 2] = ["examples/programs", "examples/verilog"];
const PROMPT: &str = "(mdlc) ";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A reader's terminal.
struct Terminal {
    _top: TempDir,
    folder: PathBuf,
    /// Empty unless the page needs clang, so that other examples fail even where clang is installed.
    search_path: OsString,
    status: i32,
    commands: usize,
    /// The next command's standard input.
    typed: String,
    /// The last command, with all that the page has shown of it.
    last_example: String,
}

impl Terminal {
    fn open() -> Terminal {
        let folder = tempfile::tempdir().unwrap();
        for example in EXAMPLES {
            let copy = folder.path().join(example);
            fs::create_dir_all(&copy).unwrap();
            for entry in fs::read_dir(root().join(example)).unwrap().map(Result::unwrap) {
                fs::copy(entry.path(), copy.join(entry.file_name())).unwrap();
            }
        }
        Terminal {
            folder: folder.path().to_owned(),
            _top: folder,
            search_path: OsString::new(),
            status: 0,
            commands: 0,
            typed: String::new(),
            last_example: String::new(),
        }
    }

    fn write(&self, name: &str, text: &str, append: bool) {
        let path = self.folder.join(name);
        let file = fs::File::options().write(true).append(append).create(!append).truncate(!append).open(path);
        file.unwrap().write_all(text.as_bytes()).unwrap();
    }

    fn run(&mut self, command: &str) -> String {
        self.commands += 1;
        let (text, status) = match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["mdlc", ref arguments @ ..] | ["cargo", "run", "--release", "-p", "mdl-cli", "--", ref arguments @ ..] => {
                self.start(env!("CARGO_BIN_EXE_mdlc"), arguments)
            }
            [tool @ ("iverilog" | "vvp"), ref arguments @ ..] => self.start(tool, arguments),
            ["cat", name] => (fs::read_to_string(self.folder.join(name)).unwrap(), 0),
            ["cd", name] => {
                self.folder.push(name);
                (String::new(), 0)
            }
            ["echo", "$?"] => (self.status.to_string(), 0),
            _ => panic!("this test does not know how to run `{command}`"),
        };
        self.status = status;
        text
    }

    fn start(&self, program: &str, arguments: &[&str]) -> (String, i32) {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.folder).env("PATH", &self.search_path).env_remove("MDLC_CLANG");
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(self.typed.as_bytes()).and_then(|()| input.rewind()).unwrap();
        let output = command.stdin(input).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (text, output.status.code().expect("it was killed"))
    }

    fn replay(&mut self, page: &str, session: &str) {
        let earlier = if session.starts_with(PROMPT) { format!("$ {}", self.last_example) } else { String::new() };
        for example in format!("\n{earlier}{session}").split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            self.last_example = example.to_owned();
            self.typed =
                shown.lines().filter_map(|line| line.strip_prefix(PROMPT)).flat_map(|line| [line, "\n"]).collect();
            let printed = self.run(command);
            assert!(fits(shown, &printed), "{page}: for `{command}` it shows\n{shown}\nbut the output is\n{printed}");
            let fails = ["error:", " differ\n"].iter().any(|sign| shown.contains(sign));
            assert_eq!(self.status != 0, fails, "{page}: `{command}` has status {}", self.status);
        }
    }
}

fn fits(shown: &str, printed: &str) -> bool {
    let tidy = |text: &str| -> Vec<String> {
        text.trim_end().lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    };
    lines_fit(&tidy(shown), &tidy(printed))
}

fn lines_fit(shown: &[String], printed: &[String]) -> bool {
    match (shown, printed) {
        ([], _) => printed.is_empty(),
        ([first, rest @ ..], _) if first == WILDCARD => (0..=printed.len()).any(|at| lines_fit(rest, &printed[at..])),
        ([first, rest @ ..], [line, later @ ..]) => line_fits(first, line) && lines_fit(rest, later),
        (_, []) => false,
    }
}

fn line_fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once(WILDCARD) else {
        return shown == printed;
    };
    printed
        .strip_prefix(start)
        .is_some_and(|tail| (0..=tail.len()).filter_map(|at| tail.get(at..)).any(|tail| line_fits(rest, tail)))
}

fn follow(page: &str) {
    follow_in(Terminal::open(), page);
}

fn follow_in(mut terminal: Terminal, page: &str) {
    let text = fs::read_to_string(root().join(page)).unwrap();
    let mut lines = text.lines();
    while let Some(fence) = lines.find_map(|line| line.strip_prefix("```")) {
        let body: String = lines.by_ref().take_while(|line| *line != "```").flat_map(|line| [line, "\n"]).collect();
        if let Some((_, name)) = fence.split_once(" file=") {
            terminal.write(name, &body, false);
        } else if let Some((_, name)) = fence.split_once(" append=") {
            terminal.write(name, &body, true);
        } else if fence == "console" {
            terminal.replay(page, &body);
        }
    }
    assert!(terminal.commands > 0, "{page} shows no command");
}

#[test]
fn readme() {
    follow("README.md");
}

#[test]
#[ignore = "needs clang"]
fn tutorial() {
    follow_in(
        Terminal { search_path: std::env::var_os("PATH").unwrap(), ..Terminal::open() },
        "docs/guide/tutorial.md",
    );
}

#[test]
#[ignore = "needs clang and iverilog"]
fn booting() {
    follow_in(Terminal { search_path: std::env::var_os("PATH").unwrap(), ..Terminal::open() }, "docs/guide/booting.md");
}

#[test]
#[ignore = "needs clang"]
fn debugging() {
    follow_in(
        Terminal { search_path: std::env::var_os("PATH").unwrap(), ..Terminal::open() },
        "docs/guide/debugging.md",
    );
}

#[test]
fn binaries() {
    follow("docs/guide/binaries.md");
}

#[test]
fn cosimulation() {
    follow("docs/guide/cosimulation.md");
}

#[test]
fn command_line() {
    follow("docs/reference/cli.md");
}

#[test]
fn ir() {
    follow("docs/reference/ir.md");
}

#[test]
fn explore() {
    follow("docs/guide/explore.md");
}

#[test]
fn rules() {
    follow("docs/reference/rules.md");
}

#[test]
fn profiles() {
    follow("docs/guide/profiles.md");
}

#[test]
fn report() {
    follow("docs/guide/report.md");
}

#[test]
fn reliability() {
    follow("docs/internals/reliability.md");
}

#[test]
fn installing() {
    follow("docs/guide/install.md");
}

#[test]
fn only_wildcards_excuse_a_difference() {
    assert!(fits("seq ... 1.00\n...\nend", "seq   120 1.00\nlist\nauto\nend\n"));
    assert!(!fits("seq ... 1.00", "seq 120 2.00"));
    assert!(!fits("seq ...", "seq 120\nlist"));
    assert!(!fits("...\nend", "start"));
    assert!(!fits("", "output"));
}
