//! Unrolls counted loops of one block, so that a wide machine can overlap their iterations.
//!
//! The unrolled loop runs while whole groups of iterations remain, and the original finishes the rest. With the factor
//! 4, the result is:
//!
//! ```text
//! preheader: groups = trips / 4;      branch groups != 0 -> unrolled, original
//! unrolled:  four copies of the body; branch --groups != 0 -> unrolled, after
//! after:     branch iterations remain -> original, exit
//! original:  the loop as it was
//! ```
//!
//! [`super::factor`] chooses the factor. The copies' own tests become dead code, and `simplify` folds their counters.

use super::body_copy::{CopyNaming, ValueMap, copy_body};
use super::counted::CountedLoop;
use super::exact::CountProver;
use super::factor;
use super::trips::TripSplit;
use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::legalise::wide::split_params;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::LoopId;
use mdl_ir::{Block, BlockData, Edge, Function, Kind, Operand, Type, Value, narrate};

/// A loop that is to be unrolled.
struct UnrollPlan {
    counted: CountedLoop,
    /// A power of two, or the loop's constant number of trips.
    factor: usize,
    /// The trips can be computed exactly. Otherwise only a lower bound can.
    is_exact: bool,
}

pub(crate) fn unroll(function: &mut Function, target: &Target) -> bool {
    let plans = plan(function, target);
    if plans.is_empty() {
        return false;
    }
    let exit_params = route_through_exits(function, &plans);
    for mut plan in plans {
        // A loop may count from or to a value that an earlier one computed.
        plan.counted.start = exit_params.get(plan.counted.start);
        plan.counted.limit = exit_params.get(plan.counted.limit);
        plan.apply(function);
    }
    split_params(function, target);
    true
}

fn plan(function: &mut Function, target: &Target) -> Vec<UnrollPlan> {
    let flow = super::with_preheaders(function);
    let of_one_block: Vec<LoopId> = flow.loops.indices().filter(|&id| flow.loops[id].blocks.len() == 1).collect();
    if of_one_block.is_empty() {
        return Vec::new();
    }
    let definitions = ValueDefinitions::of(function);
    let known = KnownBits::of(function, &flow.order);
    let prover = CountProver { function, flow: &flow, definitions: &definitions, known: &known };
    let mut plans = Vec::new();
    for id in of_one_block {
        let line = function.blocks[flow.loops[id].header].terminator().location.line;
        let Some(counted) = CountedLoop::recognise(function, &flow, &definitions, id) else {
            narrate!(Unroll, "the loop at line {line} stays: its trips are not known when it starts");
            continue;
        };
        match factor::choose(function, &counted, target) {
            Ok(factor) => {
                narrate!(Unroll, "the loop at line {line} is unrolled {factor} times");
                plans.push(UnrollPlan { factor, is_exact: prover.has_exact_count(&counted), counted });
            }
            Err(reason) => narrate!(Unroll, "the loop at line {line} stays: {reason}"),
        }
    }
    plans
}

/// Routes every value that is used after its loop through a parameter of a new exit block, where the unrolled loop can
/// supply it too. Returns the parameter of each.
fn route_through_exits(function: &mut Function, plans: &[UnrollPlan]) -> ValueMap {
    let mut defining_loop: IndexVec<Value, Option<&CountedLoop>> = index_vec![None; function.values.len()];
    for UnrollPlan { counted, .. } in plans {
        for value in function.blocks[counted.latch].definitions() {
            defining_loop[value] = Some(counted);
        }
        function.split_edge(counted.latch, counted.exit_edge());
    }
    let mut exit_params = ValueMap::default();
    let mut escaping = Vec::new();
    for (id, block) in function.blocks.iter_mut_enumerated() {
        for operand in block.operands_mut() {
            if let Some(value) = operand.value()
                && let Some(counted) = defining_loop[value]
                && counted.latch != id
            {
                if !exit_params.contains(value) {
                    let param = function.values.push(function.values[value]);
                    exit_params.set(value, param.into());
                    escaping.push((counted, value, param));
                }
                *operand = exit_params.get(*operand);
            }
        }
    }
    for (counted, value, param) in escaping {
        let exit_edge = &mut function.blocks[counted.latch].edges[counted.exit_edge()];
        exit_edge.args.push(value.into());
        let exit = exit_edge.to;
        function.blocks[exit].params.push(param);
    }
    exit_params
}

impl UnrollPlan {
    fn apply(&self, function: &mut Function) {
        let UnrollPlan { counted, factor, .. } = self;
        debug_assert!(factor.is_power_of_two() || counted.trips == Some(*factor as u64));
        let original = function.blocks[counted.latch].clone();
        let entry = function.blocks[counted.preheader].edges[0].clone();
        let split = TripSplit::of(&original, counted, *factor);
        let unrolled = function.add_block();
        let after = function.add_block();
        let mut builder = IrBuilder::new(function, original.terminator().location);

        let trips = if self.is_exact { counted.exact_trips(&mut builder) } else { counted.least_trips(&mut builder) };
        let groups = match counted.trips {
            Some(trips) => Operand::Const(trips / *factor as u64),
            None => builder.with_word(Op::ShrU, trips, factor.ilog2() as i32),
        };
        let has_groups = builder.with_word(Op::Ne, groups, 0);
        let edges = vec![Edge::new(unrolled, &[&entry.args[..], &[groups]].concat()), entry.clone()];
        builder.function.blocks[counted.preheader].insts.pop();
        builder.terminate(counted.preheader, Kind::Branch, &[has_groups], edges);

        let mut last_values = self.write_unrolled_loop(&mut builder, unrolled, after, groups);

        let iterations = builder.with_word(Op::Mul, groups, *factor as i32);
        compute_last_counters(&mut builder, &original, &entry, counted.back_edge, iterations, &mut last_values);
        let test = self.remainder_test(&mut builder, trips, last_values.get(original.terminator().args[0]));
        let from_last_copy = |edge: &Edge| Edge {
            to: edge.to,
            args: edge.args.iter().map(|&arg| last_values.get(arg)).collect(),
            weight: None,
        };
        builder.terminate(after, Kind::Branch, &[test], original.edges.iter().map(from_last_copy).collect());

        function.blocks[counted.preheader].weigh(&[split.odds_of_entering, 1.0]);
        function.blocks[unrolled].weigh_as_latch(0, split.groups);
        // Of every `factor` trip counts, one leaves no remainder.
        function.blocks[after].weigh_as_latch(counted.back_edge, *factor as f64);
        function.blocks[counted.latch].weigh_as_latch(counted.back_edge, split.remainder);
        if self.leaves_at_most_one_iteration() {
            let branch = function.blocks[counted.latch].insts.last_mut().expect("the latch ends in a branch");
            branch.args[0] = counted.constant_test(false);
        }
    }

    /// Fills the block `unrolled`, whose last parameter counts the groups down. Returns the values of the last copy.
    fn write_unrolled_loop(&self, builder: &mut IrBuilder, unrolled: Block, after: Block, groups: Operand) -> ValueMap {
        let original_params = builder.function.blocks[self.counted.latch].params.clone();
        let mut params: Vec<Value> =
            original_params.iter().map(|&param| builder.value(builder.types()[param])).collect();
        let mut carried: Vec<Operand> = params.iter().map(|&param| param.into()).collect();
        let counter = builder.value(Type::I32);
        params.push(counter);
        builder.function.blocks[unrolled].params = params;
        let groups_left = builder.with_word(Op::Sub, counter.into(), 1);

        let mut values = ValueMap::default();
        for iteration in 0..self.factor {
            let naming = CopyNaming::Fresh { iteration, inputs: &carried, values: &mut values };
            let mut copy = copy_body(builder.function, &[self.counted.latch], naming).remove(0);
            // Within a group no iteration is the last, so the copy needs no branch.
            copy.insts.pop();
            builder.insts.append(&mut copy.insts);
            carried = copy.edges[self.counted.back_edge].args.to_vec();
        }
        carried.push(groups_left);
        let goes_on =
            if groups == Operand::Const(1) { Operand::Const(0) } else { builder.with_word(Op::Ne, groups_left, 0) };
        let edges = vec![Edge::new(unrolled, &carried), Edge::new(after, &[])];
        builder.terminate(unrolled, Kind::Branch, &[goes_on], edges);
        values
    }

    /// A condition for the latch's edges that takes the back edge if iterations remain after the last group.
    fn remainder_test(&self, builder: &mut IrBuilder, trips: Operand, test_of_last_copy: Operand) -> Operand {
        if let Some(trips) = self.counted.trips {
            self.counted.constant_test(!trips.is_multiple_of(self.factor as u64))
        } else if self.is_exact {
            let remainder = builder.with_word(Op::And, trips, self.factor as i32 - 1);
            builder.with_word(if self.counted.back_edge == 0 { Op::Ne } else { Op::Eq }, remainder, 0)
        } else {
            test_of_last_copy
        }
    }

    fn leaves_at_most_one_iteration(&self) -> bool {
        self.is_exact && (self.factor == 2 || self.counted.trips.is_some_and(|trips| trips % self.factor as u64 == 1))
    }
}

/// Computes the last iteration's counters, and what follows from them alone, from the number of iterations. The
/// unrolled loop then need not keep those that only its exit reads. A pointer is kept anyway.
fn compute_last_counters(
    builder: &mut IrBuilder,
    original: &BlockData,
    entry: &Edge,
    back_edge: usize,
    iterations: Operand,
    last_values: &mut ValueMap,
) {
    let mut recomputed: Vec<Value> = Vec::new();
    for (position, &param) in original.params.iter().enumerate() {
        let Some(step) = constant_step(original, param, original.edges[back_edge].args[position]) else { continue };
        if is_address(original, param) {
            continue;
        }
        let travelled = builder.with_word(Op::Mul, iterations, step);
        let end = builder.op(Op::Add, entry.args[position], travelled);
        last_values.set(param, builder.with_word(Op::Sub, end, step));
        recomputed.push(param);
    }
    for inst in original.insts.iter().filter(|inst| inst.opcode().is_some() && inst.is_pure()) {
        let is_invariant = |value: Value| !last_values.contains(value);
        if inst.uses().all(|value| recomputed.contains(&value) || is_invariant(value)) {
            let result = inst.results[0];
            let args: Vec<Operand> = inst.args.iter().map(|&arg| last_values.get(arg)).collect();
            last_values.set(result, builder.make(inst.kind.clone(), &args, builder.types()[result]));
            recomputed.push(result);
        }
    }
}

/// The constant that the block adds to `param` to get `next`.
fn constant_step(block: &BlockData, param: Value, next: Operand) -> Option<i32> {
    let mut additions = block.insts.iter().filter(|inst| inst.opcode() == Some(Op::Add.w32()));
    let increment = additions.find(|inst| inst.args[0] == param.into() && next == inst.results[0].into())?;
    Some(increment.args[1].constant()? as i32)
}

fn is_address(block: &BlockData, value: Value) -> bool {
    block.insts.iter().any(|inst| inst.addressing().is_some_and(|(_, at)| inst.args[at] == value.into()))
}
