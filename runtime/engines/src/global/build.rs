//! Reads a selected function into the program graph, and cuts its blocks into runs.

use super::Method;
use super::graph::{Graph, Nature, Node, Op, OpId, Run, RunId};
use super::profile::Profile;
use super::table::Table;
use crate::Context;
use crate::liveness::Liveness;
use crate::pools::Pools;
use index_vec::{IndexVec, index_vec};
use mdl_core::OperandKind;
use mdl_core::plan::Catalog;
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Inst, Kind, Operand, Value};
use mdl_select::{Generator, Glue, Selected};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// The most operations in a run, which bounds the work on a long block.
const MAX_RUN: usize = 360;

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
            Kind::TailCall(_) => (catalog.jump_register.or(catalog.jump).map(|jump| jump.form), Nature::Pinned),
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
}
