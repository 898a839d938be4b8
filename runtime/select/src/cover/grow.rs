//! Grows a mutation set by the machine's rules, matches forms at its nodes, and chooses the cheapest.
//!
//! Section 4.2 of Mutation Scheduling takes the closure of each set under an equivalence. Here a set is grown on
//! demand, inputs first, and within limits. There are two kinds of rule. An ordinary one is always tried. A *lowering*
//! is tried only if no form has covered the set, and the set is then matched again:
//!
//! ```text
//! round 1:  { rotl(a, 8) }                                no form matches, so the node is lowered
//! round 2:  { rotl(a, 8), or(shl(a, 8), shr(a, 24)) }     the new inputs are grown, and `or` matches
//! ```
//!
//! Lowerings may lead in a circle, as from `and` to `or` and back. So the way by which a set was reached remembers
//! which primitives are being lowered, and those are not lowered again. A set that fails under such a restriction is
//! tried again if it is later reached by a freer way.

use super::{Cover, CoverChoice};
use crate::op_set::OpSet;
use crate::tuning::{LOW_FUEL, MAX_DEPTH, MAX_LOWERING_ROUNDS, MAX_RULE_DEPTH, SAME_AS_COST};
use crate::{Match, Node, SetId};
use mdl_core::plan::{Catalog, Root};
use mdl_core::{MAX_OPERANDS, Op, Width};
use mdl_ir::Operand;
use smallvec::SmallVec;

/// A limit at which growth stops before the sets are complete. The cover may then be dearer, or missing.
#[derive(Clone, Copy)]
pub(crate) enum GrowthLimit {
    Fuel,
    Depth,
    LoweringRounds,
}

impl GrowthLimit {
    pub fn description(self) -> &'static str {
        match self {
            GrowthLimit::Fuel => "too many sets were grown",
            GrowthLimit::Depth => "sets were nested too deeply",
            GrowthLimit::LoweringRounds => "a set was lowered too often",
        }
    }
}

/// How a set was reached from the instruction at hand.
#[derive(Clone, Copy, Default)]
pub(super) struct GrowthPath {
    /// How many sets are growing around it.
    depth: u32,
    /// How many ordinary rules have been applied on the way.
    rules: u32,
    /// The primitives that are being lowered, which are not lowered again inside their own expansion.
    lowered: OpSet,
}

impl GrowthPath {
    /// Whether this allows something that `other` does not.
    #[inline]
    fn is_freer_than(self, other: GrowthPath) -> bool {
        self.depth < other.depth || !other.lowered.is_subset_of(self.lowered)
    }

    /// A path that allows all that either of the two does.
    fn joined_with(self, other: GrowthPath) -> GrowthPath {
        GrowthPath { depth: self.depth.min(other.depth), lowered: self.lowered.intersection(other.lowered), ..self }
    }
}

/// A node of the growing set at which forms and rules are matched, with the path that made it.
#[derive(Clone, Copy)]
struct ReachedNode {
    node: Node,
    path: GrowthPath,
}

type ReachedNodes = SmallVec<[ReachedNode; 4]>;

#[derive(Clone, Copy)]
enum RuleKind {
    Ordinary,
    Lowering,
}

impl Cover<'_> {
    /// Pushes the forms that match at `node`, and grows all that they read.
    pub(super) fn push_form_matches(&mut self, node: Node, path: GrowthPath) {
        // A pattern looks into the inputs' sets, so those must have their nodes first.
        for &input in node.inputs() {
            self.grow(input, path);
        }
        let first = self.matches.len();
        self.selector.matcher.match_forms(&self.sets, node, &mut self.matches);
        for index in first..self.matches.len() {
            for set in self.matches[index].bindings() {
                if set != SetId::NONE {
                    self.grow(set, path);
                }
            }
        }
    }

    /// Settles a set, unless that has been done or is under way.
    #[inline]
    pub(super) fn grow(&mut self, set: SetId, path: GrowthPath) {
        if let Some(state) = self.states.get(set)
            && state.is_grown
            && state.failed_on.is_none_or(|failed_on| !path.is_freer_than(failed_on))
        {
            return;
        }
        self.grow_within_limits(set, path);
    }

    fn grow_within_limits(&mut self, set: SetId, path: GrowthPath) {
        self.make_room();
        if self.fuel == 0 {
            self.reached_limit = Some(GrowthLimit::Fuel);
            return;
        }
        if path.depth >= MAX_DEPTH {
            self.reached_limit = Some(GrowthLimit::Depth);
            return;
        }
        self.fuel -= 1;
        self.states[set].is_grown = true;
        let earlier_failure = self.states[set].failed_on.take();
        self.grow_and_choose(set, GrowthPath { depth: path.depth + 1, ..path });

        // A pair is computed as its halves, so its own set has no cost.
        let is_pair = self.sets.width(set) == Width::W64 && self.selector.abilities.has_pairs();
        if !is_pair && !self.is_covered(set) {
            self.states[set].failed_on = Some(earlier_failure.map_or(path, |earlier| path.joined_with(earlier)));
        }
    }

    fn grow_and_choose(&mut self, set: SetId, path: GrowthPath) {
        let itself = Node::copy_of(set, self.sets.width(set));
        let mut nodes = ReachedNodes::new();
        match self.sets.leaf(set) {
            None => nodes.push(ReachedNode { node: self.sets.nodes(set)[0], path }),
            // A constant is computed by the forms that copy an immediate, and by the rules that split one.
            Some(Operand::Const(_) | Operand::Address(_)) => nodes.push(ReachedNode { node: itself, path }),
            Some(Operand::Value(_) | Operand::Register(_)) => {}
        }
        let first_match = self.matches.len();
        let mut flag_conversions = self.add_identities(set);
        self.push_copy_matches(set, itself, path);

        // How many of the nodes have been matched, and how many lowered.
        let mut matched = 0;
        let mut lowered = 0;
        for round in 1..=MAX_LOWERING_ROUNDS {
            // Each rule that applies adds a node to the list.
            while let Some(&ReachedNode { node, path }) = nodes.get(matched) {
                self.push_form_matches(node, path);
                if path.rules < MAX_RULE_DEPTH {
                    let path = GrowthPath { rules: path.rules + 1, ..path };
                    self.apply_rules(set, node, RuleKind::Ordinary, path, &mut nodes);
                }
                matched += 1;
            }
            for conversion in flag_conversions.drain(..) {
                self.push_form_matches(conversion, path);
            }
            self.choose(set, first_match, &nodes);
            if self.is_covered(set) || lowered == nodes.len() {
                break;
            }
            for index in lowered..matched {
                self.lower(set, nodes[index], itself, &mut nodes);
            }
            lowered = matched;
            if round == MAX_LOWERING_ROUNDS && nodes.len() > matched {
                self.reached_limit = Some(GrowthLimit::LoweringRounds);
            }
        }
        self.matches.truncate(first_match);
    }

    /// Pushes the forms that copy the set from another bank or from a fixed register.
    fn push_copy_matches(&mut self, set: SetId, itself: Node, path: GrowthPath) {
        let has_several_banks = self.catalog.banks.len() > 1;
        if has_several_banks && !self.sets.is_constant(set) {
            self.push_form_matches(itself, path);
        }
        if let Some(copy) = self.catalog.banks[Catalog::INTEGERS].copy
            && self.selector.fixed_register(&self.sets, set).is_some()
        {
            self.matches.push(Match(copy.raw(), [set; MAX_OPERANDS]));
        }
        // The stack pointer may be out of that copy's reach, and have a move of its own.
        if !has_several_banks && matches!(self.sets.leaf(set), Some(Operand::Register(_))) {
            self.push_form_matches(itself, path);
        }
    }

    /// Adds the ways to write a set in terms of itself, for forms that extend or test an input. For example, a value
    /// that fits in 16 bits is its own sign extension, so a 16-bit multiply can take it.
    ///
    /// Gives the nodes at which forms may move the set between a flag and an integer register.
    fn add_identities(&mut self, set: SetId) -> SmallVec<[Node; 3]> {
        let bits = self.sets.bits(set);
        let mut flag_conversions = SmallVec::new();
        if self.sets.width(set) == Width::W64 {
            if self.selector.abilities.has_pairs() {
                let halves = [Op::Low, Op::High].map(|half| self.sets.apply(half.w64(), &[set]));
                self.sets.add_node(set, Node::new(Op::Pair.w64(), &halves));
            }
            return flag_conversions;
        }
        if bits.signed_width <= i16::BITS {
            self.sets.add_node(set, Node::new(Op::Sext16.w32(), &[set]));
        }
        if bits.possible <= u16::MAX.into() {
            let mask = self.sets.constant(u16::MAX.into(), Width::W32);
            self.sets.add_node(set, Node::new(Op::And.w32(), &[set, mask]));
        }
        if bits.is_boolean() {
            let zero = self.sets.constant(0, Width::W32);
            let one = self.sets.constant(1, Width::W32);
            let is_not_zero = Node::new(Op::Ne.w32(), &[set, zero]);
            self.sets.add_node(set, is_not_zero);
            if self.catalog.banks.iter().any(|bank| bank.is_flag) {
                flag_conversions.push(is_not_zero);
                flag_conversions.push(Node::new(Op::And.w32(), &[set, one]));
                flag_conversions.push(Node::new(Op::Select.w32(), &[set, one, zero]));
            }
        }
        flag_conversions
    }

    /// Applies the lowerings to a node, unless its primitive is being lowered already.
    fn lower(
        &mut self,
        set: SetId,
        ReachedNode { node, mut path }: ReachedNode,
        itself: Node,
        nodes: &mut ReachedNodes,
    ) {
        // A constant is built from constants, which may need the same rules.
        if node != itself {
            if path.lowered.contains(node.opcode.op) {
                return;
            }
            path.lowered.insert(node.opcode.op);
        }
        // A machine's only shift may test its amount. That test must be there to match, even if the amount is constant.
        self.sets.keeps_folded = matches!(node.opcode.op, Op::Shl | Op::ShrS | Op::ShrU);
        self.apply_rules(set, node, RuleKind::Lowering, path, nodes);
        self.sets.keeps_folded = false;
    }

    /// Adds to the set, and to `nodes`, what each rule of this kind makes of `node`.
    fn apply_rules(&mut self, set: SetId, node: Node, kind: RuleKind, path: GrowthPath, nodes: &mut ReachedNodes) {
        let has_failed = |&input: &SetId| self.states.get(input).is_some_and(|state| state.failed_on.is_some());
        if self.fuel < LOW_FUEL && node.inputs().iter().any(has_failed) {
            return;
        }
        let matcher = self.selector.matcher;
        let first = self.matches.len();
        match kind {
            RuleKind::Ordinary => matcher.match_rules(&self.sets, node, &mut self.matches),
            RuleKind::Lowering => matcher.match_lowerings(&self.sets, node, &mut self.matches),
        }
        for matched in self.matches.drain(first..) {
            let Some(new) = matcher.rewrite(matched.rule(), &matched.bindings(), &mut self.sets) else { continue };
            let is_new = nodes.iter().all(|known| known.node != new);
            if is_new && self.sets.add_node(set, new) {
                nodes.push(ReachedNode { node: new, path });
            }
        }
    }

    /// Fills in the set's row from the matches from `first_match` on, and from the sets that rules say it equals.
    fn choose(&mut self, set: SetId, first_match: usize, nodes: &[ReachedNode]) {
        for ReachedNode { node, .. } in nodes {
            let other = node.inputs[0];
            if node.opcode.op != Op::Copy || other == set {
                continue;
            }
            for bank in self.catalog.banks.indices() {
                let cost = self.cost(other, bank).saturating_add(SAME_AS_COST);
                self.offer(set, bank, cost, CoverChoice::SameAs(other));
            }
        }
        // A copy between banks reads the set itself, so it may become possible or cheaper in a later pass. A chain of
        // such copies visits each bank at most once.
        for _ in 0..self.catalog.banks.len() {
            let mut has_improved = false;
            for index in first_match..self.matches.len() {
                let matched = self.matches[index];
                if let Root::Value(bank) = self.pattern(&matched).root {
                    let cost = self.match_cost(&matched, set);
                    has_improved |= self.offer(set, bank, cost, CoverChoice::Form(matched));
                }
            }
            if !has_improved {
                break;
            }
        }
    }
}
