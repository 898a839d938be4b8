//! The harness's jumps and calls, and the addresses of its code.

use super::WhyUntested;
use super::harness::{GlueEnds, Harness};
use crate::tuning::SLACK;
use mdl_core::plan::{Catalog, Transfer};
use mdl_core::{FormId, Register};
use mdl_ir::schedule::{Field, Label};
use mdl_ir::{Address, Target};

impl Harness<'_, '_> {
    /// Adds an empty bundle if a jump may lead to the next one, and that may not hold these forms then.
    pub fn pad_for(&mut self, mut forms: impl Iterator<Item = FormId>) {
        let exclusions = &self.machine.jump_exclusions;
        let is_excluded = |form: FormId| {
            exclusions.at_target.contains(form) || exclusions.after.iter().any(|rule| rule.first.contains(form))
        };
        if forms.any(is_excluded) && self.code.is_at_label() {
            self.code.idle(1);
        }
    }

    pub fn ret(&mut self) -> Result<(), WhyUntested> {
        let ret = self.catalog.ret.ok_or("the machine has no plain return")?;
        self.transfer(ret, Field::Register(self.machine.abi.link))
    }

    pub fn jump(&mut self, label: Label) -> Result<(), WhyUntested> {
        self.jump_to(Field::Label(label))
    }

    pub fn jump_to(&mut self, target: Field) -> Result<(), WhyUntested> {
        self.transfer(self.catalog.jump.ok_or("the machine has no plain jump to a label")?, target)
    }

    /// Jumps through the link register, which reaches any address.
    pub fn jump_far(&mut self, target: Address) -> Result<(), WhyUntested> {
        self.set_link(target)?;
        self.ret()
    }

    pub fn halt(&mut self) -> Result<(), WhyUntested> {
        let again = self.code.label();
        self.code.place(again);
        self.jump(again)
    }

    /// Calls `target`, and places `back` where the callee returns: right after the call, without the usual wait.
    pub fn call(&mut self, target: Field, back: Label) -> Result<(), WhyUntested> {
        if let Some(call) = self.catalog.call.filter(|call| call.writes(self.machine.abi.link)) {
            self.transfer(call, target)?;
        } else {
            self.code.take_address(back);
            self.set_link(RETURN_ADDRESS)?;
            self.jump_to(target)?;
        }
        self.code.bundles.truncate(self.code.bundles.len() - SLACK);
        self.code.place(back);
        Ok(())
    }

    pub fn call_and_wait(&mut self, target: Field) -> Result<(), WhyUntested> {
        let back = self.code.label();
        self.call(target, back)?;
        self.code.idle(SLACK);
        Ok(())
    }

    /// Puts the label's address in a register. A jump must follow before any label does.
    pub fn set_to_label(&mut self, register: Register, label: Label) -> Result<(), WhyUntested> {
        self.code.take_address(label);
        self.set_address(register, RETURN_ADDRESS)
    }

    fn set_link(&mut self, address: Address) -> Result<(), WhyUntested> {
        let register = self.borrow()?;
        self.set_address(register, address)?;
        self.busy.remove(register);
        self.copy([Catalog::INTEGERS; 2], register, self.machine.abi.link)
    }

    fn set_address(&mut self, register: Register, address: Address) -> Result<(), WhyUntested> {
        let sequence = self.glue.constant_address(address).ok_or("the machine cannot put an address in a register")?;
        self.sequence(&sequence, GlueEnds { result: Some(register), ..GlueEnds::default() })
    }

    fn transfer(&mut self, Transfer { form, link, .. }: Transfer, target: Field) -> Result<(), WhyUntested> {
        let field = |operand| match link {
            Some((linking, register)) if linking == operand => Field::Register(register),
            _ => target,
        };
        let fields: Vec<Field> = (0..self.machine.forms[form].operands.len() as u8).map(field).collect();
        let operation = self.admitting(form, &fields).ok_or("no jump takes the link register")?;
        self.push(operation);
        Ok(())
    }
}

/// It stands for the label that the code was last told to take the address of.
const RETURN_ADDRESS: Address = Address { target: Target::Return, offset: 0, part: None };
