//! The forms that do what another does, with a longer reach, with other operands forwarded, or under a guard.

use crate::Context;
use index_vec::IndexVec;
use mdl_core::{Description, Expr, Form, FormId, OperandKind, Range, Register};
use mdl_ir::schedule::{Field, Operation};
use rustc_hash::FxHashMap;

/// A register to test, and whether the operation happens when that is not zero.
pub(crate) type Guard = (Register, bool);

pub(crate) struct Variants {
    group_of: IndexVec<FormId, u32>,
    /// Forms whose actions have the same expressions, the smallest first.
    groups: Vec<Vec<FormId>>,
}

impl Variants {
    pub fn of_machine(context: Context<'_>) -> &Variants {
        context.timing.variants.get_or_init(|| Variants::derive(context.selector.machine))
    }

    fn derive(machine: &Description) -> Variants {
        let (mut numbers, mut groups) = (FxHashMap::default(), Vec::new());
        let group_of = machine.forms.iter_enumerated().map(|(id, form)| {
            let actions = form.effects.iter().flat_map(|it| it.expressions().skip(usize::from(it.guard.is_some())));
            let number = *numbers.entry(actions.collect::<Vec<&Expr>>()).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[number].push(id);
            number as u32
        });
        let group_of = group_of.collect();
        groups.iter_mut().for_each(|group| group.sort_by_key(|&form| machine.forms[form].bytes));
        Variants { group_of, groups }
    }

    /// The ways to write the operation with just the operands in `forwarded` forwarded. A guard is one more operand.
    pub(crate) fn of<'a>(
        &'a self,
        operation: &'a Operation,
        forwarded: u8,
        guard: Option<Guard>,
        machine: &'a Description,
    ) -> impl Iterator<Item = Operation> {
        let own = &machine.forms[operation.form];
        let group = self.groups[self.group_of[operation.form] as usize].iter().copied();
        [operation.form].into_iter().chain(group).filter_map(move |id| {
            let form = &machine.forms[id];
            let is_alike = match guard {
                _ if forwarded_operands(form) != forwarded => false,
                None => form.is_like(own, machine),
                Some((_, sense)) => is_guarded_twin(form, own, sense),
            };
            let guard = guard.map(|(register, _)| Field::Register(register));
            let fields = is_alike.then(|| operation.fields.iter().copied().chain(guard).collect())?;
            Some(Operation { form: id, fields, ..*operation }).filter(|new| takes(form, own, new, machine))
        })
    }
}

pub(crate) fn forwarded_operands(form: &Form) -> u8 {
    form.operands.iter().rev().fold(0, |mask, operand| mask << 1 | u8::from(operand.forwarded.is_some()))
}

fn is_guarded_twin(guarded: &Form, plain: &Form, sense: bool) -> bool {
    let mut effects = guarded.effects.iter().zip(&plain.effects);
    guarded.guard() == Some((plain.operands.len() as u8, sense))
        && (guarded.operands.len(), guarded.effects.len()) == (plain.operands.len() + 1, plain.effects.len())
        && (&guarded.pairs, guarded.dismissible) == (&plain.pairs, plain.dismissible)
        && effects.all(|(own, other)| other.guard.is_none() && own.acts_like(other))
}

fn takes(form: &Form, old: &Form, operation: &Operation, machine: &Description) -> bool {
    form.operands.iter().zip(&operation.fields).enumerate().all(|(index, (operand, &field))| match operand.kind {
        OperandKind::Label(range) => matches!(old.operands[index].kind, OperandKind::Label(own) if range.includes(own)),
        kind => admits(kind, field, machine),
    })
}

/// Whether a register or an immediate fits.
pub(crate) fn admits(kind: OperandKind, field: Field, machine: &Description) -> bool {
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
