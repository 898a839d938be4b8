//! A rule's right side as straight code, with each shared part made once.

use crate::{Expr, Op, Opcode, RelocationId, Rule, Width};

/// Inputs are the positions of earlier steps.
#[derive(Clone, Debug, PartialEq)]
pub enum Make {
    Variable(u8),
    Const(u64, Width),
    Apply(Opcode, Vec<usize>),
    Relocate(RelocationId, usize),
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub steps: Vec<Make>,
    /// The node that joins the matched set. It is not folded, so that a constant can be built from others.
    pub opcode: Opcode,
    pub inputs: Vec<usize>,
}

impl Recipe {
    pub(super) fn of(rule: &Rule) -> Recipe {
        let width = if let Expr::Apply(opcode, _) = rule.left { opcode.result_width() } else { Width::W32 };
        let (opcode, inputs) = match &rule.right {
            Expr::Apply(opcode, inputs) => (*opcode, &inputs[..]),
            leaf => (Op::Copy.at(width), std::slice::from_ref(leaf)),
        };
        let mut steps = Vec::new();
        let inputs = add_inputs(&mut steps, opcode, inputs);
        Recipe { steps, opcode, inputs }
    }
}

fn add_inputs(steps: &mut Vec<Make>, opcode: Opcode, inputs: &[Expr]) -> Vec<usize> {
    inputs.iter().enumerate().map(|(index, input)| add(steps, input, opcode.input_width(index))).collect()
}

fn add(steps: &mut Vec<Make>, expr: &Expr, width: Width) -> usize {
    let make = match expr {
        Expr::Operand(variable) => Make::Variable(*variable),
        Expr::Const(value) => Make::Const(*value, width),
        Expr::Apply(opcode, inputs) => Make::Apply(*opcode, add_inputs(steps, *opcode, inputs)),
        Expr::Relocate(relocation, input) => Make::Relocate(*relocation, add(steps, input, Width::W32)),
        Expr::Next | Expr::Pc => unreachable!("a checked rule does not name the next address"),
    };
    steps.iter().position(|known| *known == make).unwrap_or_else(|| {
        steps.push(make);
        steps.len() - 1
    })
}
