//! The program graph: a selected function, opened so that operations can be moved, copied and replaced.
//!
//! Percolation, mutation, the trace schedulers and the pipeliner all edit this one structure. It indexes the function in
//! three ways: which operations each run has, which operation or block defines each value, and which ones read it.
//! A *run* is a basic block, or a part of one that ends at a call or a move of the stack. Nothing moves past those.
//!
//! The function stays in SSA form, so a move needs no test of what it overwrites. These hold between any two edits:
//!
//! - The operations of a run are in an order that is correct, whatever cycles they have.
//! - `users` has one entry for each argument that names a value.
//! - A run's table holds the units of just those of its operations that have a placement.
//! - Every new value or instruction is justified by an entry in `steps`, from which the checker derives it.
//!
//! The methods of [`ProgramGraph`] are queries here, and edits in [`edit`]. Each engine is free functions over those.

pub(crate) mod arrivals;
mod build;
pub(crate) mod copies;
pub(crate) mod edges;
mod edit;
mod finish;
pub(crate) mod rank;
mod registers;
mod snapshot;

pub(crate) use finish::{Finished, finish};
pub(crate) use registers::RunRegisters;
pub(crate) use snapshot::Snapshot;

use crate::context::Context;
use crate::method::Method;
use crate::remarks::Remark;
use index_vec::IndexVec;
use mdl_code::dependences::{DependenceBuilder, access_latency};
use mdl_code::pressure::{Pools, PressureProfile};
use mdl_code::table::{Placement, ReservationTable};
use mdl_code::{MachineModel, Selected};
use mdl_core::FormId;
use mdl_core::plan::FormTiming;
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, Fact};
use mdl_ir::{Block, BlockData, Inst, Kind, Value};
use mdl_select::{Generator, Glue};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

mdl_core::index!(pub(crate) OpId: u32);
mdl_core::index!(pub(crate) RunId: u32);

/// An edge of the flow graph: the block that it leaves, and its number among that block's edges.
pub(crate) type EdgeRef = (Block, u32);

/// How freely an operation can move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nature {
    Pure,
    /// A pure operation that only gives a value a second register. Nothing looks through it or merges it.
    Copy,
    Access,
    /// It stays in its run.
    Pinned,
}

#[derive(Clone)]
pub(crate) struct GraphOp {
    pub inst: Inst,
    /// Its form, or one that stands in for what the allocator will write. `None` if that will be nothing.
    pub form: Option<FormId>,
    pub nature: Nature,
    /// The instruction of the source that it carries out. Pure operations need none.
    pub origin: Option<InstRef>,
    /// `None` once it is deleted.
    pub run: Option<RunId>,
    pub placement: Option<Placement>,
    /// Its dependences on operations of its run, other than through its operands.
    pub after: SmallVec<[Precedence; 2]>,
    /// The longest path of latencies from its issue to its run's end.
    pub height: u32,
}

/// An operation must issue at least `cycles` after `earlier`.
#[derive(Clone, Copy)]
pub(crate) struct Precedence {
    pub earlier: OpId,
    pub cycles: u8,
}

pub(crate) struct GraphRun {
    pub block: Block,
    /// Without `end`.
    pub ops: Vec<OpId>,
    /// The jump, call or move of the stack that ends it. A block that is only too long is cut without one.
    pub end: Option<OpId>,
    pub live_out: Vec<Value>,
    pub table: ReservationTable,
    pub pressure: PressureProfile,
    /// The cycles before it on the shortest path from the function's entry.
    pub start: u32,
    pub length: u32,
    /// The greatest height of its operations.
    pub height: u32,
    /// The height to expect after it. It is set if heights reach into later blocks, as a trace scheduler's do.
    pub onward_height: Option<u32>,
    pub is_scheduled: bool,
    /// It is a pipelined loop's kernel, which no operation enters or leaves.
    pub is_kernel: bool,
}

/// One end of a def-use chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Op(OpId),
    /// As a definer, the block's parameters. As a user, the arguments of its edges.
    Block(Block),
}

impl Endpoint {
    pub fn op(self) -> Option<OpId> {
        match self {
            Endpoint::Op(op) => Some(op),
            Endpoint::Block(_) => None,
        }
    }
}

pub(crate) struct ProgramGraph<'a> {
    pub context: Context<'a>,
    pub method: Method,
    /// Its blocks keep their parameters and edges, but their instructions are in `ops`.
    pub selected: Selected,
    pub ops: IndexVec<OpId, GraphOp>,
    pub runs: IndexVec<RunId, GraphRun>,
    /// The first and the last run of each block. The others lie between.
    runs_of: IndexVec<Block, [RunId; 2]>,
    pub definer: IndexVec<Value, Endpoint>,
    pub users: IndexVec<Value, SmallVec<[Endpoint; 2]>>,
    /// Each block's position in reverse post-order. An edge that does not lead to a later one is a back edge.
    pub positions: IndexVec<Block, u32>,
    /// The function's last blocks were put on these edges, to take compensation code.
    split_edges: Vec<EdgeRef>,
    /// The results that have become parameters of a join, since their operations moved above it.
    pub isolated: FxHashSet<Value>,
    pub pools: Pools,
    pub steps: Vec<Derivation>,
    pub remarks: Vec<Remark>,
    pub generator: Generator<'a>,
    pub glue: Glue<'a>,
    dependences: DependenceBuilder,
}

pub(crate) fn form_of(inst: &Inst) -> Option<FormId> {
    match inst.kind {
        Kind::Form(form) => Some(form),
        _ => None,
    }
}

impl<'a> ProgramGraph<'a> {
    pub fn model(&self) -> MachineModel<'a> {
        self.context.model
    }

    pub fn timing(&self, form: FormId) -> &'a FormTiming {
        self.context.model.timing_of(form)
    }

    pub fn block(&self, block: Block) -> &BlockData {
        &self.selected.function.blocks[block]
    }

    pub fn predecessors(&self, block: Block) -> &[EdgeRef] {
        &self.selected.flow.predecessors[block]
    }

    pub fn first_run(&self, block: Block) -> RunId {
        self.runs_of[block][0]
    }

    pub fn last_run(&self, block: Block) -> RunId {
        self.runs_of[block][1]
    }

    pub fn runs_in(&self, block: Block) -> impl DoubleEndedIterator<Item = RunId> + use<> {
        (self.first_run(block).index()..=self.last_run(block).index()).map(RunId::new)
    }

    /// Whether the block has no call and no move of the stack, and is not too long.
    pub fn is_one_run(&self, block: Block) -> bool {
        self.first_run(block) == self.last_run(block)
    }

    /// Whether the run is all of a block that jumps to itself.
    pub fn is_whole_loop(&self, run: RunId) -> bool {
        let block = self.runs[run].block;
        self.is_one_run(block) && self.block(block).edges.iter().any(|edge| edge.to == block)
    }

    /// Whether the block was only put on an edge to take compensation code.
    pub fn is_on_edge(&self, block: Block) -> bool {
        block.index() >= self.first_block_on_edge()
    }

    /// The edge as the checker knows it, from before any was split.
    pub fn source_edge(&self, edge: EdgeRef) -> EdgeRef {
        match edge.0.index().checked_sub(self.first_block_on_edge()) {
            Some(index) => self.split_edges[index],
            None => edge,
        }
    }

    fn first_block_on_edge(&self) -> usize {
        self.runs_of.len() - self.split_edges.len()
    }

    /// A run's operations, with its end.
    pub fn all_ops(&self, run: RunId) -> impl DoubleEndedIterator<Item = OpId> + use<'_> {
        self.runs[run].ops.iter().copied().chain(self.runs[run].end)
    }

    /// The run of an operation that is not deleted.
    pub fn home(&self, op: OpId) -> RunId {
        self.ops[op].run.expect("the operation is not deleted")
    }

    /// `None` for a parameter.
    pub fn definition(&self, value: Value) -> Option<&GraphOp> {
        Some(&self.ops[self.definer[value].op()?])
    }

    /// The run of the operation that defines a value. `None` for a parameter, or if that operation is deleted.
    pub fn defining_run(&self, value: Value) -> Option<RunId> {
        self.definition(value)?.run
    }

    /// `None` if its operation is deleted.
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        self.block_at(self.definer[value])
    }

    pub fn block_at(&self, endpoint: Endpoint) -> Option<Block> {
        match endpoint {
            Endpoint::Op(op) => Some(self.runs[self.ops[op].run?].block),
            Endpoint::Block(block) => Some(block),
        }
    }

    /// Whether the value is defined on every path to the end of `block`.
    pub fn is_available_in(&self, value: Value, block: Block) -> bool {
        self.defining_block(value).is_some_and(|home| self.selected.flow.dominates(home, block))
    }

    pub fn is_op_in(&self, endpoint: Endpoint, run: RunId) -> bool {
        endpoint.op().is_some_and(|op| self.ops[op].run == Some(run))
    }

    pub fn reads(&self, op: OpId, value: Value) -> bool {
        self.ops[op].inst.args.contains(&value.into())
    }

    /// Whether a machine operation reads the value, and not just a call, a return or an edge.
    pub fn is_read_by_form(&self, value: Value) -> bool {
        self.users[value].iter().filter_map(|user| user.op()).any(|op| form_of(&self.ops[op].inst).is_some())
    }

    /// The parameters to which edges pass a value, each as a block and a position.
    pub fn receivers(&self, value: Value) -> impl Iterator<Item = (Block, usize)> + use<'_> {
        let senders = self.users[value].iter().filter_map(|&user| match user {
            Endpoint::Block(block) => Some(block),
            Endpoint::Op(_) => None,
        });
        let edges = senders.flat_map(|block| &self.block(block).edges);
        edges.filter_map(move |edge| Some((edge.to, edge.args.iter().position(|&arg| arg == value.into())?)))
    }

    /// Those parameters themselves.
    pub fn receiving_params(&self, value: Value) -> impl Iterator<Item = Value> + use<'_> {
        self.receivers(value).map(|(block, position)| self.block(block).params[position])
    }

    pub fn is_passed_on(&self, value: Value) -> bool {
        self.receivers(value).next().is_some()
    }

    /// The values that an instruction reads in a register which it then overwrites.
    pub fn tied_inputs(&self, inst: &Inst) -> impl Iterator<Item = Value> {
        form_of(inst).into_iter().flat_map(|form| {
            let form = self.model().form(form);
            let tied = inst.args.iter().zip(&form.inputs).filter(|(_, input)| form.outputs.contains(input));
            tied.filter_map(|(arg, _)| arg.value())
        })
    }

    pub fn has_tied_input(&self, inst: &Inst) -> bool {
        self.tied_inputs(inst).next().is_some()
    }

    /// The values whose registers an operation's results are meant to take: the parameters that they are passed to,
    /// and its tied inputs. Reading one of them after it would cost a copy.
    pub fn replaced_by(&self, op: OpId) -> SmallVec<[Value; 2]> {
        let inst = &self.ops[op].inst;
        inst.results.iter().flat_map(|&result| self.receiving_params(result)).chain(self.tied_inputs(inst)).collect()
    }

    /// Whether one operation can copy the value.
    pub fn can_copy(&self, value: Value) -> bool {
        self.model().catalog.banks[self.selected.banks[value]].copy.is_some()
    }

    /// The cycles by which one instruction must follow another because both access memory, if it must.
    pub fn access_order(&self, earlier: &Inst, later: &Inst) -> Option<u8> {
        let first = (form_of(earlier)?, earlier.access.as_deref()?);
        let second = (form_of(later)?, later.access.as_deref()?);
        access_latency(first, second, self.context.tags, self.model().hardware)
    }

    /// How soon anything can read the results of a form.
    pub fn quickest(&self, form: FormId) -> u32 {
        let timing = self.timing(form);
        if !self.method.mutates {
            return timing.done.into();
        }
        let through_hot_spots =
            timing.feeds.iter().map(|&spot| self.model().description.hot_spots[spot].distance.max(1));
        through_hot_spots.fold(timing.done, u8::min).into()
    }

    /// What those of the operations that are placed reserve.
    pub fn table_of(&self, ops: impl Iterator<Item = OpId>) -> ReservationTable {
        let mut table = ReservationTable::default();
        for placement in ops.filter_map(|op| self.ops[op].placement) {
            table.reserve(placement.form, placement.cycle, self.model());
        }
        table
    }

    /// The operation as the checker knows it.
    pub fn fact(&self, op: OpId) -> Fact {
        Fact { inst: self.ops[op].inst.clone(), origin: self.ops[op].origin }
    }
}
