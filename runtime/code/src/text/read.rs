//! Reads the stages whose code is on values. Each function here takes one that the IR's reader has just verified.

use super::KEEPINGS;
use super::verify::{CodeVerifier, verify_kernel};
use crate::tuning::{MAX_CYCLES_FOR_EACH_INSTRUCTION, MAX_FREQUENCY};
use crate::values::{Order, Scheduled, Timetable, ValueLiveness};
use crate::{Aim, Keeping, Selected};
use index_vec::{IndexVec, index_vec};
use mdl_core::Description;
use mdl_ir::flow::Flow;
use mdl_ir::text::{FunctionReader, Parsed, Rule, SyntaxNode};
use mdl_ir::{Block, Flaw, FlawSite, Inst, Kind, Manner, Value};
use std::sync::Arc;

/// Verifies that the function is fit for selection, and gives what its allocation must keep.
pub fn read_legal(reader: &FunctionReader, verifier: CodeVerifier) -> Parsed<Keeping> {
    verifier.legal(&reader.function).map_err(|flaw| reader.locate(flaw))?;
    keeping(reader)
}

/// Its aim is speed, until the options say otherwise.
pub fn read_selected(reader: &FunctionReader, verifier: CodeVerifier) -> Parsed<Selected> {
    let function = reader.function.clone();
    let flow = Flow::of(&function);
    let banks = verifier.selected(&function, &flow).map_err(|flaw| reader.locate(flaw))?;
    Ok(Selected {
        banks,
        clusters: clusters(reader, verifier.model.description)?,
        frequencies: frequencies(reader, &flow)?,
        aim: Aim::Speed,
        keeping: keeping(reader)?,
        function,
        flow,
    })
}

pub fn read_scheduled(reader: &FunctionReader, verifier: CodeVerifier) -> Parsed<Scheduled> {
    let selected = read_selected(reader, verifier)?;
    let order: Order = reader.function.blocks.indices().map(|block| order(reader, block)).collect::<Parsed<_>>()?;
    let timetable = timetable(reader)?;
    Ok(Scheduled { liveness: ValueLiveness::of(&selected), selected: Arc::new(selected), order, timetable })
}

fn keeping(reader: &FunctionReader) -> Parsed<Keeping> {
    let Some(line) = reader.item().at_most_one(Rule::keeps)? else {
        let returns_twice =
            |inst: &Inst| matches!(&inst.kind, Kind::Call(signature) if signature.manner == Manner::ReturnsTwice);
        if reader.function.blocks.iter().flat_map(|block| &block.insts).any(returns_twice) {
            return reader.item().fail("a function with a call that returns twice needs the line `keeps dead_values`");
        }
        return Ok(Keeping::Nothing);
    };
    match KEEPINGS.iter().find(|(word, _)| *word == line.first().text()) {
        Some(&(_, keeping)) => Ok(keeping),
        None => line.fail("a function keeps `dead_values` or `all_registers`"),
    }
}

fn clusters(reader: &FunctionReader, machine: &Description) -> Parsed<IndexVec<Value, Option<u8>>> {
    let value_count = if machine.clusters.is_empty() { 0 } else { reader.function.values.len() };
    let mut clusters = index_vec![None; value_count];
    for binding in reader.item().descendants().filter(|node| node.rule() == Rule::binding) {
        let Some(cluster) = binding.option(Rule::cluster)? else { continue };
        if cluster as usize >= machine.clusters.len() {
            return binding.fail(format!("the machine has no cluster {cluster}"));
        }
        clusters[reader.values.look_up(&binding.first())?] = Some(cluster as u8);
    }
    Ok(clusters)
}

/// A block that states none has the frequency that the weights of the edges give it.
fn frequencies(reader: &FunctionReader, flow: &Flow) -> Parsed<IndexVec<Block, f32>> {
    let mut frequencies = flow.frequencies(&reader.function);
    for (block, frequency) in frequencies.iter_mut_enumerated() {
        let Some(stated) = on_label(reader, block, Rule::frequency) else { continue };
        match stated.first().text().parse::<f32>() {
            Ok(number) if number.is_sign_positive() && number <= MAX_FREQUENCY => *frequency = number,
            _ => return stated.fail(format!("a frequency is a decimal number from 0 to {MAX_FREQUENCY:e}")),
        }
    }
    Ok(frequencies)
}

fn on_label<'a>(reader: &FunctionReader<'_, 'a>, block: Block, rule: Rule) -> Option<SyntaxNode<'a>> {
    reader.node(FlawSite::Block(block))?.find(rule)
}

fn inst_lines<'a>(reader: &FunctionReader<'_, 'a>, block: Block) -> Vec<SyntaxNode<'a>> {
    let line = |index| reader.node(FlawSite::Inst(block, index)).expect("each instruction has a line").clone();
    (0..reader.function.blocks[block].insts.len()).map(line).collect()
}

/// The positions of a block's instructions, sorted by their turns. Without turns, they issue as they are written.
fn order(reader: &FunctionReader, block: Block) -> Parsed<Vec<u32>> {
    let lines = inst_lines(reader, block);
    let mut order: Vec<u32> = (0..lines.len() as u32).collect();
    if lines.iter().all(|line| line.find(Rule::turn).is_none()) {
        return Ok(order);
    }
    let mut turns = Vec::new();
    for line in &lines {
        match line.option(Rule::turn)? {
            Some(turn) => turns.push(turn),
            None => return line.fail("this instruction has no `turn`, though others of its block do"),
        }
    }
    order.sort_by_key(|&position| turns[position as usize]);
    for pair in order.windows(2) {
        let turn = turns[pair[1] as usize];
        if turn == turns[pair[0] as usize] {
            return lines[pair[1] as usize].fail(format!("two instructions of the block have the turn {turn}"));
        }
    }

    let last = lines.len() - 1;
    if order[last] as usize != last {
        return lines[last].fail("the instruction that ends a block must have its last turn");
    }
    let insts = &reader.function.blocks[block].insts;
    let mut undefined: rustc_hash::FxHashSet<Value> = insts.iter().flat_map(|inst| &inst.results).copied().collect();
    for &position in &order {
        let inst = &insts[position as usize];
        if let Some(early) = inst.uses().find(|value| undefined.contains(value)) {
            let name = reader.values.name_of(early).expect("a value that was read has a name");
            return lines[position as usize].fail(format!("`{name}` is used here, but defined in a later turn"));
        }
        for result in &inst.results {
            undefined.remove(result);
        }
    }
    Ok(order)
}

/// `None` if the function has no cycle and no kernel.
fn timetable(reader: &FunctionReader) -> Parsed<Option<Timetable>> {
    if !reader.item().descendants().any(|node| matches!(node.rule(), Rule::cycle | Rule::kernel)) {
        return Ok(None);
    }
    let mut timetable = Timetable::default();
    for block in reader.function.blocks.indices() {
        let lines = inst_lines(reader, block);
        let mut cycles = Vec::new();
        for line in &lines {
            match cycle(line, lines.len())? {
                Some(cycle) => cycles.push(cycle),
                None => return line.fail("this instruction has no `cycle`, though its function has a timetable"),
            }
        }
        timetable.cycles.push(cycles);
        timetable.is_kernel.push(on_label(reader, block, Rule::kernel).is_some());
    }
    for block in reader.function.blocks.indices().filter(|&block| timetable.is_kernel[block]) {
        verify_kernel(&reader.function, block, |other| timetable.is_kernel[other])
            .map_err(|cause| reader.locate(Flaw { site: FlawSite::Block(block), cause }))?;
    }
    Ok(Some(timetable))
}

/// The cycle that a line states, in a block of so many instructions. The bundler fills every cycle up to it.
pub(super) fn cycle(line: &SyntaxNode, instructions: usize) -> Parsed<Option<u32>> {
    let latest = instructions.saturating_mul(MAX_CYCLES_FOR_EACH_INSTRUCTION);
    match line.option(Rule::cycle)? {
        Some(cycle) if cycle as usize > latest => {
            line.fail(format!("cycle {cycle} is too late: this block has no use for one after {latest}"))
        }
        cycle => Ok(cycle),
    }
}
