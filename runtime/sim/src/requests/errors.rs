//! Why a request failed, by Linux's usual numbers whatever the host is. The C library turns those into its own.

use std::io::{self, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errno {
    NotPermitted = 1,
    NotFound = 2,
    Io = 5,
    BadDescriptor = 9,
    Denied = 13,
    Busy = 16,
    Exists = 17,
    CrossesDevices = 18,
    NotAFolder = 20,
    IsAFolder = 21,
    Invalid = 22,
    TooManyOpen = 24,
    FileTooLarge = 27,
    NoSpace = 28,
    NotSeekable = 29,
    ReadOnly = 30,
    BrokenPipe = 32,
    NameTooLong = 36,
    NotEmpty = 39,
    LinkLoop = 40,
    Overflow = 75,
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Errno {
        match error.kind() {
            ErrorKind::NotFound => Errno::NotFound,
            ErrorKind::PermissionDenied => Errno::Denied,
            ErrorKind::ResourceBusy => Errno::Busy,
            ErrorKind::AlreadyExists => Errno::Exists,
            ErrorKind::CrossesDevices => Errno::CrossesDevices,
            ErrorKind::NotADirectory => Errno::NotAFolder,
            ErrorKind::IsADirectory => Errno::IsAFolder,
            ErrorKind::InvalidInput => Errno::Invalid,
            ErrorKind::FileTooLarge => Errno::FileTooLarge,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::OutOfMemory => Errno::NoSpace,
            ErrorKind::NotSeekable => Errno::NotSeekable,
            ErrorKind::ReadOnlyFilesystem => Errno::ReadOnly,
            ErrorKind::BrokenPipe => Errno::BrokenPipe,
            ErrorKind::InvalidFilename => Errno::NameTooLong,
            ErrorKind::DirectoryNotEmpty => Errno::NotEmpty,
            // Its kind has no stable name.
            _ if cfg!(target_os = "linux") && error.raw_os_error() == Some(Errno::LinkLoop as i32) => Errno::LinkLoop,
            _ => Errno::Io,
        }
    }
}
