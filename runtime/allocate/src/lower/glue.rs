//! Writes the sequence that selection gives for a copy, a spill, a reload or an address, on real registers.
//!
//! A sequence is a tree in post-order, such as `t = 40000; u = sp + t; store u, source`. Its last result goes to the
//! destination, and the others to borrowed registers.

use super::Writer;
use super::spare::Spare;
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_core::plan::Catalog;
use mdl_core::{Register, RegisterSet, Width};
use mdl_ir::Access;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_select::{GlueField, GlueOperation, Request};
use smallvec::{SmallVec, smallvec};

pub(super) const INTEGER_COPY: Request = Request::Copy { from: Catalog::INTEGERS, to: Catalog::INTEGERS };

/// Where an operation of a sequence puts its result, and what it may borrow meanwhile.
#[derive(Clone, Copy)]
struct Seat {
    result: Option<Register>,
    spare: Spare,
}

type Seats = SmallVec<[Seat; 2]>;

impl Writer<'_, '_> {
    /// Writes a request's sequence. Its last operation gets `origin` and `ordering`.
    pub(super) fn request(
        &mut self,
        request: Request,
        [source, dest]: [Option<Register>; 2],
        mut spare: Spare,
        origin: Origin,
        memory: Memory<Access>,
    ) -> Result<(), Failure> {
        let sequence = self.glue.any_sequence(request).ok_or(Failure::Lacks(match request {
            Request::Copy { .. } => "copy between registers",
            Request::Load { .. } | Request::Store { .. } => "load and store that reach a spill slot",
            Request::Offset { .. } => "addition that reaches across the frame",
        }))?;
        [source, dest].into_iter().flatten().for_each(|register| spare.reserve(register));
        let seats = self.seats(&sequence, dest, spare)?;
        // A tied operand starts as a copy of its input, which may be in that register already.
        let is_idle: SmallVec<[bool; 4]> = (sequence.iter().zip(&seats))
            .map(|(operation, seat)| seat.result.is_some_and(|own| self.is_copy_of(operation, own)))
            .collect();
        let overwrites_input = |index: usize| {
            let reads =
                |own| sequence[index + 1..].iter().any(|later| later.inputs.contains(&GlueField::Register(own)));
            !is_idle[index] && seats[index].result.is_some_and(reads)
        };
        let last = sequence.len() - 1;
        if (0..last).any(overwrites_input) {
            let apart =
                Some(self.borrow_for(&sequence[last], self.allocatable(Catalog::INTEGERS), None, &mut spare)?);
            self.request(request, [source, apart], spare, Origin::Glue, Memory::None)?;
            return self.request(INTEGER_COPY, [apart, dest], spare, origin, memory);
        }
        for index in (0..last).filter(|&index| !is_idle[index]) {
            let operation = self.seated(&sequence[index], index, &seats, source, Origin::Glue)?;
            self.push_anywhere(operation, Memory::None, seats[index].spare)?;
        }
        let operation = self.seated(&sequence[last], last, &seats, source, origin)?;
        match (request, source, dest) {
            (Request::Copy { from, to }, Some(source), Some(dest)) if from == to => {
                self.push_copy(operation, [source, dest], memory, spare)
            }
            _ => self.push_anywhere(operation, memory, seats[last].spare),
        }
    }

    /// The operation at `index` of a sequence, on its registers. If it overwrites the source, it gets a copy first.
    fn seated(
        &mut self,
        operation: &GlueOperation,
        index: usize,
        seats: &[Seat],
        source: Option<Register>,
        origin: Origin,
    ) -> Result<Operation, Failure> {
        let form = &self.selector.machine.forms[operation.form];
        let Seat { result, spare } = seats[index];
        let named = |register: Option<Register>| Field::Register(register.expect("each register operand has one"));
        let mut fields = smallvec![Field::Word(0); form.operands.len()];
        for (&input, &operand) in operation.inputs.iter().zip(&form.inputs) {
            fields[usize::from(operand)] = match input {
                GlueField::Source => named(source),
                GlueField::Result(feeder) => named(seats[feeder].result),
                GlueField::Register(fixed) => Field::Register(fixed),
                GlueField::Word(word) => Field::Word(word),
            };
            if input == GlueField::Source
                && form.outputs.contains(&operand)
                && let (Some(source), Some(result), Some(bank)) = (source, result, operation.result)
            {
                self.copy_across(source, result, bank, spare)?;
            }
        }
        for &operand in &form.outputs {
            fields[usize::from(operand)] = named(result);
        }
        Ok(Operation { form: operation.form, fields, origin, location: self.location })
    }

    /// From the last operation back, each hands its register to one of those that feed it, or else releases it.
    fn seats(&self, sequence: &[GlueOperation], dest: Option<Register>, mut spare: Spare) -> Result<Seats, Failure> {
        let machine = self.selector.machine;
        let catalog = &self.selector.abilities.catalog;
        let mut seats: Seats = smallvec![Seat { result: None, spare }; sequence.len()];
        seats[sequence.len() - 1].result = dest;
        for (index, operation) in sequence.iter().enumerate().rev() {
            let form = &machine.forms[operation.form];
            let own = seats[index].result;
            let is_tied = |operand: &u8| form.outputs.contains(operand);
            let mut heirloom = own.filter(|&own| own != machine.abi.stack_pointer && !form.inputs.iter().any(is_tied));
            for (input, operand) in operation.inputs.iter().zip(&form.inputs) {
                let &GlueField::Result(feeder) = input else { continue };
                if is_tied(operand) {
                    seats[feeder].result = own;
                    continue;
                }
                let readable = catalog.accepted(machine, operation.form, *operand);
                let register = self.borrow_for(&sequence[feeder], readable, heirloom, &mut spare)?;
                heirloom.take_if(|heirloom| *heirloom == register);
                seats[feeder].result = Some(register);
            }
            seats[index].spare = spare;
            if let Some(unused) = heirloom {
                spare.release(unused);
            }
        }
        Ok(seats)
    }

    /// A register for the operation's result, which is `offered` or borrowed. At best the operation can write it and
    /// it is among the `readable`. Any other costs copies, and a word of another file can even wait in an integer one.
    fn borrow_for(
        &self,
        operation: &GlueOperation,
        readable: RegisterSet,
        offered: Option<Register>,
        spare: &mut Spare,
    ) -> Result<Register, Failure> {
        let machine = self.selector.machine;
        let catalog = &self.selector.abilities.catalog;
        let bank = operation.result.expect("an operation that feeds another has a result");
        let writable = catalog.accepted(machine, operation.form, machine.forms[operation.form].outputs[0]);
        let own = self.allocatable(bank);
        let last_resort =
            if catalog.banks[bank].width == Width::W32 { self.allocatable(Catalog::INTEGERS) } else { own };
        for suitable in [writable & readable, writable & own, readable & own, own, last_resort] {
            if let Some(offered) = offered.filter(|&offered| suitable.contains(offered)) {
                return Ok(offered);
            }
            if let Some(borrowed) = self.borrow_among(suitable & (own | last_resort), spare) {
                return Ok(borrowed);
            }
        }
        Err(Failure::NoScratch(last_resort))
    }

    fn is_copy_of(&mut self, operation: &GlueOperation, register: Register) -> bool {
        let named = |&input: &GlueField| if input == GlueField::Source { GlueField::Register(register) } else { input };
        self.glue.sequence(INTEGER_COPY).is_some_and(|copy| {
            copy[0].form == operation.form && copy[0].inputs.iter().map(named).eq(operation.inputs.iter().copied())
        })
    }
}
