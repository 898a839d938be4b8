//! Runs each `.mir` file under `tests/files` as a test. `tests/files/README.md` explains their directives.

mod directives;
mod expectations;
mod narration;
mod pattern;
mod runs;
mod self_tests;

use libtest_mimic::{Arguments, Trial};
use std::path::{Path, PathBuf};

fn main() {
    narration::install();
    let root = mdl_tests::in_repository("tests/files");
    let mut trials = self_tests::all();
    for path in files_under(&root) {
        let name = path.strip_prefix(&root).unwrap().display().to_string();
        trials.push(Trial::test(name, move || Ok(test_file(&path, &mdl_tests::read(&path))?)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mir")) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// Fails with the first directive that is wrong or is not met, and its line.
fn test_file(path: &Path, text: &str) -> Result<(), String> {
    let at = |line: usize, cause: String| format!("{}:{line}: {cause}", path.display());
    for group in directives::read(text).map_err(|(line, cause)| at(line, cause))? {
        for run in &group.runs {
            let backend = runs::load_machine(&run.machine, path).map_err(|cause| at(run.line, cause))?;
            let outcome = runs::perform(run, backend, path, text, expectations::need_a_run(&group.expectations));
            expectations::verify(&group.expectations, &outcome).map_err(|(line, cause)| {
                at(line.unwrap_or(run.line), format!("on {} with {}: {cause}", backend.name(), run.options.engine))
            })?;
        }
    }
    Ok(())
}
