//! Register allocation, frames, moves and far branches: what follows scheduling in every engine.
//!
//! [`allocate`] takes a function on SSA values, in the order that an engine chose, and gives straight runs of
//! operations on real registers. It has two halves. `registers` decides where each value is at each point, and which
//! moves that takes. `lower` then writes the operations, with those moves and the frame's code among them. Here `f` may
//! destroy every register, and takes its argument and gives its result in `r1`:
//!
//! ```text
//! given             decided                               written
//!                                                         sp = sp - 8; store link, 4(sp)
//! a = load p        p and a in r1                         r1 = load r1
//!                   a moves to slot 0                     store r1, 0(sp)
//! b = call f(a)     b in r1                               call f
//!                   a moves to r2                         r2 = load 0(sp)
//! c = a + b         c in r1                               r1 = r2 + r1
//! return c                                                link = load 4(sp); sp = sp + 8; jump link
//! ```
//!
//! The second half can fail where the first succeeded, since spill code may need a register itself, as for a large
//! offset. Both then run again under a tighter `Restraint`, which withholds registers from values.
//!
//! Before, the calling convention has been applied and every value has a bank. Afterwards, the runs are correct if
//! their operations run one at a time, and each register is in its operand's class. Latencies, units and delay slots
//! are left to the bundler.
//!
//! [`relax()`] comes after bundling, when addresses are known, and makes every label reach. [`gaps()`] lists the forms
//! of a machine for which one of these steps would be bound to fail.
//!
//! Imports run one way. Each module uses only those before it in this list: `tuning`, `forms`, `registers`, `lower`,
//! `exclusions`, `relax`, `gaps`.

mod exclusions;
mod forms;
mod gaps;
mod lower;
mod registers;
mod relax;
mod tuning;

pub use gaps::gaps;
pub use lower::context_bytes;
pub use relax::relax;

use mdl_code::Failure;
use mdl_code::registers::RegisterCode;
use mdl_code::values::Scheduled;
use mdl_ir::{Block, Function, narrate};
use mdl_select::{Glue, Selector};
use registers::Restraint;

/// Where a function's prologue may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prologue {
    AtEntry,
    /// After the early exits that need no frame, if there are any.
    ShrinkWrapped,
}

/// Gives every value a register or a spill slot, and writes the function with its moves, prologue and epilogues.
pub fn allocate(scheduled: &Scheduled, prologue: Prologue, selector: Selector) -> Result<RegisterCode, Failure> {
    let frame = scheduled.selected.function.frame.expect("the calling convention has been applied");
    let mut glue = Glue::new(selector);
    let mut restraint = Restraint::least(frame.base, selector);
    if prologue == Prologue::ShrinkWrapped
        && let Some(gate) = registers::frameless::find_gate(&scheduled.selected)
    {
        narrate!(Allocate, "the prologue is put off until block {}", gate.index());
        match attempt(scheduled, gate, restraint, &mut glue, selector) {
            Ok(code) => return Ok(code),
            Err(_) => narrate!(Allocate, "the code before that runs short of registers, so it starts again"),
        }
    }
    loop {
        match attempt(scheduled, Function::ENTRY, restraint, &mut glue, selector) {
            Ok(code) => return Ok(code),
            Err(failure) => restraint.tighten(failure, selector)?,
        }
    }
}

fn attempt(
    scheduled: &Scheduled,
    gate: Block,
    restraint: Restraint,
    glue: &mut Glue,
    selector: Selector,
) -> Result<RegisterCode, Failure> {
    let allocation = registers::allocate(scheduled, gate, restraint, selector)?;
    lower::lower(scheduled, &allocation, glue, selector)
}
