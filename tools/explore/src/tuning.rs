//! The limits of a sweep. The measures of the plot's layout are in `plot` and `scale`.

/// The most points of one sweep, all shards together. A grid beyond this is far more likely a slip than a plan.
pub const MAX_POINTS: usize = 100_000;

/// As much stack as the main thread has, on which other commands read descriptions and programs.
pub const STACK_BYTES: usize = 8 << 20;

/// The interpreter may take this many steps for each cycle that the simulator may, since a wide machine does many
/// operations in a cycle.
pub const STEPS_PER_CYCLE: u64 = 100;
/// It always gets this many, because a low limit on cycles should fail the points and not the whole sweep.
pub const LEAST_STEPS: u64 = 100_000_000;
/// The factor stops here, so that an endless program is found in minutes.
pub const MOST_SCALED_STEPS: u64 = 10_000_000_000;

/// How many points or shards one message lists. The rest are counted.
pub const MAX_LISTED: usize = 10;
