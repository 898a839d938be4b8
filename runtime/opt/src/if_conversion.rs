//! Replaces a branch around short blocks by guarded accesses and choices, where the machine model says that it pays.
//!
//! ```text
//! head: branch c -> yes, no              head: x = load p if c
//! yes:  x = load p;   jump join(x)   =>        y = add a, 1
//! no:   y = add a, 1; jump join(y)             jump join(select c, x, y)
//! ```
//!
//! Pure operations simply run on both paths, and loads and stores get a predicate. Selection later turns a choice into
//! a predicated operation if it can. It pays if the work that is wasted on the path not taken is less than the branch
//! costs.
//!
//! One run converts the innermost level of nested branches. It leaves the emptied arms unreachable, for `simplify` to
//! remove, after which the next level can be converted.

use crate::builder::IrBuilder;
use crate::legalise::routines::needs_call;
use crate::tuning::if_conversion::*;
use crate::{Target, Unrolling};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Edge, Function, Inst, Kind, Operand, Type, Value, narrate};

/// One way from a branch to the join: through a block of its own, or directly.
struct BranchArm {
    block: Option<Block>,
    /// The edge that enters the join.
    edge: Edge,
}

impl BranchArm {
    fn of(function: &Function, flow: &Flow, head: Block, index: usize) -> BranchArm {
        let edge = &function.blocks[head].edges[index];
        let next = &function.blocks[edge.to];
        if flow.predecessors[edge.to].len() == 1 && next.terminator().kind == Kind::Jump && edge.to != head {
            BranchArm { block: Some(edge.to), edge: next.edges[0].clone() }
        } else {
            BranchArm { block: None, edge: edge.clone() }
        }
    }

    /// Its instructions, without the jump to the join.
    fn body<'f>(&self, function: &'f Function) -> &'f [Inst] {
        let Some(block) = self.block else { return &[] };
        let insts = &function.blocks[block].insts;
        &insts[..insts.len() - 1]
    }

    /// Takes its instructions away. The block is left unreachable, and must not name values that have moved.
    fn take_body(&self, function: &mut Function) -> Vec<Inst> {
        let Some(block) = self.block else { return Vec::new() };
        let block = &mut function.blocks[block];
        let body = block.insts.drain(..block.insts.len() - 1).collect();
        block.insts[0].kind = Kind::Unreachable;
        block.edges.clear();
        body
    }
}

pub(crate) fn convert(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.converts_ifs {
        return false;
    }
    let flow = Flow::of(function);
    convert_where(function, &flow, |function, head, arms| pays(function, &flow, head, arms, target))
}

/// Converts the branches of chosen blocks whose arms only compute, whatever that wastes.
pub(crate) fn speculate(function: &mut Function, flow: &Flow, is_chosen: impl Fn(Block) -> bool) -> bool {
    let is_harmless =
        |inst: &Inst| inst.is_pure() && ![Op::DivS, Op::DivU, Op::RemS, Op::RemU].into_iter().any(|op| inst.is(op));
    convert_where(function, flow, |function, head, arms| {
        is_chosen(head) && arms.iter().flat_map(|arm| arm.body(function)).all(is_harmless)
    })
}

fn convert_where(
    function: &mut Function,
    flow: &Flow,
    is_wanted: impl Fn(&Function, Block, &[BranchArm; 2]) -> bool,
) -> bool {
    let mut is_emptied: IndexVec<Block, bool> = index_vec![false; function.blocks.len()];
    let mut changed = false;
    for &head in &flow.order {
        if is_emptied[head] || function.blocks[head].terminator().kind != Kind::Branch {
            continue;
        }
        let arms = [0, 1].map(|index| BranchArm::of(function, flow, head, index));
        if arms[0].edge.to != arms[1].edge.to || !is_wanted(function, head, &arms) {
            continue;
        }
        for block in arms.iter().filter_map(|arm| arm.block) {
            is_emptied[block] = true;
        }
        flatten(function, head, &arms);
        changed = true;
    }
    changed
}

fn pays(function: &Function, flow: &Flow, head: Block, arms: &[BranchArm; 2], target: &Target) -> bool {
    let line = function.blocks[head].terminator().location.line;
    let Some(wasted) = expected_waste(function, arms, &flow.probabilities(function, head), target) else {
        narrate!(IfConversion, "the branch at line {line} stays: an arm has work that cannot run on the other path");
        return false;
    };
    let allowed = allowed_waste(flow, head, arms, target);
    let verdict = if wasted <= allowed { "is converted" } else { "stays" };
    narrate!(IfConversion, "the branch at line {line} {verdict}: {wasted:.1} operations wasted, {allowed:.1} allowed");
    wasted <= allowed
}

/// The operations that may be wasted to be rid of the branch.
fn allowed_waste(flow: &Flow, head: Block, arms: &[BranchArm; 2], target: &Target) -> f32 {
    let arm_blocks = arms.iter().filter(|arm| arm.block.is_some()).count();
    // The loop is then just the head, the arms and the join, and becomes one block.
    let is_last_in_loop = flow.loop_of[head].is_some_and(|id| flow.loops[id].blocks.len() == arm_blocks + 2);
    let is_pipelining =
        matches!(target.tuning.unrolling, Unrolling::ForPipelining | Unrolling::ByTwo | Unrolling::Whole);
    let worth = if is_last_in_loop && is_pipelining {
        WORTH_FOR_PIPELINING
    } else if target.pairs_jumps {
        WORTH_BESIDE_PAIRED_JUMPS
    } else {
        WORTH
    };
    let jumps = if arm_blocks == 2 { JUMPS_OF_TWO_ARMS } else { 1.0 };
    target.branch_cost.min(MAX_WASTE) as f32 * jumps * worth
}

/// The operations that would run for nothing each time, or `None` if the branch cannot be converted.
fn expected_waste(function: &Function, arms: &[BranchArm; 2], probabilities: &[f32], target: &Target) -> Option<f32> {
    let mut wasted = 0.0;
    for (arm, probability) in arms.iter().zip(probabilities) {
        let total: usize = arm.body(function).iter().map(|inst| waste(inst, function, target)).sum::<Option<_>>()?;
        wasted += total as f32 * (1.0 - probability);
    }
    let [yes, no] = arms.each_ref().map(|arm| &arm.edge);
    for (position, &param) in function.blocks[yes.to].params.iter().enumerate() {
        if yes.args[position] == no.args[position] {
            continue;
        }
        let ty = function.values[param];
        if ty != Type::I32 && !target.abilities.selects_floats(ty.width()) {
            return None;
        }
        wasted += target.abilities.select_operations() as f32 * CHOICE_WASTE;
    }
    Some(wasted)
}

/// What running the instruction for nothing costs, or `None` if it must not run so.
fn waste(inst: &Inst, function: &Function, target: &Target) -> Option<usize> {
    if let Some((opcode, address_at)) = inst.addressing() {
        let is_float = |value: Value| target.abilities.home(function.values[value]) != target.abilities.home(Type::I32);
        let moved = if opcode.op.is_load() { Some(inst.results[0]) } else { inst.args[address_at + 1].value() };
        if !target.abilities.can_guard(opcode) || moved.is_some_and(is_float) {
            return None;
        }
        let access = if opcode.op.is_load() { target.load_latency.min(MAX_LOAD_WASTE) } else { 1 };
        // An access that has a predicate already needs an `and` of the two.
        return Some(if matches!(inst.kind, Kind::Guarded(_)) { access + 1 } else { access });
    }
    let Some(opcode) = inst.opcode() else { return inst.only_computes().then_some(1) };
    if needs_call(opcode, target) {
        return None;
    }
    match opcode.op {
        Op::DivS | Op::DivU | Op::RemS | Op::RemU | Op::FDiv | Op::FSqrt | Op::Clz | Op::Ctz | Op::Popcount => None,
        Op::Mul | Op::MulHighS | Op::MulHighU => Some(PRODUCT_WASTE),
        op if op.takes_float() || op.gives_float() => Some(FLOAT_WASTE),
        Op::Low | Op::High | Op::Pair => Some(0),
        _ => Some(1),
    }
}

/// Moves both arms into `head`, which then jumps to the join.
fn flatten(function: &mut Function, head: Block, arms: &[BranchArm; 2]) {
    let branch = function.blocks[head].insts.pop().expect("the head ends in a branch");
    let mut bodies = arms.each_ref().map(|arm| arm.take_body(function));
    let mut builder = IrBuilder::new(function, branch.location);
    let holds = builder.with_word(Op::Ne, branch.args[0], 0);
    let fails = builder.with_word(Op::Eq, holds, 0);
    let predicates = [holds, fails];

    // A predicated load in the later arm can leave the other arm's value in place, which saves the choice.
    let first_arm_loads = bodies[0].iter().any(|inst| inst.opcode().is_some_and(|opcode| opcode.op.is_load()));
    let [earlier, later] = if first_arm_loads { [1, 0] } else { [0, 1] };
    let mut merged_by_load: Vec<Option<Operand>> = vec![None; arms[0].edge.args.len()];
    for arm in [earlier, later] {
        for mut inst in std::mem::take(&mut bodies[arm]) {
            let is_plain_load = inst.opcode().is_some_and(|opcode| opcode.op.is_load());
            add_predicate(&mut builder, &mut inst, predicates[arm]);
            if arm == later && is_plain_load {
                let loaded = Operand::Value(inst.results[0]);
                if let Some(position) = arms[later].edge.args.iter().position(|&arg| arg == loaded) {
                    inst.args.push(arms[earlier].edge.args[position]);
                    merged_by_load[position] = Some(loaded);
                }
            }
            builder.insts.push(inst);
        }
    }

    let join = arms[0].edge.to;
    let mut args = Vec::new();
    for (position, merged) in merged_by_load.into_iter().enumerate() {
        let ty = builder.types()[builder.function.blocks[join].params[position]];
        let [yes, no] = arms.each_ref().map(|arm| arm.edge.args[position]);
        args.push(merged.unwrap_or_else(|| builder.make(Kind::Op(Op::Select.at(ty.width())), &[holds, yes, no], ty)));
    }
    builder.terminate(head, Kind::Jump, &[], vec![Edge::new(join, &args)]);
}

/// Makes a load or store happen only if `predicate` is 1. A pure instruction stays as it is.
fn add_predicate(builder: &mut IrBuilder, inst: &mut Inst, predicate: Operand) {
    match inst.kind {
        Kind::Guarded(_) => inst.args[0] = builder.op(Op::And, inst.args[0], predicate),
        Kind::Op(opcode) if !opcode.op.is_pure() => {
            inst.kind = Kind::Guarded(opcode);
            inst.args.insert(0, predicate);
        }
        _ => debug_assert!(inst.only_computes(), "only pure instructions run on both paths"),
    }
}
