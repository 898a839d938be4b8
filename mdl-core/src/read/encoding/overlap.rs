//! Checks that no words decode as two forms.

use super::layouts::Scope;
use super::widths::pattern_of;
use super::{Laid, Nop};
use crate::encoding::{Layout, Pattern, Place, Source, places};
use crate::read::reader::Checked;
use crate::{FormId, OperandKind, Range, UnitId};
use index_vec::IndexVec;

/// What the words of one form look like.
struct Shape {
    /// True of them all.
    common: Pattern,
    /// For each operand, the patterns of which they match one.
    operands: Vec<Vec<Pattern>>,
}

impl Shape {
    /// It compares operands two at a time, so fields that straddle each other may seem to meet and not do so.
    fn meets(&self, other: &Shape) -> bool {
        let any_meet = |own: &[Pattern], others: &[Pattern]| own.iter().any(|a| others.iter().any(|b| a.meets(b)));
        let admits = |a: &Shape, b: &Shape| a.operands.iter().all(|own| any_meet(own, &[b.common]));
        admits(self, other)
            && admits(other, self)
            && self.operands.iter().all(|own| other.operands.iter().all(|others| any_meet(own, others)))
    }

    fn size(&self) -> usize {
        self.operands.iter().map(Vec::len).sum()
    }
}

fn bit_for_each(units: &[UnitId]) -> u64 {
    units.iter().fold(0, |bits, unit| bits | 1 << unit.index())
}

/// The bits of a field that lie outside its range: zeros below it, and the sign above.
fn extensions(layout: &Layout, operand: u8, range: Range, lowest: u8) -> Vec<Pattern> {
    let top = range.bits + range.shift - u8::from(range.signed);
    let with_sign = |sign: u64| {
        let mut pattern = Pattern::default();
        for slice in layout.slices_of(Source::Operand(operand)).filter(|slice| slice.addend == 0) {
            for (at, bit) in (slice.at..).zip(slice.low..slice.low + slice.count) {
                if bit < lowest || bit >= top {
                    pattern.insert(at, 1, if bit < lowest { 0 } else { sign });
                }
            }
        }
        pattern
    };
    (0..=range.signed.into()).map(with_sign).collect()
}

impl Scope<'_, '_> {
    fn choices(&self, form: FormId, layout: &Layout) -> impl Iterator<Item = Vec<Pattern>> {
        (0..).zip(&self.machine.forms[form].operands).map(move |(at, operand)| match operand.kind {
            OperandKind::Register(class) => {
                places(self.machine, form, at, class).map(|(_, number)| pattern_of(layout, at, number)).collect()
            }
            OperandKind::Immediate(range) => extensions(layout, at, range, range.shift),
            OperandKind::Label(range) => extensions(layout, at, range, self.zero_bits(operand)),
        })
    }

    fn shape(&self, form: Option<FormId>, layout: &Layout) -> Shape {
        let mut shape = Shape { common: layout.fixed, operands: Vec::new() };
        for patterns in form.into_iter().flat_map(|form| self.choices(form, layout)) {
            let shared = patterns.iter().copied().reduce(|all, next| all.either(&next)).unwrap_or_default();
            shape.common = shape.common.both(&shared);
            shape.operands.push(patterns);
        }
        shape
    }

    /// Whether the form does nothing when it has the nop's bits, as an addition to a constant register does.
    fn is_idle(&self, form: FormId, laid: &Laid, nop: &Laid) -> bool {
        let own = &self.machine.forms[form];
        let is_constant =
            |place| matches!(place, Place::Register(own) if self.machine.registers[own].constant.is_some());
        let is_ignored = |&at: &u8| {
            let all = own.class_of(at).into_iter().flat_map(|class| places(self.machine, form, at, class));
            all.filter(|&(_, number)| pattern_of(&laid.layout, at, number).meets(&nop.layout.fixed))
                .all(|(place, _)| is_constant(place))
        };
        laid.bytes == nop.bytes
            && own.effects.len() == own.outputs.len()
            && own.outputs.iter().all(is_ignored)
            && !own.loads()
            && own.stall == 0
    }

    /// A bit for each slot in which the first word of the form can lie. Without slots, all lie in the same.
    fn slots_of_form(&self, form: FormId) -> u64 {
        self.machine.forms[form].slots_among(&self.encoding.slots).next().map_or(u64::MAX, bit_for_each)
    }

    pub fn check_overlaps(&self, forms: &IndexVec<FormId, Laid>, nops: &[Nop]) -> Checked<()> {
        let with_own_nop: Vec<UnitId> = nops.iter().filter_map(|&(unit, _)| unit).collect();
        let mut all: Vec<(Option<FormId>, &Laid)> = Vec::new();
        let mut slots = Vec::new();
        for (unit, laid) in nops {
            all.push((None, laid));
            slots.push(unit.map_or(!bit_for_each(&with_own_nop), |unit| bit_for_each(&[unit])));
        }
        for (form, laid) in forms.iter_enumerated().filter(|(_, laid)| laid.bytes > 0) {
            all.push((Some(form), laid));
            slots.push(self.slots_of_form(form));
        }
        let title = |form: Option<FormId>| form.map_or("the nop".to_owned(), |form| format!("`{}`", self.title(form)));
        // Whole shapes are large, and are needed only where what is common to each does not decide.
        let common: Vec<Pattern> = all.iter().map(|&(form, laid)| self.shape(form, &laid.layout).common).collect();
        let mut checked = Ok(());
        for (at, &(form, laid)) in all.iter().enumerate() {
            let may_meet = |&other: &usize| slots[other] & slots[at] != 0 && common[other].meets(&common[at]);
            for &(other, earlier) in (0..at).filter(may_meet).map(|other| &all[other]) {
                let (own, others) = (self.shape(form, &laid.layout), self.shape(other, &earlier.layout));
                self.reader
                    .spend(laid.span, 1 + (own.size() + others.size()) / 4 + own.size() * others.size() / 256)?;
                if own.meets(&others)
                    && !(other.is_none() && form.is_some_and(|form| self.is_idle(form, laid, earlier)))
                {
                    let message = format!("the encodings of {} and {} overlap", title(form), title(other));
                    let help = format!("the other is at {}", self.reader.program.sources.place(earlier.span));
                    checked = Err(self.reader.error_with_help(laid.span, message, help));
                    break;
                }
            }
        }
        checked
    }
}
