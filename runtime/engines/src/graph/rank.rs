//! Ranks a run's operations by height, from its dependence graph.
//!
//! The shared builder gives the graph. It goes stale with the first move, so what later moves need is copied to the
//! operations: each one's height, and its dependences other than through operands. Def-use chains give the rest.

use super::{Endpoint, OpId, Precedence, ProgramGraph, RunId, form_of};
use crate::tuning::{MAX_RECEIVERS_FOR_HEIGHT, MAX_USERS_FOR_HEIGHT};
use index_vec::IndexVec;
use mdl_code::dependences::{
    Dependence, DependenceGraph, DependenceKind, Memory, Reading, Sequence, Task, TaskId, Touch,
};
use mdl_core::FormId;
use smallvec::SmallVec;

/// Whether the readers of a value are kept ahead of the operation that takes its register.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replacements {
    /// For a run whose operations may still leave it.
    Ignored,
    /// For a run that is about to be compacted.
    Ordered,
}

pub(crate) fn rank(graph: &mut ProgramGraph, run: RunId, replacements: Replacements) {
    let ops: IndexVec<TaskId, OpId> = graph.all_ops(run).collect();
    let mut builder = std::mem::take(&mut graph.dependences);
    let tasks: IndexVec<TaskId, Task> = ops.iter().map(|&op| task(graph, op, run)).collect();
    builder.build(&Sequence {
        tasks: &tasks,
        reading: Reading::Values,
        holders: graph.selected.function.values.len(),
        uses_hot_spots: false,
        tags: graph.context.tags,
        model: graph.model(),
    });
    drop(tasks);
    if replacements == Replacements::Ordered {
        order_replacements(graph, run, &mut builder.graph);
    }

    let mut heights: IndexVec<TaskId, u32> = ops.iter().map(|&op| height_by_itself(graph, op, run)).collect();
    // Mutation may still change a reader, so a result counts as ready when its quickest reader could have it.
    builder.graph.raise_heights(&mut heights, |edge| match edge.kind {
        DependenceKind::Flow { .. } => graph.ops[ops[edge.from]].form.map_or(0, |form| graph.quickest(form)),
        _ => edge.latency as u32,
    });

    for (&op, &height) in ops.iter().zip(&heights) {
        graph.ops[op].height = height;
        graph.ops[op].after.clear();
    }
    for edge in builder.graph.edges().filter(|edge| !matches!(edge.kind, DependenceKind::Flow { .. })) {
        graph.ops[ops[edge.to]].after.push(Precedence { earlier: ops[edge.from], cycles: edge.latency as u8 });
    }
    graph.runs[run].height = heights.into_iter().max().unwrap_or(0);
    graph.dependences = builder;
}

/// The run's operations without its end, the highest first. Each comes after all that it depends on.
pub(crate) fn by_height(graph: &ProgramGraph, run: RunId) -> Vec<OpId> {
    let mut ranked = graph.runs[run].ops.clone();
    ranked.sort_by_key(|&op| std::cmp::Reverse(graph.ops[op].height));
    ranked
}

/// Orders an access that was added to a ranked run after the accesses before it.
pub(crate) fn order_new_access(graph: &mut ProgramGraph, op: OpId, run: RunId) {
    let earlier = graph.runs[run].ops.iter().copied().take_while(|&other| other != op);
    let precedence = |earlier: OpId| {
        Some(Precedence { earlier, cycles: graph.access_order(&graph.ops[earlier].inst, &graph.ops[op].inst)? })
    };
    graph.ops[op].after = earlier.filter_map(precedence).collect();
}

fn task<'g>(graph: &'g ProgramGraph, op: OpId, run: RunId) -> Task<'g> {
    let inst = &graph.ops[op].inst;
    if let Some(form) = form_of(inst) {
        // The end comes after all accesses anyway.
        let memory = match inst.access.as_deref() {
            Some(access) if graph.runs[run].end != Some(op) => Memory::Access(access),
            _ => Memory::None,
        };
        return Task::on_values(form, inst, memory, graph.model());
    }
    // A call's values belong to no operand of its form. Only the edges matter here, and not their latencies.
    Task {
        form: graph.ops[op].form.unwrap_or(FormId::new(0)),
        reads: inst.uses().map(|value| Touch::new(0, value)).collect(),
        writes: inst.results.iter().map(|&result| Touch::new(0, result)).collect(),
        memory: Memory::None,
    }
}

fn order_replacements(graph: &ProgramGraph, run: RunId, dependences: &mut DependenceGraph) {
    let ops = &graph.runs[run].ops;
    for (position, &op) in ops.iter().enumerate() {
        for replaced in graph.replaced_by(op) {
            if graph.users[replaced][..] == [Endpoint::Op(op)] {
                continue;
            }
            for reader in (0..position).filter(|&reader| graph.reads(ops[reader], replaced)) {
                dependences.add(Dependence::new(
                    TaskId::new(reader),
                    TaskId::new(position),
                    DependenceKind::Replacement,
                    0,
                ));
            }
        }
    }
}

/// An operation's own latency. Where heights reach into later blocks, also what waits for it there.
fn height_by_itself(graph: &ProgramGraph, op: OpId, run: RunId) -> u32 {
    let latency = graph.ops[op].form.map_or(0, |form| graph.timing(form).done.into());
    match graph.runs[run].onward_height {
        None => latency,
        Some(onward) if graph.runs[run].end == Some(op) => latency + onward,
        Some(_) => latency + height_of_later_users(graph, op, run),
    }
}

/// The greatest height of a user in a later block of the same loop, scaled by how likely that block is to follow.
fn height_of_later_users(graph: &ProgramGraph, op: OpId, run: RunId) -> u32 {
    let block = graph.runs[run].block;
    let frequencies = &graph.selected.frequencies;
    let loop_of = &graph.selected.flow.loop_of;
    let mut values: SmallVec<[_; 4]> = graph.ops[op].inst.results.iter().copied().collect();
    for &result in &graph.ops[op].inst.results {
        values.extend(graph.receiving_params(result).take(MAX_RECEIVERS_FOR_HEIGHT));
    }
    let mut height = 0;
    for value in values {
        for user in graph.users[value].iter().take(MAX_USERS_FOR_HEIGHT).filter_map(|user| user.op()) {
            let later = graph.runs[graph.home(user)].block;
            if graph.positions[later] > graph.positions[block] && loop_of[later] == loop_of[block] {
                let chance = (frequencies[later] / frequencies[block]).min(1.0);
                height = height.max((graph.ops[user].height as f32 * chance) as u32);
            }
        }
    }
    height
}
