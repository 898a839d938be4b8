//! The programs of a sweep, each read once, and what the IR interpreter says that they do.

use super::identity::Digest;
use super::{Sweep, refusal};
use crate::reference::interpret;
use crate::{Backend, Error, Program};
use mdl_ir::Definition;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(super) struct Workload {
    pub name: String,
    pub program: Program,
    pub digest: Digest,
    pub result: u32,
    pub output: Vec<u8>,
}

impl Workload {
    pub fn read_all(sweep: &Sweep, base: &Backend) -> Result<Vec<Workload>, Error> {
        let named = names(&sweep.programs)?.into_par_iter().zip(&sweep.programs);
        // Gathered first, so that the error is that of the first bad program whichever thread is quicker.
        let read: Vec<_> = named.map(|(name, files)| Workload::read(name, files, sweep, base)).collect();
        read.into_iter().collect()
    }

    fn read(name: String, files: &[PathBuf], sweep: &Sweep, base: &Backend) -> Result<Workload, Error> {
        let program = Program::read(files, &sweep.preprocessor, base)?;
        let main = program.module.find("main").map(|id| &program.module.symbols[id].definition);
        if !matches!(main, Some(Definition::Function(_))) {
            let advice = "join the files of one program with commas, as in main.c,filter.c";
            return Err(Error::program(format!("{}: the program has no `main`; {advice}", spelt(files))));
        }
        let limit = step_limit(sweep.max_cycles);
        let (result, output) = interpret(base, &program, limit).map_err(|cause| {
            Error::program(format!("the interpreter cannot find what {} should give: {cause}", spelt(files)))
        })?;
        program.require_room_for_text()?;
        Ok(Workload { name, digest: digest(&program, base), program, result, output })
    }
}

/// The stem of each program's first file or, where those are alike, all its paths.
fn names(programs: &[Vec<PathBuf>]) -> Result<Vec<String>, Error> {
    if programs.is_empty() || programs.iter().any(Vec::is_empty) {
        return Err(refusal("a sweep needs a program, and each program a file"));
    }
    let stems: Vec<_> = programs.iter().map(|files| files[0].file_stem().unwrap_or_default()).collect();
    let mut seen = BTreeSet::new();
    let name = |(files, stem): (&Vec<PathBuf>, &&std::ffi::OsStr)| {
        let is_unique = stems.iter().filter(|other| *other == stem).count() == 1;
        let name = if is_unique { stem.to_string_lossy().into_owned() } else { spelt(files) };
        if seen.insert(name.clone()) { Ok(name) } else { Err(refusal(format!("the program {name} is given twice"))) }
    };
    programs.iter().zip(&stems).map(name).collect()
}

fn spelt(files: &[PathBuf]) -> String {
    files.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>().join(",")
}

/// A wide machine does many steps in a cycle, and a low limit on cycles should fail the points, not the reference.
fn step_limit(max_cycles: u64) -> u64 {
    max_cycles.saturating_mul(100).clamp(100_000_000, 10_000_000_000).max(max_cycles)
}

/// Of the IR, so that it covers headers, macros and the version of clang. Folders are left out, as they may differ
/// between a cluster's nodes, and that of the library's headers is new for each run.
fn digest(program: &Program, base: &Backend) -> Digest {
    let mut module = program.module.clone();
    for source in &mut module.sources {
        *source = Path::new(source).file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
    Digest::of([mdl_ir::text::print(&module, Some(&base.machine))])
}
