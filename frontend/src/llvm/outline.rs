//! Cuts a file into statements without parsing them, and sets aside what may never be needed.

use super::metadata::{NodeId, NodeTexts};
use mdl_core::ByteOrder;
use std::ops::Range;

/// How deep brackets and types may nest. It bounds the parser's recursion.
pub const MAX_DEPTH: u32 = 64;

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub text: &'a str,
    pub line: u32,
}

#[derive(Default)]
pub struct Outline<'a> {
    /// The statements, without comments and with single spaces.
    code: String,
    statements: Vec<(Range<usize>, u32)>,
    pub nodes: NodeTexts<'a>,
    /// The tuple of `!llvm.module.flags`, and its line.
    pub module_flags: Option<Statement<'a>>,
    /// The byte order that `target datalayout` states, and its line.
    pub byte_order: Option<(ByteOrder, u32)>,
}

const IGNORED: [&str; 5] = ["#dbg_", "source_filename", "target datalayout", "$", "uselistorder"];

/// The rest of a data layout follows from the triple.
fn byte_order_in(layout: &str) -> Option<ByteOrder> {
    layout.split(['"', '-']).find_map(|entry| match entry {
        "e" => Some(ByteOrder::Little),
        "E" => Some(ByteOrder::Big),
        _ => None,
    })
}

impl<'a> Outline<'a> {
    /// An error is a line and a cause.
    pub fn of(text: &'a str) -> Result<Outline<'a>, (u32, String)> {
        let mut outline = Outline { code: String::with_capacity(text.len() / 2), ..Outline::default() };
        let (mut closers, mut start, mut first_line) = (Vec::new(), 0, 0);
        let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines().flat_map(|line| line.split('\r'));
        for (text, line) in lines.zip(1..) {
            let text = text.trim_ascii();
            if !closers.is_empty() {
                outline.code.push(' ');
            } else if let Some(definition) = text.strip_prefix('!') {
                outline.add_node(definition, line).ok_or((line, "syntax error: expected `!name = ...`".to_owned()))?;
                continue;
            } else if text.starts_with("to label ")
                && let Some((call, line)) = outline.statements.pop()
            {
                // An `invoke` or a `callbr` goes on here, with its place in the source.
                (start, first_line) = (call.start, line);
                outline.code.push(' ');
            } else {
                (start, first_line) = (outline.code.len(), line);
            }
            outline.append(text, start, &mut closers).map_err(|cause| (line, cause))?;
            let statement = &outline.code[start..];
            if closers.len() == 1 && statement.starts_with("define ") && statement.ends_with('{') {
                closers.clear();
            }
            if let Some(layout) = statement.strip_prefix("target datalayout") {
                outline.byte_order = byte_order_in(layout).map(|order| (order, first_line));
            }
            let ignored = !statement.ends_with(':') && IGNORED.iter().any(|start| statement.starts_with(start));
            if closers.is_empty() && !statement.is_empty() && !ignored {
                outline.statements.push((start..outline.code.len(), first_line));
            }
        }
        if closers.is_empty() { Ok(outline) } else { Err((first_line, "a bracket is never closed".to_owned())) }
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty() && self.nodes.is_empty()
    }

    pub fn statements(&self) -> Vec<Statement<'_>> {
        self.statements.iter().map(|(range, line)| Statement { text: &self.code[range.clone()], line: *line }).collect()
    }

    fn add_node(&mut self, definition: &'a str, line: u32) -> Option<()> {
        let equals = definition.bytes().position(|byte| byte == b'=')?;
        let (name, text) = (definition[..equals].trim_ascii_end(), &definition[equals + 1..]);
        if let Ok(number) = name.parse() {
            self.nodes.insert(NodeId(number), text);
        } else if name == "llvm.module.flags" {
            self.module_flags = Some(Statement { text, line });
        }
        Some(())
    }

    /// Adds a line to the statement that begins at `start`. `closers` has the brackets that it still owes.
    fn append(&mut self, text: &str, start: usize, closers: &mut Vec<u8>) -> Result<(), String> {
        let bytes = text.as_bytes();
        let (mut copied, mut at) = (0, 0);
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'"' => at += 1 + text[at + 1..].find('"').ok_or("a string is never closed")?,
                b';' => break,
                b'(' | b'[' | b'{' | b'<' if closers.len() == MAX_DEPTH as usize => {
                    return Err(format!("brackets nest more than {MAX_DEPTH} deep"));
                }
                b'(' => closers.push(b')'),
                b'[' => closers.push(b']'),
                b'{' => closers.push(b'}'),
                b'<' => closers.push(b'>'),
                b')' | b']' | b'}' | b'>' => {
                    if let Some(owed) = closers.pop().filter(|&owed| owed != byte) {
                        return Err(format!("syntax error: expected `{}`, found `{}`", owed as char, byte as char));
                    }
                }
                b'/' if bytes.get(at + 1) == Some(&b'*') => {
                    let (_, rest) = text[at + 2..].split_once("*/").ok_or("a `/*` comment must end on its line")?;
                    self.code.push_str(&text[copied..at]);
                    if self.code.len() > start && !self.code.ends_with(' ') {
                        self.code.push(' ');
                    }
                    copied = text.len() - rest.trim_ascii_start().len();
                    at = copied - 1;
                }
                b' ' if bytes.get(at + 1).is_some_and(|&after| after > b' ') => {}
                b' ' | b'\t' => {
                    self.code.push_str(&text[copied..at]);
                    self.code.push(' ');
                    copied = text.len() - text[at..].trim_ascii_start().len();
                    at = copied - 1;
                }
                _ => {}
            }
            at += 1;
        }
        self.code.push_str(&text[copied..at]);
        self.code.truncate(start + self.code[start..].trim_ascii_end().len());
        Ok(())
    }
}
