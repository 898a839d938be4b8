//! The constants that trade the quality of code against its size and the time to compile it. None affects correctness.
//!
//! Most were chosen by measuring `tests/bench/bench cycles`. The limits on how far something looks keep the time for a
//! function in step with its size.

// List scheduling and bundling.

/// How many lengths of a region are tried with its jump in place from the start. Each is a whole new schedule.
pub const MAX_JUMP_RETRIES: usize = 3;
/// A hardware loop's set-up may be this many quarters of its label's reach from its run's end. The rest is for what far
/// branches add later.
pub const SETUP_QUARTERS_OF_REACH: u32 = 3;

// Superblocks.

/// The most segments in one. The check of packing runs each superblock on symbols.
pub const MAX_SUPERBLOCK_SEGMENTS: usize = 10;
/// How many bundles on either side of an exit are packed again. Further away, nothing can reach the exit's bundle.
pub const PACKED_AROUND_EXIT: usize = 5;
/// The most bundles that are packed at once. The work grows with the cube of this.
pub const MAX_WINDOW_BUNDLES: usize = 32;

// The program graph.

/// The most operations in a run. It is below the limit for allocated runs, to leave room for spills and moves.
pub const MAX_GRAPH_RUN: usize = 360;
/// Beyond this many users, a value's readers in a run are found sooner among the run's operations.
pub const MANY_USERS: usize = 32;
/// A parameter of a join with more edges, such as that of a switch, is taken to be ready at once.
pub const MAX_EDGES_FOR_LATENESS: usize = 4;
/// How many of a result's receiving parameters, and of each value's users, count towards its height.
pub const MAX_RECEIVERS_FOR_HEIGHT: usize = 2;
pub const MAX_USERS_FOR_HEIGHT: usize = 8;

// Mutation.

/// How many of a value's users are looked at for one that overwrites it. A tied input rarely has more.
pub const MAX_USERS_FOR_REPLACEMENT: usize = 4;
/// How many places in rank a value's next use must be after the blocked operation, for it to give up its register.
pub const LEAST_REGENERATION_DISTANCE: usize = 4;

// Compacting a run.

/// The tactic that reserves registers for the oldest operation keeps one in this many.
pub const REGISTERS_FOR_EACH_RESERVED: i32 = 4;
/// What each value too many is taken to cost: a spill and a reload.
pub const SPILL_CYCLES: u32 = 2;
/// Or, if that is more, a cycle for every so many operations that found no register.
pub const FORCED_FOR_EACH_CYCLE: u32 = 2;
/// How many cycles are tried for a jump that gets its place first. Each is a whole new compaction.
pub const MAX_KEPT_JUMP_CYCLES: usize = 2;

// Motion between blocks.

/// How many dominators an operation looks up to, and how many blocks it may pass.
pub const MAX_RUNGS: usize = 6;
pub const MAX_BLOCKS_PASSED: usize = 32;
/// Below this chance of being needed, an operation is not worth a register.
pub const LEAST_CHANCE: f32 = 0.15;
/// From this chance on, an operation counts as needed, and its latency as no burden to other paths.
pub const LIKELY: f32 = 0.8;
/// The chance that is taken for one side of a branch, where probabilities are not consulted.
pub const BRANCH_CHANCE: f32 = 0.5;
/// For how many cycles after its run a result that may not be needed can stay in flight, and hold up the other paths.
pub const MAX_OVERHANG: u32 = 4;
/// One register in this many is never given to an operation that rises. The blocks below need them for their own.
pub const REGISTERS_FOR_EACH_UNSPECULATED: i32 = 8;
/// How many users of an operand are searched for an equal operation.
pub const MAX_USERS_FOR_UNIFYING: usize = 16;
/// How many edges into a join are searched for values that are meant to share a register.
pub const MAX_EDGES_FOR_RIVALS: usize = 8;
/// The most edges into a join that an operation may pass, since each gets a copy.
pub const MAX_JOIN_EDGES: usize = 4;
/// Percolation isolates an operation only within so many cycles of its run's longest path.
pub const ISOLATION_SLACK: u32 = 1;
/// A scheduled predecessor that brings less than this share of a join's control may grow by a few cycles to take a copy.
pub const COLD_PREDECESSOR_SHARE: f32 = 0.2;
pub const COLD_GROWTH_CYCLES: u32 = 2;

// Trace scheduling.

/// How many blocks below it a block takes operations from, and how many of the highest of each.
pub const MAX_ORIGINS: usize = 14;
pub const MAX_CANDIDATES_OF_ORIGIN: usize = 40;
/// Blocks with a lower speculative yield are not looked at.
pub const LEAST_YIELD: f32 = 0.08;
/// Compensation code may add this share to a function's operations, and this many more for a tiny function.
pub const COMPENSATION_PERCENT: usize = 50;
pub const FREE_COMPENSATION: usize = 16;
/// The most joins that one move passes, since each multiplies the copies.
pub const MAX_JOINS_PASSED: usize = 2;
/// An operation passes a join only within so many cycles of its run's longest path.
pub const REJOIN_SLACK: u32 = 2;
/// A join is passed only along an edge that brings at least this share of its control.
pub const LEAST_REJOIN_SHARE: f32 = 0.4;
/// An edge gets a block of its own for a copy only if it brings at most this share. That costs it a jump as well as the
/// copy, so this is below [`COLD_PREDECESSOR_SHARE`].
pub const COLD_EDGE_SHARE: f32 = 0.15;
/// The most blocks between a jump and the readers of a value that it overtakes, and the most readers.
pub const MAX_SINKING_WALK: usize = 12;
/// The expected gain, in cycles, below which compensation at a split is not worth its size.
pub const LEAST_SINKING_GAIN: f32 = 0.2;
/// A jump overtakes nothing unless each pool has so many registers free. A small pool, as of flags, is always tight.
pub const SINKING_SPARE_REGISTERS: i32 = 2;
pub const SMALL_POOL: i32 = 8;
/// What a new block costs on the side that falls through, as a share of a jump.
pub const FALLING_BLOCK_COST: f32 = 0.25;
/// The share of the sunk operations' cycles that is expected to hide under the successor's own work.
pub const SUNK_WORK_OVERLAP: f32 = 0.6;

// Pipelining.

/// A loop that runs less often for each entry would spend its time in the prologue.
pub const LEAST_TRIPS: f32 = 2.1;
/// The most iterations that are under way at once. The epilogues grow with the square of this.
pub const MAX_STAGES: i32 = 8;
/// The most times that a kernel is written out.
pub const MAX_KERNEL_PASSES: i32 = 4;
/// A loop's prologue and epilogues may have this many instructions for each of its own, and this many more.
pub const LOOP_GROWTH: usize = 5;
pub const FREE_LOOP_GROWTH: usize = 96;
/// Shifting must save one cycle in this many to be worth a prologue.
pub const LEAST_SHIFTING_GAIN: i32 = 16;
/// The work for one loop's searches, in units of the square of its size. A tiny loop counts as one of the least size.
pub const FOLDING_EFFORT: usize = 4_000_000;
pub const LEAST_FOLDED_SIZE: usize = 32;
/// How many times dearer a fold is if it backtracks, and at how many of the first intervals it does.
pub const BACKTRACKING_COST: usize = 10;
pub const BACKTRACKING_INTERVALS: i32 = 2;
/// How often each instruction may be placed in a fold that backtracks, on average.
pub const PLACEMENTS_FOR_EACH: usize = 8;
/// How often a fold starts again with an instruction that found no time going early.
pub const MAX_FOLD_RESTARTS: usize = 3;
/// How far from its window's end a neighbour's time is looked for. A hot-spot is rarely further from its register.
pub const NEIGHBOUR_SLACK: i32 = 2;
/// The step between intervals grows by one for every so many cycles: above the bound for modulo scheduling, and of the
/// whole interval for shifting.
pub const MODULO_STEP_DIVISOR: i32 = 4;
pub const SHIFTING_STEP_DIVISOR: i32 = 24;
/// The numbers of operations that are tried as additions for shorter recurrences, in eighths of the loop's size.
pub const ALLOWANCE_EIGHTHS: [usize; 6] = [0, 1, 2, 4, 8, 16];
/// If so much of an allowance is left over, the longest mutation had room, and more would change nothing.
pub const UNUSED_ALLOWANCE: usize = 3;
/// Recurring values are taken to arrive after this many times the sum of a loop's bounds, which is after all else.
pub const LATENESS_FACTOR: u32 = 4;
/// Balancing the units is tried if the kernel is within this many quarters of their bound. Further off, something else
/// holds it back.
pub const BALANCING_QUARTERS: i32 = 5;
/// Users of an evicted invariant that are this near in the source's order share one instance of it.
pub const SHARING_DISTANCE: usize = 2;
/// How likely each test of a prologue is taken to end the loop.
pub const EARLY_EXIT_CHANCE: f32 = 0.15;
/// However deep the prologue, the kernel is taken to run at least this share of the expected iterations.
pub const LEAST_KERNEL_SHARE: f32 = 0.25;
