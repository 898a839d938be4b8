//! Lets the solver put a prologue's saves in the bundle that makes the frame, as the bundler can.
//!
//! The model pretends that such a save reads the stack pointer a cycle late. If it does come to share the bundle, it is
//! written with its offset from the pointer's old value.

use super::Storage;
use crate::bundle::early_saves::{EarlyOffset, frame_making_step};
use crate::constraints::problem::{BlockOperationId, EarlySave, LinearBlock, RANKS_OF_STEP};
use mdl_code::registers::Run;

/// `block` has been lifted from `run`, which has the prologue.
pub(super) fn allow(block: &mut LinearBlock, run: &Run, frame_bytes: u32, storage: &Storage) {
    let model = storage.model();
    let Some(first) = frame_making_step(run, frame_bytes, model) else { return };
    let frame_move = operation_of_step(block, first);
    let stack_pointer = block.temps[block.operations[frame_move].defs[0]].value;
    let offsets = run.steps[first + 1..].iter().map_while(|step| EarlyOffset::of(step, frame_bytes, model));
    for (index, offset) in (first + 1..).zip(offsets) {
        let save = operation_of_step(block, index);
        let operation = &mut block.operations[save];
        // Another form might read the new pointer, forwarded within the bundle.
        operation.instructions.retain(|instruction| instruction.form() == run.steps[index].operation.form);
        let base = operation.uses.iter().position(|used| used.value == stack_pointer).expect("a save names its base");
        for port in operation.instructions.iter_mut().filter_map(|instruction| instruction.reads[base].as_mut()) {
            port.delay = 1;
        }
        for order in block.access_orders.iter_mut().filter(|order| (order.from, order.to) == (frame_move, save)) {
            order.latency = 0;
        }
        block.early_saves.push(EarlySave { save, frame_move, offset });
    }
}

fn operation_of_step(block: &LinearBlock, index: usize) -> BlockOperationId {
    let rank = (index as u32 + 1) * RANKS_OF_STEP;
    block.operations.position(|operation| operation.rank == rank).expect("a step that touches the frame is no copy")
}
