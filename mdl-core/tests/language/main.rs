//! Tests of the machine description language, through `mdl_core::read`.

mod clusters;
mod declarations;
mod errors;
mod files;
mod guards;
mod leeway;
mod limits;
mod manual;
mod mutations;
mod pairs;
mod repetition;
mod results;
mod rules;
mod semantics;
mod support;
