//! What code costs: the fewest cycles that it could take, and those that it is expected to take.
//!
//! A loop's initiation interval is at least the larger of two bounds. [`Load`] gives the one from its busiest units, and
//! [`worst_recurrence`](crate::dependences::DependenceGraph::worst_recurrence) the one from its dependences.

mod clock;
mod estimate;
mod load;
mod unrolled;

pub use clock::{StallClock, WriteTracking};
pub use estimate::Estimate;
pub use load::{Load, UnitGroup, UnitGroups, UnitSet};
pub use unrolled::{IterationNeeds, LoopResources, LoopTrips, UnrolledLoop};
