//! Makes sure that no store of a loop meets an access of another stream in a different iteration.
//!
//! Where neither the types nor the marks of a nest show that, a test at run time compares the two ranges of addresses.
//! Accesses of one stream are compared exactly, when a [group](super::group) is written out.

use super::Obstacle;
use super::shape::{LoopShape, Site};
use crate::Target;
use crate::builder::IrBuilder;
use crate::meaning::terms::StreamId;
use crate::tuning::vectorise::MAX_OVERLAP_TESTS;
use mdl_core::Op;
use mdl_ir::Operand;

pub(super) struct OverlapTest {
    streams: [StreamId; 2],
    /// It also passes if both start at the same byte, as when a routine is called to work in place.
    may_coincide: bool,
}

pub(super) fn tests_for(shape: &LoopShape, target: &Target) -> Result<Vec<OverlapTest>, Obstacle> {
    let mut tests = Vec::new();
    for stored in shape.streams.indices().filter(|&stream| shape.is_stored(stream)) {
        // A delayed value is computed again from what an earlier iteration loaded.
        if shape.delay > 0 && shape.sites_of(stored).any(|site| !site.is_store) {
            return Err("it hands on a value from an array that it changes");
        }
        for other in shape.streams.indices().filter(|&other| other < stored || !shape.is_stored(other)) {
            let pairs =
                shape.sites_of(stored).flat_map(|first| shape.sites_of(other).map(move |second| [first, second]));
            let mut conflicts = pairs.filter(|pair| pair.iter().any(|site| site.is_store));
            if conflicts.any(|pair| !may_be_regrouped(pair, shape, target)) {
                tests
                    .push(OverlapTest { streams: [stored, other], may_coincide: works_in_place(shape, stored, other) });
            }
        }
    }
    if tests.len() > MAX_OVERLAP_TESTS { Err("too many of its arrays might overlap") } else { Ok(tests) }
}

/// A group makes all its loads before its stores.
fn may_be_regrouped([first, second]: [&Site; 2], shape: &LoopShape, target: &Target) -> bool {
    if !first.access.may_alias(&second.access, &target.module.tags) {
        return true;
    }
    let Some((a, b)) = first.access.independence.zip(second.access.independence) else { return false };
    let earlier = if first.position < second.position { first } else { second };
    let keeps_order = !earlier.is_store && shape.delay == 0;
    let avoided = a.always | if keeps_order { a.across } else { 0 };
    (a.group, a.pending_depth, b.pending_depth) == (b.group, shape.depth, shape.depth) && avoided >> b.member & 1 != 0
}

/// Whether each iteration would read only its own element, and before it stores that.
fn works_in_place(shape: &LoopShape, stored: StreamId, other: StreamId) -> bool {
    let stride = shape.streams[stored].stride;
    let first_store = shape.sites_of(stored).find(|site| site.is_store).map_or(0, |site| site.position);
    let is_one_element = |stream: StreamId| extent(shape, stream).len() as u32 <= stride.unsigned_abs();
    shape.delay == 0
        && shape.streams[other].stride == stride
        && shape.sites_of(other).all(|site| !site.is_store && site.position < first_store)
        && is_one_element(stored)
        && is_one_element(other)
}

/// The offsets that the first iteration touches, with the loads that prime it.
fn extent(shape: &LoopShape, stream: StreamId) -> std::ops::Range<i32> {
    let starts = |site| shape.offsets_of(site).filter(move |&offset| offset == site.offset || shape.warm_up() == 0);
    let bytes = shape.sites_of(stream).flat_map(|site| starts(site).map(|start| (start, start + site.bytes as i32)));
    bytes.clone().map(|(start, _)| start).min().unwrap_or(0)..bytes.map(|(_, end)| end).max().unwrap_or(0)
}

impl OverlapTest {
    /// Writes a value that is 1 if the test passes, for a loop that starts in `state`.
    pub fn write(&self, builder: &mut IrBuilder, shape: &LoopShape, state: &[Operand], trips: Operand) -> Operand {
        let steps = builder.with_word(Op::Sub, trips, 1);
        let [(first, first_bytes), (second, second_bytes)] = self.streams.map(|stream| {
            let offsets = extent(shape, stream);
            let stride = shape.streams[stream].stride;
            let base = shape.address_at(stream, state).compute(builder);
            let start = builder.with_word(Op::Add, base, offsets.start);
            let travel = builder.with_word(Op::Mul, steps, stride.abs());
            let lowest = if stride < 0 { builder.op(Op::Sub, start, travel) } else { start };
            (lowest, builder.with_word(Op::Add, travel, offsets.len() as i32))
        });
        // Addresses wrap, so each range must end before the other starts, going upwards from its own start.
        let ahead = builder.op(Op::Sub, second, first);
        let behind = builder.op(Op::Sub, first, second);
        let clears_second = builder.op(Op::LeU, first_bytes, ahead);
        let clears_first = builder.op(Op::LeU, second_bytes, behind);
        let are_apart = builder.op(Op::And, clears_second, clears_first);
        if !self.may_coincide {
            return are_apart;
        }
        let coincide = builder.op(Op::Eq, first, second);
        builder.op(Op::Or, are_apart, coincide)
    }
}
