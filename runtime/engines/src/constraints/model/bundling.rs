//! What fits in a bundle: cumulative resources and bundle rules. Also the size of the code.

use super::Writer;
use crate::constraints::Objective;
use crate::constraints::formula::{FALSE, Lit, TRUE};
use crate::constraints::problem::OpId;
use crate::constraints::resources::{Resource, clash, has_bundle_rule};
use rustc_hash::FxHashMap;

/// For an operation and some of its instructions, whether it is one of those, and whether it issues so in each cycle.
type Issues = FxHashMap<(OpId, Vec<bool>), (Lit, Vec<Lit>)>;

impl Writer<'_, '_> {
    pub fn bundle(&mut self) {
        let mut issues = Issues::default();
        self.part.presolved.resources.iter().for_each(|resource| self.share(resource, &mut issues));
        self.keep_bundle_rules();
    }

    fn possible(&self) -> Vec<OpId> {
        self.variables.ops.indices().filter(|&id| self.variables.ops[id].active != FALSE).collect()
    }

    fn share(&mut self, resource: &Resource, issues: &mut Issues) {
        let mut rows: Vec<Vec<(i64, Lit)>> = vec![Vec::new(); self.part.horizon as usize];
        let (mut total, offsets) = (Vec::new(), resource.offsets());
        for id in self.possible() {
            for offset in offsets.clone() {
                let instructions = self.part.block.ops[id].instructions.iter();
                let demands: Vec<u16> = instructions.map(|found| resource.demand(found.form(), offset)).collect();
                for level in 1..=demands.iter().copied().max().unwrap_or(0) {
                    let (op, takes) =
                        (&self.variables.ops[id], demands.iter().map(|&demand| demand >= level).collect());
                    let (chosen, lits) = issues.entry((id, takes)).or_insert_with_key(|(_, takes)| {
                        let chosen = op.is_any(|at| takes[at], self.formula);
                        let narrowed = if chosen == op.active { TRUE } else { chosen };
                        (chosen, op.issues.iter().map(|&issue| self.formula.all(&[issue, narrowed])).collect())
                    });
                    total.push((1, *chosen));
                    let reached = rows.iter_mut().skip(op.cycle.low as usize + offset as usize);
                    reached.zip(lits).for_each(|(row, &mut lit)| row.push((1, lit)));
                }
            }
        }
        let (capacity, length) = (i64::from(resource.capacity), &self.variables.length);
        rows.into_iter().for_each(|row| self.formula.at_most(row, capacity));
        // Implied: all of it fits in the block's length. Clause learning alone would have to count.
        total.extend(length.excess(capacity).map(|(factor, lit)| (factor, !lit)));
        self.formula.at_most(total, capacity * i64::from(length.high()));
    }

    fn keep_bundle_rules(&mut self) {
        let (block, context, possible) = (self.part.block, self.context, self.possible());
        for &id in &possible {
            let instructions = block.ops[id].instructions.iter().enumerate();
            for (at, ruled) in instructions.filter(|(_, found)| has_bundle_rule(found.form(), context)) {
                for &other in possible.iter().filter(|&&other| other != id) {
                    let (first, second) = (&self.variables.ops[id], &self.variables.ops[other]);
                    let shared = first.cycle.low.max(second.cycle.low)..=first.cycle.high().min(second.cycle.high());
                    let clashes = |its: usize| {
                        !shared.is_empty() && clash(ruled.form(), block.ops[other].instructions[its].form(), context)
                    };
                    let clashing = second.is_any(clashes, self.formula);
                    for now in shared {
                        self.formula.clause([
                            !first.instructions[at],
                            !clashing,
                            !first.issues_at(now),
                            !second.issues_at(now),
                        ]);
                    }
                }
            }
        }
    }

    /// Whether the cycle takes a bundle. One in which nothing issues may need none if the hardware waits by itself.
    fn has_bundle(&mut self, now: i32) -> Lit {
        if !self.context.model.timing.has_interlocks {
            return self.variables.length.at_least(now + 1);
        }
        let idle: Vec<Lit> = self.variables.ops.iter().map(|op| !op.issues_at(now)).collect();
        !self.formula.all(&idle)
    }

    /// The terms of the block's size. Empty bundles count only where that is the objective.
    pub fn bytes(&mut self, objective: Objective) -> Vec<(i64, Lit)> {
        let (machine, mut terms) = (self.context.selector.machine, Vec::new());
        if let Some(width) = machine.fixed_bundle_bytes().filter(|_| objective == Objective::Size) {
            return (0..self.part.horizon as i32).map(|now| (width.into(), self.has_bundle(now))).collect();
        }
        for id in self.possible() {
            let sizes = self.cases(id, |instruction| i64::from(machine.forms[instruction.form()].bytes));
            let least = sizes.iter().map(|case| case.0).min().unwrap_or(0);
            terms.push((least, self.variables.ops[id].active));
            terms.extend(sizes.into_iter().map(|(bytes, chosen)| (bytes - least, chosen)));
        }
        if objective == Objective::Size && !self.context.model.timing.has_interlocks {
            for now in 0..self.part.horizon as i32 {
                let (is_empty, issues) = (self.formula.lit(), self.variables.ops.iter().map(|op| op.issues_at(now)));
                self.formula.clause(issues.chain([!self.variables.length.at_least(now + 1), is_empty]));
                terms.push((machine.assembly.nop_bytes.into(), is_empty));
            }
        }
        terms
    }
}
