//! Matches one view against all the lanes of a pack, and keeps what it learns of each term.

use super::estimates::Estimates;
use super::packs::{Pack, Packer};
use crate::meaning::computation::Port;
use crate::meaning::matching::{Inputs, candidates};
use crate::meaning::repertoire::View;
use crate::meaning::terms::{Leaf, StreamId, Term, TermId};
use crate::tuning::vectorise::ESTIMATE_MARGIN;
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// What tells the terms of different lanes apart, and what does not.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// A hash of all but the places of its loads, and its constants.
    pub shape: u64,
    /// The first byte that it loads.
    pub place: Option<(StreamId, i32)>,
}

/// What one search learns of the terms, and the next can use.
#[derive(Default)]
pub(super) struct Findings {
    /// Both are by [`View::first_alike`].
    plausible: FxHashMap<(TermId, usize), Vec<Inputs>>,
    matches: FxHashMap<(TermId, usize), Vec<Inputs>>,
    candidates: FxHashMap<TermId, Vec<TermId>>,
    outlines: FxHashMap<TermId, Outline>,
    pub estimates: Estimates,
}

impl Packer<'_> {
    /// Each choice of what the ports must hold, if these uses of a view's formula are to give these terms.
    pub fn ports_for(&mut self, view: &View, wanted: &[(usize, TermId)]) -> Vec<Vec<Pack>> {
        let models = self.matches(view, wanted[0].1).clone();
        let estimates: Vec<f64> = models.iter().map(|model| self.estimate_of_use(view, model)).collect();
        let least = estimates.iter().copied().fold(f64::INFINITY, f64::min);
        let mut choices: Vec<Vec<Pack>> = Vec::new();
        for (model, _) in models.iter().zip(estimates).filter(|&(_, estimate)| estimate <= ESTIMATE_MARGIN * least) {
            if let Some(ports) = self.ports_like(view, wanted, model).filter(|ports| !choices.contains(ports)) {
                choices.push(ports);
            }
        }
        choices
    }

    /// Each lane takes the match that is most like `model`, which is the first lane's.
    fn ports_like(&mut self, view: &View, wanted: &[(usize, TermId)], model: &Inputs) -> Option<Vec<Pack>> {
        let unused = |port: &Port| Pack { bits: 32, lanes: smallvec::smallvec![None; port.width.words()] };
        let mut ports: Vec<Pack> = view.computation.ports.iter().map(unused).collect();
        for &(used, term) in wanted {
            let matches = self.matches(view, term).clone();
            let inputs = matches.iter().min_by_key(|inputs| self.distance(model, inputs))?;
            for ((source, input), &given) in view.uses[used].iter().zip(&view.formula.inputs).zip(inputs) {
                let port = &mut ports[source.port];
                port.bits = input.bits;
                port.lanes.resize((view.computation.ports[source.port].width.bits() / input.bits) as usize, None);
                if port.lanes[source.lane].replace(given).is_some_and(|other| other != given) {
                    return None;
                }
            }
        }
        Some(ports)
    }

    /// How unlike two matches are: in how many shapes, and how far their loads are from having all moved alike.
    fn distance(&mut self, model: &Inputs, other: &Inputs) -> (usize, u32) {
        let outlines: Vec<[Outline; 2]> =
            model.iter().zip(other).map(|(&a, &b)| [self.outline(a), self.outline(b)]).collect();
        let steps = outlines.iter().filter_map(|[a, b]| Some(b.place?.1 - a.place?.1));
        let spread = steps.clone().max().zip(steps.min()).map_or(0, |(most, least)| most.abs_diff(least));
        (outlines.iter().filter(|[a, b]| a.shape != b.shape).count(), spread)
    }

    fn matches(&mut self, view: &View, term: TermId) -> &Vec<Inputs> {
        let key = (term, view.first_alike);
        if !self.findings.matches.contains_key(&key) {
            let plausible = self.plausible_matches(view, term).clone();
            let proved = view.formula.proved_among(self.terms, &self.target.repertoire().proofs, term, plausible);
            self.findings.matches.insert(key, proved);
        }
        &self.findings.matches[&key]
    }

    pub fn plausible_matches(&mut self, view: &View, term: TermId) -> &Vec<Inputs> {
        let Findings { plausible, candidates: lists, .. } = &mut *self.findings;
        plausible.entry((term, view.first_alike)).or_insert_with(|| {
            let own =
                lists.entry(term).or_insert_with(|| candidates(self.terms, term, |terms, id| !terms[id].is_invariant));
            if view.is_move || view.is_sum {
                view.formula.plausible(self.terms, term, &[&[term], &own[..]].concat())
            } else {
                // An operation that is given its own result gets nowhere.
                let is_other = |&candidate: &TermId| self.terms.stripped(candidate, view.formula.bits) != term;
                let keeps_width = view.formula.inputs.iter().all(|input| input.bits == view.formula.bits);
                view.formula.plausible(
                    self.terms,
                    term,
                    &Vec::from_iter(own.iter().copied().filter(|it| !keeps_width || is_other(it))),
                )
            }
        })
    }

    pub fn outline(&mut self, id: TermId) -> Outline {
        if let Some(&known) = self.findings.outlines.get(&id) {
            return known;
        }
        let parts: Vec<Outline> = self.terms.inputs(id).to_vec().into_iter().map(|input| self.outline(input)).collect();
        let mut hasher = FxHasher::default();
        let mut place = parts.iter().filter_map(|part| part.place).min();
        match self.terms[id].term {
            _ if self.terms[id].is_invariant => {}
            _ if self
                .field_of(id, 8)
                .is_some_and(|(whole, _)| matches!(self.terms[whole].term, Term::Leaf(Leaf::Outer(_)))) =>
            {
                u8::MAX.hash(&mut hasher);
            }
            Term::Leaf(Leaf::Loaded { stream, offset, bytes, .. }) => {
                (stream, bytes).hash(&mut hasher);
                place = Some((stream, offset));
            }
            Term::Apply(opcode, _) => {
                (opcode, parts.iter().fold(0_u64, |sum, part| sum.wrapping_add(part.shape))).hash(&mut hasher);
            }
            Term::Leaf(Leaf::Partial { reduction, bits, .. }) => (reduction, bits).hash(&mut hasher),
            _ => u8::MAX.hash(&mut hasher),
        }
        *self.findings.outlines.entry(id).or_insert(Outline { shape: hasher.finish(), place })
    }
}
