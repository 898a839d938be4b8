//! Mutation Scheduling, after section 4 of Novack and Nicolau, "Mutation Scheduling: A Unified Approach to Compiling for
//! Fine-Grain Parallelism".
//!
//! Each value has a mutation set: the expressions that compute it on this machine. When a scheduler finds an operation
//! blocked, it asks for another member of the set that fits sooner. Take a machine with one shifter and one adder:
//!
//! ```text
//! cycle 0:  a = x << 3                  cycle 0:  a = x << 3    b = y + y
//! cycle 1:  b = y << 1          =>      cycle 1:  c = a ^ b
//! cycle 2:  c = a ^ b
//! ```
//!
//! `b` waited for the shifter. The rule `y << 1 => y + y` puts the sum in its set, and the adder is free in cycle 0.
//!
//! | The paper | Here |
//! | --- | --- |
//! | `Mutations(Val)`, 4.1 and 4.2 | [`set_of`]. `mdl-select` grows it on demand, from the operations that now feed the value |
//! | `Mutate`, `Realizable-mutation` and the `Path-Template`, 4.3 | [`mutate`](mutate::mutate) and [`PathTemplate`] |
//! | `Realize-mutation`, 4.3 | [`realize`] |
//! | `Decrease-register-pressure`, 4.4 | [`decrease_register_pressure`] |
//! | `Move-val`, 4.4 | `percolation`, which calls all of these |
//!
//! A mutation never changes a value: the new root has the old one's results. Each leaves the rules that it used among
//! the graph's steps, and the checker derives it again from those.

mod instance;
mod mutate;
mod regenerate;
mod remarks;

pub(crate) use instance::{Instance, dismiss, realize, set_of};
pub(crate) use mutate::{Allowance, LateValues, PathTemplate, mutate};
pub(crate) use regenerate::{Regeneration, decrease_register_pressure};
pub(crate) use remarks::{Cause, on_hot_spots};
