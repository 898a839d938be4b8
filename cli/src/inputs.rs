//! Turns a command's arguments into the library's back end, program and options.
//!
//! Each file that is read here is also protected, so that no output of the command can replace it.

use crate::arguments::{Effort, Input, Method, Settings};
use crate::files;
use crate::messages::print_warnings;
use crate::status::Failure;
use mdl_runtime::{Backend, Options, Preprocessor, Profile, Program};
use std::path::{Path, PathBuf};

/// The shipped machine of this name, or `None` for a path, whose files are then kept from being outputs.
pub fn shipped(machine: &Path) -> Result<Option<&'static mdl_machines::Machine>, Failure> {
    if let Some(shipped) = machine.to_str().and_then(mdl_machines::find) {
        return Ok(Some(shipped));
    }
    if machine.extension().is_some() || machine.exists() {
        files::protect(&Backend::files_of(machine))?;
        return Ok(None);
    }
    let names: Vec<&str> = mdl_machines::all().iter().map(|shipped| shipped.name()).collect();
    Err(format!("`{}` is neither a file nor a shipped machine; those are {}", machine.display(), names.join(", "))
        .into())
}

/// The generated back end of a shipped machine as it stands, and otherwise a loaded one.
pub fn backend(machine: &Path, Settings { set }: &Settings) -> Result<&'static Backend, Failure> {
    let loaded = match shipped(machine)? {
        Some(shipped) if set.is_empty() => return Ok(shipped.backend()),
        Some(shipped) => Backend::load_text(&format!("{}.mdl", shipped.name()), shipped.description(), set)?,
        None => Backend::load(machine, set)?,
    };
    print_warnings(&loaded.warnings());
    Ok(Box::leak(Box::new(loaded)))
}

pub fn read(input: &Input) -> Result<(&'static Backend, Program), Failure> {
    read_for(input, backend(&input.target.machine, &input.target.settings)?)
}

pub fn read_for(input: &Input, backend: &'static Backend) -> Result<(&'static Backend, Program), Failure> {
    let program = Program::read(&with_libraries(input)?, &preprocessor(input), backend)?;
    files::protect(program.files())?;
    print_warnings(program.warnings());
    Ok((backend, program))
}

pub fn preprocessor(input: &Input) -> Preprocessor {
    let mut preprocessor = Preprocessor::default();
    preprocessor.include_dirs = input.include_dirs.clone();
    preprocessor.defines = input.defines.clone();
    preprocessor.level = input.level();
    preprocessor.flags = input.clang_flags.clone();
    preprocessor.flags.extend(in_sysroot(input, "include").map(|folder| format!("-isystem{}", folder.display())));
    if input.level == Some(Effort::None) {
        preprocessor.flags.push("-O0".to_owned());
    }
    preprocessor
}

fn in_sysroot(input: &Input, name: &str) -> impl Iterator<Item = PathBuf> {
    input.sysroot.iter().flat_map(move |root| [root.join(name), root.join("usr").join(name)])
}

/// The files, and then the archive of each `-l`.
pub fn with_libraries(input: &Input) -> Result<Vec<PathBuf>, Failure> {
    Ok([input.files.clone(), libraries(input)?].concat())
}

pub fn libraries(input: &Input) -> Result<Vec<PathBuf>, Failure> {
    /// mdlc's own library stands for these.
    const BUILT_IN: [&str; 7] = ["c", "m", "gcc", "atomic", "stdc++", "supc++", "c++"];
    let mut files = Vec::new();
    for name in &input.libraries {
        let file = name.strip_prefix(':').map_or_else(|| format!("lib{name}.a"), str::to_owned);
        let folders = input.library_dirs.iter().cloned().chain(in_sysroot(input, "lib"));
        match folders.map(|folder| folder.join(&file)).find(|path| path.is_file()) {
            Some(path) => files.push(path),
            None if BUILT_IN.contains(&name.as_str()) => {}
            None => return Err(format!("cannot find `-l{name}`: no folder of `-L` or `--sysroot` has {file}").into()),
        }
    }
    Ok(files)
}

pub fn options(input: &Input, method: &Method) -> Result<Options, Failure> {
    let mut options = Options::with_engine(method.engine);
    options.level = input.level();
    if method.pipeline || method.no_pipeline {
        options.pipeline = Some(method.pipeline);
    }
    if method.vectorise || method.no_vectorise {
        options.vectorise = Some(method.vectorise);
    }
    options.nests = method.nests.map(Into::into);
    options.budget = method.budget;
    options.objective = method.objective.into();
    let last_choice = input.clang_flags.iter().rfind(|flag| ["-ffast-math", "-fno-fast-math"].contains(&flag.as_str()));
    options.fast_math = method.fast_math || last_choice.is_some_and(|flag| flag == "-ffast-math");
    options.remarks = method.remarks;
    options.profile = profile(&method.profiles)?;
    Ok(options)
}

/// The sum of these profiles.
pub fn profile(paths: &[PathBuf]) -> Result<Profile, Failure> {
    files::protect(paths)?;
    let mut merged = Profile::default();
    for path in paths {
        merged.merge(&Profile::read(path)?);
    }
    Ok(merged)
}
