//! Selection for a whole function: cover each instruction, mark what is needed, and emit it.

mod emitter;

use crate::cover::{Choice, Cover, Role};
use crate::{Match, Node, Selector, SetId};
use emitter::Emitter;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog, Root};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Address, Block, Function, Inst, Kind, Location, Operand, Param, Value};
use smallvec::SmallVec;

/// A function of machine operations.
pub struct Selected {
    pub function: Function,
    pub banks: IndexVec<Value, BankId>,
    pub flow: Flow,
    pub frequencies: IndexVec<Block, f32>,
}

/// An instruction for which the machine has no operations.
#[derive(Debug)]
pub struct Unselectable {
    pub location: Location,
    pub what: String,
}

/// What a jump in place of a fall-through is taken to cost.
const EXTRA_JUMP: u32 = 12;

/// How one instruction will be emitted.
enum Step {
    /// It is computed here, into each bank that needs it.
    Pure(SetId),
    Form {
        found: Match,
        extent: Option<(u32, i32, u32)>,
        swaps_edges: bool,
    },
    /// It stays. Each argument is a set in a bank, or stays too.
    Keep(SmallVec<[Option<(SetId, BankId)>; 2]>),
}

struct Selection<'a> {
    selector: Selector<'a>,
    source: &'a Function,
    flow: &'a Flow,
    cover: Cover<'a>,
    known: KnownBits,
    uses: IndexVec<Value, u32>,
    set_of: IndexVec<Value, SetId>,
    /// The bank of each value that is given, not computed.
    banks: IndexVec<Value, BankId>,
    needed: Vec<(SetId, BankId)>,
}

/// Needs a legal function with the calling convention applied, and its blocks in their final order.
pub fn select(mut source: Function, selector: Selector) -> Result<Selected, Unselectable> {
    let flow = Flow::of(&source);
    let frequencies = flow.frequencies(&source);
    let mut selection = Selection {
        selector,
        source: &source,
        flow: &flow,
        cover: Cover::new(selector),
        known: KnownBits::of(&source, &flow.order),
        uses: source.use_counts(),
        set_of: index_vec![SetId::NONE; source.values.len()],
        banks: index_vec![Catalog::INTEGERS; source.values.len()],
        needed: Vec::new(),
    };
    selection.define_params()?;
    let plans: Vec<BlockPlan> =
        flow.dominance_order.iter().map(|&block| selection.plan(block)).collect::<Result<_, _>>()?;
    let demand = selection.demand();
    let Selection { cover, banks, .. } = selection;
    let mut emitter = Emitter::new(selector, &source, &flow, &frequencies, banks, cover.sets.sets.len());
    for (&block, plan) in flow.dominance_order.iter().zip(plans) {
        emitter.emit_block(block, &source.blocks[block], plan, &cover, &demand)?;
    }
    let (blocks, values, banks) = emitter.finish();
    drop(cover);
    (source.blocks, source.values) = (blocks, values);
    let flow = Flow::of(&source);
    Ok(Selected { function: source, banks, flow, frequencies })
}

struct BlockPlan {
    steps: Vec<Step>,
    /// The arguments of all edges, in order.
    edge_args: Vec<(SetId, BankId)>,
}

fn unselectable(inst: &Inst) -> Unselectable {
    let what = match &inst.kind {
        Kind::Op(opcode) => format!("the operation `{opcode}`"),
        Kind::Branch => "a conditional branch".to_owned(),
        Kind::Call(_) => "a call with these arguments".to_owned(),
        Kind::JumpTo => "a jump through a register".to_owned(),
        _ => "a constant or a copy that is needed here".to_owned(),
    };
    Unselectable { location: inst.location, what }
}

impl Selection<'_> {
    fn home(&self, value: Value) -> Option<BankId> {
        let ty = self.source.values[value];
        self.selector.abilities.home(mdl_ir::Type::new(ty.width(), ty.is_float() || ty.width() == Width::W64))
    }

    fn bank_of(&self, param: &Param) -> Option<BankId> {
        self.selector.abilities.catalog.bank(self.selector.machine.registers[param.register?].file, param.ty.width())
    }

    fn give(&mut self, value: Value, bank: BankId) {
        self.banks[value] = bank;
        self.set_of[value] = self.cover.given(value, bank, self.known.0[value]);
    }

    fn define_params(&mut self) -> Result<(), Unselectable> {
        let source = self.source;
        for (block, data) in source.blocks.iter_enumerated() {
            for (index, &param) in data.params.iter().enumerate() {
                let bank = if block == Function::ENTRY {
                    self.bank_of(&source.signature.params[index])
                } else {
                    self.home(param)
                };
                self.give(param, bank.ok_or_else(|| unselectable(data.terminator()))?);
            }
        }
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

    fn plan(&mut self, block: Block) -> Result<BlockPlan, Unselectable> {
        let data = &self.source.blocks[block];
        self.cover.in_loop = self.flow.loop_of[block].is_some();
        let steps = data.insts.iter().map(|inst| self.step(block, inst).ok_or_else(|| unselectable(inst)));
        let steps = steps.collect::<Result<_, _>>()?;
        let mut edge_args = Vec::new();
        for edge in &data.edges {
            for (&arg, &param) in edge.args.iter().zip(&self.source.blocks[edge.to].params) {
                edge_args.push(self.need(arg, self.banks[param]));
            }
        }
        Ok(BlockPlan { steps, edge_args })
    }

    fn step(&mut self, block: Block, inst: &Inst) -> Option<Step> {
        let mut args = SmallVec::new();
        let passed = match &inst.kind {
            Kind::Op(opcode) => return self.primitive(*opcode, inst),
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
            Kind::Return => &self.source.signature.results,
            _ => {
                inst.results.iter().for_each(|&result| self.give(result, Catalog::INTEGERS));
                return Some(Step::Keep(
                    inst.args.iter().map(|&arg| Some(self.need(arg, Catalog::INTEGERS))).collect(),
                ));
            }
        };
        for (&arg, param) in inst.args[args.len()..].iter().zip(passed) {
            args.push(Some(self.need(arg, self.bank_of(param)?)));
        }
        Some(Step::Keep(args))
    }

    fn primitive(&mut self, opcode: Opcode, inst: &Inst) -> Option<Step> {
        let sets = inst.args.iter().enumerate().map(|(index, &arg)| self.set(arg, opcode.input_width(index)));
        let mut inputs: SmallVec<[SetId; 3]> = sets.collect();
        if opcode.op == Op::Select {
            inputs[0] = self.condition(inputs[0], false);
        }
        if opcode.op.is_pure() {
            let (set, result) = (self.cover.sets.apply(opcode, &inputs), inst.results[0]);
            self.cover.settle(set, &inputs, if self.uses[result] > 1 { Role::Shared } else { Role::Private });
            self.set_of[result] = set;
            return Some(Step::Pure(set));
        }
        let mut root = Root::Effect;
        if let Some(&result) = inst.results.first() {
            self.give(result, self.home(result)?);
            root = Root::Value(self.banks[result]);
        }
        let (_, found) = self.cover.best_at(Node::new(opcode, &inputs), &inputs, root)?;
        self.needed.extend(self.cover.needs(&found));
        let (base, offset) = self.base_and_offset(inputs[0]);
        Some(Step::Form { found, extent: Some((base.raw(), offset, opcode.access_bytes()?)), swaps_edges: false })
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

    /// Tests whichever way is cheaper, counting the jump that a missed fall-through needs.
    fn branch(&mut self, block: Block, inst: &Inst) -> Option<Step> {
        let edges = &self.source.blocks[block].edges;
        let probabilities = self.flow.probabilities(self.source, block);
        let falls_to = edges.iter().position(|edge| edge.to == block + 1);
        let second = falls_to.unwrap_or(usize::from(probabilities[1] <= probabilities[0]));
        let tested = self.set(inst.args[0], Width::W32);
        let mut options = [true, false].into_iter().filter_map(|is_preferred| {
            let swaps_edges = is_preferred == (second == 0);
            let condition = self.condition(tested, swaps_edges);
            let (cost, found) =
                self.cover.best_at(Node::new(Op::BranchIf.w32(), &[condition]), &[tested], Root::Effect)?;
            Some((cost + if is_preferred { 0 } else { EXTRA_JUMP }, found, swaps_edges))
        });
        let first = options.next()?;
        let (_, found, swaps_edges) = options.next().filter(|other| other.0 < first.0).unwrap_or(first);
        self.needed.extend(self.cover.needs(&found));
        Some(Step::Form { found, extent: None, swaps_edges })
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
