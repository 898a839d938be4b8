//! Grammar, syntax tree and diagnostics of the machine description language.
//!
//! [`Program`] gathers the items of a file and of all that it includes. `mdl-core` gives them their meaning.

pub mod ast;
mod build;
mod diagnostics;
mod grammar;
mod include;
mod parse;
mod scan;
mod source;
mod syntax_error;

pub use diagnostics::{Diagnostic, Diagnostics, MAX_ERRORS};
pub use include::{Library, Program};
pub use source::{SourceId, Sources, Span};
