//! How likely each edge is, and how often each block runs as a result.

use crate::flow::{Flow, LoopId};
use crate::{Block, BlockData, Edge, Function, Kind};
use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

/// How many times a loop is taken to run if its edges have no weights.
const UNWEIGHTED_TRIPS: f32 = 10.0;
/// The most times that a loop is taken to run for each entry. An endless loop runs this often.
const MAX_TRIPS: f64 = 4096.0;
/// How often a cycle with several entries is followed round before the rest is extrapolated.
const MAX_SWEEPS: usize = 16;
/// What the weights of a block's edges add up to.
const WHOLE_WEIGHT: f64 = (1 << 24) as f64;

impl BlockData {
    /// Gives the edges weights in the proportions of `shares`.
    pub fn weigh(&mut self, shares: &[f64]) {
        let total: f64 = shares.iter().sum();
        for (edge, share) in self.edges.iter_mut().zip(shares) {
            edge.weight = Some(((share / total * WHOLE_WEIGHT).round() as u32).max(1));
        }
    }

    /// Weighs a loop's two-way latch so that the loop runs `trips` times for each entry.
    pub fn weigh_as_latch(&mut self, back_edge: usize, trips: f64) {
        let mut shares = [1.0; 2];
        shares[back_edge] = (trips - 1.0).max(0.0);
        self.weigh(&shares);
    }
}

impl Flow {
    /// How likely each edge of `block` is. Optimisation weighs every branch of the program, so a guess is needed
    /// only for those that later passes add.
    pub fn probabilities(&self, function: &Function, block: Block) -> SmallVec<[f32; 2]> {
        let guess = |to: Block| {
            if function.blocks[to].terminator().kind == Kind::Unreachable {
                1e-4
            } else if self.loop_of[block].is_some_and(|id| !self.loop_contains(id, to)) {
                1.0 / (UNWEIGHTED_TRIPS - 1.0)
            } else {
                1.0
            }
        };
        let weigh = |edge: &Edge| edge.weight.map_or_else(|| guess(edge.to), |weight| weight.max(1) as f32);
        let weights: SmallVec<[f32; 2]> = function.blocks[block].edges.iter().map(weigh).collect();
        let total: f32 = weights.iter().sum();
        weights.iter().map(|weight| weight / total).collect()
    }

    /// How often each block runs for one call. A loop's trips follow from the probabilities of its exits, and it is
    /// left as often as it is entered.
    pub fn frequencies(&self, function: &Function) -> IndexVec<Block, f32> {
        let zeros = index_vec![0.0; function.blocks.len()];
        let mut solver = Solver { flow: self, function, waiting: zeros.clone(), visits: zeros, loops: IndexVec::new() };
        for (id, found) in self.loops.iter_enumerated() {
            let summary = solver.summarise(Some(id), &found.blocks);
            solver.loops.push(summary);
        }
        solver.summarise(None, &self.order);

        let mut iterations: IndexVec<LoopId, f64> = index_vec![0.0; self.loops.len()];
        for (id, found) in self.loops.iter_enumerated().rev() {
            let outer = found.parent.map_or(1.0, |parent| iterations[parent]);
            iterations[id] = (outer * solver.visits[found.header] * solver.loops[id].trips).min(1e12);
        }
        let mut frequencies = index_vec![0.0; function.blocks.len()];
        for &block in &self.order {
            let frequency = match self.loop_of[block] {
                Some(id) if self.loops[id].header == block => iterations[id],
                Some(id) => iterations[id] * solver.visits[block],
                None => solver.visits[block],
            };
            frequencies[block] = frequency.clamp(1e-6, 1e12) as f32;
        }
        frequencies
    }
}

/// A loop as the code around it sees it.
struct Summary {
    trips: f64,
    /// Where it is left for, and how likely that is for each entry.
    exits: Vec<(Block, f64)>,
}

/// Follows one unit of flow through each region: a loop's body, or the function. Inner loops act as single blocks.
struct Solver<'a> {
    flow: &'a Flow,
    function: &'a Function,
    /// Flow that has reached a block and has yet to leave it.
    waiting: IndexVec<Block, f64>,
    /// For each pass through the block's region. For a loop's header, the entries from the region around it.
    visits: IndexVec<Block, f64>,
    loops: IndexVec<LoopId, Summary>,
}

impl Solver<'_> {
    fn summarise(&mut self, region: Option<LoopId>, blocks: &[Block]) -> Summary {
        let members: Vec<Block> = blocks.iter().copied().filter(|&block| self.is_member(region, block)).collect();
        let mut exits = Vec::new();
        self.waiting[blocks[0]] = 1.0;
        let mut left = 1.0;
        for _ in 0..MAX_SWEEPS {
            left = self.sweep(region, &members, 1.0, &mut exits);
            if left == 0.0 {
                break;
            }
        }
        if left > 0.0 {
            // By now each sweep loses about the same share, so the remaining ones are a geometric series.
            let waiting: Vec<f64> = members.iter().map(|&block| self.waiting[block]).collect();
            let lost = 1.0 - self.sweep(region, &members, 0.0, &mut Vec::new()) / left;
            members.iter().zip(waiting).for_each(|(&block, flow)| self.waiting[block] = flow);
            self.sweep(region, &members, 1.0 / lost.max(1.0 / MAX_TRIPS), &mut exits);
            members.iter().for_each(|&block| self.waiting[block] = 0.0);
        }
        if region.is_some() {
            self.visits[blocks[0]] = 0.0;
        }
        exits.sort_by_key(|&(to, _)| to);
        let leaving = exits.iter().map(|&(_, flow)| flow).sum::<f64>().max(f64::MIN_POSITIVE);
        let total = |same: &[(Block, f64)]| (same[0].0, same.iter().map(|&(_, flow)| flow).sum::<f64>() / leaving);
        let exits = exits.chunk_by(|a, b| a.0 == b.0).map(total).collect();
        Summary { trips: (1.0 / leaving).clamp(1.0, MAX_TRIPS), exits }
    }

    /// The loop just inside `region` that `block` is the header of.
    fn inner_loop(&self, region: Option<LoopId>, block: Block) -> Option<LoopId> {
        let loops = &self.flow.loops;
        self.flow.loop_of[block].filter(|&id| loops[id].header == block && loops[id].parent == region)
    }

    fn is_member(&self, region: Option<LoopId>, block: Block) -> bool {
        self.flow.loop_of[block] == region || self.inner_loop(region, block).is_some()
    }

    /// Moves the waiting flow on, and counts it `times`. Gives what still waits, having gone back along a cycle
    /// that is no loop.
    fn sweep(&mut self, region: Option<LoopId>, members: &[Block], times: f64, exits: &mut Vec<(Block, f64)>) -> f64 {
        let header = region.map(|id| self.flow.loops[id].header);
        for &block in members {
            let arriving = std::mem::take(&mut self.waiting[block]);
            if arriving == 0.0 {
                continue;
            }
            self.visits[block] += arriving * times;
            let ways: SmallVec<[(Block, f64); 2]> = match self.inner_loop(region, block) {
                Some(inner) => self.loops[inner].exits[..].into(),
                None => {
                    let targets = self.function.blocks[block].edges.iter().map(|edge| edge.to);
                    targets.zip(self.flow.probabilities(self.function, block).into_iter().map(f64::from)).collect()
                }
            };
            for (to, probability) in ways.into_iter().filter(|&(to, _)| Some(to) != header) {
                if self.is_member(region, to) {
                    self.waiting[to] += arriving * probability;
                } else {
                    exits.push((to, arriving * probability * times));
                }
            }
        }
        members.iter().map(|&block| self.waiting[block]).sum()
    }
}
