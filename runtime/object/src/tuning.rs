//! The caps on this crate's searches. The limits on its inputs stand beside the errors that name them.

/// Bounds the search for the slots of a bundle's operations, which seldom has to go back at all.
pub const MAX_SLOT_STEPS: u32 = 100_000;

/// After so many rounds of relaxation, every label that has a choice takes its longest form. Real code settles in a few,
/// but a chain of jumps could need one round for each.
pub const MAX_RELAXING_ROUNDS: usize = 32;

/// How many of a line's semicolons are tried as the end of its first operation. An operation's own text holds few, and
/// each try matches the text again.
pub const MAX_CUTS: usize = 8;

/// How often a file of assembly is read, for the differences of its labels to settle. Two or three readings are usual.
pub const MAX_READINGS: usize = 16;
