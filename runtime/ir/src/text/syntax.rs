//! The syntax tree, and the reading of its leaves.

use super::{VERSION, type_name};
use crate::{Error, Type};
use mdl_core::Width;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

#[derive(pest_derive::Parser)]
#[grammar = "text/grammar.pest"]
struct Grammar;

/// An error whose file is not yet named.
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    pub fn in_file(self, file_name: &str) -> Error {
        Error::at(format!("{file_name}:{}", self.line), self.cause)
    }
}

pub type Parsed<T> = Result<T, Mistake>;

/// A part of the text that a rule of `grammar.pest` matched.
#[derive(Clone)]
pub struct SyntaxNode<'a>(Pair<'a, Rule>);

/// The top-level nodes of a file.
pub(super) fn tree(text: &str) -> Parsed<Vec<SyntaxNode<'_>>> {
    let version = Grammar::parse(Rule::preamble, text).ok().and_then(|mut pairs| pairs.next()).map(SyntaxNode);
    let version = version.ok_or_else(|| Mistake { line: 1, cause: format!("expected `mdl-ir {VERSION}`") })?;
    if !matches!(version.text().parse(), Ok(1..=VERSION)) {
        return version.fail(format!("this is version {} of the IR; only 1 to {VERSION} are known", version.text()));
    }
    Grammar::parse(Rule::module, text)
        .map(|pairs| pairs.map(SyntaxNode).collect())
        .map_err(|error| explain(&error, text))
}

fn explain(error: &pest::error::Error<Rule>, text: &str) -> Mistake {
    let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
    let found = match text[start..].lines().next().map(str::trim) {
        None => "the end of the file".to_owned(),
        Some("") => "the end of the line".to_owned(),
        Some(rest) => format!("`{}`", rest.chars().take(24).collect::<String>().replace(char::is_control, " ")),
    };
    let mut expected = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.iter().filter_map(|&rule| describe(rule)).collect(),
        ErrorVariant::CustomError { .. } => Vec::new(),
    };
    if expected.contains(&"an instruction") {
        expected.retain(|&description| description != "a name");
    }
    expected.sort_unstable();
    expected.dedup();
    let cause = match expected[..] {
        [] => format!("did not expect {found}"),
        _ => format!("expected {}, found {found}", expected.join(" or ")),
    };
    Mistake { line: 1 + text[..start].matches('\n').count(), cause }
}

/// Optional parts have no description: listing them all would bury the likely cause.
fn describe(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::end => "the end of the line",
        Rule::open => "`{`",
        Rule::close => "`}`",
        Rule::closing => "`)`",
        Rule::bracket => "`]`",
        Rule::name | Rule::binding | Rule::attribute => "a name",
        Rule::string => "a string",
        Rule::integer | Rule::float => "a number",
        Rule::ty | Rule::returned => "a type",
        Rule::symbol | Rule::address => "a symbol",
        Rule::register => "a register",
        Rule::size => "`size`",
        Rule::EOI => "a function, data or a declaration",
        Rule::inst | Rule::general => "an instruction",
        Rule::operand | Rule::argument => "an operand",
        Rule::edge => "a block",
        Rule::stage_name => "`legal`, `selected`, `scheduled` or `allocated`",
        Rule::run_exit => "`falls`, `skips`, `branches`, `calls`, `returns` or `jumps`",
        Rule::step | Rule::mnemonic => "an operation",
        _ => return None,
    })
}

impl<'a> SyntaxNode<'a> {
    pub fn rule(&self) -> Rule {
        self.0.as_rule()
    }

    pub fn text(&self) -> &'a str {
        self.0.as_str()
    }

    pub fn line(&self) -> usize {
        self.0.line_col().0
    }

    pub fn fail<T>(&self, cause: impl Into<String>) -> Parsed<T> {
        Err(Mistake { line: self.line(), cause: cause.into() })
    }

    pub fn children(&self) -> impl Iterator<Item = SyntaxNode<'a>> + use<'a> {
        self.0.clone().into_inner().map(SyntaxNode)
    }

    /// Its children, their children and so on.
    pub fn descendants(&self) -> impl Iterator<Item = SyntaxNode<'a>> + use<'a> {
        self.0.clone().into_inner().flatten().map(SyntaxNode)
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = SyntaxNode<'a>> + use<'a> {
        self.children().filter(move |child| child.rule() == rule)
    }

    pub fn find(&self, rule: Rule) -> Option<SyntaxNode<'a>> {
        self.all(rule).next()
    }

    /// Like `find`, for a child that the grammar would allow twice.
    pub fn at_most_one(&self, rule: Rule) -> Parsed<Option<SyntaxNode<'a>>> {
        match self.all(rule).nth(1) {
            Some(second) => second.fail("the function has such a line already"),
            None => Ok(self.find(rule)),
        }
    }

    pub fn get(&self, rule: Rule) -> SyntaxNode<'a> {
        self.find(rule).expect("the grammar requires this child")
    }

    pub fn first(&self) -> SyntaxNode<'a> {
        self.children().next().expect("the grammar requires a child")
    }

    pub fn ty(&self) -> Option<Type> {
        let name = self.find(Rule::ty)?.text();
        if name == "ptr" {
            return Some(Type::pointer(mdl_core::DataLayout::default()));
        }
        let held = Width::ALL.map(Type::Held);
        [Type::I32, Type::I64, Type::F32, Type::F64].into_iter().chain(held).find(|&ty| type_name(ty) == name)
    }

    pub fn integer<T: TryFrom<i128>>(&self) -> Parsed<T> {
        let (sign, digits) = self.text().strip_prefix('-').map_or((1, self.text()), |digits| (-1, digits));
        let magnitude = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i128::from_str_radix(hex, 16));
        match magnitude.ok().and_then(|magnitude| T::try_from(sign * magnitude).ok()) {
            Some(number) => Ok(number),
            None => self.fail(format!("`{}` is not a number in the range allowed here", self.text())),
        }
    }

    /// The number in a child such as `align 4`.
    pub fn option(&self, rule: Rule) -> Parsed<Option<u32>> {
        self.find(rule).map(|child| child.first().integer()).transpose()
    }

    /// An integer, signed or not, or a float, as this many bits.
    pub fn bits(&self, bits: u32) -> Parsed<u64> {
        if self.rule() == Rule::float {
            let single = self.text().parse().map(|value: f32| value.to_bits().into());
            let encoded = if bits == Width::W32.bits() { single } else { self.text().parse().map(f64::to_bits) };
            return encoded.or_else(|_| self.fail(format!("`{}` is not a float", self.text())));
        }
        match self.integer::<i128>()? {
            number if (-1 << (bits - 1)..1 << bits).contains(&number) => Ok(number as u64 & u64::MAX >> (64 - bits)),
            _ => self.fail(format!("{} does not fit in {bits} bits", self.text())),
        }
    }

    /// The contents of a string.
    pub fn bytes(&self) -> Parsed<Vec<u8>> {
        let mut rest = self.text()[1..self.text().len() - 1].bytes();
        let mut bytes = Vec::with_capacity(rest.len());
        while let Some(byte) = rest.next() {
            let decoded = match if byte == b'\\' { rest.next() } else { None } {
                None => Some(byte),
                Some(escaped @ (b'\\' | b'"')) => Some(escaped),
                Some(b'n') => Some(b'\n'),
                Some(b't') => Some(b'\t'),
                Some(b'0') => Some(0),
                Some(b'x') => {
                    (0..2).try_fold(0, |high, _| Some(high << 4 | char::from(rest.next()?).to_digit(16)? as u8))
                }
                Some(_) => None,
            };
            let Some(decoded) = decoded else { return self.fail(r#"an escape is one of \\ \" \n \t \0 \xNN"#) };
            bytes.push(decoded);
        }
        Ok(bytes)
    }

    /// A name, whether it is bare or quoted.
    pub fn word(&self) -> Parsed<String> {
        match self.rule() {
            Rule::string => String::from_utf8(self.bytes()?).or_else(|_| self.fail("a name must be UTF-8")),
            _ => Ok(self.text().to_owned()),
        }
    }
}

/// The things of one kind that the text names.
pub struct Scope<'a, Id> {
    kind: &'static str,
    ids: rustc_hash::FxHashMap<&'a str, Id>,
}

impl<'a, Id: Copy + PartialEq> Scope<'a, Id> {
    pub fn new(kind: &'static str) -> Self {
        Scope { kind, ids: Default::default() }
    }

    pub fn define(&mut self, name: &SyntaxNode<'a>, id: Id) -> Parsed<()> {
        match self.ids.insert(name.text(), id) {
            None => Ok(()),
            Some(_) => name.fail(format!("the {} `{}` is defined twice", self.kind, name.text())),
        }
    }

    pub fn look_up(&self, name: &SyntaxNode) -> Parsed<Id> {
        match self.ids.get(name.text()) {
            Some(&id) => Ok(id),
            None => name.fail(format!("there is no {} `{}`", self.kind, name.text())),
        }
    }

    pub fn name_of(&self, id: Id) -> Option<&'a str> {
        self.ids.iter().find(|(_, other)| **other == id).map(|(name, _)| *name)
    }
}
