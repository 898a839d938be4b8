//! Turns the solution for a block into bundles, and makes it the guide of later searches.
//!
//! Each active operation is written as its chosen instruction, with the places of its temporaries in its fields. An
//! operand that is read in the one cycle in which it is in a hot-spot names that instead of the register.

use super::gaps::{PortOf, named_hot_spot};
use super::model::{BlockSolution, SolvedOperation};
use super::problem::{BestCode, BlockOperationId, InstructionOption, LinearBlock, Port, Presence, TempId, TempSource};
use crate::bundle::drop_waits;
use crate::tuning::SETUP_QUARTERS_OF_REACH;
use mdl_code::MachineModel;
use mdl_ir::schedule::{Bundle, Field, Operation, bundle_bytes};
use std::ops::Range;

/// The block with `solution` as its best. `None` if a hardware loop's set-up may be too far from its loop.
pub(super) fn adopt(
    block: &LinearBlock,
    solution: &BlockSolution,
    slots: &[u32],
    model: MachineModel,
) -> Option<LinearBlock> {
    let writer = SolutionWriter::new(block, solution, slots, model);
    let bundles = writer.bundles();
    if !setups_reach(&bundles, model) {
        return None;
    }
    let pieces_after = writer.cycles.iter().flatten().map(|&id| block.operations[id].pieces_after()).collect();
    let mut adopted = block.clone();
    adopted.best = BestCode { bundles, length: solution.length, is_solved: true, pieces_after };
    set_guides(&mut adopted, solution);
    Some(adopted)
}

/// The choice of mutations is final, while copies stay optional. What the solution does not use keeps its old guide.
fn set_guides(block: &mut LinearBlock, solution: &BlockSolution) {
    for (operation, solved) in block.operations.iter_mut().zip(&solution.operations) {
        operation.guide = solved.as_ref().map(|solved| solved.cycle);
        if !operation.is_copy {
            operation.presence = if solved.is_some() { Presence::Required } else { Presence::Absent };
        }
        let Some(solved) = solved else { continue };
        for (used, pick) in operation.uses.iter_mut().zip(&solved.picks) {
            used.guide = pick.unwrap_or(used.guide);
        }
    }
    for (temp, place) in block.temps.iter_mut().zip(&solution.places) {
        temp.guide = place.unwrap_or(temp.guide);
    }
    for (exit, pick) in block.exits.iter_mut().zip(&solution.exits) {
        exit.used.guide = pick.unwrap_or(exit.used.guide);
    }
    let is_active = |id: BlockOperationId| solution.operations[id].is_some();
    block.access_orders.retain(|order| is_active(order.from) && is_active(order.to));
}

/// Whether each set-up of a hardware loop is near enough to the block's end, where its loop starts.
fn setups_reach(bundles: &[Bundle], model: MachineModel) -> bool {
    let mut bytes_to_end = 0;
    for bundle in bundles.iter().rev() {
        bytes_to_end += bundle_bytes(bundle, model.description);
        let mut reaches = bundle.iter().filter_map(|operation| model.timing_of(operation.form).label_reach);
        if reaches.any(|reach| bytes_to_end > reach / 4 * SETUP_QUARTERS_OF_REACH) {
            return false;
        }
    }
    true
}

struct SolutionWriter<'a> {
    block: &'a LinearBlock,
    solution: &'a BlockSolution,
    slots: &'a [u32],
    model: MachineModel<'a>,
    /// The active operations of each cycle, in their order.
    cycles: Vec<Vec<BlockOperationId>>,
}

/// Orders the operations of a bundle. What forwards must come before its reader, and a reload before a spill to its
/// slot.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct BundlePosition {
    /// A copy has the rank of the operation whose result it copies.
    rank: u32,
    /// That puts it after the operation, and after the copies that it can read.
    copy: Option<BlockOperationId>,
}

impl<'a> SolutionWriter<'a> {
    fn new(block: &'a LinearBlock, solution: &'a BlockSolution, slots: &'a [u32], model: MachineModel<'a>) -> Self {
        let mut writer =
            SolutionWriter { block, solution, slots, model, cycles: vec![Vec::new(); solution.length as usize] };
        let mut active: Vec<BlockOperationId> =
            block.operations.indices().filter(|&id| solution.operations[id].is_some()).collect();
        active.sort_by_key(|&id| writer.position(id));
        for id in active {
            let cycle = writer.solved(id).cycle;
            writer.cycles[cycle as usize].push(id);
        }
        writer
    }

    fn solved(&self, id: BlockOperationId) -> &'a SolvedOperation {
        self.solution.operations[id].as_ref().expect("the definer of a picked temporary is active")
    }

    fn instruction(&self, id: BlockOperationId) -> &'a InstructionOption {
        &self.block.operations[id].instructions[self.solved(id).instruction]
    }

    fn position(&self, id: BlockOperationId) -> BundlePosition {
        let operation = &self.block.operations[id];
        if !operation.is_copy {
            return BundlePosition { rank: operation.rank, copy: None };
        }
        let is_reload = self.model.form(self.instruction(id).form()).loads();
        match self.solved(id).picks[0] {
            Some(source) if !is_reload => {
                let rank = self.block.definer(source).map_or(0, |definer| self.position(definer).rank);
                BundlePosition { rank, copy: Some(id) }
            }
            // Reloads and rematerialisations go first.
            _ => BundlePosition::default(),
        }
    }

    fn bundles(&self) -> Vec<Bundle> {
        // The cycles during which something is under way that the hardware does not wait for. They keep their bundles.
        let mut exposed: Vec<Range<u32>> = self.block.entries().map(|(_, entry)| 0..entry.exposed).collect();
        let mut bundles = Vec::new();
        for ids in &self.cycles {
            bundles.push(ids.iter().map(|&id| self.operation(id, &mut exposed)).collect());
        }
        drop_waits(&mut bundles, exposed.into_iter(), self.model.timing);
        bundles
    }

    /// Adds to `exposed` the cycles for which each hot-spot that it reads is under way.
    fn operation(&self, id: BlockOperationId, exposed: &mut Vec<Range<u32>>) -> Operation {
        let solved = self.solved(id);
        let instruction = self.instruction(id);
        let mut operation = instruction.operation.clone();
        for (&port, &pick) in instruction.reads.iter().zip(&solved.picks) {
            let Some(port) = port else { continue };
            let temp = pick.expect("each use that the instruction reads has a pick");
            let field = match self.hot_read(id, temp, port) {
                Some((hot_spot, written)) => {
                    exposed.push(written..solved.cycle);
                    hot_spot
                }
                None => self.field(temp),
            };
            for (operand, filled) in (0..).zip(&mut operation.fields) {
                if port.fills(operand) {
                    *filled = field;
                }
            }
        }
        for (port, &temp) in instruction.writes.iter().zip(&self.block.operations[id].defs) {
            operation.fields[usize::from(port.operand)] = self.field(temp);
        }
        if let Some(early) = self.block.early_saves.iter().find(|early| early.save == id)
            && self.solved(early.frame_move).cycle == solved.cycle
        {
            operation.fields[early.offset.operand] = early.offset.offset;
        }
        operation
    }

    /// A temporary's register, or the offset of its slot.
    fn field(&self, temp: TempId) -> Field {
        let place = self.solution.places[temp].expect("each temporary that an active operation touches has a place");
        match place.index().checked_sub(self.model.description.registers.len()) {
            Some(slot) => Field::Word(self.slots[slot]),
            None => Field::Register(place),
        }
    }

    /// If the operand is read from a hot-spot: that, and the cycle of its writer.
    fn hot_read(&self, reader: BlockOperationId, temp: TempId, port: Port) -> Option<(Field, u32)> {
        let TempSource::Written { writer, def } = self.block.temps[temp].source else { return None };
        let write = PortOf { instruction: self.instruction(writer), port: self.instruction(writer).writes[def] };
        let read = PortOf { instruction: self.instruction(reader), port };
        let (spot, distance) = named_hot_spot(write, read, self.model)?;
        let written = self.solved(writer).cycle;
        if written + u32::from(distance) != self.solved(reader).cycle {
            return None;
        }
        // The operations of a bundle take a unit's instances in their order.
        let unit = self.model.description.hot_spots[spot].unit;
        let ahead = self.cycles[written as usize].iter().take_while(|&&other| other != writer);
        let instance = ahead.filter(|&&other| self.model.form(self.instruction(other).form()).issues_on(unit)).count();
        Some((Field::HotSpot(spot, instance as u8), written))
    }
}
