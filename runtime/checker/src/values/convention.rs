//! Verifies the calling convention: what must hold at a call and at a return, given what holds at entry.
//!
//! At entry each preserved register, and the link register, holds a symbol for its own value at entry. Saving and
//! restoring such a register then needs no rule of its own. The symbol travels through the stack like any other, and
//! must be back at each return. A call demands its arguments in their registers, and then empties every register that
//! the callee may change.
//!
//! For example, an engine might keep `v0` across a call in a register that is not preserved:
//!
//! ```text
//! r11 = mov r3          r11 = {v0}
//! call f                r11 = {}
//! r3 = add r3, r11      `x` should hold v0, but holds nothing live
//! ```
//!
//! All of these demands are made after the delay slots of the call or the return.

use super::state::SymbolicState;
use super::symbols::{Symbolic, SymbolicId};
use super::walk::SegmentWalker;
use crate::Rule;
use crate::subject::CheckSubject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Description, Register, Width};
use mdl_ir::{Function, Inst, Kind, Operand, Param, Signature, Value};

/// The registers that a function must give back as it got them, apart from the stack pointer.
fn preserved_registers(machine: &Description) -> impl Iterator<Item = Register> {
    let abi = &machine.abi;
    abi.preserved
        .iter()
        .filter(|&register| register != abi.stack_pointer && machine.registers[register].constant.is_none())
}

impl SegmentWalker<'_> {
    /// Sets up what holds when the function is entered.
    pub fn entry_state(&mut self) -> Checked<&SymbolicState> {
        let CheckSubject { machine, function, .. } = self.subject;
        for register in preserved_registers(machine).chain([machine.abi.link]) {
            let at_entry = self.symbols.intern(Symbolic::AtEntry(register));
            self.state.set_register(register, &[at_entry]);
        }
        let stack_address = self.symbols.intern(Symbolic::StackAddress(0));
        let stack_top = self.symbols.intern(Symbolic::StackTop(0));
        self.state.set_register(machine.abi.stack_pointer, &[stack_address, stack_top]);
        self.receive(&function.blocks[Function::ENTRY].params, &function.signature.params)?;
        Ok(&self.state)
    }

    /// Requires the target of the jump that carries out `inst` to be its callee or, for a return, the caller.
    pub fn require_destination(&mut self, target: &[SymbolicId], inst: &Inst) -> Checked {
        let wanted = if matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)) {
            let callee = inst.args.first().and_then(|&callee| self.symbols.of_operand(callee, Width::W32));
            let Some(callee) = callee else { reject!(Structure, "its instruction names no callee") };
            callee
        } else {
            self.symbols.intern(Symbolic::AtEntry(self.subject.machine.abi.link))
        };
        self.require_held(Rule::Value, "its target", target, wanted)
    }

    /// Checks a call, and leaves the state as it is when the callee has returned.
    pub fn make_call(&mut self, inst: &Inst, signature: &Signature) -> Checked {
        self.require_call_arguments(inst, signature)?;
        let return_address = self.symbols.intern(Symbolic::RETURN_ADDRESS);
        self.require_in_register(Rule::Value, self.subject.machine.abi.link, return_address)?;
        self.require_frame()?;
        let kept = self.kept_by_calls | signature.spared.unwrap_or_default();
        self.state.retain_registers(|register, _| kept.contains(register));
        self.receive(&inst.results, &signature.results)
    }

    /// Checks a return or a tail call.
    pub fn leave_function(&mut self, inst: &Inst) -> Checked {
        let machine = self.subject.machine;
        if let Kind::TailCall(signature) = &inst.kind {
            self.require_call_arguments(inst, signature)?;
            // The callee returns straight to this function's caller.
            self.require_restored(machine.abi.link)?;
        } else {
            self.require_passed(&inst.args, &self.subject.function.signature.results)?;
        }
        let stack_at_entry = self.symbols.intern(Symbolic::StackAddress(0));
        self.require_in_register(Rule::Frame, machine.abi.stack_pointer, stack_at_entry)?;
        for register in preserved_registers(machine) {
            self.require_restored(register)?;
        }
        Ok(())
    }

    /// The first argument of `inst` is the callee, and the rest are passed to that.
    fn require_call_arguments(&self, inst: &Inst, signature: &Signature) -> Checked {
        self.require_passed(&inst.args[1..], &signature.params)?;
        // On some machines a callee reads its own address from a fixed register, so that must outlast the delay slots.
        if let Some(register) = self.subject.machine.abi.callee
            && let Some(address) = inst.args[0].value()
        {
            self.require_in_register(Rule::Value, register, self.symbols.of_value(address))?;
        }
        Ok(())
    }

    /// Puts the function's parameters, or a call's results, in their registers.
    fn receive(&mut self, values: &[Value], params: &[Param]) -> Checked {
        for (&value, param) in values.iter().zip(params) {
            let Some(register) = param.register else { reject!(Structure, "a received value has no register") };
            self.state.set_register(register, &[self.symbols.of_value(value)]);
        }
        Ok(())
    }

    /// Requires a call's arguments, or the function's results, to be in their registers.
    fn require_passed(&self, args: &[Operand], params: &[Param]) -> Checked {
        require!(args.len() == params.len(), Structure, "its instruction does not match the signature");
        for (arg, param) in args.iter().zip(params) {
            let (Some(value), Some(register)) = (arg.value(), param.register) else {
                reject!(Structure, "its instruction passes something other than a value in a register")
            };
            self.require_in_register(Rule::Value, register, self.symbols.of_value(value))?;
        }
        Ok(())
    }

    /// Requires a register to hold what it held at entry.
    fn require_restored(&mut self, register: Register) -> Checked {
        let at_entry = self.symbols.intern(Symbolic::AtEntry(register));
        self.require_in_register(Rule::Frame, register, at_entry)
    }

    fn require_in_register(&self, rule: Rule, register: Register, wanted: SymbolicId) -> Checked {
        self.require_held(rule, self.subject.register_name(register), &self.state.register(register), wanted)
    }
}
