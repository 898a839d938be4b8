//! The choices that tell the engines which move operations between blocks apart.
//!
//! | Engine | Motion | Overlap | Mutates |
//! | --- | --- | --- | --- |
//! | `trace`, `trace-yield`, `ts2` | [`Motion::Trace`] | [`Overlap::None`] | No |
//! | `grip` | [`Motion::Percolation`] | [`Overlap::Shifting`] | No |
//! | `ms` | [`Motion::Percolation`] | [`Overlap::Shifting`] | Yes |
//! | `auto` | [`Motion::Trace`] | [`Overlap::Modulo`] | Yes |

/// How operations move between basic blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    /// Each block in turn sends its operations up, into the cycles that earlier blocks left free.
    Percolation,
    /// Each block in turn takes operations from the blocks below it.
    Trace(Tracing),
}

/// The three trace schedulers that Fisher compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracing {
    /// Operations move along traces only, by their heights, and leave a copy at each join.
    Classic,
    /// They also pass between control-equivalent blocks without copies, and are ranked by speculative yield.
    WithYield,
    /// They come from the whole cluster, and so from both sides of a branch.
    Nonlinear,
}

/// How the iterations of a loop overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    None,
    /// Operations are shifted round the back edge, and each keeps the first cycle that it gets.
    Shifting,
    /// An operation may also displace others, and the kernel may be written out several times.
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub motion: Motion,
    pub overlap: Overlap,
    /// A blocked value may be computed in another way, which includes reading a hot-spot.
    pub mutates: bool,
    /// Mutations may regroup floating-point arithmetic.
    pub may_reassociate: bool,
    pub wants_remarks: bool,
    /// The eighths of each pool of registers that the engine leaves for the allocator's own needs.
    pub spare_eighths: i32,
    /// A run with more live values than registers keeps the order of its source.
    pub crowded_in_turn: bool,
}
