//! What a match costs: its pattern, and its share of the inputs that it needs in registers.
//!
//! The program is a graph and not a tree, so adding up the inputs' costs would count a shared value once for each
//! reader. A match is charged only for what choosing it would add:
//!
//! | The input is | The match pays |
//! | --- | --- |
//! | made only for this match | all of its cost |
//! | a constant | its cost, shared among its readers |
//! | computed for this instruction alone | one operation, which a pattern that folds it in would save |
//! | computed anyway | nothing |
//!
//! In the last two cases it also pays for wanting the input in a bank that is not its cheapest. For example, a
//! multiply-add beats an addition if nothing else reads the product, and loses to it if the product is needed anyway.

use super::{AdmittedPatterns, Cover, IMPOSSIBLE, SetInBank, SetRole};
use crate::tuning::{LASTING_COPY, LIKELY_COPY, MANY_READERS, ONE_OPERATION, POSSIBLE_COPY};
use crate::{Aim, Match, SetId};
use mdl_core::plan::{Pattern, Source};
use smallvec::SmallVec;

/// Sums stop here, so that a very dear cover is never taken for an impossible one.
const HIGHEST_COST: u32 = IMPOSSIBLE / 2;

impl Cover<'_> {
    /// The cost of a match that computes the set `target`. That is [`SetId::NONE`] for an access or a branch.
    pub(super) fn match_cost(&self, matched: &Match, target: SetId) -> u32 {
        let pattern = self.pattern(matched);
        if !self.is_admitted(pattern) || !self.has_fixed_registers(matched, pattern) {
            return IMPOSSIBLE;
        }
        if pattern.masked_amount.is_some_and(|amount| self.sets.bits(matched.set_of(amount)).possible >= 32) {
            return IMPOSSIBLE;
        }
        let mut total = pattern.cost;
        let mut charged: SmallVec<[SetInBank; 4]> = SmallVec::new();
        for input in self.register_inputs(matched) {
            let cost = self.cost(input.set, input.bank);
            if cost == IMPOSSIBLE || !self.selector.abilities.is_usable(input.bank) {
                return IMPOSSIBLE;
            }
            if charged.contains(&input) {
                continue;
            }
            charged.push(input);
            // A copy of the target from another bank pays for getting it there first.
            let charge = if input.set == target { cost } else { self.charge_for(input.set, cost) };
            total = total.saturating_add(charge).min(HIGHEST_COST);
        }
        total + self.cost_of_tied_inputs(matched, pattern)
    }

    #[inline]
    fn is_admitted(&self, pattern: &Pattern) -> bool {
        match self.admitted {
            AdmittedPatterns::All => true,
            AdmittedPatterns::SingleResult => {
                let form = self.form(pattern.form);
                form.outputs.len() <= 1 && form.pairs.is_empty()
            }
            AdmittedPatterns::General => pattern.is_general,
        }
    }

    /// Whether each input that can only be a fixed register, such as the stack pointer, has matched one.
    #[inline]
    fn has_fixed_registers(&self, matched: &Match, pattern: &Pattern) -> bool {
        for (&operand, source) in self.form(pattern.form).inputs.iter().zip(&pattern.sources) {
            if *source == Source::Fixed && self.stand_in(pattern.form, operand, matched.set_of(operand)).is_none() {
                return false;
            }
        }
        true
    }

    /// What a match pays for an input, which has this `cost` in the bank where the match wants it.
    #[inline]
    fn charge_for(&self, input: SetId, cost: u32) -> u32 {
        if self.sets.is_constant(input) {
            return match self.sharers_of_constant(input) {
                1 => cost,
                // A register is never quite as cheap as an immediate.
                sharers => cost / sharers + 1,
            };
        }
        let role = self.states[input].role;
        if role == SetRole::Helper {
            return cost;
        }
        let cost_of_bank = cost - self.least_cost(input);
        let could_be_folded = role == SetRole::Private && self.direct_inputs.contains(&input);
        if could_be_folded { cost_of_bank + ONE_OPERATION } else { cost_of_bank }
    }

    /// Among how many readers the cost of putting a constant in a register is shared.
    fn sharers_of_constant(&self, constant: SetId) -> u32 {
        if self.in_loop {
            return MANY_READERS;
        }
        let leaf = self.sets.leaf(constant).expect("a constant is a leaf");
        match self.constant_readers.get(&leaf) {
            Some(&readers) => readers.min(MANY_READERS),
            // A rule has made it for this match.
            None => 1,
        }
    }

    /// What it costs that the form overwrites some of its inputs.
    #[inline]
    fn cost_of_tied_inputs(&self, matched: &Match, pattern: &Pattern) -> u32 {
        // An access is given a step only where its old address is dead.
        if pattern.stepped.is_some() {
            return 0;
        }
        let form = self.form(pattern.form);
        let mut total = 0;
        for (&operand, source) in form.inputs.iter().zip(&pattern.sources) {
            if matches!(source, Source::Value(_)) && form.outputs.contains(&operand) {
                total += self.cost_of_overwriting(matched.set_of(operand));
            }
        }
        total
    }

    /// A value that is needed again must be copied before a form overwrites it.
    fn cost_of_overwriting(&self, set: SetId) -> u32 {
        if self.sets.is_constant(set) {
            // In a loop it is hoisted, and the next iteration needs it again.
            return if self.in_loop { LASTING_COPY } else { 0 };
        }
        let usage = self.states[set].usage;
        if self.in_loop && usage.is_from_outside || usage.outlives_result {
            LASTING_COPY
        } else if !usage.has_other_readers {
            0
        } else if self.aim == Aim::Size {
            LIKELY_COPY
        } else {
            POSSIBLE_COPY
        }
    }
}
