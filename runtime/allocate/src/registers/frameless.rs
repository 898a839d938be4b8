//! Shrink-wrapping: the prologue goes to the start of a later block, the *gate*, so that early exits have none.
//!
//! ```text
//! b0: branch p == 0 -> b1, b2
//! b1: return 0                       no prologue and no epilogue
//! b2: prologue; call f; epilogue; return
//! ```
//!
//! The blocks that the gate dominates have a frame, and none of them leads to one that has not. The others, and the
//! gate's own header, are *frameless*: no value there may be in a spill slot, or in a register that must be saved.

use super::positions::{LiveSpan, Numbering, Position, covers, overlap};
use crate::tuning::LEAST_FRAMELESS_SHARE;
use mdl_code::{Aim, Keeping, Selected};
use mdl_core::{Abi, RegisterSet};
use mdl_ir::{Block, Function, Kind};

/// The registers that only code with a frame may write.
pub(crate) fn to_be_saved(abi: &Abi) -> RegisterSet {
    let mut registers = abi.preserved;
    registers.insert(abi.link);
    registers
}

/// The block to put the prologue in, if that is worth trying and is not the entry.
pub(crate) fn find_gate(selected: &Selected) -> Option<Block> {
    let Selected { function, flow, frequencies, .. } = selected;
    let makes_call = function.insts().any(|inst| matches!(inst.kind, Kind::Call(_)));
    if !makes_call || selected.keeping != Keeping::Nothing || selected.aim == Aim::Size {
        return None;
    }
    let gate = function.gate_to_frame(flow);
    let is_framed = |block: Block| flow.dominates(gate, block);
    let mut framed_edges =
        flow.order.iter().filter(|&&block| is_framed(block)).flat_map(|&block| &function.blocks[block].edges);
    let is_one_way = framed_edges.all(|edge| is_framed(edge.to) && edge.to != gate);
    (gate != Function::ENTRY && is_one_way && 1.0 - frequencies[gate] >= LEAST_FRAMELESS_SHARE).then_some(gate)
}

/// Where a function runs before its prologue.
pub(crate) struct Frameless {
    pub gate: Block,
    /// Empty if the gate is the entry.
    spans: Vec<LiveSpan>,
}

impl Frameless {
    pub fn before(gate: Block, selected: &Selected, numbering: &Numbering) -> Frameless {
        let mut spans: Vec<LiveSpan> = Vec::new();
        for block in selected.function.blocks.indices().filter(|_| gate != Function::ENTRY) {
            let span = if block == gate {
                LiveSpan::instruction_at(numbering.block(gate).start)
            } else if selected.flow.dominates(gate, block) {
                continue;
            } else {
                numbering.block(block)
            };
            match spans.last_mut() {
                Some(last) if last.end == span.start => last.end = span.end,
                _ => spans.push(span),
            }
        }
        Frameless { gate, spans }
    }

    pub fn spans(&self) -> &[LiveSpan] {
        &self.spans
    }

    pub fn covers(&self, position: Position) -> bool {
        covers(&self.spans, position)
    }

    pub fn overlaps(&self, spans: &[LiveSpan]) -> bool {
        overlap(&self.spans, spans)
    }
}
