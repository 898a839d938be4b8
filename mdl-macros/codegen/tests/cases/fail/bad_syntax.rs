mdl_macros::machine!("../tiny.mdl");
mdl_macros::machine!(mod unquoted = tiny);
mdl_macros::machine!(mod no_number = "../tiny.mdl", ALUS = many);

fn main() {}
