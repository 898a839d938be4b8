//! Scheduling and register allocation.
