//! The allocator's main loop, which gives registers to the pieces of webs.
//!
//! Pieces wait in a queue, the longest first, since short ones fit into the holes that long ones leave. Each piece
//! that is taken from it meets the first of these fates that is possible.
//!
//! 1. It takes a register that is free over all its spans.
//! 2. It evicts the pieces in one register, if all are lighter than itself. They go back to the queue.
//! 3. It is split, and its parts join the queue.
//! 4. It cannot be split, so all the operands of its instruction are seated again together.
//!
//! A piece's weight is the accesses to memory that a register saves it, for each position over which it holds that.

use super::frameless::{Frameless, to_be_saved};
use super::pieces::{HighHalves, Lane, PieceLanes, SplitStage, WebPiece, WebPieceId};
use super::positions::{LiveSpan, Numbering, Timeline};
use super::restraint::Restraint;
use super::seating::{OperandPiece, seat};
use super::split::{SplitPart, Splitter};
use super::webs::{PlaceDemand, Twin, Webs, allowed_by_all};
use crate::tuning::{LENGTH_BIAS, RECOMPUTATION_COST, SAVE_COST};
use index_vec::{IndexVec, index_vec};
use mdl_code::{Aim, Failure, Selected};
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};
use mdl_ir::{Value, narrate};
use mdl_select::Selector;
use smallvec::{SmallVec, smallvec};
use std::collections::BinaryHeap;

/// Which piece has which register. When the loop is over, each that was not split has one.
pub(super) struct AssignedPieces {
    pub pieces: IndexVec<WebPieceId, WebPiece>,
    pub occupants: IndexVec<Register, Timeline<WebPieceId>>,
    pub halves: HighHalves,
    /// The webs of the pieces that were split, in no order and with repeats.
    pub split_webs: Vec<Value>,
}

/// It changes the webs' hints and partners, and nothing else of them.
pub(super) fn assign(
    webs: &mut Webs,
    selected: &Selected,
    numbering: &Numbering,
    frameless: &Frameless,
    restraint: Restraint,
    selector: Selector,
) -> Result<AssignedPieces, Failure> {
    let machine = selector.machine;
    let mut assigner = PieceAssigner {
        selected,
        selector,
        frameless,
        restraint,
        arguments: machine.abi.arguments.iter().chain(&machine.abi.float_arguments).copied().collect(),
        halves: HighHalves::of_machine(machine),
        pieces: IndexVec::with_capacity(webs.webs.len()),
        queue: BinaryHeap::with_capacity(webs.webs.len()),
        webs,
        occupants: index_vec![Timeline::default(); machine.registers.len()],
        saved: RegisterSet::default(),
        last_chosen: index_vec![Register::new(0); selector.abilities.catalog.banks.len()],
        split_webs: Vec::new(),
    };
    assigner.add_whole_webs();
    while let Some(turn) = assigner.queue.pop() {
        let id = turn.piece();
        if let Some(register) = assigner.choose(id) {
            assigner.occupy(id, register);
        } else if assigner.pieces[id].stage == SplitStage::Unsplittable {
            assigner.reseat_instruction(id)?;
        } else {
            assigner.split(id, numbering);
        }
    }
    let PieceAssigner { pieces, occupants, halves, split_webs, .. } = assigner;
    Ok(AssignedPieces { pieces, occupants, halves, split_webs })
}

/// A piece's place in the queue, where the greatest goes first. It is one number, since the queue does little else
/// than compare these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueueTurn(u64);

impl QueueTurn {
    const LENGTH_BITS: u32 = 30;

    /// Pairs go first and then pieces with hints, before others take their registers by chance. Then the longer piece
    /// goes first, and then the older.
    fn new(is_pair: bool, has_hint: bool, length: u32, piece: WebPieceId) -> QueueTurn {
        let length = length.min((1 << Self::LENGTH_BITS) - 1);
        let priority =
            u32::from(is_pair) << (Self::LENGTH_BITS + 1) | u32::from(has_hint) << Self::LENGTH_BITS | length;
        QueueTurn(u64::from(priority) << u32::BITS | u64::from(!piece.raw()))
    }

    fn piece(self) -> WebPieceId {
        WebPieceId::from_raw(!(self.0 as u32))
    }
}

struct PieceAssigner<'a> {
    selected: &'a Selected,
    selector: Selector<'a>,
    frameless: &'a Frameless,
    restraint: Restraint,
    /// The registers in which calls pass arguments.
    arguments: RegisterSet,
    halves: HighHalves,
    webs: &'a mut Webs,
    pieces: IndexVec<WebPieceId, WebPiece>,
    queue: BinaryHeap<QueueTurn>,
    occupants: IndexVec<Register, Timeline<WebPieceId>>,
    /// The preserved registers that have been used, and so cost nothing more.
    saved: RegisterSet,
    /// The temporary register that each bank handed out last.
    last_chosen: IndexVec<BankId, Register>,
    split_webs: Vec<Value>,
}

impl PieceAssigner<'_> {
    fn add_whole_webs(&mut self) {
        for id in self.webs.webs.indices() {
            let webs = &self.webs.webs;
            if webs[id].spans.is_empty() {
                continue;
            }
            let lane = |web: Value| Lane::whole(web, &webs[web]);
            let lanes = match webs[id].twin {
                None => PieceLanes::from_buf([lane(id)]),
                Some(Twin { web: high, is_high: true }) => smallvec![lane(id), lane(high)],
                // It is added with its low half.
                Some(Twin { is_high: false, .. }) => continue,
            };
            self.add(SplitPart { lanes, stage: SplitStage::FIRST });
        }
    }

    fn add(&mut self, SplitPart { lanes, stage }: SplitPart) {
        let weight = if stage == SplitStage::Unsplittable {
            // It outweighs all that can be split, and those of its own kind that have more registers to choose from.
            let choices = self.allowed(&lanes, &self.restraint.forbidden).len();
            f32::MAX / (1 + choices) as f32
        } else {
            lanes.iter().map(|lane| self.benefit(lane) / (lane.length() as f32 + LENGTH_BIAS)).sum()
        };
        let id = self.pieces.push(WebPiece { lanes, stage, weight, register: None });
        self.enqueue(id);
    }

    fn enqueue(&mut self, id: WebPieceId) {
        let lanes = &self.pieces[id].lanes;
        let has_hint = self.webs.webs[lanes[0].web].hint.is_some();
        self.queue.push(QueueTurn::new(lanes.len() > 1, has_hint, lanes[0].length(), id));
    }

    /// The accesses to memory that a register saves.
    fn benefit(&self, lane: &Lane) -> f32 {
        if self.webs.webs[lane.web].recomputation.is_none() {
            return lane.frequency();
        }
        // A constant is never stored, and a move can compute it straight into its destination.
        let in_registers = lane.mentions.iter().filter(|mention| mention.demand != PlaceDemand::Anywhere);
        in_registers.map(|mention| mention.frequency * RECOMPUTATION_COST).sum()
    }

    /// The registers that a piece's first lane can have.
    fn allowed(&self, lanes: &[Lane], withheld: &RegisterSet) -> RegisterSet {
        let lows = self.allowed_for_lane(&lanes[0]) - *withheld;
        let Some(high_lane) = lanes.get(1) else { return lows };
        let highs = self.allowed_for_lane(high_lane) - *withheld;
        lows.iter().filter(|&low| self.halves.above(low).is_some_and(|high| highs.contains(high))).collect()
    }

    fn allowed_for_lane(&self, lane: &Lane) -> RegisterSet {
        let mut allowed = allowed_by_all(&lane.mentions, self.webs.banks[lane.web], self.selector);
        let abi = &self.selector.machine.abi;
        if self.frameless.overlaps(&lane.spans) {
            allowed = allowed - to_be_saved(abi);
        }
        let Some(spared) = self.webs.spared_within(&lane.spans) else { return allowed };
        let is_worth_a_save = self.benefit(lane) >= SAVE_COST;
        allowed & (spared | if is_worth_a_save { abi.preserved } else { self.saved })
    }

    /// A register for the piece's first lane that is free, or has just been freed.
    fn choose(&mut self, id: WebPieceId) -> Option<Register> {
        let Restraint { forbidden, for_moves, .. } = self.restraint;
        if let Some(register) = self.choose_without(id, &(forbidden | for_moves)) {
            return Some(register);
        }
        if self.pieces[id].stage == SplitStage::Unsplittable && !for_moves.is_empty() {
            return self.choose_without(id, &forbidden);
        }
        None
    }

    fn choose_without(&mut self, id: WebPieceId, withheld: &RegisterSet) -> Option<Register> {
        let allowed = self.allowed(&self.pieces[id].lanes, withheld);
        self.find_free(id, allowed).or_else(|| self.evict_lighter(id, allowed))
    }

    fn find_free(&mut self, id: WebPieceId, allowed: RegisterSet) -> Option<Register> {
        let lanes = &self.pieces[id].lanes[..];
        let is_free = |&first: &Register| {
            self.halves.place(lanes, first).all(|(lane, register)| self.occupants[register].is_free(&lane.spans))
        };
        if let Some(hint) = self.webs.webs[lanes[0].web].hint
            && allowed.contains(hint)
            && is_free(&hint)
        {
            return Some(hint);
        }
        let lowest_free = |registers: RegisterSet| registers.iter().find(is_free);
        let preserved = self.selector.machine.abi.preserved;
        let unsaved = preserved - self.saved;
        if self.selected.aim == Aim::Size {
            // The lowest registers are those that short encodings reach.
            return lowest_free(allowed - unsaved).or_else(|| lowest_free(allowed & unsaved));
        }

        // Temporaries are handed out in turn. To reuse one at once would add a false dependence for the bundler.
        let temporaries = allowed - preserved - self.arguments;
        let bank = self.webs.banks[lanes[0].web];
        let last = self.last_chosen[bank];
        let later = temporaries.iter().skip_while(|&register| register <= last);
        let earlier = temporaries.iter().take_while(|&register| register <= last);
        if let Some(register) = later.chain(earlier).find(is_free) {
            self.last_chosen[bank] = register;
            return Some(register);
        }
        // Hints may yet ask for the registers of arguments, and one more preserved register costs a save.
        [self.saved, self.arguments, unsaved].into_iter().find_map(|registers| lowest_free(allowed & registers))
    }

    /// The pieces that keep this one from having `first` for its first lane. One may come up several times.
    fn in_the_way(&self, id: WebPieceId, first: Register) -> impl Iterator<Item = WebPieceId> {
        self.halves.place(&self.pieces[id].lanes, first).flat_map(|(lane, register)| {
            let occupants = &self.occupants[register];
            lane.spans.iter().flat_map(move |&span| occupants.overlapping(span))
        })
    }

    /// Frees the register whose heaviest occupant is lightest, if that is lighter than the piece.
    fn evict_lighter(&mut self, id: WebPieceId, allowed: RegisterSet) -> Option<Register> {
        let mut best = None;
        let mut to_beat = self.pieces[id].weight;
        for register in allowed.iter() {
            if let Some(heaviest) = self.heaviest_in_the_way(id, register, to_beat) {
                best = Some(register);
                to_beat = heaviest;
            }
        }
        self.evict_all(id, best?);
        best
    }

    /// The greatest weight among the pieces in the way, or `None` as soon as one reaches the limit.
    fn heaviest_in_the_way(&self, id: WebPieceId, first: Register, limit: f32) -> Option<f32> {
        let mut weights = self.in_the_way(id, first).map(|other| self.pieces[other].weight);
        weights.try_fold(0.0, |heaviest: f32, weight| (weight < limit).then_some(heaviest.max(weight)))
    }

    fn evict_all(&mut self, id: WebPieceId, first: Register) {
        let evicted: SmallVec<[WebPieceId; 8]> = self.in_the_way(id, first).collect();
        for other in evicted {
            if self.pieces[other].register.is_some() {
                self.vacate(other);
                self.enqueue(other);
            }
        }
    }

    fn split(&mut self, id: WebPieceId, numbering: &Numbering) {
        let piece = &mut self.pieces[id];
        let lanes = std::mem::take(&mut piece.lanes);
        self.split_webs.extend(lanes.iter().map(|lane| lane.web));
        let splitter = Splitter {
            selected: self.selected,
            numbering,
            frameless: self.frameless,
            webs: self.webs,
            selector: self.selector,
        };
        for part in splitter.split(lanes, piece.stage) {
            if part.lanes.iter().flat_map(|lane| &lane.mentions).any(|mention| mention.is_paired) {
                self.add(part);
                continue;
            }
            // Halves that no operand needs as a pair go their own ways. A lane that nothing mentions stays in memory.
            for lane in part.lanes {
                if !lane.mentions.is_empty() {
                    self.add(SplitPart::single(lane, part.stage));
                }
            }
        }
    }

    /// Gives registers to an unsplittable piece that found none, and again to the others of its instruction.
    fn reseat_instruction(&mut self, id: WebPieceId) -> Result<(), Failure> {
        let mut spans = self.pieces[id].lanes.iter().flat_map(|lane| &lane.spans);
        let instruction = LiveSpan::instruction_at(spans.next().expect("a piece has a span").start);
        let present = self.occupants.iter().flat_map(|occupants| occupants.overlapping(instruction));
        let mut ids: Vec<WebPieceId> =
            present.filter(|&other| self.pieces[other].stage == SplitStage::Unsplittable).collect();
        ids.push(id);
        let allowed = |piece: WebPieceId| self.allowed(&self.pieces[piece].lanes, &self.restraint.forbidden);
        ids.sort_by_cached_key(|&piece| (allowed(piece).len(), piece));
        // A pair was found in both of its registers.
        ids.dedup();
        narrate!(Allocate, "the {} operands at position {} are seated together", ids.len(), instruction.start);

        let operand = |&piece: &WebPieceId| OperandPiece { lanes: &self.pieces[piece].lanes, allowed: allowed(piece) };
        let operands: Vec<OperandPiece> = ids.iter().map(operand).collect();
        let seats = seat(&operands, &self.halves).ok_or(Failure::TooFewRegisters)?;
        for &piece in &ids {
            self.vacate(piece);
        }
        for (piece, first) in ids.into_iter().zip(seats) {
            self.evict_all(piece, first);
            self.occupy(piece, first);
        }
        Ok(())
    }

    /// Takes away the piece's registers, if it has any.
    fn vacate(&mut self, id: WebPieceId) {
        let piece = &mut self.pieces[id];
        let Some(first) = piece.register.take() else { return };
        for (lane, register) in self.halves.place(&piece.lanes, first) {
            self.occupants[register].remove(&lane.spans);
        }
    }

    fn occupy(&mut self, id: WebPieceId, first: Register) {
        let piece = &mut self.pieces[id];
        piece.register = Some(first);
        for (lane, register) in self.halves.place(&piece.lanes, first) {
            self.occupants[register].insert(&lane.spans, id);
            if self.selector.machine.abi.preserved.contains(register) {
                self.saved.insert(register);
                // The piece before the prologue cannot follow this one, and wants the register that it arrives in.
                if self.frameless.overlaps(&self.webs.webs[lane.web].spans) {
                    continue;
                }
            }
            // The web's other pieces, and its partners, save a move if they get the same register.
            let Webs { webs, leader, .. } = &mut *self.webs;
            webs[lane.web].hint = Some(register);
            for partner in std::mem::take(&mut webs[lane.web].partners) {
                webs[leader[partner]].hint.get_or_insert(register);
            }
        }
    }
}
