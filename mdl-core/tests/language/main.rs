//! Tests of the machine description language, through `mdl_core::read`.

mod declarations;
mod errors;
mod files;
mod limits;
mod manual;
mod mutations;
mod rules;
mod semantics;
mod support;
