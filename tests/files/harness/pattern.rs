//! What a line of text is compared with.

use std::fmt;
use std::str::FromStr;

/// Written `5`, `5..9`, `5..` or `..9`. Both ends are included.
#[derive(Clone, Copy)]
pub struct Bounds {
    least: f64,
    most: f64,
}

impl Bounds {
    pub fn contain(self, number: f64) -> bool {
        (self.least..=self.most).contains(&number)
    }
}

impl FromStr for Bounds {
    type Err = String;

    fn from_str(text: &str) -> Result<Bounds, String> {
        let wrong = || format!("expected bounds such as `5`, `5..9` or `..9`, found `{text}`");
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        if least.is_empty() && most.is_empty() {
            return Err(wrong());
        }
        let end = |text: &str, open: f64| if text.is_empty() { Ok(open) } else { text.parse().map_err(|_| wrong()) };
        Ok(Bounds { least: end(least, f64::NEG_INFINITY)?, most: end(most, f64::INFINITY)? })
    }
}

/// Matches a part of a line that neither starts nor ends inside a word.
pub struct Pattern {
    text: String,
    parts: Vec<PatternPart>,
}

enum PatternPart {
    Character(char),
    /// `...`
    Anything,
    /// `<5..9>`
    Number(Bounds),
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Pattern, String> {
        let text = with_single_spaces(text);
        if text.is_empty() {
            return Err("the pattern is empty".into());
        }
        let mut parts = Vec::new();
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let bracketed = rest.strip_prefix('<').and_then(|inside| inside.split_once('>'));
            if let Some(after) = rest.strip_prefix("...") {
                parts.push(PatternPart::Anything);
                rest = after;
            } else if let Some((bounds, after)) = bracketed.filter(|(inside, _)| inside.contains("..")) {
                parts.push(PatternPart::Number(bounds.parse()?));
                rest = after;
            } else {
                parts.push(PatternPart::Character(first));
                rest = &rest[first.len_utf8()..];
            }
        }
        Ok(Pattern { text, parts })
    }
}

impl Pattern {
    pub fn matches(&self, line: &str) -> bool {
        let line: Vec<char> = with_single_spaces(line).chars().collect();
        (0..=line.len()).any(|start| is_boundary(&line, start) && matches_from(&self.parts, &line, start))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "`{}`", self.text)
    }
}

fn with_single_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_boundary(line: &[char], position: usize) -> bool {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    position == 0 || position == line.len() || !is_in_word(line[position - 1]) || !is_in_word(line[position])
}

fn matches_from(parts: &[PatternPart], line: &[char], position: usize) -> bool {
    let Some((part, rest)) = parts.split_first() else { return is_boundary(line, position) };
    match part {
        PatternPart::Character(wanted) => line.get(position) == Some(wanted) && matches_from(rest, line, position + 1),
        PatternPart::Anything => (position..=line.len()).any(|end| matches_from(rest, line, end)),
        PatternPart::Number(bounds) => {
            let is_in_number = |character: &&char| character.is_ascii_digit() || matches!(character, '.' | '-');
            let digits: String = line[position..].iter().take_while(is_in_number).collect();
            digits.parse().is_ok_and(|number| bounds.contain(number))
                && matches_from(rest, line, position + digits.len())
        }
    }
}
