//! The assembly for `rv32` is real: LLVM assembles and links it, and QEMU runs it.
//!
//! clang compiles the C library, so each call to it also tests the calling convention against another compiler's.

use crate::output_of;
use mdl_runtime::{Engine, Options};
use mdl_tests::{files_in, in_repository, samples};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::process::Command;

fn object_of(source: &Path, folder: &Path) -> PathBuf {
    let object = folder.join(source.file_name().unwrap()).with_extension("o");
    let mut clang = Command::new("clang-19");
    clang.args(["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d", "-mno-relax"]);
    clang.args(["-O1", "-ffreestanding", "-ffp-contract=off", "-fno-math-errno", "-nostdlibinc", "-I"]);
    output_of(clang.arg(in_repository("frontend/c/include")).arg("-c").arg(source).arg("-o").arg(&object));
    object
}

#[test]
fn the_samples_run_under_qemu() {
    let (backend, folder) = (mdl_machines::find("rv32").unwrap().backend(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    let start = object_of(&in_repository("tests/tools/start.c"), folder);
    let sources = [files_in("frontend/c/libc", "c"), files_in("frontend/c/support", "c")].concat();
    let library: Vec<PathBuf> = sources.par_iter().map(|source| object_of(source, folder)).collect();
    samples().par_iter().for_each(|sample| {
        for &engine in Engine::ALL {
            let object = backend.compile(&sample.program(backend), &Options::with_engine(engine)).unwrap();
            let executable = folder.join(format!("{}-{engine}", sample.name));
            let assembly = executable.with_extension("s");
            std::fs::write(&assembly, object.assembly()).unwrap();
            let mut linker = Command::new("ld.lld-19");
            linker.arg(&start).arg(object_of(&assembly, folder)).arg("--start-lib").args(&library).arg("--end-lib");
            output_of(linker.arg("-o").arg(&executable));
            let output = output_of(Command::new("timeout").args(["120", "qemu-riscv32"]).arg(&executable));
            assert_eq!(output, sample.expected, "{} with {engine}", sample.name);
        }
    });
}
