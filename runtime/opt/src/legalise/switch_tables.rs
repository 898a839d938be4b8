//! Turns a switch on an entry of a constant table into a switch on the entry's index.
//!
//! ```text
//! switch (kinds[c]) { case DIGIT: ... }       =>       switch (c) { case '0': ... case '9': ... }
//! ```
//!
//! The table of jumps then replaces both the first table and the test of the range. That is how an interpreter's
//! `goto *labels[opcode]` comes to need one load.

use crate::definitions::ValueDefinitions;
use crate::tuning::switches::{FEWEST_RUNS_FOR_TABLE, MOST_FOR_FULL_TABLE};
use crate::{Target, constant_data};
use mdl_core::Op;
use mdl_ir::{Address, Block, BlockData, Edge, Function, Kind, Operand, narrate};
use rustc_hash::FxHashMap;

/// Returns the highest index of each switch that it has changed. A program that goes past that has left its table.
pub(super) fn switch_on_indices(function: &mut Function, target: &Target) -> FxHashMap<Block, i32> {
    let definitions = ValueDefinitions::of(function);
    let mut highest = FxHashMap::default();
    for (id, block) in function.blocks.iter_mut_enumerated() {
        let Kind::Switch(cases) = &block.terminator().kind else { continue };
        if cases.len() < FEWEST_RUNS_FOR_TABLE {
            continue;
        }
        let Some((index, entries)) = table_read(block, &definitions, target) else { continue };
        let edge_for =
            |entry: &u64| cases.iter().position(|&case| u64::from(case) == *entry).map_or(0, |case| case + 1);
        let chosen: Vec<usize> = entries.iter().map(edge_for).collect();
        // The indices of one case share its weight.
        let edge_of = |&number: &usize| {
            let sharers = chosen.iter().filter(|&&other| other == number).count() as u32;
            Edge { weight: block.edges[number].weight.map(|weight| weight / sharers), ..block.edges[number].clone() }
        };
        let default = Edge { weight: Some(0), ..block.edges[0].clone() };
        block.edges = std::iter::once(default).chain(chosen.iter().map(edge_of)).collect();
        let switch = block.insts.last_mut().expect("the block ends in the switch");
        narrate!(Expand, "the switch at line {} tests the index of its table", switch.location.line);
        switch.kind = Kind::Switch((0..entries.len() as u32).collect());
        switch.args[0] = index;
        highest.insert(id, entries.len() as i32 - 1);
    }
    highest
}

/// If the block switches on what it loads from a short constant table: the index, and all the entries.
fn table_read(block: &BlockData, definitions: &ValueDefinitions, target: &Target) -> Option<(Operand, Vec<u64>)> {
    let tested = block.terminator().args[0].value()?;
    let inst = block.insts.iter().rfind(|inst| inst.results.first() == Some(&tested))?;
    let load = inst
        .opcode()
        .filter(|opcode| opcode.op.is_load() && !inst.access.as_ref().is_some_and(|access| access.volatile))?;
    let bytes = load.access_bytes()?;
    let (Op::Add, offset, Operand::Address(table @ Address { offset: 0, .. })) = definitions.binary(inst.args[0])?
    else {
        return None;
    };
    let index = match definitions.binary(offset) {
        _ if bytes == 1 => offset,
        Some((Op::Shl, index, Operand::Const(by))) if 1 << (by % 32) == bytes => index,
        _ => return None,
    };
    let count = constant_data::table_at(Operand::Address(table), target.module)?.size / bytes;
    if count == 0 || u64::from(count) > MOST_FOR_FULL_TABLE + 1 {
        return None;
    }
    let entry = |number: u32| {
        let address = Operand::Address(Address { offset: (number * bytes) as i32, ..table });
        constant_data::loaded(load, address, target.module)?.constant()
    };
    Some((index, (0..count).map(entry).collect::<Option<_>>()?))
}
