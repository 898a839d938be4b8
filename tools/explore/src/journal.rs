//! The file in which a sweep keeps its finished points. It only grows, so a kill can damage only its last line.
//!
//! After the line with the format, each line is a checksum and JSON: first the heading, then the points in any order.
//! A point's checksum also covers the heading, so that a line from another journal does not pass.

use crate::error::{SweepError, refusal};
use crate::grid::PointId;
use crate::identity::{Digest, Heading};
use crate::point::Point;
use mdl_ir::host_file::read_text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const FORMAT: &str = "mdl-sweep ";
const VERSION: &str = "1";

pub(crate) type Points = BTreeMap<PointId, Point>;

/// A journal that this process alone adds to.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    /// As JSON, for the checksums of the points.
    heading: String,
}

impl Journal {
    /// Also gives the points that it already has.
    pub fn open(path: &Path, heading: &Heading, restart: bool) -> Result<(Journal, Points), SweepError> {
        let fail = |cause: &dyn Display| refusal(format!("{}: {cause}", path.display()));
        let file = open_file(path, File::options().read(true).append(true).create(true))?;
        // Some cluster file systems have no locks, and a second writer can only repeat points.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(fail(&"another sweep is writing it"));
        }
        let text = file.try_clone().and_then(read_text).map_err(|cause| fail(&cause))?;
        let mut journal = Journal { path: path.to_owned(), file, heading: json(heading) };
        if !has_format(&text) && !FORMAT.starts_with(&text) {
            return Err(fail(&"it exists, and is not a sweep's journal or shard"));
        }
        // Without a point there is nothing to lose, and the heading itself may have been cut short.
        if restart || text.lines().nth(2).is_none() {
            journal.file.set_len(0).map_err(|cause| fail(&cause))?;
            journal.write(&format!("{FORMAT}{VERSION}\n{}", record("", &journal.heading)))?;
            return Ok((journal, Points::new()));
        }
        let distrust = |cause: String| refusal(format!("{cause}; `--restart` discards it"));
        let (stored, points) = parse(path, &text).map_err(distrust)?;
        if let Some(what) = stored.sweep.difference(&heading.sweep) {
            return Err(distrust(format!("{} is from another sweep, which differs in {what}", path.display())));
        } else if stored.shard != heading.shard {
            return Err(distrust(format!("{} is shard {}, not {}", path.display(), stored.shard, heading.shard)));
        }
        // A line that was cut short must not spoil the next.
        if !text.ends_with('\n') {
            journal.write("\n")?;
        }
        Ok((journal, points))
    }

    pub fn append(&mut self, points: &[Point]) -> Result<(), SweepError> {
        self.write(&points.iter().map(|point| record(&self.heading, &json(point))).collect::<String>())
    }

    fn write(&mut self, text: &str) -> Result<(), SweepError> {
        let written = self.file.write_all(text.as_bytes()).and_then(|()| self.file.sync_data());
        written.map_err(|cause| refusal(format!("cannot write {}: {cause}", self.path.display())))
    }
}

pub(crate) fn read(path: &Path) -> Result<(Heading, Points), SweepError> {
    let text = read_text(open_file(path, File::options().read(true))?);
    parse(path, &text.map_err(|cause| refusal(format!("{}: {cause}", path.display())))?).map_err(refusal)
}

/// Whether the file starts as a journal does.
pub fn is_journal(path: &Path) -> bool {
    let Ok(file) = open_file(path, File::options().read(true)) else { return false };
    let length = '\u{feff}'.len_utf8() + FORMAT.len();
    let mut start = Vec::new();
    file.take(length as u64).read_to_end(&mut start).is_ok() && has_format(&String::from_utf8_lossy(&start))
}

/// Reading a pipe or a terminal could block for ever.
fn open_file(path: &Path, options: &std::fs::OpenOptions) -> Result<File, SweepError> {
    let is_special = path.exists() && !path.is_file();
    let opened = if is_special { Err(io::Error::other("it is not a regular file")) } else { options.open(path) };
    opened.map_err(|cause| refusal(format!("{}: {cause}", path.display())))
}

fn has_format(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').starts_with(FORMAT)
}

/// A damaged point is left out, so that it is measured again.
fn parse(path: &Path, text: &str) -> Result<(Heading, Points), String> {
    let name = path.display();
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    match lines.next().and_then(|line| line.trim_end().strip_prefix(FORMAT)) {
        Some(VERSION) => {}
        Some(other) => return Err(format!("{name}:1: it has version {other:.20}, but this mdlc reads {VERSION}")),
        None => return Err(format!("{name}:1: expected `{FORMAT}{VERSION}`; `mdlc explore --shard` writes a shard")),
    }
    let heading = lines.next().and_then(|line| checked::<Heading>("", line));
    let heading = heading.ok_or_else(|| format!("{name}:2: the heading is damaged"))?;
    let Heading { shard, sweep } = &heading;
    let context = json(&heading);
    let fits = |point: &Point| shard.has(point.id, &sweep.grid) && point.measurements.len() == sweep.programs.len();
    let points = lines.filter_map(|line| checked(&context, line)).filter(fits).map(|point| (point.id, point)).collect();
    Ok((heading, points))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has strings for keys")
}

/// One line. Its checksum covers `context` too.
fn record(context: &str, json: &str) -> String {
    format!("{} {json}\n", Digest::of([context, json]).0)
}

/// Reads a line that [`record`] wrote, unless it is damaged.
fn checked<T: DeserializeOwned>(context: &str, line: &str) -> Option<T> {
    let (checksum, json) = line.trim().split_once(' ')?;
    if Digest::of([context, json]).0 != checksum {
        return None;
    }
    serde_json::from_str(json).ok()
}
