//! Reads textual LLVM IR into a small syntax tree, one statement at a time.

mod body;
mod entity;
mod instruction;
pub mod metadata;
pub mod outline;
pub mod syntax;
pub mod types;
mod value;
pub mod vocabulary;
mod words;

pub use entity::{Entity, Header, Linkage};
pub use words::Properties;

use crate::fault::{Fault, Result};
use index_vec::IndexVec;
use pest::Parser;
use pest::error::InputLocation;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::collections::BTreeMap;
use syntax::{GlobalId, LocalId};
use types::Types;

#[derive(pest_derive::Parser)]
#[grammar = "llvm/grammar.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

/// Turns the names in statements into indices.
#[derive(Default)]
pub struct Reader<'a> {
    pub types: Types<'a>,
    globals: FxHashMap<Cow<'a, str>, GlobalId>,
    /// What stands for the address of each label, in the function that has it.
    block_numbers: FxHashMap<(GlobalId, Cow<'a, str>), u32>,
    scope: Scope<'a>,
    /// Each group of attributes, by its name such as `#0`.
    groups: FxHashMap<&'a str, Properties<'a>>,
    /// The line of the statement that is being read.
    pub line: u32,
    /// Each word that the vocabulary lacks, and a line that has it.
    pub unknown_words: BTreeMap<String, u32>,
    /// Whether the file names its target, as clang's always do.
    pub has_triple: bool,
}

/// The names of the function that is being read.
#[derive(Default)]
struct Scope<'a> {
    function: Option<GlobalId>,
    locals: FxHashMap<Cow<'a, str>, LocalId>,
    local_names: IndexVec<LocalId, Cow<'a, str>>,
    labels: FxHashMap<Cow<'a, str>, mdl_ir::Block>,
}

impl<'a> Reader<'a> {
    fn local(&mut self, name: Cow<'a, str>) -> LocalId {
        let Scope { locals, local_names, .. } = &mut self.scope;
        *locals.entry(name).or_insert_with_key(|name| local_names.push(name.clone()))
    }

    /// The names of the last function's values.
    pub fn local_names(&self) -> &IndexVec<LocalId, Cow<'a, str>> {
        &self.scope.local_names
    }

    fn block_number(&mut self, function: GlobalId, label: Cow<'a, str>) -> u32 {
        // From 1, as no label's address is null.
        let next = self.block_numbers.len() as u32 + 1;
        *self.block_numbers.entry((function, label)).or_insert(next)
    }
}

fn parse(rule: Rule, text: &str) -> Result<Pairs<'_>> {
    Grammar::parse(rule, text).map_err(|error| {
        let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
        Fault::Malformed(match excerpt(&text[start..]) {
            "" => "syntax error: the statement is incomplete".to_owned(),
            rest => format!("syntax error at `{rest}`"),
        })
    })
}

/// As much of `text` as suits a message.
fn excerpt(text: &str) -> &str {
    text[..text.floor_char_boundary(40)].trim()
}

/// The next child, which the grammar guarantees.
fn next<'a>(pairs: &mut Pairs<'a>) -> Pair<'a> {
    pairs.next().expect("the grammar requires this child")
}

fn next_if<'a>(pairs: &mut Pairs<'a>, rule: Rule) -> Option<Pair<'a>> {
    pairs.peek().filter(|pair| pair.as_rule() == rule).and_then(|_| pairs.next())
}

fn count(pair: &Pair) -> Result<u32> {
    pair.as_str().parse().map_err(|_| Fault::Malformed(format!("the number {} is too large", excerpt(pair.as_str()))))
}

/// The name in a `%local` or `@global` token.
fn name_of<'a>(pair: &Pair<'a>) -> Cow<'a, str> {
    unquote(&pair.as_str()[1..])
}

fn unquote(text: &str) -> Cow<'_, str> {
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => Cow::Owned(match String::from_utf8(unescape(inner)) {
            Ok(decoded) => decoded,
            // Left escaped, different names stay different.
            Err(_) => inner.to_owned(),
        }),
        inner => Cow::Borrowed(inner.unwrap_or(text)),
    }
}

fn unescape(text: &str) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    loop {
        let byte;
        (byte, rest) = match rest {
            [] => return bytes,
            [b'\\', b'\\', tail @ ..] => (b'\\', tail),
            [b'\\', high, low, tail @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (hex(*high) << 4 | hex(*low), tail)
            }
            [byte, tail @ ..] => (*byte, tail),
        };
        bytes.push(byte);
    }
}
