//! Small schedules that are right, and corruptions of them that break each rule.

mod control;
mod forwarding;
mod guards;
mod loops;
mod memory;
mod notation;
mod pairs;
mod pitfalls;
mod rewriting;
mod robustness;
mod timing;
mod values;

use mdl_checker::{Rule, Violation, check};
use mdl_ir::TagTree;

/// A function and a correct schedule of it, in [`notation`].
struct Case(&'static str, &'static str);

fn verdict(function: &str, schedule: &str) -> Result<(), Violation> {
    check(&notation::MACHINE, &TagTree::default(), &notation::function(function), &notation::schedule(schedule))
}

#[track_caller]
fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "`{from}` is not in the text");
    text.replace(from, to)
}

impl Case {
    /// The schedule passes with `from` replaced by `to`.
    #[track_caller]
    fn accepts(&self, from: &str, to: &str) {
        assert_eq!(verdict(self.0, &edit(self.1, from, to)), Ok(()));
    }

    /// The schedule passes, but with `from` replaced by `to` it breaks `rule`, and the message has `words`.
    #[track_caller]
    fn rejects(&self, from: &str, to: &str, rule: Rule, words: &str) {
        assert_eq!(verdict(self.0, self.1), Ok(()));
        let fault = verdict(self.0, &edit(self.1, from, to)).expect_err("the corruption passed");
        assert!(fault.rule == rule && fault.to_string().contains(words), "{fault}");
    }
}
