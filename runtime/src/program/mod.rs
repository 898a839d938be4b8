//! The user's program, read and linked.

mod objects;
mod source;

pub use objects::ObjectFile;
pub use source::Preprocessor;

use crate::pipeline::{StagedFile, read_ir};
use crate::{Backend, Error, ErrorKind, Level};
use mdl_frontend::Imported;
use mdl_ir::{Definition, Module};
use objects::InputFile;
use rayon::prelude::*;
use source::{Format, LEVELS, Source};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A program whose files have been read and merged.
#[derive(Clone)]
pub struct Program {
    pub(crate) module: Module,
    /// If its one file is from a late stage, the functions as they are there.
    pub(crate) staged: Option<Arc<StagedFile>>,
    /// The names of those files that are assembly.
    pub(crate) assembly_files: Vec<String>,
    warnings: Vec<String>,
    files: Vec<PathBuf>,
    level: Option<Level>,
    /// The time that reading took, without clang's.
    pub(crate) reading: Duration,
}

impl Program {
    /// Reads and links `.c`, `.cpp`, `.ll`, `.mir` and `.s` files, [objects](ObjectFile), and the members of archives that
    /// the program needs. Only C, C++ and a `.S` file with macros need clang, and the machine says for which target.
    /// A `.mir` file from a later [`Stage`](crate::Stage) than `Imported` must be the only one.
    ///
    /// ```
    /// use mdl_runtime::{Options, Preprocessor, Program, Stage};
    ///
    /// # let backend = mdl_machines::find("vex4").unwrap().backend();
    /// # std::env::set_current_dir("../examples/programs").unwrap();
    /// let program = Program::read(&["spectrum.ll"], &Preprocessor::default(), backend)?;
    /// let (text, _) = backend.print(&program, &Options::default(), Stage::Imported)?;
    /// assert!(text.contains("correlate"));
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn read(
        paths: &[impl AsRef<Path> + Sync],
        preprocessor: &Preprocessor,
        backend: &Backend,
    ) -> Result<Program, Error> {
        for flag in &preprocessor.flags {
            mdl_frontend::is_for_clang(flag).map_err(Error::program)?;
        }
        let read_all =
            || paths.par_iter().map(|path| InputFile::read(path.as_ref(), preprocessor, backend)).collect::<Vec<_>>();
        let (inputs, _) = rayon::join(read_all, || backend.abilities());
        let mut program = Program::empty(backend);
        let mut members = Vec::new();
        for (path, input) in paths.iter().zip(inputs) {
            match input? {
                InputFile::Source(source) => program.add_source(source, backend)?,
                InputFile::Object(source) => {
                    program.files.push(path.as_ref().to_owned());
                    program.add_source(source, backend)?;
                }
                InputFile::Archive(more) => {
                    program.files.push(path.as_ref().to_owned());
                    members.extend(more);
                }
            }
            // Its accesses have been analysed and moved on the assumption that no other file adds an alias.
            if paths.len() > 1 {
                program.require_imported("must be the only input; compile it alone, and link its assembly")?;
            }
        }
        program.add_needed(members, backend)?;
        Ok(program)
    }

    fn add_source(&mut self, source: Source, backend: &Backend) -> Result<(), Error> {
        self.files.extend(source.files);
        let rank = |level: &Level| LEVELS.iter().position(|(_, listed)| listed == level);
        self.level = self.level.into_iter().chain(source.level).max_by_key(rank);
        self.add(&source.name, source.format, &source.text, backend)
    }

    /// The highest level with which any of its objects was compiled. `-Os` ranks between `-O1` and `-O2`.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    fn empty(backend: &Backend) -> Program {
        Program {
            module: Module::new(backend.machine.layout),
            staged: None,
            assembly_files: Vec::new(),
            warnings: Vec::new(),
            files: Vec::new(),
            level: None,
            reading: Duration::ZERO,
        }
    }

    fn of_one_file(file_name: &str, format: Format, text: &str, backend: &Backend) -> Result<Program, Error> {
        let mut program = Program::empty(backend);
        program.add(file_name, format, text, backend)?;
        Ok(program)
    }

    fn add(&mut self, file_name: &str, format: Format, text: &str, backend: &Backend) -> Result<(), Error> {
        let start = Instant::now();
        let module = match format {
            Format::Llvm => {
                let imported = mdl_frontend::import(file_name, text, backend.machine.abi.target);
                let Imported { module, warnings } = imported.map_err(Error::program)?;
                self.warnings.extend(warnings.iter().map(ToString::to_string));
                module
            }
            Format::Own => {
                let (module, staged) = read_ir(file_name, text, backend)?;
                self.staged = staged.map(Arc::new);
                module
            }
            Format::Assembly | Format::PreprocessedAssembly => {
                self.assembly_files.push(file_name.to_owned());
                let assemble =
                    if format == Format::Assembly { mdl_object::assemble } else { mdl_object::assemble_preprocessed };
                assemble(&backend.machine, file_name, text).map_err(Error::program)?
            }
        };
        if self.module == Module::new(backend.machine.layout) {
            self.module = module;
        } else {
            self.module.link(module).map_err(Error::program)?;
        }
        self.reading += start.elapsed();
        Ok(())
    }

    /// Each file that it was read from, with the headers that clang read apart from the C library's.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Fails for a file from a late stage. `consequence` ends the sentence "a file from that stage ...".
    pub(crate) fn require_imported(&self, consequence: &str) -> Result<(), Error> {
        let Some(file) = &self.staged else { return Ok(()) };
        Err(Error::program(format!("{}: a file from the stage `{}` {consequence}", file.name, file.stage.name())))
    }

    pub(crate) fn copy_of_module(&self) -> Result<Module, Error> {
        self.require_room(1)?;
        Ok(self.module.clone())
    }

    /// A byte of data takes up to four as IR text, and a string that grows may take as much again.
    pub(crate) fn require_room_for_text(&self) -> Result<(), Error> {
        self.require_room(8)
    }

    /// Fails unless the host can give so many times the size of the initialised data.
    fn require_room(&self, times: usize) -> Result<(), Error> {
        let data_bytes = self.module.symbols.iter().map(|symbol| match &symbol.definition {
            Definition::Data(data) => data.bytes.len(),
            _ => 0,
        });
        mdl_ir::host_memory::probe(data_bytes.sum::<usize>().saturating_mul(times))
            .map_err(|shortage| Error::new(ErrorKind::HostMemory, format!("{shortage} for the program's data")))
    }

    /// What its LLVM IR has that mdlc does not know and has ignored, such as an attribute of a newer clang. Each
    /// starts with its place.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The defined function of this name or, without a name, the only one.
    pub(crate) fn one_function(&self, wanted: Option<&str>) -> Result<&str, Error> {
        let defined = self.module.symbols.iter().filter(|symbol| matches!(symbol.definition, Definition::Function(_)));
        let names: Vec<&str> = defined.map(|symbol| &*symbol.name).collect();
        let cause = match (wanted, &names[..]) {
            (_, []) => "the program defines no function".to_owned(),
            (None, &[only]) => return Ok(only),
            (None, _) => format!("name one of the program's functions: {}", names.join(", ")),
            (Some(wanted), _) => match names.iter().copied().find(|&name| name == wanted) {
                Some(name) => return Ok(name),
                None => format!("the program defines no function `{wanted}`; it has {}", names.join(", ")),
            },
        };
        Err(Error::program(cause))
    }

    /// Reads assembly in the machine's syntax. It must export `main` to be linked.
    pub fn from_assembly(file_name: &str, text: &str, backend: &Backend) -> Result<Program, Error> {
        Program::of_one_file(file_name, Format::Assembly, text, backend)
    }

    /// Reads textual LLVM IR. Errors name it `file_name`.
    pub fn from_llvm(file_name: &str, text: &str, backend: &Backend) -> Result<Program, Error> {
        Program::of_one_file(file_name, Format::Llvm, text, backend)
    }

    /// Reads mdlc's own IR text, as [`Backend::print`] writes it at any stage.
    pub fn from_ir(file_name: &str, text: &str, backend: &Backend) -> Result<Program, Error> {
        Program::of_one_file(file_name, Format::Own, text, backend)
    }
}
