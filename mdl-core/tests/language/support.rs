//! A small machine to add to, and compact text for what it loads as.

use mdl_core::{Action, Description, Expr, Form, Piece, read};
use std::path::{Path, PathBuf};

pub const BASE: &str = "mdl 1;
regfile r: 16 x i32;
regfile p: 4 x i1;
regfile w: 4 x i64;
unit slot: 4;
issue slot;
abi { stack r1; link r2; arguments r3..r6; results r3, r4; }
";

pub fn load(additions: &str) -> Description {
    read::from_text("test.mdl", &format!("{BASE}{additions}"), &[]).unwrap().description
}

#[track_caller]
pub fn assert_refused(additions: &str, message: &str) {
    let errors = read::from_text("test.mdl", &format!("{BASE}{additions}"), &[]).map(drop).expect_err(message);
    assert!(errors.to_string().contains(message), "expected `{message}` in:\n{errors}");
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The `.mdl` files in a folder of the repository, by name.
pub fn descriptions_in(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == "mdl")).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// Such as `(add a 0x1)`, with the width only where it is 64.
pub fn show(expression: &Expr, names: &[&str]) -> String {
    match expression {
        Expr::Operand(index) => names[usize::from(*index)].to_owned(),
        Expr::Const(bits) => format!("{bits:#x}"),
        Expr::Next => "next".to_owned(),
        Expr::Pc => "pc".to_owned(),
        Expr::Relocate(id, address) => format!("(reloc{} {})", id.index(), show(address, names)),
        Expr::Apply(opcode, inputs) => {
            let inputs: Vec<_> = inputs.iter().map(|input| show(input, names)).collect();
            format!("({} {})", opcode.to_string().trim_end_matches(".32"), inputs.join(" "))
        }
    }
}

pub fn show_effects(form: &Form) -> String {
    let names: Vec<_> = form.operands.iter().map(|operand| operand.name.as_str()).collect();
    let show = |expression| show(expression, &names);
    let effects = form.effects.iter().map(|effect| {
        let guard = effect.guard.as_ref().map_or(String::new(), |guard| format!("if {} ", show(guard)));
        match &effect.action {
            Action::Write { operand, value } => format!("{guard}{} = {}", names[usize::from(*operand)], show(value)),
            Action::Store { opcode, address, value } => format!("{guard}{opcode} {} {}", show(address), show(value)),
            Action::Jump { target } => format!("{guard}goto {}", show(target)),
        }
    });
    effects.collect::<Vec<_>>().join("; ")
}

/// Such as `add {d}, {a}`, with a pair as `{pair d_low}`.
pub fn show_syntax(form: &Form) -> String {
    let name = |operand: &u8| &form.operands[usize::from(*operand)].name;
    let show = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Operand(operand) => format!("{{{}}}", name(operand)),
        Piece::Field(operand) => format!("{{{}.field}}", name(operand)),
        Piece::Pair(operand) => format!("{{pair {}}}", name(operand)),
    };
    form.syntax.iter().map(show).collect()
}
