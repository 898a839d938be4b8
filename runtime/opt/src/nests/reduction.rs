//! Recognises integer reductions, whose terms may be combined in any order.
//!
//! A carried scalar is a reduction if each iteration only combines it with terms by one associative and commutative
//! operation, and nothing else reads its *partial results*. The chain of those may pass through conditionals and inner
//! loops, as in `for i: for j: if c { s += a[i][j] }`. Floats never qualify, since their order changes the result.

use super::expr::{ExprId, Exprs, Variables};
use super::tree::{CarriedScalar, If, NestLoop, Stmt};
use mdl_core::{Op, Opcode};

/// The operation by which `carried` gathers terms, if it is a reduction.
pub(super) fn reduction(nest_loop: &NestLoop, carried: &CarriedScalar, exprs: &Exprs) -> Option<Opcode> {
    let mut chain = ReductionChain { exprs, partial: Variables::from_iter([carried.variable]), opcode: None };
    if !chain.passes(&nest_loop.body) || !chain.extends(carried.next) {
        return None;
    }
    let mut others = nest_loop.carried.iter().filter(|other| other.variable != carried.variable);
    if others.all(|other| chain.is_free(other.next)) { chain.opcode } else { None }
}

/// What a second accumulator starts from. The other operations are idempotent, so the initial value may count twice.
pub(super) fn neutral(opcode: Opcode, initial: ExprId, exprs: &mut Exprs) -> ExprId {
    if matches!(opcode.op, Op::Add | Op::Xor) { exprs.word(0) } else { initial }
}

struct ReductionChain<'a> {
    exprs: &'a Exprs,
    /// The variables that hold partial results.
    partial: Variables,
    opcode: Option<Opcode>,
}

impl ReductionChain<'_> {
    /// Whether it reads no partial result.
    fn is_free(&self, expr: ExprId) -> bool {
        !self.exprs.mentions(expr, &self.partial)
    }

    /// Whether it is one partial result, combined with terms.
    fn extends(&mut self, mut expr: ExprId) -> bool {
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

    /// Whether the statements use partial results only to extend the chain.
    fn passes(&mut self, list: &[Stmt]) -> bool {
        list.iter().all(|statement| match statement {
            Stmt::Reference(reference) => self.is_free(reference.address) && self.is_free(reference.value),
            Stmt::If(branch) => self.passes_conditional(branch),
            Stmt::Loop(inner) => self.passes_loop(inner),
        })
    }

    fn passes_conditional(&mut self, branch: &If) -> bool {
        if !self.is_free(branch.condition) || !branch.arms.iter().all(|arm| self.passes(arm)) {
            return false;
        }
        for merge in &branch.merges {
            if merge.values.iter().all(|&value| self.is_free(value)) {
                continue;
            }
            if !merge.values.iter().all(|&value| self.extends(value)) {
                return false;
            }
            self.partial.insert(merge.variable);
        }
        true
    }

    fn passes_loop(&mut self, inner: &NestLoop) -> bool {
        let (free, in_chain): (Vec<&CarriedScalar>, Vec<_>) =
            inner.carried.iter().partition(|scalar| self.is_free(scalar.initial));
        if !in_chain.iter().all(|scalar| self.extends(scalar.initial)) {
            return false;
        }
        self.partial.extend(in_chain.iter().flat_map(|scalar| [scalar.variable, scalar.result]));
        self.passes(&inner.body)
            && in_chain.iter().all(|scalar| self.extends(scalar.next))
            && free.iter().all(|scalar| self.is_free(scalar.next))
            && inner.range.expressions().into_iter().all(|limit| self.is_free(limit))
    }
}
