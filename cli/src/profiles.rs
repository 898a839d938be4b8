//! The profiles that a command is given.

use crate::{Failure, files};
use mdl_runtime::{Profile, Statistics};
use std::io::{self, Write};
use std::path::PathBuf;

pub fn read(paths: &[PathBuf]) -> Result<Profile, Failure> {
    files::protect(paths)?;
    let mut merged = Profile::default();
    for path in paths {
        merged.merge(&Profile::read(path)?);
    }
    Ok(merged)
}

pub fn warn_of_stale(statistics: &Statistics) {
    if !statistics.stale_functions.is_empty() {
        _ = writeln!(
            io::stderr(),
            "warning: the profile is stale, and is ignored, for `{}`; `mdlc run --profile-out` writes a new one",
            statistics.stale_functions.join("`, `")
        );
    }
}
