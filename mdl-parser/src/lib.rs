//! Grammar, syntax tree and diagnostics of the machine description language.
