//! Symbolic values, and what becomes of them once jumps are known to have gone one way.

use index_vec::IndexVec;
use mdl_core::{Opcode, Register};
use mdl_ir::Address;
use mdl_ir::schedule::Label;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

mdl_core::index!(pub TermId: u32);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Term {
    Nothing,
    Initial(Register),
    Const(u64),
    Address(Address),
    Label(Label),
    Next,
    /// A load or a store has the memory before it as its first input. Without a primitive, it is a mere list.
    Apply(Option<Opcode>, SmallVec<[TermId; 3]>),
    /// The second if the first is not zero, else the third.
    Choice([TermId; 3]),
}

/// One more jump is known to have gone one way.
struct Assumption {
    /// Whether its test is not zero, and likewise the earlier tests, as they read under this one.
    known: BTreeMap<TermId, bool>,
    rewritten: FxHashMap<TermId, TermId>,
}

impl Assumption {
    /// A test may become a known one only when it is rewritten, as when it loads after a store that did not happen.
    fn decides(&self, test: TermId) -> Option<bool> {
        self.known.get(&test).or_else(|| self.known.get(self.rewritten.get(&test)?)).copied()
    }
}

#[derive(Default)]
pub struct Terms {
    all: IndexVec<TermId, Term>,
    ids: FxHashMap<Term, TermId>,
    assumptions: Vec<Assumption>,
}

impl Terms {
    pub fn id(&mut self, term: Term) -> TermId {
        *self.ids.entry(term).or_insert_with_key(|term| self.all.push(term.clone()))
    }

    pub fn get(&self, id: TermId) -> &Term {
        &self.all[id]
    }

    pub fn assume(&mut self, tested: TermId, holds: bool) {
        let (known, level) = (BTreeMap::from([(self.resolve(tested), holds)]), self.assumptions.len());
        let earlier = self.assumptions.last().map(|last| last.known.clone());
        self.assumptions.push(Assumption { known, rewritten: FxHashMap::default() });
        for (tested, holds) in earlier.into_iter().flatten() {
            let tested = self.rewrite(tested, level);
            self.assumptions[level].known.entry(tested).or_insert(holds);
        }
    }

    /// Whether the assumptions have settled that a term is not zero.
    pub fn settled(&mut self, mut tested: TermId) -> Option<bool> {
        for level in 0..self.assumptions.len() {
            let rewritten = self.rewrite(tested, level);
            if let Some(holds) = self.assumptions[level].decides(tested) {
                return Some(holds);
            }
            tested = rewritten;
        }
        None
    }

    pub fn retract(&mut self) {
        self.assumptions.pop();
    }

    /// Applies the assumptions in their order, since each is stated under those before it.
    pub fn resolve(&mut self, term: TermId) -> TermId {
        (0..self.assumptions.len()).fold(term, |term, level| self.rewrite(term, level))
    }

    /// It keeps its own stack, since a term is as deep as its block is long.
    fn rewrite(&mut self, root: TermId, level: usize) -> TermId {
        let mut pending: SmallVec<[TermId; 16]> = smallvec![root];
        while let Some(&id) = pending.last() {
            let assumption @ Assumption { rewritten, .. } = &self.assumptions[level];
            if rewritten.contains_key(&id) {
                pending.pop();
                continue;
            }
            let (mut term, depth) = (self.all[id].clone(), pending.len());
            let mut replace = |part: &mut TermId| match rewritten.get(part) {
                Some(&new) => *part = new,
                None => pending.push(*part),
            };
            let mut chosen = None;
            match &mut term {
                Term::Choice([test, yes, no]) if let Some(holds) = assumption.decides(*test) => {
                    replace(chosen.insert(if holds { *yes } else { *no }))
                }
                Term::Choice(parts) => parts.iter_mut().for_each(replace),
                Term::Apply(_, inputs) => inputs.iter_mut().for_each(replace),
                _ => chosen = Some(id),
            }
            if pending.len() == depth {
                let new = chosen.unwrap_or_else(|| self.id(term));
                self.assumptions[level].rewritten.insert(id, new);
            }
        }
        self.assumptions[level].rewritten[&root]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_settled_at_any_depth() {
        let mut terms = Terms::default();
        let [test, yes, no] = [0, 1, 2].map(|bits| terms.id(Term::Const(bits)));
        let choice = terms.id(Term::Choice([test, yes, no]));
        let [open, settled] = [choice, no]
            .map(|leaf| (0..100_000).fold(leaf, |inner, _| terms.id(Term::Apply(None, smallvec![inner, inner]))));
        terms.assume(test, false);
        assert_eq!(terms.resolve(open), settled);
    }

    #[test]
    fn a_test_that_turns_into_a_known_one_is_settled() {
        let mut terms = Terms::default();
        let [memory, stored, other, yes, no] = [0, 1, 2, 3, 4].map(|bits| terms.id(Term::Const(bits)));
        let first = terms.id(Term::Apply(None, smallvec![memory]));
        terms.assume(first, false);
        terms.assume(other, false);
        for guard in [first, other] {
            let later = terms.id(Term::Choice([guard, stored, memory]));
            let again = terms.id(Term::Apply(None, smallvec![later]));
            let choice = terms.id(Term::Choice([again, yes, no]));
            assert_eq!((terms.settled(again), terms.resolve(choice)), (Some(false), no));
        }
    }
}
