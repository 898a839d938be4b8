//! The files that this command has read and those that it will write, which may have nothing in common.
//!
//! Files are told apart by what they are and not by how they are named, so links and other spellings hide nothing.
//! Reads and claims may come in any order: whichever is second is refused, and nothing is written before both.

use super::cannot_write;
use crate::status::Failure;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Clone, PartialEq)]
pub enum Identity {
    #[cfg(unix)]
    Node { device: u64, inode: u64 },
    /// A path with no links in it.
    Path(PathBuf),
}

impl Identity {
    /// `None` if there is nothing at the path.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Identity> {
        use std::os::unix::fs::MetadataExt;
        let file = path.metadata().ok()?;
        Some(Identity::Node { device: file.dev(), inode: file.ino() })
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path) -> Option<Identity> {
        path.canonicalize().ok().map(Identity::Path)
    }
}

struct Ledger {
    inputs: Vec<Identity>,
    /// Each with its path as the user wrote it.
    outputs: Vec<(Identity, PathBuf)>,
}

static LEDGER: Mutex<Ledger> = Mutex::new(Ledger { inputs: Vec::new(), outputs: Vec::new() });

const IS_INPUT: &str = "it is one of the inputs";

fn ledger() -> MutexGuard<'static, Ledger> {
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps every output off these files, which the command reads.
pub fn protect(paths: &[impl AsRef<Path>]) -> Result<(), Failure> {
    let mut ledger = ledger();
    // Writing to a terminal or a pipe loses nothing that was read from it.
    let files = paths.iter().map(AsRef::as_ref).filter(|path| path.is_file());
    for input in files.filter_map(Identity::of) {
        if let Some((_, path)) = ledger.outputs.iter().find(|(output, _)| *output == input) {
            return Err(cannot_write(path, IS_INPUT));
        }
        ledger.inputs.push(input);
    }
    Ok(())
}

pub fn claim(output: Identity, path: &Path) -> Result<(), Failure> {
    let mut ledger = ledger();
    if ledger.inputs.contains(&output) {
        return Err(cannot_write(path, IS_INPUT));
    }
    if let Some((_, other)) = ledger.outputs.iter().find(|(other, _)| *other == output) {
        return Err(cannot_write(path, format!("another output, {}, goes to the same place", other.display())));
    }
    ledger.outputs.push((output, path.to_owned()));
    Ok(())
}
