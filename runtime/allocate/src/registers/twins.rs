//! Decides which values share a pair of registers.
//!
//! A 64-bit operand is two 32-bit values that must be in the low and the high half of one pair. Two such values become
//! *twins*, and are given their registers together. A value has at most one twin. If `x` is read in both `y:x` and
//! `z:x`, the more frequent read gets `x` itself, and the other an operand copy.
//!
//! Results are paired first, since they cannot be copies.

use super::crowding::Crowding;
use super::positions::{Numbering, Position};
use super::webs::{OperandAt, Twin, Webs};
use mdl_code::values::Scheduled;
use mdl_core::Description;
use mdl_ir::{Kind, Value};

/// An instruction's read of a pair. Each array has the low half and then the high one.
struct PairRead {
    frequency: f32,
    gap: Position,
    operands: [u8; 2],
    values: [Value; 2],
}

impl PairRead {
    fn copy_half(&self, half: usize, webs: &mut Webs) -> Value {
        webs.add_operand_copy(self.values[half], OperandAt { gap: self.gap, operand: self.operands[half] })
    }
}

pub(super) fn find(
    webs: &mut Webs,
    scheduled: &Scheduled,
    numbering: &Numbering,
    crowding: &mut Crowding,
    machine: &Description,
) {
    if machine.pairs.is_empty() {
        return;
    }
    let selected = &*scheduled.selected;
    let mut reads = Vec::new();
    for (id, block) in selected.function.blocks.iter_enumerated() {
        for (rank, &index) in scheduled.order[id].iter().enumerate() {
            let inst = &block.insts[index as usize];
            let Kind::Form(form) = inst.kind else { continue };
            let form = &machine.forms[form];
            for &operands in &form.pairs {
                if let Some([low, high]) = find_both(operands, &form.outputs) {
                    make_twins(inst.results[low], inst.results[high], webs);
                    continue;
                }
                let Some(inputs) = find_both(operands, &form.inputs) else { continue };
                let [Some(low), Some(high)] = inputs.map(|input| inst.args[input].value()) else { continue };
                let gap = numbering.gap(id, rank);
                let read = PairRead { frequency: selected.frequencies[id], gap, operands, values: [low, high] };
                if crowding.is_crowded(inst, form, &webs.banks) {
                    make_twins(read.copy_half(0, webs), read.copy_half(1, webs), webs);
                } else {
                    reads.push(read);
                }
            }
        }
    }
    reads.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
    for read in &reads {
        pair_for_read(read, webs);
    }
}

/// Where the two operands stand in a list, if both do.
fn find_both(pair: [u8; 2], operands: &[u8]) -> Option<[usize; 2]> {
    let [low, high] = pair.map(|half| operands.iter().position(|&operand| operand == half));
    Some([low?, high?])
}

/// Pairs the values themselves as far as they are still single, and otherwise copies of them.
fn pair_for_read(read: &PairRead, webs: &mut Webs) {
    let [low, high] = read.values;
    if webs.webs[low].twin == Some(Twin { web: high, is_high: true }) {
        return;
    }
    let is_low_taken = webs.webs[low].twin.is_some();
    let is_high_taken = webs.webs[high].twin.is_some() || high == low;
    let low = if is_low_taken { read.copy_half(0, webs) } else { low };
    let high = if is_high_taken { read.copy_half(1, webs) } else { high };
    make_twins(low, high, webs);
}

fn make_twins(low: Value, high: Value, webs: &mut Webs) {
    webs.webs[low].twin = Some(Twin { web: high, is_high: true });
    webs.webs[high].twin = Some(Twin { web: low, is_high: false });
}
