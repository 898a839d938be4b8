//! Loop interchange: two nested loops swap places, so that a parallel one can be innermost.
//!
//! It is legal when the loops are tightly nested and no dependence has the direction (<, >), which would become (>, <)
//! and run backwards (section 4 of the paper). The inner loop's limits must not vary with the outer one, and any scalar
//! that they carry must be a reduction.

use super::dependence::DistanceRange;
use super::editor::{Editor, NestObstacle};
use super::reduction::reduction;
use super::tree::{If, Merge, NestLoop, Stmt};
use std::mem::swap;

impl Editor<'_> {
    /// Interchanges a loop with the one that is its body.
    pub fn interchange(&mut self, statement: &mut Stmt) -> Result<(), NestObstacle> {
        // clang guards an inner loop against having no trips. That guard moves out of the way.
        if let Some(mut unswitched) = self.unswitch(statement.expect_loop()) {
            for guarded in unswitched.arms.iter_mut().flatten() {
                self.interchange(guarded)?;
            }
            *statement = Stmt::If(unswitched);
            return Ok(());
        }
        let sites = self.sites(std::slice::from_ref(statement));
        let outer = statement.expect_loop_mut();
        let [Stmt::Loop(inner)] = &outer.body[..] else { return Err(NestObstacle::NotTight) };
        let varying = outer.varying();
        if inner.range.expressions().iter().any(|&limit| self.exprs.mentions(limit, &varying)) {
            return Err(NestObstacle::Limits);
        }
        if !self.only_reduces(outer, inner) {
            return Err(NestObstacle::Scalar);
        }
        self.forbid(&sites, &sites, &[DistanceRange::FORWARD, DistanceRange::BACKWARD])?;
        let line = inner.location.line;
        self.note(outer.location, format_args!("the loop is interchanged with that of line {line}"));
        // The carried scalars stay where they are, since they run through both loops.
        let inner = outer.body[0].expect_loop_mut();
        swap(&mut outer.index, &mut inner.index);
        swap(&mut outer.range, &mut inner.range);
        swap(&mut outer.location, &mut inner.location);
        swap(&mut outer.source, &mut inner.source);
        swap(&mut outer.is_remainder, &mut inner.is_remainder);
        Ok(())
    }

    /// Whether each carried scalar is a reduction that runs through both loops.
    fn only_reduces(&self, outer: &NestLoop, inner: &NestLoop) -> bool {
        let outer_scalars = outer.carried.iter().map(|scalar| scalar.variable).collect();
        let mut reads_outer_scalar = false;
        inner.walk(&mut |&expr, _| reads_outer_scalar |= self.exprs.mentions(expr, &outer_scalars));
        if reads_outer_scalar || outer.carried.len() != inner.carried.len() {
            return false;
        }
        outer.carried.iter().all(|scalar| {
            let through = inner
                .carried
                .iter()
                .find(|through| through.initial == scalar.variable && through.result == scalar.next);
            through.is_some_and(|through| reduction(inner, through, &self.exprs).is_some())
        })
    }

    /// Moves an invariant guard that is the whole body out of the loop.
    fn unswitch(&mut self, outer: &NestLoop) -> Option<If> {
        let [Stmt::If(guard)] = &outer.body[..] else { return None };
        let empty_arm = guard.arms.iter().position(Vec::is_empty)?;
        let full_arm = 1 - empty_arm;
        if guard.arms[full_arm].is_empty() || self.exprs.mentions(guard.condition, &outer.varying()) {
            return None;
        }
        let mut unguarded = NestLoop { body: guard.arms[full_arm].clone(), ..outer.clone() };
        let mut merges = Vec::new();
        for carried in &mut unguarded.carried {
            // The empty arm must leave the scalar as it is. If the loop is skipped, it then keeps its initial value.
            let merge = guard
                .merges
                .iter()
                .find(|merge| merge.variable == carried.next && merge.values[empty_arm] == carried.variable)?;
            let result = self.exprs.variable_like(carried.result);
            let mut values = [result; 2];
            values[empty_arm] = carried.initial;
            merges.push(Merge { variable: carried.result, values });
            carried.next = merge.values[full_arm];
            carried.result = result;
        }
        let mut arms = [Vec::new(), Vec::new()];
        arms[full_arm].push(Stmt::Loop(unguarded));
        Some(If { arms, merges, ..*guard })
    }
}
