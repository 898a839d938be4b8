//! Pipelines loops of one block, which have already been unrolled as far as the machine's width calls for.

mod body;
mod choose;
mod countdown;
#[cfg(feature = "cp")]
mod exact;
mod expand;
mod fold;
mod improve;
mod lifetimes;
mod model;
mod modulo;
mod report;
mod search;

use super::graph::Graph;
use super::{Cycles, Method, Overlap, Remark, Topic, Trail};
use crate::{Context, Failure};
use body::{Body, NodeId};
use expand::Draft;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::witness::{Part, Pipelining, Witness};
use mdl_ir::{Block, Kind};
use mdl_select::Selected;
pub(crate) use report::LoopReport;

/// The most iterations that are under way at once.
const MAX_STAGES: i32 = 8;
/// A loop that runs less often for each entry would spend its time in the prologue.
const LEAST_TRIPS: f32 = 2.1;

/// A loop whose iterations start `interval` cycles apart.
#[derive(Clone)]
struct Folding {
    body: Body,
    interval: i32,
    /// Each instruction's cycle, from the start of its iteration.
    times: IndexVec<NodeId, i32>,
    /// How many passes the kernel is written out for, so that values which outlive one get several registers.
    passes: i32,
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

    /// The instructions in the prologue, the epilogues and the kernel's further passes.
    fn growth(&self) -> usize {
        let (stages, tested) = (self.stages(), self.stage(self.body.branch));
        let copies = |node: NodeId| {
            let (stage, behind) = (self.stage(node), self.stage(node) - tested);
            self.passes - 1 + stages - 1 - stage
                + (1..=self.tests().max(1)).map(|started| started.min(behind).max(0)).sum::<i32>()
        };
        self.times.indices().map(copies).sum::<i32>() as usize
    }
}

/// The loops of one block without a call, each with its preheader.
fn candidates(selected: &Selected, method: Method, trail: &mut Trail) -> Vec<[Block; 2]> {
    let (flow, function) = (&selected.flow, &selected.function);
    let innermost = flow.loops.iter_enumerated().filter(|(_, found)| found.is_innermost);
    let suitable = innermost.filter_map(|(id, found)| {
        let mut insts = found.blocks.iter().flat_map(|&block| &function.blocks[block].insts);
        let cause = match found.blocks.len() {
            _ if insts.any(|inst| matches!(inst.kind, Kind::Call(_))) => "it has a call",
            2.. => "it has branches that if-conversion left",
            _ if selected.frequencies[found.header]
                < LEAST_TRIPS * selected.frequencies[flow.preheader(function, id)?] =>
            {
                "it is expected to run only once or twice"
            }
            _ => return Some([found.header, flow.preheader(function, id)?]),
        };
        let location = function.blocks[found.blocks[found.blocks.len() - 1]].terminator().location;
        trail.remarks.extend(method.wants_remarks.then(|| Remark {
            location,
            topic: Topic::Refusal,
            text: format!("the loop is not pipelined, since {cause}"),
        }));
        None
    });
    suitable.collect()
}

/// Also gives the cycles of each kernel's instructions.
pub(super) fn pipeline(
    selected: &Selected,
    method: Method,
    context: Context,
    trail: &mut Trail,
) -> Result<(Selected, Cycles), Failure> {
    let no_kernels: Cycles = index_vec![Vec::new(); selected.function.blocks.len()];
    let loops = if method.overlap == Overlap::None { Vec::new() } else { candidates(selected, method, trail) };
    if loops.is_empty() {
        return Ok((selected.clone(), no_kernels));
    }
    let mut graph = Graph::new(selected.clone(), method, context);
    let mut foldings = Vec::new();
    for [block, preheader] in loops {
        let runs = [graph.runs_of[block][0], graph.runs_of[preheader][1]];
        match graph.is_whole_loop(runs[0]).then(|| graph.choose_folding(runs, trail)).flatten() {
            Some((folding, report)) => {
                foldings.extend(folding.map(|folding| (folding, preheader)));
                trail.loops.extend(method.wants_remarks.then_some(report));
            }
            None => graph.remark(selected.function.blocks[block].terminator().location, Topic::Refusal, |_| {
                "the loop is not pipelined, since it is too long, has no exit, moves the stack or only permutes some values".to_owned()
            }),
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
