//! The files of `tmpfile` and `tmpnam`. They lie in the simulator's memory, so they need no grant and leave no trace.

use super::errors::Errno;
use super::files::{Handle, Opening, Status};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::rc::Rc;

const PREFIX: &[u8] = b"~t/";
/// For all of them together.
const MAX_BYTES: usize = 256 << 20;
const MAX_NAMES: usize = 4096;

pub(super) fn is_scratch(path: &[u8]) -> bool {
    path.starts_with(PREFIX)
}

#[derive(Default)]
pub(super) struct Scratch {
    named: BTreeMap<Vec<u8>, Rc<Contents>>,
    used_bytes: Rc<Cell<usize>>,
}

/// It lasts while it has a name or is open.
struct Contents {
    bytes: RefCell<Vec<u8>>,
    used_bytes: Rc<Cell<usize>>,
}

impl Contents {
    fn clear(&self) {
        self.used_bytes.set(self.used_bytes.get() - self.bytes.take().len());
    }

    fn status(&self) -> Status {
        Status { size: self.bytes.borrow().len() as u64, mode: Status::REGULAR | 0o600, links: 1, ..Status::default() }
    }
}

impl Drop for Contents {
    fn drop(&mut self) {
        self.clear();
    }
}

impl Scratch {
    pub fn open(&mut self, path: &[u8], opening: Opening) -> Result<ScratchFile, Errno> {
        match self.named.contains_key(path) {
            true if opening.creates && opening.is_exclusive => return Err(Errno::Exists),
            true => {}
            false if !opening.creates => return Err(Errno::NotFound),
            false if self.named.len() == MAX_NAMES => return Err(Errno::NoSpace),
            false => {
                let contents = Contents { bytes: RefCell::default(), used_bytes: self.used_bytes.clone() };
                self.named.insert(path.to_vec(), Rc::new(contents));
            }
        }
        let contents = self.named[path].clone();
        if opening.truncates {
            contents.clear();
        }
        Ok(ScratchFile { contents, position: 0, appends: opening.appends })
    }

    pub fn status(&self, path: &[u8]) -> Result<Status, Errno> {
        self.named.get(path).map(|contents| contents.status()).ok_or(Errno::NotFound)
    }

    pub fn remove(&mut self, path: &[u8]) -> Result<(), Errno> {
        self.named.remove(path).map(drop).ok_or(Errno::NotFound)
    }

    pub fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Errno> {
        let contents = self.named.remove(from).ok_or(Errno::NotFound)?;
        self.named.insert(to.to_vec(), contents);
        Ok(())
    }
}

pub(super) struct ScratchFile {
    contents: Rc<Contents>,
    position: usize,
    appends: bool,
}

impl Read for ScratchFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.contents.bytes.borrow().get(self.position..).unwrap_or_default().read(into)?;
        self.position += count;
        Ok(count)
    }
}

impl Write for ScratchFile {
    fn write(&mut self, from: &[u8]) -> io::Result<usize> {
        let Contents { bytes, used_bytes } = &*self.contents;
        let mut bytes = bytes.borrow_mut();
        let start = if self.appends { bytes.len() } else { self.position };
        let end = start + from.len();
        let growth = end.saturating_sub(bytes.len());
        if growth > MAX_BYTES - used_bytes.get() || bytes.try_reserve(growth).is_err() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        used_bytes.set(used_bytes.get() + growth);
        if growth > 0 {
            bytes.resize(end, 0);
        }
        bytes[start..end].copy_from_slice(from);
        self.position = end;
        Ok(from.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for ScratchFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => usize::try_from(position).ok(),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset as isize),
            SeekFrom::End(offset) => self.contents.bytes.borrow().len().checked_add_signed(offset as isize),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position as u64)
    }
}

impl Handle for ScratchFile {
    fn status(&self) -> Result<Status, Errno> {
        Ok(self.contents.status())
    }

    fn set_mode(&self, _: u32) -> Result<(), Errno> {
        Err(Errno::NotPermitted)
    }
}
