//! Makes branches of choices. Those that have one condition share a branch:
//!
//! ```text
//! y = add a, 1                          branch c -> arm, join(z, 0)
//! x = select c, y, z        =>      arm:  y = add a, 1;  jump join(y, b)
//! w = select c, b, 0                join(x, w):
//! ```
//!
//! The rest of the block moves to the join. Every value keeps its name, so the function stays in SSA form.

use super::{UseCounts, private_work, take_out};
use crate::Target;
use crate::builder::rewrite;
use crate::legalise::routines::needs_call;
use crate::tuning::branches::*;
use mdl_core::{Op, Opcode};
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Location, Operand, Type, Value, narrate};
use rustc_hash::FxHashSet;

/// One value that is chosen by a condition.
struct ChosenValue {
    result: Value,
    ty: Type,
    /// What it is if the condition holds, and if not.
    sides: [Operand; 2],
}

/// Choices by one condition, which one branch can make.
pub(super) struct ChoiceGroup {
    condition: Operand,
    choices: Vec<ChosenValue>,
    location: Location,
}

impl ChoiceGroup {
    fn side(&self, side: usize) -> Vec<Operand> {
        self.choices.iter().map(|choice| choice.sides[side]).collect()
    }

    pub fn is_slower_than_a_branch(&self, target: &Target) -> bool {
        if self.choices.iter().any(|choice| choice.ty != Type::I32) {
            return false;
        }
        let operations_of = |choice: &ChosenValue| {
            let general = target.abilities.select_operations() as f32;
            let is_between_constants = choice.sides.iter().all(|side| side.value().is_none());
            let is_a_mask = is_between_constants || choice.sides.contains(&Operand::Const(0));
            if is_a_mask { general.min(MASKING_OPERATIONS) } else { general }
        };
        // The comparison is left out of both sides, as the branch takes its place.
        let straight: f32 = self.choices.iter().map(operations_of).sum();
        straight > MOVES_FOR_A_CHOICE * self.choices.len() as f32 + TAKEN_SHARE * target.taken_stall as f32
    }
}

/// clang computes a conversion or a sum of floats ahead of the test that wants it, as if it took one cycle.
pub(crate) fn skip_costly_work(function: &mut Function, target: &Target) -> bool {
    let is_costly =
        |inst: &Inst| inst.opcode().is_some_and(|opcode| opcode.op.is_pure() && needs_routine(opcode, target));
    if !function.blocks.iter().flat_map(|block| &block.insts).any(is_costly) {
        return false;
    }
    let blocks_before = function.blocks.len();
    let uses = function.use_counts();
    branch_where(function, &uses, |group, before| {
        let mut work = (0..2).flat_map(|side| private_work(before, &group.side(side), &uses));
        work.any(|position| is_costly(&before[position]))
    });
    function.blocks.len() > blocks_before
}

/// 64-bit integers have not been split yet, so only the answer for floats is final.
fn needs_routine(opcode: Opcode, target: &Target) -> bool {
    (opcode.op.takes_float() || opcode.op.gives_float()) && needs_call(opcode, target)
}

/// Writes each minimum and maximum as a choice, if the machine would build it from logic.
pub(super) fn expand_extremes(function: &mut Function, target: &Target) {
    rewrite(function, |builder, inst| {
        let Some(op) = inst.opcode().map(|opcode| opcode.op).filter(|op| inst.opcode() == Some(op.w32())) else {
            return false;
        };
        let comparison = match op {
            Op::MinS | Op::MaxS => Op::LtS,
            Op::MinU | Op::MaxU => Op::LtU,
            _ => return false,
        };
        if target.has_form(op) || target.has_form(Op::Select) {
            return false;
        }
        let [a, b] = [inst.args[0], inst.args[1]];
        let is_minimum = matches!(op, Op::MinS | Op::MinU);
        let takes_first = if is_minimum { builder.op(comparison, a, b) } else { builder.op(comparison, b, a) };
        builder.push(Kind::Op(Op::Select.w32()), &[takes_first, a, b], &inst.results);
        true
    });
}

/// Makes a branch of each group for which `pays` holds. That also sees the instructions before the group.
pub(super) fn branch_where(function: &mut Function, uses: &UseCounts, pays: impl Fn(&ChoiceGroup, &[Inst]) -> bool) {
    for mut block in function.blocks.indices() {
        let edges = std::mem::take(&mut function.blocks[block].edges);
        let mut rest = std::mem::take(&mut function.blocks[block].insts);
        rest.reverse();
        while let Some(inst) = rest.pop() {
            if let Some((group, companions)) = group_from(&inst, &rest, function)
                && pays(&group, &function.blocks[block].insts)
            {
                narrate!(Branches, "a branch at line {} makes {} choices", inst.location.line, group.choices.len());
                take_out(&mut rest, &companions);
                block = branch_round(function, block, &group, uses);
            } else {
                function.blocks[block].insts.push(inst);
            }
        }
        function.blocks[block].edges = edges;
    }
}

/// The choice that `first` makes, with those soon after it that have the same condition and need nothing made between.
/// `rest` has the later instructions, last first. Also returns the positions of those companions there, descending.
fn group_from(first: &Inst, rest: &[Inst], function: &Function) -> Option<(ChoiceGroup, Vec<usize>)> {
    let choice_of = |inst: &Inst| {
        let [result] = inst.results[..] else { return None };
        inst.is(Op::Select).then(|| ChosenValue {
            result,
            ty: function.values[result],
            sides: [inst.args[1], inst.args[2]],
        })
    };
    let mut choices = vec![choice_of(first)?];
    let condition = first.args[0];
    let mut companions = Vec::new();
    let mut made_since: FxHashSet<Value> = first.results.iter().copied().collect();
    for (position, later) in rest.iter().enumerate().rev().take(MAX_SEARCHED) {
        if let Some(choice) = choice_of(later)
            && later.args[0] == condition
            && !later.uses().any(|value| made_since.contains(&value))
        {
            choices.push(choice);
            companions.push(position);
        }
        made_since.extend(&later.results);
    }
    Some((ChoiceGroup { condition, choices, location: first.location }, companions))
}

/// Ends `head` with a branch that makes the choices, and returns the join.
fn branch_round(function: &mut Function, head: Block, group: &ChoiceGroup, uses: &UseCounts) -> Block {
    let params = group.choices.iter().map(|choice| choice.result).collect();
    let join = function.blocks.push(BlockData { params, ..BlockData::default() });
    for side in 0..2 {
        let args = group.side(side);
        let mut edge = Edge::new(join, &args);
        let before = &mut function.blocks[head].insts;
        let positions = private_work(before, &args, uses);
        if !positions.is_empty() {
            let work = take_out(before, &positions);
            let arm = function.add_jump_block(edge, group.location);
            function.blocks[arm].insts.splice(0..0, work);
            edge = Edge::new(arm, &[]);
        }
        function.blocks[head].edges.push(edge);
    }
    function.blocks[head].insts.push(Inst::new(Kind::Branch, &[group.condition], &[], group.location));
    join
}
