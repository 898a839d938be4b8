//! Pieces of webs, which get registers, and the ways to split one that finds none: round operands of a narrow class,
//! round rare calls, at the bounds of loops, into runs within blocks, then around single instructions. What no piece
//! covers is in memory.

use super::positions::{Point, Positions, STRIDE, Span};
use super::webs::{Demand, Touch, Webs, allowed_by};
use index_vec::IndexVec;
use mdl_core::Register;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Value};
use mdl_select::{SCARCE, Selector};
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

mdl_core::index!(pub(super) PieceId: u32);

/// A store and a load round a call, beside the one access that a read or a write in memory takes.
const CALL_COST: f32 = 3.0;

/// How a piece is split next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// By the loops at this depth.
    Loops(u32),
    Runs,
    Instructions,
    Unsplittable,
}

/// A part of one web.
#[derive(Clone)]
pub(super) struct Lane {
    pub web: Value,
    pub spans: SmallVec<[Span; 2]>,
    pub touches: SmallVec<[Touch; 2]>,
    pub register: Option<Register>,
}

impl Lane {
    pub fn empty(web: Value) -> Lane {
        Lane { web, spans: SmallVec::new(), touches: SmallVec::new(), register: None }
    }

    pub fn length(&self) -> u32 {
        self.spans.iter().map(|span| span.end - span.start).sum()
    }

    pub fn overlaps(&self, other: &Lane) -> bool {
        self.spans.iter().any(|own| other.spans.iter().any(|span| own.start < span.end && span.start < own.end))
    }

    /// What is left of its spans without the `holes`, which are disjoint and ascending.
    fn spans_outside(&self, holes: &[Span]) -> SmallVec<[Span; 2]> {
        let mut rest = SmallVec::new();
        for &Span { mut start, end } in &self.spans {
            let later = &holes[holes.partition_point(|hole| hole.end <= start)..];
            for hole in later.iter().take_while(|hole| hole.start < end) {
                if start < hole.start {
                    rest.push(Span { start, end: hole.start });
                }
                start = hole.end;
            }
            if start < end {
                rest.push(Span { start, end });
            }
        }
        rest
    }

    fn within(&self, bounds: Span) -> Lane {
        let spans = self.spans[self.spans.partition_point(|span| span.end <= bounds.start)..].iter();
        let touches = self.touches[self.touches.partition_point(|touch| touch.point < bounds.start)..].iter();
        Lane {
            spans: spans.take_while(|span| span.start < bounds.end).map(|span| span.within(bounds)).collect(),
            touches: touches.take_while(|touch| touch.point < bounds.end).copied().collect(),
            ..Lane::empty(self.web)
        }
    }
}

/// One lane, or the low and the high half of a pair.
pub(super) type Lanes = SmallVec<[Lane; 1]>;

pub(super) struct Piece {
    pub lanes: Lanes,
    pub stage: Stage,
    pub weight: f32,
}

pub(super) struct Splitter<'a> {
    pub flow: &'a Flow,
    pub frequencies: &'a IndexVec<Block, f32>,
    pub positions: &'a Positions,
    pub webs: &'a Webs,
    pub selector: Selector<'a>,
}

impl Splitter<'_> {
    pub fn split(&self, mut lanes: Lanes, mut stage: Stage) -> Vec<(Lanes, Stage)> {
        if let [lane] = &lanes[..]
            && let Some(parts) = self.by_classes(lane, stage)
        {
            return parts;
        }
        if let [lane] = &lanes[..]
            && let Some(rest) = self.without_rare_calls(lane)
        {
            return vec![(smallvec![rest], stage)];
        }
        while let Stage::Loops(depth) = stage {
            let parts = self.by_loops(&lanes, depth);
            if parts.len() > 1 {
                let next =
                    |around: Option<LoopId>| if around.is_some() { Stage::Loops(depth + 1) } else { Stage::Runs };
                return parts.into_iter().map(|(around, lanes)| (lanes, next(around))).collect();
            }
            stage = if parts.contains_key(&None) { Stage::Runs } else { Stage::Loops(depth + 1) };
        }
        lanes.iter_mut().for_each(|lane| lane.touches.retain(|touch| touch.demand != Demand::Anywhere));
        let mut points: Vec<Point> = lanes.iter().flat_map(|lane| &lane.touches).map(|touch| touch.point).collect();
        points.sort_unstable();
        let gap = |point: Point| point - point % STRIDE;
        let go_together = |&a: &Point, &b: &Point| {
            let is_one_run = || {
                self.positions.owner(a) == self.positions.owner(b) && !self.webs.calls_within(Span { start: a, end: b })
            };
            gap(a) == gap(b) || stage == Stage::Runs && is_one_run()
        };
        let runs = points.chunk_by(go_together).map(|run| {
            let bounds = Span { start: gap(run[0]), end: gap(run[run.len() - 1]) + STRIDE };
            let stage = if bounds.end - bounds.start == STRIDE { Stage::Unsplittable } else { Stage::Instructions };
            (lanes.iter().map(|lane| lane.within(bounds)).collect(), stage)
        });
        runs.collect()
    }

    /// Cuts out the instructions whose classes would leave the lane few registers or none, as when a sum is made in an
    /// accumulator, or in a data register for use as a pointer. The rest can then stay in some other register.
    fn by_classes(&self, lane: &Lane, stage: Stage) -> Option<Vec<(Lanes, Stage)>> {
        let allowed = |demand: Demand| allowed_by(demand, self.webs.banks[lane.web], self.selector);
        let all = allowed(Demand::AnyRegister);
        let mut narrow: Vec<&Touch> = lane.touches.iter().filter(|touch| allowed(touch.demand) != all).collect();
        narrow.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
        let mut common = all;
        let mut holes = Vec::new();
        for touch in narrow {
            let narrowed = common & allowed(touch.demand);
            if narrowed.len() > SCARCE {
                common = narrowed;
            } else {
                holes.push(Span::instruction_at(touch.point));
            }
        }
        if holes.is_empty() {
            return None;
        }
        holes.sort_unstable();
        holes.dedup();

        let mut parts: Vec<(Lanes, Stage)> =
            holes.iter().map(|&hole| (smallvec![lane.within(hole)], Stage::Unsplittable)).collect();
        let mut rest = Lane { spans: lane.spans_outside(&holes), ..lane.clone() };
        // The moves to and from the holes are what the rest now saves by having a register.
        for touch in &mut rest.touches {
            if holes.binary_search(&Span::instruction_at(touch.point)).is_ok() {
                touch.demand = Demand::Anywhere;
            }
        }
        if !rest.spans.is_empty() {
            parts.push((smallvec![rest], stage));
        }
        Some(parts)
    }

    /// Saving a value round the calls that it crosses lets it have any register, and pays if those are rare.
    fn without_rare_calls(&self, lane: &Lane) -> Option<Lane> {
        let (calls, mut rest, mut cost) = (&self.webs.calls, Lane::empty(lane.web), 0.0);
        let benefit: f32 = lane.touches.iter().map(|touch| touch.frequency).sum();
        for &Span { mut start, end } in &lane.spans {
            for &call in calls[calls.partition_point(|&call| call < start)..].iter().take_while(|&&call| call < end) {
                let gap = call - call % STRIDE;
                rest.spans.extend((start < gap).then_some(Span { start, end: gap }));
                (start, cost) = (gap + STRIDE, cost + CALL_COST * self.frequencies[self.positions.owner(call)]);
                if cost >= benefit {
                    return None;
                }
            }
            rest.spans.extend((start < end).then_some(Span { start, end }));
        }
        let is_covered = |touch: &&Touch| {
            let span = rest.spans.get(rest.spans.partition_point(|span| span.end <= touch.point));
            span.is_some_and(|span| span.start <= touch.point)
        };
        rest.touches = lane.touches.iter().filter(is_covered).copied().collect();
        (rest.spans != lane.spans).then_some(rest)
    }

    /// The part in each loop at this depth, and the part outside them.
    fn by_loops(&self, lanes: &[Lane], depth: u32) -> BTreeMap<Option<LoopId>, Lanes> {
        let (flow, positions) = (self.flow, self.positions);
        let loop_at =
            |point: Point| flow.loops_around(positions.owner(point)).find(|&id| flow.loops[id].depth == depth);
        let fresh = || lanes.iter().map(|lane| Lane::empty(lane.web)).collect::<Lanes>();
        let mut parts: BTreeMap<Option<LoopId>, Lanes> = BTreeMap::new();
        for (index, lane) in lanes.iter().enumerate() {
            for &span in &lane.spans {
                let mut start = span.start;
                while start < span.end {
                    let end = positions.block(positions.owner(start)).end.min(span.end);
                    let own = &mut parts.entry(loop_at(start)).or_insert_with(fresh)[index].spans;
                    match own.last_mut() {
                        Some(last) if last.end == start => last.end = end,
                        _ => own.push(Span { start, end }),
                    }
                    start = end;
                }
            }
            lane.touches
                .iter()
                .for_each(|&touch| parts.entry(loop_at(touch.point)).or_insert_with(fresh)[index].touches.push(touch));
        }
        parts
    }
}
