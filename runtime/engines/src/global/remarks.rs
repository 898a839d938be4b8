//! Says which mutation was chosen where, and why.

use super::graph::{Graph, OpId};
use super::mutate::Cause;
use super::{Remark, Topic};
use mdl_core::Description;
use mdl_ir::schedule::{Field, Schedule};
use mdl_ir::witness::Rewrite;
use mdl_ir::{Inst, Kind, Location};

impl Graph<'_> {
    pub fn remark(&mut self, location: Location, topic: Topic, text: impl FnOnce(&Self) -> String) {
        if self.method.wants_remarks {
            self.remarks.push(Remark { location, topic, text: text(self) });
        }
    }

    pub fn mnemonic(&self, inst: &Inst) -> String {
        let Kind::Form(form) = inst.kind else { return "an operation".to_owned() };
        format!("`{}`", self.context.selector.machine.forms[form].name)
    }

    pub fn remark_on_mutation(&mut self, old: &Inst, new: &[Inst], rewrites: &[Rewrite], cause: Cause) {
        self.remark(old.location, Topic::Mutation, |graph| {
            let new: Vec<String> = new.iter().map(|inst| graph.mnemonic(inst)).collect();
            let mut rules: Vec<&str> =
                rewrites.iter().map(|used| &*graph.context.selector.machine.rules[used.rule].name).collect();
            rules.dedup();
            let how = if rules.is_empty() { "the same semantics".to_owned() } else { rules.join(", ") };
            let why = match cause {
                Cause::Resources => "its units were busy",
                Cause::Dependence => "an operand came late",
                Cause::Recurrence => "a recurrence limited its loop",
            };
            format!("{} became {} by {how}, since {why}", graph.mnemonic(old), new.join(", "))
        });
    }

    pub fn remark_on_regeneration(&mut self, user: OpId, is_reloaded: bool) {
        self.remark(self.ops[user].inst.location, Topic::Mutation, |graph| {
            let how = if is_reloaded { "reloaded" } else { "computed again" };
            format!("an operand of {} is {how}, since registers ran short", graph.mnemonic(&graph.ops[user].inst))
        });
    }
}

/// The operands that are read from hot-spots, which is settled only with the final bundles.
pub(super) fn on_bypasses<'a>(schedule: &'a Schedule, machine: &'a Description) -> impl Iterator<Item = Remark> {
    schedule.operations().flat_map(move |operation| {
        let form = &machine.forms[operation.form];
        let named = operation
            .fields
            .iter()
            .filter_map(|field| if let Field::HotSpot(spot, _) = field { Some(*spot) } else { None });
        named.chain(form.operands.iter().filter_map(|operand| operand.forwarded)).map(move |spot| {
            let (unit, spot) = (&machine.units[machine.hot_spots[spot].unit].name, &machine.hot_spots[spot].name);
            let text = format!("`{}` reads `{unit}.{spot}`, since the register would be written too late", form.name);
            Remark { location: operation.location, topic: Topic::Mutation, text }
        })
    })
}
