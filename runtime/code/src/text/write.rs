//! Writes what each stage knows beyond its function, as annotations for the IR's printer.

use super::{ALIAS, EXITS, KEEPINGS};
use crate::dependences::Memory;
use crate::registers::{RegisterCode, RunStep};
use crate::values::Scheduled;
use crate::{Keeping, Selected};
use mdl_core::{Description, Width};
use mdl_ir::schedule::{Field, InstRef, Label, Origin};
use mdl_ir::text::{Annotations, FunctionPrinter};
use mdl_ir::{Function, Kind, Module, Operand};

pub fn annotate_legal(function: &Function, keeping: Keeping) -> Annotations {
    let mut annotations = Annotations::default();
    annotations.declarations.push(format!("values {}", function.values.len()));
    if let Some((word, _)) = KEEPINGS.iter().find(|(_, listed)| *listed == keeping) {
        annotations.declarations.push(format!("keeps {word}"));
    }
    annotations
}

pub fn annotate_selected(selected: &Selected) -> Annotations {
    let mut annotations = annotate_legal(&selected.function, selected.keeping);
    for (value, cluster) in selected.clusters.iter_enumerated() {
        if let Some(cluster) = cluster {
            annotations.values.insert(value, format!("cluster {cluster}"));
        }
    }
    // Rust prints the shortest decimal that reads back as the same float.
    for (block, frequency) in selected.frequencies.iter_enumerated() {
        annotations.blocks.insert(block, format!("frequency {frequency}"));
    }
    annotations
}

pub fn annotate_scheduled(scheduled: &Scheduled) -> Annotations {
    let mut annotations = annotate_selected(&scheduled.selected);
    let timetable = scheduled.timetable.as_ref();
    for (block, order) in scheduled.order.iter_enumerated() {
        if timetable.is_some_and(|timetable| timetable.is_kernel[block]) {
            annotations.blocks.entry(block).or_default().push_str(" kernel");
        }
        let is_as_written = order.is_sorted();
        for (turn, &position) in order.iter().enumerate() {
            let mut words = Vec::new();
            if !is_as_written {
                words.push(format!("turn {turn}"));
            }
            if let Some(timetable) = timetable {
                words.push(format!("cycle {}", timetable.cycles[block][position as usize]));
            }
            if !words.is_empty() {
                annotations.insts.insert((block, position as usize), words.join(" ") + ":");
            }
        }
    }
    annotations
}

/// `module` has the symbols, sources and tags that the code names.
pub fn annotate_allocated(
    selected: &Selected,
    code: &RegisterCode,
    module: &Module,
    machine: &Description,
) -> Annotations {
    let function = &selected.function;
    let writer = RunWriter { printer: FunctionPrinter::new(module, function, Some(machine)), function, code, machine };
    let mut annotations = annotate_selected(selected);
    annotations.declarations.push(format!("frame_bytes {}", code.frame_bytes));
    annotations.runs.push(String::new());
    for &label in &code.layout {
        annotations.runs.push(writer.header(label));
        annotations.runs.extend(code.runs[label].steps.iter().map(|step| writer.step(step)));
    }
    annotations
}

struct RunWriter<'a> {
    printer: FunctionPrinter<'a>,
    function: &'a Function,
    code: &'a RegisterCode,
    machine: &'a Description,
}

impl RunWriter<'_> {
    fn starts_block(&self, label: Label) -> bool {
        label.index() < self.function.blocks.len()
    }

    /// The run that starts a block has that block's name.
    fn name(&self, label: Label) -> String {
        let letter = if self.starts_block(label) { 'b' } else { 'x' };
        format!("{letter}{}", label.index())
    }

    fn header(&self, label: Label) -> String {
        let run = &self.code.runs[label];
        let mut line = format!("run {}", self.name(label));
        if let Some(block) = run.source
            && !self.starts_block(label)
        {
            line += &format!(" in b{}", block.index());
        }
        if run.depth > 0 {
            line += &format!(" depth {}", run.depth);
        }
        if run.is_kernel {
            line += " kernel";
        }
        let (exit, _) = EXITS.iter().find(|(_, listed)| *listed == run.exit).expect("each exit has a word");
        line += &format!(" {}", if run.is_alias { ALIAS } else { exit });
        if !run.successors.is_empty() {
            let names: Vec<String> = run.successors.iter().map(|&next| self.name(next)).collect();
            line += &format!(" -> {}", names.join(", "));
        }
        line + ":"
    }

    fn step(&self, step: &RunStep) -> String {
        let operation = &step.operation;
        let mut line = String::from("    ");
        if let Some(cycle) = step.planned {
            line += &format!("cycle {cycle}: ");
        }
        line += &self.printer.form(operation.form);
        if !operation.fields.is_empty() {
            let fields: Vec<String> = operation.fields.iter().map(|&field| self.field(field)).collect();
            line += &format!(" {}", fields.join(", "));
        }
        let notes = self.notes(step);
        if !notes.is_empty() {
            line += &format!(" ({})", notes.join(", "));
        }
        if let Memory::Access(access) = &step.memory {
            line += &self.printer.access(access, &Kind::Form(operation.form));
        }
        line + &self.printer.location(operation.location)
    }

    fn field(&self, field: Field) -> String {
        let operand = match field {
            Field::Label(label) => return self.name(label),
            Field::Register(register) => Operand::Register(register),
            Field::Word(word) => Operand::Const(word.into()),
            Field::Address(address) => Operand::Address(address),
            Field::HotSpot(..) => unreachable!("only the bundler reads hot-spots"),
        };
        self.printer.operand(operand, Some(Width::W32))
    }

    fn notes(&self, step: &RunStep) -> Vec<String> {
        let mut notes = Vec::new();
        match step.operation.origin {
            Origin::Inst(at) => notes.push(format!("for {}", self.instruction(at))),
            Origin::Recomputed(at) => notes.push(format!("again {}", self.instruction(at))),
            Origin::Spill => notes.push("spill".to_owned()),
            Origin::Glue => {}
        }
        let form = &self.machine.forms[step.operation.form];
        match step.memory {
            Memory::Barrier => notes.push("barrier".to_owned()),
            Memory::MovesFrame => notes.push("moves_frame".to_owned()),
            Memory::None if form.loads() || form.store().is_some() => notes.push("unordered".to_owned()),
            Memory::None | Memory::Access(_) => {}
        }
        notes
    }

    /// An instruction is named by its first result, or else by its block and its position there.
    fn instruction(&self, at: InstRef) -> String {
        match self.function.blocks[at.block].insts[at.index as usize].results.first() {
            Some(result) => format!("v{}", result.index()),
            None => format!("b{}#{}", at.block.index(), at.index),
        }
    }
}
