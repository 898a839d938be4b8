//! The user's program, read and linked.

use crate::pipeline::{StagedFile, read_ir};
use crate::{Backend, Error, ErrorKind, Level};
use mdl_frontend::{ClangAim, ClangOptions, Imported, Translation};
use mdl_ir::host_file::read_bytes;
use mdl_ir::{Definition, Module};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Options for clang.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Preprocessor {
    /// As for `-I`.
    pub include_dirs: Vec<PathBuf>,
    /// As for `-D`: `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// clang inlines more for [`Level::Thorough`], and optimises for size for [`Level::Size`].
    pub level: Level,
}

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
    /// The time that reading took, without clang's.
    pub(crate) reading: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Llvm,
    Own,
    Assembly,
    /// With the line markers of a C preprocessor.
    PreprocessedAssembly,
}

impl Format {
    /// A byte that is not UTF-8 becomes an escape. So it keeps its value in a string, and is harmless in a comment.
    fn text_of(self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().map(|byte| match self {
                Format::Llvm => format!("\\{byte:02X}"),
                Format::Own => format!("\\x{byte:02x}"),
                Format::Assembly | Format::PreprocessedAssembly => format!("\\{byte:03o}"),
            }));
        }
        text
    }
}

impl Program {
    /// Reads and links `.c`, `.ll`, `.mir` and `.s` files. Only `.c` needs clang, and the machine says for which target.
    /// So does a `.S` file that uses the C preprocessor.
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
        let aim = match preprocessor.level {
            Level::Quick | Level::Normal | Level::Thorough => ClangAim::Speed,
            Level::Size => ClangAim::Size,
        };
        let options = ClangOptions {
            include_dirs: preprocessor.include_dirs.clone(),
            defines: preprocessor.defines.clone(),
            aim,
        };
        let read_all = || paths.par_iter().map(|path| text_of(path.as_ref(), &options, backend)).collect::<Vec<_>>();
        let (texts, _) = rayon::join(read_all, || backend.abilities());
        let mut program = Program::empty(backend);
        for (path, text) in paths.iter().zip(texts) {
            let Source { format, text, files } = text?;
            program.files.extend(files);
            program.add(&path.as_ref().to_string_lossy(), format, &text, backend)?;
            // Its accesses have been analysed and moved on the assumption that no other file adds an alias.
            if paths.len() > 1 {
                program.require_imported("must be the only input; compile it alone, and link its assembly")?;
            }
        }
        Ok(program)
    }

    fn empty(backend: &Backend) -> Program {
        Program {
            module: Module::new(backend.machine.layout),
            staged: None,
            assembly_files: Vec::new(),
            warnings: Vec::new(),
            files: Vec::new(),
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

/// One input, as text that mdlc reads itself.
struct Source {
    format: Format,
    text: String,
    files: Vec<PathBuf>,
}

impl Source {
    fn from_clang(path: &Path, format: Format, Translation { text, mut files }: Translation) -> Source {
        // clang respells a name that has a backslash.
        if !files.iter().any(|file| file == path) {
            files.insert(0, path.to_owned());
        }
        Source { format, text, files }
    }
}

fn text_of(path: &Path, options: &ClangOptions, backend: &Backend) -> Result<Source, Error> {
    let fail = |cause: &dyn std::fmt::Display| Error::program(format!("{}: {cause}", path.display()));
    let file = std::fs::File::open(path).map_err(|cause| fail(&cause))?;
    let extension = path.extension().unwrap_or_default();
    let format = match extension.to_ascii_lowercase().to_str() {
        Some("c" | "i") => {
            let translation = mdl_frontend::translate_c(path, backend.machine.abi.target, options);
            return Ok(Source::from_clang(path, Format::Llvm, translation.map_err(Error::program)?));
        }
        Some("ll") => Format::Llvm,
        Some("mir") => Format::Own,
        Some("s") => Format::Assembly,
        _ => return Err(fail(&"an input must end in .c, .ll, .mir or .s")),
    };
    let text = format.text_of(&read_bytes(file).map_err(|cause| fail(&cause))?);
    // A file that has nothing for the preprocessor needs no clang.
    if extension == "S" && (!options.defines.is_empty() || text.lines().any(is_for_preprocessor)) {
        let translation = mdl_frontend::preprocess_assembly(path, backend.machine.abi.target, options);
        return Ok(Source::from_clang(path, Format::PreprocessedAssembly, translation.map_err(Error::program)?));
    }
    Ok(Source { format, text, files: vec![path.to_owned()] })
}

fn is_for_preprocessor(line: &str) -> bool {
    let directive = line.trim_start().strip_prefix('#').map(str::trim_start).unwrap_or_default();
    let name = directive.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    matches!(name, "if" | "ifdef" | "ifndef" | "define" | "include" | "error") || line.contains("/*")
}
