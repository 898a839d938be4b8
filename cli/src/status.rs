//! How a command ends: with an exit status, or with a failure that `main` prints.

pub type Failure = Box<dyn std::error::Error>;

pub const SUCCESS: u8 = 0;
pub const BAD_INPUT: u8 = 1;
pub const BAD_USAGE: u8 = 2;
/// Under `run` the low statuses are the program's, so mdlc's own failures all have this one.
pub const FAILED_TO_RUN: u8 = 125;
