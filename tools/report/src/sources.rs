//! The lines of source that the page quotes.

use crate::data::{Function, Place, Source};
use index_vec::IndexVec;
use mdl_ir::SourceId;
use mdl_ir::host_file::read_text;
use std::collections::BTreeSet;
use std::io;

/// How many lines are shown round each that has code, and how many more rather than a gap.
const CONTEXT: u32 = 2;
const MAX_GAP: u32 = 6;
/// Longer lines are generated, and are cut.
const MAX_LINE_CHARS: usize = 500;
/// How the paths of the embedded library start.
const LIBRARY: &str = "<mdlc>/";

pub fn excerpts(places: BTreeSet<Place>) -> Vec<[Place; 2]> {
    let mut excerpts: Vec<[Place; 2]> = Vec::new();
    for Place(source, line) in places {
        let [first, last] =
            [line.saturating_sub(CONTEXT).max(1), line.saturating_add(CONTEXT)].map(|it| Place(source, it));
        match excerpts.last_mut() {
            Some([_, end]) if end.0 == source && first.1.saturating_sub(end.1) <= MAX_GAP => *end = last,
            _ => excerpts.push([first, last]),
        }
    }
    excerpts
}

pub fn quote(paths: &IndexVec<SourceId, String>, functions: &[Function]) -> Vec<Source> {
    let mut wanted = vec![BTreeSet::new(); paths.len()];
    for [Place(source, first), Place(_, last)] in functions.iter().flat_map(|function| &function.excerpts) {
        wanted[*source].extend(*first..=*last);
    }
    let sources = paths.iter().zip(wanted).map(|(path, wanted)| {
        let text = if wanted.is_empty() { Ok(String::new()) } else { read(path) };
        let numbered = (1..).zip(text.as_deref().unwrap_or_default().trim_start_matches('\u{feff}').lines());
        let lines = numbered.filter(|(number, _)| wanted.contains(number));
        let lines = lines.map(|(number, line)| (number, line.chars().take(MAX_LINE_CHARS).collect())).collect();
        Source { path: path.clone(), lines, problem: text.err() }
    });
    sources.collect()
}

fn read(path: &str) -> Result<String, String> {
    if path.starts_with(LIBRARY) {
        return Err("This is mdlc's own library, whose source is not shown.".to_owned());
    }
    // Line tables may name anything, and a pipe or a device might never end.
    let text = std::fs::metadata(path).and_then(|found| match found.is_file() {
        true => read_text(std::fs::File::open(path)?),
        false => Err(io::Error::other("it is not an ordinary file")),
    });
    text.map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => "This source file was not found from the working folder.".to_owned(),
        _ => format!("This source file cannot be read: {cause}."),
    })
}
