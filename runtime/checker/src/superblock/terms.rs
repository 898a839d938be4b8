//! Symbolic values, and what becomes of them once jumps are known to have gone one way.
//!
//! Terms are hash-consed, so two are the same exactly when their ids are. No algebra is applied to them, since packing
//! moves computations and does not change them. The one simplification is that an *assumption* resolves each choice
//! on its test. Under "b0 is zero":
//!
//! ```text
//! add(b0 ? r4 : r3, 1)      resolves to      add(r3, 1)
//! ```
//!
//! Assumptions form a stack, with one for each jump that has been passed. Each remembers the terms that it has
//! rewritten, so it visits a term only once.

use index_vec::IndexVec;
use mdl_core::{Opcode, Register};
use mdl_ir::Address;
use mdl_ir::schedule::Label;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

mdl_core::index!(pub PackingTermId: u32);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum PackingTerm {
    /// Memory at the start of a run, and also a load that is not made.
    Nothing,
    /// What a register holds at the start of a run.
    Initial(Register),
    Const(u64),
    Address(Address),
    Label(Label),
    /// A call's return address.
    Next,
    /// A load or a store has the memory before it as its first input. Without a primitive, it is a mere list.
    Apply(Option<Opcode>, SmallVec<[PackingTermId; 3]>),
    Choice {
        test: PackingTermId,
        if_nonzero: PackingTermId,
        if_zero: PackingTermId,
    },
}

/// The claim that a term is not zero, or that it is.
#[derive(Clone, Copy)]
pub struct TermTest {
    pub term: PackingTermId,
    pub is_nonzero: bool,
}

impl TermTest {
    pub fn negated(self) -> TermTest {
        TermTest { is_nonzero: !self.is_nonzero, ..self }
    }
}

/// One more jump is known to have gone one way.
struct AssumedJump {
    /// Whether its test is not zero, and likewise the earlier tests, as they read under this assumption.
    is_nonzero: BTreeMap<PackingTermId, bool>,
    /// What each term that has been visited becomes under this assumption.
    rewritten: FxHashMap<PackingTermId, PackingTermId>,
}

impl AssumedJump {
    /// Whether `test` is not zero, if that is known.
    fn knows(&self, test: PackingTermId) -> Option<bool> {
        if let Some(&is_nonzero) = self.is_nonzero.get(&test) {
            return Some(is_nonzero);
        }
        // A test may become a known one only when it is rewritten, as when it loads after a store that did not happen.
        let rewritten = self.rewritten.get(&test)?;
        self.is_nonzero.get(rewritten).copied()
    }
}

/// The terms that wait to be rewritten, each below the parts that it waits for.
type RewriteStack = SmallVec<[PackingTermId; 16]>;

#[derive(Default)]
pub struct PackingTerms {
    terms: IndexVec<PackingTermId, PackingTerm>,
    ids: FxHashMap<PackingTerm, PackingTermId>,
    assumptions: Vec<AssumedJump>,
}

impl PackingTerms {
    pub fn intern(&mut self, term: PackingTerm) -> PackingTermId {
        *self.ids.entry(term).or_insert_with_key(|term| self.terms.push(term.clone()))
    }

    pub fn get(&self, id: PackingTermId) -> &PackingTerm {
        &self.terms[id]
    }

    /// The term that is `then` if the condition holds or there is none, and else `otherwise`.
    pub fn choice(
        &mut self,
        condition: Option<TermTest>,
        then: PackingTermId,
        otherwise: PackingTermId,
    ) -> PackingTermId {
        let Some(TermTest { term: test, is_nonzero }) = condition else { return then };
        if is_nonzero {
            self.intern(PackingTerm::Choice { test, if_nonzero: then, if_zero: otherwise })
        } else {
            self.intern(PackingTerm::Choice { test, if_nonzero: otherwise, if_zero: then })
        }
    }

    /// Takes `test` to hold, until it is [retracted](Self::retract).
    pub fn assume(&mut self, test: TermTest) {
        let tested = self.resolve(test.term);
        let earlier_tests = match self.assumptions.last() {
            Some(last) => last.is_nonzero.clone(),
            None => BTreeMap::new(),
        };
        let level = self.assumptions.len();
        self.assumptions.push(AssumedJump {
            is_nonzero: BTreeMap::from([(tested, test.is_nonzero)]),
            rewritten: FxHashMap::default(),
        });
        // The new assumption may resolve choices within the earlier tests, which are then known in that shape too.
        for (earlier, is_nonzero) in earlier_tests {
            let rewritten = self.rewrite(earlier, level);
            self.assumptions[level].is_nonzero.entry(rewritten).or_insert(is_nonzero);
        }
    }

    /// Drops the latest assumption.
    pub fn retract(&mut self) {
        self.assumptions.pop().expect("only an assumption can be retracted");
    }

    /// Whether `test` holds, if the assumptions settle that.
    pub fn decide(&mut self, test: TermTest) -> Option<bool> {
        let mut tested = test.term;
        for level in 0..self.assumptions.len() {
            // This comes first, since `knows` looks at what the term is rewritten to.
            let rewritten = self.rewrite(tested, level);
            if let Some(is_nonzero) = self.assumptions[level].knows(tested) {
                return Some(is_nonzero == test.is_nonzero);
            }
            tested = rewritten;
        }
        None
    }

    /// What `term` is under all assumptions. They apply in their order, since each is stated under those before it.
    pub fn resolve(&mut self, mut term: PackingTermId) -> PackingTermId {
        for level in 0..self.assumptions.len() {
            term = self.rewrite(term, level);
        }
        term
    }

    /// What `root` is under the assumption at `level`. A term is as deep as its block is long, so this does not
    /// recurse.
    fn rewrite(&mut self, root: PackingTermId, level: usize) -> PackingTermId {
        let mut stack: RewriteStack = smallvec![root];
        while let Some(&id) = stack.last() {
            if self.assumptions[level].rewritten.contains_key(&id) {
                stack.pop();
            } else if let Some(rewritten) = self.try_rewrite(id, level, &mut stack) {
                self.assumptions[level].rewritten.insert(id, rewritten);
            }
        }
        self.assumptions[level].rewritten[&root]
    }

    /// Rewrites a term whose parts have been rewritten. If some have not, it pushes those and gives `None`.
    fn try_rewrite(&mut self, id: PackingTermId, level: usize, stack: &mut RewriteStack) -> Option<PackingTermId> {
        let assumption = &self.assumptions[level];
        let depth = stack.len();
        let mut replace = |part: &mut PackingTermId| match assumption.rewritten.get(part) {
            Some(&rewritten) => *part = rewritten,
            None => stack.push(*part),
        };
        let mut term = self.terms[id].clone();
        match &mut term {
            PackingTerm::Choice { test, if_nonzero, if_zero } => {
                if let Some(is_nonzero) = assumption.knows(*test) {
                    let chosen = if is_nonzero { if_nonzero } else { if_zero };
                    replace(chosen);
                    return if stack.len() == depth { Some(*chosen) } else { None };
                }
                replace(test);
                replace(if_nonzero);
                replace(if_zero);
            }
            PackingTerm::Apply(_, inputs) => {
                for input in inputs {
                    replace(input);
                }
            }
            _ => return Some(id),
        }
        if stack.len() == depth { Some(self.intern(term)) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_zero(term: PackingTermId) -> TermTest {
        TermTest { term, is_nonzero: false }
    }

    fn nest_deeply(terms: &mut PackingTerms, leaf: PackingTermId) -> PackingTermId {
        (0..100_000).fold(leaf, |inner, _| terms.intern(PackingTerm::Apply(None, smallvec![inner, inner])))
    }

    #[test]
    fn a_choice_is_settled_at_any_depth() {
        let mut terms = PackingTerms::default();
        let [test, if_nonzero, if_zero] = [0, 1, 2].map(|bits| terms.intern(PackingTerm::Const(bits)));
        let choice = terms.intern(PackingTerm::Choice { test, if_nonzero, if_zero });
        let open = nest_deeply(&mut terms, choice);
        let settled = nest_deeply(&mut terms, if_zero);
        terms.assume(is_zero(test));
        assert_eq!(terms.resolve(open), settled);
    }

    #[test]
    fn a_test_that_turns_into_a_known_one_is_settled() {
        let mut terms = PackingTerms::default();
        let [memory, stored, other, if_nonzero, if_zero] =
            [0, 1, 2, 3, 4].map(|bits| terms.intern(PackingTerm::Const(bits)));
        let first_load = terms.intern(PackingTerm::Apply(None, smallvec![memory]));
        terms.assume(is_zero(first_load));
        terms.assume(is_zero(other));
        for guard in [first_load, other] {
            let later_memory = terms.intern(PackingTerm::Choice { test: guard, if_nonzero: stored, if_zero: memory });
            let second_load = terms.intern(PackingTerm::Apply(None, smallvec![later_memory]));
            let choice = terms.intern(PackingTerm::Choice { test: second_load, if_nonzero, if_zero });
            assert_eq!(terms.decide(is_zero(second_load)), Some(true));
            assert_eq!(terms.resolve(choice), if_zero);
        }
    }
}
