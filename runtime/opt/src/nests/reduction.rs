//! Recognises integer reductions, whose terms may be combined in any order.

use super::expr::{Expr, Exprs, Variables};
use super::tree::{self, Carried, Loop, Statement};
use mdl_core::{Op, Opcode};

/// The operation by which `carried` gathers terms, if nothing else in the loop reads its partial results.
pub(super) fn reduction(found: &Loop, carried: &Carried, exprs: &Exprs) -> Option<Opcode> {
    let mut chain = Chain { exprs, partial: [carried.variable].into_iter().collect(), opcode: None };
    let others_are_free = |chain: &Chain| {
        found.carried.iter().all(|other| other.variable == carried.variable || chain.is_free(other.next))
    };
    (chain.passes(&found.body) && chain.extends(carried.next) && others_are_free(&chain)).then_some(chain.opcode?)
}

/// What a second accumulator starts from.
pub(super) fn neutral(opcode: Opcode, initial: Expr, exprs: &mut Exprs) -> Expr {
    if matches!(opcode.op, Op::Add | Op::Xor) { exprs.word(0) } else { initial }
}

struct Chain<'a> {
    exprs: &'a Exprs,
    /// The variables that hold partial results.
    partial: Variables,
    opcode: Option<Opcode>,
}

impl Chain<'_> {
    fn is_free(&self, expr: Expr) -> bool {
        !self.exprs.mentions(expr, &self.partial)
    }

    /// Whether it is one partial result, combined with terms.
    fn extends(&mut self, mut expr: Expr) -> bool {
        while !self.partial.contains(&expr) {
            let Some((opcode, a, b)) = self.exprs.binary(expr) else { return false };
            let op = match opcode.op {
                Op::Sub if self.is_free(b) => Op::Add,
                Op::Add | Op::Xor | Op::And | Op::Or | Op::MinS | Op::MaxS | Op::MinU | Op::MaxU => opcode.op,
                _ => return false,
            };
            let opcode = op.at(opcode.width);
            if self.is_free(a) == self.is_free(b) || *self.opcode.get_or_insert(opcode) != opcode {
                return false;
            }
            expr = if self.is_free(a) { b } else { a };
        }
        true
    }

    fn passes(&mut self, list: &[Statement]) -> bool {
        list.iter().all(|statement| match statement {
            Statement::Reference(own) => self.is_free(own.address) && self.is_free(own.value),
            Statement::If(branch) => {
                self.is_free(branch.condition)
                    && branch.arms.iter().all(|arm| self.passes(arm))
                    && branch.merges.iter().all(|merge| {
                        merge.values.iter().all(|&value| self.is_free(value))
                            || merge.values.iter().all(|&value| self.extends(value))
                                && self.partial.insert(merge.variable)
                    })
            }
            Statement::Loop(found) => {
                let tree::Range { first, trips, bound, .. } = found.range;
                let (free, through): (Vec<&Carried>, Vec<_>) =
                    found.carried.iter().partition(|own| self.is_free(own.initial));
                let starts = through.iter().all(|own| self.extends(own.initial));
                self.partial.extend(through.iter().flat_map(|own| [own.variable, own.result]));
                starts
                    && self.passes(&found.body)
                    && through.iter().all(|own| self.extends(own.next))
                    && free.iter().map(|own| own.next).chain([first, trips, bound]).all(|own| self.is_free(own))
            }
        })
    }
}
