//! Turns the branches of a loop into choices, if the loop can then be vectorised.
//!
//! Only arms that just compute can run in all lanes. An access under a condition might fault, or store what C does not.

use super::plan_loops;
use crate::tuning::if_conversion::MAX_NESTING;
use crate::tuning::vectorise::MAX_FLATTENED_BLOCKS;
use crate::{Target, if_conversion, loops, simplify};
use mdl_ir::flow::{Flow, Loop};
use mdl_ir::{Block, Function, Location};

/// A copy of the function in which each such loop is one block, if it has any.
pub(super) fn flattened(function: &Function, target: &Target) -> Option<Function> {
    let flow = Flow::of(function);
    let is_candidate = |own: &&Loop| {
        own.is_innermost
            && (2..=MAX_FLATTENED_BLOCKS).contains(&own.blocks.len())
            && is_flat_enough(function, &flow, own)
    };
    let places: Vec<Location> =
        flow.loops.iter().filter(is_candidate).filter_map(|own| place_of(function, own)).collect();
    if places.is_empty() {
        return None;
    }
    let mut trial = with_choices(function, &places, target);
    let flow = loops::with_preheaders(&mut trial);
    let place = |header: Block| trial.blocks[header].terminator().location;
    let plans = plan_loops(&trial, &flow, target, |header| places.contains(&place(header)));
    let served: Vec<Location> =
        plans.iter().filter(|(_, plan)| plan.is_ok()).map(|&(header, _)| place(header)).collect();
    (!served.is_empty()).then(|| with_choices(function, &served, target))
}

/// Where a loop ends in the source. That outlasts changes to its blocks.
fn place_of(function: &Function, own: &Loop) -> Option<Location> {
    Some(function.blocks[latch_of(function, own)?].terminator().location)
}

fn latch_of(function: &Function, own: &Loop) -> Option<Block> {
    own.blocks.iter().copied().find(|&block| function.blocks[block].edges.iter().any(|edge| edge.to == own.header))
}

/// Whether it is left only at its end, and all blocks that an iteration may skip only compute.
fn is_flat_enough(function: &Function, flow: &Flow, own: &Loop) -> bool {
    let Some(latch) = latch_of(function, own) else { return false };
    own.blocks.iter().filter(|&&block| block != latch).all(|&block| {
        let data = &function.blocks[block];
        let stays = data.edges.iter().all(|edge| edge.to != own.header && own.blocks.contains(&edge.to));
        stays && (flow.dominates(block, latch) || data.insts.iter().rev().skip(1).all(|inst| inst.is_pure()))
    })
}

fn with_choices(function: &Function, places: &[Location], target: &Target) -> Function {
    let mut flat = function.clone();
    for _ in 0..MAX_NESTING {
        let flow = Flow::of(&flat);
        let is_chosen =
            |own: &&Loop| own.is_innermost && place_of(&flat, own).is_some_and(|place| places.contains(&place));
        let blocks: Vec<Block> =
            flow.loops.iter().filter(is_chosen).flat_map(|own| own.blocks.iter().copied()).collect();
        if !if_conversion::speculate(&mut flat, &flow, |block| blocks.contains(&block)) {
            break;
        }
        simplify::simplify(&mut flat, target);
    }
    flat
}
