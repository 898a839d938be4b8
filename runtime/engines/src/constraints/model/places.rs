//! Variables whose values are places, and the relations between two of them.
//!
//! A variable has a literal for each place that it allows, and takes the first whose literal holds. Nothing says that
//! only one holds: the constraints are met for every place that does, so any of them would do, and the clauses are
//! saved.

use super::{EdgeTreatment, ModelledBlock};
use crate::constraints::formula::{Assignment, FALSE, Formula, Lit, TRUE};
use crate::constraints::problem::{CongruenceId, FunctionProblem, TempPlace, TempPlaces, only};
use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

mdl_core::index!(pub(super) PlaceVariable: u32);

pub(super) type CongruenceVariables = BTreeMap<CongruenceId, PlaceVariable>;

struct PlaceDomain {
    allowed: TempPlaces,
    /// In ascending order of the places.
    lits: Vec<(TempPlace, Lit)>,
}

/// A literal that says whether two variables are in the same place. Most pairs need only one of its two meanings, so
/// each gets its clauses when it is first asked for.
#[derive(Clone, Copy)]
struct Sameness {
    lit: Lit,
    means_same: bool,
    means_different: bool,
}

#[derive(Default)]
pub(super) struct PlaceVariables {
    domains: IndexVec<PlaceVariable, PlaceDomain>,
    /// By the lower variable and the higher.
    relations: FxHashMap<[PlaceVariable; 2], Sameness>,
}

impl PlaceVariables {
    /// A variable that has a place if `active` holds.
    pub fn add(&mut self, allowed: TempPlaces, guide: TempPlace, active: Lit, formula: &mut Formula) -> PlaceVariable {
        let is_fixed = allowed.len() == 1;
        let mut lits = Vec::new();
        for place in allowed.iter() {
            lits.push((place, if is_fixed { TRUE } else { formula.guessed(place == guide) }));
        }
        formula.clause(lits.iter().map(|&(_, lit)| lit).chain([!active]));
        self.domains.push(PlaceDomain { allowed, lits })
    }

    /// Under kept edges, a congruence can change its place only if all of its blocks are in the model.
    pub fn add_congruences(
        &mut self,
        problem: &FunctionProblem,
        parts: &[ModelledBlock],
        edges: EdgeTreatment,
        formula: &mut Formula,
    ) -> CongruenceVariables {
        let is_inside = |label| parts.iter().any(|part| part.label == label);
        let mut variables = CongruenceVariables::new();
        for id in parts.iter().flat_map(|part| part.block.congruences()) {
            variables.entry(id).or_insert_with(|| {
                let congruence = &problem.congruences[id];
                let is_free = edges == EdgeTreatment::Relaxed || congruence.blocks.iter().copied().all(is_inside);
                let allowed = if is_free { congruence.allowed } else { only(congruence.place) };
                self.add(allowed, congruence.place, TRUE, formula)
            });
        }
        variables
    }

    pub fn allowed(&self, variable: PlaceVariable) -> TempPlaces {
        self.domains[variable].allowed
    }

    pub fn is_at(&self, variable: PlaceVariable, place: TempPlace) -> Lit {
        let lits = &self.domains[variable].lits;
        lits.binary_search_by_key(&place, |&(allowed, _)| allowed).map_or(FALSE, |position| lits[position].1)
    }

    /// `None` only for a variable that is not active.
    pub fn value(&self, variable: PlaceVariable, assignment: &Assignment) -> Option<TempPlace> {
        self.domains[variable].lits.iter().find(|&&(_, lit)| assignment.holds(lit)).map(|&(place, _)| place)
    }

    /// For a variable where not any of its places would do.
    pub fn make_single(&self, variable: PlaceVariable, formula: &mut Formula) {
        let lits: Vec<Lit> = self.domains[variable].lits.iter().map(|&(_, lit)| lit).collect();
        formula.at_most_one(&lits);
    }

    /// A literal that implies that the two are in the same place.
    pub fn same(&mut self, first: PlaceVariable, second: PlaceVariable, formula: &mut Formula) -> Lit {
        if first == second {
            return TRUE;
        }
        if (self.allowed(first) & self.allowed(second)).is_empty() {
            return FALSE;
        }
        let sameness = self.sameness(first, second, true, formula);
        let same = sameness.lit;
        if !sameness.means_same {
            sameness.means_same = true;
            for place in (self.allowed(first) | self.allowed(second)).iter() {
                let has_first = self.is_at(first, place);
                let has_second = self.is_at(second, place);
                formula.clause([!same, !has_first, has_second]);
                formula.clause([!same, has_first, !has_second]);
            }
        }
        same
    }

    /// A literal that implies that the two are in different places.
    pub fn different(&mut self, first: PlaceVariable, second: PlaceVariable, formula: &mut Formula) -> Lit {
        if first == second {
            return FALSE;
        }
        let shared = self.allowed(first) & self.allowed(second);
        if shared.is_empty() {
            return TRUE;
        }
        let sameness = self.sameness(first, second, false, formula);
        let same = sameness.lit;
        if !sameness.means_different {
            sameness.means_different = true;
            for place in shared.iter() {
                formula.clause([same, !self.is_at(first, place), !self.is_at(second, place)]);
            }
        }
        !same
    }

    fn sameness(
        &mut self,
        first: PlaceVariable,
        second: PlaceVariable,
        guess: bool,
        formula: &mut Formula,
    ) -> &mut Sameness {
        let new = || Sameness { lit: formula.guessed(guess), means_same: false, means_different: false };
        self.relations.entry([first.min(second), first.max(second)]).or_insert_with(new)
    }
}
