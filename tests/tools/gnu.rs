//! The assembly for the real processors is right under the GNU tools' defaults, and with picolibc and glibc.

use crate::output_of;
use mdl_runtime::{Options, Preprocessor, Program};
use mdl_tests::in_repository;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A cross compiler, with only the flags that choose the processor, the library and the kind of executable.
#[derive(Clone, Copy)]
struct Toolchain {
    machine: &'static str,
    gcc: &'static [&'static str],
    start: Option<&'static str>,
    libraries: &'static [&'static str],
    qemu: &'static [&'static str],
}

const BARE_RV32: Toolchain = Toolchain {
    machine: "rv32",
    gcc: &["riscv64-unknown-elf-gcc", "-march=rv32imfd", "-mabi=ilp32d", "-nostdlib"],
    start: Some("relax_start.c"),
    libraries: &[],
    qemu: &["qemu-riscv32"],
};
const PICOLIBC: Toolchain = Toolchain {
    gcc: &["riscv64-unknown-elf-gcc", "-march=rv32imfd", "-mabi=ilp32d", "--specs=picolibc.specs", "-nostartfiles"],
    start: Some("picolibc_start.c"),
    libraries: &["-lm"],
    ..BARE_RV32
};
const SHARED_GLIBC: Toolchain = Toolchain {
    machine: "mips32",
    gcc: &["mipsel-linux-gnu-gcc", "-no-pie"],
    start: None,
    libraries: &["-lm"],
    qemu: &["qemu-mipsel", "-L", "/usr/mipsel-linux-gnu"],
};
const STATIC_GLIBC: Toolchain = Toolchain { gcc: &["mipsel-linux-gnu-gcc", "-static"], ..SHARED_GLIBC };
const LIBRARIES: [Toolchain; 3] = [PICOLIBC, SHARED_GLIBC, STATIC_GLIBC];

#[derive(Debug, PartialEq)]
struct Ending {
    /// `None` after a signal.
    status: Option<i32>,
    out: String,
    err: String,
}

fn source(name: &str) -> PathBuf {
    in_repository(format!("tests/gnu/{name}"))
}

impl Toolchain {
    fn assembly(self, name: &str, defines: &[&str]) -> String {
        let backend = mdl_machines::find(self.machine).unwrap().backend();
        let mut preprocessor = Preprocessor::default();
        preprocessor.defines = defines.iter().map(|&define| define.to_owned()).collect();
        let program = Program::read(&[source(name)], &preprocessor, backend).unwrap();
        backend.compile(&program, &Options::default()).unwrap().assembly().to_owned()
    }

    /// Runs the file `ours` as mdlc compiles it, with `theirs` as gcc does.
    fn run(self, ours: &str, theirs: &[&str]) -> Ending {
        self.run_defining(&[], Some(ours), theirs)
    }

    fn run_defining(self, defines: &[&str], ours: Option<&str>, theirs: &[&str]) -> Ending {
        let folder = tempfile::tempdir().unwrap();
        let mut gcc = Command::new(self.gcc[0]);
        gcc.args(&self.gcc[1..]).current_dir(folder.path());
        gcc.args(defines.iter().map(|define| format!("-D{define}")));
        if let Some(name) = ours {
            std::fs::write(folder.path().join("ours.s"), self.assembly(name, defines)).unwrap();
            // A warning of the assembler means that it rewrote something.
            gcc.args(["ours.s", "-Wa,--fatal-warnings"]);
        }
        gcc.args(self.start.iter().chain(theirs).map(|name| source(name)));
        output_of(gcc.args(self.libraries).args(["-o", "program"]));
        self.emulate(folder.path())
    }

    fn emulate(self, folder: &Path) -> Ending {
        let mut qemu = Command::new("timeout");
        qemu.arg("120").args(self.qemu).arg("program").env("TZ", "UTC").current_dir(folder);
        let output = qemu.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ending { status: output.status.code(), out, err }
    }
}

#[test]
fn the_linker_keeps_the_index_of_an_access_near_the_global_pointer() {
    assert_eq!(BARE_RV32.run("relax.c", &[]).out, "0000000f\n");
}

#[test]
fn values_survive_a_platform_s_routine_that_returns_twice() {
    assert_eq!(PICOLIBC.run("twice.c", &["twice_glue.s"]).status, Some(190));
}

#[test]
fn mktime_stays_within_its_struct() {
    for toolchain in LIBRARIES {
        assert_eq!(toolchain.run("tm.c", &[]).status, Some(7), "{:?}", toolchain.gcc);
    }
}

#[test]
fn the_headers_agree_with_the_platform_s() {
    let wide_time = (STATIC_GLIBC, &["_TIME_BITS=64", "_FILE_OFFSET_BITS=64"][..]);
    for (toolchain, defines) in LIBRARIES.map(|toolchain| (toolchain, &[][..])).into_iter().chain([wide_time]) {
        let theirs = toolchain.run_defining(defines, None, &["headers.c"]);
        assert!(theirs.status == Some(0) && theirs.out.contains("errno == ERANGE = 1"), "{theirs:?}");
        let ours = toolchain.run_defining(defines, Some("headers.c"), &[]);
        for (our_line, their_line) in ours.out.lines().zip(theirs.out.lines()) {
            assert_eq!(our_line, their_line, "{:?}", toolchain.gcc);
        }
        assert_eq!(ours, theirs, "{:?}", toolchain.gcc);
    }
}

/// The lines that are left out depend on the library: its clock, its generator, its words, and whether it reads `%a`.
#[test]
fn our_library_serves_the_same_headers() {
    for toolchain in [PICOLIBC, STATIC_GLIBC] {
        let backend = mdl_machines::find(toolchain.machine).unwrap().backend();
        let assembly = toolchain.assembly("headers.c", &[]);
        let program = Program::from_assembly("headers.s", &assembly, backend).unwrap();
        let mut out = Vec::new();
        backend.link(&program, &Options::default()).unwrap().run(1 << 30, &mut out, &mut std::io::sink()).unwrap();
        let theirs = toolchain.run_defining(&[], None, &["headers.c"]).out;
        let comparable = |text: &str| -> Vec<String> {
            let is_own = |line: &&str| {
                ["now ==", "rand()", "strerror", "sscanf", "2 * scanned"].iter().any(|start| line.starts_with(start))
            };
            text.lines().filter(|line| !is_own(line)).map(str::to_owned).collect()
        };
        assert_eq!(comparable(&String::from_utf8(out).unwrap()), comparable(&theirs));
    }
}

#[test]
fn a_failed_assertion_names_its_place() {
    for toolchain in LIBRARIES {
        let ending = toolchain.run("assert.c", &[]);
        let said = ending.out.clone() + &ending.err;
        let names_all = ["answer == 42", "assert.c", "6", "main"].iter().all(|part| said.contains(part));
        assert!(ending.status != Some(0) && names_all, "{ending:?}");
    }
}

#[test]
fn a_buffer_of_setjmp_passes_between_compilers() {
    for toolchain in LIBRARIES {
        assert_eq!(toolchain.run("jump_in.c", &["jump_in_other.c"]).status, Some(42), "{:?}", toolchain.gcc);
        assert_eq!(toolchain.run("jump_out.c", &["jump_out_other.c"]).status, Some(2), "{:?}", toolchain.gcc);
    }
}

#[test]
fn calls_through_a_register_use_the_one_that_the_abi_wants() {
    for toolchain in LIBRARIES {
        let ending = toolchain.run("pointers.c", &[]);
        assert_eq!((ending.status, ending.out.as_str()), (Some(7), "through a register\n"), "{:?}", toolchain.gcc);
    }
    let targets = |toolchain: Toolchain, operation: &str| -> Vec<String> {
        let assembly = toolchain.assembly("pointers.c", &[]);
        assembly.lines().filter_map(|line| line.trim().strip_prefix(operation)).map(str::to_owned).collect()
    };
    for (toolchain, register) in [(PICOLIBC, "t1"), (STATIC_GLIBC, "$t9")] {
        let calls = targets(toolchain, "jalr ");
        assert!(!calls.is_empty() && calls.iter().all(|target| target == register), "{calls:?}");
    }
    let jumps = targets(PICOLIBC, "jr ");
    assert!(jumps.iter().any(|target| target != "ra") && jumps.iter().all(|target| target != "t0"), "{jumps:?}");
}
