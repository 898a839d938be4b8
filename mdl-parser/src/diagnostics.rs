//! Errors, and their rendering with source excerpts.

use crate::{Sources, Span};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;

/// Errors past this many are not shown.
pub const MAX_ERRORS: usize = 100;
/// A longer line is not quoted, as drawing it again for each error would take seconds.
const MAX_QUOTED_BYTES: usize = 1000;
/// Bounds the search for a suggestion, in pairs of letters compared.
const MAX_COMPARISONS: usize = 1_000_000;

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub span: Option<Span>,
    message: String,
    help: Option<String>,
}

impl Diagnostic {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Diagnostic { span: Some(span), message: message.into(), help: None }
    }

    /// An error that no text is to blame for.
    pub fn unplaced(message: impl Into<String>) -> Self {
        Diagnostic { span: None, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Diagnostic { help: Some(help.into()), ..self }
    }

    /// Suggests the candidate of which `name` is most likely a misspelling, if any is close.
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let (folded, tolerance) = (name.to_lowercase(), (name.len() + 1) / 3);
        let is_near = |&candidate: &&str| candidate != name && candidate.len().abs_diff(name.len()) <= tolerance;
        // Setting up a comparison costs about as much as eight more letters.
        let most = MAX_COMPARISONS / (name.len() + 8).pow(2);
        let near: Vec<&str> = candidates.into_iter().filter(is_near).take(most + 1).collect();
        if near.len() > most {
            return self;
        }
        let closest = near
            .into_iter()
            .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_lowercase()), candidate))
            .min();
        match closest {
            Some((distance, candidate)) if distance <= tolerance => self.help(format!("did you mean `{candidate}`?")),
            _ => self,
        }
    }

    /// The text of something that does not stop the description from loading.
    pub fn render_as_warning(&self, sources: &Sources) -> String {
        self.render(Level::WARNING, sources)
    }

    fn render(&self, level: Level<'static>, sources: &Sources) -> String {
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let Some(span) = self.span {
            let source = sources.get(span.source);
            let (number, line) = source.line_at(span.start);
            group = if line.len() > MAX_QUOTED_BYTES {
                group.element(Origin::path(sources.place(span)))
            } else {
                // The first line of a long span is enough to find it by.
                let (start, length) = (span.start - line.start, sources.text(span).lines().next().map_or(0, str::len));
                let excerpt = Snippet::source(&source.text[line]).line_start(number).path(&source.name);
                group.element(excerpt.annotation(AnnotationKind::Primary.span(start..start + length)))
            };
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        Renderer::plain().render(&[group])
    }
}

/// All the errors of a description, in source order. `Display` gives each with its place and an excerpt.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostics {
    rendered: Vec<String>,
    truncated: bool,
}

impl Diagnostics {
    pub fn new(mut errors: Vec<Diagnostic>, sources: &Sources) -> Self {
        errors.sort_by_key(|error| error.span);
        let rendered = errors.iter().take(MAX_ERRORS).map(|error| error.render(Level::ERROR, sources)).collect();
        Diagnostics { rendered, truncated: errors.len() > MAX_ERRORS }
    }

    /// Each error's text.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rendered.iter().map(String::as_str)
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.rendered.join("\n\n"))?;
        if self.truncated {
            write!(out, "\n\nerror: stopped after {MAX_ERRORS} errors")?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `unwrap` and `main` print something readable.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
