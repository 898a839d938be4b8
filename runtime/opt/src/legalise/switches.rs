//! Lowers each switch to jump tables where its cases are dense, and to a search where they are not.

use crate::Target;
use crate::builder::Builder;
use mdl_core::Op;
use mdl_ir::{Access, Address, Block, Edge, Function, Kind, Object, Operand, Table, Type};
use rustc_hash::FxHashMap;

const FEWEST_RUNS_FOR_TABLE: usize = 5;
const MOST_ENTRIES_FOR_EACH_RUN: i64 = 10;
const MOST_RUNS_TO_TEST_IN_TURN: usize = 3;

/// Consecutive cases with one destination, which is the number of an edge.
#[derive(Clone, Copy)]
struct Run {
    first: i32,
    last: i32,
    edge: usize,
}

struct Lowering<'a> {
    builder: Builder<'a>,
    tested: Operand,
    /// The first is the default.
    edges: Vec<Edge>,
    has_tables: bool,
}

pub(crate) fn lower(function: &mut Function, target: &Target) -> bool {
    let has_tables = target.abilities.catalog.jump_register.is_some_and(|jump| jump.link.is_none());
    let mut changed = false;
    for block in function.blocks.indices() {
        let Some(switch) = function.blocks[block].insts.pop_if(|last| matches!(last.kind, Kind::Switch(_))) else {
            continue;
        };
        let Kind::Switch(cases) = &switch.kind else { continue };
        let mut edges = std::mem::take(&mut function.blocks[block].edges);
        edges.iter_mut().for_each(|edge| edge.weight = None);
        let runs = runs(cases, &edges);
        let builder = Builder::new(function, switch.location);
        Lowering { builder, tested: switch.args[0], edges, has_tables }.search(block, &runs);
        changed = true;
    }
    changed
}

fn runs(cases: &[u32], edges: &[Edge]) -> Vec<Run> {
    let mut first_like = FxHashMap::default();
    let alike: Vec<usize> = edges
        .iter()
        .enumerate()
        .map(|(index, edge)| *first_like.entry((edge.to, &edge.args)).or_insert(index))
        .collect();
    let singles =
        cases.iter().zip(&alike[1..]).map(|(&case, &edge)| Run { first: case as i32, last: case as i32, edge });
    let mut runs: Vec<Run> = singles.filter(|run| run.edge != 0).collect();
    runs.sort_unstable_by_key(|run| run.first);
    runs.dedup_by(|next, run| {
        let joins = next.edge == run.edge && next.first - 1 == run.last;
        if joins {
            run.last = next.last;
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

    /// Ends `block` with code that tells `runs` apart.
    fn search(&mut self, block: Block, runs: &[Run]) {
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
            return self.finish(block, Kind::Jump, &[], vec![self.edges[0].clone()]);
        };
        let entries = i64::from(last.last) - i64::from(first.first) + 1;
        if self.has_tables
            && runs.len() >= FEWEST_RUNS_FOR_TABLE
            && entries <= MOST_ENTRIES_FOR_EACH_RUN * runs.len() as i64
        {
            return self.table(block, runs, first.first, last.last);
        }
        let other = self.builder.function.add_block();
        if runs.len() <= MOST_RUNS_TO_TEST_IN_TURN {
            let test = match first.first == first.last {
                true => self.builder.with_word(Op::Eq, self.tested, first.first),
                false => self.within(first.first, first.last).1,
            };
            self.finish(block, Kind::Branch, &[test], vec![self.edges[first.edge].clone(), Edge::new(other, &[])]);
            return self.search(other, &runs[1..]);
        }
        let (low, high) = runs.split_at(runs.len() / 2);
        let below = self.builder.function.add_block();
        let test = self.builder.with_word(Op::LtS, self.tested, high[0].first);
        self.finish(block, Kind::Branch, &[test], vec![Edge::new(below, &[]), Edge::new(other, &[])]);
        self.search(below, low);
        self.search(other, high);
    }

    /// The distance from `first`, and whether the value is between the two.
    fn within(&mut self, first: i32, last: i32) -> (Operand, Operand) {
        let index = self.builder.with_word(Op::Sub, self.tested, first);
        (index, self.builder.with_word(Op::LeU, index, last.wrapping_sub(first)))
    }

    fn table(&mut self, block: Block, runs: &[Run], first: i32, last: i32) {
        let jumping = self.builder.function.add_block();
        let (index, inside) = self.within(first, last);
        self.finish(block, Kind::Branch, &[inside], vec![Edge::new(jumping, &[]), self.edges[0].clone()]);
        let mut chosen = vec![0; (last - first) as usize + 1];
        runs.iter().for_each(|run| chosen[(run.first - first) as usize..=(run.last - first) as usize].fill(run.edge));
        // Each destination gets a block of its own, where the allocator can put that edge's moves.
        let (mut landings, mut edges) = (FxHashMap::default(), Vec::new());
        let entries = chosen.into_iter().map(|edge| {
            *landings.entry(edge).or_insert_with(|| {
                let landing = self.builder.function.add_jump_block(self.edges[edge].clone(), self.builder.location);
                edges.push(Edge::new(landing, &[]));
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
    }
}
