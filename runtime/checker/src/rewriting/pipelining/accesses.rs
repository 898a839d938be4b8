//! Verifies that the copies of a loop's accesses keep their order across iterations, and carry true alias facts.
//!
//! # Order
//!
//! When a copy runs, the state says how far each other access of the body has got. The copy is compared with each run
//! of those that the source would make after it, with that one's address moved on by its stride. For example, a
//! kernel that loads one iteration ahead is wrong for `a[i + 1] = a[i]`. Its store is rejected:
//!
//! ```text
//! in iteration 0 it must precede `lw` (instruction 0 of the body) of iteration 1
//! ```
//!
//! # Alias facts
//!
//! Later checks trust the result's alias facts, and a part holds accesses of several iterations side by side. So each
//! must say how many iterations it lies from a *reference* iteration that all of its part share. A reference means
//! nothing in another block, so each part also marks its accesses with a number of its own.

use super::PipelinedFunction;
use super::body::SourceLoop;
use super::state::PathState;
use crate::rewriting::functions::FunctionPair;
use crate::tuning::MAX_REFERENCE_DISTANCE;
use crate::violation::{Checked, require};
use mdl_ir::witness::Part;
use mdl_ir::{Access, Block};
use rustc_hash::FxHashMap;

/// An access that has run in the current execution of a part.
pub struct ExecutedAccess<'a> {
    pub original: &'a Access,
    pub copy: &'a Access,
    pub iteration: u32,
}

/// The number of the part that an access is marked with. One whose address never moves needs none, unless it has
/// marks of independence.
fn part_number(access: &Access) -> Option<u32> {
    let (number, _iteration) = match access.independence {
        Some(marks) => marks.pipelined,
        None => access.copy,
    };
    if number == 0 { None } else { Some(number) }
}

/// Checks that no part shares its number with another block.
pub fn check_part_numbers(function: &PipelinedFunction) -> Checked {
    // Kept blocks have their numbers from the source, which is trusted.
    let is_kept = |block: Block| matches!(function.parts[block], Part::Kept(_));
    let mut first_users: FxHashMap<u32, Block> = FxHashMap::default();
    for (block, data) in function.pair.result.blocks.iter_enumerated() {
        for inst in &data.insts {
            let Some(number) = inst.access.as_deref().and_then(part_number) else { continue };
            let first_user = *first_users.entry(number).or_insert(block);
            require!(
                first_user == block || (is_kept(first_user) && is_kept(block)),
                Order,
                "blocks {} and {} both number their accesses {number}",
                first_user.index(),
                block.index()
            );
        }
    }
    Ok(())
}

/// Checks that the body's access at `position` may run now for `iteration`: nothing has run yet that conflicts with
/// it and follows it in the source.
pub fn check_order(
    pair: FunctionPair,
    source_loop: &SourceLoop,
    state: &PathState,
    position: usize,
    iteration: u32,
) -> Checked {
    let inst = &source_loop.body.insts[position];
    let rivals = if pair.stores(inst) { &source_loop.accesses } else { &source_loop.observable };
    for &other_position in rivals {
        let other = &source_loop.body.insts[other_position];
        // The other follows this one from the same iteration on if it is later in the body, and else from the next.
        let first_distance = if other_position > position { 0 } else { 1 };
        let end_distance = state.next_iteration[other_position].saturating_sub(iteration);
        for distance in first_distance..end_distance {
            require!(
                !pair.conflict_at_distance(inst, other, distance),
                Order,
                "in iteration {iteration} it must precede `{}` (instruction {other_position} of the body) of iteration {}",
                pair.name(other),
                iteration + distance
            );
        }
    }
    Ok(())
}

/// Checks that the accesses of one execution of a part have the body's alias facts, counted from one reference.
pub fn check_alias_facts(accesses: &[ExecutedAccess]) -> Checked {
    let Some(first) = accesses.first() else { return Ok(()) };
    // If no access has a number, none of their facts depends on one, and any will do.
    let number = accesses.iter().find_map(|access| part_number(access.copy)).unwrap_or(1);
    let all_agree_with = |first_distance: i32| {
        accesses.iter().all(|access| {
            let after_first = access.iteration.wrapping_sub(first.iteration) as i32;
            *access.copy == access.original.in_iteration(number, first_distance.wrapping_add(after_first))
        })
    };
    let has_reference =
        (0..=MAX_REFERENCE_DISTANCE).any(|distance| all_agree_with(distance) || all_agree_with(-distance));
    require!(has_reference, Order, "its accesses are not the body's, counted from one iteration under one number");
    Ok(())
}
