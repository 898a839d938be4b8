//! Lets a loop's counter and its next value share a register, by reading the next one where both would be live.
//!
//! If `i` is read after `next = i + 1`, their live ranges overlap, and the loop needs a move in each iteration. Two
//! such readers are rewritten:
//!
//! - Code after the loop reads `next - 1` in place of `i`.
//! - On a machine without flags, the test `i != n` becomes `next != n + 1`. The jump there does its own comparing, so
//!   it reads its operands after the counter has been stepped.
//!
//! Simplification would undo this, so it must come after the last.

use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Edge, Function, Kind, Operand, Value};
use rustc_hash::FxHashMap;

/// A parameter of a loop's header that the back edge sets to itself plus a constant.
#[derive(Clone, Copy)]
struct SteppedCounter {
    param: Value,
    next: Operand,
    step: i32,
}

/// The edge by which a latch leaves its loop, and the counters that are read beyond it.
struct CounterExit {
    latch: Block,
    edge: usize,
    counters: Vec<SteppedCounter>,
}

pub(crate) fn read_next_values(function: &mut Function, target: &Target) -> bool {
    let flow = super::with_preheaders(function);
    let definitions = ValueDefinitions::of(function);
    let uses = function.use_counts();
    let has_flags = target.abilities.catalog.banks.iter().any(|bank| bank.is_flag);
    let mut uses_in_loops: FxHashMap<Value, u32> = FxHashMap::default();
    let mut exits = Vec::new();
    let mut changed = false;
    for (id, innermost) in flow.loops.iter_enumerated().filter(|(_, candidate)| candidate.is_innermost) {
        let Some((latch, back_edge)) = super::only_back_edge(&flow, id) else { continue };
        let edges = &function.blocks[latch].edges;
        if edges.len() != 2 || flow.loop_contains(id, edges[1 - back_edge].to) {
            continue;
        }
        let exit_edge = 1 - back_edge;
        let counters = stepped_counters(function, &edges[back_edge], &definitions);
        let operands = innermost.blocks.iter().flat_map(|&block| function.blocks[block].operands());
        for value in operands.filter_map(|operand| operand.value()) {
            *uses_in_loops.entry(value).or_default() += 1;
        }
        let escapes =
            |param: Value| uses[param] > uses_in_loops[&param] || edges[exit_edge].args.contains(&param.into());
        let escaping: Vec<_> = counters.iter().copied().filter(|counter| escapes(counter.param)).collect();
        if !escaping.is_empty() {
            exits.push(CounterExit { latch, edge: exit_edge, counters: escaping });
        }
        if !has_flags {
            let is_invariant = |operand: Operand| !definitions.varies(operand, &flow, id);
            changed |= test_next_value(function, latch, &counters, &is_invariant, &definitions);
        }
    }
    if exits.is_empty() {
        return changed;
    }
    replace_after_exits(function, exits);
    crate::simplify::tidy(function);
    true
}

fn stepped_counters(function: &Function, back_edge: &Edge, definitions: &ValueDefinitions) -> Vec<SteppedCounter> {
    let mut counters = Vec::new();
    for (&param, &next) in function.blocks[back_edge.to].params.iter().zip(&back_edge.args) {
        if let Some((Op::Add, from, Operand::Const(step))) = definitions.binary(next)
            && from == param.into()
        {
            counters.push(SteppedCounter { param, next, step: step as i32 });
        }
    }
    counters
}

/// Rewrites a latch that tests a counter for equality with an invariant. Returns whether this one does.
fn test_next_value(
    function: &mut Function,
    latch: Block,
    counters: &[SteppedCounter],
    is_invariant: &dyn Fn(Operand) -> bool,
    definitions: &ValueDefinitions,
) -> bool {
    let branch = function.blocks[latch].terminator();
    if branch.kind != Kind::Branch {
        return false;
    }
    let Some((op @ (Op::Eq | Op::Ne), a, b)) = definitions.binary(branch.args[0]) else { return false };
    for (tested, limit) in [(a, b), (b, a)] {
        if let Some(counter) = counters.iter().find(|counter| tested == counter.param.into())
            && is_invariant(limit)
        {
            let mut builder = IrBuilder::for_end_of(function, latch);
            let next_limit = builder.with_word(Op::Add, limit, counter.step);
            let test = builder.op(op, counter.next, next_limit);
            builder.append_to(latch);
            function.blocks[latch].insts.last_mut().expect("the latch ends in a branch").args[0] = test;
            return true;
        }
    }
    false
}

/// Puts a block on each exit, which recomputes the counters for the code that it dominates.
fn replace_after_exits(function: &mut Function, exits: Vec<CounterExit>) {
    let mut escaping: FxHashMap<Value, (Block, SteppedCounter)> = FxHashMap::default();
    for CounterExit { latch, edge, counters } in exits {
        let exit = function.split_edge(latch, edge);
        escaping.extend(counters.into_iter().map(|counter| (counter.param, (exit, counter))));
    }
    let flow = Flow::of(function);
    let mut replacements: FxHashMap<Value, Value> = FxHashMap::default();
    let mut to_define = Vec::new();
    for (id, block) in function.blocks.iter_mut_enumerated() {
        for operand in block.operands_mut() {
            if let Some(param) = operand.value()
                && let Some(&(exit, counter)) = escaping.get(&param)
                && flow.dominates(exit, id)
            {
                let replacement = replacements.entry(param).or_insert_with(|| {
                    to_define.push((exit, counter));
                    function.values.push(function.values[param])
                });
                *operand = Operand::Value(*replacement);
            }
        }
    }
    for (exit, counter) in to_define {
        let mut builder = IrBuilder::for_end_of(function, exit);
        let args = [counter.next, Operand::word(counter.step.wrapping_neg())];
        builder.push(Kind::Op(Op::Add.w32()), &args, &[replacements[&counter.param]]);
        builder.append_to(exit);
    }
}
