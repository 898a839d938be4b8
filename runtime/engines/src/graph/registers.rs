//! Keeps a run's pressure profile right while its operations get their cycles.
//!
//! An operation that has no cycle yet counts as standing below the run's last. So a value is live to the end until all
//! of its readers are placed, and the counts are never too low for what is still to come.

use super::{Endpoint, OpId, ProgramGraph, RunId};
use crate::tuning::MANY_USERS;
use index_vec::{IndexVec, index_vec};
use mdl_code::pressure::{END, Pool};
use mdl_ir::Value;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

pub(crate) struct RunRegisters {
    pub run: RunId,
    /// How many values of each pool may be live at once.
    pub limits: IndexVec<Pool, i32>,
    live_out: FxHashSet<Value>,
    /// The live range that the run's profile counts for each value. Those that only pass through are not here.
    ranges: FxHashMap<Value, Range<u32>>,
}

impl RunRegisters {
    /// Counts the values that enter a run in which nothing is placed yet.
    pub fn start(graph: &mut ProgramGraph, run: RunId) -> RunRegisters {
        let live_out: FxHashSet<Value> = graph.runs[run].live_out.iter().copied().collect();
        let read: FxHashSet<Value> = graph.all_ops(run).flat_map(|op| graph.ops[op].inst.uses()).collect();
        let mut passing: IndexVec<Pool, i32> = index_vec![0; graph.pools.registers.len()];
        for &value in live_out.difference(&read).filter(|&&value| graph.defining_run(value) != Some(run)) {
            passing[graph.pools.of[value]] += 1;
        }
        let mut limits = IndexVec::with_capacity(passing.len());
        for (pool, &count) in passing.iter_enumerated() {
            graph.runs[run].pressure.add(pool, 0..END, count);
            limits.push(graph.pools.limit(pool, count, graph.is_whole_loop(run)));
        }
        let mut registers = RunRegisters { run, limits, live_out, ranges: FxHashMap::default() };
        for value in read {
            registers.recount(graph, value);
        }
        registers
    }

    /// Whether the value is needed after the run.
    pub fn outlives_run(&self, graph: &ProgramGraph, value: Value) -> bool {
        if graph.defining_run(value) == Some(self.run) {
            graph.users[value].iter().any(|&user| !graph.is_op_in(user, self.run))
        } else {
            self.live_out.contains(&value) && !graph.users[value].is_empty()
        }
    }

    /// Whether the value is counted as live to the run's end.
    pub fn is_held_to_end(&self, value: Value) -> bool {
        self.ranges.get(&value).is_some_and(|range| range.end == END)
    }

    /// The last cycle in which anything but `except` reads the value. [`END`] if that is not settled, or lies beyond.
    pub fn last_read(&self, graph: &ProgramGraph, value: Value, except: Option<OpId>) -> u32 {
        if self.outlives_run(graph, value) {
            return END;
        }
        let run = &graph.runs[self.run];
        let read_cycle = |op: OpId| match graph.ops[op].placement {
            _ if Some(op) == except => 0,
            Some(placement) if run.end != Some(op) => placement.cycle,
            _ => END,
        };
        // A value with many users, such as a base address, has its readers here found sooner among the run's operations.
        if graph.users[value].len() > MANY_USERS.max(run.ops.len()) {
            if graph.block(run.block).operands().any(|&arg| arg == value.into()) {
                return END;
            }
            return graph.all_ops(self.run).filter(|&op| graph.reads(op, value)).map(read_cycle).max().unwrap_or(0);
        }
        let cycles = graph.users[value].iter().filter_map(|&user| match user {
            Endpoint::Op(op) => (graph.ops[op].run == Some(self.run)).then(|| read_cycle(op)),
            Endpoint::Block(block) => (block == run.block).then_some(END),
        });
        cycles.max().unwrap_or(0)
    }

    /// Brings the run's profile up to date for one value, after its definition or a reader was placed or deleted.
    pub fn recount(&mut self, graph: &mut ProgramGraph, value: Value) {
        let new = self.live_range(graph, value);
        let old = self.ranges.insert(value, new.clone()).unwrap_or(0..0);
        if old != new {
            let pool = graph.pools.of[value];
            let pressure = &mut graph.runs[self.run].pressure;
            pressure.add(pool, old, -1);
            pressure.add(pool, new, 1);
        }
    }

    fn live_range(&self, graph: &ProgramGraph, value: Value) -> Range<u32> {
        let local_or_deleted = graph.definition(value).filter(|op| op.run.is_none_or(|run| run == self.run));
        let Some(definition) = local_or_deleted else { return 0..self.last_read(graph, value, None) };
        match definition.placement {
            // Even a result that nothing reads takes a register for a cycle.
            Some(placement) if definition.run.is_some() => {
                placement.cycle..self.last_read(graph, value, None).max(placement.cycle + 1)
            }
            _ => 0..0,
        }
    }
}
