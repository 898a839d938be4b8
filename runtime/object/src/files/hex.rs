//! The text that Verilog's `$readmemh` reads. Each number is a little-endian word of memory.

use crate::strings::{excerpt, numbered_lines};
use mdl_ir::Error;
use std::collections::BTreeMap;

/// Short numbers stand for whole words, so a file can mean more than it holds.
const MAX_BYTES: usize = 256 << 20;

fn push_word(out: &mut String, bytes: &[u8]) {
    let digits = bytes.iter().rev().flat_map(|byte| [byte >> 4, byte & 15]);
    out.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)).chain(['\n']));
}

pub(super) fn write_code(bytes: &[u8], word_bytes: usize) -> String {
    let mut out = String::new();
    for word in bytes.chunks(word_bytes) {
        push_word(&mut out, word);
    }
    out
}

/// Words of 32 bits, counted from `base`. Those that are zero are left out.
pub(super) fn write_data(data: &[(u32, Vec<u8>)], base: u32) -> String {
    let mut words = BTreeMap::<u32, [u8; 4]>::new();
    for (address, bytes) in data {
        for (offset, &byte) in (address - base..).zip(bytes).filter(|(_, byte)| **byte != 0) {
            words.entry(offset / 4).or_default()[offset as usize % 4] = byte;
        }
    }
    let mut out = String::new();
    let mut next = None;
    for (index, word) in words {
        if next.replace(index + 1) != Some(index) {
            out += &format!("@{index:x}\n");
        }
        push_word(&mut out, &word);
    }
    out
}

#[derive(Default)]
pub(super) struct Words {
    /// Runs of bytes, with the offset of each.
    pub runs: Vec<(u64, Vec<u8>)>,
    /// The line of each word.
    pub lines: Vec<u32>,
}

pub(super) fn read(file: &str, text: &str, word_bytes: usize) -> Result<Words, Error> {
    let mut words = Words::default();
    let mut offset = 0;
    let mut in_comment = false;
    for (line, mut rest) in numbered_lines(text) {
        let fail = |cause: String| Error::at(format!("{file}:{line}"), cause);
        while let Some(token) = next_token(&mut rest, &mut in_comment) {
            let (digits, size) = token.strip_prefix('@').map_or((token, word_bytes), |digits| (digits, 4));
            let bytes = bytes_of(digits, size).ok_or_else(|| {
                fail(format!("`{}` is not a hexadecimal number of {} bits", excerpt(token), 8 * size))
            })?;
            if token.starts_with('@') {
                offset = bytes.iter().rfold(0, |index, &byte| index << 8 | u64::from(byte)) * word_bytes as u64;
                continue;
            }
            match words.runs.last_mut() {
                Some((start, run)) if *start + run.len() as u64 == offset => run.extend(bytes),
                _ => words.runs.push((offset, bytes)),
            }
            offset += word_bytes as u64;
            words.lines.push(line);
            if words.lines.len() * word_bytes > MAX_BYTES {
                return Err(fail("the file gives more than 256 MiB".to_owned()));
            }
        }
    }
    if in_comment { Err(Error::at(file, "a comment is never closed")) } else { Ok(words) }
}

fn next_token<'a>(rest: &mut &'a str, in_comment: &mut bool) -> Option<&'a str> {
    loop {
        if *in_comment {
            *rest = rest.split_once("*/")?.1;
            *in_comment = false;
        }
        *rest = rest.trim_start();
        let Some(inside) = rest.strip_prefix("/*") else { break };
        *rest = inside;
        *in_comment = true;
    }
    if rest.starts_with("//") {
        return None;
    }
    let first = rest.chars().next()?.len_utf8();
    let end = rest[first..]
        .find(|character: char| character.is_whitespace() || character == '/')
        .map_or(rest.len(), |end| first + end);
    let (token, after) = rest.split_at(end);
    *rest = after;
    Some(token)
}

fn bytes_of(digits: &str, size: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; size];
    digits.chars().next()?.to_digit(16)?;
    for (at, digit) in digits.chars().rev().filter(|&digit| digit != '_').enumerate() {
        if let digit @ 1.. = digit.to_digit(16)? as u8 {
            *bytes.get_mut(at / 2)? |= digit << (4 * (at % 2));
        }
    }
    Some(bytes)
}
