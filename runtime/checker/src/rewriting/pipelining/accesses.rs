//! Copies of accesses keep their order across iterations, and carry alias facts that are true of them.

use super::Outline;
use super::body::Body;
use crate::rewriting::change::Change;
use crate::violation::{Checked, require};
use mdl_ir::witness::Part;
use mdl_ir::{Access, Block};
use rustc_hash::FxHashMap;

/// How many iterations an access may lie from the reference of its block.
const REACH: i32 = 1024;

/// A mark names the part even where the address never moves.
fn part_of(access: &Access) -> u32 {
    access.independence.map_or(access.copy.0, |marks| marks.pipelined.0)
}

/// Each part has its own number, since its reference means nothing elsewhere.
pub fn check_part_numbers(outline: &Outline) -> Checked {
    let mut owners: FxHashMap<u32, Block> = FxHashMap::default();
    let is_kept = |block: Block| matches!(outline.parts[block], Part::Kept(_));
    for (block, data) in outline.change.result.blocks.iter_enumerated() {
        for part in data.insts.iter().filter_map(|inst| Some(part_of(inst.access.as_ref()?))).filter(|&part| part != 0)
        {
            let owner = *owners.entry(part).or_insert(block);
            let is_own = owner == block || is_kept(owner) && is_kept(block);
            require!(is_own, Order, "blocks {} and {} both number their accesses {part}", owner.index(), block.index());
        }
    }
    Ok(())
}

/// Requires that nothing in conflict has run that the source runs after `position` of `iteration`.
pub fn check_order(change: Change, body: &Body, next: &[u32], position: usize, iteration: u32) -> Checked {
    let inst = &body.data.insts[position];
    for &other in if change.stores(inst) { &body.accesses } else { &body.observable } {
        let later = &body.data.insts[other];
        for distance in u32::from(other <= position)..next[other].saturating_sub(iteration) {
            require!(
                !change.conflict(inst, later, distance),
                Order,
                "in iteration {iteration} it must precede `{}` (instruction {other} of the body) of iteration {}",
                change.name(later),
                iteration + distance
            );
        }
    }
    Ok(())
}

/// An access that has run in the current execution of a block.
pub struct Made<'a> {
    pub original: &'a Access,
    pub copy: &'a Access,
    pub iteration: u32,
}

pub fn check_facts(made: &[Made]) -> Checked {
    let Some(first) = made.first() else { return Ok(()) };
    // Accesses that never move have no number, and any will do for them.
    let part = made.iter().map(|access| part_of(access.copy)).find(|&part| part != 0).unwrap_or(1);
    let fits = |first_distance: i32| {
        made.iter().all(|access| {
            let distance = first_distance.wrapping_add(access.iteration.wrapping_sub(first.iteration) as i32);
            *access.copy == access.original.in_iteration(part, distance)
        })
    };
    let has_reference = (0..=REACH).any(|distance| fits(distance) || fits(-distance));
    require!(has_reference, Order, "its accesses are not the body's, counted from one iteration under one number");
    Ok(())
}
