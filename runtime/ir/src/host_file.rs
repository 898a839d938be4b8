//! Reads the host's files up to a limit, so that a huge or endless one is an error and does not exhaust memory.

use std::fs::File;
use std::io::{self, Read};

/// The largest file that is read.
const MAX_FILE_BYTES: u64 = 256 << 20;

pub fn read_bytes(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("the file is larger than 256 MiB"));
    }
    Ok(bytes)
}

/// Bytes that are not UTF-8 become the replacement character.
pub fn read_text(file: File) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&read_bytes(file)?).into_owned())
}

/// Line tables may name anything, and a pipe or a device might never end.
pub fn read_source(path: &str) -> io::Result<String> {
    if !std::fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    read_text(File::open(path)?)
}
