//! Writes the moves on a block's edges, and the runs that hold them.

use super::spare::Spare;
use super::{Writer, depth, first_run};
use crate::registers::positions::{Point, READ, Span, WRITE};
use crate::registers::{Move, Place, Site};
use mdl_code::Failure;
use mdl_code::registers::{Run, RunExit};
use mdl_code::{Aim, Selected};
use mdl_core::Register;
use mdl_core::plan::Catalog;
use mdl_ir::schedule::Field;
use mdl_ir::{Block, Kind};

/// An edge less likely than this keeps its copies to itself.
const LEAST_ADVANCED: f32 = 0.4;

fn is_in_cycle(own: &Move, moves: &[Move]) -> bool {
    let feeding = std::iter::successors(Some(own), |later| moves.iter().find(|earlier| earlier.to == later.from));
    feeding.take(moves.len()).any(|earlier| earlier.from == own.to)
}

impl Writer<'_, '_> {
    fn moves_on(&self, block: Block, edge: usize) -> Option<&Vec<Move>> {
        self.allocation.moves.get(&Site::Edge(block, edge)).filter(|_| !self.advanced.contains(&(block, edge)))
    }

    /// Does an edge's copies before its branch if the other edge can bear that, since a run of their own costs a jump
    /// or a bundle.
    pub(super) fn advance_edge_moves(&mut self, block: Block, gap: Point) -> Result<(), Failure> {
        let Selected { function, flow, .. } = self.selected;
        let (data, allocation) = (&function.blocks[block], self.allocation);
        if data.edges.len() != 2 || self.plan.is_none() {
            return Ok(());
        }
        let probabilities = flow.probabilities(function, block);
        let likelier = usize::from(probabilities[1] > probabilities[0]);
        for edge in [likelier, 1 - likelier] {
            let is_shared = flow.predecessors[data.edges[edge].to].len() > 1;
            let Some(moves) = self
                .moves_on(block, edge)
                .filter(|_| is_shared && (probabilities[edge] >= LEAST_ADVANCED || self.selected.aim == Aim::Size))
            else {
                continue;
            };
            let other = allocation.moves.get(&Site::Edge(block, 1 - edge)).map_or(&[][..], |moves| &moves[..]);
            let there = allocation.positions.block(data.edges[1 - edge].to).start;
            let tested: Vec<Register> =
                data.terminator().uses().filter_map(|it| self.register(it, gap + READ)).collect();
            let is_harmless = |own: &Move| {
                let (Place::Register(from), Place::Register(to)) = (own.from, own.to) else { return false };
                let is_plain = own.bank == Catalog::INTEGERS && !is_in_cycle(own, moves);
                from == to
                    || is_plain
                        && !tested.contains(&to)
                        && allocation.is_free(to, &[Span::at(there)])
                        && other.iter().all(|it| it.from != own.to)
                        && data.terminator().results.iter().all(|&it| self.register(it, gap + WRITE) != Some(from))
            };
            let is_alone = !self.advanced.contains(&(block, 1 - edge)) && self.selector.machine.clusters.is_empty();
            if is_alone && moves.iter().all(is_harmless) {
                self.parallel_move(moves.clone(), Spare::around([Span::at(gap), Span::at(there)]))?;
                self.advanced.insert((block, edge));
            }
        }
        Ok(())
    }

    pub(super) fn edge_moves(&mut self, block: Block, edge: usize) -> Result<(), Failure> {
        let Some(moves) = self.moves_on(block, edge) else { return Ok(()) };
        let [from, to] = [block, self.selected.function.blocks[block].edges[edge].to]
            .map(|end| self.allocation.positions.block(end));
        self.parallel_move(moves.clone(), Spare::around([Span::at(from.end - 1), Span::at(to.start)]))
    }

    /// Gives each edge that has moves, and shares its target, a run of its own.
    pub(super) fn leave_by_edges(&mut self, block: Block) -> Result<(), Failure> {
        let (last, edges) = (self.current, &self.selected.function.blocks[block].edges);
        let mut successors = Vec::new();
        for (index, edge) in edges.iter().enumerate() {
            let target = first_run(edge.to);
            if self.selected.flow.predecessors[edge.to].len() == 1 || self.moves_on(block, index).is_none() {
                successors.push(target);
                continue;
            }
            let depth = depth(self.selected, block).min(depth(self.selected, edge.to));
            self.current = self.code.runs.push(Run { successors: vec![target], depth, ..Run::default() });
            match self.code.layout.iter().rposition(|&run| run == target).filter(|_| index == 0 && edge.to <= block) {
                // Just before the loop's header, the moves need no jump of their own.
                Some(header) => self.code.layout.insert(header, self.current),
                None if index == 0 => self.outliers.push(self.current),
                None => self.code.layout.push(self.current),
            }
            successors.push(self.current);
            self.edge_moves(block, index)?;
        }
        self.current = last;
        let terminator = self.selected.function.blocks[block].terminator();
        let is_conditional = matches!(terminator.kind, Kind::Form(form) if self.selector.machine.forms[form].jump().is_some_and(|jump| jump.guard.is_some()));
        if is_conditional {
            let fields = self.code.runs[last].steps.last_mut().into_iter().flat_map(|step| &mut step.operation.fields);
            fields
                .filter(|field| matches!(field, Field::Label(_)))
                .for_each(|field| *field = Field::Label(successors[0]));
            for token in terminator.uses().filter(|_| !terminator.results.is_empty()) {
                self.loops.entry(token).or_default().start = Some(successors[0]);
            }
        }
        let exit = if is_conditional { RunExit::Branch } else { RunExit::Away };
        self.finish(exit, successors);
        Ok(())
    }
}
