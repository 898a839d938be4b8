//! A pass before the grammar: it blanks comments, and refuses text that would exhaust the parser's stack.

use crate::{Diagnostic, SourceId, Span};

/// How deeply brackets, `?:` and `if` may nest.
const MAX_NESTING: usize = 32;
/// The longest name, number or string, in bytes.
const MAX_TOKEN: usize = 256;

pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub(crate) fn leading_word(text: &str) -> &str {
    &text[..text.find(|character| !is_letter(character)).unwrap_or(text.len())]
}

/// A word, a string (to the end of the line, if it is not closed), or else one character.
pub(crate) fn leading_token(text: &str) -> &str {
    match text.chars().next() {
        None => "",
        Some('"') => &text[..string_length(text).unwrap_or_else(|line_length| line_length)],
        Some(first) if is_letter(first) => leading_word(text),
        Some(first) => &text[..first.len_utf8()],
    }
}

/// The length of the string that starts `text`, or as an error that of the line in which it is left open.
pub(crate) fn string_length(text: &str) -> Result<usize, usize> {
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' => return Err(at),
            b'"' if !escaped => return Ok(at + 1),
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    Err(text.len())
}

/// Each token with its offset.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = skip_space(rest);
        let (at, token) = (text.len() - rest.len(), leading_token(rest));
        rest = &rest[token.len()..];
        (!token.is_empty()).then_some((at, token))
    })
}

pub(crate) fn skip_space(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\n'])
}

/// `text` with spaces for the bytes of its comments, so that offsets hold.
pub(crate) fn blank_comments(source: SourceId, text: &str) -> Result<String, Diagnostic> {
    let mut code = String::with_capacity(text.len());
    while code.len() < text.len() {
        let (start, rest) = (code.len(), &text[code.len()..]);
        let comment_length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            let unclosed = || Diagnostic::new(Span { source, start, end: start + 2 }, "this comment is never closed");
            inside.find("*/").ok_or_else(unclosed)? + 4
        } else {
            code.push_str(leading_token(rest));
            continue;
        };
        code.extend(rest[..comment_length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    Ok(code)
}

pub(crate) fn check_length(token: &str, span: Span) -> Result<(), Diagnostic> {
    if token.len() > MAX_TOKEN {
        return Err(Diagnostic::new(span, format!("a name, number or string has at most {MAX_TOKEN} bytes")));
    }
    Ok(())
}

/// Checks the limits on the item that starts at `start`.
pub(crate) fn check_item(source: SourceId, code: &str, start: usize) -> Result<(), Diagnostic> {
    // For each open bracket, the depth outside it. An `if` or a `?` stays open to the end of its statement.
    let mut outside = Vec::new();
    let mut depth = 0;
    for (offset, token) in tokens(&code[start..]) {
        let span = Span { source, start: start + offset, end: start + offset + token.len() };
        match token {
            "(" | "[" | "{" => {
                outside.push(depth);
                depth += 1;
            }
            ")" | "]" | "}" => depth = outside.pop().unwrap_or(0),
            "if" | "?" => depth += 1,
            ";" if !skip_space(&code[span.end..]).starts_with("else") => {
                depth = outside.last().map_or(0, |depth| depth + 1);
            }
            _ => check_length(token, span)?,
        }
        if depth > MAX_NESTING {
            return Err(Diagnostic::new(span, format!("this is nested more than {MAX_NESTING} deep")));
        }
        if outside.is_empty() && matches!(token, ";" | "}") {
            break;
        }
    }
    Ok(())
}

/// Where to go on after an error at `after` in the item at `start`: past the item's last `;` or `}`, or, in case
/// that is missing, at a line that starts with a keyword and is indented no further than the item.
pub(crate) fn next_item(code: &str, start: usize, after: usize, is_keyword: impl Fn(&str) -> bool) -> usize {
    let indent_of = |at: usize| {
        let line = code[..at].trim_end_matches([' ', '\t']);
        (line.is_empty() || line.ends_with('\n')).then_some(at - line.len())
    };
    let indent = indent_of(start).unwrap_or(0);
    let (mut braces, mut ended) = (0_usize, false);
    for (offset, token) in tokens(&code[start..]) {
        let at = start + offset;
        if offset > 0 && at >= after {
            let outdented = indent_of(at).is_some_and(|column| column <= indent);
            if (ended && outdented && token.starts_with(is_letter)) || ((ended || outdented) && is_keyword(token)) {
                return at;
            }
        }
        match token {
            "{" => braces += 1,
            "}" => braces = braces.saturating_sub(1),
            _ => {}
        }
        ended = braces == 0 && matches!(token, ";" | "}");
    }
    code.len()
}
