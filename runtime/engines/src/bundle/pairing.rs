//! Makes one operation of two in a bundle that fill the halves of a register pair.
//!
//! On a machine with an operation that joins two words, `r0 = r5` and `r1 = 7` become `r1:0 = join(7, r5)`, which is
//! smaller. Only the allocator's copies and constants are joined, since the checker follows those by their semantics.

use mdl_code::MachineModel;
use mdl_code::machine::admits;
use mdl_code::table::ReservationTable;
use mdl_core::{Action, Description, Expr, Form, FormId, Op};
use mdl_ir::schedule::{Bundle, Field, Operation, Origin, Schedule};
use smallvec::SmallVec;

pub struct PairJoiner {
    /// The smallest first.
    joins: Vec<JoiningForm>,
}

/// A form that only writes two of its operands to a pair.
struct JoiningForm {
    form: FormId,
    /// The operands that give the low and the high word.
    sources: [u8; 2],
}

/// A plain copy or constant in a bundle.
#[derive(Clone, Copy)]
struct HalfWrite {
    slot: usize,
    to: Field,
    from: Field,
}

impl PairJoiner {
    pub fn derive(machine: &Description) -> PairJoiner {
        let forms = machine.forms.iter_enumerated();
        let mut joins: Vec<JoiningForm> =
            forms.filter_map(|(id, form)| Some(JoiningForm { form: id, sources: joined_operands(form)? })).collect();
        joins.sort_by_key(|join| machine.forms[join.form].bytes);
        PairJoiner { joins }
    }

    /// Does nothing on a machine with latencies, which the joined form might not share.
    pub fn join_halves(&self, schedule: &mut Schedule, model: MachineModel) {
        if self.joins.is_empty() || !model.timing.is_immediate {
            return;
        }
        for bundle in schedule.segments.iter_mut().flat_map(|segment| &mut segment.bundles) {
            while let Some(joined) = self.with_one_joined(bundle, model) {
                *bundle = joined;
            }
        }
    }

    fn with_one_joined(&self, bundle: &Bundle, model: MachineModel) -> Option<Bundle> {
        let machine = model.description;
        let writes: SmallVec<[HalfWrite; 4]> =
            (0..bundle.len()).filter_map(|slot| HalfWrite::of(bundle, slot, machine)).collect();
        for &low in &writes {
            for &high in &writes {
                if !machine.pairs.iter().any(|pair| pair.halves.map(Field::Register) == [low.to, high.to]) {
                    continue;
                }
                let bytes_apart = model.form(bundle[low.slot].form).bytes + model.form(bundle[high.slot].form).bytes;
                let mut smaller = self.joins.iter().filter(|join| model.form(join.form).bytes < bytes_apart);
                if let Some(joined) = smaller.find_map(|join| join.replace([low, high], bundle, model)) {
                    return Some(joined);
                }
            }
        }
        None
    }
}

impl JoiningForm {
    /// The bundle with this form in place of the two writes, if it takes their fields and finds its units free.
    fn replace(&self, halves: [HalfWrite; 2], bundle: &Bundle, model: MachineModel) -> Option<Bundle> {
        let form = model.form(self.form);
        let mut fields = smallvec::smallvec![Field::Word(0); form.operands.len()];
        for (half, write) in halves.into_iter().enumerate() {
            fields[usize::from(form.pairs[0][half])] = write.to;
            fields[usize::from(self.sources[half])] = write.from;
        }
        if !form.operands.iter().zip(&fields).all(|(operand, &field)| admits(operand.kind, field, model.description)) {
            return None;
        }
        let [low, high] = halves.map(|write| write.slot);
        let mut joined = bundle.clone();
        joined[low.min(high)] =
            Operation { form: self.form, fields, origin: Origin::Glue, location: bundle[low].location };
        joined.remove(low.max(high));
        let mut table = ReservationTable::default();
        joined.iter().all(|operation| table.try_reserve(operation.form, 0, model)).then_some(joined)
    }
}

impl HalfWrite {
    fn of(bundle: &Bundle, slot: usize, machine: &Description) -> Option<HalfWrite> {
        let operation = &bundle[slot];
        let form = &machine.forms[operation.form];
        let [effect] = &form.effects[..] else { return None };
        let (None, &Action::Write { operand, value: Expr::Operand(source) }) = (&effect.guard, &effect.action) else {
            return None;
        };
        let to = operation.fields[usize::from(operand)];
        let from = operation.fields[usize::from(source)];
        let is_glue_or_constant =
            operation.origin == Origin::Glue || matches!(from, Field::Word(_) | Field::Address(_));
        let forwards = form.operands[usize::from(source)].forwarded.is_some();
        (is_glue_or_constant && !forwards && !is_forwarded(to, bundle, machine)).then_some(HalfWrite { slot, to, from })
    }
}

/// Whether an operation of the bundle reads the register's new value, which only an operation's first result gives.
fn is_forwarded(register: Field, bundle: &Bundle, machine: &Description) -> bool {
    let mut operands =
        bundle.iter().flat_map(|operation| machine.forms[operation.form].operands.iter().zip(&operation.fields));
    operands.any(|(operand, &field)| operand.forwarded.is_some() && field == register)
}

/// A write of a pair is two effects, the `Low` and the `High` of one expression. Here that must be a `Pair` of operands.
fn joined_operands(form: &Form) -> Option<[u8; 2]> {
    let (&[pair], [low, _]) = (&form.pairs[..], &form.effects[..]) else { return None };
    let (None, Action::Write { value: Expr::Apply(_, whole), .. }) = (&low.guard, &low.action) else { return None };
    let [Expr::Apply(opcode, halves)] = &whole[..] else { return None };
    let [Expr::Operand(first), Expr::Operand(second)] = halves[..] else { return None };
    let is_plain = opcode.op == Op::Pair && form.outputs == pair && form.operands.len() == 4 && first != second;
    (is_plain && form.operands.iter().all(|operand| operand.forwarded.is_none())).then_some([first, second])
}
