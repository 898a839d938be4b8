//! Trace scheduling and Trace Scheduling-2, after Fisher.
//!
//! Blocks are scheduled in topological order. A block's own operations compete for its cycles with those of the blocks
//! below it. Those from below a join leave copies on its other edges, and own ones that the jump overtakes go to the
//! successors that need them.

mod cluster;
mod rejoin;
mod split;

use super::graph::{Graph, OpId, RunId};
use super::ladder::Ladder;
use cluster::{Clusters, Origin};
use index_vec::IndexVec;
use mdl_ir::Block;
use mdl_select::Selected;

/// How far a block looks: blocks, and the operations of each.
const MAX_ORIGINS: usize = 14;
const MAX_CANDIDATES: usize = 40;
const LEAST_YIELD: f32 = 0.08;
/// Compensation may add this share to a function's operations, and this many more.
const GROWTH_PERCENT: usize = 50;
const FREE_GROWTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracing {
    /// Operations move along traces only, by their heights, and leave a copy at each join.
    Classic,
    /// They also pass between equivalent blocks without copies, and are ranked by speculative yield.
    WithYield,
    /// They come from the whole cluster, and so from both sides of a branch.
    Nonlinear,
}

pub(super) struct Tracer {
    tracing: Tracing,
    clusters: Clusters,
    next_on_trace: IndexVec<Block, Option<Block>>,
    /// How many more copies compensation may make.
    growth_left: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    op: OpId,
    /// Its position among the origins, unless it is the block's own.
    origin: Option<usize>,
    priority: f32,
}

impl Tracer {
    pub fn new(selected: &Selected, tracing: Tracing) -> Tracer {
        let clusters = Clusters::of(&selected.function, &selected.flow, &selected.flow.positions());
        let size: usize = selected.function.blocks.iter().map(|block| block.insts.len()).sum();
        let next_on_trace = clusters.pick_traces(&selected.frequencies);
        Tracer { tracing, clusters, next_on_trace, growth_left: size * GROWTH_PERCENT / 100 + FREE_GROWTH }
    }

    /// Gives every operation its height in its cluster's dependence graph.
    pub fn rank(&self, graph: &mut Graph) {
        for block in graph.selected.flow.order.clone().into_iter().rev() {
            let [first, last] = graph.runs_of[block];
            let onward = self.clusters.edges[block].iter().filter_map(|&(to, probability)| Some((to?, probability)));
            let heights = onward.map(|(to, probability)| probability * graph.runs[graph.runs_of[to][0]].height as f32);
            graph.runs[last].onward_height = Some(heights.sum::<f32>() as u32);
            for run in (first.index()..=last.index()).rev().map(RunId::new) {
                graph.rerank(run);
            }
        }
    }

    fn origins(&self, graph: &Graph, top: Block) -> Vec<Origin> {
        let mut count = 0;
        let mut origins = self.clusters.below(top, |from, chance, to| {
            let is_open = from == top || graph.runs_of[from][0] == graph.runs_of[from][1];
            count += usize::from(!graph.runs[graph.runs_of[to][0]].ops.is_empty());
            is_open && chance >= LEAST_YIELD && count <= MAX_ORIGINS && !graph.runs[graph.runs_of[to][0]].is_scheduled
        });
        if self.tracing != Tracing::Nonlinear {
            let mut last = top;
            origins.retain_mut(|origin| {
                let edge = self.clusters.edges[last].iter().position(|edge| edge.0 == Some(origin.block));
                let edge = edge.filter(|_| self.next_on_trace[last] == Some(origin.block));
                edge.map(|edge| origin.entry = (std::mem::replace(&mut last, origin.block), edge as u32)).is_some()
            });
        }
        origins
    }

    /// Completes the last run of a block, whose own operations have been compacted.
    pub fn fill(&mut self, graph: &mut Graph, run: RunId) {
        let top = graph.runs[run].block;
        let (displaced, origins) = (self.advance_jump(graph, run), self.origins(graph, top));
        let own = displaced.iter().map(|&op| Candidate { op, origin: None, priority: graph.ops[op].height as f32 });
        let mut candidates: Vec<Candidate> = own.collect();
        for (index, origin) in origins.iter().enumerate().filter(|_| graph.runs[run].length > 0) {
            let weight = if self.tracing == Tracing::Classic { 1.0 } else { origin.speculative_yield };
            let ranked = graph.by_height(graph.runs_of[origin.block][0]).into_iter().take(MAX_CANDIDATES);
            let candidate =
                |op: OpId| Candidate { op, origin: Some(index), priority: graph.ops[op].height as f32 * weight };
            candidates.extend(ranked.filter(|_| weight >= LEAST_YIELD).map(candidate));
        }
        candidates.sort_by(|a, b| b.priority.total_cmp(&a.priority));
        let mut ladders: Vec<Option<Ladder>> = origins.iter().map(|_| None).collect();
        // An operation can outrank one that it reads, so those that were not ready have a second turn.
        for _ in 0..2 {
            candidates.retain(|&Candidate { op, origin, .. }| {
                let Some(index) = origin else { return !graph.place_within(op, run) };
                let home = graph.runs_of[origins[index].block][0];
                let is_waiting = |value| graph.run_of(value).is_some_and(|other| other == home);
                if !graph.may_leave(op, home) || graph.ops[op].inst.uses().any(is_waiting) && !graph.method.mutates {
                    return graph.ops[op].run == Some(home);
                }
                let ladder = ladders[index].get_or_insert_with(|| self.ladder(graph, &origins, index, run));
                let is_unready = |value| graph.definition(value).is_some_and(|feeder| feeder.place.is_none());
                let was_unready = graph.ops[op].inst.uses().any(is_unready);
                !(graph.move_val(op, ladder) || self.rise_past_joins(graph, op, &origins, index, run)) && was_unready
            });
        }
        self.push_down(graph, run, &displaced);
    }

    /// The one step from an origin to the run, if it needs no compensation.
    fn ladder(&self, graph: &Graph, origins: &[Origin], index: usize, run: RunId) -> Ladder {
        let (Origin { block, speculative_yield, .. }, flow) = (origins[index], &graph.selected.flow);
        let joins = |origin: &Origin| flow.predecessors[origin.block].len() > 1;
        let is_classic = self.tracing == Tracing::Classic;
        if !flow.dominates(graph.runs[run].block, block) || is_classic && origins[..=index].iter().any(joins) {
            return Ladder::default();
        }
        let mut ladder = graph.ladder(block, Some(graph.runs[run].block));
        ladder.rungs.retain(|rung| rung.run == run);
        ladder
            .rungs
            .iter_mut()
            .for_each(|rung| rung.chance = if is_classic { speculative_yield.max(0.5) } else { speculative_yield });
        ladder
    }
}
