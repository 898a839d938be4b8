//! The host's folders that a program may see.
//!
//! A program names files as mdlc's user would, from the same working folder. A path is allowed if it starts with a name
//! of a granted folder. `cap-std` then follows the rest from that folder's handle, and refuses any `..` or link that
//! would leave it. So nothing outside is ever looked at, and a refusal does not tell whether the file exists.

use super::MAX_PATH_BYTES;
use super::errors::Errno;
use cap_std::fs::Dir;
use std::io;
use std::path::{Component, Path, PathBuf};

/// A program that tries ever more paths must not fill the screen.
const MAX_REPORTED_PATHS: usize = 20;

/// A folder that a program may read and change, with all below it.
pub struct Folder {
    /// As it was given, and without links.
    names: [PathBuf; 2],
    working_folder: PathBuf,
    handle: Dir,
}

impl Folder {
    pub fn open(path: &Path) -> io::Result<Folder> {
        let handle = Dir::open_ambient_dir(path, cap_std::ambient_authority())?;
        let working_folder = std::env::current_dir()?;
        Ok(Folder { names: [absolute(path, &working_folder), path.canonicalize()?], working_folder, handle })
    }

    /// What is left of `path` after each of the folder's names with which it starts.
    fn remainders(&self, path: &Path) -> Vec<PathBuf> {
        let whole = absolute(path, &self.working_folder);
        let must_be_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let remainder = |rest: &Path| match rest.as_os_str().is_empty() {
            true => PathBuf::from("."),
            false if must_be_folder => rest.join(""),
            false => rest.to_owned(),
        };
        self.names.iter().filter_map(|name| whole.strip_prefix(name).ok()).map(remainder).collect()
    }
}

/// The working folder's name has no links, so a leading `..` just shortens it.
fn absolute(path: &Path, working_folder: &Path) -> PathBuf {
    let mut start = working_folder.to_owned();
    let mut components = path.components().skip_while(|&component| component == Component::CurDir).peekable();
    while components.next_if_eq(&Component::ParentDir).is_some() {
        start.pop();
    }
    start.extend(components);
    start
}

pub(crate) struct Folders {
    pub(super) granted: Vec<Folder>,
    refused: Vec<PathBuf>,
    /// How many of those have been reported.
    reported: usize,
}

impl Folders {
    pub fn new(granted: Vec<Folder>) -> Folders {
        Folders { granted, refused: Vec::new(), reported: 0 }
    }

    /// Does `action` with the granted folder that has `path`, and with the path from there.
    pub(super) fn within<T>(&mut self, path: &[u8], action: impl Fn(&Dir, &Path) -> io::Result<T>) -> Result<T, Errno> {
        let path = host_path(path)?;
        match self.attempt(&path, &action) {
            Some(outcome) => Ok(outcome?),
            None => Err(self.refuse(path)),
        }
    }

    pub(super) fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Errno> {
        let (from_folder, from_name) = self.within(from, parent_and_name)?;
        let (to_folder, to_name) = self.within(to, parent_and_name)?;
        Ok(from_folder.rename(from_name, &to_folder, to_name)?)
    }

    /// `None` if the path leads out of every folder.
    fn attempt<T>(&self, path: &Path, action: &dyn Fn(&Dir, &Path) -> io::Result<T>) -> Option<io::Result<T>> {
        let places =
            self.granted.iter().flat_map(|folder| folder.remainders(path).into_iter().map(move |rest| (folder, rest)));
        places
            .map(|(folder, rest)| action(&folder.handle, &rest))
            .find(|outcome| !outcome.as_ref().is_err_and(leads_out))
    }

    fn refuse(&mut self, path: PathBuf) -> Errno {
        if self.refused.len() < MAX_REPORTED_PATHS && !self.refused.contains(&path) {
            self.refused.push(path);
        }
        Errno::Denied
    }

    /// The paths that have been refused for the first time since the last call.
    pub(super) fn take_refused(&mut self) -> Vec<PathBuf> {
        let first = std::mem::replace(&mut self.reported, self.refused.len());
        self.refused[first..].to_vec()
    }
}

/// `cap-std`'s own refusal has no number from the system.
fn leads_out(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied && error.raw_os_error().is_none()
}

fn parent_and_name(folder: &Dir, path: &Path) -> io::Result<(Dir, PathBuf)> {
    let Some((parent, name)) = path.parent().zip(path.file_name()) else {
        // It ends in `.` or `..`, which cannot be renamed, and may lie outside.
        return folder.open_dir(path).and(Err(io::ErrorKind::ResourceBusy.into()));
    };
    Ok((folder.open_dir(Path::new(".").join(parent))?, name.into()))
}

fn host_path(bytes: &[u8]) -> Result<PathBuf, Errno> {
    if bytes.is_empty() {
        return Err(Errno::NotFound);
    }
    if bytes.len() >= MAX_PATH_BYTES as usize {
        return Err(Errno::NameTooLong);
    }
    #[cfg(unix)]
    return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into());
    #[cfg(not(unix))]
    return str::from_utf8(bytes).map(PathBuf::from).map_err(|_| Errno::Invalid);
}
