//! Turns moves between places into operations, borrowing free registers where they need one.

use super::{Ordering, Writer};
use crate::Failure;
use crate::allocate::positions::Span;
use crate::allocate::{Move, Place};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Access, Kind, Object};
use mdl_select::{GlueField, GlueOperation, Request};
use smallvec::SmallVec;

pub(super) const INTEGER_COPY: Request = Request::Copy { from: Catalog::INTEGERS, to: Catalog::INTEGERS };

/// Says which registers can be borrowed: those that hold nothing in `spans`, and are not `busy`.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    spans: Option<[Span; 2]>,
    pub busy: RegisterSet,
}

impl Spare {
    pub fn around(spans: [Span; 2]) -> Spare {
        Spare { spans: Some(spans), busy: RegisterSet::default() }
    }

    pub fn outside_body(busy: RegisterSet) -> Spare {
        Spare { spans: None, busy }
    }
}

impl Writer<'_, '_> {
    fn borrow(&self, bank: BankId, spare: &mut Spare) -> Result<Register, Failure> {
        self.borrow_among(self.selector.abilities.catalog.banks[bank].allocatable, spare)
    }

    pub(super) fn borrow_among(&self, registers: RegisterSet, spare: &mut Spare) -> Result<Register, Failure> {
        let mut unsaved = self.selector.machine.abi.preserved - self.allocation.saved;
        unsaved.insert(self.frame.base);
        let candidates = registers - unsaved - spare.busy;
        let is_free = |&register: &Register| spare.spans.is_none_or(|spans| self.allocation.is_free(register, &spans));
        let register = candidates.iter().find(is_free).ok_or(Failure::NoScratch)?;
        spare.busy.insert(register);
        Ok(register)
    }

    /// Does all the moves as if at once. No two have the same destination.
    pub(super) fn parallel_move(&mut self, mut moves: Vec<Move>, mut spare: Spare) -> Result<(), Failure> {
        for place in moves.iter().flat_map(|next| [next.from, next.to]) {
            if let Place::Register(register) = place {
                spare.busy.insert(register);
            }
        }
        moves.retain(|next| next.from != next.to);
        let mut holder = None;
        while !moves.is_empty() {
            let next = match moves.iter().position(|next| moves.iter().all(|other| other.from != next.to)) {
                Some(unblocked) => moves.remove(unblocked),
                None => {
                    // Only cycles are left, and the last one that was opened is done.
                    let Move { from, bank, .. } = moves[0];
                    let to = match (self.allocation.spare_slot, holder) {
                        (_, Some((held, register))) if held == bank => Place::Register(register),
                        (Some(slot), _) if self.is_short_of(bank, spare) => Place::Slot(slot),
                        _ => Place::Register(holder.insert((bank, self.borrow(bank, &mut spare)?)).1),
                    };
                    moves.iter_mut().filter(|other| other.from == from).for_each(|other| other.from = to);
                    Move { from, to, bank }
                }
            };
            self.single_move(next, self.frame.base, spare, Origin::Spill)?;
        }
        Ok(())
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
        let slot = |offset: u32| Ordering::Access(Access::to(Object::Spill(offset), own.width.bytes()));
        let carrier = self.selector.abilities.carrier(bank);
        match (from, to) {
            (Place::Recipe(recipe), Place::Register(register)) => {
                let inst = &self.selected.function.blocks[recipe.block].insts[recipe.index as usize];
                match inst.kind {
                    Kind::Form(form) => self.push_anywhere(
                        self.operation(inst, form, Origin::Recomputed(recipe), |_, _| None, |_| Some(register)),
                        Ordering::Free,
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
                Ordering::Free,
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
                                Ordering::Free,
                            )?;
                        }
                        _ => self.single_move(Move { from, to, bank: through_bank }, base, spare, origin)?,
                    }
                }
                Ok(())
            }
        }
    }

    /// Writes a request's sequence. Its last operation gets `origin` and `ordering`.
    pub(super) fn request(
        &mut self,
        request: Request,
        [source, dest]: [Option<Register>; 2],
        mut spare: Spare,
        origin: Origin,
        ordering: Ordering,
    ) -> Result<(), Failure> {
        let machine = self.selector.machine;
        let sequence = self.glue.sequence(request).ok_or(Failure::Lacks(match request {
            Request::Copy { .. } => "copy between registers",
            Request::Load { .. } | Request::Store { .. } => "load and store that reach a spill slot",
            Request::Offset { .. } => "addition that reaches across the frame",
        }))?;
        [source, dest].into_iter().flatten().for_each(|register| spare.busy.insert(register));
        let mut unborrowed = spare;
        let results = self.results_of(&sequence, dest, &mut spare)?;
        // A tied operand starts as a copy of its input, which may be in that register already.
        let is_idle: SmallVec<[bool; 4]> = (sequence.iter().zip(&results))
            .map(|(operation, result)| result.is_some_and(|own| self.is_copy_of(operation, own)))
            .collect();
        let overwrites_input = |index: usize| {
            let reads =
                |own| sequence[index + 1..].iter().any(|later| later.inputs.contains(&GlueField::Register(own)));
            !is_idle[index] && results[index].is_some_and(reads)
        };
        if (0..sequence.len()).any(overwrites_input) {
            let apart = Some(self.borrow(Catalog::INTEGERS, &mut unborrowed)?);
            self.request(request, [source, apart], unborrowed, Origin::Glue, Ordering::Free)?;
            return self.request(INTEGER_COPY, [apart, dest], unborrowed, origin, ordering);
        }
        let is_needed = |&(index, _): &(usize, _)| !is_idle[index] || index + 1 == sequence.len();
        for (index, operation) in sequence.iter().enumerate().filter(is_needed) {
            let form = &machine.forms[operation.form];
            let mut fields = smallvec::smallvec![Field::Word(0); form.operands.len()];
            let register = |register: Option<Register>| register.map_or(Field::Word(0), Field::Register);
            for (&input, &operand) in operation.inputs.iter().zip(&form.inputs) {
                fields[operand as usize] = match input {
                    GlueField::Source => register(source),
                    GlueField::Result(feeder) => register(results[feeder]),
                    GlueField::Register(fixed) => Field::Register(fixed),
                    GlueField::Word(word) => Field::Word(word),
                };
            }
            form.outputs.iter().for_each(|&operand| fields[operand as usize] = register(results[index]));
            let (origin, ordering) =
                if index + 1 == sequence.len() { (origin, ordering) } else { (Origin::Glue, Ordering::Free) };
            let operation = Operation { form: operation.form, fields, origin, location: self.location };
            match request {
                // This ends the recursion, as a copy is how other operations reach their registers.
                Request::Copy { from, to } if from == to => self.push(operation, ordering),
                _ => self.push_anywhere(operation, ordering, spare)?,
            }
        }
        Ok(())
    }

    /// Where each operation puts its result. From the last back, each hands its register to one of those that feed it.
    fn results_of(
        &self,
        sequence: &[GlueOperation],
        dest: Option<Register>,
        spare: &mut Spare,
    ) -> Result<SmallVec<[Option<Register>; 4]>, Failure> {
        let machine = self.selector.machine;
        let mut results: SmallVec<[Option<Register>; 4]> = smallvec::smallvec![None; sequence.len()];
        results[sequence.len() - 1] = dest;
        for (index, operation) in sequence.iter().enumerate().rev() {
            let form = &machine.forms[operation.form];
            let is_tied = |operand: &u8| form.outputs.contains(operand);
            let mut free =
                results[index].filter(|&own| own != machine.abi.stack_pointer && !form.inputs.iter().any(is_tied));
            for (input, operand) in operation.inputs.iter().zip(&form.inputs) {
                let &GlueField::Result(feeder) = input else { continue };
                let bank = sequence[feeder].result.unwrap_or(Catalog::INTEGERS);
                let inherited =
                    if is_tied(operand) { results[index] } else { free.take_if(|_| operation.result == Some(bank)) };
                results[feeder] = Some(inherited.map_or_else(|| self.borrow(bank, spare), Ok)?);
            }
        }
        Ok(results)
    }

    fn is_copy_of(&mut self, operation: &GlueOperation, register: Register) -> bool {
        let named = |&input: &GlueField| if input == GlueField::Source { GlueField::Register(register) } else { input };
        self.glue.sequence(INTEGER_COPY).is_some_and(|copy| {
            copy[0].form == operation.form && copy[0].inputs.iter().map(named).eq(operation.inputs.iter().copied())
        })
    }
}
