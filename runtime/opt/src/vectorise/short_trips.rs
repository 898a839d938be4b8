//! Takes the test for enough trips out of a small loop round a vector loop, where that never changes them.
//!
//! A filter of few taps then runs a copy of its nest as it was, and pays nothing in each pass for the vector code.

use super::plan::LoopPlan;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::loops::unswitch::split_loop;
use crate::tuning::vectorise::MAX_COPIED_NEST;
use crate::{loops, ssa};
use mdl_ir::flow::{Flow, reverse_post_order};
use mdl_ir::{Function, Inst, Kind, Operand};

/// Writes the plan's test of its trips before the loop round its own, if it can stand there.
pub(super) fn hoisted_test(function: &mut Function, flow: &Flow, plan: &LoopPlan) -> Option<Operand> {
    let counted = &plan.shape.counted;
    let outer = flow.loop_of[counted.preheader].filter(|_| counted.trips.is_none())?;
    let blocks = &flow.loops[outer].blocks;
    let insts = || blocks.iter().flat_map(|&block| &function.blocks[block].insts);
    let has_other_loop = blocks.iter().any(|&block| block != counted.latch && flow.loop_of[block] != Some(outer));
    if has_other_loop
        || insts().count() > MAX_COPIED_NEST
        || insts().any(|inst| matches!(inst.kind, Kind::Call(_) | Kind::Alloca(_)))
    {
        return None;
    }
    let before = flow.preheader(function, outer)?;
    let definitions = ValueDefinitions::of(function);
    let first_new = function.values.next_idx();
    let mut builder = IrBuilder::for_end_of(function, before);
    let trips = counted.exact_trips(&mut builder);
    let test = plan.write_test_of_trips(&mut builder, trips);
    let written = builder.insts;
    if written
        .iter()
        .flat_map(Inst::uses)
        .any(|value| value < first_new && definitions.varies(value.into(), flow, outer))
    {
        return None;
    }
    let end = function.blocks[before].insts.len() - 1;
    function.blocks[before].insts.splice(end..end, written);
    Some(test)
}

/// Gives each outcome of a hoisted test its own copy of the loop that branches on it.
pub(super) fn copy_nest(function: &mut Function, test: Operand) {
    let flow = loops::with_preheaders(function);
    let branches_on_it = |inst: &Inst| inst.kind == Kind::Branch && inst.args[0] == test;
    let tester =
        function.blocks.position(|block| branches_on_it(block.terminator())).expect("the versions start with the test");
    split_loop(function, &flow, flow.loop_of[tester].expect("the test lies in the outer loop"), tester);
    function.reorder(&reverse_post_order(function));
    ssa::repair(function);
}
