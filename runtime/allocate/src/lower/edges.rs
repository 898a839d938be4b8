//! Finds room for the moves on the edges of a branch.
//!
//! An edge's moves must run on that edge alone. If the edge is the only way into its target, they start the target.
//! Otherwise the edge is critical, and they get a run of their own, which costs a jump or at least a bundle. That is
//! avoided where the moves can be *advanced*: done before the branch, because the other edge is not harmed by them.

use super::spare::Spare;
use super::writer::{RunWriter, first_run, loop_depth};
use crate::registers::positions::{LiveSpan, Position, READ, WRITE};
use crate::registers::{MoveSite, PlaceMove, ValuePlace};
use crate::tuning::LEAST_PROBABILITY_TO_ADVANCE;
use mdl_code::registers::{Run, RunExit, labels_mut};
use mdl_code::{Aim, Failure, Selected};
use mdl_core::MAX_OPERANDS;
use mdl_core::plan::Catalog;
use mdl_ir::schedule::Label;
use mdl_ir::{Block, Kind, narrate};

/// The edge that a conditional branch takes when it jumps. It falls into the other.
const TAKEN: usize = 0;

impl<'a> RunWriter<'a, '_> {
    /// The moves that are still to be written on an edge.
    fn moves_on(&self, block: Block, edge: usize) -> &'a [PlaceMove] {
        if self.advanced_edges.get(&block) == Some(&edge) {
            return &[];
        }
        self.allocation.moves_at(MoveSite::Edge(block, edge))
    }

    /// Writes an edge's moves into the current run.
    pub(super) fn write_edge_moves(&mut self, block: Block, edge: usize) -> Result<(), Failure> {
        let numbering = &self.allocation.numbering;
        let target = self.selected.function.blocks[block].edges[edge].to;
        let spare = Spare::between(numbering.block(block).end - 1, numbering.block(target).start);
        self.parallel_move(self.moves_on(block, edge), spare)
    }

    /// Writes the moves of at most one of two edges here, just before the branch at `gap`.
    pub(super) fn advance_edge_moves(&mut self, block: Block, gap: Position) -> Result<(), Failure> {
        let Selected { function, flow, aim, .. } = self.selected;
        let edges = &function.blocks[block].edges;
        // Only code that an engine has planned gets this, and only where no copy can cross between clusters.
        if edges.len() != 2 || self.timetable.is_none() || !self.machine.clusters.is_empty() {
            return Ok(());
        }
        // The copies for the branch's operands are filled later, in registers that the moves may have written.
        if (0..MAX_OPERANDS as u8).any(|operand| self.allocation.operand_copy(gap, operand).is_some()) {
            return Ok(());
        }
        let probabilities = flow.probabilities(function, block);
        let likelier_first = if probabilities[1] > probabilities[0] { [1, 0] } else { [0, 1] };
        for edge in likelier_first {
            let moves = self.moves_on(block, edge);
            let needs_run = !moves.is_empty() && flow.predecessors[edges[edge].to].len() > 1;
            let pays = probabilities[edge] >= LEAST_PROBABILITY_TO_ADVANCE || *aim == Aim::Size;
            if needs_run && pays && moves.iter().all(|copy| self.can_advance(copy, block, edge, gap)) {
                narrate!(Allocate, "block {}: the moves of edge {edge} go before the branch", block.index());
                let other_start = self.allocation.numbering.block(edges[1 - edge].to).start;
                self.parallel_move(moves, Spare::between(gap, other_start))?;
                self.advanced_edges.insert(block, edge);
                break;
            }
        }
        Ok(())
    }

    /// Whether one of an edge's moves is a plain copy that harms neither the branch at `gap` nor its other edge.
    fn can_advance(&self, copy: &PlaceMove, id: Block, edge: usize, gap: Position) -> bool {
        let (ValuePlace::Register(from), ValuePlace::Register(to)) = (copy.from, copy.to) else { return false };
        if from == to {
            return true;
        }
        if copy.bank != Catalog::INTEGERS || is_in_cycle(copy, self.moves_on(id, edge)) {
            return false;
        }
        let allocation = self.allocation;
        let block = &self.selected.function.blocks[id];
        let branch = block.terminator();
        let branch_reads_dest = branch.uses().any(|value| allocation.register(value, gap + READ) == Some(to));
        let branch_writes_source =
            branch.results.iter().any(|&result| allocation.register(result, gap + WRITE) == Some(from));

        let other = 1 - edge;
        let other_start = allocation.numbering.block(block.edges[other].to).start;
        let other_needs_dest = !allocation.is_free(to, &[LiveSpan::at(other_start)])
            || self.moves_on(id, other).iter().any(|other_move| other_move.from == copy.to);
        !branch_reads_dest && !branch_writes_source && !other_needs_dest
    }

    /// Ends a block whose terminator has been written, and is no plain jump and no return.
    pub(super) fn leave_by_edges(&mut self, id: Block) -> Result<(), Failure> {
        let block = &self.selected.function.blocks[id];
        let mut successors = Vec::with_capacity(block.edges.len());
        for (index, edge) in block.edges.iter().enumerate() {
            let is_only_way_in = self.selected.flow.predecessors[edge.to].len() == 1;
            if is_only_way_in || self.moves_on(id, index).is_empty() {
                successors.push(first_run(edge.to));
            } else {
                successors.push(self.write_edge_run(id, index)?);
            }
        }
        let terminator = block.terminator();
        let is_conditional = match terminator.kind {
            Kind::Form(form) => self.machine.forms[form].jump().is_some_and(|jump| jump.guard.is_some()),
            _ => false,
        };
        if !is_conditional {
            self.end_run(RunExit::Away, successors);
            return Ok(());
        }
        let branch = self.code.runs[self.current].steps.last_mut().expect("the branch has been written");
        for label in labels_mut(&mut branch.operation) {
            *label = successors[TAKEN];
        }
        // Only the end of a hardware loop is a branch with a result, which is its counter.
        if !terminator.results.is_empty() {
            for state in terminator.uses() {
                self.loop_starts.entry(state).or_default().target = Some(successors[TAKEN]);
            }
        }
        self.end_run(RunExit::Branch, successors);
        Ok(())
    }

    /// Gives an edge's moves a run of their own, and lays that out.
    fn write_edge_run(&mut self, block: Block, edge: usize) -> Result<Label, Failure> {
        let target = self.selected.function.blocks[block].edges[edge].to;
        let depth = loop_depth(self.selected, block).min(loop_depth(self.selected, target));
        let run = self.code.runs.push(Run { successors: vec![first_run(target)], depth, ..Run::default() });
        if edge != TAKEN {
            self.code.layout.push(run);
        } else if target <= block {
            // Just before a loop's header, the moves need no jump of their own.
            let header = self.code.layout.iter().rposition(|&laid_out| laid_out == first_run(target));
            self.code.layout.insert(header.expect("earlier blocks have been laid out"), run);
        } else {
            self.outliers.push(run);
        }
        let block_run = std::mem::replace(&mut self.current, run);
        self.write_edge_moves(block, edge)?;
        self.current = block_run;
        Ok(run)
    }
}

/// Whether the move's destination is, by way of other moves, also its source. It would then need a spare register.
fn is_in_cycle(start: &PlaceMove, moves: &[PlaceMove]) -> bool {
    let overwriting_source = |later: &&PlaceMove| moves.iter().find(|other| other.to == later.from);
    std::iter::successors(Some(start), overwriting_source).take(moves.len()).any(|other| other.from == start.to)
}
