//! A program's open files, and what it can do with paths. Nothing is buffered here.

use super::errors::Errno;
use super::folders::{Folder, Folders};
use super::scratch::{Scratch, is_scratch};
use cap_std::fs::{Dir, DirBuilder, Metadata, OpenOptions, Permissions};
#[cfg(unix)]
use cap_std::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Those below are the standard streams.
const FIRST_DESCRIPTOR: u32 = 3;
const MAX_OPEN_FILES: usize = 250;
/// A program cannot make a file that runs with its owner's rights.
const PERMISSION_BITS: u32 = 0o777;

#[derive(Clone, Copy)]
pub(super) struct Opening {
    reads: bool,
    writes: bool,
    pub appends: bool,
    pub creates: bool,
    pub truncates: bool,
    pub is_exclusive: bool,
    /// Of a new file.
    mode: u32,
}

impl Opening {
    pub fn of(flags: u32, mode: u32) -> Opening {
        let [reads, writes, appends, creates, truncates, is_exclusive] =
            std::array::from_fn(|bit| flags >> bit & 1 == 1);
        Opening {
            reads,
            writes,
            appends: appends && writes,
            creates,
            truncates: truncates && writes,
            is_exclusive,
            mode,
        }
    }

    fn open(self, folder: &Dir, path: &Path) -> io::Result<File> {
        let mut options = OpenOptions::new();
        // Rust creates only for writing, and does not both append and truncate.
        options.read(self.reads).write(self.writes || self.creates).append(self.appends);
        options.create(self.creates).create_new(self.creates && self.is_exclusive);
        options.truncate(self.truncates && !self.appends);
        #[cfg(unix)]
        options.mode(self.mode & PERMISSION_BITS);
        let file = folder.open_with(path, &options)?.into_std();
        if self.truncates && self.appends {
            file.set_len(0)?;
        }
        Ok(file)
    }
}

pub(super) enum Subject {
    Path(Vec<u8>),
    Descriptor(u32),
}

/// Its times are in seconds since 1970.
#[derive(Clone, Copy, Default)]
pub(super) struct Status {
    pub size: u64,
    pub accessed: i64,
    pub modified: i64,
    pub mode: u32,
    pub links: u64,
    pub device: u64,
    pub inode: u64,
}

impl Status {
    pub const REGULAR: u32 = 0o100_000;
    const CHARACTER_DEVICE: u32 = 0o020_000;

    #[cfg(unix)]
    fn of(file: &Metadata) -> Status {
        Status {
            size: file.len(),
            accessed: file.atime(),
            modified: file.mtime(),
            mode: file.mode(),
            links: file.nlink(),
            device: file.dev(),
            inode: file.ino(),
        }
    }

    #[cfg(not(unix))]
    fn of(file: &Metadata) -> Status {
        const FOLDER: u32 = 0o040_000;
        let kind = if file.is_dir() { FOLDER } else { Status::REGULAR };
        let permissions = if file.permissions().readonly() { 0o555 } else { 0o755 };
        Status { size: file.len(), mode: kind | permissions, links: 1, ..Status::default() }
    }

    /// In the order in which a program gets them.
    pub fn fields(self) -> [u64; 7] {
        [self.size, self.accessed as u64, self.modified as u64, self.mode.into(), self.links, self.device, self.inode]
    }
}

pub(super) trait Handle: Read + Write + Seek {
    fn status(&self) -> Result<Status, Errno>;
    fn set_mode(&self, mode: u32) -> Result<(), Errno>;
}

impl Handle for File {
    fn status(&self) -> Result<Status, Errno> {
        Ok(Status::of(&Metadata::from_file(self)?))
    }

    fn set_mode(&self, mode: u32) -> Result<(), Errno> {
        let permissions = with_mode(Metadata::from_file(self)?.permissions(), mode);
        Ok(self.set_permissions(permissions.into_std(self)?)?)
    }
}

fn with_mode(mut permissions: Permissions, mode: u32) -> Permissions {
    #[cfg(unix)]
    permissions.set_mode(mode & PERMISSION_BITS);
    #[cfg(not(unix))]
    permissions.set_readonly(mode & PERMISSION_BITS & 0o222 == 0);
    permissions
}

struct OpenFile {
    handle: Box<dyn Handle>,
    opening: Opening,
}

pub(crate) struct Files {
    pub(super) folders: Folders,
    scratch: Scratch,
    /// From [`FIRST_DESCRIPTOR`] on.
    open: Vec<Option<OpenFile>>,
}

impl Files {
    pub fn new(granted: Vec<Folder>) -> Files {
        Files { folders: Folders::new(granted), scratch: Scratch::default(), open: Vec::new() }
    }

    /// Closes all files.
    pub fn into_folders(self) -> Vec<Folder> {
        self.folders.granted
    }

    /// Returns the lowest descriptor that is free.
    pub(super) fn open(&mut self, path: &[u8], opening: Opening) -> Result<u32, Errno> {
        let place = self.open.iter().position(Option::is_none).unwrap_or(self.open.len());
        if place == MAX_OPEN_FILES {
            return Err(Errno::TooManyOpen);
        }
        let handle: Box<dyn Handle> = if is_scratch(path) {
            Box::new(self.scratch.open(path, opening)?)
        } else {
            Box::new(self.folders.within(path, |folder, rest| opening.open(folder, rest))?)
        };
        if place == self.open.len() {
            self.open.push(None);
        }
        self.open[place] = Some(OpenFile { handle, opening });
        Ok(FIRST_DESCRIPTOR + place as u32)
    }

    fn place_of(&mut self, descriptor: u32) -> Option<&mut Option<OpenFile>> {
        self.open.get_mut(descriptor.checked_sub(FIRST_DESCRIPTOR)? as usize)
    }

    /// The file, if it is open in a way that `allows` what is asked.
    fn handle(&mut self, descriptor: u32, allows: fn(Opening) -> bool) -> Result<&mut dyn Handle, Errno> {
        match self.place_of(descriptor) {
            Some(Some(file)) if allows(file.opening) => Ok(&mut *file.handle),
            _ => Err(Errno::BadDescriptor),
        }
    }

    pub(super) fn close(&mut self, descriptor: u32) -> Result<(), Errno> {
        self.place_of(descriptor).and_then(Option::take).map(drop).ok_or(Errno::BadDescriptor)
    }

    /// Gives fewer than `size` bytes only at the file's end.
    pub(super) fn read(&mut self, descriptor: u32, size: u32) -> Result<Vec<u8>, Errno> {
        let mut bytes = Vec::new();
        self.handle(descriptor, |opening| opening.reads)?.take(size.into()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// First steps back over the `unread` bytes that the program has read ahead.
    pub(super) fn write(&mut self, descriptor: u32, bytes: &[u8], unread: u32) -> Result<(), Errno> {
        let handle = self.handle(descriptor, |opening| opening.writes)?;
        if unread > 0 {
            handle.seek(SeekFrom::Current(-i64::from(unread)))?;
        }
        Ok(handle.write_all(bytes)?)
    }

    /// `whence` is one of C's `SEEK_SET`, `SEEK_CUR` and `SEEK_END`.
    pub(super) fn seek(&mut self, descriptor: u32, offset: i32, whence: u32) -> Result<u32, Errno> {
        if descriptor < FIRST_DESCRIPTOR {
            return Err(Errno::NotSeekable);
        }
        let handle = self.handle(descriptor, |_| true)?;
        let position = handle.seek(match whence {
            0 => SeekFrom::Start(offset.try_into().map_err(|_| Errno::Invalid)?),
            1 => SeekFrom::Current(offset.into()),
            2 => SeekFrom::End(offset.into()),
            _ => return Err(Errno::Invalid),
        })?;
        position.try_into().map_err(|_| Errno::Overflow)
    }

    pub(super) fn status(&mut self, subject: &Subject) -> Result<Status, Errno> {
        match subject {
            Subject::Descriptor(..FIRST_DESCRIPTOR) => {
                Ok(Status { mode: Status::CHARACTER_DEVICE | 0o600, links: 1, ..Status::default() })
            }
            Subject::Descriptor(descriptor) => self.handle(*descriptor, |_| true)?.status(),
            Subject::Path(path) if is_scratch(path) => self.scratch.status(path),
            Subject::Path(path) => Ok(Status::of(&self.folders.within(path, |folder, rest| folder.metadata(rest))?)),
        }
    }

    pub(super) fn remove_file(&mut self, path: &[u8]) -> Result<(), Errno> {
        if is_scratch(path) {
            return self.scratch.remove(path);
        }
        self.folders.within(path, |folder, rest| folder.remove_file(rest))
    }

    pub(super) fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Errno> {
        match (is_scratch(from), is_scratch(to)) {
            (true, true) => self.scratch.rename(from, to),
            (false, false) => self.folders.rename(from, to),
            _ => Err(Errno::CrossesDevices),
        }
    }

    /// For what scratch files do not have: folders, modes and times.
    fn on_host(&mut self, path: &[u8], action: impl Fn(&Dir, &Path) -> io::Result<()>) -> Result<(), Errno> {
        if is_scratch(path) { Err(Errno::NotPermitted) } else { self.folders.within(path, action) }
    }

    pub(super) fn make_folder(&mut self, path: &[u8], mode: u32) -> Result<(), Errno> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        builder.mode(mode & PERMISSION_BITS);
        self.on_host(path, |folder, rest| folder.create_dir_with(rest, &builder))
    }

    pub(super) fn remove_folder(&mut self, path: &[u8]) -> Result<(), Errno> {
        self.on_host(path, |folder, rest| folder.remove_dir(rest))
    }

    pub(super) fn set_mode(&mut self, subject: &Subject, mode: u32) -> Result<(), Errno> {
        match subject {
            Subject::Descriptor(descriptor) => self.handle(*descriptor, |_| true)?.set_mode(mode),
            Subject::Path(path) => self.on_host(path, |folder, rest| {
                folder.set_permissions(rest, with_mode(folder.metadata(rest)?.permissions(), mode))
            }),
        }
    }

    /// `seconds` are those of the last access and of the last change. Without them, both are now.
    pub(super) fn set_times(&mut self, path: &[u8], seconds: Option<[i64; 2]>) -> Result<(), Errno> {
        let times = seconds.map_or([Some(SystemTime::now()); 2], |seconds| seconds.map(time_at));
        let [Some(accessed), Some(modified)] = times else { return Err(Errno::Invalid) };
        let times = FileTimes::new().set_accessed(accessed).set_modified(modified);
        self.on_host(path, |folder, rest| folder.open(rest)?.into_std().set_times(times))
    }
}

fn time_at(seconds: i64) -> Option<SystemTime> {
    let distance = Duration::from_secs(seconds.unsigned_abs());
    if seconds < 0 {
        SystemTime::UNIX_EPOCH.checked_sub(distance)
    } else {
        SystemTime::UNIX_EPOCH.checked_add(distance)
    }
}
