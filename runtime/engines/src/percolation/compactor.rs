//! Gives each operation of one run a cycle.
//!
//! The compactor takes the first operation in rank whose operands are placed and whose result finds a register, and puts
//! it in the first cycle that has its units free. Unlike a list scheduler, it does not go cycle by cycle: a later
//! operation can still fill an earlier hole. The jump comes last, so that its delay slots end the run.

use super::rename;
use crate::graph::rank::{Replacements, by_height, rank};
use crate::graph::{OpId, ProgramGraph, RunId, RunRegisters, arrivals};
use crate::mutation::{self, Allowance, Cause, LateValues, PathTemplate};
use crate::tuning::{OVERLAP_IN_TURN, REGISTERS_FOR_EACH_RESERVED};
use mdl_code::bounds::Load;
use mdl_code::pressure::{END, Pool};
use mdl_code::table::{Arrival, Arrivals, Placement};
use mdl_core::FormId;
use mdl_ir::{Kind, Value};
use smallvec::SmallVec;

/// One way to compact a run.
#[derive(Clone, Default)]
pub(crate) struct Tactic {
    /// Rank by the source's order, which needs the fewest registers, and not by height.
    pub keeps_order: bool,
    /// No operation overtakes another for want of a register. Where the allocator must spill anyway, one that seems to
    /// take over an operand's register mostly takes that of a value in memory, and is then spilled itself.
    pub in_turn: bool,
    /// Keep some registers for the oldest operation, so that those which overtake it cannot starve it.
    pub reserves: bool,
    /// How many operations mutations may add. `None` turns mutation off.
    pub allowance: Option<u32>,
    /// Free registers by spilling values or computing them again.
    pub regenerates: bool,
    /// Copy a loop's next values, so that they need not wait for the readers of the old ones.
    pub renames: bool,
    /// The cycle that is kept for the jump.
    pub jump_at: Option<u32>,
    /// With this, only the mutations matter and not the cycles, so registers are not counted.
    pub late: Option<LateValues>,
}

/// How a tactic fared.
#[derive(Clone, Copy, Default)]
pub(crate) struct Compaction {
    pub length: u32,
    /// The length if the jump's own units had been free.
    pub length_with_free_jump: u32,
    /// No shorter run could hold the operations that it started with.
    pub resource_bound: u32,
    pub operations: usize,
    pub mutations: u32,
    /// How many values too many are live in the worst cycle of each pool, summed over the pools.
    pub excess: u32,
    /// How many operations were placed without a register.
    pub forced: u32,
    /// Some operation had to wait for a register.
    pub lacked_registers: bool,
    /// Some mutation would have helped, but added too many operations.
    pub lacked_allowance: bool,
}

pub(crate) struct Compactor<'g, 'a> {
    graph: &'g mut ProgramGraph<'a>,
    run: RunId,
    tactic: &'g Tactic,
    result: Compaction,
    /// The operations that are not placed, in ranked order.
    waiting: Vec<OpId>,
    registers: RunRegisters,
    allowance: Option<Allowance>,
}

impl<'g, 'a> Compactor<'g, 'a> {
    /// Nothing in the run may be placed yet.
    pub fn compact(graph: &'g mut ProgramGraph<'a>, run: RunId, tactic: &'g Tactic) -> Compaction {
        debug_assert!(graph.all_ops(run).all(|op| graph.ops[op].placement.is_none()));
        if tactic.renames {
            rename::rename_held_back(graph, run);
        }
        rank(graph, run, Replacements::Ordered);
        let load = Load::of(graph.model().groups(), graph.all_ops(run).filter_map(|op| graph.ops[op].form));
        let mut registers = RunRegisters::start(graph, run);
        if tactic.late.is_some() {
            registers.limits.raw.fill(i32::MAX);
        }
        let mut compactor = Compactor {
            result: Compaction { resource_bound: load.bound(), ..Compaction::default() },
            waiting: if tactic.keeps_order { graph.runs[run].ops.clone() } else { by_height(graph, run) },
            allowance: tactic.allowance.map(|left| Allowance { left, was_short: false }),
            registers,
            graph,
            run,
            tactic,
        };
        if let (Some((end, form)), Some(cycle)) = (compactor.timed_end(), tactic.jump_at) {
            compactor.graph.place(end, Placement { cycle, form });
        }
        while !compactor.waiting.is_empty() {
            if tactic.in_turn {
                compactor.move_in_turn();
            } else if !compactor.move_first_movable() {
                compactor.force_oldest();
            }
        }
        compactor.place_end();
        compactor.finish()
    }

    /// The run's end, if it will be an operation.
    fn timed_end(&self) -> Option<(OpId, FormId)> {
        let end = self.graph.runs[self.run].end?;
        Some((end, self.graph.ops[end].form?))
    }

    /// `None` until all that the operation depends on is placed.
    fn arrivals(&self, op: OpId) -> Option<Arrivals> {
        let inst = &self.graph.ops[op].inst;
        let mut arrivals = arrivals::of_operands(self.graph, inst, self.run)?;
        arrivals.push(arrivals::of_precedences(self.graph, op, self.run)?);
        if let Some(late) = &self.tactic.late {
            arrivals.extend(inst.uses().filter_map(|value| late.arrival(value)));
        }
        Some(arrivals)
    }

    /// The first in the run's own order that is not placed. It depends only on operations that are.
    fn oldest(&self) -> OpId {
        let mut ops = self.graph.runs[self.run].ops.iter().copied();
        ops.find(|&op| self.graph.ops[op].placement.is_none()).expect("an operation is waiting")
    }

    /// The first cycle from which the operation's results have registers, or the pool that has none.
    fn first_cycle_with_registers(&self, op: OpId, may_use_reserve: bool) -> Result<u32, Pool> {
        let graph = &*self.graph;
        let inst = &graph.ops[op].inst;
        let pressure = &graph.runs[self.run].pressure;
        let mut first = 0;
        for pool in inst.results.iter().map(|&result| graph.pools.of[result]) {
            let reserve = if may_use_reserve { 0 } else { graph.pools.usable(pool) / REGISTERS_FOR_EACH_RESERVED };
            let limit = self.registers.limits[pool] - reserve;
            if pressure.peak(pool, 0) < limit {
                continue;
            }
            // Once the other readers of an operand are done, the result can take over its register.
            let operands = inst.uses().filter(|&value| graph.pools.of[value] == pool);
            let freed_at = operands.map(|value| self.registers.last_read(graph, value, Some(op))).min().unwrap_or(END);
            first = first.max(pressure.first_below(pool, limit, freed_at).ok_or(pool)?);
        }
        Ok(first)
    }

    /// Places the first operation in rank that can be placed, or frees a register for it. Returns whether it did either.
    fn move_first_movable(&mut self) -> bool {
        let reserved_for = self.tactic.reserves.then(|| self.oldest());
        // Where no register can be freed for one operation, none can for a later one.
        let mut exhausted: SmallVec<[Pool; 4]> = SmallVec::new();
        for position in 0..self.waiting.len() {
            let op = self.waiting[position];
            let Some(arrivals) = self.arrivals(op) else { continue };
            let pool = match self.first_cycle_with_registers(op, reserved_for.is_none_or(|oldest| oldest == op)) {
                Ok(first_cycle) => {
                    self.move_op(position, &arrivals, first_cycle);
                    return true;
                }
                Err(pool) => pool,
            };
            if self.tactic.regenerates && !exhausted.contains(&pool) {
                if mutation::decrease_register_pressure(self.graph, &mut self.registers, &mut self.waiting, pool, op) {
                    return true;
                }
                exhausted.push(pool);
            }
            self.result.lacked_registers = true;
        }
        false
    }

    /// The oldest operation can always go last, though the allocator will then have to spill.
    fn force_oldest(&mut self) {
        let oldest = self.oldest();
        let position = self.waiting.iter().position(|&op| op == oldest).expect("what is not placed is waiting");
        let arrivals = self.arrivals(oldest).expect("the oldest follows only what is placed");
        self.result.forced += 1;
        self.move_op(position, &arrivals, self.last_cycle());
    }

    /// Places the first that waits. Without a register, it stays near the last cycle, which keeps its live range short.
    fn move_in_turn(&mut self) {
        let op = self.waiting[0];
        let arrivals = self.arrivals(op).expect("each comes after all that it depends on");
        let near_end = self.last_cycle().saturating_sub(OVERLAP_IN_TURN);
        let first_cycle = self.first_cycle_with_registers(op, true).unwrap_or(END).min(near_end);
        self.move_op(0, &arrivals, first_cycle);
    }

    fn last_cycle(&self) -> u32 {
        let placements = self.graph.runs[self.run].ops.iter().filter_map(|&op| self.graph.ops[op].placement);
        placements.map(|placement| placement.cycle).max().unwrap_or(0)
    }

    /// The paper's `Move-val`, all the way up in one step.
    fn move_op(&mut self, position: usize, arrivals: &[Arrival], first_cycle: u32) {
        let op = self.waiting.remove(position);
        let form = self.graph.ops[op].form.expect("only a run's end may have no form");
        let placement =
            self.graph.runs[self.run].table.first_placement(form, arrivals, first_cycle..END, self.graph.model());
        let placement = placement.expect("every form fits past the table's end");
        let operands_ready = Arrival::soonest_of(arrivals);
        self.result.lacked_registers |= first_cycle > operands_ready;

        let cause = if self.tactic.late.is_some() {
            Cause::Recurrence
        } else if placement.cycle > operands_ready.max(first_cycle) {
            Cause::Resources
        } else {
            Cause::Dependence
        };
        if !(self.is_critical(op, placement) && self.try_mutation(op, placement, cause)) {
            self.settle(op, placement);
        }
    }

    /// Whether an earlier result could shorten the run.
    fn is_critical(&self, op: OpId, placement: Placement) -> bool {
        match &self.tactic.late {
            Some(late) => placement.cycle > late.cycle,
            None => placement.cycle > 0 && placement.cycle + self.graph.ops[op].height > self.result.resource_bound,
        }
    }

    /// Returns whether a mutation took the place of `op`.
    fn try_mutation(&mut self, op: OpId, blocked: Placement, cause: Cause) -> bool {
        let Some(allowance) = &mut self.allowance else { return false };
        let template = PathTemplate { registers: &self.registers, late: self.tactic.late.as_ref(), blocked };
        let Some((realized, placements)) = mutation::mutate(self.graph, op, template, allowance, cause) else {
            return false;
        };
        self.result.mutations += 1;
        for (op, placement) in realized.ops.into_iter().zip(placements) {
            self.settle(op, placement);
        }
        for value in realized.released {
            self.registers.recount(self.graph, value);
        }
        self.waiting.retain(|&other| self.graph.ops[other].run.is_some());
        true
    }

    fn settle(&mut self, op: OpId, placement: Placement) {
        self.graph.place(op, placement);
        let inst = &self.graph.ops[op].inst;
        let touched: SmallVec<[Value; 6]> = inst.uses().chain(inst.results.iter().copied()).collect();
        for value in touched {
            self.registers.recount(self.graph, value);
        }
    }

    /// How long the run must be for the operations before its end.
    fn length_without_end(&self) -> u32 {
        let graph = &*self.graph;
        // Another function may read any register at once, so exposed results must have landed by then.
        let leaves_function = self.timed_end().is_some_and(|(end, _)| {
            let kind = &graph.ops[end].inst.kind;
            matches!(kind, Kind::Call(_)) || kind.leaves_function()
        });
        let until = |placement: Placement| {
            let timing = graph.timing(placement.form);
            placement.cycle + u32::from(if leaves_function { timing.exposed } else { timing.busy })
        };
        graph.runs[self.run].ops.iter().filter_map(|&op| graph.ops[op].placement).map(until).max().unwrap_or(0)
    }

    fn place_end(&mut self) {
        let needed = self.length_without_end();
        self.result.length = needed;
        self.result.length_with_free_jump = needed;
        let Some((end, form)) = self.timed_end() else { return };
        let latency = u32::from(self.graph.timing(form).jump.max(1));
        let arrivals = self.arrivals(end).expect("all other operations are placed");
        self.result.length_with_free_jump = needed.max(Arrival::soonest_of(&arrivals) + latency);

        // The tactic may have kept a cycle for it, which it takes if that turned out late enough.
        let suits = |kept: &Placement| {
            kept.cycle + latency >= needed && arrivals.iter().all(|arrival| arrival.safe <= kept.cycle.into())
        };
        let placement = self.graph.ops[end].placement.filter(suits).unwrap_or_else(|| {
            let table = &self.graph.runs[self.run].table;
            let placement =
                table.first_placement(form, &arrivals, needed.saturating_sub(latency)..END, self.graph.model());
            let placement = placement.expect("every form fits past the table's end");
            self.graph.place(end, placement);
            placement
        });
        self.result.length = placement.cycle + latency;
    }

    fn finish(mut self) -> Compaction {
        let run = &mut self.graph.runs[self.run];
        run.length = self.result.length;
        self.result.operations = run.ops.len();
        self.result.lacked_allowance = self.allowance.is_some_and(|allowance| allowance.was_short);
        for (pool, &limit) in self.registers.limits.iter_enumerated() {
            self.result.excess += run.pressure.peak(pool, 0).saturating_sub(limit).max(0) as u32;
        }
        self.result
    }
}
