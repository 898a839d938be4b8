//! Rewritings that are right, and corruptions of them that break each rule.

mod accesses;
mod hardware_loops;
mod mutations;
mod notation;
mod pipelines;
mod robustness;
mod spills;
mod values;

use crate::edit;
use mdl_checker::{Rule, Violation, check_rewriting};
use mdl_ir::witness::Witness;
use mdl_ir::{Function, TagTree};

/// A function and a correct rewriting of it, in [`notation`].
#[derive(Clone, Copy)]
struct Case<'a>(&'a str, &'a str);

type Edits<'a> = &'a [(&'a str, &'a str)];

fn check(source: &Function, result: &Function, witness: &Witness, may_reassociate: bool) -> Result<(), Violation> {
    check_rewriting(&notation::MACHINE, &TagTree::default(), source, result, witness, may_reassociate)
}

#[track_caller]
fn edited(text: &str, edits: Edits) -> String {
    edits.iter().fold(text.to_owned(), |text, (from, to)| edit(&text, from, to))
}

#[track_caller]
fn assert_fault(verdict: Result<(), Violation>, rule: Rule, words: &str) {
    let fault = verdict.expect_err("the corruption passed");
    assert!(fault.rule == rule && fault.to_string().contains(words), "{fault}");
}

impl Case<'_> {
    fn verdict(self, may_reassociate: bool) -> Result<(), Violation> {
        let source = notation::function(self.0);
        let (result, witness) = notation::rewriting(&source, self.1);
        check(&source, &result, &witness, may_reassociate)
    }

    #[track_caller]
    fn accepts(self, edits: Edits) {
        assert_eq!(Case(self.0, &edited(self.1, edits)).verdict(false), Ok(()));
    }

    /// The rewriting passes, but once edited it breaks `rule`, and the message has `words`.
    #[track_caller]
    fn rejects(self, edits: Edits, rule: Rule, words: &str) {
        self.accepts(&[]);
        assert_fault(Case(self.0, &edited(self.1, edits)).verdict(false), rule, words);
    }

    /// The same, with the edits made to both functions.
    #[track_caller]
    fn rejects_with_source(self, edits: Edits, rule: Rule, words: &str) {
        self.accepts(&[]);
        let [source, result] =
            [self.0, self.1].map(|text| edits.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)));
        assert_fault(Case(&source, &result).verdict(false), rule, words);
    }
}
