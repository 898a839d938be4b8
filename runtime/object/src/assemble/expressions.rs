//! Numbers, symbols, and sums of them.

use super::vocabulary::{Vocabulary, point_named};
use crate::names::Spelling;
use crate::strings::{character, number, quoted_text};

/// Parentheses nest no deeper.
const MAX_DEPTH: u8 = 16;

/// A number, or an offset from a symbol.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sum {
    pub symbol: Option<String>,
    pub number: i128,
}

#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub spelling: &'a Spelling<'a>,
    pub vocabulary: &'a Vocabulary,
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.$".contains(character)
}

impl Terms<'_> {
    /// The symbol that starts `text`, and what follows it. A register's name is none, unless it is quoted.
    pub fn symbol<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        quoted_text(text).filter(|(name, _)| point_named(name).is_none()).or_else(|| {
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
        while let Some((sign @ ("+" | "-"), next)) = rest.trim_start().split_at_checked(1)
            && let Some((term, after)) = self.term(next, depth)
        {
            sum = match (sign, &sum.symbol, &term.symbol) {
                ("+", None, _) | ("+", _, None) => {
                    Sum { number: sum.number.checked_add(term.number)?, symbol: sum.symbol.or(term.symbol) }
                }
                ("-", _, None) => Sum { number: sum.number.checked_sub(term.number)?, symbol: sum.symbol },
                ("-", Some(later), Some(earlier)) => {
                    let distance = self.vocabulary.distance(earlier, later)?;
                    Sum { symbol: None, number: sum.number.checked_sub(term.number)?.checked_add(distance)? }
                }
                _ => break,
            };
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
        if let Some((byte, rest)) = character(text) {
            return Some((Sum { symbol: None, number: byte.into() }, rest));
        }
        let (word, rest) = text.split_at(text.find(|character| !is_word_character(character)).unwrap_or(text.len()));
        if let Some(name) = self.vocabulary.relative_label(word) {
            return Some((Sum { symbol: Some(name), number: 0 }, rest));
        }
        if let Some((value, rest)) = number(text) {
            return Some((Sum { symbol: None, number: value.into() }, rest));
        }
        let (name, rest) = self.symbol(text)?;
        let known = self.vocabulary.constants.get(&name).map(|&number| Sum { symbol: None, number });
        Some((known.unwrap_or(Sum { symbol: Some(name), number: 0 }), rest))
    }
}

/// Whether it is a signed or an unsigned number of `bits` bits.
pub(super) fn fits(number: i128, bits: u32) -> bool {
    (-(1 << (bits - 1))..1 << bits).contains(&number)
}
