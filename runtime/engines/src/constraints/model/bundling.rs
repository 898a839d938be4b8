//! What fits in a bundle, and the size of the code.
//!
//! Unison's `cumulative` constraint is written out here as one sum for each resource and cycle, over literals that say
//! whether an operation holds the resource then. A bundle rule is a clause for each cycle that two operations could
//! share.

use super::ConstraintPoster;
use crate::constraints::formula::{Lit, TRUE, WeightedLit};
use crate::constraints::problem::BlockOperationId;
use crate::constraints::resources::{CumulativeResource, clash, has_bundle_rule};
use crate::progress::Objective;
use rustc_hash::FxHashMap;

/// Some of an operation's instructions.
#[derive(PartialEq, Eq, Hash)]
struct InstructionSubset {
    operation: BlockOperationId,
    is_member: Vec<bool>,
}

/// Whether an operation is active as one of a subset of its instructions.
struct SubsetLits {
    is_chosen: Lit,
    /// For each of its cycles, whether it also issues then.
    issues: Vec<Lit>,
}

/// Many resources are held by the same instructions, and share these literals.
type SubsetCache = FxHashMap<InstructionSubset, SubsetLits>;

impl ConstraintPoster<'_, '_> {
    pub(super) fn post_bundling(&mut self) {
        let mut cache = SubsetCache::default();
        for resource in &self.part.presolved.resources {
            self.share_resource(resource, &mut cache);
        }
        let possible = self.possible();
        for &id in &possible {
            for (number, instruction) in self.part.block.operations[id].instructions.iter().enumerate() {
                if has_bundle_rule(instruction.form(), self.machine) {
                    for &other in possible.iter().filter(|&&other| other != id) {
                        self.keep_apart(id, number, other);
                    }
                }
            }
        }
    }

    fn share_resource(&mut self, resource: &CumulativeResource, cache: &mut SubsetCache) {
        let mut held_in_cycle: Vec<Vec<WeightedLit>> = vec![Vec::new(); self.part.horizon as usize];
        let mut held_in_all = Vec::new();
        let offsets = resource.offsets();
        for id in self.possible() {
            for offset in offsets.clone() {
                let instructions = self.part.block.operations[id].instructions.iter();
                let demands: Vec<u16> =
                    instructions.map(|instruction| resource.demand(instruction.form(), offset)).collect();
                let first_cycle = self.variables.operations[id].cycle.low as usize + offset as usize;
                // A demand of 2 is two terms: one for the instructions that take at least 1, and one for those that
                // take 2.
                for level in 1..=*demands.iter().max().expect("a possible operation has an instruction") {
                    let subset = InstructionSubset {
                        operation: id,
                        is_member: demands.iter().map(|&demand| demand >= level).collect(),
                    };
                    let lits = cache.entry(subset).or_insert_with_key(|subset| self.subset_lits(subset));
                    held_in_all.push(lits.is_chosen.times(1));
                    for (held, issues) in held_in_cycle.iter_mut().skip(first_cycle).zip(&lits.issues) {
                        held.push(issues.times(1));
                    }
                }
            }
        }
        let capacity = i64::from(resource.capacity);
        for held in held_in_cycle {
            self.formula.at_most(held, capacity);
        }
        // Implied: all of it fits in the block's length. Clause learning alone would have to count its way to that.
        let length = &self.variables.length;
        held_in_all.extend(length.shortfall(capacity));
        self.formula.at_most(held_in_all, capacity * i64::from(length.high()));
    }

    fn subset_lits(&mut self, subset: &InstructionSubset) -> SubsetLits {
        let variables = &self.variables.operations[subset.operation];
        let is_chosen = variables.is_any(|instruction| subset.is_member[instruction], self.formula);
        // An issue already implies that the operation is active.
        let further_condition = if is_chosen == variables.active { TRUE } else { is_chosen };
        let issues = variables.issues.iter().map(|&issue| self.formula.all(&[issue, further_condition])).collect();
        SubsetLits { is_chosen, issues }
    }

    /// If `id` has this instruction, it shares no cycle with an instruction of `other` that clashes with it.
    fn keep_apart(&mut self, id: BlockOperationId, instruction: usize, other: BlockOperationId) {
        let block = self.part.block;
        let first = &self.variables.operations[id];
        let second = &self.variables.operations[other];
        let shared = first.cycle.low.max(second.cycle.low)..=first.cycle.high().min(second.cycle.high());
        if shared.is_empty() {
            return;
        }
        let form = block.operations[id].instructions[instruction].form();
        let machine = self.machine;
        let clashes = |number: usize| clash(form, block.operations[other].instructions[number].form(), machine);
        let is_clashing = second.is_any(clashes, self.formula);
        for now in shared {
            self.formula.clause([
                !first.instructions[instruction],
                !is_clashing,
                !first.issues_at(now),
                !second.issues_at(now),
            ]);
        }
    }

    /// The terms of the block's size. Where the objective is cycles, size only breaks ties, and just the operations
    /// count.
    pub(super) fn bytes(&mut self, objective: Objective) -> Vec<WeightedLit> {
        if objective == Objective::Cycles {
            return self.operation_bytes();
        }
        let cycles = 0..self.part.horizon as i32;
        if let Some(width) = self.machine.description.fixed_bundle_bytes() {
            return cycles.map(|now| self.has_bundle(now).times(width.into())).collect();
        }
        let mut terms = self.operation_bytes();
        if !self.machine.timing.has_interlocks {
            let nop_bytes = self.machine.description.assembly.nop_bytes;
            terms.extend(cycles.map(|now| self.has_nop(now).times(nop_bytes.into())));
        }
        terms
    }

    fn operation_bytes(&mut self) -> Vec<WeightedLit> {
        let machine = self.machine;
        let mut terms = Vec::new();
        for id in self.possible() {
            let sizes = self.cases(id, |instruction| i64::from(machine.form(instruction.form()).bytes));
            // The least size counts as soon as the operation is active, before its instruction is chosen.
            let least = sizes.iter().map(|&(bytes, _)| bytes).min().expect("a possible operation has an instruction");
            terms.push(self.variables.operations[id].active.times(least));
            terms.extend(sizes.into_iter().map(|(bytes, is_chosen)| is_chosen.times(bytes - least)));
        }
        terms
    }

    /// Whether the cycle takes a bundle. One in which nothing issues may need none if the hardware waits by itself.
    fn has_bundle(&mut self, now: i32) -> Lit {
        if !self.machine.timing.has_interlocks {
            return self.variables.length.at_least(now + 1);
        }
        let idle: Vec<Lit> = self.variables.operations.iter().map(|operation| !operation.issues_at(now)).collect();
        !self.formula.all(&idle)
    }

    /// A literal that holds if the cycle is in the block, and nothing issues in it.
    fn has_nop(&mut self, now: i32) -> Lit {
        let has_nop = self.formula.lit();
        let issues = self.variables.operations.iter().map(|operation| operation.issues_at(now));
        self.formula.clause(issues.chain([!self.variables.length.at_least(now + 1), has_nop]));
        has_nop
    }
}
