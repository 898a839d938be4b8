//! The examples of the language reference load.

use crate::support::repository;
use mdl_core::read;

/// An example that starts with the version is a whole machine. Any other adds to the first.
#[test]
fn examples_load() {
    let pages = ["docs/reference/language.md", "docs/reference/encodings.md"]
        .map(|page| std::fs::read_to_string(repository().join(page)));
    let manual = pages.map(Result::unwrap).concat().replace('\r', "");
    let examples: Vec<&str> = manual.split("```mdl\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() > 1);
    for example in &examples {
        let base = if example.starts_with("mdl 1;") { "" } else { examples[0] };
        read::from_text("example.mdl", &format!("{base}{example}"), &[]).unwrap();
    }
}
