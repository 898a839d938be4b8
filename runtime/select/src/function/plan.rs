//! Decides how each instruction of a function will be emitted, and finds which values are demanded.
//!
//! A value is either *computed* or *given*. A pure primitive's result is computed: it gets a mutation set, and is
//! emitted only if something demands it. A parameter, or the result of a load or a call, is given: it keeps its number
//! and is a leaf in one bank.
//!
//! Blocks are planned in dominator order, so each argument has its set before it is read. An instruction that has no
//! cover is not an error yet, because its user may fold it in. A machine may have a multiply-add and no multiply.

use super::branches;
use crate::cover::{Cover, CoverChoice, SetInBank, SetRole, ValueUsage};
use crate::sets::arbitrary_bits;
use crate::{Aim, Match, Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function, Inst, Kind, Operand, Param, Signature, Type, Value, narrate};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

/// For each argument of an instruction, what must be put in a register for it, or `None` if it stays as it is.
pub(super) type ArgumentNeeds = SmallVec<[Option<SetInBank>; 2]>;

/// A given value that one of a form's outputs defines.
#[derive(Clone, Copy)]
pub(super) struct GivenOutput {
    /// The position among the form's outputs.
    pub output: usize,
    pub value: Value,
}

/// The bytes that an access touches, for alias analysis. Two with one base are compared by their offsets.
pub(super) struct AccessExtent {
    pub base: SetId,
    pub offset: i32,
    pub bytes: u32,
}

/// How one instruction will be emitted.
pub(super) enum InstPlan {
    /// The set is computed here, into each bank that demands it.
    Pure(SetId),
    Access {
        matched: Match,
        extent: AccessExtent,
        results: SmallVec<[GivenOutput; 2]>,
    },
    Branch {
        matched: Match,
        swaps_edges: bool,
    },
    /// It stays, as a call does.
    Keep(ArgumentNeeds),
    /// It gives way to an instruction whose form was found without a cover.
    Replace(Box<Inst>, ArgumentNeeds),
    /// Nothing is emitted here. An access does its work, or it is computed where it is first needed.
    Absorbed,
}

pub(super) struct BlockPlan {
    /// One for each instruction.
    pub insts: Vec<InstPlan>,
    /// The arguments of all edges, in order.
    pub edge_args: Vec<SetInBank>,
}

/// The type and the bank of each value of the selected function. The source's values come first.
#[derive(Default)]
pub(super) struct ValueTable {
    pub types: IndexVec<Value, Type>,
    /// Of the source's values, only the given ones appear in the result, and only their banks mean anything.
    pub banks: IndexVec<Value, BankId>,
}

impl ValueTable {
    pub fn add(&mut self, ty: Type, bank: BankId) -> Value {
        self.banks.push(bank);
        self.types.push(ty)
    }
}

/// For each set, the banks in which something reads it.
pub(super) struct BankDemand {
    /// A bit for each bank.
    banks: IndexVec<SetId, u32>,
}

impl BankDemand {
    pub fn contains(&self, set: SetId, bank: BankId) -> bool {
        self.banks[set] & (1 << bank.index()) != 0
    }

    fn insert(&mut self, set: SetId, bank: BankId) {
        self.banks[set] |= 1 << bank.index();
    }
}

pub(super) struct FunctionPlanner<'a> {
    pub selector: Selector<'a>,
    pub source: &'a Function,
    pub flow: &'a Flow,
    pub cover: Cover<'a>,
    pub known_bits: KnownBits,
    pub use_counts: IndexVec<Value, u32>,
    defining_blocks: IndexVec<Value, Block>,
    /// The two values that an instruction reads, in both orders.
    read_together: FxHashSet<[Value; 2]>,
    /// [`SetId::NONE`] until the value's definition has been planned.
    pub set_of: IndexVec<Value, SetId>,
    pub values: ValueTable,
    /// An estimate of each block's distance in bytes from the function's start, and then of the function's end.
    pub block_offsets: IndexVec<Block, u32>,
    /// What the instructions that are certain to be emitted read.
    needed: Vec<SetInBank>,
}

impl<'a> FunctionPlanner<'a> {
    pub fn new(source: &'a Function, flow: &'a Flow, selector: Selector<'a>, aim: Aim) -> Self {
        let value_count = source.values.len();
        let mut defining_blocks = index_vec![Function::ENTRY; value_count];
        for (block, data) in source.blocks.iter_enumerated() {
            for value in data.definitions() {
                defining_blocks[value] = block;
            }
        }
        let mut read_together = FxHashSet::default();
        for inst in source.insts() {
            if let [Operand::Value(a), Operand::Value(b)] = inst.args[..] {
                read_together.extend([[a, b], [b, a]]);
            }
        }
        let mut cover = Cover::new(selector);
        cover.aim = aim;
        FunctionPlanner {
            selector,
            source,
            flow,
            cover,
            known_bits: KnownBits::of(source, &flow.order),
            use_counts: source.use_counts(),
            defining_blocks,
            read_together,
            set_of: index_vec![SetId::NONE; value_count],
            values: ValueTable { types: source.values.clone(), banks: index_vec![Catalog::INTEGERS; value_count] },
            block_offsets: branches::estimate_offsets(source, selector.machine),
            needed: Vec::new(),
        }
    }

    pub fn catalog(&self) -> &'a Catalog {
        &self.selector.abilities.catalog
    }

    /// The bank in which a value of the source lives between operations, unless it is a pair.
    pub fn home(&self, value: Value) -> Option<BankId> {
        let ty = self.source.values[value];
        let abilities = self.selector.abilities;
        if ty.is_held() { abilities.home(ty) } else { abilities.legal_home(ty.width(), ty.is_float()) }
    }

    /// The bank of the register in which the calling convention passes `param`.
    fn bank_of(&self, param: &Param) -> Option<BankId> {
        let file = self.selector.machine.registers[param.register?].file;
        self.catalog().bank(file, param.ty.width())
    }

    /// Makes `value` a given value in `bank`.
    pub fn give(&mut self, value: Value, bank: BankId) {
        self.values.banks[value] = bank;
        self.set_of[value] = self.cover.given(value, bank, self.known_bits.0[value]);
    }

    /// Gives all blocks' parameters their banks, which the edges into them must know. Fails with the terminator of a
    /// block whose parameter no bank can hold.
    pub fn define_parameters(&mut self) -> Result<(), &'a Inst> {
        let source = self.source;
        for (block, data) in source.blocks.iter_enumerated() {
            let flag = self.flag_parameter(block);
            for (position, &param) in data.params.iter().enumerate() {
                let bank = if block == Function::ENTRY {
                    self.bank_of(&source.signature.params[position])
                } else if let Some((_, bank)) = flag.filter(|&(chosen, _)| chosen == param) {
                    Some(bank)
                } else {
                    self.home(param)
                };
                self.give(param, bank.ok_or(data.terminator())?);
            }
        }
        self.define_loop_counters();
        Ok(())
    }

    pub fn set_of_operand(&mut self, operand: Operand, width: Width) -> SetId {
        match operand {
            Operand::Value(value) => self.set_of[value],
            _ => self.cover.sets.shared_leaf(operand, width),
        }
    }

    /// The sets of a primitive's arguments.
    pub fn input_sets(&mut self, opcode: Opcode, args: &[Operand]) -> SmallVec<[SetId; 3]> {
        args.iter().enumerate().map(|(position, &arg)| self.set_of_operand(arg, opcode.input_width(position))).collect()
    }

    /// Notes that `operand` must be in a register of `bank`.
    pub fn need(&mut self, operand: Operand, bank: BankId) -> SetInBank {
        let set = self.set_of_operand(operand, self.catalog().banks[bank].width);
        // A computed value has been settled, and a given one needs no cover in its own bank.
        let is_settled = operand.value().is_some_and(|value| self.values.banks[value] == bank);
        if !is_settled {
            self.cover.settle(set, &[], SetRole::Shared);
        }
        let need = SetInBank { set, bank };
        self.needed.push(need);
        need
    }

    /// Notes that the form of `matched` will be emitted, and so needs its inputs.
    pub fn need_inputs_of(&mut self, matched: &Match) {
        self.needed.extend(self.cover.register_inputs(matched));
    }

    /// A set that is 1 where `set` is not zero, and else 0.
    pub fn is_not_zero(&mut self, set: SetId) -> SetId {
        if self.cover.sets.is_boolean(set) { set } else { self.compare_with_zero(Op::Ne, set) }
    }

    /// A set that is 1 where `set` is zero, and else 0.
    pub fn is_zero(&mut self, set: SetId) -> SetId {
        self.compare_with_zero(Op::Eq, set)
    }

    fn compare_with_zero(&mut self, comparison: Op, set: SetId) -> SetId {
        let zero = self.cover.sets.constant(0, Width::W32);
        self.cover.sets.apply(comparison.w32(), &[set, zero])
    }

    /// Fails with the instruction that has no cover.
    pub fn plan_block(&mut self, block: Block) -> Result<BlockPlan, &'a Inst> {
        let data = &self.source.blocks[block];
        self.enter_block(block, data);
        let mut insts = self.plan_instructions(block, data)?;
        for index in self.late_increments(data) {
            insts[index] = InstPlan::Absorbed;
        }
        let mut edge_args = Vec::new();
        for edge in &data.edges {
            for (&arg, &param) in edge.args.iter().zip(&self.source.blocks[edge.to].params) {
                edge_args.push(self.need(arg, self.values.banks[param]));
            }
        }
        if let Some(limit) = self.cover.reached_limit.take() {
            narrate!(Select, "in block {}, growth stopped early because {}", block.index(), limit.description());
        }
        Ok(BlockPlan { insts, edge_args })
    }

    /// Tells the cover what constants cost in this block.
    fn enter_block(&mut self, block: Block, data: &BlockData) {
        let is_in_innermost_loop = self.flow.loop_of[block].is_some_and(|id| self.flow.loops[id].is_innermost);
        self.cover.in_loop = self.cover.aim == Aim::Speed && is_in_innermost_loop;
        self.cover.constant_readers.clear();
        for &arg in data.insts.iter().flat_map(|inst| &inst.args) {
            if arg.value().is_none() {
                *self.cover.constant_readers.entry(arg).or_default() += 1;
            }
        }
    }

    fn plan_instructions(&mut self, block: Block, data: &'a BlockData) -> Result<Vec<InstPlan>, &'a Inst> {
        let increments = self.joinable_increments(data);
        let mut updates = self.memory_updates(data);
        updates.retain(|update| {
            let parts = [update.load, update.change, update.store];
            !increments.iter().any(|increment| parts.contains(&increment.access) || parts.contains(&increment.addition))
        });
        let mut updates = updates.into_iter().peekable();
        let mut plans: Vec<InstPlan> = data.insts.iter().map(|_| InstPlan::Absorbed).collect();
        for (index, inst) in data.insts.iter().enumerate() {
            // The parts of an update are planned with its store.
            if updates.peek().is_some_and(|update| [update.load, update.change].contains(&index)) {
                continue;
            }
            if let Some(update) = updates.next_if(|update| update.store == index) {
                if let Some(joined) = self.plan_update(data, update) {
                    narrate!(Select, "store {index} of block {} also loads what it changes", block.index());
                    plans[index] = joined;
                    continue;
                }
                for part in [update.load, update.change] {
                    plans[part] = self.plan_inst(block, &data.insts[part]).ok_or(&data.insts[part])?;
                }
            }
            // An increment that may join an access is planned with that access, wherever it stands.
            if increments.iter().any(|increment| increment.addition == index) {
                continue;
            }
            if let Some(increment) = increments.iter().find(|increment| increment.access == index) {
                let addition = &data.insts[increment.addition];
                if let Some(joined) = self.plan_stepping_access(inst, addition) {
                    narrate!(Select, "access {index} of block {} also steps its address", block.index());
                    plans[index] = joined;
                    continue;
                }
                plans[increment.addition] = self.plan_inst(block, addition).ok_or(addition)?;
            }
            plans[index] = self.plan_inst(block, inst).ok_or(inst)?;
        }
        Ok(plans)
    }

    /// `None` if the machine has no form for the instruction.
    fn plan_inst(&mut self, block: Block, inst: &Inst) -> Option<InstPlan> {
        for value in inst.uses() {
            let usage = ValueUsage {
                has_other_readers: self.use_counts[value] > 1,
                is_from_outside: self.flow.loop_of[self.defining_blocks[value]] != self.flow.loop_of[block],
                outlives_result: inst
                    .results
                    .first()
                    .is_some_and(|&result| self.read_together.contains(&[value, result])),
            };
            self.cover.set_usage(self.set_of[value], usage);
        }
        match &inst.kind {
            Kind::Op(opcode) if opcode.op.is_pure() => Some(self.plan_primitive(*opcode, inst)),
            Kind::Op(opcode) => self.plan_access(*opcode, inst),
            Kind::Guarded(opcode) => self.plan_guarded_access(*opcode, inst),
            Kind::Intrinsic(form) => self.plan_named_operation(*form, inst),
            Kind::LoopStart(level) => self.plan_loop_start(*level, inst),
            Kind::LoopEnd(level) => self.plan_loop_end(*level, inst),
            Kind::Branch => self.plan_branch(block, inst),
            Kind::Call(signature) => self.plan_call(inst, signature),
            Kind::TailCall(signature) => self.plan_tail_call(inst, signature),
            Kind::Return => self.keep_passing(ArgumentNeeds::new(), &inst.args, &self.source.signature.results),
            // What is left works on addresses, as a move of the stack or a jump through a table does.
            _ => {
                for &result in &inst.results {
                    self.give(result, Catalog::INTEGERS);
                }
                Some(InstPlan::Keep(inst.args.iter().map(|&arg| Some(self.need(arg, Catalog::INTEGERS))).collect()))
            }
        }
    }

    fn plan_call(&mut self, inst: &Inst, signature: &Signature) -> Option<InstPlan> {
        let callee = inst.args[0];
        let callee_need = if matches!(callee, Operand::Address(_)) && self.catalog().call.is_some() {
            None
        } else if self.catalog().call_register.is_some() {
            Some(self.need(callee, Catalog::INTEGERS))
        } else {
            return None;
        };
        for (&result, param) in inst.results.iter().zip(&signature.results) {
            self.give(result, self.bank_of(param)?);
        }
        self.keep_passing(smallvec![callee_need], &inst.args[1..], &signature.params)
    }

    fn plan_tail_call(&mut self, inst: &Inst, signature: &Signature) -> Option<InstPlan> {
        let callee = inst.args[0];
        let can_name_callee = matches!(callee, Operand::Address(_)) && self.catalog().jump.is_some();
        let callee_need = if can_name_callee && !self.selector.prefers_register_for_tail_calls() {
            None
        } else if self.catalog().jump_register.is_some() {
            Some(self.need(callee, Catalog::INTEGERS))
        } else {
            return None;
        };
        self.keep_passing(smallvec![callee_need], &inst.args[1..], &signature.params)
    }

    /// Keeps an instruction that has these `needs` for its first arguments, and passes the rest as `params`.
    fn keep_passing(&mut self, mut needs: ArgumentNeeds, passed: &[Operand], params: &[Param]) -> Option<InstPlan> {
        for (&arg, param) in passed.iter().zip(params) {
            needs.push(Some(self.need(arg, self.bank_of(param)?)));
        }
        Some(InstPlan::Keep(needs))
    }

    fn plan_primitive(&mut self, opcode: Opcode, inst: &Inst) -> InstPlan {
        let result = inst.results[0];
        let mut inputs = self.input_sets(opcode, &inst.args);
        if opcode.op == Op::Select {
            inputs[0] = self.is_not_zero(inputs[0]);
        }
        let mut set = self.cover.sets.apply(opcode, &inputs);

        let negates_flag =
            opcode.op == Op::Eq && inst.args[1] == Operand::Const(0) && self.cover.sets.is_boolean(inputs[0]);
        let role = if negates_flag {
            // Most users can test a flag either way round, so its negation is not paid for in advance.
            SetRole::Helper
        } else if self.use_counts[result] > 1 {
            SetRole::Shared
        } else {
            SetRole::Private
        };
        if matches!(opcode.op, Op::Low | Op::High) {
            let words = self.words_read_by(inputs[0]);
            self.cover.settle(set, &words, role);
        } else {
            self.cover.settle(set, &inputs, role);
            self.settle_halves(set, opcode, role);
        }

        if !self.cover.is_covered(set)
            && let Some(retried) = self.cover_on_disguised_inputs(opcode, inputs, role)
        {
            narrate!(Select, "`{opcode}` for v{} has a cover only with its inputs disguised", result.index());
            set = retried;
        }
        self.set_of[result] = set;
        InstPlan::Pure(set)
    }

    /// The halves of the pairs from which a 64-bit set is computed.
    fn words_read_by(&self, whole: SetId) -> SmallVec<[SetId; 4]> {
        let sets = &self.cover.sets;
        let inputs_of = |set: SetId| sets.nodes(set).first().map_or(&[][..], |node| node.inputs());
        let mut words = SmallVec::new();
        for &input in inputs_of(whole) {
            if sets.width(input) == Width::W64 {
                let pair = sets.nodes(input).iter().find(|node| node.opcode.op == Op::Pair);
                words.extend_from_slice(pair.map_or_else(|| inputs_of(input), |pair| pair.inputs()));
            }
        }
        words
    }

    /// A pair that another operation reads whole has no instructions for its halves, though those are what is computed.
    fn settle_halves(&mut self, whole: SetId, opcode: Opcode, role: SetRole) {
        let is_logic = matches!(opcode.op, Op::And | Op::Or | Op::Xor | Op::Shl | Op::ShrU);
        if is_logic && opcode.width == Width::W64 && self.selector.abilities.has_pairs() {
            let words = self.words_read_by(whole);
            for half in [Op::Low, Op::High] {
                let set = self.cover.sets.apply(half.w64(), &[whole]);
                self.cover.settle(set, &words, role);
            }
        }
    }

    /// Rules can lose their way among particular inputs, such as constants. A supported primitive is known to have a
    /// cover on unknown inputs, so this hides what they are and tries again.
    fn cover_on_disguised_inputs(
        &mut self,
        opcode: Opcode,
        mut inputs: SmallVec<[SetId; 3]>,
        role: SetRole,
    ) -> Option<SetId> {
        let is_on_words = opcode.width == Width::W32 && opcode.result_width() == Width::W32;
        if !is_on_words || !self.selector.abilities.supports(opcode) {
            return None;
        }
        for (position, input) in inputs.iter_mut().enumerate() {
            let is_condition = position == 0 && opcode.op == Op::Select;
            *input = self.cover.disguise(*input, arbitrary_bits(opcode.input_width(position), is_condition));
        }
        let set = self.cover.sets.apply(opcode, &inputs);
        self.cover.settle(set, &inputs, role);
        if self.cover.is_covered(set) { Some(set) } else { None }
    }

    /// Follows the chosen covers from what is certainly needed, once all blocks have been planned.
    pub fn mark_demand(&mut self) -> BankDemand {
        let mut demand = BankDemand { banks: index_vec![0; self.cover.sets.count()] };
        while let Some(SetInBank { set, bank }) = self.needed.pop() {
            if demand.contains(set, bank) {
                continue;
            }
            demand.insert(set, bank);
            match self.cover.choice(set, bank) {
                Some(CoverChoice::Form(matched)) => self.need_inputs_of(&matched),
                Some(CoverChoice::SameAs(other)) => self.needed.push(SetInBank { set: other, bank }),
                // The emitter reports a set that has no cover.
                Some(CoverChoice::Given(_)) | None => {}
            }
        }
        demand
    }
}
