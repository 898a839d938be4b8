//! Says which operation the machine lacks, when selection fails.
//!
//! A primitive without a cover may still fold into its user, so it is only a user that fails. On a machine that cannot
//! multiply, that might be the store of `a * b + c`. The message should name the multiplication and its line, so the
//! failure is traced back to the first primitive without a cover.

use super::plan::FunctionPlanner;
use crate::SetId;
use mdl_core::Width;
use mdl_ir::{Inst, Kind, Location, Value};
use rustc_hash::FxHashMap;

/// An instruction for which the machine has no operations.
#[derive(Debug)]
pub struct Unselectable {
    pub location: Location,
    /// What the machine lacks, as a phrase for a message.
    pub what: String,
}

impl Unselectable {
    pub(super) fn of(inst: &Inst) -> Unselectable {
        let what = match &inst.kind {
            Kind::Op(opcode) | Kind::Guarded(opcode) => format!("the operation `{opcode}`"),
            Kind::Intrinsic(_) => {
                "a named operation with these arguments: an immediate or a register's number must be a constant in its range".to_owned()
            }
            Kind::Branch => "a conditional branch".to_owned(),
            Kind::Call(_) => "a call with these arguments".to_owned(),
            Kind::TailCall(_) => "a tail call with these arguments".to_owned(),
            Kind::JumpTo => "a jump through a register".to_owned(),
            _ => "a constant or a copy that is needed here".to_owned(),
        };
        Unselectable { location: inst.location, what }
    }
}

/// For each value without a cover, the first primitive behind it that has none.
type FailureCauses<'a> = FxHashMap<Value, &'a Inst>;

fn inherited_cause<'a>(inst: &Inst, causes: &FailureCauses<'a>) -> Option<&'a Inst> {
    inst.uses().find_map(|value| causes.get(&value).copied())
}

impl FunctionPlanner<'_> {
    /// Names the first primitive without a cover behind `failed`, or else `failed` itself.
    pub(super) fn blame(&self, failed: &Inst) -> Unselectable {
        let mut causes = FailureCauses::default();
        let insts = self.flow.dominance_order.iter().flat_map(|&block| &self.source.blocks[block].insts);
        for inst in insts.filter(|inst| inst.is_pure()) {
            let result = inst.results[0];
            let set = self.set_of[result];
            let is_planned = set != SetId::NONE;
            if !is_planned || self.cover.is_covered(set) {
                continue;
            }
            // A pair is computed as its halves, so it never has a cover of its own, and is not to blame for that.
            let is_pair = self.selector.abilities.has_pairs() && self.source.values[result].width() == Width::W64;
            if let Some(cause) = inherited_cause(inst, &causes) {
                causes.insert(result, cause);
            } else if !is_pair {
                causes.insert(result, inst);
            }
        }
        Unselectable::of(inherited_cause(failed, &causes).unwrap_or(failed))
    }
}
