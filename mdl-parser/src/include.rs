//! Gathers the items of a file and of all that it includes.

use crate::ast::{Item, ItemKind, Name};
use crate::{Diagnostic, MAX_ERRORS, SourceId, Sources, Span, parse};
use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

/// For all the files together. The syntax tree can take some hundred times as much.
const MAX_TEXT_BYTES: usize = 512 << 10;
const MAX_INCLUDE_DEPTH: usize = 16;
const MAX_FILES: usize = 64;

/// The files that `include <name>;` can name, each with its text.
pub type Library = &'static [(&'static str, &'static str)];

#[derive(Debug, Default)]
pub struct Program {
    pub sources: Sources,
    /// With each included file's items in the place of its first `include`.
    pub items: Vec<Item>,
    /// Every file that was read from disk.
    pub paths: Vec<PathBuf>,
    pub errors: Vec<Diagnostic>,
    /// The words of the items that did not parse. That one of them is undeclared is no further error.
    pub broken_words: HashSet<String>,
    /// Some item starts with no known keyword.
    pub has_unknown_item: bool,
    /// Some text could not be read at all, so that checking the rest would mislead.
    pub incomplete: bool,
    /// The start of the first file.
    pub start: Option<Span>,
    library: Library,
    /// Files by canonical path or library name.
    seen: HashSet<PathBuf>,
    /// The files whose includes are being read, outermost first.
    open: Vec<PathBuf>,
    /// Of the user's files so far.
    text_bytes: usize,
    /// Of the copies that each `for` has made.
    repeated_bytes: usize,
}

impl Program {
    pub fn from_path(path: &Path, library: Library) -> Program {
        let mut program = Program { library, ..Program::default() };
        match program.read(path) {
            Ok(text) => program.add_root(path, &text),
            Err(message) => program.give_up(Diagnostic::unplaced(message)),
        }
        program
    }

    /// Quoted includes are relative to the folder of `file_name`.
    pub fn from_text(file_name: &str, text: &str, library: Library) -> Program {
        let mut program = Program { library, ..Program::default() };
        let path = Path::new(file_name);
        match program.count_text(path, text.len()) {
            Ok(()) => program.add_root(path, text),
            Err(message) => program.give_up(Diagnostic::unplaced(message)),
        }
        program
    }

    /// Adds a further file's items after all the others.
    pub fn append(&mut self, file_name: &str, text: &str) -> SourceId {
        self.add(Path::new(file_name), file_name.into(), text)
    }

    fn add_root(&mut self, path: &Path, text: &str) {
        let source = self.add(path, identity(path), text);
        self.start = Some(Span { source, start: 0, end: 0 });
    }

    fn add(&mut self, path: &Path, identity: PathBuf, text: &str) -> SourceId {
        let source = self.sources.add(&path.to_string_lossy(), text, self.open.len());
        let file = parse::file(source, &self.sources.get(source).text, &mut self.repeated_bytes);
        self.errors.extend(file.errors);
        self.incomplete |= file.abandoned || file.broken_words.iter().any(|word| word == "include");
        self.has_unknown_item |= file.has_unknown_item;
        self.broken_words.extend(file.broken_words);
        self.seen.insert(identity.clone());
        self.open.push(identity);
        for item in file.items {
            match &item.value {
                ItemKind::Include { .. } if self.errors.len() > MAX_ERRORS => self.incomplete = true,
                ItemKind::Include { path: name, standard } => {
                    let included = if *standard { self.include_standard(name) } else { self.include(path, name) };
                    included.unwrap_or_else(|error| self.give_up(error));
                }
                _ => self.items.push(item),
            }
        }
        self.open.pop();
        source
    }

    fn give_up(&mut self, error: Diagnostic) {
        self.errors.push(error);
        self.incomplete = true;
    }

    fn include_standard(&mut self, name: &Name) -> Result<(), Diagnostic> {
        let Some((_, text)) = self.library.iter().find(|(known, _)| *known == name.value) else {
            let names: Vec<&str> = self.library.iter().map(|&(name, _)| name).collect();
            return Err(Diagnostic::new(name.span, format!("there is no standard include `{}`", name.value))
                .help(format!("the standard includes are {}", names.join(", ")))
                .suggest(&name.value, names));
        };
        let path = PathBuf::from(format!("<{}>", name.value));
        if !self.seen.contains(&path) {
            self.add(&path, path.clone(), text);
        }
        Ok(())
    }

    fn include(&mut self, includer: &Path, name: &Name) -> Result<(), Diagnostic> {
        let refuse = |message: String| Diagnostic::new(name.span, message);
        let path = includer.parent().unwrap_or(Path::new("")).join(&name.value);
        let identity = identity(&path);
        if self.open.contains(&identity) {
            return Err(refuse(format!("`{}` includes itself", name.value)));
        }
        if self.seen.contains(&identity) {
            return Ok(());
        }
        if self.open.len() > MAX_INCLUDE_DEPTH {
            return Err(refuse(format!("includes nest more than {MAX_INCLUDE_DEPTH} deep")));
        }
        if self.sources.len() >= MAX_FILES {
            return Err(refuse(format!("a description has at most {MAX_FILES} files")));
        }
        let text = self.read(&path).map_err(refuse)?;
        self.add(&path, identity, &text);
        Ok(())
    }

    /// Bytes that are not UTF-8 are replaced, so that a comment may be in any 8-bit encoding.
    fn read(&mut self, path: &Path) -> Result<String, String> {
        let cannot = |cause: &dyn std::fmt::Display| format!("cannot read `{}`: {cause}", path.display());
        // Opening a pipe or a terminal could block for ever.
        if !path.metadata().map_err(|error| cannot(&error))?.is_file() {
            return Err(cannot(&"it is not a regular file"));
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| cannot(&error))?;
        if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
            return Err(cannot(&"it is UTF-16; save it as UTF-8"));
        }
        self.count_text(path, bytes.len())?;
        self.paths.push(path.to_owned());
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn count_text(&mut self, path: &Path, bytes: usize) -> Result<(), String> {
        if bytes > MAX_TEXT_BYTES - self.text_bytes {
            let (path, limit) = (path.display(), MAX_TEXT_BYTES >> 10);
            return Err(format!("with `{path}`, the description is larger than the limit of {limit} KiB"));
        }
        self.text_bytes += bytes;
        Ok(())
    }
}

fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
