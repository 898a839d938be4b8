//! Motion up one path of a cluster, with compensation on the other edges of each join that it passes.

use super::Tracer;
use super::cluster::Origin;
use crate::global::graph::{Graph, OpId, RunId};
use crate::global::isolate::EdgePlan;
use crate::global::ladder::{Ladder, Rung};
use mdl_ir::{Block, Inst};

const MAX_JOINS: usize = 2;
/// A join is passed only along an edge that brings at least this share of its control.
const LEAST_SHARE: f32 = 0.4;
/// An edge with no block of its own gets one for a copy only if it brings less than this.
const COLD_SHARE: f32 = 0.15;

/// A join on the way, with a plan for each of its edges.
struct Crossing {
    block: Block,
    plans: Vec<EdgePlan>,
    /// The one that the path takes.
    taken: usize,
}

impl Tracer {
    /// Moves an operation from its origin into `run` along the likeliest path, if there is a join on that.
    pub(super) fn rise_past_joins(
        &mut self,
        graph: &mut Graph,
        op: OpId,
        origins: &[Origin],
        index: usize,
        run: RunId,
    ) -> bool {
        let (home, top) = (graph.runs_of[origins[index].block][0], graph.runs[run].block);
        let is_critical = graph.ops[op].height + 2 >= graph.runs[home].height || graph.reads_isolated(op);
        if graph.ops[op].run != Some(home) || !is_critical || !graph.can_isolate(op) {
            return false;
        }
        let (mut inst, mut crossings, mut passed) = (graph.ops[op].inst.clone(), Vec::new(), Vec::new());
        let (mut origin, mut is_equivalent) = (origins[index], true);
        loop {
            let (from, data) = (origin.entry.0, &graph.selected.function.blocks[origin.block]);
            if !data.params.is_empty() || graph.selected.flow.predecessors[origin.block].len() > 1 {
                let Some(crossing) = self.cross(graph, op, &inst, origin, is_equivalent) else { return false };
                inst = crossing.plans[crossing.taken].inst.clone();
                crossings.push(crossing);
            }
            is_equivalent &= graph.selected.function.blocks[from].edges.len() == 1;
            if from == top {
                break;
            }
            let Some(&next) = origins.iter().find(|other| other.block == from) else { return false };
            passed.push(graph.runs_of[from][0]);
            origin = next;
        }
        let copies: usize = crossings.iter().map(|crossing| crossing.plans.len() - 1).sum();
        let chance = origins[index].speculative_yield;
        let rung = Rung { run, passed: passed.len(), is_equivalent, passes_cycle: false, chance };
        let ladder = Ladder { rungs: [rung][..].into(), between: passed };
        let is_affordable = (1..=MAX_JOINS).contains(&crossings.len()) && copies <= self.growth_left;
        let Some(landing) = is_affordable.then(|| graph.landing(op, &inst, &ladder)).flatten() else { return false };
        self.growth_left -= copies;
        let mut moving = op;
        for Crossing { block, plans, taken } in crossings {
            moving = graph.isolate_at(moving, block, plans)[taken];
        }
        graph.lift(moving, landing, &ladder)
    }

    /// `is_needed` says that the operation runs whenever the join does.
    fn cross(&self, graph: &Graph, op: OpId, inst: &Inst, origin: Origin, is_needed: bool) -> Option<Crossing> {
        let (block, frequencies) = (origin.block, &graph.selected.frequencies);
        let (sources, share) =
            (&graph.selected.flow.predecessors[block], |from: Block| frequencies[from] / frequencies[block]);
        let is_known = |value| graph.block_of(value).is_some_and(|home| graph.selected.flow.dominates(home, block));
        let is_above = |value| is_known(value) && graph.run_of(value).is_none_or(|run| graph.runs[run].block != block);
        let is_harmless = inst.access.as_ref().is_none_or(|access| is_needed || access.cannot_fault);
        if share(origin.entry.0) < LEAST_SHARE
            || !graph.is_plain_join(block)
            || !is_harmless
            || !inst.uses().all(is_above)
        {
            return None;
        }
        let plans = sources.iter().map(|&edge| {
            let (plan, run) = (graph.plan_edge(op, inst, edge, block)?, &graph.runs[graph.runs_of[edge.0][1]]);
            let makes_block = graph.is_on_edge(edge.0) && run.ops.is_empty() && share(edge.0) > COLD_SHARE;
            match (edge == origin.entry, run.is_scheduled) {
                (true, _) => Some(plan),
                (false, true) => graph.place_plan(op, plan, block),
                (false, false) => {
                    (!makes_block && graph.selected.function.blocks[edge.0].edges.len() == 1).then_some(plan)
                }
            }
        });
        Some(Crossing {
            block,
            plans: plans.collect::<Option<_>>()?,
            taken: sources.iter().position(|&edge| edge == origin.entry)?,
        })
    }
}
