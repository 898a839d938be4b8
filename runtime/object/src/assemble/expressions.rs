//! Numbers, symbols, and sums of them.

use crate::names::Spelling;
use crate::strings::{number, quoted_text};
use std::collections::HashMap;

/// Parentheses nest no deeper.
const MAX_DEPTH: u8 = 16;

/// A number, or an offset from a symbol.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sum {
    pub symbol: Option<String>,
    pub number: i128,
}

/// The names that `.set` has given numbers so far.
pub(super) type Constants = HashMap<String, i128>;

#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub spelling: &'a Spelling<'a>,
    pub constants: &'a Constants,
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.$".contains(character)
}

impl Terms<'_> {
    /// The symbol that starts `text`, and what follows it. A register's name is none, unless it is quoted.
    pub fn symbol<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        quoted_text(text).or_else(|| {
            let (name, rest) =
                text.split_at(text.find(|character| !is_word_character(character)).unwrap_or(text.len()));
            self.spelling.is_bare(name).then(|| (name.to_owned(), rest))
        })
    }

    /// The longest sum that starts `text`, and what follows it.
    pub fn sum<'t>(&self, text: &'t str) -> Option<(Sum, &'t str)> {
        self.sum_within(text, 0)
    }

    fn sum_within<'t>(&self, text: &'t str, depth: u8) -> Option<(Sum, &'t str)> {
        let (mut sum, mut rest) = self.term(text, depth)?;
        while let Some((term, after)) =
            Some(rest.trim_start()).filter(|next| next.starts_with(['+', '-'])).and_then(|next| self.term(next, depth))
        {
            if sum.symbol.is_some() && term.symbol.is_some() {
                break;
            }
            sum = Sum { symbol: sum.symbol.or(term.symbol), number: sum.number.checked_add(term.number)? };
            rest = after;
        }
        Some((sum, rest))
    }

    fn term<'t>(&self, text: &'t str, depth: u8) -> Option<(Sum, &'t str)> {
        let text = text.trim_start();
        let deeper = (depth < MAX_DEPTH).then_some(depth + 1)?;
        if let Some(inner) = text.strip_prefix('+') {
            return self.term(inner, deeper);
        }
        if let Some(inner) = text.strip_prefix('-') {
            let (term, rest) = self.term(inner, deeper).filter(|(term, _)| term.symbol.is_none())?;
            return Some((Sum { symbol: None, number: term.number.checked_neg()? }, rest));
        }
        if let Some(inner) = text.strip_prefix('(') {
            let (sum, rest) = self.sum_within(inner, deeper)?;
            return Some((sum, rest.trim_start().strip_prefix(')')?));
        }
        if let [b'\'', character @ b' '..=b'~', b'\'', ..] = text.as_bytes() {
            return Some((Sum { symbol: None, number: (*character).into() }, &text[3..]));
        }
        if let Some((value, rest)) = number(text) {
            return Some((Sum { symbol: None, number: value.into() }, rest));
        }
        let (name, rest) = self.symbol(text)?;
        let known = self.constants.get(&name).map(|&number| Sum { symbol: None, number });
        Some((known.unwrap_or(Sum { symbol: Some(name), number: 0 }), rest))
    }
}

/// Whether it is a signed or an unsigned number of `bits` bits.
pub(super) fn fits(number: i128, bits: u32) -> bool {
    (-(1 << (bits - 1))..1 << bits).contains(&number)
}
