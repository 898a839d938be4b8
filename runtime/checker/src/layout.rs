//! Verifies that the graph of segments has the shape of the function's control-flow graph.
//!
//! Each reachable basic block must be a chain of one or more segments, of which the last has one successor for each
//! of the block's edges. Each edge may pass through segments of its own, which hold its copies, and must end at the
//! first segment of its target. No segment may be in two such chains, and one that is in none must be empty.
//!
//! The schedule says only which block each segment is a part of. This pass visits the blocks in reverse post-order
//! and follows the successors from each, so it finds where a block starts before it visits that block.
//!
//! For example, an engine might invert a branch and swap the successors of its segment:
//!
//! ```text
//! block 0    -> block 2, block 1
//! segment 0  -> segment 1, segment 2      an edge to block 2 ends here, not at that block's start
//! ```
//!
//! This pass looks only at the lists of successors. `control` then verifies that the jumps agree with those.

use crate::subject::CheckSubject;
use crate::violation::{Checked, reject, require, require_in_segment};
use index_vec::{IndexVec, index_vec};
use mdl_ir::schedule::{Label, Schedule};
use mdl_ir::{Block, Edge, Function, flow};

/// The segment at which a function starts.
pub const ENTRY_SEGMENT: Label = Label::from_raw_unchecked(0);

/// What a segment stands for in the function.
#[derive(Clone, Copy)]
pub enum SegmentRole<'a> {
    /// Control never comes here.
    Unused,
    /// It is a part of a block that goes on in the segment's successor, as after a call.
    InsideBlock,
    EndsBlock(Block),
    OnEdge(&'a Edge),
}

/// How the segments stand for the function's blocks and edges.
pub struct SegmentLayout<'a> {
    /// The reachable blocks, in reverse post-order.
    pub blocks: Vec<Block>,
    /// The used segments, in reverse post-order. A block's segments are together, in the order in which they run.
    pub segments: Vec<Label>,
    /// The segment at which each reachable block starts.
    pub first_segment: IndexVec<Block, Option<Label>>,
    pub roles: IndexVec<Label, SegmentRole<'a>>,
}

pub fn recover(subject: CheckSubject) -> Checked<SegmentLayout> {
    let CheckSubject { function, schedule, .. } = subject;
    require!(!schedule.segments.is_empty() && !function.blocks.is_empty(), Structure, "there is no entry");
    check_entry_and_successors(schedule)?;

    let mut layout = SegmentLayout {
        blocks: flow::reverse_post_order(function),
        segments: Vec::with_capacity(schedule.segments.len()),
        first_segment: index_vec![None; function.blocks.len()],
        roles: index_vec![SegmentRole::Unused; schedule.segments.len()],
    };
    layout.first_segment[Function::ENTRY] = Some(ENTRY_SEGMENT);
    for position in 0..layout.blocks.len() {
        layout.follow_block(subject, layout.blocks[position])?;
    }

    for (label, segment) in schedule.segments.iter_enumerated() {
        require_in_segment!(
            label,
            layout.is_used(label) || segment.bundles.is_empty(),
            Structure,
            "nothing leads to it"
        );
    }
    Ok(layout)
}

fn check_entry_and_successors(schedule: &Schedule) -> Checked {
    for (label, segment) in schedule.segments.iter_enumerated() {
        let successors_exist = segment.successors.iter().all(|&successor| successor < schedule.segments.len());
        require_in_segment!(label, successors_exist, Structure, "a successor does not exist");
        if label == ENTRY_SEGMENT {
            let is_in_entry = segment.source == Some(Function::ENTRY);
            require_in_segment!(label, is_in_entry, Structure, "it comes first, but is no part of the entry block");
        }
    }
    Ok(())
}

impl<'a> SegmentLayout<'a> {
    fn is_used(&self, label: Label) -> bool {
        !matches!(self.roles[label], SegmentRole::Unused)
    }

    /// Gives a segment its one role. Refusing a second also ends a walk round a cycle of segments.
    fn assign_role(&mut self, label: Label, role: SegmentRole<'a>) -> Checked {
        require_in_segment!(label, !self.is_used(label), Structure, "control enters it from two places");
        self.roles[label] = role;
        self.segments.push(label);
        Ok(())
    }

    /// Follows the chain of the block's segments, and then each of its edges.
    fn follow_block(&mut self, subject: CheckSubject<'a>, block: Block) -> Checked {
        let segments = &subject.schedule.segments;
        let Some(first) = self.first_segment[block] else {
            reject!(Structure, "block {} has no segment", block.index())
        };
        let mut last = first;
        // A successor that is the block's own first segment is the back edge of a loop, not more of the block.
        while let [next] = segments[last].successors[..]
            && segments[next].source == Some(block)
            && next != first
        {
            self.assign_role(last, SegmentRole::InsideBlock)?;
            last = next;
        }
        self.assign_role(last, SegmentRole::EndsBlock(block))?;

        let edges = &subject.function.blocks[block].edges;
        let successors = &segments[last].successors;
        require_in_segment!(
            last,
            successors.len() == edges.len(),
            Structure,
            "it has {} successors for the {} edges of its block",
            successors.len(),
            edges.len()
        );
        for (edge, &successor) in edges.iter().zip(successors) {
            self.follow_edge(subject, edge, successor)?;
        }
        Ok(())
    }

    /// Follows the segments that lie on `edge`, from `start` to the edge's target.
    fn follow_edge(&mut self, subject: CheckSubject<'a>, edge: &'a Edge, start: Label) -> Checked {
        let segments = &subject.schedule.segments;
        let mut label = start;
        while segments[label].source.is_none()
            && let [next] = segments[label].successors[..]
        {
            self.assign_role(label, SegmentRole::OnEdge(edge))?;
            label = next;
        }
        // The first edge that reaches a block says where it starts, and the others must agree.
        let target_start = *self.first_segment[edge.to].get_or_insert(label);
        require_in_segment!(
            label,
            segments[label].source == Some(edge.to) && label == target_start,
            Structure,
            "an edge to block {} ends here, not at that block's start",
            edge.to.index()
        );
        Ok(())
    }
}
