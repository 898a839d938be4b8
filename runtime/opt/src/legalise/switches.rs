//! Lowers each switch to jump tables where its cases are dense, and to a search where they are not.

use crate::Target;
use crate::builder::Builder;
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::Flow;
use mdl_ir::{Access, Address, Block, Edge, Function, Kind, Object, Operand, Table, Type};
use mdl_select::Aim;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

const FEWEST_RUNS_FOR_TABLE: usize = 5;
const MOST_ENTRIES_FOR_EACH_RUN: i64 = 10;
/// In a loop, a switch on a value this small gets a table of all its values, which needs no test of its range.
const MOST_FOR_FULL_TABLE: u64 = 255;
const MOST_RUNS_TO_TEST_IN_TURN: usize = 3;
/// A run that takes this share of a switch's executions is tested for before any table or search.
const DOMINANT_SHARE: f64 = 2.0 / 3.0;

/// Consecutive cases with one destination, which is the number of an edge.
#[derive(Clone, Copy)]
struct Run {
    first: i32,
    last: i32,
    edge: usize,
    weight: f64,
}

struct Lowering<'a> {
    builder: Builder<'a>,
    tested: Operand,
    /// The first is the default.
    edges: Vec<Edge>,
    has_tables: bool,
    /// The highest value that can be tested, if a table may have an entry for each up to it.
    highest: Option<i32>,
}

pub(crate) fn lower(function: &mut Function, target: &Target) -> bool {
    let has_tables = target.abilities.catalog.jump_register.is_some_and(|jump| jump.link.is_none());
    if !function.blocks.iter().any(|block| matches!(block.terminator().kind, Kind::Switch(_))) {
        return false;
    }
    let flow = Flow::of(function);
    let known = KnownBits::of(function, &flow.order);
    for block in function.blocks.indices() {
        let Some(switch) = function.blocks[block].insts.pop_if(|last| matches!(last.kind, Kind::Switch(_))) else {
            continue;
        };
        let Kind::Switch(cases) = &switch.kind else { continue };
        let mut edges = std::mem::take(&mut function.blocks[block].edges);
        let runs = runs(cases, &edges);
        let missing = edges.iter().map(weight).sum::<f64>() - total(&runs);
        edges.iter_mut().for_each(|edge| edge.weight = None);
        let builder = Builder::new(function, switch.location);
        let is_hot = target.tuning.aim == Aim::Speed && flow.loop_of[block].is_some();
        let highest =
            Some(known.get(switch.args[0], Width::W32).possible).filter(|&it| is_hot && it <= MOST_FOR_FULL_TABLE);
        let (tested, highest) = (switch.args[0], highest.map(|highest| highest as i32));
        Lowering { builder, tested, edges, has_tables, highest }.search(block, &runs, missing);
    }
    true
}

fn weight(edge: &Edge) -> f64 {
    edge.weight.unwrap_or(1).max(1).into()
}

fn total(runs: &[Run]) -> f64 {
    runs.iter().map(|run| run.weight).sum()
}

fn runs(cases: &[u32], edges: &[Edge]) -> Vec<Run> {
    let mut first_like = FxHashMap::default();
    let alike: Vec<usize> = edges
        .iter()
        .enumerate()
        .map(|(index, edge)| *first_like.entry((edge.to, &edge.args)).or_insert(index))
        .collect();
    let singles = cases.iter().zip(1..).map(|(&case, own)| Run {
        first: case as i32,
        last: case as i32,
        edge: alike[own],
        weight: weight(&edges[own]),
    });
    let mut runs: Vec<Run> = singles.filter(|run| run.edge != 0).collect();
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

impl Lowering<'_> {
    fn finish(&mut self, block: Block, kind: Kind, args: &[Operand], edges: Vec<Edge>) {
        self.builder.push(kind, args, &[]);
        let data = &mut self.builder.function.blocks[block];
        data.insts.append(&mut self.builder.insts);
        data.edges = edges;
    }

    fn branch(&mut self, block: Block, test: Operand, edges: [Edge; 2], weights: [f64; 2]) {
        self.finish(block, Kind::Branch, &[test], edges.into());
        self.builder.function.blocks[block].weigh(&weights);
    }

    /// Ends `block` with code that tells `runs` apart. `missing` is the weight of the values that are in none.
    fn search(&mut self, block: Block, runs: &[Run], missing: f64) {
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
            return self.finish(block, Kind::Jump, &[], vec![self.edges[0].clone()]);
        };
        let likeliest = (0..runs.len()).rev().max_by(|&a, &b| runs[a].weight.total_cmp(&runs[b].weight)).unwrap_or(0);
        let (run, all) = (runs[likeliest], total(runs) + missing);
        if runs.len() <= MOST_RUNS_TO_TEST_IN_TURN || run.weight >= DOMINANT_SHARE * all {
            let test = match run.first == run.last {
                true => self.builder.with_word(Op::Eq, self.tested, run.first),
                false => self.within(run.first, run.last).1,
            };
            let other = self.builder.function.add_block();
            self.branch(
                block,
                test,
                [self.edges[run.edge].clone(), Edge::new(other, &[])],
                [run.weight, all - run.weight],
            );
            return self.search(other, &[&runs[..likeliest], &runs[likeliest + 1..]].concat(), missing);
        }
        if let Some(highest) = self.highest.filter(|_| self.has_tables && runs.len() >= FEWEST_RUNS_FOR_TABLE) {
            let possible = runs.iter().filter(|run| run.last >= 0 && run.first <= highest);
            let clipped = possible.map(|run| Run { first: run.first.max(0), last: run.last.min(highest), ..*run });
            return self.jump_through_table(block, &clipped.collect::<Vec<_>>(), self.tested, 0..=highest, missing);
        }
        let entries = i64::from(last.last) - i64::from(first.first) + 1;
        if self.has_tables
            && runs.len() >= FEWEST_RUNS_FOR_TABLE
            && entries <= MOST_ENTRIES_FOR_EACH_RUN * runs.len() as i64
        {
            return self.table(block, runs, first.first, last.last, missing);
        }
        let (low, high) = runs.split_at(runs.len() / 2);
        let [other, below] = [(); 2].map(|()| self.builder.function.add_block());
        let test = self.builder.with_word(Op::LtS, self.tested, high[0].first);
        let weights = [low, high].map(|half| total(half) + missing / 2.0);
        self.branch(block, test, [Edge::new(below, &[]), Edge::new(other, &[])], weights);
        self.search(below, low, missing / 2.0);
        self.search(other, high, missing / 2.0);
    }

    /// The distance from `first`, and whether the value is between the two.
    fn within(&mut self, first: i32, last: i32) -> (Operand, Operand) {
        let index = self.builder.with_word(Op::Sub, self.tested, first);
        (index, self.builder.with_word(Op::LeU, index, last.wrapping_sub(first)))
    }

    fn table(&mut self, block: Block, runs: &[Run], first: i32, last: i32, missing: f64) {
        let jumping = self.builder.function.add_block();
        let (index, inside) = self.within(first, last);
        let cases: i64 = runs.iter().map(|run| i64::from(run.last - run.first) + 1).sum();
        let in_holes = if cases <= (last - first).into() { missing / 2.0 } else { 0.0 };
        let ways = [Edge::new(jumping, &[]), self.edges[0].clone()];
        self.branch(block, inside, ways, [total(runs) + in_holes, missing - in_holes]);
        self.jump_through_table(jumping, runs, index, first..=last, in_holes);
    }

    /// `index` counts from the start of `values`.
    fn jump_through_table(
        &mut self,
        jumping: Block,
        runs: &[Run],
        index: Operand,
        values: RangeInclusive<i32>,
        in_holes: f64,
    ) {
        let (first, last) = values.into_inner();
        let mut chosen = vec![0; (last - first) as usize + 1];
        runs.iter().for_each(|run| chosen[(run.first - first) as usize..=(run.last - first) as usize].fill(run.edge));
        let mut weights = FxHashMap::from_iter([(0, in_holes)]);
        runs.iter().for_each(|run| *weights.entry(run.edge).or_default() += run.weight);
        // Each destination gets a block of its own, where the allocator can put that edge's moves.
        let (mut landings, mut edges, mut shares) = (FxHashMap::default(), Vec::new(), Vec::new());
        let entries = chosen.into_iter().map(|edge| {
            *landings.entry(edge).or_insert_with(|| {
                let landing = self.builder.function.add_jump_block(self.edges[edge].clone(), self.builder.location);
                edges.push(Edge::new(landing, &[]));
                shares.push(weights[&edge]);
                landing
            })
        });
        let entries = Table::Blocks(entries.collect());
        let table = Address {
            target: mdl_ir::Target::Table(self.builder.function.tables.push(entries)),
            offset: 0,
            part: None,
        };
        let offset = self.builder.with_word(Op::Shl, index, 2);
        let entry = self.builder.op(Op::Add, offset, Operand::Address(table));
        let address = self.builder.load(Op::Load.w32(), Type::I32, (entry, 0), Access::to(Object::ReadOnly, 4));
        self.finish(jumping, Kind::JumpTo, &[address], edges);
        self.builder.function.blocks[jumping].weigh(&shares);
    }
}
