//! Mutation sets and instruction selection.
