//! The runs to which a block's operations can rise, each reached in one step over all that lies between.

use super::graph::{Graph, RunId};
use mdl_ir::Block;
use smallvec::SmallVec;

/// How far an operation looks: dominators, and blocks passed over.
const MAX_RUNGS: usize = 6;
const MAX_BETWEEN: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Rung {
    /// The last run of a dominator in the same loop.
    pub run: RunId,
    /// How many of the ladder's runs lie between.
    pub passed: usize,
    /// Whenever it runs, the block does.
    pub is_equivalent: bool,
    pub passes_cycle: bool,
    /// How likely control is to go from it to the block.
    pub chance: f32,
}

/// The nearest rung is first.
#[derive(Default)]
pub(super) struct Ladder {
    pub rungs: SmallVec<[Rung; MAX_RUNGS]>,
    pub between: Vec<RunId>,
}

impl Graph<'_> {
    /// It ends below the first call. It leads over scheduled blocks, or if `top` is given, over any up to that one.
    pub fn ladder(&self, block: Block, top: Option<Block>) -> Ladder {
        let (flow, frequencies) = (&self.selected.flow, &self.selected.frequencies);
        let (mut ladder, mut inside, mut passes_cycle) = (Ladder::default(), vec![block], false);
        let mut lower = block;
        while let Some(upper) =
            flow.dominator[lower].filter(|_| top.map_or(ladder.rungs.len() < MAX_RUNGS, |top| lower != top))
        {
            let mut pending = vec![lower];
            while let Some(reached) = pending.pop() {
                if reached != block && !inside.contains(&reached) {
                    let [first, last] = self.runs_of[reached];
                    if first != last || !self.runs[first].is_scheduled && top.is_none() || inside.len() > MAX_BETWEEN {
                        return ladder;
                    }
                    inside.push(reached);
                    ladder.between.push(first);
                }
                for &(from, _) in &flow.predecessors[reached] {
                    if from == block {
                        return ladder;
                    }
                    passes_cycle |= self.positions[from] >= self.positions[reached];
                    pending.extend(Some(from).filter(|&from| from != upper && !inside.contains(&from)));
                }
            }
            let run = self.runs_of[upper][1];
            if flow.loop_of[upper] == flow.loop_of[block] && !self.runs[run].is_kernel {
                let mut edges =
                    inside[1..].iter().chain([&upper]).flat_map(|&from| &self.selected.function.blocks[from].edges);
                let is_equivalent = !passes_cycle && edges.all(|edge| inside.contains(&edge.to));
                let chance = if is_equivalent { 1.0 } else { (frequencies[block] / frequencies[upper]).min(1.0) };
                ladder.rungs.push(Rung { run, passed: ladder.between.len(), is_equivalent, passes_cycle, chance });
            }
            lower = upper;
        }
        ladder
    }
}
