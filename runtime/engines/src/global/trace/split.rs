//! Lets a jump overtake operations of its own block, with compensation in the successors that need them.

use super::Tracer;
use crate::global::graph::{Graph, Nature, Node, OpId, RunId};
use crate::global::profile::END;
use crate::global::table::Arrival;
use crate::pools::Pool;
use mdl_ir::{Block, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The most blocks between a jump and the uses of a value that it overtakes.
const MAX_WALK: usize = 12;
/// The expected gain, in cycles, below which compensation is not worth its size.
const LEAST_GAIN: f32 = 0.2;

/// A bit for each edge of the jump.
type Sides = u8;
const BOTH: Sides = 0b11;

/// Which side's instance of a value reaches the start of each block, or `BOTH` where that depends on the path.
struct Reach<'g, 'a> {
    graph: &'g Graph<'a>,
    top: Block,
    sides: FxHashMap<Block, Option<Sides>>,
}

impl Reach<'_, '_> {
    fn at(&mut self, block: Block) -> Option<Sides> {
        let (flow, edges) = (&self.graph.selected.flow, &self.graph.selected.function.blocks[self.top].edges);
        if let Some(side) =
            edges.iter().position(|edge| flow.predecessors[edge.to].len() == 1 && flow.dominates(edge.to, block))
        {
            return Some(1 << side);
        }
        if let Some(&known) = self.sides.get(&block) {
            return known;
        }
        if block == self.top || self.sides.len() == MAX_WALK || self.graph.runs[self.graph.runs_of[block][0]].is_kernel
        {
            return None;
        }
        self.sides.insert(block, None);
        let sides = flow.predecessors[block].iter().try_fold(0, |sides, &(from, _)| Some(sides | self.at(from)?));
        self.sides.insert(block, sides);
        sides
    }
}

impl Graph<'_> {
    fn user_block(&self, user: Node) -> Option<Block> {
        match user {
            Node::Op(op) => Some(self.runs[self.ops[op].run?].block),
            Node::Block(block) => Some(block),
        }
    }

    /// The sides on which each operation that can go below the jump is needed.
    fn sinkable(&self, run: RunId) -> FxHashMap<OpId, Sides> {
        let (top, mut needs) = (self.runs[run].block, FxHashMap::default());
        let mut reach = Reach { graph: self, top, sides: FxHashMap::default() };
        let edges = &self.selected.function.blocks[top].edges;
        let is_open = edges.iter().all(|edge| self.selected.flow.predecessors[edge.to].len() == 1);
        let mut held: Vec<OpId> = Vec::new();
        for &id in self.runs[run].ops.iter().rev() {
            let op = &self.ops[id];
            let mut sides_of = |user: &Node| match *user {
                Node::Op(other) if self.ops[other].run == Some(run) => needs.get(&other).copied(),
                _ => reach.at(self.user_block(*user)?),
            };
            let sides = match op.inst.results[..] {
                _ if op.nature == Nature::Pinned
                    || held.contains(&id)
                    || op.inst.access.as_ref().is_some_and(|it| it.volatile) =>
                {
                    None
                }
                [] => is_open.then_some(BOTH),
                _ if op.form.is_some_and(|form| self.context.timing.forms[form].store.is_some()) => None,
                [result] if self.users[result].len() <= MAX_WALK => {
                    let sides = self.users[result].iter().try_fold(0, |sides, user| Some(sides | sides_of(user)?));
                    let catalog = &self.context.selector.abilities.catalog;
                    sides.filter(|&sides| sides != BOTH || catalog.banks[self.selected.banks[result]].copy.is_some())
                }
                _ => None,
            };
            match sides.filter(|&sides| sides != 0) {
                Some(sides) => _ = needs.insert(id, sides),
                None => held.extend(op.after.iter().map(|&(earlier, _)| earlier)),
            }
        }
        needs
    }

    /// Places an operation of a run whose length is settled.
    pub(super) fn place_within(&mut self, op: OpId, run: RunId) -> bool {
        let place = || {
            let (form, mut arrivals) = (self.ops[op].form?, self.arrivals(&self.ops[op].inst, run)?);
            for &(earlier, wait) in self.ops[op].after.iter().filter(|(earlier, _)| self.ops[*earlier].run == Some(run))
            {
                arrivals.push(Arrival::at((self.ops[earlier].place?.cycle + u32::from(wait)).into()));
            }
            let end = (self.runs[run].length + 1).checked_sub(self.context.timing.forms[form].busy.into())?;
            self.runs[run].table.first_place(form, &arrivals, 0..end, self.context)
        };
        place().map(|place| self.put(op, place)).is_some()
    }

    /// The instance of a value at the start of a block, which gains a parameter if the sides' instances meet there.
    fn instance_at(&mut self, block: Block, old: Value, known: &mut Vec<(Block, Value)>) -> Value {
        let flow = &self.selected.flow;
        let sides = known[..2].iter().filter(|(side, _)| flow.dominates(*side, block));
        if let Some(&(_, value)) = sides.chain(known[2..].iter().filter(|(other, _)| *other == block)).next() {
            return value;
        }
        let sources = flow.predecessors[block].clone();
        let passed: SmallVec<[Value; 2]> =
            sources.iter().map(|&(from, _)| self.instance_at(from, old, known)).collect();
        let value = if passed.iter().all(|&other| other == passed[0]) { passed[0] } else { self.rename(old) };
        if value != passed[0] {
            self.add_param(block, value);
            sources.into_iter().zip(passed).for_each(|(edge, arg)| self.add_argument(edge, arg));
        }
        known.push((block, value));
        value
    }
}

impl Tracer {
    /// Moves a conditional jump up as far as that pays. Returns the operations that have to compete for a place again.
    pub(super) fn advance_jump(&self, graph: &mut Graph, run: RunId) -> Vec<OpId> {
        self.try_advance(graph, run).unwrap_or_default()
    }

    fn try_advance(&self, graph: &mut Graph, run: RunId) -> Option<Vec<OpId>> {
        let (data, timing) = (&graph.runs[run], &graph.context.timing.forms);
        let (end, edges) = (data.end?, &graph.selected.function.blocks[data.block].edges);
        let form = graph.ops[end].form?;
        let is_conditional = graph.context.selector.machine.forms[form].jump()?.guard.is_some();
        let is_tight =
            |pool: Pool| data.profile.peak(pool, 0) + 2 > graph.pools.usable(pool) && graph.pools.usable(pool) > 8;
        if !is_conditional || edges.len() != 2 || data.ops.is_empty() || graph.pools.registers.indices().any(is_tight) {
            return None;
        }
        let (needs, delay) = (graph.sinkable(run), u32::from(timing[form].jump));
        let is_sinkable = |op: &OpId| needs.contains_key(op);
        let end_of =
            |op: &OpId| graph.ops[*op].place.map_or(0, |place| place.cycle + u32::from(timing[place.form].busy));
        let essential = data.ops.iter().filter(|op| !is_sinkable(op)).map(end_of).max().unwrap_or(0);
        let arrivals = graph.arrivals(&graph.ops[end].inst, run)?;
        let table = graph.table_of(data.ops.iter().copied().filter(|op| !is_sinkable(op)));
        let place = table.first_place(form, &arrivals, essential.saturating_sub(delay)..END, graph.context)?;
        let (length, displaced): (u32, Vec<OpId>) =
            (place.cycle + delay, data.ops.iter().copied().filter(is_sinkable).collect());
        let overtaken: Vec<Sides> = displaced.iter().filter(|op| end_of(op) > length).map(|op| needs[op]).collect();
        let saved = data.length.saturating_sub(length) as f32;
        let gains =
            edges.iter().zip(&self.clusters.edges[data.block]).enumerate().map(|(side, (edge, &(_, probability)))| {
                probability
                    * match overtaken.iter().any(|sides| sides >> side & 1 != 0) {
                        false => saved,
                        true if graph.is_on_edge(edge.to) => -(delay as f32) * if side == 0 { 1.0 } else { 0.25 },
                        true => saved.min(graph.runs[graph.runs_of[edge.to][0]].height as f32) * 0.6,
                    }
            });
        let copies = displaced.iter().filter(|op| needs[op] == BOTH).count();
        // Where no successor is a join, an operation loses nothing by going down, so others may take its place.
        let is_free = edges.iter().all(|edge| !graph.is_on_edge(edge.to)) && self.tracing != super::Tracing::Classic;
        if displaced.is_empty()
            || copies > self.growth_left
            || gains.sum::<f32>() < LEAST_GAIN && !(is_free && length <= data.length)
        {
            return None;
        }
        displaced.iter().for_each(|&op| graph.ops[op].place = None);
        (graph.runs[run].table, graph.runs[run].length) = (table, length);
        graph.put(end, place);
        Some(displaced)
    }

    /// Sends those of the displaced operations that found no place to the successors.
    pub(super) fn push_down(&mut self, graph: &mut Graph, run: RunId, displaced: &[OpId]) {
        let top = graph.runs[run].block;
        let left: Vec<OpId> = displaced
            .iter()
            .copied()
            .filter(|&op| graph.ops[op].run == Some(run) && graph.ops[op].place.is_none())
            .collect();
        let targets: SmallVec<[Block; 2]> =
            graph.selected.function.blocks[top].edges.iter().map(|edge| edge.to).collect();
        for &op in left.iter().rev() {
            let (inst, mut reach) = (graph.ops[op].inst.clone(), Reach { graph, top, sides: FxHashMap::default() });
            let users = inst.results.first().map(|&result| graph.users[result].clone());
            let sides_of =
                |user: &Node| reach.graph.user_block(*user).and_then(|block| reach.at(block)).unwrap_or(BOTH);
            let sides =
                users.as_ref().map_or(BOTH, |users| users.iter().map(sides_of).fold(0, |all, sides| all | sides));
            graph.runs[run].live_out.extend(inst.uses());
            graph.detach(op);
            graph.remove(op);
            let mut instances = Vec::new();
            for (_, &target) in targets.iter().enumerate().filter(|(side, _)| sides >> side & 1 != 0) {
                let (mut copy, first) = (inst.clone(), graph.runs_of[target][0]);
                copy.results.iter_mut().filter(|_| sides == BOTH).for_each(|result| *result = graph.rename(*result));
                instances.extend(copy.results.first().map(|&result| (target, result)));
                let copy = graph.add_op(copy, graph.ops[op].origin, first);
                graph.runs[first].ops.insert(0, copy);
            }
            self.growth_left = self.growth_left.saturating_sub((sides == BOTH).into());
            for user in users.into_iter().flatten().filter(|_| sides == BOTH) {
                let Some(block) = graph.user_block(user) else { continue };
                let instance = graph.instance_at(block, inst.results[0], &mut instances);
                graph.redirect(user, inst.results[0], instance);
            }
        }
        targets.into_iter().filter(|_| !left.is_empty()).for_each(|target| graph.rerank(graph.runs_of[target][0]));
    }
}
