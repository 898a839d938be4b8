//! Symbolic values, and what becomes of them once jumps are known to have gone one way.

use index_vec::IndexVec;
use mdl_core::{Opcode, Register};
use mdl_ir::Address;
use mdl_ir::schedule::Label;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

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

/// That a term is not zero, or that it is, and the terms that have been rewritten under this.
struct Assumption {
    tested: TermId,
    holds: bool,
    rewritten: FxHashMap<TermId, TermId>,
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
        let tested = self.resolve(tested);
        self.assumptions.push(Assumption { tested, holds, rewritten: FxHashMap::default() });
    }

    /// Whether the assumptions have settled that a term is not zero.
    pub fn settled(&mut self, mut tested: TermId) -> Option<bool> {
        for level in 0..self.assumptions.len() {
            if self.assumptions[level].tested == tested {
                return Some(self.assumptions[level].holds);
            }
            tested = self.rewrite(tested, level);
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

    fn rewrite(&mut self, id: TermId, level: usize) -> TermId {
        let Assumption { tested, holds, ref rewritten } = self.assumptions[level];
        if let Some(&known) = rewritten.get(&id) {
            return known;
        }
        let new = match self.all[id].clone() {
            Term::Choice([test, yes, no]) if test == tested => self.rewrite(if holds { yes } else { no }, level),
            Term::Choice(parts) => {
                let parts = parts.map(|part| self.rewrite(part, level));
                self.id(Term::Choice(parts))
            }
            Term::Apply(opcode, inputs) => {
                let inputs = inputs.into_iter().map(|input| self.rewrite(input, level)).collect();
                self.id(Term::Apply(opcode, inputs))
            }
            _ => id,
        };
        self.assumptions[level].rewritten.insert(id, new);
        new
    }
}
