//! The machine! macro, which expands a machine description into a back end.
