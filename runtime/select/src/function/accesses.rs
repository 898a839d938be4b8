//! Selects loads and stores: plain, guarded, and joined with the increment of their address.
//!
//! An access is emitted exactly once and in its place, so it gets no mutation set. Its node is matched directly, and the
//! cheapest form wins. The patterns look into the set of the address, which is how addressing modes are found. A guard
//! or a step is one more node around the access:
//!
//! ```text
//! load(add(v0, 8))            lw v0, 8
//! guard(v1, load(v0))         if v1: lw v0
//! step(load(v0), 4)           lw v0++4
//! ```
//!
//! The results of the form are given values.

use super::plan::{AccessExtent, FunctionPlanner, GivenOutput, InstPlan};
use crate::cover::SetRole;
use crate::{Match, Node, SetId};
use mdl_core::plan::{Catalog, Root, Source};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Address, Inst, Operand, Type, Value};
use smallvec::SmallVec;

impl FunctionPlanner<'_> {
    /// The kind of pattern that can carry out an access.
    pub(super) fn root_for(&self, access: &Inst) -> Root {
        let Some(&result) = access.results.first() else { return Root::Effect };
        match self.home(result) {
            Some(bank) => Root::Value(bank),
            None => Root::Pair,
        }
    }

    pub(super) fn plan_access(&mut self, opcode: Opcode, inst: &Inst) -> Option<InstPlan> {
        let inputs = self.input_sets(opcode, &inst.args);
        let access = Node::new(opcode, &inputs);
        let best = self.cover.best_at(access, &inputs, self.root_for(inst))?;
        self.finish_access(best.matched, access, inst, None)
    }

    /// Plans `inst` and the `addition` to its address as one operation, if the machine has one.
    pub(super) fn plan_stepping_access(&mut self, inst: &Inst, addition: &Inst) -> Option<InstPlan> {
        let opcode = inst.opcode().expect("only a plain access joins an increment");
        let inputs = self.input_sets(opcode, &inst.args);
        let step = self.set_of_operand(addition.args[1], Width::W32);
        let access = Node::new(opcode, &inputs);
        let stepping = self.cover.stepping(access, step);
        let best = self.cover.best_at(stepping, &inputs, self.root_for(inst))?;
        self.finish_access(best.matched, access, inst, Some(addition.results[0]))
    }

    /// The arguments of `inst` are its condition, those of the access, and for a load perhaps the value to give
    /// otherwise.
    pub(super) fn plan_guarded_access(&mut self, opcode: Opcode, inst: &Inst) -> Option<InstPlan> {
        let (access_args, otherwise) = inst.args[1..].split_at(opcode.op.arity());
        let mut inputs = self.input_sets(opcode, access_args);
        let access = Node::new(opcode, &inputs);
        let tested = self.set_of_operand(inst.args[0], Width::W32);
        let condition = self.is_not_zero(tested);
        let guarded = self.cover.guarded(access, condition);

        let root = if opcode.op.is_load() { Root::Value(Catalog::INTEGERS) } else { Root::Effect };
        inputs.push(tested);
        let mut matched = self.cover.best_at(guarded, &inputs, root)?.matched;
        // No pattern matches what a guarded load leaves in its register, so that is bound here.
        if let Some(&old_value) = otherwise.first() {
            let pattern = self.cover.pattern(&matched);
            let position = pattern.sources.iter().position(|source| matches!(source, Source::Old(_)))?;
            let operand = self.selector.machine.forms[pattern.form].inputs[position];
            matched.bind(operand, self.need(old_value, Catalog::INTEGERS).set);
        }
        self.finish_access(matched, access, inst, None)
    }

    /// Notes what the matched form reads and gives. `next_address` is the value of the increment that it has joined.
    pub(super) fn finish_access(
        &mut self,
        matched: Match,
        access: Node,
        inst: &Inst,
        next_address: Option<Value>,
    ) -> Option<InstPlan> {
        let pattern = self.cover.pattern(&matched);
        self.need_inputs_of(&matched);
        let mut results: SmallVec<[GivenOutput; 2]> = SmallVec::new();
        if let Some(value) = next_address {
            let output = pattern.stepped.expect("a pattern that matches a step has an output for the new address");
            results.push(GivenOutput { output, value });
            self.give(value, Catalog::INTEGERS);
        }
        match pattern.root {
            Root::Value(bank) => {
                self.give(inst.results[0], bank);
                results.push(GivenOutput { output: pattern.output, value: inst.results[0] });
            }
            // A pair is two new words, and the loaded value is the set that joins them.
            Root::Pair => {
                let halves = [pattern.output, pattern.output + 1].map(|output| {
                    let value = self.values.add(Type::I32, Catalog::INTEGERS);
                    results.push(GivenOutput { output, value });
                    self.cover.given(value, Catalog::INTEGERS, Bits::unknown(Width::W32))
                });
                let whole = self.cover.sets.apply(Op::Pair.w64(), &halves);
                self.cover.settle(whole, &[], SetRole::Shared);
                self.set_of[inst.results[0]] = whole;
            }
            Root::Effect => {}
        }
        let extent = self.extent_at(access.inputs[0], access.opcode.access_bytes()?);
        Some(InstPlan::Access { matched, extent, results })
    }

    /// Parts an address into a base and a constant offset.
    fn extent_at(&mut self, address: SetId, bytes: u32) -> AccessExtent {
        let sets = &mut self.cover.sets;
        let leaf = sets.leaf(address);
        if let Some(Operand::Address(whole)) = leaf {
            let base = sets.shared_leaf(Operand::Address(Address { offset: 0, ..whole }), Width::W32);
            return AccessExtent { base, offset: whole.offset, bytes };
        }
        if leaf.is_none()
            && let Node { opcode: Opcode { op: Op::Add, .. }, inputs: [base, addend, _] } = sets.nodes(address)[0]
            && let Some(offset) = sets.number(addend)
        {
            return AccessExtent { base, offset: offset as i32, bytes };
        }
        AccessExtent { base: address, offset: 0, bytes }
    }
}
