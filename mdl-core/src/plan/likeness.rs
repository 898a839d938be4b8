//! Forms that can stand for one another: the same operation in another cluster, or with a forwarded operand.

use crate::{Description, Effect, Expr, Form, FormId, OperandKind};
use index_vec::IndexVec;
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub(super) struct Likeness {
    /// For each form, those that differ from it only in their clusters, itself included, in order.
    pub siblings: IndexVec<FormId, Vec<FormId>>,
    /// For each form, those that take all that it does but forward some operands, which are given as bits.
    pub forwarding: IndexVec<FormId, Vec<(u8, FormId)>>,
}

fn forwarded(form: &Form) -> u8 {
    form.operands.iter().enumerate().map(|(index, operand)| u8::from(operand.forwarded.is_some()) << index).sum()
}

impl Likeness {
    pub fn derive(machine: &Description) -> Likeness {
        let mut likeness = Likeness {
            siblings: machine.forms.indices().map(|id| vec![id]).collect(),
            forwarding: machine.forms.iter().map(|_| Vec::new()).collect(),
        };
        if machine.clusters.is_empty() && machine.forms.iter().all(|form| forwarded(form) == 0) {
            return likeness;
        }
        let mut groups: HashMap<Vec<&Expr>, Vec<FormId>> = HashMap::new();
        for (id, form) in machine.forms.iter_enumerated() {
            groups.entry(form.effects.iter().flat_map(Effect::expressions).collect()).or_default().push(id);
        }
        for group in groups.values() {
            for &id in group {
                let form = &machine.forms[id];
                let like = || {
                    group
                        .iter()
                        .map(|&other| (other, &machine.forms[other]))
                        .filter(|(_, other)| form.is_like(other, machine))
                };
                if !machine.clusters.is_empty() {
                    likeness.siblings[id] =
                        like().filter(|(_, other)| is_sibling(form, other)).map(|(other, _)| other).collect();
                }
                let variants = like().filter(|(_, other)| forwarded(other) != 0 && takes_all_of(other, form, machine));
                likeness.forwarding[id] = variants.map(|(other, variant)| (forwarded(variant), other)).collect();
                likeness.forwarding[id].sort_by_key(|&(_, other)| machine.forms[other].bytes);
            }
        }
        likeness
    }
}

fn is_sibling(form: &Form, other: &Form) -> bool {
    let operands = form.operands.iter().zip(&other.operands);
    forwarded(form) == forwarded(other)
        && operands.into_iter().all(|(a, b)| a.kind == b.kind || matches!(a.kind, OperandKind::Register(_)))
}

/// Whether `variant` accepts every field that `form` does, and gives its effects at the same times.
fn takes_all_of(variant: &Form, form: &Form, machine: &Description) -> bool {
    let accepts = variant.operands.iter().zip(&form.operands).all(|(wide, narrow)| match (wide.kind, narrow.kind) {
        (OperandKind::Register(wide), OperandKind::Register(narrow)) => {
            (machine.classes[narrow].registers - machine.classes[wide].registers).is_empty()
        }
        (OperandKind::Immediate(wide), OperandKind::Immediate(narrow)) => {
            wide.includes(narrow) && (narrow.numeric || !wide.numeric)
        }
        (OperandKind::Label(wide), OperandKind::Label(narrow)) => wide.includes(narrow),
        _ => false,
    });
    let reads_alike = variant.operands.iter().zip(&form.operands).all(|(a, b)| a.read_cycle == b.read_cycle);
    accepts && reads_alike && variant.effects == form.effects
}
