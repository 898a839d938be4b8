//! Sweeps over a description's parameters, with each point's results checked. It needs the cargo feature `explore`.
//!
//! ```
//! use mdl_runtime::explore::Sweep;
//!
//! let folder = tempfile::tempdir()?;
//! let [machine, program, journal] = ["tiny.mdl", "answer.ll", "journal"].map(|name| folder.path().join(name));
//! std::fs::write(&program, "define i32 @main() {\n ret i32 42\n}")?;
//! std::fs::write(&machine, "mdl 1;
//!     param ALUS = 2;
//!     cost 10 * ALUS;
//!     regfile r: 32 x i32 { alias ra = r1; }
//!     unit alu: ALUS; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
//!     include <integer>;
//!     abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }")?;
//!
//! let mut sweep = Sweep::new(machine);
//! sweep.programs.push(vec![program]);
//! sweep.axes.push("ALUS=1..4".parse()?);
//! let results = sweep.run(&journal, |standing| eprintln!("{} of {}", standing.done, standing.total))?;
//! results.check()?;
//! assert!(results.csv().lines().nth(1).unwrap().starts_with("1,10,ok,"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use mdl_explore::{Axis, Shard, Standing};

use crate::loader::load_source;
use crate::{Backend, Error, ErrorKind, Options, Preprocessor, Program, Progress, reference};
use mdl_core::Description;
use mdl_explore::{Brief, CompileFailure, Execution, SweepError, Toolchain};
use mdl_ir::Module;
use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Which programs to measure, on which variants of a machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sweep {
    machine: PathBuf,
    text: Option<String>,
    /// The files of each program. The first names it.
    pub programs: Vec<Vec<PathBuf>>,
    /// Each combination of their values is a point. The last axis changes fastest.
    pub axes: Vec<Axis>,
    /// Parameters that are the same at every point.
    pub settings: Vec<(String, i64)>,
    /// Options for clang, which runs once for each C file.
    pub preprocessor: Preprocessor,
    /// How each point compiles.
    pub options: Options,
    /// A point at which some program runs for longer is impossible.
    pub max_cycles: u64,
    /// How many points are measured at once. 0 stands for one on each core.
    pub jobs: usize,
    /// The part to measure; by default, all.
    pub shard: Shard,
    /// Discards the journal's points, in place of resuming or of refusing another sweep's journal.
    pub restart: bool,
}

impl Sweep {
    /// A sweep of the description at this path, as yet without programs or axes.
    pub fn new(machine: impl Into<PathBuf>) -> Sweep {
        Sweep {
            machine: machine.into(),
            text: None,
            programs: Vec::new(),
            axes: Vec::new(),
            settings: Vec::new(),
            preprocessor: Preprocessor::default(),
            options: Options::default(),
            max_cycles: 10_000_000_000,
            jobs: 0,
            shard: Shard::WHOLE,
            restart: false,
        }
    }

    /// Reads `text` as if it were the file `file_name`.
    pub fn from_text(file_name: &str, text: &str) -> Sweep {
        Sweep { text: Some(text.to_owned()), ..Sweep::new(file_name) }
    }

    /// Measures the points that the file `journal` lacks, and adds each to it as it ends. The journals of all shards
    /// are what [`Results::merge`] reads.
    ///
    /// `watch` is called once before any point is measured, and then as points end. A wrong or impossible point is no
    /// error here, but one of [`Results::check`].
    pub fn run(&self, journal: &Path, watch: impl FnMut(Standing)) -> Result<Results, Error> {
        self.prepare()?.run(journal, watch)
    }

    /// The first half of [`Sweep::run`], which reads and interprets the programs, and writes nothing.
    pub fn prepare(&self) -> Result<Prepared<'_>, Error> {
        let brief = Brief {
            machine: &self.machine,
            text: self.text.as_deref(),
            programs: &self.programs,
            axes: &self.axes,
            settings: &self.settings,
            max_cycles: self.max_cycles,
            jobs: self.jobs,
            shard: self.shard,
            restart: self.restart,
        };
        // A search that was stopped from outside would leave a point that no other run repeats.
        let options = Options { progress: Progress::default(), ..self.options.clone() };
        mdl_explore::Prepared::new(brief, Compiler { sweep: self, options }).map(Prepared)
    }
}

/// A sweep whose programs have been read.
pub struct Prepared<'a>(mdl_explore::Prepared<'a, Compiler<'a>>);

impl Prepared<'_> {
    /// All that the sweep reads: the description and its includes, and the programs with their headers.
    pub fn files(&self) -> Vec<PathBuf> {
        let of_programs = self.0.programs().flat_map(Program::files);
        self.0.description_files().iter().chain(of_programs).cloned().collect()
    }

    /// The [warnings](crate::Program::warnings) of all its programs.
    pub fn warnings(&self) -> Vec<String> {
        self.0.programs().flat_map(Program::warnings).cloned().collect()
    }

    /// The second half of [`Sweep::run`].
    pub fn run(self, journal: &Path, mut watch: impl FnMut(Standing)) -> Result<Results, Error> {
        self.0.run(journal, &mut watch).map(Results).map_err(Error::from)
    }
}

/// The measured points of a sweep, or of one shard. `Display` counts them in one line.
#[derive(Clone, Debug)]
pub struct Results(mdl_explore::Results);

impl Results {
    /// Whether the file starts as a sweep's journal does.
    pub fn is_shard(path: impl AsRef<Path>) -> bool {
        mdl_explore::is_journal(path.as_ref())
    }

    /// Reads the journals of all the shards of one sweep, in any order. The error names each shard that is missing,
    /// unfinished, given twice or from another sweep.
    pub fn merge(paths: &[impl AsRef<Path>]) -> Result<Results, Error> {
        let paths: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
        Ok(Results(mdl_explore::merge(&paths)?))
    }

    /// A heading, and a row for each point in the order of the axes. It does not depend on the number of jobs, on
    /// interruptions or on shards.
    pub fn csv(&self) -> String {
        self.0.csv()
    }

    /// An SVG of each working point's mean cycles against its cost, with the Pareto front labelled. There is none
    /// without a cost, or without a point that works.
    pub fn plot(&self) -> Option<String> {
        mdl_explore::plot(&self.0)
    }

    /// Whether the description declares a cost, without which there is no Pareto front.
    pub fn has_cost(&self) -> bool {
        self.0.has_cost()
    }

    /// One line for each set of rules that some working points left out, because they are not proved there.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    /// Fails if some point gave a wrong result, or if these are all the sweep's points and none works.
    pub fn check(&self) -> Result<(), Error> {
        Ok(self.0.check()?)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[doc(hidden)]
impl From<SweepError> for Error {
    fn from(error: SweepError) -> Error {
        match error {
            SweepError::Refused(cause) => Error::new(ErrorKind::Sweep, cause),
            SweepError::Program(cause) => Error::program(cause),
            SweepError::HostMemory(cause) => Error::new(ErrorKind::HostMemory, cause),
        }
    }
}

/// This library, as `mdl-explore` drives it.
struct Compiler<'a> {
    sweep: &'a Sweep,
    options: Options,
}

impl Toolchain for Compiler<'_> {
    type Backend = Backend;
    type Program = Program;
    type Error = Error;

    fn load(&self, settings: &[(String, i64)]) -> Result<(Backend, Vec<PathBuf>), Error> {
        load_source(&self.sweep.machine, self.sweep.text.as_deref(), settings)
    }

    fn description(backend: &Backend) -> &Description {
        &backend.machine
    }

    fn left_out_rules(backend: &Backend) -> Option<String> {
        backend.left_out_rules()
    }

    fn read(&self, files: &[PathBuf], backend: &Backend) -> Result<Program, Error> {
        let program = Program::read(files, &self.sweep.preprocessor, backend)?;
        program.require_imported("is for one machine, so a sweep cannot use it")?;
        Ok(program)
    }

    fn module(program: &Program) -> &Module {
        &program.module
    }

    fn require_room_for_text(program: &Program) -> Result<(), Error> {
        program.require_room_for_text()
    }

    fn interpret(backend: &Backend, program: &Program, max_steps: u64) -> Result<(u32, Vec<u8>), Error> {
        reference::interpret(backend, program, max_steps)
    }

    /// Journals hold a hash of this text. If it changes, stored sweeps no longer resume.
    fn options(&self) -> Vec<String> {
        let Options { engine, level, pipeline, nests, fast_math, budget, objective, profile, .. } = &self.options;
        let method = (engine, level, pipeline, nests, fast_math, budget, objective, self.sweep.max_cycles);
        let vectorise = self.options.vectorise.map(|is_on| format!("vectorise {is_on}"));
        [format!("{method:?}"), profile.to_string()].into_iter().chain(vectorise).collect()
    }

    fn run(&self, backend: &Backend, program: &Program, stdout: &mut dyn Write) -> Result<Execution, CompileFailure> {
        let executable = backend.link(program, &self.options).map_err(|error| match error.kind() {
            ErrorKind::HostMemory => CompileFailure::HostMemory(error.to_string()),
            ErrorKind::Internal => CompileFailure::Bug(error.to_string()),
            _ => CompileFailure::Refused(error.to_string()),
        })?;
        let mut stderr = io::sink();
        // The results are held against the interpreter's, which has no clock and no files.
        let world = mdl_sim::World { answers: mdl_sim::Answers::Withheld, ..mdl_sim::World::new(stdout, &mut stderr) };
        let ending = executable.simulate(self.sweep.max_cycles, world);
        Ok(Execution { code_bytes: executable.statistics().code_bytes, ending })
    }
}
