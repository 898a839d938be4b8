//! Compacts one run. In ranked order, each operation rises until a dependence, a resource or the registers stop it.
//!
//! What is not yet placed counts as standing below the run's last cycle, so all limits hold after every move.

use super::graph::{Graph, Node, OpId, Place, RunId};
use super::profile::END;
use super::table::{Arrival, Arrivals};
use crate::load::Load;
use crate::pools::Pool;
use index_vec::{IndexVec, index_vec};
use mdl_ir::{Kind, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// One in this many of a pool's registers is what a tactic may reserve.
const RESERVED_SHARE: i32 = 4;

/// One way to go about it.
#[derive(Clone, Default)]
pub(super) struct Tactic {
    /// Rank by the source's order, which needs the fewest registers, and not by height.
    pub keeps_order: bool,
    /// Keep some registers for the oldest operation, so that those which overtake it cannot starve it.
    pub reserves: bool,
    /// How many operations mutations may add. `None` turns them off.
    pub allowance: Option<u32>,
    pub regenerates: bool,
    /// Copy a loop's next values, so that they need not wait for the readers of the old ones.
    pub renames: bool,
    /// The cycle that is kept for the jump.
    pub jump_at: Option<u32>,
    /// Parameters that arrive only at this cycle. Registers are then not counted.
    pub late: Option<(Vec<Value>, u32)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub length: u32,
    /// How many values too many are live at the worst cycle of each pool, in all.
    pub excess: u32,
    /// How many operations found no register.
    pub forced: u32,
    pub operations: usize,
    /// No shorter run could hold its operations.
    pub resource_bound: u32,
    pub lacked_registers: bool,
    pub lacked_allowance: bool,
    pub mutations: u32,
    /// The length if the jump's own resources had been free.
    pub length_with_free_jump: u32,
}

/// Beyond this, a value's readers in a run are found sooner among the run's operations than among its users.
const MANY_USERS: usize = 32;

pub(super) struct Compactor<'g, 'a> {
    pub graph: &'g mut Graph<'a>,
    pub run: RunId,
    pub tactic: Tactic,
    pub outcome: Outcome,
    /// The operations to place, in ranked order.
    pub waiting: Vec<OpId>,
    pub limits: IndexVec<Pool, i32>,
    live_out: FxHashSet<Value>,
    /// The cycles for which the run's profile counts each value.
    pub spans: FxHashMap<Value, Range<u32>>,
}

impl<'g, 'a> Compactor<'g, 'a> {
    pub fn compact(graph: &'g mut Graph<'a>, run: RunId, tactic: Tactic) -> Outcome {
        if tactic.renames {
            graph.rename_carried(run);
        }
        graph.order_accesses(run);
        graph.order_replacements(run);
        graph.find_heights(run);
        let load = Load::of(&graph.context.timing.groups, graph.all_ops(run).filter_map(|op| graph.ops[op].form));
        let mut compactor = Compactor {
            outcome: Outcome { resource_bound: load.bound(), ..Outcome::default() },
            waiting: if tactic.keeps_order { graph.runs[run].ops.clone() } else { graph.by_height(run) },
            limits: IndexVec::new(),
            live_out: graph.runs[run].live_out.iter().copied().collect(),
            spans: FxHashMap::default(),
            graph,
            run,
            tactic,
        };
        compactor.count_entering();
        if let Some((end, cycle)) = compactor.graph.runs[run].end.zip(compactor.tactic.jump_at)
            && let Some(form) = compactor.graph.ops[end].form
        {
            compactor.graph.put(end, Place { cycle, form });
        }
        while !compactor.waiting.is_empty() {
            compactor.move_next();
        }
        compactor.end();
        compactor.outcome
    }

    fn count_entering(&mut self) {
        let graph = &mut *self.graph;
        let read: FxHashSet<Value> = graph.all_ops(self.run).flat_map(|op| graph.ops[op].inst.uses()).collect();
        let mut passing: IndexVec<Pool, i32> = index_vec![0; graph.pools.registers.len()];
        for &value in self.live_out.difference(&read).filter(|&&value| graph.run_of(value) != Some(self.run)) {
            passing[graph.pools.of[value]] += 1;
        }
        for (pool, &count) in passing.iter_enumerated() {
            graph.runs[self.run].profile.add(pool, 0..END, count);
            let limit = graph.pools.limit(pool, count, graph.is_whole_loop(self.run));
            self.limits.push(if self.tactic.late.is_some() { i32::MAX } else { limit });
        }
        read.into_iter().for_each(|value| self.recount(value));
    }

    pub fn outlives(&self, value: Value) -> bool {
        let is_elsewhere = |user: &Node| !matches!(user, &Node::Op(op) if self.graph.ops[op].run == Some(self.run));
        match self.graph.run_of(value) == Some(self.run) {
            true => self.graph.users[value].iter().any(is_elsewhere),
            false => self.live_out.contains(&value) && !self.graph.users[value].is_empty(),
        }
    }

    /// The last cycle at which anything but `except` reads it.
    pub fn last_read(&self, value: Value, except: Option<OpId>) -> u32 {
        if self.outlives(value) {
            return END;
        }
        let (graph, users) = (&*self.graph, &self.graph.users[value]);
        let run = &graph.runs[self.run];
        let cycle = |user: Node| {
            let Node::Op(id) = user else {
                return (user == Node::Block(self.graph.runs[self.run].block)).then_some(END);
            };
            let op = Some(&self.graph.ops[id]).filter(|op| op.run == Some(self.run) && Some(id) != except)?;
            Some(op.place.filter(|_| self.graph.runs[self.run].end != Some(id)).map_or(END, |place| place.cycle))
        };
        if users.len() <= MANY_USERS.max(run.ops.len()) {
            return users.iter().copied().filter_map(cycle).max().unwrap_or(0);
        }
        let reads = |op: &OpId| graph.ops[*op].inst.uses().any(|used| used == value);
        let is_passed = graph.selected.function.blocks[run.block].operands().any(|&arg| arg == value.into());
        let own =
            graph.all_ops(self.run).filter(reads).map(Node::Op).chain(is_passed.then_some(Node::Block(run.block)));
        own.filter_map(cycle).max().unwrap_or(0)
    }

    /// Brings the profile up to date for one value.
    pub fn recount(&mut self, value: Value) {
        let span = match self.graph.definition(value).map(|op| (op.run, op.place)) {
            Some((run, Some(Place { cycle, .. }))) if run == Some(self.run) => {
                cycle..self.last_read(value, None).max(cycle + 1)
            }
            Some((run, _)) if run.is_none_or(|run| run == self.run) => 0..0,
            _ => 0..self.last_read(value, None),
        };
        let (pool, old) = (self.graph.pools.of[value], self.spans.insert(value, span.clone()).unwrap_or(0..0));
        if old != span {
            let profile = &mut self.graph.runs[self.run].profile;
            profile.add(pool, old, -1);
            profile.add(pool, span, 1);
        }
    }

    /// When the things that an operation follows, other than its operands, let it issue.
    pub fn release(&self, op: OpId) -> Option<Arrival> {
        let mut earlier =
            self.graph.ops[op].after.iter().filter(|(other, _)| self.graph.ops[*other].run == Some(self.run));
        let cycle = earlier.try_fold(0, |cycle: u32, &(other, wait)| {
            Some(cycle.max(self.graph.ops[other].place?.cycle + u32::from(wait)))
        });
        cycle.map(|cycle| Arrival::at(cycle.into()))
    }

    pub fn lateness(&self, value: Value) -> Option<Arrival> {
        self.tactic.late.as_ref().filter(|(late, _)| late.contains(&value)).map(|&(_, cycle)| Arrival::at(cycle.into()))
    }

    /// `None` until all that it depends on is placed.
    fn arrivals(&self, op: OpId) -> Option<Arrivals> {
        let inst = &self.graph.ops[op].inst;
        let mut arrivals = self.graph.arrivals(inst, self.run)?;
        arrivals.push(self.release(op)?);
        arrivals.extend(inst.uses().filter_map(|value| self.lateness(value)));
        Some(arrivals)
    }

    /// The first cycle from which its results have registers, or the pool that has none.
    fn room(&self, op: OpId, is_oldest: bool) -> Result<u32, Pool> {
        let (inst, pools) = (&self.graph.ops[op].inst, &self.graph.pools);
        inst.results.iter().try_fold(0, |from: u32, &result| {
            let (pool, profile) = (pools.of[result], &self.graph.runs[self.run].profile);
            let limit = self.limits[pool] - if is_oldest { 0 } else { pools.usable(pool) / RESERVED_SHARE };
            if profile.peak(pool, 0) < limit {
                return Ok(from);
            }
            let freed =
                inst.uses().filter(|&value| pools.of[value] == pool).map(|value| self.last_read(value, Some(op)));
            Ok(from.max(profile.first_below(pool, limit, freed.min().unwrap_or(END)).ok_or(pool)?))
        })
    }

    /// Moves the first operation in rank that can move.
    fn move_next(&mut self) {
        let unplaced = |&&op: &&OpId| self.graph.ops[op].place.is_none();
        let first = self.tactic.reserves.then(|| self.graph.runs[self.run].ops.iter().find(unplaced).copied());
        // Where no register can be freed for one operation, none can for a later one.
        let mut tried = FxHashSet::default();
        for position in 0..self.waiting.len() {
            let op = self.waiting[position];
            let Some(arrivals) = self.arrivals(op) else { continue };
            match self.room(op, first.is_none_or(|first| first == Some(op))) {
                Ok(from) => return self.move_op(position, &arrivals, from),
                Err(pool)
                    if self.tactic.regenerates && tried.insert(pool) && self.decrease_register_pressure(pool, op) =>
                {
                    return;
                }
                Err(_) => self.outcome.lacked_registers = true,
            }
        }
        // The oldest can always go last, and leaves the allocator to spill.
        let (graph, run) = (&*self.graph, &self.graph.runs[self.run]);
        let oldest = run.ops.iter().copied().find(|&op| graph.ops[op].place.is_none() && self.waiting.contains(&op));
        let position = self.waiting.iter().position(|&op| Some(op) == oldest).unwrap_or(0);
        let last = run.ops.iter().filter_map(|&op| graph.ops[op].place).map(|place| place.cycle).max();
        let arrivals = self.arrivals(self.waiting[position]).expect("the oldest follows only what is placed");
        self.outcome.forced += 1;
        self.move_op(position, &arrivals, last.unwrap_or(0));
    }

    fn move_op(&mut self, position: usize, arrivals: &[Arrival], from: u32) {
        let op = self.waiting.remove(position);
        let Some(form) = self.graph.ops[op].form else { return };
        let place = self.graph.runs[self.run].table.first_place(form, arrivals, from..END, self.graph.context);
        let place = place.expect("every form fits an empty table");
        let soonest = super::table::soonest(arrivals);
        self.outcome.lacked_registers |= from > soonest;
        let is_blocked = match self.tactic.late {
            Some((_, cycle)) => place.cycle > cycle,
            None => place.cycle > 0 && place.cycle + self.graph.ops[op].height > self.outcome.resource_bound,
        };
        let may_mutate = self.tactic.allowance.is_some();
        if !(is_blocked && may_mutate && self.mutate(op, place, place.cycle > soonest.max(from))) {
            self.settle(op, place);
        }
    }

    pub fn settle(&mut self, op: OpId, place: Place) {
        self.graph.put(op, place);
        let inst = &self.graph.ops[op].inst;
        for value in inst.uses().chain(inst.results.iter().copied()).collect::<smallvec::SmallVec<[Value; 6]>>() {
            self.recount(value);
        }
    }

    /// Places the jump or call, so that its delay slots are the run's last cycles.
    fn end(&mut self) {
        let (graph, timing) = (&*self.graph, &self.graph.context.timing.forms);
        let run = &graph.runs[self.run];
        let end = run.end.and_then(|op| Some((op, graph.ops[op].form?)));
        let is_transfer = |kind: &Kind| matches!(kind, Kind::Call(_)) || kind.leaves_function();
        let leaves = end.is_some_and(|(op, _)| is_transfer(&graph.ops[op].inst.kind));
        let until = |place: Place| {
            place.cycle + u32::from(if leaves { timing[place.form].exposed } else { timing[place.form].busy })
        };
        let needed = run.ops.iter().filter_map(|&op| graph.ops[op].place).map(until).max().unwrap_or(0);
        (self.outcome.length, self.outcome.length_with_free_jump) = (needed, needed);
        if let Some((op, form)) = end {
            let (delay, arrivals) = (u32::from(timing[form].jump.max(1)), self.arrivals(op).unwrap_or_default());
            let safe = arrivals.iter().map(|arrival| arrival.safe).fold(0, i64::max);
            self.outcome.length_with_free_jump = needed.max(super::table::soonest(&arrivals) + delay);
            let kept =
                graph.ops[op].place.filter(|place| i64::from(place.cycle) >= safe && place.cycle + delay >= needed);
            let place = kept
                .or_else(|| run.table.first_place(form, &arrivals, needed.saturating_sub(delay)..END, graph.context));
            let place = place.expect("every form fits an empty table");
            self.outcome.length = place.cycle + delay;
            if kept.is_none() {
                self.graph.put(op, place);
            }
        }
        let run = &mut self.graph.runs[self.run];
        run.length = self.outcome.length;
        self.outcome.operations = run.ops.len();
        let excess = |(pool, &limit): (Pool, &i32)| run.profile.peak(pool, 0).saturating_sub(limit).max(0) as u32;
        self.outcome.excess = self.limits.iter_enumerated().map(excess).sum();
    }
}

impl Graph<'_> {
    pub fn put(&mut self, op: OpId, place: Place) {
        if let Some(run) = self.ops[op].run {
            self.runs[run].table.reserve(place, self.context);
            self.ops[op].place = Some(place);
        }
    }
}
