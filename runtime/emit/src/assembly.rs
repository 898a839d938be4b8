//! One object file in the syntax of the GNU assembler.

use crate::Program;
use crate::names::{Names, push_escaped};
use crate::spelling::{push_bundle, push_operation};
use index_vec::{IndexVec, index_vec};
use mdl_core::OperandKind;
use mdl_ir::schedule::{Field, Label, Operation, Schedule};
use mdl_ir::{Address, Data, Linkage, SymbolId, Table, Target};
use std::collections::BTreeSet;
use std::fmt::{Result, Write};
use std::mem::take;

const BYTES_PER_LINE: usize = 32;
const FUNCTION_ALIGNMENT: u32 = 4;

/// Undefined symbols are left to the linker.
pub fn assembly(program: &Program) -> String {
    let mut writer = Writer {
        program,
        names: &Names::of(program),
        out: String::new(),
        section: "",
        function: 0,
        referenced: index_vec![false; program.module.symbols.len()],
        aliased: BTreeSet::new(),
    };
    writer.file().expect("writing to a string cannot fail");
    writer.out
}

struct Writer<'a> {
    program: &'a Program<'a>,
    names: &'a Names<'a>,
    out: String,
    section: &'static str,
    /// The number of the function being written, which is part of its labels.
    function: usize,
    referenced: IndexVec<SymbolId, bool>,
    /// LLVM's assembler takes no quoted name as the target of a call, so these are reached by a local alias.
    aliased: BTreeSet<SymbolId>,
}

impl Writer<'_> {
    fn file(&mut self) -> Result {
        let program = self.program;
        for line in &program.machine.assembly.header {
            writeln!(self.out, "{line}")?;
        }
        for (number, (id, schedule)) in program.functions.iter().enumerate() {
            self.function = number;
            self.code(*id, schedule)?;
            self.tables(schedule)?;
        }
        program.objects().try_for_each(|(id, data)| self.object(id, data))?;
        for ((id, symbol), is_defined) in program.module.symbols.iter_enumerated().zip(program.defined()) {
            if symbol.linkage == Linkage::Weak && self.referenced[id] && !is_defined {
                writeln!(self.out, "\t.weak {}", self.names.symbols[id])?;
            }
        }
        for &id in &self.aliased {
            writeln!(self.out, "\t.set {}symbol{}, {}", self.names.label_prefix, id.index(), self.names.symbols[id])?;
        }
        Ok(())
    }

    fn start_item(&mut self, section: &'static str, align: u32) -> Result {
        if !self.out.is_empty() {
            self.out.push('\n');
        }
        if std::mem::replace(&mut self.section, section) != section {
            writeln!(self.out, "\t{section}")?;
        }
        writeln!(self.out, "\t.p2align {}", align.max(1).ilog2())
    }

    fn define(&mut self, id: SymbolId, kind: &str) -> Result {
        let name = &self.names.symbols[id];
        match self.program.module.symbols[id].linkage {
            Linkage::External => writeln!(self.out, "\t.globl {name}")?,
            Linkage::Weak => writeln!(self.out, "\t.weak {name}")?,
            Linkage::Local => {}
        }
        writeln!(self.out, "\t.type {name}, @{kind}\n{name}:")
    }

    fn code(&mut self, id: SymbolId, schedule: &Schedule) -> Result {
        self.start_item(".text", FUNCTION_ALIGNMENT)?;
        self.define(id, "function")?;
        for ((label, segment), is_used) in schedule.segments.iter_enumerated().zip(used_labels(schedule)) {
            if is_used {
                self.label(label)?;
                self.out += ":\n";
            }
            segment.bundles.iter().for_each(|bundle| self.bundle(bundle, schedule));
        }
        writeln!(self.out, "\t.size {0}, .-{0}", self.names.symbols[id])
    }

    fn bundle(&mut self, bundle: &[Operation], schedule: &Schedule) {
        let (machine, mut out) = (self.program.machine, take(&mut self.out));
        push_bundle(&mut out, machine, bundle, &mut |out, operation| {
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

    fn object(&mut self, id: SymbolId, data: &Data) -> Result {
        let is_zero = data.addresses.is_empty() && data.bytes.iter().all(|&byte| byte == 0);
        let section = match (data.read_only, is_zero) {
            (true, _) => ".section .rodata",
            (false, true) => ".bss",
            (false, false) => ".data",
        };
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
        for chunk in given[..significant].chunks(BYTES_PER_LINE) {
            self.out += "\t.ascii \"";
            push_escaped(&mut self.out, chunk);
            self.out += "\"\n";
        }
        match end - start - significant {
            0 => Ok(()),
            zeros => writeln!(self.out, "\t.zero {zeros}"),
        }
    }
}

fn used_labels(schedule: &Schedule) -> IndexVec<Label, bool> {
    let mut used = index_vec![false; schedule.segments.len()];
    for field in schedule.operations().flat_map(|operation| &operation.fields) {
        if let Field::Label(label) = *field {
            used[schedule.resolve(label)] = true;
        }
    }
    for table in &schedule.tables {
        if let Table::Blocks(labels) = table {
            labels.iter().for_each(|&label| used[schedule.resolve(label)] = true);
        }
    }
    used
}
