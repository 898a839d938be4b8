//! The allocator's result: where each value is at each position, and the moves that take it from place to place.

use super::assign::AssignedPieces;
use super::frameless::Frameless;
use super::pieces::WebPieceId;
use super::positions::{LiveSpan, Numbering, Position, Timeline};
use super::restraint::Restraint;
use super::webs::{OperandAt, Webs};
use index_vec::{IndexVec, index_vec};
use mdl_code::{Keeping, Selected};
use mdl_core::plan::BankId;
use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValuePlace {
    Register(Register),
    /// The spill slot at this offset from the frame's base.
    Slot(u32),
    /// Nowhere. It is a constant, which this instruction computes again when it is needed.
    Recomputed(InstRef),
}

impl ValuePlace {
    pub fn register(self) -> Option<Register> {
        match self {
            ValuePlace::Register(register) => Some(register),
            ValuePlace::Slot(_) | ValuePlace::Recomputed(_) => None,
        }
    }
}

/// A copy, a spill, a reload or a recomputation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaceMove {
    pub from: ValuePlace,
    pub to: ValuePlace,
    pub bank: BankId,
}

/// Moves that happen at once: all sources are read before any destination is written.
pub(crate) type MoveList = SmallVec<[PlaceMove; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveSite {
    /// Before the instruction with this gap.
    Gap(Position),
    /// On the block's edge with this index.
    Edge(Block, usize),
}

mdl_core::index!(pub(super) SplitWebId: u32);

/// A web that is not in one register throughout.
pub(super) struct SplitWeb {
    pub web: Value,
    pub registers: Timeline<Register>,
    /// Where it is while it has no register. `None` if it always has one.
    pub home: Option<ValuePlace>,
}

impl SplitWeb {
    pub fn place(&self, position: Position) -> Option<ValuePlace> {
        self.registers.at(position).map(ValuePlace::Register).or(self.home)
    }
}

/// What became of a value's web.
#[derive(Clone, Copy)]
pub(super) enum WebFate {
    /// It is never live.
    Unused,
    Whole(Register),
    Split(SplitWebId),
}

pub(crate) struct Allocation {
    pub numbering: Numbering,
    pub frameless: Frameless,
    pub moves: FxHashMap<MoveSite, MoveList>,
    /// The registers that the prologue must save, apart from the link in a function that calls.
    pub saved: RegisterSet,
    /// Where the spill slots end, from the frame's base.
    pub spills_end: u32,
    /// A slot for opening a cycle of moves, in a function that is short of registers.
    pub cycle_slot: Option<u32>,
    /// An earlier attempt's moves found no register to borrow.
    pub is_short_of_scratch: bool,
    /// In the order of their leaders.
    pub(super) split_webs: IndexVec<SplitWebId, SplitWeb>,
    /// For every value, and not only for leaders.
    pub(super) fates: IndexVec<Value, WebFate>,
    operand_copies: FxHashMap<OperandAt, Value>,
    occupants: IndexVec<Register, Timeline<WebPieceId>>,
}

impl Allocation {
    /// It has no spill slots and no moves yet. It takes the operand copies out of `webs`.
    pub(super) fn new(
        assigned: AssignedPieces,
        webs: &mut Webs,
        numbering: Numbering,
        frameless: Frameless,
        selected: &Selected,
        restraint: Restraint,
        machine: &Description,
    ) -> Allocation {
        let frame = selected.function.frame.expect("the calling convention has been applied");
        let abi = &machine.abi;
        let mut saved = abi.preserved;
        if selected.keeping == Keeping::AllRegisters {
            saved.insert(abi.link);
        } else {
            let may_be_written = |&register: &Register| {
                let holds_values = !assigned.occupants[register].is_empty();
                holds_values || register == frame.base || restraint.for_moves.contains(register)
            };
            saved = saved.iter().filter(may_be_written).collect();
        }
        let (fates, split_webs) = gather_by_web(&assigned, webs);
        Allocation {
            numbering,
            frameless,
            moves: FxHashMap::default(),
            saved,
            spills_end: frame.near,
            cycle_slot: None,
            is_short_of_scratch: !restraint.for_moves.is_empty(),
            split_webs,
            fates,
            operand_copies: std::mem::take(&mut webs.operand_copies),
            occupants: assigned.occupants,
        }
    }

    /// Where the value is at a position at which it is live. `None` for one that nothing reads and no operation writes.
    pub fn place(&self, value: Value, position: Position) -> Option<ValuePlace> {
        match self.fates[value] {
            WebFate::Unused => None,
            WebFate::Whole(register) => Some(ValuePlace::Register(register)),
            WebFate::Split(id) => self.split_webs[id].place(position),
        }
    }

    pub fn register(&self, value: Value, position: Position) -> Option<Register> {
        self.place(value, position)?.register()
    }

    /// The copy that an operand of the instruction at `gap` reads in place of its value.
    pub fn operand_copy(&self, gap: Position, operand: u8) -> Option<Value> {
        self.operand_copies.get(&OperandAt { gap, operand }).copied()
    }

    /// Whether no value is in the register during the spans.
    pub fn is_free(&self, register: Register, spans: &[LiveSpan]) -> bool {
        self.occupants[register].is_free(spans)
    }

    pub fn moves_at(&self, site: MoveSite) -> &[PlaceMove] {
        self.moves.get(&site).map_or(&[], |moves| moves)
    }
}

/// Turns the registers of pieces into the registers of webs.
fn gather_by_web(assigned: &AssignedPieces, webs: &Webs) -> (IndexVec<Value, WebFate>, IndexVec<SplitWebId, SplitWeb>) {
    let mut fates = index_vec![WebFate::Unused; webs.webs.len()];
    let mut partial_lanes = Vec::new();
    for piece in &assigned.pieces {
        debug_assert_eq!(piece.register.is_none(), piece.lanes.is_empty(), "a piece is either placed or split");
        let Some(first) = piece.register else { continue };
        for (lane, register) in assigned.halves.place(&piece.lanes, first) {
            // A split may leave a web in one piece, as when it only parts the web from its twin.
            if lane.spans == webs.webs[lane.web].spans {
                fates[lane.web] = WebFate::Whole(register);
            } else {
                partial_lanes.push((lane, register));
            }
        }
    }

    let mut leaders = assigned.split_webs.clone();
    leaders.sort_unstable();
    leaders.dedup();
    leaders.retain(|&web| !matches!(fates[web], WebFate::Whole(_)));
    for (index, &web) in leaders.iter().enumerate() {
        fates[web] = WebFate::Split(SplitWebId::new(index));
    }
    let mut entries: IndexVec<SplitWebId, Vec<(LiveSpan, Register)>> = index_vec![Vec::new(); leaders.len()];
    for (lane, register) in partial_lanes {
        match fates[lane.web] {
            WebFate::Split(id) => entries[id].extend(lane.spans.iter().map(|&span| (span, register))),
            _ => debug_assert!(lane.spans.is_empty(), "the pieces of a web do not overlap"),
        }
    }
    let split_web = |(web, entries)| SplitWeb { web, registers: Timeline::from_unordered(entries), home: None };
    let split_webs = leaders.into_iter().zip(entries).map(split_web).collect();

    for (value, &leader) in webs.leader.iter_enumerated() {
        fates[value] = fates[leader];
    }
    (fates, split_webs)
}
