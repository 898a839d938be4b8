//! Turns moves between places into copies, spills, reloads and recomputed constants.

use super::Writer;
use super::spare::Spare;
use crate::registers::{Move, Place};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, Width};
use mdl_ir::schedule::Origin;
use mdl_ir::{Access, Kind, Object};
use mdl_select::Request;

/// Stores free registers and loads fill them, so this order leaves the most to borrow on the way.
fn frugal_rank(next: &Move) -> u8 {
    match (next.from, next.to) {
        (Place::Register(_), Place::Slot(_)) => 0,
        (_, Place::Slot(_)) => 1,
        (Place::Register(_), _) => 2,
        _ => 3,
    }
}

/// What `next` may borrow while the `pending` moves wait.
fn spare_for(next: Move, pending: &[Move], mut spare: Spare) -> Spare {
    for waiting in pending {
        if let Place::Register(source) = waiting.from {
            spare.reserve(source);
        }
        if let Place::Register(dest) = waiting.to {
            spare.expect_write(dest);
        }
    }
    for place in [next.from, next.to] {
        if let Place::Register(register) = place {
            spare.reserve(register);
        }
    }
    spare
}

impl Writer<'_, '_> {
    /// Does all the moves as if at once. No two have the same destination.
    pub(super) fn parallel_move(&mut self, mut moves: Vec<Move>, mut spare: Spare) -> Result<(), Failure> {
        for idle in moves.extract_if(.., |next| next.from == next.to) {
            if let Place::Register(register) = idle.to {
                spare.reserve(register);
            }
        }
        if self.allocation.is_short_of_scratch {
            moves.sort_by_key(frugal_rank);
        }
        let mut holder = None;
        while !moves.is_empty() {
            let next = match moves.iter().position(|next| moves.iter().all(|other| other.from != next.to)) {
                Some(unblocked) => moves.remove(unblocked),
                None => self.open_cycle(&mut moves, &mut holder, spare)?,
            };
            self.single_move(next, self.frame.base, spare_for(next, &moves, spare), Origin::Spill)?;
            if let Place::Register(dest) = next.to {
                spare.reserve(dest);
            }
        }
        Ok(())
    }

    /// Gives the move that sets the first source aside. Only cycles are left, and the last one that was opened is
    /// done, so its `holder` can serve again.
    fn open_cycle(
        &self,
        moves: &mut [Move],
        holder: &mut Option<(BankId, Register)>,
        spare: Spare,
    ) -> Result<Move, Failure> {
        let Move { from, bank, .. } = moves[0];
        let mut spare = spare_for(moves[0], moves, spare);
        let to = match (self.allocation.spare_slot, *holder) {
            (_, Some((held, register))) if held == bank => Place::Register(register),
            (Some(slot), _) if self.is_short_of(bank, spare) => Place::Slot(slot),
            _ => {
                // The next attempt has a spare slot, which is reached through integer registers.
                let shortage = Failure::NoScratch(self.allocatable(Catalog::INTEGERS));
                let register = self.borrow_among(self.allocatable(bank), &mut spare).ok_or(shortage)?;
                *holder = Some((bank, register));
                Place::Register(register)
            }
        };
        moves.iter_mut().filter(|other| other.from == from).for_each(|other| other.from = to);
        Ok(Move { from, to, bank })
    }

    /// Whether holding a register would leave too few for the moves themselves.
    fn is_short_of(&self, bank: BankId, mut spare: Spare) -> bool {
        (0..3).any(|_| self.borrow(bank, &mut spare).is_err())
    }

    /// Slots are addressed from `base`, and accesses to them get `origin`.
    pub(super) fn single_move(
        &mut self,
        next: Move,
        base: Register,
        mut spare: Spare,
        origin: Origin,
    ) -> Result<(), Failure> {
        let Move { from, to, bank } = next;
        let own = &self.selector.abilities.catalog.banks[bank];
        let slot = |offset: u32| Memory::Access(Access::to(Object::Spill(offset), own.width.bytes()));
        let is_copy = matches!((from, to), (Place::Register(_), Place::Register(_)));
        // A file without a copy of its own may still have moves to and from the integer registers.
        let lacks_copy = is_copy && own.copy.is_none() && own.width == Width::W32;
        let carrier = if lacks_copy { Catalog::INTEGERS } else { self.selector.abilities.carrier(bank) };
        match (from, to) {
            (Place::Recipe(recipe), Place::Register(register)) => {
                let inst = &self.selected.function.blocks[recipe.block].insts[recipe.index as usize];
                match inst.kind {
                    Kind::Form(form) => self.push_anywhere(
                        self.operation(inst, form, Origin::Recomputed(recipe), |_, _| None, |_| Some(register)),
                        Memory::None,
                        spare,
                    )?,
                    Kind::EntryAddress(offset) => self.entry_address(offset, Some(register), spare)?,
                    _ => unreachable!("only forms and frame addresses are recipes"),
                }
                Ok(())
            }
            (Place::Register(from), Place::Register(to)) if own.copy.is_some() || carrier == bank => self.request(
                Request::Copy { from: bank, to: bank },
                [Some(from), Some(to)],
                spare,
                Origin::Glue,
                Memory::None,
            ),
            (Place::Register(from), Place::Slot(offset)) if carrier == bank => self.request(
                Request::Store { bank, base, offset: offset as i32 },
                [Some(from), None],
                spare,
                origin,
                slot(offset),
            ),
            (Place::Slot(offset), Place::Register(to)) if carrier == bank => self.request(
                Request::Load { bank, base, offset: offset as i32 },
                [None, Some(to)],
                spare,
                origin,
                slot(offset),
            ),
            _ => {
                let through_bank = if matches!(from, Place::Recipe(_)) { bank } else { carrier };
                let through = Place::Register(self.borrow(through_bank, &mut spare)?);
                for (from, to) in [(from, through), (through, to)] {
                    match (from, to) {
                        (Place::Register(source), Place::Register(dest)) if through_bank != bank => {
                            let [from, to] = if from == through { [carrier, bank] } else { [bank, carrier] };
                            self.request(
                                Request::Copy { from, to },
                                [Some(source), Some(dest)],
                                spare,
                                Origin::Glue,
                                Memory::None,
                            )?;
                        }
                        _ => self.single_move(Move { from, to, bank: through_bank }, base, spare, origin)?,
                    }
                }
                Ok(())
            }
        }
    }
}
