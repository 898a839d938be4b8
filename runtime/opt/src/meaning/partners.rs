//! Finds an operation with two results in two instructions of a block: *twins* such as a sum and a difference, or an
//! access and the step of its address.

use super::matching::Inputs;
use super::repertoire::View;
use super::scalars::{BlockReading, Replacement};
use super::terms::{Interval, Leaf, TermId};
use crate::tuning::meaning::MAX_PARTNER_DISTANCE;
use mdl_core::Width;

/// Whether they are the two results of one operation, and each reads all its ports.
pub(super) fn are_twins(pair: &[View]) -> bool {
    let is_whole = |view: &View| view.uses[0].len() == view.computation.ports.len();
    pair[0].computation.form == pair[1].computation.form
        && pair[0].computation.results.iter().map(|result| result.width).eq([Width::W32; 2])
        && pair.iter().all(is_whole)
}

impl BlockReading<'_> {
    /// Looks for the instruction at `position` and an earlier one among the two results of an operation.
    pub fn try_twins(&mut self, position: usize, twins: &[View]) -> bool {
        let term = self.term_at(position).expect("the instruction is pure");
        let candidates = self.candidates_at(position, term);
        let proofs = &self.repertoire.proofs;
        for (own, other) in [(&twins[0], &twins[1]), (&twins[1], &twins[0])] {
            for inputs in own.formula.matches(&mut self.terms, proofs, term, &candidates) {
                let input_at =
                    |port: usize| own.uses[0].iter().position(|source| source.port == port).map(|at| inputs[at]);
                let of_other: Inputs = other.uses[0].iter().filter_map(|source| input_at(source.port)).collect();
                let partner = (position.saturating_sub(MAX_PARTNER_DISTANCE)..position).find(|&earlier| {
                    self.is_live(earlier)
                        && inputs.iter().all(|&input| self.is_known_at(input, earlier))
                        && self
                            .term_at(earlier)
                            .is_some_and(|it| other.formula.gives(&mut self.terms, proofs, it, &of_other))
                        && self.reads_only_demanded(&own.formula, &inputs, position)
                        && self.reads_only_demanded(&other.formula, &of_other, earlier)
                });
                if let Some(partner) = partner {
                    let new = self.apply(own, &inputs, position);
                    let results = vec![(partner, new[other.result]), (position, new[own.result])];
                    self.replace(Replacement { results, inputs, access: None });
                    return true;
                }
            }
        }
        false
    }

    /// Looks for the instruction at `position` in the new address that an earlier access could give, as in a circular buffer.
    pub fn try_steps(&mut self, position: usize) -> bool {
        let term = self.term_at(position).expect("the instruction is pure");
        for view in &self.repertoire.steps {
            let candidates = self.candidates_at(position, term);
            for inputs in view.formula.matches(&mut self.terms, &self.repertoire.proofs, term, &candidates) {
                // A plain step passes for one that never wraps round.
                let saves_work = self.operations_at(&self.private_to(position, &inputs)) > 1;
                let serves = saves_work && self.reads_only_demanded(&view.formula, &inputs, position);
                if let Some(earlier) = self.access_for(view, &inputs, position).filter(|_| serves) {
                    self.join_access(view, inputs, earlier, position);
                    return true;
                }
            }
        }
        false
    }

    fn access_for(&self, view: &View, inputs: &[TermId], before: usize) -> Option<usize> {
        let access = view.computation.access?;
        let at = view.uses[0].iter().position(|source| source.port == access.address)?;
        let &(address, _) = self.holders.get(&inputs[at])?;
        // An input from outside the block is known throughout it.
        let is_known = |input: TermId, earlier: usize| {
            let is_outer = |value| self.insts[earlier..].iter().all(|inst| !inst.results.contains(&value));
            self.holders.get(&input).is_none_or(|(holder, _)| holder.value().is_none_or(is_outer))
        };
        (before.saturating_sub(MAX_PARTNER_DISTANCE)..before).find(|&earlier| {
            let inst = &self.insts[earlier];
            inst.opcode() == Some(access.opcode)
                && inst.args[0] == address
                && inputs.iter().all(|&input| is_known(input, earlier))
                && self.replacements.iter().all(|taken| taken.access != Some(earlier))
        })
    }

    fn join_access(&mut self, view: &View, mut inputs: Inputs, earlier: usize, position: usize) {
        let access = view.computation.access.expect("the view is of a step");
        let mut ports = self.ports_of(view, &inputs, position);
        if let Some(&stored) = self.insts[earlier].args.get(1) {
            ports[access.data] = self.terms.leaf(Leaf::Outer(stored), Width::W32, Interval::any(Width::W32), false);
            inputs.push(ports[access.data]);
        }
        let new = view.computation.apply(&mut self.terms, &ports);
        let loaded = access.opcode.op.is_load().then(|| (earlier, new[access.data]));
        let results = loaded.into_iter().chain([(position, new[view.result])]).collect();
        self.replace(Replacement { results, inputs, access: Some(earlier) });
    }
}
