//! Loop interchange: legal when the loops are tightly nested and no dependence has the direction (<, >).

use super::dependence::Distance;
use super::editor::{Editor, Obstacle};
use super::reduction::reduction;
use super::tree::{If, Loop, Merge, Statement};
use std::mem::swap;

impl Editor<'_> {
    /// Interchanges a loop with the one that is its body.
    pub fn interchange(&mut self, statement: &mut Statement) -> Result<(), Obstacle> {
        if let Some(unswitched) = statement.as_loop().and_then(|outer| self.unswitch(outer)) {
            let mut unswitched = Statement::If(unswitched);
            unswitched.lists_mut().iter_mut().flatten().try_for_each(|inner| self.interchange(inner))?;
            *statement = unswitched;
            return Ok(());
        }
        let sites = self.sites(std::slice::from_ref(statement));
        let Statement::Loop(outer) = statement else { return Err(Obstacle::NotTight) };
        let [Statement::Loop(inner)] = &outer.body[..] else { return Err(Obstacle::NotTight) };
        let varying = outer.varying();
        if [inner.range.first, inner.range.trips, inner.range.bound]
            .iter()
            .any(|&own| self.exprs.mentions(own, &varying))
        {
            return Err(Obstacle::Limits);
        }
        if !self.only_reduces(outer, inner) {
            return Err(Obstacle::Scalar);
        }
        self.forbid(&sites, &sites, &[Distance::FORWARD, Distance::BACKWARD])?;
        let line = inner.location.line;
        self.note(outer.location, format_args!("the loop is interchanged with that of line {line}"));
        if let [Statement::Loop(inner)] = &mut outer.body[..] {
            swap(&mut outer.index, &mut inner.index);
            swap(&mut outer.range, &mut inner.range);
            swap(&mut outer.location, &mut inner.location);
            swap(&mut outer.source, &mut inner.source);
            swap(&mut outer.is_remainder, &mut inner.is_remainder);
        }
        Ok(())
    }

    /// Whether each carried value is a reduction that runs through both loops.
    fn only_reduces(&self, outer: &Loop, inner: &Loop) -> bool {
        let around = outer.carried.iter().map(|own| own.variable).collect();
        let mut is_read = false;
        inner.walk(&mut |&expr, _| is_read |= self.exprs.mentions(expr, &around));
        !is_read
            && outer.carried.len() == inner.carried.len()
            && outer.carried.iter().all(|own| {
                let through =
                    inner.carried.iter().find(|other| (other.initial, other.result) == (own.variable, own.next));
                through.is_some_and(|through| reduction(inner, through, &self.exprs).is_some())
            })
    }

    /// Moves an invariant guard that is the whole body out of the loop.
    fn unswitch(&mut self, outer: &Loop) -> Option<If> {
        let [Statement::If(guard)] = &outer.body[..] else { return None };
        let skipped = guard.arms.iter().position(Vec::is_empty)?;
        if guard.arms[1 - skipped].is_empty() || self.exprs.mentions(guard.condition, &outer.varying()) {
            return None;
        }
        let (mut moved, mut merges) = (Loop { body: guard.arms[1 - skipped].clone(), ..outer.clone() }, Vec::new());
        for carried in &mut moved.carried {
            let merge = guard
                .merges
                .iter()
                .find(|merge| (merge.variable, merge.values[skipped]) == (carried.next, carried.variable))?;
            let result = self.exprs.variable_like(carried.result);
            let mut values = [result; 2];
            values[skipped] = carried.initial;
            merges.push(Merge { variable: carried.result, values });
            (carried.next, carried.result) = (merge.values[1 - skipped], result);
        }
        let mut arms = [Vec::new(), Vec::new()];
        arms[1 - skipped].push(Statement::Loop(moved));
        Some(If { arms, merges, ..*guard })
    }
}
