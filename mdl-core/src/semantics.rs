//! What an operation does: guarded effects over expressions of primitives.

use crate::{Opcode, RelocationId, eval};
use serde::{Deserialize, Serialize};

/// An expression whose widths agree everywhere. Floats and integers differ only in the primitives applied.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Expr {
    /// An operand of the form, or a variable of the rule or relocation.
    Operand(u8),
    Const(u64),
    /// The address at which control would go on if this operation's jump were not taken: a call's return address.
    Next,
    /// The address of this operation's bundle. No form has both this and `Next`.
    Pc,
    /// A pure primitive or a load.
    Apply(Opcode, Vec<Expr>),
    /// A part of a constant that the linker can compute. Only on the right side of a rule.
    Relocate(RelocationId, Box<Expr>),
}

impl Expr {
    /// Calls `each` on this expression and all inside it, parents first.
    pub fn visit<'a>(&'a self, each: &mut impl FnMut(&'a Expr)) {
        each(self);
        match self {
            Expr::Apply(_, inputs) => inputs.iter().for_each(|input| input.visit(each)),
            Expr::Relocate(_, input) => input.visit(each),
            Expr::Operand(_) | Expr::Const(_) | Expr::Next | Expr::Pc => {}
        }
    }

    pub fn any(&self, test: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= test(part));
        found
    }

    /// Whether some primitive in it works on a vector.
    pub fn has_vector(&self) -> bool {
        self.any(|part| matches!(part, Expr::Apply(opcode, _) if opcode.width.is_vector()))
    }

    /// The value, or `None` if it depends on memory, a vector, an address in the code, a relocation or an operand that is not known.
    pub fn evaluate(&self, operand: &impl Fn(u8) -> Option<u64>) -> Option<u64> {
        match self {
            Expr::Operand(index) => operand(*index),
            Expr::Const(bits) => Some(*bits),
            Expr::Apply(opcode, inputs) if opcode.op.is_pure() && !opcode.width.is_vector() => {
                let mut values = [0; 3];
                for (value, input) in values.iter_mut().zip(inputs) {
                    *value = input.evaluate(operand)?;
                }
                Some(eval::apply_to(*opcode, values))
            }
            Expr::Apply(..) | Expr::Next | Expr::Pc | Expr::Relocate(..) => None,
        }
    }
}

/// What a reader of a register sees between a write's issue and the end of its latency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Readiness {
    /// The old value. The latency counts bundles: a stall freezes this part of the pipeline.
    Exact,
    /// Nothing: the read is a hazard. The latency counts bundles.
    Undefined,
    /// The new value, after a stall. The latency counts cycles.
    Interlocked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Writes a register operand. `value` already fits the register: a narrow file's mask is part of it.
    Write {
        operand: u8,
        value: Expr,
    },
    Store {
        opcode: Opcode,
        address: Expr,
        value: Expr,
    },
    /// Transfers control. The `latency - 1` bundles after this one are delay slots.
    Jump {
        target: Expr,
    },
}

/// All effects of an operation read their inputs before any of them writes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// The effect happens only if this is 1. It is always 0 or 1.
    pub guard: Option<Expr>,
    pub action: Action,
    /// An operation that issues this many cycles later sees the effect. At least 1.
    pub latency: u8,
    /// Stores are `Undefined` and jumps `Exact`.
    pub readiness: Readiness,
    /// Where this is 1, hardware may write any value. The simulator still gives the action's.
    pub unspecified: Option<Expr>,
}

impl Effect {
    /// The guard, the action's expressions, and the condition under which it is unspecified.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let (first, second) = match &self.action {
            Action::Write { value, .. } => (value, None),
            Action::Store { address, value, .. } => (address, Some(value)),
            Action::Jump { target } => (target, None),
        };
        self.guard.iter().chain([first]).chain(second).chain(&self.unspecified)
    }

    /// Whether it does what `other` does when neither is guarded, sooner or later.
    pub fn acts_like(&self, other: &Effect) -> bool {
        self.action == other.action && self.unspecified == other.unspecified
    }

    /// Whether it does what `other` does, sooner or later.
    pub fn is_like(&self, other: &Effect) -> bool {
        self.guard == other.guard && self.acts_like(other)
    }

    /// The primitive that it writes, if its result is unspecified only where C leaves that primitive undefined.
    pub fn partial_primitive(&self) -> Option<Opcode> {
        match (&self.unspecified, &self.action) {
            (Some(_), Action::Write { value: Expr::Apply(opcode, _), .. }) if opcode.op.is_partial() => Some(*opcode),
            _ => None,
        }
    }

    /// Whether compiled code can count on it.
    pub fn is_dependable(&self) -> bool {
        self.unspecified.is_none() || self.partial_primitive().is_some()
    }
}
