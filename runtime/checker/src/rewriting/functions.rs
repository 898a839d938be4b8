//! The two functions of a rewriting, and the questions that several passes ask of their instructions.
//!
//! The answers define what a rewriting may do. [`Mobility`] says how far an instruction may move,
//! [`FunctionPair::may_speculate`] whether it may run where the source would not run it, and
//! [`FunctionPair::conflict`] which two accesses must keep their order.

use super::ssa::ProgramPoint;
use crate::Violation;
use crate::forms::{has_label, unguarded_value};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, Expr, Form};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Function, Inst, Kind, Operand, TagTree, Value};

/// A function before a rewriting, which is trusted, and after it, which is not.
#[derive(Clone, Copy)]
pub struct FunctionPair<'a> {
    pub machine: &'a Description,
    pub tags: &'a TagTree,
    pub source: &'a Function,
    pub result: &'a Function,
}

/// How freely an instruction may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mobility {
    /// Its results depend on its arguments alone, so it may run wherever those are known.
    Pure,
    /// A load or a store. It may move between blocks, but must keep its order with those that it conflicts with.
    Access,
    /// The set-up of a hardware loop, or a read of a stack pointer that moves. It may pass no barrier, and stays in
    /// its block.
    Pinned,
    /// A call, or a save or restore of the stack pointer. It stays where it is, and no access may pass it.
    Barrier,
    Terminator,
}

impl<'a> FunctionPair<'a> {
    /// The form of `inst`, if it names one that exists.
    pub fn form(self, inst: &Inst) -> Option<&'a Form> {
        match inst.kind {
            Kind::Form(form) => self.machine.forms.get(form),
            _ => None,
        }
    }

    pub fn mobility(self, inst: &Inst) -> Mobility {
        let Some(form) = self.form(inst) else {
            return match inst.kind {
                Kind::EntryAddress(_) => Mobility::Pure,
                Kind::Jump | Kind::Return | Kind::TailCall(_) | Kind::Unreachable => Mobility::Terminator,
                _ => Mobility::Barrier,
            };
        };
        if form.jump().is_some() {
            Mobility::Terminator
        } else if inst.access.is_some() {
            Mobility::Access
        } else if has_label(form) || !inst.args.iter().all(|&arg| self.is_steady(arg)) {
            Mobility::Pinned
        } else {
            Mobility::Pure
        }
    }

    pub fn is_pure(self, inst: &Inst) -> bool {
        self.mobility(inst) == Mobility::Pure
    }

    /// Whether `operand` means the same wherever it can be read. A stack pointer that moves does not.
    pub fn is_steady(self, operand: Operand) -> bool {
        let Operand::Register(register) = operand else { return true };
        let frame_base = self.source.frame.map_or(self.machine.abi.stack_pointer, |frame| frame.base);
        register == frame_base || self.machine.registers[register].constant.is_some()
    }

    /// Whether two instructions compute the same from the same arguments.
    pub fn are_like(self, first: &Inst, second: &Inst) -> bool {
        if first.kind == second.kind {
            return true;
        }
        match (self.form(first), self.form(second)) {
            (Some(first), Some(second)) => first.is_like(second, self.machine),
            _ => false,
        }
    }

    /// Whether `new` is like `old`, except that its load does not fault.
    pub fn is_made_dismissible(self, old: &Inst, new: &Inst) -> bool {
        match (self.form(old), self.form(new)) {
            (Some(old), Some(new)) if new.dismissible => {
                let old_made_dismissible = Form { dismissible: true, ..old.clone() };
                new.is_like(&old_made_dismissible, self.machine)
            }
            _ => false,
        }
    }

    /// Whether `inst` stores, or must keep its order as if it did.
    pub fn stores(self, inst: &Inst) -> bool {
        self.form(inst).is_some_and(Form::acts_as_store)
    }

    /// Whether it is a store or a volatile load, which must run just as often as in the source.
    pub fn is_observable(self, inst: &Inst) -> bool {
        inst.access.as_ref().is_some_and(|access| access.volatile || self.stores(inst))
    }

    /// Whether it may run where the source would not run it.
    pub fn may_speculate(self, inst: &Inst) -> bool {
        match self.mobility(inst) {
            Mobility::Pure => true,
            Mobility::Access => !self.is_observable(inst) && !self.can_fault(inst),
            Mobility::Pinned | Mobility::Barrier | Mobility::Terminator => false,
        }
    }

    pub fn can_fault(self, inst: &Inst) -> bool {
        let Some(access) = &inst.access else { return false };
        let is_dismissible = self.form(inst).is_some_and(|form| form.dismissible);
        !access.cannot_fault && !is_dismissible
    }

    /// Whether two accesses with no back edge between them must keep their order.
    pub fn conflict(self, first: &Inst, second: &Inst) -> bool {
        self.conflict_at_distance(first, second, 0)
    }

    /// Whether `later`, made `distance` iterations after `earlier`, must stay after it.
    pub fn conflict_at_distance(self, earlier: &Inst, later: &Inst, distance: u32) -> bool {
        let Some(earlier_access) = earlier.access.as_deref() else { return false };
        let Some(later_access) = later.access.as_deref() else { return false };
        if earlier_access.volatile && later_access.volatile {
            return true;
        }
        if !self.stores(earlier) && !self.stores(later) {
            return false;
        }
        if distance == 0 {
            earlier_access.may_alias(later_access, self.tags)
        } else {
            earlier_access.may_alias(&later_access.in_iteration(0, distance as i32), self.tags)
        }
    }

    /// Whether what `form` writes to `output` is always 0 or 1: a flag, or the result of a comparison.
    pub fn gives_boolean(self, form: &Form, output: u8) -> bool {
        self.is_flag(form, output) || is_comparison(form, output)
    }

    /// For each value, whether the source shows it to be 0 or 1, by how it computes it or by reading it as a flag.
    pub fn source_booleans(self) -> IndexVec<Value, bool> {
        let mut is_boolean = index_vec![false; self.result.values.len()];
        for inst in self.source.blocks.iter().flat_map(|block| &block.insts) {
            let Some(form) = self.form(inst) else { continue };
            for (&input, arg) in form.inputs.iter().zip(&inst.args) {
                if let Some(value) = arg.value()
                    && self.is_flag(form, input)
                {
                    is_boolean[value] = true;
                }
            }
            for (&output, &result) in form.outputs.iter().zip(&inst.results) {
                if self.gives_boolean(form, output) {
                    is_boolean[result] = true;
                }
            }
        }
        is_boolean
    }

    /// Whether `operand` is a register of one bit.
    fn is_flag(self, form: &Form, operand: u8) -> bool {
        form.class_of(operand).is_some_and(|class| self.machine.files[self.machine.classes[class].file].bits == 1)
    }

    /// What a message calls `inst`.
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
            Kind::ReturnAddress => "return_address",
            _ => "primitive",
        }
    }

    /// The source's instruction at a place that a witness names, if there is one.
    pub fn source_inst(self, at: InstRef) -> Option<&'a Inst> {
        self.source.blocks.get(at.block)?.insts.get(at.index as usize)
    }

    /// The result's instruction just after a point.
    pub fn result_inst(self, at: ProgramPoint) -> &'a Inst {
        &self.result.blocks[at.block].insts[at.index]
    }

    /// Names an instruction of the source in a message.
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

/// Whether `form` always writes the result of a comparison to `output`.
fn is_comparison(form: &Form, output: u8) -> bool {
    matches!(unguarded_value(form, output), Some(Expr::Apply(opcode, _)) if opcode.op.is_comparison())
}
