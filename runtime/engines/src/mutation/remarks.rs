//! Says which mutation was chosen where, and why.
//!
//! A run may be compacted several times. Remarks are kept only for the attempt that wins, but narration shows them all.

use crate::graph::{OpId, ProgramGraph, form_of};
use crate::remarks::{Remark, Topic};
use mdl_core::Description;
use mdl_ir::schedule::{Field, Schedule};
use mdl_ir::witness::Rewrite;
use mdl_ir::{Inst, narrate};

/// What blocked the operation that was mutated.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    Resources,
    Dependence,
    Recurrence,
}

pub(super) fn on_mutation(graph: &mut ProgramGraph, old: &Inst, new: &[Inst], rewrites: &[Rewrite], cause: Cause) {
    let text = |graph: &ProgramGraph| {
        let new: Vec<String> = new.iter().map(|inst| mnemonic(graph, inst)).collect();
        let mut rules: Vec<&str> =
            rewrites.iter().map(|used| &*graph.model().description.rules[used.rule].name).collect();
        rules.dedup();
        let how = if rules.is_empty() { "the same semantics".to_owned() } else { rules.join(", ") };
        let why = match cause {
            Cause::Resources => "its units were busy",
            Cause::Dependence => "an operand came late",
            Cause::Recurrence => "a recurrence limited its loop",
        };
        format!("{} became {} by {how}, since {why}", mnemonic(graph, old), new.join(", "))
    };
    narrate!(Mutation, "{}", text(graph));
    graph.remark(old.location, Topic::Mutation, text);
}

pub(super) fn on_regeneration(graph: &mut ProgramGraph, user: OpId, is_reloaded: bool) {
    let text = |graph: &ProgramGraph| {
        let how = if is_reloaded { "reloaded" } else { "computed again" };
        format!("an operand of {} is {how}, since registers ran short", mnemonic(graph, &graph.ops[user].inst))
    };
    narrate!(Mutation, "{}", text(graph));
    graph.remark(graph.ops[user].inst.location, Topic::Mutation, text);
}

fn mnemonic(graph: &ProgramGraph, inst: &Inst) -> String {
    match form_of(inst) {
        Some(form) => format!("`{}`", graph.model().form(form).name),
        None => "an operation".to_owned(),
    }
}

/// One for each operand that is read from a hot-spot. That is settled only with the final bundles.
pub(crate) fn on_hot_spots(schedule: &Schedule, machine: &Description) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for operation in schedule.operations() {
        let form = &machine.forms[operation.form];
        let named = operation.fields.iter().filter_map(|field| match *field {
            Field::HotSpot(spot, _) => Some(spot),
            _ => None,
        });
        let forwarded = form.operands.iter().filter_map(|operand| operand.forwarded);
        for spot in named.chain(forwarded).map(|spot| &machine.hot_spots[spot]) {
            let unit = &machine.units[spot.unit].name;
            let text =
                format!("`{}` reads `{unit}.{}`, since the register would be written too late", form.name, spot.name);
            remarks.push(Remark { location: operation.location, topic: Topic::Mutation, text });
        }
    }
    remarks
}
