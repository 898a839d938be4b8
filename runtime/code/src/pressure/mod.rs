//! Register pressure: how many values are live at once in each pool of registers.
//!
//! Engines count registers, and the allocator numbers them afterwards. There are two ways to count, since there are two
//! ways to schedule. One that takes operations in turn needs only the count at its frontier, which is a
//! [`PressureCounter`]. One that puts an operation into any cycle needs the count in each, which is a
//! [`PressureProfile`].

mod counter;
mod pools;
mod profile;

pub use counter::PressureCounter;
pub use pools::{Pool, Pools};
pub use profile::{END, PressureProfile};
