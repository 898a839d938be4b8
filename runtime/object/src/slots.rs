//! Where the operations of a bundle lie.
//!
//! Each word of a bundle of fixed width belongs to a unit. A backtracking search gives each operation one of the units
//! that it may issue on, those with the fewest choices first. Two operations whose order has a meaning, such as two
//! stores, keep it. The later words of an operation follow its first, or else are the first words of their own units.

use crate::tuning::MAX_SLOT_STEPS;
use mdl_core::encoding::Encoding;
use mdl_core::{Description, Form, UnitId};
use mdl_ir::schedule::{Field, Operation};

/// One word of an operation, by its position in the operation's layout. `None` is a nop.
pub(crate) type Word<'a> = Option<(&'a Operation, usize)>;

pub(crate) fn word_count(form: &Form, encoding: &Encoding) -> usize {
    (form.bytes / encoding.word_bytes).into()
}

/// The unit of each word after the form's first.
pub(crate) fn later_units(form: &Form, encoding: &Encoding) -> impl Iterator<Item = UnitId> {
    form.slots_among(&encoding.slots).skip(1).map(|units| units[0])
}

/// The operations of a bundle of varying width in the order that the encoding asks for, if that keeps their meaning.
pub(crate) fn in_order<'a>(
    machine: &Description,
    encoding: &Encoding,
    operations: &[&'a Operation],
) -> Option<Vec<&'a Operation>> {
    let form = |at: usize| &machine.forms[operations[at].form];
    let rank = |unit: &UnitId| encoding.order.iter().position(|other| other == unit);
    let mut order: Vec<usize> = (0..operations.len()).collect();
    order.sort_by_key(|&at| {
        let ranks = form(at).slots_among(&encoding.order).next().unwrap_or_default().iter().filter_map(rank);
        (encoding.layouts[operations[at].form].is_last, ranks.clone().min().unwrap_or(usize::MAX), ranks.max())
    });
    let is_swapped = |(place, &at): (usize, &usize)| {
        order[..place].iter().any(|&earlier| earlier > at && are_ordered(machine, operations[earlier], operations[at]))
    };
    (!order.iter().enumerate().any(is_swapped)).then(|| order.iter().map(|&at| operations[at]).collect())
}

/// Each word of a bundle of fixed width. The result does not depend on an order of `operations` that means nothing.
pub(crate) fn arrange<'a>(
    machine: &Description,
    encoding: &Encoding,
    operations: &[&'a Operation],
    rank: impl Fn(&Operation) -> Vec<u8>,
) -> Option<Vec<Word<'a>>> {
    let forms: Vec<&Form> = operations.iter().map(|operation| &machine.forms[operation.form]).collect();
    let choices = |at: usize| forms[at].slots_among(&encoding.slots).next().unwrap_or_default();
    let mut order: Vec<usize> = (0..forms.len()).collect();
    order.sort_by_cached_key(|&at| (choices(at).len(), rank(operations[at])));
    let mut search =
        SlotSearch { machine, encoding, operations, forms: &forms, units: vec![None; forms.len()], steps: 0 };
    if !search.place(&order) {
        return None;
    }
    let mut by_first_word: Vec<usize> = (0..forms.len()).collect();
    by_first_word.sort_by_key(|&at| encoding.slots.iter().position(|&slot| Some(slot) == search.units[at]));
    let mut words = Vec::new();
    for unit in encoding.slots.chunk_by(|a, b| a == b).map(|run| run[0]) {
        let (own, guests): (Vec<usize>, Vec<usize>) =
            by_first_word.iter().partition(|&&at| search.units[at] == Some(unit));
        for at in guests.into_iter().chain(own) {
            let on_unit = search.units_of(at).enumerate().filter(|&(_, other)| other == unit);
            words.extend(on_unit.map(|(word, _)| Some((operations[at], word))));
        }
        words.extend(std::iter::repeat_n(None, search.room(unit) as usize));
    }
    Some(words)
}

struct SlotSearch<'a> {
    machine: &'a Description,
    encoding: &'a Encoding,
    operations: &'a [&'a Operation],
    forms: &'a [&'a Form],
    units: Vec<Option<UnitId>>,
    steps: u32,
}

impl SlotSearch<'_> {
    /// The unit of each word of an operation, if it has been placed.
    fn units_of(&self, at: usize) -> impl Iterator<Item = UnitId> {
        self.units[at]
            .into_iter()
            .flat_map(move |first| [first].into_iter().chain(later_units(self.forms[at], self.encoding)))
    }

    fn room(&self, unit: UnitId) -> isize {
        let taken = (0..self.forms.len()).flat_map(|at| self.units_of(at)).filter(|&other| other == unit);
        isize::from(self.machine.units[unit].count) - taken.count() as isize
    }

    /// Gives a unit to each of these operations, and returns whether it could.
    fn place(&mut self, order: &[usize]) -> bool {
        let &[at, ref rest @ ..] = order else { return true };
        let slots = &self.encoding.slots;
        let position = |unit: UnitId| slots.iter().position(|&slot| slot == unit);
        for &unit in self.forms[at].slots_among(slots).next().unwrap_or_default() {
            self.steps += 1;
            let keeps_order = |other: usize| {
                self.units[other].is_none_or(|others| {
                    others == unit
                        || (position(others) < position(unit)) == (other < at)
                        || !are_ordered(self.machine, self.operations[at], self.operations[other])
                })
            };
            if self.steps < MAX_SLOT_STEPS && (0..self.forms.len()).all(keeps_order) {
                self.units[at] = Some(unit);
                if self.units_of(at).all(|unit| self.room(unit) >= 0) && self.place(rest) {
                    return true;
                }
                self.units[at] = None;
            }
        }
        false
    }
}

/// Whether swapping the two could change what their bundle does.
fn are_ordered(machine: &Description, first: &Operation, second: &Operation) -> bool {
    let feeds = |producer: &Operation, consumer: &Operation| {
        let form = &machine.forms[producer.form];
        let writes = |field: &Field| form.outputs.iter().any(|&output| producer.fields[usize::from(output)] == *field);
        machine.forms[consumer.form].operands.iter().zip(&consumer.fields).any(|(operand, field)| {
            operand.forwarded.is_some_and(|spot| form.issues_on(machine.hot_spots[spot].unit)) && writes(field)
        })
    };
    let [a, b] = [first, second].map(|operation| &machine.forms[operation.form]);
    a.store().is_some() && b.store().is_some()
        || a.jump().is_some() && b.jump().is_some()
        || feeds(first, second)
        || feeds(second, first)
        || machine.hot_spots.iter().any(|spot| spot.distance > 0 && a.issues_on(spot.unit) && b.issues_on(spot.unit))
}
