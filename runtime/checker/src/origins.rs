//! Verifies that the schedule carries out each instruction of the function exactly once, in its own block.
//!
//! Each operation has an origin, which may name an instruction. This pass compares the two. The operation must have a
//! form that computes the same, and the same constants and fixed registers. The pass ticks off each instruction as it
//! goes, and at the end looks for those that are left. An invariant instruction, such as the load of a constant, is
//! the exception: it may be rematerialised anywhere and any number of times.
//!
//! For example, both of these operations claim to carry out `v1 = addi v0, 1`:
//!
//! ```text
//! r3 = addi r3, 2      `x` is Word(2), not Const(1)
//! r3 = add r3, r4      its instruction has another form, of `addi`
//! ```
//!
//! Whether the registers hold the right values is for `values`. After this pass, an operation whose witness is a form
//! has that instruction's inputs and outputs, and [`IssueTimes`] tells `order` when each instruction takes effect.

use crate::forms::{always_jumps, is_only_kept};
use crate::layout::SegmentLayout;
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use mdl_core::{FormId, OperandKind};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Block, Function, Inst, Kind, Operand};

/// When an instruction takes effect, and the operation that carries it out.
#[derive(Clone, Copy)]
pub struct IssueTime {
    /// In bundles. Times are comparable only within a block.
    pub time: usize,
    pub site: OperationSite,
}

/// The issue time of each instruction that has an operation of its own.
pub struct IssueTimes {
    /// Where each block's instructions start in `times`.
    block_starts: IndexVec<Block, usize>,
    times: Vec<Option<IssueTime>>,
}

impl IssueTimes {
    fn empty(function: &Function) -> IssueTimes {
        let mut block_starts = IndexVec::with_capacity(function.blocks.len());
        let mut inst_count = 0;
        for block in &function.blocks {
            block_starts.push(inst_count);
            inst_count += block.insts.len();
        }
        IssueTimes { block_starts, times: vec![None; inst_count] }
    }

    pub fn of(&self, block: Block, index: usize) -> Option<IssueTime> {
        self.times[self.block_starts[block] + index]
    }

    fn record(&mut self, block: Block, index: usize, issue: IssueTime) -> Checked {
        let entry = &mut self.times[self.block_starts[block] + index];
        require!(entry.is_none(), Structure, "its instruction is carried out twice");
        *entry = Some(issue);
        Ok(())
    }
}

pub fn check(subject: CheckSubject, layout: &SegmentLayout) -> Checked<IssueTimes> {
    let mut issue_times = IssueTimes::empty(subject.function);
    // The layout keeps a block's segments together and in order, so one running count of bundles serves as a clock.
    let mut segment_start = 0;
    for &label in &layout.segments {
        let segment = &subject.schedule.segments[label];
        let segment_end = segment_start + segment.bundles.len();
        subject.check_segment(label, |site, operation| {
            let (Origin::Inst(at) | Origin::Recomputed(at)) = operation.origin else { return Ok(()) };
            require!(subject.inst(at).is_some(), Structure, "its instruction does not exist");
            let Some(inst) = subject.witness(operation) else { return Ok(()) };
            if let Origin::Recomputed(_) = operation.origin {
                require!(subject.is_invariant(inst), Structure, "its instruction cannot be computed again");
            } else {
                require!(segment.source == Some(at.block), Structure, "it belongs in block {}", at.block.index());
                let time = match inst.kind {
                    // A call takes effect after its delay slots.
                    Kind::Call(_) => segment_end - 1,
                    _ => segment_start + site.bundle,
                };
                issue_times.record(at.block, at.index as usize, IssueTime { time, site })?;
            }
            check_operation(subject, operation, inst)
        })?;
        segment_start = segment_end;
    }
    check_none_is_missing(subject, layout, &issue_times)?;
    Ok(issue_times)
}

fn check_none_is_missing(subject: CheckSubject, layout: &SegmentLayout, issue_times: &IssueTimes) -> Checked {
    for &block in &layout.blocks {
        for (index, inst) in subject.function.blocks[block].insts.iter().enumerate() {
            if issue_times.of(block, index).is_some() {
                continue;
            }
            // A jump may fall through. If an invariant result is needed and never computed, `values` will miss it.
            let may_be_absent = matches!(inst.kind, Kind::Jump | Kind::Unreachable) || subject.is_invariant(inst);
            require!(may_be_absent, Structure, "instruction {index} of block {} has no operation", block.index());
        }
    }
    Ok(())
}

/// Checks that `operation` is of a kind that can carry out `inst`.
fn check_operation(subject: CheckSubject, operation: &Operation, inst: &Inst) -> Checked {
    let form = subject.form(operation);
    match inst.kind {
        Kind::Form(selected) => {
            check_form(subject, operation, inst, selected)?;
            check_fixed_arguments(subject, operation, inst)?;
        }
        // For the rest the engine chooses the form, and `values` follows its semantics.
        Kind::Call(_) | Kind::Return | Kind::TailCall(_) => {
            require!(always_jumps(form), Structure, "a call or return must always jump");
        }
        Kind::StackSave | Kind::StackRestore | Kind::ReturnAddress => {
            let is_plain = form.effects.len() == 1 && form.outputs.len() == 1 && form.effects[0].guard.is_none();
            require!(is_plain, Structure, "the stack pointer must be saved or restored by a plain copy");
        }
        _ => reject!(Structure, "its instruction was never selected"),
    }
    Ok(())
}

/// An engine may replace the selected form by any that computes the same, such as that of another cluster.
fn check_form(subject: CheckSubject, operation: &Operation, inst: &Inst, selected: FormId) -> Checked {
    let form = subject.form(operation);
    let selected_form = &subject.machine.forms[selected];
    let is_alike = operation.form == selected || form.is_like(selected_form, subject.machine);
    require!(is_alike, Structure, "its instruction has another form, of `{}`", selected_form.name);

    let counts_agree = inst.args.len() == form.arguments().count() && inst.results.len() == form.results().count();
    require!(counts_agree, Structure, "its instruction does not have the form's inputs and outputs");

    // `order` keeps a barrier in its place only because the instruction has a volatile access.
    let is_volatile = inst.access.as_ref().is_some_and(|access| access.volatile);
    require!(is_volatile || !form.is_barrier(), Structure, "its instruction does not keep its order");
    Ok(())
}

/// Checks the fields that register allocation may not change.
fn check_fixed_arguments(subject: CheckSubject, operation: &Operation, inst: &Inst) -> Checked {
    let form = subject.form(operation);
    for (input, &arg) in form.arguments().zip(&inst.args) {
        let operand = &form.operands[input as usize];
        let field = operation.fields[input as usize];
        let is_latch = matches!(field, Field::HotSpot(..));
        require!(!(is_latch && operand.is_control), Operand, "`{}` must name its register", operand.name);
        if may_stand_for(operand.kind, field, arg) {
            continue;
        }
        // A constant as the old value of a guarded write means that any value will do.
        let is_irrelevant = arg.constant().is_some() && is_only_kept(form, input);
        require!(is_irrelevant, Operand, "`{}` is {field:?}, not {arg:?}", operand.name);
    }
    Ok(())
}

/// Whether `field` can be `arg`. What registers and latches hold, and where labels lead, is for later passes.
fn may_stand_for(kind: OperandKind, field: Field, arg: Operand) -> bool {
    match (field, arg) {
        (Field::Word(word), Operand::Const(bits)) => u64::from(word) == bits,
        (Field::Address(actual), Operand::Address(wanted)) => {
            actual == wanted && !matches!(kind, OperandKind::Label(_))
        }
        (Field::Register(actual), Operand::Register(wanted)) => actual == wanted,
        (Field::Register(_), Operand::Value(_)) => true,
        (Field::HotSpot(..), Operand::Value(_) | Operand::Register(_)) => true,
        // An instruction has a placeholder constant for each label.
        (Field::Label(_), Operand::Const(_)) => true,
        _ => false,
    }
}
