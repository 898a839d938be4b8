//! Selects loads and stores: plain, guarded, and joined with the increment of their address.

use super::{Selection, Step};
use crate::cover::Role;
use crate::{Match, Node, SetId};
use mdl_core::plan::{Catalog, Root, Source};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Address, BlockData, Inst, Operand, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The positions in a block of a pointer's last access, and of the addition that makes its next value.
pub(super) struct Increment {
    pub access: usize,
    pub addition: usize,
}

fn constant_sum(inst: &Inst) -> Option<(Value, u64)> {
    (inst.opcode()? == Op::Add.w32()).then(|| inst.args[0].value().zip(inst.args[1].constant()))?
}

impl Selection<'_> {
    pub(super) fn increments(&self, block: &BlockData) -> Vec<Increment> {
        if !self.selector.abilities.can_step(Op::Load) && !self.selector.abilities.can_step(Op::Store) {
            return Vec::new();
        }
        let is_passed_on = |value: Value| block.edges.iter().any(|edge| edge.args.contains(&value.into()));
        // An offset from a pointer folds into its users, which then read the pointer itself.
        let mut offset_from: FxHashMap<Value, Value> = FxHashMap::default();
        let mut additions: Vec<(Value, usize)> = Vec::new();
        let (mut first_use, mut last_use): (FxHashMap<Value, usize>, FxHashMap<Value, usize>) = Default::default();
        for (index, inst) in block.insts.iter().enumerate() {
            inst.uses().for_each(|value| _ = first_use.entry(value).or_insert(index));
            match constant_sum(inst) {
                Some((pointer, _)) if is_passed_on(inst.results[0]) => additions.push((pointer, index)),
                Some((pointer, _)) => _ = offset_from.insert(inst.results[0], pointer),
                None => last_use.extend(inst.uses().map(|value| (*offset_from.get(&value).unwrap_or(&value), index))),
            }
        }
        let joined = additions.into_iter().filter_map(|(pointer, addition)| {
            let access = last_use.remove(&pointer)?;
            let inst = &block.insts[access];
            let is_plain = inst.opcode()?.access_bytes().is_some()
                && inst.args[0] == pointer.into()
                && !inst.args[1..].contains(&pointer.into());
            let is_in_time = first_use.get(&block.insts[addition].results[0]).is_none_or(|&first| first > access);
            (is_plain && is_in_time && !is_passed_on(pointer)).then_some(Increment { access, addition })
        });
        joined.collect()
    }

    /// Those that are passed on, and otherwise serve only as addresses. They are made when first needed, which is at
    /// the block's end if the accesses fold them, so that the old value and the new can share a register.
    pub(super) fn late_increments(&self, block: &BlockData) -> Vec<usize> {
        let passed = block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value());
        let mut reads: FxHashMap<Value, u32> = FxHashMap::default();
        passed.for_each(|value| *reads.entry(value).or_default() += 1);
        let addresses = block.insts.iter().filter_map(|inst| inst.args[inst.addressing()?.1].value());
        addresses.for_each(|address| _ = reads.entry(address).and_modify(|count| *count += 1));
        let is_late = |inst: &Inst| {
            constant_sum(inst).is_some() && reads.get(&inst.results[0]) == Some(&self.uses[inst.results[0]])
        };
        (0..block.insts.len()).filter(|&index| is_late(&block.insts[index])).collect()
    }

    fn root(&self, inst: &Inst) -> Root {
        inst.results.first().map_or(Root::Effect, |&result| self.home(result).map_or(Root::Pair, Root::Value))
    }

    pub(super) fn access(&mut self, opcode: Opcode, inst: &Inst) -> Option<Step> {
        let inputs = self.inputs(opcode, &inst.args);
        let (_, found) = self.cover.best_at(Node::new(opcode, &inputs), &inputs, self.root(inst))?;
        self.finish_access(found, opcode, inputs[0], inst, None)
    }

    pub(super) fn stepping_access(&mut self, inst: &Inst, addition: &Inst) -> Option<Step> {
        let opcode = inst.opcode()?;
        let (inputs, step) = (self.inputs(opcode, &inst.args), self.set(addition.args[1], Width::W32));
        let node = self.cover.around_access(Op::Step, Node::new(opcode, &inputs), step);
        let (_, found) = self.cover.best_at(node, &inputs, self.root(inst))?;
        self.finish_access(found, opcode, inputs[0], inst, Some(addition.results[0]))
    }

    pub(super) fn guarded_access(&mut self, opcode: Opcode, inst: &Inst) -> Option<Step> {
        let (args, old) = inst.args[1..].split_at(opcode.op.arity());
        let (inputs, tested) = (self.inputs(opcode, args), self.set(inst.args[0], Width::W32));
        let condition = self.condition(tested, false);
        let node = self.cover.around_access(Op::Guard, Node::new(opcode, &inputs), condition);
        let root = if opcode.op.is_load() { Root::Value(Catalog::INTEGERS) } else { Root::Effect };
        let direct: SmallVec<[SetId; 3]> = inputs.iter().copied().chain([tested]).collect();
        let (_, mut found) = self.cover.best_at(node, &direct, root)?;
        if let Some(&old) = old.first() {
            let pattern = self.cover.pattern(&found);
            let position = pattern.sources.iter().position(|source| matches!(source, Source::Old(_)))?;
            found.1[self.selector.machine.forms[pattern.form].inputs[position] as usize] =
                self.need(old, Catalog::INTEGERS).0;
        }
        self.finish_access(found, opcode, inputs[0], inst, None)
    }

    fn finish_access(
        &mut self,
        found: Match,
        opcode: Opcode,
        address: SetId,
        inst: &Inst,
        next: Option<Value>,
    ) -> Option<Step> {
        let pattern = self.cover.pattern(&found);
        self.needed.extend(self.cover.needs(&found));
        let mut results: SmallVec<[(usize, Value); 2]> = pattern.stepped.zip(next).into_iter().collect();
        next.into_iter().for_each(|next| self.give(next, Catalog::INTEGERS));
        match pattern.root {
            Root::Value(bank) => {
                self.give(inst.results[0], bank);
                results.push((pattern.output, inst.results[0]));
            }
            Root::Pair => {
                let halves = [0, 1].map(|half| {
                    self.banks.push(Catalog::INTEGERS);
                    let value = self.values.push(Type::I32);
                    results.push((pattern.output + half, value));
                    self.cover.given(value, Catalog::INTEGERS, Bits::unknown(Width::W32))
                });
                let whole = self.cover.sets.apply(Op::Pair.w64(), &halves);
                self.cover.settle(whole, &[], Role::Shared);
                self.set_of[inst.results[0]] = whole;
            }
            Root::Effect => {}
        }
        let (base, offset) = self.base_and_offset(address);
        Some(Step::Access { found, extent: (base.raw(), offset, opcode.access_bytes()?), results })
    }

    fn base_and_offset(&mut self, address: SetId) -> (SetId, i32) {
        let sets = &mut self.cover.sets;
        match (sets.sets[address].leaf, sets.nodes(address).first()) {
            (Some(Operand::Address(whole)), _) => {
                (sets.shared_leaf(Operand::Address(Address { offset: 0, ..whole }), Width::W32), whole.offset)
            }
            (None, Some(&Node { opcode: Opcode { op: Op::Add, .. }, inputs: [base, offset, _] })) => {
                sets.number(offset).map_or((address, 0), |offset| (base, offset as i32))
            }
            _ => (address, 0),
        }
    }
}
