//! A loop of the source, and what each of its operands means in each iteration.

use super::hardware::Hardware;
use super::state::Label;
use crate::rewriting::change::{Change, Role};
use crate::rewriting::ssa::{Definitions, Ssa};
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use mdl_ir::witness::Part;
use mdl_ir::{Block, BlockData, Edge, Operand, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The most iterations through which parameters may hand on a value.
const LONGEST_CHAIN: usize = 64;

struct Carried {
    first: Label,
    next: Operand,
}

pub struct Body<'a> {
    pub block: Block,
    pub data: &'a BlockData,
    pub back_edge: usize,
    /// From this iteration on, no parameter still has a value that entered the loop.
    pub warm_up: u32,
    pub hardware: Option<Hardware>,
    /// The positions of all accesses, and of the observable ones.
    pub accesses: Vec<usize>,
    pub observable: Vec<usize>,
    /// The result's blocks that stand for it.
    pub parts: Vec<Block>,
    carried: FxHashMap<Value, Carried>,
    definitions: &'a Definitions,
}

pub fn all<'a>(
    change: Change<'a>,
    ssa: &Ssa,
    definitions: &'a Definitions,
    parts: &IndexVec<Block, Part>,
) -> Checked<BTreeMap<Block, Body<'a>>> {
    let mut loops: BTreeMap<Block, (Vec<Block>, Vec<&Edge>)> = BTreeMap::new();
    for &block in &ssa.flow.order {
        if let Part::Loop { body, .. } = parts[block] {
            loops.entry(body).or_default().0.push(block);
        }
    }
    for (from, data) in change.source.blocks.iter_enumerated() {
        for edge in data.edges.iter().filter(|edge| edge.to != from) {
            loops.entry(edge.to).and_modify(|(_, entering)| entering.push(edge));
        }
    }
    let body = |(block, (parts, entering)): (Block, (_, Vec<&Edge>))| {
        let body = Body::new(change, definitions, block, parts, &entering);
        Ok((block, body.map_err(|fault| fault.within(format!("the source's block {}", block.index())))?))
    };
    loops.into_iter().map(body).collect()
}

impl<'a> Body<'a> {
    fn new(
        change: Change<'a>,
        definitions: &'a Definitions,
        block: Block,
        parts: Vec<Block>,
        entering: &[&Edge],
    ) -> Checked<Body<'a>> {
        let data = &change.source.blocks[block];
        let is_conditional =
            change.form(data.terminator()).and_then(|form| form.jump()).is_some_and(|jump| jump.guard.is_some());
        let back_edge = match &data.edges[..] {
            [first, second] if is_conditional && (first.to == block) != (second.to == block) => {
                usize::from(second.to == block)
            }
            _ => reject!(Structure, "it is no loop of one block with one exit"),
        };
        for inst in &data.insts {
            let is_plain = !matches!(change.role(inst), Role::Barrier | Role::Pinned);
            require!(is_plain, Structure, "a loop with `{}` cannot be pipelined", change.name(inst));
            // Copying such an access again would lose what tells it from its siblings.
            let is_original = inst.access.as_ref().is_none_or(|access| access.copy == (0, 0));
            require!(is_original, Structure, "it has been pipelined already");
        }
        let carried = data.params.iter().enumerate().map(|(at, &param)| {
            let common = entering.first().map(|edge| edge.args[at]);
            let common =
                common.filter(|&arg| change.is_steady(arg) && entering.iter().all(|edge| edge.args[at] == arg));
            let first = common.map_or(Label::Entering(param), Label::Outside);
            (param, Carried { first, next: data.edges[back_edge].args[at] })
        });
        let positions = 0..data.insts.len();
        let mut body = Body {
            block,
            data,
            back_edge,
            warm_up: 0,
            hardware: Hardware::of(change, definitions, data, entering).filter(|_| back_edge == 0),
            accesses: positions.clone().filter(|&at| data.insts[at].access.is_some()).collect(),
            observable: positions.filter(|&at| change.is_observable(&data.insts[at])).collect(),
            parts,
            carried: carried.collect(),
            definitions,
        };
        for &param in &data.params {
            let earlier = |value: &Value| body.carried.get(value)?.next.value().filter(|next| next != value);
            let chain =
                std::iter::successors(Some(param), earlier).take_while(|value| body.carried.contains_key(value));
            let length = chain.take(LONGEST_CHAIN + 1).count();
            require!(
                length <= LONGEST_CHAIN,
                Structure,
                "its parameters pass v{} round among themselves",
                param.index()
            );
            body.warm_up = body.warm_up.max(length as u32);
        }
        Ok(body)
    }

    pub fn defines(&self, value: Value) -> bool {
        self.definitions.get(value).is_some_and(|definition| definition.is_some_and(|at| at.block == self.block))
    }

    pub fn test(&self) -> usize {
        self.data.insts.len() - 1
    }

    pub fn resolve(&self, mut operand: Operand, mut iteration: u32) -> Label {
        while let Some(value) = operand.value().filter(|&value| self.defines(value)) {
            let Some(carried) = self.carried.get(&value) else { return Label::Made(value, iteration) };
            if iteration == 0 || carried.next == operand {
                return carried.first.clone();
            }
            (operand, iteration) = (carried.next, iteration - 1);
        }
        Label::Outside(operand)
    }
}
