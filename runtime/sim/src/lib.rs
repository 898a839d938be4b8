//! The cycle-accurate simulator core.
