//! What became of each innermost loop, with the interval that it has in the final schedule.

use super::Folding;
use super::model::Model;
use crate::global::graph::Graph;
use crate::global::{Kernel, Remark, Topic, Trail};
use crate::load::Load;
use mdl_ir::flow::Loop;
use mdl_ir::schedule::{Label, Schedule};
use mdl_ir::witness::{Part, Witness};
use mdl_ir::{Block, Location};
use mdl_select::Selected;

/// Why no shorter kernel was found.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    #[default]
    None,
    Placement,
    Size,
    Registers,
}

/// A loop of one block.
pub(crate) struct LoopReport {
    block: Block,
    location: Location,
    operations: usize,
    bound: i32,
    recurrence_bound: i32,
    /// What sets the bound.
    limit: String,
    /// As planned before allocation.
    interval: i32,
    stages: Option<i32>,
    obstacle: Obstacle,
}

impl LoopReport {
    pub(super) fn new(
        model: &Model,
        folding: Option<&Folding>,
        unfolded: i32,
        obstacle: Obstacle,
        graph: &Graph,
    ) -> LoopReport {
        let (body, groups) = (&model.body, &graph.context.timing.groups);
        let busiest = Load::of(groups, body.forms.iter().copied()).busiest();
        let limit = match busiest.filter(|_| model.resource_bound >= model.recurrence_bound) {
            Some((group, _)) => format!("`{}`", groups.name(group, graph.context.selector.machine)),
            None if model.recurrence_bound == graph.context.timing.forms[body.forms[body.branch]].jump.into() => {
                "its branch".to_owned()
            }
            None => "a recurrence".to_owned(),
        };
        LoopReport {
            block: body.block,
            location: body.insts[body.branch].location,
            operations: body.insts.len(),
            bound: model.bound(),
            recurrence_bound: model.recurrence_bound,
            limit,
            interval: folding.map_or(unfolded, |folding| folding.interval),
            stages: folding.map(Folding::stages),
            obstacle,
        }
    }

    fn remark(&self, found: &Loop, interval: i32) -> Remark {
        let Self { operations, bound, limit, .. } = self;
        let how = match self.stages {
            Some(stages @ 2..) => format!("is pipelined in {stages} stages"),
            _ => "is not pipelined".to_owned(),
        };
        let why = match self.obstacle {
            _ if interval <= *bound => "",
            _ if interval > self.interval => "; allocation added moves or spills",
            Obstacle::Registers => "; a shorter kernel needs more registers",
            Obstacle::Size => "; a shorter kernel needs too many stages",
            Obstacle::Placement => "; no shorter kernel was found",
            Obstacle::None => "; a shorter kernel would gain too little",
        };
        let text = format!(
            "the loop of {operations} operations {how}, at an interval of {interval} against a bound of {bound} from {limit}{why}"
        );
        let kernel = Kernel {
            header: found.header,
            copies: found.blocks.len(),
            stages: self.stages.unwrap_or(1),
            recurrence_bound: self.recurrence_bound,
            lacks_registers: self.obstacle == Obstacle::Registers,
        };
        Remark { location: self.location, topic: Topic::Kernel(kernel), text }
    }
}

impl Trail {
    /// The selected function's block of which a block of the last result is a part.
    fn source_of(&self, block: Block) -> Option<Block> {
        self.rewritings.iter().rev().try_fold(block, |block, rewriting| match &rewriting.witness {
            Witness::Motion(motion) => motion.blocks[block],
            Witness::Pipelining(pipelining) => match pipelining.blocks[block] {
                Part::Kept(source) | Part::Loop { body: source, .. } => Some(source),
            },
        })
    }

    /// `hides_stalls` says that the machine can wait where the schedule has no bundle.
    pub(in crate::global) fn report_loops(&mut self, last: &Selected, schedule: &Schedule, hides_stalls: bool) {
        for found in last.flow.loops.iter().filter(|found| found.is_innermost) {
            let source = self.source_of(found.header);
            let Some(report) = self.loops.iter().find(|report| Some(report.block) == source) else { continue };
            // Moves and jumps on the loop's edges are in segments of no block.
            let is_inside = |label: Label| {
                let mut onward =
                    std::iter::successors(Some(label), |&label| schedule.segments[label].successors.first().copied());
                onward
                    .by_ref()
                    .take(4)
                    .find_map(|label| schedule.segments[label].source)
                    .is_some_and(|block| found.blocks.contains(&block))
            };
            let first = schedule.segments.position(|segment| segment.source == Some(found.header));
            let next = |&label: &Label| {
                schedule.segments[label]
                    .successors
                    .iter()
                    .copied()
                    .find(|&next| is_inside(next))
                    .filter(|&next| Some(next) != first)
            };
            let cycle = std::iter::successors(first, next).take(schedule.segments.len());
            let measured =
                cycle.map(|label| schedule.segments[label].bundles.len()).sum::<usize>().div_ceil(found.blocks.len())
                    as i32;
            self.remarks
                .push(report.remark(found, if hides_stalls { measured.max(report.interval) } else { measured }));
        }
    }
}
