//! Verifies that the result is a well-formed function in SSA form, with the source's interface.
//!
//! Each value must be defined once, and its definition must dominate its uses. Each block must end in its only
//! terminator, and each edge must pass what its target takes. The signature and the types of the old values must be
//! the source's, and the frame may only grow by room for spills.
//!
//! Much of the proof of code motion rests on dominance, because it keeps an instruction below the definitions of its
//! arguments. For example:
//!
//! ```text
//! v10 = addi v3, 8      v3 is not defined on every path to this use
//! v3 = addi v1, 4
//! ```
//!
//! This pass runs first and assumes nothing of the result. After it, other passes may index by any block, value or
//! register that the result names.

use super::functions::{FunctionPair, Mobility};
use super::shape::{check_inst, check_operand, width_of};
use crate::forms::{jumps_conditionally, jumps_indirectly};
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Edge, Frame, Function, Inst, Kind, Operand, Value};

/// The place in a block just before instruction `index`, or after its last one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ProgramPoint {
    pub block: Block,
    pub index: usize,
}

impl ProgramPoint {
    /// The position of the instruction just before this point, unless that is its block's start.
    pub fn previous_inst(self) -> Option<usize> {
        self.index.checked_sub(1)
    }
}

/// For each value, the first point at which it can be read: the start of the block for a parameter, and otherwise
/// just after its instruction.
pub type DefinitionPoints = IndexVec<Value, Option<ProgramPoint>>;

/// What is known of a result that has passed this check.
pub struct SsaInfo {
    pub flow: Flow,
    pub definitions: DefinitionPoints,
}

impl SsaInfo {
    /// Whether every path to `lower` passes `upper`. A point dominates itself.
    pub fn dominates(&self, upper: ProgramPoint, lower: ProgramPoint) -> bool {
        if upper.block == lower.block {
            upper.index <= lower.index
        } else {
            self.flow.dominates(upper.block, lower.block)
        }
    }
}

pub fn check(pair: FunctionPair) -> Checked<SsaInfo> {
    check_interface(pair)?;
    let definitions = find_definitions(pair.result)?;
    for (block, data) in pair.result.blocks.iter_enumerated() {
        require!(!data.insts.is_empty(), Structure, "block {} is empty", block.index());
        for index in 0..data.insts.len() {
            check_inst_in_block(pair, data, index).map_err(|fault| pair.locate(block, index, fault))?;
        }
    }
    // The edges are valid now, so dominators can be computed.
    let ssa = SsaInfo { flow: Flow::of(pair.result), definitions };
    for &block in &ssa.flow.order {
        check_uses_in_block(pair, &ssa, block)?;
    }
    Ok(ssa)
}

fn check_interface(pair: FunctionPair) -> Checked {
    let FunctionPair { source, result, .. } = pair;
    require!(result.signature == source.signature, Structure, "the signature has changed");
    require!(result.slots == source.slots, Structure, "the slots have changed");
    require!(result.values.raw.starts_with(&source.values.raw), Structure, "the types of old values have changed");
    let Some(entry) = result.blocks.first() else { reject!(Structure, "the function has no blocks") };
    require!(entry.params.len() == source.signature.params.len(), Structure, "the entry has other parameters");
    let keeps_frame = match (source.frame, result.frame) {
        (Some(old), Some(new)) => {
            let has_grown_properly = new.near >= old.near && new.near % 8 == 0;
            has_grown_properly && new == Frame { near: new.near, ..old }
        }
        (old, new) => old == new,
    };
    require!(keeps_frame, Frame, "only the frame's near part may change, and it must grow by a multiple of 8");
    Ok(())
}

/// Finds where each value is defined, and checks that it is so only once.
pub fn find_definitions(function: &Function) -> Checked<DefinitionPoints> {
    let mut definitions: DefinitionPoints = index_vec![None; function.values.len()];
    for (block, data) in function.blocks.iter_enumerated() {
        define(&mut definitions, &data.params, ProgramPoint { block, index: 0 })?;
        for (index, inst) in data.insts.iter().enumerate() {
            define(&mut definitions, &inst.results, ProgramPoint { block, index: index + 1 })?;
        }
    }
    Ok(definitions)
}

fn define(definitions: &mut DefinitionPoints, values: &[Value], at: ProgramPoint) -> Checked {
    let block = at.block.index();
    for &value in values {
        let Some(definition) = definitions.get_mut(value) else {
            reject!(Structure, "block {block} defines v{}, which has no type", value.index())
        };
        require!(definition.is_none(), Structure, "v{} is defined twice, once in block {block}", value.index());
        *definition = Some(at);
    }
    Ok(())
}

/// Checks one instruction and, if it is the last, its block's edges.
fn check_inst_in_block(pair: FunctionPair, data: &BlockData, index: usize) -> Checked {
    let inst = &data.insts[index];
    check_inst(pair, inst)?;
    let is_last = index + 1 == data.insts.len();
    let is_terminator = pair.mobility(inst) == Mobility::Terminator;
    require!(is_terminator == is_last, Structure, "the last instruction, and no other, must be a terminator");
    if is_last {
        check_edge_count(pair, inst, data.edges.len())?;
        for edge in &data.edges {
            check_edge(pair, edge)?;
        }
    }
    Ok(())
}

fn check_edge_count(pair: FunctionPair, terminator: &Inst, count: usize) -> Checked {
    let needed = match pair.form(terminator) {
        // A jump through a table may have any number of edges but none.
        Some(form) if jumps_indirectly(form) => count.max(1),
        Some(form) if jumps_conditionally(form) => 2,
        Some(_) => 1,
        None if terminator.kind == Kind::Jump => 1,
        None => 0,
    };
    require!(count == needed, Structure, "it has {count} edges, but needs {needed}");
    Ok(())
}

fn check_edge(pair: FunctionPair, edge: &Edge) -> Checked {
    let target = edge.to.index();
    let is_valid_target = edge.to != Function::ENTRY && target < pair.result.blocks.len();
    require!(is_valid_target, Structure, "no edge may lead to block {target}");

    let params = &pair.result.blocks[edge.to].params;
    require!(
        edge.args.len() == params.len(),
        Structure,
        "it passes {} arguments to block {target}, which takes {}",
        edge.args.len(),
        params.len()
    );
    for (&arg, &param) in edge.args.iter().zip(params) {
        check_operand(pair, arg, width_of(pair, param)?)?;
    }
    Ok(())
}

fn check_uses_in_block(pair: FunctionPair, ssa: &SsaInfo, block: Block) -> Checked {
    let data = &pair.result.blocks[block];
    for (index, inst) in data.insts.iter().enumerate() {
        check_uses(ssa, &inst.args, ProgramPoint { block, index }).map_err(|fault| pair.locate(block, index, fault))?;
    }
    // An edge is read after the terminator, since it may pass that one's result, as a hardware loop's counter.
    let end = ProgramPoint { block, index: data.insts.len() };
    let terminator_index = data.insts.len() - 1;
    for edge in &data.edges {
        check_uses(ssa, &edge.args, end).map_err(|fault| pair.locate(block, terminator_index, fault))?;
    }
    Ok(())
}

fn check_uses(ssa: &SsaInfo, args: &[Operand], at: ProgramPoint) -> Checked {
    for value in args.iter().filter_map(|arg| arg.value()) {
        let is_defined = ssa.definitions[value].is_some_and(|definition| ssa.dominates(definition, at));
        require!(is_defined, Structure, "v{} is not defined on every path to this use", value.index());
    }
    Ok(())
}
