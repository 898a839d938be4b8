//! Reads a trace as a stream of bundles, gathering the lines that a pipeline writes out of order.
//!
//! Lines wait in a map under their cycles. The earliest bundle is handed out only once the map holds a whole window of
//! later ones, or the file has ended, so memory stays constant however long the trace is.

use super::bits::HexField;
use super::{HEADER, Version};
use crate::tuning::{MAX_COMMITS, MAX_LINE_BYTES, REORDER_WINDOW};
use mdl_ir::Error;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Load,
    Store,
}

impl Access {
    pub fn name(self) -> &'static str {
        match self {
            Access::Load => "load",
            Access::Store => "store",
        }
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CommitTarget {
    Register(Box<str>),
    Memory { access: Access, address: HexField, bytes: HexField },
}

impl CommitTarget {
    pub fn access(&self) -> Option<Access> {
        if let CommitTarget::Memory { access, .. } = self { Some(*access) } else { None }
    }
}

/// What only one of two traces may have lines for.
pub(super) struct Ignored {
    /// The writes to these.
    pub constants: Vec<Box<str>>,
    pub loads: bool,
}

impl Ignored {
    fn contains(&self, place: &CommitTarget) -> bool {
        match place {
            CommitTarget::Register(name) => self.constants.contains(name),
            CommitTarget::Memory { access, .. } => self.loads && *access == Access::Load,
        }
    }
}

/// A write, a store, or a load from a device.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Commit {
    pub place: CommitTarget,
    pub value: HexField,
    pub line: u64,
}

/// All the lines that name one cycle.
#[derive(Default)]
pub(super) struct TracedBundle {
    pub cycle: u64,
    /// The address and its line. Faulty hardware may commit for a cycle in which it issued nothing.
    pub issue: Option<(HexField, u64)>,
    pub commits: Vec<Commit>,
}

pub(super) struct RunEnding {
    pub cycle: u64,
    /// The result, or the text of a fault.
    pub result: Result<HexField, String>,
    pub line: u64,
}

pub(super) struct TraceReader<'a> {
    pub path: &'a Path,
    input: BufReader<File>,
    /// How many lines have been read.
    pub lines: u64,
    pub is_exhausted: bool,
    /// The registers whose writes have no effect, which a testbench may print or leave out.
    pub constants: Vec<Box<str>>,
    pub ending: Option<RunEnding>,
    /// `None` until the header has been read.
    version: Option<Version>,
    pending: BTreeMap<u64, TracedBundle>,
    /// The cycle of the last bundle that was handed out.
    finished: Option<u64>,
}

impl<'a> TraceReader<'a> {
    /// Reads far enough to know the constant registers.
    pub fn open(path: &'a Path) -> Result<TraceReader<'a>, Error> {
        let file = File::open(path).map_err(|cause| unreadable(path, cause))?;
        let mut trace = TraceReader {
            path,
            input: BufReader::new(file),
            lines: 0,
            is_exhausted: false,
            constants: Vec::new(),
            ending: None,
            version: None,
            pending: BTreeMap::new(),
            finished: None,
        };
        trace.fill()?;
        Ok(trace)
    }

    pub fn has_loads(&self) -> bool {
        self.version >= Some(Version::Devices)
    }

    /// The next bundle, with its commits in order of place.
    pub fn next(&mut self, ignored: &Ignored) -> Result<Option<TracedBundle>, Error> {
        loop {
            self.fill()?;
            let Some((cycle, mut bundle)) = self.pending.pop_first() else { return Ok(None) };
            self.finished = Some(cycle);
            bundle.commits.retain(|commit| !ignored.contains(&commit.place));
            bundle.commits.sort_unstable();
            if bundle.issue.is_some() || !bundle.commits.is_empty() {
                return Ok(Some(TracedBundle { cycle, ..bundle }));
            }
        }
    }

    /// Reads until the window is full or the file ends.
    fn fill(&mut self) -> Result<(), Error> {
        let mut bytes = Vec::new();
        while !self.is_exhausted && self.pending.len() <= REORDER_WINDOW + 1 {
            bytes.clear();
            let read = (&mut self.input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
            let length = read.map_err(|cause| unreadable(self.path, cause))?;
            let is_whole = bytes.ends_with(b"\n");
            self.is_exhausted = !is_whole;
            if length > 0 {
                self.lines += 1;
            }
            if length as u64 == MAX_LINE_BYTES {
                return Err(self.error("the line is longer than 64 KiB".to_owned()));
            }
            if let Err(cause) = self.add(&String::from_utf8_lossy(&bytes)) {
                // A writer that was stopped leaves half a line, and the trace is then merely cut short.
                let is_cut_short = !is_whole && self.version.is_some() && self.ending.is_none();
                if !is_cut_short {
                    return Err(self.error(cause));
                }
            }
        }
        Ok(())
    }

    /// At the line that was read last.
    fn error(&self, cause: String) -> Error {
        Error::at(format!("{}:{}", self.path.display(), self.lines), cause)
    }

    /// Parses one line.
    fn add(&mut self, text: &str) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}');
        let words: Vec<&str> = text.split_ascii_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let line = self.lines;
        match words[..] {
            [] => {}
            [HEADER, version] if self.version.is_none() => {
                let unknown = || format!("the trace has version {}, but mdlc reads 1 to 3", version.escape_debug());
                self.version = Some(Version::named(version).ok_or_else(unknown)?);
            }
            _ if self.version.is_none() => return Err(format!("a trace starts with `{HEADER} 1`, or a later version")),
            ["constant", _] if self.finished.is_some() || !self.pending.is_empty() => {
                return Err("`constant` must come before the first bundle".into());
            }
            ["constant", _] if self.constants.len() == mdl_core::MAX_REGISTERS => {
                return Err("there are more constant registers than a machine can have".into());
            }
            ["constant", register] => self.constants.push(register.into()),
            [cycle, "issue", address] => {
                if let Some((_, first)) = self.bundle(cycle)?.issue.replace((HexField::parse(address)?, line)) {
                    return Err(format!("line {first} has already issued a bundle in cycle {cycle}"));
                }
            }
            [cycle, "write", register, value] => self.commit(cycle, CommitTarget::Register(register.into()), value)?,
            [cycle, "store", address, bytes, value] => self.access(cycle, Access::Store, [address, bytes, value])?,
            [_, "load", ..] if !self.has_loads() => return Err(format!("`load` needs `{HEADER} 3`")),
            [cycle, "load", address, bytes, value] => self.access(cycle, Access::Load, [address, bytes, value])?,
            [cycle, "end", result] => self.end(cycle, Ok(HexField::parse(result)?))?,
            [cycle, "fault", ref cause @ ..] => self.end(cycle, Err(cause.join(" ").replace(char::is_control, " ")))?,
            _ => {
                return Err("expected a cycle and then `issue ADDRESS`, `write REGISTER VALUE`, \
                    `store ADDRESS BYTES VALUE`, `load ADDRESS BYTES VALUE`, `end RESULT` or `fault`"
                    .into());
            }
        }
        Ok(())
    }

    fn bundle(&mut self, cycle: &str) -> Result<&mut TracedBundle, String> {
        let cycle = parse_cycle(cycle)?;
        if self.finished.is_some_and(|finished| cycle <= finished) {
            return Err(format!(
                "this line of cycle {cycle} comes after those of more than {REORDER_WINDOW} later bundles"
            ));
        }
        Ok(self.pending.entry(cycle).or_default())
    }

    fn access(&mut self, cycle: &str, access: Access, [address, bytes, value]: [&str; 3]) -> Result<(), String> {
        let bytes = HexField::parse(bytes)?;
        // A testbench may print its whole data bus.
        let digits = match bytes {
            HexField::Known(size @ (1 | 2 | 4 | 8)) => 2 * size as usize,
            HexField::Known(_) => return Err(format!("a {} has 1, 2, 4 or 8 bytes", access.name())),
            HexField::Unknown(_) | HexField::Partial(_) => value.len(),
        };
        HexField::parse(value)?;
        let accessed = &value[value.len().saturating_sub(digits)..];
        self.commit(cycle, CommitTarget::Memory { access, address: HexField::parse(address)?, bytes }, accessed)
    }

    fn commit(&mut self, cycle: &str, place: CommitTarget, value: &str) -> Result<(), String> {
        let allows_unspecified = self.version >= Some(Version::Partial);
        let value = if allows_unspecified { HexField::parse_partial(value) } else { HexField::parse(value) };
        let commit = Commit { place, value: value?, line: self.lines };
        let commits = &mut self.bundle(cycle)?.commits;
        if commits.len() == MAX_COMMITS {
            return Err(format!("cycle {cycle} has more than {MAX_COMMITS} writes and stores"));
        }
        commits.push(commit);
        Ok(())
    }

    fn end(&mut self, cycle: &str, result: Result<HexField, String>) -> Result<(), String> {
        match self.ending.replace(RunEnding { cycle: parse_cycle(cycle)?, result, line: self.lines }) {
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
