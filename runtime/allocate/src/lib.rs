//! Register allocation, frames, moves and far branches.
//!
//! [`allocate`] takes a function on SSA values, in the order that an engine chose, and gives straight runs of
//! operations on real registers. [`relax`] comes after those are bundled, when addresses are known.

mod gaps;
mod lower;
mod registers;
mod relax;

pub use gaps::gaps;
pub use lower::context_bytes;
pub use relax::relax;

use mdl_code::Failure;
use mdl_code::registers::RegisterCode;
use mdl_code::values::Scheduled;
use mdl_select::{Glue, Selector};
use registers::Restraint;

/// If spill code finds no free register, the function is allocated again with some withheld.
pub fn allocate(scheduled: &Scheduled, selector: Selector) -> Result<RegisterCode, Failure> {
    let Scheduled { selected, order, timetable, liveness } = scheduled;
    let frame = selected.function.frame.expect("the calling convention has been applied");
    let mut glue = Glue::new(selector);
    let mut restraint = Restraint::least(frame.base, selector);
    loop {
        let allocation = registers::allocate(selected, liveness, order, restraint, selector);
        let code = allocation
            .and_then(|allocation| lower::lower(selected, order, timetable.as_ref(), &allocation, &mut glue, selector));
        match code {
            Ok(code) => return Ok(code),
            Err(failure) => restraint.tighten(failure, selector)?,
        }
    }
}
