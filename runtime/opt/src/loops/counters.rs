//! Lets a counter and its next value share a register, by reading the next one where both would be live.

use super::counted::Definitions;
use crate::Target;
use crate::builder::Builder;
use mdl_core::Op;
use mdl_ir::{Block, Function, Kind, Operand, Value};
use rustc_hash::FxHashMap;

/// A counter, with its next value and its step.
type Counter = (Value, Operand, i32);

/// Simplification would undo this, so it must come after the last.
pub(crate) fn read_next_values(function: &mut Function, target: &Target) -> bool {
    let flow = super::with_preheaders(function);
    let (definitions, uses) = (Definitions::of(function), function.use_counts());
    // For each counter, the block past its latch's exit, and what it is there.
    let mut after: FxHashMap<Value, (Block, Operand, i32)> = FxHashMap::default();
    let mut in_loop: FxHashMap<Value, u32> = FxHashMap::default();
    let mut exits = Vec::new();
    for (id, found) in flow.loops.iter_enumerated().filter(|(_, found)| found.is_innermost) {
        let mut back_edges = flow.predecessors[found.header].iter().filter(|(from, _)| flow.loop_contains(id, *from));
        let Some(&(latch, back)) = back_edges.next().filter(|_| back_edges.next().is_none()) else { continue };
        let data = &function.blocks[latch];
        if data.edges.len() != 2 || flow.loop_contains(id, data.edges[1 - back as usize].to) {
            continue;
        }
        let steps = |(&param, &next): (&Value, &Operand)| match definitions.binary(next)? {
            (Op::Add, from, Operand::Const(step)) if from == param.into() => Some((param, next, step as i32)),
            _ => None,
        };
        let counters: Vec<Counter> = function.blocks[found.header]
            .params
            .iter()
            .zip(&data.edges[back as usize].args)
            .filter_map(steps)
            .collect();
        let operands = found.blocks.iter().flat_map(|&block| function.blocks[block].operands());
        operands.filter_map(|operand| operand.value()).for_each(|value| *in_loop.entry(value).or_default() += 1);
        let exit = &data.edges[1 - back as usize];
        let escapes =
            |counter: &&Counter| uses[counter.0] > in_loop[&counter.0] || exit.args.contains(&counter.0.into());
        let escaping: Vec<Counter> = counters.iter().filter(escapes).copied().collect();
        if !target.abilities.catalog.banks.iter().any(|bank| bank.is_flag) {
            test_next_value(
                function,
                latch,
                &counters,
                &|operand| !definitions.varies(operand, &flow, id),
                &definitions,
            );
        }
        exits.extend((!escaping.is_empty()).then_some((latch, 1 - back as usize, escaping)));
    }
    if exits.is_empty() {
        return false;
    }
    for (latch, edge, counters) in exits {
        let exit = function.split_edge(latch, edge);
        after.extend(counters.into_iter().map(|(counter, next, step)| (counter, (exit, next, step))));
    }
    replace_after_exits(function, &after);
    crate::simplify::tidy(function);
    true
}

/// A jump that compares by itself reads its operands after the counter has been stepped.
fn test_next_value(
    function: &mut Function,
    latch: Block,
    counters: &[Counter],
    is_invariant: &dyn Fn(Operand) -> bool,
    definitions: &Definitions,
) -> Option<()> {
    let branch = Some(function.blocks[latch].terminator()).filter(|branch| branch.kind == Kind::Branch)?;
    let (op, a, b) = definitions.binary(branch.args[0]).filter(|test| matches!(test.0, Op::Eq | Op::Ne))?;
    let (limit, &(_, next, step)) = [(a, b), (b, a)].into_iter().find_map(|(own, limit)| {
        counters.iter().find(|counter| own == counter.0.into() && is_invariant(limit)).map(|counter| (limit, counter))
    })?;
    let mut builder = Builder::new(function, function.blocks[latch].terminator().location);
    let limit = builder.with_word(Op::Add, limit, step);
    let test = builder.op(op, next, limit);
    builder.append_to(latch);
    function.blocks[latch].insts.last_mut()?.args[0] = test;
    Some(())
}

fn replace_after_exits(function: &mut Function, after: &FxHashMap<Value, (Block, Operand, i32)>) {
    let flow = mdl_ir::flow::Flow::of(function);
    let (mut made, mut wanted) = (FxHashMap::default(), Vec::new());
    for (id, block) in function.blocks.iter_mut_enumerated() {
        for operand in block.operands_mut() {
            if let Some(counter) = operand.value()
                && after.get(&counter).is_some_and(|&(exit, ..)| flow.dominates(exit, id))
            {
                *operand = Operand::Value(*made.entry(counter).or_insert_with(|| {
                    wanted.push(counter);
                    function.values.push(function.values[counter])
                }));
            }
        }
    }
    for counter in wanted {
        let (exit, next, step) = after[&counter];
        let mut builder = Builder::new(function, function.blocks[exit].terminator().location);
        builder.push(Kind::Op(Op::Add.w32()), &[next, Operand::word(step.wrapping_neg())], &[made[&counter]]);
        builder.append_to(exit);
    }
}
