//! The programs of a sweep, each read once, and what the IR interpreter says that they do.

use crate::error::{SweepError, refusal};
use crate::identity::Digest;
use crate::toolchain::{Brief, Toolchain};
use crate::tuning::{LEAST_STEPS, MOST_SCALED_STEPS, STEPS_PER_CYCLE};
use mdl_core::Description;
use mdl_ir::{Definition, Module};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Workload<Program> {
    /// What the CSV's columns and the messages call it.
    pub name: String,
    pub program: Program,
    pub digest: Digest,
    /// What `main` must return, and what it must print.
    pub result: u32,
    pub output: Vec<u8>,
}

/// `base` is the back end with no parameter varied.
pub fn read_all<T: Toolchain>(
    brief: Brief,
    toolchain: &T,
    base: &T::Backend,
) -> Result<Vec<Workload<T::Program>>, T::Error> {
    let max_steps = step_limit(brief.max_cycles);
    let named = names(brief.programs)?.into_par_iter().zip(brief.programs);
    // All are gathered first, so that the error is that of the first bad program whichever thread is quicker.
    let workloads: Vec<_> = named.map(|(name, files)| read(name, files, toolchain, base, max_steps)).collect();
    workloads.into_iter().collect()
}

fn read<T: Toolchain>(
    name: String,
    files: &[PathBuf],
    toolchain: &T,
    base: &T::Backend,
    max_steps: u64,
) -> Result<Workload<T::Program>, T::Error> {
    let program = toolchain.read(files, base)?;
    let module = T::module(&program);
    let main = module.find("main").map(|id| &module.symbols[id].definition);
    if !matches!(main, Some(Definition::Function(_))) {
        let advice = "join the files of one program with commas, as in main.c,filter.c";
        return Err(SweepError::Program(format!("{}: the program has no `main`; {advice}", joined(files))).into());
    }
    let (result, output) = T::interpret(base, &program, max_steps).map_err(|cause| {
        SweepError::Program(format!("the interpreter cannot find what {} should give: {cause}", joined(files)))
    })?;
    T::require_room_for_text(&program)?;
    let digest = digest(module, T::description(base));
    Ok(Workload { name, program, digest, result, output })
}

/// The stem of each program's first file or, where two have the same stem, all its paths.
fn names(programs: &[Vec<PathBuf>]) -> Result<Vec<String>, SweepError> {
    if programs.is_empty() || programs.iter().any(Vec::is_empty) {
        return Err(refusal("a sweep needs a program, and each program a file"));
    }
    let stems: Vec<_> = programs.iter().map(|files| files[0].file_stem().unwrap_or_default()).collect();
    let mut names = Vec::new();
    for (files, stem) in programs.iter().zip(&stems) {
        let is_unique = stems.iter().filter(|other| *other == stem).count() == 1;
        let name = if is_unique { stem.to_string_lossy().into_owned() } else { joined(files) };
        if names.contains(&name) {
            return Err(refusal(format!("the program {name} is given twice")));
        }
        names.push(name);
    }
    Ok(names)
}

/// As the command line gives them.
fn joined(files: &[PathBuf]) -> String {
    files.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>().join(",")
}

fn step_limit(max_cycles: u64) -> u64 {
    let scaled = max_cycles.saturating_mul(STEPS_PER_CYCLE).clamp(LEAST_STEPS, MOST_SCALED_STEPS);
    scaled.max(max_cycles)
}

/// It hashes the IR, so that it covers headers, macros and the version of clang. Folders are left out, as they may differ
/// between a cluster's nodes, and that of the library's headers is new for each run.
fn digest(module: &Module, machine: &Description) -> Digest {
    let mut module = module.clone();
    // Inlined calls have no bearing on a result, and journals from before they were kept must still fit.
    module.inlined = Default::default();
    for source in &mut module.sources {
        *source = Path::new(source).file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
    Digest::of([mdl_ir::text::print(&module, Some(machine))])
}
