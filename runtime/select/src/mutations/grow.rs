//! Reads a neighbourhood into mutation sets and closes them under the rules, remembering where each node came from.

use super::{Neighbourhood, Piece};
use crate::{Bindings, Match, MutationSets, Node, Selector, SetId};
use mdl_core::{Action, Expr, Op, RuleId, Width};
use mdl_ir::bits::Bits;
use mdl_ir::witness::{Rewrite, Term};
use mdl_ir::{Operand, Value};
use smallvec::SmallVec;

/// The most rules applied in a row, and in all.
const MAX_CHAIN: u32 = 2;
const MAX_APPLICATIONS: usize = 32;

/// The rule turned `from` into `to`, both in `set`.
struct Application {
    rule: RuleId,
    bound: Bindings,
    set: SetId,
    from: Node,
    to: Node,
}

pub(super) enum Goal {
    Value(SetId),
    Access(Node),
}

pub(super) struct Grown<'a> {
    pub selector: Selector<'a>,
    pub sets: MutationSets<'a>,
    pub goal: Goal,
    /// The set of each value of the neighbourhood, but for the goal's own.
    pub held: SmallVec<[SetId; 12]>,
    may_reassociate: bool,
    applications: Vec<Application>,
    /// Nodes to rewrite, each with its set and the length of the chain that made it.
    pending: Vec<(SetId, Node, u32)>,
}

impl<'a> Grown<'a> {
    pub fn of(neighbourhood: &Neighbourhood, selector: Selector<'a>, may_reassociate: bool) -> Option<Self> {
        let mut grown = Grown {
            selector,
            sets: MutationSets::without_bits(selector.machine),
            goal: Goal::Value(SetId::NONE),
            held: smallvec::smallvec![SetId::NONE; neighbourhood.banks.len()],
            may_reassociate,
            applications: Vec::new(),
            pending: Vec::new(),
        };
        let (root, feeders) = neighbourhood.pieces.split_last()?;
        for feeder in feeders {
            let Goal::Value(set) = grown.read(feeder, neighbourhood)? else { return None };
            grown.held[feeder.result?.index()] = set;
        }
        grown.goal = grown.read(root, neighbourhood)?;
        grown.queue_from(SetId::new(0), 0);
        grown.close();
        Some(grown)
    }

    fn read(&mut self, piece: &Piece, neighbourhood: &Neighbourhood) -> Option<Goal> {
        let (machine, catalog) = (self.selector.machine, &self.selector.abilities.catalog);
        let (form, mut operands) = (&machine.forms[piece.form], [SetId::NONE; mdl_core::MAX_OPERANDS]);
        let width_of = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
        for (&arg, &operand) in piece.args.iter().zip(&form.inputs) {
            let width = width_of(operand);
            operands[operand as usize] = match arg {
                Operand::Value(value) => {
                    if self.held[value.index()] == SetId::NONE {
                        let is_flag = catalog.banks[neighbourhood.banks[value.index()]].is_flag;
                        let bits = if is_flag { Bits::of_const(1, width) } else { Bits::unknown(width) };
                        self.held[value.index()] = self.sets.leaf(arg, bits, width);
                    }
                    self.held[value.index()]
                }
                Operand::Register(register) => {
                    self.sets.shared_leaf(machine.registers[register].constant.map_or(arg, Operand::Const), width)
                }
                Operand::Const(_) | Operand::Address(_) => self.sets.shared_leaf(arg, width),
            };
        }
        Some(match &form.effects[0].action {
            Action::Write { value: Expr::Apply(opcode, address), .. } if opcode.op.is_load() => {
                Goal::Access(Node::new(*opcode, &[self.build(&address[0], Width::W32, &operands)?]))
            }
            Action::Write { operand, value } => Goal::Value(self.build(value, width_of(*operand), &operands)?),
            Action::Store { opcode, address, value } => {
                let address = self.build(address, Width::W32, &operands)?;
                Goal::Access(Node::new(*opcode, &[address, self.build(value, opcode.input_width(1), &operands)?]))
            }
            Action::Jump { .. } => return None,
        })
    }

    fn build(&mut self, expr: &Expr, width: Width, operands: &Bindings) -> Option<SetId> {
        match expr {
            Expr::Operand(operand) => Some(operands[*operand as usize]),
            Expr::Const(bits) => Some(self.sets.constant(*bits, width)),
            Expr::Apply(opcode, inputs) if opcode.op.is_pure() => {
                let inputs = inputs.iter().enumerate();
                let inputs = inputs.map(|(index, input)| self.build(input, opcode.input_width(index), operands));
                let inputs: SmallVec<[SetId; 3]> = inputs.collect::<Option<_>>()?;
                Some(self.sets.apply(*opcode, &inputs))
            }
            Expr::Apply(..) | Expr::Next | Expr::Relocate(..) => None,
        }
    }

    fn queue_from(&mut self, first: SetId, chain: u32) {
        let computed = self.sets.sets.iter_enumerated().skip(first.index()).filter(|(_, set)| set.leaf.is_none());
        self.pending.extend(computed.map(|(id, set)| (id, set.nodes[0], chain)));
    }

    /// Inputs come before their users, so a user's rules see what its inputs have gained.
    fn close(&mut self) {
        let (Selector { machine, matcher, .. }, mut found, mut next) = (self.selector, Vec::new(), 0);
        while let Some(&(set, from, chain)) =
            self.pending.get(next).filter(|_| self.applications.len() < MAX_APPLICATIONS)
        {
            next += 1;
            matcher.match_mutations(&self.sets, from, &mut found);
            matcher.match_rules(&self.sets, from, &mut found);
            for Match(rule, bound) in found.drain(..) {
                let (rule, first_new) = (RuleId::new(rule as usize), self.sets.sets.next_idx());
                let relocates = machine.rules[rule].right.any(|part| matches!(part, Expr::Relocate(..)));
                if relocates || machine.rules[rule].reassociates && !self.may_reassociate {
                    continue;
                }
                let Some(to) = matcher.rewrite(rule, &bound, &mut self.sets) else { continue };
                let swapped = Node { inputs: [to.inputs[1], to.inputs[0], to.inputs[2]], ..to };
                let is_known = |node: &Node| *node == to || to.opcode.op.is_commutative() && *node == swapped;
                if !self.sets.nodes(set).iter().any(is_known) && self.sets.add_node(set, to) {
                    self.applications.push(Application { rule, bound, set, from, to });
                    if chain + 1 < MAX_CHAIN {
                        self.queue_from(first_new, chain + 1);
                        self.pending.push((set, to, chain + 1));
                    }
                }
            }
        }
    }

    /// The uses of rules on which matches rest. Each is an expression, the set and node that it matched, and its
    /// bindings.
    pub fn explain<'e>(&self, matches: impl Iterator<Item = (&'e Expr, SetId, Node, Bindings)>) -> Vec<Rewrite> {
        let (mut used, mut next) = (Vec::new(), 0);
        for (expr, set, node, bound) in matches {
            self.trace_node(expr, set, node, &bound, &mut used);
        }
        let mut rewrites = Vec::new();
        while let Some(&index) = used.get(next) {
            next += 1;
            if !used[..next - 1].contains(&index) {
                let Application { rule, bound, set, from, .. } = self.applications[index];
                let stated = &self.selector.machine.rules[rule];
                self.trace_node(&stated.left, set, from, &bound, &mut used);
                let bound = bound[..stated.variables.len()].iter().map(|&set| self.term(set)).collect();
                rewrites.push(Rewrite { rule, bound });
            }
        }
        rewrites.reverse();
        rewrites
    }

    fn trace_node(&self, expr: &Expr, set: SetId, node: Node, bound: &Bindings, used: &mut Vec<usize>) -> bool {
        let Expr::Apply(opcode, inputs) = expr else { return false };
        let (before, [a, b, c]) = (used.len(), node.inputs);
        let orders = [[a, b, c], [b, a, c]].into_iter().take(1 + usize::from(opcode.op.is_commutative()));
        for order in orders.filter(|_| *opcode == node.opcode) {
            if inputs.iter().zip(order).all(|(input, set)| self.trace(input, set, bound, used)) {
                used.extend(self.applications.iter().position(|made| (made.set, made.to) == (set, node)));
                return true;
            }
            used.truncate(before);
        }
        false
    }

    fn trace(&self, expr: &Expr, set: SetId, bound: &Bindings, used: &mut Vec<usize>) -> bool {
        match expr {
            Expr::Operand(operand) => bound[*operand as usize] == set,
            Expr::Const(bits) => self.sets.number(set) == Some(*bits),
            _ => self.sets.nodes(set).iter().any(|&node| self.trace_node(expr, set, node, bound, used)),
        }
    }

    fn term(&self, id: SetId) -> Term {
        let (set, held) = (&self.sets.sets[id], self.held.iter().position(|&held| held == id));
        match set.leaf.or(held.map(|value| Value::new(value).into())) {
            Some(leaf) => Term::Leaf(leaf, set.width),
            None => Term::Apply(set.nodes[0].opcode, set.nodes[0].inputs().iter().map(|&set| self.term(set)).collect()),
        }
    }

    /// The nodes at which a form can compute the set.
    pub fn roots(&self, set: SetId) -> SmallVec<[Node; 4]> {
        match self.sets.is_constant(set) {
            true => smallvec::smallvec![Node::new(Op::Copy.at(self.sets.sets[set].width), &[set])],
            false => self.sets.nodes(set).into(),
        }
    }
}
