//! Trace scheduling and Trace Scheduling-2, after sections 3 and 6 of Fisher, "Global Code Generation for
//! Instruction-Level Parallelism: Trace Scheduling-2".
//!
//! A cluster is a region without back edges, and its blocks are scheduled in topological order. Once a block's own
//! operations are compacted, those of the blocks below compete for the cycles that are still free. An operation's
//! priority is its height times its speculative yield: the chance that control reaches the block that it came from.
//!
//! ```text
//!              A: if c goto C                 A has one free slot.
//!           0.7 /          \ 0.3
//!     B: u = load p        C: v = x * y       `u` has height 4, so its priority is 4 * 0.7 = 2.8.
//!        w = u + 1            z = v * v       `v` has height 6, and gets only 6 * 0.3 = 1.8.
//! ```
//!
//! The load gets the slot, if it cannot fault. Classic trace scheduling would never look at C, which is off the trace.
//!
//! Two kinds of move need compensation code. An operation from below a join leaves a copy on the join's other edges
//! ([`rejoin`]). And when the jump overtakes an operation of its own block, that goes to the successors which need it
//! ([`split`]). All other moves are those of `percolation`, with the same limits on units and registers.
//!
//! The blocks above the one being scheduled must be done. Afterwards its length is settled, and only a copy for a join
//! below can still enter it.

mod cluster;
mod rejoin;
mod sides;
mod split;

use crate::graph::rank::{Replacements, by_height, rank};
use crate::graph::{OpId, ProgramGraph, RunId};
use crate::method::Tracing;
use crate::percolation::hoist::{may_leave, move_val};
use crate::percolation::ladder::Ladder;
use crate::tuning::{
    BRANCH_CHANCE, COMPENSATION_PERCENT, FREE_COMPENSATION, LEAST_YIELD, MAX_CANDIDATES_OF_ORIGIN, MAX_ORIGINS,
};
use cluster::{Clusters, OriginBlock};
use index_vec::IndexVec;
use mdl_code::Selected;
use mdl_ir::{Block, Value, narrate};

pub(crate) struct Tracer {
    tracing: Tracing,
    clusters: Clusters,
    next_on_trace: IndexVec<Block, Option<Block>>,
    /// How many more copies compensation code may make.
    copies_left: usize,
}

/// An operation that competes for a cycle.
#[derive(Clone, Copy)]
struct Contender {
    op: OpId,
    /// The position of its block among the origins, or `None` if the jump displaced it from the block itself.
    origin: Option<usize>,
    priority: f32,
}

/// The run that is being filled, and the blocks below it that it takes operations from.
struct Frontier {
    run: RunId,
    /// In topological order.
    origins: Vec<OriginBlock>,
    /// The step from each origin to the run, once it has been needed.
    ladders: Vec<Option<Ladder>>,
}

impl Tracer {
    pub fn new(selected: &Selected, tracing: Tracing) -> Tracer {
        let operations: usize = selected.function.blocks.iter().map(|block| block.insts.len()).sum();
        let clusters = Clusters::of(&selected.function, &selected.flow);
        Tracer {
            tracing,
            next_on_trace: clusters.pick_traces(&selected.frequencies),
            clusters,
            copies_left: operations * COMPENSATION_PERCENT / 100 + FREE_COMPENSATION,
        }
    }

    /// Gives every operation its height in its whole cluster. Later blocks go first, since earlier ones add to theirs.
    pub fn rank_clusters(&self, graph: &mut ProgramGraph) {
        for block in graph.selected.flow.order.clone().into_iter().rev() {
            let height_of = |next: Block| graph.runs[graph.first_run(next)].height as f32;
            let onward =
                self.clusters.edges[block].iter().filter_map(|edge| Some(edge.probability * height_of(edge.to?)));
            let last = graph.last_run(block);
            graph.runs[last].onward_height = Some(onward.sum::<f32>() as u32);
            for run in graph.runs_in(block).rev() {
                rank(graph, run, Replacements::Ignored);
            }
        }
    }

    /// Completes the last run of a block, whose own operations have been compacted.
    pub fn fill(&mut self, graph: &mut ProgramGraph, run: RunId) {
        let block = graph.runs[run].block;
        let displaced = split::advance_jump(graph, run, &self.clusters, self.tracing, self.copies_left);
        let origins = self.origins(graph, block);
        let mut frontier = Frontier { run, ladders: origins.iter().map(|_| None).collect(), origins };
        let mut contenders = self.contenders(graph, &frontier, &displaced);
        let [offered, before] = [contenders.len(), graph.runs[run].ops.len()];
        // An operation can outrank one that it reads, so those that were not ready have a second turn.
        for _ in 0..2 {
            contenders.retain(|&contender| self.take_turn(graph, &mut frontier, contender));
        }
        let risen = graph.runs[run].ops.len().saturating_sub(before);
        let copies = split::push_down(graph, run, &displaced);
        self.copies_left = self.copies_left.saturating_sub(copies);
        narrate!(
            Trace,
            "block {}: {offered} operations competed, from it and {} blocks below, and {risen} rose; {} more copies are allowed",
            block.index(),
            frontier.origins.len(),
            self.copies_left,
        );
    }

    /// The blocks below `top` that are near and likely enough. Nothing is taken from below a call.
    fn origins(&self, graph: &ProgramGraph, top: Block) -> Vec<OriginBlock> {
        let mut with_operations = 0;
        let origins = self.clusters.below(top, |from, chance, to| {
            let run = &graph.runs[graph.first_run(to)];
            if !run.ops.is_empty() {
                with_operations += 1;
            }
            let is_passable = from == top || graph.is_one_run(from);
            is_passable && chance >= LEAST_YIELD && with_operations <= MAX_ORIGINS && !run.is_scheduled
        });
        if self.tracing == Tracing::Nonlinear { origins } else { self.on_trace(top, origins) }
    }

    /// Those of the origins that follow `top` on its trace, each entered by the trace's own edge.
    fn on_trace(&self, top: Block, origins: Vec<OriginBlock>) -> Vec<OriginBlock> {
        let mut on_trace = Vec::new();
        let mut last = top;
        for origin in origins {
            if self.next_on_trace[last] == Some(origin.block) {
                let edge = self.clusters.edges[last].iter().position(|edge| edge.to == Some(origin.block));
                on_trace.push(OriginBlock { entry: (last, edge.expect("a trace follows edges") as u32), ..origin });
                last = origin.block;
            }
        }
        on_trace
    }

    /// The highest priority is first.
    fn contenders(&self, graph: &ProgramGraph, frontier: &Frontier, displaced: &[OpId]) -> Vec<Contender> {
        let contender = |op: OpId, origin: Option<usize>, weight: f32| Contender {
            op,
            origin,
            priority: graph.ops[op].height as f32 * weight,
        };
        let mut contenders: Vec<Contender> = displaced.iter().map(|&op| contender(op, None, 1.0)).collect();
        let has_cycles = graph.runs[frontier.run].length > 0;
        for (position, origin) in frontier.origins.iter().enumerate() {
            let weight = if self.tracing == Tracing::Classic { 1.0 } else { origin.speculative_yield };
            if has_cycles && weight >= LEAST_YIELD {
                let highest =
                    by_height(graph, graph.first_run(origin.block)).into_iter().take(MAX_CANDIDATES_OF_ORIGIN);
                contenders.extend(highest.map(|op| contender(op, Some(position), weight)));
            }
        }
        contenders.sort_by(|a, b| b.priority.total_cmp(&a.priority));
        contenders
    }

    /// Tries to give the operation a cycle in the frontier's run. Returns whether it is worth another turn.
    fn take_turn(&mut self, graph: &mut ProgramGraph, frontier: &mut Frontier, contender: Contender) -> bool {
        let Contender { op, origin, .. } = contender;
        let Some(position) = origin else { return !split::place_within(graph, op, frontier.run) };
        let home = graph.first_run(frontier.origins[position].block);
        // A mutation can look through an operand that has not moved.
        let waits_for_operand =
            !graph.method.mutates && graph.ops[op].inst.uses().any(|value| graph.defining_run(value) == Some(home));
        if waits_for_operand || !may_leave(graph, op, home) {
            return graph.ops[op].run == Some(home);
        }
        let is_unplaced = |value: Value| graph.definition(value).is_some_and(|feeder| feeder.placement.is_none());
        let was_unready = graph.ops[op].inst.uses().any(is_unplaced);

        let ladder = frontier.ladders[position]
            .get_or_insert_with(|| self.ladder(graph, &frontier.origins[..=position], frontier.run));
        let has_risen = move_val(graph, op, ladder)
            || rejoin::rise_past_joins(graph, op, &frontier.origins, position, frontier.run, &mut self.copies_left);
        !has_risen && was_unready
    }

    /// The one step from the last of `origins` to the run. It has no rung if the step would need compensation code.
    fn ladder(&self, graph: &ProgramGraph, origins: &[OriginBlock], run: RunId) -> Ladder {
        let top = graph.runs[run].block;
        let origin = origins[origins.len() - 1];
        // Classic trace scheduling knows nothing of dominators, and makes copies at every join.
        let is_classic = self.tracing == Tracing::Classic;
        let passes_join = || origins.iter().any(|origin| graph.predecessors(origin.block).len() > 1);
        if !graph.selected.flow.dominates(top, origin.block) || is_classic && passes_join() {
            return Ladder::default();
        }
        let mut ladder = Ladder::of(graph, origin.block, Some(top));
        ladder.rungs.retain(|rung| rung.run == run);
        for rung in &mut ladder.rungs {
            rung.chance =
                if is_classic { origin.speculative_yield.max(BRANCH_CHANCE) } else { origin.speculative_yield };
        }
        ladder
    }
}
