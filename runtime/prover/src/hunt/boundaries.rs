//! Finds the values at which a comparison changes, by bisection along one variable at a time.
//!
//! For `x * x == 2.25`, the left input is below the right at x = -1 and above it at x = -2, and halving that interval
//! finds -1.5. Over the real numbers each sum is also compared with zero, since quotients and roots cease to exist
//! there. A point at which a comparison comes out in a new way is searched from in turn, so that conditions on several
//! variables are met one after another.

use super::Hunter;
use crate::budget::Steps;
use mdl_core::claim::{Claim, Counterexample, Term, TermId};
use mdl_core::{Op, VariableKind, Width};
use rustc_hash::FxHashSet;
use std::cmp::Ordering;
use std::collections::VecDeque;

/// Evaluations of a term.
const MAX_STEPS: usize = 3_000_000;
/// How many samples the search starts from.
const STARTS: usize = 12;
/// The grid of a float has the powers of two from this one's reciprocal up to it.
const LARGEST_POWER: i32 = 64;

struct Bisector<'a, 'claim> {
    hunter: &'a mut Hunter<'claim>,
    comparisons: Vec<TermId>,
    starts: VecDeque<Vec<u64>>,
    /// Each place in `comparisons`, with each order that was found there.
    seen: FxHashSet<(usize, Option<Ordering>)>,
    steps: Steps,
}

impl Hunter<'_> {
    pub(super) fn try_boundaries(&mut self) -> Result<(), Counterexample> {
        let claim = self.claim;
        let compares = |op: Op| op.is_comparison() || claim.over_reals && matches!(op, Op::FAdd | Op::FSub);
        let is_comparison = |&id: &TermId| matches!(claim.terms[id], Term::Apply(opcode, _) if compares(opcode.op));
        let comparisons: Vec<TermId> = claim.terms.indices().filter(is_comparison).collect();
        if comparisons.is_empty() {
            return Ok(());
        }
        let starts = self.samples.iter().step_by(self.samples.len() / STARTS).cloned().collect();
        let steps = Steps::new(MAX_STEPS);
        let mut bisector = Bisector { hunter: self, comparisons, starts, seen: FxHashSet::default(), steps };
        while let Some(start) = bisector.starts.pop_front() {
            for (index, variable) in claim.variables.iter().enumerate() {
                if variable.kind != VariableKind::Boolean {
                    bisector.search_along(start.clone(), index)?;
                }
            }
        }
        Ok(())
    }
}

impl Bisector<'_, '_> {
    fn search_along(&mut self, mut values: Vec<u64>, variable: usize) -> Result<(), Counterexample> {
        let mut previous: Option<(u64, Vec<Option<Ordering>>)> = None;
        for high in grid(self.hunter.claim, variable, values[variable]) {
            if self.steps.left() == 0 {
                break;
            }
            values[variable] = high;
            let orders = self.orders(&values);
            if let Some((low, low_orders)) = previous {
                for comparison in (0..orders.len()).filter(|&index| orders[index] != low_orders[index]) {
                    self.bisect(values.clone(), variable, [low, high], comparison, low_orders[comparison])?;
                }
            }
            previous = Some((high, orders));
        }
        Ok(())
    }

    /// Narrows an interval at whose ends a comparison's inputs are in different orders, and tries where it ends up.
    fn bisect(
        &mut self,
        mut values: Vec<u64>,
        variable: usize,
        [mut low, mut high]: [u64; 2],
        comparison: usize,
        low_order: Option<Ordering>,
    ) -> Result<(), Counterexample> {
        while high - low > 1 && self.steps.left() > 0 {
            let middle = low.midpoint(high);
            values[variable] = middle;
            match self.orders(&values)[comparison] {
                order if order == low_order => low = middle,
                // Where rounding makes many floats equal, the first that is met has the fewest digits.
                Some(Ordering::Equal) => return self.try_each(values, variable, &[middle, middle - 1, middle + 1]),
                _ => high = middle,
            }
        }
        self.try_each(values, variable, &[low, high])
    }

    fn try_each(&mut self, mut values: Vec<u64>, variable: usize, choices: &[u64]) -> Result<(), Counterexample> {
        for &choice in choices {
            values[variable] = choice;
            self.hunter.try_values(&values)?;
            let orders = self.orders(&values);
            let known = self.seen.len();
            self.seen.extend(orders.into_iter().enumerate());
            if self.seen.len() > known {
                self.starts.push_front(values.clone());
            }
        }
        Ok(())
    }

    /// How the inputs of each comparison are ordered, unless one is a NaN or the guard fails before it.
    fn orders(&mut self, values: &[u64]) -> Vec<Option<Ordering>> {
        let claim = self.hunter.claim;
        self.steps.spend(claim.terms.len());
        let results = self.hunter.results(values);
        let order = |&id: &TermId| {
            let Term::Apply(opcode, inputs) = &claim.terms[id] else { unreachable!("a comparison is applied") };
            let [a, b] = match opcode.op.is_comparison() {
                true => [*results.get(inputs[0])?, *results.get(inputs[1])?],
                false => [*results.get(id)?, 0],
            };
            match opcode.op {
                Op::LtS | Op::LeS => Some(opcode.width.signed(a).cmp(&opcode.width.signed(b))),
                op if !op.takes_float() => Some(a.cmp(&b)),
                _ if opcode.width == Width::W32 => f32::from_bits(a as u32).partial_cmp(&f32::from_bits(b as u32)),
                _ => f64::from_bits(a).partial_cmp(&f64::from_bits(b)),
            }
        };
        self.comparisons.iter().map(order).collect()
    }
}

/// `start`, and values of the variable at every scale and of both signs, in ascending order of their bits.
fn grid(claim: &Claim, variable: usize, start: u64) -> Vec<u64> {
    let width = claim.variables[variable].width;
    let mut grid = vec![0, start];
    // The variables are the first terms.
    if claim.is_float(TermId::new(variable)) {
        let sign = 1 << (width.bits() - 1);
        grid.push(sign);
        for exponent in -LARGEST_POWER..=LARGEST_POWER {
            // Unlike `powi`, this is exact on every host.
            let power = f64::from_bits(((1023 + exponent) as u64) << 52);
            let bits = if width == Width::W32 { (power as f32).to_bits().into() } else { power.to_bits() };
            grid.extend([bits, bits | sign]);
        }
    } else {
        let powers = (0..width.bits()).map(|exponent| 1_u64 << exponent);
        grid.extend(powers.flat_map(|power| [power, power.wrapping_neg() & width.mask()]));
    }
    grid.sort_unstable();
    grid.dedup();
    grid
}
