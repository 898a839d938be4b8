//! Files and folders that must not outlive the process.
//!
//! Each is removed when it is dropped. A signal runs no destructors, so all are also on one list, which the thread
//! that handles the signal clears with [`remove_all`]. The list's lock orders that against making and keeping files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static EXISTING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file, or a folder with all that it holds.
pub struct Temporary {
    path: PathBuf,
}

impl Temporary {
    /// `make` creates something that would remove itself on failure, and gives up its path.
    pub fn new(make: impl FnOnce() -> io::Result<PathBuf>) -> io::Result<Temporary> {
        let mut existing = existing();
        let path = make()?;
        existing.push(path.clone());
        Ok(Temporary { path })
    }

    /// A folder among the system's temporary files, with what `fill` puts there.
    pub fn folder(prefix: &str, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Temporary> {
        Temporary::new(|| {
            let folder = tempfile::Builder::new().prefix(prefix).tempdir()?;
            fill(folder.path())?;
            Ok(folder.keep())
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A file that was renamed is no longer at its path, and so stays.
impl Drop for Temporary {
    fn drop(&mut self) {
        let mut existing = existing();
        remove(&self.path);
        existing.retain(|path| *path != self.path);
    }
}

/// Holds off [`remove_all`] until `work` ends. `work` may neither make nor drop a [`Temporary`].
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _existing = existing();
    work()
}

/// For a process that is about to end: any thread that then makes or drops a [`Temporary`] waits for ever.
pub fn remove_all() {
    let existing = existing();
    existing.iter().for_each(|path| remove(path));
    std::mem::forget(existing);
}

fn existing() -> MutexGuard<'static, Vec<PathBuf>> {
    EXISTING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove(path: &Path) {
    if !path.is_dir() {
        _ = std::fs::remove_file(path);
    } else if std::fs::remove_dir_all(path).is_err() {
        // A clang that is still running may just have added its one file.
        _ = std::fs::remove_dir_all(path);
    }
}
