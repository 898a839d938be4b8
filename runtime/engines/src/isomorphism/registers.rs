//! The register vertices of the unrolled base graph. An operand takes a path along one register's vertices, from its
//! first write to its last read.

use super::Target;
use super::block::{OperandId, OperationId};
use super::boundary::Boundary;
use super::graph::BlockGraph;
use index_vec::{IndexVec, index_vec};
use mdl_core::Register;
use smallvec::SmallVec;
use std::cmp::Reverse;

/// Where the paths along one register have got to.
#[derive(Clone, Copy, Default)]
struct Frontier {
    /// The place in the order at which its operand is touched for the last time.
    held_until: usize,
    /// The next operand's writer can issue from this cycle, and its result must land after that one.
    issue_from: u32,
    land_after: u32,
}

/// The first write of an operand.
#[derive(Clone, Copy)]
pub(super) struct Write {
    pub operand: OperandId,
    pub place: usize,
    pub cycle: u32,
    /// The first cycle in which some reader could see it, and the one in which all do.
    pub soonest: u32,
    pub lands: u32,
    pub is_exposed: bool,
}

pub(super) struct Registers<'a> {
    graph: &'a BlockGraph,
    boundary: &'a Boundary,
    order: &'a [OperationId],
    cycles: u32,
    ranges: IndexVec<OperandId, (Option<usize>, usize)>,
    /// The places, ascending, at which fixed operands start in each register.
    promised: IndexVec<Register, SmallVec<[usize; 2]>>,
    /// How many free operands could take each register.
    demand: IndexVec<Register, u32>,
    frontiers: IndexVec<Register, Frontier>,
    trail: Vec<(Register, Frontier)>,
    pub matched: IndexVec<OperandId, Option<Register>>,
}

impl<'a> Registers<'a> {
    pub fn new(
        graph: &'a BlockGraph,
        order: &'a [OperationId],
        cycles: u32,
        boundary: &'a Boundary,
        target: Target,
    ) -> Self {
        let all = &target.machine().registers;
        let arriving = |register| Frontier { land_after: boundary.arriving.any(register), ..Frontier::default() };
        let mut new = Registers {
            graph,
            boundary,
            order,
            cycles,
            ranges: graph.ranges(order),
            promised: index_vec![SmallVec::new(); all.len()],
            demand: index_vec![0; all.len()],
            frontiers: all.indices().map(arriving).collect(),
            trail: Vec::new(),
            matched: graph.block.operands.iter().map(|operand| operand.fixed).collect(),
        };
        for (operand, &(first, last)) in new.ranges.iter_enumerated() {
            match (new.matched[operand], first) {
                (Some(register), Some(first)) => new.promised[register].push(first),
                (Some(register), None) => new.frontiers[register].held_until = last,
                (None, _) => graph.domains[operand].iter().for_each(|register| new.demand[register] += 1),
            }
        }
        new.promised.iter_mut().for_each(|places| places.sort_unstable());
        new
    }

    /// The registers that no other operand holds or is promised while this one lives, each with the risk that
    /// taking it delays a fixed operand.
    fn vacant(&self, operand: OperandId, place: usize) -> impl Iterator<Item = (Register, u32)> {
        let (graph, last) = (self.graph, self.ranges[operand].1);
        let is_fixed = graph.block.operands[operand].fixed.is_some();
        let free = graph.domains[operand].iter().filter(move |&own| self.frontiers[own].held_until <= place);
        free.filter_map(move |register| {
            let risk = match self.promised[register].iter().find(|&&start| start >= place && !is_fixed) {
                Some(&start) if start < last || start == place => return None,
                Some(&start) if start > last => {
                    let (reader, writer) = (self.order[last], self.order[start]);
                    if graph.tails[reader] + graph.heads[writer] >= self.cycles { 0 } else { graph.tails[writer] }
                }
                _ => 0,
            };
            Some((register, risk))
        })
    }

    pub fn has_vacancy(&self, operand: OperandId, place: usize) -> bool {
        self.vacant(operand, place).next().is_some()
    }

    /// The best register, and the best of those that differ from it in risk or demand. The rest are so like one of
    /// these that trying them would repeat the search.
    pub fn candidates(&self, write: Write) -> [Option<Register>; 2] {
        let ranked = self.vacant(write.operand, write.place).filter_map(|(register, risk)| {
            let Frontier { issue_from, land_after, .. } = self.frontiers[register];
            let is_late = || write.lands > self.cycles + self.boundary.leaving.exposed(register);
            let fits = write.cycle >= issue_from && write.soonest > land_after;
            // The tightest fit leaves the longer gaps to operations that may yet go into earlier cycles.
            (fits && !(write.is_exposed && write.lands > self.cycles && is_late())).then_some((
                (risk, self.demand[register]),
                Reverse(issue_from),
                register,
            ))
        });
        let ranked: SmallVec<[_; 64]> = ranked.collect();
        let best = ranked.iter().min();
        let other = ranked.iter().filter(|own| best.is_some_and(|best| best.0 != own.0)).min();
        [best, other].map(|ranked| ranked.map(|ranked| ranked.2))
    }

    pub fn take(&mut self, write: Write, register: Register) {
        self.matched[write.operand] = Some(register);
        self.extend(write.operand, write.cycle + 1, write.lands);
        self.frontiers[register].held_until = self.ranges[write.operand].1;
    }

    /// Lengthens a matched operand's path.
    pub fn extend(&mut self, operand: OperandId, issue_from: u32, land_after: u32) {
        let Some(register) = self.matched[operand] else { return };
        let frontier = &mut self.frontiers[register];
        self.trail.push((register, *frontier));
        frontier.issue_from = frontier.issue_from.max(issue_from);
        frontier.land_after = frontier.land_after.max(land_after);
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|(register, frontier)| self.frontiers[register] = frontier);
    }
}
