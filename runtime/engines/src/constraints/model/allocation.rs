//! The places of temporaries: register classes, tied operands, pairs and congruences.

use super::{Edges, Part, Writer};
use crate::constraints::formula::{Assignment, FALSE, Formula, Lit, TRUE};
use crate::constraints::problem::{CongruenceId, OpId, Place, Places, Problem, Source, TempId, only};
use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

mdl_core::index!(pub(super) PlaceVariable: u32);

/// A variable has a literal for each of its places, and takes the first whose literal holds.
#[derive(Default)]
pub(super) struct Placing {
    variables: IndexVec<PlaceVariable, (Places, Vec<(Place, Lit)>)>,
    same: FxHashMap<[PlaceVariable; 2], Lit>,
    /// The pairs whose literal in `same` implies what it says when it holds, and when it does not.
    defined: FxHashSet<([PlaceVariable; 2], bool)>,
}

impl Placing {
    fn add(&mut self, allowed: Places, guide: Place, active: Lit, formula: &mut Formula) -> PlaceVariable {
        let is_fixed = allowed.len() == 1;
        let lits = allowed.iter().map(|place| (place, if is_fixed { TRUE } else { formula.guessed(place == guide) }));
        let lits: Vec<(Place, Lit)> = lits.collect();
        formula.clause(lits.iter().map(|found| found.1).chain([!active]));
        self.variables.push((allowed, lits))
    }

    pub fn allowed(&self, variable: PlaceVariable) -> Places {
        self.variables[variable].0
    }

    pub fn is_at(&self, variable: PlaceVariable, place: Place) -> Lit {
        let lits = &self.variables[variable].1;
        lits.binary_search_by_key(&place, |found| found.0).map_or(FALSE, |at| lits[at].1)
    }

    pub fn value(&self, variable: PlaceVariable, assignment: &Assignment) -> Option<Place> {
        self.variables[variable].1.iter().find(|found| assignment.holds(found.1)).map(|found| found.0)
    }

    /// A literal that implies that the two are in the same place, or that they are not.
    pub fn relation(&mut self, a: PlaceVariable, b: PlaceVariable, is_same: bool, formula: &mut Formula) -> Lit {
        let (pair, shared) = ([a.min(b), a.max(b)], self.allowed(a) & self.allowed(b));
        if a == b || shared.is_empty() {
            return if is_same == (a == b) { TRUE } else { FALSE };
        }
        let same = *self.same.entry(pair).or_insert_with(|| formula.guessed(is_same));
        if self.defined.insert((pair, is_same)) {
            for place in if is_same { self.allowed(a) | self.allowed(b) } else { shared }.iter() {
                let (first, second) = (self.is_at(a, place), self.is_at(b, place));
                if is_same {
                    formula.clause([!same, !first, second]);
                    formula.clause([!same, first, !second]);
                } else {
                    formula.clause([same, !first, !second]);
                }
            }
        }
        if is_same { same } else { !same }
    }
}

/// Under kept edges, a congruence can change its place only if all of its blocks are in the model.
pub(super) fn congruences(
    problem: &Problem,
    parts: &[Part],
    edges: Edges,
    placing: &mut Placing,
    formula: &mut Formula,
) -> BTreeMap<CongruenceId, PlaceVariable> {
    let mut variables = BTreeMap::new();
    for id in parts.iter().flat_map(|part| part.block.congruences()) {
        variables.entry(id).or_insert_with(|| {
            let congruence = &problem.congruences[id];
            let is_inside = |label| parts.iter().any(|part| part.label == label);
            let is_free = edges == Edges::Relaxed || congruence.blocks.iter().copied().all(is_inside);
            placing.add(
                if is_free { congruence.allowed } else { only(congruence.place) },
                congruence.place,
                TRUE,
                formula,
            )
        });
    }
    variables
}

impl Writer<'_, '_> {
    pub fn allocate(&mut self, congruences: &BTreeMap<CongruenceId, PlaceVariable>) {
        let block = self.part.block;
        let mut taken = Places::default();
        for (temp, entry) in block.entries().filter(|(_, entry)| !entry.is_dead || self.edges == Edges::Kept) {
            let variable = congruences[&entry.congruence];
            self.variables.places[temp] = Some(variable);
            if self.placing.allowed(variable).len() == 1 && self.variables.readers[temp].contains(&(None, TRUE)) {
                taken = taken | self.placing.allowed(variable);
            }
        }
        for (temp, found) in block.temps.iter_enumerated() {
            let Source::Op(id, def) = found.source else { continue };
            let active = self.variables.ops[id].active;
            if active != FALSE {
                let ports = block.ops[id].instructions.iter().map(|instruction| instruction.writes[def]);
                let allowed = ports.fold(Places::default(), |all, port| all | port.allowed) - taken;
                self.variables.places[temp] = Some(self.placing.add(allowed, found.guide, active, self.formula));
            }
        }
        for id in block.ops.indices() {
            if self.variables.ops[id].active != FALSE {
                self.fit_classes(id);
                self.tie(id);
                self.pair(id);
            }
        }
        for (exit, picks) in block.exits.iter().zip(self.variables.exits.clone()) {
            picks.into_iter().for_each(|(temp, pick)| self.equate(pick, temp, Some(congruences[&exit.congruence])));
        }
    }

    fn equate(&mut self, condition: Lit, temp: TempId, other: Option<PlaceVariable>) {
        let both = self.variables.places[temp].zip(other);
        let same = both.map_or(FALSE, |(a, b)| self.placing.relation(a, b, true, self.formula));
        self.formula.clause([!condition, same]);
    }

    fn confine(&mut self, conditions: [Lit; 2], temp: TempId, allowed: Places) {
        let Some(variable) = self.variables.places[temp] else { return };
        for place in (self.placing.allowed(variable) - allowed).iter() {
            self.formula.clause([!conditions[0], !conditions[1], !self.placing.is_at(variable, place)]);
        }
    }

    fn fit_classes(&mut self, id: OpId) {
        let op = &self.part.block.ops[id];
        for (def, &temp) in op.defs.iter().enumerate() {
            for (allowed, chosen) in self.cases(id, |instruction| instruction.writes[def].allowed) {
                self.confine([chosen, TRUE], temp, allowed);
            }
        }
        for read in 0..op.uses.len() {
            let cases = self.cases(id, |instruction| instruction.reads[read].map(|port| port.allowed));
            for (temp, pick) in self.variables.ops[id].picks[read].clone() {
                let reading = cases.iter().filter_map(|&(allowed, chosen)| Some((allowed?, chosen)));
                reading.for_each(|(allowed, chosen)| self.confine([chosen, pick], temp, allowed));
            }
        }
    }

    fn tie(&mut self, id: OpId) {
        let op = &self.part.block.ops[id];
        for read in (0..op.uses.len()).filter(|_| !op.is_copy) {
            let Some(def) = op.instructions[0].tied_to(read) else { continue };
            for (temp, pick) in self.variables.ops[id].picks[read].clone() {
                self.equate(pick, temp, self.variables.places[op.defs[def]]);
            }
        }
    }

    fn pair(&mut self, id: OpId) {
        let (machine, op) = (self.context.selector.machine, &self.part.block.ops[id]);
        let first = &op.instructions[0];
        for halves in &machine.forms[first.form()].pairs {
            let [lows, highs] = halves.map(|operand| {
                let written = first.writes.iter().position(|port| port.operand == operand);
                let read = first.reads.iter().position(|port| port.is_some_and(|port| port.operand == operand));
                let picks = match (written, read) {
                    (Some(def), _) => vec![(op.defs[def], self.variables.ops[id].active)],
                    (None, read) => read.map_or_else(Vec::new, |read| self.variables.ops[id].picks[read].clone()),
                };
                let placed = picks.into_iter().filter_map(|(temp, pick)| Some((self.variables.places[temp]?, pick)));
                placed.collect::<Vec<_>>()
            });
            for (&low, &high) in lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high))) {
                for (side, own, other) in [(0, low, high), (1, high, low)] {
                    for place in self.placing.allowed(own.0).iter() {
                        let pair = machine.pairs.iter().find(|pair| pair.halves[side] == place);
                        let is_beside = pair.map_or(FALSE, |pair| self.placing.is_at(other.0, pair.halves[1 - side]));
                        self.formula.clause([!own.1, !other.1, !self.placing.is_at(own.0, place), is_beside]);
                    }
                }
            }
            for &(variable, _) in lows.iter().chain(&highs) {
                let lits: Vec<Lit> = self.placing.variables[variable].1.iter().map(|found| found.1).collect();
                self.formula.at_most_one(&lits);
            }
        }
    }
}
