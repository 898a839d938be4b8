#![deny(warnings)]

mdl_macros::machine!(mod plain = "../tiny.mdl");
mdl_macros::machine! {
    /// Attributes and a visibility pass through.
    pub mod wide = "../tiny.mdl", ALUS = 4,
}

fn main() {
    assert_eq!(plain::backend().name(), "tiny");
    assert_eq!(plain::backend().parameters(), [("ALUS".to_owned(), 2)]);
    assert_eq!(wide::backend().parameters(), [("ALUS".to_owned(), 4)]);
}
