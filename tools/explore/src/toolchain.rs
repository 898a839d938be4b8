//! What a sweep is given: what to measure, and a compiler to measure it with.

use crate::error::SweepError;
use crate::grid::{Axis, Shard};
use mdl_core::Description;
use mdl_ir::Module;
use mdl_sim::{Fault, Outcome};
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Which programs to measure, on which variants of a machine.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    /// The description's path, or only its name if `text` is given.
    pub machine: &'a Path,
    pub text: Option<&'a str>,
    /// The files of each program.
    pub programs: &'a [Vec<PathBuf>],
    pub axes: &'a [Axis],
    /// Parameters that are the same at every point.
    pub settings: &'a [(String, i64)],
    /// The toolchain's limit on a simulation, from which the interpreter's follows.
    pub max_cycles: u64,
    /// How many points are measured at once. 0 stands for one on each core.
    pub jobs: usize,
    pub shard: Shard,
    /// Discards the journal's points.
    pub restart: bool,
}

/// A compiler, with its options, and a simulator.
pub trait Toolchain: Sync {
    type Backend: Sync;
    type Program: Send + Sync;
    type Error: From<SweepError> + Display + Send;

    /// Reads the description with these settings. Also gives each file that was read.
    fn load(&self, settings: &[(String, i64)]) -> Result<(Self::Backend, Vec<PathBuf>), Self::Error>;

    fn description(backend: &Self::Backend) -> &Description;

    /// A clause that names the rules which are unused because they are not proved, if there are any.
    fn left_out_rules(backend: &Self::Backend) -> Option<String>;

    /// Reads and links one program. The result must suit every variant of the machine.
    fn read(&self, files: &[PathBuf], backend: &Self::Backend) -> Result<Self::Program, Self::Error>;

    fn module(program: &Self::Program) -> &Module;

    /// Fails if the host has too little memory to print the program's IR.
    fn require_room_for_text(program: &Self::Program) -> Result<(), Self::Error>;

    /// The result of `main` and the standard output, by the IR interpreter.
    fn interpret(
        backend: &Self::Backend,
        program: &Self::Program,
        max_steps: u64,
    ) -> Result<(u32, Vec<u8>), Self::Error>;

    /// All the options that can change a measurement, as text that is the same on every host.
    fn options(&self) -> Vec<String>;

    /// Compiles the program and simulates it.
    fn run(
        &self,
        backend: &Self::Backend,
        program: &Self::Program,
        stdout: &mut dyn Write,
    ) -> Result<Execution, CompileFailure>;
}

/// A program that compiled, and how its simulation ended.
pub struct Execution {
    pub code_bytes: u64,
    pub ending: Result<Outcome, Fault>,
}

/// Why a program did not compile at a point. Each variant holds the message.
pub enum CompileFailure {
    /// The machine lacks something that the program needs.
    Refused(String),
    /// The checker rejected a schedule.
    Bug(String),
    HostMemory(String),
}
