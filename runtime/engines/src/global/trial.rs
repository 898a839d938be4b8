//! Lets a run be scheduled in several ways, by taking back all that one way changed.

use super::graph::{Graph, Node, Op, OpId, RunId};
use mdl_ir::{Block, Edge, Frame};

pub(super) struct Snapshot {
    runs: Vec<(RunId, Vec<(OpId, Op)>)>,
    block: Block,
    edges: Vec<Edge>,
    frame: Option<Frame>,
    steps: usize,
    remarks: usize,
}

impl Snapshot {
    /// How many steps the witness had.
    pub fn steps(&self) -> usize {
        self.steps
    }
}

impl Graph<'_> {
    /// Covers the operations of these runs, which are not yet scheduled, and the edges of the first one's block.
    pub fn snapshot(&self, runs: &[RunId]) -> Snapshot {
        let block = self.runs[runs[0]].block;
        let contents = |&run: &RunId| (run, self.all_ops(run).map(|op| (op, self.ops[op].clone())).collect());
        Snapshot {
            runs: runs.iter().map(contents).collect(),
            block,
            edges: self.selected.function.blocks[block].edges.clone(),
            frame: self.selected.function.frame,
            steps: self.steps.len(),
            remarks: self.remarks.len(),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        // Only a step of the witness can change more than places.
        let is_rewritten = self.steps.len() > snapshot.steps;
        for (run, saved) in snapshot.runs.iter().filter(|_| is_rewritten) {
            for op in self.all_ops(*run).collect::<Vec<_>>() {
                self.detach(op);
                self.ops[op].run = None;
            }
            for (id, op) in saved {
                self.ops[*id] = op.clone();
                self.attach(*id);
            }
            let end = self.runs[*run].end;
            self.runs[*run].ops = saved.iter().map(|&(id, _)| id).filter(|&id| Some(id) != end).collect();
        }
        if is_rewritten {
            let user = Node::Block(snapshot.block);
            let edges = &mut self.selected.function.blocks[snapshot.block].edges;
            let passed = |edges: &[Edge]| {
                edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value()).collect::<Vec<_>>()
            };
            passed(edges).into_iter().for_each(|value| self.users[value].retain(|other| *other != user));
            passed(&snapshot.edges).into_iter().for_each(|value| self.users[value].push(user));
            edges.clone_from(&snapshot.edges);
        }
        snapshot.runs.iter().for_each(|&(run, _)| self.clear_places(run));
        self.selected.function.frame = snapshot.frame;
        self.steps.truncate(snapshot.steps);
        self.remarks.truncate(snapshot.remarks);
    }

    pub fn clear_places(&mut self, run: RunId) {
        let data = &mut self.runs[run];
        data.ops.iter().chain(&data.end).for_each(|&op| self.ops[op].place = None);
        (data.table, data.profile) = Default::default();
    }
}
