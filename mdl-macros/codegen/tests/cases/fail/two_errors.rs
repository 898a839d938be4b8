mdl_macros::machine!(mod bad = "two_errors.mdl");

fn main() {}
