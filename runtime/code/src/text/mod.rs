//! Machine code as text, at each stage from which a compile can resume. `docs/reference/ir.md` is its manual.
//!
//! The text is the IR's, with annotations. `mdl_ir::text` has the grammar, and reads and writes the function on values.
//! This module adds the rest. Here a function has been scheduled:
//!
//! ```text
//! function @twice(x in $r3) -> i32 in $r3 {
//!     frame outgoing 0 near 0 far 0 base $r1
//! entry: frequency 1
//!     cycle 0: y = form add#0 x, x
//!     cycle 1: return y
//! }
//! ```
//!
//! Once it is allocated, its runs follow its blocks. Each operation says which instruction it carries out:
//!
//! ```text
//! run entry returns:
//!     add#0 $r3, $r3, $r3 (for y)
//!     jr#0 $ra (for entry#1)
//! ```
//!
//! Writing and then reading gives the same code. What follows from the rest, such as each value's bank, the flow graph
//! and liveness, is not written. A file is a user's input, so reading verifies all that the later stages assume without
//! asking. Whether the code does what its function says is left to the checker, and [`CodeLines`] finds the line of
//! what that rejects.

mod lines;
mod read;
mod read_runs;
mod verify;
mod write;

pub use lines::CodeLines;
pub use read::{read_legal, read_scheduled, read_selected};
pub use read_runs::read_allocated;
pub use verify::{CodeVerifier, verify_selection};
pub use write::{annotate_allocated, annotate_legal, annotate_scheduled, annotate_selected};

use crate::Keeping;
use crate::registers::RunExit;

/// The words that may follow `keeps`.
const KEEPINGS: [(&str, Keeping); 2] = [("dead_values", Keeping::DeadValues), ("all_registers", Keeping::AllRegisters)];

/// The words for how a run ends.
const EXITS: [(&str, RunExit); 5] = [
    ("falls", RunExit::Through),
    ("branches", RunExit::Branch),
    ("calls", RunExit::Call),
    ("returns", RunExit::Return),
    ("jumps", RunExit::Away),
];

/// Stands in place of an exit for a run that is an alias of its successor.
const ALIAS: &str = "skips";
