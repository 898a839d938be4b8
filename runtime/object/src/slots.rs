//! Where the operations of a bundle of fixed width lie.
//!
//! Each word of such a bundle belongs to a unit. A backtracking search gives each operation one of the units that it may
//! issue on, those with the fewest choices first. Two operations whose order has a meaning, such as two stores, keep it.

use crate::tuning::MAX_SLOT_STEPS;
use mdl_core::encoding::Encoding;
use mdl_core::{Description, Form, UnitId};
use mdl_ir::schedule::Operation;

/// What each word of the bundle starts: an operation, or `None` for a nop. An operation of several words is one
/// entry. The result does not depend on an order of `operations` that means nothing.
pub(crate) fn arrange<'a>(
    machine: &Description,
    encoding: &Encoding,
    operations: &[&'a Operation],
    rank: impl Fn(&Operation) -> Vec<u8>,
) -> Option<Vec<Option<&'a Operation>>> {
    let forms: Vec<&Form> = operations.iter().map(|operation| &machine.forms[operation.form]).collect();
    let choices = |at: usize| forms[at].slots_among(&encoding.slots).next().unwrap_or_default();
    let mut order: Vec<usize> = (0..forms.len()).collect();
    order.sort_by_cached_key(|&at| (choices(at).len(), rank(operations[at])));
    let mut search = SlotSearch { machine, encoding, forms: &forms, units: vec![None; forms.len()], steps: 0 };
    if !search.place(&order) {
        return None;
    }
    let mut words = Vec::new();
    for unit in encoding.slots.chunk_by(|a, b| a == b).map(|run| run[0]) {
        let on_unit = (0..forms.len()).filter(|&at| search.units[at] == Some(unit));
        words.extend(on_unit.map(|at| Some(operations[at])));
        words.extend(std::iter::repeat_n(None, search.room(unit)));
    }
    Some(words)
}

struct SlotSearch<'a> {
    machine: &'a Description,
    encoding: &'a Encoding,
    forms: &'a [&'a Form],
    units: Vec<Option<UnitId>>,
    steps: u32,
}

impl SlotSearch<'_> {
    fn words(&self, at: usize) -> usize {
        (self.forms[at].bytes / self.encoding.word_bytes).into()
    }

    fn room(&self, unit: UnitId) -> usize {
        let taken = (0..self.forms.len()).filter(|&at| self.units[at] == Some(unit)).map(|at| self.words(at));
        usize::from(self.machine.units[unit].count) - taken.sum::<usize>()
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
                        || !self.are_ordered(at, other)
                })
            };
            if self.steps < MAX_SLOT_STEPS
                && self.room(unit) >= self.words(at)
                && (0..self.forms.len()).all(keeps_order)
            {
                self.units[at] = Some(unit);
                if self.place(rest) {
                    return true;
                }
                self.units[at] = None;
            }
        }
        false
    }

    /// Whether swapping the two could change what the bundle does.
    fn are_ordered(&self, first: usize, second: usize) -> bool {
        let a = self.forms[first];
        let b = self.forms[second];
        let feeds = |producer: &Form, consumer: &Form| {
            let mut spots = consumer.operands.iter().filter_map(|operand| operand.forwarded);
            spots.any(|spot| producer.issues_on(self.machine.hot_spots[spot].unit))
        };
        a.store().is_some() && b.store().is_some()
            || a.jump().is_some() && b.jump().is_some()
            || feeds(a, b)
            || feeds(b, a)
            || self
                .machine
                .hot_spots
                .iter()
                .any(|spot| spot.distance > 0 && a.issues_on(spot.unit) && b.issues_on(spot.unit))
    }
}
