//! A matcher that walks a plan's decision trees, for machines that are loaded at run time.
//!
//! `machine!` prints the same trees as nested `match` statements, so both find the same matches in the same order. A
//! tree names the sets that it has reached by numbered *slots*. For the pattern `add(shl(a, 3), b)` it reads:
//!
//! ```text
//! case add: its inputs go to slots 0 and 1
//!     open slot 0, and for each of its nodes that is a shl: its inputs go to slots 2 and 3
//!         check that slot 3 equals 3
//!             accept, with a = slot 2 and b = slot 1
//! ```

use crate::{Bindings, Match, Matcher, MutationSets, Node, SetId};
use mdl_core::plan::{Case, Make, Plan, Step, Test};
use mdl_core::{Expr, MAX_OPERANDS, RuleId};
use smallvec::SmallVec;

pub struct Interpreted {
    pub plan: Plan,
    /// The guard of each of the machine's rules.
    pub guards: index_vec::IndexVec<RuleId, Option<Expr>>,
}

struct TreeWalk<'a> {
    sets: &'a MutationSets<'a>,
    slots: SmallVec<[SetId; 16]>,
    matches: &'a mut Vec<Match>,
}

impl TreeWalk<'_> {
    /// Follows the case for the node's opcode, if there is one.
    fn enter(&mut self, cases: &[Case], node: Node) {
        let Some(case) = cases.iter().find(|case| case.opcode == node.opcode) else { return };
        self.slots.truncate(case.first_slot);
        self.slots.extend_from_slice(node.inputs());
        self.run(&case.then);
    }

    fn run(&mut self, steps: &[Step]) {
        for step in steps {
            match step {
                Step::Open { slot, cases } => {
                    for &node in self.sets.nodes(self.slots[*slot]) {
                        self.enter(cases, node);
                    }
                }
                Step::Check { slot, test, then } => {
                    if self.passes(test, self.slots[*slot]) {
                        self.run(then);
                    }
                }
                Step::Accept { id, slots } => {
                    let mut bound = [SetId::NONE; MAX_OPERANDS];
                    for (binding, slot) in bound.iter_mut().zip(slots) {
                        if let Some(slot) = *slot {
                            *binding = self.slots[slot];
                        }
                    }
                    self.matches.push(Match(*id, bound));
                }
            }
        }
    }

    #[inline]
    fn passes(&self, test: &Test, set: SetId) -> bool {
        match *test {
            Test::Equals(value) => self.sets.number(set) == Some(value),
            Test::SameAs(other_slot) => set == self.slots[other_slot],
            Test::Fits(range) => self.sets.fits(set, range),
            Test::IsConstant => self.sets.is_constant(set),
            Test::IsBoolean => self.sets.is_boolean(set),
        }
    }
}

fn walk(tree: &[Case], sets: &MutationSets, node: Node, matches: &mut Vec<Match>) {
    TreeWalk { sets, slots: SmallVec::new(), matches }.enter(tree, node);
}

/// The sets that these steps of a recipe have made.
fn made_by(steps: &[usize], made: &[SetId]) -> SmallVec<[SetId; 3]> {
    steps.iter().map(|&step| made[step]).collect()
}

impl Matcher for Interpreted {
    fn match_forms(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>) {
        walk(&self.plan.forms, sets, node, matches);
    }

    fn match_rules(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>) {
        walk(&self.plan.rules, sets, node, matches);
    }

    fn match_lowerings(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>) {
        walk(&self.plan.lowerings, sets, node, matches);
    }

    fn match_mutations(&self, sets: &MutationSets, node: Node, matches: &mut Vec<Match>) {
        walk(&self.plan.mutations, sets, node, matches);
    }

    fn rewrite(&self, rule: RuleId, bound: &Bindings, sets: &mut MutationSets) -> Option<Node> {
        if let Some(guard) = &self.guards[rule] {
            let outcome = guard.evaluate(&|variable| sets.number(bound[variable as usize]))?;
            if outcome == 0 {
                return None;
            }
        }
        let recipe = &self.plan.recipes[rule];
        let mut made: Vec<SetId> = Vec::with_capacity(recipe.steps.len());
        for step in &recipe.steps {
            let set = match step {
                Make::Variable(variable) => bound[*variable as usize],
                Make::Const(value, width) => sets.constant(*value, *width),
                Make::Apply(opcode, inputs) => sets.apply(*opcode, &made_by(inputs, &made)),
                Make::Relocate(relocation, input) => sets.relocate(*relocation, made[*input])?,
            };
            made.push(set);
        }
        Some(sets.node(recipe.opcode, &made_by(&recipe.inputs, &made)))
    }
}
