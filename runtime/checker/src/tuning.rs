//! The limits on the checker's searches, and the sizes that it allocates ahead.
//!
//! A search that reaches its limit has failed to show that the code is right, so the code is rejected. No limit can
//! make the checker accept wrong code. Each is meant to lie well above what the engines need.

/// How often a pipelined kernel may run, after its parameters have warmed up, before its state must have repeated.
/// A correct kernel repeats within a few rounds. A wrong one might never, and this ends the search.
pub const MAX_KERNEL_ROUNDS: usize = 32;

/// The most iterations through which a loop's parameters may hand on one value. Parameters that swap their values
/// would hand them on for ever, and such a loop is refused.
pub const MAX_PARAMETER_CHAIN: usize = 64;

/// For how many iterations in a row an epilogue may leave out an instruction that nothing needs. Only iterations that
/// overlap can be left out, and the number of those still to run may be as high as a hardware loop's count.
pub const MAX_SKIPPED_ITERATIONS: u32 = 32;

/// How many iterations a pipelined access may lie from the iteration that its block's alias facts count from. The
/// witness does not name that iteration, so the checker tries each, the nearest first.
pub const MAX_REFERENCE_DISTANCE: i32 = 1024;

/// The most instructions in a row that may build a hardware loop's constant count. A machine with short immediates
/// needs a few, and the search is exponential in this depth.
pub const MAX_CONSTANT_DEPTH: u32 = 6;

/// The room with which a congruence closure starts, for terms and for entries of its hash table. One closure is made
/// for each copy, spill and mutation, and most stay this small.
pub const EXPECTED_TERMS: usize = 16;
pub const EXPECTED_TERM_KEYS: usize = 28;
