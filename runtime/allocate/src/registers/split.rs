//! Splits a piece that found no register into parts that are easier to place.
//!
//! The first of these ways that applies is taken. The earlier ones cost fewer moves.
//!
//! 1. Instructions that need a narrow class are cut out, so that the rest can have any register.
//! 2. Calls that run rarely are cut out, so that the rest needs no preserved register.
//! 3. It is cut at the bounds of loops, the outermost first, so that the moves land outside them.
//! 4. It shrinks to runs of mentions, each within one block and between two calls.
//! 5. It shrinks to the single instructions that mention it.
//!
//! Every mention that needs a register is in one of the parts. What is in none of them lives in memory.

use super::pieces::{Lane, PieceLanes, SplitStage};
use super::positions::{LiveSpan, LiveSpans, Numbering, Position, STRIDE, covers, gap_of, overlapping};
use super::webs::{Mention, PlaceDemand, Webs};
use crate::tuning::CALL_COST;
use mdl_code::Selected;
use mdl_ir::flow::LoopId;
use mdl_select::{SCARCE, Selector};
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

/// What becomes a new piece.
pub(super) struct SplitPart {
    pub lanes: PieceLanes,
    pub stage: SplitStage,
}

impl SplitPart {
    pub fn single(lane: Lane, stage: SplitStage) -> SplitPart {
        SplitPart { lanes: smallvec![lane], stage }
    }
}

pub(super) struct Splitter<'a> {
    pub selected: &'a Selected,
    pub numbering: &'a Numbering,
    pub webs: &'a Webs,
    pub selector: Selector<'a>,
}

impl Splitter<'_> {
    pub fn split(&self, lanes: PieceLanes, mut stage: SplitStage) -> Vec<SplitPart> {
        debug_assert_ne!(stage, SplitStage::Unsplittable);
        if let [lane] = &lanes[..] {
            if let Some(parts) = self.around_narrow_classes(lane, stage) {
                return parts;
            }
            if let Some(rest) = self.without_rare_calls(lane) {
                return vec![SplitPart::single(rest, stage)];
            }
        }
        while let SplitStage::Loops(depth) = stage {
            let parts = self.by_loops(&lanes, depth);
            if parts.len() > 1 {
                return parts;
            }
            // The piece lies within one loop of this depth, or outside all of them.
            stage = parts.first().expect("a piece has a span").stage;
        }
        self.by_runs(lanes, stage)
    }

    /// Cuts out the instructions whose classes would leave the lane few registers or none, as when a sum is made in an
    /// accumulator, or in a data register for use as a pointer. `None` if there are no such instructions.
    fn around_narrow_classes(&self, lane: &Lane, stage: SplitStage) -> Option<Vec<SplitPart>> {
        let holes = self.narrow_instructions(lane);
        if holes.is_empty() {
            return None;
        }
        let mut parts: Vec<SplitPart> =
            holes.iter().map(|&hole| SplitPart::single(lane.clipped_to(hole), SplitStage::Unsplittable)).collect();
        let mut rest = Lane { web: lane.web, spans: without(&lane.spans, &holes), mentions: lane.mentions.clone() };
        // The rest keeps these mentions for their weight: with a register, its moves to and from the holes are copies.
        for mention in &mut rest.mentions {
            if covers(&holes, mention.position) {
                mention.demand = PlaceDemand::Anywhere;
            }
        }
        if !rest.spans.is_empty() {
            parts.push(SplitPart::single(rest, stage));
        }
        Some(parts)
    }

    /// The lane keeps the classes of its most frequent mentions for as long as they leave it enough registers. Returns
    /// the instructions of the others, in ascending order.
    fn narrow_instructions(&self, lane: &Lane) -> Vec<LiveSpan> {
        let allowed = |demand: PlaceDemand| demand.allowed(self.webs.banks[lane.web], self.selector);
        let whole_bank = allowed(PlaceDemand::AnyRegister);
        let mut narrow: Vec<&Mention> =
            lane.mentions.iter().filter(|mention| allowed(mention.demand) != whole_bank).collect();
        narrow.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
        let mut common = whole_bank;
        let mut instructions = Vec::new();
        for mention in narrow {
            let narrowed = common & allowed(mention.demand);
            if narrowed.len() > SCARCE {
                common = narrowed;
            } else {
                instructions.push(LiveSpan::instruction_at(mention.position));
            }
        }
        instructions.sort_unstable();
        instructions.dedup();
        instructions
    }

    /// The lane without the calls that it crosses. `None` if there are none, or if saving it round them would cost more
    /// than leaving it in memory.
    fn without_rare_calls(&self, lane: &Lane) -> Option<Lane> {
        let benefit = lane.frequency();
        let mut cost = 0.0;
        let mut holes = LiveSpans::new();
        for call in lane.spans.iter().flat_map(|&span| self.webs.calls_within(span)) {
            cost += CALL_COST * self.selected.frequencies[self.numbering.block_at(call)];
            if cost >= benefit {
                return None;
            }
            holes.push(LiveSpan::instruction_at(call));
        }
        if holes.is_empty() {
            return None;
        }
        let spans = without(&lane.spans, &holes);
        let mentions = lane.mentions.iter().copied().filter(|mention| covers(&spans, mention.position)).collect();
        Some(Lane { web: lane.web, spans, mentions })
    }

    /// The part outside the loops of this depth, and then the part in each of them, as far as there is one.
    fn by_loops(&self, lanes: &[Lane], depth: u32) -> Vec<SplitPart> {
        let flow = &self.selected.flow;
        let loop_at = |position: Position| {
            flow.loops_around(self.numbering.block_at(position)).find(|&id| flow.loops[id].depth == depth)
        };
        let empty_lanes = || lanes.iter().map(|lane| Lane::empty(lane.web)).collect();
        let mut parts: BTreeMap<Option<LoopId>, PieceLanes> = BTreeMap::new();
        for (index, lane) in lanes.iter().enumerate() {
            for span in lane.spans.iter().flat_map(|&span| self.cut_at_blocks(span)) {
                let spans = &mut parts.entry(loop_at(span.start)).or_insert_with(empty_lanes)[index].spans;
                match spans.last_mut() {
                    Some(last) if last.end == span.start => last.end = span.end,
                    _ => spans.push(span),
                }
            }
            for &mention in &lane.mentions {
                parts.entry(loop_at(mention.position)).or_insert_with(empty_lanes)[index].mentions.push(mention);
            }
        }
        let parts = parts.into_iter().map(|(around, lanes)| match around {
            Some(_) => SplitPart { lanes, stage: SplitStage::Loops(depth + 1) },
            None => SplitPart { lanes, stage: SplitStage::Runs },
        });
        parts.collect()
    }

    /// The part of the span in each block that it touches.
    fn cut_at_blocks(&self, span: LiveSpan) -> impl Iterator<Item = LiveSpan> {
        let mut start = span.start;
        std::iter::from_fn(move || {
            if start == span.end {
                return None;
            }
            let block = self.numbering.block(self.numbering.block_at(start));
            let part = LiveSpan { start, end: block.end.min(span.end) };
            start = part.end;
            Some(part)
        })
    }

    /// A part for each run of the mentions that need a register. Past [`SplitStage::Runs`], a run is one instruction.
    fn by_runs(&self, mut lanes: PieceLanes, stage: SplitStage) -> Vec<SplitPart> {
        let mut positions: SmallVec<[Position; 16]> = SmallVec::new();
        for lane in &mut lanes {
            lane.mentions.retain(|mention| mention.demand != PlaceDemand::Anywhere);
            positions.extend(lane.mentions.iter().map(|mention| mention.position));
        }
        positions.sort_unstable();
        let go_together = |&start: &Position, &end: &Position| {
            gap_of(start) == gap_of(end) || stage == SplitStage::Runs && self.is_straight(LiveSpan { start, end })
        };
        let runs = positions.chunk_by(go_together).map(|run| {
            let bounds = LiveSpan { start: gap_of(run[0]), end: gap_of(run[run.len() - 1]) + STRIDE };
            let stage = if bounds.length() == STRIDE { SplitStage::Unsplittable } else { SplitStage::Instructions };
            SplitPart { lanes: lanes.iter().map(|lane| lane.clipped_to(bounds)).collect(), stage }
        });
        runs.collect()
    }

    /// Whether both ends are in one block, with no call between them.
    fn is_straight(&self, span: LiveSpan) -> bool {
        self.numbering.block_at(span.start) == self.numbering.block_at(span.end) && !self.webs.has_call_within(span)
    }
}

/// What is left of the spans without the holes. Both are disjoint and ascending.
fn without(spans: &[LiveSpan], holes: &[LiveSpan]) -> LiveSpans {
    let mut rest = LiveSpans::new();
    for &span in spans {
        let mut start = span.start;
        for hole in overlapping(holes, span) {
            if start < hole.start {
                rest.push(LiveSpan { start, end: hole.start });
            }
            start = hole.end;
        }
        if start < span.end {
            rest.push(LiveSpan { start, end: span.end });
        }
    }
    rest
}
