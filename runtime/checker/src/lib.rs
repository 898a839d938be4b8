//! Verifies schedules, sharing no logic with the engines.
