//! Hardware loops, recognised from the semantics of the forms that start and end them.

use crate::{Action, Description, Effect, Expr, FileId, Form, FormId, Op, OperandKind};

#[derive(Clone, Debug)]
pub struct HardwareLoop {
    /// The forms that start it, each with the operand that gives the count.
    pub starts: Vec<(FormId, u8)>,
    /// While the counter is above 1, it counts down and jumps to the start.
    pub end: FormId,
    /// The one-register files of the loop's start address and its counter.
    pub files: [FileId; 2],
}

pub(super) fn derive(machine: &Description) -> Vec<HardwareLoop> {
    let mut loops: Vec<HardwareLoop> = Vec::new();
    for (end, form) in machine.forms.iter_enumerated() {
        let Some(files) = ends_loop(machine, form) else { continue };
        let starts =
            machine.forms.iter_enumerated().filter_map(|(id, form)| Some((id, starts_loop(machine, form, files)?)));
        let starts: Vec<(FormId, u8)> = starts.collect();
        let takes_register = starts.iter().any(|&(id, count)| machine.forms[id].class_of(count).is_some());
        if takes_register && loops.iter().all(|known| known.files.iter().all(|file| !files.contains(file))) {
            loops.push(HardwareLoop { starts, end, files });
        }
    }
    loops
}

fn own_file(machine: &Description, form: &Form, operand: u8) -> Option<FileId> {
    let id = machine.classes[form.class_of(operand)?].file;
    let file = &machine.files[id];
    (file.registers.len() == 1
        && file.bits == 32
        && (file.registers & (machine.abi.reserved | machine.abi.preserved)).is_empty())
    .then_some(id)
}

fn ends_loop(machine: &Description, form: &Form) -> Option<[FileId; 2]> {
    let (&[counter], Action::Jump { target: Expr::Operand(start) }) = (&form.outputs[..], &form.jump()?.action) else {
        return None;
    };
    let goes_on = Expr::Apply(Op::LtU.w32(), vec![Expr::Const(1), Expr::Operand(counter)]);
    let counts = Action::Write {
        operand: counter,
        value: Expr::Apply(Op::Add.w32(), vec![Expr::Operand(counter), Expr::Const(0xffff_ffff)]),
    };
    let is_guarded = |effect: &Effect| effect.guard.as_ref() == Some(&goes_on);
    let fits =
        form.effects.len() == 2 && form.effects.iter().all(is_guarded) && form.write_of(counter)?.action == counts;
    fits.then_some([own_file(machine, form, *start)?, own_file(machine, form, counter)?])
}

fn starts_loop(machine: &Description, form: &Form, files: [FileId; 2]) -> Option<u8> {
    let source = |file: FileId| {
        form.effects.iter().find_map(|effect| match (&effect.guard, &effect.action) {
            (None, &Action::Write { operand, value: Expr::Operand(source) })
                if own_file(machine, form, operand) == Some(file) =>
            {
                Some(source)
            }
            _ => None,
        })
    };
    let (start, count) = (source(files[0])?, source(files[1])?);
    let is_plain = form.effects.len() == 2 && form.operands[count as usize].forwarded.is_none();
    let counts_integers =
        form.class_of(count).is_none_or(|class| machine.classes[class].file == machine.integer_file());
    (is_plain && counts_integers && matches!(form.operands[start as usize].kind, OperandKind::Label(_)))
        .then_some(count)
}
