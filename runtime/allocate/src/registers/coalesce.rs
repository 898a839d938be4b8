//! Coalescing: joins the two ends of a copy into one web, so that the copy needs no move.
//!
//! In `loop(i): j = i + 1; jump loop(j)`, the live range of `i` ends where that of `j` starts, so they become one web
//! and the back edge needs no move.
//!
//! The most frequent copies are taken first. Two webs are joined if they never overlap, and some register meets the
//! demands of both. That is not conservative, but a web that proves too long is split again later. Webs that cannot be
//! joined become partners: when one gets a register, the other takes it as a hint.
//!
//! The leaders form a union-find forest. Afterwards each value points straight at its web, and each web's mentions are
//! in order.

use super::positions::overlap;
use super::ranges::ValueCopy;
use super::webs::{PlaceDemand, Twin, Web, Webs, allowed_by_all};
use mdl_core::RegisterSet;
use mdl_ir::Value;
use mdl_select::Selector;
use rustc_hash::FxHashMap;

/// Without `may_join`, it only finds partners.
pub(super) fn coalesce(webs: &mut Webs, mut copies: Vec<ValueCopy>, may_join: bool, selector: Selector) {
    copies.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
    let mut coalescer = Coalescer { webs, selector, allowed: FxHashMap::default() };
    for copy in copies {
        let from = coalescer.leader(copy.from);
        let to = coalescer.leader(copy.to);
        let is_one_web = from == to || may_join && coalescer.try_to_join(from, to);
        if !is_one_web {
            coalescer.webs.webs[from].partners.push(to);
            coalescer.webs.webs[to].partners.push(from);
        }
    }
    for value in coalescer.webs.leader.indices() {
        coalescer.webs.leader[value] = coalescer.leader(value);
        coalescer.webs.webs[value].twin = coalescer.twin(value);
        coalescer.webs.webs[value].mentions.sort_by_key(|mention| mention.position);
    }
}

struct Coalescer<'a> {
    webs: &'a mut Webs,
    selector: Selector<'a>,
    /// The registers that a web's operands allow, once that has been asked.
    allowed: FxHashMap<Value, RegisterSet>,
}

impl Coalescer<'_> {
    fn leader(&mut self, mut value: Value) -> Value {
        let leader = &mut self.webs.leader;
        while leader[value] != value {
            leader[value] = leader[leader[value]];
            value = leader[value];
        }
        value
    }

    /// The web's twin, under its present leader.
    fn twin(&mut self, web: Value) -> Option<Twin> {
        let twin = self.webs.webs[web].twin?;
        Some(Twin { web: self.leader(twin.web), ..twin })
    }

    /// Returns whether the webs were joined. Halves of two pairs are joined only together with their twins.
    fn try_to_join(&mut self, first: Value, second: Value) -> bool {
        let first_twin = self.twin(first);
        let second_twin = self.twin(second);
        let are_one_pair = first_twin.is_some_and(|twin| twin.web == second);
        if are_one_pair {
            return false;
        }
        let twins = first_twin.zip(second_twin);
        if let Some((a, b)) = twins
            && (a.is_high != b.is_high || !self.can_join(a.web, b.web))
        {
            return false;
        }
        if !self.can_join(first, second) {
            return false;
        }
        self.join(first, second);
        if let Some((a, b)) = twins {
            self.join(a.web, b.web);
        }
        true
    }

    fn allowed(&mut self, web: Value) -> RegisterSet {
        let find = || allowed_by_all(&self.webs.webs[web].mentions, self.webs.banks[web], self.selector);
        *self.allowed.entry(web).or_insert_with(find)
    }

    /// The web with fewer spans comes first, since the work is in proportion to that one.
    fn by_size(&self, first: Value, second: Value) -> [Value; 2] {
        let size = |web: Value| self.webs.webs[web].spans.len();
        if size(first) <= size(second) { [first, second] } else { [second, first] }
    }

    fn can_join(&mut self, first: Value, second: Value) -> bool {
        let [small, large] = self.by_size(first, second);
        let common = self.allowed(small) & self.allowed(large);
        !common.is_empty() && !overlap(&self.webs.webs[small].spans, &self.webs.webs[large].spans)
    }

    fn join(&mut self, first: Value, second: Value) {
        let [small, large] = self.by_size(first, second);
        let common = self.allowed(small) & self.allowed(large);
        self.allowed.insert(large, common);
        self.webs.leader[small] = large;

        let mut absorbed = std::mem::take(&mut self.webs.webs[small]);
        let web = &mut self.webs.webs[large];
        forbid_recomputation(&mut absorbed);
        forbid_recomputation(web);
        for span in absorbed.spans {
            let index = web.spans.partition_point(|other| other.start < span.start);
            web.spans.insert(index, span);
        }
        web.mentions.extend_from_slice(&absorbed.mentions);
        web.partners.extend_from_slice(&absorbed.partners);
        web.hint = web.hint.or(absorbed.hint);
        web.twin = web.twin.or(absorbed.twin);
    }
}

/// A web with several definitions is no longer a constant, so the constant's instruction must write a register.
fn forbid_recomputation(web: &mut Web) {
    if web.recomputation.take().is_some() {
        for mention in web.mentions.iter_mut().filter(|mention| mention.is_write) {
            mention.demand = PlaceDemand::AnyRegister;
        }
    }
}
