//! Lets a run be scheduled in several ways, by taking back all that one way changed.
//!
//! New values and operations are not freed. They stay in the graph's lists, and nothing refers to them.

use super::{Endpoint, GraphOp, OpId, ProgramGraph, RunId};
use mdl_ir::{Block, Edge, Frame, Value};

pub(crate) struct Snapshot {
    runs: Vec<SavedRun>,
    /// The block of the first run, and its edges.
    block: Block,
    edges: Vec<Edge>,
    /// A spill takes a slot.
    frame: Option<Frame>,
    /// How many of each the graph had.
    steps: usize,
    remarks: usize,
}

struct SavedRun {
    run: RunId,
    ops: Vec<(OpId, GraphOp)>,
}

impl Snapshot {
    /// Covers the operations of these runs, which must not be scheduled yet, and the edges of the first one's block.
    pub fn take(graph: &ProgramGraph, runs: &[RunId]) -> Snapshot {
        debug_assert!(runs.iter().all(|&run| !graph.runs[run].is_scheduled));
        let block = graph.runs[runs[0]].block;
        let save =
            |&run: &RunId| SavedRun { run, ops: graph.all_ops(run).map(|op| (op, graph.ops[op].clone())).collect() };
        Snapshot {
            runs: runs.iter().map(save).collect(),
            block,
            edges: graph.block(block).edges.clone(),
            frame: graph.selected.function.frame,
            steps: graph.steps.len(),
            remarks: graph.remarks.len(),
        }
    }

    /// Whether any instruction has changed since. Each such change leaves a step for the checker.
    pub fn is_rewritten(&self, graph: &ProgramGraph) -> bool {
        graph.steps.len() > self.steps
    }

    pub fn restore(&self, graph: &mut ProgramGraph) {
        if self.is_rewritten(graph) {
            for saved in &self.runs {
                saved.restore(graph);
            }
            self.restore_edges(graph);
        }
        for saved in &self.runs {
            graph.clear_placements(saved.run);
        }
        graph.selected.function.frame = self.frame;
        graph.steps.truncate(self.steps);
        graph.remarks.truncate(self.remarks);
    }

    fn restore_edges(&self, graph: &mut ProgramGraph) {
        let user = Endpoint::Block(self.block);
        let edges = &mut graph.selected.function.blocks[self.block].edges;
        for value in passed(edges) {
            graph.users[value].retain(|other| *other != user);
        }
        for value in passed(&self.edges) {
            graph.users[value].push(user);
        }
        edges.clone_from(&self.edges);
    }
}

impl SavedRun {
    fn restore(&self, graph: &mut ProgramGraph) {
        for op in graph.all_ops(self.run).collect::<Vec<_>>() {
            graph.detach(op);
            graph.ops[op].run = None;
        }
        for (id, op) in &self.ops {
            graph.ops[*id] = op.clone();
            graph.attach(*id);
        }
        let run = &mut graph.runs[self.run];
        run.ops = self.ops.iter().map(|&(id, _)| id).filter(|&id| Some(id) != run.end).collect();
    }
}

fn passed(edges: &[Edge]) -> impl Iterator<Item = Value> {
    edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value())
}
