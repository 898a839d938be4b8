//! Splits a piece that found no register into parts that are easier to place.
//!
//! The first of these ways that applies is taken. The earlier ones cost fewer moves.
//!
//! 1. It is cut at a prologue that has been put off, so that the part after that can have a preserved register.
//! 2. Instructions that need a narrow class are cut out, so that the rest can have any register.
//! 3. Calls that run rarely are cut out, so that the rest needs no preserved register.
//! 4. It is cut at the bounds of loops, the outermost first, so that the moves land outside them.
//! 5. It shrinks to runs of mentions, each within one block and between two calls.
//! 6. A run is cut where its next use is furthest, again and again, down to single instructions.
//!
//! Every mention that needs a register is in one of the parts. What is in none of them lives in memory.

use super::frameless::Frameless;
use super::pieces::{Lane, PieceLanes, SplitStage};
use super::positions::{LiveSpan, LiveSpans, Numbering, Position, STRIDE, covers, gap_of, overlapping};
use super::webs::{Mention, PlaceDemand, Webs};
use crate::tuning::{CALL_COST, LONG_WAIT_FRACTION};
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
    pub frameless: &'a Frameless,
    pub webs: &'a Webs,
    pub selector: Selector<'a>,
}

impl Splitter<'_> {
    pub fn split(&self, lanes: PieceLanes, mut stage: SplitStage) -> Vec<SplitPart> {
        debug_assert_ne!(stage, SplitStage::Unsplittable);
        if let Some(parts) = self.at_prologue(&lanes, stage) {
            return parts;
        }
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

    /// The part before the prologue and the part after it. `None` unless the piece has both.
    fn at_prologue(&self, lanes: &[Lane], stage: SplitStage) -> Option<Vec<SplitPart>> {
        if !lanes.iter().any(|lane| self.frameless.overlaps(&lane.spans)) {
            return None;
        }
        let after: PieceLanes = lanes.iter().map(|lane| lane_without(lane, self.frameless.spans())).collect();
        if after.iter().all(|lane| lane.spans.is_empty()) {
            return None;
        }
        let before = lanes.iter().zip(&after).map(|(lane, later)| lane_without(lane, &later.spans)).collect();
        Some(vec![SplitPart { lanes: before, stage }, SplitPart { lanes: after, stage }])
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
        for call in lane.spans.iter().flat_map(|&span| self.webs.calls_within(span)).map(|call| call.position) {
            cost += CALL_COST * self.selected.frequencies[self.numbering.block_at(call)];
            if cost >= benefit {
                return None;
            }
            holes.push(LiveSpan::instruction_at(call));
        }
        if holes.is_empty() { None } else { Some(lane_without(lane, &holes)) }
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

    /// A part for each run of the mentions that need a register. Past [`SplitStage::Runs`], a run ends where the
    /// next use is far away, since a register that is given up there is free the longest.
    fn by_runs(&self, mut lanes: PieceLanes, stage: SplitStage) -> Vec<SplitPart> {
        let mut positions: SmallVec<[Position; 16]> = SmallVec::new();
        for lane in &mut lanes {
            lane.mentions.retain(|mention| mention.demand != PlaceDemand::Anywhere);
            positions.extend(lane.mentions.iter().map(|mention| mention.position));
        }
        positions.sort_unstable();
        let longest_wait = positions.windows(2).map(|pair| gap_of(pair[1]) - gap_of(pair[0])).max().unwrap_or(0);
        let go_together = |&start: &Position, &end: &Position| {
            let wait = gap_of(end) - gap_of(start);
            match stage {
                SplitStage::Runs => wait == 0 || self.is_straight(LiveSpan { start, end }),
                _ => wait == 0 || wait * LONG_WAIT_FRACTION < longest_wait,
            }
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

fn lane_without(lane: &Lane, holes: &[LiveSpan]) -> Lane {
    let spans = without(&lane.spans, holes);
    let mentions = lane.mentions.iter().copied().filter(|mention| covers(&spans, mention.position)).collect();
    Lane { web: lane.web, spans, mentions }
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
