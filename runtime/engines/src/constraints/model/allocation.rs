//! What each temporary's place must obey by itself: register classes, tied operands, register pairs and congruences.
//!
//! Each constraint has conditions. The class of an operand holds only if that instruction is chosen, and only for the
//! temporary that is picked. That two temporaries which are live together have different places is left to `packing`.

use super::places::{CongruenceVariables, PlaceVariable};
use super::variables::TempPick;
use super::{ConstraintPoster, EdgeTreatment};
use crate::constraints::formula::{FALSE, Lit, TRUE};
use crate::constraints::problem::{BlockOperationId, TempId, TempPlaces, TempSource};

/// A temporary that an operand may name, by its place.
#[derive(Clone, Copy)]
struct NamedPlace {
    variable: PlaceVariable,
    is_named: Lit,
}

/// The positions of a register pair's halves.
const LOW: usize = 0;
const HIGH: usize = 1;

impl ConstraintPoster<'_, '_> {
    pub(super) fn post_allocation(&mut self, congruences: &CongruenceVariables) {
        let taken = self.place_entries(congruences);
        self.place_definitions(taken);
        for id in self.possible() {
            self.fit_classes(id);
            self.tie_operands(id);
            self.pair_operands(id);
        }
        for (exit, picks) in self.part.block.exits.iter().zip(self.variables.exits.clone()) {
            for pick in picks {
                self.equate(pick, congruences[&exit.congruence]);
            }
        }
    }

    /// An entry has its congruence's variable. Returns the places that one of them is sure to hold through the whole
    /// block.
    fn place_entries(&mut self, congruences: &CongruenceVariables) -> TempPlaces {
        let mut taken = TempPlaces::default();
        for (temp, entry) in self.part.block.entries() {
            if entry.is_dead && self.edges == EdgeTreatment::Relaxed {
                continue;
            }
            let variable = congruences[&entry.congruence];
            self.variables.places[temp] = Some(variable);
            let allowed = self.places.allowed(variable);
            let must_leave =
                self.variables.readers[temp].iter().any(|reader| reader.site.is_none() && reader.is_picked == TRUE);
            if allowed.len() == 1 && must_leave {
                taken = taken | allowed;
            }
        }
        taken
    }

    fn place_definitions(&mut self, taken: TempPlaces) {
        let block = self.part.block;
        for (id, temp) in block.temps.iter_enumerated() {
            let TempSource::Written { writer, def } = temp.source else { continue };
            let active = self.variables.operations[writer].active;
            if active != FALSE {
                let ports = block.operations[writer].instructions.iter().map(|instruction| instruction.writes[def]);
                let allowed = ports.fold(TempPlaces::default(), |all, port| all | port.allowed) - taken;
                self.variables.places[id] = Some(self.places.add(allowed, temp.guide, active, self.formula));
            }
        }
    }

    /// If the temporary is picked, it is in the place of `other`.
    fn equate(&mut self, pick: TempPick, other: PlaceVariable) {
        let same = match self.variables.places[pick.temp] {
            Some(variable) => self.places.same(variable, other, self.formula),
            None => FALSE,
        };
        self.formula.clause([!pick.is_picked, same]);
    }

    /// If the instruction is chosen and the temporary is picked, it is in one of the `allowed` places.
    fn confine(&mut self, temp: TempId, allowed: TempPlaces, is_chosen: Lit, is_picked: Lit) {
        let Some(variable) = self.variables.places[temp] else { return };
        for place in (self.places.allowed(variable) - allowed).iter() {
            self.formula.clause([!is_chosen, !is_picked, !self.places.is_at(variable, place)]);
        }
    }

    fn fit_classes(&mut self, id: BlockOperationId) {
        let operation = &self.part.block.operations[id];
        for (def, &temp) in operation.defs.iter().enumerate() {
            for (allowed, is_chosen) in self.cases(id, |instruction| instruction.writes[def].allowed) {
                self.confine(temp, allowed, is_chosen, TRUE);
            }
        }
        for read in 0..operation.uses.len() {
            let cases = self.cases(id, |instruction| instruction.reads[read].map(|port| port.allowed));
            for pick in self.variables.operations[id].picks[read].clone() {
                for &(allowed, is_chosen) in &cases {
                    let Some(allowed) = allowed else { continue };
                    self.confine(pick.temp, allowed, is_chosen, pick.is_picked);
                }
            }
        }
    }

    /// An operand that is both read and written names one place for two temporaries.
    fn tie_operands(&mut self, id: BlockOperationId) {
        let operation = &self.part.block.operations[id];
        if operation.is_copy {
            return;
        }
        for read in 0..operation.uses.len() {
            let Some(def) = operation.instructions[0].tied_to(read) else { continue };
            let written =
                self.variables.places[operation.defs[def]].expect("a possible operation's results have places");
            for pick in self.variables.operations[id].picks[read].clone() {
                self.equate(pick, written);
            }
        }
    }

    /// The two operands of a pair name the halves of one of the machine's register pairs.
    fn pair_operands(&mut self, id: BlockOperationId) {
        let form = self.machine.form(self.part.block.operations[id].instructions[0].form());
        for halves in &form.pairs {
            let lows = self.named_places(id, halves[LOW]);
            let highs = self.named_places(id, halves[HIGH]);
            for &low in &lows {
                for &high in &highs {
                    self.put_beside(low, LOW, high, HIGH);
                    self.put_beside(high, HIGH, low, LOW);
                }
            }
            for half in lows.iter().chain(&highs) {
                self.places.make_single(half.variable, self.formula);
            }
        }
    }

    fn named_places(&self, id: BlockOperationId, operand: u8) -> Vec<NamedPlace> {
        let operation = &self.part.block.operations[id];
        let variables = &self.variables.operations[id];
        let picks = if let Some(def) = operation.instructions[0].written_by(operand) {
            vec![TempPick { temp: operation.defs[def], is_picked: variables.active }]
        } else if let Some(read) = operation.instructions[0].read_by(operand) {
            variables.picks[read].clone()
        } else {
            Vec::new()
        };
        let place_of =
            |pick: TempPick| Some(NamedPlace { variable: self.variables.places[pick.temp]?, is_named: pick.is_picked });
        picks.into_iter().filter_map(place_of).collect()
    }

    /// If both are named, then wherever `half` is, that is this `side` of a pair, and `other` is on its `other_side`.
    fn put_beside(&mut self, half: NamedPlace, side: usize, other: NamedPlace, other_side: usize) {
        for place in self.places.allowed(half.variable).iter() {
            let pair = self.machine.description.pairs.iter().find(|pair| pair.halves[side] == place);
            let is_beside = pair.map_or(FALSE, |pair| self.places.is_at(other.variable, pair.halves[other_side]));
            self.formula.clause([!half.is_named, !other.is_named, !self.places.is_at(half.variable, place), is_beside]);
        }
    }
}
