//! A loop of one block, with what each of its instructions reads from which iteration.
//!
//! In SSA form, a value from an earlier iteration is read through the block's parameters. In
//! `loop(a, b): c = a + b; jump loop(b, c)`, the parameter `b` is `c` from one iteration ago, and `a` is `c` from two.

use crate::graph::{Endpoint, ProgramGraph, RunId, form_of};
use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_code::dependences::TaskId;
use mdl_core::FormId;
use mdl_ir::{Block, Inst, Value};
use rustc_hash::FxHashMap;

/// A value that comes round the back edge.
#[derive(Clone, Copy)]
pub(super) struct CarriedValue {
    /// The position of the block's parameter whose value it has in the first iteration.
    pub entry: usize,
    /// What it is in the next iteration.
    pub next: Value,
}

/// A result of the loop, as it was `distance` iterations ago.
#[derive(Clone, Copy)]
pub(super) struct LoopResult {
    pub value: Value,
    pub task: TaskId,
    pub distance: i32,
}

/// A value of the loop that is read after it.
#[derive(Clone, Copy)]
pub(super) struct Escaping {
    pub value: Value,
    /// What holds it at the exit: itself, or a copy that took it over.
    pub held_in: Value,
}

#[derive(Clone)]
pub(super) struct LoopBody {
    pub block: Block,
    /// The block's instructions, and after them the copies that only the kernel has.
    pub insts: IndexVec<TaskId, Inst>,
    pub forms: IndexVec<TaskId, FormId>,
    /// The last of the block's own instructions.
    pub branch: TaskId,
    pub carried: FxHashMap<Value, CarriedValue>,
    pub producers: FxHashMap<Value, TaskId>,
    pub escaping: Vec<Escaping>,
}

impl LoopBody {
    /// `None` unless the run is all forms, has one exit, and gives each parameter a new value in the end.
    pub fn of(graph: &ProgramGraph, run: RunId) -> Option<LoopBody> {
        let block = graph.runs[run].block;
        let data = graph.block(block);
        let (back, exit) = match &data.edges[..] {
            [back, exit] | [exit, back] if back.to == block && exit.to != block => (back, exit),
            _ => return None,
        };
        let insts: IndexVec<TaskId, Inst> = graph.all_ops(run).map(|op| graph.ops[op].inst.clone()).collect();
        let forms = insts.iter().map(form_of).collect::<Option<_>>()?;
        let mut carried = FxHashMap::default();
        for (entry, (&param, next)) in data.params.iter().zip(&back.args).enumerate() {
            carried.insert(param, CarriedValue { entry, next: next.value()? });
        }
        let results =
            || insts.iter_enumerated().flat_map(|(task, inst)| inst.results.iter().map(move |&result| (result, task)));

        let is_outside = |&user: &Endpoint| user != Endpoint::Block(block) && !graph.is_op_in(user, run);
        let escapes = |&value: &Value| graph.users[value].iter().any(is_outside) || exit.args.contains(&value.into());
        let defined = data.params.iter().copied().chain(results().map(|(result, _)| result));
        let escaping = defined.filter(escapes).map(|value| Escaping { value, held_in: value }).collect();
        let producers = results().collect();
        let body = LoopBody { block, branch: insts.last_idx(), insts, forms, carried, producers, escaping };

        // Parameters that only pass values among themselves have a chain without end.
        let has_end = |&param: &Value| body.chain(param).nth(body.carried.len() + 1).is_none();
        data.params.iter().all(has_end).then_some(body)
    }

    /// The value, and each one that it is carried from.
    fn chain(&self, value: Value) -> impl Iterator<Item = Value> {
        std::iter::successors(Some(value), |value| Some(self.carried.get(value)?.next))
    }

    /// `None` for a value from outside the loop.
    pub fn source(&self, value: Value) -> Option<LoopResult> {
        let (distance, value) = (0..).zip(self.chain(value)).last()?;
        Some(LoopResult { value, task: *self.producers.get(&value)?, distance })
    }

    /// The results of the loop that an instruction reads, each with the operand that reads it.
    pub fn reads(&self, task: TaskId, model: MachineModel<'_>) -> impl Iterator<Item = (LoopResult, u8)> {
        let inputs = self.insts[task].args.iter().zip(&model.form(self.forms[task]).inputs);
        inputs.filter_map(|(arg, &operand)| Some((self.source(arg.value()?)?, operand)))
    }

    /// The values from outside that it reads, each once.
    pub fn invariants(&self) -> Vec<Value> {
        let mut read: Vec<Value> =
            self.insts.iter().flat_map(Inst::uses).filter(|&value| self.source(value).is_none()).collect();
        read.sort_unstable();
        read.dedup();
        read
    }

    /// Whether the instruction is a copy that only the kernel has.
    pub fn is_added_copy(&self, task: TaskId) -> bool {
        task > self.branch
    }

    /// The cycles from the branch to the next pass.
    pub fn branch_latency(&self, model: MachineModel) -> i32 {
        model.timing_of(self.forms[self.branch]).jump.into()
    }
}
