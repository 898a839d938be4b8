//! Selection for a whole function: cover each instruction, mark what is needed, and emit it.

mod accesses;
mod branches;
mod clusters;
mod emitter;
mod hoisting;
mod named;
mod unselectable;

pub use unselectable::Unselectable;

use crate::cover::{Choice, Cover, IMPOSSIBLE, Role};
use crate::{Match, Selector, SetId};
use emitter::Emitter;
use index_vec::{IndexVec, index_vec};
use mdl_code::{Aim, Keeping, Selected};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::{Bits, KnownBits};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind, Operand, Param, Type, Value};
use smallvec::SmallVec;
use std::mem::take;

/// A set in a bank, or `None` where an argument stays as it is.
type Need = Option<(SetId, BankId)>;

/// How one instruction will be emitted.
enum Step {
    /// It is computed here, into each bank that needs it.
    Pure(SetId),
    /// An access, with the values for some of its form's outputs.
    Access {
        found: Match,
        extent: (u32, i32, u32),
        results: SmallVec<[(usize, Value); 2]>,
    },
    Branch {
        found: Match,
        swaps_edges: bool,
    },
    /// It stays, or gives way to another instruction, with these needs for the arguments.
    Keep(Option<Box<Inst>>, SmallVec<[Need; 2]>),
    /// An access nearby does its work.
    Absorbed,
}

struct Selection<'a> {
    selector: Selector<'a>,
    source: &'a Function,
    flow: &'a Flow,
    cover: Cover<'a>,
    known: KnownBits,
    uses: IndexVec<Value, u32>,
    /// The block that defines each value.
    homes: IndexVec<Value, Block>,
    set_of: IndexVec<Value, SetId>,
    /// The bank of each value that is given, not computed.
    banks: IndexVec<Value, BankId>,
    /// The types of the source's values, and then of the halves of loaded pairs.
    values: IndexVec<Value, Type>,
    /// An estimate of each block's distance from the function's start.
    offsets: IndexVec<Block, u32>,
    needed: Vec<(SetId, BankId)>,
}

/// Needs a legal function with the calling convention applied, and its blocks in their final order.
pub fn select(mut source: Function, selector: Selector, aim: Aim) -> Result<Selected, Unselectable> {
    let flow = Flow::of(&source);
    let frequencies = if aim == Aim::Size { index_vec![1.0; source.blocks.len()] } else { flow.frequencies(&source) };
    let mut homes = index_vec![Function::ENTRY; source.values.len()];
    source.blocks.iter_enumerated().for_each(|(id, block)| block.definitions().for_each(|value| homes[value] = id));
    let mut selection = Selection {
        selector,
        source: &source,
        flow: &flow,
        cover: Cover::new(selector),
        known: KnownBits::of(&source, &flow.order),
        uses: source.use_counts(),
        homes,
        set_of: index_vec![SetId::NONE; source.values.len()],
        banks: index_vec![Catalog::INTEGERS; source.values.len()],
        values: source.values.clone(),
        offsets: branches::estimate_offsets(&source, selector.machine),
        needed: Vec::new(),
    };
    selection.cover.aim = aim;
    selection.define_params().map_err(Unselectable::of)?;
    let plans: Result<Vec<BlockPlan>, _> = flow.dominance_order.iter().map(|&block| selection.plan(block)).collect();
    let plans = plans.map_err(|inst| selection.blame(inst))?;
    let (demand, room) = (selection.demand(), hoisting::room(&source, &flow, &frequencies, selector, aim));
    let (values, cover) = ((take(&mut selection.values), take(&mut selection.banks)), &selection.cover);
    let mut emitter = Emitter::new(selector, &source, &flow, &frequencies, values, cover.sets.sets.len(), room);
    for (&block, plan) in flow.dominance_order.iter().zip(plans) {
        emitter.emit_block(block, &source.blocks[block], plan, cover, &demand).map_err(|inst| selection.blame(inst))?;
    }
    let (blocks, values, banks) = emitter.finish();
    drop(selection);
    (source.blocks, source.values) = (blocks, values);
    let flow = Flow::of(&source);
    let mut selected = Selected {
        function: source,
        banks,
        clusters: IndexVec::new(),
        flow,
        frequencies,
        aim,
        keeping: Keeping::Nothing,
    };
    clusters::assign(&mut selected, selector);
    Ok(selected)
}

struct BlockPlan {
    steps: Vec<Step>,
    /// The arguments of all edges, in order.
    edge_args: Vec<(SetId, BankId)>,
}

impl<'a> Selection<'a> {
    fn home(&self, value: Value) -> Option<BankId> {
        let ty = self.source.values[value];
        self.selector.abilities.home(Type::new(ty.width(), ty.is_float() || ty.width() == Width::W64))
    }

    fn bank_of(&self, param: &Param) -> Option<BankId> {
        self.selector.abilities.catalog.bank(self.selector.machine.registers[param.register?].file, param.ty.width())
    }

    fn give(&mut self, value: Value, bank: BankId) {
        self.banks[value] = bank;
        self.set_of[value] = self.cover.given(value, bank, self.known.0[value]);
    }

    fn define_params(&mut self) -> Result<(), &'a Inst> {
        let source = self.source;
        for (block, data) in source.blocks.iter_enumerated() {
            for (index, &param) in data.params.iter().enumerate() {
                let bank = if block == Function::ENTRY {
                    self.bank_of(&source.signature.params[index])
                } else {
                    self.home(param)
                };
                self.give(param, bank.ok_or(data.terminator())?);
            }
        }
        self.define_counters();
        Ok(())
    }

    fn set(&mut self, operand: Operand, width: Width) -> SetId {
        match operand {
            Operand::Value(value) => self.set_of[value],
            _ => self.cover.sets.shared_leaf(operand, width),
        }
    }

    fn need(&mut self, operand: Operand, bank: BankId) -> (SetId, BankId) {
        let set = self.set(operand, self.selector.abilities.catalog.banks[bank].width);
        if operand.value().is_none_or(|value| self.banks[value] != bank) {
            self.cover.settle(set, &[], Role::Shared);
        }
        self.needed.push((set, bank));
        (set, bank)
    }

    /// A set that is 1 where `set` is not zero, or where it is zero.
    fn condition(&mut self, set: SetId, when_zero: bool) -> SetId {
        if !when_zero && self.cover.sets.is_boolean(set) {
            return set;
        }
        let zero = self.cover.sets.constant(0, Width::W32);
        self.cover.sets.apply(if when_zero { Op::Eq } else { Op::Ne }.w32(), &[set, zero])
    }

    /// Fails with the instruction that has no cover.
    fn plan(&mut self, block: Block) -> Result<BlockPlan, &'a Inst> {
        let data = &self.source.blocks[block];
        self.cover.in_loop =
            self.cover.aim == Aim::Speed && self.flow.loop_of[block].is_some_and(|id| self.flow.loops[id].is_innermost);
        self.cover.readers.clear();
        for &constant in data.insts.iter().flat_map(|inst| &inst.args).filter(|arg| arg.value().is_none()) {
            *self.cover.readers.entry(constant).or_default() += 1;
        }
        let mut steps: Vec<Option<Step>> = data.insts.iter().map(|_| None).collect();
        let increments = self.increments(data);
        for (index, inst) in data.insts.iter().enumerate() {
            if steps[index].is_some() {
                continue;
            }
            // An increment that comes first waits for its access, and is planned there if the two do not join.
            match increments.iter().find(|increment| increment.access == index || increment.addition == index) {
                Some(increment) if increment.access == index => {
                    let addition = &data.insts[increment.addition];
                    if let Some(step) = self.stepping_access(inst, addition) {
                        (steps[index], steps[increment.addition]) = (Some(step), Some(Step::Absorbed));
                        continue;
                    }
                    steps[increment.addition] = Some(self.step(block, addition).ok_or(addition)?);
                }
                Some(_) => continue,
                None => {}
            }
            steps[index] = Some(self.step(block, inst).ok_or(inst)?);
        }
        for index in self.late_increments(data) {
            steps[index] = Some(Step::Absorbed);
        }
        let steps = steps.into_iter().flatten().collect();
        let mut edge_args = Vec::new();
        for edge in &data.edges {
            for (&arg, &param) in edge.args.iter().zip(&self.source.blocks[edge.to].params) {
                edge_args.push(self.need(arg, self.banks[param]));
            }
        }
        Ok(BlockPlan { steps, edge_args })
    }

    fn step(&mut self, block: Block, inst: &Inst) -> Option<Step> {
        for value in inst.uses() {
            let is_from_outside = self.flow.loop_of[self.homes[value]] != self.flow.loop_of[block];
            self.cover.describe(self.set_of[value], self.uses[value] > 1, is_from_outside);
        }
        let mut args = SmallVec::new();
        let passed = match &inst.kind {
            Kind::Op(opcode) if opcode.op.is_pure() => return Some(self.primitive(*opcode, inst)),
            Kind::Op(opcode) => return self.access(*opcode, inst),
            Kind::Guarded(opcode) => return self.guarded_access(*opcode, inst),
            Kind::Intrinsic(form) => return self.intrinsic(*form, inst),
            Kind::LoopStart(level) => return self.loop_start(*level, inst),
            Kind::LoopEnd(level) => return self.loop_end(*level, inst),
            Kind::Branch => return self.branch(block, inst),
            Kind::Call(signature) => {
                let catalog = &self.selector.abilities.catalog;
                if matches!(inst.args[0], Operand::Address(_)) && catalog.call.is_some() {
                    args.push(None);
                } else {
                    catalog.call_register?;
                    args.push(Some(self.need(inst.args[0], Catalog::INTEGERS)));
                }
                for (&result, param) in inst.results.iter().zip(&signature.results) {
                    self.give(result, self.bank_of(param)?);
                }
                &signature.params
            }
            Kind::TailCall(signature) => {
                let catalog = &self.selector.abilities.catalog;
                let can_name = catalog.jump.is_some() && matches!(inst.args[0], Operand::Address(_));
                if can_name && !self.selector.prefers_register_for_tail_calls() {
                    args.push(None);
                } else {
                    catalog.jump_register?;
                    args.push(Some(self.need(inst.args[0], Catalog::INTEGERS)));
                }
                &signature.params
            }
            Kind::Return => &self.source.signature.results,
            _ => {
                inst.results.iter().for_each(|&result| self.give(result, Catalog::INTEGERS));
                return Some(Step::Keep(
                    None,
                    inst.args.iter().map(|&arg| Some(self.need(arg, Catalog::INTEGERS))).collect(),
                ));
            }
        };
        for (&arg, param) in inst.args[args.len()..].iter().zip(passed) {
            args.push(Some(self.need(arg, self.bank_of(param)?)));
        }
        Some(Step::Keep(None, args))
    }

    fn inputs(&mut self, opcode: Opcode, args: &[Operand]) -> SmallVec<[SetId; 3]> {
        args.iter().enumerate().map(|(index, &arg)| self.set(arg, opcode.input_width(index))).collect()
    }

    /// The halves of the pairs from which a 64-bit set is computed.
    fn words_read_by(&self, whole: SetId) -> SmallVec<[SetId; 4]> {
        let inputs = |set: SetId| self.cover.sets.nodes(set).first().map_or(&[][..], |node| node.inputs());
        let is_wide = |set: &&SetId| self.cover.sets.sets[**set].width == Width::W64;
        inputs(whole).iter().filter(is_wide).flat_map(|&pair| inputs(pair)).copied().collect()
    }

    fn primitive(&mut self, opcode: Opcode, inst: &Inst) -> Step {
        let mut inputs = self.inputs(opcode, &inst.args);
        if opcode.op == Op::Select {
            inputs[0] = self.condition(inputs[0], false);
        }
        let (mut set, result) = (self.cover.sets.apply(opcode, &inputs), inst.results[0]);
        let role = match inst.args[..] {
            // Most users can test a flag either way round, so its negation is not paid for in advance.
            [_, Operand::Const(0)] if opcode.op == Op::Eq && self.cover.sets.is_boolean(inputs[0]) => Role::Helper,
            _ if self.uses[result] > 1 => Role::Shared,
            _ => Role::Private,
        };
        let direct = if matches!(opcode.op, Op::Low | Op::High) {
            self.words_read_by(inputs[0])
        } else {
            inputs.iter().copied().collect()
        };
        self.cover.settle(set, &direct, role);
        // Rules can lose their way among particular inputs. `mdlc check` has seen them succeed on unknown ones.
        if self.cover.least_cost(set) == IMPOSSIBLE
            && opcode.width == Width::W32
            && opcode.result_width() == Width::W32
            && self.selector.abilities.supports(opcode)
        {
            for (index, input) in inputs.iter_mut().enumerate() {
                let is_condition = index == 0 && opcode.op == Op::Select;
                let width = opcode.input_width(index);
                *input = self
                    .cover
                    .disguise(*input, if is_condition { Bits::of_const(1, width) } else { Bits::unknown(width) });
            }
            let plain = self.cover.sets.apply(opcode, &inputs);
            self.cover.settle(plain, &inputs, role);
            set = if self.cover.least_cost(plain) == IMPOSSIBLE { set } else { plain };
        }
        self.set_of[result] = set;
        Step::Pure(set)
    }

    /// For each set, a bit for each bank in which some cover reads it.
    fn demand(&mut self) -> IndexVec<SetId, u32> {
        let mut demand = index_vec![0; self.cover.sets.sets.len()];
        while let Some((set, bank)) = self.needed.pop() {
            if demand[set] >> bank.index() & 1 == 0 {
                demand[set] |= 1 << bank.index();
                match self.cover.choice(set, bank) {
                    Some(Choice::Form(found)) => self.needed.extend(self.cover.needs(&found)),
                    Some(Choice::SameAs(other)) => self.needed.push((other, bank)),
                    Some(Choice::Given(_)) | None => {}
                }
            }
        }
        demand
    }
}
