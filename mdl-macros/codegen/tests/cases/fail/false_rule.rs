mdl_macros::machine!(mod bad = "false_rule.mdl");

fn main() {}
