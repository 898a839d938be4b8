//! Parses one file, item by item, going on after errors.

use crate::ast::{ExprKind, Item, ItemKind};
use crate::grammar::{Grammar, Rule};
use crate::{Diagnostic, MAX_ERRORS, SourceId, Span, build, scan, syntax_error};
use pest::Parser;

/// The newest version of the language.
const VERSION: u64 = 1;

const ITEM_KEYWORDS: &[&str] = &[
    "abi", "assembly", "bypass", "cache", "class", "cluster", "cost", "device", "encode", "encoding", "endian",
    "exclude", "field", "fn", "for", "guard", "hotspot", "imm", "include", "issue", "label", "lower", "mdl", "memory",
    "mutate", "op", "ops", "pairs", "param", "pointer", "regfile", "region", "reloc", "rule", "stall", "timing",
    "unit",
];

#[derive(Default)]
pub(crate) struct File {
    /// Without the version.
    pub items: Vec<Item>,
    pub errors: Vec<Diagnostic>,
    /// The words of the items that did not parse.
    pub broken_words: Vec<String>,
    pub has_unknown_item: bool,
    /// Part of the file was not read at all.
    pub abandoned: bool,
}

/// `repeated_bytes` counts the text that `for` has copied, in this file and the earlier ones.
pub(crate) fn file(source: SourceId, text: &str, repeated_bytes: &mut usize) -> File {
    let abandon = |error| File { errors: vec![error], abandoned: true, ..File::default() };
    let code = match scan::blank_comments(source, text) {
        Ok(code) => code,
        Err(error) => return abandon(error),
    };
    let skip_space = |at: usize| code.len() - scan::skip_space(&code[at..]).len();
    let (mut file, first) = (File::default(), skip_space(0));
    let mut start = first;
    while start < code.len() && !file.abandoned {
        let end = match items(source, &code, start, repeated_bytes) {
            Ok((ref items, end)) if let [Item { value: ItemKind::Version(number), span }] = &items[..] => {
                if !matches!(number.value, ExprKind::Integer(VERSION)) {
                    let message = format!("this program reads only version {VERSION} of the language");
                    return abandon(Diagnostic::new(number.span, message).help("a later version needs a newer mdlc"));
                }
                if start != first {
                    file.errors.push(Diagnostic::new(*span, "the version comes once, first in the file"));
                }
                end
            }
            Ok((items, end)) => {
                if start == first {
                    let end = start + scan::leading_word(&code[start..]).len();
                    file.errors.push(no_version(Span { source, start, end }));
                }
                file.items.extend(items);
                end
            }
            Err(error) => {
                let after = error.span.map_or(start, |span| span.start);
                let end = scan::next_item(&code, start, after, |word| ITEM_KEYWORDS.contains(&word));
                file.broken_words.extend(scan::tokens(&code[start..end]).map(|(_, word)| word.to_owned()));
                file.has_unknown_item |= !ITEM_KEYWORDS.contains(&scan::leading_word(&code[start..]));
                file.errors.push(error);
                end
            }
        };
        file.abandoned = file.errors.len() > MAX_ERRORS;
        start = skip_space(end);
    }
    if first == code.len() {
        return abandon(no_version(Span { source, start: 0, end: 0 }));
    }
    file
}

fn no_version(span: Span) -> Diagnostic {
    Diagnostic::new(span, format!("a file starts with the language's version: `mdl {VERSION};`"))
}

/// The item at `start`, or the copies that a `for` there makes, and its end.
fn items(
    source: SourceId,
    code: &str,
    start: usize,
    repeated_bytes: &mut usize,
) -> Result<(Vec<Item>, usize), Diagnostic> {
    scan::check_item(source, code, start)?;
    let pairs = Grammar::parse(Rule::item, &code[start..])
        .map_err(|error| syntax_error::explain(source, code, start, error))?;
    let end = start + pairs.clone().next_back().map_or(0, |last| last.as_span().end());
    Ok((build::items(pairs, source, start, repeated_bytes)?, end))
}
