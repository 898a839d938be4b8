//! The lines of source that the page quotes: those that have code, and a few round them.

use crate::data::{Function, Source, SourceLine};
use crate::tuning::{CONTEXT_LINES, MAX_GAP_LINES, MAX_LINE_CHARS};
use index_vec::IndexVec;
use mdl_ir::SourceId;
use mdl_ir::debug_info::LIBRARY_PATH;
use mdl_ir::host_file::read_source;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// The first and the last line of each part of the source to show.
pub fn excerpts(lines_with_code: BTreeSet<SourceLine>) -> Vec<[SourceLine; 2]> {
    let mut excerpts: Vec<[SourceLine; 2]> = Vec::new();
    for SourceLine { source, line } in lines_with_code {
        let first = SourceLine { source, line: line.saturating_sub(CONTEXT_LINES).max(1) };
        let last = SourceLine { source, line: line.saturating_add(CONTEXT_LINES) };
        match excerpts.last_mut() {
            Some([_, end]) if end.source == source && first.line.saturating_sub(end.line) <= MAX_GAP_LINES => {
                *end = last
            }
            _ => excerpts.push([first, last]),
        }
    }
    excerpts
}

/// Each source file, with the lines that the functions' excerpts show.
pub fn quote(paths: &IndexVec<SourceId, String>, functions: &[Function]) -> Vec<Source> {
    let mut wanted = vec![BTreeSet::new(); paths.len()];
    for [first, last] in functions.iter().flat_map(|function| &function.excerpts) {
        wanted[first.source].extend(first.line..=last.line);
    }
    paths.iter().zip(&wanted).map(|(path, wanted)| quote_file(path, wanted)).collect()
}

fn quote_file(path: &str, wanted: &BTreeSet<u32>) -> Source {
    let mut source = Source { path: path.to_owned(), lines: BTreeMap::new(), problem: None };
    if wanted.is_empty() {
        return source;
    }
    match read(path) {
        Ok(text) => {
            let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
            for (number, line) in numbered.filter(|(number, _)| wanted.contains(number)) {
                source.lines.insert(number, line.chars().take(MAX_LINE_CHARS).collect());
            }
        }
        Err(problem) => source.problem = Some(problem),
    }
    source
}

/// The error is a sentence for the page.
fn read(path: &str) -> Result<String, String> {
    if path.starts_with(LIBRARY_PATH) {
        return Err("This is mdlc's own library, whose source is not shown.".to_owned());
    }
    read_source(path).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => "This source file was not found from the working folder.".to_owned(),
        _ => format!("This source file cannot be read: {cause}."),
    })
}
