//! Changes to a loop that can shorten its kernel, each for one thing that holds it back.

use super::model::LoopModel;
use crate::graph::{Endpoint, Nature, OpId, ProgramGraph, RunId, copies, form_of};
use crate::mutation::{self, Cause, Instance, LateValues, Regeneration};
use crate::percolation::{Compactor, Tactic};
use crate::tuning::{LATENESS_FACTOR, SHARING_DISTANCE};
use mdl_code::bounds::Load;
use mdl_code::pressure::Pool;
use mdl_ir::Value;
use mdl_ir::witness::Derivation;

#[derive(Clone, Copy)]
pub(super) struct LoopRuns {
    pub body: RunId,
    /// An edit may put spills there.
    pub preheader: RunId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Edit {
    /// For the recurrence through the test: the loads that it waits for take forms that cannot fault, so that they can
    /// start before the last test is done.
    pub dismisses: bool,
    /// For recurrences through values: mutations may add so many operations to shorten them.
    pub allowance: Option<u32>,
    /// For one busy kind of unit: its operations mutate into ones on other units.
    pub balances: bool,
    /// For registers.
    pub eviction: Option<Eviction>,
}

/// So many invariants of a pool give up their registers, and are reloaded or computed again in each iteration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Eviction {
    pub pool: Pool,
    pub count: usize,
}

impl Edit {
    /// `model` is that of the loop as it is now.
    pub fn apply(self, graph: &mut ProgramGraph, runs: LoopRuns, model: &LoopModel) {
        if self.dismisses {
            dismiss_tested_loads(graph, runs.body, model);
        }
        if let Some(allowance) = self.allowance {
            shorten_recurrences(graph, runs.body, model, allowance);
        }
        if self.balances {
            balance(graph, runs.body);
        }
        if let Some(Eviction { pool, count }) = self.eviction {
            for value in evictable(graph, runs.body, pool).into_iter().take(count) {
                evict(graph, value, runs);
            }
        }
    }
}

fn dismiss_tested_loads(graph: &mut ProgramGraph, run: RunId, model: &LoopModel) {
    for (op, &feeds_branch) in graph.runs[run].ops.clone().into_iter().zip(&model.feeds_branch) {
        let may_fault =
            graph.ops[op].inst.access.as_ref().is_some_and(|access| !access.volatile && !access.cannot_fault);
        if feeds_branch && may_fault {
            mutation::dismiss(graph, op);
        }
    }
}

/// Compacts the loop as if the values that recur came very late. `Mutate` then takes all that it can off their paths, so
/// that `(s + a) + b` becomes `s + (a + b)`. The mutations stay, and the cycles are thrown away.
fn shorten_recurrences(graph: &mut ProgramGraph, run: RunId, model: &LoopModel, allowance: u32) {
    let recurs = |&param: &Value| model.body.source(param).is_some_and(|source| model.recurs[source.task]);
    let late = LateValues {
        values: graph.block(model.body.block).params.iter().copied().filter(recurs).collect(),
        cycle: LATENESS_FACTOR * (model.recurrence_bound + model.resource_bound + model.latency_bound) as u32,
    };
    let tactic = Tactic { allowance: Some(allowance), late: Some(late), keeps_order: true, ..Tactic::default() };
    Compactor::compact(graph, run, &tactic);
    graph.clear_placements(run);
}

/// Gives each operation on the busiest units the mutation that lowers the load most.
fn balance(graph: &mut ProgramGraph, run: RunId) {
    let mut load = Load::of(graph.model().groups(), graph.all_ops(run).filter_map(|op| graph.ops[op].form));
    for op in graph.runs[run].ops.clone() {
        let is_on_busiest = graph.ops[op].form.is_some_and(|form| load.is_on_busiest(form));
        if graph.ops[op].run.is_none() || !is_on_busiest {
            continue;
        }
        let Some(set) = mutation::set_of(graph, op, &[run]) else { continue };
        let instances = set.members.iter().filter_map(|member| Instance::of(graph, op, &set, member));
        let weighed = instances.map(|instance| (load_after(graph, &load, op, &instance), instance));
        if let Some((lighter, instance)) = weighed.min_by(|(a, _), (b, _)| a.cycles().total_cmp(&b.cycles()))
            && lighter.cycles() < load.cycles()
        {
            let realized = mutation::realize(graph, op, instance, Cause::Resources);
            graph.sweep(realized.released, Some(run));
            load = lighter;
        }
    }
}

fn load_after<'l>(graph: &ProgramGraph, load: &Load<'l>, op: OpId, instance: &Instance) -> Load<'l> {
    let mut load = load.clone();
    for form in instance.insts.iter().filter_map(form_of) {
        load.add(form, 1);
    }
    let freed_here = instance.freed.iter().filter(|&&freed| graph.ops[freed].run == graph.ops[op].run);
    for form in freed_here.chain([&op]).filter_map(|&gone| graph.ops[gone].form) {
        load.remove(form);
    }
    load
}

/// The invariants of a pool that neither the loop's branch nor its edges read, the least read first.
pub(super) fn evictable(graph: &ProgramGraph, run: RunId, pool: Pool) -> Vec<Value> {
    let block = graph.runs[run].block;
    let is_at_end = |&user: &Endpoint| {
        user == Endpoint::Block(block) || user.op().is_some_and(|op| graph.runs[run].end == Some(op))
    };
    let is_evictable = |&value: &Value| {
        graph.pools.of[value] == pool
            && graph.defining_block(value) != Some(block)
            && !graph.users[value].iter().any(is_at_end)
    };
    let mut reads: Vec<Value> =
        graph.runs[run].ops.iter().flat_map(|&op| graph.ops[op].inst.uses()).filter(is_evictable).collect();
    reads.sort_unstable();
    let mut by_value: Vec<&[Value]> = reads.chunk_by(|a, b| a == b).collect();
    by_value.sort_by_key(|reads| reads.len());
    by_value.into_iter().map(|reads| reads[0]).collect()
}

/// Users that are near each other share one instance.
fn evict(graph: &mut ProgramGraph, value: Value, runs: LoopRuns) {
    let Some(regeneration) = Regeneration::plan(graph, value, |_| false, runs.preheader) else { return };
    graph.runs[runs.preheader].ops.extend(regeneration.spill);
    let ops = graph.runs[runs.body].ops.clone();
    let positions: Vec<usize> = (0..ops.len()).filter(|&position| graph.reads(ops[position], value)).collect();
    for near in positions.chunk_by(|earlier, later| later - earlier <= SHARING_DISTANCE) {
        let users: Vec<OpId> = near.iter().map(|&position| ops[position]).collect();
        regeneration.serve(graph, &users);
    }
}

/// Writes out the copies that the back edge would make, so that they are part of the kernel. It needs one for a value
/// from outside the loop, for one from another cluster, and for one that two parameters take.
pub(super) fn copy_carried_values(graph: &mut ProgramGraph, run: RunId) {
    let block = graph.runs[run].block;
    let back_edge = graph.block(block).edges.iter().position(|edge| edge.to == block).expect("the run is a loop");
    for position in 0..graph.block(block).params.len() {
        let args = &graph.block(block).edges[back_edge].args;
        let Some(old) = args[position].value() else { continue };
        let cluster = graph.selected.cluster(graph.block(block).params[position]);
        let crosses_clusters = graph.selected.cluster(old).zip(cluster).is_some_and(|(from, to)| from != to);
        let needs_copy =
            crosses_clusters || graph.defining_block(old) != Some(block) || args[..position].contains(&old.into());
        if !needs_copy {
            continue;
        }
        let new = graph.new_value(graph.selected.banks[old], cluster);
        let Some(copy) = copies::instruction(graph, old, new, graph.selected.function.location) else { continue };
        graph.steps.push(Derivation::Rename { new, old });
        let copy = graph.add_op(copy, None, run);
        graph.ops[copy].nature = Nature::Copy;
        graph.runs[run].ops.push(copy);
        graph.pass_instead((block, back_edge as u32), position, new);
    }
}
