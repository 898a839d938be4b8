//! A matcher that walks a plan's trees, for machines that are loaded at run time.

use crate::{Bindings, Match, Matcher, MutationSets, Node, SetId};
use mdl_core::plan::{Case, Make, Plan, Step, Test};
use mdl_core::{Expr, MAX_OPERANDS, RuleId};
use smallvec::SmallVec;

pub struct Interpreted {
    pub plan: Plan,
    pub guards: index_vec::IndexVec<RuleId, Option<Expr>>,
}

struct Walk<'a> {
    sets: &'a MutationSets<'a>,
    slots: SmallVec<[SetId; 16]>,
    found: &'a mut Vec<Match>,
}

impl Walk<'_> {
    fn open(&mut self, cases: &[Case], node: Node) {
        if let Some(case) = cases.iter().find(|case| case.opcode == node.opcode) {
            self.slots.truncate(case.first_slot);
            self.slots.extend_from_slice(node.inputs());
            self.run(&case.then);
        }
    }

    fn run(&mut self, steps: &[Step]) {
        let sets = self.sets;
        for step in steps {
            match step {
                Step::Open { slot, cases } => {
                    sets.nodes(self.slots[*slot]).iter().for_each(|&node| self.open(cases, node))
                }
                Step::Check { slot, test, then } => {
                    let set = self.slots[*slot];
                    let holds = match *test {
                        Test::Equals(value) => sets.number(set) == Some(value),
                        Test::SameAs(other) => set == self.slots[other],
                        Test::Fits(range) => sets.fits(set, range),
                        Test::IsConstant => sets.is_constant(set),
                        Test::IsBoolean => sets.is_boolean(set),
                    };
                    if holds {
                        self.run(then);
                    }
                }
                Step::Accept { id, slots } => {
                    let mut bound = [SetId::NONE; MAX_OPERANDS];
                    for (binding, slot) in bound.iter_mut().zip(slots) {
                        *binding = slot.map_or(SetId::NONE, |slot| self.slots[slot]);
                    }
                    self.found.push(Match(*id, bound));
                }
            }
        }
    }
}

fn walk(tree: &[Case], sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
    Walk { sets, slots: SmallVec::new(), found }.open(tree, node);
}

impl Matcher for Interpreted {
    fn match_forms(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        walk(&self.plan.forms, sets, node, found);
    }

    fn match_rules(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        walk(&self.plan.rules, sets, node, found);
    }

    fn match_lowerings(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        walk(&self.plan.lowerings, sets, node, found);
    }

    fn match_mutations(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        walk(&self.plan.mutations, sets, node, found);
    }

    fn rewrite(&self, rule: RuleId, bound: &Bindings, sets: &mut MutationSets) -> Option<Node> {
        if let Some(guard) = &self.guards[rule] {
            guard.evaluate(&|variable| sets.number(bound[variable as usize])).filter(|&holds| holds != 0)?;
        }
        let recipe = &self.plan.recipes[rule];
        let mut made: Vec<SetId> = Vec::with_capacity(recipe.steps.len());
        let pick =
            |made: &[SetId], inputs: &[usize]| inputs.iter().map(|&step| made[step]).collect::<SmallVec<[SetId; 3]>>();
        for step in &recipe.steps {
            made.push(match step {
                Make::Variable(variable) => bound[*variable as usize],
                Make::Const(value, width) => sets.constant(*value, *width),
                Make::Apply(opcode, inputs) => sets.apply(*opcode, &pick(&made, inputs)),
                Make::Relocate(relocation, input) => sets.relocate(*relocation, made[*input])?,
            });
        }
        Some(sets.node(recipe.opcode, &pick(&made, &recipe.inputs)))
    }
}
