//! Reads a template of inline assembly: operations and bundles, in which `%0` and its kin stand for registers.
//!
//! A template is read as a file is, but has no labels, directives or markers, and need not end its last bundle. One that
//! has no bundle's end at all is a sequence, with each operation as a bundle.

use super::syntax::{Reading, Syntax, Written};
use super::vocabulary::Vocabulary;
use super::{MAX_OPERATION_BYTES, without_comment};
use crate::strings::excerpt;
use crate::tuning::MAX_CUTS;
use mdl_core::encoding::Place;
use mdl_core::{Description, FormId, Register};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TemplateOperand {
    /// Both halves of a pair have the one number.
    Numbered(usize),
    Register(Register),
    Word(u32),
    /// A symbol, a label or a latch.
    Symbolic,
}

/// A form that an operation's text can mean, with what is written for each of its operands.
pub struct TemplateReading {
    pub form: FormId,
    pub operands: Vec<TemplateOperand>,
}

pub struct TemplateOperation {
    pub text: String,
    /// At least one.
    pub readings: Vec<TemplateReading>,
}

pub struct TemplateReader<'a> {
    machine: &'a Description,
    syntax: Syntax<'a>,
    vocabulary: Vocabulary,
}

/// The number of the operand that starts `text`, and what follows it.
pub(super) fn numbered_operand(text: &str) -> Option<(usize, &str)> {
    let digits = text.strip_prefix('%')?;
    let rest = digits.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((digits[..digits.len() - rest.len()].parse().ok()?, rest))
}

impl<'a> TemplateReader<'a> {
    pub fn new(machine: &'a Description) -> TemplateReader<'a> {
        let mut syntax = Syntax::of(machine);
        syntax.is_for_templates = true;
        TemplateReader { machine, syntax, vocabulary: Vocabulary::new(None) }
    }

    /// The template's bundles. The nop is an empty one.
    pub fn read(&self, template: &str) -> Result<Vec<Vec<TemplateOperation>>, String> {
        let start = self.machine.assembly.bundle_start.trim();
        let end = self.machine.assembly.bundle_end.trim();
        let lines: Vec<&str> = template.lines().map(|line| without_comment(self.machine, line).trim()).collect();
        let only_ends_part_bundles = start.is_empty() && !end.is_empty() && lines.iter().any(|line| line.contains(end));
        let mut bundles = Vec::new();
        let mut open: Option<Vec<TemplateOperation>> = None;
        for mut rest in lines {
            while !rest.is_empty() {
                let may_start = !start.is_empty() && (start != end || open.is_none());
                if may_start && let Some(after) = rest.strip_prefix(start) {
                    bundles.extend(open.replace(Vec::new()));
                    rest = after;
                } else if !end.is_empty()
                    && let Some(after) = rest.strip_prefix(end)
                {
                    bundles.extend(open.take());
                    rest = after;
                } else if let Some(after) = rest.strip_prefix(';') {
                    rest = after;
                } else {
                    let is_alone = open.is_none() && !only_ends_part_bundles;
                    let operation;
                    (operation, rest) = self.first_operation(rest, end)?;
                    open.get_or_insert_default().extend(operation);
                    bundles.extend(open.take_if(|_| is_alone));
                }
                rest = rest.trim_start();
            }
        }
        bundles.extend(open);
        Ok(bundles)
    }

    /// The operation that starts `text`, which is `None` for the nop, and what follows it.
    fn first_operation<'t>(&self, text: &'t str, end: &str) -> Result<(Option<TemplateOperation>, &'t str), String> {
        // An operation's own text may hold `;`, so the longest that reads is taken.
        let head = &text[..text.floor_char_boundary(MAX_OPERATION_BYTES)];
        let is_cut = |&at: &usize| text[at..].starts_with(';') || !end.is_empty() && text[at..].starts_with(end);
        let mut cuts: Vec<usize> = head.char_indices().map(|(at, _)| at).filter(is_cut).take(MAX_CUTS).collect();
        cuts.extend((head.len() == text.len()).then_some(text.len()));
        for &cut in cuts.iter().rev() {
            let (own, rest) = (text[..cut].trim(), &text[cut..]);
            if own == "nop" || self.machine.assembly.nop.split_whitespace().eq(own.split_whitespace()) {
                return Ok((None, rest));
            }
            let readings: Vec<_> = self.syntax.readings(own, &self.vocabulary).iter().map(in_template).collect();
            if !readings.is_empty() {
                return Ok((Some(TemplateOperation { text: own.to_owned(), readings }), rest));
            }
        }
        let own = head[..cuts.first().copied().unwrap_or(head.len())].trim();
        let first_word = own.split_whitespace().next().unwrap_or_default();
        Err(if first_word.ends_with(':') {
            format!("the label `{}` is not supported", excerpt(first_word))
        } else if first_word.starts_with('.') {
            format!("the directive `{}` is not supported", excerpt(first_word))
        } else {
            self.syntax.explain(own, &self.vocabulary)
        })
    }
}

fn in_template(reading: &Reading) -> TemplateReading {
    let operands = reading.operands.iter().map(|written| match *written {
        Written::Numbered(number) => TemplateOperand::Numbered(number),
        Written::Place(Place::Register(register)) => TemplateOperand::Register(register),
        Written::Word(word) => TemplateOperand::Word(word),
        Written::Place(Place::Latch(..)) | Written::Address { .. } => TemplateOperand::Symbolic,
    });
    TemplateReading { form: reading.form, operands: operands.collect() }
}
