//! The constants that trade the quality of code against the time to compile it. None affects correctness.

/// The most operations in a straight run. Dependences between accesses grow with the square of this.
pub const MAX_RUN_OPERATIONS: usize = 400;

/// An interval counts as too short if times have not settled after this many sweeps over a loop's dependences. Edges
/// are swept in the order of their targets, so a sweep is needed only for each loop-carried edge on a path.
pub(crate) const MAX_SWEEPS: usize = 12;

/// The eighths of a cluster's registers that its own values may take. The rest go to values that were counted in
/// another cluster, or that a move is about to bring in.
pub(crate) const CLUSTER_EIGHTHS: i32 = 7;

/// The allocator needs about one register in this many for its own moves and splits.
pub(crate) const REGISTERS_FOR_EACH_SPARE: i32 = 16;

/// Added to a pool's size before its spares are counted, so that a pool of 12 already has one.
pub(crate) const SPARE_ROUNDING: i32 = 4;

/// However many values only pass through a region, one in this many registers is left for the region's own.
pub(crate) const REGISTERS_FOR_EACH_LOCAL: i32 = 3;

// The rest bound what a file of machine code may state, far above what the compiler writes.

/// A block's cycles end at this many for each of its instructions, which lets each wait out the longest latency twice.
pub(crate) const MAX_CYCLES_FOR_EACH_INSTRUCTION: usize = 2 * mdl_core::MAX_LATENCY as usize;

/// Estimates stop at a tenth of this, and sums of frequencies must not overflow.
pub(crate) const MAX_FREQUENCY: f32 = 1e13;

/// Legalisation allows locals of 1 GiB. This leaves room for spills, and still keeps each offset in an `i32`.
pub(crate) const MAX_FRAME_BYTES: u64 = 3 << 29;

/// What an unrolled loop may cost, for [`crate::bounds::UnrolledLoop`].
pub(crate) mod unrolled {
    /// The operations that an unrolled body may have for each that the machine can have under way. That is enough to
    /// hide the body's first and last cycles, in which the machine is not full.
    pub const BUDGET_FOR_EACH_UNDER_WAY: usize = 32;
    /// The same for each register. A longer body would overlap more values than fit.
    pub const BUDGET_FOR_EACH_REGISTER: usize = 4;
    /// The most on any machine, since the time to pipeline a loop grows faster than its size.
    pub const MAX_BUDGET: usize = 192;
    /// With more copies, too many iterations are left for the slow remainder loop.
    pub const MAX_FACTOR: usize = 8;
    /// A loop that runs a known number of times, up to this, may be unrolled whole. It then has no remainder.
    pub const MAX_WHOLE: usize = 16;
    /// The addition, comparison and jump that count and close a loop in software.
    pub const CONTROL_OPERATIONS: f64 = 3.0;
    /// The cycles to count the groups of iterations, and to test for a remainder.
    pub const SETUP_CYCLES: f64 = 2.0;
    /// The share of a loop's cycles that each doubling of its size must save.
    pub const LEAST_GAIN: f64 = 0.03;
}
