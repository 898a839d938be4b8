//! The limits of reading traces, and of the search for self-tests.

/// How many later bundles may have lines before one of an earlier bundle. It is far deeper than any pipeline, and it
/// bounds the memory that a comparison needs.
pub const REORDER_WINDOW: usize = 1000;
/// The most writes and stores in one cycle, and the longest line. No real trace comes near, and with the window they
/// keep a damaged file from exhausting memory.
pub const MAX_COMMITS: usize = 1000;
pub const MAX_LINE_BYTES: u64 = 1 << 16;
/// A fault's message is cut to this, so that its line stays well within [`MAX_LINE_BYTES`].
pub const MAX_FAULT_CHARS: usize = 1000;

/// How many scenes are drawn for one case. A draw is cheap, and few of them satisfy a rare guard.
pub const DRAWS: usize = 1000;
/// How many of those follow the case's pattern of values. The pattern may be impossible, so the rest are mixed.
pub const PATTERNED_DRAWS: usize = 30;
/// How many scenes of one case are simulated, which costs far more than a draw.
pub const TRIALS: usize = 30;
/// A scene that runs for longer is in an endless loop.
pub const TRIAL_CYCLES: u64 = 1_000_000;
/// How many random choices of scratch registers are tried for one sequence of the harness.
pub const ALLOCATIONS: usize = 50;
/// The harness waits this many bundles more than it must, so it still works on hardware whose latencies are that much
/// longer than the description's.
pub const SLACK: usize = 2;
