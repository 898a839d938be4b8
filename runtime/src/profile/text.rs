//! The stored form of a profile.

use super::{Profile, Shape};
use crate::{Error, ErrorKind};
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::num::IntErrorKind;
use std::path::Path;

const FORMAT: &str = "mdl-profile";
const VERSION: &str = "1";
/// Enough for a million branches.
const MAX_BYTES: usize = 16 << 20;

struct Record<'a> {
    name: &'a str,
    shape: Shape,
    counts: Vec<u64>,
}

impl Profile {
    /// Reads a file that holds a profile's text, as `mdlc run --profile-out` writes it.
    pub fn read(path: impl AsRef<Path>) -> Result<Profile, Error> {
        let (name, mut bytes) = (path.as_ref().to_string_lossy(), Vec::new());
        let read = File::open(&path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| Error::new(ErrorKind::Profile, format!("{name}: {cause}")))?;
        Profile::parse(&name, &String::from_utf8_lossy(&bytes))
    }

    /// Reads what `Display` writes. Errors name the text `file_name`.
    pub fn parse(file_name: &str, text: &str) -> Result<Profile, Error> {
        if text.len() > MAX_BYTES {
            let cause = format!("{file_name}: a profile has at most {} MiB", MAX_BYTES >> 20);
            return Err(Error::new(ErrorKind::Profile, cause));
        }
        let fail = |line: usize, cause: String| Error::new(ErrorKind::Profile, format!("{file_name}:{line}: {cause}"));
        let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines().map(words).zip(1..);
        let mut lines = lines.filter(|(words, _)| !words.is_empty());
        let (heading, line) = lines.next().unwrap_or((Vec::new(), 1));
        check_heading(&heading).map_err(|cause| fail(line, cause))?;
        let mut records = Vec::new();
        for (words, line) in lines {
            read_line(&words, &mut records).map_err(|cause| fail(line, cause))?;
        }
        let mut profile = Profile::default();
        records.iter().for_each(|record| profile.add(record.name, &record.shape, &record.counts));
        Ok(profile)
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split_once('#').map_or(line, |(content, _)| content).split_whitespace().collect()
}

fn check_heading(words: &[&str]) -> Result<(), String> {
    match *words {
        [FORMAT, VERSION] => Ok(()),
        [FORMAT, other] => Err(format!("the profile has version {}, but this mdlc reads {VERSION}", quoted(other))),
        _ => Err(format!("expected `{FORMAT} {VERSION}`; `mdlc run --profile-out` writes a profile")),
    }
}

fn read_line<'a>(words: &[&'a str], records: &mut Vec<Record<'a>>) -> Result<(), String> {
    match *words {
        ["function", name, hash] => {
            let hash = u64::from_str_radix(hash, 16).ok().filter(|_| hash.len() == 16).ok_or_else(|| {
                format!("{} is not a flow graph's hash, which has 16 hexadecimal digits", quoted(hash))
            })?;
            records.push(Record { name, shape: Shape { hash, branches: Vec::new() }, counts: Vec::new() });
        }
        ["function", ..] => return Err("expected `function NAME HASH`".to_owned()),
        ["branch"] | ["branch", _] => return Err("a branch needs a count for each of at least two edges".to_owned()),
        ["branch", ref counts @ ..] => {
            let record = records.last_mut().ok_or("a `branch` must follow its `function`")?;
            record.shape.branches.push(counts.len());
            for word in counts {
                record.counts.push(count(word)?);
            }
        }
        _ => return Err(format!("expected `function` or `branch`, but found {}", quoted(words[0]))),
    }
    Ok(())
}

fn count(word: &str) -> Result<u64, String> {
    match word.parse() {
        Ok(count) => Ok(count),
        Err(cause) if *cause.kind() == IntErrorKind::PosOverflow && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(u64::MAX)
        }
        Err(_) => Err(format!("{} is not a count, which is a decimal integer from 0 up", quoted(word))),
    }
}

/// The word may be from a file that is no text at all.
fn quoted(word: &str) -> String {
    format!("`{}`", word.chars().take(40).flat_map(char::escape_debug).collect::<String>())
}

impl fmt::Display for Profile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{FORMAT} {VERSION}")?;
        for (name, shapes) in &self.functions {
            for (shape, counts) in shapes {
                writeln!(out, "function {name} {:016x}", shape.hash)?;
                for counts in shape.split(counts) {
                    write!(out, "  branch")?;
                    counts.iter().try_for_each(|count| write!(out, " {count}"))?;
                    writeln!(out)?;
                }
            }
        }
        Ok(())
    }
}
