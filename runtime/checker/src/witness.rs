//! Matches operations with the instructions that they claim to carry out.

use crate::guards::is_only_kept;
use crate::layout::Layout;
use crate::subject::{Site, Subject};
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use mdl_core::OperandKind;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Block, Inst, Kind, Operand};

/// When an instruction takes effect, in bundles. Times are comparable only within a block.
#[derive(Clone, Copy)]
pub struct Issue {
    pub time: usize,
    pub site: Site,
}

/// The issue of each instruction that has an operation of its own.
pub struct Issues {
    starts: IndexVec<Block, usize>,
    all: Vec<Option<Issue>>,
}

impl Issues {
    pub fn of(&self, block: Block, index: usize) -> Option<Issue> {
        self.all[self.starts[block] + index]
    }
}

pub fn check(subject: Subject, layout: &Layout) -> Checked<Issues> {
    let mut count = 0;
    let starts = subject.function.blocks.iter().map(|block| {
        count += block.insts.len();
        count - block.insts.len()
    });
    let mut issues = Issues { starts: starts.collect(), all: vec![None; count] };
    let mut start = 0;
    for &label in &layout.segments {
        let segment = &subject.schedule.segments[label];
        let end = start + segment.bundles.len();
        subject.check_segment(label, |site, operation| {
            let (Origin::Inst(at) | Origin::Recomputed(at)) = operation.origin else { return Ok(()) };
            require!(subject.inst(at).is_some(), Structure, "its instruction does not exist");
            let Some(inst) = subject.witness(operation) else { return Ok(()) };
            if let Origin::Recomputed(_) = operation.origin {
                require!(subject.is_invariant(inst), Structure, "its instruction cannot be computed again");
            } else {
                require!(segment.source == Some(at.block), Structure, "it belongs in block {}", at.block.index());
                // A call takes effect after its delay slots.
                let time = if matches!(inst.kind, Kind::Call(_)) { end - 1 } else { start + site.bundle };
                let earlier = issues.all[issues.starts[at.block] + at.index as usize].replace(Issue { time, site });
                require!(earlier.is_none(), Structure, "its instruction is carried out twice");
            }
            compare(subject, operation, inst)
        })?;
        start = end;
    }
    for &block in &layout.blocks {
        for (index, inst) in subject.function.blocks[block].insts.iter().enumerate() {
            let is_done = issues.of(block, index).is_some()
                || matches!(inst.kind, Kind::Jump | Kind::Unreachable)
                || subject.is_invariant(inst);
            require!(is_done, Structure, "instruction {index} of block {} has no operation", block.index());
        }
    }
    Ok(issues)
}

fn compare(subject: Subject, operation: &Operation, inst: &Inst) -> Checked {
    let form = subject.form(operation);
    let always_jumps = || form.jump().is_some_and(|jump| jump.guard.is_none());
    match inst.kind {
        Kind::Form(wanted) => {
            let (machine, name) = (subject.machine, &subject.machine.forms[wanted].name);
            let is_alike = operation.form == wanted || form.is_like(&machine.forms[wanted], machine);
            require!(is_alike, Structure, "its instruction has another form, of `{name}`");
            let agree = inst.args.len() == form.arguments().count() && inst.results.len() == form.results().count();
            require!(agree, Structure, "its instruction does not have the form's inputs and outputs");
            let is_ordered = inst.access.as_ref().is_some_and(|access| access.volatile);
            require!(is_ordered || !form.is_barrier(), Structure, "its instruction does not keep its order");
            for (input, &arg) in form.arguments().zip(&inst.args) {
                let (operand, field) = (&form.operands[input as usize], operation.fields[input as usize]);
                let is_latch = matches!(field, Field::HotSpot(..));
                require!(!(is_latch && operand.is_control), Operand, "`{}` must name its register", operand.name);
                let fits = is_same(operand.kind, field, arg) || arg.constant().is_some() && is_only_kept(form, input);
                require!(fits, Operand, "`{}` is {field:?}, not {arg:?}", operand.name);
            }
        }
        Kind::Call(_) | Kind::Return | Kind::TailCall(_) => {
            require!(always_jumps(), Structure, "a call or return must always jump");
        }
        Kind::StackSave | Kind::StackRestore => {
            let is_plain = form.effects.len() == 1 && form.outputs.len() == 1 && form.effects[0].guard.is_none();
            require!(is_plain, Structure, "the stack pointer must be saved or restored by a plain copy");
        }
        _ => reject!(Structure, "its instruction was never selected"),
    }
    Ok(())
}

/// What registers and hot-spots hold, and where labels lead, is for later passes.
fn is_same(kind: OperandKind, field: Field, arg: Operand) -> bool {
    match (field, arg) {
        (Field::Word(word), Operand::Const(bits)) => u64::from(word) == bits,
        (Field::Address(found), Operand::Address(wanted)) => found == wanted && !matches!(kind, OperandKind::Label(_)),
        (Field::Register(found), Operand::Register(wanted)) => found == wanted,
        (Field::Register(_), Operand::Value(_))
        | (Field::HotSpot(..), Operand::Value(_) | Operand::Register(_))
        | (Field::Label(_), Operand::Const(_)) => true,
        _ => false,
    }
}
