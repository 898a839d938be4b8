//! Builds and runs programs for the real processors, with LLVM's assembler and linker and QEMU.

use crate::output_of;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Engine, Preprocessor, Program};
use mdl_tests::{files_in, in_repository};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Platform {
    pub backend: &'static Backend,
    flags: &'static [&'static str],
    qemu: &'static str,
    folder: tempfile::TempDir,
    files: AtomicUsize,
    start: PathBuf,
    library: Vec<PathBuf>,
}

impl Platform {
    pub fn new(machine: &str) -> Platform {
        let (qemu, flags): (_, &[_]) = match machine {
            "rv32" => ("qemu-riscv32", &["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d"]),
            "mips32" => ("qemu-mipsel", &["--target=mipsel-unknown-elf", "-march=mips32r2", "-mno-abicalls", "-G0"]),
            "mips32be" => ("qemu-mips", &["--target=mips-unknown-elf", "-march=mips32r2", "-mno-abicalls", "-G0"]),
            "hexagon" => ("qemu-hexagon", &["--target=hexagon-unknown-elf", "-mcpu=hexagonv5", "-G0"]),
            _ => panic!("QEMU does not run {machine}"),
        };
        let (backend, folder) = (mdl_machines::find(machine).unwrap().backend(), tempfile::tempdir().unwrap());
        let mut platform =
            Platform { backend, flags, qemu, folder, files: 0.into(), start: PathBuf::new(), library: Vec::new() };
        platform.start = platform.by_clang(&in_repository("tests/tools/start.c"));
        // Where clang compiles the C library, each call to it also tests the calling convention. For Hexagon,
        // clang's doubles would need routines that we do not have.
        let library = |source: &PathBuf| match machine {
            "hexagon" => platform.by_mdlc(
                &platform.read(
                    &in_repository("frontend/c/ir/hexagon/libc").join(source.file_name().unwrap()).with_extension("ll"),
                    None,
                ),
                Engine::Auto,
            ),
            _ => platform.by_clang(source),
        };
        let (c, support) = (files_in("frontend/c/libc", "c"), files_in("frontend/c/support", "c"));
        platform.library =
            c.par_iter().map(library).chain(support.par_iter().map(|source| platform.by_clang(source))).collect();
        platform
    }

    fn new_file(&self, extension: &str) -> PathBuf {
        self.folder.path().join(format!("{}.{extension}", self.files.fetch_add(1, Ordering::Relaxed)))
    }

    pub fn read(&self, source: &Path, headers: Option<&str>) -> Program {
        let mut preprocessor = Preprocessor::default();
        preprocessor.include_dirs.extend(headers.map(in_repository));
        Program::read(&[source], &preprocessor, self.backend).unwrap()
    }

    pub fn by_clang(&self, source: &Path) -> PathBuf {
        let object = self.new_file("o");
        let mut clang = Command::new("clang-19");
        clang.args(self.flags).args([
            "-O2",
            "-fno-pic",
            "-ffreestanding",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-nostdlibinc",
            "-I",
        ]);
        clang.arg(in_repository("frontend/c/include"));
        // lld 19 breaks some of clang's own code for Hexagon, once the assembler has paired it into duplexes.
        if self.backend.name() == "hexagon" && source.extension().is_some_and(|extension| extension == "c") {
            clang.args(["-mllvm", "-mno-pairing"]);
        }
        output_of(clang.arg("-c").arg(source).arg("-o").arg(&object));
        object
    }

    pub fn by_mdlc(&self, program: &Program, engine: Engine) -> PathBuf {
        let assembly = self.new_file("s");
        std::fs::write(&assembly, self.backend.compile(program, &mdl_tests::options(engine)).unwrap().assembly())
            .unwrap();
        self.by_clang(&assembly)
    }

    /// The standard output of a program that must end with status 0. `entry` is one of those in `start.c`.
    pub fn run(&self, objects: &[&Path], entry: &str) -> String {
        let (executable, mut linker) = (self.new_file("elf"), Command::new("ld.lld-19"));
        linker
            .args(["-e", entry])
            .arg(&self.start)
            .args(objects)
            .arg("--start-lib")
            .args(&self.library)
            .arg("--end-lib");
        let renamed = description(self.backend).abi.supplied.iter().filter(|(own, platform)| own != platform);
        linker.args(renamed.map(|(own, platform)| format!("--defsym={platform}={own}")));
        output_of(linker.arg("-o").arg(&executable));
        output_of(Command::new("timeout").args(["120", self.qemu]).arg(&executable))
    }
}
