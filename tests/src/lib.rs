//! What the end-to-end suites share: the sample programs, the machines, and a way to run one on the other.

pub mod forms;
pub mod images;
#[cfg(doctest)]
mod manual;
pub mod small_blocks;
pub mod stages;

use mdl_core::ClangTarget;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Engine, Options, Program, Run};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Far more than any test needs, and soon reached by a loop that never ends.
pub const MAX_CYCLES: u64 = 500_000_000;

const CP_BUDGET: u64 = 300;

/// A path from the repository's root.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = in_repository(path);
    std::fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

/// The files of a folder that have this extension, by name. There must be some.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == extension)).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{folder} has no .{extension} file");
    paths
}

/// The seeds of a property test. The environment's `variable`, as in `100..5000`, asks for a longer search.
pub fn seeds(variable: &str, usual: Range<u64>) -> Range<u64> {
    std::env::var(variable).map_or(usual, |range| {
        let (start, end) = range.split_once("..").expect("a range of seeds");
        start.parse().unwrap()..end.parse().unwrap()
    })
}

/// A C program in `tests/programs`.
pub struct Sample {
    pub name: String,
    pub source: PathBuf,
    pub expected: String,
}

pub fn samples() -> Vec<Sample> {
    let sample = |source: PathBuf| Sample {
        name: source.file_stem().unwrap().to_string_lossy().into_owned(),
        expected: read(source.with_extension("out")),
        source,
    };
    files_in("tests/programs", "c").into_iter().map(sample).collect()
}

impl Sample {
    /// The committed IR for the machine's clang target.
    pub fn llvm(&self, backend: &Backend) -> String {
        let folder = match description(backend).abi.target {
            ClangTarget::Riscv32 => "rv32",
            ClangTarget::Hexagon => "hexagon",
            ClangTarget::Mipsel => "mipsel",
            ClangTarget::Mips => "mips",
        };
        read(format!("tests/programs/ir/{folder}/{}.ll", self.name))
    }

    pub fn program(&self, backend: &Backend) -> Program {
        Program::from_llvm(&format!("{}.ll", self.name), &self.llvm(backend), backend).unwrap()
    }
}

/// The generated back ends.
pub fn shipped_machines() -> Vec<&'static Backend> {
    mdl_machines::all().iter().map(|machine| machine.backend()).collect()
}

/// The machines of `tests/machines`, and two shipped ones with few registers.
pub fn odd_machines() -> Vec<&'static Backend> {
    static MACHINES: LazyLock<Vec<Backend>> = LazyLock::new(|| {
        let cramped = [("uniform", 12), ("vex4", 16)].map(|(name, registers)| {
            let text = mdl_machines::find(name).unwrap().description();
            Backend::load_text(&format!("cramped_{name}.mdl"), text, &[("REGISTERS".to_owned(), registers)])
        });
        let files = files_in("tests/machines", "mdl").into_iter().map(|path| Backend::load(path, &[]));
        files.chain(cramped).map(Result::unwrap).collect()
    });
    MACHINES.iter().collect()
}

pub fn odd_machine(name: &str) -> &'static Backend {
    odd_machines().into_iter().find(|backend| backend.name() == name).unwrap()
}

pub fn every_machine() -> Vec<&'static Backend> {
    [shipped_machines(), odd_machines()].concat()
}

/// Gives `cp` a budget that suits tests of every sample on every machine.
pub fn options(engine: Engine) -> Options {
    if engine == Engine::Cp { small_blocks::cp_within(CP_BUDGET) } else { Options::with_engine(engine) }
}

/// Compiles and simulates, and gives the standard output too. A failure names `what`, the machine and the engine.
pub fn run(what: &str, program: &Program, backend: &Backend, engine: Engine) -> (Run, Vec<u8>) {
    run_with(what, program, backend, &options(engine))
}

pub fn run_with(what: &str, program: &Program, backend: &Backend, options: &Options) -> (Run, Vec<u8>) {
    let (mut output, engine) = (Vec::new(), options.engine);
    let run = backend
        .link(program, options)
        .and_then(|executable| executable.run(MAX_CYCLES, &mut output, &mut std::io::sink()));
    (run.unwrap_or_else(|error| panic!("{what} on {} with {engine}: {error}", backend.name())), output)
}

/// Runs `program`, which was made from `sample`, against the expected output.
pub fn assert_runs_right(sample: &Sample, program: &Program, backend: &Backend, engine: Engine) -> Run {
    let (run, output) = run(&sample.name, program, backend, engine);
    let context = format!("{} on {} with {engine}", sample.name, backend.name());
    assert_eq!((&*String::from_utf8_lossy(&output), run.result), (&*sample.expected, 0), "{context}");
    run
}
