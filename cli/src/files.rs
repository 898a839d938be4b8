//! Output files that appear whole or not at all.

use crate::Failure;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file that is to be written. Opening it early finds a bad path before any long work.
pub struct Output {
    path: PathBuf,
    /// `None` for a device or a pipe, which cannot be replaced.
    draft: Option<NamedTempFile>,
}

impl Output {
    pub fn open(path: &Path, inputs: &[PathBuf]) -> Result<Output, Failure> {
        if let Ok(existing) = path.canonicalize() {
            if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
                return Err(cannot_write(path, "it is one of the inputs"));
            }
            // An included file is not among the inputs, nor is one that a forgotten name made the output.
            if existing.extension().is_some_and(|extension| extension == "mdl" || extension == "c") {
                return Err(cannot_write(path, "it is a source file"));
            }
        }
        Output::replacing(path)
    }

    /// For a file whose name mdlc chose.
    pub fn replacing(path: &Path) -> Result<Output, Failure> {
        if path.is_dir() {
            return Err(cannot_write(path, "it is a folder"));
        }
        if path.exists() && (!path.is_file() || path.starts_with("/dev")) {
            return Ok(Output { path: path.to_owned(), draft: None });
        }
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // An ordinary file, so that it gets the user's usual permissions.
        let create = |draft: &Path| std::fs::File::create_new(draft);
        let draft = tempfile::Builder::new().make_in(folder, create).map_err(|cause| cannot_write(path, cause))?;
        Ok(Output { path: target, draft: Some(draft) })
    }

    /// For contents too large to hold. The file appears only if `write` succeeds.
    pub fn stream<T>(self, write: impl FnOnce(&mut dyn Write) -> Result<T, Failure>) -> Result<T, Failure> {
        let fail = |cause: std::io::Error| cannot_write(&self.path, cause);
        let Some(mut draft) = self.draft else {
            return write(&mut std::fs::OpenOptions::new().append(true).open(&self.path).map_err(fail)?);
        };
        let written = write(draft.as_file_mut())?;
        draft.persist(&self.path).map_err(|failed| fail(failed.error))?;
        Ok(written)
    }

    pub fn finish(self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        let path = self.path.clone();
        self.stream(|file| file.write_all(contents.as_ref()).map_err(|cause| cannot_write(&path, cause)))
    }
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    format!("cannot write {}: {cause}", path.display()).into()
}
