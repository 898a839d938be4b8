//! Says which mutation was chosen where, and why.

use super::Remark;
use super::graph::{Graph, OpId};
use super::mutate::Cause;
use mdl_ir::witness::Rewrite;
use mdl_ir::{Inst, Kind, Location};

impl Graph<'_> {
    pub fn remark(&mut self, location: Location, text: impl FnOnce(&Self) -> String) {
        if self.method.wants_remarks {
            self.remarks.push(Remark { location, text: text(self) });
        }
    }

    pub fn mnemonic(&self, inst: &Inst) -> String {
        let Kind::Form(form) = inst.kind else { return "an operation".to_owned() };
        format!("`{}`", self.context.selector.machine.forms[form].name)
    }

    pub fn remark_on_mutation(&mut self, old: &Inst, new: &[Inst], rewrites: &[Rewrite], cause: Cause) {
        self.remark(old.location, |graph| {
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
        self.remark(self.ops[user].inst.location, |graph| {
            let how = if is_reloaded { "reloaded" } else { "computed again" };
            format!("an operand of {} is {how}, since registers ran short", graph.mnemonic(&graph.ops[user].inst))
        });
    }
}
