//! Pipelines loops of one block, which have already been unrolled as far as the machine's width calls for.

mod body;
mod choose;
mod countdown;
mod expand;
mod fold;
mod improve;
mod lifetimes;
mod model;
mod search;

use super::graph::Graph;
use super::{Cycles, Method, Trail};
use crate::{Context, Failure};
use body::{Body, NodeId};
use expand::Draft;
use index_vec::{IndexVec, index_vec};
use mdl_ir::Block;
use mdl_ir::flow::Flow;
use mdl_ir::witness::{Part, Pipelining, Witness};
use mdl_select::Selected;

/// The most iterations that are under way at once.
const MAX_STAGES: i32 = 8;

/// A loop whose iterations start `interval` cycles apart.
struct Folding {
    body: Body,
    interval: i32,
    /// Each instruction's cycle, from the start of its iteration.
    times: IndexVec<NodeId, i32>,
}

impl Folding {
    fn stage(&self, node: NodeId) -> i32 {
        self.times[node] / self.interval
    }

    fn stages(&self) -> i32 {
        self.times.iter().max().map_or(1, |last| last / self.interval + 1)
    }

    /// How many iterations are tested before the kernel.
    fn tests(&self) -> i32 {
        self.stages() - 1 - self.stage(self.body.branch)
    }

    /// The instructions in the prologue and the epilogues.
    fn growth(&self) -> usize {
        let (stages, tested) = (self.stages(), self.stage(self.body.branch));
        let copies = |node: NodeId| {
            let (stage, behind) = (self.stage(node), self.stage(node) - tested);
            stages - 1 - stage + (1..=self.tests().max(1)).map(|started| started.min(behind).max(0)).sum::<i32>()
        };
        self.times.indices().map(copies).sum::<i32>() as usize
    }
}

/// Also gives the cycles of each kernel's instructions.
pub(super) fn pipeline(
    selected: &Selected,
    method: Method,
    context: Context,
    trail: &mut Trail,
) -> Result<(Selected, Cycles), Failure> {
    let flow = &selected.flow;
    let single = flow.loops.iter_enumerated().filter(|(_, found)| found.blocks.len() == 1);
    let loops: Vec<[Block; 2]> =
        single.filter_map(|(id, found)| Some([found.header, flow.preheader(&selected.function, id)?])).collect();
    let no_kernels: Cycles = index_vec![Vec::new(); selected.function.blocks.len()];
    if loops.is_empty() {
        return Ok((selected.clone(), no_kernels));
    }
    let mut graph = Graph::new(selected.clone(), method, context);
    let mut foldings = Vec::new();
    for [block, preheader] in loops {
        let runs = [graph.runs_of[block][0], graph.runs_of[preheader][1]];
        if let Some(folding) = graph.is_whole_loop(runs[0]).then(|| graph.choose_folding(runs)).flatten() {
            let (interval, stages) = (folding.interval, folding.stages());
            graph.remark(folding.body.insts[folding.body.branch].location, |_| {
                format!("the loop is pipelined: a pass takes {interval} cycles, with {stages} under way")
            });
            foldings.push((folding, preheader));
        }
    }
    let finished = graph.finish();
    trail.remarks.extend(finished.remarks);
    if !finished.motion.steps.is_empty() {
        trail.record(&finished.selected, Witness::Motion(finished.motion));
    }
    if foldings.is_empty() {
        return Ok((finished.selected, no_kernels));
    }
    let parts = no_kernels.indices().map(Part::Kept).collect();
    let (following, outlying) = Default::default();
    let mut draft = Draft { selected: finished.selected, parts, kernels: no_kernels, following, outlying };
    foldings.iter().try_for_each(|(folding, preheader)| draft.expand(folding, *preheader, context))?;
    Ok(lay_out(draft, selected.function.blocks.len(), trail))
}

fn lay_out(
    Draft { mut selected, parts, kernels, following, outlying }: Draft,
    sources: usize,
    trail: &mut Trail,
) -> (Selected, Cycles) {
    let with_following = |block: Block| [block].into_iter().chain(following.get(&block).into_iter().flatten().copied());
    let order: Vec<Block> = (0..sources).map(Block::new).flat_map(with_following).chain(outlying).collect();
    selected.function.reorder(&order);
    selected.flow = Flow::of(&selected.function);
    selected.frequencies = order.iter().map(|&block| selected.frequencies[block]).collect();
    trail.record(
        &selected,
        Witness::Pipelining(Pipelining { blocks: order.iter().map(|&block| parts[block].clone()).collect() }),
    );
    (selected, order.iter().map(|&block| kernels[block].clone()).collect())
}
