//! `mdlc cc`, which compiles and links with gcc's conventions.

use crate::arguments::{Input, Method};
use crate::dependencies::Dependencies;
use crate::files::{self, Draft, Output, print};
use crate::inputs::{backend, options, preprocessor, with_libraries};
use crate::messages::{print_remarks, print_warnings};
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::{Failure, SUCCESS};
use clap::{Args, ValueEnum};
use mdl_frontend::temporary::Temporary;
use mdl_runtime::{Backend, ObjectFile, Preprocessor, Program};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(args_override_self = true, mut_arg("files", |files| files.required(false)), mut_arg("engine", |engine| engine.short(None)))]
pub struct Drive {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub method: Method,
    /// Make an object of each source, and do not link
    #[arg(short = 'c')]
    makes_objects: bool,
    /// Make assembly of each source
    #[arg(short = 'S')]
    makes_assembly: bool,
    /// Only preprocess
    #[arg(short = 'E')]
    only_preprocesses: bool,
    /// Where to write; a program is otherwise a.out
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The language of every source, whatever its extension
    #[arg(short = 'x', value_enum, value_name = "LANGUAGE")]
    language: Option<Language>,
    #[command(flatten)]
    dependencies: Dependencies,
    #[arg(long = "fsyntax-only", hide = true)]
    only_checks: bool,
    #[arg(long = "v", hide = true)]
    is_verbose: bool,
    #[arg(long, hide = true)]
    version: bool,
    #[arg(long, hide = true)]
    dumpversion: bool,
    #[arg(long, hide = true)]
    dumpmachine: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    C,
    #[value(name = "c++")]
    Cpp,
    Assembler,
    AssemblerWithCpp,
    None,
}

impl Language {
    fn extension(self) -> Option<&'static str> {
        match self {
            Language::C => Some("c"),
            Language::Cpp => Some("cpp"),
            Language::Assembler => Some("s"),
            Language::AssemblerWithCpp => Some("S"),
            Language::None => None,
        }
    }
}

pub fn drive(mut arguments: Drive) -> Result<u8, Failure> {
    let backend = backend(&arguments.input.target.machine, &arguments.input.target.settings)?;
    let version = env!("CARGO_PKG_VERSION");
    // Scripts look for the name of a compiler whose flags they know.
    let banner = format!("mdlc {version} for {}, with clang as its front end\n", backend.name());
    if arguments.is_verbose {
        eprint!("{banner}");
    }
    if arguments.version {
        print(&banner)?;
    } else if arguments.dumpversion {
        print(&format!("{version}\n"))?;
    } else if arguments.dumpmachine {
        print(&format!("{}-unknown-elf\n", backend.name()))?;
    } else if !arguments.input.files.is_empty() {
        let _standard_input = save_standard_input(&mut arguments.input.files)?;
        let mut preprocessor = preprocessor(&arguments.input);
        preprocessor.extension = arguments.language.and_then(Language::extension).map(str::to_owned);
        files::protect(&arguments.input.files)?;
        Driver { arguments: &arguments, preprocessor, backend }.run()?;
    } else if !arguments.is_verbose {
        return Err("there are no input files".into());
    }
    Ok(SUCCESS)
}

/// Gives the input `-` a file, which lasts as long as the result.
fn save_standard_input(files: &mut [PathBuf]) -> Result<Option<Temporary>, Failure> {
    const NAME: &str = "stdin.c";
    let Some(file) = files.iter_mut().find(|file| *file == Path::new("-")) else { return Ok(None) };
    let fill =
        |folder: &Path| std::io::copy(&mut std::io::stdin(), &mut std::fs::File::create(folder.join(NAME))?).map(drop);
    let folder =
        Temporary::folder("mdlc-stdin-", fill).map_err(|cause| format!("cannot read standard input: {cause}"))?;
    *file = folder.path().join(NAME);
    Ok(Some(folder))
}

struct Driver<'a> {
    arguments: &'a Drive,
    preprocessor: Preprocessor,
    backend: &'a Backend,
}

impl Driver<'_> {
    fn run(&self) -> Result<(), Failure> {
        let Drive { input, output, dependencies, .. } = self.arguments;
        if self.arguments.only_preprocesses || dependencies.replace_output() {
            return self.preprocess();
        }
        if self.arguments.only_checks {
            return input.files.iter().try_for_each(|source| self.object_of(source).map(drop));
        }
        if !self.arguments.makes_objects && !self.arguments.makes_assembly {
            return self.link();
        }
        if output.is_some() && input.files.len() > 1 {
            return Err("with `-c` or `-S`, `-o` can name the output of only one file".into());
        }
        let mut drafts = Vec::new();
        for source in &input.files {
            drafts.extend(self.compile(source)?);
        }
        files::publish(drafts)
    }

    fn object_of(&self, source: &Path) -> Result<ObjectFile, Failure> {
        let object = ObjectFile::of(source, &self.preprocessor, self.backend)?;
        files::protect(&object.files)?;
        print_warnings(&object.warnings);
        Ok(object)
    }

    fn read(&self, inputs: &[PathBuf]) -> Result<Program, Failure> {
        let program = Program::read(inputs, &self.preprocessor, self.backend)?;
        files::protect(program.files())?;
        print_warnings(program.warnings());
        Ok(program)
    }

    fn preprocess(&self) -> Result<(), Failure> {
        let Drive { input, output, dependencies, .. } = self.arguments;
        let mut text = String::new();
        let mut drafts = Vec::new();
        for source in &input.files {
            let (expanded, read) = self.preprocessor.expand(source, self.backend)?;
            files::protect(&read)?;
            let object = beside_user(source, "o");
            if dependencies.replace_output() {
                text += &dependencies.rule(&object, &read);
            } else {
                text += &expanded;
                drafts.extend(dependencies.draft(output.as_deref().unwrap_or(&object), &read)?);
            }
        }
        let named = dependencies.file().filter(|_| dependencies.replace_output()).or(output.as_deref());
        drafts.push(Output::claim_or_print(named)?.draft(text)?);
        files::publish(drafts)
    }

    fn compile(&self, source: &Path) -> Result<Vec<Draft>, Failure> {
        let Drive { input, method, output, dependencies, makes_assembly, .. } = self.arguments;
        let target = output.clone().unwrap_or_else(|| beside_user(source, if *makes_assembly { "s" } else { "o" }));
        let output = Output::claim(&target)?;
        let (contents, read) = if *makes_assembly {
            let program = self.read(&[source.to_owned()])?;
            let object = watch(&options(input, method)?, |options| self.backend.compile(&program, options))?;
            print_remarks(object.statistics());
            (object.assembly().into(), program.files().to_vec())
        } else {
            let ObjectFile { contents, files, .. } = self.object_of(source)?;
            (contents, files)
        };
        Ok([output.draft(contents)?].into_iter().chain(dependencies.draft(&target, &read)?).collect())
    }

    fn link(&self) -> Result<(), Failure> {
        let Drive { input, method, output, dependencies, .. } = self.arguments;
        let target = output.as_deref().unwrap_or(Path::new("a.out"));
        let output = Output::claim(target)?;
        let stats = Output::claim_if_named(method.stats.as_deref())?;
        let program = self.read(&with_libraries(input)?)?;
        let mut options = options(input, method)?;
        if let (None, Some(level)) = (input.level, program.level()) {
            options.level = level;
        }
        let executable = watch(&options, |options| self.backend.link(&program, options))?;
        print_remarks(executable.statistics());
        let mut drafts = vec![output.draft(executable.elf()?)?.executable()?];
        drafts.extend(draft_statistics(stats, executable.statistics(), None, None)?);
        drafts.extend(dependencies.draft(target, program.files())?);
        files::publish(drafts)
    }
}

/// The output for a source that has no `-o`, which lies in the working folder.
fn beside_user(source: &Path, extension: &str) -> PathBuf {
    Path::new(source.file_name().unwrap_or_default()).with_extension(extension)
}
