//! Questions about a form that several checks ask. The answers come from the description alone.
//!
//! An operand is named by its index among the form's operands. An instruction has arguments only for some of those,
//! and [`argument_position`] converts from one numbering to the other.

use mdl_core::{Action, Description, Effect, Expr, Form, OperandKind, Width};

/// The width at which `form` reads or writes `operand`. Immediates and labels are words.
pub fn operand_width(machine: &Description, form: &Form, operand: u8) -> Width {
    match form.class_of(operand) {
        Some(class) => machine.classes[class].width,
        None => Width::W32,
    }
}

/// The position among an instruction's arguments of the one for `operand`, if the form reads that operand.
pub fn argument_position(form: &Form, operand: u8) -> Option<usize> {
    form.inputs.iter().position(|&input| input == operand)
}

pub fn is_label(form: &Form, operand: u8) -> bool {
    matches!(form.operands[operand as usize].kind, OperandKind::Label(_))
}

pub fn has_label(form: &Form) -> bool {
    form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)))
}

/// Whether `operand` reads a result of its own bundle, and not what its register held before the bundle.
pub fn is_forwarded(form: &Form, operand: u8) -> bool {
    form.operands[operand as usize].forwarded.is_some()
}

pub fn always_jumps(form: &Form) -> bool {
    form.jump().is_some_and(|jump| jump.guard.is_none())
}

pub fn jumps_conditionally(form: &Form) -> bool {
    form.jump().is_some_and(|jump| jump.guard.is_some())
}

/// Whether it jumps to an address that it computes, as through a table.
pub fn jumps_indirectly(form: &Form) -> bool {
    always_jumps(form) && !has_label(form)
}

/// The expression that `form` writes to `output`, unless the write has a guard.
pub fn unguarded_value(form: &Form, output: u8) -> Option<&Expr> {
    match form.write_of(output)? {
        Effect { guard: None, action: Action::Write { value, .. }, .. } => Some(value),
        _ => None,
    }
}

/// The operand of which `output` is a plain copy.
pub fn copied_operand(form: &Form, output: u8) -> Option<u8> {
    match unguarded_value(form, output)? {
        Expr::Operand(source) => Some(*source),
        _ => None,
    }
}

/// Whether `form` writes `operand` only under a guard.
pub fn is_guarded_output(form: &Form, operand: u8) -> bool {
    form.write_of(operand).is_some_and(|effect| effect.guard.is_some())
}

/// Whether `operand` is an input only because its register keeps its value when the guard is false. That is so for
/// `d` in `if c d = a`, and not in `if c d = d + 1`.
pub fn is_only_kept(form: &Form, operand: u8) -> bool {
    let reads_operand = |expression: &Expr| expression.any(|part| *part == Expr::Operand(operand));
    is_guarded_output(form, operand) && !form.effects.iter().flat_map(Effect::expressions).any(reads_operand)
}
