//! Pages whose Rust runs as doctests. In them, a path for `machine!` starts at the page, and any other at this crate.

#[doc = include_str!("../../docs/reference/library.md")]
struct Library;

#[doc = include_str!("../../mdl-macros/src/machine.md")]
struct Macro;
