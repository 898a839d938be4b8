//! The calling convention: what holds at entry, and what must hold at a call and at a return.

use super::state::State;
use super::step::Stepper;
use super::things::{Thing, ThingId};
use crate::Rule;
use crate::subject::Subject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Register, Width};
use mdl_ir::{Function, Inst, Kind, Operand, Param, Signature, Value};

impl<'a> Stepper<'a> {
    /// The registers that the function must give back as it got them, apart from the stack pointer.
    fn preserved(&self) -> impl Iterator<Item = Register> + use<'a> {
        let machine = self.subject.machine;
        let all = machine.abi.preserved.iter();
        all.filter(|&register| register != machine.abi.stack_pointer && machine.registers[register].constant.is_none())
    }

    pub fn entry_state(&mut self) -> Checked<State> {
        let Subject { machine, function, .. } = self.subject;
        for register in self.preserved().chain([machine.abi.link]) {
            self.state.set_register(register, &[self.things.id(Thing::Entry(register))]);
        }
        let pointer = [Thing::Stack(0), Thing::Top(0)].map(|thing| self.things.id(thing));
        self.state.set_register(machine.abi.stack_pointer, &pointer);
        self.receive(&function.blocks[Function::ENTRY].params, &function.signature.params)?;
        Ok(self.state.clone())
    }

    pub fn require_destination(&mut self, held: &[ThingId], inst: &Inst) -> Checked {
        let wanted = match (&inst.kind, inst.args.first()) {
            (Kind::Call(_) | Kind::TailCall(_), callee) => {
                callee.and_then(|&callee| self.things.of_operand(callee, Width::W32))
            }
            _ => Some(self.things.id(Thing::Entry(self.subject.machine.abi.link))),
        };
        let Some(wanted) = wanted else { reject!(Structure, "its instruction names no callee") };
        self.require_held(Rule::Value, "its target", held, wanted)
    }

    fn require_arguments(&mut self, inst: &Inst, signature: &Signature) -> Checked {
        self.require_passed(&inst.args[1..], &signature.params)?;
        // The callee may read its own address there, so it must outlast the delay slots.
        if let (Some(register), Some(address)) = (self.subject.machine.abi.callee, inst.args[0].value()) {
            self.require_in(Rule::Value, register, self.things.of_value(address))?;
        }
        Ok(())
    }

    pub fn enter_callee(&mut self, inst: &Inst, signature: &Signature) -> Checked {
        self.require_arguments(inst, signature)?;
        let next = self.things.id(Thing::Next);
        self.require_in(Rule::Value, self.subject.machine.abi.link, next)?;
        self.require_frame()?;
        self.state.retain_registers(|register, thing| self.survivors.contains(register) && thing != next);
        self.receive(&inst.results, &signature.results)
    }

    pub fn leave_function(&mut self, inst: &Inst) -> Checked {
        if let Kind::TailCall(signature) = &inst.kind {
            self.require_arguments(inst, signature)?;
            let link = self.subject.machine.abi.link;
            let return_address = self.things.id(Thing::Entry(link));
            self.require_in(Rule::Frame, link, return_address)?;
        } else {
            self.require_passed(&inst.args, &self.subject.function.signature.results)?;
        }
        let entry = self.things.id(Thing::Stack(0));
        self.require_in(Rule::Frame, self.subject.machine.abi.stack_pointer, entry)?;
        self.preserved().try_for_each(|register| {
            let entry = self.things.id(Thing::Entry(register));
            self.require_in(Rule::Frame, register, entry)
        })
    }

    fn receive(&mut self, values: &[Value], params: &[Param]) -> Checked {
        for (&value, param) in values.iter().zip(params) {
            let Some(register) = param.register else { reject!(Structure, "a received value has no register") };
            self.state.set_register(register, &[self.things.of_value(value)]);
        }
        Ok(())
    }

    fn require_passed(&self, args: &[Operand], params: &[Param]) -> Checked {
        require!(args.len() == params.len(), Structure, "its instruction does not match the signature");
        args.iter().zip(params).try_for_each(|(arg, param)| match arg.value().zip(param.register) {
            Some((value, register)) => self.require_in(Rule::Value, register, self.things.of_value(value)),
            None => reject!(Structure, "its instruction passes something other than a value in a register"),
        })
    }

    fn require_in(&self, rule: Rule, register: Register, wanted: ThingId) -> Checked {
        self.require_held(rule, self.subject.name(register), &self.state.register(register), wanted)
    }
}
