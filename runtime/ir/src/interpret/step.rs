//! Executing instructions within a function.

use super::Interpreter;
use super::memory::{Step, fault};
use crate::{Address, Inst, Kind, Manner, Operand, Target, Value};
use mdl_core::{Opcode, Register, eval};

/// The result of a load that did not happen. It is not 0, so that a pass that relies on it is found out.
const UNSPECIFIED: u64 = 0xdead_beef_dead_beef;

impl Interpreter<'_> {
    /// Runs until the outermost function returns, which leaves its results in `passed`.
    pub(super) fn execute(&mut self) -> Step<()> {
        loop {
            let inst = &self.current.routine.function.blocks[self.current.block].insts[self.current.begun];
            self.current.begun += 1;
            self.steps += 1;
            if self.steps > self.limit {
                return fault(format!("the limit of {} steps is reached", self.limit));
            }
            match &inst.kind {
                Kind::Op(opcode) => self.primitive(*opcode, &inst.args, inst)?,
                Kind::Guarded(opcode) => self.guarded(*opcode, inst)?,
                Kind::Form(form) | Kind::Intrinsic(form) => self.form(*form, inst)?,
                Kind::LoopStart(_) => {
                    self.give(inst, 0);
                    self.set(inst.results[1], self.read(&inst.args[0])?);
                }
                Kind::LoopEnd(_) => {
                    let counter = self.word(inst, 1)?;
                    self.give(inst, counter - u32::from(counter > 1));
                    self.take_edge(usize::from(counter <= 1))?;
                }
                Kind::Call(signature) if signature.manner != Manner::Tail => self.call(signature, inst)?,
                Kind::Call(signature) | Kind::TailCall(signature) => {
                    if !self.tail_call(signature, inst)? {
                        return Ok(());
                    }
                }
                Kind::SlotAddress(_) | Kind::VariadicAddress if self.current.routine.function.frame.is_some() => {
                    return fault("a function with a frame names it only by `entry_address` and its base register");
                }
                Kind::SlotAddress(slot) => {
                    self.give(inst, self.current.body_pointer + self.current.routine.slots[*slot])
                }
                Kind::VariadicAddress | Kind::FrameAddress => self.give(inst, self.current.entry_pointer),
                Kind::ReturnAddress => {
                    // Only a block has an address here, so all the calls of one block share theirs.
                    let caller = self.callers.last();
                    self.give(inst, caller.map_or(0, |caller| caller.routine.block_address(caller.block)));
                }
                Kind::Barrier => {}
                Kind::Assembly(_) => return fault("inline assembly runs only as the operations that it names"),
                Kind::EntryAddress(offset) => self.give(inst, self.current.entry_pointer.wrapping_add_signed(*offset)),
                Kind::StackSave => self.give(inst, self.current.stack_pointer),
                Kind::StackRestore => self.current.stack_pointer = self.below(self.word(inst, 0)?, 0, 1)?,
                Kind::Alloca(align) => {
                    let address = self.below(self.current.stack_pointer, self.word(inst, 0)?.into(), *align)?;
                    let outgoing = self.current.routine.function.frame.map_or(0, |frame| frame.outgoing);
                    self.current.stack_pointer = self.below(address, outgoing.into(), self.stack_alignment)?;
                    self.give(inst, address);
                }
                Kind::CopyMemory { align, may_overlap } => {
                    let (to, from, bytes) = (self.word(inst, 0)?, self.word(inst, 1)?, self.word(inst, 2)?);
                    self.memory.copy(to, from, bytes, *align, *may_overlap)?;
                }
                Kind::FillMemory { align } => {
                    let (to, byte, bytes) = (self.word(inst, 0)?, self.word(inst, 1)?, self.word(inst, 2)?);
                    self.memory.writable(to, bytes, *align)?.fill(byte as u8);
                }
                Kind::Jump => self.take_edge(0)?,
                Kind::Branch => self.take_edge(usize::from(self.word(inst, 0)? == 0))?,
                Kind::Switch(cases) => {
                    let value = self.word(inst, 0)?;
                    self.take_edge(cases.iter().position(|&case| case == value).map_or(0, |case| case + 1))?;
                }
                Kind::JumpTo => self.jump_to(self.word(inst, 0)?)?,
                Kind::Return => {
                    self.pass(&inst.args)?;
                    if !self.return_to_caller() {
                        return Ok(());
                    }
                }
                Kind::Unreachable => return fault("control reached `unreachable`"),
            }
        }
    }

    fn guarded(&mut self, opcode: Opcode, inst: &Inst) -> Step<()> {
        let (args, otherwise) = inst.args[1..].split_at(opcode.op.arity());
        match (self.word(inst, 0)?, inst.results.first()) {
            (1, _) => return self.primitive(opcode, args, inst),
            (0, None) => {}
            (0, Some(&result)) => {
                let unspecified = UNSPECIFIED & opcode.result_width().mask();
                self.set(result, otherwise.first().map_or(Ok(unspecified), |arg| self.read(arg))?);
            }
            (guard, _) => return fault(format!("a guard is {guard:#x}, not 0 or 1")),
        }
        Ok(())
    }

    #[inline(always)]
    fn primitive(&mut self, opcode: Opcode, args: &[Operand], inst: &Inst) -> Step<()> {
        if opcode.width.is_vector() {
            return self.vector_primitive(opcode, args, inst);
        }
        let mut inputs = [0; 3];
        for (input, arg) in inputs.iter_mut().zip(args) {
            *input = self.read(arg)?;
        }
        if let Some((bytes, access)) = opcode.access_bytes().zip(inst.access.as_deref()) {
            if opcode.op.is_store() {
                return self.store(inputs[0] as u32, bytes, access.align, inputs[1]);
            }
            inputs[0] = self.load(inputs[0] as u32, bytes, access.align)?;
        }
        let result = match self.machine {
            Some(machine) if opcode.op.makes_nans() => machine.nans.apply(opcode, inputs),
            _ => eval::apply(opcode, inputs[0], inputs[1], inputs[2]),
        };
        self.set(inst.results[0], result);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn set(&mut self, value: Value, bits: u64) {
        self.values[self.current.first_value + value.index()] = bits;
    }

    fn give(&mut self, inst: &Inst, address: u32) {
        self.set(inst.results[0], address.into());
    }

    #[inline]
    pub(super) fn word(&self, inst: &Inst, index: usize) -> Step<u32> {
        Ok(self.read(&inst.args[index])? as u32)
    }

    #[inline(always)]
    pub(super) fn read(&self, operand: &Operand) -> Step<u64> {
        match *operand {
            Operand::Value(value) => Ok(self.values[self.current.first_value + value.index()]),
            Operand::Const(bits) => Ok(bits),
            Operand::Address(address) => self.address(address),
            Operand::Register(register) => self.register(register),
        }
    }

    fn address(&self, address: Address) -> Step<u64> {
        let start = match address.target {
            Target::Symbol(symbol) => self.layout.addresses[symbol],
            Target::Table(table) => self.current.routine.tables[table],
            Target::Return => unreachable!("the function has been verified"),
        };
        let sum = u64::from(start.wrapping_add_signed(address.offset));
        let Some((part, machine)) = address.part.zip(self.machine) else { return Ok(sum) };
        machine.relocations[part].value.evaluate(&|_| Some(sum)).map_or_else(|| fault("a relocation is not pure"), Ok)
    }

    fn register(&self, register: Register) -> Step<u64> {
        if self.machine.is_some_and(|machine| machine.abi.stack_pointer == register) {
            return Ok(self.current.stack_pointer.into());
        }
        if self.current.routine.function.frame.is_some_and(|frame| frame.base == register) {
            return Ok(self.current.body_pointer.into());
        }
        let constant = self.machine.and_then(|machine| machine.registers[register].constant);
        constant
            .map_or_else(|| fault("an operand's register is not a constant, the stack pointer or the frame's base"), Ok)
    }

    /// The aligned address of `bytes` of stack under `pointer`.
    pub(super) fn below(&self, pointer: u32, bytes: u64, align: u32) -> Step<u32> {
        let address = u64::from(pointer).saturating_sub(bytes) as u32 & !(align - 1);
        if address < self.stack_limit { fault("the stack overflows") } else { Ok(address) }
    }

    #[inline]
    pub(super) fn pass(&mut self, args: &[Operand]) -> Step<()> {
        self.passed.clear();
        for arg in args {
            self.passed.push(self.read(arg)?);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn take_edge(&mut self, index: usize) -> Step<()> {
        let blocks = &self.current.routine.function.blocks;
        let edge = &blocks[self.current.block].edges[index];
        let params = &blocks[edge.to].params;
        if self.vectors.is_empty() {
            self.pass(&edge.args)?;
            params.iter().enumerate().for_each(|(position, &param)| self.set(param, self.passed[position]));
        } else {
            let passed: Vec<_> = edge.args.iter().map(|arg| self.pieces(arg)).collect::<Step<_>>()?;
            params.iter().zip(passed).for_each(|(&param, pieces)| self.set_pieces(param, pieces));
        }
        (self.current.block, self.current.begun) = (edge.to, 0);
        Ok(())
    }

    pub(super) fn jump_to(&mut self, address: u32) -> Step<()> {
        let routine = self.current.routine;
        let edges = &routine.function.blocks[self.current.block].edges;
        match edges.iter().position(|edge| routine.block_address(edge.to) == address) {
            Some(index) => self.take_edge(index),
            None => fault(format!("jump to {address:#x}, where none of the block's edges leads")),
        }
    }
}
