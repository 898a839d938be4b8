//! Writes one instruction, with the moves that its ties and the calling convention ask for.

use super::glue::INTEGER_COPY;
use super::spare::Spare;
use super::{Writer, transfer};
use crate::registers::positions::{AFTER, Point, READ, STRIDE, Span, WRITE};
use crate::registers::{Move, Place, tied_copy};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::RunExit;
use mdl_core::{FormId, OperandKind, Register};
use mdl_ir::schedule::{Field, InstRef, Operation, Origin};
use mdl_ir::{Inst, Kind, Operand, Param, Value};

impl Writer<'_, '_> {
    pub(super) fn write_inst(&mut self, inst: &Inst, origin: InstRef, gap: Point) -> Result<(), Failure> {
        let (catalog, abi) = (&self.selector.abilities.catalog, &self.selector.machine.abi);
        let spare = Spare::around([Span { start: gap, end: gap + STRIDE }; 2]);
        let result = inst.results.first().and_then(|&result| self.register(result, gap + WRITE));
        match &inst.kind {
            Kind::Form(_) | Kind::EntryAddress(_) if result.is_none() && !inst.results.is_empty() => Ok(()),
            &Kind::Form(form) => self.write_form(inst, form, origin, gap),
            &Kind::EntryAddress(offset) => self.entry_address(offset, result, spare),
            Kind::StackSave => self.request(
                INTEGER_COPY,
                [Some(abi.stack_pointer), result],
                spare,
                Origin::Inst(origin),
                Memory::Barrier,
            ),
            Kind::StackRestore => {
                let source = inst.uses().next().and_then(|value| self.register(value, gap + READ));
                self.request(
                    INTEGER_COPY,
                    [source, Some(abi.stack_pointer)],
                    spare,
                    Origin::Inst(origin),
                    Memory::Barrier,
                )
            }
            Kind::Call(signature) => {
                let (call, callee, through) = match inst.args[0] {
                    Operand::Address(address) => (catalog.call, Field::Address(address), None),
                    _ => {
                        let register = self
                            .selector
                            .indirect_call_register()
                            .ok_or(Failure::Lacks("temporary register for an indirect call"))?;
                        (
                            catalog.call_register,
                            Field::Register(register),
                            Some(Param::in_register(mdl_ir::Type::I32, register)),
                        )
                    }
                };
                self.pass(inst.uses().zip(through.iter().chain(&signature.params)), gap)?;
                let call = call.ok_or(Failure::Lacks("call"))?;
                self.push(transfer(call, callee, Origin::Inst(origin), self.location), Memory::None);
                self.cut(RunExit::Call);
                self.receive(&inst.results, &signature.results, gap + AFTER)
            }
            Kind::Return => {
                self.pass(inst.uses().zip(&self.selected.function.signature.results), gap)?;
                self.epilogue(&self.selected.function.signature.results)?;
                let ret = catalog.ret.ok_or(Failure::Lacks("jump through the link register"))?;
                self.push(transfer(ret, Field::Register(abi.link), Origin::Inst(origin), self.location), Memory::None);
                Ok(())
            }
            Kind::TailCall(signature) => self.tail_call(inst, &signature.params, origin, gap),
            _ => Ok(()),
        }
    }

    fn tail_call(&mut self, inst: &Inst, params: &[Param], origin: InstRef, gap: Point) -> Result<(), Failure> {
        let catalog = &self.selector.abilities.catalog;
        let mut passed = params.to_vec();
        let (jump, callee) = match inst.args[0] {
            Operand::Address(address) => (catalog.jump, Field::Address(address)),
            _ => {
                let register = self.selector.tail_call_register().ok_or(Failure::Lacks("register for a tail call"))?;
                passed.insert(0, Param::in_register(mdl_ir::Type::I32, register));
                (catalog.jump_register, Field::Register(register))
            }
        };
        self.pass(inst.uses().zip(&passed), gap)?;
        self.epilogue(&passed)?;
        let jump = jump.ok_or(Failure::Lacks("jump for a tail call"))?;
        self.push(transfer(jump, callee, Origin::Inst(origin), self.location), Memory::None);
        Ok(())
    }

    fn pass<'p>(&mut self, values: impl Iterator<Item = (Value, &'p Param)>, gap: Point) -> Result<(), Failure> {
        let moves = values.filter_map(|(value, param)| {
            Some(Move {
                from: self.allocation.place(value, gap)?,
                to: Place::Register(param.register?),
                bank: self.selected.banks[value],
            })
        });
        self.parallel_move(moves.collect(), Spare::around([Span::at(gap), Span::at(gap + WRITE)]))
    }

    pub(super) fn receive(&mut self, values: &[Value], params: &[Param], point: Point) -> Result<(), Failure> {
        let moves = values.iter().zip(params).filter_map(|(&value, param)| {
            Some(Move {
                from: Place::Register(param.register?),
                to: self.allocation.place(value, point)?,
                bank: self.selected.banks[value],
            })
        });
        self.parallel_move(moves.collect(), Spare::around([Span::at(point); 2]))
    }

    fn write_form(&mut self, inst: &Inst, id: FormId, origin: InstRef, gap: Point) -> Result<(), Failure> {
        let form = &self.selector.machine.forms[id];
        let (allocation, mut ties) = (self.allocation, Vec::new());
        for (&result, output) in inst.results.iter().zip(&form.outputs) {
            let old = form.inputs.iter().position(|input| input == output).and_then(|input| inst.args[input].value());
            let places = old.and_then(|old| allocation.place(old, gap)).zip(allocation.place(result, gap + READ));
            ties.extend(places.map(|(from, to)| Move { from, to, bank: self.selected.banks[result] }));
        }
        let stand_in = |operand: u8| allocation.stand_ins.get(&(gap, operand)).copied();
        for (arg, &operand) in inst.args.iter().zip(&form.inputs) {
            let Some((value, copy)) = arg.value().zip(stand_in(operand)) else { continue };
            let places = allocation.place(value, gap).zip(allocation.place(copy, gap + READ));
            ties.extend(places.map(|(from, to)| Move { from, to, bank: self.selected.banks[value] }));
        }
        self.parallel_move(ties, Spare::around([Span::at(gap), Span::at(gap + READ)]))?;
        let read = |value: Value, operand: u8| {
            self.register(stand_in(operand).or(tied_copy(form, inst, operand)).unwrap_or(value), gap + READ)
        };
        let operation = self.operation(inst, id, Origin::Inst(origin), read, |value| self.register(value, gap + WRITE));
        let memory = inst.access.as_deref().map_or(Memory::None, |&access| Memory::Access(access));
        self.push_anywhere(operation, memory, Spare::around([Span { start: gap, end: gap + STRIDE }; 2]))?;
        if form.jump().is_none() && form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_))) {
            let setup = (self.current, self.code.runs[self.current].steps.len() - 1);
            inst.results.iter().for_each(|&token| self.loops.entry(token).or_default().setup = Some(setup));
        }
        Ok(())
    }

    /// A label is filled in when the edge that it stands for is written.
    pub(super) fn operation(
        &self,
        inst: &Inst,
        id: FormId,
        origin: Origin,
        read: impl Fn(Value, u8) -> Option<Register>,
        written: impl Fn(Value) -> Option<Register>,
    ) -> Operation {
        let form = &self.selector.machine.forms[id];
        let mut fields = smallvec::smallvec![Field::Word(0); form.operands.len()];
        for (&arg, operand) in inst.args.iter().zip(form.arguments()) {
            fields[operand as usize] = match arg {
                _ if matches!(form.operands[operand as usize].kind, OperandKind::Label(_)) => {
                    Field::Label(self.current)
                }
                Operand::Value(value) => read(value, operand).map_or(Field::Word(0), Field::Register),
                Operand::Register(register) => Field::Register(register),
                Operand::Address(address) => Field::Address(address),
                Operand::Const(word) => Field::Word(word as u32),
            };
        }
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            fields[operand as usize] = written(result).map_or(Field::Word(0), Field::Register);
        }
        Operation { form: id, fields, origin, location: self.location }
    }
}
