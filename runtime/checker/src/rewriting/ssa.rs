//! The result is a well-formed function in SSA form, with the source's interface.

use super::change::{Change, Role, jumps_indirectly};
use super::shape::{check_inst, check_operand, width_of};
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Edge, Frame, Function, Inst, Kind, Operand, Value};

/// The place in a block just before instruction `index`, or after its last one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub block: Block,
    pub index: usize,
}

/// For each value, the first point at which it can be read. A parameter's index is 0.
pub type Definitions = IndexVec<Value, Option<Point>>;

pub struct Ssa {
    pub flow: Flow,
    pub definitions: Definitions,
}

impl Ssa {
    pub fn dominates(&self, upper: Point, lower: Point) -> bool {
        if upper.block == lower.block {
            upper.index <= lower.index
        } else {
            self.flow.dominates(upper.block, lower.block)
        }
    }
}

pub fn check(change: Change) -> Checked<Ssa> {
    check_interface(change)?;
    let definitions = definitions(change.result)?;
    for (block, data) in change.result.blocks.iter_enumerated() {
        require!(!data.insts.is_empty(), Structure, "block {} is empty", block.index());
        for (index, inst) in data.insts.iter().enumerate() {
            let edges = (index + 1 == data.insts.len()).then_some(&data.edges[..]);
            check_inst(change, inst)
                .and_then(|()| check_edges(change, inst, edges))
                .map_err(|fault| change.locate(block, index, fault))?;
        }
    }
    let ssa = Ssa { flow: Flow::of(change.result), definitions };
    for &block in &ssa.flow.order {
        let data = &change.result.blocks[block];
        for (index, args) in argument_lists(data) {
            check_uses(&ssa, args, Point { block, index })
                .map_err(|fault| change.locate(block, index.min(data.insts.len() - 1), fault))?;
        }
    }
    Ok(ssa)
}

fn argument_lists(data: &BlockData) -> impl Iterator<Item = (usize, &[Operand])> {
    let of_edges = data.edges.iter().map(|edge| (data.insts.len(), &edge.args[..]));
    data.insts.iter().map(|inst| &inst.args[..]).enumerate().chain(of_edges)
}

fn check_interface(change: Change) -> Checked {
    let Change { source, result, .. } = change;
    require!(result.signature == source.signature, Structure, "the signature has changed");
    require!(result.slots == source.slots, Structure, "the slots have changed");
    require!(result.values.raw.starts_with(&source.values.raw), Structure, "the types of old values have changed");
    let Some(entry) = result.blocks.first() else { reject!(Structure, "the function has no blocks") };
    require!(entry.params.len() == source.signature.params.len(), Structure, "the entry has other parameters");
    let keeps_frame = match (source.frame, result.frame) {
        (Some(old), Some(new)) => new.near >= old.near && new.near % 8 == 0 && new == Frame { near: new.near, ..old },
        (old, new) => old == new,
    };
    require!(keeps_frame, Frame, "only the frame's near part may change, and it must grow by a multiple of 8");
    Ok(())
}

pub fn definitions(function: &Function) -> Checked<Definitions> {
    let mut definitions: Definitions = index_vec![None; function.values.len()];
    for (block, data) in function.blocks.iter_enumerated() {
        let lists = std::iter::once(&data.params[..]).chain(data.insts.iter().map(|inst| &inst.results[..]));
        for (index, values) in lists.enumerate() {
            for &value in values {
                let (place, number) = (block.index(), value.index());
                let Some(definition) = definitions.get_mut(value) else {
                    reject!(Structure, "block {place} defines v{number}, which has no type")
                };
                let earlier = definition.replace(Point { block, index });
                require!(earlier.is_none(), Structure, "v{number} is defined twice, once in block {place}");
            }
        }
    }
    Ok(definitions)
}

/// `edges` are given for the last instruction of a block.
fn check_edges(change: Change, inst: &Inst, edges: Option<&[Edge]>) -> Checked {
    let is_terminator = change.role(inst) == Role::Terminator;
    require!(is_terminator == edges.is_some(), Structure, "the last instruction, and no other, must be a terminator");
    let Some(edges) = edges else { return Ok(()) };
    let expected = match change.form(inst) {
        Some(form) if jumps_indirectly(form) => edges.len().max(1),
        Some(form) => 1 + usize::from(form.jump().is_some_and(|jump| jump.guard.is_some())),
        None => usize::from(inst.kind == Kind::Jump),
    };
    require!(edges.len() == expected, Structure, "it has {} edges, but needs {expected}", edges.len());
    for edge in edges {
        let to = edge.to.index();
        let Some(target) = change.result.blocks.get(edge.to).filter(|_| edge.to != Function::ENTRY) else {
            reject!(Structure, "no edge may lead to block {to}")
        };
        let (passed, taken) = (edge.args.len(), target.params.len());
        require!(passed == taken, Structure, "it passes {passed} arguments to block {to}, which takes {taken}");
        for (&arg, &param) in edge.args.iter().zip(&target.params) {
            check_operand(change, arg, width_of(change, param)?)?;
        }
    }
    Ok(())
}

fn check_uses(ssa: &Ssa, args: &[Operand], at: Point) -> Checked {
    for value in args.iter().filter_map(|arg| arg.value()) {
        let is_defined = ssa.definitions[value].is_some_and(|definition| ssa.dominates(definition, at));
        require!(is_defined, Structure, "v{} is not defined on every path to this use", value.index());
    }
    Ok(())
}
