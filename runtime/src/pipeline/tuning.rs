//! The constants of the search over recipes. None affects correctness.

/// A changed recipe must be estimated this much faster to be kept, since the frequencies behind an estimate are guesses.
pub const TRUSTED_MARGIN: f32 = 1.005;

/// The same for a function whose nests were rewritten. It is higher, since their tests and copies add much code.
pub const NEST_MARGIN: f32 = 1.02;

/// The allocator's spills and reloads in inner loops, for each cycle of the function, beyond which it is scheduled again
/// with fewer registers. They then cost more than motion gained.
pub const TOLERATED_SPILLS: f32 = 0.03;

/// The most eighths of the registers that are withheld for that. With fewer left, the engine's own schedule suffers.
pub const MAX_SPARE_EIGHTHS: i32 = 3;

/// A file's recipe gives the solver at most this many times the steps that the options would. Those follow the
/// function's size, which scheduling has changed since, but never by so much.
#[cfg(feature = "cp")]
pub const MAX_RECORDED_BUDGETS: u64 = 8;
