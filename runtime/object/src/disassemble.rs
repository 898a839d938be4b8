//! An image as assembly that gives the same image again.
//!
//! Labels come from the image's symbols, and are made up for the other targets of jumps. Where the assembler would read an
//! operation's text as another form, a `.form` directive pins it.

use crate::assemble::Syntax;
use crate::names::{Spelling, push_escaped};
use crate::quotes::Quoter;
use crate::spelling::{operation_text, push_bundle};
use mdl_core::memory::{Content, Space};
use mdl_core::{Description, OperandKind};
use mdl_ir::image::Image;
use mdl_ir::link::placement::FIXED_SECTION;
use mdl_ir::schedule::{Field, Operation};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

const PAGE_BYTES: usize = 256;
const BYTES_PER_LINE: usize = 32;

/// The labels of each address, as they are spelt.
type Labels = BTreeMap<u32, Vec<String>>;

/// Code and data may have the same addresses.
struct Names {
    code: Labels,
    data: Labels,
}

pub fn disassemble(machine: &Description, image: &Image) -> String {
    write_image(machine, image, None)
}

/// As [`disassemble`], with source lines as comments where the image has them.
pub fn disassemble_with_source(machine: &Description, image: &Image) -> String {
    write_image(machine, image, Some(Quoter::new(machine, &image.sources)))
}

fn write_image(machine: &Description, image: &Image, mut quoter: Option<Quoter>) -> String {
    let names = names(machine, image);
    let syntax = Syntax::of(machine);
    let mut out: String = machine.assembly.header.iter().flat_map(|line| [line, "\n"]).collect();
    out += "\t.text\n";
    for (_, name) in entries(machine, image) {
        out += &format!("\t.globl {name}\n");
    }
    for group in image.code.chunk_by(|first, second| first.0 == second.0) {
        let (address, bundle) = &group[0];
        if let Some(span) = image.code_spans.iter().find(|span| span.start == *address && !machine.memory.is_hosted()) {
            let name =
                if span.contains(&image.entry) { ".text".to_owned() } else { format!("{FIXED_SECTION}{address:#x}") };
            out += &format!("\n\t.section {name}, \"ax\"\n");
        }
        push_labels(&mut out, names.code.get(address));
        if let Some(quoter) = &mut quoter {
            if names.code.contains_key(address) {
                quoter.start_again();
            }
            quoter.push_lines(&mut out, bundle);
        }
        let mut is_first = true;
        push_bundle(&mut out, machine, bundle, group.len(), &mut |out, operation| {
            let text = operation_text(machine, operation, &|target| names.code.get(&target)?.first().cloned());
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
    for extent in data_extents(machine, image) {
        push_data(&mut out, machine.memory.is_hosted(), extent, image, &names.data);
    }
    out
}

/// The symbols by which a run enters the image.
fn entries(machine: &Description, image: &Image) -> Vec<(u32, &'static str)> {
    let first = if machine.memory.is_hosted() { "main" } else { Image::RESET };
    [(image.entry, first)].into_iter().chain(image.at_exit.map(|address| (address, Image::AT_EXIT))).collect()
}

/// The addresses at which the image can have data: all of each region but its code and the stack.
fn data_extents(machine: &Description, image: &Image) -> Vec<Range<u32>> {
    let memory = &machine.memory;
    let stack = image.stack_extent(memory);
    if memory.is_hosted() {
        return std::iter::once(stack.end..memory.home(Content::Data).end() as u32).collect();
    }
    let mut extents = Vec::new();
    for region in memory.data_regions().filter(|region| region.source.is_none()) {
        let code = image.code_spans.iter().filter(|_| region.space == Space::Shared);
        let mut holes: Vec<&Range<u32>> = code.chain([&stack]).filter(|hole| region.contains(hole.start)).collect();
        holes.sort_by_key(|hole| hole.start);
        let mut start = region.base;
        for hole in holes {
            extents.push(start..hole.start);
            start = hole.end;
        }
        extents.push(start..region.end().min(u32::MAX.into()) as u32);
    }
    extents.retain(|extent| !extent.is_empty());
    extents
}

fn push_labels(out: &mut String, names: Option<&Vec<String>>) {
    for name in names.into_iter().flatten() {
        out.extend([if name.starts_with(".L") { "" } else { "\n" }, name, ":\n"]);
    }
}

fn push_data(out: &mut String, is_hosted: bool, extent: Range<u32>, image: &Image, names: &Labels) {
    let start = extent.start;
    let bytes = SparseBytes::of(&image.data, &extent);
    // A label at a fixed address would add zeros to its region's image, so there it must lie within the bytes.
    let labelled = names.range(start..=extent.end).map(|(&address, _)| (address - start) as usize);
    let labelled = labelled.filter(|&offset| is_hosted || offset < bytes.length);
    let cuts: BTreeSet<usize> = labelled.chain([0, bytes.length]).collect();
    if cuts.len() == 1 && (!is_hosted || !names.contains_key(&start)) {
        return;
    }
    *out +=
        &if is_hosted { "\n\t.data\n".to_owned() } else { format!("\n\t.section {FIXED_SECTION}{start:#x}, \"aw\"\n") };
    let ends = cuts.iter().skip(1).chain(cuts.last());
    for (&from, &to) in cuts.iter().zip(ends) {
        if from < to || is_hosted {
            push_labels(out, names.get(&(start + from as u32)));
        }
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
    /// Offsets count from the start of `extent`.
    fn of(runs: &[(u32, Vec<u8>)], extent: &Range<u32>) -> SparseBytes {
        let start = extent.start;
        let mut sparse = SparseBytes { pages: BTreeMap::new(), length: 0 };
        for (first, bytes) in runs {
            for (&byte, address) in bytes.iter().zip(*first..=u32::MAX).filter(|(_, address)| extent.contains(address))
            {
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

/// No two labels are the same, though a map's symbols may be.
fn names(machine: &Description, image: &Image) -> Names {
    let spelling = Spelling::of(machine);
    let mut taken = HashSet::new();
    let mut added = HashSet::new();
    let mut names = Names { code: Labels::new(), data: Labels::new() };
    let mut add = |labels: &mut Labels, address: u32, name: &str| {
        if added.insert((address, name.to_owned())) {
            let mut unique = name.to_owned();
            while !taken.insert(unique.clone()) {
                unique += &format!(".{address:x}");
            }
            labels.entry(address).or_default().push(spelling.symbol(&unique).into_owned());
        }
    };
    let services =
        image.all_services(&machine.memory).into_iter().map(|(address, service)| (address, service.symbol()));
    for (address, name) in services.chain(entries(machine, image)) {
        add(&mut names.code, address, name);
    }
    for (address, name) in image.functions.iter().filter(|(address, _)| image.bundle_at(*address).is_some()) {
        add(&mut names.code, *address, name);
    }
    for (address, name) in &image.objects {
        add(&mut names.data, *address, name);
    }
    let targets = image.code.iter().flat_map(|(_, bundle)| bundle).flat_map(|operation| targets(machine, operation));
    for at in targets.filter(|&target| image.bundle_at(target).is_some()) {
        if !names.code.contains_key(&at) {
            add(&mut names.code, at, &format!(".L{at:x}"));
        }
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
