//! Comments that show, before a bundle, the source lines that its operations come from.

use index_vec::IndexVec;
use mdl_core::Description;
use mdl_ir::debug_info::LIBRARY_PATH;
use mdl_ir::schedule::Operation;
use mdl_ir::source_text::{SourceTexts, printable};
use mdl_ir::{Location, SourceId};

pub(crate) struct Quoter<'a> {
    marker: &'a str,
    sources: &'a IndexVec<SourceId, String>,
    texts: SourceTexts,
    /// The lines of the last bundle that had any, which are not repeated.
    shown: Vec<Location>,
}

impl<'a> Quoter<'a> {
    pub fn new(machine: &'a Description, sources: &'a IndexVec<SourceId, String>) -> Self {
        Quoter { marker: machine.assembly.comment.trim(), sources, texts: SourceTexts::default(), shown: Vec::new() }
    }

    /// Control may come to a label from anywhere, so the lines after one are all shown.
    pub fn start_again(&mut self) {
        self.shown.clear();
    }

    pub fn push_lines(&mut self, out: &mut String, bundle: &[Operation]) {
        let mut lines: Vec<Location> = bundle.iter().map(|operation| operation.location).collect();
        lines.retain(|location| location.line != 0);
        lines.sort_by_key(|location| (location.source, location.line));
        lines.dedup();
        for location in lines.iter().filter(|location| !self.shown.contains(location)) {
            let path = self.sources.get(location.source).filter(|path| !path.starts_with(LIBRARY_PATH));
            let Some(path) = path else { continue };
            let text = self.texts.line(path, location.line).unwrap_or_default().trim();
            let comment = harmless(&format!("{}:{}  {text}", printable(path), location.line));
            out.extend(["\t", self.marker, " ", &comment, "\n"]);
        }
        if !lines.is_empty() {
            self.shown = lines;
        }
    }
}

/// The C preprocessor, and some assemblers, would carry a block comment or a last backslash on to the next line.
fn harmless(text: &str) -> String {
    let text = text.replace("/*", "/ *").replace("*/", "* /").replace("??/", "?? /");
    text.trim_end_matches(|letter: char| letter == '\\' || letter.is_whitespace()).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_outlasts_its_line() {
        assert_eq!(harmless(&printable("a /* b\rc */ \\ \\ ")), "a / * b c * /");
    }
}
