//! Machine code, and all that more than one scheduler needs to know of it.
//!
//! An engine holds its paper's idea and nothing else. What it needs besides is here, once:
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`machine`] | The questions that a scheduler asks of a machine, and the loops that are compiled for each |
//! | [`values`] | Code on SSA values, from selection to allocation, and its liveness |
//! | [`registers`] | Code on real registers, with its effects, its liveness and its results in flight |
//! | [`dependences`] | The dependence graph, its builder, and its paths and recurrences |
//! | [`table`] | The reservation table, linear or modulo, with undo |
//! | [`pressure`] | How many values compete for each pool of registers |
//! | [`bounds`] | How many cycles code needs at least, and how many it is expected to take |
//! | [`text`] | The text form of each stage, and the verification of what is read |
//!
//! The checker and the simulator do not depend on this crate, so neither can share a mistake of its with the engines.

pub mod bounds;
pub mod dependences;
mod failure;
pub mod machine;
pub mod pressure;
pub mod registers;
pub mod table;
pub mod text;
pub mod tuning;
pub mod values;

pub use failure::Failure;
pub use machine::MachineModel;
pub use values::{Aim, Keeping, Selected};
