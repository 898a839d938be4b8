//! The search for a cheap way to get some terms into the lanes of one register or pair.
//!
//! Lanes that are neighbours in memory are loaded. Otherwise each [`Way`] is [estimated](super::estimates), and the most
//! promising are searched in turn. Failing those, each lane is computed by itself and shifted into place.

use super::cost::{Work, weight, work_for};
use super::findings::Findings;
use super::group::Store;
use super::identities::{WAYS, rewritten};
use super::memory::Memory;
use crate::Target;
use crate::meaning::repertoire::View;
use crate::meaning::terms::{Leaf, Pointer, StreamId, Term, TermId, Terms, low_mask};
use crate::tuning::vectorise::{ESTIMATE_MARGIN, MAX_FRUITLESS_WAYS, MAX_PACKS, MOVES_IN_A_ROW};
use mdl_core::{Op, Width};
use mdl_ir::narrate;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What each lane of a word, a pair or a vector is to hold in its low bits, from the lowest lane on. `None` is anything.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pack {
    pub bits: u32,
    pub lanes: SmallVec<[Option<TermId>; 8]>,
}

impl Pack {
    pub fn of(bits: u32, lanes: impl IntoIterator<Item = TermId>) -> Pack {
        Pack { bits, lanes: lanes.into_iter().map(Some).collect() }
    }

    fn width(&self) -> Width {
        Width::holding(self.bits * self.lanes.len() as u32)
    }

    pub fn wanted(&self) -> impl Iterator<Item = (usize, TermId)> + Clone {
        self.lanes.iter().enumerate().filter_map(|(lane, term)| Some((lane, (*term)?)))
    }

    pub fn words(&self) -> impl Iterator<Item = Pack> {
        self.lanes.chunks((32 / self.bits) as usize).map(|lanes| Pack { bits: self.bits, lanes: lanes.into() })
    }
}

/// A term for all the lanes of a pack.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub term: TermId,
    /// No lane of it, or of what it needs, is put in place by itself.
    pub is_packed: bool,
}

/// The last step to a pack.
#[derive(Clone, Copy)]
enum Way<'a> {
    /// One operation computes all the lanes, or moves them from wider or narrower lanes or from other places.
    Operation(&'a View),
    /// Each word of a pair is made apart.
    Words,
    /// The lanes are [written otherwise](super::identities).
    Identity(usize),
}

pub(super) struct Packer<'a> {
    pub terms: &'a mut Terms,
    pub target: &'a Target<'a>,
    memory: &'a Memory<'a>,
    pub findings: &'a mut Findings,
    /// The words that the loop carries.
    pub given: FxHashMap<Pack, TermId>,
    /// `None` while the search for the pack is under way.
    made: FxHashMap<(Pack, u8), Option<Made>>,
    pub lowered: FxHashMap<TermId, TermId>,
}

impl<'a> Packer<'a> {
    pub fn new(terms: &'a mut Terms, memory: &'a Memory<'a>, findings: &'a mut Findings) -> Self {
        Packer {
            terms,
            target: memory.target,
            memory,
            findings,
            given: FxHashMap::default(),
            made: FxHashMap::default(),
            lowered: FxHashMap::default(),
        }
    }

    pub fn weight_of(&self, roots: &[TermId]) -> f64 {
        weight(&work_for(self.terms, roots, self.target), self.target)
    }

    /// The same stores, with neighbours joined where that is cheaper.
    pub fn stores(&mut self, stores: &[Store]) -> Vec<Store> {
        let mut sorted = stores.to_vec();
        sorted.sort_by_key(|store| (store.stream, store.offset));
        let mut planned = Vec::new();
        let mut rest = &sorted[..];
        while let [first, ..] = rest {
            let joined =
                Width::ALL.into_iter().rev().map(Width::bytes).find_map(|bytes| self.joined_store(rest, bytes));
            let store = joined.unwrap_or_else(|| Store { value: self.scalar(first.value), ..*first });
            rest = &rest[(store.bytes / first.bytes) as usize..];
            planned.push(store);
        }
        planned
    }

    /// One store of `bytes` bytes for the first few of `stores`.
    fn joined_store(&mut self, stores: &[Store], bytes: u32) -> Option<Store> {
        let first = stores[0];
        let parts = stores.get(..(bytes / first.bytes) as usize).filter(|parts| parts.len() > 1)?;
        let follows = |(count, part): (i32, &Store)| {
            (part.stream, part.bytes, part.offset)
                == (first.stream, first.bytes, first.offset + count * first.bytes as i32)
        };
        if !self.memory.can_store(first.stream, first.offset, bytes)
            || first.bytes > 4
            || !(0..).zip(parts).all(follows)
        {
            return None;
        }
        let mut values: Vec<TermId> = parts.iter().map(|part| part.value).collect();
        self.target.byte_order().arrange(&mut values);
        let made = self.make(Pack::of(8 * first.bytes, values.iter().copied()));
        let scalars: Vec<TermId> = values.iter().map(|&value| self.scalar(value)).collect();
        let saved = weight(&vec![Work::Primitive(Op::Store); parts.len() - 1], self.target);
        (self.weight_of(&[made.term]) < self.weight_of(&scalars) + saved).then_some(Store {
            bytes,
            value: made.term,
            ..first
        })
    }

    pub fn make(&mut self, pack: Pack) -> Made {
        self.make_within(pack, MOVES_IN_A_ROW)
    }

    fn make_within(&mut self, mut pack: Pack, moves: u8) -> Made {
        for term in pack.lanes.iter_mut().flatten() {
            *term = self.terms.stripped(*term, pack.bits);
        }
        if let Some(made) = self.at_hand(&pack) {
            return made;
        }
        if moves == 0 && self.is_all_loads(&pack) {
            return self.gathered(&pack);
        }
        let key = (pack.clone(), moves);
        match self.made.get(&key) {
            Some(&Some(known)) => return known,
            None if self.made.len() < MAX_PACKS => {}
            None if self.made.len() == MAX_PACKS => narrate!(Vectorise, "the search has reached its limit of packs"),
            _ => return self.gathered(&pack),
        }
        self.made.insert(key.clone(), None);
        let made = self.search(&pack, moves);
        self.made.insert(key, Some(made));
        made
    }

    /// The ways that need no search.
    fn at_hand(&mut self, pack: &Pack) -> Option<Made> {
        let packed = |term| Some(Made { term, is_packed: true });
        if pack.wanted().all(|(_, term)| self.terms[term].is_invariant) {
            // One value in all lanes is cheaper to make than in some.
            let mut filled = pack.clone();
            if let Some((_, first)) = pack.wanted().next().filter(|_| pack.width().is_vector()) {
                filled.lanes.iter_mut().for_each(|lane| *lane = lane.or(Some(first)));
            }
            return packed(self.gathered(&filled).term);
        }
        if let [(0, only)] = pack.wanted().collect::<SmallVec<[_; 8]>>()[..]
            && self.terms[only].width == pack.width()
        {
            return packed(self.scalar(only));
        }
        if pack.bits <= 32
            && let Some(words) = pack.words().map(|word| self.given.get(&word).copied()).collect::<Option<Vec<_>>>()
        {
            return packed(self.terms.of_words(&words));
        }
        self.loaded(pack).or_else(|| self.kept_by_program(pack)).and_then(packed)
    }

    /// The stream and the offset of a term that is a load of just one lane.
    fn as_load(&self, term: TermId, bits: u32) -> Option<(StreamId, i32)> {
        match self.terms[term].term {
            Term::Leaf(Leaf::Loaded { stream, pointer: Pointer::Own, offset, bytes }) if 8 * bytes == bits => {
                Some((stream, offset))
            }
            _ => None,
        }
    }

    /// The offset of a lane from the first byte of the pack.
    fn in_memory(&self, pack: &Pack, lane: usize) -> i32 {
        let bytes = pack.bits / 8;
        self.target.byte_order().offset_of(pack.width().bytes(), bytes, lane as u32 * bytes) as i32
    }

    /// Where the pack starts, if its lanes lie in memory as they do in it.
    fn start_in_memory(&self, pack: &Pack) -> Option<(StreamId, i32)> {
        let start_by = |(lane, term)| {
            self.as_load(term, pack.bits).map(|(stream, offset)| (stream, offset - self.in_memory(pack, lane)))
        };
        start_by(pack.wanted().next()?).filter(|&start| pack.wanted().all(|wanted| start_by(wanted) == Some(start)))
    }

    fn loaded(&mut self, pack: &Pack) -> Option<TermId> {
        let (stream, start) = self.start_in_memory(pack)?;
        let offsets = pack.wanted().map(|(lane, _)| start + self.in_memory(pack, lane));
        let needed = offsets.clone().min()?..offsets.max()? + pack.bits as i32 / 8;
        self.memory.fetch(self.terms, stream, start, pack.width(), needed)
    }

    fn search(&mut self, pack: &Pack, moves: u8) -> Made {
        // A shuffle is no dearer than another by its estimate, so an irregular pack must try them all.
        let is_irregular = self.is_irregular(pack);
        let mut options: Vec<Made> = Vec::new();
        let mut to_beat = f64::INFINITY;
        for (tried, (estimate, way)) in self.ways_to(pack, moves, is_irregular).into_iter().enumerate() {
            if estimate > to_beat || tried >= MAX_FRUITLESS_WAYS && !is_irregular {
                break;
            }
            options.extend(self.by_way(way, pack, moves));
            if options.iter().any(|made| made.is_packed) && !(is_irregular && moves == MOVES_IN_A_ROW) {
                to_beat = to_beat.min(ESTIMATE_MARGIN * estimate);
            }
        }
        if to_beat.is_infinite() || pack.wanted().count() <= 2 {
            options.push(self.gathered(pack));
        }
        let weighed = options.into_iter().map(|made| (self.weight_of(&[made.term]), made));
        weighed.min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("there is one").1
    }

    /// Those that might beat scalar code, each with its estimate, and the most promising first.
    fn ways_to(&mut self, pack: &Pack, moves: u8, is_irregular: bool) -> Vec<(f64, Way<'a>)> {
        let (_, first) = pack.wanted().next().expect("an empty pack is at hand");
        let last_lane = pack.wanted().last().map_or(0, |(lane, _)| lane);
        let lane = self.lane(first, pack.bits);
        let is_uniform = pack.wanted().all(|(_, term)| term == first);
        let mut ways = Vec::new();
        for view in &self.target.repertoire().vectors {
            let fits = view.formula.bits == pack.bits
                && view.lanes > last_lane
                && view.computation.results[0].width >= pack.width();
            // Lanes that are computed alike gain nothing from other places.
            let resizes = || view.formula.inputs[0].bits != pack.bits && keeps_order(view);
            let is_allowed = !view.is_move || moves > 0 && (is_irregular || resizes() || is_uniform && is_splat(view));
            if !view.is_sum && fits && is_allowed {
                ways.push((self.estimate_by(view, first), Way::Operation(view)));
            }
        }
        if pack.width() == Width::W64 && pack.bits <= 32 {
            ways.push((ESTIMATE_MARGIN.powi(2) * self.estimate(lane), Way::Words));
        }
        let is_computed = ways
            .iter()
            .any(|(estimate, way)| estimate.is_finite() && matches!(way, Way::Operation(view) if !view.is_move));
        for way in (0..WAYS).filter(|_| !is_computed) {
            let other = self.plausibly_rewritten(lane, way);
            ways.extend(other.map(|other| (self.estimate(other), Way::Identity(way))));
        }
        let alone = self.estimate_alone(first);
        ways.retain(|&(estimate, _)| estimate < alone);
        ways.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        ways
    }

    fn by_way(&mut self, way: Way, pack: &Pack, moves: u8) -> Vec<Made> {
        match way {
            Way::Operation(view) => self.by_view(view, pack, if view.is_move { moves - 1 } else { MOVES_IN_A_ROW }),
            Way::Words => {
                let words: Vec<Made> = pack.words().map(|word| self.make_within(word, moves)).collect();
                let term = self.terms.of_words(&[words[0].term, words[1].term]);
                vec![Made { term, is_packed: words.iter().all(|word| word.is_packed) }]
            }
            Way::Identity(way) => Vec::from_iter(self.rewritten(pack, way).map(|other| self.make_within(other, moves))),
        }
    }

    fn is_all_loads(&self, pack: &Pack) -> bool {
        pack.wanted().all(|(_, term)| self.as_load(term, pack.bits).is_some())
    }

    fn is_irregular(&mut self, pack: &Pack) -> bool {
        let shapes: Vec<u64> = pack.wanted().map(|(_, term)| self.outline(term).shape).collect();
        self.is_all_loads(pack) && self.start_in_memory(pack).is_none()
            || shapes.iter().any(|&shape| shape != shapes[0])
    }

    fn rewritten(&mut self, pack: &Pack, way: usize) -> Option<Pack> {
        let mut other = pack.clone();
        for term in other.lanes.iter_mut().flatten() {
            let new = rewritten(self.terms, *term, pack.bits, way)?;
            let parts = self.terms.inputs(*term).iter();
            // The proof must see into a comparison, and into the difference under an absolute value.
            let opens =
                |&part: &TermId| self.terms.as_apply(part).filter(|(op, _)| op.is_comparison() || *op == Op::Sub);
            let inputs: Vec<TermId> = parts
                .flat_map(|part| opens(part).map_or(std::slice::from_ref(part), |(_, inner)| inner))
                .copied()
                .collect();
            if !self.target.repertoire().proofs.agree(self.terms, [*term, new], pack.bits, &inputs) {
                return None;
            }
            *term = new;
        }
        Some(other)
    }

    /// Each way in which a view's operation gives the pack.
    fn by_view(&mut self, view: &View, pack: &Pack, moves: u8) -> Vec<Made> {
        let mut options = Vec::new();
        for ports in self.ports_for(view, &pack.wanted().collect::<Vec<_>>()) {
            let ports: Vec<Made> = ports.into_iter().map(|port| self.make_within(port, moves)).collect();
            let terms: Vec<TermId> = ports.iter().map(|port| port.term).collect();
            let whole = view.computation.apply(self.terms, &terms)[0];
            let term = self.terms.narrowed(whole, pack.width());
            options.push(Made { term, is_packed: ports.iter().all(|port| port.is_packed) });
        }
        options
    }

    fn gathered(&mut self, pack: &Pack) -> Made {
        let words: Vec<TermId> = match pack.lanes[..] {
            [Some(only)] if pack.bits == 64 => return Made { term: self.scalar(only), is_packed: false },
            _ if pack.bits == 64 => pack.lanes.iter().flat_map(|&lane| self.halves_of(lane)).collect(),
            _ => pack.words().map(|word| self.gathered_word(&word)).collect(),
        };
        Made { term: self.terms.of_words(&words), is_packed: false }
    }

    fn halves_of(&mut self, lane: Option<TermId>) -> [TermId; 2] {
        let Some(term) = lane else { return [self.terms.word(0); 2] };
        let whole = self.scalar(term);
        self.terms.halves(whole)
    }

    fn gathered_word(&mut self, pack: &Pack) -> TermId {
        let highest = pack.wanted().last().map_or(0, |(lane, _)| lane);
        let mut word = None;
        for (lane, term) in pack.wanted() {
            let mut part = self.scalar(term);
            if lane < highest {
                part = self.terms.with_constant(Op::And, part, low_mask(pack.bits) as i64);
            }
            part = self.terms.with_constant(Op::Shl, part, lane as i64 * i64::from(pack.bits));
            word = Some(word.map_or(part, |lower| self.terms.binary(Op::Or, lower, part)));
        }
        word.unwrap_or_else(|| self.terms.word(0))
    }
}

fn is_splat(view: &View) -> bool {
    view.uses.iter().all(|own| *own == view.uses[0])
}

/// Whether each port gives a run of neighbouring lanes, as when lanes are only widened or narrowed, or one fills all.
fn keeps_order(view: &View) -> bool {
    let steps = || view.uses.windows(2).map(|pair| (pair[0][0], pair[1][0]));
    let goes_on = steps().all(|(low, high)| low.port != high.port || high.lane == low.lane + 1);
    is_splat(view) || goes_on && steps().filter(|(low, high)| low.port != high.port).count() <= 1
}
