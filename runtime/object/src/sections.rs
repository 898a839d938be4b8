//! The directives that enter a section, with the flags and types that ELF expects.

use crate::names::quoted_name;
use mdl_ir::link::sections::{array_of, is_in_family};
use mdl_ir::{Definition, Retention, Symbol};

/// Sections whose contents take no room in a file.
const ZEROED: [&str; 3] = [".bss", ".sbss", ".noinit"];

/// For a definition that has no named section.
pub(crate) fn usual_directive(symbol: &Symbol) -> String {
    let name = match &symbol.definition {
        Definition::Data(data) if data.read_only => ".rodata",
        Definition::Data(data) if data.is_zeroed() => ".bss",
        Definition::Data(_) => ".data",
        _ => ".text",
    };
    match name {
        _ if symbol.retention == Retention::Retained => directive(&format!("{name}.retained"), &[symbol]),
        ".rodata" => ".section .rodata".to_owned(),
        _ => name.to_owned(),
    }
}

pub(crate) fn directive(name: &str, members: &[&Symbol]) -> String {
    let data_of = |symbol: &&'_ Symbol| match &symbol.definition {
        Definition::Data(data) => Some((data.read_only, data.is_zeroed())),
        _ => None,
    };
    let data: Vec<(bool, bool)> = members.iter().filter_map(data_of).collect();
    let array = array_of(name);
    let mut flags = String::from("a");
    if array.is_some() || data.iter().any(|&(read_only, _)| !read_only) {
        flags.push('w');
    }
    if data.len() < members.len() {
        flags.push('x');
    }
    if members.iter().any(|member| member.retention == Retention::Retained) {
        flags.push('R');
    }
    let is_empty = data.len() == members.len() && data.iter().all(|&(_, is_zeroed)| is_zeroed);
    let kind = match array {
        Some(array) => &array[1..],
        None if is_empty && ZEROED.iter().any(|family| is_in_family(name, family)) => "nobits",
        None if is_in_family(name, ".note") => "note",
        None => "progbits",
    };
    let is_plain = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    let name = if is_plain { name.to_owned() } else { quoted_name(name) };
    format!(".section {name},\"{flags}\",@{kind}")
}
