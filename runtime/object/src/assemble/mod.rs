//! Reads assembly, in the syntax that the description gives, into a module.
//!
//! It goes in three steps. Each line is read into its section, as a label, a directive or an operation; an operation keeps
//! all the forms that its text can mean (`syntax`). Then each section of code is laid out, which settles those forms
//! (`relax`). Last, the sections and labels become symbols (`module`). Hazards are checked only once the program is linked.

mod directives;
mod expressions;
mod labels;
mod module;
mod relax;
mod sections;
mod syntax;
pub mod template;
mod vocabulary;

pub(crate) use syntax::Syntax;

use crate::strings::{character, number, numbered_lines, quoted, quoted_text};
use crate::tuning::{MAX_CUTS, MAX_READINGS};
use crate::{MAX_CODE_BYTES, TOO_MUCH_CODE, check_bundle_size};
use expressions::Terms;
use index_vec::IndexVec;
use labels::{Label, Value};
use mdl_core::Description;
use mdl_ir::schedule::bundle_bytes;
use mdl_ir::{Error, Module, SymbolId};
use sections::{CodeItem, Contents, Section, SectionId, Statement};
use std::collections::HashMap;
use vocabulary::{Point, Survey, Vocabulary};

const MAX_LINE_BYTES: usize = 1 << 20;
/// No operation's text is longer.
const MAX_OPERATION_BYTES: usize = 4096;

pub fn assemble(machine: &Description, file: &str, text: &str) -> Result<Module, Error> {
    assemble_lines(machine, file, &numbered_lines(text).collect::<Vec<_>>())
}

/// Reads the output of a C preprocessor. A line from an included file counts as the line that includes it.
pub fn assemble_preprocessed(machine: &Description, file: &str, text: &str) -> Result<Module, Error> {
    let mut lines = Vec::new();
    let mut main_file = None;
    let mut is_included = false;
    let mut next = 1;
    for (_, line) in numbered_lines(text) {
        let marker = line.strip_prefix("# ").and_then(number);
        match marker.and_then(|(number, rest)| Some((number, quoted_text(rest.trim_start())?.0))) {
            Some((number, name)) => {
                is_included = *main_file.get_or_insert_with(|| name.clone()) != name;
                next = if is_included { next } else { number as u32 };
            }
            None => {
                lines.push((next, line));
                next += u32::from(!is_included);
            }
        }
    }
    assemble_lines(machine, file, &lines)
}

fn assemble_lines(machine: &Description, file: &str, lines: &[(u32, &str)]) -> Result<Module, Error> {
    let mut vocabulary = Vocabulary::new(None);
    for _ in 0..MAX_READINGS {
        let (module, survey, used) = read_once(machine, file, lines, vocabulary)?;
        if !used.has_differences.get() || used.survey.as_ref() == Some(&survey) {
            return Ok(module);
        }
        vocabulary = Vocabulary::new(Some(survey));
    }
    Err(Error::at(file, "the differences of its labels never settle, as they change the sizes that they measure"))
}

/// Also returns where everything lies, and the vocabulary as it was at the end.
fn read_once(
    machine: &Description,
    file: &str,
    lines: &[(u32, &str)],
    vocabulary: Vocabulary,
) -> Result<(Module, Survey, Vocabulary), Error> {
    let mut assembler = Assembler {
        machine,
        syntax: Syntax::of(machine),
        labels: IndexVec::new(),
        names: HashMap::new(),
        vocabulary,
        sections: IndexVec::new(),
        section_names: HashMap::new(),
        section: SectionId::new(0),
        outer_sections: Vec::new(),
        code_bytes: 0,
        padding: 0,
        open: None,
        wanted_form: None,
        nop_count: 1,
        line: 1,
    };
    assembler.enter(".text", false);
    let place = |line: u32| format!("{file}:{line}");
    for &(number, line) in lines {
        assembler.line = number;
        let outcome = assembler.read_line(line);
        let complaint = assembler.vocabulary.complaint.take();
        outcome.map_err(|cause| Error::at(place(number), complaint.unwrap_or(cause)))?;
    }
    assembler.end_bundle_before("the end of the file").map_err(|cause| Error::at(place(assembler.line), cause))?;
    let (module, survey) = assembler.make_module(file).map_err(|(line, cause)| Error::at(place(line), cause))?;
    Ok((module, survey, assembler.vocabulary))
}

fn without_comment<'t>(machine: &Description, line: &'t str) -> &'t str {
    let style = &machine.assembly;
    let marker = style.comment.trim();
    let end = style.bundle_end.trim();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        // A bundle's end may start as a comment does, as `;;` and `;`.
        rest = if end.len() > marker.len() && rest.starts_with(end) {
            &rest[end.len()..]
        } else if rest.starts_with(marker) {
            break;
        } else if first == '"' {
            quoted(rest).map_or("", |(_, after)| after)
        } else if let Some((_, after)) = character(rest) {
            after
        } else {
            &rest[first.len_utf8()..]
        };
    }
    &line[..line.len() - rest.len()]
}

struct Assembler<'a> {
    machine: &'a Description,
    syntax: Syntax<'a>,
    labels: IndexVec<SymbolId, Label>,
    names: HashMap<String, SymbolId>,
    vocabulary: Vocabulary,
    sections: IndexVec<SectionId, Section>,
    section_names: HashMap<String, SectionId>,
    section: SectionId,
    /// Those that `.pushsection` has left.
    outer_sections: Vec<SectionId>,
    /// The least that the bundles will take.
    code_bytes: usize,
    /// The bytes of nops that align, in the sections that have been laid out.
    padding: u32,
    /// The bundle that has begun, and the line at which it did.
    open: Option<(Vec<Statement>, u32)>,
    /// From `.form`.
    wanted_form: Option<usize>,
    /// How many empty bundles the open one stands for.
    nop_count: u8,
    line: u32,
}

impl Assembler<'_> {
    fn terms(&self) -> Terms<'_> {
        Terms { spelling: &self.syntax.spelling, vocabulary: &self.vocabulary }
    }

    /// Makes `.` stand for the bundle or the datum that comes next.
    fn note_here(&mut self) {
        self.vocabulary.here = Point { section: self.section, position: self.sections[self.section].end() };
    }

    /// The items of the current section, which must be one of code.
    fn code(&mut self) -> Result<&mut Vec<CodeItem>, String> {
        match &mut self.sections[self.section].contents {
            Contents::Code(items) => Ok(items),
            Contents::Data(_) => Err("operations belong in `.text`".to_owned()),
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if line.len() > MAX_LINE_BYTES {
            return Err("the line is longer than 1 MiB".to_owned());
        }
        let style = &self.machine.assembly;
        let mut rest = without_comment(self.machine, line).trim();
        // These lines are for a platform's assembler.
        let mut foreign = style.header.iter().chain(style.routines.iter().map(|(_, text)| text));
        if foreign.any(|text| text.split_whitespace().eq(rest.split_whitespace())) {
            return Ok(());
        }
        while !rest.is_empty() {
            self.note_here();
            rest = self.read_start_of(rest)?.trim_start();
        }
        Ok(())
    }

    /// Reads an operation, a label, a directive or a bundle's bracket, and returns what is left of the line.
    fn read_start_of<'t>(&mut self, text: &'t str) -> Result<&'t str, String> {
        let style = &self.machine.assembly;
        let start = style.bundle_start.trim();
        let end = style.bundle_end.trim();
        let may_start = !start.is_empty() && (start != end || self.open.is_none());
        if may_start && let Some(rest) = text.strip_prefix(start) {
            self.end_bundle_before("the start of another")?;
            self.open = Some((Vec::new(), self.line));
            return Ok(rest);
        }
        if !end.is_empty()
            && let Some(rest) = text.strip_prefix(end)
        {
            return self.end_bundle(rest);
        }
        // An operation's own text may hold `;`, so the longest that reads is taken.
        let head = &text[..text.floor_char_boundary(MAX_OPERATION_BYTES)];
        let is_cut =
            |&(at, character): &(usize, char)| character == ';' || !end.is_empty() && text[at..].starts_with(end);
        let cuts: Vec<usize> = head.char_indices().filter(is_cut).map(|(at, _)| at).take(MAX_CUTS).collect();
        for cut in cuts.iter().copied().chain((head.len() == text.len()).then_some(text.len())).rev() {
            if self.add_operation(text[..cut].trim())? {
                let rest = &text[cut..];
                return Ok(if !end.is_empty() && rest.starts_with(end) {
                    rest
                } else {
                    rest.strip_prefix(';').unwrap_or(rest)
                });
            }
        }
        if let Some((marker, rest)) =
            self.syntax.marker(head, &self.vocabulary).filter(|(_, rest)| end.is_empty() && rest.len() < head.len())
        {
            self.end_bundle_before("a marker")?;
            let line = self.line;
            let Some(CodeItem::Bundle(marked)) = self.code()?.last_mut() else {
                return Err("a marker follows a bundle".to_owned());
            };
            marked.push(Statement { readings: vec![marker], line });
            check_bundle_size(marked.len())?;
            return Ok(&text[head.len() - rest.len()..]);
        }
        if let Some((name, rest)) = self.label_at_start(text) {
            self.end_bundle_before("a label")?;
            let value = Value::Place { section: self.section, position: self.sections[self.section].end(), offset: 0 };
            return self.define(&name, value).map(|_| rest);
        }
        if text.starts_with('.') {
            return self.directive(text).map(|()| "");
        }
        Err(self.syntax.explain(
            head[..cuts.first().copied().filter(|&cut| cut > 0).unwrap_or(head.len())].trim(),
            &self.vocabulary,
        ))
    }

    /// The name of the label that `text` defines, and what follows its colon.
    fn label_at_start<'t>(&mut self, text: &'t str) -> Option<(String, &'t str)> {
        let (written, rest) = text.split_once(':')?;
        if let Ok(number) = written.trim_end().parse() {
            return Some((self.vocabulary.next_numbered(number), rest));
        }
        let (name, rest) = self.terms().symbol(text)?;
        Some((name, rest.trim_start().strip_prefix(':')?))
    }

    /// For how many empty bundles `text` stands, if it is the nop.
    fn nop_count(&self, text: &str) -> Result<Option<u8>, String> {
        let is_nop =
            |text: &str| !text.is_empty() && self.machine.assembly.nop.split_whitespace().eq(text.split_whitespace());
        let longest = self.machine.encoding.as_ref().map_or(1, |encoding| encoding.longest_nop);
        match text.rsplit_once(char::is_whitespace) {
            _ if is_nop(text) => Ok(Some(1)),
            Some((start, count))
                if longest > 1
                    && is_nop(start)
                    && let Some((count, "")) = number(count) =>
            {
                let count = u8::try_from(count).ok().filter(|count| (1..=longest).contains(count));
                count.map(Some).ok_or_else(|| format!("a nop counts from 1 to {longest} cycles"))
            }
            _ => Ok(None),
        }
    }

    /// Returns whether `text` is an operation or the nop.
    fn add_operation(&mut self, text: &str) -> Result<bool, String> {
        let style = &self.machine.assembly;
        let nop_count = self.nop_count(text)?;
        let is_nop = nop_count.is_some();
        self.nop_count = self.nop_count.max(nop_count.unwrap_or(1));
        let mut readings = if is_nop { Vec::new() } else { self.syntax.readings(text, &self.vocabulary) };
        if text.is_empty() || !is_nop && readings.is_empty() {
            return Ok(false);
        }
        if let Some(number) = self.wanted_form.take() {
            let lacking = || format!("`.form {number}` names none of the {} forms that this can mean", readings.len());
            readings = vec![readings.get(number - 1).ok_or_else(lacking)?.clone()];
        }
        readings.sort_by_key(|reading| (self.machine.forms[reading.form].bytes, self.reach(reading)));
        // Without brackets, or outside them, an operation is a bundle.
        let is_alone =
            self.open.is_none() && (style.bundle_end.trim().is_empty() || !style.bundle_start.trim().is_empty());
        let (bundle, _) = self.open.get_or_insert((Vec::new(), self.line));
        if !is_nop {
            bundle.push(Statement { readings, line: self.line });
        }
        check_bundle_size(bundle.len())?;
        if is_alone {
            self.end_bundle("")?;
        }
        Ok(true)
    }

    /// Takes the markers that start `rest`, and returns what follows them.
    fn end_bundle<'t>(&mut self, mut rest: &'t str) -> Result<&'t str, String> {
        self.code()?;
        let is_bracketed = !self.machine.assembly.bundle_start.trim().is_empty();
        let mut bundle = match self.open.take() {
            Some((bundle, _)) => bundle,
            None if is_bracketed => return Err("no bundle has begun here".to_owned()),
            None => Vec::new(),
        };
        while let Some((marker, after)) = self.syntax.marker(rest.trim_start(), &self.vocabulary)
            && after.len() < rest.trim_start().len()
        {
            bundle.push(Statement { readings: vec![marker], line: self.line });
            check_bundle_size(bundle.len())?;
            rest = after;
        }
        let sizes = bundle.iter().map(|statement| usize::from(self.machine.forms[statement.readings[0].form].bytes));
        let is_padded = bundle.is_empty() || self.machine.fixed_bundle_bytes().is_some();
        self.code_bytes += if is_padded { bundle_bytes(&[], self.machine) as usize } else { sizes.sum() };
        if self.code_bytes > MAX_CODE_BYTES {
            return Err(TOO_MUCH_CODE.to_owned());
        }
        let item = match std::mem::replace(&mut self.nop_count, 1) {
            1 => CodeItem::Bundle(bundle),
            count if bundle.is_empty() => CodeItem::CountedNop(count),
            _ => return Err("a nop that counts several cycles must be alone in its bundle".to_owned()),
        };
        self.code()?.push(item);
        Ok(rest)
    }

    /// Where the syntax has no mark for a bundle's end, what follows ends it.
    fn end_bundle_before(&mut self, what: &str) -> Result<(), String> {
        match (&self.open, self.machine.assembly.bundle_end.trim()) {
            (None, _) => Ok(()),
            (Some(_), "") => self.end_bundle("").map(drop),
            (Some((_, line)), end) => Err(format!("the bundle from line {line} needs its `{end}` before {what}")),
        }
    }
}
