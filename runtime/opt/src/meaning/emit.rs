//! Writes the instructions that compute terms, each only once.

use super::terms::{Leaf, Term, TermId, Terms};
use crate::Target;
use crate::builder::IrBuilder;
use crate::legalise::intrinsics::results_for;
use mdl_ir::{Kind, Operand};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Gives the value of a leaf, and may write instructions for it.
pub(crate) type EmitLeaf<'a> = &'a mut dyn FnMut(&mut IrBuilder, Leaf) -> Operand;

#[derive(Clone)]
pub(crate) struct Emitter<'a> {
    terms: &'a Terms,
    target: &'a Target<'a>,
    /// An operation of the machine has one for each of its results.
    emitted: FxHashMap<TermId, SmallVec<[Operand; 2]>>,
}

impl<'a> Emitter<'a> {
    pub fn new(terms: &'a Terms, target: &'a Target<'a>) -> Self {
        Emitter { terms, target, emitted: FxHashMap::default() }
    }

    /// Says that the function has the term's value already.
    pub fn give(&mut self, term: TermId, value: Operand) {
        self.emitted.insert(term, smallvec::smallvec![value]);
    }

    pub fn emit(&mut self, builder: &mut IrBuilder, id: TermId, leaf: EmitLeaf) -> Operand {
        if let Some(known) = self.emitted.get(&id) {
            return known[0];
        }
        let terms = self.terms;
        let inputs: SmallVec<[Operand; 6]> =
            terms.inputs(id).iter().map(|&input| self.emit(builder, input, leaf)).collect();
        let values = match terms[id].term {
            Term::Const(bits, _) => smallvec::smallvec![Operand::Const(bits)],
            Term::Leaf(own) => smallvec::smallvec![leaf(builder, own)],
            Term::Apply(opcode, _) => smallvec::smallvec![builder.apply(opcode, &inputs)],
            Term::Result(operation, word) => smallvec::smallvec![self.emitted[&operation][word]],
            Term::Operation(form, _) => {
                let results = results_for(builder, form, self.target);
                builder.push(Kind::Intrinsic(form), &inputs, &results);
                results.into_iter().map(Operand::from).collect()
            }
        };
        self.emitted.entry(id).or_insert(values)[0]
    }
}
