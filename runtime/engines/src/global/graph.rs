//! The program graph: a function's operations, where each stands, and who reads each value.

use super::profile::Profile;
use super::table::Table;
use super::{Method, Remark};
use crate::Context;
use crate::liveness::Liveness;
use crate::pools::Pools;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{FormId, OperandKind};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, Fact};
use mdl_ir::{Block, Inst, Kind, Operand, Type, Value};
use mdl_select::{Generator, Glue, Selected};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

mdl_core::index!(pub(super) OpId: u32);
mdl_core::index!(pub(super) RunId: u32);

/// The most operations in a run, which bounds the work on a long block.
const MAX_RUN: usize = 360;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nature {
    Pure,
    /// A pure operation that only gives a value a second register.
    Copy,
    Access,
    /// It stays in its run.
    Pinned,
}

#[derive(Clone)]
pub(super) struct Op {
    pub inst: Inst,
    /// Its form, or the one that times what is written out later.
    pub form: Option<FormId>,
    pub nature: Nature,
    pub origin: Option<InstRef>,
    /// `None` once it is deleted.
    pub run: Option<RunId>,
    pub place: Option<Place>,
    /// The operations of its run that it follows for another reason than a value, and by how many cycles.
    pub after: SmallVec<[(OpId, u8); 2]>,
    /// The longest path from it to its run's end.
    pub height: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub cycle: u32,
    /// The form, or its variant that forwards operands.
    pub form: FormId,
}

/// A block, or a part of one that ends at a call or a move of the stack.
pub(super) struct Run {
    pub block: Block,
    /// In an order that is correct.
    pub ops: Vec<OpId>,
    pub end: Option<OpId>,
    pub live_out: Vec<Value>,
    pub table: Table,
    pub profile: Profile,
    /// The cycles on the shortest path from the function's entry, and its own.
    pub start: u32,
    pub length: u32,
    /// The greatest height in it, and the one to expect after it if heights span its cluster.
    pub height: u32,
    pub onward_height: Option<u32>,
    pub is_scheduled: bool,
    /// It is a pipelined loop's kernel, which nothing enters or leaves.
    pub is_kernel: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Node {
    Op(OpId),
    /// As a definer, the block's parameters; as a user, its edges.
    Block(Block),
}

pub(super) struct Graph<'a> {
    pub context: Context<'a>,
    pub method: Method,
    /// Its blocks keep their parameters and edges, and their instructions are in `ops`.
    pub selected: Selected,
    pub ops: IndexVec<OpId, Op>,
    pub runs: IndexVec<RunId, Run>,
    /// The first and the last run of each block.
    pub runs_of: IndexVec<Block, [RunId; 2]>,
    pub definer: IndexVec<Value, Node>,
    /// Once for each use.
    pub users: IndexVec<Value, SmallVec<[Node; 2]>>,
    /// Each block's place in reverse post-order.
    pub positions: IndexVec<Block, u32>,
    /// The edges that the function's last blocks lie on.
    pub split_edges: Vec<(Block, u32)>,
    /// The results that have become parameters.
    pub isolated: FxHashSet<Value>,
    pub pools: Pools,
    pub steps: Vec<Derivation>,
    pub remarks: Vec<Remark>,
    pub generator: Generator<'a>,
    pub glue: Glue<'a>,
}

impl<'a> Graph<'a> {
    pub fn new(mut selected: Selected, method: Method, context: Context<'a>) -> Self {
        let (liveness, count) = (Liveness::of(&selected), selected.function.values.len());
        let bodies: IndexVec<Block, Vec<Inst>> =
            selected.function.blocks.iter_mut().map(|block| std::mem::take(&mut block.insts)).collect();
        let mut graph = Graph {
            context,
            method,
            ops: IndexVec::new(),
            runs: IndexVec::new(),
            runs_of: IndexVec::new(),
            definer: index_vec![Node::Block(mdl_ir::Function::ENTRY); count],
            users: index_vec![SmallVec::new(); count],
            positions: selected.flow.positions(),
            split_edges: Vec::new(),
            isolated: FxHashSet::default(),
            pools: Pools::new(&selected, context).sparing(method.spare_eighths),
            steps: Vec::new(),
            remarks: Vec::new(),
            generator: Generator::new(context.selector, method.may_reassociate),
            glue: Glue::new(context.selector),
            selected,
        };
        for ((block, insts), live_out) in bodies.into_iter_enumerated().zip(liveness.live_out) {
            graph.add_block(block, insts, live_out);
        }
        graph
    }

    fn add_block(&mut self, block: Block, insts: Vec<Inst>, live_out: Vec<Value>) {
        let (first, count) = (self.add_run(block), insts.len());
        let mut run = first;
        for (index, inst) in insts.into_iter().enumerate() {
            let is_last = index + 1 == count;
            let ends_run = is_last || !matches!(inst.kind, Kind::Form(_) | Kind::EntryAddress(_));
            let op = self.add_op(inst, Some(InstRef { block, index: index as u32 }), run);
            match ends_run {
                true => (self.runs[run].end, self.ops[op].nature) = (Some(op), Nature::Pinned),
                false => self.runs[run].ops.push(op),
            }
            if !is_last && (ends_run || self.runs[run].ops.len() == MAX_RUN) {
                run = self.add_run(block);
            }
        }
        self.runs_of.push([first, run]);
        self.runs[run].live_out = live_out;
        for later in (first.index() + 1..=run.index()).rev().map(RunId::new) {
            let mut live: FxHashSet<Value> = self.runs[later].live_out.iter().copied().collect();
            live.extend(self.all_ops(later).flat_map(|op| self.ops[op].inst.uses()));
            live.retain(|&value| self.run_of(value) != Some(later));
            self.runs[later - 1].live_out = live.into_iter().collect();
        }
        let data = &self.selected.function.blocks[block];
        data.params.iter().for_each(|&param| self.definer[param] = Node::Block(block));
        data.operands().filter_map(|arg| arg.value()).for_each(|value| self.users[value].push(Node::Block(block)));
    }

    fn add_run(&mut self, block: Block) -> RunId {
        self.runs.push(Run {
            block,
            ops: Vec::new(),
            end: None,
            live_out: Vec::new(),
            table: Table::default(),
            profile: Profile::default(),
            start: 0,
            length: 0,
            height: 0,
            onward_height: None,
            is_scheduled: false,
            is_kernel: false,
        })
    }

    /// The caller puts it in the run's order.
    pub fn add_op(&mut self, inst: Inst, origin: Option<InstRef>, run: RunId) -> OpId {
        let (machine, catalog) = (self.context.selector.machine, &self.context.selector.abilities.catalog);
        let reads_moving_stack =
            self.selected.function.frame.is_some_and(|frame| frame.base != machine.abi.stack_pointer)
                && inst.args.contains(&Operand::Register(machine.abi.stack_pointer));
        let (form, nature) = match inst.kind {
            Kind::Form(form) => {
                let has_label = machine.forms[form].operands.iter().any(|it| matches!(it.kind, OperandKind::Label(_)));
                let nature = match inst.access {
                    Some(_) => Nature::Access,
                    None if Graph::is_separating_copy(&inst, &self.selected, self.context) => Nature::Copy,
                    None => Nature::Pure,
                };
                (
                    Some(form),
                    if has_label || reads_moving_stack || machine.forms[form].jump().is_some() {
                        Nature::Pinned
                    } else {
                        nature
                    },
                )
            }
            Kind::Call(_) => (catalog.call.or(catalog.call_register).map(|call| call.form), Nature::Pinned),
            Kind::Return => (catalog.ret.map(|ret| ret.form), Nature::Pinned),
            Kind::Jump => {
                let block = self.runs[run].block;
                let falls = self.selected.function.blocks[block].edges[0].to == block + 1;
                (catalog.jump.filter(|_| !falls).map(|jump| jump.form), Nature::Pinned)
            }
            Kind::Unreachable => (None, Nature::Pinned),
            _ => (catalog.banks[Catalog::INTEGERS].copy.map(|copy| catalog.patterns[copy].form), Nature::Pinned),
        };
        let origin = origin.filter(|_| !matches!(nature, Nature::Pure | Nature::Copy));
        let op = self.ops.push(Op {
            inst,
            form,
            nature,
            origin,
            run: Some(run),
            place: None,
            after: SmallVec::new(),
            height: 0,
        });
        self.attach(op);
        op
    }

    pub fn attach(&mut self, op: OpId) {
        let inst = &self.ops[op].inst;
        inst.uses().for_each(|value| self.users[value].push(Node::Op(op)));
        inst.results.iter().for_each(|&result| self.definer[result] = Node::Op(op));
    }

    pub fn detach(&mut self, op: OpId) {
        for value in self.ops[op].inst.uses() {
            forget(&mut self.users[value], Node::Op(op));
        }
    }

    /// Puts `op` in its run's order, just before `later` or else last.
    pub fn insert_before(&mut self, op: OpId, later: OpId) {
        let Some(run) = self.ops[op].run else { return };
        let ops = &mut self.runs[run].ops;
        ops.insert(ops.iter().position(|&other| other == later).unwrap_or(ops.len()), op);
    }

    /// Takes an operation out of its run, and gives back its resources.
    pub fn remove(&mut self, op: OpId) {
        let Some(run) = self.ops[op].run.take() else { return };
        self.runs[run].ops.retain(|&other| other != op);
        if self.ops[op].place.take().is_some() {
            self.runs[run].table = self.table_of(self.all_ops(run));
        }
    }

    /// Deletes what only led to these values, as far as it is in `within`. Returns all that lost a user.
    pub fn sweep(&mut self, mut values: Vec<Value>, within: Option<RunId>) -> Vec<Value> {
        let mut next = 0;
        while let Some(&value) = values.get(next) {
            next += 1;
            let Node::Op(id) = self.definer[value] else { continue };
            let op = &self.ops[id];
            let is_unread = op.inst.results.iter().all(|&result| self.users[result].is_empty());
            if matches!(op.nature, Nature::Pure | Nature::Copy)
                && op.run.is_some_and(|run| within.is_none_or(|only| only == run))
                && is_unread
            {
                values.extend(op.inst.uses());
                self.detach(id);
                self.remove(id);
            }
        }
        values
    }

    pub fn new_value(&mut self, bank: BankId, cluster: Option<u8>) -> Value {
        let width = self.context.selector.abilities.catalog.banks[bank].width;
        let value = self.selected.add_value(Type::new(width, false), bank, cluster);
        self.definer.push(Node::Block(mdl_ir::Function::ENTRY));
        self.users.push(SmallVec::new());
        self.pools.of.push(Pools::choose(value, &self.selected, self.context));
        value
    }

    pub fn new_value_like(&mut self, old: Value) -> Value {
        self.new_value(self.selected.banks[old], self.selected.cluster(old))
    }

    /// A new name for a value.
    pub fn rename(&mut self, old: Value) -> Value {
        let new = self.new_value_like(old);
        self.steps.push(Derivation::Rename { new, old });
        new
    }

    /// Makes a user read `new` wherever it read `old`.
    pub fn redirect(&mut self, user: Node, old: Value, new: Value) {
        let args: SmallVec<[&mut Operand; 4]> = match user {
            Node::Op(op) => self.ops[op].inst.args.iter_mut().collect(),
            Node::Block(block) => self.selected.function.blocks[block].operands_mut().collect(),
        };
        for arg in args.into_iter().filter(|arg| **arg == old.into()) {
            *arg = new.into();
            forget(&mut self.users[old], user);
            self.users[new].push(user);
        }
    }

    pub fn all_ops(&self, run: RunId) -> impl DoubleEndedIterator<Item = OpId> + use<'_> {
        self.runs[run].ops.iter().copied().chain(self.runs[run].end)
    }

    pub fn definition(&self, value: Value) -> Option<&Op> {
        if let Node::Op(op) = self.definer[value] { Some(&self.ops[op]) } else { None }
    }

    /// The run of the operation that defines it.
    pub fn run_of(&self, value: Value) -> Option<RunId> {
        self.definition(value)?.run
    }

    pub fn block_of(&self, value: Value) -> Option<Block> {
        match self.definer[value] {
            Node::Op(op) => Some(self.runs[self.ops[op].run?].block),
            Node::Block(block) => Some(block),
        }
    }

    pub fn fact(&self, op: OpId) -> Fact {
        Fact { inst: self.ops[op].inst.clone(), origin: self.ops[op].origin }
    }

    /// The parameters to which edges pass a value.
    pub fn receivers(&self, value: Value) -> impl Iterator<Item = (Block, usize)> + use<'_> {
        let blocks =
            self.users[value].iter().filter_map(|&user| if let Node::Block(block) = user { Some(block) } else { None });
        let edges = blocks.flat_map(|block| &self.selected.function.blocks[block].edges);
        edges.filter_map(move |edge| Some((edge.to, edge.args.iter().position(|&arg| arg == value.into())?)))
    }

    /// The blocks on these edges need no jump while they are empty.
    pub fn set_split_edges(&mut self, edges: &[(Block, u32)]) {
        self.split_edges = edges.to_vec();
        let ends = self.runs.iter().rev().take(edges.len()).filter_map(|run| run.end);
        ends.for_each(|end| self.ops[end].form = None);
    }

    pub fn is_on_edge(&self, block: Block) -> bool {
        block.index() + self.split_edges.len() >= self.runs_of.len()
    }

    /// The edge as it was before any was split.
    pub fn source_edge(&self, edge: (Block, u32)) -> (Block, u32) {
        (edge.0.index() + self.split_edges.len())
            .checked_sub(self.runs_of.len())
            .map_or(edge, |index| self.split_edges[index])
    }

    pub fn is_whole_loop(&self, run: RunId) -> bool {
        let block = self.runs[run].block;
        self.runs_of[block] == [run; 2]
            && self.selected.function.blocks[block].edges.iter().any(|edge| edge.to == block)
    }
}

fn forget(users: &mut SmallVec<[Node; 2]>, user: Node) {
    if let Some(position) = users.iter().rposition(|&other| other == user) {
        users.swap_remove(position);
    }
}
