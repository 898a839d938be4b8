//! Why a function could not be turned into code for a machine.

use mdl_core::RegisterSet;
use std::fmt;

/// It displays as something that the machine has, such as "too few registers for the operands of one operation".
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Spill code or a move found none of these registers free.
    NoScratch(RegisterSet),
    TooFewRegisters,
    /// No form of a jump or of a loop's set-up reaches its label.
    OutOfReach,
    /// The machine has no operation for this.
    Lacks(&'static str),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::NoScratch(_) => out.write_str("too few temporary registers for spill code"),
            Failure::TooFewRegisters => out.write_str("too few registers for the operands of one operation"),
            Failure::OutOfReach => out.write_str("no jump that reaches across this function"),
            Failure::Lacks(what) => write!(out, "no {what}"),
        }
    }
}
