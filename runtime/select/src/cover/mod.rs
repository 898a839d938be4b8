//! Finds the cheapest way to compute each mutation set into each bank.
//!
//! This is bottom-up tree covering by dynamic programming, with the banks as non-terminals. It differs from the
//! textbook in that a pattern may match any node of a set, and that rules add nodes while the cover is searched. To
//! *settle* a set is to grow it, and to fill in its row of the table ([`grow`]). A match costs its pattern and what
//! it needs in registers ([`cost`]). For `v2 = lt v0, v1`, on a machine that compares into flags:
//!
//! ```text
//! set      in a flag             in an integer register
//! v0       impossible            given
//! v2       cmplt v0, v1          a move from the flag: that and the comparison
//! ```
//!
//! A set is settled after the sets that it reads, and one that is still growing counts as impossible, so the choices
//! never form a cycle. Nothing is emitted until a caller asks for a set in a bank ([`realize`]).

mod cost;
mod grow;
mod realize;

pub(crate) use realize::OperationSink;
pub use realize::copy_arguments;

use crate::sets::padded;
use crate::tuning::MAX_GROWN;
use crate::{Aim, Match, MutationSets, Node, Selector, SetId};
use grow::{GrowthLimit, GrowthPath};
use index_vec::IndexVec;
use mdl_core::plan::{BankId, Catalog, Pattern, Root};
use mdl_core::{Form, FormId, Op, Opcode};
use mdl_ir::bits::Bits;
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;

/// The cost of what cannot be computed.
pub(crate) const IMPOSSIBLE: u32 = u32::MAX;

/// A set's value, in a register of a bank.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SetInBank {
    pub set: SetId,
    pub bank: BankId,
}

/// How a set gets into a bank.
#[derive(Clone, Copy)]
pub(crate) enum CoverChoice {
    /// The set is a value that is in this bank already.
    Given(Value),
    Form(Match),
    /// A rule says that it equals another set.
    SameAs(SetId),
}

#[derive(Clone, Copy)]
pub(crate) struct CostedMatch {
    pub cost: u32,
    pub matched: Match,
}

/// Why a set exists, which decides who pays for computing it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum SetRole {
    /// It exists only if a cover needs it.
    #[default]
    Helper,
    /// The program computes it for one user.
    Private,
    /// The program computes it for several users, or it is given.
    Shared,
}

/// The patterns that a cover may use.
#[derive(Clone, Copy)]
pub(crate) enum AdmittedPatterns {
    All,
    /// Those with one result at most, and no pair.
    SingleResult,
    /// Those of them that take any register of their banks.
    General,
}

/// How the program uses a value, which says whether a form may overwrite it without a copy.
#[derive(Clone, Copy, Default)]
pub(crate) struct ValueUsage {
    pub has_other_readers: bool,
    /// It is made outside the loop at hand.
    pub is_from_outside: bool,
    /// Something reads it together with the result at hand, so no order lets that result take its register.
    pub outlives_result: bool,
}

#[derive(Clone, Copy, Default)]
struct SetState {
    /// Its growth has begun.
    is_grown: bool,
    /// It came out impossible on paths no freer than this, so a freer one tries again.
    failed_on: Option<GrowthPath>,
    role: SetRole,
    usage: ValueUsage,
}

/// The cheapest known way to get one set into one bank.
#[derive(Clone, Copy)]
struct CoverEntry {
    cost: u32,
    choice: Option<CoverChoice>,
}

pub(crate) struct Cover<'a> {
    selector: Selector<'a>,
    catalog: &'a Catalog,
    pub sets: MutationSets<'a>,
    /// This and the table lag behind the sets, until [`Self::make_room`].
    states: IndexVec<SetId, SetState>,
    /// For each set, a row with an entry for each bank.
    table: Vec<CoverEntry>,
    /// A stack that nested growth shares. Each level pops what it has pushed.
    matches: Vec<Match>,
    /// How many more sets may be grown for the instruction at hand.
    fuel: u32,
    /// The last limit that cut growth short, for the caller to narrate.
    pub reached_limit: Option<GrowthLimit>,
    /// The inputs of the instruction at hand. Folding one of them into it saves an operation.
    direct_inputs: [SetId; 4],
    /// Constants will be hoisted from here, so a register for one costs little.
    pub in_loop: bool,
    /// How many instructions of the block at hand read each constant, and would share its register.
    pub constant_readers: FxHashMap<Operand, u32>,
    pub admitted: AdmittedPatterns,
    pub aim: Aim,
}

impl<'a> Cover<'a> {
    pub fn new(selector: Selector<'a>) -> Self {
        Cover {
            selector,
            catalog: &selector.abilities.catalog,
            sets: MutationSets::new(selector.machine),
            states: IndexVec::new(),
            table: Vec::new(),
            matches: Vec::new(),
            fuel: 0,
            reached_limit: None,
            direct_inputs: padded(&[]),
            in_loop: false,
            constant_readers: FxHashMap::default(),
            admitted: AdmittedPatterns::All,
            aim: Aim::Speed,
        }
    }

    #[inline]
    fn row(&self, set: SetId) -> &[CoverEntry] {
        let bank_count = self.catalog.banks.len();
        &self.table[set.index() * bank_count..][..bank_count]
    }

    #[inline]
    pub fn cost(&self, set: SetId, bank: BankId) -> u32 {
        self.row(set)[bank.index()].cost
    }

    #[inline]
    pub fn choice(&self, set: SetId, bank: BankId) -> Option<CoverChoice> {
        self.row(set)[bank.index()].choice
    }

    /// What the set costs in the bank that suits it best.
    #[inline]
    fn least_cost(&self, set: SetId) -> u32 {
        self.row(set).iter().map(|entry| entry.cost).min().expect("a machine has a bank for integers")
    }

    /// Whether the set can be computed into some bank.
    #[inline]
    pub fn is_covered(&self, set: SetId) -> bool {
        self.least_cost(set) != IMPOSSIBLE
    }

    /// Takes a choice if it is cheaper than the one known, and tells whether it was.
    #[inline]
    fn offer(&mut self, set: SetId, bank: BankId, cost: u32, choice: CoverChoice) -> bool {
        let entry = &mut self.table[set.index() * self.catalog.banks.len() + bank.index()];
        let is_cheaper = cost < entry.cost;
        if is_cheaper {
            *entry = CoverEntry { cost, choice: Some(choice) };
        }
        is_cheaper
    }

    /// Gives each new set its state and its row.
    fn make_room(&mut self) {
        let count = self.sets.count();
        self.states.resize(count, SetState::default());
        self.table.resize(count * self.catalog.banks.len(), CoverEntry { cost: IMPOSSIBLE, choice: None });
    }

    #[inline]
    pub fn pattern(&self, matched: &Match) -> &'a Pattern {
        matched.pattern(self.catalog)
    }

    #[inline]
    fn form(&self, id: FormId) -> &'a Form {
        &self.selector.machine.forms[id]
    }

    /// A new set for a value that is in `bank` without any work, such as a parameter or the result of a load.
    pub fn given(&mut self, value: Value, bank: BankId, bits: Bits) -> SetId {
        let set = self.sets.new_leaf(value.into(), bits, self.catalog.banks[bank].width);
        self.make_room();
        self.offer(set, bank, 0, CoverChoice::Given(value));
        self.states[set].role = SetRole::Shared;
        set
    }

    /// A new set with the same value as `set`, of which rules and forms see only `bits`.
    pub fn disguise(&mut self, set: SetId, bits: Bits) -> SetId {
        self.settle(set, &[], SetRole::Shared);
        // The leaf is never emitted, since each choice leads to `set`.
        let placeholder = Value::new(0).into();
        let opaque = self.sets.new_leaf(placeholder, bits, self.sets.width(set));
        self.make_room();
        for bank in self.catalog.banks.indices() {
            if self.cost(set, bank) != IMPOSSIBLE {
                self.offer(opaque, bank, 0, CoverChoice::SameAs(set));
            }
        }
        self.states[opaque].role = SetRole::Shared;
        opaque
    }

    /// Notes how the program uses the value of a set.
    pub fn set_usage(&mut self, set: SetId, usage: ValueUsage) {
        // A value whose instruction has not been planned yet has no set.
        if let Some(state) = self.states.get_mut(set) {
            state.usage = usage;
        }
    }

    /// Settles a set that the program needs. `direct_inputs` are those of its instruction.
    pub fn settle(&mut self, set: SetId, direct_inputs: &[SetId], role: SetRole) {
        self.start_instruction(direct_inputs);
        self.grow(set, GrowthPath::default());
        let state = &mut self.states[set];
        // If an earlier instruction computes the same set, the two now share it.
        state.role = if state.role == SetRole::Helper { role } else { SetRole::Shared };
    }

    fn start_instruction(&mut self, direct_inputs: &[SetId]) {
        debug_assert!(self.matches.is_empty(), "the previous instruction has popped its matches");
        self.fuel = MAX_GROWN;
        self.direct_inputs = padded(direct_inputs);
    }

    /// The cheapest form for a load, a store or a branch. Those have effects, so they belong to no set.
    pub fn best_at(&mut self, node: Node, direct_inputs: &[SetId], root: Root) -> Option<CostedMatch> {
        self.best_where(node, direct_inputs, |pattern| pattern.root == root)
    }

    /// Like [`Self::best_at`], among the patterns that `suits` accepts. The first of equal cost wins.
    pub fn best_where(
        &mut self,
        node: Node,
        direct_inputs: &[SetId],
        suits: impl Fn(&Pattern) -> bool,
    ) -> Option<CostedMatch> {
        self.start_instruction(direct_inputs);
        self.push_form_matches(node, GrowthPath::default());
        let mut best = None;
        let mut best_cost = IMPOSSIBLE;
        for matched in &self.matches {
            if !suits(self.pattern(matched)) {
                continue;
            }
            let cost = self.match_cost(matched, SetId::NONE);
            if cost < best_cost {
                best_cost = cost;
                best = Some(CostedMatch { cost, matched: *matched });
            }
        }
        self.matches.clear();
        best
    }

    /// The node at which the forms match that make `access` only if `condition` holds.
    pub fn guarded(&mut self, access: Node, condition: SetId) -> Node {
        Node::new(Op::Guard.w32(), &[condition, self.set_of_access(access)])
    }

    /// The node at which the forms match that make `access`, and then add `step` to its address.
    pub fn stepping(&mut self, access: Node, step: SetId) -> Node {
        Node::new(Op::Step.w32(), &[self.set_of_access(access), step])
    }

    /// The node at which the forms match that load from `address`, apply `op` to that and `operand`, and store it again.
    pub fn updating(&mut self, [load, op, store]: [Opcode; 3], address: SetId, operand: SetId) -> Node {
        let old = self.set_of_access(Node::new(load, &[address]));
        let new = self.set_of_access(Node::new(op, &[old, operand]));
        Node::new(store, &[address, new])
    }

    /// The address as a sum with zero, for forms that always add an offset.
    pub fn with_zero_offset(&mut self, address: SetId) -> SetId {
        let zero = self.sets.constant(0, mdl_core::Width::W32);
        self.set_of_access(Node::new(Op::Add.w32(), &[address, zero]))
    }

    fn set_of_access(&mut self, access: Node) -> SetId {
        let set = self.sets.of_access(access);
        self.start_instruction(&[]);
        self.make_room();
        // The access must not get a cover of its own, which would make it without its guard or its step.
        self.states[set].is_grown = true;
        for &input in access.inputs() {
            self.grow(input, GrowthPath::default());
        }
        set
    }
}
