//! Builds the syntax tree from pest's pairs.

mod encodings;
mod expressions;
mod items;
mod operations;
mod platform;
mod repetition;

use crate::ast::{Expr, Item, Name, Spanned};
use crate::grammar::Rule;
use crate::{Diagnostic, SourceId, Span};
use pest::iterators::{Pair, Pairs};
use repetition::Bindings;

type Built<T> = Result<T, Diagnostic>;

/// The item that `pairs` hold, which were parsed from `offset` in `source`, or the copies that a `for` makes.
/// `repeated_bytes` counts the text of such copies so far.
pub(crate) fn items(
    pairs: Pairs<Rule>,
    source: SourceId,
    offset: usize,
    repeated_bytes: &mut usize,
) -> Built<Vec<Item>> {
    let pair = pairs.peek().expect("an item is not empty");
    let mut items = Vec::new();
    repetition::expand(Node::new(pair, source, offset, Bindings::default()), 0, repeated_bytes, &mut items)?;
    Ok(items)
}

/// A pair whose children are taken by rule, in order. Those that are not asked for, such as punctuation, stay.
#[derive(Clone)]
struct Node<'a> {
    rule: Rule,
    text: &'a str,
    span: Span,
    offset: usize,
    bindings: Bindings<'a>,
    children: Vec<Option<Pair<'a, Rule>>>,
}

impl<'a> Node<'a> {
    fn new(pair: Pair<'a, Rule>, source: SourceId, offset: usize, bindings: Bindings<'a>) -> Self {
        // A rule that ends in something optional also takes the space before it.
        let (rule, text, start) = (pair.as_rule(), pair.as_str().trim_end(), offset + pair.as_span().start());
        let span = Span { source, start, end: start + text.len() };
        Node { rule, text, span, offset, bindings, children: pair.into_inner().map(Some).collect() }
    }

    /// Takes the children whose rule is `wanted`.
    fn take(&mut self, wanted: impl Fn(Rule) -> bool) -> impl Iterator<Item = Node<'a>> {
        let (source, offset, bindings) = (self.span.source, self.offset, &self.bindings);
        let taken = self.children.iter_mut().filter_map(move |child| child.take_if(|pair| wanted(pair.as_rule())));
        taken.map(move |pair| Node::new(pair, source, offset, bindings.clone()))
    }

    fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        self.take(|child| child == rule).next()
    }

    fn child(&mut self, rule: Rule) -> Node<'a> {
        self.optional(rule).expect("the grammar requires this child")
    }

    fn has(&self, rule: Rule) -> bool {
        self.children.iter().flatten().any(|child| child.as_rule() == rule)
    }

    fn each<T>(&mut self, rule: Rule, build: impl FnMut(Node<'a>) -> Built<T>) -> Built<Vec<T>> {
        self.take(|child| child == rule).map(build).collect()
    }

    fn word(&self) -> Name {
        Spanned { value: self.bindings.in_name(self.text), span: self.span }
    }

    /// The span of the first `count` words.
    fn keywords(&self, count: usize) -> Span {
        let end = crate::scan::tokens(self.text).take(count).last().map_or(0, |(at, word)| at + word.len());
        Span { end: self.span.start + end, ..self.span }
    }

    fn name(&mut self) -> Name {
        self.child(Rule::name).word()
    }

    fn names(&mut self) -> Vec<Name> {
        self.take(|rule| matches!(rule, Rule::name | Rule::dotted_name)).map(|name| name.word()).collect()
    }

    fn readiness(&mut self) -> Option<Name> {
        let is_readiness = |rule| matches!(rule, Rule::kw_exact | Rule::kw_undefined | Rule::kw_interlocked);
        self.take(is_readiness).next().map(|keyword| keyword.word())
    }

    fn expression(&mut self) -> Built<Expr> {
        expressions::expression(self.child(Rule::expression))
    }

    fn optional_expression(&mut self) -> Built<Option<Expr>> {
        self.optional(Rule::expression).map(expressions::expression).transpose()
    }

    fn string(&mut self) -> Built<Name> {
        unescape(self.child(Rule::string))
    }
}

fn unescape(string: Node) -> Built<Name> {
    let mut value = String::new();
    let mut characters = string.text[1..string.text.len() - 1].chars();
    while let Some(character) = characters.next() {
        value.push(match character {
            '\\' => match characters.next() {
                Some('t') => '\t',
                Some(escaped @ ('\\' | '"')) => escaped,
                _ => return Err(Diagnostic::new(string.span, r#"the only escapes in a string are \\, \" and \t"#)),
            },
            plain => plain,
        });
    }
    within_limit(Spanned { value: string.bindings.in_string(value), span: string.span })
}

/// Dots and the variables of a `for` can make a name or a string longer than the tokens that were scanned.
fn within_limit(name: Name) -> Built<Name> {
    crate::scan::check_length(&name.value, name.span).map(|()| name)
}
