//! Gives registers to pieces of webs, longest first. A piece that finds none evicts lighter ones, or is split.

use super::pieces::{Lane, Lanes, Piece, PieceId, Splitter, Stage};
use super::positions::{Positions, Span, Timeline};
use super::restraint::Restraint;
use super::seating::{Guest, seat};
use super::webs::{Demand, Webs, allowed_by};
use index_vec::{IndexVec, index_vec};
use mdl_code::Failure;
use mdl_code::{Aim, Selected};
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};
use mdl_ir::Value;
use mdl_select::Selector;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Added to a piece's length, so that very short ones do not outweigh everything.
const LENGTH_BIAS: f32 = 40.0;
/// What saving and restoring a preserved register costs, in accesses for each call of the function.
const SAVE_COST: f32 = 2.0;

pub(super) struct Assigner<'a> {
    pub pieces: IndexVec<PieceId, Piece>,
    pub occupants: IndexVec<Register, Timeline<PieceId>>,
    /// The preserved registers that are in use.
    saved: RegisterSet,
    selector: Selector<'a>,
    aim: Aim,
    webs: &'a mut Webs,
    restraint: Restraint,
    arguments: RegisterSet,
    /// For the low register of each pair, the high one.
    high_of: IndexVec<Register, Option<Register>>,
    queue: BinaryHeap<(u32, Reverse<PieceId>)>,
    /// The search in each bank goes on after the last register chosen, so that false dependences are rare.
    cursor: IndexVec<BankId, Register>,
}

impl<'a> Assigner<'a> {
    pub fn run(
        selected: &Selected,
        selector: Selector<'a>,
        positions: &Positions,
        webs: &'a mut Webs,
        restraint: Restraint,
    ) -> Result<Self, Failure> {
        let machine = selector.machine;
        let mut assigner = Assigner {
            pieces: IndexVec::new(),
            occupants: index_vec![Timeline::default(); machine.registers.len()],
            saved: RegisterSet::default(),
            selector,
            aim: selected.aim,
            webs,
            restraint,
            arguments: machine.abi.arguments.iter().chain(&machine.abi.float_arguments).copied().collect(),
            high_of: index_vec![None; machine.registers.len()],
            queue: BinaryHeap::new(),
            cursor: index_vec![Register::new(0); selector.abilities.catalog.banks.len()],
        };
        machine.pairs.iter().for_each(|pair| assigner.high_of[pair.halves[0]] = Some(pair.halves[1]));
        for value in assigner.webs.webs.indices() {
            let (web, webs) = (&assigner.webs.webs[value], &assigner.webs.webs);
            let lane = |web: Value| Lane {
                spans: webs[web].spans.clone(),
                touches: webs[web].touches.clone(),
                ..Lane::empty(web)
            };
            let lanes: Lanes = match web.twin {
                _ if web.spans.is_empty() => continue,
                Some((high, 0)) => [value, high].into_iter().map(lane).collect(),
                Some(_) => continue,
                None => smallvec::smallvec![lane(value)],
            };
            assigner.add(lanes, Stage::Loops(1));
        }
        while let Some((_, Reverse(id))) = assigner.queue.pop() {
            if let Some(register) = assigner.choose(id) {
                assigner.assign(id, register);
                continue;
            }
            let piece = &mut assigner.pieces[id];
            if piece.stage == Stage::Unsplittable {
                assigner.reseat(id)?;
                continue;
            }
            // Lanes without registers stay behind, to show that their webs were split.
            let emptied = piece.lanes.iter().map(|lane| Lane::empty(lane.web)).collect();
            let splitter = Splitter {
                flow: &selected.flow,
                frequencies: &selected.frequencies,
                positions,
                webs: assigner.webs,
                selector,
            };
            for (mut lanes, stage) in splitter.split(std::mem::replace(&mut piece.lanes, emptied), piece.stage) {
                if lanes.iter().flat_map(|lane| &lane.touches).any(|touch| touch.is_paired) {
                    assigner.add(lanes, stage);
                } else {
                    lanes
                        .drain(..)
                        .filter(|lane| !lane.touches.is_empty())
                        .for_each(|lane| assigner.add(smallvec::smallvec![lane], stage));
                }
            }
        }
        Ok(assigner)
    }

    fn choose(&mut self, id: PieceId) -> Option<Register> {
        let mut withheld = self.restraint.withheld();
        loop {
            let allowed = self.allowed(&self.pieces[id].lanes, withheld);
            let found = self.find_free(id, allowed).or_else(|| self.evict(id, allowed));
            if found.is_some() || self.pieces[id].stage != Stage::Unsplittable || withheld == self.restraint.forbidden {
                return found;
            }
            withheld = self.restraint.forbidden;
        }
    }

    /// Assigns an unsplittable piece that found no register, together with the others of its instruction.
    fn reseat(&mut self, id: PieceId) -> Result<(), Failure> {
        let mut spans = self.pieces[id].lanes.iter().flat_map(|lane| &lane.spans);
        let instruction = Span::instruction_at(spans.next().ok_or(Failure::TooFewRegisters)?.start);
        let present = self.occupants.iter().flat_map(|occupants| occupants.overlapping(instruction));
        let mut party: Vec<PieceId> =
            present.filter(|&other| self.pieces[other].stage == Stage::Unsplittable).collect();
        party.push(id);
        let allowed = |piece: PieceId| self.allowed(&self.pieces[piece].lanes, self.restraint.forbidden);
        party.sort_by_cached_key(|&piece| (allowed(piece).len(), piece));
        party.dedup();
        let guests: Vec<Guest> =
            party.iter().map(|&piece| Guest { lanes: &self.pieces[piece].lanes, allowed: allowed(piece) }).collect();
        let seats = seat(&guests, &self.high_of).ok_or(Failure::TooFewRegisters)?;
        party.iter().for_each(|&piece| self.unassign(piece));
        for (piece, first) in party.into_iter().zip(seats) {
            self.make_way(piece, first);
            self.assign(piece, first);
        }
        Ok(())
    }

    fn add(&mut self, lanes: Lanes, stage: Stage) {
        let weight = match stage {
            // One that has fewer registers to choose from can still move another out of its way.
            Stage::Unsplittable => f32::MAX / (1 + self.allowed(&lanes, self.restraint.forbidden).len()) as f32,
            _ => lanes.iter().map(|lane| self.benefit(lane) / (lane.length() as f32 + LENGTH_BIAS)).sum(),
        };
        let id = self.pieces.push(Piece { lanes, stage, weight });
        self.enqueue(id);
    }

    fn enqueue(&mut self, id: PieceId) {
        let lanes = &self.pieces[id].lanes;
        // Pairs, and pieces with hints, go early, before others take their registers by chance.
        let rank = 2 * u32::from(lanes.len() > 1) + u32::from(self.webs.webs[lanes[0].web].hint.is_some());
        self.queue.push((rank << 30 | lanes[0].length().min((1 << 30) - 1), Reverse(id)));
    }

    /// The memory accesses that a register saves.
    fn benefit(&self, lane: &Lane) -> f32 {
        match self.webs.webs[lane.web].recipe {
            Some(_) => lane
                .touches
                .iter()
                .filter(|touch| touch.demand != Demand::Anywhere)
                .map(|touch| touch.frequency / 2.0)
                .sum(),
            None => lane.touches.iter().map(|touch| touch.frequency).sum(),
        }
    }

    fn allowed_for(&self, lane: &Lane, withheld: RegisterSet) -> RegisterSet {
        let mut allowed = allowed_by(Demand::AnyRegister, self.webs.banks[lane.web], self.selector) - withheld;
        for touch in &lane.touches {
            if let Demand::Class(class) = touch.demand {
                allowed = allowed & self.selector.machine.classes[class].registers;
            }
        }
        if lane.spans.iter().any(|&span| self.webs.calls_within(span)) {
            let is_worth_saving = self.benefit(lane) >= SAVE_COST;
            allowed = allowed & if is_worth_saving { self.selector.machine.abi.preserved } else { self.saved };
        }
        allowed
    }

    /// The registers for the first lane.
    fn allowed(&self, lanes: &[Lane], withheld: RegisterSet) -> RegisterSet {
        let first = self.allowed_for(&lanes[0], withheld);
        let Some(highs) = lanes.get(1).map(|high| self.allowed_for(high, withheld)) else { return first };
        first.iter().filter(|&low| self.high_of[low].is_some_and(|high| highs.contains(high))).collect()
    }

    /// The register of each lane, given the first one's.
    fn registers(&self, first: Register) -> impl Iterator<Item = Register> + use<> {
        [first].into_iter().chain(self.high_of[first])
    }

    fn find_free(&mut self, id: PieceId, allowed: RegisterSet) -> Option<Register> {
        let lanes = &self.pieces[id].lanes;
        let is_free = |&first: &Register| {
            lanes
                .iter()
                .zip(self.registers(first))
                .all(|(lane, register)| self.occupants[register].is_free(&lane.spans))
        };
        if let Some(hint) = self.webs.webs[lanes[0].web].hint.filter(|&hint| allowed.contains(hint)).filter(is_free) {
            return Some(hint);
        }
        let (bank, unsaved) = (self.webs.banks[lanes[0].web], self.selector.machine.abi.preserved - self.saved);
        if self.aim == Aim::Size {
            // The lowest registers are those that short encodings reach.
            return [allowed - unsaved, allowed].into_iter().find_map(|registers| registers.iter().find(is_free));
        }
        let (cursor, plain) = (self.cursor[bank], allowed - unsaved - self.arguments - self.saved);
        let mut in_turn = plain
            .iter()
            .filter(|&register| register > cursor)
            .chain(plain.iter().take_while(|&register| register <= cursor));
        if let Some(found) = in_turn.find(is_free) {
            self.cursor[bank] = found;
            return Some(found);
        }
        [self.saved, self.arguments, unsaved]
            .into_iter()
            .find_map(|registers| (allowed & registers).iter().find(is_free))
    }

    /// The pieces that keep this one from having `first` for its first lane. One may come up several times.
    fn in_the_way(&self, id: PieceId, first: Register) -> impl Iterator<Item = PieceId> {
        let lanes = self.pieces[id].lanes.iter().zip(self.registers(first).map(|register| &self.occupants[register]));
        lanes.flat_map(|(lane, occupants)| lane.spans.iter().flat_map(move |&span| occupants.overlapping(span)))
    }

    /// Frees the register whose heaviest occupant is lightest, if that is lighter than the piece.
    fn evict(&mut self, id: PieceId, allowed: RegisterSet) -> Option<Register> {
        let mut best = None;
        let mut to_beat = self.pieces[id].weight;
        for register in allowed.iter() {
            let mut weights = self.in_the_way(id, register).map(|other| self.pieces[other].weight);
            if let Some(heaviest) =
                weights.try_fold(0.0, |heaviest: f32, weight| (weight < to_beat).then_some(heaviest.max(weight)))
            {
                best = Some(register);
                to_beat = heaviest;
            }
        }
        self.make_way(id, best?);
        best
    }

    fn make_way(&mut self, id: PieceId, first: Register) {
        for other in self.in_the_way(id, first).collect::<Vec<_>>() {
            if self.pieces[other].lanes[0].register.is_some() {
                self.enqueue(other);
                self.unassign(other);
            }
        }
    }

    fn unassign(&mut self, id: PieceId) {
        for lane in &mut self.pieces[id].lanes {
            if let Some(register) = lane.register.take() {
                self.occupants[register].remove(&lane.spans);
            }
        }
    }

    fn assign(&mut self, id: PieceId, first: Register) {
        let registers = self.registers(first);
        for (lane, register) in self.pieces[id].lanes.iter_mut().zip(registers) {
            lane.register = Some(register);
            self.occupants[register].insert(&lane.spans, id);
            if self.selector.machine.abi.preserved.contains(register) {
                self.saved.insert(register);
            }
            let Webs { webs, leader, .. } = &mut *self.webs;
            webs[lane.web].hint = Some(register);
            for partner in std::mem::take(&mut webs[lane.web].partners) {
                webs[leader[partner]].hint.get_or_insert(register);
            }
        }
    }
}
