//! The register vertices of the unrolled base graph.
//!
//! An operand takes a *path* along one register's vertices, from its first write to its last read. The paths along a
//! register follow each other in the matcher's order, so it is enough to know where the last one ends: the register's
//! *frontier*. Every change to a frontier is logged, so that the matcher can undo it.
//!
//! A fixed operand that starts later in the order is *promised* its register. A free operand may use that register
//! meanwhile, at the risk of delaying the fixed one.

use super::boundary::Boundary;
use super::graph::{BlockGraph, OperandRange};
use super::lift::OperandId;
use super::target::MatchTarget;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_core::Register;
use smallvec::SmallVec;
use std::cmp::Reverse;

#[derive(Clone, Copy, Default)]
struct PathFrontier {
    /// The position in the order at which the register's operand is touched for the last time.
    held_until: usize,
    /// The next operand's writer can issue from this cycle on.
    issue_from: u32,
    /// Its result must land after this cycle.
    land_after: u32,
}

/// The write that starts an operand.
#[derive(Clone, Copy)]
pub(super) struct FirstWrite {
    pub operand: OperandId,
    /// The writer's position in the order, and its cycle.
    pub position: usize,
    pub cycle: u32,
    /// The first cycle in which some reader could see it, through a bypass.
    pub soonest: u32,
    /// The first cycle in which all readers do.
    pub lands: u32,
    pub is_exposed: bool,
}

/// How good a register is for a write. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RegisterRank {
    /// See [`RegisterVertices::risk`].
    risk: u32,
    /// A register that few operands can take is used first.
    demand: u32,
    /// The tightest fit leaves the longer gaps to operations that may yet go into earlier cycles.
    free_from: Reverse<u32>,
    register: Register,
}

pub(super) struct RegisterVertices<'a> {
    graph: &'a BlockGraph,
    boundary: &'a Boundary,
    order: &'a [TaskId],
    /// How far the base graph is unrolled.
    length: u32,
    ranges: IndexVec<OperandId, OperandRange>,
    /// The positions, ascending, at which fixed operands start in each register.
    promised: IndexVec<Register, SmallVec<[usize; 2]>>,
    /// How many free operands could take each register.
    demand: IndexVec<Register, u32>,
    frontiers: IndexVec<Register, PathFrontier>,
    /// The frontier that each change replaced, the latest last.
    trail: Vec<(Register, PathFrontier)>,
    /// An undone choice stays here until the operand is matched again.
    pub matched: IndexVec<OperandId, Option<Register>>,
}

impl<'a> RegisterVertices<'a> {
    pub fn new(
        graph: &'a BlockGraph,
        order: &'a [TaskId],
        length: u32,
        boundary: &'a Boundary,
        target: MatchTarget,
    ) -> Self {
        let count = target.machine().registers.len();
        let mut vertices = RegisterVertices {
            graph,
            boundary,
            order,
            length,
            ranges: graph.ranges(order),
            promised: index_vec![SmallVec::new(); count],
            demand: index_vec![0; count],
            frontiers: index_vec![PathFrontier::default(); count],
            trail: Vec::new(),
            matched: graph.run.operands.iter().map(|operand| operand.fixed).collect(),
        };
        for write in boundary.arriving.iter() {
            vertices.frontiers[write.register].land_after = boundary.arriving.any(write.register);
        }
        for (operand, range) in vertices.ranges.iter_enumerated() {
            match (graph.run.operands[operand].fixed, range.first) {
                (Some(register), Some(first)) => vertices.promised[register].push(first),
                (Some(register), None) => vertices.frontiers[register].held_until = range.last,
                (None, _) => {
                    for register in graph.domains[operand].iter() {
                        vertices.demand[register] += 1;
                    }
                }
            }
        }
        for positions in &mut vertices.promised {
            positions.sort_unstable();
        }
        vertices
    }

    /// How likely it is that a fixed operand is delayed, if `operand` takes the register at `position`. `None` if
    /// another operand holds the register, or is promised it, while this one lives.
    fn risk(&self, register: Register, operand: OperandId, position: usize) -> Option<u32> {
        if self.frontiers[register].held_until > position {
            return None;
        }
        if self.graph.run.operands[operand].fixed.is_some() {
            return Some(0);
        }
        let Some(&promised) = self.promised[register].iter().find(|&&start| start >= position) else { return Some(0) };
        let last = self.ranges[operand].last;
        if promised < last || promised == position {
            return None;
        }
        if promised == last {
            return Some(0);
        }
        // The fixed operand's writer would have to wait for this one's last reader. The longer its tail, the worse.
        let reader = self.order[last];
        let writer = self.order[promised];
        let follows_anyway = self.graph.tails[reader] + self.graph.heads[writer] >= self.length;
        Some(if follows_anyway { 0 } else { self.graph.tails[writer] })
    }

    /// Whether the order leaves the operand any register, whatever its cycle.
    pub fn has_vacancy(&self, operand: OperandId, position: usize) -> bool {
        self.graph.domains[operand].iter().any(|register| self.risk(register, operand, position).is_some())
    }

    /// Whether the write comes after the register's last path, and lands no later than the next runs expect.
    fn is_in_time(&self, write: FirstWrite, register: Register) -> bool {
        let frontier = self.frontiers[register];
        let overhangs = write.is_exposed && write.lands > self.length;
        write.cycle >= frontier.issue_from
            && write.soonest > frontier.land_after
            && (!overhangs || write.lands <= self.length + self.boundary.leaving.exposed(register))
    }

    /// The best register, and the best of those that differ from it in risk or demand. The rest are so like one of
    /// these that trying them would repeat the search.
    pub fn candidates(&self, write: FirstWrite) -> SmallVec<[Register; 2]> {
        let mut ranks: SmallVec<[RegisterRank; 64]> = SmallVec::new();
        for register in self.graph.domains[write.operand].iter() {
            if let Some(risk) = self.risk(register, write.operand, write.position)
                && self.is_in_time(write, register)
            {
                let free_from = Reverse(self.frontiers[register].issue_from);
                ranks.push(RegisterRank { risk, demand: self.demand[register], free_from, register });
            }
        }
        let mut candidates = SmallVec::new();
        if let Some(best) = ranks.iter().min() {
            candidates.push(best.register);
            let unlike = ranks.iter().filter(|rank| rank.risk != best.risk || rank.demand != best.demand);
            if let Some(second) = unlike.min() {
                candidates.push(second.register);
            }
        }
        candidates
    }

    /// Starts an operand's path in one of its candidates.
    pub fn take(&mut self, write: FirstWrite, register: Register) {
        self.matched[write.operand] = Some(register);
        self.extend(write.operand, write.cycle + 1, write.lands);
        self.frontiers[register].held_until = self.ranges[write.operand].last;
    }

    /// Lengthens an operand's path. The arguments are as in [`PathFrontier`].
    pub fn extend(&mut self, operand: OperandId, issue_from: u32, land_after: u32) {
        let register = self.matched[operand].expect("the order puts an operand's writer before its readers");
        let frontier = &mut self.frontiers[register];
        self.trail.push((register, *frontier));
        frontier.issue_from = frontier.issue_from.max(issue_from);
        frontier.land_after = frontier.land_after.max(land_after);
    }

    /// A point that [`RegisterVertices::undo`] can go back to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for (register, frontier) in self.trail.drain(mark..).rev() {
            self.frontiers[register] = frontier;
        }
    }
}
