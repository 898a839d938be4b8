//! Writes an allocated function as straight runs of operations on real registers.
//!
//! One pass goes through the blocks in order. Before each instruction it writes the moves of that instruction's gap,
//! and then the instruction on its registers. A block starts a run, and a call ends one. The moves of an edge go where
//! only that edge runs them. With `x` in `r3` where the branch is, and `y` in `r5`:
//!
//! ```text
//! b0: branch c, join(x), b1         run 0:  branch r2, run 3
//! b1: ...                           run 1:  ...
//! join(y): return y                 run 2:  r1 = r5; jump link
//!                                   run 3:  r5 = r3; jump run 2
//! ```
//!
//! A move passes through three layers, each of which may *borrow* a register that holds no value just there. The layers
//! call one another, since the copies that one adds are moves themselves.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`blocks`], [`edges`], [`insts`], [`prologue`] | Say what is to be written, and in which run |
//! | [`moves`] | Puts parallel moves in a sequence, and turns each into a copy, a load, a store or a constant |
//! | [`glue`] | Asks selection for the operations that do one of those, and finds registers for their temporaries |
//! | [`classes`] | Adds copies where an operation cannot name the register that it was given |
//! | [`writer`], [`frame`], [`spare`] | Hold the code so far, the frame's layout, and what can be borrowed |
//! | [`tidy`], [`jumps`] | Afterwards, drop needless constants, and add the jumps that the layout needs |
//!
//! If nothing can be borrowed, the result is [`Failure::NoScratch`], and the function is allocated again.
//!
//! Afterwards these hold:
//!
//! - Block `n` starts with run `n`, and only the last operation of a run jumps.
//! - A run that can fall through is laid out just before the run that it falls into.
//! - Each register is in its operand's class, and no preserved register is written unless the prologue saved it.

mod blocks;
mod classes;
mod copies;
mod edges;
mod frame;
mod glue;
mod insts;
mod jumps;
mod moves;
mod pairs;
mod prologue;
mod spare;
mod tidy;
mod writer;

pub use frame::context_bytes;

use crate::registers::Allocation;
use frame::FrameLayout;
use mdl_code::Failure;
use mdl_code::registers::RegisterCode;
use mdl_code::values::Scheduled;
use mdl_ir::narrate;
use mdl_select::{Glue, Selector};
use writer::RunWriter;

pub(crate) fn lower(
    scheduled: &Scheduled,
    allocation: &Allocation,
    glue: &mut Glue,
    selector: Selector,
) -> Result<RegisterCode, Failure> {
    let frame = FrameLayout::of(&scheduled.selected, allocation, glue, selector);
    let mut writer = RunWriter::new(scheduled, allocation, &frame, glue, selector);
    for (block, order) in scheduled.order.iter_enumerated() {
        writer.write_block(block, order)?;
    }
    if writer.lacks_frame {
        return Err(Failure::TooFewRegisters);
    }
    let mut code = writer.finish();
    if scheduled.timetable.is_some() {
        copies::propagate(&mut code, selector);
        tidy::tidy(&mut code, &scheduled.selected.function, selector.machine);
    }
    jumps::connect(&mut code, selector)?;
    narrate!(Allocate, "the code has {} runs, and a frame of {} bytes", code.runs.len(), code.frame_bytes);
    Ok(code)
}
