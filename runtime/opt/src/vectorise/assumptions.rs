//! Guesses that a value from outside a loop is no wider than the elements that it meets.
//!
//! A gain or a threshold is mostly passed as an `int`. Narrow lanes can take it only if it fits, which a test before the
//! vector loop makes sure of.

use super::shape::{Analyses, LoopShape};
use crate::builder::IrBuilder;
use crate::meaning::terms::Interval;
use crate::tuning::vectorise::MAX_ASSUMPTIONS;
use mdl_core::{Op, Width};
use mdl_ir::{Operand, Value};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy)]
pub(super) struct RangeAssumption {
    pub operand: Operand,
    pub range: Interval,
}

impl RangeAssumption {
    /// Writes a value that is 1 if it holds.
    pub fn write(&self, builder: &mut IrBuilder) -> Operand {
        let Interval { least, most } = self.range;
        let above_least = builder.with_word(Op::Sub, self.operand, least as i32);
        builder.with_word(Op::LeU, above_least, (most - least) as i32)
    }
}

fn element_range(op: Op) -> Option<Interval> {
    match op {
        Op::Load8U => Some(Interval::unsigned(8)),
        Op::Load16U => Some(Interval::unsigned(16)),
        Op::Load8S | Op::Sext8 => Some(Interval::signed(8)),
        Op::Load16S | Op::Sext16 => Some(Interval::signed(16)),
        _ => None,
    }
}

pub(super) fn worth_trying(shape: &LoopShape, analyses: Analyses) -> Vec<RangeAssumption> {
    let inner: FxHashSet<Value> = shape.body.definitions().collect();
    // For each value that is made from narrow elements, the range of one of those.
    let mut elements: FxHashMap<Value, Interval> = FxHashMap::default();
    let mut assumptions: Vec<RangeAssumption> = Vec::new();
    for inst in &shape.body.insts {
        let (Some(opcode), &[result]) = (inst.opcode(), &inst.results[..]) else { continue };
        let inherited = inst.uses().find_map(|value| elements.get(&value).copied());
        let Some(range) = element_range(opcode.op).or(inherited) else { continue };
        elements.insert(result, range);
        if opcode.width != Width::W32 || opcode.op.takes_float() {
            continue;
        }
        // A packed shift may treat amounts beyond a word's otherwise than the IR does.
        let is_shift = matches!(opcode.op, Op::Shl | Op::ShrS | Op::ShrU);
        let range = if is_shift { Interval::unsigned(5) } else { range };
        for operand in inst
            .uses()
            .skip(is_shift.into())
            .filter(|value| !inner.contains(value) && opcode.op.is_pure())
            .map(Operand::from)
        {
            let known = Interval::of_bits(analyses.known.get(operand, Width::W32), Width::W32);
            if !known.lies_in(range) && assumptions.iter().all(|earlier| earlier.operand != operand) {
                assumptions.push(RangeAssumption { operand, range });
            }
        }
    }
    assumptions.truncate(MAX_ASSUMPTIONS);
    assumptions
}
