//! Grows each mutation set, and finds the cheapest way to compute it into each bank.
//!
//! A set is settled after the sets that it reads, and a set still growing counts as impossible, so the choices
//! never form a cycle.

mod realize;

pub(crate) use realize::Sink;
pub use realize::copy_arguments;

use crate::{Aim, Match, MutationSets, Node, Selector, SetId};
use index_vec::IndexVec;
use mdl_core::plan::{BankId, Catalog, Pattern, PatternId, Root, Source};
use mdl_core::{Form, FormId, MAX_OPERANDS, Op, RuleId, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) const IMPOSSIBLE: u32 = u32::MAX;
/// What computing a value for one user alone is taken to cost.
const ONE_OPERATION: u32 = 16;
/// The cost of a copy that each iteration needs, of one that a good order may avoid, and of that in bytes.
const LASTING_COPY: u32 = 15;
const POSSIBLE_COPY: u32 = 2;
const LIKELY_COPY: u32 = 11;
/// Beyond this many, a constant's readers do not make it cheaper.
const MANY_READERS: u32 = 8;
/// Caps on the growth from one instruction: sets grown, their nesting, rules within rules, and rounds of lowering.
const MAX_GROWN: u32 = 2000;
const MAX_DEPTH: u32 = 150;
const MAX_RULE_DEPTH: u32 = 2;
const MAX_ROUNDS: usize = 4;
/// With less fuel than this, a node is not rewritten if one of its inputs cannot be computed.
const LOW_FUEL: u32 = MAX_GROWN - 300;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// The set is a value that is in this bank already.
    Given(Value),
    Form(Match),
    /// A rule says that it equals another set.
    SameAs(SetId),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Role {
    /// It exists only if a cover needs it.
    #[default]
    Helper,
    /// The program computes it, for one user or for several.
    Private,
    Shared,
}

/// The patterns that a cover may use.
#[derive(Clone, Copy)]
pub(crate) enum Admitted {
    All,
    /// Those with one result at most, and no pair.
    Single,
    /// Those of them that take any register of their banks.
    General,
}

#[derive(Clone, Copy, Default)]
struct State {
    is_grown: bool,
    /// It came out impossible on paths no freer than this, so a freer one tries again.
    failed_on: Option<Path>,
    role: Role,
    has_other_readers: bool,
    /// It is made outside the loop at hand.
    is_from_outside: bool,
}

/// How a set was reached.
#[derive(Clone, Copy, Default)]
struct Path {
    depth: u32,
    rules: u32,
    /// The primitives that are being lowered, which are not lowered again inside their own expansion.
    lowered: u128,
}

impl Path {
    fn is_freer_than(self, other: Path) -> bool {
        self.depth < other.depth || other.lowered & !self.lowered != 0
    }
}

pub(crate) struct Cover<'a> {
    selector: Selector<'a>,
    catalog: &'a Catalog,
    pub sets: MutationSets<'a>,
    states: IndexVec<SetId, State>,
    /// For each set, a row with the cost and the choice for each bank.
    best: Vec<(u32, Option<Choice>)>,
    /// A stack that nested growth shares.
    matches: Vec<Match>,
    fuel: u32,
    /// The inputs of the instruction at hand. Folding one of them into it saves an operation.
    direct: [SetId; 4],
    /// Constants will be hoisted from here, so a register for one costs little.
    pub in_loop: bool,
    /// How many instructions of the block at hand read each constant, and would share its register.
    pub readers: FxHashMap<Operand, u32>,
    pub admitted: Admitted,
    pub aim: Aim,
}

impl<'a> Cover<'a> {
    pub fn new(selector: Selector<'a>) -> Self {
        Cover {
            selector,
            catalog: &selector.abilities.catalog,
            sets: MutationSets::new(selector.machine),
            states: IndexVec::new(),
            best: Vec::new(),
            matches: Vec::new(),
            fuel: 0,
            direct: [SetId::NONE; 4],
            in_loop: false,
            readers: FxHashMap::default(),
            admitted: Admitted::All,
            aim: Aim::Speed,
        }
    }

    fn row(&self, set: SetId) -> &[(u32, Option<Choice>)] {
        let banks = self.catalog.banks.len();
        &self.best[set.index() * banks..][..banks]
    }

    pub fn cost(&self, set: SetId, bank: BankId) -> u32 {
        self.row(set)[bank.index()].0
    }

    pub fn choice(&self, set: SetId, bank: BankId) -> Option<Choice> {
        self.row(set)[bank.index()].1
    }

    pub fn least_cost(&self, set: SetId) -> u32 {
        self.row(set).iter().map(|&(cost, _)| cost).min().unwrap_or(IMPOSSIBLE)
    }

    /// Whether the choice is better than the one known.
    fn offer(&mut self, set: SetId, bank: BankId, cost: u32, choice: Choice) -> bool {
        let best = &mut self.best[set.index() * self.catalog.banks.len() + bank.index()];
        let is_better = cost < best.0;
        if is_better {
            *best = (cost, Some(choice));
        }
        is_better
    }

    fn make_room(&mut self) {
        let count = self.sets.sets.len();
        self.states.resize(count, State::default());
        self.best.resize(count * self.catalog.banks.len(), (IMPOSSIBLE, None));
    }

    pub fn pattern(&self, found: &Match) -> &'a Pattern {
        &self.catalog.patterns[PatternId::from_raw(found.0)]
    }

    fn form(&self, id: FormId) -> &'a Form {
        &self.selector.machine.forms[id]
    }

    /// The set of a value that is in `bank` without any work.
    pub fn given(&mut self, value: Value, bank: BankId, bits: Bits) -> SetId {
        let set = self.sets.leaf(value.into(), bits, self.catalog.banks[bank].width);
        self.make_room();
        self.offer(set, bank, 0, Choice::Given(value));
        self.states[set].role = Role::Shared;
        set
    }

    /// A set with the same value, of which rules and forms see only `bits`.
    pub fn disguise(&mut self, set: SetId, bits: Bits) -> SetId {
        self.settle(set, &[], Role::Shared);
        let opaque = self.sets.leaf(Value::new(0).into(), bits, self.sets.sets[set].width);
        self.make_room();
        for bank in self.catalog.banks.indices() {
            if self.cost(set, bank) != IMPOSSIBLE {
                self.offer(opaque, bank, 0, Choice::SameAs(set));
            }
        }
        self.states[opaque].role = Role::Shared;
        opaque
    }

    /// Settles a set that the program needs. `direct` are the inputs of its instruction.
    pub fn settle(&mut self, set: SetId, direct: &[SetId], role: Role) {
        self.start(direct);
        self.grow(set, Path::default());
        let state = &mut self.states[set];
        state.role = if state.role == Role::Helper { role } else { Role::Shared };
    }

    fn start(&mut self, direct: &[SetId]) {
        self.fuel = MAX_GROWN;
        self.direct = std::array::from_fn(|index| direct.get(index).copied().unwrap_or(SetId::NONE));
    }

    /// The cheapest form for a load, a store or a branch.
    pub fn best_at(&mut self, node: Node, direct: &[SetId], root: Root) -> Option<(u32, Match)> {
        self.best_where(node, direct, |pattern| pattern.root == root)
    }

    pub fn best_where(
        &mut self,
        node: Node,
        direct: &[SetId],
        suits: impl Fn(&Pattern) -> bool,
    ) -> Option<(u32, Match)> {
        self.start(direct);
        let first = self.matches.len();
        self.match_forms(node, Path::default());
        let suitable = self.matches[first..].iter().filter(|found| suits(self.pattern(found)));
        let best = suitable.map(|found| (self.match_cost(found, SetId::NONE), *found)).min_by_key(|&(cost, _)| cost);
        self.matches.truncate(first);
        best.filter(|&(cost, _)| cost != IMPOSSIBLE)
    }

    /// The root that puts an access under a guard or gives it a step. `other` is the condition or the step.
    pub fn around_access(&mut self, root: Op, access: Node, other: SetId) -> Node {
        let inner = self.sets.of_access(access);
        self.start(&[]);
        self.make_room();
        self.states[inner].is_grown = true;
        access.inputs().iter().for_each(|&input| self.grow(input, Path::default()));
        Node::new(root.w32(), &if root == Op::Guard { [other, inner] } else { [inner, other] })
    }

    /// Adds the forms that match at `node` to the stack, with all that they read grown.
    fn match_forms(&mut self, node: Node, path: Path) {
        node.inputs().iter().for_each(|&input| self.grow(input, path));
        let first = self.matches.len();
        self.selector.matcher.match_forms(&self.sets, node, &mut self.matches);
        for index in first..self.matches.len() {
            for set in self.matches[index].1.into_iter().filter(|&set| set != SetId::NONE) {
                self.grow(set, path);
            }
        }
    }

    #[inline]
    fn grow(&mut self, set: SetId, path: Path) {
        let is_done =
            |state: &State| state.is_grown && !state.failed_on.is_some_and(|failed| path.is_freer_than(failed));
        if self.states.get(set).is_some_and(is_done) {
            return;
        }
        self.make_room();
        if self.fuel == 0 || path.depth >= MAX_DEPTH {
            return;
        }
        self.fuel -= 1;
        self.states[set].is_grown = true;
        let earlier = self.states[set].failed_on.take().unwrap_or(path);
        self.grow_new(set, Path { depth: path.depth + 1, ..path });
        // A pair is computed as its halves, so its own set has no cost.
        let is_pair = self.sets.sets[set].width == Width::W64 && self.selector.abilities.has_pairs();
        if self.least_cost(set) == IMPOSSIBLE && !is_pair {
            self.states[set].failed_on =
                Some(Path { depth: path.depth.min(earlier.depth), lowered: path.lowered & earlier.lowered, ..path });
        }
    }

    fn grow_new(&mut self, set: SetId, path: Path) {
        let (leaf, width) = (self.sets.sets[set].leaf, self.sets.sets[set].width);
        let itself = Node::new(Op::Copy.at(width), &[set]);
        let mut roots: SmallVec<[(Node, Path); 4]> = SmallVec::new();
        match leaf {
            None => roots.push((self.sets.sets[set].nodes[0], path)),
            Some(Operand::Const(_) | Operand::Address(_)) => roots.push((itself, path)),
            Some(Operand::Value(_) | Operand::Register(_)) => {}
        }
        let first_match = self.matches.len();
        let mut conversions = self.add_identities(set);
        if !self.sets.is_constant(set) && self.catalog.banks.len() > 1 {
            self.match_forms(itself, path);
        }
        if let (Some(copy), Some(_)) =
            (self.catalog.banks[Catalog::INTEGERS].copy, self.selector.fixed_register(&self.sets, set))
        {
            self.matches.push(Match(copy.raw(), [set; MAX_OPERANDS]));
        }
        // The stack pointer may be out of that copy's reach, and have a move of its own.
        if matches!(leaf, Some(Operand::Register(_))) && self.catalog.banks.len() == 1 {
            self.match_forms(itself, path);
        }
        let (mut matched, mut lowered) = (0, 0);
        for _ in 0..MAX_ROUNDS {
            while let Some(&(node, path)) = roots.get(matched) {
                self.match_forms(node, path);
                if path.rules < MAX_RULE_DEPTH {
                    self.rewrite(set, node, false, Path { rules: path.rules + 1, ..path }, &mut roots);
                }
                matched += 1;
            }
            conversions.drain(..).for_each(|node| self.match_forms(node, path));
            self.choose(set, first_match, &roots);
            if self.least_cost(set) != IMPOSSIBLE || lowered == roots.len() {
                break;
            }
            for index in std::mem::replace(&mut lowered, matched)..matched {
                let (node, path) = roots[index];
                // A constant is built from constants, which may need the same rules.
                let own = if node == itself { 0 } else { 1 << node.opcode.op as u32 };
                if path.lowered & own == 0 {
                    self.rewrite(set, node, true, Path { lowered: path.lowered | own, ..path }, &mut roots);
                }
            }
        }
        self.matches.truncate(first_match);
    }

    /// Adds the ways to write a set in terms of itself, for forms that extend or test an input. Returns those
    /// that may move it between a flag and an integer register.
    fn add_identities(&mut self, set: SetId) -> SmallVec<[Node; 3]> {
        let (bits, width) = (self.sets.sets[set].bits, self.sets.sets[set].width);
        let mut conversions = SmallVec::new();
        if width != Width::W32 {
            if self.selector.abilities.has_pairs() {
                let halves = [Op::Low, Op::High].map(|half| self.sets.apply(half.w64(), &[set]));
                self.sets.add_node(set, Node::new(Op::Pair.w64(), &halves));
            }
            return conversions;
        }
        if bits.signed_width <= 16 {
            self.sets.add_node(set, Node::new(Op::Sext16.w32(), &[set]));
        }
        if bits.possible <= 0xffff {
            let mask = self.sets.constant(0xffff, width);
            self.sets.add_node(set, Node::new(Op::And.w32(), &[set, mask]));
        }
        if bits.is_boolean() {
            let [zero, one] = [0, 1].map(|value| self.sets.constant(value, width));
            let is_set = Node::new(Op::Ne.w32(), &[set, zero]);
            self.sets.add_node(set, is_set);
            if self.catalog.banks.iter().any(|bank| bank.is_flag) {
                conversions.push(is_set);
                conversions.push(Node::new(Op::And.w32(), &[set, one]));
                conversions.push(Node::new(Op::Select.w32(), &[set, one, zero]));
            }
        }
        conversions
    }

    fn rewrite(&mut self, set: SetId, node: Node, lowering: bool, path: Path, roots: &mut SmallVec<[(Node, Path); 4]>) {
        // The parts of a deep pattern are such nodes, and their rewrites would starve the rest of the instruction.
        let has_failed = |&input: &SetId| self.states.get(input).is_some_and(|state| state.failed_on.is_some());
        if self.fuel < LOW_FUEL && node.inputs().iter().any(has_failed) {
            return;
        }
        let (matcher, first) = (self.selector.matcher, self.matches.len());
        match lowering {
            true => matcher.match_lowerings(&self.sets, node, &mut self.matches),
            false => matcher.match_rules(&self.sets, node, &mut self.matches),
        }
        for Match(rule, bound) in self.matches.drain(first..) {
            let new = matcher.rewrite(RuleId::new(rule as usize), &bound, &mut self.sets);
            if let Some(new) = new.filter(|new| roots.iter().all(|(known, _)| known != new))
                && self.sets.add_node(set, new)
            {
                roots.push((new, path));
            }
        }
    }

    /// Takes the best of the matches from `first` on. One that reads the set itself may need a second look.
    fn choose(&mut self, set: SetId, first: usize, roots: &[(Node, Path)]) {
        for (node, _) in roots.iter().filter(|(node, _)| node.opcode.op == Op::Copy && node.inputs[0] != set) {
            for bank in self.catalog.banks.indices() {
                self.offer(
                    set,
                    bank,
                    self.cost(node.inputs[0], bank).saturating_add(1),
                    Choice::SameAs(node.inputs[0]),
                );
            }
        }
        for _ in 0..self.catalog.banks.len() {
            let mut improved = false;
            for index in first..self.matches.len() {
                let found = self.matches[index];
                if let Root::Value(bank) = self.pattern(&found).root {
                    improved |= self.offer(set, bank, self.match_cost(&found, set), Choice::Form(found));
                }
            }
            if !improved {
                break;
            }
        }
    }

    /// A value that is needed again must be copied before a form overwrites it.
    fn overwriting_cost(&self, set: SetId) -> u32 {
        match self.states.get(set) {
            _ if self.sets.is_constant(set) => u32::from(self.in_loop) * LASTING_COPY,
            Some(state) if self.in_loop && state.is_from_outside => LASTING_COPY,
            Some(state) if state.has_other_readers => {
                if self.aim == Aim::Size {
                    LIKELY_COPY
                } else {
                    POSSIBLE_COPY
                }
            }
            _ => 0,
        }
    }

    /// Notes who else reads a value of the program.
    pub fn describe(&mut self, set: SetId, has_other_readers: bool, is_from_outside: bool) {
        if let Some(state) = self.states.get_mut(set) {
            (state.has_other_readers, state.is_from_outside) = (has_other_readers, is_from_outside);
        }
    }

    fn match_cost(&self, found: &Match, own: SetId) -> u32 {
        let pattern = self.pattern(found);
        let is_admitted = match self.admitted {
            Admitted::All => true,
            Admitted::Single => self.form(pattern.form).outputs.len() <= 1 && self.form(pattern.form).pairs.is_empty(),
            Admitted::General => pattern.is_general,
        };
        if !is_admitted {
            return IMPOSSIBLE;
        }
        let inputs = self.form(pattern.form).inputs.iter().zip(&pattern.sources);
        let mut fixed = inputs.filter(|(_, source)| **source == Source::Fixed);
        if fixed.any(|(&operand, _)| self.stand_in(pattern.form, operand, found.1[operand as usize]).is_none()) {
            return IMPOSSIBLE;
        }
        let mut total = pattern.cost;
        let mut counted: SmallVec<[(SetId, BankId); 4]> = SmallVec::new();
        for (set, bank) in self.needs(found) {
            let cost = self.cost(set, bank);
            if cost == IMPOSSIBLE || !self.selector.abilities.is_usable(bank) {
                return IMPOSSIBLE;
            }
            if counted.contains(&(set, bank)) {
                continue;
            }
            counted.push((set, bank));
            let charge = match self.states[set].role {
                _ if set == own => cost,
                _ if self.sets.is_constant(set) => {
                    let readers = self.sets.sets[set].leaf.and_then(|leaf| self.readers.get(&leaf)).map_or(1, |&it| it);
                    match if self.in_loop { MANY_READERS } else { readers.min(MANY_READERS) } {
                        1 => cost,
                        shares => cost / shares + 1,
                    }
                }
                Role::Helper => cost,
                Role::Private if self.direct.contains(&set) => cost - self.least_cost(set) + ONE_OPERATION,
                Role::Private | Role::Shared => cost - self.least_cost(set),
            };
            total = total.saturating_add(charge).min(IMPOSSIBLE / 2);
        }
        let form = self.form(pattern.form);
        let tied = form.inputs.iter().zip(&pattern.sources).filter(|(it, _)| form.outputs.contains(it));
        for (&operand, _) in tied.filter(|(_, source)| matches!(source, Source::Value(_)) && pattern.stepped.is_none())
        {
            total += self.overwriting_cost(found.1[operand as usize]);
        }
        total
    }
}
