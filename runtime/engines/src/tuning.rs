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
/// In a run that is placed in turn, the cycles before the last one into which an operation without a register may rise.
pub const OVERLAP_IN_TURN: u32 = 3;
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
/// A value that edges pass on in at most this share of its runs may rise without leaving a copy for them.
pub const RARE_PASSING_SHARE: f32 = 0.15;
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

// Subgraph isomorphism.

/// The steps for each run, unless `--budget` gives them. A step adds one operation to a partial match.
pub const MATCH_BUDGET: u64 = 20_000;
/// A longer run is not matched, since the matcher recurses for each operation. Only the moves on an edge can be so
/// many.
pub const MAX_MATCHED_OPERATIONS: usize = 2 * mdl_code::tuning::MAX_RUN_OPERATIONS;
/// The steps for each operation that a try gets in the first round. Each later round doubles them, so that every order
/// gets a short try before any gets a long one.
pub const FIRST_MATCH_EFFORT: u64 = 2;
/// How many orders are tried for one way to split a graph, each with more urgency for the operation that was stuck.
pub const MATCH_ORDERS: usize = 4;
/// How often spill vertices are added to one order, each time leaving one more register to spare.
pub const SPILL_VERTEX_ROUNDS: usize = 3;
/// Each split cuts the parts of a graph into this many, so that a few splits reach single operations.
pub const SPLIT_FACTOR: usize = 4;
/// A larger block would keep Graphviz busy for minutes.
pub const MAX_DRAWN_OPERATIONS: usize = 40;

/// Constraint programming. A `SHARE` of `n` means one part in `n`.
#[cfg(feature = "cp")]
pub mod cp {
    /// A step is one conflict, or the writing or reading of this many variables and clauses. So a large model is paid
    /// for even if it is easy.
    pub const ITEMS_OF_STEP: u64 = 128;
    /// Roughly the fewest variables and clauses for an operation in a cycle. It tells which models are too large to
    /// write.
    pub const ITEMS_OF_ISSUE: u64 = 8;
    /// The same for a kernel's model: so many pairs of an operation and a cycle take a step to write.
    pub const KERNEL_ISSUES_OF_STEP: u64 = 8;

    /// The steps for a function, unless `--budget` gives them.
    pub const DEFAULT_BUDGET: u64 = 20_000;
    /// The same for a selective search, which is only one part of an ordinary compilation.
    pub const SELECTIVE_BUDGET: u64 = 5_000;
    /// A function of more instructions gets more steps in proportion.
    pub const INSTRUCTIONS_OF_BUDGET: u64 = 500;

    /// Of the budget, for exact modulo scheduling. The rest is kept for the blocks, which every function has.
    pub const SHARE_OF_LOOPS: u64 = 5;
    /// Of the steps for loops, for one initiation interval, so that a hard one does not starve the others.
    pub const SHARE_OF_INTERVAL: u64 = 3;
    /// Of the steps that are left, for improving single blocks. It is the largest, since those models are the cheapest.
    pub const SHARE_OF_BLOCKS: u64 = 2;
    /// Of the steps that are left, for mutations. A selective search proves no bounds, and so can give them more.
    pub const SHARE_OF_MUTATIONS: u64 = 4;
    pub const SELECTIVE_SHARE_OF_MUTATIONS: u64 = 2;
    /// Of the steps that are left, for the bounds of single blocks.
    pub const SHARE_OF_BOUNDS: u64 = 3;
    /// Of the steps that are left, for improving the neighbourhoods of one size. As many again go to their bounds. The
    /// share is smaller if the whole function is still to be searched.
    pub const SHARE_OF_NEIGHBOURHOODS: u64 = 3;
    pub const SHARE_OF_NEIGHBOURHOODS_BEFORE_WHOLE: u64 = 4;
    /// Of the steps that are left, for improving the whole function. The rest go to its bound.
    pub const SHARE_OF_WHOLE: u64 = 2;
    /// Removing needless copies from a faster solution may take this share of the steps that found it, and so many
    /// more.
    pub const SHARE_OF_TRIMMING: u64 = 4;
    pub const TRIMMING_STEPS: u64 = 100;
    /// How many subproblems are solved side by side. Each gets at most this part of the steps that are left. It is not
    /// the number of cores, so that the result does not depend on that.
    pub const WAVE: usize = 8;

    /// A selective search leaves a block alone that cannot save this share of the function's cost.
    pub const LEAST_GAIN_SHARE: u64 = 500;
    /// No bound says what mutations could save, so it is taken to be this share of a block's cost.
    pub const MUTATION_GAIN_SHARE: u64 = 4;
    /// A block with more operations is too hard to search freely, and is searched near its best solution.
    pub const MAX_UNBOUNDED_OPERATIONS: usize = 40;
    /// By how many cycles each of its operations may then move.
    pub const RADIUS: u32 = 3;
    /// The radius for a block that is already at its bound, where there is nothing to gain by looking far.
    pub const RADIUS_AT_BOUND: u32 = 1;
    /// By how many cycles a block may grow in a search that trades it against others, or for size.
    pub const GROWTH: u32 = 2;
    /// The operations of a neighbourhood in each round. Small ones go first, since they are solved sooner.
    pub const NEIGHBOURHOOD_SIZES: [usize; 2] = [40, 120];
    /// The most operations of a function that is searched as a whole.
    pub const MAX_WHOLE_OPERATIONS: usize = 400;

    /// How many of the costliest blocks are offered mutations.
    pub const MAX_MUTATED_BLOCKS: usize = 32;
    /// How many of a value's shortest mutations the solver chooses among, and the most operations in one. Each
    /// operation makes the model larger, whether or not it is chosen.
    pub const MAX_OFFERED_MUTATIONS: usize = 3;
    pub const MAX_MUTATION_PIECES: usize = 3;
    /// A block is short of registers if the heuristic left fewer of a file untouched.
    pub const LEAST_UNTOUCHED_REGISTERS: usize = 2;
    /// In a block of up to this many operations that is short of registers, each value has a copy after its definition
    /// and one for each use. In a larger one that would be too many to search.
    pub const MAX_GENEROUS_OPERATIONS: usize = 24;
    /// With more slots than this, a block can use only those that the heuristic used in it, to keep domains small.
    pub const MAX_SHARED_SLOTS: usize = 16;
    /// The model does not know addresses, so a hardware loop's set-up is taken to reach over one cycle for each of this
    /// many bytes. The true distance is checked afterwards.
    pub const SETUP_BYTES_OF_CYCLE: u32 = 32;

    /// The weight of a block that runs once in a call. The solver needs integers, and rarer blocks still need a weight.
    pub const WEIGHT_OF_ENTRY: u64 = 64;
    /// Keeps sums of weighted lengths far from overflow.
    pub const MAX_WEIGHT: u64 = 1 << 32;
    /// How likely an edge is taken to be, for the weight of the moves on it.
    pub const EDGE_CHANCE: f32 = 0.5;
}
