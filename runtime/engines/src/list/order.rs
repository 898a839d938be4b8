//! Orders each basic block before allocation, as the list scheduler would issue it if the registers allow.
//!
//! Only the order is kept, and not the cycles. Values that are live at once in it get different registers, so the
//! bundler can find the same schedule again. A call ends a region, and nothing moves past it.

use super::{Lister, Region, Workspace};
use index_vec::{IndexSlice, IndexVec};
use mdl_code::Selected;
use mdl_code::dependences::{Dependence, DependenceKind, Reading, Sequence, Task, TaskId};
use mdl_code::pressure::{Pools, PressureCounter};
use mdl_code::tuning::MAX_RUN_OPERATIONS;
use mdl_code::values::{Scheduled, ValueLiveness};
use mdl_ir::{Block, Function, Inst, Value, narrate};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

struct Orderer<'a> {
    lister: Lister<'a>,
    function: &'a Function,
    liveness: &'a ValueLiveness,
    pools: Pools,
    workspace: Workspace,
    tasks: IndexVec<TaskId, Task<'a>>,
}

pub(crate) fn order_blocks(selected: Arc<Selected>, lister: Lister) -> Scheduled {
    let mut scheduled = Scheduled::as_written(selected, None);
    let mut pools = Pools::new(&scheduled.selected, lister.model);
    let pool_of = std::mem::take(&mut pools.of).raw.into();
    let mut workspace = Workspace::default();
    workspace.pressure = Some(PressureCounter::new(pool_of, pools.registers.clone()));
    let function = &scheduled.selected.function;
    let mut orderer =
        Orderer { lister, function, liveness: &scheduled.liveness, pools, workspace, tasks: IndexVec::new() };
    for (block, order) in scheduled.order.iter_mut_enumerated() {
        // The terminator stays last, so it takes two other instructions to make a choice.
        if order.len() > 2 {
            orderer.order_block(block, order);
        }
    }
    scheduled
}

impl<'a> Orderer<'a> {
    fn pressure(&mut self) -> &mut PressureCounter {
        self.workspace.pressure.as_mut().expect("the workspace is made with a counter")
    }

    fn order_block(&mut self, block: Block, order: &mut [u32]) {
        let insts = &self.function.blocks[block].insts;
        self.count_entering(block);
        let mut start = 0;
        while start < insts.len() {
            let model = self.lister.model;
            self.tasks.clear();
            self.tasks.extend(insts[start..].iter().take(MAX_RUN_OPERATIONS).map_while(|inst| Task::of(inst, model)));
            if self.tasks.is_empty() {
                self.pass_over(&insts[start]);
                start += 1;
            } else {
                self.order_region(block, start, order);
                start += self.tasks.len();
            }
        }
        let live_out = &self.liveness.live_out[block];
        self.pressure().finish(live_out.iter().copied());
    }

    fn count_entering(&mut self, block: Block) {
        let data = &self.function.blocks[block];
        let liveness = self.liveness;
        let pressure = self.pressure();
        for value in data.insts.iter().flat_map(Inst::uses).chain(liveness.live_out[block].iter().copied()) {
            pressure.expect_read(value);
        }
        for &value in liveness.live_in[block].iter().chain(&data.params) {
            pressure.define(value);
        }
    }

    /// Counts an instruction that stays where it is, such as a call.
    fn pass_over(&mut self, inst: &Inst) {
        for value in inst.uses() {
            self.pressure().read(value);
        }
        for &value in &inst.results {
            self.pressure().define(value);
        }
    }

    /// Schedules `self.tasks`, which stand for the block's instructions from `start` on.
    fn order_region(&mut self, block: Block, start: usize, order: &mut [u32]) {
        let data = &self.function.blocks[block];
        let insts = &data.insts[start..][..self.tasks.len()];
        self.set_limits(insts, data.edges.iter().any(|edge| edge.to == block));
        let Lister { model, tags, scheduler } = self.lister;
        let holders = self.function.values.len();
        let region = Region {
            sequence: Sequence {
                tasks: &self.tasks,
                reading: Reading::Values,
                holders,
                uses_hot_spots: false,
                tags,
                model,
            },
            releases: IndexSlice::new(&[]),
            preferences: &keep_live_ranges_apart(self.function, block, insts),
            least_length: &|_| 0,
        };
        scheduler.place(&region, &mut self.workspace);
        let last_cycle = self.workspace.cycles.iter().max().expect("the region has a task");
        narrate!(List, "block {}: {} operations issue by cycle {last_cycle}", block.index(), insts.len());

        // The scheduler does not count the reads of a jump.
        let movable = insts.len().min(data.insts.len() - 1 - start);
        for value in insts[movable..].iter().flat_map(Inst::uses) {
            self.pressure().read(value);
        }
        order[start..start + movable].sort_by_key(|&position| {
            let task = TaskId::new(position as usize - start);
            // A hardware loop's set-up stays next to the loop, which its label must reach.
            let is_loop_setup = model.timing_of(self.tasks[task].form).label_reach.is_some();
            (is_loop_setup, self.workspace.cycles[task])
        });
    }

    fn set_limits(&mut self, insts: &[Inst], is_whole_loop: bool) {
        let pressure = self.workspace.pressure.as_mut().expect("the workspace is made with a counter");
        // Of the values that are live now, those that the region does not read.
        let mut passing = pressure.live.clone();
        let mut seen: FxHashSet<Value> = FxHashSet::default();
        for inst in insts {
            for value in inst.uses().filter(|&value| seen.insert(value)) {
                passing[pressure.pool_of(value)] -= 1;
            }
            seen.extend(&inst.results);
        }
        for (pool, &count) in passing.iter_enumerated() {
            pressure.limit[pool] = self.pools.limit(pool, count, is_whole_loop);
        }
    }
}

/// Keeps the readers of a block parameter ahead of the instruction that makes its next value. Both values can then
/// have one register, and the edge needs no copy.
fn keep_live_ranges_apart(function: &Function, block: Block, insts: &[Inst]) -> Vec<Dependence> {
    let edges = function.blocks[block].edges.iter();
    let passed = edges.flat_map(|edge| edge.args.iter().zip(&function.blocks[edge.to].params));
    let param_of: FxHashMap<Value, Value> = passed.filter_map(|(arg, &param)| Some((arg.value()?, param))).collect();
    let mut preferences = Vec::new();
    if param_of.is_empty() {
        return preferences;
    }
    let mut replacer_of: FxHashMap<Value, TaskId> = FxHashMap::default();
    for (position, inst) in insts.iter().enumerate().rev() {
        let task = TaskId::new(position);
        for &replacer in inst.uses().filter_map(|value| replacer_of.get(&value)) {
            preferences.push(Dependence::new(task, replacer, DependenceKind::Replacement, 0));
        }
        for &param in inst.results.iter().filter_map(|result| param_of.get(result)) {
            replacer_of.insert(param, task);
        }
    }
    preferences
}
