//! Writes one instruction, with the moves that its own operands and the calling convention ask for.
//!
//! The allocator only hints at the registers of arguments and results, and at one register for both ends of a tied
//! operand. So each such instruction has a parallel move before or after it, which is empty where the hints were met.

use super::glue::GlueJob;
use super::spare::Spare;
use super::writer::RunWriter;
use crate::forms::{blank_fields, result_holding, tied_value, transfer_to, value_inputs};
use crate::registers::positions::{AFTER, Position, READ, WRITE};
use crate::registers::{MoveList, PlaceMove, ValuePlace};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::RunExit;
use mdl_core::plan::Transfer;
use mdl_core::{Form, FormId, OperandKind, Register};
use mdl_ir::schedule::{Field, InstRef, Operation, Origin};
use mdl_ir::{Inst, Kind, Operand, Param, Signature, Type, Value};
use smallvec::SmallVec;

/// How a call or a tail call reaches its callee.
struct CallRoute {
    /// `None` if the machine has no such operation.
    transfer: Option<Transfer>,
    target: Field,
    /// Where each value that the instruction reads must be. The callee's address comes first, if that is a value.
    params: SmallVec<[Param; 8]>,
}

impl CallRoute {
    fn direct(transfer: Option<Transfer>, target: Field, signature: &Signature) -> CallRoute {
        CallRoute { transfer, target, params: SmallVec::from_slice(&signature.params) }
    }

    fn through(transfer: Option<Transfer>, register: Register, signature: &Signature) -> CallRoute {
        let mut route = CallRoute::direct(transfer, Field::Register(register), signature);
        route.params.insert(0, Param::in_register(Type::I32, register));
        route
    }
}

impl RunWriter<'_, '_> {
    pub(super) fn write_inst(&mut self, inst: &Inst, at: InstRef, gap: Position) -> Result<(), Failure> {
        let is_left_for_later = |result: &Value| self.allocation.register(*result, gap + WRITE).is_none();
        let stack_pointer = self.machine.abi.stack_pointer;
        match &inst.kind {
            // A constant that has no register here is computed where it gets one.
            Kind::Form(_) | Kind::EntryAddress(_) if inst.results.first().is_some_and(is_left_for_later) => Ok(()),
            &Kind::Form(form) => self.write_form(inst, form, at, gap),
            &Kind::EntryAddress(offset) => {
                let dest = self.operand_register(inst.results[0], gap + WRITE);
                self.entry_address(offset, dest, Spare::during_instruction(gap))
            }
            Kind::StackSave => {
                let dest = self.operand_register(inst.results[0], gap + WRITE);
                self.copy_in_place(stack_pointer, dest, at, gap)
            }
            Kind::ReturnAddress => {
                let dest = self.operand_register(inst.results[0], gap + WRITE);
                self.copy_in_place(self.machine.abi.link, dest, at, gap)
            }
            Kind::StackRestore => {
                let saved = inst.uses().next().expect("selection has put the saved pointer in a value");
                self.copy_in_place(self.operand_register(saved, gap + READ), stack_pointer, at, gap)
            }
            Kind::Call(signature) => self.write_call(inst, signature, at, gap),
            Kind::TailCall(signature) => self.write_tail_call(inst, signature, at, gap),
            Kind::Return => self.write_return(inst, at, gap),
            // Plain jumps are added once the layout is known.
            _ => Ok(()),
        }
    }

    fn operand_register(&self, value: Value, position: Position) -> Register {
        self.allocation.register(value, position).expect("a value has a register where an operation names it")
    }

    /// No access to memory may cross this copy. That of the stack pointer marks or ends the life of a variable-length array.
    fn copy_in_place(&mut self, source: Register, dest: Register, at: InstRef, gap: Position) -> Result<(), Failure> {
        let job = GlueJob { origin: Origin::Inst(at), memory: Memory::Barrier, ..GlueJob::integer_copy(source, dest) };
        self.write_glue(job, Spare::during_instruction(gap))
    }

    fn write_call(&mut self, inst: &Inst, signature: &Signature, at: InstRef, gap: Position) -> Result<(), Failure> {
        let route = if let Operand::Address(callee) = inst.args[0] {
            CallRoute::direct(self.catalog.call, Field::Address(callee), signature)
        } else {
            let register = self.selector.indirect_call_register();
            let register = register.ok_or(Failure::Lacks("temporary register for an indirect call"))?;
            CallRoute::through(self.catalog.call_register, register, signature)
        };
        let transfer = route.transfer.ok_or(Failure::Lacks("call"))?;
        let link = self.machine.abi.link;
        if !transfer.writes(link) {
            self.write_glue(GlueJob::return_address(link), Spare::between(gap, gap))?;
        }
        self.pass(inst, &route.params, gap)?;
        self.push_transfer(transfer, route.target, at);
        self.continue_in_new_run(RunExit::Call);
        self.receive(&inst.results, &signature.results, gap + AFTER)
    }

    fn write_tail_call(
        &mut self,
        inst: &Inst,
        signature: &Signature,
        at: InstRef,
        gap: Position,
    ) -> Result<(), Failure> {
        let route = if let Operand::Address(callee) = inst.args[0] {
            CallRoute::direct(self.catalog.jump, Field::Address(callee), signature)
        } else {
            let register = self.selector.tail_call_register().ok_or(Failure::Lacks("register for a tail call"))?;
            CallRoute::through(self.catalog.jump_register, register, signature)
        };
        self.pass(inst, &route.params, gap)?;
        self.epilogue(&route.params)?;
        self.push_transfer(route.transfer.ok_or(Failure::Lacks("jump for a tail call"))?, route.target, at);
        Ok(())
    }

    fn write_return(&mut self, inst: &Inst, at: InstRef, gap: Position) -> Result<(), Failure> {
        let results = &self.selected.function.signature.results;
        self.pass(inst, results, gap)?;
        self.epilogue(results)?;
        let jump = self.catalog.ret.ok_or(Failure::Lacks("jump through the link register"))?;
        self.push_transfer(jump, Field::Register(self.machine.abi.link), at);
        Ok(())
    }

    fn push_transfer(&mut self, transfer: Transfer, target: Field, at: InstRef) {
        let mut operation = transfer_to(transfer, target, Origin::Inst(at), self.location);
        self.fit_to_clusters(&mut operation);
        self.push(operation, Memory::None);
    }

    /// Moves the values that the instruction reads to the registers of `params`.
    fn pass(&mut self, inst: &Inst, params: &[Param], gap: Position) -> Result<(), Failure> {
        let mut moves: SmallVec<[PlaceMove; 8]> = SmallVec::new();
        for (value, param) in inst.uses().zip(params) {
            let Some(register) = param.register else { continue };
            let from = self.live_place(value, gap);
            moves.push(PlaceMove { from, to: ValuePlace::Register(register), bank: self.selected.banks[value] });
        }
        self.parallel_move(&moves, Spare::between(gap, gap + WRITE))
    }

    /// Moves values from the registers of `params`, in which they arrive, to their places at `position`.
    pub(super) fn receive(&mut self, values: &[Value], params: &[Param], position: Position) -> Result<(), Failure> {
        let mut moves: SmallVec<[PlaceMove; 8]> = SmallVec::new();
        for (&value, param) in values.iter().zip(params) {
            // A value that nothing reads has no place.
            if let Some(register) = param.register
                && let Some(to) = self.allocation.place(value, position)
            {
                moves.push(PlaceMove { from: ValuePlace::Register(register), to, bank: self.selected.banks[value] });
            }
        }
        self.parallel_move(&moves, Spare::between(position, position))
    }

    fn live_place(&self, value: Value, position: Position) -> ValuePlace {
        self.allocation.place(value, position).expect("a live value has a place")
    }

    fn write_form(&mut self, inst: &Inst, id: FormId, at: InstRef, gap: Position) -> Result<(), Failure> {
        let form = &self.machine.forms[id];
        let moves = self.operand_moves(inst, form, gap);
        if !moves.is_empty() {
            self.parallel_move(&moves, Spare::between(gap, gap + READ))?;
        }

        let mut operation = self.without_values(inst, id, Origin::Inst(at));
        for (value, operand) in value_inputs(inst, form) {
            if !form.outputs.contains(&operand) {
                let copy = self.allocation.operand_copy(gap, operand);
                let holder = copy.or_else(|| result_holding(inst, form, operand)).unwrap_or(value);
                operation.fields[usize::from(operand)] = Field::Register(self.operand_register(holder, gap + READ));
            }
        }
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            operation.fields[usize::from(operand)] = Field::Register(self.operand_register(result, gap + WRITE));
        }
        let memory = inst.access.as_deref().map_or(Memory::None, |&access| Memory::Access(access));
        self.push_anywhere(operation, memory, Spare::during_instruction(gap))?;

        if sets_up_loop(form) {
            let setup = (self.current, self.code.runs[self.current].steps.len() - 1);
            for &state in &inst.results {
                self.loop_starts.entry(state).or_default().setup = Some(setup);
            }
        }
        Ok(())
    }

    /// The moves that fill tied results with their old values, and operand copies with their values.
    fn operand_moves(&self, inst: &Inst, form: &Form, gap: Position) -> MoveList {
        let fill = |source: Value, dest: Value, bank| PlaceMove {
            from: self.live_place(source, gap),
            to: self.live_place(dest, gap + READ),
            bank,
        };
        let mut moves = MoveList::new();
        for (&result, &output) in inst.results.iter().zip(&form.outputs) {
            if let Some(old) = tied_value(inst, form, output) {
                moves.push(fill(old, result, self.selected.banks[result]));
            }
        }
        for (value, operand) in value_inputs(inst, form) {
            if !form.outputs.contains(&operand)
                && let Some(copy) = self.allocation.operand_copy(gap, operand)
            {
                moves.push(fill(value, copy, self.selected.banks[value]));
            }
        }
        moves
    }

    /// Computes a constant again, into `dest`.
    pub(super) fn recompute(&mut self, at: InstRef, dest: Register, spare: Spare) -> Result<(), Failure> {
        let inst = &self.selected.function.blocks[at.block].insts[at.index as usize];
        match inst.kind {
            Kind::Form(form) => {
                debug_assert!(inst.uses().next().is_none(), "a constant reads no value");
                let mut operation = self.without_values(inst, form, Origin::Recomputed(at));
                operation.fields[usize::from(self.machine.forms[form].outputs[0])] = Field::Register(dest);
                self.push_anywhere(operation, Memory::None, spare)
            }
            Kind::EntryAddress(offset) => self.entry_address(offset, dest, spare),
            _ => unreachable!("only forms and frame addresses are constants"),
        }
    }

    /// The instruction's operation, with blanks for the registers of its values and its results.
    fn without_values(&self, inst: &Inst, id: FormId, origin: Origin) -> Operation {
        let form = &self.machine.forms[id];
        let mut fields = blank_fields(form);
        for (&arg, operand) in inst.args.iter().zip(form.arguments()) {
            let operand = usize::from(operand);
            if let OperandKind::Label(_) = form.operands[operand].kind {
                // It is set to its target when the edge that it stands for is written.
                fields[operand] = Field::Label(self.current);
                continue;
            }
            fields[operand] = match arg {
                Operand::Value(_) => continue,
                Operand::Register(register) => Field::Register(register),
                Operand::Address(address) => Field::Address(address),
                Operand::Const(word) => Field::Word(word as u32),
            };
        }
        Operation { form: id, fields, origin, location: self.location }
    }
}

/// The set-up of a hardware loop is the only form that names a label without jumping.
fn sets_up_loop(form: &Form) -> bool {
    form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_))) && form.jump().is_none()
}
