//! Writes parallel moves one after another, each as a copy, a store, a load or a recomputed constant.
//!
//! A move can be written once no other still needs to read its destination. If none can, the rest form cycles. One
//! source is then set aside, in a borrowed register or in the frame's slot for that, which opens its cycle:
//!
//! ```text
//! at once          in sequence
//! r1 = r2          r3 = r1      Nothing reads r3.
//! r2 = r1          r9 = r2      Only a cycle is left, so r2 is set aside.
//! r3 = r1          r2 = r1
//!                  r1 = r9
//! ```

use super::glue::GlueJob;
use super::spare::Spare;
use super::writer::RunWriter;
use crate::registers::{PlaceMove, ValuePlace};
use crate::tuning::FREE_TO_OPEN_CYCLE;
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, Width};
use mdl_ir::schedule::Origin;
use mdl_ir::{Access, Object};
use mdl_select::Request;
use smallvec::SmallVec;

type PendingMoves = SmallVec<[PlaceMove; 8]>;

/// The register in which the last cycle's source was set aside.
#[derive(Clone, Copy)]
struct CycleHolder {
    bank: BankId,
    register: Register,
}

impl RunWriter<'_, '_> {
    /// Does all the moves as if at once. No two have the same destination.
    pub(super) fn parallel_move(&mut self, moves: &[PlaceMove], mut spare: Spare) -> Result<(), Failure> {
        let mut pending = PendingMoves::new();
        for &next in moves {
            if next.from != next.to {
                pending.push(next);
            } else if let ValuePlace::Register(in_place) = next.to {
                spare.reserve(in_place);
            }
        }
        if self.allocation.is_short_of_scratch {
            pending.sort_by_key(frugal_rank);
        }
        let mut holder = None;
        while !pending.is_empty() {
            let is_unblocked = |next: &PlaceMove| pending.iter().all(|other| other.from != next.to);
            let next = match pending.iter().position(is_unblocked) {
                Some(index) => pending.remove(index),
                None => self.open_cycle(&mut pending, &mut holder, spare)?,
            };
            let partner = self.move_with_other_half(&next, &mut pending);
            if partner.is_none() {
                self.single_move(next, self.frame.base, spare_for(next, &pending, spare), Origin::Spill)?;
            }
            for dest in partner.iter().chain([&next]).filter_map(|done| done.to.register()) {
                spare.reserve(dest);
            }
        }
        Ok(())
    }

    /// If one access can do both `next` and an unblocked one of the `pending` moves, writes it and takes that one out.
    fn move_with_other_half(&mut self, next: &PlaceMove, pending: &mut PendingMoves) -> Option<PlaceMove> {
        if self.machine.pairs.is_empty() {
            return None;
        }
        let is_unblocked = |other: &PlaceMove| pending.iter().all(|reader| reader.from != other.to);
        let index = pending.iter().position(|other| is_unblocked(other) && self.try_move_pair(next, other))?;
        Some(pending.remove(index))
    }

    /// Returns the move that sets the first source aside, and makes the pending ones read it from there. Only cycles
    /// are left, and the last one that was opened is done, so its `holder` can serve again.
    fn open_cycle(
        &self,
        pending: &mut [PlaceMove],
        holder: &mut Option<CycleHolder>,
        spare: Spare,
    ) -> Result<PlaceMove, Failure> {
        let PlaceMove { from, bank, .. } = pending[0];
        let mut spare = spare_for(pending[0], pending, spare);
        let aside = if let Some(last) = *holder
            && last.bank == bank
        {
            ValuePlace::Register(last.register)
        } else if let Some(slot) = self.allocation.cycle_slot
            && self.is_short_of(bank, spare)
        {
            ValuePlace::Slot(slot)
        } else {
            // The next attempt will have the slot, and needs integer registers to reach it.
            let shortage = |_| Failure::NoScratch(self.catalog.banks[Catalog::INTEGERS].allocatable);
            let register = self.lender.borrow(bank, &mut spare).map_err(shortage)?;
            *holder = Some(CycleHolder { bank, register });
            ValuePlace::Register(register)
        };
        for reader in pending.iter_mut().filter(|other| other.from == from) {
            reader.from = aside;
        }
        Ok(PlaceMove { from, to: aside, bank })
    }

    /// Whether to hold a register would leave too few for the moves themselves.
    fn is_short_of(&self, bank: BankId, mut spare: Spare) -> bool {
        (0..FREE_TO_OPEN_CYCLE).any(|_| self.lender.borrow(bank, &mut spare).is_err())
    }

    /// Slots are addressed from `base`, and the accesses to them get `origin`.
    pub(super) fn single_move(
        &mut self,
        next: PlaceMove,
        base: Register,
        mut spare: Spare,
        origin: Origin,
    ) -> Result<(), Failure> {
        let PlaceMove { from, to, bank } = next;
        let carrier = self.carrier(next);
        let access = |request: Request, offset: u32| {
            let slot = Access::to(Object::Spill(offset), self.catalog.banks[bank].width.bytes());
            GlueJob { request, source: from.register(), dest: to.register(), origin, memory: Memory::Access(slot) }
        };
        match (from, to) {
            (ValuePlace::Recomputed(inst), ValuePlace::Register(dest)) => self.recompute(inst, dest, spare),
            (ValuePlace::Register(source), ValuePlace::Register(dest)) if carrier == bank => {
                self.write_glue(GlueJob::copy(bank, source, bank, dest), spare)
            }
            (ValuePlace::Register(_), ValuePlace::Slot(offset)) if carrier == bank => {
                self.write_glue(access(Request::Store { bank, base, offset: offset as i32 }, offset), spare)
            }
            (ValuePlace::Slot(offset), ValuePlace::Register(_)) if carrier == bank => {
                self.write_glue(access(Request::Load { bank, base, offset: offset as i32 }, offset), spare)
            }
            // No one operation does it, so the value passes through a borrowed register of the carrier.
            _ => {
                let through = self.lender.borrow(carrier, &mut spare)?;
                let middle = ValuePlace::Register(through);
                match from {
                    ValuePlace::Register(source) => {
                        self.write_glue(GlueJob::copy(bank, source, carrier, through), spare)?;
                    }
                    _ => self.single_move(PlaceMove { from, to: middle, bank: carrier }, base, spare, origin)?,
                }
                match to {
                    ValuePlace::Register(dest) => self.write_glue(GlueJob::copy(carrier, through, bank, dest), spare),
                    _ => self.single_move(PlaceMove { from: middle, to, bank: carrier }, base, spare, origin),
                }
            }
        }
    }

    /// The bank whose operations do the move. It is the integers' where the move's own bank lacks them.
    fn carrier(&self, next: PlaceMove) -> BankId {
        let bank = &self.catalog.banks[next.bank];
        match (next.from, next.to) {
            (ValuePlace::Recomputed(_), _) => next.bank,
            (ValuePlace::Register(_), ValuePlace::Register(_)) if bank.copy.is_some() => next.bank,
            (ValuePlace::Register(_), ValuePlace::Register(_)) if bank.width == Width::W32 => Catalog::INTEGERS,
            _ => self.selector.abilities.carrier(next.bank),
        }
    }
}

/// Stores free registers and loads fill them, so this order leaves the most to borrow on the way.
fn frugal_rank(next: &PlaceMove) -> u8 {
    match (next.from, next.to) {
        (ValuePlace::Register(_), ValuePlace::Slot(_)) => 0,
        (_, ValuePlace::Slot(_)) => 1,
        (ValuePlace::Register(_), _) => 2,
        _ => 3,
    }
}

/// What `next` may borrow while the `pending` moves wait: their destinations, but not their sources.
fn spare_for(next: PlaceMove, pending: &[PlaceMove], mut spare: Spare) -> Spare {
    for waiting in pending {
        if let ValuePlace::Register(source) = waiting.from {
            spare.reserve(source);
        }
        if let ValuePlace::Register(dest) = waiting.to {
            spare.expect_write(dest);
        }
    }
    for register in [next.from, next.to].into_iter().filter_map(ValuePlace::register) {
        spare.reserve(register);
    }
    spare
}
