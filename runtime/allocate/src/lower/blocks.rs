//! Writes one basic block: the moves on its way in, its instructions with the moves between them, and its way out.

use super::spare::Spare;
use super::writer::{RunWriter, first_run};
use crate::registers::MoveSite;
use crate::registers::positions::{AFTER, LiveSpan};
use mdl_code::Failure;
use mdl_code::registers::RunExit;
use mdl_code::registers::effects::passed;
use mdl_core::Register;
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Function, Kind};

impl RunWriter<'_, '_> {
    /// `order` has the indices of the block's instructions, with the terminator last.
    pub(super) fn write_block(&mut self, id: Block, order: &[u32]) -> Result<(), Failure> {
        let allocation = self.allocation;
        let block = &self.selected.function.blocks[id];
        self.current = first_run(id);
        self.code.layout.push(self.current);
        self.enter_block(id)?;
        for (rank, &index) in order.iter().enumerate() {
            let inst = &block.insts[index as usize];
            let gap = allocation.numbering.gap(id, rank);
            self.location = inst.location;
            if let Some(moves) = allocation.moves.get(&MoveSite::Gap(gap)) {
                self.parallel_move(moves, Spare::between(gap - 1, gap))?;
            }
            if rank + 1 == order.len() {
                self.advance_edge_moves(id, gap)?;
            }
            self.write_inst(inst, InstRef { block: id, index }, gap)?;
        }
        match block.terminator().kind {
            Kind::Jump => {
                self.write_edge_moves(id, 0)?;
                self.end_run(RunExit::Through, vec![first_run(block.edges[0].to)]);
            }
            Kind::Return | Kind::TailCall(_) => self.end_run(RunExit::Return, Vec::new()),
            _ => self.leave_by_edges(id)?,
        }
        Ok(())
    }

    fn enter_block(&mut self, id: Block) -> Result<(), Failure> {
        let function = &self.selected.function;
        let frameless = &self.allocation.frameless;
        let start = self.allocation.numbering.block(id).start;
        self.set_has_frame(!frameless.covers(start));
        if id == Function::ENTRY {
            if id == frameless.gate {
                self.prologue(passed(&function.signature.params))?;
            }
            return self.receive(&function.blocks[id].params, &function.signature.params, AFTER);
        }
        // The moves of the only edge into a block are written here, unless a plain jump has done them before it left.
        if let [(from, edge)] = self.selected.flow.predecessors[id][..]
            && function.blocks[from].terminator().kind != Kind::Jump
        {
            self.write_edge_moves(from, edge as usize)?;
        }
        if id == frameless.gate {
            let holds_value = |&register: &Register| !self.allocation.is_free(register, &[LiveSpan::at(start + AFTER)]);
            let in_use = self.machine.registers.indices().filter(holds_value).collect();
            self.set_has_frame(true);
            self.prologue(in_use)?;
        }
        Ok(())
    }
}
