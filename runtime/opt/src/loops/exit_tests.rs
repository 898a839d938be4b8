//! Ends a loop by one of its pointers, where its counter does nothing but count.
//!
//! ```text
//! loop(i, p): x = load p                          end = start + 4 * n
//!             branch i + 1 != n          =>       loop(p): x = load p
//!                 -> loop(i + 1, p + 4)                    branch p + 4 != end -> loop(p + 4)
//! ```
//!
//! This is linear function test replacement. It saves an addition in each iteration, and a register. The pointer could
//! meet `end` too soon only if the loop were about to sweep the whole address space. So the loop must be one block without
//! a call, which accesses memory through that pointer each time. The counter is left for `simplify`.

use super::counted::CountedLoop;
use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::loops::MAX_TESTED_STEP;
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::{Function, Kind, Operand, Value, narrate};

/// A pointer that moves `ratio` times as far as the loop's counter.
struct TestedPointer {
    start: Operand,
    next: Operand,
    ratio: i32,
}

pub(crate) fn replace(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.steps_pointers {
        return false;
    }
    let flow = super::with_preheaders(function);
    let definitions = ValueDefinitions::of(function);
    let uses = function.use_counts();
    let mut chosen = Vec::new();
    for id in flow.loops.indices().filter(|&id| flow.loops[id].blocks.len() == 1) {
        if let Some(counted) = CountedLoop::recognise(function, &flow, &definitions, id)
            && counted.order.is_none()
            && only_counts(function, &counted, &definitions, &uses)
            && let Some(pointer) = find_pointer(function, &counted, &definitions)
        {
            chosen.push((counted, pointer));
        }
    }
    for (counted, pointer) in &chosen {
        narrate!(ExitTests, "the loop at block {} ends by a pointer, and loses its counter", counted.latch.index());
        let mut builder = IrBuilder::for_end_of(function, counted.latch);
        let span = builder.op(Op::Sub, counted.limit, counted.start);
        let distance = builder.with_word(Op::Add, span, counted.step.wrapping_sub(counted.lead));
        let bytes = builder.with_word(Op::Shl, distance, pointer.ratio.trailing_zeros() as i32);
        let end = builder.op(if pointer.ratio > 0 { Op::Add } else { Op::Sub }, pointer.start, bytes);
        builder.append_to(counted.preheader);
        let test = builder.op(if counted.back_edge == 0 { Op::Ne } else { Op::Eq }, pointer.next, end);
        builder.append_to(counted.latch);
        function.blocks[counted.latch].insts.last_mut().expect("the latch ends in a branch").args[0] = test;
    }
    !chosen.is_empty()
}

/// Whether nothing reads the counter but its own step and the loop's test.
fn only_counts(
    function: &Function,
    counted: &CountedLoop,
    definitions: &ValueDefinitions,
    uses: &IndexVec<Value, u32>,
) -> bool {
    let block = &function.blocks[counted.latch];
    let test = block.terminator().args[0];
    let (_, left, right) = definitions.binary(test).expect("a counted loop ends by a comparison");
    let tested = if left == counted.limit { right } else { left };
    let counter = block.params[counted.counter];
    let next = block.edges[counted.back_edge].args[counted.counter];
    let uses_of = |operand: Operand| operand.value().map_or(0, |value| uses[value]);
    // The step reads the counter, the back edge reads the next value, and the test reads one of the two.
    (tested == next || tested == counter.into()) && uses_of(test) == 1 && uses[counter] + uses_of(next) == 3
}

fn find_pointer(function: &Function, counted: &CountedLoop, definitions: &ValueDefinitions) -> Option<TestedPointer> {
    let block = &function.blocks[counted.latch];
    if block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_) | Kind::Intrinsic(_))) {
        return None;
    }
    let offset_from = |operand: Operand| match definitions.binary(operand) {
        Some((Op::Add, base, Operand::Const(offset))) => (base, offset as i32),
        _ => (operand, 0),
    };
    let accesses = block.insts.iter().filter(|inst| inst.opcode().is_some() && inst.addressing().is_some());
    accesses.map(|access| offset_from(access.args[0]).0).find_map(|pointer| {
        let position = block.params.iter().position(|&param| pointer == param.into())?;
        let next = block.edges[counted.back_edge].args[position];
        let (stepped, step) = offset_from(next);
        let moves_in_step =
            stepped == pointer && (1..=MAX_TESTED_STEP).contains(&step.unsigned_abs()) && step % counted.step == 0;
        let ratio = step.checked_div(counted.step)?;
        let start = function.blocks[counted.preheader].edges[0].args[position];
        // Any other ratio would need a multiplier, which the machine may lack.
        (moves_in_step && ratio.unsigned_abs().is_power_of_two()).then_some(TestedPointer { start, next, ratio })
    })
}
