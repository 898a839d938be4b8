mdl_macros::machine!(mod bad = "bad_include.mdl");

fn main() {}
