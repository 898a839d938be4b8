//! Reads a trace as a stream of bundles, gathering the lines that a pipeline writes out of order.

use super::bits::Bits;
use super::{HEADER, PLAIN_VERSION, VERSION};
use crate::tuning::{MAX_COMMITS, MAX_LINE_BYTES, REORDER_WINDOW};
use mdl_ir::Error;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Register(Box<str>),
    Memory { address: Bits, bytes: Bits },
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Commit {
    pub place: Place,
    pub value: Bits,
    pub line: u64,
}

/// All the lines that name one cycle.
#[derive(Default)]
pub(super) struct Bundle {
    pub cycle: u64,
    /// The address and its line. Faulty hardware may commit for a cycle in which it issued nothing.
    pub issue: Option<(Bits, u64)>,
    pub commits: Vec<Commit>,
}

pub(super) struct Ending {
    pub cycle: u64,
    /// The result, or the text of a fault.
    pub result: Result<Bits, String>,
    pub line: u64,
}

pub(super) struct Trace<'a> {
    pub path: &'a Path,
    input: BufReader<File>,
    /// How many have been read.
    pub lines: u64,
    pub is_exhausted: bool,
    pub constants: Vec<Box<str>>,
    pub ending: Option<Ending>,
    has_header: bool,
    allows_unspecified: bool,
    pending: BTreeMap<u64, Bundle>,
    /// The cycle of the last bundle that was handed out.
    finished: Option<u64>,
}

impl<'a> Trace<'a> {
    /// Reads far enough to know the constant registers.
    pub fn open(path: &'a Path) -> Result<Trace<'a>, Error> {
        let file = File::open(path).map_err(|cause| unreadable(path, cause))?;
        let mut trace = Trace {
            path,
            input: BufReader::new(file),
            lines: 0,
            is_exhausted: false,
            constants: Vec::new(),
            ending: None,
            has_header: false,
            allows_unspecified: false,
            pending: BTreeMap::new(),
            finished: None,
        };
        trace.fill().map(|()| trace)
    }

    /// The next bundle, with its commits in order of place, and without the writes to `constants`.
    pub fn next(&mut self, constants: &[Box<str>]) -> Result<Option<Bundle>, Error> {
        loop {
            self.fill()?;
            let Some((cycle, mut bundle)) = self.pending.pop_first() else { return Ok(None) };
            self.finished = Some(cycle);
            bundle.commits.retain(|commit| !matches!(&commit.place, Place::Register(name) if constants.contains(name)));
            bundle.commits.sort_unstable();
            if bundle.issue.is_some() || !bundle.commits.is_empty() {
                return Ok(Some(Bundle { cycle, ..bundle }));
            }
        }
    }

    fn fill(&mut self) -> Result<(), Error> {
        let mut bytes = Vec::new();
        while !self.is_exhausted && self.pending.len() <= REORDER_WINDOW + 1 {
            bytes.clear();
            let read = (&mut self.input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
            let length = read.map_err(|cause| unreadable(self.path, cause))?;
            let is_whole = bytes.ends_with(b"\n");
            self.is_exhausted = !is_whole;
            self.lines += u64::from(length > 0);
            let added = match length as u64 {
                MAX_LINE_BYTES => Err("the line is longer than 64 KiB".into()),
                // A writer that was stopped leaves half a line, and the trace is then merely cut short.
                _ => self.add(&String::from_utf8_lossy(&bytes)).or_else(|cause| {
                    if !is_whole && self.has_header && self.ending.is_none() { Ok(()) } else { Err(cause) }
                }),
            };
            let place = || format!("{}:{}", self.path.display(), self.lines);
            added.map_err(|cause| Error::at(place(), cause))?;
        }
        Ok(())
    }

    fn add(&mut self, text: &str) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}');
        let words: Vec<&str> = text.split_ascii_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let line = self.lines;
        match words[..] {
            [] => {}
            [HEADER, version @ (PLAIN_VERSION | VERSION)] if !self.has_header => {
                self.has_header = true;
                self.allows_unspecified = version == VERSION;
            }
            [HEADER, version] if !self.has_header => {
                let version = version.escape_debug();
                return Err(format!("the trace has version {version}, but mdlc reads {PLAIN_VERSION} and {VERSION}"));
            }
            _ if !self.has_header => return Err(format!("a trace starts with `{HEADER} {PLAIN_VERSION}`")),
            ["constant", _] if self.finished.is_some() || !self.pending.is_empty() => {
                return Err("`constant` must come before the first bundle".into());
            }
            ["constant", _] if self.constants.len() == mdl_core::MAX_REGISTERS => {
                return Err("there are more constant registers than a machine can have".into());
            }
            ["constant", register] => self.constants.push(register.into()),
            [cycle, "issue", address] => {
                if let Some((_, first)) = self.bundle(cycle)?.issue.replace((Bits::parse(address)?, line)) {
                    return Err(format!("line {first} has already issued a bundle in cycle {cycle}"));
                }
            }
            [cycle, "write", register, value] => self.commit(cycle, Place::Register(register.into()), value)?,
            [cycle, "store", address, bytes, value] => {
                let bytes = Bits::parse(bytes)?;
                // A testbench may print its whole data bus.
                let digits = match bytes {
                    Bits::Known(size @ (1 | 2 | 4 | 8)) => 2 * size as usize,
                    Bits::Known(_) => return Err("a store has 1, 2, 4 or 8 bytes".into()),
                    Bits::Unknown(_) | Bits::Partial(_) => value.len(),
                };
                Bits::parse(value)?;
                let stored = &value[value.len().saturating_sub(digits)..];
                self.commit(cycle, Place::Memory { address: Bits::parse(address)?, bytes }, stored)?;
            }
            [cycle, "end", result] => self.end(cycle, Ok(Bits::parse(result)?))?,
            [cycle, "fault", ref cause @ ..] => self.end(cycle, Err(cause.join(" ").replace(char::is_control, " ")))?,
            _ => {
                return Err("expected a cycle and then `issue ADDRESS`, `write REGISTER VALUE`, \
                    `store ADDRESS BYTES VALUE`, `end RESULT` or `fault`"
                    .into());
            }
        }
        Ok(())
    }

    fn bundle(&mut self, cycle: &str) -> Result<&mut Bundle, String> {
        let cycle = parse_cycle(cycle)?;
        if self.finished.is_some_and(|finished| cycle <= finished) {
            return Err(format!(
                "this line of cycle {cycle} comes after those of more than {REORDER_WINDOW} later bundles"
            ));
        }
        Ok(self.pending.entry(cycle).or_default())
    }

    fn commit(&mut self, cycle: &str, place: Place, value: &str) -> Result<(), String> {
        let value = if self.allows_unspecified { Bits::parse_partial(value) } else { Bits::parse(value) };
        let commit = Commit { place, value: value?, line: self.lines };
        let commits = &mut self.bundle(cycle)?.commits;
        if commits.len() == MAX_COMMITS {
            return Err(format!("cycle {cycle} has more than {MAX_COMMITS} writes and stores"));
        }
        commits.push(commit);
        Ok(())
    }

    fn end(&mut self, cycle: &str, result: Result<Bits, String>) -> Result<(), String> {
        match self.ending.replace(Ending { cycle: parse_cycle(cycle)?, result, line: self.lines }) {
            Some(first) => Err(format!("line {} has already ended the run", first.line)),
            None => Ok(()),
        }
    }
}

fn parse_cycle(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("`{}` is not a cycle, which is a decimal number", text.escape_debug()))
}

fn unreadable(path: &Path, cause: std::io::Error) -> Error {
    Error::at(path.display().to_string(), cause.to_string())
}
