//! Which successors of a conditional jump need an operation of its block, if the jump overtakes it.

use crate::graph::{Endpoint, Nature, OpId, ProgramGraph, RunId};
use crate::tuning::MAX_SINKING_WALK;
use mdl_ir::Block;
use rustc_hash::FxHashMap;

/// Some of a jump's two edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sides(u8);

impl Sides {
    pub const NEITHER: Sides = Sides(0);
    pub const BOTH: Sides = Sides(0b11);

    fn only(edge: usize) -> Sides {
        Sides(1 << edge)
    }

    pub fn has(self, edge: usize) -> bool {
        self.0 >> edge & 1 != 0
    }

    pub fn with(self, other: Sides) -> Sides {
        Sides(self.0 | other.0)
    }
}

/// Finds through which sides of the jump at the end of `top` control reaches a block.
pub(super) struct SideFinder<'g, 'a> {
    graph: &'g ProgramGraph<'a>,
    top: Block,
    /// `None` while a block is being looked at, and if it has no answer.
    known: FxHashMap<Block, Option<Sides>>,
}

impl<'g, 'a> SideFinder<'g, 'a> {
    pub fn new(graph: &'g ProgramGraph<'a>, top: Block) -> Self {
        SideFinder { graph, top, known: FxHashMap::default() }
    }

    pub fn of_user(&mut self, user: Endpoint) -> Option<Sides> {
        self.of_block(self.graph.block_at(user)?)
    }

    /// `None` if the block is too far, or is also reached in another way, such as round a loop.
    fn of_block(&mut self, block: Block) -> Option<Sides> {
        let graph = self.graph;
        let is_only_way = |to: Block| graph.predecessors(to).len() == 1 && graph.selected.flow.dominates(to, block);
        if let Some(edge) = graph.block(self.top).edges.iter().position(|edge| is_only_way(edge.to)) {
            return Some(Sides::only(edge));
        }
        if let Some(&known) = self.known.get(&block) {
            return known;
        }
        if block == self.top || self.known.len() == MAX_SINKING_WALK || graph.runs[graph.first_run(block)].is_kernel {
            return None;
        }
        self.known.insert(block, None);
        let mut sides = Sides::NEITHER;
        for &(from, _) in graph.predecessors(block) {
            sides = sides.with(self.of_block(from)?);
        }
        self.known.insert(block, Some(sides));
        Some(sides)
    }
}

/// The operations of a block's last run that can go below its jump, each with the sides that need it.
pub(super) fn sinkable(graph: &ProgramGraph, run: RunId) -> FxHashMap<OpId, Sides> {
    let mut finder = SideFinder::new(graph, graph.runs[run].block);
    let mut sinkable = FxHashMap::default();
    // Those that must stay ahead of an operation which stays.
    let mut held: Vec<OpId> = Vec::new();
    for &op in graph.runs[run].ops.iter().rev() {
        let sides = if held.contains(&op) { None } else { needing_sides(op, run, &sinkable, &mut finder) };
        match sides {
            Some(sides) if sides != Sides::NEITHER => _ = sinkable.insert(op, sides),
            _ => held.extend(graph.ops[op].after.iter().map(|precedence| precedence.earlier)),
        }
    }
    sinkable
}

/// `later` has the answers for the operations after this one. `None` if it must stay.
fn needing_sides(op: OpId, run: RunId, later: &FxHashMap<OpId, Sides>, finder: &mut SideFinder) -> Option<Sides> {
    let graph = finder.graph;
    let data = &graph.ops[op];
    if data.nature == Nature::Pinned || data.inst.access.as_ref().is_some_and(|access| access.volatile) {
        return None;
    }
    let result = match data.inst.results[..] {
        // A store goes to both sides, so neither may be a join.
        [] => {
            let mut targets = graph.block(finder.top).edges.iter();
            return targets.all(|edge| graph.predecessors(edge.to).len() == 1).then_some(Sides::BOTH);
        }
        [result] => result,
        _ => return None,
    };
    let stores = data.form.is_some_and(|form| graph.timing(form).store.is_some());
    if stores || graph.users[result].len() > MAX_SINKING_WALK {
        return None;
    }
    let mut sides = Sides::NEITHER;
    for &user in &graph.users[result] {
        let of_user = match user.op() {
            Some(reader) if graph.ops[reader].run == Some(run) => later.get(&reader).copied(),
            _ => finder.of_user(user),
        };
        sides = sides.with(of_user?);
    }
    // Two instances may have to meet in a parameter, which can take a copy.
    (sides != Sides::BOTH || graph.can_copy(result)).then_some(sides)
}
