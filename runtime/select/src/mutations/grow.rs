//! Reads a neighbourhood into mutation sets, and closes them under the rules.
//!
//! Each piece's semantics become nodes, with its arguments as inputs, so `v4 = addi v3, 8` is read as `add(v3, 8)`, and
//! `v3` is the set of its own feeder. Rules are then applied breadth first. Each application is recorded, so that
//! [`explain`](super::explain) can tell the checker where a node came from.
//!
//! The sets do not fold by known bits, because the checker could not follow that.

use super::{Neighbourhood, Piece};
use crate::sets::arbitrary_bits;
use crate::tuning::{MAX_RULE_APPLICATIONS, MAX_RULE_CHAIN};
use crate::{Bindings, Match, MutationSets, Node, Selector, SetId};
use mdl_core::{Action, Expr, MAX_OPERANDS, RuleId, Width};
use mdl_ir::Operand;
use smallvec::{SmallVec, smallvec};
use std::collections::VecDeque;

/// A rule has turned the node `from` into `to`, both in `set`.
pub(super) struct RuleApplication {
    pub rule: RuleId,
    pub bound: Bindings,
    pub set: SetId,
    pub from: Node,
    pub to: Node,
}

/// What a piece does, and so what each of its mutations must do.
#[derive(Clone, Copy)]
pub(super) enum MutationGoal {
    Value(SetId),
    /// A load or a store, which belongs to no set.
    Access(Node),
}

/// Why no more rules were applied.
#[derive(Clone, Copy)]
pub(super) enum ClosureStop {
    /// Every node that a short enough chain of rules makes has been made.
    Saturated,
    ApplicationLimit,
}

impl ClosureStop {
    pub fn description(self) -> &'static str {
        match self {
            ClosureStop::Saturated => "no short chain of rules gives more",
            ClosureStop::ApplicationLimit => "too many rules were applied",
        }
    }
}

/// A node to which the rules are still to be applied.
#[derive(Clone, Copy)]
struct QueuedNode {
    set: SetId,
    node: Node,
    /// How many rules in a row have made it.
    chain: u32,
}

pub(super) struct GrownNeighbourhood<'a> {
    pub selector: Selector<'a>,
    pub sets: MutationSets<'a>,
    pub goal: MutationGoal,
    /// The set of each value of the neighbourhood. That of the mutated operation's result is [`SetId::NONE`].
    pub value_sets: SmallVec<[SetId; 12]>,
    pub applications: Vec<RuleApplication>,
    queue: VecDeque<QueuedNode>,
}

impl<'a> GrownNeighbourhood<'a> {
    /// `None` if some piece's semantics cannot be written as nodes.
    pub fn read(neighbourhood: &Neighbourhood, selector: Selector<'a>) -> Option<Self> {
        let mut grown = GrownNeighbourhood {
            selector,
            sets: MutationSets::without_bits(selector.machine),
            goal: MutationGoal::Value(SetId::NONE),
            value_sets: smallvec![SetId::NONE; neighbourhood.banks.len()],
            applications: Vec::new(),
            queue: VecDeque::new(),
        };
        for feeder in neighbourhood.feeders() {
            let MutationGoal::Value(set) = grown.read_piece(feeder, neighbourhood)? else { return None };
            grown.value_sets[feeder.result?.index()] = set;
        }
        grown.goal = grown.read_piece(neighbourhood.mutated(), neighbourhood)?;
        Some(grown)
    }

    fn read_piece(&mut self, piece: &Piece, neighbourhood: &Neighbourhood) -> Option<MutationGoal> {
        let machine = self.selector.machine;
        let form = &machine.forms[piece.form];
        let width_of = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
        let mut operands = [SetId::NONE; MAX_OPERANDS];
        for (&arg, &operand) in piece.args.iter().zip(&form.inputs) {
            operands[operand as usize] = self.read_argument(arg, width_of(operand), neighbourhood);
        }
        match &form.effects[0].action {
            Action::Write { value: Expr::Apply(opcode, inputs), .. } if opcode.op.is_load() => {
                let address = self.build(&inputs[0], Width::W32, &operands)?;
                Some(MutationGoal::Access(Node::new(*opcode, &[address])))
            }
            Action::Write { operand, value } => {
                Some(MutationGoal::Value(self.build(value, width_of(*operand), &operands)?))
            }
            Action::Store { opcode, address, value } => {
                let address = self.build(address, Width::W32, &operands)?;
                let value = self.build(value, opcode.input_width(1), &operands)?;
                Some(MutationGoal::Access(Node::new(*opcode, &[address, value])))
            }
            Action::Jump { .. } => unreachable!("a piece has a simple form"),
        }
    }

    fn read_argument(&mut self, arg: Operand, width: Width, neighbourhood: &Neighbourhood) -> SetId {
        match arg {
            Operand::Value(value) => {
                let index = value.index();
                // A value that no feeder has defined is a leaf.
                if self.value_sets[index] == SetId::NONE {
                    let is_flag = self.selector.abilities.catalog.banks[neighbourhood.banks[index]].is_flag;
                    self.value_sets[index] = self.sets.new_leaf(arg, arbitrary_bits(width, is_flag), width);
                }
                self.value_sets[index]
            }
            Operand::Register(register) => match self.selector.machine.registers[register].constant {
                Some(bits) => self.sets.constant(bits, width),
                None => self.sets.shared_leaf(arg, width),
            },
            Operand::Const(_) | Operand::Address(_) => self.sets.shared_leaf(arg, width),
        }
    }

    /// The set of a pure expression of a form, whose operands have these sets.
    fn build(&mut self, expr: &Expr, width: Width, operands: &Bindings) -> Option<SetId> {
        match expr {
            Expr::Operand(operand) => Some(operands[*operand as usize]),
            Expr::Const(bits) => Some(self.sets.constant(*bits, width)),
            Expr::Apply(opcode, parts) if opcode.op.is_pure() => {
                let mut inputs: SmallVec<[SetId; 3]> = SmallVec::new();
                for (position, part) in parts.iter().enumerate() {
                    inputs.push(self.build(part, opcode.input_width(position), operands)?);
                }
                Some(self.sets.apply(*opcode, &inputs))
            }
            Expr::Apply(..) | Expr::Next | Expr::Pc | Expr::Relocate(..) => None,
        }
    }

    /// Grows the sets. Inputs come before their users, so a user's rules see what its inputs have gained.
    pub fn apply_rules(&mut self, may_reassociate: bool) -> ClosureStop {
        let Selector { machine, matcher, .. } = self.selector;
        self.queue_sets_from(SetId::new(0), 0);
        let mut matches = Vec::new();
        while let Some(queued) = self.queue.pop_front() {
            if self.applications.len() >= MAX_RULE_APPLICATIONS {
                return ClosureStop::ApplicationLimit;
            }
            matcher.match_mutations(&self.sets, queued.node, &mut matches);
            matcher.match_rules(&self.sets, queued.node, &mut matches);
            for matched in matches.drain(..) {
                let rule = &machine.rules[matched.rule()];
                let splits_constant = rule.right.any(|part| matches!(part, Expr::Relocate(..)));
                if !splits_constant && (may_reassociate || !rule.reassociates) {
                    self.apply_rule(matched, queued);
                }
            }
        }
        ClosureStop::Saturated
    }

    fn apply_rule(&mut self, matched: Match, QueuedNode { set, node: from, chain }: QueuedNode) {
        let rule = matched.rule();
        let bound = matched.bindings();
        let first_new_set = self.sets.sets.next_idx();
        let Some(to) = self.selector.matcher.rewrite(rule, &bound, &mut self.sets) else { return };

        let nodes = self.sets.nodes(set);
        let is_known = nodes.contains(&to) || (to.opcode.op.is_commutative() && nodes.contains(&to.swapped()));
        if is_known || !self.sets.add_node(set, to) {
            return;
        }
        self.applications.push(RuleApplication { rule, bound, set, from, to });
        let chain = chain + 1;
        if chain < MAX_RULE_CHAIN {
            self.queue_sets_from(first_new_set, chain);
            self.queue.push_back(QueuedNode { set, node: to, chain });
        }
    }

    /// Queues the first node of each computed set from `first` on.
    fn queue_sets_from(&mut self, first: SetId, chain: u32) {
        for set in (first.index()..self.sets.count()).map(SetId::new) {
            if self.sets.leaf(set).is_none() {
                self.queue.push_back(QueuedNode { set, node: self.sets.nodes(set)[0], chain });
            }
        }
    }

    /// The nodes at which a form can compute the set.
    pub fn nodes_to_match(&self, set: SetId) -> SmallVec<[Node; 4]> {
        if self.sets.is_constant(set) {
            smallvec![Node::copy_of(set, self.sets.width(set))]
        } else {
            self.sets.nodes(set).into()
        }
    }
}
