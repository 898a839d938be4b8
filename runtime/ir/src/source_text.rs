//! The text of source files, for listings.

use crate::debug_info::LIBRARY_PATH;
use crate::host_file::read_source;
use rustc_hash::FxHashMap;

/// Longer lines are generated ones, which nobody reads.
const MAX_LINE_CHARS: usize = 200;

/// Reads each file once, when it is first asked for.
#[derive(Default)]
pub struct SourceTexts {
    files: FxHashMap<String, Option<Vec<String>>>,
}

impl SourceTexts {
    /// `None` if the file cannot be read. No line has a control character.
    pub fn lines(&mut self, path: &str) -> Option<&[String]> {
        let read = || {
            let text = if path.starts_with(LIBRARY_PATH) { None } else { read_source(path).ok() }?;
            Some(text.trim_start_matches('\u{feff}').lines().map(printable).collect())
        };
        self.files.entry(path.to_owned()).or_insert_with(read).as_deref()
    }

    /// The first is line 1.
    pub fn line(&mut self, path: &str, line: u32) -> Option<&str> {
        self.lines(path)?.get(line.checked_sub(1)? as usize).map(String::as_str)
    }
}

/// The start of `text`, with spaces for its control characters.
pub fn printable(text: &str) -> String {
    let spaced = text.replace('\t', "    ");
    spaced.chars().take(MAX_LINE_CHARS).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
