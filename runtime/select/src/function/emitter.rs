//! Writes the chosen operations into blocks, reusing those that dominate and hoisting those that a loop repeats.

use super::{BlockPlan, Step, Unselectable, unselectable};
use crate::cover::{Cover, Sink};
use crate::{Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog, Pattern, Root};
use mdl_core::{FormId, RegisterSet};
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, BlockData, Function, Inst, Kind, Location, Operand, Type, Value};
use smallvec::SmallVec;

pub(super) struct Emitter<'a> {
    selector: Selector<'a>,
    flow: &'a Flow,
    frequencies: &'a IndexVec<Block, f32>,
    blocks: IndexVec<Block, BlockData>,
    values: IndexVec<Value, Type>,
    banks: IndexVec<Value, BankId>,
    defined_in: IndexVec<Value, Block>,
    /// For each set and bank, the last value made, and the block to which its reuse is confined.
    made: Vec<Option<(Value, Option<Block>)>>,
    /// Each loop's preheader, and how many more values of each bank may stay in registers throughout it.
    room: IndexVec<LoopId, (Option<Block>, IndexVec<BankId, usize>)>,
    block: Block,
    location: Location,
}

impl<'a> Emitter<'a> {
    pub fn new(
        selector: Selector<'a>,
        source: &Function,
        flow: &'a Flow,
        frequencies: &'a IndexVec<Block, f32>,
        banks: IndexVec<Value, BankId>,
        sets: usize,
    ) -> Self {
        let catalog = &selector.abilities.catalog;
        let calls = |block: &BlockData| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)));
        let calls: IndexVec<Block, bool> = source.blocks.iter().map(calls).collect();
        let room = flow.loops.iter_enumerated().map(|(id, found)| {
            let often_calls =
                found.blocks.iter().any(|&block| calls[block] && frequencies[block] * 8.0 > frequencies[found.header]);
            let share = |registers: RegisterSet| match often_calls {
                true => (registers & selector.machine.abi.preserved).len() / 4,
                false => registers.len() / 3,
            };
            (flow.preheader(source, id), catalog.banks.iter().map(|bank| share(bank.allocatable)).collect())
        });
        Emitter {
            selector,
            flow,
            frequencies,
            blocks: index_vec![BlockData::default(); source.blocks.len()],
            values: source.values.clone(),
            defined_in: index_vec![Function::ENTRY; banks.len()],
            banks,
            made: vec![None; sets * catalog.banks.len()],
            room: room.collect(),
            block: Function::ENTRY,
            location: Location::default(),
        }
    }

    pub fn finish(self) -> (IndexVec<Block, BlockData>, IndexVec<Value, Type>, IndexVec<Value, BankId>) {
        (self.blocks, self.values, self.banks)
    }

    /// Blocks must come in pre-order of the dominator tree.
    pub fn emit_block(
        &mut self,
        block: Block,
        source: &BlockData,
        plan: BlockPlan,
        cover: &Cover,
        demand: &IndexVec<SetId, u32>,
    ) -> Result<(), Unselectable> {
        self.block = block;
        source.definitions().for_each(|value| self.defined_in[value] = block);
        self.blocks[block] =
            BlockData { params: source.params.clone(), insts: Vec::new(), edges: source.edges.clone() };
        for (index, (inst, step)) in source.insts.iter().zip(plan.steps).enumerate() {
            self.location = inst.location;
            if index + 1 == source.insts.len() {
                let values = plan.edge_args.iter().map(|&(set, bank)| cover.realize(set, bank, self));
                let values: Vec<Value> = values.collect::<Option<_>>().ok_or_else(|| unselectable(inst))?;
                let args = self.blocks[block].edges.iter_mut().flat_map(|edge| &mut edge.args);
                args.zip(values).for_each(|(arg, value)| *arg = value.into());
            }
            self.emit_step(inst, step, cover, demand).ok_or_else(|| unselectable(inst))?;
        }
        Ok(())
    }

    fn emit_step(&mut self, inst: &Inst, step: Step, cover: &Cover, demand: &IndexVec<SetId, u32>) -> Option<()> {
        let catalog = &self.selector.abilities.catalog;
        let mut new = match step {
            Step::Pure(set) => {
                for bank in catalog.banks.indices().filter(|bank| demand[set] >> bank.index() & 1 != 0) {
                    cover.realize(set, bank, self)?;
                }
                return Some(());
            }
            Step::Form { found, extent, swaps_edges } => {
                let (pattern, args) = (cover.pattern(&found), cover.arguments(&found, self)?);
                let given = inst.results.first().map(|&result| (pattern.output, result));
                let results = self.results(pattern.form, given);
                let access = inst.access.as_deref().map(|&access| Box::new(mdl_ir::Access { extent, ..access }));
                if swaps_edges {
                    self.blocks[self.block].edges.swap(0, 1);
                }
                Inst { kind: Kind::Form(pattern.form), args, results, access, location: inst.location }
            }
            Step::Keep(needs) => {
                let mut new = inst.clone();
                for (arg, need) in new.args.iter_mut().zip(needs) {
                    if let Some((set, bank)) = need {
                        *arg = cover.realize(set, bank, self)?.into();
                    }
                }
                new
            }
        };
        match new.kind {
            Kind::EntryAddress(_) => {
                self.place(new, Catalog::INTEGERS);
                return Some(());
            }
            Kind::JumpTo => new.kind = Kind::Form(catalog.jump_register.filter(|jump| jump.link.is_none())?.form),
            _ => {}
        }
        self.blocks[self.block].insts.push(new);
        Some(())
    }

    /// A value for each output of the form: new ones, apart from the one given.
    fn results(&mut self, form: FormId, given: Option<(usize, Value)>) -> SmallVec<[Value; 2]> {
        let catalog = &self.selector.abilities.catalog;
        let form = &self.selector.machine.forms[form];
        let result = |(index, &operand): (usize, &u8)| match given {
            Some((output, value)) if output == index => value,
            _ => {
                let bank = form.class_of(operand).and_then(|class| catalog.bank_of[class]);
                let bank = bank.expect("every register operand of a pattern has a bank");
                self.banks.push(bank);
                self.defined_in.push(self.block);
                self.values.push(Type::new(catalog.banks[bank].width, false))
            }
        };
        form.outputs.iter().enumerate().map(result).collect()
    }

    /// Puts a pure instruction before the outermost loop that it can leave, and returns whether it left one.
    fn place(&mut self, inst: Inst, bank: BankId) -> bool {
        let flow = self.flow;
        let mut target = self.block;
        for id in flow.loops_around(self.block) {
            let (Some(preheader), room) = &mut self.room[id] else { break };
            let is_invariant = inst.uses().all(|value| flow.dominates(self.defined_in[value], *preheader));
            if !is_invariant || room[bank] == 0 || self.frequencies[target] < self.frequencies[*preheader] {
                break;
            }
            room[bank] -= 1;
            target = *preheader;
        }
        inst.results.iter().for_each(|&result| self.defined_in[result] = target);
        if target == self.block {
            self.blocks[target].insts.push(inst);
        } else {
            self.blocks[target].append(inst);
        }
        target != self.block
    }

    fn key(&self, set: SetId, bank: BankId) -> usize {
        set.index() * self.selector.abilities.catalog.banks.len() + bank.index()
    }
}

impl Sink for Emitter<'_> {
    fn known(&self, set: SetId, bank: BankId) -> Option<Value> {
        let (value, confined) = self.made[self.key(set, bank)]?;
        confined
            .map_or_else(|| self.flow.dominates(self.defined_in[value], self.block), |to| to == self.block)
            .then_some(value)
    }

    fn emit(&mut self, set: Option<SetId>, pattern: &Pattern, args: SmallVec<[Operand; 3]>) -> Value {
        let Root::Value(bank) = pattern.root else { unreachable!("only values are inputs of a cover") };
        let results = self.results(pattern.form, None);
        let value = results[pattern.output];
        let inst = Inst { kind: Kind::Form(pattern.form), args, results, access: None, location: self.location };
        // A constant is cheaper to make again than to keep in a register between blocks.
        let is_constant = inst.uses().next().is_none();
        let is_hoisted = self.place(inst, bank);
        if let Some(set) = set {
            let key = self.key(set, bank);
            self.made[key] = Some((value, (is_constant && !is_hoisted).then_some(self.block)));
        }
        value
    }
}
