//! The constants that trade the quality of code against the time to compile it.

/// Added to a piece's length when its weight is found, so that very short pieces do not outweigh all others. It is in
/// positions, of which an instruction has four.
pub(crate) const LENGTH_BIAS: f32 = 40.0;

/// What it costs to use one more preserved register, in accesses to memory for each call of the function: a store in
/// the prologue and a load in the epilogue.
pub(crate) const SAVE_COST: f32 = 2.0;

/// What it costs to keep a value in memory across a call, where a read or a write in memory costs 1. It is a store and
/// a load, and a little for the wait.
pub(crate) const CALL_COST: f32 = 3.0;

/// What it costs to compute a constant again, where a reload costs 1.
pub(crate) const RECOMPUTATION_COST: f32 = 0.5;

/// A run of mentions is cut at its longest wait, and at all that are at least one in this many of that. So the longest
/// wait shrinks geometrically, and a run is cut only a few times.
pub(crate) const LONG_WAIT_FRACTION: u32 = 2;

/// How many of the latest spill slots are tried before a new one is made. Trying all would take quadratic time.
pub(crate) const SLOTS_TO_TRY: usize = 24;

/// Up to this many, registers are withheld for moves one at a time, since one or two nearly always suffice. After that
/// their number doubles, so that a large file takes few attempts.
pub(crate) const WITHHELD_ONE_BY_ONE: usize = 4;

/// A cycle of moves is opened through a register only if this many are free. One holds the value, and the moves
/// themselves may need one for an address and one to pass through.
pub(crate) const FREE_TO_OPEN_CYCLE: usize = 3;

/// The least probability of an edge whose copies are done before its branch. The other edge then runs them in vain.
pub(crate) const LEAST_PROBABILITY_TO_ADVANCE: f32 = 0.4;

/// The copies to and from a stand-in may need stand-ins themselves. Deeper than this, they are going round in a circle.
pub(crate) const MAX_STAND_IN_NESTING: u8 = 6;

/// The most constants that are remembered along a path. Each operation is compared with all of them.
pub(crate) const MAX_KNOWN_CONSTANTS: usize = 12;

/// The share of a function's calls that must leave before its prologue, for that to be put off. The others pay, since
/// the prologue then shares no bundles with the work before it.
pub(crate) const LEAST_FRAMELESS_SHARE: f32 = 0.1;

/// The most copies that are remembered along a path. It is enough for the arguments of a function.
pub(crate) const MAX_KNOWN_COPIES: usize = 8;

/// Relays lengthen the code that other jumps must cross, so without a limit they might be added for ever.
pub const MAX_RELAYS: usize = 1_000;
