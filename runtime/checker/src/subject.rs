//! The inputs of a check of a schedule, and the questions that several passes ask of them.
//!
//! Most of these questions index by an operation's form and fields, so they may be asked only once `fields` has
//! passed. [`CheckSubject::check_segment`] is how most passes walk the code. It gives each fault its place, so that a
//! pass need only say what is wrong.

use crate::Violation;
use crate::guards::OperationGuard;
use crate::violation::Checked;
use mdl_core::{Description, Form, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin, Schedule};
use mdl_ir::{Function, Inst, Kind, Operand, TagTree};

/// A schedule, which is not trusted, with the machine and the function that it is held against.
#[derive(Clone, Copy)]
pub struct CheckSubject<'a> {
    pub machine: &'a Description,
    pub tags: &'a TagTree,
    pub function: &'a Function,
    pub schedule: &'a Schedule,
}

/// Where an operation stands in a schedule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OperationSite {
    pub segment: Label,
    /// The bundle's position in the segment.
    pub bundle: usize,
    /// The operation's position in the bundle.
    pub slot: usize,
}

impl<'a> CheckSubject<'a> {
    pub fn form(self, operation: &Operation) -> &'a Form {
        &self.machine.forms[operation.form]
    }

    pub fn guard(self, operation: &Operation) -> Option<OperationGuard> {
        OperationGuard::of(self.form(operation), operation)
    }

    pub fn bundle(self, segment: Label, bundle: usize) -> &'a [Operation] {
        &self.schedule.segments[segment].bundles[bundle]
    }

    pub fn operation(self, site: OperationSite) -> &'a Operation {
        &self.bundle(site.segment, site.bundle)[site.slot]
    }

    pub fn register_name(self, register: Register) -> &'a str {
        &self.machine.registers[register].name
    }

    /// The function's instruction at this place, if there is one.
    pub fn inst(self, at: InstRef) -> Option<&'a Inst> {
        self.function.blocks.get(at.block)?.insts.get(at.index as usize)
    }

    /// The instruction that `operation` stands for, or `None` if only its semantics say what it does.
    ///
    /// An engine may carry out a plain jump or an address in the frame by any operations that it likes, so those
    /// instructions are no use as witnesses.
    pub fn witness(self, operation: &Operation) -> Option<&'a Inst> {
        let (Origin::Inst(at) | Origin::Recomputed(at)) = operation.origin else { return None };
        let inst = self.inst(at)?;
        match inst.kind {
            Kind::Jump | Kind::Unreachable | Kind::EntryAddress(_) => None,
            _ => Some(inst),
        }
    }

    /// Whether `inst` reads a stack pointer that changes within the function's body, as it does for `alloca`. Such a
    /// function has another register as the base of its frame.
    pub fn reads_moving_stack(self, inst: &Inst) -> bool {
        let stack_pointer = self.machine.abi.stack_pointer;
        let stack_moves = self.function.frame.is_some_and(|frame| frame.base != stack_pointer);
        stack_moves && inst.args.contains(&Operand::Register(stack_pointer))
    }

    /// Whether `inst` gives the same result wherever it runs, so that it may be rematerialised or left out.
    pub fn is_invariant(self, inst: &Inst) -> bool {
        let has_one_effect = match inst.kind {
            Kind::Form(form) => self.machine.forms[form].effects.len() == 1,
            Kind::EntryAddress(_) => true,
            _ => false,
        };
        has_one_effect
            && inst.results.len() == 1
            && inst.access.is_none()
            && inst.uses().next().is_none()
            && !self.reads_moving_stack(inst)
    }

    /// The register in a field, unless it is one that never changes.
    pub fn variable_register(self, operation: &Operation, operand: u8) -> Option<Register> {
        match operation.fields[operand as usize] {
            Field::Register(register) if self.machine.registers[register].constant.is_none() => Some(register),
            _ => None,
        }
    }

    /// The registers that `operation` changes, or may change if it has a guard.
    pub fn written_registers(self, operation: &Operation) -> impl Iterator<Item = Register> {
        let outputs = &self.form(operation).outputs;
        outputs.iter().filter_map(move |&output| self.variable_register(operation, output))
    }

    /// Runs `check` on each operation of a bundle, and gives a fault its place.
    pub fn check_bundle(
        self,
        segment: Label,
        bundle: usize,
        mut check: impl FnMut(OperationSite, &'a Operation) -> Checked,
    ) -> Checked {
        for (slot, operation) in self.bundle(segment, bundle).iter().enumerate() {
            let site = OperationSite { segment, bundle, slot };
            check(site, operation).map_err(|fault| self.locate(site, fault))?;
        }
        Ok(())
    }

    /// Runs `check` on each operation of a segment, and gives a fault its place.
    pub fn check_segment(
        self,
        segment: Label,
        mut check: impl FnMut(OperationSite, &'a Operation) -> Checked,
    ) -> Checked {
        for bundle in 0..self.schedule.segments[segment].bundles.len() {
            self.check_bundle(segment, bundle, &mut check)?;
        }
        Ok(())
    }

    /// Places `fault` at an operation, whose form need not exist.
    #[cold]
    pub fn locate(self, site: OperationSite, fault: Violation) -> Violation {
        let operation = self.operation(site);
        Violation {
            position: Some((site.bundle as u32, site.slot as u32)),
            mnemonic: self.machine.forms.get(operation.form).map(|form| form.name.clone()),
            ..fault.in_segment(site.segment)
        }
    }
}
