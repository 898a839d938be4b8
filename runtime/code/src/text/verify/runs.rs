//! Verifies that allocated code is well formed, so that it can be bundled and laid out.
//!
//! The checker does the same again, and much more, but it only sees the code after those stages.

use super::forms::describe;
use super::{CodeVerifier, require, verify_kernel};
use crate::registers::effects::Handover;
use crate::registers::{RegisterCode, Run, RunExit};
use index_vec::{IndexVec, index_vec};
use mdl_core::OperandKind;
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_ir::{Block, Function};

impl CodeVerifier<'_> {
    pub(in crate::text) fn operation(self, operation: &Operation) -> Result<(), String> {
        let machine = self.model.description;
        let form = self.model.form(operation.form);
        require(operation.fields.len() == form.operands.len(), || {
            format!("this form of `{}` has {} operands, not {}", form.name, form.operands.len(), operation.fields.len())
        })?;
        for (operand, &field) in (0..).zip(&operation.fields) {
            let kind = form.operands[usize::from(operand)].kind;
            let fits = match (kind, field) {
                (OperandKind::Register(class), Field::Register(register)) => {
                    register < machine.registers.len() && machine.classes[class].registers.contains(register)
                }
                (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
                (OperandKind::Immediate(range), Field::Address(address)) => self.holds_address(range, address),
                (OperandKind::Label(_), Field::Label(_)) => true,
                (OperandKind::Label(_), Field::Address(address)) => address.part.is_none(),
                _ => false,
            };
            require(fits, || format!("{} must be {}", describe(form, operand), self.wanted_by(kind)))?;
        }
        for halves in &form.pairs {
            let fields = halves.map(|half| operation.fields[usize::from(half)]);
            require(machine.pairs.iter().any(|pair| pair.halves.map(Field::Register) == fields), || {
                format!("{} and the operand for its other half are no pair", describe(form, halves[0]))
            })?;
        }
        Ok(())
    }

    fn wanted_by(self, kind: OperandKind) -> String {
        match kind {
            OperandKind::Register(class) => format!("a register of `{}`", self.model.description.classes[class].name),
            OperandKind::Immediate(range) => format!("a constant that fits {} to {}", range.least(), range.greatest()),
            OperandKind::Label(_) => "a run or a symbol".to_owned(),
        }
    }

    /// Fails with the run at fault, and the cause.
    pub(in crate::text) fn runs(self, code: &RegisterCode, function: &Function) -> Result<(), (Label, String)> {
        let first = code.layout[0];
        if first.index() != Function::ENTRY.index() || code.runs[first].is_alias {
            return Err((first, "the first run must be that of the entry block, and cannot be skipped".to_owned()));
        }
        for &label in &code.layout {
            self.exit(&code.runs[label], function).map_err(|cause| (label, cause))?;
        }
        let is_kernel = |block: Block| code.runs[Label::new(block.index())].is_kernel;
        for block in function.blocks.indices().filter(|&block| is_kernel(block)) {
            verify_kernel(function, block, is_kernel).map_err(|cause| (Label::new(block.index()), cause))?;
        }
        let targets = resolve_all(code)?;
        let mut following = None;
        for &label in code.layout.iter().rev().filter(|&&label| !code.runs[label].is_alias) {
            let run = &code.runs[label];
            let goes_on = matches!(run.exit, RunExit::Through | RunExit::Branch | RunExit::Call);
            if goes_on && run.successors.last().and_then(|&next| targets[next]) != following {
                return Err((label, "its last successor must be the next run that is not skipped".to_owned()));
            }
            following = Some(label);
        }
        Ok(())
    }

    fn exit(self, run: &Run, function: &Function) -> Result<(), String> {
        let machine = self.model.description;
        require(!run.is_alias || run.steps.is_empty(), || "a run that is skipped has no operations".to_owned())?;
        let jump_of = |operation: &Operation| machine.forms[operation.form].jump();
        let mut operations = run.steps.iter().map(|step| &step.operation);
        let last = operations.next_back();
        let stays = |operation: &Operation| {
            jump_of(operation).is_none() && Handover::of(operation, function, machine).is_none()
        };
        require(operations.all(stays), || "only the last operation of a run may jump, call or return".to_owned())?;

        let handover = last.and_then(|last| Handover::of(last, function, machine));
        let is_conditional = last.and_then(jump_of).map(|jump| jump.guard.is_some());
        let successors = run.successors.len();
        let (is_met, demand) = match run.exit {
            RunExit::Through => (last.is_none_or(stays) && successors == 1, "has no jump, and one successor"),
            RunExit::Branch => (
                is_conditional == Some(true) && handover.is_none() && successors == 2,
                "ends with a conditional jump, and has two successors",
            ),
            RunExit::Call => (
                is_conditional == Some(false) && matches!(handover, Some(Handover::Call { .. })) && successors == 1,
                "ends with a jump that is `for` a call, and has one successor",
            ),
            RunExit::Return => (
                is_conditional == Some(false) && matches!(handover, Some(Handover::Leave(_))) && successors == 0,
                "ends with a jump that is `for` a return or a tail call, and has no successor",
            ),
            RunExit::Away => (
                handover.is_none() && is_conditional.map_or(successors == 0, |is_conditional| !is_conditional),
                "ends with an unconditional jump, or has no jump and no successor",
            ),
        };
        require(is_met, || format!("a run that is left in this way {demand}"))
    }
}

/// For each run, the first that has an address of its own from there on. Fails at a cycle of skipped runs.
fn resolve_all(code: &RegisterCode) -> Result<IndexVec<Label, Option<Label>>, (Label, String)> {
    let mut targets = index_vec![None; code.runs.len()];
    for start in code.runs.indices() {
        let mut path = vec![start];
        let mut label = start;
        while code.runs[label].is_alias && targets[label].is_none() {
            if path.len() > code.runs.len() {
                return Err((start, "the runs that are skipped from here on make a cycle".to_owned()));
            }
            label = code.runs[label].successors[0];
            path.push(label);
        }
        let target = targets[label].unwrap_or(label);
        for passed in path {
            targets[passed] = Some(target);
        }
    }
    Ok(targets)
}
