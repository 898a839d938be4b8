//! Says which operation the machine lacks.

use super::Selection;
use crate::SetId;
use crate::cover::IMPOSSIBLE;
use mdl_core::Width;
use mdl_ir::{Inst, Kind, Location, Value};
use rustc_hash::FxHashMap;

/// An instruction for which the machine has no operations.
#[derive(Debug)]
pub struct Unselectable {
    pub location: Location,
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

impl Selection<'_> {
    /// A primitive without a cover may still fold into its user, so it is only a user that fails. This names the
    /// first such primitive behind `failed`.
    pub(super) fn blame(&self, failed: &Inst) -> Unselectable {
        let mut causes: FxHashMap<Value, &Inst> = FxHashMap::default();
        let insts = self.flow.dominance_order.iter().flat_map(|&block| &self.source.blocks[block].insts);
        for inst in insts.filter(|inst| inst.is_pure()) {
            let (result, set) = (inst.results[0], self.set_of[inst.results[0]]);
            if set == SetId::NONE || self.cover.least_cost(set) != IMPOSSIBLE {
                continue;
            }
            // A pair is computed as its halves, so it never has a cover of its own.
            let is_pair = self.selector.abilities.has_pairs() && self.source.values[result].width() == Width::W64;
            let inherited = inst.uses().find_map(|value| causes.get(&value).copied());
            causes.extend(inherited.or((!is_pair).then_some(inst)).map(|cause| (result, cause)));
        }
        Unselectable::of(failed.uses().find_map(|value| causes.get(&value).copied()).unwrap_or(failed))
    }
}
