//! An image as assembly that gives the same image again.
//!
//! Labels come from the image's symbols, and are made up for the other targets of jumps. Where the assembler would read an
//! operation's text as another form, a `.form` directive pins it.

use crate::assemble::Syntax;
use crate::names::{Spelling, push_escaped};
use crate::spelling::{operation_text, push_bundle};
use mdl_core::{Description, OperandKind};
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Operation};
use std::collections::{BTreeMap, BTreeSet, HashSet};

const PAGE_BYTES: usize = 256;
const BYTES_PER_LINE: usize = 32;

pub fn disassemble(machine: &Description, image: &Image) -> String {
    let names = names(machine, image);
    let syntax = Syntax::of(machine);
    let mut out: String = machine.assembly.header.iter().flat_map(|line| [line, "\n"]).collect();
    out += "\t.text\n";
    for (address, name) in [(Some(image.entry), "main"), (image.at_exit, Image::AT_EXIT)] {
        if address.is_some() {
            out += &format!("\t.globl {name}\n");
        }
    }
    for (address, bundle) in &image.code {
        push_labels(&mut out, names.get(address));
        let mut is_first = true;
        push_bundle(&mut out, machine, bundle, &mut |out, operation| {
            let text = operation_text(machine, operation, &|target| names.get(&target)?.first().cloned());
            if machine.forms[operation.form].marker.is_some() {
                *out += &text;
                return;
            }
            if let Some(number) = syntax.form_directive(&text, operation.form) {
                *out += &format!(".form {number}\n\t");
            }
            if std::mem::take(&mut is_first) {
                *out += &format!("{text:<39} {} {address:#x}", machine.assembly.comment);
            } else {
                *out += &text;
            }
        });
    }
    push_data(&mut out, machine, image, &names);
    out
}

fn push_labels(out: &mut String, names: Option<&Vec<String>>) {
    for name in names.into_iter().flatten() {
        out.extend([if name.starts_with(".L") { "" } else { "\n" }, name, ":\n"]);
    }
}

fn push_data(out: &mut String, machine: &Description, image: &Image, names: &BTreeMap<u32, Vec<String>>) {
    let start = machine.memory.base + machine.memory.stack_bytes;
    let bytes = SparseBytes::of(&image.data, start);
    let labelled =
        names.range(start..=machine.memory.base + machine.memory.bytes).map(|(&address, _)| (address - start) as usize);
    let cuts: BTreeSet<usize> = labelled.chain([0, bytes.length]).collect();
    if cuts.len() > 1 || names.contains_key(&start) {
        *out += "\n\t.data\n";
    }
    let ends = cuts.iter().skip(1).chain(cuts.last());
    for (&from, &to) in cuts.iter().zip(ends) {
        push_labels(out, names.get(&(start + from as u32)));
        let mut written = from;
        while let Some(non_zero) = bytes.next_non_zero(written).filter(|&non_zero| non_zero < to) {
            let line_start = non_zero - (non_zero - from) % BYTES_PER_LINE;
            let line_end = (line_start + BYTES_PER_LINE).min(to).min(bytes.length);
            push_zeros(out, line_start - written);
            *out += "\t.ascii \"";
            push_escaped(out, &(line_start..line_end).map(|offset| bytes.get(offset)).collect::<Vec<u8>>());
            *out += "\"\n";
            written = line_end;
        }
        push_zeros(out, to - written);
    }
}

/// An image's data by pages, since runs may lie gigabytes apart.
struct SparseBytes {
    pages: BTreeMap<usize, [u8; PAGE_BYTES]>,
    /// Up to the last byte that is given, even if that is zero.
    length: usize,
}

impl SparseBytes {
    /// Offsets count from the address `start`.
    fn of(runs: &[(u32, Vec<u8>)], start: u32) -> SparseBytes {
        let mut sparse = SparseBytes { pages: BTreeMap::new(), length: 0 };
        for (first, bytes) in runs {
            for (address, &byte) in (*first..).zip(bytes).filter(|&(address, _)| address >= start) {
                let offset = (address - start) as usize;
                sparse.length = sparse.length.max(offset + 1);
                if byte != sparse.get(offset) {
                    sparse.pages.entry(offset / PAGE_BYTES).or_insert([0; PAGE_BYTES])[offset % PAGE_BYTES] = byte;
                }
            }
        }
        sparse
    }

    fn get(&self, offset: usize) -> u8 {
        self.pages.get(&(offset / PAGE_BYTES)).map_or(0, |page| page[offset % PAGE_BYTES])
    }

    fn next_non_zero(&self, from: usize) -> Option<usize> {
        let pages = self.pages.range(from / PAGE_BYTES..);
        let mut bytes = pages.flat_map(|(number, page)| (number * PAGE_BYTES..).zip(page));
        bytes.find(|&(offset, &byte)| offset >= from && byte != 0).map(|(offset, _)| offset)
    }
}

fn push_zeros(out: &mut String, count: usize) {
    if count > 0 {
        *out += &format!("\t.zero {count}\n");
    }
}

/// The labels of each address, as they are spelt. No two are the same, though a map's symbols may be.
fn names(machine: &Description, image: &Image) -> BTreeMap<u32, Vec<String>> {
    let spelling = Spelling::of(machine);
    let mut taken = HashSet::new();
    let mut added = HashSet::new();
    let mut names = BTreeMap::<u32, Vec<String>>::new();
    let mut add = |address: u32, name: &str, is_wanted_twice: bool| {
        let labels = names.entry(address).or_default();
        if (labels.is_empty() || is_wanted_twice) && added.insert((address, name.to_owned())) {
            let mut unique = name.to_owned();
            while !taken.insert(unique.clone()) {
                unique += &format!(".{address:x}");
            }
            labels.push(spelling.symbol(&unique).into_owned());
        }
    };
    for service in Service::ALL {
        add(service.address(), service.symbol(), true);
    }
    add(image.entry, "main", true);
    if let Some(address) = image.at_exit {
        add(address, Image::AT_EXIT, true);
    }
    let functions = image.functions.iter().filter(|(address, _)| image.bundle_at(*address).is_some());
    let data = machine.memory.base + machine.memory.stack_bytes..=machine.memory.base + machine.memory.bytes;
    let objects = image.objects.iter().filter(|(address, _)| data.contains(address));
    for (address, name) in functions.chain(objects) {
        add(*address, name, true);
    }
    let targets = image.code.iter().flat_map(|(_, bundle)| bundle).flat_map(|operation| targets(machine, operation));
    for at in targets.filter(|&target| image.bundle_at(target).is_some()) {
        add(at, &format!(".L{at:x}"), false);
    }
    names
}

fn targets(machine: &Description, operation: &Operation) -> impl Iterator<Item = u32> {
    operation.fields.iter().zip(&machine.forms[operation.form].operands).filter_map(|pair| {
        match (pair.0, pair.1.kind) {
            (&Field::Word(target), OperandKind::Label(_)) => Some(target),
            _ => None,
        }
    })
}
