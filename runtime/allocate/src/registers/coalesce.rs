//! Joins values that pass into one another and never overlap into webs, so that they need no move.

use super::positions::Span;
use super::webs::{Demand, Webs, allowed_by};
use mdl_core::RegisterSet;
use mdl_ir::Value;
use mdl_select::Selector;
use rustc_hash::FxHashMap;

struct Coalescer<'a> {
    found: &'a mut Webs,
    selector: Selector<'a>,
    /// What each web's operands allow, once it has been part of a copy.
    allowed: FxHashMap<Value, RegisterSet>,
}

/// Each copy has its frequency, its source and its destination. Those that are not joined become partners.
pub(super) fn coalesce(found: &mut Webs, mut copies: Vec<(f32, Value, Value)>, may_join: bool, selector: Selector) {
    copies.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut coalescer = Coalescer { found, selector, allowed: FxHashMap::default() };
    for (_, from, to) in copies {
        let pair = [from, to].map(|value| coalescer.leader(value));
        if pair[0] != pair[1] && (!may_join || !coalescer.join_with_twins(pair)) {
            coalescer.found.webs[pair[0]].partners.push(pair[1]);
            coalescer.found.webs[pair[1]].partners.push(pair[0]);
        }
    }
    for value in coalescer.found.leader.indices() {
        coalescer.found.leader[value] = coalescer.leader(value);
        coalescer.found.webs[value].twin = coalescer.twin(value);
        coalescer.found.webs[value].touches.sort_by_key(|touch| touch.point);
    }
}

impl Coalescer<'_> {
    fn leader(&mut self, mut value: Value) -> Value {
        let leader = &mut self.found.leader;
        while leader[value] != value {
            leader[value] = leader[leader[value]];
            value = leader[value];
        }
        value
    }

    fn twin(&mut self, web: Value) -> Option<(Value, usize)> {
        self.found.webs[web].twin.map(|(twin, half)| (self.leader(twin), half))
    }

    /// Two halves of pairs can only be joined if their other halves are too.
    fn join_with_twins(&mut self, pair: [Value; 2]) -> bool {
        let twins = match pair.map(|web| self.twin(web)) {
            [Some((twin, _)), _] if twin == pair[1] => return false,
            [Some((first, half)), Some((second, same))] if half == same && self.can_join([first, second]) => {
                Some([first, second])
            }
            [Some(_), Some(_)] => return false,
            _ => None,
        };
        let can_join = self.can_join(pair);
        for pair in [Some(pair), twins].into_iter().flatten().filter(|_| can_join) {
            self.join(pair);
        }
        can_join
    }

    fn allowed(&mut self, web: Value) -> RegisterSet {
        let by = |demand: Demand| allowed_by(demand, self.found.banks[web], self.selector);
        let touches = self.found.webs[web].touches.iter();
        *self
            .allowed
            .entry(web)
            .or_insert_with(|| touches.fold(by(Demand::AnyRegister), |all, touch| all & by(touch.demand)))
    }

    fn by_size(&self, mut pair: [Value; 2]) -> [Value; 2] {
        pair.sort_by_key(|&web| self.found.webs[web].spans.len());
        pair
    }

    fn can_join(&mut self, pair: [Value; 2]) -> bool {
        let [small, large] = self.by_size(pair);
        !(self.allowed(small) & self.allowed(large)).is_empty()
            && !overlap(&self.found.webs[small].spans, &self.found.webs[large].spans)
    }

    fn join(&mut self, pair: [Value; 2]) {
        let [small, large] = self.by_size(pair);
        let allowed = self.allowed(small) & self.allowed(large);
        self.allowed.insert(large, allowed);
        self.found.leader[small] = large;
        for value in pair {
            // It can no longer be made again, so its instruction must write a register.
            let web = &mut self.found.webs[value];
            if web.recipe.take().is_some() {
                web.touches
                    .iter_mut()
                    .filter(|touch| touch.is_write)
                    .for_each(|touch| touch.demand = Demand::AnyRegister);
            }
        }
        let absorbed = std::mem::take(&mut self.found.webs[small]);
        let web = &mut self.found.webs[large];
        for span in absorbed.spans {
            web.spans.insert(web.spans.partition_point(|other| other.start < span.start), span);
        }
        web.touches.extend(absorbed.touches);
        web.partners.extend(absorbed.partners);
        web.hint = web.hint.or(absorbed.hint);
        web.twin = web.twin.or(absorbed.twin);
    }
}

fn overlap(few: &[Span], many: &[Span]) -> bool {
    few.iter().any(|span| {
        many.get(many.partition_point(|other| other.end <= span.start)).is_some_and(|other| other.start < span.end)
    })
}
