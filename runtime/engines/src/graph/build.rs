//! Reads a selected function into the program graph, and cuts its blocks into runs.

use super::{EdgeRef, Endpoint, GraphRun, Nature, ProgramGraph, RunId, copies};
use crate::context::Context;
use crate::method::Method;
use crate::tuning::MAX_GRAPH_RUN;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::pressure::Pools;
use mdl_code::values::ValueLiveness;
use mdl_core::plan::Catalog;
use mdl_core::{FormId, OperandKind};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};
use mdl_select::{Generator, Glue};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

impl<'a> ProgramGraph<'a> {
    /// `split_edges` are those that [`split`](super::edges::split) gave blocks of their own.
    pub fn new(mut selected: Selected, split_edges: &[EdgeRef], method: Method, context: Context<'a>) -> Self {
        let liveness = ValueLiveness::of(&selected);
        let values = selected.function.values.len();
        let bodies: IndexVec<Block, Vec<Inst>> =
            selected.function.blocks.iter_mut().map(|block| std::mem::take(&mut block.insts)).collect();
        let mut graph = ProgramGraph {
            context,
            method,
            ops: IndexVec::with_capacity(bodies.iter().map(Vec::len).sum()),
            runs: IndexVec::with_capacity(bodies.len()),
            runs_of: IndexVec::new(),
            definer: index_vec![Endpoint::Block(Function::ENTRY); values],
            users: index_vec![SmallVec::new(); values],
            positions: selected.flow.positions(),
            split_edges: split_edges.to_vec(),
            isolated: FxHashSet::default(),
            pools: Pools::new(&selected, context.model).sparing(method.spare_eighths),
            steps: Vec::new(),
            remarks: Vec::new(),
            generator: Generator::new(context.selector, method.may_reassociate),
            glue: Glue::new(context.selector),
            dependences: Default::default(),
            selected,
        };
        for ((block, insts), live_out) in bodies.into_iter_enumerated().zip(liveness.live_out) {
            add_block(&mut graph, block, insts, live_out);
        }
        // A block on an edge needs no jump while it is empty.
        for run in graph.runs.iter().rev().take(split_edges.len()) {
            graph.ops[run.end.expect("a block's last run has an end")].form = None;
        }
        graph
    }
}

fn add_block(graph: &mut ProgramGraph, block: Block, insts: Vec<Inst>, live_out: Vec<Value>) {
    let first = add_run(graph, block);
    let mut run = first;
    let count = insts.len();
    for (index, inst) in insts.into_iter().enumerate() {
        let is_terminator = index + 1 == count;
        let ends_run = is_terminator || !matches!(inst.kind, Kind::Form(_) | Kind::EntryAddress(_));
        let op = graph.add_op(inst, Some(InstRef { block, index: index as u32 }), run);
        if ends_run {
            graph.runs[run].end = Some(op);
            graph.ops[op].nature = Nature::Pinned;
        } else {
            graph.runs[run].ops.push(op);
        }
        if !is_terminator && (ends_run || graph.runs[run].ops.len() == MAX_GRAPH_RUN) {
            run = add_run(graph, block);
        }
    }
    graph.runs_of.push([first, run]);
    graph.runs[run].live_out = live_out;
    find_live_between_runs(graph, block);

    let data = &graph.selected.function.blocks[block];
    for &param in &data.params {
        graph.definer[param] = Endpoint::Block(block);
    }
    for value in data.operands().filter_map(|arg| arg.value()) {
        graph.users[value].push(Endpoint::Block(block));
    }
}

fn add_run(graph: &mut ProgramGraph, block: Block) -> RunId {
    graph.runs.push(GraphRun {
        block,
        ops: Vec::new(),
        end: None,
        live_out: Vec::new(),
        table: Default::default(),
        pressure: Default::default(),
        start: 0,
        length: 0,
        height: 0,
        onward_height: None,
        is_scheduled: false,
        is_kernel: false,
    })
}

fn find_live_between_runs(graph: &mut ProgramGraph, block: Block) {
    let first = graph.first_run(block);
    for later in graph.runs_in(block).rev().take_while(|&run| run != first) {
        let mut live: FxHashSet<Value> = graph.runs[later].live_out.iter().copied().collect();
        live.extend(graph.all_ops(later).flat_map(|op| graph.ops[op].inst.uses()));
        live.retain(|&value| graph.defining_run(value) != Some(later));
        graph.runs[later - 1].live_out = live.into_iter().collect();
    }
}

/// The form whose units and latency an instruction of `block` takes.
pub(super) fn timed_form(graph: &ProgramGraph, inst: &Inst, block: Block) -> Option<FormId> {
    let catalog = graph.model().catalog;
    let transfer = match inst.kind {
        Kind::Form(form) => return Some(form),
        Kind::Call(_) => catalog.call.or(catalog.call_register),
        Kind::TailCall(_) => catalog.jump_register.or(catalog.jump),
        Kind::Return => catalog.ret,
        Kind::Jump if graph.block(block).edges[0].to == block + 1 => None,
        Kind::Jump => catalog.jump,
        Kind::Unreachable => None,
        // Addresses in the frame and moves of the stack become copies or additions.
        _ => return catalog.banks[Catalog::INTEGERS].copy.map(|copy| catalog.patterns[copy].form),
    };
    transfer.map(|transfer| transfer.form)
}

pub(super) fn nature(graph: &ProgramGraph, inst: &Inst) -> Nature {
    let Kind::Form(form) = inst.kind else { return Nature::Pinned };
    let stack_pointer = graph.model().description.abi.stack_pointer;
    let stack_moves = graph.selected.function.frame.is_some_and(|frame| frame.base != stack_pointer);
    let reads_moving_stack = stack_moves && inst.args.contains(&Operand::Register(stack_pointer));
    let has_label =
        graph.model().form(form).operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)));
    if has_label || reads_moving_stack || graph.timing(form).jump > 0 {
        Nature::Pinned
    } else if inst.access.is_some() {
        Nature::Access
    } else if copies::is_separating(graph, inst) {
        Nature::Copy
    } else {
        Nature::Pure
    }
}
