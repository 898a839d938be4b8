//! Makes one operation of two in a bundle that copy or load the halves of a pair.

use crate::Context;
use mdl_core::plan::Row;
use mdl_core::{Action, Description, Expr, FormId, Op};
use mdl_ir::schedule::{Bundle, Field, Operation, Origin, Schedule};

/// The forms that only join two words, the smallest first, each with the operands for the low and the high one.
pub(crate) fn joining_forms(machine: &Description) -> Vec<(FormId, [u8; 2])> {
    let joins = machine.forms.iter_enumerated().filter_map(|(id, form)| {
        let (&[pair], [low, _]) = (&form.pairs[..], &form.effects[..]) else { return None };
        let (None, Action::Write { value: Expr::Apply(_, whole), .. }) = (&low.guard, &low.action) else { return None };
        let [Expr::Apply(opcode, halves)] = &whole[..] else { return None };
        let [Expr::Operand(first), Expr::Operand(second)] = halves[..] else { return None };
        let is_plain = opcode.op == Op::Pair && form.outputs == pair && form.operands.len() == 4 && first != second;
        (is_plain && form.operands.iter().all(|it| it.forwarded.is_none())).then_some((id, [first, second]))
    });
    let mut joins: Vec<_> = joins.collect();
    joins.sort_by_key(|&(id, _)| machine.forms[id].bytes);
    joins
}

/// Only glue and constants are joined, since the checker follows those by their semantics.
pub fn join_halves(schedule: &mut Schedule, context: Context) {
    if context.timing.joining_forms.is_empty() || !context.timing.is_immediate {
        return;
    }
    for bundle in schedule.segments.iter_mut().flat_map(|segment| &mut segment.bundles) {
        while let Some(joined) = with_one_joined(bundle, context) {
            *bundle = joined;
        }
    }
}

/// The destination and the source of a plain copy or constant.
fn transfer(operation: &Operation, machine: &Description) -> Option<[Field; 2]> {
    let [effect] = &machine.forms[operation.form].effects[..] else { return None };
    let (None, &Action::Write { operand, value: Expr::Operand(source) }) = (&effect.guard, &effect.action) else {
        return None;
    };
    let fields = [operand, source].map(|operand| operation.fields[operand as usize]);
    let is_free = operation.origin == Origin::Glue || matches!(fields[1], Field::Word(_) | Field::Address(_));
    (is_free && machine.forms[operation.form].operands[source as usize].forwarded.is_none()).then_some(fields)
}

fn with_one_joined(bundle: &Bundle, context: Context) -> Option<Bundle> {
    let machine = context.selector.machine;
    let is_forwarded = |field: Field| {
        let mut operands = bundle.iter().flat_map(|it| machine.forms[it.form].operands.iter().zip(&it.fields));
        operands.any(|(operand, &own)| operand.forwarded.is_some() && own == field)
    };
    let transfers =
        bundle.iter().enumerate().filter_map(|(slot, operation)| Some((slot, transfer(operation, machine)?)));
    let transfers: smallvec::SmallVec<[_; 4]> = transfers.filter(|(_, [to, _])| !is_forwarded(*to)).collect();
    let couples = transfers.iter().flat_map(|low| transfers.iter().map(move |high| (low, high)));
    let mut pairs = couples
        .filter(|(low, high)| machine.pairs.iter().any(|it| it.halves.map(Field::Register) == [low.1[0], high.1[0]]));
    pairs.find_map(|(&(first, low), &(second, high))| {
        let bytes = [first, second].map(|slot| machine.forms[bundle[slot].form].bytes).iter().sum::<u8>();
        context.timing.joining_forms.iter().filter(|it| machine.forms[it.0].bytes < bytes).find_map(
            |&(form, sources)| {
                let mut fields = smallvec::smallvec![Field::Word(0); 4];
                for (half, [to, from]) in [low, high].into_iter().enumerate() {
                    (fields[machine.forms[form].pairs[0][half] as usize], fields[sources[half] as usize]) = (to, from);
                }
                let joined = Operation { form, fields, origin: Origin::Glue, location: bundle[first].location };
                let mut new = takes(&joined, machine).then(|| bundle.clone())?;
                new[first.min(second)] = joined;
                new.remove(first.max(second));
                let mut row = [Row::default()];
                let fits = |it: &Operation| {
                    context.scheduler.fits(it.form, &row).then(|| context.scheduler.reserve(it.form, &mut row))
                };
                new.iter().map(fits).all(|fitted| fitted.is_some()).then_some(new)
            },
        )
    })
}

fn takes(operation: &Operation, machine: &Description) -> bool {
    let mut operands = machine.forms[operation.form].operands.iter().zip(&operation.fields);
    operands.all(|(operand, &field)| crate::variants::admits(operand.kind, field, machine))
}
