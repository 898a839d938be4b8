//! The two functions of a rewriting, and the questions that several passes ask of their instructions.

use crate::Violation;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Action, Description, Expr, Form, OperandKind};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Function, Inst, Kind, Operand, TagTree, Value};

#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub machine: &'a Description,
    pub tags: &'a TagTree,
    pub source: &'a Function,
    pub result: &'a Function,
}

/// How freely an instruction may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Pure,
    Access,
    /// The set-up of a hardware loop, or a read of a stack pointer that moves.
    Pinned,
    /// A call, or a save or restore of the stack pointer.
    Barrier,
    Terminator,
}

impl<'a> Change<'a> {
    pub fn form(self, inst: &Inst) -> Option<&'a Form> {
        if let Kind::Form(form) = inst.kind { self.machine.forms.get(form) } else { None }
    }

    pub fn role(self, inst: &Inst) -> Role {
        let Some(form) = self.form(inst) else {
            return match inst.kind {
                Kind::EntryAddress(_) => Role::Pure,
                Kind::Jump | Kind::Return | Kind::TailCall(_) | Kind::Unreachable => Role::Terminator,
                _ => Role::Barrier,
            };
        };
        if form.jump().is_some() {
            Role::Terminator
        } else if inst.access.is_some() {
            Role::Access
        } else if has_label(form) || !inst.args.iter().all(|&arg| self.is_steady(arg)) {
            Role::Pinned
        } else {
            Role::Pure
        }
    }

    /// Whether `operand` means the same wherever it can be read.
    pub fn is_steady(self, operand: Operand) -> bool {
        let Operand::Register(register) = operand else { return true };
        register == self.source.frame.map_or(self.machine.abi.stack_pointer, |frame| frame.base)
            || self.machine.registers[register].constant.is_some()
    }

    /// Whether two instructions compute the same from the same arguments.
    pub fn are_like(self, a: &Inst, b: &Inst) -> bool {
        a.kind == b.kind || self.form(a).zip(self.form(b)).is_some_and(|(a, b)| a.is_like(b, self.machine))
    }

    /// Whether `new` is like `old`, except that its load does not fault.
    pub fn is_made_dismissible(self, old: &Inst, new: &Inst) -> bool {
        let is_twin = |(old, new): (&Form, &Form)| {
            new.dismissible && new.is_like(&Form { dismissible: true, ..old.clone() }, self.machine)
        };
        self.form(old).zip(self.form(new)).is_some_and(is_twin)
    }

    pub fn stores(self, inst: &Inst) -> bool {
        self.form(inst).is_some_and(Form::acts_as_store)
    }

    /// Whether it is a store or a volatile load, which must run just as often as in the source.
    pub fn is_observable(self, inst: &Inst) -> bool {
        inst.access.as_ref().is_some_and(|access| access.volatile || self.stores(inst))
    }

    /// Whether it may run where the source would not run it.
    pub fn may_speculate(self, inst: &Inst) -> bool {
        match self.role(inst) {
            Role::Pure => true,
            Role::Access => !self.is_observable(inst) && !self.can_fault(inst),
            Role::Pinned | Role::Barrier | Role::Terminator => false,
        }
    }

    pub fn can_fault(self, inst: &Inst) -> bool {
        inst.access.as_ref().is_some_and(|access| !access.cannot_fault)
            && !self.form(inst).is_some_and(|form| form.dismissible)
    }

    /// Whether `later`, made `distance` iterations after `earlier`, must stay after it.
    pub fn conflict(self, earlier: &Inst, later: &Inst, distance: u32) -> bool {
        let (Some(first), Some(second)) = (&earlier.access, &later.access) else { return false };
        let second = if distance == 0 { **second } else { second.in_iteration(0, distance as i32) };
        first.volatile && second.volatile
            || (self.stores(earlier) || self.stores(later)) && first.may_alias(&second, self.tags)
    }

    /// The results of `inst` that are always 0 or 1.
    pub fn boolean_results(self, inst: &'a Inst) -> impl Iterator<Item = Value> {
        self.form(inst).into_iter().flat_map(move |form| {
            let compares = |output: u8| {
                form.write_of(output).is_some_and(|effect| match (&effect.guard, &effect.action) {
                    (None, Action::Write { value: Expr::Apply(opcode, _), .. }) => opcode.op.is_comparison(),
                    _ => false,
                })
            };
            let results = form.outputs.iter().zip(&inst.results);
            results.filter(move |&(&output, _)| self.is_flag(form, output) || compares(output)).map(|(_, &value)| value)
        })
    }

    /// For each value, whether the source shows it to be 0 or 1.
    pub fn source_booleans(self) -> IndexVec<Value, bool> {
        let mut booleans = index_vec![false; self.result.values.len()];
        for inst in self.source.blocks.iter().flat_map(|block| &block.insts) {
            let Some(form) = self.form(inst) else { continue };
            let flags = form.inputs.iter().zip(&inst.args).filter(|&(&input, _)| self.is_flag(form, input));
            for value in flags.filter_map(|(_, arg)| arg.value()).chain(self.boolean_results(inst)) {
                booleans[value] = true;
            }
        }
        booleans
    }

    fn is_flag(self, form: &Form, operand: u8) -> bool {
        form.class_of(operand).is_some_and(|class| self.machine.files[self.machine.classes[class].file].bits == 1)
    }

    pub fn name(self, inst: &Inst) -> &'a str {
        match inst.kind {
            Kind::Form(_) => self.form(inst).map_or("unknown form", |form| &form.name),
            Kind::Call(_) => "call",
            Kind::Return => "return",
            Kind::TailCall(_) => "tail_call",
            Kind::Jump => "jump",
            Kind::Unreachable => "unreachable",
            Kind::EntryAddress(_) => "entry_address",
            Kind::StackSave => "stack_save",
            Kind::StackRestore => "stack_restore",
            _ => "primitive",
        }
    }

    pub fn source_inst(self, at: InstRef) -> Option<&'a Inst> {
        self.source.blocks.get(at.block)?.insts.get(at.index as usize)
    }

    #[cold]
    pub fn describe(self, at: InstRef) -> String {
        let name = self.source_inst(at).map_or("nothing", |inst| self.name(inst));
        format!("`{name}` (instruction {} of the source's block {})", at.index, at.block.index())
    }

    /// Gives a fault its place in the result.
    #[cold]
    pub fn locate(self, block: Block, index: usize, fault: Violation) -> Violation {
        let mnemonic = self.result.blocks[block].insts.get(index).map(|inst| self.name(inst).to_owned());
        Violation { instruction: Some(index as u32), mnemonic, ..fault.in_block(block) }
    }
}

pub fn is_label(form: &Form, operand: u8) -> bool {
    matches!(form.operands[operand as usize].kind, OperandKind::Label(_))
}

pub fn has_label(form: &Form) -> bool {
    form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)))
}

/// Whether it jumps to an address that it computes, as through a table.
pub fn jumps_indirectly(form: &Form) -> bool {
    form.jump().is_some_and(|jump| jump.guard.is_none()) && !has_label(form)
}
