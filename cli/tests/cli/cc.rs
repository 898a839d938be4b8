//! `mdlc cc`, its objects and its executables. The ignored tests need clang, binutils and LLVM's tools.

use crate::{Folder, Outcome, TINY};
use std::process::Command;

const CALLER: &str = "declare i32 @twice(i32)\ndefine i32 @main() {\n %r = call i32 @twice(i32 21)\n ret i32 %r\n}\n";
const TWICE: &str = "@factor = global i32 2
define i32 @twice(i32 %x) {
  %factor = load volatile i32, ptr @factor
  %r = mul i32 %x, %factor
  ret i32 %r
}";
/// To link it at all is an error.
const UNNEEDED: &str = "define i32 @main() {\n ret i32 1\n}\ndefine i32 @other() {\n ret i32 1\n}";

fn with_objects() -> Folder {
    let folder = Folder::new().with("caller.ll", CALLER).with("twice.ll", TWICE).with("unneeded.ll", UNNEEDED);
    folder.mdlc("cc -m vex4 -c caller.ll twice.ll unneeded.ll").success();
    folder
}

impl Folder {
    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn write_bytes(&self, name: &str, bytes: &[u8]) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn write_archive(&self, name: &str, members: &[&str]) {
        let mut archive = b"!<arch>\n".to_vec();
        for member in members {
            let bytes = self.bytes(member);
            archive.extend(format!("{:<16}{:<32}{:<10}`\n", format!("{member}/"), 0, bytes.len()).bytes());
            archive.extend(&bytes);
            archive.resize(archive.len().next_multiple_of(2), b'\n');
        }
        self.write_bytes(name, &archive);
    }

    /// Runs a script that finds `mdlc` and the host's tools, and gives its output.
    #[track_caller]
    fn shell(&self, script: &str) -> String {
        let own = std::path::Path::new(env!("CARGO_BIN_EXE_mdlc")).parent().unwrap();
        let path = format!("{}:{}", own.display(), std::env::var("PATH").unwrap());
        let outcome =
            Outcome::of(Command::new("sh").args(["-ec", script]).current_dir(self.0.path()).env("PATH", path));
        assert_eq!(outcome.status, 0, "{script}: {outcome:#?}");
        outcome.out
    }
}

#[test]
fn objects_link_on_machines_with_and_without_an_encoding() {
    let folder = with_objects();
    for machine in ["vex4", "rv32", "dsp8", "tiny.mdl"] {
        folder.mdlc(&format!("cc -m {machine} caller.o twice.o -lm -static -Wl,--gc-sections")).success();
        assert_eq!(folder.mdlc(&format!("run a.out -m {machine} --stats elf.json")).status, 42, "{machine}");
        assert_eq!(folder.mdlc(&format!("run caller.ll twice.o -m {machine} --stats direct.json")).status, 42);
        assert_eq!(folder.json("elf.json")["cycles"], folder.json("direct.json")["cycles"], "{machine}");
        assert!(folder.mdlc(&format!("disasm a.out -m {machine}")).success().contains("factor:"));
    }
    folder.mdlc("run a.out -m vex4").assert_fails(125, &["a.out", "is for `tiny`"]);
    let folder = folder.with("tiny.mdl", &format!("{TINY}param LOAD_LATENCY = 4;"));
    folder.mdlc("run a.out -m tiny.mdl").assert_fails(125, &["a.out", "LOAD_LATENCY"]);
}

#[test]
fn an_archive_gives_only_the_members_that_are_needed_wherever_it_stands() {
    let folder = with_objects();
    folder.write_archive("libtwice.a", &["unneeded.o", "twice.o"]);
    for inputs in ["caller.o -L . -ltwice", "libtwice.a caller.o", "-l:libtwice.a -L. caller.ll"] {
        assert_eq!(folder.mdlc(&format!("run {inputs} -m vex4")).status, 42, "{inputs}");
    }
    assert_eq!(folder.mdlc("run libtwice.a -m vex4").status, 1);
    folder.mdlc("cc -m vex4 caller.o -ltwice").assert_fails(1, &["`-ltwice`", "libtwice.a"]);
    folder.mdlc("cc -m vex4 caller.o").assert_fails(1, &["`twice` is not defined"]);
    assert!(!folder.names().contains(&"a.out".into()));
}

#[test]
fn a_link_takes_the_level_of_its_objects_unless_it_has_its_own() {
    let folder = with_objects();
    let functions = |flags: &str| {
        folder.mdlc(&format!("cc -m vex4 {flags} caller.o twice.o --stats s.json")).success();
        folder.json("s.json")["functions"].as_array().unwrap().len()
    };
    assert_eq!(functions(""), 1);
    folder.mdlc("cc -m vex4 -O1 -c caller.ll twice.ll").success();
    assert_eq!([functions(""), functions("-O2")], [2, 1]);
}

#[test]
fn a_fault_in_an_executable_names_its_line() {
    let ir = "define i32 @main() {\n store volatile i32 1, ptr inttoptr (i32 4 to ptr)\n ret i32 0\n}";
    let folder = Folder::new().with("wild.ll", ir);
    for machine in ["vex4", "tiny.mdl"] {
        folder.mdlc(&format!("compile wild.ll -m {machine} --emit elf -o wild")).success();
        folder.mdlc(&format!("run wild -m {machine}")).assert_fails(125, &["bad address", "`main`", "(wild.ll:2)"]);
    }
}

#[test]
fn response_files_and_rules_for_make() {
    let folder = with_objects()
        .with("a b.ll", TWICE)
        .with("inner", "\u{feff}-c\r\n'a b.ll'\r\n")
        .with("outer", "@inner -MD -o x.o");
    folder.mdlc("cc -m vex4 @outer -MT first -MQ $second").success();
    assert_eq!(folder.read("x.d"), "first $$second: a\\ b.ll\n");
    let folder = folder.with("outer", "@outer");
    folder.mdlc("cc -m vex4 @outer").assert_fails(2, &["outer", "names itself"]);
}

#[test]
fn a_flag_that_cannot_be_honoured_is_refused_by_name() {
    let folder = with_objects();
    for flag in ["-fshort-wchar", "-march=rv32i", "-fsanitize=address", "-ffixed-x5"] {
        folder.mdlc(&format!("cc -m vex4 {flag} caller.o twice.o")).assert_fails(1, &[flag]);
    }
    for (flag, cause) in [("-shared", "static"), ("-Wl,-Tlink.ld", "regions"), ("-Wl,--wrap=malloc", "--wrap")] {
        folder.mdlc(&format!("cc -m vex4 {flag} caller.o twice.o")).assert_fails(2, &[cause]);
    }
    folder.mdlc("run hello.ll -m vex4 -fpack-struct").assert_fails(125, &["-fpack-struct"]);
    folder.mdlc("run hello.ll -m vex4 -O0 -fwrapv -std=c99 -Wall -g -U X -lm").assert_says_hello();
    folder.mdlc("cc -m vex4 -c caller.ll -o caller.ll").assert_fails(1, &["one of the inputs"]);
}

#[test]
fn a_damaged_object_archive_or_executable_is_named() {
    let folder = with_objects();
    folder.write_archive("lib.a", &["twice.o"]);
    folder.mdlc("cc -m vex4 caller.o twice.o -o program").success();
    for (name, others) in [("twice.o", "caller.o"), ("lib.a", "caller.o"), ("program", "")] {
        let whole = folder.bytes(name);
        for length in [20, 70, whole.len() / 2, whole.len() - 2] {
            folder.write_bytes(name, &whole[..length]);
            folder.mdlc(&format!("run {name} {others} -m vex4")).assert_fails(125, &[name, "damaged"]);
        }
        folder.write_bytes(name, &whole);
    }
    let mut object = folder.bytes("twice.o");
    let at = object.windows(5).position(|text| text == b"i32 2").unwrap();
    object[at + 4] = b'3';
    folder.write_bytes("twice.o", &object);
    folder.mdlc("run caller.o twice.o -m vex4").assert_fails(125, &["twice.o", "hash"]);
}

const MAIN: &str = "#include \"config.h\"
#include <stdio.h>
int scaled(int);
int table[4] = {1, 2, 3, 4}, zeros[4096];
int main(void) {
    printf(\"%d\\n\", scaled(START) + *(volatile int *)&zeros[table[1]]);
}
";
const SCALED: &str = "__attribute__((noinline)) int scaled(int x) {\n    return x * FACTOR;\n}\n";

fn project() -> Folder {
    Folder::new().with("main.c", MAIN).with("scaled.c", SCALED).with("config.h", "#define START 14\n")
}

#[test]
#[ignore = "needs clang and binutils"]
fn a_makefile_builds_with_the_stock_archiver_and_rebuilds_after_a_header() {
    let makefile = "CFLAGS = -O2 -Wall -g -MMD -MP -DFACTOR=1 -UFACTOR -DFACTOR=3
main: main.o libscaled.a
libscaled.a: scaled.o ; $(AR) rcs $@ $^ && ranlib $@
-include main.d
";
    let folder = project().with("Makefile", makefile);
    let build = "make -s CC='mdlc cc -m hexagon' && mdlc run main -m hexagon";
    assert_eq!(folder.shell(build), "42\n");
    assert!(folder.shell("nm -s libscaled.a").contains("scaled in scaled.o"));
    assert_eq!(folder.shell(&format!("touch -d '1 hour ago' *; echo '#define START 2' >config.h; {build}")), "6\n");
    assert_eq!(folder.shell("echo 'A __riscv' | mdlc cc -m vex4 -E -P -DA=7 -").trim(), "7 1");
    assert_eq!(folder.shell("mdlc cc -m vex4 -MM main.c"), "main.o: main.c \\\n  config.h\n");
    assert_eq!(folder.shell("mdlc cc -m vex4 -DFACTOR=2 -S scaled.c; mdlc run main.c scaled.s -m vex4"), "4\n");
}

#[test]
#[ignore = "needs clang, binutils and LLVM's tools"]
fn other_tools_read_an_executable() {
    let folder = project();
    folder.shell("mdlc cc -m vex4 -DFACTOR=3 main.c scaled.c -o program; llvm-dwarfdump-19 --verify program");
    folder.shell("mdlc compile -m vex4 -DFACTOR=3 main.c scaled.c --emit bin -o image");
    assert!(folder.shell("llvm-readelf-19 --all program 2>&1").to_lowercase().matches("warning").next().is_none());
    for (prefix, suffix) in [("", ""), ("llvm-", "-19")] {
        let symbols = folder.shell(&format!("{prefix}nm{suffix} program"));
        assert!([" T main", " D table", " B zeros"].iter().all(|symbol| symbols.contains(symbol)), "{symbols}");
        let address = &symbols.lines().find(|line| line.ends_with(" scaled")).unwrap()[..8];
        let place = folder.shell(&format!("{prefix}addr2line{suffix} -f -e program 0x{address}"));
        assert!(place.starts_with("scaled\n") && place.trim().ends_with("scaled.c:2"), "{place}");
        let sizes = folder.shell(&format!("{prefix}size{suffix} program"));
        let sizes: Vec<usize> = sizes.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        assert!(sizes[0] == folder.bytes("image.code.bin").len() && sizes[2] >= 4 * 4096, "{sizes:?}");
        folder.shell(&format!(
            "{prefix}objcopy{suffix} -I elf32-little -O binary -j .text program code; cmp code image.code.bin"
        ));
    }
}

#[test]
#[ignore = "needs clang and lld"]
fn rv32_runs_what_clang_and_lld_link() {
    let source = "static const char text[] = \"constants\"; int data = 5, zeros[64];
        __attribute__((noinline)) int leaf(int x) { return (long long)x * (unsigned)data >> 32 ? 0 : x + text[data] + zeros[x]; }
        __attribute__((noinline)) int middle(int x) { return leaf(x + data); }
        void _start(void) { __asm__ volatile(\"ecall\"); }
        int main(void) { data += zeros[1]; zeros[2] = 1; return middle(1) + 1; }";
    let folder = Folder::new().with("theirs.c", source);
    for relaxation in ["-mrelax", "-mno-relax"] {
        let flags = format!("--target=riscv32 -march=rv32im -O2 -g {relaxation}");
        folder.shell(&format!("clang-19 {flags} -c theirs.c; ld.lld-19 theirs.o -o theirs"));
        assert_eq!(folder.mdlc("run theirs -m rv32").status, 6 + i32::from(b'a') + 1, "{relaxation}");
    }
    folder.mdlc("run theirs.o -m rv32").assert_fails(125, &["theirs.o", "not an object of `mdlc cc`"]);
}
