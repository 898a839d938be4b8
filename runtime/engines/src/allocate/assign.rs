//! Gives registers to pieces of webs, longest first. A piece that finds none evicts lighter ones, or is split.

use super::pieces::{Lane, Lanes, Piece, PieceId, Splitter, Stage};
use super::positions::{Positions, Timeline};
use super::webs::{Demand, Webs, allowed_by};
use crate::Failure;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};
use mdl_ir::Value;
use mdl_select::{Aim, Selected, Selector};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Added to a piece's length, so that very short ones do not outweigh everything.
const LENGTH_BIAS: f32 = 40.0;
/// What saving and restoring a preserved register costs, in accesses for each call of the function.
const SAVE_COST: f32 = 2.0;

/// The registers that pieces do not get.
#[derive(Clone, Copy)]
pub(super) struct Withheld {
    pub always: RegisterSet,
    /// Unless an operand can name no other.
    pub for_moves: RegisterSet,
}

impl Withheld {
    fn all(self) -> RegisterSet {
        self.always | self.for_moves
    }
}

pub(super) struct Assigner<'a> {
    pub pieces: IndexVec<PieceId, Piece>,
    pub occupants: IndexVec<Register, Timeline<PieceId>>,
    /// The preserved registers that are in use.
    saved: RegisterSet,
    selector: Selector<'a>,
    aim: Aim,
    webs: &'a mut Webs,
    withheld: Withheld,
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
        withheld: Withheld,
    ) -> Result<Self, Failure> {
        let machine = selector.machine;
        let mut assigner = Assigner {
            pieces: IndexVec::new(),
            occupants: index_vec![Timeline::default(); machine.registers.len()],
            saved: RegisterSet::default(),
            selector,
            aim: selected.aim,
            webs,
            withheld,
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
                return Err(Failure::TooFewRegisters);
            }
            // Lanes without registers stay behind, to show that their webs were split.
            let emptied = piece.lanes.iter().map(|lane| Lane::empty(lane.web)).collect();
            let splitter =
                Splitter { flow: &selected.flow, frequencies: &selected.frequencies, positions, webs: assigner.webs };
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
        let mut withheld = self.withheld.all();
        loop {
            let allowed = self.allowed(&self.pieces[id].lanes, withheld);
            let found = self.find_free(id, allowed).or_else(|| self.evict(id, allowed));
            if found.is_some() || self.pieces[id].stage != Stage::Unsplittable || withheld == self.withheld.always {
                return found;
            }
            withheld = self.withheld.always;
        }
    }

    fn add(&mut self, lanes: Lanes, stage: Stage) {
        let weight = match stage {
            // One that has fewer registers to choose from can still move another out of its way.
            Stage::Unsplittable => f32::MAX / (1 + self.allowed(&lanes, self.withheld.all()).len()) as f32,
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

    /// Frees the register whose heaviest occupant is lightest, if that is lighter than the piece.
    fn evict(&mut self, id: PieceId, allowed: RegisterSet) -> Option<Register> {
        let piece = &self.pieces[id];
        let in_the_way = |first: Register| {
            let lanes = piece.lanes.iter().zip(self.registers(first).map(|register| &self.occupants[register]));
            lanes.flat_map(|(lane, occupants)| lane.spans.iter().flat_map(move |&span| occupants.overlapping(span)))
        };
        let (mut best, mut to_beat) = (None, piece.weight);
        for register in allowed.iter() {
            let mut weights = in_the_way(register).map(|other| self.pieces[other].weight);
            if let Some(heaviest) =
                weights.try_fold(0.0, |heaviest: f32, weight| (weight < to_beat).then_some(heaviest.max(weight)))
            {
                (best, to_beat) = (Some(register), heaviest);
            }
        }
        for other in in_the_way(best?).collect::<Vec<_>>() {
            if self.pieces[other].lanes[0].register.is_some() {
                self.enqueue(other);
            }
            for lane in &mut self.pieces[other].lanes {
                lane.register.take().into_iter().for_each(|register| self.occupants[register].remove(&lane.spans));
            }
        }
        best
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
