//! Verifies that a block of the source is a loop that may be pipelined, and says what its operands mean in each
//! iteration. This is the specification against which the parts are executed.
//!
//! The block must end in a conditional jump with one edge to itself, and have no call, stack move or set-up of another
//! hardware loop. A parameter means what the back edge passed in the iteration before, or at first what entered:
//!
//! ```text
//!     jump b1(v0, v1)
//! b1(v2, v3):                        iteration 0      iteration 1            iteration 2
//!     v4 = addi v2, 4          v2:   v0               v4 of iteration 0      v4 of iteration 1
//!     bne ... -> b1(v4, v2)    v3:   v1               v0                     v4 of iteration 0
//! ```
//!
//! From iteration 2 on, each meaning moves with the iteration, so this loop's *warm-up* is 2. A back edge that passed
//! `(v3, v2)` would never warm up, and is rejected: "its parameters pass v2 round among themselves".

use super::hardware::CountedByHardware;
use super::state::ValueTag;
use crate::forms::jumps_conditionally;
use crate::rewriting::functions::{FunctionPair, Mobility};
use crate::rewriting::ssa::{DefinitionPoints, SsaInfo};
use crate::tuning::MAX_PARAMETER_CHAIN;
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use mdl_ir::witness::Part;
use mdl_ir::{Block, BlockData, Edge, Operand, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// A parameter of the body.
struct LoopParameter {
    /// What it is in the first iteration.
    first: ValueTag,
    /// What the back edge passes for it.
    next: Operand,
}

/// A loop of one block in the source, which the witness says has been pipelined.
pub struct SourceLoop<'a> {
    pub block: Block,
    pub body: &'a BlockData,
    /// The numbers of the body's two edges. Each copy of its test has its edges in the same order.
    pub back_edge: usize,
    pub exit_edge: usize,
    /// From this iteration on, no parameter that changes still has a value that entered the loop.
    pub warm_up: u32,
    pub hardware: Option<CountedByHardware>,
    /// The positions in the body of all accesses.
    pub accesses: Vec<usize>,
    /// The positions of the stores and the volatile loads.
    pub observable: Vec<usize>,
    /// The result's reachable blocks that stand for it.
    pub parts: Vec<Block>,
    parameters: FxHashMap<Value, LoopParameter>,
    source_definitions: &'a DefinitionPoints,
}

/// Where a loop meets the rest of the two functions.
#[derive(Default)]
struct LoopSurroundings<'a> {
    parts: Vec<Block>,
    /// The source's edges that lead into it from other blocks.
    entering: Vec<&'a Edge>,
}

/// The loops that the reachable `parts` stand for, by their blocks in the source.
pub fn find_loops<'a>(
    pair: FunctionPair<'a>,
    ssa: &SsaInfo,
    source_definitions: &'a DefinitionPoints,
    parts: &IndexVec<Block, Part>,
) -> Checked<BTreeMap<Block, SourceLoop<'a>>> {
    let mut surroundings: BTreeMap<Block, LoopSurroundings> = BTreeMap::new();
    for &block in &ssa.flow.order {
        if let Part::Loop { body, .. } = parts[block] {
            surroundings.entry(body).or_default().parts.push(block);
        }
    }
    for (from, data) in pair.source.blocks.iter_enumerated() {
        for edge in &data.edges {
            if edge.to != from
                && let Some(of_target) = surroundings.get_mut(&edge.to)
            {
                of_target.entering.push(edge);
            }
        }
    }

    let mut loops = BTreeMap::new();
    for (block, surroundings) in surroundings {
        let source_loop = SourceLoop::new(pair, source_definitions, block, surroundings)
            .map_err(|fault| fault.within(format!("the source's block {}", block.index())))?;
        loops.insert(block, source_loop);
    }
    Ok(loops)
}

impl<'a> SourceLoop<'a> {
    fn new(
        pair: FunctionPair<'a>,
        source_definitions: &'a DefinitionPoints,
        block: Block,
        LoopSurroundings { parts, entering }: LoopSurroundings,
    ) -> Checked<SourceLoop<'a>> {
        let body = &pair.source.blocks[block];
        let back_edge = find_back_edge(pair, block)?;
        check_instructions(pair, body)?;

        let mut parameters = FxHashMap::default();
        for (position, &param) in body.params.iter().enumerate() {
            let first = match common_argument(&entering, position) {
                Some(arg) if pair.is_steady(arg) => ValueTag::Invariant(arg),
                _ => ValueTag::Entering(param),
            };
            parameters.insert(param, LoopParameter { first, next: body.edges[back_edge].args[position] });
        }
        // The end of a hardware loop goes round by its first edge.
        let hardware =
            if back_edge == 0 { CountedByHardware::of(pair, source_definitions, body, &entering) } else { None };
        let positions = 0..body.insts.len();
        Ok(SourceLoop {
            block,
            body,
            back_edge,
            exit_edge: 1 - back_edge,
            warm_up: find_warm_up(body, &parameters)?,
            hardware,
            accesses: positions.clone().filter(|&position| body.insts[position].access.is_some()).collect(),
            observable: positions.filter(|&position| pair.is_observable(&body.insts[position])).collect(),
            parts,
            parameters,
            source_definitions,
        })
    }

    /// Whether `value` is a parameter of the body, or a result of one of its instructions.
    pub fn defines(&self, value: Value) -> bool {
        matches!(self.source_definitions.get(value), Some(Some(definition)) if definition.block == self.block)
    }

    /// The position in the body of the jump that ends each iteration.
    pub fn test_position(&self) -> usize {
        self.body.insts.len() - 1
    }

    /// The position of the hardware's counter among the body's parameters.
    pub fn counter_position(&self) -> Option<usize> {
        self.hardware.as_ref().map(|hardware| hardware.counter_position)
    }

    /// What `operand` is when the body reads it in `iteration`.
    pub fn meaning_of(&self, mut operand: Operand, mut iteration: u32) -> ValueTag {
        while let Operand::Value(value) = operand
            && self.defines(value)
        {
            let Some(parameter) = self.parameters.get(&value) else { return ValueTag::Computed { value, iteration } };
            let never_changes = parameter.next == operand;
            if iteration == 0 || never_changes {
                return parameter.first.clone();
            }
            operand = parameter.next;
            iteration -= 1;
        }
        ValueTag::Invariant(operand)
    }
}

/// The number of the one of the block's two edges that leads back to it.
fn find_back_edge(pair: FunctionPair, block: Block) -> Checked<usize> {
    let body = &pair.source.blocks[block];
    let is_conditional = pair.form(body.terminator()).is_some_and(jumps_conditionally);
    match &body.edges[..] {
        [first, second] if is_conditional && first.to == block && second.to != block => Ok(0),
        [first, second] if is_conditional && first.to != block && second.to == block => Ok(1),
        _ => reject!(Structure, "it is no loop of one block with one exit"),
    }
}

fn check_instructions(pair: FunctionPair, body: &BlockData) -> Checked {
    for inst in &body.insts {
        let may_overlap = !matches!(pair.mobility(inst), Mobility::Barrier | Mobility::Pinned);
        require!(may_overlap, Structure, "a loop with `{}` cannot be pipelined", pair.name(inst));
        // Copying an access that is a copy already would lose what tells it from its siblings.
        let is_original = inst.access.as_ref().is_none_or(|access| access.copy == (0, 0));
        require!(is_original, Structure, "it has been pipelined already");
    }
    Ok(())
}

/// What all of `edges` pass for the parameter at `position`, if they agree.
fn common_argument(edges: &[&Edge], position: usize) -> Option<Operand> {
    let arg = edges.first()?.args[position];
    if edges.iter().all(|edge| edge.args[position] == arg) { Some(arg) } else { None }
}

/// The length of the longest chain of parameters in which the back edge passes each for the one before.
fn find_warm_up(body: &BlockData, parameters: &FxHashMap<Value, LoopParameter>) -> Checked<u32> {
    let mut warm_up = 0;
    for &param in &body.params {
        let mut length = 1;
        let mut last = param;
        while let Operand::Value(next) = parameters[&last].next
            && next != last
            && parameters.contains_key(&next)
        {
            length += 1;
            last = next;
            require!(
                length <= MAX_PARAMETER_CHAIN,
                Structure,
                "its parameters pass v{} round among themselves",
                param.index()
            );
        }
        warm_up = warm_up.max(length as u32);
    }
    Ok(warm_up)
}
