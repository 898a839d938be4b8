//! Decides where each value is at each point of a function: in a register, in a spill slot, or nowhere until it is
//! computed again.
//!
//! It is a priority-based allocator with eviction and splitting, of the same family as LLVM's greedy allocator and
//! regalloc2. The steps are these, and each module uses only those above it.
//!
//! | Module | Step |
//! | --- | --- |
//! | [`positions`] | Numbers the points of the function, block after block |
//! | [`webs`], [`crowding`], [`twins`], [`ranges`] | Find live ranges, and what operands ask of their registers |
//! | [`coalesce`] | Joins values that are copied into each other, and never overlap, into one *web* |
//! | [`frameless`] | Finds the code that can run before the prologue |
//! | [`restraint`] | Says which registers are withheld, after an attempt has failed |
//! | [`pieces`], [`split`], [`seating`], [`assign`] | Give registers to *pieces* of webs. A web starts as one piece |
//! | [`allocation`], [`homes`] | Give each web a spill slot for where it has no piece, unless it is a constant |
//! | [`moves`] | Finds the moves between the pieces of a web, and along edges |
//!
//! With two registers, and a digit for the register that a value is in:
//!
//! ```text
//!                a  b  c  d  e
//! a = load       1                  `a` is the longest and goes first, so it gets r1. `b` gets r2. `c` finds neither
//! b = load       .  2               free, but it is used more often for its length than `a`, and evicts that.
//! c = load       .  2  1            `a` can evict nothing, so it is split into a piece for each instruction that
//! d = b + c      .  2  1  2         names it. Between those, at the dots, it is in a spill slot. It is stored after
//! e = a + d      1        2  1      its first piece, and loaded before its second.
//! ```
//!
//! The search ends, because a piece evicts only lighter ones, and each split gives smaller pieces or ones of a later
//! stage. A piece of one instruction cannot be split, and outweighs all that can.
//!
//! Afterwards these hold:
//!
//! - No two pieces in one register overlap.
//! - Wherever an operation names a value, the value is in a register of the operand's class. The halves of a pair are
//!   in the halves of one pair of registers.
//! - What is in a register across a call is in one that the callee leaves alone.
//! - Wherever a live value changes its place, there is a move, unless the new place is known to hold it already.

mod allocation;
mod assign;
mod coalesce;
mod crowding;
pub(crate) mod frameless;
mod homes;
mod moves;
mod pieces;
pub(crate) mod positions;
mod ranges;
mod restraint;
mod seating;
mod split;
mod twins;
mod webs;

pub(crate) use allocation::{Allocation, MoveList, MoveSite, PlaceMove, ValuePlace};
pub(crate) use restraint::Restraint;

use crowding::Crowding;
use frameless::Frameless;
use mdl_code::values::Scheduled;
use mdl_code::{Failure, Keeping};
use mdl_ir::{Block, narrate};
use mdl_select::Selector;
use positions::Numbering;
use webs::Webs;

/// The prologue will be at the start of `gate`.
pub(crate) fn allocate(
    scheduled: &Scheduled,
    gate: Block,
    restraint: Restraint,
    selector: Selector,
) -> Result<Allocation, Failure> {
    let selected = &*scheduled.selected;
    let numbering = Numbering::of(&scheduled.order);

    let mut webs = Webs::one_for_each_value(selected);
    let mut crowding = Crowding::new(restraint.isolates_operands, selector);
    twins::find(&mut webs, scheduled, &numbering, &mut crowding, selector.machine);
    let copies = ranges::find(&mut webs, scheduled, &numbering, &mut crowding, selector);
    // After `longjmp` a dead value may be read again, so no other value may share its web and overwrite its slot.
    let may_join = selected.keeping != Keeping::DeadValues && !restraint.isolates_operands;
    coalesce::coalesce(&mut webs, copies, may_join, selector);

    let frameless = Frameless::before(gate, selected, &numbering);
    let assigned = assign::assign(&mut webs, selected, &numbering, &frameless, restraint, selector)?;
    let mut allocation =
        Allocation::new(assigned, &mut webs, numbering, frameless, selected, restraint, selector.machine);
    homes::give_homes(&mut allocation, &webs, selected, selector.machine.layout.byte_order);
    allocation.moves = moves::find(&allocation, &webs, scheduled);
    narrate!(
        Allocate,
        "{} live ranges are split, {} preserved registers are saved, and {} moves are needed",
        allocation.split_webs.len(),
        allocation.saved.len(),
        allocation.moves.values().map(MoveList::len).sum::<usize>()
    );
    Ok(allocation)
}
