//! Operands that read a result of their own bundle.

use super::forms::Origin;
use super::interactions::MAX_HOT_SPOTS;
use super::reader::{Checked, Reader, Reported, check_all};
use crate::{Description, Effect, Expr, Form, FormId, HotSpotId};
use index_vec::IndexVec;
use mdl_parser::ast::{self, ItemKind, Name};
use std::collections::HashMap;

/// What it costs to compare two forms, each with the other.
const STEPS_PER_PAIR: usize = 8;

fn forwards(form: &Form) -> bool {
    form.operands.iter().any(|operand| operand.forwarded.is_some())
}

fn expressions(form: &Form) -> Vec<&Expr> {
    form.effects.iter().flat_map(Effect::expressions).collect()
}

impl Reader<'_> {
    /// The hot-spot that `from` names. Hot-spots are declared after forms, but are numbered in the order written.
    pub fn forwarding_hot_spot(&self, from: &ast::Forwarding) -> Checked<HotSpotId> {
        let (units, span) = (self.unit(&from.unit)?, from.unit.span.to(from.name.span));
        self.spend(span, self.items().len())?;
        let declared = self.items().iter().filter_map(|item| match &item.value {
            ItemKind::HotSpot { unit, name, distance, .. } => Some((unit, name, distance)),
            _ => None,
        });
        let mut known = Vec::new();
        for (number, (unit, name, distance)) in declared.enumerate() {
            if name.value != from.name.value || self.unit(unit)? != units {
                known.push(format!("{}.{}", unit.value, name.value));
            } else if self.constant(distance)? != 0 {
                return Err(self.error(span, "`from` needs a hot-spot at distance 0"));
            } else {
                return if number < MAX_HOT_SPOTS { Ok(HotSpotId::new(number)) } else { Err(Reported) };
            }
        }
        if self.failed_names.contains(from.name.value.as_str()) {
            return Err(Reported);
        }
        let name = Name { value: format!("{}.{}", from.unit.value, from.name.value), span };
        Err(self.unknown("hot-spot", &name, known.iter().map(String::as_str)))
    }

    /// Where there are clusters or forwarding, each two forms with the same expressions are compared to find those
    /// that are alike. This counts that work before it is done.
    pub fn spend_on_likeness(&self, machine: &Description, origins: &IndexVec<FormId, Origin>) -> Checked<()> {
        if machine.clusters.is_empty() && !machine.forms.iter().any(forwards) {
            return Ok(());
        }
        let mut counts = HashMap::<_, usize>::new();
        machine.forms.iter().zip(origins).try_for_each(|(form, origin)| {
            let count = counts.entry(expressions(form)).or_default();
            *count += 1;
            self.spend(origin.span, STEPS_PER_PAIR * *count)
        })
    }

    /// Checks an otherwise correct machine.
    pub fn check_forwarding(&self, machine: &Description, origins: &IndexVec<FormId, Origin>) -> Checked<()> {
        if !machine.forms.iter().any(forwards) {
            return Ok(());
        }
        let mut plain = HashMap::<_, Vec<&Form>>::new();
        for form in machine.forms.iter().filter(|form| !forwards(form)) {
            plain.entry(expressions(form)).or_default().push(form);
        }
        let check = |(id, form): (FormId, &Form)| {
            let mut hot_spots = form.operands.iter().filter_map(|operand| Some(&machine.hot_spots[operand.forwarded?]));
            if let Some(closed) = hot_spots.find(|hot_spot| !hot_spot.consumers.contains(id)) {
                let (unit, name) = (&machine.units[closed.unit].name, &closed.name);
                let message = format!("`{}` reads from `{unit}.{name}`, but is not in its set", form.name);
                return Err(self.error(origins[id].span, message));
            }
            if !plain.get(&expressions(form)).into_iter().flatten().any(|other| other.is_like(form, machine)) {
                let message = format!("`{}` has a forwarded operand, but no form does the same without one", form.name);
                let help = "the scheduler swaps between the two, so their operands must come in the same order";
                return Err(self.error_with_help(origins[id].span, message, help));
            }
            Ok(())
        };
        check_all(machine.forms.iter_enumerated().filter(|(_, form)| forwards(form)).map(check)).map(drop)
    }
}
