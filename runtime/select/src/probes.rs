//! Finds what a machine can compute, by selecting each primitive on inputs of which nothing is known.
//!
//! For example, to learn whether a machine can rotate, this covers `rotl(a, b)` with `a` and `b` in integer registers.
//! It does not matter whether a form does that, or a rule lowers it to two shifts and an `or`. No code is emitted.

use crate::cover::{Cover, IMPOSSIBLE, SetRole};
use crate::op_set::OpSet;
use crate::sets::arbitrary_bits;
use crate::tuning::{ONE_OPERATION, SAME_OPERATIONS};
use crate::{Abilities, Node, Selector, SetId};
use mdl_core::plan::{BankId, Catalog, Root, Source};
use mdl_core::{Expr, Op, Opcode, Width};
use mdl_ir::Value;

/// The methods of [`Abilities`] say what each of these means. The arrays are indexed by width.
#[derive(Default)]
pub(crate) struct ProbeResults {
    pub supported: [OpSet; 2],
    pub selects_floats: [bool; 2],
    pub guarded_accesses: OpSet,
    pub stepping_accesses: OpSet,
    pub select_operations: u32,
    pub has_scaled_index: bool,
    pub forwards_flags: bool,
    pub updates_memory: bool,
    pub multiplies_into_pairs: bool,
    pub multiplies_signed_into_pairs: bool,
    pub has_room_for_tail_calls: bool,
}

/// Where the values that a `Select` chooses between live. Other primitives say themselves whether they take floats.
#[derive(Clone, Copy, PartialEq)]
enum ProbedValues {
    Natural,
    Floats,
}

struct Prober<'a> {
    abilities: &'a Abilities,
    cover: Cover<'a>,
}

/// The selector's abilities must be complete, but for the results of these probes.
pub(crate) fn probe_all(selector: Selector) -> ProbeResults {
    let mut prober = Prober { abilities: selector.abilities, cover: Cover::new(selector) };
    let mut results = ProbeResults::default();
    for width in [Width::W32, Width::W64] {
        // A guard and a step are no computations, and stand only around an access.
        for &op in Op::ALL.iter().filter(|op| !matches!(op, Op::Guard | Op::Step)) {
            if prober.cost_of(op.at(width), ProbedValues::Natural).is_some() {
                results.supported[width as usize].insert(op);
            }
        }
        results.selects_floats[width as usize] = prober.cost_of(Op::Select.at(width), ProbedValues::Floats).is_some();
    }
    results.select_operations = match prober.cost_of(Op::Select.w32(), ProbedValues::Natural) {
        Some(cost) => (cost / ONE_OPERATION).max(1),
        None => u32::MAX,
    };

    let flag = prober.given(Catalog::INTEGERS, Width::W32, true);
    let words = [prober.any_word(), prober.any_word()];
    prober.probe_accesses(flag, words, &mut results);
    results.forwards_flags = branches_on_forwarded_flags(&selector.abilities.catalog);
    results.updates_memory = selector.machine.forms.iter().any(mdl_core::Form::updates_memory);
    results.multiplies_into_pairs = selector.abilities.has_pairs() && prober.multiplies_into_pairs(words, Op::Zext);
    results.multiplies_signed_into_pairs =
        selector.abilities.has_pairs() && prober.multiplies_into_pairs(words, Op::Sext);
    results.has_room_for_tail_calls = selector.can_spare_tail_call_register();
    results.has_scaled_index = prober.has_scaled_index(words);
    results
}

fn branches_on_forwarded_flags(catalog: &Catalog) -> bool {
    let is_flag = |source: &Source| matches!(source, Source::Value(bank) if catalog.banks[*bank].is_flag);
    catalog.patterns.iter().any(|pattern| {
        let is_branch = matches!(pattern.expr, Expr::Apply(Opcode { op: Op::BranchIf, .. }, _));
        is_branch && pattern.sources.iter().any(is_flag) && !catalog.forwarding(pattern.form).is_empty()
    })
}

impl Prober<'_> {
    /// A new input in `bank`. Nothing is emitted, so its value's number does not matter.
    fn given(&mut self, bank: BankId, width: Width, is_boolean: bool) -> SetId {
        self.cover.given(Value::new(0), bank, arbitrary_bits(width, is_boolean))
    }

    fn any_word(&mut self) -> SetId {
        self.given(Catalog::INTEGERS, Width::W32, false)
    }

    /// What the primitive costs, from and into the banks where its values normally live.
    fn cost_of(&mut self, opcode: Opcode, values: ProbedValues) -> Option<u32> {
        let op = opcode.op;
        let mut inputs = Vec::new();
        for position in 0..op.arity() {
            inputs.push(self.input(opcode, position, values)?);
        }
        let gives_float = op.gives_float() || values == ProbedValues::Floats;
        let root = match self.abilities.legal_home(opcode.result_width(), gives_float) {
            Some(bank) => Root::Value(bank),
            None if self.abilities.has_pairs() => Root::Pair,
            None => return None,
        };

        if op.is_pure() {
            let result = self.cover.sets.apply(opcode, &inputs);
            return match root {
                Root::Value(bank) => self.cost_in(result, bank),
                _ => {
                    let [low, high] = [Op::Low, Op::High].map(|half| self.cover.sets.apply(half.w64(), &[result]));
                    let low_cost = self.cost_in(low, Catalog::INTEGERS);
                    let high_cost = self.cost_in(high, Catalog::INTEGERS);
                    Some(low_cost?.max(high_cost?))
                }
            };
        }
        let root = if op.is_load() { root } else { Root::Effect };
        let mut nodes = vec![Node::new(opcode, &inputs)];
        if op == Op::BranchIf {
            // A machine that branches only on a false condition will do, since the edges can be swapped.
            let negated = self.negation(inputs[0]);
            nodes.push(Node::new(opcode, &[negated]));
        }
        nodes.into_iter().find_map(|node| self.cost_at(node, root))
    }

    /// An arbitrary input of the primitive, unless no bank can hold one.
    fn input(&mut self, opcode: Opcode, position: usize, values: ProbedValues) -> Option<SetId> {
        let width = opcode.input_width(position);
        if width == Width::W64 && self.abilities.has_pairs() {
            let halves = [self.any_word(), self.any_word()];
            return Some(self.cover.sets.apply(Op::Pair.w64(), &halves));
        }
        let is_condition = position == 0 && matches!(opcode.op, Op::Select | Op::BranchIf);
        let is_float = opcode.op.takes_float() || (values == ProbedValues::Floats && !is_condition);
        let bank = self.abilities.legal_home(width, is_float)?;
        Some(self.given(bank, width, is_condition))
    }

    fn negation(&mut self, condition: SetId) -> SetId {
        let zero = self.cover.sets.constant(0, Width::W32);
        self.cover.sets.apply(Op::Eq.w32(), &[condition, zero])
    }

    fn cost_in(&mut self, set: SetId, bank: BankId) -> Option<u32> {
        self.cover.settle(set, &[], SetRole::Helper);
        match self.cover.cost(set, bank) {
            IMPOSSIBLE => None,
            cost => Some(cost),
        }
    }

    fn cost_at(&mut self, node: Node, root: Root) -> Option<u32> {
        self.cover.best_at(node, &[], root).map(|best| best.cost)
    }

    /// Finds the 32-bit loads and stores that can be guarded, and those that can step their address.
    fn probe_accesses(&mut self, flag: SetId, address_and_value: [SetId; 2], results: &mut ProbeResults) {
        let negated_flag = self.negation(flag);
        let step = self.cover.sets.constant(4, Width::W32);
        for &op in Op::ALL.iter().filter(|op| op.is_load() || op.is_store()) {
            let access = Node::new(op.w32(), &address_and_value[..op.arity()]);
            let root = if op.is_load() { Root::Value(Catalog::INTEGERS) } else { Root::Effect };
            let mut can_guard_by = |condition| {
                let guarded = self.cover.guarded(access, condition);
                self.cost_at(guarded, root).is_some()
            };
            if can_guard_by(flag) && can_guard_by(negated_flag) {
                results.guarded_accesses.insert(op);
            }
            let stepping = self.cover.stepping(access, step);
            if self.cost_at(stepping, root).is_some() {
                results.stepping_accesses.insert(op);
            }
        }
    }

    fn multiplies_into_pairs(&mut self, words: [SetId; 2], extension: Op) -> bool {
        let factors = words.map(|word| self.cover.sets.apply(extension.w64(), &[word]));
        let product = self.cover.sets.apply(Op::Mul.w64(), &factors);
        [Op::Low, Op::High].into_iter().all(|half| {
            let half = self.cover.sets.apply(half.w64(), &[product]);
            self.cost_in(half, Catalog::INTEGERS).is_some()
        })
    }

    fn has_scaled_index(&mut self, [base, index]: [SetId; 2]) -> bool {
        let two = self.cover.sets.constant(2, Width::W32);
        let scaled = self.cover.sets.apply(Op::Shl.w32(), &[index, two]);
        let indexed = self.cover.sets.apply(Op::Add.w32(), &[base, scaled]);
        let mut cost_of_load =
            |address| self.cost_at(Node::new(Op::Load.w32(), &[address]), Root::Value(Catalog::INTEGERS));
        match (cost_of_load(base), cost_of_load(indexed)) {
            (Some(plain_cost), Some(indexed_cost)) => indexed_cost < plain_cost + SAME_OPERATIONS,
            _ => false,
        }
    }
}
