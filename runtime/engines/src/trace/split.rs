//! Lets a jump overtake operations of its own block, with compensation code in the successors that need them.
//!
//! ```text
//! A:  0: x = a * b                  A:  0: if c goto C
//!     2: y = x + 1          =>      B:  0: x = a * b           Only B reads `y`, so C gains 2 cycles.
//!        if c goto C                    2: y = x + 1
//! ```
//!
//! [`advance_jump`] shortens the run, and unplaces the operations that could go below the jump. Those then
//! compete with those from later blocks, and [`push_down`] sends the losers to the successors.

use super::cluster::Clusters;
use super::sides::{SideFinder, Sides, sinkable};
use crate::graph::rank::{Replacements, rank};
use crate::graph::{OpId, ProgramGraph, RunId, arrivals};
use crate::method::Tracing;
use crate::tuning::{FALLING_BLOCK_COST, LEAST_SINKING_GAIN, SINKING_SPARE_REGISTERS, SMALL_POOL, SUNK_WORK_OVERLAP};
use mdl_code::pressure::{END, Pool};
use mdl_ir::{Block, Value, narrate};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Moves a conditional jump up as far as that pays. Returns the operations that have lost their cycles.
pub(super) fn advance_jump(
    graph: &mut ProgramGraph,
    run: RunId,
    clusters: &Clusters,
    tracing: Tracing,
    copies_left: usize,
) -> Vec<OpId> {
    let Some(jump) = movable_jump(graph, run) else { return Vec::new() };
    let needs = sinkable(graph, run);
    let (displaced, staying): (Vec<OpId>, Vec<OpId>) =
        graph.runs[run].ops.iter().partition(|op| needs.contains_key(op));
    let copies = needs.values().filter(|&&sides| sides == Sides::BOTH).count();
    if displaced.is_empty() || copies > copies_left {
        return Vec::new();
    }

    let form = graph.ops[jump].form.expect("a conditional jump is a form");
    let latency = u32::from(graph.timing(form).jump);
    let needed = staying.iter().map(|&op| busy_until(graph, op)).max().unwrap_or(0);
    let table = graph.table_of(staying.into_iter());
    let arrivals = arrivals::of_operands(graph, &graph.ops[jump].inst, run).expect("the run is compacted");
    let placement = table.first_placement(form, &arrivals, needed.saturating_sub(latency)..END, graph.model());
    let placement = placement.expect("every form fits past the table's end");
    let length = placement.cycle + latency;

    // Where no successor is a join, an operation loses nothing by going down, so others may as well take its place.
    let block = graph.runs[run].block;
    // Each edge into a join has been given a block of its own.
    let has_join = graph.block(block).edges.iter().any(|edge| graph.is_on_edge(edge.to));
    let is_free = !has_join && tracing != Tracing::Classic && length <= graph.runs[run].length;
    if !is_free && expected_gain(graph, run, clusters, &needs, length, latency) < LEAST_SINKING_GAIN {
        return Vec::new();
    }
    narrate!(Trace, "block {}: its jump ends it after {length} cycles, not {}", block.index(), graph.runs[run].length);
    for &op in &displaced {
        graph.ops[op].placement = None;
    }
    graph.runs[run].table = table;
    graph.runs[run].length = length;
    graph.place(jump, placement);
    displaced
}

/// The run's end, if it is a two-way branch. Sinking an operation lengthens its operands' live ranges, so no pool
/// larger than `SMALL_POOL` may be nearly full.
fn movable_jump(graph: &ProgramGraph, run: RunId) -> Option<OpId> {
    let data = &graph.runs[run];
    let jump = data.end?;
    let is_conditional = graph.model().form(graph.ops[jump].form?).jump()?.guard.is_some();
    let is_tight = |pool: Pool| {
        let usable = graph.pools.usable(pool);
        usable > SMALL_POOL && data.pressure.peak(pool, 0) + SINKING_SPARE_REGISTERS > usable
    };
    let is_two_way = is_conditional && graph.block(data.block).edges.len() == 2;
    (is_two_way && !data.ops.is_empty() && !graph.pools.registers.indices().any(is_tight)).then_some(jump)
}

fn busy_until(graph: &ProgramGraph, op: OpId) -> u32 {
    let placement = graph.ops[op].placement.expect("the run is compacted");
    placement.cycle + u32::from(graph.timing(placement.form).busy)
}

/// The cycles that are saved on average if the run is cut to `length`, and all that ends later goes below the jump.
fn expected_gain(
    graph: &ProgramGraph,
    run: RunId,
    clusters: &Clusters,
    needs: &FxHashMap<OpId, Sides>,
    length: u32,
    jump_latency: u32,
) -> f32 {
    let block = graph.runs[run].block;
    let overtaken = needs.iter().filter(|&(&op, _)| busy_until(graph, op) > length);
    let burdened = overtaken.fold(Sides::NEITHER, |all, (_, &sides)| all.with(sides));
    let saved = graph.runs[run].length.saturating_sub(length) as f32;
    let gain_on = |side: usize, target: Block| {
        if !burdened.has(side) {
            saved
        } else if graph.is_on_edge(target) {
            // The edge needs a block of its own. On the taken side, that must jump back to the join.
            -(jump_latency as f32) * if side == 0 { 1.0 } else { FALLING_BLOCK_COST }
        } else {
            saved.min(graph.runs[graph.first_run(target)].height as f32) * SUNK_WORK_OVERLAP
        }
    };
    let edges = graph.block(block).edges.iter().zip(&clusters.edges[block]);
    edges.enumerate().map(|(side, (edge, weighed))| weighed.probability * gain_on(side, edge.to)).sum()
}

/// Gives a displaced operation a cycle again, within the run's new length. Returns whether it found one.
pub(super) fn place_within(graph: &mut ProgramGraph, op: OpId, run: RunId) -> bool {
    // A mutation of its reader may have made it needless since.
    if graph.ops[op].run != Some(run) {
        return false;
    }
    let form = graph.ops[op].form.expect("only a run's end may have no form");
    let Some(mut arrivals) = arrivals::of_operands(graph, &graph.ops[op].inst, run) else { return false };
    let Some(precedences) = arrivals::of_precedences(graph, op, run) else { return false };
    arrivals.push(precedences);
    let end = (graph.runs[run].length + 1).saturating_sub(graph.timing(form).busy.into());
    let Some(placement) = graph.runs[run].table.first_placement(form, &arrivals, 0..end, graph.model()) else {
        return false;
    };
    graph.place(op, placement);
    true
}

/// Sends those of the displaced operations that found no cycle to the successors. Returns how many went to both.
pub(super) fn push_down(graph: &mut ProgramGraph, run: RunId, displaced: &[OpId]) -> usize {
    let is_left = |&op: &OpId| graph.ops[op].run == Some(run) && graph.ops[op].placement.is_none();
    let left: Vec<OpId> = displaced.iter().copied().filter(is_left).collect();
    if left.is_empty() {
        return 0;
    }
    let top = graph.runs[run].block;
    let targets = [0, 1].map(|side| graph.block(top).edges[side].to);
    let mut copies = 0;
    // The last goes first, so that each one's readers are already below, and it can be put ahead of them.
    for &op in left.iter().rev() {
        let sides = sides_now(graph, op, top);
        let operands = graph.ops[op].inst.uses();
        graph.runs[run].live_out.extend(operands);
        graph.delete(op);
        if sides == Sides::BOTH {
            sink_to_both(graph, op, targets);
            copies += 1;
        } else if let Some(side) = (0..2).find(|&side| sides.has(side)) {
            add_at_start(graph, op, graph.ops[op].inst.clone(), targets[side]);
        }
    }
    for target in targets {
        rank(graph, graph.first_run(target), Replacements::Ignored);
    }
    copies
}

/// Operations have moved since the sides were first found.
fn sides_now(graph: &ProgramGraph, op: OpId, top: Block) -> Sides {
    let Some(&result) = graph.ops[op].inst.results.first() else { return Sides::BOTH };
    let mut finder = SideFinder::new(graph, top);
    graph.users[result]
        .iter()
        .map(|&user| finder.of_user(user).unwrap_or(Sides::BOTH))
        .fold(Sides::NEITHER, Sides::with)
}

fn add_at_start(graph: &mut ProgramGraph, original: OpId, inst: mdl_ir::Inst, block: Block) {
    let run = graph.first_run(block);
    let op = graph.add_op(inst, graph.ops[original].origin, run);
    graph.runs[run].ops.insert(0, op);
}

/// Each side gets a copy with a result of its own, and each reader takes the one that reaches it.
fn sink_to_both(graph: &mut ProgramGraph, op: OpId, targets: [Block; 2]) {
    let inst = graph.ops[op].inst.clone();
    let Some(&old) = inst.results.first() else {
        for target in targets {
            add_at_start(graph, op, inst.clone(), target);
        }
        return;
    };
    let sides = targets.map(|target| {
        let renamed = graph.rename(old);
        add_at_start(graph, op, mdl_ir::Inst { results: [renamed][..].into(), ..inst.clone() }, target);
        (target, renamed)
    });
    let mut instances = Instances { old, sides, at_joins: FxHashMap::default() };
    for user in graph.users[old].clone() {
        let block = graph.block_at(user).expect("a user is not deleted");
        let instance = instances.at_start_of(graph, block);
        graph.redirect(user, old, instance);
    }
}

/// The two instances of a value that has sunk to both sides of a jump. This repairs SSA form below them.
struct Instances {
    old: Value,
    /// Each side's first block, with its instance.
    sides: [(Block, Value); 2],
    at_joins: FxHashMap<Block, Value>,
}

impl Instances {
    /// A block in which different instances meet gains a parameter.
    fn at_start_of(&mut self, graph: &mut ProgramGraph, block: Block) -> Value {
        if let Some(&(_, value)) = self.sides.iter().find(|(side, _)| graph.selected.flow.dominates(*side, block)) {
            return value;
        }
        if let Some(&value) = self.at_joins.get(&block) {
            return value;
        }
        let edges = graph.selected.flow.predecessors[block].clone();
        let passed: SmallVec<[Value; 2]> = edges.iter().map(|&(from, _)| self.at_start_of(graph, from)).collect();
        let mut value = passed[0];
        if passed.iter().any(|&other| other != value) {
            value = graph.rename(self.old);
            graph.add_param(block, value);
            for (edge, arg) in edges.into_iter().zip(passed) {
                graph.add_argument(edge, arg);
            }
        }
        self.at_joins.insert(block, value);
        value
    }
}
