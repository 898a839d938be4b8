//! The runs to which a block's operations can rise, each reached in one step over all that lies between.
//!
//! The paper calls that trailblazing, and finds the steps in a hierarchical task graph. Here they come from the
//! dominator tree. In a diamond `A -> B, C -> D`, the ladder of D has one rung, A, with B and C between. A runs exactly
//! when D does, so even a store may take that step if it can pass B's and C's accesses.

use crate::graph::{ProgramGraph, RunId};
use crate::tuning::{MAX_BLOCKS_PASSED, MAX_RUNGS};
use mdl_ir::Block;
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub(crate) struct Rung {
    /// The last run of a dominator in the same loop.
    pub run: RunId,
    /// How many of [`Ladder::between`] lie between it and the block.
    pub passed: usize,
    /// Whenever it runs, the block does. A move to it is then not speculative.
    pub is_equivalent: bool,
    /// A loop lies between, which might never end.
    pub passes_loop: bool,
    /// How likely control is to go from it to the block.
    pub chance: f32,
}

#[derive(Default)]
pub(crate) struct Ladder {
    /// The nearest first.
    pub rungs: SmallVec<[Rung; MAX_RUNGS]>,
    pub between: Vec<RunId>,
}

impl Ladder {
    /// It leads over scheduled blocks only. If `top` is given, it leads over any, and up to that block. It always ends
    /// below a call, and at the header of the block's own loop.
    pub fn of(graph: &ProgramGraph, block: Block, top: Option<Block>) -> Ladder {
        let mut climb = Climb { graph, block, top, ladder: Ladder::default(), inside: vec![block], passes_loop: false };
        let mut lower = block;
        while let Some(upper) = graph.selected.flow.dominator[lower] {
            let is_high_enough = top.map_or(climb.ladder.rungs.len() == MAX_RUNGS, |top| lower == top);
            if is_high_enough || !climb.pass_blocks(lower, upper) {
                break;
            }
            climb.add_rung(upper);
            lower = upper;
        }
        climb.ladder
    }
}

struct Climb<'g, 'a> {
    graph: &'g ProgramGraph<'a>,
    block: Block,
    top: Option<Block>,
    ladder: Ladder,
    /// The block, and then those that have been passed.
    inside: Vec<Block>,
    passes_loop: bool,
}

impl Climb<'_, '_> {
    /// Passes `lower`, and all blocks on the paths to it from its dominator `upper`. Returns whether that is possible.
    fn pass_blocks(&mut self, lower: Block, upper: Block) -> bool {
        let graph = self.graph;
        let mut pending = vec![lower];
        while let Some(reached) = pending.pop() {
            if !self.inside.contains(&reached) {
                let run = graph.first_run(reached);
                let is_passable = graph.is_one_run(reached) && (graph.runs[run].is_scheduled || self.top.is_some());
                if !is_passable || self.inside.len() > MAX_BLOCKS_PASSED {
                    return false;
                }
                self.inside.push(reached);
                self.ladder.between.push(run);
            }
            for &(from, _) in graph.predecessors(reached) {
                if from == self.block {
                    return false;
                }
                self.passes_loop |= graph.positions[from] >= graph.positions[reached];
                if from != upper && !self.inside.contains(&from) {
                    pending.push(from);
                }
            }
        }
        true
    }

    fn add_rung(&mut self, upper: Block) {
        let graph = self.graph;
        let run = graph.last_run(upper);
        if graph.selected.flow.loop_of[upper] != graph.selected.flow.loop_of[self.block] || graph.runs[run].is_kernel {
            return;
        }
        let mut edges = self.inside[1..].iter().chain([&upper]).flat_map(|&from| &graph.block(from).edges);
        let is_equivalent = !self.passes_loop && edges.all(|edge| self.inside.contains(&edge.to));
        let frequencies = &graph.selected.frequencies;
        let chance = if is_equivalent { 1.0 } else { (frequencies[self.block] / frequencies[upper]).min(1.0) };
        let passed = self.ladder.between.len();
        self.ladder.rungs.push(Rung { run, passed, is_equivalent, passes_loop: self.passes_loop, chance });
    }
}
