//! The thresholds and weights of every pass, each with its reason.
//!
//! None of them decides whether a program is right, only how fast its code is or how long it takes to compile. Limits on
//! which a proof rests, such as those that rule out overflow, stand beside that proof.

/// No access is taken to reach further by its offset, so that sums of offsets cannot overflow.
pub(crate) const MAX_OFFSET_REACH: i64 = 1 << 20;

/// Sizes and savings are counted in operations.
pub(crate) mod calls {
    /// A larger function is never inlined. Each call of it would be weighed anew, and it fills its own bundles.
    pub const MAX_CALLEE_SIZE: usize = 300;
    /// Each copy has locals of its own, which must not swell the caller's frame.
    pub const MAX_CALLEE_LOCAL_BYTES: u64 = 128;
    /// A caller may grow by this many times its size, so that a chain of calls cannot grow exponentially for long.
    pub const MAX_GROWTH_FACTOR: usize = 2;
    /// And by this much more, so that a small loop can take a callee too.
    pub const FREE_GROWTH: usize = 300;
    /// The stores and loads that keep the link and a few values over a call.
    pub const SAVES_ROUND_A_CALL: usize = 4;
    /// What a division costs beyond the multiplication that replaces it once the divisor is known.
    pub const DIVISION_OPERATIONS: f32 = 20.0;
    /// The share of a call's whole work that inlining must save.
    pub const LEAST_SHARE: f32 = 0.1;
    /// More for a callee with a loop, whose copy knows less of its aliases.
    pub const LEAST_SHARE_WITH_LOOP: f32 = 0.2;
    /// A call counts at most this many times. Loops' trips are guesses, and those of a nest multiply.
    pub const MAX_FREQUENCY: f32 = 4.0;
    /// Code that writes more globals than this counts as writing all. It bounds the size of a summary.
    pub const MAX_WRITTEN_GLOBALS: usize = 16;
    /// The most values of globals that are remembered along a path. Each may come to hold a register.
    pub const MAX_KNOWN_LOADS: usize = 8;
    /// The most loads that leave one loop. Each holds a register throughout.
    pub const MAX_HOISTED_LOADS: usize = 3;
}

pub(crate) mod probabilities {
    // The odds of an edge, beside one to which the heuristic does not apply.

    /// It leads to `abort` or the like, which a working program never runs.
    pub const NEVER_RETURNS: f64 = 1e-4;
    /// A loop of unknown length is taken to run 32 times.
    pub const LEAVES_LOOP: f64 = 1.0 / 31.0;
    /// The test that guards a loop mostly lets it run.
    pub const ENTERS_LOOP: f64 = 4.0;
    /// A conditional call mostly handles a special case.
    pub const CALLS: f64 = 0.4;
    /// So does an early return.
    pub const RETURNS: f64 = 0.4;

    /// The probability that a value is zero or null, which mostly stands for an error or a special case.
    pub const IS_ZERO: f64 = 0.3;
    /// So does a negative number.
    pub const IS_NEGATIVE: f64 = 0.25;
    /// Two values have more ways to differ than to be equal.
    pub const ARE_EQUAL: f64 = 0.25;
    /// How many levels of `&&`, `||` and `!` are looked through. Each can double the work.
    pub const MAX_CONDITION_DEPTH: u32 = 4;
}

pub(crate) mod simplify {
    /// Each round can fold branches that the next one profits from; the gains soon stop.
    pub const MAX_ROUNDS: usize = 3;
    /// How many empty blocks in a row an edge skips; a cycle of them has no end.
    pub const MAX_SKIPS: usize = 8;
    /// How many operations of an address are searched for constants. `a + ((i + 1) << 2) + 4` has this many.
    pub const MAX_ADDRESS_DEPTH: u32 = 4;
}

pub(crate) mod unswitch {
    /// The most tests that are taken out of one loop. Each doubles its copies.
    pub const MAX_TESTS: usize = 2;
    /// The most instructions of a loop that is copied.
    pub const MAX_LOOP_SIZE: usize = 48;
    /// The share of an iteration's work that the branch must be.
    pub const LEAST_SHARE: f32 = 0.12;
    /// The test before the loop costs as much as one inside it.
    pub const LEAST_TESTS_FOR_EACH_ENTRY: f32 = 4.0;
}

pub(crate) mod switches {
    /// With fewer runs of cases, a search is as fast as the test, the load and the jump of a table.
    pub const FEWEST_RUNS_FOR_TABLE: usize = 5;
    /// A sparser table would be mostly holes.
    pub const MOST_ENTRIES_FOR_EACH_RUN: i64 = 10;
    /// In a loop, a switch on a byte gets a table of all its values, which needs no test of its range.
    pub const MOST_FOR_FULL_TABLE: u64 = 255;
    /// In a smaller region, a few such tables could leave no room for the program's own constants.
    pub const LEAST_BYTES_FOR_FULL_TABLES: u32 = 64 << 10;
    /// Halving so few runs saves no test.
    pub const MOST_RUNS_TO_TEST_IN_TURN: usize = 3;
    /// A run that takes this share of a switch's executions is tested for before any table or search.
    pub const DOMINANT_SHARE: f64 = 2.0 / 3.0;
}

pub(crate) mod legalise {
    /// The most loads or stores that stand in for a call of `memcpy` or `memset`. Each loaded piece takes a register.
    pub const MOST_PIECES: usize = 16;
    /// The same when size is the aim: about as many operations as the call takes.
    pub const MOST_PIECES_FOR_SIZE: usize = 3;
    /// Taking a 64-bit value apart counts this many times as much as needing it whole, since a half then often folds.
    pub const VOTES_OF_A_WORD: i32 = 2;
    /// The largest struct argument that is copied piece by piece, on a machine that cannot call `memcpy` for it. A
    /// larger one is refused, as its code would be huge.
    pub const MAX_STRUCT_BYTES_WITHOUT_CALL: u32 = 4096;
}

/// Waste is counted in operations that issue for nothing.
pub(crate) mod if_conversion {
    /// Each round converts one level of nested branches. Deeper ones waste too much to pay.
    pub const MAX_NESTING: usize = 4;
    /// However slow a branch is, the most operations that may be wasted to avoid it.
    pub const MAX_WASTE: usize = 16;
    /// The share of a branch's cost that may be wasted. A scheduler would have filled some of the branch's slots.
    pub const WORTH: f32 = 0.75;
    /// Where two jumps share a bundle, a branch costs less still.
    pub const WORTH_BESIDE_PAIRED_JUMPS: f32 = 0.4;
    /// More is at stake if the loop becomes one block, and can then be pipelined.
    pub const WORTH_FOR_PIPELINING: f32 = 1.25;
    /// With two arms, one of them also ends in a jump.
    pub const JUMPS_OF_TWO_ARMS: f32 = 1.25;
    /// What each operation of a choice counts. Selection often folds one into a predicated operation.
    pub const CHOICE_WASTE: f32 = 0.75;
    /// A load counts as its latency up to this, since the join waits for it.
    pub const MAX_LOAD_WASTE: usize = 3;
    /// A multiplier is scarcer and slower than an adder.
    pub const PRODUCT_WASTE: usize = 3;
    /// So is a float unit.
    pub const FLOAT_WASTE: usize = 2;
}

pub(crate) mod loops {
    /// How many dominators are searched for the test that guards a loop. It is nearly always among the first few.
    pub const MAX_GUARDS: usize = 12;
    /// The odds of entering an unrolled loop, for each square of its expected groups. Trips scatter around their mean,
    /// so some entries fall short of a group even where the mean does not.
    pub const GROUP_ENTRY_ODDS: f64 = 2.0;
    /// The most pointers that count in the choice of a factor. Before strength reduction, it is not known which
    /// accesses will share one.
    pub const MAX_COUNTED_POINTERS: usize = 4;
    /// A loop is written out for the sake of its constant tables only if it has no more other operations than this for
    /// each load that folds.
    pub const OPERATIONS_FOR_EACH_FOLDED_LOAD: usize = 4;
    /// A loop with a call gains a cycle or two from each copy, so it must run this often to be worth any.
    pub const LEAST_TRIPS_WITH_CALL: u64 = 64;
    /// Its factors, the best first.
    pub const FACTORS_WITH_CALL: [usize; 2] = [4, 2];
    /// The most instructions that it may have once it is unrolled.
    pub const MAX_SIZE_WITH_CALL: usize = 48;
    /// A pointer with a longer step could wrap round the address space without touching a page that faults.
    pub const MAX_TESTED_STEP: u32 = 4096;
}

pub(crate) mod strength {
    /// An address with more terms is no plain walk over an array.
    pub const MAX_TERMS: usize = 6;
    /// How many operations of an address are looked through. It bounds the recursion.
    pub const MAX_SUM_DEPTH: u32 = 24;
    /// An address in a block that runs in fewer than this share of iterations is cheaper to compute there.
    pub const LEAST_ACCESS_SHARE: f32 = 0.3;
    /// A pointer is live throughout its loop, so a loop gets only one for this many registers.
    pub const REGISTERS_FOR_EACH_POINTER: usize = 4;
}

pub(crate) mod bases {
    /// A base is live throughout its loop, so a loop gets only one for this many registers.
    pub const REGISTERS_FOR_EACH_BASE: usize = 6;
    /// An address in a block that runs in fewer than this share of iterations is cheaper to compute there.
    pub const LEAST_ACCESS_SHARE: f32 = 0.3;
    /// With fewer addresses in a symbol, selection can hoist each by itself.
    pub const FEWEST_SHARING: usize = 2;
}

pub(crate) mod branches {
    /// If a branch displaces more additions than this, straight code always wins.
    pub const MAX_BRANCH_COST: usize = 3;
    /// A choice between a value and zero, or between two constants, takes a negation and a mask.
    pub const MASKING_OPERATIONS: f32 = 2.0;
    /// One side of a choice can mostly stay in its register, so only the other path has a move.
    pub const MOVES_FOR_A_CHOICE: f32 = 1.0;
    /// Nothing is known of a choice's condition.
    pub const TAKEN_SHARE: f32 = 0.5;
    /// How many instructions are searched for a choice's companions and feeders. It keeps long blocks linear.
    pub const MAX_SEARCHED: usize = 24;
}

pub(crate) mod sink {
    /// The greatest probability of an edge that work moves along. On a likelier one, it is better started early.
    pub const MAX_SHARE: f32 = 0.5;
    /// The same if the edge needs a new block for it, which costs a jump.
    pub const MAX_SHARE_FOR_NEW_BLOCK: f32 = 0.1;
}

pub(crate) mod before_calls {
    /// How many instructions after a call are looked at. Later ones find slots of their own.
    pub const MAX_SEARCHED: usize = 8;
}

pub(crate) mod merging {
    /// The most accesses that wait for a neighbour. Each later access is compared with them all.
    pub const MAX_WAITING: usize = 16;
    /// Bytes become halves, then words, then pairs.
    pub const MAX_ROUNDS: usize = 3;
}

pub(crate) mod regions {
    /// The registers that a loop needs without overlap. Only those beyond can hold overlapping iterations.
    pub const USUAL_REGISTERS: usize = 24;
    /// An unrolled loop may have this many instructions for each register that a cluster has to spare.
    pub const SIZE_FOR_EACH_REGISTER: usize = 7;
    /// And never more than this, since the time to schedule a region grows faster than its size.
    pub const MAX_UNROLLED_SIZE: usize = 360;
    /// Each copy keeps its exits, so further copies gain little.
    pub const MAX_FACTOR: usize = 4;
    /// The most instructions of a join that is copied. A longer one fills its own bundles.
    pub const MAX_TAIL: usize = 24;
    /// An edge gets a copy of its join only if it runs this often for each pass through its loop or function.
    pub const LEAST_TAIL_SHARE: f32 = 0.1;
    /// A copy of a join this small costs little more than the jump that it saves, so every jump to it may get one.
    pub const MAX_TINY_TAIL: usize = 9;
    /// Such a jump need run only this part of [`LEAST_TAIL_SHARE`].
    pub const TINY_TAIL_SHARE: f32 = 0.1;
    /// What a copied return counts for beyond itself in a function with calls, where it restores registers.
    pub const EPILOGUE_SIZE: usize = 6;
    /// The instructions that any loop or function may gain, so that a small one can have a copy too.
    pub const FREE_GROWTH: usize = 16;
    /// What a loop may grow by beyond that.
    pub const LOOP_GROWTH_PERCENT: usize = 30;
    /// The same for code outside loops, which runs less often.
    pub const OUTER_GROWTH_PERCENT: usize = 3;
}

pub(crate) mod early_exits {
    /// The most instructions of a returning block that is copied.
    pub const MAX_RETURN_SIZE: usize = 4;
    /// The most copies in one function.
    pub const MAX_COPIES: usize = 4;
}

pub(crate) mod layout {
    /// A chain that runs this seldom for each call, or for each iteration of its loop, goes to the end of the function.
    pub const COLD_CHAIN_SHARE: f32 = 0.01;
    /// What a jump costs where it can share a bundle with its block's work, beside one that needs its own.
    pub const SHARED_JUMP_COST: f32 = 0.4;
    /// A machine whose branch displaces no more additions than this has no slot in which a jump could share.
    pub const CHEAP_BRANCH_COST: usize = 2;
    /// Where taken jumps are free, this much still favours a branch's likelier edge.
    pub const LIKELY_EDGE_BONUS: f32 = 0.05;
    /// Up to this probability, the jump that a block on an edge adds costs less than a constant on the other edge.
    pub const RARE_CONSTANT_SHARE: f32 = 0.25;
    /// The most increments that are on their way down a block at once. Each instruction is compared with them all.
    pub const MAX_WAITING: usize = 32;
    /// The most landings of far jumps that one jump skips, so that it stays within a label's reach.
    pub const LANDINGS_IN_A_ROW: usize = 4;
}

pub(crate) mod nests {
    /// The most instructions of a nest. Dependence analysis compares each pair of its references, for every variant.
    pub const MAX_NEST_INSTRUCTIONS: usize = 320;
    /// The most loops around one statement. The orders of loops grow with the factorial of this.
    pub const MAX_NEST_DEPTH: usize = 5;
    /// The most blocks between a branch and its join. It keeps the search for a join from taking quadratic time.
    pub const MAX_ARM_BLOCKS: usize = 32;
    /// How far the definitions of values from before a nest are followed, and how many dominators give facts. A
    /// loop's guard and its limit are made just before it.
    pub const MAX_LOOKBACK: usize = 6;
    /// How many blocks and branches may lie between two loops that are raised together, to be fused.
    pub const MAX_GAP: usize = 4;
    /// The most trips that a loop is expected to make, unless its count is a constant. An exit that a profile never
    /// saw would otherwise give infinitely many.
    pub const MAX_EXPECTED_TRIPS: f64 = 4096.0;

    /// A larger polynomial is no subscript, and counts as one atom. Products would otherwise grow without bound.
    pub const MAX_POLYNOMIAL_TERMS: usize = 16;
    /// Enough for an index times two lengths, as in a flattened cube.
    pub const MAX_POLYNOMIAL_DEGREE: usize = 3;
    /// A dependence equation with more unknowns counts as solvable. With the next, this bounds the time for one.
    pub const MAX_UNKNOWNS: usize = 8;
    /// The most values of one unknown that are tried in turn.
    pub const MAX_CASES: i64 = 3;
    /// Rows are not assumed to be shorter than this: such strides are more likely those of interleaved fields.
    pub const MIN_ROW: i64 = 4;
    /// The most elements at a row's end that a loop is assumed not to visit, as a stencil's border.
    pub const MAX_BORDER: i64 = 8;

    /// With more assumptions, a nest's test would cost too much code.
    pub const MAX_ASSUMPTIONS: usize = 32;
    /// References whose addresses differ by a constant below this share a footprint, and so one test of overlap.
    pub const MAX_FOOTPRINT_SPREAD: u32 = 1 << 12;
    /// How much likelier the new version of a nest is than the source's. Arrays seldom overlap.
    pub const VERSION_ODDS: f64 = 32.0;
    /// A nest with fewer iterations in all runs as written. The test and the set-up of its new version take longer.
    pub const LEAST_VERSIONED_ITERATIONS: i32 = 16;
    /// How much likelier it is to have that many.
    pub const LONG_RUN_ODDS: f64 = 16.0;

    /// In a longer body, loads stay shared. Each statement could get a copy of all before it.
    pub const MAX_SUBSTITUTED: usize = 32;
    /// Once a condition has sunk into a loop, the load that it reads can follow in a second round.
    pub const SINKING_ROUNDS: usize = 2;
    /// The most operations in a jammed loop, which bounds its code.
    pub const MAX_JAMMED_OPERATIONS: usize = 768;
    /// The most references in one, since scalar replacement compares each pair.
    pub const MAX_JAMMED_REFERENCES: usize = 96;
    /// The probability that a jammed loop is skipped when just one group of iterations is expected.
    pub const SHORT_RUN_RISK: f64 = 0.1;

    /// The greatest distance that a remark gives as a number. Each is tested for by itself.
    pub const MAX_NAMED_DISTANCE: i64 = 8;
    /// How far back a remark is looked for, so that it is not made twice. Only the nest around can have made it.
    pub const MAX_REMARK_LOOKBACK: usize = 64;
}

pub(crate) mod nest_search {
    /// The most moves in a row. The paper's longest example takes three, and one more is for jamming.
    pub const MAX_MOVES: usize = 4;
    /// Powers of two, so that a shift and a mask divide the trips. More copies would not fit in the registers.
    pub const JAM_FACTORS: [u32; 3] = [2, 4, 8];
    /// The fixed order knows no machine, so it jams by the least.
    pub const FIXED_JAM: u32 = 2;
    /// The most loops that one phase of the fixed order tries. Distribution keeps making new ones.
    pub const MAX_FIXED_TRIALS: usize = 32;
    /// The most variants of one nest that exhaustive search compiles, which already takes seconds.
    pub const MAX_VARIANTS: usize = 256;
    /// The most moves that the oracle tries on one nest, which bounds its time.
    pub const MAX_TRIALS: usize = 128;
    /// How many reorderings of one variant it follows up. The second best may lead to the best jam.
    pub const MAX_FOLLOWED: usize = 2;
    /// The share of its estimated cycles that a nest must save to be rewritten. Less is within the estimate's error.
    pub const LEAST_GAIN: f64 = 0.05;
    /// The share that each further move must save, so that a tie keeps the simpler variant.
    pub const LEAST_STEP: f64 = 0.005;
    /// The cycles that a call must save to pay for one more operation of code.
    pub const CYCLES_FOR_AN_OPERATION: f64 = 0.5;
}

pub(crate) mod oracle {
    /// What a support routine is taken to cost: about a division, or an addition of floats, in software.
    pub const CALL_CYCLES: f64 = 40.0;
    /// A constant below this fits an immediate on most machines, and needs no register.
    pub const SMALL_CONSTANT: u32 = 256;
    /// The operations that test one assumption: two ranges' ends, their distances and the comparisons.
    pub const TEST_OPERATIONS: f64 = 6.0;
    /// A version's test counts this many times, since the nest may run far fewer trips than expected, or fail it.
    pub const TEST_WEIGHT: f64 = 3.0;
    /// A multiplication and an addition start a pointer.
    pub const POINTER_OPERATIONS: f64 = 2.0;
    /// Dependences over more iterations than this do not hold a loop back.
    pub const MAX_DISTANCE: i64 = 4;
    /// How much longer than its latency a value stays in a register, as its reader seldom issues at once.
    pub const LIFETIME_FACTOR: f64 = 1.5;
    /// The registers that counters and the like take.
    pub const RESERVED_REGISTERS: f64 = 4.0;
    /// With fewer than these left for an iteration's own values, a pipelined loop spills.
    pub const WORKING_REGISTERS: f64 = 10.0;
    /// A store and a load, for each register that is lacking.
    pub const SPILL_OPERATIONS: f64 = 2.0;
    /// The share of the registers that a call preserves, in a usual convention.
    pub const PRESERVED_SHARE: f64 = 0.5;
}

pub(crate) mod meaning {
    /// Each further input multiplies the choices that a match tries.
    pub const MAX_INPUTS: usize = 3;
    /// A program is unlikely to compute a longer formula, and every try of it is slow.
    pub const MAX_FORMULA_NODES: usize = 24;
    /// How many of the terms that a value is made from are tried as inputs. An overflow test by hand has about 14.
    pub const MAX_CANDIDATES: usize = 20;
    /// A commutative operation matches in two ways, and one that adds to an accumulator in some more.
    pub const MAX_MATCHES: usize = 4;
    /// A value that is the same on all samples passes for nearly any formula.
    pub const MAX_PROOFS_FOR_A_MATCH: usize = 6;
    pub const MAX_PROVED_CONE: usize = 64;
    pub const MAX_CLAIM_NODES: usize = 300;
    /// How many instructions may lie between the two results of one operation.
    pub const MAX_PARTNER_DISTANCE: usize = 24;
}

pub(crate) mod vectorise {
    /// The most iterations in a group, and the most instructions that a group may have before it is vectorised.
    pub const MAX_GROUP: usize = 64;
    pub const MAX_GROUP_INSTRUCTIONS: usize = 4_800;
    /// The most blocks of a loop whose branches become choices.
    pub const MAX_FLATTENED_BLOCKS: usize = 16;
    /// The packs that the search may try for one group.
    pub const MAX_PACKS: usize = 400;
    /// The lanes that one estimate may look at.
    pub const MAX_ESTIMATED_LANES: usize = 120;
    /// A shift and a join.
    pub const OPERATIONS_TO_PLACE_A_LANE: f64 = 2.0;
    /// Once a way to a pack has served, another is tried only if its estimate is within this factor.
    pub const ESTIMATE_MARGIN: f64 = 1.15;
    /// The most ways that are tried for lanes that are all computed alike.
    pub const MAX_FRUITLESS_WAYS: usize = 5;
    /// How many operations in a row may only move lanes: into other widths, or to other places.
    pub const MOVES_IN_A_ROW: u8 = 2;
    /// The most iterations for which a loop may hand a value on.
    pub const MAX_DELAY: usize = 8;
    /// The most pairs of arrays that are tested for overlap.
    pub const MAX_OVERLAP_TESTS: usize = 8;
    /// Vector code may take this share of the scalar code's cycles. Selection will fuse some scalar operations.
    pub const MOST_OF_SCALAR_COST: f64 = 0.75;
    /// A larger group must be so much cheaper for each iteration, since it leaves more of them to the scalar loop.
    pub const LARGER_GROUP_MARGIN: f64 = 0.85;
    /// The cycles that any vector loop takes to enter and to leave, and that its peeled iterations add.
    pub const SETUP_CYCLES: f64 = 8.0;
    pub const PEELING_CYCLES: f64 = 8.0;
    pub const OPERATIONS_OF_AN_OVERLAP_TEST: f64 = 6.0;
    /// Most loops of unknown length are short. One that is sped up no more than this must repay its set-up so soon.
    pub const MODEST_SPEED_UP: f64 = 2.0;
    pub const MOST_TRIPS_FOR_A_MODEST_GAIN: u32 = 24;
    /// The most instructions of a nest that is copied for when its inner loop is too short for vectors.
    pub const MAX_COPIED_NEST: usize = 80;
    /// A loop of a constant length with fewer groups would lose too many of them to peeling.
    pub const LEAST_GROUPS_FOR_PEELING: u64 = 6;
    pub const LEAST_GROUPS_FOR_PEELING_LOADS: u64 = 24;
    /// How many values may be tested for their range, and how much cheaper that must make the loop.
    pub const MAX_ASSUMPTIONS: usize = 4;
    pub const ASSUMPTION_MARGIN: f64 = 0.7;
    /// How far before a loop the loads that prime its window are looked for, and through how many primitives.
    pub const MAX_PRIMING_DISTANCE: usize = 100;
    pub const MAX_PRIMING_DEPTH: usize = 4;
    /// In how many nests of one function the vector code for the source and for a variant are compared.
    pub const MAX_COMPARED_NESTS: usize = 8;
    /// Straight code is searched only if it has so many narrow accesses, and only so many primitives deep and so many
    /// instructions back.
    pub const LEAST_STRAIGHT_LANES: usize = 4;
    pub const MAX_STRAIGHT_DEPTH: usize = 10;
    pub const MAX_STRAIGHT_SPAN: usize = 400;
    /// The odds that a test before a vector loop passes.
    pub const TEST_ODDS: f64 = 15.0;
    /// A vector loop of unknown length is taken to run at least so often.
    pub const LEAST_EXPECTED_GROUPS: f64 = 12.0;
}
