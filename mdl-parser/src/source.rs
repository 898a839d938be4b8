//! The texts that were read, and places in them.

use std::ops::Range;

/// A file of a [`Sources`]. Files are numbered in the order in which they were opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceId(usize);

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub source: SourceId,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    pub include_depth: usize,
    line_starts: Vec<usize>,
}

impl Source {
    /// The number of the line that holds this byte, from 1, and the line's range with its line end.
    pub fn line_at(&self, offset: usize) -> (usize, Range<usize>) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        (number, self.line_starts[number - 1]..self.line_starts.get(number).copied().unwrap_or(self.text.len()))
    }
}

#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    /// Drops a byte-order mark and carriage returns, so that no later stage meets them.
    pub(crate) fn add(&mut self, name: &str, text: &str, include_depth: usize) -> SourceId {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        self.0.push(Source { name: name.to_owned(), text, include_depth, line_starts });
        SourceId(self.0.len() - 1)
    }

    pub(crate) fn get(&self, source: SourceId) -> &Source {
        &self.0[source.0]
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// How many `include`s lie between the first file and `source`.
    pub fn include_depth(&self, source: SourceId) -> usize {
        self.get(source).include_depth
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span.source).text[span.start..span.end]
    }

    /// `file:line:column`, with columns counted in characters from 1.
    pub fn place(&self, span: Span) -> String {
        let source = self.get(span.source);
        let (number, line) = source.line_at(span.start);
        format!("{}:{number}:{}", source.name, source.text[line.start..span.start].chars().count() + 1)
    }
}
