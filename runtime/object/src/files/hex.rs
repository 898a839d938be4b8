//! The text that Verilog's `$readmemh` reads. Each number is one line of a memory.

use super::Runs;
use crate::strings::{excerpt, numbered_lines};
use mdl_core::ByteOrder;
use mdl_core::encoding::Encoding;
use mdl_ir::Error;
use std::collections::BTreeMap;

/// Short numbers stand for whole words, so a file can mean more than it holds.
const MAX_BYTES: usize = 256 << 20;

/// How the bytes of a memory become numbers.
#[derive(Clone, Copy)]
pub(super) struct LineShape {
    pub bytes: usize,
    order: ByteOrder,
    /// The bits of each word, if those are not whole bytes. A line holds such words without the zeros between them.
    odd_word: Option<usize>,
}

impl LineShape {
    pub fn of_data(bytes: u32, order: ByteOrder) -> LineShape {
        LineShape { bytes: bytes as usize, order, odd_word: None }
    }

    /// Without a `width` in bits, a line is a word, or a whole bundle of fixed width.
    pub fn of_code(encoding: &Encoding, width: Option<u16>) -> LineShape {
        let word_bits = usize::from(encoding.word_bits);
        let bits = width.map_or(word_bits * encoding.slots.len().max(1), usize::from);
        let odd_word = (word_bits % 8 != 0).then_some(word_bits);
        let bytes = if odd_word.is_some() { bits / word_bits * usize::from(encoding.word_bytes) } else { bits / 8 };
        LineShape { bytes, order: encoding.byte_order, odd_word }
    }

    fn bits(self) -> usize {
        self.odd_word.map_or(8 * self.bytes, |word| self.bytes / word.div_ceil(8) * word)
    }

    /// Where a bit of a line's number lies in its bytes, once those have the least significant first.
    fn place_of(self, bit: usize) -> usize {
        self.odd_word.map_or(bit, |word| bit / word * word.next_multiple_of(8) + bit % word)
    }

    fn push(self, out: &mut String, bytes: &[u8]) {
        let mut line = bytes.to_vec();
        line.resize(self.bytes, 0);
        self.order.arrange(&mut line);
        let value_of = |bit: usize| u32::from(line[self.place_of(bit) / 8] >> (self.place_of(bit) % 8) & 1);
        for low in (0..self.bits()).step_by(4).rev() {
            let digit = (low..self.bits().min(low + 4)).map(|bit| value_of(bit) << (bit - low)).sum();
            out.extend(char::from_digit(digit, 16));
        }
        out.push('\n');
    }

    fn parse(self, digits: &str) -> Option<Vec<u8>> {
        let mut line = vec![0; self.bytes];
        digits.chars().next()?.to_digit(16)?;
        for (low, digit) in (0..).step_by(4).zip(digits.chars().rev().filter(|&digit| digit != '_')) {
            let digit = digit.to_digit(16)?;
            for bit in (low..low + 4).filter(|bit| digit >> (bit - low) & 1 != 0) {
                let place = (bit < self.bits()).then(|| self.place_of(bit))?;
                line[place / 8] |= 1 << (place % 8);
            }
        }
        self.order.arrange(&mut line);
        Some(line)
    }
}

/// Each run must start at a whole line. One that does not follow from the last, or from 0, gets an `@` index.
pub(super) fn write(runs: &Runs, shape: LineShape) -> String {
    let mut out = String::new();
    let mut next = 0;
    for (offset, bytes) in runs {
        let index = offset / shape.bytes as u64;
        if index != next {
            out += &format!("@{index:x}\n");
        }
        bytes.chunks(shape.bytes).for_each(|line| shape.push(&mut out, line));
        next = index + bytes.len().div_ceil(shape.bytes) as u64;
    }
    out
}

/// Words of 32 bits, without those that are zero.
pub(super) fn write_sparse(runs: &Runs, order: ByteOrder) -> String {
    let mut words = BTreeMap::<u64, [u8; 4]>::new();
    for (start, bytes) in runs {
        for (offset, &byte) in (*start..).zip(bytes).filter(|(_, byte)| **byte != 0) {
            words.entry(offset / 4).or_default()[offset as usize % 4] = byte;
        }
    }
    let mut out = String::new();
    let mut next = None;
    for (index, word) in words {
        if next.replace(index + 1) != Some(index) {
            out += &format!("@{index:x}\n");
        }
        out += &format!("{:08x}\n", order.read(&word));
    }
    out
}

#[derive(Default)]
pub(super) struct Words {
    pub runs: Runs,
    /// The line of each word.
    pub lines: Vec<u32>,
}

pub(super) fn read(file: &str, text: &str, shape: LineShape) -> Result<Words, Error> {
    let word_bytes = shape.bytes;
    let index_shape = LineShape::of_data(4, ByteOrder::Little);
    let mut words = Words::default();
    let mut offset = 0;
    let mut in_comment = false;
    for (line, mut rest) in numbered_lines(text) {
        let fail = |cause: String| Error::at(format!("{file}:{line}"), cause);
        while let Some(token) = next_token(&mut rest, &mut in_comment) {
            let (digits, shape) = token.strip_prefix('@').map_or((token, shape), |digits| (digits, index_shape));
            let bytes = shape.parse(digits).ok_or_else(|| {
                fail(format!("`{}` is not a hexadecimal number of {} bits", excerpt(token), shape.bits()))
            })?;
            if token.starts_with('@') {
                offset = ByteOrder::Little.read(&bytes) * word_bytes as u64;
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
