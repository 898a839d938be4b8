//! Writes the chosen operations into blocks, reusing those that dominate and hoisting those that a loop repeats.

use super::hoisting::Room;
use super::{BlockPlan, Step};
use crate::cover::{Cover, Sink};
use crate::{Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::FormId;
use mdl_core::plan::{BankId, Catalog, Pattern, Root};
use mdl_ir::flow::Flow;
use mdl_ir::{Access, Block, BlockData, Function, Inst, Kind, Location, Operand, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

type Arguments = SmallVec<[Operand; 3]>;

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
    /// The last operation with several results for each form and arguments, since one may serve several sets.
    several: FxHashMap<(FormId, Arguments), SmallVec<[Value; 2]>>,
    room: Room,
    may_hoist: bool,
    block: Block,
    location: Location,
}

impl<'a> Emitter<'a> {
    pub fn new(
        selector: Selector<'a>,
        source: &Function,
        flow: &'a Flow,
        frequencies: &'a IndexVec<Block, f32>,
        (values, banks): (IndexVec<Value, Type>, IndexVec<Value, BankId>),
        sets: usize,
        room: Room,
    ) -> Self {
        let catalog = &selector.abilities.catalog;
        Emitter {
            selector,
            flow,
            frequencies,
            blocks: index_vec![BlockData::default(); source.blocks.len()],
            values,
            defined_in: index_vec![Function::ENTRY; banks.len()],
            banks,
            made: vec![None; sets * catalog.banks.len()],
            several: FxHashMap::default(),
            room,
            may_hoist: true,
            block: Function::ENTRY,
            location: Location::default(),
        }
    }

    pub fn finish(self) -> (IndexVec<Block, BlockData>, IndexVec<Value, Type>, IndexVec<Value, BankId>) {
        (self.blocks, self.values, self.banks)
    }

    /// Blocks must come in pre-order of the dominator tree. Fails with the instruction that has no cover.
    pub fn emit_block<'s>(
        &mut self,
        block: Block,
        source: &'s BlockData,
        plan: BlockPlan,
        cover: &Cover,
        demand: &IndexVec<SetId, u32>,
    ) -> Result<(), &'s Inst> {
        self.block = block;
        source.definitions().for_each(|value| self.defined_in[value] = block);
        self.blocks[block] =
            BlockData { params: source.params.clone(), insts: Vec::new(), edges: source.edges.clone() };
        for (index, (inst, step)) in source.insts.iter().zip(plan.steps).enumerate() {
            self.location = inst.location;
            if index + 1 == source.insts.len() {
                // Each constant gets a value of its own, which can share its parameter's register.
                let values = plan.edge_args.iter().map(|&(set, bank)| {
                    let key = self.key(set, bank);
                    let is_constant = cover.sets.is_constant(set);
                    let shared = self.made[key].take_if(|_| is_constant);
                    self.may_hoist = !is_constant;
                    let value = cover.realize(set, bank, self);
                    self.may_hoist = true;
                    if is_constant {
                        self.made[key] = shared;
                    }
                    value
                });
                let values: Vec<Value> = values.collect::<Option<_>>().ok_or(inst)?;
                let args = self.blocks[block].edges.iter_mut().flat_map(|edge| &mut edge.args);
                args.zip(values).for_each(|(arg, value)| *arg = value.into());
            }
            self.emit_step(inst, step, cover, demand).ok_or(inst)?;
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
            Step::Absorbed => return Some(()),
            Step::Access { found, extent, results } => {
                let (form, args) = (cover.pattern(&found).form, cover.arguments(&found, self)?);
                results.iter().for_each(|&(_, value)| self.defined_in[value] = self.block);
                let access = inst.access.as_deref().map(|&access| Box::new(Access { extent: Some(extent), ..access }));
                Inst {
                    kind: Kind::Form(form),
                    args,
                    results: self.results(form, &results),
                    access,
                    location: inst.location,
                }
            }
            Step::Branch { found, swaps_edges } => {
                if swaps_edges {
                    self.blocks[self.block].edges.swap(0, 1);
                }
                Inst::new(Kind::Form(cover.pattern(&found).form), &cover.arguments(&found, self)?, &[], inst.location)
            }
            Step::Keep(other, needs) => {
                let mut new = other.map_or_else(|| inst.clone(), |other| *other);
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

    /// A value for each output of the form: new ones, apart from those given.
    fn results(&mut self, form: FormId, given: &[(usize, Value)]) -> SmallVec<[Value; 2]> {
        let catalog = &self.selector.abilities.catalog;
        let form = &self.selector.machine.forms[form];
        let result = |(index, &operand): (usize, &u8)| match given.iter().find(|(output, _)| *output == index) {
            Some(&(_, value)) => value,
            None => {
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
            if !self.may_hoist
                || !is_invariant
                || room[bank] == 0
                || self.frequencies[target] < self.frequencies[*preheader]
            {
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

    fn remember(&mut self, set: Option<SetId>, bank: BankId, value: Value, confined: Option<Block>) {
        if let Some(key) = set.map(|set| self.key(set, bank)) {
            self.made[key] = Some((value, confined));
        }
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

    fn emit(&mut self, set: Option<SetId>, pattern: &Pattern, args: Arguments) -> Value {
        let Root::Value(bank) = pattern.root else { unreachable!("only values are inputs of a cover") };
        // A copy that belongs to no set is half of a pair, which others may read too.
        let has_several = self.selector.machine.forms[pattern.form].outputs.len() > 1 || set.is_none();
        let earlier = has_several.then(|| self.several.get(&(pattern.form, args.clone()))).flatten();
        if let Some(value) = earlier.map(|results| results[pattern.output])
            && self.flow.dominates(self.defined_in[value], self.block)
        {
            self.remember(set, bank, value, None);
            return value;
        }
        let results = self.results(pattern.form, &[]);
        let value = results[pattern.output];
        if has_several {
            self.several.insert((pattern.form, args.clone()), results.clone());
        }
        let inst = Inst { kind: Kind::Form(pattern.form), args, results, access: None, location: self.location };
        // A constant is cheaper to make again than to keep in a register between blocks.
        let is_constant = inst.uses().next().is_none();
        let is_hoisted = self.place(inst, bank);
        self.remember(set, bank, value, (is_constant && !is_hoisted).then_some(self.block));
        value
    }
}
