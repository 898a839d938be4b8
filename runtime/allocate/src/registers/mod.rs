//! Register allocation over live ranges, with coalescing, splitting, rematerialisation and spilling.

mod assign;
mod coalesce;
mod moves;
mod pieces;
pub(crate) mod positions;
mod restraint;
mod seating;
mod webs;

pub(crate) use moves::{Move, Site};
pub(crate) use restraint::Restraint;
pub(crate) use webs::{outnumber_registers, tied_copy};

use assign::Assigner;
use index_vec::{IndexVec, index_vec};
use mdl_code::Failure;
use mdl_code::values::Order;
use mdl_code::values::ValueLiveness;
use mdl_code::{Keeping, Selected};
use mdl_core::{Register, RegisterSet};
use mdl_ir::Value;
use mdl_ir::schedule::InstRef;
use mdl_select::Selector;
use pieces::PieceId;
use positions::{Point, Positions, Span, Timeline};
use rustc_hash::FxHashMap;
use webs::Webs;

/// How many of the latest spill slots are tried before a new one is made.
const SLOTS_TO_TRY: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Register(Register),
    /// At this offset from the frame's base.
    Slot(u32),
    /// Nowhere: this instruction makes it again.
    Recipe(InstRef),
}

pub(crate) struct Allocation {
    pub positions: Positions,
    pub moves: FxHashMap<Site, Vec<Move>>,
    /// The preserved registers that are written.
    pub saved: RegisterSet,
    /// Where the spill area ends, from the frame's base.
    pub spills_end: u32,
    /// Eight bytes for breaking a cycle of moves, in a function that is short of registers.
    pub spare_slot: Option<u32>,
    /// An earlier attempt's moves found no register to borrow.
    pub is_short_of_scratch: bool,
    /// For an instruction's gap and an operand, the copy that is read there in place of the value.
    pub stand_ins: FxHashMap<(Point, u8), Value>,
    leader: IndexVec<Value, Value>,
    /// For each web, where it is in registers, and where it is at other times.
    registers: IndexVec<Value, Timeline<Register>>,
    homes: IndexVec<Value, Option<Place>>,
    occupants: IndexVec<Register, Timeline<PieceId>>,
    /// For a web that has one register throughout, that register.
    whole: IndexVec<Value, Option<Register>>,
}

impl Allocation {
    /// `None` for a value that nothing reads and no operation writes.
    pub fn place(&self, value: Value, point: Point) -> Option<Place> {
        let web = self.leader[value];
        self.whole[web].or_else(|| self.registers[web].at(point)).map(Place::Register).or(self.homes[web])
    }

    pub fn is_free(&self, register: Register, spans: &[Span]) -> bool {
        self.occupants[register].is_free(spans)
    }
}

pub(crate) fn allocate(
    selected: &Selected,
    liveness: &ValueLiveness,
    order: &Order,
    restraint: Restraint,
    selector: Selector,
) -> Result<Allocation, Failure> {
    let function = &selected.function;
    let frame = function.frame.expect("the calling convention has been applied");
    let positions = Positions::of(order);
    let mut webs = Webs::find(selected, liveness, order, &positions, restraint.isolates_operands, selector);
    let for_moves = restraint.for_moves;
    let Assigner { pieces, occupants, .. } = Assigner::run(selected, selector, &positions, &mut webs, restraint)?;

    let count = webs.webs.len();
    let mut allocation = Allocation {
        positions,
        moves: FxHashMap::default(),
        saved: selector
            .machine
            .abi
            .preserved
            .iter()
            .filter(|&register| {
                register == frame.base || for_moves.contains(register) || !occupants[register].0.is_empty()
            })
            .collect(),
        spills_end: frame.near,
        spare_slot: None,
        is_short_of_scratch: !for_moves.is_empty(),
        stand_ins: std::mem::take(&mut webs.stand_ins),
        leader: std::mem::take(&mut webs.leader),
        registers: index_vec![Timeline::default(); count],
        homes: index_vec![None; count],
        occupants,
        whole: index_vec![None; count],
    };
    if selected.keeping == Keeping::AllRegisters {
        allocation.saved = selector.machine.abi.preserved;
        allocation.saved.insert(selector.machine.abi.link);
    }
    let mut split = Vec::new();
    for piece in pieces.into_iter().flat_map(|piece| piece.lanes) {
        match piece.register {
            Some(register) if piece.spans == webs.webs[piece.web].spans => allocation.whole[piece.web] = Some(register),
            Some(register) => {
                allocation.registers[piece.web].0.extend(piece.spans.iter().map(|&span| (span, register)))
            }
            None => split.push(piece.web),
        }
    }
    split.sort_unstable();
    split.dedup();
    split.retain(|&web| allocation.whole[web].is_none());
    split.iter().for_each(|&web| allocation.registers[web].0.sort_unstable());
    if allocation.is_short_of_scratch || !split.is_empty() {
        allocation.spare_slot = Some(allocation.spills_end);
        allocation.spills_end += 8;
    }
    give_homes(&mut allocation, &webs, &split, selected);
    allocation.moves = moves::find(&allocation, &webs, &split, selected, liveness);
    Ok(allocation)
}

/// Gives a spill slot or a recipe to each split web that is not always in a register.
fn give_homes(allocation: &mut Allocation, webs: &Webs, split: &[Value], selected: &Selected) {
    let mut slots: Vec<(u32, u32, Timeline<()>)> = Vec::new();
    for &id in split {
        let web = &webs.webs[id];
        let length = |span: &Span| span.end - span.start;
        if allocation.registers[id].0.iter().map(|(span, _)| length(span)).sum::<u32>()
            == web.spans.iter().map(length).sum()
        {
            continue;
        }
        allocation.homes[id] = Some(web.recipe.map(Place::Recipe).unwrap_or_else(|| {
            let bytes = selected.function.values.get(id).map_or(4, |ty| ty.width().bytes());
            let tries = if selected.keeping == Keeping::DeadValues { 0 } else { SLOTS_TO_TRY };
            let mut recent = (0..slots.len()).rev().take(tries);
            let index = recent
                .find(|&index| slots[index].1 == bytes && slots[index].2.is_free(&web.spans))
                .unwrap_or_else(|| {
                    let offset = allocation.spills_end.next_multiple_of(bytes);
                    allocation.spills_end = offset + bytes;
                    slots.push((offset, bytes, Timeline::default()));
                    slots.len() - 1
                });
            slots[index].2.insert(&web.spans, ());
            Place::Slot(slots[index].0)
        }));
    }
}
