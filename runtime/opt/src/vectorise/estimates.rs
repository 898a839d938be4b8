//! Guesses what each way to a pack will cost, from one lane alone. The search tries the most promising ways first.
//!
//! A guess ignores where the lanes lie, and trusts the samples without a proof. So it is far cheaper than the search.

use super::identities::{WAYS, rewritten};
use super::packs::Packer;
use crate::meaning::repertoire::View;
use crate::meaning::terms::{Interval, Leaf, Term, TermId};
use crate::tuning::vectorise::{MAX_ESTIMATED_LANES, OPERATIONS_TO_PLACE_A_LANE};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A term in the low bits of some lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lane {
    pub term: TermId,
    pub bits: u32,
}

/// Lanes with the same outline, range and width share a guess.
pub(super) type Estimates = FxHashMap<(u64, Interval, u32), f64>;

/// One step to a lane: its share of an operation, and the lanes that this reads.
struct Step {
    operations: f64,
    inputs: SmallVec<[Lane; 3]>,
}

impl Packer<'_> {
    /// The operations that a lane takes at best, as its share of those for its whole pack.
    pub fn estimate(&mut self, lane: Lane) -> f64 {
        self.known_estimate(lane).unwrap_or_else(|| self.explore(lane))
    }

    /// The same, if the last step is this view's operation. It is infinite if that cannot give the lane.
    pub fn estimate_by(&mut self, view: &View, term: TermId) -> f64 {
        let choices = self.plausible_matches(view, term).clone();
        choices.iter().map(|inputs| self.estimate_of_use(view, inputs)).fold(f64::INFINITY, f64::min)
    }

    pub fn estimate_of_use(&mut self, view: &View, inputs: &[TermId]) -> f64 {
        let step = self.step(view, inputs);
        step.operations + step.inputs.iter().map(|&input| self.estimate(input)).sum::<f64>()
    }

    /// The same, if the lane is computed by itself and shifted into place.
    pub fn estimate_alone(&self, term: TermId) -> f64 {
        let varies = |id: TermId| !self.terms[id].is_invariant;
        let cone = self.terms.cone(&[term], usize::MAX, varies);
        cone.into_iter().filter(|&id| varies(id)).count() as f64 + OPERATIONS_TO_PLACE_A_LANE
    }

    /// The lane in another way, if the samples agree with that.
    pub fn plausibly_rewritten(&mut self, Lane { term, bits }: Lane, way: usize) -> Option<Lane> {
        let other = rewritten(self.terms, term, bits, way)?;
        self.terms.agree_on_samples([term, other], bits).then(|| self.lane(other, bits))
    }

    pub fn lane(&self, term: TermId, bits: u32) -> Lane {
        Lane { term: self.terms.stripped(term, bits), bits }
    }

    fn key_of(&mut self, lane: Lane) -> (u64, Interval, u32) {
        (self.outline(lane.term).shape, self.terms[lane.term].range, lane.bits)
    }

    fn known_estimate(&mut self, lane: Lane) -> Option<f64> {
        let share_of_a_load = f64::from(lane.bits) / f64::from(8 * self.target.repertoire().vector_bytes);
        match self.terms[lane.term].term {
            _ if self.terms[lane.term].is_invariant => Some(0.0),
            Term::Leaf(Leaf::Loaded { bytes, .. }) if 8 * bytes == lane.bits => Some(share_of_a_load),
            Term::Leaf(Leaf::Partial { bits, .. }) if bits == lane.bits => Some(0.0),
            _ if lane.bits < 32 && self.field_of(lane.term, lane.bits).is_some() => Some(share_of_a_load),
            // It may be the same in all lanes.
            Term::Leaf(Leaf::Outer(_) | Leaf::Param(_)) => Some(share_of_a_load),
            _ => {
                let key = self.key_of(lane);
                self.findings.estimates.get(&key).copied()
            }
        }
    }

    /// Moves between widths make cycles. So it finds all the lanes that might serve, and then lowers their costs
    /// until none changes.
    fn explore(&mut self, root: Lane) -> f64 {
        let mut costs: FxHashMap<Lane, f64> = FxHashMap::default();
        let mut open: Vec<(Lane, Vec<Step>)> = Vec::new();
        let mut pending = std::collections::VecDeque::from([root]);
        while let Some(lane) = pending.pop_front() {
            if costs.contains_key(&lane) {
                continue;
            }
            let known = self.known_estimate(lane);
            costs.insert(lane, known.unwrap_or_else(|| self.estimate_alone(lane.term)));
            if known.is_none() && open.len() < MAX_ESTIMATED_LANES {
                let steps = self.steps_to(lane);
                pending.extend(steps.iter().flat_map(|step| step.inputs.iter().copied()));
                open.push((lane, steps));
            }
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (lane, steps) in open.iter().rev() {
                let cost = |step: &Step| step.operations + step.inputs.iter().map(|input| costs[input]).sum::<f64>();
                let least = steps.iter().map(cost).fold(f64::INFINITY, f64::min);
                if least < costs[lane] {
                    costs.insert(*lane, least);
                    has_changed = true;
                }
            }
        }
        for (lane, _) in open {
            let key = self.key_of(lane);
            self.findings.estimates.insert(key, costs[&lane]);
        }
        costs[&root]
    }

    fn steps_to(&mut self, lane: Lane) -> Vec<Step> {
        let views = self.target.repertoire().vectors.iter();
        let mut steps = Vec::new();
        let mut is_computed = false;
        for view in views.filter(|view| !view.is_sum && view.formula.bits == lane.bits) {
            let choices = self.plausible_matches(view, lane.term).clone();
            is_computed |= !choices.is_empty() && !view.is_move;
            steps.extend(choices.iter().map(|inputs| self.step(view, inputs)));
        }
        if !is_computed {
            let others = (0..WAYS).filter_map(|way| self.plausibly_rewritten(lane, way));
            steps.extend(others.map(|other| Step { operations: 0.0, inputs: smallvec::smallvec![other] }));
        }
        steps
    }

    fn step(&self, view: &View, inputs: &[TermId]) -> Step {
        let inputs = inputs.iter().zip(&view.formula.inputs).map(|(&term, input)| self.lane(term, input.bits));
        Step { operations: 1.0 / view.uses.len() as f64, inputs: inputs.collect() }
    }
}
