//! Writes one object file in the syntax of the GNU assembler.
//!
//! The text of each operation, and the brackets of a bundle, come from the description. The directives for symbols,
//! sections and data are ELF's, so a platform's assembler and mdlc's own both read the result.

use crate::Program;
use crate::names::{Names, push_escaped};
use crate::padding::{USUAL_CODE_ALIGNMENT, with_counted_nops};
use crate::quotes::Quoter;
use crate::sections;
use crate::spelling::{push_bundle, push_operation};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation, Schedule};
use mdl_ir::{Address, Data, Definition, Linkage, SymbolId, Table, Target, Visibility};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::fmt::{Result, Write};
use std::mem::take;

const BYTES_PER_LINE: usize = 32;

/// Undefined symbols are left to the linker.
pub fn assembly(program: &Program) -> String {
    write_file(program, None)
}

/// As [`assembly`], with source lines as comments.
pub fn assembly_with_source(program: &Program) -> String {
    write_file(program, Some(Quoter::new(program.machine, &program.module.sources)))
}

fn write_file(program: &Program, quoter: Option<Quoter>) -> String {
    let mut writer = AssemblyWriter {
        program,
        quoter,
        names: &Names::of(program),
        out: String::new(),
        section: String::new(),
        function: 0,
        return_point: None,
        referenced: index_vec![false; program.module.symbols.len()],
        aliased: BTreeSet::new(),
    };
    writer.file().expect("writing to a string cannot fail");
    writer.out
}

struct AssemblyWriter<'a> {
    program: &'a Program<'a>,
    names: &'a Names<'a>,
    quoter: Option<Quoter<'a>>,
    out: String,
    /// What [`Target::Return`] stands for in the current segment.
    return_point: Option<Label>,
    /// The directive that entered the current section.
    section: String,
    /// The number of the function being written, which is part of its labels.
    function: usize,
    referenced: IndexVec<SymbolId, bool>,
    /// LLVM's assembler takes no quoted name as the target of a call, so these are reached by a local alias.
    aliased: BTreeSet<SymbolId>,
}

impl AssemblyWriter<'_> {
    fn file(&mut self) -> Result {
        let program = self.program;
        for line in &program.machine.assembly.header {
            writeln!(self.out, "{line}")?;
        }
        self.definitions()?;
        for ((id, symbol), is_defined) in program.module.symbols.iter_enumerated().zip(program.defined()) {
            if self.referenced[id] && !is_defined {
                if symbol.linkage == Linkage::Weak {
                    writeln!(self.out, "\t.weak {}", self.names.symbols[id])?;
                }
                self.visibility(id)?;
            }
        }
        for &id in &self.aliased {
            writeln!(self.out, "\t.set {}symbol{}, {}", self.names.label_prefix, id.index(), self.names.symbols[id])?;
        }
        self.routines()
    }

    /// Those of the description's that the object needs. They come last, since each may enter any section.
    fn routines(&mut self) -> Result {
        let is_defined = self.program.defined();
        for (name, text) in &self.program.machine.assembly.routines {
            if self.program.module.find(name).is_some_and(|id| self.referenced[id] && !is_defined[id]) {
                writeln!(self.out, "\n{text}")?;
            }
        }
        Ok(())
    }

    fn definitions(&mut self) -> Result {
        let Program { module, functions, uncompiled, .. } = *self.program;
        let holders = module.sections_by_member();
        let numbers: FxHashMap<SymbolId, usize> = functions.iter().map(|(id, _)| *id).zip(0..).collect();
        let all = functions.iter().map(|(id, _)| id).chain(uncompiled);
        for &id in all.filter(|&&id| holders[id].is_none()) {
            self.definition(id, numbers.get(&id).copied(), &sections::usual_directive(&module.symbols[id]))?;
        }
        let is_defined = self.program.defined();
        for section in module.sections() {
            let members: Vec<SymbolId> = section.members.iter().copied().filter(|&id| is_defined[id]).collect();
            let symbols: Vec<_> = members.iter().map(|&id| &module.symbols[id]).collect();
            let directive = sections::directive(&section.name, &symbols);
            for id in members {
                self.definition(id, numbers.get(&id).copied(), &directive)?;
            }
        }
        Ok(())
    }

    /// `function` is its number among the compiled functions, if it is one.
    fn definition(&mut self, id: SymbolId, function: Option<usize>, section: &str) -> Result {
        if let Some(number) = function {
            let schedule = &self.program.functions[number].1;
            self.function = number;
            self.code(id, schedule, section)?;
            return self.tables(schedule);
        }
        let symbol = &self.program.module.symbols[id];
        let name = &self.names.symbols[id];
        match symbol.definition {
            Definition::Data(ref data) if symbol.linkage == Linkage::Common => {
                self.out.push('\n');
                self.declare(id, Some("object"))?;
                writeln!(self.out, "\t.comm {name}, {}, {}", data.size.max(1), data.align.max(1))
            }
            Definition::Data(ref data) => self.object(id, data, section),
            Definition::Alias { target, offset } => {
                let is_data = matches!(self.program.module.symbols[target].definition, Definition::Data(_));
                self.out.push('\n');
                self.declare(id, Some(if is_data { "object" } else { "function" }))?;
                write!(self.out, "\t.set {name}, ")?;
                self.address(Address { target: Target::Symbol(target), offset, part: None })?;
                writeln!(self.out)
            }
            Definition::Absolute(number) => {
                self.out.push('\n');
                self.declare(id, None)?;
                writeln!(self.out, "\t.set {name}, {number:#x}")
            }
            _ => panic!("`{}` is listed as needing no compiling, but is neither data nor an alias", symbol.name),
        }
    }

    fn start_item(&mut self, section: &str, align: u32) -> Result {
        if !self.out.is_empty() {
            self.out.push('\n');
        }
        if self.section != section {
            writeln!(self.out, "\t{section}")?;
            section.clone_into(&mut self.section);
        }
        writeln!(self.out, "\t.p2align {}", align.max(1).ilog2())
    }

    fn declare(&mut self, id: SymbolId, kind: Option<&str>) -> Result {
        let name = &self.names.symbols[id];
        match self.program.module.symbols[id].linkage {
            Linkage::External => writeln!(self.out, "\t.globl {name}")?,
            Linkage::Weak => writeln!(self.out, "\t.weak {name}")?,
            Linkage::Local | Linkage::Common => {}
        }
        self.visibility(id)?;
        kind.map_or(Ok(()), |kind| writeln!(self.out, "\t.type {name}, @{kind}"))
    }

    fn visibility(&mut self, id: SymbolId) -> Result {
        match self.program.module.symbols[id].visibility {
            Visibility::Default => Ok(()),
            Visibility::Protected => writeln!(self.out, "\t.protected {}", self.names.symbols[id]),
            Visibility::Hidden => writeln!(self.out, "\t.hidden {}", self.names.symbols[id]),
        }
    }

    fn define(&mut self, id: SymbolId, kind: &str) -> Result {
        self.declare(id, Some(kind))?;
        writeln!(self.out, "{}:", self.names.symbols[id])
    }

    fn code(&mut self, id: SymbolId, schedule: &Schedule, section: &str) -> Result {
        self.start_item(section, self.program.module.symbols[id].code_align.max(USUAL_CODE_ALIGNMENT))?;
        self.define(id, "function")?;
        let machine = self.program.machine;
        for ((label, segment), is_used) in schedule.segments.iter_enumerated().zip(used_labels(schedule, machine)) {
            self.return_point = named_return_point(schedule, label, machine);
            if is_used {
                self.label(label)?;
                self.out += ":\n";
            }
            if let Some(quoter) = self.quoter.as_mut().filter(|_| is_used || label.index() == 0) {
                quoter.start_again();
            }
            for group in with_counted_nops(&segment.bundles, machine) {
                self.bundle(&group[0], group.len(), schedule);
            }
        }
        writeln!(self.out, "\t.size {0}, .-{0}", self.names.symbols[id])
    }

    fn bundle(&mut self, bundle: &[Operation], count: usize, schedule: &Schedule) {
        let machine = self.program.machine;
        let mut out = take(&mut self.out);
        if let Some(quoter) = &mut self.quoter {
            quoter.push_lines(&mut out, bundle);
        }
        push_bundle(&mut out, machine, bundle, count, &mut |out, operation| {
            push_operation(out, machine, operation, &mut |out, field, kind| {
                self.symbolic(field, kind, schedule).expect("writing to a string cannot fail");
                out.extend(self.out.drain(..));
            });
        });
        self.out = out;
    }

    fn symbolic(&mut self, field: Field, kind: OperandKind, schedule: &Schedule) -> Result {
        match field {
            Field::Address(Address { target: Target::Symbol(id), offset: 0, part: None })
                if self.names.symbols[id].starts_with('"') && matches!(kind, OperandKind::Label(_)) =>
            {
                self.referenced[id] = true;
                self.aliased.insert(id);
                write!(self.out, "{}symbol{}", self.names.label_prefix, id.index())
            }
            Field::Address(address) => self.address(address),
            Field::Label(label) => self.label(schedule.resolve(label)),
            Field::Word(word) => write!(self.out, "{word}"),
            Field::Register(_) | Field::HotSpot(..) => unreachable!("these are not symbolic"),
        }
    }

    fn label(&mut self, label: Label) -> Result {
        write!(self.out, "{}{}_{}", self.names.label_prefix, self.function, label.index())
    }

    fn address(&mut self, Address { target, offset, part }: Address) -> Result {
        let around = part.map(|part| &self.program.machine.relocations[part].syntax);
        self.out += around.map_or("", |[before, _]| before);
        match target {
            Target::Symbol(id) => {
                self.referenced[id] = true;
                self.out += &self.names.symbols[id];
            }
            Target::Table(id) => write!(self.out, "{}{}_table{}", self.names.label_prefix, self.function, id.index())?,
            Target::Return => self.label(self.return_point.expect("the segment has been searched"))?,
        }
        if offset != 0 {
            write!(self.out, "{offset:+}")?;
        }
        self.out += around.map_or("", |[_, after]| after);
        Ok(())
    }

    fn tables(&mut self, schedule: &Schedule) -> Result {
        for (id, table) in schedule.tables.iter_enumerated() {
            self.start_item(".section .rodata", 8)?;
            self.address(Address { target: Target::Table(id), offset: 0, part: None })?;
            self.out += ":\n";
            match table {
                Table::Constant(bits) => writeln!(self.out, "\t.quad {bits:#x}")?,
                Table::Blocks(labels) => {
                    for &label in labels {
                        self.out += "\t.long ";
                        self.label(schedule.resolve(label))?;
                        self.out.push('\n');
                    }
                }
            }
        }
        Ok(())
    }

    fn object(&mut self, id: SymbolId, data: &Data, section: &str) -> Result {
        self.start_item(section, data.align)?;
        self.define(id, "object")?;
        let mut written = 0;
        for &(offset, target, addend) in &data.addresses {
            self.bytes(data, written as usize, offset as usize)?;
            self.out += "\t.long ";
            self.address(Address { target: Target::Symbol(target), offset: addend, part: None })?;
            self.out.push('\n');
            written = offset + 4;
        }
        self.bytes(data, written as usize, data.size as usize)?;
        writeln!(self.out, "\t.size {}, {}", self.names.symbols[id], data.size)
    }

    fn bytes(&mut self, data: &Data, start: usize, end: usize) -> Result {
        let given = data.bytes.get(start..end.min(data.bytes.len())).unwrap_or_default();
        let significant = given.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let mut zeros = 0;
        for line in given[..significant].chunks(BYTES_PER_LINE) {
            // A sparse initialiser would take four bytes of text for each zero.
            if line.iter().all(|&byte| byte == 0) {
                zeros += line.len();
                continue;
            }
            self.zeros(take(&mut zeros))?;
            self.out += "\t.ascii \"";
            push_escaped(&mut self.out, line);
            self.out += "\"\n";
        }
        self.zeros(end - start - significant)
    }

    fn zeros(&mut self, count: usize) -> Result {
        match count {
            0 => Ok(()),
            zeros => writeln!(self.out, "\t.zero {zeros}"),
        }
    }
}

/// The return point that the operations of this segment name, if any does.
fn named_return_point(schedule: &Schedule, label: Label, machine: &Description) -> Option<Label> {
    let mut fields = schedule.segments[label].bundles.iter().flatten().flat_map(|operation| &operation.fields);
    let is_named = fields.any(|field| matches!(field, Field::Address(Address { target: Target::Return, .. })));
    is_named.then(|| schedule.return_point(label, machine))
}

fn used_labels(schedule: &Schedule, machine: &Description) -> IndexVec<Label, bool> {
    let mut used = index_vec![false; schedule.segments.len()];
    for field in schedule.operations().flat_map(|operation| &operation.fields) {
        if let Field::Label(label) = *field {
            used[schedule.resolve(label)] = true;
        }
    }
    for label in schedule.segments.indices().filter_map(|label| named_return_point(schedule, label, machine)) {
        used[label] = true;
    }
    for table in &schedule.tables {
        if let Table::Blocks(labels) = table {
            for &label in labels {
                used[schedule.resolve(label)] = true;
            }
        }
    }
    used
}
