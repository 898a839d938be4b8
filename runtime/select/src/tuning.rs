//! The costs and the limits of selection. They change which code is chosen, and never what it computes.

// Costs of covers. They are in the units of `Pattern::cost`.

/// About what a pattern of one plain operation costs.
pub const ONE_OPERATION: u32 = 16;

/// Two covers whose costs are this close have the same number of operations.
pub const SAME_OPERATIONS: u32 = ONE_OPERATION / 2;

/// A form that overwrites an input needs a copy of it first, if the value is needed again. This is for a copy that
/// each iteration of a loop must make. It is just under an operation, so such a form still beats two others.
pub const LASTING_COPY: u32 = 15;

/// The same for a value with other readers, which a good order may put first. It only breaks ties.
pub const POSSIBLE_COPY: u32 = 2;

/// The same when the aim is size, where a copy that turns out to be needed undoes the gain of a short form.
pub const LIKELY_COPY: u32 = 11;

/// What a set costs beyond another that a rule says it equals. A set's own forms then win a tie.
pub const SAME_AS_COST: u32 = 1;

/// A constant's readers share the cost of its register. Beyond this many they make it no cheaper, so that an
/// immediate still wins. In a loop, from which the constant will be hoisted, this many are assumed.
pub const MANY_READERS: u32 = 8;

/// What a jump in place of a fall-through is taken to cost. It is less than an operation, so a test is not negated by
/// an extra one just to fall through.
pub const EXTRA_JUMP: u32 = 12;

/// An operation that loads, changes and stores may cost this much more than the load alone. That lets one more operation
/// compute its address or its operand, and still saves one.
pub const MAX_EXTRA_FOR_UPDATE: u32 = 2 * ONE_OPERATION;

// Limits on growing mutation sets. Rules can apply for ever, so these keep selection linear in a function's size.

/// The most nodes in one set. Each is tried against each pattern that looks into the set.
pub const MAX_NODES: usize = 16;

/// A constant's set takes the computations that fold to it only while it has fewer nodes than this. Very many fold to
/// one constant, and they would leave no room for the ways to build it.
pub const MAX_FOLDED_NODES: usize = MAX_NODES / 4;

/// The most sets that are grown for one instruction.
pub const MAX_GROWN: u32 = 2000;

/// With fewer than this many left, a node is not rewritten if one of its inputs cannot be computed. The parts of a
/// deep pattern are such nodes, and their rewrites would starve the rest of the instruction.
pub const LOW_FUEL: u32 = MAX_GROWN - 300;

/// How deeply the growth of sets may nest. Growth recurses, so this bounds the stack.
pub const MAX_DEPTH: u32 = 150;

/// How many ordinary rules may apply in a row, each to what the one before made.
pub const MAX_RULE_DEPTH: u32 = 2;

/// How often a set is matched. Between two rounds, what no form computes is lowered once more.
pub const MAX_LOWERING_ROUNDS: usize = 4;

// Limits on the mutations of a selected operation, which an engine asks for whenever a move is blocked.

/// The most feeding operations that are read along with the mutated one, and how many steps back they may lie. A small
/// neighbourhood is quick to grow, and recurs often enough for its mutations to be cached.
pub const MAX_OPENED: usize = 5;
pub const MAX_FEEDER_DISTANCE: usize = 2;

/// The most rules that are applied in a row, and in all. The checker follows each use of a rule again.
pub const MAX_RULE_CHAIN: u32 = 2;
pub const MAX_RULE_APPLICATIONS: usize = 32;

/// The most operations in a mutation. The engine must find a place for each.
pub const MAX_MUTATION_OPERATIONS: usize = 4;

/// The most mutations of one operation. The shortest are kept, and the engine tries each.
pub const MAX_MUTATIONS: usize = 24;

/// The most ways that are kept to compute one value inside a mutation. The ways for its inputs multiply.
pub const MAX_INNER_TREES: usize = 4;

// Hoisting out of loops. A hoisted value takes a register throughout its loop.

/// One in this many registers may hold what is hoisted. The loop's own values need the rest.
pub const HOISTED_SHARE: usize = 3;

/// An innermost loop under pressure gets fewer, but still one in this many.
pub const LEAST_HOISTED_SHARE: usize = 6;

/// In a loop with calls, one in this many of the preserved registers may. Each must also be saved and restored.
pub const HOISTED_SHARE_ACROSS_CALLS: usize = 8;

/// Nothing is hoisted from a block that runs in fewer than this share of iterations. The register serves others better.
pub const LEAST_HOISTED_FREQUENCY: f32 = 0.3;

/// A call in fewer iterations than one in this many does not count, since a spill around it costs little.
pub const RARE_CALLS: f32 = 8.0;

// Clusters. The costs are in the units of a unit's load, which is one for each operation that the block has given it.

/// A copy between clusters takes a slot and adds latency, so it is worth only several operations of imbalance.
pub const CLUSTER_COPY_COST: u32 = 5;

/// A result in another cluster than the parameter that it is passed to needs a move on the edge, which is harder to
/// hide than a copy within the block.
pub const EDGE_MOVE_COST: u32 = 6;

// Registers and sizes.

/// A class with no more registers than this is scarce, unless it is a whole bank.
pub const SCARCE: usize = 4;

/// A loop carries a value in a flag only if the machine has this many, since its tests need the others.
pub const LEAST_FLAGS_FOR_PARAMETER: usize = 3;

/// The most temporaries that an epilogue's own sums and copies are expected to need.
pub const EPILOGUE_SCRATCH: usize = 3;

/// How many operations two instructions are expected to become, with copies and spills. It serves to guess whether a
/// short branch will reach. A wrong guess is mended when branches are relaxed.
pub const OPERATIONS_PER_TWO_INSTRUCTIONS: u32 = 3;
