//! Each reader of mdlc, and a little of what follows it. Any error is fine; a panic, a hang or runaway memory is not.

use mdl_runtime::{Backend, Engine, Error, Executable, Level, Options, Profile, Program, TraceTiming, compare_traces};
use std::borrow::Cow;
use std::io::sink;
use std::path::PathBuf;
use std::sync::LazyLock;

const MAX_CYCLES: u64 = 2_000;
/// Parts one input into several files. `seed` writes it between them.
const SEPARATOR: u8 = 0x1c;

static MACHINES: LazyLock<[Backend; 4]> = LazyLock::new(|| {
    let descriptions = [
        ("vex4.mdl", include_str!("../../machines/vex4.mdl")),
        ("rv32.mdl", include_str!("../../machines/rv32.mdl")),
        ("dsp8.mdl", include_str!("../../machines/dsp8.mdl")),
        ("hexagon.mdl", include_str!("../../machines/hexagon.mdl")),
    ];
    descriptions.map(|(name, text)| Backend::load_text(name, text, &[]).expect("a shipped machine loads"))
});

/// The first byte picks the machine, and the rest is the input.
fn with_machine(bytes: &[u8]) -> (&'static Backend, &[u8]) {
    let (first, rest) = bytes.split_first().unwrap_or((&0, bytes));
    (&MACHINES[usize::from(*first) % MACHINES.len()], rest)
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// The last file takes all that is left.
fn write_files<const N: usize>(bytes: &[u8], names: [&str; N]) -> (tempfile::TempDir, [PathBuf; N]) {
    let (folder, mut parts) =
        (tempfile::tempdir().expect("a temporary folder"), bytes.splitn(N, |&it| it == SEPARATOR));
    let paths = names.map(|name| folder.path().join(name));
    for path in &paths {
        std::fs::write(path, parts.next().unwrap_or_default()).expect("a temporary file");
    }
    (folder, paths)
}

fn compile(program: &Program, backend: &Backend) -> Result<(), Error> {
    let mut options = Options::with_engine(Engine::List);
    options.level = Level::Quick;
    backend.compile(program, &options).map(drop)
}

fn run(executable: &Executable) -> Result<(), Error> {
    executable.run(MAX_CYCLES, &mut sink(), &mut sink()).map(drop)
}

pub fn description(bytes: &[u8]) -> Result<(), Error> {
    Backend::load_text("fuzzed.mdl", &text(bytes), &[]).map(|backend| drop(backend.coverage()))
}

pub fn llvm(bytes: &[u8]) -> Result<(), Error> {
    let (backend, bytes) = with_machine(bytes);
    compile(&Program::from_llvm("fuzzed.ll", &text(bytes), backend)?, backend)
}

/// A file from a late stage goes straight to an engine, so it also meets one that moves code and one that works on bundles.
pub fn ir(bytes: &[u8]) -> Result<(), Error> {
    let (backend, bytes) = with_machine(bytes);
    let text = text(bytes);
    let program = Program::from_ir("fuzzed.mir", &text, backend)?;
    compile(&program, backend)?;
    if text.lines().any(|line| line.starts_with("stage ")) {
        for engine in [Engine::Auto, Engine::Iso] {
            backend.compile(&program, &Options::with_engine(engine))?;
        }
    }
    Ok(())
}

pub fn assembly(bytes: &[u8]) -> Result<(), Error> {
    let (backend, bytes) = with_machine(bytes);
    run(&backend.link(&Program::from_assembly("fuzzed.s", &text(bytes), backend)?, &Options::default())?)
}

/// The map comes first, and says which of the other files count.
pub fn image(bytes: &[u8]) -> Result<(), Error> {
    let (backend, bytes) = with_machine(bytes);
    let (_folder, [map, ..]) = write_files(bytes, ["a.map", "a.code.hex", "a.data.hex", "a.data.bin", "a.code.bin"]);
    let executable = backend.open_image(map)?;
    executable.disassembly();
    run(&executable)
}

/// An object, an archive or an ELF executable.
pub fn binary(bytes: &[u8]) -> Result<(), Error> {
    let (backend, bytes) = with_machine(bytes);
    let (_folder, [path]) = write_files(bytes, ["a.o"]);
    if !Backend::is_executable(&path) {
        return compile(&Program::read(&[path], &Default::default(), backend)?, backend);
    }
    let executable = backend.open_image(path)?;
    executable.disassembly();
    run(&executable)
}

pub fn profile(bytes: &[u8]) -> Result<(), Error> {
    let mut profile = Profile::parse("fuzzed.profile", &text(bytes))?;
    let again = Profile::parse("written.profile", &profile.to_string()).expect("what was written can be read");
    profile.merge(&again);
    Ok(())
}

pub fn trace(bytes: &[u8]) -> Result<(), Error> {
    let (_folder, [first, second]) = write_files(bytes, ["a.trace", "b.trace"]);
    compare_traces(&first, &second, TraceTiming::Compared).map(drop)
}
