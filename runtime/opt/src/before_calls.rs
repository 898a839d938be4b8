//! Moves a pure instruction above a call, if its result can wait through the call in the register of an operand.
//!
//! ```text
//! call f(x)                        next = add i, 1
//! next = add i, 1        =>        call f(x)                 `next` is kept across the call in place of `i`
//! branch next != n                 branch next != n
//! ```
//!
//! No engine takes operations from below a call, but the bundles that set one up mostly have idle slots.

use crate::Target;
use crate::tuning::before_calls::MAX_SEARCHED;
use index_vec::IndexVec;
use mdl_core::{Op, Width};
use mdl_ir::{Function, Inst, Kind, Value, narrate};
use rustc_hash::FxHashMap;

pub(crate) fn raise(function: &mut Function, target: &Target) -> bool {
    // Without tail calls, the function may call `setjmp`, which must find each value as it was at the call.
    if target.parallelism == 1 || !target.tuning.makes_tail_calls {
        return false;
    }
    let uses = function.use_counts();
    let mut changed = false;
    for block in &mut function.blocks {
        // The reads by the instructions before `call`.
        let mut earlier_reads: FxHashMap<Value, u32> = FxHashMap::default();
        let mut call = 0;
        while call < block.insts.len() {
            let later = &block.insts[call..block.insts.len().min(call + MAX_SEARCHED)];
            if let Some(distance) = first_to_rise(later, &earlier_reads, &uses, target) {
                narrate!(Layout, "the instruction at line {} goes above a call", later[distance].location.line);
                block.insts[call..=call + distance].rotate_right(1);
                changed = true;
            }
            for value in block.insts[call].uses() {
                *earlier_reads.entry(value).or_default() += 1;
            }
            call += 1;
        }
    }
    changed
}

/// The position among `insts` of one that should go above the first, if that is a call.
fn first_to_rise(
    insts: &[Inst],
    earlier_reads: &FxHashMap<Value, u32>,
    uses: &IndexVec<Value, u32>,
    target: &Target,
) -> Option<usize> {
    if !matches!(insts[0].kind, Kind::Call(_)) {
        return None;
    }
    let is_last_read = |value: Value| uses[value] == 1 + earlier_reads.get(&value).copied().unwrap_or(0);
    let can_rise = |position: &usize| {
        let inst = &insts[*position];
        let is_made_below = |value: Value| insts[..*position].iter().any(|other| other.results.contains(&value));
        let is_word_arithmetic = inst.opcode().is_some_and(|opcode| {
            opcode.width == Width::W32 && matches!(opcode.op, Op::Add | Op::Sub) && target.supports(opcode)
        });
        is_word_arithmetic && inst.uses().any(is_last_read) && !inst.uses().any(is_made_below)
    };
    (1..insts.len()).take_while(|&position| !matches!(insts[position].kind, Kind::Call(_))).find(can_rise)
}
