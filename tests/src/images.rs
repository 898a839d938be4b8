//! The ways of a program through bits and through assembly, which must change nothing.

use crate::MAX_CYCLES;
use mdl_runtime::{Backend, Executable, ImageFile, ImageFormat, Options, Program};

/// The result, the cycles, the operations and the output.
pub fn behaviour(what: &str, executable: &Executable) -> (u32, u64, u64, String) {
    let mut output = Vec::new();
    let run = executable.run(MAX_CYCLES, &mut output, &mut std::io::sink());
    let run = run.unwrap_or_else(|error| panic!("{what}: {error}"));
    (run.result, run.cycles, run.ops, String::from_utf8_lossy(&output).into_owned())
}

pub fn assemble<'a>(what: &str, text: &str, backend: &'a Backend) -> Executable<'a> {
    let program = Program::from_assembly("program.s", text, backend);
    program
        .and_then(|program| backend.link(&program, &Options::default()))
        .unwrap_or_else(|error| panic!("{what}: {error}"))
}

pub fn reopen<'a>(files: &[ImageFile], backend: &'a Backend) -> Executable<'a> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|file| std::fs::write(folder.path().join(&file.name), &file.contents).unwrap());
    backend.open_image(folder.path().join(&files.last().unwrap().name)).unwrap()
}

/// The image runs as the program does, and its disassembly assembles to the same code and data.
pub fn assert_round_trip(name: &str, executable: &Executable, backend: &Backend, format: ImageFormat) {
    let what = format!("{name} on {}", backend.name());
    let opened = reopen(&executable.image("program", format).unwrap(), backend);
    assert_eq!(behaviour(&what, &opened), behaviour(&what, executable), "{what}");
    let again = assemble(&what, &opened.disassembly(), backend);
    let [first, second] = [executable, &again].map(|own| own.image("program", format).unwrap());
    let memories = first.len() - 1;
    assert!(first[..memories] == second[..memories], "{what} assembles to other bits");
}
