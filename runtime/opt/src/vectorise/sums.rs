//! Folds many terms into few: the addends of a sum, and all that a group gives to a reduction.
//!
//! An operation that adds up its lanes, such as a dot product, takes several addends at once. Without one, each lane keeps
//! a partial result of its own, and the lanes are combined after the loop.

use super::cost::work_for;
use super::packs::{Pack, Packer};
use crate::meaning::repertoire::View;
use crate::meaning::terms::{Interval, Leaf, Term, TermId, low_mask};
use crate::tuning::vectorise::ESTIMATE_MARGIN;
use mdl_core::{ByteOrder, Expr, Op, Opcode, Width};

/// The words that a vector loop carries for one reduction.
pub(super) struct Partials {
    /// Each word before the first group, and after a group in terms of [`Leaf::PartialWord`].
    pub first: Vec<u32>,
    pub next: Vec<TermId>,
    /// The outcome, in terms of the same leaves.
    pub total: TermId,
}

/// How some words are divided.
#[derive(Clone, Copy)]
struct Lanes {
    count: usize,
    bits: u32,
    is_signed: bool,
}

impl Lanes {
    fn words(self) -> usize {
        self.count * self.bits as usize / 32
    }
}

impl<'a> Packer<'a> {
    /// The term for code that computes one value, in which long sums are made by packed operations.
    pub fn scalar(&mut self, term: TermId) -> TermId {
        if let Some(&known) = self.lowered.get(&term) {
            return known;
        }
        let Term::Apply(opcode, inputs) = self.terms[term].term.clone() else { return term };
        if self.terms[term].is_invariant {
            return term;
        }
        // The search may come back to this term.
        self.lowered.insert(term, term);
        let lowered = match self.packed_sum(term) {
            Some(sum) => sum,
            None => {
                let inputs: Vec<TermId> = inputs.iter().map(|&input| self.scalar(input)).collect();
                self.terms.apply(opcode, &inputs)
            }
        };
        self.lowered.insert(term, lowered);
        lowered
    }

    fn addends_of(&self, sum: TermId) -> Vec<TermId> {
        /// A sum that shares its parts has far more addends than terms.
        const MAX_ADDENDS: usize = 256;
        let mut addends = Vec::new();
        let mut pending = vec![sum];
        while let Some(term) = pending.pop() {
            match self.terms.as_apply(term) {
                Some((Op::Add, parts))
                    if !self.terms[term].is_invariant && addends.len() + pending.len() < MAX_ADDENDS =>
                {
                    pending.extend(parts);
                }
                _ => addends.push(term),
            }
        }
        addends
    }

    /// The most promising of the repertoire's sums for these addends.
    fn summing_views(&mut self, width: Width, addends: &[TermId]) -> Vec<&'a View> {
        let mut models = addends.to_vec();
        models.retain(|&term| !self.terms[term].is_invariant);
        models.sort_by_cached_key(|&term| self.outline(term).shape);
        models.dedup_by_key(|term| self.outline(*term).shape);
        let sums = self.target.repertoire().vectors.iter().filter(|view| view.is_sum);
        let views: Vec<&View> =
            sums.filter(|view| view.formula.width() == width && view.uses.len() <= addends.len()).collect();
        let mut is_promising = vec![false; views.len()];
        for model in models {
            let estimates: Vec<f64> = views.iter().map(|view| self.estimate_by(view, model)).collect();
            let least = estimates.iter().copied().fold(self.estimate_alone(model), f64::min);
            for (is_promising, estimate) in is_promising.iter_mut().zip(estimates) {
                *is_promising |= estimate <= ESTIMATE_MARGIN.powi(2) * least;
            }
        }
        views.into_iter().zip(is_promising).filter_map(|(view, is_promising)| is_promising.then_some(view)).collect()
    }

    fn packed_sum(&mut self, sum: TermId) -> Option<TermId> {
        let width = self.terms[sum].width;
        let addends = self.addends_of(sum);
        let mut best = (self.weight_of(&[sum]), None);
        for view in self.summing_views(width, &addends) {
            let Some((words, rest)) = self.add_up(view, &addends, None) else { continue };
            let lanes = Lanes { count: view.lanes, bits: width.bits(), is_signed: false };
            let packed = self.combine_lanes(&words, lanes, Op::Add.at(width));
            let total = rest.into_iter().fold(packed, |total, addend| self.plus(total, addend));
            if self.weight_of(&[total]) < best.0 {
                best = (self.weight_of(&[total]), Some(total));
            }
        }
        best.1
    }

    fn plus(&mut self, total: TermId, addend: TermId) -> TermId {
        let addend = self.scalar(addend);
        self.terms.binary(Op::Add, total, addend)
    }

    fn in_order_of_lanes(&mut self, terms: &[TermId]) -> Vec<TermId> {
        let mut ordered = terms.to_vec();
        ordered.sort_by_cached_key(|&term| {
            let place = self.outline(term).place;
            (place.is_none(), place)
        });
        ordered
    }

    /// Adds what it can of `addends` to the words `start`, by one operation. Gives the new words and the other addends.
    fn add_up(
        &mut self,
        view: &View,
        addends: &[TermId],
        start: Option<Vec<TermId>>,
    ) -> Option<(Vec<TermId>, Vec<TermId>)> {
        let addends = self.in_order_of_lanes(addends);
        let mut words = start;
        let mut rest = Vec::new();
        let mut next = 0;
        while next < addends.len() {
            match addends.get(next..next + view.uses.len()).and_then(|taken| self.ports_of_sum(view, taken)) {
                Some(ports) => {
                    words = Some(self.accumulate(view, ports, words));
                    next += view.uses.len();
                }
                None => {
                    rest.push(addends[next]);
                    next += 1;
                }
            }
        }
        words.filter(|_| rest.len() < addends.len()).map(|words| (words, rest))
    }

    fn ports_of_sum(&mut self, view: &View, addends: &[TermId]) -> Option<Vec<TermId>> {
        let mut addends = addends.to_vec();
        if self.target.byte_order() == ByteOrder::Big {
            addends.reverse();
        }
        let wanted: Vec<(usize, TermId)> = addends.into_iter().enumerate().collect();
        let mut options = Vec::new();
        for ports in self.ports_for(view, &wanted) {
            let made =
                ports.into_iter().map(|port| Some(self.make(port)).filter(|made| made.is_packed).map(|made| made.term));
            options.extend(made.collect::<Option<Vec<TermId>>>());
        }
        options.into_iter().min_by(|a, b| self.weight_of(a).total_cmp(&self.weight_of(b)))
    }

    fn accumulate(&mut self, view: &View, mut ports: Vec<TermId>, so_far: Option<Vec<TermId>>) -> Vec<TermId> {
        if let (Some(port), Some(words)) = (view.accumulator, &so_far) {
            ports[port] = self.terms.of_words(words);
        }
        let result = view.computation.apply(self.terms, &ports)[0];
        let mut new = self.terms.words(result);
        let Some(old) = so_far.filter(|_| view.accumulator.is_none()) else { return new };
        if self.terms[result].width.is_vector() {
            return self.add_vectors(&old, &new);
        }
        let words_in_lane = view.formula.bits as usize / 32;
        for (new, old) in new.chunks_mut(words_in_lane).zip(old.chunks(words_in_lane)).take(view.lanes) {
            let lanes = [self.terms.of_words(old), self.terms.of_words(new)];
            let sum = self.terms.binary(Op::Add, lanes[0], lanes[1]);
            new.copy_from_slice(&self.terms.words(sum));
        }
        new
    }

    /// Adds two vectors of words, lane by lane.
    fn add_vectors(&mut self, first: &[TermId], second: &[TermId]) -> Vec<TermId> {
        let is_addition = |view: &&View| {
            let sum = Expr::Apply(Op::Add.w32(), vec![Expr::Operand(0), Expr::Operand(1)]);
            let is_in_order = (0..).zip(&view.uses).all(|(lane, own)| own.iter().all(|source| source.lane == lane));
            !view.is_sum
                && view.lanes == first.len()
                && view.formula.bits == 32
                && view.formula.value == sum
                && is_in_order
        };
        let Some(view) = self.target.repertoire().vectors.iter().find(is_addition) else {
            return first.iter().zip(second).map(|(&a, &b)| self.terms.binary(Op::Add, a, b)).collect();
        };
        let ports = [first, second].map(|words| self.terms.of_words(words));
        let sum = view.computation.apply(self.terms, &ports)[0];
        self.terms.words(sum)
    }

    fn combine_lanes(&mut self, words: &[TermId], lanes: Lanes, opcode: Opcode) -> TermId {
        let mut total = None;
        for low in (0..lanes.count as u32).map(|lane| lane * lanes.bits) {
            let mut lane = self.terms.of_words(&words[low as usize / 32..][..lanes.bits.div_ceil(32) as usize]);
            if lanes.bits < 32 {
                lane = self.terms.with_constant(Op::Shl, lane, (32 - lanes.bits - low % 32).into());
                lane = self.terms.with_constant(
                    if lanes.is_signed { Op::ShrS } else { Op::ShrU },
                    lane,
                    (32 - lanes.bits).into(),
                );
            }
            total = Some(total.map_or(lane, |total| self.terms.apply(opcode, &[total, lane])));
        }
        total.expect("there is a lane")
    }

    fn partial_words(&mut self, reduction: usize, count: usize) -> Vec<TermId> {
        let word =
            |word| self.terms.leaf(Leaf::PartialWord { reduction, word }, Width::W32, Interval::any(Width::W32), false);
        (0..count).map(word).collect()
    }

    /// The cheapest way for a group to fold these terms.
    pub fn reduce(&mut self, reduction: usize, opcode: Opcode, folded: &[TermId]) -> Partials {
        let mut options = Vec::new();
        if opcode.op == Op::Add {
            let addends: Vec<TermId> = folded.iter().flat_map(|&term| self.addends_of(term)).collect();
            let views = self.summing_views(opcode.width, &addends);
            options.extend(views.into_iter().filter_map(|view| self.reduce_by_sums(reduction, view, &addends)));
        }
        let range = folded.iter().map(|&term| self.terms[term].range).reduce(Interval::hull).expect("it folds a term");
        let is_signed = range.least < 0;
        let holds = |&bits: &u32| match opcode.op {
            _ if bits == opcode.width.bits() => true,
            _ if opcode.width == Width::W64 || bits == 64 => false,
            Op::Add | Op::FAdd | Op::FMul => false,
            _ => range.lies_in(if is_signed { Interval::signed(bits) } else { Interval::unsigned(bits) }),
        };
        let single = Lanes { count: 1, bits: opcode.width.bits(), is_signed };
        options.push(self.reduce_by_lanes(reduction, opcode, folded, single));
        for bits in [8, 16, 32].into_iter().filter(holds) {
            let counts = [self.target.repertoire().vector_bytes * 8, 32].map(|total| (total / bits) as usize);
            let estimate: f64 = folded.iter().map(|&term| self.estimate(self.lane(term, bits))).sum();
            let might_win =
                |partials: &Partials| estimate < work_for(self.terms, &partials.next, self.target).len() as f64;
            if let Some(count) = counts.into_iter().find(|&count| count > 1 && folded.len().is_multiple_of(count))
                && options.iter().all(might_win)
            {
                options.push(self.reduce_by_lanes(reduction, opcode, folded, Lanes { count, bits, is_signed }));
            }
        }
        let weighed = options.into_iter().map(|partials| (self.weight_of(&partials.next), partials));
        weighed.min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("a single lane always serves").1
    }

    fn reduce_by_sums(&mut self, reduction: usize, view: &View, addends: &[TermId]) -> Option<Partials> {
        let width = view.formula.width();
        let words = self.partial_words(reduction, view.computation.results[0].width.words());
        let (mut next, rest) = self.add_up(view, addends, Some(words.clone()))?;
        let first_lane = &mut next[..width.bits() as usize / 32];
        let packed = self.terms.of_words(first_lane);
        let with_rest = rest.into_iter().fold(packed, |total, addend| self.plus(total, addend));
        first_lane.copy_from_slice(&self.terms.words(with_rest));
        let lanes = Lanes { count: view.lanes, bits: width.bits(), is_signed: false };
        Some(Partials {
            first: vec![0; words.len()],
            next,
            total: self.combine_lanes(&words, lanes, Op::Add.at(width)),
        })
    }

    fn reduce_by_lanes(&mut self, reduction: usize, opcode: Opcode, folded: &[TermId], lanes: Lanes) -> Partials {
        let words = self.partial_words(reduction, lanes.words());
        let total = self.combine_lanes(&words, lanes, opcode);
        let (range, neutral) = range_and_neutral(opcode.op, lanes);
        let repeated = (0..64).step_by(lanes.bits as usize).fold(0, |all, low| all | neutral << low);
        let first = (0..lanes.words()).map(|word| (repeated >> (32 * (word % 2))) as u32).collect();
        if lanes.count == 1 {
            let start = self.terms.of_words(&words);
            let folded: Vec<TermId> = folded.iter().map(|&term| self.scalar(term)).collect();
            let next = folded.into_iter().fold(start, |so_far, term| self.terms.apply(opcode, &[so_far, term]));
            return Partials { first, next: self.terms.words(next), total };
        }
        let leaf = |lane| Leaf::Partial { reduction, lane, bits: lanes.bits };
        let mut partials: Vec<TermId> = (0..lanes.count)
            .map(|lane| self.terms.leaf(leaf(lane), Width::holding(lanes.bits), range, false))
            .collect();
        for (pack, &word) in Pack::of(lanes.bits, partials.iter().copied()).words().zip(&words) {
            self.given.insert(pack, word);
        }
        // Where the search computes a lane by itself, it takes that from its word.
        for (lane, &partial) in partials.iter().enumerate() {
            let low = lane as u32 * lanes.bits;
            let lowest = self.terms.with_constant(Op::ShrU, words[low as usize / 32], (low % 32).into());
            let extracted = self.combine_lanes(&[lowest], Lanes { count: 1, ..lanes }, opcode);
            self.lowered.insert(partial, extracted);
        }
        for taken in self.in_order_of_lanes(folded).chunks_mut(lanes.count) {
            self.target.byte_order().arrange(taken);
            for (partial, &term) in partials.iter_mut().zip(&*taken) {
                *partial = self.terms.apply(opcode, &[*partial, term]);
            }
        }
        let next = self.make(Pack::of(lanes.bits, partials)).term;
        Partials { first, next: self.terms.words(next), total }
    }
}

/// The values of a lane, and the bits of the one that `op` makes no difference with.
fn range_and_neutral(op: Op, lanes: Lanes) -> (Interval, u64) {
    let is_signed = lanes.is_signed || lanes.bits >= 32;
    let range = if is_signed { Interval::signed(lanes.bits) } else { Interval::unsigned(lanes.bits) };
    let neutral = match op {
        Op::MinS => range.most,
        Op::MaxS => range.least,
        Op::And | Op::MinU => -1,
        // It is a negative zero.
        Op::FAdd => i32::MIN.into(),
        Op::FMul => 1.0_f32.to_bits().into(),
        _ => 0,
    };
    (range, neutral as u64 & low_mask(lanes.bits))
}
