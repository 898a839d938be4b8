//! Other ways to write an operation on registers: with a longer reach, with other operands forwarded, or under a guard.
//!
//! No description lists these. Forms whose actions have the same expressions are grouped, and a variant is a member
//! of the group that takes the operation's fields.

use super::MachineModel;
use index_vec::IndexVec;
use mdl_core::{Description, Effect, Expr, Form, FormId, OperandKind, Range, Register};
use mdl_ir::schedule::{Field, Operation};
use rustc_hash::FxHashMap;

mdl_core::index!(VariantGroup: u32);

/// A predicate to put an operation under.
#[derive(Clone, Copy)]
pub struct RegisterGuard {
    pub register: Register,
    /// The operation happens when the register is not zero.
    pub sense: bool,
}

pub(super) struct Variants {
    group_of: IndexVec<FormId, VariantGroup>,
    /// The smallest form of each group is first.
    groups: IndexVec<VariantGroup, Vec<FormId>>,
}

impl Variants {
    fn derive(machine: &Description) -> Variants {
        let mut variants = Variants { group_of: IndexVec::new(), groups: IndexVec::new() };
        let mut group_with: FxHashMap<Vec<&Expr>, VariantGroup> = FxHashMap::default();
        for (id, form) in machine.forms.iter_enumerated() {
            let actions = form.effects.iter().flat_map(without_guard).collect();
            let group = *group_with.entry(actions).or_insert_with(|| variants.groups.push(Vec::new()));
            variants.groups[group].push(id);
            variants.group_of.push(group);
        }
        for group in &mut variants.groups {
            group.sort_by_key(|&form| machine.forms[form].bytes);
        }
        variants
    }
}

fn without_guard(effect: &Effect) -> impl Iterator<Item = &Expr> {
    effect.expressions().skip(effect.guard.iter().len())
}

impl<'a> MachineModel<'a> {
    /// The ways to write `operation` so that just the operands with a bit in `forwarded` are forwarded. Its own form
    /// comes first if that is one, and then the smallest. A guard becomes one more operand, after the others.
    pub fn variants(
        self,
        operation: &'a Operation,
        forwarded: u8,
        guard: Option<RegisterGuard>,
    ) -> impl Iterator<Item = Operation> {
        let machine = self.description;
        let variants = self.tables.variants.get_or_init(|| Variants::derive(machine));
        let old = &machine.forms[operation.form];
        let group = variants.groups[variants.group_of[operation.form]].iter().copied();
        let is_alike = move |&id: &FormId| {
            let form = &machine.forms[id];
            forwarded_operands(form) == forwarded
                && match guard {
                    None => form.is_like(old, machine),
                    Some(guard) => is_guarded_twin(form, old, guard.sense),
                }
        };
        let rewritten = [operation.form].into_iter().chain(group).filter(is_alike).map(move |form| {
            let guard = guard.map(|guard| Field::Register(guard.register));
            Operation { form, fields: operation.fields.iter().copied().chain(guard).collect(), ..*operation }
        });
        rewritten.filter(move |new| takes_fields(new, old, machine))
    }
}

/// A bit for each operand that reads a result of its own bundle.
pub fn forwarded_operands(form: &Form) -> u8 {
    let forwarded = form.operands.iter().enumerate().filter(|(_, operand)| operand.forwarded.is_some());
    forwarded.map(|(index, _)| 1 << index).sum()
}

fn is_guarded_twin(guarded: &Form, plain: &Form, sense: bool) -> bool {
    let mut effects = guarded.effects.iter().zip(&plain.effects);
    guarded.guard() == Some((plain.operands.len() as u8, sense))
        && guarded.operands.len() == plain.operands.len() + 1
        && guarded.effects.len() == plain.effects.len()
        && guarded.pairs == plain.pairs
        && guarded.dismissible == plain.dismissible
        && effects.all(|(with_guard, without)| without.guard.is_none() && with_guard.acts_like(without))
}

/// A label's distance is not known yet, so the new form must reach as far as the `old` one.
fn takes_fields(operation: &Operation, old: &Form, machine: &Description) -> bool {
    let operands = machine.forms[operation.form].operands.iter().zip(&operation.fields);
    operands.enumerate().all(|(index, (operand, &field))| match operand.kind {
        OperandKind::Label(reach) => {
            matches!(old.operands[index].kind, OperandKind::Label(old_reach) if reach.includes(old_reach))
        }
        kind => admits(kind, field, machine),
    })
}

/// Whether a register or an immediate fits an operand.
pub fn admits(kind: OperandKind, field: Field, machine: &Description) -> bool {
    match (kind, field) {
        (OperandKind::Register(class), Field::Register(register)) => {
            machine.classes[class].registers.contains(register)
        }
        (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
        (OperandKind::Immediate(range), Field::Address(address)) => {
            range.takes_address(address.part.map_or(Range::ANY, |part| machine.relocations[part].range))
        }
        _ => false,
    }
}
