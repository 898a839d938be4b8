//! Finds the inputs for which a formula gives a term.
//!
//! The candidates are the terms from which that one is made. Each choice of them is tried on the samples, and one that
//! passes is then proved.

use super::proof::Proofs;
use super::repertoire::{Formula, Input, applies};
use super::terms::{Interval, SAMPLES, TermId, Terms, low_mask};
use crate::tuning::meaning::{MAX_CANDIDATES, MAX_INPUTS, MAX_MATCHES, MAX_PROOFS_FOR_A_MATCH};
use mdl_core::{Expr, Op, Width, eval};
use smallvec::SmallVec;

/// A term for each input of a formula.
pub(crate) type Inputs = SmallVec<[TermId; MAX_INPUTS]>;

/// What might be the inputs of an operation that gives `term`. Terms of one shape have theirs in the same order.
pub(crate) fn candidates(terms: &mut Terms, term: TermId, opens: impl Fn(&Terms, TermId) -> bool) -> Vec<TermId> {
    let mut found = terms.cone(&[term], MAX_CANDIDATES, |id| id == term || opens(terms, id));
    for id in found.clone() {
        // A packed comparison gives all ones where it holds.
        if id != term && terms.as_apply(id).is_some_and(|(op, _)| op.is_comparison()) {
            let zero = terms.word(0);
            found.push(terms.binary(Op::Sub, zero, id));
        }
        // The IR has no subtraction of a constant.
        if let Some((Op::Add, &[_, addend])) = terms.as_apply(id)
            && terms[addend].range.most < 0
            && let Some(number) = terms.as_constant(addend)
        {
            found.push(terms.constant(number.wrapping_neg(), terms[id].width));
        }
    }
    // A clamp to a byte may start from a half word that has saturated.
    let is_byte = [Interval::signed(8), Interval::unsigned(8)].iter().any(|&byte| terms[term].range.lies_in(byte));
    let is_sum = |id: &TermId| matches!(terms.as_apply(*id), Some((Op::Add | Op::Sub | Op::ShrS, _)));
    let too_wide = found.iter().copied().find(is_sum).filter(|&id| !terms[id].range.lies_in(Interval::signed(16)));
    if let Some(sum) = too_wide.filter(|&sum| is_byte && terms[sum].width == Width::W32) {
        let raised = terms.with_constant(Op::MaxS, sum, i16::MIN.into());
        found.push(terms.with_constant(Op::MinS, raised, i16::MAX.into()));
    }
    found.remove(0);
    found
}

impl Input {
    /// What it would be given for `candidate`, if it can take that.
    fn admit(self, terms: &Terms, candidate: TermId) -> Option<TermId> {
        match self.immediate {
            _ if terms[candidate].width != Width::holding(self.bits) => None,
            Some(range) => terms.as_constant(candidate).filter(|&word| range.contains(word as u32)).map(|_| candidate),
            None => Some(terms.stripped(candidate, self.bits)),
        }
    }
}

impl Formula {
    fn fits_samples(&self, terms: &Terms, term: TermId, inputs: &[TermId]) -> bool {
        (0..SAMPLES).all(|sample| {
            let value = self.value.evaluate(&|input| Some(terms[inputs[usize::from(input)]].samples[sample]));
            value.is_some_and(|value| (value ^ terms[term].samples[sample]) & low_mask(self.bits) == 0)
        })
    }

    /// Whether it is proved to give the low bits of `term` from these inputs.
    pub fn gives(&self, terms: &mut Terms, proofs: &Proofs, term: TermId, inputs: &[TermId]) -> bool {
        let is_admitted = |(input, &given): (&Input, &TermId)| input.admit(terms, given).is_some();
        if terms[term].width != self.width()
            || !self.inputs.iter().zip(inputs).all(is_admitted)
            || !self.fits_samples(terms, term, inputs)
        {
            return false;
        }
        let own = terms.instantiate(&self.value, self.width(), inputs);
        // That a term is its own extension can follow only from what it is made of.
        let is_own_input = inputs.contains(&term);
        proofs.agree(terms, [term, own], self.bits, if is_own_input { &[] } else { inputs })
    }

    pub fn width(&self) -> Width {
        Width::holding(self.bits)
    }

    /// Some of the choices from `candidates` with which it gives `term`.
    pub fn matches(&self, terms: &mut Terms, proofs: &Proofs, term: TermId, candidates: &[TermId]) -> Vec<Inputs> {
        let plausible = self.plausible(terms, term, candidates);
        self.proved_among(terms, proofs, term, plausible)
    }

    pub fn proved_among(
        &self,
        terms: &mut Terms,
        proofs: &Proofs,
        term: TermId,
        plausible: Vec<Inputs>,
    ) -> Vec<Inputs> {
        plausible.into_iter().filter(|inputs| self.gives(terms, proofs, term, inputs)).take(MAX_MATCHES).collect()
    }

    /// The first few choices from `candidates` with which it gives the samples of `term`.
    pub fn plausible(&self, terms: &Terms, term: TermId, candidates: &[TermId]) -> Vec<Inputs> {
        if terms[term].width != self.width() || self.needs_more_than(terms, term, candidates) {
            return Vec::new();
        }
        let admitted = |input: &Input| {
            let mut choices = Choices::new();
            for choice in candidates.iter().filter_map(|&candidate| input.admit(terms, candidate)) {
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
            choices
        };
        let choices: SmallVec<[Choices; MAX_INPUTS]> = self.inputs.iter().map(admitted).collect();
        let mut inputs: Inputs = smallvec::smallvec![term; choices.len()];
        let probe = telling_sample(&terms[term].samples, self.bits);
        let mut found = Vec::new();
        each_choice(&choices[1..], &mut inputs, &mut |inputs| {
            let others = inputs[1..].iter().fold(0, |support, &input| support | terms[input].support);
            let mut firsts = choices[0].clone();
            firsts.retain(|first| others | terms[*first].support == terms[term].support);
            if firsts.is_empty() || found.len() >= MAX_PROOFS_FOR_A_MATCH {
                return;
            }
            let values = values_of(&self.value, &|id| terms[id].samples[probe], &firsts, inputs);
            for (position, &first) in firsts.iter().enumerate() {
                inputs[0] = first;
                let is_near = (values.at(position) ^ terms[term].samples[probe]) & low_mask(self.bits) == 0;
                if is_near && self.fits_samples(terms, term, inputs) {
                    found.push(Inputs::from_slice(inputs));
                }
            }
        });
        found.truncate(MAX_PROOFS_FOR_A_MATCH);
        found
    }

    /// Whether it multiplies, computes with floats or joins three values by logic, where the program does not. That spares most of the slow tries.
    fn needs_more_than(&self, terms: &Terms, term: TermId, candidates: &[TermId]) -> bool {
        let is_product = |op: Op| matches!(op, Op::Mul | Op::MulHighS | Op::MulHighU);
        let is_float = |op: Op| op.takes_float() || op.gives_float();
        let ops = || candidates.iter().chain([&term]).filter_map(|&id| Some(terms.as_apply(id)?.0));
        let is_logic = |op: Op| matches!(op, Op::And | Op::Or | Op::Xor);
        let ends_in_logic = terms.as_apply(term).is_some_and(|(op, _)| is_logic(op) || op == Op::Select);
        self.inputs.len() > 2 && !ends_in_logic && !applies(&self.value, |op| !is_logic(op))
            || applies(&self.value, is_product) && !ops().any(|op| is_product(op) || op == Op::Shl)
            || applies(&self.value, is_float) && !ops().any(is_float)
    }
}

/// One whose value no other has, if there is such. A term that saturates has its limits on most, as many wrong guesses do.
fn telling_sample(samples: &[u64; SAMPLES], bits: u32) -> usize {
    let is_alone = |own: &u64| samples.iter().filter(|&other| (own ^ other) & low_mask(bits) == 0).count() == 1;
    samples.iter().position(is_alone).unwrap_or(0)
}

/// What one input might be.
type Choices = SmallVec<[TermId; MAX_CANDIDATES]>;

/// Visits each way to give all `inputs` but the first one of their `choices`. The second changes fastest.
fn each_choice(choices: &[Choices], inputs: &mut [TermId], visit: &mut impl FnMut(&mut [TermId])) {
    let Some((last, earlier)) = choices.split_last() else { return visit(inputs) };
    for &choice in last {
        inputs[choices.len()] = choice;
        each_choice(earlier, inputs, visit);
    }
}

/// A value for each choice of a formula's first input, or just one if that makes no difference.
struct Values(SmallVec<[u64; MAX_CANDIDATES]>);

impl Values {
    fn at(&self, choice: usize) -> u64 {
        self.0[choice.min(self.0.len() - 1)]
    }
}

/// Most of the time of a match goes on these, so one walk of the formula serves all of `firsts`.
fn values_of(formula: &Expr, sample: &impl Fn(TermId) -> u64, firsts: &[TermId], inputs: &[TermId]) -> Values {
    match formula {
        Expr::Operand(0) => Values(firsts.iter().map(|&first| sample(first)).collect()),
        Expr::Operand(input) => Values(smallvec::smallvec![sample(inputs[usize::from(*input)])]),
        Expr::Const(bits) => Values(smallvec::smallvec![*bits]),
        Expr::Apply(opcode, parts) => {
            let part = |index: usize| parts.get(index).map(|part| values_of(part, sample, firsts, inputs));
            let parts = [part(0), part(1), part(2)];
            let count = parts.iter().flatten().map(|values| values.0.len()).max().unwrap_or(1);
            let arguments = |choice| parts.each_ref().map(|values| values.as_ref().map_or(0, |own| own.at(choice)));
            Values((0..count).map(|choice| eval::apply_to(*opcode, arguments(choice))).collect())
        }
        Expr::Next | Expr::Pc | Expr::Relocate(..) => unreachable!("a formula reads only its operands"),
    }
}
