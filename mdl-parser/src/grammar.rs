//! The parser that pest generates.

#[derive(pest_derive::Parser)]
#[grammar = "mdl.pest"]
pub(crate) struct Grammar;
