//! An output that is several files. On standard output they are one tar archive.

use super::{Draft, Output, is_standard_output};
use crate::status::Failure;
use std::path::{Path, PathBuf};

pub enum Folder {
    OnDisk { path: PathBuf, drafts: Vec<Draft> },
    Archive { output: Output, archive: tar::Builder<Vec<u8>> },
}

impl Folder {
    /// `-` is standard output. Any other folder is made, if need be, when its first file is added.
    pub fn claim(path: &Path) -> Result<Folder, Failure> {
        if is_standard_output(path) {
            return Ok(Folder::Archive { output: Output::claim(path)?, archive: tar::Builder::new(Vec::new()) });
        }
        Ok(Folder::OnDisk { path: path.to_owned(), drafts: Vec::new() })
    }

    /// Gives the path that the file will have.
    pub fn path_of(&self, name: &str) -> PathBuf {
        match self {
            Folder::OnDisk { path, .. } => path.join(name),
            Folder::Archive { .. } => name.into(),
        }
    }

    pub fn add(&mut self, name: &str, contents: impl Into<Vec<u8>>) -> Result<(), Failure> {
        match self {
            Folder::OnDisk { path, drafts } => {
                let cannot_make = |cause| format!("cannot make the folder {}: {cause}", path.display());
                std::fs::create_dir_all(&path).map_err(cannot_make)?;
                drafts.push(Output::claim_generated(&path.join(name))?.draft(contents)?);
            }
            Folder::Archive { archive, .. } => {
                let contents = contents.into();
                let mut header = tar::Header::new_gnu();
                header.set_size(contents.len() as u64);
                header.set_mode(0o644);
                archive.append_data(&mut header, name, &contents[..])?;
            }
        }
        Ok(())
    }

    /// Puts the files so far in their places. Those of an archive wait for its end.
    pub fn flush(&mut self) -> Result<(), Failure> {
        match self {
            Folder::OnDisk { drafts, .. } => super::publish(drafts.drain(..)),
            Folder::Archive { .. } => Ok(()),
        }
    }

    pub fn finish(self) -> Result<Vec<Draft>, Failure> {
        match self {
            Folder::OnDisk { drafts, .. } => Ok(drafts),
            Folder::Archive { output, archive } => Ok(vec![output.draft(archive.into_inner()?)?]),
        }
    }
}
