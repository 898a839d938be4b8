//! Motion up one path of a cluster, with compensation code on the other edges of each join that it passes.
//!
//! At each join the operation is isolated: every edge gets a copy. The copy on the path goes on rising, and the others
//! stay as compensation. All of it is planned first, and nothing changes unless the operation finds a cycle at the top.

use super::cluster::OriginBlock;
use crate::graph::{EdgeRef, OpId, ProgramGraph, RunId};
use crate::percolation::hoist::{landing, lift};
use crate::percolation::isolate::{EdgePlan, can_isolate, is_plain_join, is_worth_copies, isolate_at};
use crate::percolation::ladder::{Ladder, Rung};
use crate::tuning::{COLD_EDGE_SHARE, LEAST_REJOIN_SHARE, MAX_JOINS_PASSED, REJOIN_SLACK};
use mdl_ir::{Block, Inst, Value, narrate};

/// A join on the way up.
struct Crossing {
    join: Block,
    /// One for each edge into it.
    plans: Vec<EdgePlan>,
    /// The position of the edge that the path takes.
    taken: usize,
}

/// The way from an operation's block up to the run that it is to join.
struct Ascent {
    /// The lowest first.
    crossings: Vec<Crossing>,
    /// The runs between.
    passed: Vec<RunId>,
    /// The operation as it is at the top.
    inst: Inst,
    /// No branch on the way can lead elsewhere.
    is_equivalent: bool,
}

/// Moves an operation of `origins[position]` into `run` along the likeliest path, if there is a join on that. Returns
/// whether it did. Its copies are taken from `copies_left`.
pub(super) fn rise_past_joins(
    graph: &mut ProgramGraph,
    op: OpId,
    origins: &[OriginBlock],
    position: usize,
    run: RunId,
    copies_left: &mut usize,
) -> bool {
    let origin = origins[position];
    let is_at_home = graph.ops[op].run == Some(graph.first_run(origin.block));
    if !is_at_home || !is_worth_copies(graph, op, REJOIN_SLACK) || !can_isolate(graph, op) {
        return false;
    }
    let top = graph.runs[run].block;
    let Some(Ascent { crossings, passed, inst, is_equivalent }) = plan_ascent(graph, op, origins, origin, top) else {
        return false;
    };
    let copies: usize = crossings.iter().map(|crossing| crossing.plans.len() - 1).sum();
    if !(1..=MAX_JOINS_PASSED).contains(&crossings.len()) || copies > *copies_left {
        return false;
    }
    let rung = Rung { run, passed: passed.len(), is_equivalent, passes_loop: false, chance: origin.speculative_yield };
    let ladder = Ladder { rungs: [rung][..].into(), between: passed };
    let Some(landing) = landing(graph, op, &inst, &ladder) else { return false };

    narrate!(
        Trace,
        "an operation rises from block {} to block {}, and leaves {copies} copies",
        origin.block.index(),
        top.index()
    );
    *copies_left -= copies;
    let mut rising = op;
    for Crossing { join, plans, taken } in crossings {
        rising = isolate_at(graph, rising, join, plans)[taken];
    }
    lift(graph, rising, landing, &ladder)
}

fn plan_ascent(
    graph: &ProgramGraph,
    op: OpId,
    origins: &[OriginBlock],
    mut origin: OriginBlock,
    top: Block,
) -> Option<Ascent> {
    let inst = graph.ops[op].inst.clone();
    let mut ascent = Ascent { crossings: Vec::new(), passed: Vec::new(), inst, is_equivalent: true };
    loop {
        // A block with one predecessor can have parameters too, and is then crossed in the same way.
        if graph.predecessors(origin.block).len() > 1 || !graph.block(origin.block).params.is_empty() {
            let crossing = plan_crossing(graph, op, &ascent, origin)?;
            ascent.inst = crossing.plans[crossing.taken].inst.clone();
            ascent.crossings.push(crossing);
        }
        let (from, _) = origin.entry;
        ascent.is_equivalent &= graph.block(from).edges.len() == 1;
        if from == top {
            return Some(ascent);
        }
        origin = *origins.iter().find(|other| other.block == from)?;
        ascent.passed.push(graph.first_run(from));
    }
}

/// `ascent` has reached the start of the origin's block.
fn plan_crossing(graph: &ProgramGraph, op: OpId, ascent: &Ascent, origin: OriginBlock) -> Option<Crossing> {
    let join = origin.block;
    let inst = &ascent.inst;
    let share_of = |(from, _): EdgeRef| graph.selected.frequencies[from] / graph.selected.frequencies[join];
    let is_known_at_start = |value: Value| {
        graph.is_available_in(value, join) && graph.defining_run(value).is_none_or(|run| graph.runs[run].block != join)
    };
    // The copies run whenever the join does, though the original may not have.
    let is_harmless = ascent.is_equivalent || inst.access.as_ref().is_none_or(|access| access.cannot_fault);
    if share_of(origin.entry) < LEAST_REJOIN_SHARE
        || !is_plain_join(graph, join)
        || !is_harmless
        || !inst.uses().all(is_known_at_start)
    {
        return None;
    }

    let plan_edge = |&edge: &EdgeRef| {
        let (from, _) = edge;
        let plan = EdgePlan::new(graph, op, inst, edge, join)?;
        let run = &graph.runs[graph.last_run(from)];
        if edge == origin.entry {
            return Some(plan);
        }
        if run.is_scheduled {
            return plan.placed(graph, op, join);
        }
        // The first copy in a block on an edge costs that path a jump as well.
        let is_costly = graph.is_on_edge(from) && run.ops.is_empty() && share_of(edge) > COLD_EDGE_SHARE;
        (!is_costly && graph.block(from).edges.len() == 1).then_some(plan)
    };
    let edges = graph.predecessors(join);
    let plans = edges.iter().map(plan_edge).collect::<Option<_>>()?;
    let taken = edges.iter().position(|&edge| edge == origin.entry).expect("the entry is an edge into the block");
    Some(Crossing { join, plans, taken })
}
