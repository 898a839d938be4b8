//! How symbols and strings are spelt in assembly.

use crate::Program;
use index_vec::IndexVec;
use mdl_core::{ClangTarget, Description};
use mdl_ir::SymbolId;
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// To LLVM's assembler for MIPS, a name that starts with `$` is a private label even in quotes. So this goes before it.
const DOLLAR_ESCAPE: &str = "__mdlc_";

pub(crate) struct Names<'a> {
    pub symbols: IndexVec<SymbolId, Cow<'a, str>>,
    /// Starts every local label, and no symbol.
    pub label_prefix: String,
}

impl<'a> Names<'a> {
    pub fn of(program: &Program<'a>) -> Names<'a> {
        let Program { machine, module, .. } = *program;
        let spelling = Spelling::of(machine);
        let symbols = module.symbols.iter().zip(program.defined()).map(|(symbol, is_defined)| {
            let supplied = machine.abi.supplied.iter().find(|(ours, _)| !is_defined && *ours == symbol.name);
            match supplied.map_or(&symbol.name, |(_, platform)| platform) {
                name if spelling.needs_escape(name) => quoted_name(&format!("{DOLLAR_ESCAPE}{name}")).into(),
                name => spelling.symbol(name),
            }
        });
        let mut label_prefix = String::from(".L");
        while module.symbols.iter().any(|symbol| symbol.name.starts_with(&label_prefix)) {
            label_prefix.push('_');
        }
        Names { symbols: symbols.collect(), label_prefix }
    }
}

/// Which names a machine's assembly must quote.
pub struct Spelling<'a> {
    machine: &'a Description,
    registers: FxHashSet<&'a str>,
}

impl<'a> Spelling<'a> {
    pub fn of(machine: &'a Description) -> Spelling<'a> {
        Spelling { machine, registers: machine.registers.iter().map(|register| register.name.as_str()).collect() }
    }

    pub fn is_bare(&self, name: &str) -> bool {
        is_identifier(name) && !self.registers.contains(name) && !is_numbered_operand(name, self.machine)
    }

    fn needs_escape(&self, name: &str) -> bool {
        matches!(self.machine.abi.target, ClangTarget::Mipsel | ClangTarget::Mips) && name.starts_with('$')
    }

    /// The program's own name for a symbol, if assembly has changed it.
    pub fn without_escape<'n>(&self, name: &'n str) -> Option<&'n str> {
        name.strip_prefix(DOLLAR_ESCAPE).filter(|unescaped| self.needs_escape(unescaped))
    }

    pub fn symbol<'n>(&self, name: &'n str) -> Cow<'n, str> {
        if self.is_bare(name) { name.into() } else { quoted_name(name).into() }
    }
}

fn is_identifier(name: &str) -> bool {
    name.strip_prefix('.').unwrap_or(name).starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte))
}

/// Whether it reads as a register by its file and number, or as a hot-spot.
fn is_numbered_operand(name: &str, machine: &Description) -> bool {
    let is_numbered = |text: &str, stem: &str| text.strip_prefix(stem).is_some_and(|rest| rest.parse::<u32>().is_ok());
    machine.files.iter().any(|file| is_numbered(name, &file.name))
        || name.split_once('.').is_some_and(|(instance, latch)| {
            machine
                .hot_spots
                .iter()
                .any(|spot| spot.name == latch && is_numbered(instance, &machine.units[spot.unit].name))
        })
}

/// Assemblers do not decode the escapes in a name, so letters beyond ASCII stay as they are, or it would not link.
pub fn quoted_name(name: &str) -> String {
    let mut quoted = String::from('"');
    for character in name.chars() {
        match u8::try_from(character) {
            Ok(byte) if byte.is_ascii() => push_escaped(&mut quoted, &[byte]),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// Escapes are octal, because a hexadecimal one would swallow the digits after it.
pub fn push_escaped(out: &mut String, bytes: &[u8]) {
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => out.extend(['\\', byte.into()]),
            b' '..=b'~' => out.push(byte.into()),
            _ => out.extend([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)].map(char::from)),
        }
    }
}
