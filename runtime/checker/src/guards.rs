//! Guards: which operations exclude each other, and which operands a guarded write only passes on.

use mdl_core::{Effect, Expr, Form, Register};
use mdl_ir::schedule::{Field, Operation};

/// The register that decides whether an operation does anything.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guard {
    pub register: Register,
    pub is_forwarded: bool,
    sense: bool,
}

impl Guard {
    pub fn of(form: &Form, operation: &Operation) -> Option<Guard> {
        let (operand, sense) = form.guard()?;
        let Field::Register(register) = operation.fields[operand as usize] else { return None };
        Some(Guard { register, is_forwarded: form.operands[operand as usize].forwarded.is_some(), sense })
    }
}

/// Whether just one of two operations happens, given that nothing writes their guard between them.
pub fn are_opposite(first: Option<Guard>, second: Option<Guard>) -> bool {
    first.is_some_and(|first| second == Some(Guard { sense: !first.sense, ..first }))
}

pub fn is_guarded_output(form: &Form, operand: u8) -> bool {
    form.write_of(operand).is_some_and(|effect| effect.guard.is_some())
}

/// Whether `operand` is an input only because its register keeps its value when the guard is false.
pub fn is_only_kept(form: &Form, operand: u8) -> bool {
    let mut expressions = form.effects.iter().flat_map(Effect::expressions);
    is_guarded_output(form, operand)
        && !expressions.any(|expression| expression.any(|part| *part == Expr::Operand(operand)))
}
