//! Lowers each switch to jump tables where its cases are dense, and to a search where they are not.
//!
//! Consecutive cases with one destination form a *run*. For a sorted list of runs, the first of these that applies
//! is done:
//!
//! 1. If the runs are few, or one dominates, the likeliest is tested for and the rest follow.
//! 2. If the value is known to be small, a table covers all that it can be.
//! 3. If the runs are dense, a test of the range guards a table.
//! 4. One comparison halves the list.
//!
//! The switch's weights are shared out among the new branches.

use crate::builder::{IrBuilder, table_address};
use crate::tuning::switches::*;
use crate::{Target, scopes};
use mdl_core::memory::Content;
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Access, Block, Edge, Function, Kind, Object, Operand, Table, Type, narrate};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// The number of a switch's default edge.
const DEFAULT: usize = 0;

/// Consecutive cases with one destination, which is the number of an edge.
#[derive(Clone, Copy)]
struct CaseRun {
    first: i32,
    last: i32,
    edge: usize,
    weight: f64,
}

struct SwitchLowering<'a> {
    builder: IrBuilder<'a>,
    tested: Operand,
    /// The first is the default.
    edges: Vec<Edge>,
    has_tables: bool,
    /// The highest value that can be tested, if a table may have an entry for each up to it.
    highest: Option<i32>,
    /// The default is unreachable.
    has_all_cases: bool,
}

pub(crate) fn lower(function: &mut Function, target: &Target) -> bool {
    if !function.blocks.iter().any(|block| matches!(block.terminator().kind, Kind::Switch(_))) {
        return false;
    }
    // A case that cannot occur loses its edge, which may end a loop.
    scopes::keep_true(function, |function| lower_all(function, target));
    true
}

fn lower_all(function: &mut Function, target: &Target) {
    let has_tables = target.abilities.catalog.jump_register.is_some_and(|jump| jump.link.is_none());
    let flow = Flow::of(function);
    let has_room = target.machine.memory.home(Content::Constants).size >= LEAST_BYTES_FOR_FULL_TABLES;
    let fills_tables = target.tuning.fills_tables && has_room;
    let indices = if has_tables && fills_tables {
        super::switch_tables::switch_on_indices(function, target)
    } else {
        FxHashMap::default()
    };
    let known = KnownBits::of(function, &flow.order);
    for block in function.blocks.indices() {
        let is_trap =
            |edge: &Edge| matches!(&function.blocks[edge.to].insts[..], [only] if only.kind == Kind::Unreachable);
        let has_all_cases = function.blocks[block].edges.first().is_some_and(is_trap);
        let data = &mut function.blocks[block];
        let Kind::Switch(cases) = &data.terminator().kind else { continue };
        let runs = runs(cases, &data.edges);
        let missing = data.edges.iter().map(weight).sum::<f64>() - total(&runs);
        let switch = data.insts.pop().expect("the block ends in the switch");
        let edges = data.edges.drain(..).map(|edge| Edge { weight: None, ..edge }).collect();
        narrate!(Expand, "the switch at line {} has {} runs of cases", switch.location.line, runs.len());

        let tested = switch.args[0];
        let possible = known.get(tested, Width::W32).possible;
        let is_hot = fills_tables && flow.loop_of[block].is_some();
        let highest = (is_hot && possible <= MOST_FOR_FULL_TABLE).then_some(possible as i32);
        let builder = IrBuilder::new(function, switch.location);
        let mut lowering = SwitchLowering { builder, tested, edges, has_tables, highest, has_all_cases };
        match indices.get(&block) {
            // Only a table ignores the upper bits of an index, as the load did.
            Some(&highest) => lowering.full_table(block, &runs, highest, missing),
            None => lowering.search(block, &runs, missing),
        }
    }
}

fn weight(edge: &Edge) -> f64 {
    edge.weight.unwrap_or(1).max(1).into()
}

fn total(runs: &[CaseRun]) -> f64 {
    runs.iter().map(|run| run.weight).sum()
}

/// The runs in ascending order, without those that go where the default does.
fn runs(cases: &[u32], edges: &[Edge]) -> Vec<CaseRun> {
    // Of edges with the same target and arguments, the first stands for all.
    let mut first_alike = FxHashMap::default();
    let mut runs = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        let representative = *first_alike.entry((edge.to, &edge.args)).or_insert(index);
        if representative != DEFAULT {
            let case = cases[index - 1] as i32;
            runs.push(CaseRun { first: case, last: case, edge: representative, weight: weight(edge) });
        }
    }
    runs.sort_unstable_by_key(|run| run.first);
    runs.dedup_by(|next, run| {
        let joins = next.edge == run.edge && next.first - 1 == run.last;
        if joins {
            run.last = next.last;
            run.weight += next.weight;
        }
        joins
    });
    runs
}

impl SwitchLowering<'_> {
    fn branch(&mut self, block: Block, test: Operand, edges: [Edge; 2], weights: [f64; 2]) {
        self.builder.terminate(block, Kind::Branch, &[test], edges.into());
        self.builder.function.blocks[block].weigh(&weights);
    }

    /// Ends `block` with code that tells `runs` apart. `missing` is the weight of the values that are in none.
    fn search(&mut self, block: Block, runs: &[CaseRun], missing: f64) {
        // Of runs that are equally likely, this takes the first.
        let Some(likeliest) = (0..runs.len()).rev().max_by(|&a, &b| runs[a].weight.total_cmp(&runs[b].weight)) else {
            self.builder.terminate(block, Kind::Jump, &[], vec![self.edges[DEFAULT].clone()]);
            return;
        };
        let dominates = runs[likeliest].weight >= DOMINANT_SHARE * (total(runs) + missing);
        let may_use_table = self.has_tables && runs.len() >= FEWEST_RUNS_FOR_TABLE;
        let first = runs[0].first;
        let last = runs[runs.len() - 1].last;
        let entries = i64::from(last) - i64::from(first) + 1;
        if runs.len() <= MOST_RUNS_TO_TEST_IN_TURN || dominates {
            self.test_one_run(block, runs, likeliest, missing);
        } else if may_use_table && let Some(highest) = self.highest {
            self.full_table(block, runs, highest, missing);
        } else if may_use_table && entries <= MOST_ENTRIES_FOR_EACH_RUN * runs.len() as i64 {
            self.guarded_table(block, runs, first, last, missing);
        } else {
            self.bisect(block, runs, missing);
        }
    }

    fn test_one_run(&mut self, block: Block, runs: &[CaseRun], chosen: usize, missing: f64) {
        let run = runs[chosen];
        let test = if run.first == run.last {
            self.builder.with_word(Op::Eq, self.tested, run.first)
        } else {
            let (_, is_inside) = self.within(run.first, run.last);
            is_inside
        };
        let otherwise = self.builder.function.add_block();
        let edges = [self.edges[run.edge].clone(), Edge::new(otherwise, &[])];
        self.branch(block, test, edges, [run.weight, total(runs) + missing - run.weight]);
        self.search(otherwise, &[&runs[..chosen], &runs[chosen + 1..]].concat(), missing);
    }

    fn bisect(&mut self, block: Block, runs: &[CaseRun], missing: f64) {
        let (low, high) = runs.split_at(runs.len() / 2);
        let above = self.builder.function.add_block();
        let below = self.builder.function.add_block();
        let test = self.builder.with_word(Op::LtS, self.tested, high[0].first);
        let weights = [low, high].map(|half| total(half) + missing / 2.0);
        self.branch(block, test, [Edge::new(below, &[]), Edge::new(above, &[])], weights);
        self.search(below, low, missing / 2.0);
        self.search(above, high, missing / 2.0);
    }

    /// A table of every value from 0 to `highest`, which needs no test of the range.
    fn full_table(&mut self, block: Block, runs: &[CaseRun], highest: i32, missing: f64) {
        let possible = runs.iter().filter(|run| run.last >= 0 && run.first <= highest);
        let clipped: Vec<_> =
            possible.map(|run| CaseRun { first: run.first.max(0), last: run.last.min(highest), ..*run }).collect();
        self.jump_through_table(block, &clipped, self.tested, 0..=highest, missing);
    }

    /// The distance from `first`, and whether the value is between the two.
    fn within(&mut self, first: i32, last: i32) -> (Operand, Operand) {
        let index = self.builder.with_word(Op::Sub, self.tested, first);
        (index, self.builder.with_word(Op::LeU, index, last.wrapping_sub(first)))
    }

    fn guarded_table(&mut self, block: Block, runs: &[CaseRun], first: i32, last: i32, missing: f64) {
        let (index, is_inside) = self.within(first, last);
        if self.has_all_cases {
            return self.jump_through_table(block, runs, index, first..=last, missing);
        }
        let jumping = self.builder.function.add_block();
        let cases: i64 = runs.iter().map(|run| i64::from(run.last - run.first) + 1).sum();
        let has_holes = cases <= (last - first).into();
        let in_holes = if has_holes { missing / 2.0 } else { 0.0 };
        let edges = [Edge::new(jumping, &[]), self.edges[DEFAULT].clone()];
        self.branch(block, is_inside, edges, [total(runs) + in_holes, missing - in_holes]);
        self.jump_through_table(jumping, runs, index, first..=last, in_holes);
    }

    /// `index` counts from the start of `values`. `in_holes` is the weight of those values that are in no run.
    fn jump_through_table(
        &mut self,
        jumping: Block,
        runs: &[CaseRun],
        index: Operand,
        values: RangeInclusive<i32>,
        in_holes: f64,
    ) {
        narrate!(Expand, "the cases {values:?} at line {} get a table", self.builder.location.line);
        let (first, last) = values.into_inner();
        let mut edge_of_entry = vec![DEFAULT; (last - first) as usize + 1];
        let mut weights = FxHashMap::from_iter([(DEFAULT, in_holes)]);
        for run in runs {
            edge_of_entry[(run.first - first) as usize..=(run.last - first) as usize].fill(run.edge);
            *weights.entry(run.edge).or_default() += run.weight;
        }
        // Each destination gets a block of its own, where the allocator can put that edge's moves.
        let mut landings = FxHashMap::default();
        let mut edges = Vec::new();
        let mut shares = Vec::new();
        let mut entries = Vec::new();
        for edge in edge_of_entry {
            let landing = landings.entry(edge).or_insert_with(|| {
                let landing = self.builder.function.add_jump_block(self.edges[edge].clone(), self.builder.location);
                edges.push(Edge::new(landing, &[]));
                shares.push(weights[&edge]);
                landing
            });
            entries.push(*landing);
        }
        let table = table_address(self.builder.function.tables.push(Table::Blocks(entries)));
        let offset = self.builder.with_word(Op::Shl, index, 2);
        let entry = self.builder.op(Op::Add, offset, table);
        let address = self.builder.load(Op::Load.w32(), Type::I32, (entry, 0), Access::to(Object::ReadOnly, 4));
        self.builder.terminate(jumping, Kind::JumpTo, &[address], edges);
        self.builder.function.blocks[jumping].weigh(&shares);
    }
}
