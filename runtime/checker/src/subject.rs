//! The inputs of a check, and the questions that several passes ask of them.

use crate::Violation;
use crate::guards::Guard;
use crate::violation::Checked;
use mdl_core::{Description, Form, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin, Schedule};
use mdl_ir::{Function, Inst, Kind, Operand, TagTree};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub machine: &'a Description,
    pub tags: &'a TagTree,
    pub function: &'a Function,
    pub schedule: &'a Schedule,
}

/// Where an operation stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site {
    pub segment: Label,
    pub bundle: usize,
    pub slot: usize,
}

impl<'a> Subject<'a> {
    pub fn form(self, operation: &Operation) -> &'a Form {
        &self.machine.forms[operation.form]
    }

    pub fn guard(self, operation: &Operation) -> Option<Guard> {
        Guard::of(self.form(operation), operation)
    }

    pub fn operation(self, site: Site) -> &'a Operation {
        &self.schedule.segments[site.segment].bundles[site.bundle][site.slot]
    }

    pub fn name(self, register: Register) -> &'a str {
        &self.machine.registers[register].name
    }

    pub fn inst(self, at: InstRef) -> Option<&'a Inst> {
        self.function.blocks.get(at.block)?.insts.get(at.index as usize)
    }

    /// The instruction that `operation` stands for, or `None` if only its semantics say what it does.
    pub fn witness(self, operation: &Operation) -> Option<&'a Inst> {
        let (Origin::Inst(at) | Origin::Recomputed(at)) = operation.origin else { return None };
        self.inst(at).filter(|inst| !matches!(inst.kind, Kind::Jump | Kind::Unreachable | Kind::EntryAddress(_)))
    }

    /// Whether `inst` reads a stack pointer that changes within the body.
    pub fn reads_moving_stack(self, inst: &Inst) -> bool {
        let pointer = self.machine.abi.stack_pointer;
        self.function.frame.is_some_and(|frame| frame.base != pointer)
            && inst.args.contains(&Operand::Register(pointer))
    }

    /// Whether `inst` gives the same result wherever it runs.
    pub fn is_invariant(self, inst: &Inst) -> bool {
        let is_plain = match inst.kind {
            Kind::Form(form) => self.machine.forms[form].effects.len() == 1,
            Kind::EntryAddress(_) => true,
            _ => false,
        };
        is_plain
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

    /// Runs `check` on each operation of a bundle, and gives a fault its place.
    pub fn check_bundle(
        self,
        segment: Label,
        bundle: usize,
        mut check: impl FnMut(Site, &'a Operation) -> Checked,
    ) -> Checked {
        for (slot, operation) in self.schedule.segments[segment].bundles[bundle].iter().enumerate() {
            let site = Site { segment, bundle, slot };
            check(site, operation).map_err(|fault| self.locate(site, fault))?;
        }
        Ok(())
    }

    pub fn check_segment(self, segment: Label, mut check: impl FnMut(Site, &'a Operation) -> Checked) -> Checked {
        let bundles = self.schedule.segments[segment].bundles.len();
        (0..bundles).try_for_each(|bundle| self.check_bundle(segment, bundle, &mut check))
    }

    #[cold]
    pub fn locate(self, site: Site, fault: Violation) -> Violation {
        let operation = self.operation(site);
        Violation {
            position: Some((site.bundle as u32, site.slot as u32)),
            mnemonic: self.machine.forms.get(operation.form).map(|form| form.name.clone()),
            ..fault.in_segment(site.segment)
        }
    }
}
