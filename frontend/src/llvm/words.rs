//! Reads lists of words, such as `noundef align 4` or `#0 section ".fast"`, and accounts for each in the vocabulary.

use super::syntax::{Attributes, Passing};
use super::value::alignment;
use super::vocabulary::{self, Category, Treatment};
use super::{Reader, excerpt, unquote};
use crate::fault::{Result, malformed, refuse};
use std::borrow::Cow;

/// The keywords whose argument is the next token.
const TAKING_A_TOKEN: [&str; 6] = ["align", "cc", "section", "partition", "code_model", "gc"];

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    /// Without any quotes.
    pub name: &'a str,
    pub is_quoted: bool,
    /// What follows it in parentheses, after `=`, or as the next token. Empty if nothing does.
    pub argument: &'a str,
}

/// The token that starts `text`, which is quoted or runs to a separator, and the rest.
fn split_token(text: &str) -> (&str, &str) {
    let length = match text.strip_prefix('"') {
        Some(inside) => inside.find('"').map(|end| end + 2),
        None => text.find([' ', ',', '(', '=']),
    };
    text.split_at(length.unwrap_or(text.len()))
}

/// What lies between the parenthesis that starts `text` and its partner, and what follows that.
fn split_parentheses(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let mut is_quoted = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'(' if !is_quoted => depth += 1,
            b')' if !is_quoted && depth == 1 => return (&text[1..at], &text[at + 1..]),
            b')' if !is_quoted => depth -= 1,
            _ => {}
        }
    }
    (&text[1..], "")
}

/// Attachments of metadata, such as `!dbg !4`, are left out.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = Word<'_>> {
    let all = std::iter::from_fn(move || {
        text = text.trim_start_matches([' ', ',', '{', '}', '[', ']', '=']);
        if text.is_empty() {
            return None;
        }
        let (token, rest) = split_token(text);
        let argument;
        (argument, text) = match rest.bytes().next() {
            Some(b'(') => split_parentheses(rest),
            Some(b'=') => split_token(&rest[1..]),
            Some(b' ') if TAKING_A_TOKEN.contains(&token) => split_token(&rest[1..]),
            // A constant follows, and then only metadata.
            _ if token == "personality" => ("", ""),
            _ => ("", rest),
        };
        Some(Word { name: token.trim_matches('"'), is_quoted: token.starts_with('"'), argument })
    });
    all.filter(|word| word.is_quoted || !word.name.starts_with('!'))
}

/// The words after a function's parameters, a call's arguments or a variable's initialiser, with their groups.
#[derive(Clone, Default)]
pub struct Properties<'a> {
    pub align: Option<u32>,
    pub section: Option<Cow<'a, str>>,
    /// From `#pragma clang section`: where a variable goes if it is zeroed, otherwise writable, or constant.
    pub zeroed_section: Option<Cow<'a, str>>,
    pub writable_section: Option<Cow<'a, str>>,
    pub constant_section: Option<Cow<'a, str>>,
    pub is_in_comdat: bool,
    pub returns_twice: bool,
    pub forbids_inlining: bool,
    /// The text of C's attribute `error`, which forbids any call.
    pub call_error: Option<Cow<'a, str>>,
    /// A feature that it has and mdlc lacks. That is no fault in a function which is only declared.
    pub refused: Option<String>,
}

impl<'a> Properties<'a> {
    pub fn supported(&self) -> Result<&Properties<'a>> {
        self.refused.as_ref().map_or(Ok(self), refuse)
    }

    fn with_group(self, group: Properties<'a>) -> Properties<'a> {
        Properties {
            align: self.align.or(group.align),
            section: self.section.or(group.section),
            zeroed_section: self.zeroed_section.or(group.zeroed_section),
            writable_section: self.writable_section.or(group.writable_section),
            constant_section: self.constant_section.or(group.constant_section),
            is_in_comdat: self.is_in_comdat,
            returns_twice: self.returns_twice || group.returns_twice,
            forbids_inlining: self.forbids_inlining || group.forbids_inlining,
            call_error: self.call_error.or(group.call_error),
            refused: self.refused.or(group.refused),
        }
    }
}

impl<'a> Reader<'a> {
    /// Notes a word that the vocabulary lacks, and returns the feature of one that it refuses.
    pub fn account_for(&mut self, category: Category, name: &str) -> Option<String> {
        match vocabulary::look_up(category, name) {
            Some(Treatment::Implemented | Treatment::Harmless(_)) => None,
            Some(Treatment::Refused(template)) => Some(vocabulary::feature(template, name)),
            None => {
                let prefix = if category == Category::Intrinsic { "llvm." } else { "" };
                self.unknown_words.entry(format!("{prefix}{}", excerpt(name))).or_insert(self.line);
                None
            }
        }
    }

    pub(super) fn refused_feature(&mut self, word: Word) -> Option<String> {
        if !word.is_quoted {
            return self.account_for(Category::Keyword, word.name);
        }
        let value = word.argument.trim_matches('"');
        // These are from `-ffixed-x18` and its kin. Only the description says which registers are free.
        if word.name == "target-features" && value.split(',').any(|feature| feature.starts_with("+reserve")) {
            return Some("a register that a flag of clang reserves".to_owned());
        }
        match vocabulary::look_up(Category::Quoted, &format!("{}={}", word.name, excerpt(value))) {
            Some(Treatment::Refused(template)) => Some(vocabulary::feature(template, word.name)),
            _ => self.account_for(Category::Quoted, word.name),
        }
    }

    fn accept(&mut self, word: Word) -> Result<()> {
        self.refused_feature(word).map_or(Ok(()), refuse)
    }

    /// Accounts for words of which the caller needs none, or reads them itself.
    pub(super) fn accept_words(&mut self, text: &str) -> Result<()> {
        words(text).try_for_each(|word| self.accept(word))
    }

    pub(super) fn accept_bundles(&mut self, text: &str) -> Result<()> {
        words(text).try_for_each(|word| self.account_for(Category::Bundle, word.name).map_or(Ok(()), refuse))
    }

    /// Those of a parameter, an argument or a result.
    pub(super) fn attributes(&mut self, text: &'a str) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        let mut copied = None;
        for word in words(text) {
            self.accept(word)?;
            match word.name {
                _ if word.is_quoted => {}
                "signext" => attributes.passing = Passing::SignExtended,
                "zeroext" => attributes.passing = Passing::ZeroExtended,
                "sret" => attributes.passing = Passing::ResultAddress,
                "byval" => copied = Some(self.types.read(word.argument)?),
                "inreg" => attributes.is_part_of_struct = true,
                "noalias" => attributes.restricted = true,
                "elementtype" => attributes.element = Some(self.types.read(word.argument)?),
                "noundef" => attributes.is_never_undefined = true,
                "align" => attributes.align = Some(alignment(word.argument)?),
                _ => {}
            }
        }
        if let Some(ty) = copied {
            attributes.passing = Passing::Copied { ty, align: attributes.align };
        }
        Ok(attributes)
    }

    /// Reads `attributes #0 = { ... }`, from after its first word.
    pub(super) fn attribute_group(&mut self, text: &'a str) -> Result<()> {
        let Some((name, list)) = text.split_once('=') else { return malformed("syntax error: expected `=`") };
        let properties = self.properties(list)?;
        self.groups.insert(name.trim(), properties);
        Ok(())
    }

    pub(super) fn properties(&mut self, text: &'a str) -> Result<Properties<'a>> {
        let mut found = Properties::default();
        for word in words(text) {
            if word.name.starts_with('#') && !word.is_quoted {
                // LLVM too takes a group that is not defined as empty.
                found = found.with_group(self.groups.get(word.name).cloned().unwrap_or_default());
                continue;
            }
            if let Some(feature) = self.refused_feature(word) {
                found.refused = Some(feature);
                // A constant follows these, and is no list of words.
                if matches!(word.name, "prefix" | "prologue") {
                    break;
                }
            }
            let text = || Some(unquote(word.argument));
            match (word.is_quoted, word.name) {
                (false, "align") => found.align = Some(alignment(word.argument)?),
                (false, "comdat") => found.is_in_comdat = true,
                (false, "returns_twice") => found.returns_twice = true,
                (false, "noinline" | "noipa" | "optnone") => found.forbids_inlining = true,
                (false, "section") | (true, "implicit-section-name") => found.section = text(),
                (true, "bss-section") => found.zeroed_section = text(),
                (true, "data-section") => found.writable_section = text(),
                (true, "rodata-section") => found.constant_section = text(),
                (true, "dontcall-error") => found.call_error = text(),
                _ => {}
            }
        }
        Ok(found)
    }
}
