//! Keeps the expanded loop in SSA form: each value has an instance for each iteration, and this finds the right one.
//!
//! Iterations are numbered as control first reaches a block, so the kernel counts as its own first pass. The prologue
//! is straight code, and has made all that it reads. The kernel and its epilogue are joins. They gain a parameter for
//! each instance that they read and have not made, and the edges into them are given their arguments afterwards.

use super::Expansion;
use crate::modulo::folding::Folding;
use mdl_code::dependences::TaskId;
use mdl_ir::{Block, Operand, Value};
use rustc_hash::FxHashMap;

/// A value of the loop in one iteration.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ValueInstance {
    pub value: Value,
    pub iteration: i32,
}

/// The instances that are known at one point of the expanded loop.
#[derive(Clone)]
pub(super) struct InstanceScope {
    /// The block that is being written.
    pub block: Block,
    /// Below a join, that block.
    join: Option<Block>,
    /// What the join's parameters stand for.
    pub params: Vec<ValueInstance>,
    pub made: FxHashMap<ValueInstance, Value>,
    /// The last pass that makes the kernel's added copies. Outside the kernel each instance has its own register anyway.
    pub copied_until: i32,
}

impl InstanceScope {
    pub fn straight(block: Block) -> InstanceScope {
        InstanceScope { block, join: None, params: Vec::new(), made: FxHashMap::default(), copied_until: -1 }
    }

    pub fn at_join(block: Block, copied_until: i32) -> InstanceScope {
        InstanceScope { join: Some(block), copied_until, ..InstanceScope::straight(block) }
    }
}

pub(super) struct InstanceWriter<'w> {
    pub expansion: &'w mut Expansion,
    pub folding: &'w Folding,
    /// The value of each of the loop's parameters on entry.
    pub entries: Vec<Value>,
    /// What stands for values from before the loop, once a hardware loop has been set up again.
    pub replaced: FxHashMap<Value, Value>,
}

impl InstanceWriter<'_> {
    pub fn look_up(&mut self, scope: &mut InstanceScope, value: Value, iteration: i32) -> Value {
        let body = &self.folding.body;
        match (body.carried.get(&value), body.producers.get(&value)) {
            (Some(carried), _) if iteration > 0 => self.look_up(scope, carried.next, iteration - 1),
            (Some(carried), _) if scope.join.is_none() => self.outside_loop(self.entries[carried.entry]),
            (None, None) => self.outside_loop(value),
            (None, Some(&task))
                if body.is_added_copy(task) && iteration + self.folding.stage(task) > scope.copied_until =>
            {
                let copied = body.insts[task].uses().next().expect("a copy reads a value");
                self.look_up(scope, copied, iteration)
            }
            _ => self.made_or_param(scope, ValueInstance { value, iteration }),
        }
    }

    fn outside_loop(&self, value: Value) -> Value {
        self.replaced.get(&value).copied().unwrap_or(value)
    }

    fn made_or_param(&mut self, scope: &mut InstanceScope, instance: ValueInstance) -> Value {
        *scope.made.entry(instance).or_insert_with(|| {
            let join = scope.join.expect("straight code has made all that it reads");
            let param = self.expansion.selected.add_value_like(instance.value);
            self.expansion.block(join).params.push(param);
            scope.params.push(instance);
            param
        })
    }

    /// Writes one instruction of one iteration.
    pub fn emit(&mut self, scope: &mut InstanceScope, task: TaskId, iteration: i32) {
        let body = &self.folding.body;
        let mut inst = body.insts[task].clone();
        for arg in &mut inst.args {
            if let Operand::Value(value) = arg {
                *value = self.look_up(scope, *value, iteration);
            }
        }
        for result in &mut inst.results {
            let new = self.expansion.selected.add_value_like(*result);
            scope.made.insert(ValueInstance { value: *result, iteration }, new);
            *result = new;
        }
        if let Some(access) = &mut inst.access {
            // Each block numbers its iterations by itself, and the number 0 is for the unexpanded loop.
            **access = access.in_iteration(scope.block.raw() + 1, iteration);
        }
        self.expansion.push(scope.block, inst, (!body.is_added_copy(task)).then_some(task));
    }

    /// Gives an edge of `block` an argument for each of a join's `params`. `from` numbers iterations `shift` higher.
    pub fn pass(
        &mut self,
        from: &mut InstanceScope,
        (block, edge): (Block, usize),
        params: &[ValueInstance],
        shift: i32,
    ) {
        for param in params {
            let arg = self.look_up(from, param.value, param.iteration + shift);
            self.expansion.block(block).edges[edge].args.push(arg.into());
        }
    }
}
