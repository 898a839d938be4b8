//! Weighs what inlining a call saves against the code that it adds. Both are counted in operations.
//!
//! A call costs two jumps, each of which displaces as many operations as the machine could have issued meanwhile, and
//! some moves. Constant arguments save whatever folds with them. That must be a fair share of all that the callee does,
//! since a long callee gains nothing from the few cycles round it.

use crate::tuning::calls::*;
use crate::{Target, estimate};
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind, Manner, Object, Operand, SymbolId, Value};
use mdl_select::Aim;
use rustc_hash::FxHashSet;

pub(super) struct CallSite {
    pub callee: SymbolId,
    pub block: Block,
    pub index: usize,
    /// For each call of the caller.
    pub frequency: f32,
}

impl CallSite {
    /// Those of the reachable calls by name that `is_wanted` accepts.
    pub fn all(caller: &Function, is_wanted: impl Fn(&Inst) -> bool) -> Vec<CallSite> {
        let frequencies = frequencies(caller);
        let mut sites = Vec::new();
        for block in mdl_ir::flow::reverse_post_order(caller) {
            for (index, inst) in caller.blocks[block].insts.iter().enumerate() {
                if let Some(callee) = inst.callee().filter(|_| is_wanted(inst)) {
                    sites.push(CallSite { callee, block, index, frequency: frequencies[block] });
                }
            }
        }
        sites
    }
}

/// The guesses are made on a copy. Those that count are made later, when constant arguments have fixed more trips.
fn frequencies(function: &Function) -> IndexVec<Block, f32> {
    let mut weighed = function.clone();
    estimate(&mut weighed);
    Flow::of(&weighed).frequencies(&weighed)
}

/// What is known of a function that can be inlined.
pub(super) struct CalleeFacts {
    order: Vec<Block>,
    frequencies: IndexVec<Block, f32>,
    has_loop: bool,
}

impl CalleeFacts {
    /// `None` if the function cannot be inlined, or never should be.
    pub fn of(id: SymbolId, function: &Function) -> Option<CalleeFacts> {
        let needs_own_frame = |inst: &Inst| match &inst.kind {
            Kind::Call(signature) => signature.manner != Manner::Ordinary || inst.callee() == Some(id),
            Kind::Alloca(_) | Kind::StackSave | Kind::StackRestore | Kind::VariadicAddress => true,
            Kind::FrameAddress | Kind::ReturnAddress => true,
            _ => false,
        };
        let local_bytes: u64 = function.slots.iter().map(|slot| u64::from(slot.bytes)).sum();
        let is_small = function.insts().count() <= MAX_CALLEE_SIZE && local_bytes <= MAX_CALLEE_LOCAL_BYTES;
        if !function.is_inlinable || !is_small || function.insts().any(needs_own_frame) {
            return None;
        }
        let flow = Flow::of(function);
        let has_loop = !flow.loops.is_empty();
        let mut accesses = function.insts().filter_map(|inst| inst.access.as_deref());
        // A copy would lose what `restrict` promises, which is worth more to a loop than any call costs.
        if has_loop && accesses.any(|access| matches!(access.object, Object::Restricted(_)) || access.scopes != 0) {
            return None;
        }
        Some(CalleeFacts { order: flow.order, frequencies: frequencies(function), has_loop })
    }

    /// Follows the call's constant arguments through the callee, to see what folds.
    pub fn copy_for(&self, call: &Inst, callee: &Function, target: &Target) -> InlinedCopy {
        let params = callee.blocks[Function::ENTRY].params.iter().zip(&call.args[1..]);
        let mut constants: FxHashSet<Value> =
            params.filter(|(_, arg)| arg.constant().is_some()).map(|(&param, _)| param).collect();
        let call_size = call.args.len() + call.results.len();
        let mut saved = (2 * target.branch_cost + call_size + SAVES_ROUND_A_CALL) as f32;
        let mut work = saved;
        let mut size = 0;
        for &block in &self.order {
            let frequency = self.frequencies[block];
            for inst in &callee.blocks[block].insts {
                let is_constant = |arg: &Operand| arg.value().is_some_and(|value| constants.contains(&value));
                let folds = inst.args.iter().any(is_constant) && inst.uses().all(|value| constants.contains(&value));
                let divides = [Op::DivS, Op::DivU, Op::RemS, Op::RemU].into_iter().any(|op| inst.is(op));
                work += frequency;
                if folds && (inst.is_pure() || matches!(inst.kind, Kind::Branch | Kind::Switch(_))) {
                    saved += frequency * if inst.is_pure() { 1.0 } else { target.branch_cost as f32 };
                    constants.extend(&inst.results);
                    continue;
                }
                if divides && is_constant(&inst.args[1]) {
                    saved += frequency * DIVISION_OPERATIONS;
                    work += frequency * DIVISION_OPERATIONS;
                }
                size += 1;
            }
        }
        InlinedCopy { size, call_size, saved, work, has_loop: self.has_loop }
    }
}

/// A callee as it would be at one call.
pub(super) struct InlinedCopy {
    /// Without what folds.
    pub size: usize,
    call_size: usize,
    /// For each run of the call.
    saved: f32,
    /// All that the call does now, with what would be saved.
    work: f32,
    has_loop: bool,
}

impl InlinedCopy {
    /// With `is_last_use`, the callee itself goes away.
    pub fn pays(&self, frequency: f32, is_last_use: bool, target: &Target) -> bool {
        let growth = self.size.saturating_sub(self.call_size);
        if growth == 0 {
            return true;
        }
        let least_share = if self.has_loop { LEAST_SHARE_WITH_LOOP } else { LEAST_SHARE };
        let is_felt = self.saved >= least_share * self.work;
        let repays_growth =
            target.tuning.aim == Aim::Speed && frequency.min(MAX_FREQUENCY) * self.saved >= growth as f32;
        is_felt && (is_last_use || repays_growth)
    }
}
