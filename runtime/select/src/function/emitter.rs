//! Writes the chosen operations into blocks.
//!
//! Each instruction's plan is carried out at its place, and whatever it reads that is not there yet is emitted just
//! before it. Two things happen on the way:
//!
//! - *Reuse.* A set that has been emitted in a dominating block is not emitted again. There are two exceptions,
//!   which are cheaper to make again than to keep between blocks: a constant, and a flag where the machine has few.
//! - *Hoisting.* A pure operation whose arguments are defined outside a loop goes to the loop's preheader, while the
//!   loop has [room](super::hoisting) for one more value.
//!
//! For example, `v1 = and v0, 0x12345` in a loop may need the constant in a register. That is loaded once before the
//! loop, and all blocks of the loop share it.

use super::hoisting::HoistingRoom;
use super::plan::{
    AccessExtent, ArgumentNeeds, BankDemand, BlockPlan, FunctionPlanner, GivenOutput, InstPlan, ValueTable,
};
use crate::Aim;
use crate::cover::{Cover, OperationSink, SetInBank};
use crate::tuning::{LEAST_HOISTED_FREQUENCY, SCARCE};
use crate::{Match, Selector, SetId};
use index_vec::{IndexVec, index_vec};
use mdl_core::FormId;
use mdl_core::plan::{BankId, Catalog, Pattern, Root};
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Access, Block, BlockData, Function, Inst, Kind, Location, Operand, Type, Value, narrate};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

type FormArguments = SmallVec<[Operand; 3]>;
type FormResults = SmallVec<[Value; 2]>;

pub(super) struct EmittedFunction {
    pub blocks: IndexVec<Block, BlockData>,
    pub values: ValueTable,
}

/// A value that holds a set in a bank.
#[derive(Clone, Copy)]
struct EmittedSet {
    value: Value,
    /// The only block that may reuse it. Without one, all blocks that its definition dominates may.
    confined_to: Option<Block>,
}

pub(super) struct FunctionEmitter<'a> {
    selector: Selector<'a>,
    source: &'a Function,
    flow: &'a Flow,
    frequencies: &'a IndexVec<Block, f32>,
    cover: &'a Cover<'a>,
    demand: &'a BankDemand,
    blocks: IndexVec<Block, BlockData>,
    values: ValueTable,
    defining_blocks: IndexVec<Value, Block>,
    /// For each set, a row with the last value that was made for it in each bank.
    emitted: Vec<Option<EmittedSet>>,
    /// The results of the last operation with each form and arguments, for those that may serve several sets.
    shared_operations: FxHashMap<(FormId, FormArguments), FormResults>,
    room: IndexVec<LoopId, HoistingRoom>,
    may_hoist: bool,
    /// The block and the source location of the instruction at hand.
    block: Block,
    location: Location,
}

impl<'a> FunctionEmitter<'a> {
    pub fn new(
        planner: &'a FunctionPlanner<'a>,
        frequencies: &'a IndexVec<Block, f32>,
        demand: &'a BankDemand,
        values: ValueTable,
        room: IndexVec<LoopId, HoistingRoom>,
    ) -> Self {
        FunctionEmitter {
            selector: planner.selector,
            source: planner.source,
            flow: planner.flow,
            frequencies,
            cover: &planner.cover,
            demand,
            blocks: index_vec![BlockData::default(); planner.source.blocks.len()],
            defining_blocks: index_vec![Function::ENTRY; values.types.len()],
            values,
            emitted: vec![None; planner.cover.sets.count() * planner.catalog().banks.len()],
            shared_operations: FxHashMap::default(),
            room,
            may_hoist: true,
            block: Function::ENTRY,
            location: Location::default(),
        }
    }

    pub fn finish(self) -> EmittedFunction {
        EmittedFunction { blocks: self.blocks, values: self.values }
    }

    fn catalog(&self) -> &'a Catalog {
        &self.selector.abilities.catalog
    }

    /// Blocks must come in pre-order of the dominator tree. Fails with the instruction that has no cover.
    pub fn emit_block(&mut self, block: Block, plan: BlockPlan) -> Result<(), &'a Inst> {
        let source = &self.source.blocks[block];
        debug_assert_eq!(plan.insts.len(), source.insts.len());
        self.block = block;
        for value in source.definitions() {
            self.defining_blocks[value] = block;
        }
        self.blocks[block] =
            BlockData { params: source.params.clone(), insts: Vec::new(), edges: source.edges.clone() };
        for (index, (inst, inst_plan)) in source.insts.iter().zip(plan.insts).enumerate() {
            self.location = inst.location;
            let is_terminator = index + 1 == source.insts.len();
            if is_terminator {
                self.emit_edge_arguments(&plan.edge_args).ok_or(inst)?;
            }
            self.emit_inst(inst, inst_plan).ok_or(inst)?;
        }
        Ok(())
    }

    fn realize(&mut self, SetInBank { set, bank }: SetInBank) -> Option<Value> {
        let cover = self.cover;
        cover.realize(set, bank, self)
    }

    fn realize_arguments(&mut self, matched: &Match) -> Option<FormArguments> {
        let cover = self.cover;
        cover.realize_arguments(matched, self)
    }

    fn emit_edge_arguments(&mut self, needs: &[SetInBank]) -> Option<()> {
        let mut values = Vec::with_capacity(needs.len());
        for &need in needs {
            let is_constant = self.cover.sets.is_constant(need.set);
            values.push(if is_constant { self.emit_private_constant(need)? } else { self.realize(need)? });
        }
        let args = self.blocks[self.block].edges.iter_mut().flat_map(|edge| &mut edge.args);
        for (arg, value) in args.zip(values) {
            *arg = value.into();
        }
        Some(())
    }

    /// A constant that an edge passes gets a value of its own in this block, which can share its parameter's register.
    fn emit_private_constant(&mut self, constant: SetInBank) -> Option<Value> {
        let position = self.position_of(constant.set, constant.bank);
        let shared = self.emitted[position].take();
        self.may_hoist = false;
        let value = self.realize(constant);
        self.may_hoist = true;
        self.emitted[position] = shared;
        value
    }

    /// `None` if something that the instruction needs has no cover.
    fn emit_inst(&mut self, inst: &Inst, plan: InstPlan) -> Option<()> {
        match plan {
            InstPlan::Absorbed => {}
            InstPlan::Pure(set) => {
                for bank in self.catalog().banks.indices() {
                    if self.demand.contains(set, bank) && !self.is_scarce_flag(bank) {
                        self.realize(SetInBank { set, bank })?;
                    }
                }
            }
            InstPlan::Access { matched, extent, results } => self.emit_access(inst, &matched, extent, &results)?,
            InstPlan::Branch { matched, swaps_edges } => {
                if swaps_edges {
                    self.blocks[self.block].edges.swap(0, 1);
                }
                let args = self.realize_arguments(&matched)?;
                let form = self.cover.pattern(&matched).form;
                self.push(Inst::new(Kind::Form(form), &args, &[], inst.location));
            }
            InstPlan::Keep(needs) => self.emit_with_needs(inst.clone(), needs)?,
            InstPlan::Replace(replacement, needs) => self.emit_with_needs(*replacement, needs)?,
        }
        Some(())
    }

    fn emit_access(&mut self, inst: &Inst, matched: &Match, extent: AccessExtent, given: &[GivenOutput]) -> Option<()> {
        let form = self.cover.pattern(matched).form;
        let args = self.realize_arguments(matched)?;
        for output in given {
            self.defining_blocks[output.value] = self.block;
        }
        let results = self.results_for(form, given);
        let extent = Some((extent.base.raw(), extent.offset, extent.bytes));
        let access = inst.access.as_deref().map(|&access| Box::new(Access { extent, ..access }));
        self.push(Inst { kind: Kind::Form(form), args, results, access, location: inst.location });
        Some(())
    }

    fn emit_with_needs(&mut self, mut inst: Inst, needs: ArgumentNeeds) -> Option<()> {
        for (arg, need) in inst.args.iter_mut().zip(needs) {
            if let Some(need) = need {
                *arg = self.realize(need)?.into();
            }
        }
        match inst.kind {
            Kind::EntryAddress(_) => {
                self.place_pure(inst, Catalog::INTEGERS);
            }
            Kind::JumpTo => {
                let jump = self.catalog().jump_register?;
                // A form that also writes a link would need a result, which this instruction does not have.
                if jump.link.is_some() {
                    return None;
                }
                self.push(Inst { kind: Kind::Form(jump.form), ..inst });
            }
            _ => self.push(inst),
        }
        Some(())
    }

    fn push(&mut self, inst: Inst) {
        self.blocks[self.block].insts.push(inst);
    }

    /// A value for each output of the form: new ones, apart from those given.
    fn results_for(&mut self, form: FormId, given: &[GivenOutput]) -> FormResults {
        let catalog = self.catalog();
        let form = &self.selector.machine.forms[form];
        let mut results = FormResults::new();
        for (position, &operand) in form.outputs.iter().enumerate() {
            if let Some(given) = given.iter().find(|given| given.output == position) {
                results.push(given.value);
                continue;
            }
            let bank = form.class_of(operand).and_then(|class| catalog.bank_of[class]);
            let bank = bank.expect("every register operand of a pattern has a bank");
            results.push(self.values.add(Type::new(catalog.banks[bank].width, false), bank));
            self.defining_blocks.push(self.block);
        }
        results
    }

    /// Puts a pure instruction before the outermost loop that it can leave, and gives the block that it went to.
    fn place_pure(&mut self, inst: Inst, bank: BankId) -> Block {
        let target = if self.may_hoist { self.take_room_for(&inst, bank) } else { self.block };
        for &result in &inst.results {
            self.defining_blocks[result] = target;
        }
        if target == self.block {
            self.push(inst);
        } else {
            narrate!(
                Select,
                "v{} is hoisted from block {} to {}",
                inst.results[0].index(),
                self.block.index(),
                target.index()
            );
            // The preheader is complete, so this goes before its terminator.
            self.blocks[target].append(inst);
        }
        target
    }

    /// Takes a register of `bank` in each loop that `inst` can leave, and gives the block in which it belongs then.
    fn take_room_for(&mut self, inst: &Inst, bank: BankId) -> Block {
        let mut target = self.block;
        for id in self.flow.loops_around(self.block) {
            let room = &mut self.room[id];
            let Some(preheader) = room.preheader else { break };
            let is_invariant = inst.uses().all(|value| self.flow.dominates(self.defining_blocks[value], preheader));
            let would_run_more = self.frequencies[target] < self.frequencies[preheader];
            let is_rare =
                self.frequencies[target] < LEAST_HOISTED_FREQUENCY * self.frequencies[self.flow.loops[id].header];
            if !is_invariant || would_run_more || is_rare || room.free_registers[bank] == 0 {
                break;
            }
            room.free_registers[bank] -= 1;
            target = preheader;
        }
        target
    }

    /// Such a flag is made where it is first read in each block.
    fn is_scarce_flag(&self, bank: BankId) -> bool {
        let bank = &self.catalog().banks[bank];
        self.cover.aim == Aim::Speed && bank.is_flag && bank.allocatable.len() <= SCARCE
    }

    fn is_readable_here(&self, value: Value) -> bool {
        self.flow.dominates(self.defining_blocks[value], self.block)
    }

    fn remember(&mut self, set: Option<SetId>, bank: BankId, emitted: EmittedSet) {
        if let Some(set) = set {
            let position = self.position_of(set, bank);
            self.emitted[position] = Some(emitted);
        }
    }

    /// The place of a set and a bank in `emitted`.
    fn position_of(&self, set: SetId, bank: BankId) -> usize {
        set.index() * self.catalog().banks.len() + bank.index()
    }
}

impl OperationSink for FunctionEmitter<'_> {
    fn available(&self, set: SetId, bank: BankId) -> Option<Value> {
        let EmittedSet { value, confined_to } = self.emitted[self.position_of(set, bank)]?;
        let may_reuse = match confined_to {
            Some(block) => block == self.block,
            None => self.is_readable_here(value),
        };
        if may_reuse { Some(value) } else { None }
    }

    fn emit(&mut self, set: Option<SetId>, pattern: &Pattern, args: FormArguments) -> Value {
        let Root::Value(bank) = pattern.root else { unreachable!("only values are inputs of a cover") };
        // One operation may give both words of a product. And a copy that belongs to no set is half of a pair, which
        // others may read too.
        let may_be_shared = self.selector.machine.forms[pattern.form].outputs.len() > 1 || set.is_none();
        if may_be_shared
            && let Some(results) = self.shared_operations.get(&(pattern.form, args.clone()))
            && self.is_readable_here(results[pattern.output])
        {
            let value = results[pattern.output];
            self.remember(set, bank, EmittedSet { value, confined_to: None });
            return value;
        }

        let results = self.results_for(pattern.form, &[]);
        let value = results[pattern.output];
        if may_be_shared {
            self.shared_operations.insert((pattern.form, args.clone()), results.clone());
        }
        let inst = Inst { kind: Kind::Form(pattern.form), args, results, access: None, location: self.location };
        let is_constant = inst.uses().next().is_none();
        let is_hoisted = self.place_pure(inst, bank) != self.block;
        let confined_to =
            if (is_constant || self.is_scarce_flag(bank)) && !is_hoisted { Some(self.block) } else { None };
        self.remember(set, bank, EmittedSet { value, confined_to });
        value
    }
}
