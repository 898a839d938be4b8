//! Reads the runs of an allocated function.
//!
//! The run that starts a block has that block's name and number. The others are numbered after those, in the order of
//! the numbers in their names, so that a dump reads back unchanged. The order of the text is the layout.

use super::lines::CodeLines;
use super::read::{cycle, read_selected};
use super::verify::CodeVerifier;
use super::{ALIAS, EXITS};
use crate::Selected;
use crate::dependences::Memory;
use crate::registers::{RegisterCode, Run, RunExit, RunStep};
use crate::tuning::MAX_FRAME_BYTES;
use index_vec::{IndexVec, index_vec};
use mdl_core::Width;
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin};
use mdl_ir::text::{FunctionReader, Mistake, Parsed, Rule, Scope, SyntaxNode};
use mdl_ir::{Block, FlawSite, Function, Kind, Operand, Table, Value};

/// Adds the lines of the runs to `lines`.
pub fn read_allocated(
    reader: &mut FunctionReader,
    verifier: CodeVerifier,
    lines: &mut CodeLines,
) -> Parsed<(Selected, RegisterCode)> {
    let selected = read_selected(reader, verifier)?;
    let item = reader.item();
    for line in item.children().filter(|child| matches!(child.rule(), Rule::label | Rule::inst)) {
        if line.find(Rule::cycle).is_some() || line.find(Rule::kernel).is_some() {
            return line.fail("once a function is allocated, `cycle` and `kernel` belong in its runs");
        }
    }
    let (labels, count) = name_runs(reader)?;
    let mut code = RegisterCode {
        runs: index_vec![Run::default(); count],
        layout: Vec::new(),
        tables: reader.function.tables.iter().map(table_of_runs).collect(),
        frame_bytes: frame_bytes(&item)?,
    };
    lines.runs = index_vec![Default::default(); count];
    let mut runs = RunReader { definitions: definitions(&reader.function), reader, labels };
    for line in item.children() {
        match line.rule() {
            Rule::run => {
                let label = runs.labels.look_up(&line.get(Rule::name))?;
                code.runs[label] = runs.header(&line, label)?;
                code.layout.push(label);
                lines.runs[label].header = line.line();
            }
            Rule::step => {
                let &label = code.layout.last().expect("the grammar puts a header before the steps");
                let step = runs.step(&line, code.runs[label].source)?;
                verifier.operation(&step.operation).or_else(|cause| line.fail(cause))?;
                code.runs[label].steps.push(step);
                lines.runs[label].steps.push(line.line());
            }
            _ => {}
        }
    }
    let verified = verifier.runs(&code, &selected.function);
    verified.map_err(|(label, cause)| Mistake { line: lines.runs[label].header, cause })?;
    Ok((selected, code))
}

fn first_run(block: Block) -> Label {
    Label::new(block.index())
}

fn table_of_runs(table: &Table) -> Table<Label> {
    match table {
        Table::Blocks(blocks) => Table::Blocks(blocks.iter().copied().map(first_run).collect()),
        Table::Constant(bits) => Table::Constant(*bits),
    }
}

fn frame_bytes(item: &SyntaxNode) -> Parsed<u32> {
    let Some(line) = item.at_most_one(Rule::frame_bytes)? else { return Ok(0) };
    let bytes = line.first().integer()?;
    if u64::from(bytes) > MAX_FRAME_BYTES {
        return line.fail(format!("a frame has at most {MAX_FRAME_BYTES} bytes"));
    }
    Ok(bytes)
}

/// Gives the label of each name, and how many there are.
fn name_runs<'a>(reader: &FunctionReader<'_, 'a>) -> Parsed<(Scope<'a, Label>, usize)> {
    let mut labels = Scope::new("run");
    let mut has_run = index_vec![false; reader.function.blocks.len()];
    let mut others = Vec::new();
    for name in reader.item().all(Rule::run).map(|header| header.get(Rule::name)) {
        match reader.blocks.look_up(&name) {
            Ok(block) => {
                labels.define(&name, first_run(block))?;
                has_run[block] = true;
            }
            Err(_) => others.push(name),
        }
    }
    if let Some(block) = has_run.position(|has_run| !has_run) {
        return match reader.node(FlawSite::Block(block)) {
            Some(label) => label.fail(format!("the block `{}` has no run of its name", label.first().text())),
            None => reader.item().fail("the entry block needs a label, and a run of that name"),
        };
    }
    others.sort_by_key(|name| name.text().strip_prefix('x').and_then(|digits| digits.parse::<u32>().ok()));
    for (position, name) in others.iter().enumerate() {
        labels.define(name, Label::new(has_run.len() + position))?;
    }
    Ok((labels, has_run.len() + others.len()))
}

/// The instruction that gives each value. A parameter has none.
fn definitions(function: &Function) -> IndexVec<Value, Option<InstRef>> {
    let mut definitions = index_vec![None; function.values.len()];
    for (block, data) in function.blocks.iter_enumerated() {
        for (index, inst) in (0..).zip(&data.insts) {
            for &result in &inst.results {
                definitions[result] = Some(InstRef { block, index });
            }
        }
    }
    definitions
}

struct RunReader<'s, 'r, 'a> {
    reader: &'s mut FunctionReader<'r, 'a>,
    labels: Scope<'a, Label>,
    definitions: IndexVec<Value, Option<InstRef>>,
}

impl RunReader<'_, '_, '_> {
    /// The run without its steps.
    fn header(&self, line: &SyntaxNode, label: Label) -> Parsed<Run> {
        let function = &self.reader.function;
        let starts_block = label.index() < function.blocks.len();
        let source = match line.find(Rule::owner) {
            Some(_) if starts_block => {
                return line.fail("a run with a block's name starts that block, and has no `in`");
            }
            Some(owner) => Some(self.reader.blocks.look_up(&owner.first())?),
            None if starts_block => Some(Block::new(label.index())),
            None => None,
        };
        let depth = line.option(Rule::depth)?.unwrap_or(0);
        if depth as usize > function.blocks.len() {
            return line.fail(format!("the function has no loop at the depth {depth}"));
        }
        let is_kernel = line.find(Rule::kernel).is_some();
        if is_kernel && !starts_block {
            return line.fail("only the run that starts a block can be a kernel");
        }
        let word = line.get(Rule::run_exit).text();
        let exit = EXITS.iter().find(|(listed, _)| *listed == word).map_or(RunExit::Through, |&(_, exit)| exit);
        let successors = line.all(Rule::name).skip(1).map(|name| self.labels.look_up(&name)).collect::<Parsed<_>>()?;
        Ok(Run { steps: Vec::new(), source, successors, exit, depth, is_kernel, is_alias: word == ALIAS })
    }

    fn step(&mut self, line: &SyntaxNode, source: Option<Block>) -> Parsed<RunStep> {
        let form = self.reader.form(&line.get(Rule::mnemonic))?;
        let fields = line.all(Rule::operand).map(|operand| self.field(&operand)).collect::<Parsed<_>>()?;
        let mut origin = None;
        let mut ordering = None;
        for note in line.all(Rule::note) {
            let has_argument = note.children().count() > 1;
            let is_repeated = match (note.first().text(), has_argument) {
                ("for", true) => origin.replace(Origin::Inst(self.instruction(&note)?)).is_some(),
                ("again", true) => origin.replace(Origin::Recomputed(self.instruction(&note)?)).is_some(),
                ("spill", false) => origin.replace(Origin::Spill).is_some(),
                ("barrier", false) => ordering.replace(Memory::Barrier).is_some(),
                ("moves_frame", false) => ordering.replace(Memory::MovesFrame).is_some(),
                ("unordered", false) => ordering.replace(Memory::None).is_some(),
                _ => return note.fail(format!("`{}` is not a note on an operation", note.text().trim_end())),
            };
            if is_repeated {
                return note.fail(format!("`{}` contradicts the note before it", note.text().trim_end()));
            }
        }
        let memory = match ordering {
            Some(_) if line.find(Rule::access).is_some() => {
                return line.fail("an operation with `barrier`, `moves_frame` or `unordered` has no access");
            }
            Some(ordering) => ordering,
            None => self.reader.access(line, &Kind::Form(form))?.map_or(Memory::None, Memory::Access),
        };
        let instructions = source.map_or(0, |block| self.reader.function.blocks[block].insts.len());
        let location = self.reader.location(line)?;
        let operation = Operation { form, fields, origin: origin.unwrap_or(Origin::Glue), location };
        Ok(RunStep { operation, memory, planned: cycle(line, instructions)? })
    }

    fn field(&mut self, operand: &SyntaxNode) -> Parsed<Field> {
        let leaf = operand.first();
        if leaf.rule() == Rule::name {
            return self.labels.look_up(&leaf).map(Field::Label);
        }
        Ok(match self.reader.operand(operand, Some(Width::W32))? {
            Operand::Register(register) => Field::Register(register),
            Operand::Address(address) => Field::Address(address),
            Operand::Const(bits) => Field::Word(bits as u32),
            Operand::Value(_) => unreachable!("only a name is a value"),
        })
    }

    /// The instruction that a note names, by a result or as `BLOCK#POSITION`.
    fn instruction(&self, note: &SyntaxNode) -> Parsed<InstRef> {
        let name = note.children().nth(1).expect("the note has an argument");
        let Some(position) = note.find(Rule::integer) else {
            return match self.definitions[self.reader.values.look_up(&name)?] {
                Some(at) => Ok(at),
                None => name.fail(format!("`{}` is a parameter, which no instruction gives", name.text())),
            };
        };
        let at = InstRef { block: self.reader.blocks.look_up(&name)?, index: position.integer()? };
        if at.index as usize >= self.reader.function.blocks[at.block].insts.len() {
            return name.fail(format!("the block `{}` has no instruction {}", name.text(), at.index));
        }
        Ok(at)
    }
}
