//! Turns pest's errors into plain words.

use crate::grammar::Rule;
use crate::{Diagnostic, SourceId, Span, scan};
use pest::error::{Error, ErrorVariant, InputLocation};

/// Explains why the item at `item_start` did not parse.
pub(crate) fn explain(source: SourceId, code: &str, item_start: usize, error: Error<Rule>) -> Diagnostic {
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    let start = code.len() - scan::skip_space(&code[item_start + offset..]).len();
    let found = scan::leading_token(&code[start..]);
    let span = Span { source, start, end: start + found.len() };
    if let Some(feature) = unsupported(found) {
        return Diagnostic::new(span, format!("{feature} not supported"));
    }
    if found.starts_with('"') && scan::string_length(found).is_err() {
        return Diagnostic::new(span, "this string is never closed");
    }
    let mut rules = match error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives,
        ErrorVariant::CustomError { message } => return Diagnostic::new(span, message),
    };
    if rules.contains(&Rule::number) && rules.contains(&Rule::parenthesised) {
        rules.retain(|&rule| rule != Rule::name);
    }
    let keywords: Vec<String> = rules.iter().filter_map(|&rule| keyword(rule)).collect();
    let mut expected: Vec<String> = rules.iter().filter_map(|&rule| describe(rule)).map(str::to_owned).collect();
    expected.extend(keywords.iter().map(|keyword| format!("`{keyword}`")));
    expected.sort_by_key(|choice| (!choice.contains(char::is_alphabetic), choice.clone()));
    expected.dedup();

    // What is missing at the end of a line is shown there, and not at whatever follows.
    let previous_end = code[..start].trim_end().len();
    let after_previous = Span { source, start: previous_end, end: previous_end };
    let begins_line = code[previous_end..start].contains('\n');
    if begins_line && start > item_start && rules.contains(&Rule::semicolon) && !rules.contains(&Rule::open_brace) {
        return Diagnostic::new(after_previous, "expected `;`");
    }
    let expected = if start == item_start { "a declaration".to_owned() } else { list(&expected) };
    if found.is_empty() {
        return Diagnostic::new(after_previous, format!("expected {expected}, found the end of the file"));
    }
    let shown = if found.starts_with('"') { found.to_owned() } else { found.escape_debug().to_string() };
    Diagnostic::new(span, format!("expected {expected}, found `{shown}`"))
        .suggest(found, keywords.iter().map(String::as_str))
}

fn unsupported(word: &str) -> Option<&'static str> {
    Some(match word {
        "word_addressed" => "word-addressed machines are",
        "rotating" => "rotating registers are",
        "interrupt" | "interrupts" => "interrupts are",
        _ => return None,
    })
}

fn list(choices: &[String]) -> String {
    match choices {
        [] => "something else".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

fn keyword(rule: Rule) -> Option<String> {
    format!("{rule:?}").strip_prefix("kw_").map(str::to_owned)
}

/// Operators and suffixes that could extend an expression are left out: they are seldom what is missing.
fn describe(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::semicolon => "`;`",
        Rule::colon => "`:`",
        Rule::comma => "`,`",
        Rule::equals => "`=`",
        Rule::bar => "`|`",
        Rule::dot => "`.`",
        Rule::dots => "`..`",
        Rule::arrow => "`->`",
        Rule::one_way => "`=>`",
        Rule::both_ways => "`<=>`",
        Rule::less => "`<`",
        Rule::greater => "`>`",
        Rule::open_paren => "`(`",
        Rule::close_paren => "`)`",
        Rule::open_brace => "`{`",
        Rule::close_brace => "`}`",
        Rule::close_bracket => "`]`",
        Rule::name | Rule::dotted_name | Rule::opcode => "a name",
        Rule::case | Rule::layout | Rule::piece => "a piece of a layout",
        Rule::row => "a name or an integer",
        Rule::string => "a string",
        Rule::statement => "a statement",
        Rule::expression | Rule::plain_expression | Rule::number | Rule::parenthesised => "an expression",
        _ => return None,
    })
}
