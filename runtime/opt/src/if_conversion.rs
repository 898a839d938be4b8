//! Replaces a branch around short blocks by guarded accesses and choices, where the machine model says it pays.
//!
//! Pure operations simply run on both paths. Selection later turns a choice into a guarded operation if it can.

use crate::builder::Builder;
use crate::legalise::routines::needs_call;
use crate::{Target, Unrolling};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Edge, Function, Inst, Kind, Operand, Type};

/// Each round converts the innermost level of nested branches.
pub(crate) const MAX_NESTING: usize = 4;
/// However slow a branch is, the most operations that may be wasted to avoid it.
const MAX_WASTE: usize = 16;
/// The share of a branch's cost that may be wasted. More is at stake if the loop can then be pipelined.
const WORTH: f32 = 0.75;
const WORTH_BESIDE_PAIRED_JUMPS: f32 = 0.5;
const WORTH_FOR_PIPELINING: f32 = 1.5;

/// One way from a branch to the join: through a block of its own, or directly.
struct Side {
    block: Option<Block>,
    edge: Edge,
}

pub(crate) fn convert(function: &mut Function, target: &Target) -> bool {
    let flow = Flow::of(function);
    let mut is_touched: IndexVec<Block, bool> = index_vec![false; function.blocks.len()];
    let mut changed = false;
    for &head in &flow.order {
        if is_touched[head] || function.blocks[head].terminator().kind != Kind::Branch {
            continue;
        }
        let edges = &function.blocks[head].edges;
        let side = |index: usize| {
            let (edge, data) = (&edges[index], &function.blocks[edges[index].to]);
            let is_own =
                flow.predecessors[edge.to].len() == 1 && data.terminator().kind == Kind::Jump && edge.to != head;
            if is_own {
                Side { block: Some(edge.to), edge: data.edges[0].clone() }
            } else {
                Side { block: None, edge: edge.clone() }
            }
        };
        let sides = [side(0), side(1)];
        let removed = sides.iter().filter(|side| side.block.is_some()).count();
        let is_last_branch = flow.loop_of[head].is_some_and(|id| flow.loops[id].blocks.len() == removed + 2);
        let worth = match target.tuning.unrolling {
            Unrolling::ForPipelining | Unrolling::ByTwo | Unrolling::Whole if is_last_branch => WORTH_FOR_PIPELINING,
            _ if target.pairs_jumps => WORTH_BESIDE_PAIRED_JUMPS,
            _ => WORTH,
        };
        if sides[0].edge.to == sides[1].edge.to
            && pays(function, &sides, &flow.probabilities(function, head), worth, target) == Some(true)
        {
            sides.iter().filter_map(|side| side.block).for_each(|block| is_touched[block] = true);
            flatten(function, head, sides);
            changed = true;
        }
    }
    changed
}

/// What running the instruction for nothing costs, or `None` if it must not.
fn waste(inst: &Inst, function: &Function, target: &Target) -> Option<usize> {
    let is_float = |operand: Option<mdl_ir::Value>| {
        operand.is_some_and(|value| target.abilities.home(function.values[value]) != target.abilities.home(Type::I32))
    };
    match (inst.addressing(), inst.opcode()) {
        (Some((opcode, at)), _) => {
            let moved = inst.results.first().copied().or(inst.args.get(at + 1).and_then(|stored| stored.value()));
            let can_guard = target.abilities.can_guard(opcode) && !is_float(moved);
            can_guard.then_some(if opcode.op.is_load() { target.load_latency.min(3) } else { 1 } + at)
        }
        (_, Some(opcode)) if needs_call(opcode, target) => None,
        (_, Some(opcode)) => match opcode.op {
            Op::DivS | Op::DivU | Op::RemS | Op::RemU | Op::FDiv | Op::FSqrt | Op::Clz | Op::Ctz | Op::Popcount => None,
            Op::Mul | Op::MulHighS | Op::MulHighU => Some(3),
            op if op.takes_float() || op.gives_float() => Some(2),
            Op::Low | Op::High | Op::Pair => Some(0),
            _ => Some(1),
        },
        _ => inst.is_pure().then_some(1),
    }
}

fn pays(function: &Function, sides: &[Side; 2], probabilities: &[f32], worth: f32, target: &Target) -> Option<bool> {
    let mut wasted = 0.0;
    for (side, probability) in sides.iter().zip(probabilities) {
        let insts = side.block.map_or(&[][..], |block| &function.blocks[block].insts[..]);
        let total: usize = insts.iter().rev().skip(1).map(|inst| waste(inst, function, target)).sum::<Option<_>>()?;
        wasted += total as f32 * (1.0 - probability);
    }
    let params =
        function.blocks[sides[0].edge.to].params.iter().zip(sides[0].edge.args.iter().zip(&sides[1].edge.args));
    for (&param, _) in params.filter(|(_, (yes, no))| yes != no) {
        let ty = function.values[param];
        if ty != Type::I32 && !target.abilities.selects_floats(ty.width()) {
            return None;
        }
        wasted += target.abilities.select_operations() as f32 * 0.75;
    }
    // A second side also ends in a jump, half of the time.
    let jumps = if sides.iter().all(|side| side.block.is_some()) { 1.25 } else { 1.0 };
    Some(wasted <= target.branch_cost.min(MAX_WASTE) as f32 * jumps * worth)
}

fn flatten(function: &mut Function, head: Block, sides: [Side; 2]) {
    let branch = function.blocks[head].insts.pop().expect("the head ends in a branch");
    let mut builder = Builder::new(function, branch.location);
    let holds = builder.with_word(Op::Ne, branch.args[0], 0);
    let conditions = [holds, builder.with_word(Op::Eq, holds, 0)];
    let mut bodies = [0, 1].map(|index| {
        let Some(block) = sides[index].block else { return Vec::new() };
        let insts = &mut builder.function.blocks[block].insts;
        insts.drain(..insts.len() - 1).collect::<Vec<Inst>>()
    });
    // A load on the later side can leave the other side's value in place, which saves the choice.
    let loads = |body: &[Inst]| body.iter().any(|inst| inst.opcode().is_some_and(|opcode| opcode.op.is_load()));
    let later = usize::from(!loads(&bodies[0]));
    let join = sides[0].edge.to;
    let mut args: Vec<Option<Operand>> = vec![None; sides[0].edge.args.len()];
    for index in [1 - later, later] {
        for mut inst in std::mem::take(&mut bodies[index]) {
            match inst.kind {
                Kind::Guarded(_) => inst.args[0] = builder.op(Op::And, inst.args[0], conditions[index]),
                Kind::Op(opcode) if !opcode.op.is_pure() => {
                    inst.kind = Kind::Guarded(opcode);
                    inst.args.insert(0, conditions[index]);
                    let loaded = inst.results.first().map(|&result| Operand::Value(result)).filter(|_| index == later);
                    if let Some(position) = sides[later].edge.args.iter().position(|&arg| Some(arg) == loaded) {
                        inst.args.push(sides[1 - later].edge.args[position]);
                        args[position] = loaded;
                    }
                }
                _ => {}
            }
            builder.insts.push(inst);
        }
    }
    let args = args.into_iter().enumerate().map(|(position, known)| {
        let ty = builder.types()[builder.function.blocks[join].params[position]];
        let [yes, no] = [0, 1].map(|index| sides[index].edge.args[position]);
        known.unwrap_or_else(|| builder.make(Kind::Op(Op::Select.at(ty.width())), &[holds, yes, no], ty))
    });
    let edge = Edge::new(join, &args.collect::<Vec<_>>());
    builder.push(Kind::Jump, &[], &[]);
    let insts = builder.insts;
    function.blocks[head].insts.extend(insts);
    function.blocks[head].edges = vec![edge];
    // The emptied sides are unreachable, and must not be left naming values that have moved.
    for block in sides.iter().filter_map(|side| side.block) {
        function.blocks[block].edges.clear();
        function.blocks[block].insts[0].kind = Kind::Unreachable;
    }
}
