#![deny(deprecated)]

mdl_macros::machine!(pub mod doubtful = "undecided_rule.mdl");

fn main() {}
