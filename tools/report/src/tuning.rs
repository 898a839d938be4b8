//! The thresholds by which the report judges a loop, and how much it shows.
//!
//! None of them changes a figure. They only choose which figure is named as the limit, and which are mentioned.

/// A bound explains an interval of which it is at least this share. Lifting any other limit could then gain little.
pub const EXPLAINING_SHARE: f64 = 0.8;
/// Stalls that take this share of a loop's cycles are its limit, as no schedule can hide them.
pub const MANY_STALLS: f64 = 0.4;
/// Spills are the limit if they are this share of a loop's operations, or of the work of its busiest unit. The unit is
/// then only busy for want of registers.
pub const MANY_SPILLS: f64 = 0.2;
/// With this many calls for each iteration, most iterations are cut in two by one.
pub const MANY_CALLS: f64 = 0.5;
/// Every loop has one jump. With more than this for each iteration, most iterations also branch inside the body.
pub const MANY_JUMPS: f64 = 1.5;
/// A cost below this share goes unmentioned, so that an explanation stays a few sentences long.
pub const NOTABLE_SHARE: f64 = 0.05;

/// How many operations of a recurrence, and how many callees, fit in a sentence. The grid marks all the operations.
pub const MAX_NAMED_OPERATIONS: usize = 8;
pub const MAX_NAMED_CALLEES: usize = 3;

/// How many lines of source are shown round each that has code.
pub const CONTEXT_LINES: u32 = 2;
/// Two excerpts that are at most this far apart are joined, since so short a gap would save little room.
pub const MAX_GAP_LINES: u32 = 6;
/// Longer lines of source are generated ones, and are cut.
pub const MAX_LINE_CHARS: usize = 500;
