//! Tells what became of each loop, with the interval that it has in the final schedule.
//!
//! That can be longer than the planned one, if the allocator added moves or spills. So a [`LoopReport`] is kept until the
//! loop's bundles are known.

use super::folding::Folding;
use super::model::LoopModel;
use super::search::Obstacle;
use crate::remarks::{Kernel, Remark, Topic};
use mdl_code::bounds::Load;
use mdl_code::{MachineModel, Selected};
use mdl_ir::flow::Loop;
use mdl_ir::schedule::{Label, Schedule};
use mdl_ir::witness::{Part, Rewriting, Witness};
use mdl_ir::{Block, Location};

/// An edge can have a segment for its moves and two for a far branch, and the next is then a block's.
const SEGMENTS_TO_NEXT_BLOCK: usize = 4;

#[derive(Clone)]
pub(crate) struct LoopReport {
    /// In the function that the engine was given.
    block: Block,
    location: Location,
    operations: usize,
    bound: i32,
    recurrence_bound: i32,
    /// What sets the bound, in words.
    limit: String,
    planned_interval: i32,
    /// 1 if iterations do not overlap.
    stages: i32,
    obstacle: Obstacle,
}

impl LoopReport {
    /// `unfolded` is the interval without a folding.
    pub(super) fn new(
        model: &LoopModel,
        folding: Option<&Folding>,
        unfolded: i32,
        obstacle: Obstacle,
        machine: MachineModel,
    ) -> LoopReport {
        let body = &model.body;
        let limit = match Load::of(machine.groups(), body.forms.iter().copied()).busiest() {
            Some(group) if model.resource_bound >= model.recurrence_bound => {
                format!("`{}`", machine.groups().members[group].name(machine.description))
            }
            _ if model.recurrence_bound == body.branch_latency(machine) => "its branch".to_owned(),
            _ => "a recurrence".to_owned(),
        };
        LoopReport {
            block: body.block,
            location: body.insts[body.branch].location,
            operations: body.insts.len(),
            bound: model.bound(),
            recurrence_bound: model.recurrence_bound,
            limit,
            planned_interval: folding.map_or(unfolded, |folding| folding.interval),
            stages: folding.map_or(1, Folding::stages),
            obstacle,
        }
    }

    fn remark(&self, kernel: &Loop, interval: i32) -> Remark {
        let Self { operations, bound, limit, stages, .. } = self;
        let how = if *stages > 1 { format!("is pipelined in {stages} stages") } else { "is not pipelined".to_owned() };
        let why = self.why_above_bound(interval).map(|cause| format!("; {cause}")).unwrap_or_default();
        let text = format!(
            "the loop of {operations} operations {how}, at an interval of {interval} against a bound of {bound} from {limit}{why}"
        );
        let kernel = Kernel {
            header: kernel.header,
            copies: kernel.blocks.len(),
            stages: self.stages,
            recurrence_bound: self.recurrence_bound,
            lacks_registers: self.obstacle == Obstacle::Registers,
        };
        Remark { location: self.location, topic: Topic::Kernel(kernel), text }
    }

    fn why_above_bound(&self, interval: i32) -> Option<&'static str> {
        if interval <= self.bound {
            return None;
        }
        if interval > self.planned_interval {
            return Some("allocation added moves or spills");
        }
        Some(match self.obstacle {
            Obstacle::Registers => "a shorter kernel needs more registers",
            Obstacle::Size => "a shorter kernel needs too many stages",
            Obstacle::Placement => "no shorter kernel was found",
            Obstacle::None => "a shorter kernel would gain too little",
        })
    }
}

/// One for each loop of `scheduled` that has a report. The rewritings lead from the reports' function to that one.
pub(crate) fn remarks(
    reports: &[LoopReport],
    scheduled: &Selected,
    rewritings: &[Rewriting],
    schedule: &Schedule,
    model: MachineModel,
) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for kernel in scheduled.flow.loops.iter().filter(|natural| natural.is_innermost) {
        let source = source_block(kernel.header, rewritings);
        let Some(report) = reports.iter().find(|report| Some(report.block) == source) else { continue };
        let mut interval = bundles_round(kernel, schedule).div_ceil(kernel.blocks.len()) as i32;
        // The machine may wait where the schedule has no bundle.
        if model.timing.has_interlocks {
            interval = interval.max(report.planned_interval);
        }
        remarks.push(report.remark(kernel, interval));
    }
    remarks
}

/// The block of the first function that a block of the last is a part of.
fn source_block(mut block: Block, rewritings: &[Rewriting]) -> Option<Block> {
    for rewriting in rewritings.iter().rev() {
        block = match &rewriting.witness {
            Witness::Motion(motion) => motion.blocks[block]?,
            Witness::Pipelining(pipelining) => match pipelining.blocks[block] {
                Part::Kept(source) | Part::Loop { body: source, .. } => source,
            },
        };
    }
    Some(block)
}

/// Those on the way from the loop's header back to it, with the moves and jumps on its edges.
fn bundles_round(kernel: &Loop, schedule: &Schedule) -> usize {
    let leads_inside = |label: Label| {
        let onward = std::iter::successors(Some(label), |&label| schedule.segments[label].successors.first().copied());
        let next_block = onward.take(SEGMENTS_TO_NEXT_BLOCK).find_map(|label| schedule.segments[label].source);
        next_block.is_some_and(|block| kernel.blocks.contains(&block))
    };
    let header = schedule.segments.position(|segment| segment.source == Some(kernel.header));
    let next = |&label: &Label| {
        let inside = schedule.segments[label].successors.iter().copied().find(|&next| leads_inside(next));
        inside.filter(|&next| Some(next) != header)
    };
    let round = std::iter::successors(header, next).take(schedule.segments.len());
    round.map(|label| schedule.segments[label].bundles.len()).sum()
}
