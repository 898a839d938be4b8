//! Writes the sequence that selection gives for a copy, a spill, a reload or an address, on real registers.
//!
//! A sequence is a tree in post-order. Its last result goes to the destination. The others are temporaries, which are
//! borrowed, or are the destination itself where that is safe. To reload `r4` from far up a frame:
//!
//! ```text
//! t = 40000            r4 = 40000
//! u = sp + t           r4 = sp + r4
//! dest = load u        r4 = load r4
//! ```

use super::spare::Spare;
use super::writer::RunWriter;
use crate::forms::blank_fields;
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, RegisterSet, Width};
use mdl_ir::Access;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_select::{GlueField, GlueOperation, Request};
use smallvec::{SmallVec, smallvec};

const INTEGER_COPY: Request = Request::Copy { from: Catalog::INTEGERS, to: Catalog::INTEGERS };

/// A request, with the registers at its two ends.
#[derive(Clone, Copy)]
pub(super) struct GlueJob {
    pub request: Request,
    /// The register that is copied or stored.
    pub source: Option<Register>,
    /// `None` for a store.
    pub dest: Option<Register>,
    /// This and `memory` are for the sequence's last operation. The others are plain glue.
    pub origin: Origin,
    pub memory: Memory<Access>,
}

impl GlueJob {
    pub fn copy(from: BankId, source: Register, to: BankId, dest: Register) -> GlueJob {
        GlueJob::plain(Request::Copy { from, to }, Some(source), dest)
    }

    pub fn integer_copy(source: Register, dest: Register) -> GlueJob {
        GlueJob::plain(INTEGER_COPY, Some(source), dest)
    }

    /// `dest = base + offset`
    pub fn address(base: Register, offset: i32, dest: Register) -> GlueJob {
        GlueJob::plain(Request::Offset { base, offset }, None, dest)
    }

    pub fn return_address(dest: Register) -> GlueJob {
        GlueJob::plain(Request::ReturnAddress, None, dest)
    }

    fn plain(request: Request, source: Option<Register>, dest: Register) -> GlueJob {
        GlueJob { request, source, dest: Some(dest), origin: Origin::Glue, memory: Memory::None }
    }
}

/// The registers of one operation of a sequence.
#[derive(Clone, Copy)]
struct GlueRegisters {
    result: Option<Register>,
    /// What it may borrow, should it need stand-ins.
    spare: Spare,
}

type SequenceRegisters = SmallVec<[GlueRegisters; 2]>;

/// What a machine lacks if selection finds no sequence for the request.
fn lack(request: Request) -> Failure {
    Failure::Lacks(match request {
        Request::Copy { .. } => "copy between registers",
        Request::Load { .. } | Request::Store { .. } => "load and store that reach a spill slot",
        Request::Offset { .. } => "addition that reaches across the frame",
        Request::ReturnAddress => "way to put a return address in the link register",
    })
}

impl RunWriter<'_, '_> {
    pub(super) fn write_glue(&mut self, job: GlueJob, mut spare: Spare) -> Result<(), Failure> {
        let sequence = self.glue.any_sequence(job.request).ok_or_else(|| lack(job.request))?;
        for register in [job.source, job.dest].into_iter().flatten() {
            spare.reserve(register);
        }
        let registers = self.choose_registers(&sequence, job.dest, spare)?;
        let last = sequence.len() - 1;

        let mut feeders: SmallVec<[usize; 4]> = SmallVec::new();
        for index in 0..last {
            let result = registers[index].result.expect("an operation that feeds another has a register");
            // A tied operand starts as a copy of its input, which may be in that register already.
            if self.copies_to_itself(&sequence[index], result) {
                continue;
            }
            if sequence[index + 1..].iter().any(|later| later.inputs.contains(&GlueField::Register(result))) {
                return self.write_glue_apart(job, &sequence[last], spare);
            }
            feeders.push(index);
        }
        for index in feeders {
            let operation = self.on_registers(&sequence[index], index, &registers, job.source, Origin::Glue)?;
            self.push_anywhere(operation, Memory::None, registers[index].spare)?;
        }

        let operation = self.on_registers(&sequence[last], last, &registers, job.source, job.origin)?;
        match (job.request, job.source, job.dest) {
            (Request::Copy { from, to }, Some(source), Some(dest)) if from == to => {
                self.push_copy(operation, source, dest, job.memory, spare)
            }
            _ => self.push_anywhere(operation, job.memory, registers[last].spare),
        }
    }

    /// For a sequence that would overwrite its destination while it still has to read that, as `sp = 40000; sp += sp`
    /// would. The result is made in a borrowed register, and then copied.
    fn write_glue_apart(&mut self, job: GlueJob, last: &GlueOperation, mut spare: Spare) -> Result<(), Failure> {
        let integers = self.catalog.banks[Catalog::INTEGERS].allocatable;
        let apart = self.borrow_for_result(last, integers, None, &mut spare)?;
        self.write_glue(GlueJob::plain(job.request, job.source, apart), spare)?;
        self.write_glue(GlueJob { request: INTEGER_COPY, source: Some(apart), ..job }, spare)
    }

    /// The operation at `index` of a sequence, ready to be pushed. If it reads the source through a tied operand, the
    /// copy of the source to its result is written here.
    fn on_registers(
        &mut self,
        operation: &GlueOperation,
        index: usize,
        registers: &[GlueRegisters],
        source: Option<Register>,
        origin: Origin,
    ) -> Result<Operation, Failure> {
        let form = &self.machine.forms[operation.form];
        let result = registers[index].result;
        let named = |register: Option<Register>| Field::Register(register.expect("each register operand has one"));
        let mut fields = blank_fields(form);
        for (&input, &operand) in operation.inputs.iter().zip(&form.inputs) {
            fields[usize::from(operand)] = match input {
                GlueField::Source => named(source),
                GlueField::Result(feeder) => named(registers[feeder].result),
                GlueField::Register(fixed) => Field::Register(fixed),
                GlueField::Word(word) => Field::Word(word),
                GlueField::Address(address) => Field::Address(address),
            };
            if input == GlueField::Source
                && form.outputs.contains(&operand)
                && let (Some(source), Some(result), Some(bank)) = (source, result, operation.result)
            {
                self.copy_across(source, result, bank, registers[index].spare)?;
            }
        }
        for &operand in &form.outputs {
            fields[usize::from(operand)] = named(result);
        }
        Ok(Operation { form: operation.form, fields, origin, location: self.location })
    }

    /// Goes from the last operation back. Until an operation runs, its result's register is free, so it is offered to
    /// the operations that feed it. If none of them takes it, they may still borrow it.
    fn choose_registers(
        &self,
        sequence: &[GlueOperation],
        dest: Option<Register>,
        mut spare: Spare,
    ) -> Result<SequenceRegisters, Failure> {
        let mut registers: SequenceRegisters = smallvec![GlueRegisters { result: None, spare }; sequence.len()];
        registers[sequence.len() - 1].result = dest;
        for (index, operation) in sequence.iter().enumerate().rev() {
            let form = &self.machine.forms[operation.form];
            let result = registers[index].result;
            let is_tied = |operand: &u8| form.outputs.contains(operand);
            // The stack pointer must never hold anything else, and a tied result is in use before its operation runs.
            let is_free_before = result != Some(self.machine.abi.stack_pointer) && !form.inputs.iter().any(is_tied);
            let mut offered = if is_free_before { result } else { None };
            for (input, operand) in operation.inputs.iter().zip(&form.inputs) {
                let &GlueField::Result(feeder) = input else { continue };
                if is_tied(operand) {
                    registers[feeder].result = result;
                    continue;
                }
                let readable = self.catalog.accepted(self.machine, operation.form, *operand);
                let register = self.borrow_for_result(&sequence[feeder], readable, offered, &mut spare)?;
                if offered == Some(register) {
                    offered = None;
                }
                registers[feeder].result = Some(register);
            }
            registers[index].spare = spare;
            if let Some(unused) = offered {
                spare.release(unused);
            }
        }
        Ok(registers)
    }

    /// A register for the operation's result, which is `offered` or borrowed. At best the operation can write it and
    /// it is among the `readable`. Any other costs copies, and a word of another file can even wait in an integer one.
    fn borrow_for_result(
        &self,
        operation: &GlueOperation,
        readable: RegisterSet,
        offered: Option<Register>,
        spare: &mut Spare,
    ) -> Result<Register, Failure> {
        let banks = &self.catalog.banks;
        let bank = &banks[operation.result.expect("an operation that feeds another has a result")];
        let output = self.machine.forms[operation.form].outputs[0];
        let writable = self.catalog.accepted(self.machine, operation.form, output);
        let in_bank = bank.allocatable;
        let last_resort = if bank.width == Width::W32 { banks[Catalog::INTEGERS].allocatable } else { in_bank };
        for suitable in [writable & readable, writable & in_bank, readable & in_bank, in_bank, last_resort] {
            if let Some(offered) = offered
                && suitable.contains(offered)
            {
                return Ok(offered);
            }
            if let Some(borrowed) = self.lender.borrow_among(suitable & (in_bank | last_resort), spare) {
                return Ok(borrowed);
            }
        }
        Err(Failure::NoScratch(last_resort))
    }

    /// Whether the operation is the machine's copy, and its source is the register that is to get its result.
    fn copies_to_itself(&mut self, operation: &GlueOperation, result: Register) -> bool {
        let Some(sequence) = self.glue.sequence(INTEGER_COPY) else { return false };
        let copy = &sequence[0];
        let from_result = copy.inputs.iter().map(|&input| match input {
            GlueField::Source => GlueField::Register(result),
            other => other,
        });
        copy.form == operation.form && from_result.eq(operation.inputs.iter().copied())
    }
}
