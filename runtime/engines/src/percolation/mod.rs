//! Global Resource-constrained Percolation (GRiP), after sections 3 and 4.4 of Novack and Nicolau, "Mutation Scheduling:
//! A Unified Approach to Compiling for Fine-Grain Parallelism".
//!
//! Blocks take turns from the top down. In order of height, each operation of a block rises until a dependence, a unit
//! or the registers stop it. First it tries the free cycles of the blocks above ([`hoist`]). What stays is then packed
//! into the block's own cycles ([`compact`]). On a machine with two units and loads of 3 cycles:
//!
//! ```text
//! A:  0: t = load p                    A:  0: t = load p      u = x * y
//!     3: if t goto C           =>          3: if t goto C
//! B:  0: u = x * y                     B:  0: store q, u
//!     2: store q, u
//! ```
//!
//! The product rose into a cycle that A left free, since it is harmless if the jump is taken. The store cannot.
//!
//! | The paper's transformation | Module |
//! | --- | --- |
//! | `Move-val` within a block | [`compactor`], tried in several ways by [`tactics`] |
//! | Trailblazing: one step over a whole region | [`ladder`] finds the steps, and [`hoist`](mod@hoist) takes them |
//! | `Unify`: an operation meets its equal | [`hoist`](mod@hoist) |
//! | `Isolate`: past a join, with a copy in each predecessor | [`isolate`] |
//! | Renaming: past the readers of a value that it replaces | [`rename`] |
//!
//! If the method mutates, each blocked move first asks `mutation` for another way to compute the value.
//!
//! No unit is ever overfilled. The count of live values stays within its limit too, except when no operation at all can
//! be placed: the oldest is then forced in, and the allocator spills. The trace schedulers use these same moves.

mod compactor;
pub(crate) mod hoist;
pub(crate) mod isolate;
pub(crate) mod ladder;
mod rename;
mod tactics;

pub(crate) use compactor::{Compactor, Tactic};
pub(crate) use hoist::hoist;
pub(crate) use tactics::compact;
