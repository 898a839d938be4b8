mdl_macros::machine!(mod bad = "../tiny.mdl", ALU = 3);

fn main() {}
